import { t } from '@lingui/core/macro';
import Check from '@mui/icons-material/Check';
import UnfoldMore from '@mui/icons-material/UnfoldMore';
import { Button, Chip, ListItemText, MenuItem, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useKnownUnitNames, useUnitName } from '@/resources/orgunit/orgUnitSlice';
import { unitTypeLabel } from '@/resources/orgunit/unitTypeLabel';
import { selectGrants } from '@/session/sessionSlice';
import { useUnit } from '@/session/useUnit';
import { unitPaths } from '@/shared/paths/unitPaths';
import { useAppSelector } from '@/shared/store/hooks';
import { SearchableMenu } from '@/shared/ui/pickers/SearchableMenu';

function UnitName({ ouid }: { ouid: string }) {
  return <ListItemText primary={useUnitName(ouid)} secondary={ouid} sx={{ mr: 2 }} />;
}

export function UnitSwitcher() {
  const active = useUnit();
  const { units } = useAppSelector(selectGrants);
  const ouids = [...new Set(units.map(({ subject }) => subject))];
  const nameOf = useKnownUnitNames();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = () => setAnchor(undefined);

  return (
    <>
      <Button
        color="inherit"
        aria-label={t`Switch unit: ${{ name: active.name }}`}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        endIcon={<UnfoldMore color="action" />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ minWidth: 0 }}
      >
        <Typography component="span" noWrap sx={{ fontWeight: 600 }}>
          {active.name}
        </Typography>
      </Button>
      <Chip label={unitTypeLabel(active.type)} sx={{ display: { xs: 'none', lg: 'flex' } }} />
      {anchor && (
        <SearchableMenu
          anchor={anchor}
          searchLabel={t`Search units`}
          items={ouids}
          textOf={(ouid) => `${nameOf(ouid)} ${ouid}`}
          onClose={close}
        >
          {(ouid) => (
            <MenuItem
              key={ouid}
              component={Link}
              to={unitPaths(ouid).root}
              selected={ouid === active.ouid}
              onClick={close}
            >
              <UnitName ouid={ouid} />
              {ouid === active.ouid && <Check fontSize="small" color="primary" />}
            </MenuItem>
          )}
        </SearchableMenu>
      )}
    </>
  );
}
