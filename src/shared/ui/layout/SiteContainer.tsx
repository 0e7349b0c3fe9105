import { styled } from '@mui/material';

/** The centred column that the public site's header, sections and footer line up on. */
export const SiteContainer = styled('div')(({ theme }) => ({
  width: '100%',
  maxWidth: 1200,
  marginInline: 'auto',
  paddingInline: theme.spacing(2),
  [theme.breakpoints.up('md')]: { paddingInline: theme.spacing(4) },
}));
