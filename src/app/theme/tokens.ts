/** A palette colour as a CSS variable, so that it follows the scheme: `colour('text-primary')`. */
export const colour = (name: string) => `var(--mui-palette-${name})`;

export const tint = (name: string, opacity: number) =>
  `rgba(var(--mui-palette-${name}-mainChannel) / ${opacity})`;

export const hairline = `1px solid ${colour('divider')}`;

/** Only for elements that float above the page. All others use a border instead. */
export const floatingShadow = '0 12px 32px -8px rgba(2, 6, 23, 0.25)';

export const STATUS_COLOURS = ['success', 'warning', 'error', 'info'] as const;
