import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { INDIGO, NIGHT, PAPER, RULE, SAFFRON, TEXT } from './colours';

/** A sheet that rises from the foot of a tinted card. */
function Sheet({ title, children }: { title: string; children: ReactNode }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 360 190"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      fontSize="12"
      style={{ maxWidth: 420 }}
    >
      <rect width="360" height="190" rx="14" fill={INDIGO} opacity="0.09" />
      <path d="M56 191V36q0-10 10-10h228q10 0 10 10v155" fill={PAPER} stroke={RULE} />
      <text x="76" y="54" fill={TEXT} fontSize="13" fontWeight="600">
        {title}
      </text>
      {children}
    </svg>
  );
}

export function ReportPicture() {
  return (
    <Sheet title={t`Detailed project report`}>
      <path d="M78 76h64M78 92h48M78 108h58M78 140h64M78 156h40" stroke={RULE} strokeWidth="6" />
      {[24, 38, 52, 70, 92].map((height, year) => (
        <rect
          key={year}
          x={168 + year * 24}
          y={168 - height}
          width="16"
          height={height}
          rx="3"
          fill={year === 4 ? SAFFRON : INDIGO}
        />
      ))}
    </Sheet>
  );
}

export function RequestPicture() {
  return (
    <Sheet title={t`What do you need it for?`}>
      {[t`Machinery`, t`Working capital`, t`Building`].map((cost, row) => (
        <g key={cost} transform={`translate(76 ${74 + row * 34})`}>
          <rect
            y="3"
            width="18"
            height="18"
            rx="4"
            {...(row < 2 ? { fill: INDIGO } : { stroke: INDIGO })}
          />
          {row < 2 && <path d="m5 12 3 3 5-6" stroke={PAPER} strokeWidth="2" />}
          <text x="28" y="16" fill={TEXT}>
            {cost}
          </text>
          <rect x="136" width="72" height="24" rx="6" stroke={RULE} strokeWidth="1.5" />
          {row < 2 && <path d={`M${152 + row * 14} 12H196`} stroke={SAFFRON} strokeWidth="6" />}
        </g>
      ))}
    </Sheet>
  );
}

export function DecisionPicture() {
  return (
    <Sheet title={t`Your loan request`}>
      <path d="M87 86v68" stroke={INDIGO} strokeWidth="2" />
      {[t`Submitted`, t`Under review`, t`Decided`].map((stage, row) => (
        <g key={stage} transform={`translate(87 ${86 + row * 34})`}>
          <circle r="11" fill={row < 2 ? INDIGO : SAFFRON} />
          <path d="m-4 0 3 3 5-6" stroke={row < 2 ? PAPER : NIGHT} strokeWidth="2" />
          <text x="22" y="4" fill={TEXT}>
            {stage}
          </text>
          <path d="M158 0h36" stroke={RULE} strokeWidth="6" />
        </g>
      ))}
    </Sheet>
  );
}
