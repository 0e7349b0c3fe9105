import { msg } from '@lingui/core/macro';
import { Box, keyframes } from '@mui/material';
import { translate } from '@/domain/i18n';
import { Bank, Lorry, Shop } from './Buildings';
import { DUSK, MIST, NIGHT, SAFFRON, WHITE } from './colours';

const DECK = 390;
const TOWERS = [236, 404];
const CABLE_REACHES = [21, 42, 63, 84];

const MILESTONES = [
  { x: 8, y: 118, title: msg`Project report`, state: msg`Ready for the bank` },
  { x: 214, y: 22, title: msg`Loan request`, state: msg`Sent for review` },
  { x: 420, y: 96, title: msg`Investor meeting`, state: msg`In your calendar` },
];

const drive = keyframes({ from: { translate: '-110px' } });

/** A shop and a bank, joined by a bridge at sunrise, under the milestones of a funding request. */
export function CrossingArtwork() {
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox="0 0 640 480"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      sx={{ display: 'block', width: '100%', '& .lorry': { animation: `${drive} 2.5s ease-out` } }}
    >
      <path d={`M90 ${DECK}a230 230 0 0 1 460 0z`} fill={MIST} opacity="0.05" />
      <path d={`M150 ${DECK}a170 170 0 0 1 340 0z`} fill={SAFFRON} opacity="0.14" />
      <path d={`M208 ${DECK}a112 112 0 0 1 224 0z`} fill={SAFFRON} />
      <path
        d="M76 244V190M114 118q10-58 100-62M426 54q90-4 100 42M566 166v52"
        stroke={MIST}
        strokeWidth="2"
        strokeDasharray="1 8"
      />

      {TOWERS.map((x) => (
        <g key={x} stroke={WHITE}>
          {CABLE_REACHES.map((reach) => (
            <path
              key={reach}
              d={`M${x - reach} ${DECK}L${x} ${276 - reach * 0.7}L${x + reach} ${DECK}`}
              strokeWidth="1.2"
              opacity="0.65"
            />
          ))}
          <path d={`M${x} 204V436`} strokeWidth="8" />
        </g>
      ))}
      <g transform={`translate(290 ${DECK - 4})`}>
        <g className="lorry">
          <Lorry />
        </g>
      </g>

      <path
        d={`M4 ${DECK}h156l-26 46H24q-20 0-20-20zM636 ${DECK}H480l26 46h110q20 0 20-20z`}
        fill={DUSK}
      />
      <path d={`M4 ${DECK}h632`} stroke={WHITE} strokeWidth="8" />
      <g transform={`translate(10 ${DECK - 4})`}>
        <Shop />
      </g>
      <g transform={`translate(496 ${DECK - 4})`}>
        <Bank />
      </g>
      <path d="M264 414h112M278 431h84M294 448h52M310 465h20" stroke={SAFFRON} strokeWidth="5" />
      <path
        d="M170 440h40m-100 18h70m250-18h40m-12 18h76"
        stroke={MIST}
        strokeWidth="3"
        opacity="0.3"
      />

      {MILESTONES.map(({ x, y, title, state }) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <rect width="212" height="66" rx="14" fill={WHITE} />
          <circle cx="33" cy="33" r="17" fill={SAFFRON} />
          <path d="m26 33 5 5 9-10" stroke={NIGHT} strokeWidth="2.5" />
          <text x="62" y="30" fill={NIGHT} fontSize="16" fontWeight="600">
            {translate(title)}
          </text>
          <text x="62" y="49" fill={DUSK} fontSize="13.5">
            {translate(state)}
          </text>
        </g>
      ))}
    </Box>
  );
}
