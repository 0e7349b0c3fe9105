import { t } from '@lingui/core/macro';
import { Box, keyframes } from '@mui/material';
import { useNavigation } from 'react-router-dom';

const creep = keyframes({ from: { width: 0 }, to: { width: '90%' } });

/** A line along the top of the window while the next page downloads. */
export function NavigationProgress() {
  if (useNavigation().state === 'idle') return null;
  return (
    <Box
      role="progressbar"
      aria-label={t`Opening the page`}
      sx={{
        position: 'fixed',
        height: 3,
        zIndex: 'tooltip',
        bgcolor: 'secondary.main',
        animation: `${creep} 3s cubic-bezier(0, 0.8, 0.2, 1) 100ms both`,
      }}
    />
  );
}
