import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Check from '@mui/icons-material/Check';
import ContrastOutlined from '@mui/icons-material/ContrastOutlined';
import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import Logout from '@mui/icons-material/Logout';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import { Button, Divider, ListItemIcon, Menu, MenuItem, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { useLogout } from '@/session/useLogout';
import { useUnit } from '@/session/useUnit';
import { useUser } from '@/session/useUser';
import { PersonAvatar } from '@/shared/ui/display/PersonAvatar';
import { useColourMode } from './preferences';

const MODES = [
  { value: 'light', label: msg`Light`, icon: LightModeOutlined },
  { value: 'dark', label: msg`Dark`, icon: DarkModeOutlined },
  { value: 'system', label: msg`Match my device`, icon: ContrastOutlined },
] as const;

export function ProfileMenu() {
  const { name } = useUser();
  const { paths } = useUnit();
  const [mode, chooseMode] = useColourMode();
  const logout = useLogout();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = () => setAnchor(undefined);

  return (
    <>
      <Button
        color="inherit"
        aria-label={t`Account: ${name}`}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        loading={logout.pending}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ minWidth: 0, gap: 1, flexShrink: 0 }}
      >
        <PersonAvatar name={name} />
        <Typography
          component="span"
          variant="subtitle1"
          noWrap
          sx={{ maxWidth: 160, display: { xs: 'none', md: 'block' } }}
        >
          {name}
        </Typography>
      </Button>
      <Menu open={anchor !== undefined} anchorEl={anchor} onClose={close} onClick={close}>
        <MenuItem component={Link} to={paths.myProfile}>
          <ListItemIcon>
            <PersonOutlined fontSize="small" />
          </ListItemIcon>
          <Trans>My profile</Trans>
        </MenuItem>
        <Divider />
        {MODES.map((option) => (
          <MenuItem
            key={option.value}
            role="menuitemradio"
            aria-checked={option.value === mode}
            onClick={() => chooseMode(option.value)}
          >
            <ListItemIcon>
              <option.icon fontSize="small" />
            </ListItemIcon>
            {translate(option.label)}
            {option.value === mode && (
              <Check fontSize="small" color="primary" sx={{ ml: 'auto' }} />
            )}
          </MenuItem>
        ))}
        <Divider />
        <MenuItem onClick={() => logout.logOut()}>
          <ListItemIcon>
            <Logout fontSize="small" />
          </ListItemIcon>
          <Trans>Logout</Trans>
        </MenuItem>
      </Menu>
      {logout.dialog}
    </>
  );
}
