import { Box } from '@mui/material';

const TOWERS = [190, 450];
const CABLE_REACHES = [30, 60, 90, 120];
const DECK = 190;

/** A cable-stayed bridge at sunrise, drawn for the `brand.main` background. */
export function BridgeArtwork() {
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox="0 0 640 280"
      fill="none"
      strokeLinecap="round"
      sx={{ display: 'block', width: '100%', color: 'brand.light' }}
    >
      <circle cx="320" cy="130" r="52" fill="var(--mui-palette-secondary-main)" />
      <path d="M0 226h640v54H0z" fill="var(--mui-palette-brand-dark)" />
      {TOWERS.map((x) => (
        <g key={x} stroke="currentColor">
          <path d={`M${x} 36V226`} strokeWidth="6" />
          {CABLE_REACHES.map((reach) => (
            <path
              key={reach}
              d={`M${x - reach} ${DECK}L${x} ${106 - reach / 2}L${x + reach} ${DECK}`}
              opacity="0.55"
            />
          ))}
        </g>
      ))}
      <path d={`M0 ${DECK}h640`} stroke="currentColor" strokeWidth="6" />
      <path
        d="M276 240h88M292 252h56M308 264h24"
        stroke="var(--mui-palette-secondary-main)"
        strokeWidth="3"
        opacity="0.7"
      />
    </Box>
  );
}
