import {
  Box,
  Divider,
  List,
  ListItem,
  ListItemButton,
  ListItemIcon,
  ListItemText,
  Typography,
} from '@mui/material';
import { lazy, memo, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { BrandMark } from '@/shared/ui/BrandMark';
import { TOP_BAR_HEIGHT } from './layout';
import { useMenu, type MenuGroup, type MenuLink } from './useMenu';

interface Props {
  collapsed?: boolean;
  onNavigate?: () => void;
}

/** Only the collapsed menu has tooltips, and with their positioning they are a 13 kB download. */
const Tooltip = lazy(() => import('@mui/material/Tooltip'));

/** A long menu may have the open page's entry out of sight. Scrolling at once would force a layout. */
const reveal = (item: HTMLElement | null) =>
  void requestAnimationFrame(() => item?.scrollIntoView({ block: 'nearest' }));

function Item({ collapsed, onNavigate, ...link }: Props & MenuLink) {
  const button = (
    <ListItemButton
      component={Link}
      to={link.to}
      aria-label={collapsed ? link.label : undefined}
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
  );
  return (
    <ListItem disablePadding ref={link.isCurrent ? reveal : undefined}>
      {collapsed ? (
        <Suspense fallback={button}>
          <Tooltip title={link.label} placement="right">
            {button}
          </Tooltip>
        </Suspense>
      ) : (
        button
      )}
    </ListItem>
  );
}

/** Memoised, since its parent draws again for every change of address, even a search's. */
const Menu = memo(function Menu({
  groups,
  collapsed = false,
  onNavigate,
}: Props & { groups: MenuGroup[] }) {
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
});

export function SideMenu(props: Props) {
  return <Menu {...props} groups={useMenu()} />;
}
