import { decomposeColor, getContrastRatio, lighten, rgbToHex } from '@mui/material';
import { common, indigo } from '@mui/material/colors';
import type { Category } from '@/resources/postcategory/category';

/** A category's colour as `#rrggbb`. The backend stores free text, so there is a fallback. */
export function colourOf(category: Pick<Category, 'color'> | undefined): string {
  try {
    const { type, values } = decomposeColor(category?.color?.trim() ?? '');
    const isRgb = type.startsWith('rgb') && values.slice(0, 3).every((value) => value <= 255);
    return isRgb ? rgbToHex(`rgb(${values.slice(0, 3).join()})`) : indigo[500];
  } catch {
    return indigo[500];
  }
}

/** Uses black or white text, whichever contrasts more. That is at least 4.5:1 on any colour. */
export const filledWith = (bgcolor: string) => ({
  bgcolor,
  color: getContrastRatio(bgcolor, common.white) >= 4.5 ? common.white : common.black,
});

/** The colour at half strength. Mixed with white, so that its text is readable in both schemes. */
export const halfFilledWith = (colour: string) => filledWith(lighten(colour, 0.5));
