import { Box, type SxProps } from '@mui/material';
import { useState } from 'react';
import { mediaSource } from '@/domain/links';
import type { Icon } from './IconBadge';

interface Props {
  image?: string | null;
  /** Shown on a tint of `colour` when there is no picture or it fails to load. */
  icon: Icon;
  colour?: string;
  sx: SxProps;
}

/** The decorative picture of a card or a page. */
export function Cover({
  image,
  icon: Glyph,
  colour = 'var(--mui-palette-primary-main)',
  sx,
}: Props) {
  const source = mediaSource(image);
  const [broken, setBroken] = useState<string>();
  return (
    <Box sx={sx}>
      {source && source !== broken ? (
        <Box
          component="img"
          src={source}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          onError={() => setBroken(source)}
          sx={{
            display: 'block',
            width: 1,
            height: 1,
            objectFit: 'cover',
            borderRadius: 'inherit',
          }}
        />
      ) : (
        <Box
          sx={{
            display: 'grid',
            placeItems: 'center',
            height: 1,
            borderRadius: 'inherit',
            color: `color-mix(in srgb, ${colour} 70%, var(--mui-palette-text-primary))`,
            background: `repeating-radial-gradient(circle at 100% 120%, color-mix(in srgb, ${colour} 10%, transparent) 0 18px, color-mix(in srgb, ${colour} 15%, transparent) 19px 37px)`,
            // Chrome 109 and 110.
            '@supports not (color: color-mix(in srgb, red, red))': {
              background: 'var(--mui-palette-action-hover)',
            },
          }}
        >
          <Glyph />
        </Box>
      )}
    </Box>
  );
}
