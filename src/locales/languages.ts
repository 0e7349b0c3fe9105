/** Each language by its code, in its own name. Every one but English has a PO file here. */
export const LANGUAGES = {
  en: 'English',
  hi: 'हिन्दी',
  mr: 'मराठी',
  ta: 'தமிழ்',
};

export type Language = keyof typeof LANGUAGES;
