import { t } from '@lingui/core/macro';
import { Box, CircularProgress } from '@mui/material';

/** Shown until the app knows which page to render. */
export function Splash() {
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', minHeight: '80vh' }}>
      <CircularProgress size={28} disableShrink aria-label={t`Loading`} />
    </Box>
  );
}
