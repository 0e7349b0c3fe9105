import { msg, t } from '@lingui/core/macro';
import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import { Box, IconButton, Stack, Typography, useMediaQuery } from '@mui/material';
import { useEffect, useState } from 'react';
import { translate } from '@/domain/i18n';
import { BridgeArtwork } from '@/shared/ui/brand/BridgeArtwork';

const SLIDE_MS = 6_000;

const SLIDES = [
  [msg`Welcome to government schemes`, msg`Central and state schemes, explained in plain words.`],
  [
    msg`Browse schemes by category`,
    msg`Loans, subsidies, guarantees and more, each under its own tile.`,
  ],
  [
    msg`Find the right scheme to empower your business`,
    msg`Answer a few questions and see what fits.`,
  ],
] as const;

export function PortalBanner() {
  const prefersStill = useMediaQuery('(prefers-reduced-motion: reduce)', { noSsr: true });
  const [isPlaying, setIsPlaying] = useState(!prefersStill);
  const [index, setIndex] = useState(0);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setIndex((index + 1) % SLIDES.length), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  return (
    <Stack
      component="section"
      aria-roledescription={t`carousel`}
      aria-label={t`About these schemes`}
      direction="row"
      sx={{
        borderRadius: 1.25,
        overflow: 'hidden',
        color: 'brand.contrastText',
        bgcolor: 'brand.main',
        '&& .Mui-focusVisible': { outlineColor: 'currentColor' },
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, p: 3, pb: 1.5 }}>
        {/* All slides share one cell, so the banner's height never changes. */}
        <Box aria-live={isPlaying ? 'off' : 'polite'} sx={{ display: 'grid' }}>
          {SLIDES.map(([title, text], slide) => (
            <Box
              key={slide}
              sx={{ gridArea: '1 / 1', visibility: slide === index ? 'visible' : 'hidden' }}
            >
              <Typography variant="h2" component="p">
                {translate(title)}
              </Typography>
              <Typography sx={{ mt: 0.5, color: 'brand.light' }}>{translate(text)}</Typography>
            </Box>
          ))}
        </Box>
        <Stack direction="row" sx={{ mt: 1.5, ml: -1, alignItems: 'center' }}>
          <IconButton
            size="small"
            color="inherit"
            aria-label={isPlaying ? t`Pause the slides` : t`Play the slides`}
            onClick={() => setIsPlaying(!isPlaying)}
          >
            {isPlaying ? <Pause fontSize="small" /> : <PlayArrow fontSize="small" />}
          </IconButton>
          {SLIDES.map((_, slide) => (
            <IconButton
              key={slide}
              color="inherit"
              aria-label={t`Slide ${{ slide: slide + 1 }}`}
              aria-current={slide === index}
              onClick={() => setIndex(slide)}
            >
              <Box
                sx={{
                  p: 0.5,
                  borderRadius: 1,
                  bgcolor: slide === index ? 'secondary.main' : 'brand.light',
                }}
              />
            </IconButton>
          ))}
        </Stack>
      </Box>
      <Box
        sx={{
          width: 300,
          maskImage: 'linear-gradient(to right, transparent, black 25%)',
          alignSelf: 'flex-end',
          display: { xs: 'none', lg: 'block' },
        }}
      >
        <BridgeArtwork />
      </Box>
    </Stack>
  );
}
