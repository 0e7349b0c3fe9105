// Devanagari to Malayalam: each script's zero ends in hex 6. The Arabic and Urdu zeros end in 0.
const INDIC_DIGIT = /[०-९০-৯੦-੯૦-૯୦-୯௦-௯౦-౯೦-೯൦-൯]/g;
const ARABIC_DIGIT = /[٠-٩۰-۹]/g;

/**
 * Makes typed or pasted figures comparable: Latin digits, plain spaces and hyphens, and none of
 * the invisible direction marks that come along from a chat or a contacts app.
 */
export function normaliseTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(INDIC_DIGIT, (digit) => String((digit.charCodeAt(0) % 16) - 6))
    .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\s+/g, ' ')
    .trim();
}
