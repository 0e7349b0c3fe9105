import { t } from '@lingui/core/macro';
import { Box, CircularProgress } from '@mui/material';

/** Fills the moment before the app knows which page to draw. */
export function Splash() {
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', minHeight: '80vh' }}>
      <CircularProgress size={28} disableShrink aria-label={t`Loading`} />
    </Box>
  );
}
