import { Trans } from '@lingui/react/macro';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LanguageButton } from '@/shared/language/LanguageButton';
import { paths } from '@/shared/paths/paths';
import { BrandMark } from '@/shared/ui/brand/BrandMark';
import { BridgeArtwork } from '@/shared/ui/brand/BridgeArtwork';

interface Props {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** The frame of login and the other account pages. */
export function AuthLayout({ title, description, children }: Props) {
  return (
    <Box component="main" sx={{ display: 'flex', flex: 1, bgcolor: 'background.paper' }}>
      <Stack sx={{ flex: 1, minWidth: 0, p: { xs: 2.5, md: 4 } }}>
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Box component={Link} to={paths.landing} sx={{ textDecoration: 'none' }}>
            <BrandMark />
          </Box>
          <LanguageButton />
        </Stack>
        {/* Not centred, so that the fields stay put when something appears below them. */}
        <Stack
          spacing={3}
          sx={{ width: '100%', maxWidth: 400, mx: 'auto', mt: { sm: '8vh' }, py: 4 }}
        >
          <div>
            <Typography variant="h1">{title}</Typography>
            <Typography color="textSecondary" sx={{ mt: 0.5 }}>
              {description}
            </Typography>
          </div>
          {children}
        </Stack>
      </Stack>
      <Stack
        sx={{
          display: { xs: 'none', lg: 'flex' },
          flex: '0 0 44%',
          justifyContent: 'space-between',
          color: 'brand.contrastText',
          bgcolor: 'brand.main',
        }}
      >
        <Box sx={{ p: 8, pt: '16vh', maxWidth: 600 }}>
          <Typography variant="h1" component="p" sx={{ fontSize: '2.25rem', lineHeight: 1.2 }}>
            <Trans>The bridge between your business and its funding.</Trans>
          </Typography>
          <Typography sx={{ mt: 2, fontSize: '1rem', color: 'brand.light' }}>
            <Trans>
              Write a project report for the bank, ask for a loan or investment, and find the
              government schemes meant for you.
            </Trans>
          </Typography>
        </Box>
        <BridgeArtwork />
      </Stack>
    </Box>
  );
}
