import {
  Box,
  Divider,
  List,
  ListItem,
  ListItemButton,
  ListItemIcon,
  ListItemText,
  Tooltip,
  Typography,
} from '@mui/material';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { BrandMark } from '@/shared/ui/BrandMark';
import { TOP_BAR_HEIGHT } from './layout';
import { useMenu, type MenuLink } from './useMenu';

interface Props {
  collapsed?: boolean;
  onNavigate?: () => void;
}

/** Memoised, since the menu draws again for every change of address, even a search's. */
const Item = memo(function Item({ collapsed, onNavigate, ...link }: Props & MenuLink) {
  return (
    <ListItem disablePadding>
      <Tooltip title={collapsed ? link.label : ''} placement="right">
        <ListItemButton
          component={Link}
          to={link.to}
          selected={link.isCurrent}
          aria-current={link.isCurrent ? 'page' : undefined}
          onClick={onNavigate}
          sx={{ height: { xs: 40, md: 34 }, px: 1.25 }}
        >
          <ListItemIcon sx={{ minWidth: collapsed ? 0 : 32 }}>
            <link.icon fontSize="small" />
          </ListItemIcon>
          {!collapsed && (
            <ListItemText
              primary={link.label}
              slotProps={{ primary: { variant: 'subtitle1', component: 'span', noWrap: true } }}
            />
          )}
        </ListItemButton>
      </Tooltip>
    </ListItem>
  );
});

export function SideMenu({ collapsed = false, onNavigate }: Props) {
  const groups = useMenu();
  return (
    <Box
      component="nav"
      aria-label="Main"
      sx={{
        position: 'sticky',
        top: 0,
        maxHeight: 'calc(100dvh - 24px)',
        overflow: 'hidden auto',
        scrollbarWidth: 'thin',
        px: 1.25,
        pb: 2,
      }}
    >
      <Box
        component={Link}
        to={paths.home}
        aria-label={collapsed ? 'My home' : undefined}
        sx={{ display: 'flex', height: TOP_BAR_HEIGHT, px: 0.75, textDecoration: 'none' }}
      >
        <BrandMark compact={collapsed} />
      </Box>
      {groups.map(({ title, links }, index) => (
        <div key={title}>
          {index > 0 &&
            (collapsed ? (
              <Divider sx={{ my: 1 }} />
            ) : (
              <Typography
                aria-hidden
                variant="caption"
                component="p"
                color="textSecondary"
                sx={{ px: 1.25, mt: 1.75, mb: 0.25, fontWeight: 500 }}
              >
                {title}
              </Typography>
            ))}
          <List disablePadding aria-label={title}>
            {links.map((link) => (
              <Item key={link.to} {...link} collapsed={collapsed} onNavigate={onNavigate} />
            ))}
          </List>
        </div>
      ))}
    </Box>
  );
}
