import { Box, Stack, Typography } from '@mui/material';
import { settings } from '../../settings/settings';

/** The logo, a bridge (setu) under the sun, with the brand's name unless `compact`. */
export function BrandMark({ compact = false }: { compact?: boolean }) {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center' }}>
      <Box component="img" src="/favicon.svg" alt="" sx={{ width: 28, height: 28 }} />
      {!compact && (
        <Typography
          component="span"
          variant="h2"
          color="textPrimary"
          noWrap
          data-setting="BIZSETU_BRAND_NAME"
        >
          {settings().BIZSETU_BRAND_NAME}
        </Typography>
      )}
    </Stack>
  );
}
