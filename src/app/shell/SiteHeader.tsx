import { t } from '@lingui/core/macro';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LanguageButton } from '@/shared/language/LanguageButton';
import { paths } from '@/shared/paths/paths';
import { BrandMark } from '@/shared/ui/brand/BrandMark';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';

/** The top of every page outside a unit. `children` are its links. */
export function SiteHeader({ children }: { children: ReactNode }) {
  return (
    <Box
      component="header"
      sx={{ bgcolor: 'background.paper', borderBottom: 1, borderColor: 'divider' }}
    >
      <SiteContainer
        sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', height: 64 }}
      >
        <Box component={Link} to={paths.landing} sx={{ minWidth: 0, textDecoration: 'none' }}>
          <BrandMark />
        </Box>
        <Stack
          component="nav"
          aria-label={t`Site`}
          direction="row"
          spacing={{ xs: 0, sm: 1.5 }}
          sx={{ '& > a': { px: { xs: 0.75, sm: 2 } } }}
        >
          <LanguageButton />
          {children}
        </Stack>
      </SiteContainer>
    </Box>
  );
}
