const palette = (name: string) => `var(--mui-palette-${name})`;

/** The artwork's colours. They read on the brand's indigo in both schemes. */
export const NIGHT = palette('brand-main');
export const DUSK = palette('brand-dark');
export const MIST = palette('brand-light');
export const WHITE = palette('brand-contrastText');
export const SAFFRON = palette('secondary-main');
