import { DUSK, MIST, NIGHT, SAFFRON, WHITE } from './colours';

// Each stands on y = 0, with its left edge at x = 0.

export function Shop() {
  return (
    <>
      <rect x="8" y="-128" width="116" height="128" rx="3" fill={MIST} />
      <rect x="2" y="-136" width="128" height="10" rx="3" fill={WHITE} />
      <rect x="28" y="-118" width="76" height="18" rx="4" fill={DUSK} />
      <path d="M40 -109h30m8 0h14" stroke={WHITE} strokeWidth="4" />
      <rect x="18" y="-72" width="58" height="50" rx="2" fill={NIGHT} />
      <rect x="86" y="-72" width="28" height="72" rx="2" fill={DUSK} />
      {[24, 41, 58].map((x, index) => (
        <rect
          key={x}
          x={x}
          y={-38 - (index % 2) * 8}
          width="12"
          height={16 + (index % 2) * 8}
          rx="3"
          fill={index % 2 ? WHITE : SAFFRON}
        />
      ))}
      {[0, 1, 2, 3, 4, 5].map((stripe) => (
        <path
          key={stripe}
          d={`M${stripe * 22} -92h22v18a11 11 0 0 1-22 0z`}
          fill={stripe % 2 ? WHITE : SAFFRON}
        />
      ))}
    </>
  );
}

export function Bank() {
  return (
    <>
      <rect x="14" y="-104" width="112" height="96" fill={DUSK} />
      {[14, 46, 78, 110].map((x) => (
        <rect key={x} x={x} y="-104" width="16" height="92" fill={MIST} />
      ))}
      <path d="M2 -112 70 -162l68 50z" fill={WHITE} stroke={WHITE} strokeWidth="4" />
      <rect x="6" y="-110" width="128" height="9" fill={MIST} />
      <path d="M6 -16h128v8h6v8H0v-8h6z" fill={WHITE} />
      <circle cx="70" cy="-131" r="14" fill={SAFFRON} />
      <path d="M65 -138h11m-11 4h11m-9 -4c7 0 7 8-2 8l8 7" stroke={NIGHT} strokeWidth="1.8" />
    </>
  );
}

export function Lorry() {
  return (
    <>
      <rect y="-34" width="42" height="26" rx="3" fill={WHITE} />
      <path d="M44 -27h11l8 10v9H44z" fill={NIGHT} />
      <path d="M48 -24h6l5 7H48z" fill={MIST} />
      <path d="M8 -21h26" stroke={SAFFRON} strokeWidth="5" />
      <circle cx="12" cy="-6" r="6" fill={NIGHT} />
      <circle cx="51" cy="-6" r="6" fill={NIGHT} />
    </>
  );
}
