import { t } from '@lingui/core/macro';
import { Breadcrumbs, Link as TextLink, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnitName } from '@/resources/orgunit/orgUnitSlice';
import { useCanEnter } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { unitPaths } from '@/shared/paths/unitPaths';

function AncestorLink({ ouid }: { ouid: string }) {
  return (
    <TextLink component={Link} to={unitPaths(ouid).root} underline="hover">
      {useUnitName(ouid)}
    </TextLink>
  );
}

/** Breadcrumbs to the parent units, for a user who came here from one of them. */
export function ChainTrail() {
  const { chain, name } = useUnit();
  const canEnter = useCanEnter();
  const ancestors = chain.slice(0, -1).filter((_, index) => canEnter(chain.slice(0, index + 1)));
  if (ancestors.length === 0) return null;

  return (
    <Breadcrumbs
      aria-label={t`Units above this one`}
      separator="›"
      sx={{
        px: { xs: 2, md: 4 },
        py: 1,
        typography: 'body2',
        bgcolor: 'action.hover',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      {ancestors.map((ouid) => (
        <AncestorLink key={ouid} ouid={ouid} />
      ))}
      <Typography variant="body2" color="textPrimary" aria-current="location">
        {name}
      </Typography>
    </Breadcrumbs>
  );
}
