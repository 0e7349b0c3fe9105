import { useLingui } from '@lingui/react';
import { Box } from '@mui/material';
import { memo } from 'react';
import { NotificationBell } from '@/features/notifications/NotificationBell';
import { LanguageButton } from '@/shared/language/LanguageButton';
import { PaletteButton } from './palette/PaletteButton';
import { ProfileMenu } from './ProfileMenu';
import { UnitSwitcher } from './UnitSwitcher';

/** Memoised, since the shell re-renders on every URL change, including each search. */
export const TopBarControls = memo(function TopBarControls() {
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
