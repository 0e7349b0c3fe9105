const palette = (name: string) => `var(--mui-palette-${name})`;

// These are the same in both schemes, for artwork on the brand's indigo.
export const NIGHT = palette('brand-main');
export const DUSK = palette('brand-dark');
export const MIST = palette('brand-light');
export const WHITE = palette('brand-contrastText');
export const SAFFRON = palette('secondary-main');

// These follow the scheme, for artwork on the page.
export const PAPER = palette('background-paper');
export const RULE = palette('divider');
export const INDIGO = palette('primary-main');
export const TEXT = palette('text-primary');
