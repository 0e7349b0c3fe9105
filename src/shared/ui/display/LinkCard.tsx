import { Link as TextLink, Paper, styled, Typography } from '@mui/material';
import { Link, type LinkProps } from 'react-router-dom';

/** A card whose `CardTitle` link covers its whole area. It can still contain buttons. */
export const LinkCard = styled(Paper)(({ theme }) => ({
  position: 'relative',
  display: 'flex',
  overflow: 'hidden',
  '&:hover, &:focus-within': { borderColor: theme.vars?.palette.primary.main },
  '& .MuiButtonBase-root': { zIndex: 1 },
})) as typeof Paper;

export function CardTitle(link: Pick<LinkProps, 'to' | 'state' | 'children'>) {
  return (
    <Typography variant="h3">
      <TextLink
        component={Link}
        {...link}
        color="inherit"
        underline="none"
        sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
      />
    </Typography>
  );
}
