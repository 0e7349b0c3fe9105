import { Box, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';

interface Props {
  title: string;
  lead: string;
  /** Sections alternate between the page's two backgrounds. */
  raised?: boolean;
  children: ReactNode;
}

export function LandingSection({ title, lead, raised, children }: Props) {
  const id = useId();
  return (
    <Box
      component="section"
      aria-labelledby={id}
      sx={{ py: { xs: 6, md: 10 }, bgcolor: raised ? 'background.paper' : undefined }}
    >
      <SiteContainer>
        <Typography
          id={id}
          variant="h2"
          sx={{
            fontSize: 'clamp(1.625rem, 3vw, 2.25rem)',
            lineHeight: 1.2,
            letterSpacing: '-0.03em',
          }}
        >
          {title}
        </Typography>
        <Typography
          color="textSecondary"
          sx={{ mt: 1, mb: { xs: 3.5, md: 5 }, maxWidth: 640, fontSize: '1.0625rem' }}
        >
          {lead}
        </Typography>
        {children}
      </SiteContainer>
    </Box>
  );
}
