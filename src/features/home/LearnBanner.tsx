import { Trans } from '@lingui/react/macro';
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { BridgeArtwork } from '@/shared/ui/brand/BridgeArtwork';

export function LearnBanner() {
  const { paths } = useUnit();
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-end',
        overflow: 'hidden',
        borderRadius: 1.25,
        color: 'brand.contrastText',
        bgcolor: 'brand.main',
      }}
    >
      <Box sx={{ flex: 1, p: 3 }}>
        <Typography variant="h2">
          <Trans>Learn to run and grow your business</Trans>
        </Typography>
        <Typography sx={{ mt: 0.5, mb: 2, color: 'brand.light' }}>
          <Trans>Short video courses that you can take at your own pace.</Trans>
        </Typography>
        <Button
          variant="contained"
          color="secondary"
          component={Link}
          to={paths.courses}
          sx={{ '&:focus-visible': { outlineColor: 'var(--mui-palette-brand-light) !important' } }}
        >
          <Trans>Get started</Trans>
        </Button>
      </Box>
      <Box sx={{ width: 330, display: { xs: 'none', lg: 'block' } }}>
        <BridgeArtwork />
      </Box>
    </Box>
  );
}
