import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import Menu from '@mui/icons-material/Menu';
import { Box, IconButton, Paper } from '@mui/material';
import { memo } from 'react';
import { NotificationBell } from '@/features/notifications/NotificationBell';
import { LanguageButton } from '@/shared/language/LanguageButton';
import { AfterContent } from '@/shared/ui/layout/AfterContent';
import { TOP_BAR_HEIGHT } from './layout';
import { PaletteButton } from './palette/PaletteButton';
import { ProfileMenu } from './ProfileMenu';
import { UnitSwitcher } from './UnitSwitcher';

interface Props {
  isMenuOpen: boolean;
  onToggleMenu: () => void;
}

/** Memoised, since the shell re-renders on every URL change, including each search. */
const Controls = memo(function Controls() {
  useLingui();
  return (
    <>
      <UnitSwitcher />
      <Box sx={{ flex: 1 }} />
      <PaletteButton />
      <LanguageButton />
      <NotificationBell />
      <ProfileMenu />
    </>
  );
});

export function TopBar({ isMenuOpen, onToggleMenu }: Props) {
  return (
    <Paper
      component="header"
      square
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        height: TOP_BAR_HEIGHT,
        px: { xs: 1, md: 2 },
        borderWidth: '0 0 1px',
      }}
    >
      <IconButton aria-label={t`Menu`} aria-expanded={isMenuOpen} onClick={onToggleMenu}>
        <Menu fontSize="small" />
      </IconButton>
      <AfterContent>
        <Controls />
      </AfterContent>
    </Paper>
  );
}
