import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Box, Divider, styled, Typography } from '@mui/material';
import { memo, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { paths } from '@/shared/paths/paths';
import { BrandMark } from '@/shared/ui/brand/BrandMark';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { tint } from '../theme/tokens';
import { TOP_BAR_HEIGHT } from './layout';
import { useMenu, type MenuGroup, type MenuLink } from './useMenu';

interface Props {
  collapsed?: boolean;
  onNavigate?: () => void;
}

/** Lazy: only the collapsed menu has tooltips, and with their positioning code they are 13 kB. */
const Tooltip = lazyWithFallback(
  () => import('@mui/material/Tooltip'),
  ({ children }) => children,
);

/**
 * Scrolls the current page's menu item into view. Measuring at once would force a layout, and
 * `scrollIntoView` would make the first Tab start here, skipping "Skip to content".
 */
function reveal(item: HTMLElement | null) {
  requestAnimationFrame(() => {
    const menu = item?.closest('nav');
    if (!item || !menu) return;
    const lowest = item.offsetTop + item.offsetHeight - menu.clientHeight;
    menu.scrollTop = Math.min(Math.max(menu.scrollTop, lowest), item.offsetTop);
  });
}

/**
 * Plain links, for speed: each MUI list item is a dozen components, and a menu has twenty items.
 */
const Links = styled('ul')(({ theme }) =>
  theme.unstable_sx({
    m: 0,
    p: 0,
    listStyle: 'none',
    '& a': {
      display: 'flex',
      alignItems: 'center',
      gap: 1.5,
      height: { xs: 40, md: 34 },
      px: 1.25,
      borderRadius: 1,
      typography: 'subtitle1',
      color: 'text.primary',
      textDecoration: 'none',
      '&:hover': { bgcolor: 'action.hover' },
    },
    '& svg': { color: 'text.secondary' },
    '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
    '& a[aria-current]': { bgcolor: tint('primary', 0.1), '&, & svg': { color: 'primary.main' } },
  }),
);

function Item({ collapsed, onNavigate, ...link }: Props & MenuLink) {
  const anchor = (
    <Link
      to={link.to}
      aria-label={collapsed ? translate(link.label) : undefined}
      aria-current={link.isCurrent ? 'page' : undefined}
      onClick={onNavigate}
    >
      <link.icon fontSize="small" />
      {!collapsed && <span>{translate(link.label)}</span>}
    </Link>
  );
  return (
    <li ref={link.isCurrent ? reveal : undefined}>
      {collapsed ? (
        <Suspense fallback={anchor}>
          <Tooltip title={translate(link.label)} placement="right">
            {anchor}
          </Tooltip>
        </Suspense>
      ) : (
        anchor
      )}
    </li>
  );
}

/** Memoised, since its parent re-renders on every URL change, including each search. */
const Menu = memo(function Menu({
  groups,
  collapsed = false,
  onNavigate,
}: Props & { groups: MenuGroup[] }) {
  useLingui();
  return (
    <Box
      component="nav"
      aria-label={t`Main`}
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
        aria-label={collapsed ? t`My home` : undefined}
        sx={{ display: 'flex', height: TOP_BAR_HEIGHT, px: 0.75, textDecoration: 'none' }}
      >
        <BrandMark compact={collapsed} />
      </Box>
      {groups.map(({ id, title, links }, index) => (
        <div key={id}>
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
                {translate(title)}
              </Typography>
            ))}
          <Links aria-label={translate(title)}>
            {links.map((link) => (
              <Item key={link.to} {...link} collapsed={collapsed} onNavigate={onNavigate} />
            ))}
          </Links>
        </div>
      ))}
    </Box>
  );
});

export function SideMenu(props: Props) {
  return <Menu {...props} groups={useMenu()} />;
}
