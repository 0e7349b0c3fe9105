import { Paper, styled } from '@mui/material';

/** A bordered surface with the standard padding. */
export const Panel = styled(Paper)(({ theme }) => ({
  padding: theme.spacing(2),
  [theme.breakpoints.up('md')]: { padding: theme.spacing(3) },
}));
