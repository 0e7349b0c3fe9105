import { Box, type SvgIconProps } from '@mui/material';
import type { ComponentType } from 'react';

export type Icon = ComponentType<SvgIconProps>;

interface Props {
  icon: Icon;
  color?: 'primary' | 'success' | 'warning' | 'error';
}

/** A decorative icon on a tinted square. */
export function IconBadge({ icon: Glyph, color = 'primary' }: Props) {
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: 40,
        height: 40,
        borderRadius: 1.25,
        color: `${color}.main`,
        bgcolor: `rgba(var(--mui-palette-${color}-mainChannel) / 0.1)`,
      }}
    >
      <Glyph fontSize="small" />
    </Box>
  );
}
