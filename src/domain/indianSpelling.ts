// Indian scripts have several ways to write, or to encode, what a reader takes for one word.

/** Maps each variant spelling, in Unicode's decomposed form, to its canonical one. */
// prettier-ignore
const VARIANTS: Record<string, string> = {
  // Devanagari: the moon signs, and vowels typed in two parts
  'ँ': 'ं', 'ॉ': 'ा', 'ऑ': 'आ', 'ॲ': 'अ', 'ऍ': 'ए',
  'अा': 'आ', 'अॉ': 'आ', 'अो': 'ओ', 'अौ': 'औ', 'अाे': 'ओ', 'अाै': 'औ', 'ाे': 'ो', 'ाै': 'ौ', 'एे': 'ऐ',
  // Bengali and Assamese
  'ৎ': 'ত্', 'ৰ': 'র', 'ৱ': 'ব', 'অা': 'আ',
  // Gurmukhi: the two nasal signs, and vowels typed in two parts
  'ੰ': 'ਂ', 'ਅਾ': 'ਆ', 'ਅੈ': 'ਐ', 'ਅੌ': 'ਔ', 'ੲਿ': 'ਇ', 'ੲੀ': 'ਈ', 'ੲੇ': 'ਏ', 'ੳੁ': 'ਉ', 'ੳੂ': 'ਊ',
  // Gujarati
  'ઁ': 'ં', 'ૉ': 'ો', 'ૅ': 'ે', 'ઑ': 'ઓ', 'ઍ': 'એ', 'અા': 'આ', 'અે': 'એ', 'અો': 'ઓ',
  // Odia
  'ଁ': 'ଂ', 'ୟ': 'ଯ', 'ୱ': 'ବ', 'ଵ': 'ବ', 'ଅା': 'ଆ',
  // Tamil: the two ways to begin "Sri"
  'ஶ': 'ஸ',
  // Malayalam: the chillu letters, and the old sign for "au"
  'ൺ': 'ണ്', 'ൻ': 'ന്', 'ൻ്': 'ന്', 'ർ': 'ര്', 'ൽ': 'ല്', 'ൾ': 'ള്', 'ൿ': 'ക്', '\u0d46\u0d57': '\u0d57',
  // Urdu typed on an Arabic keyboard
  'ي': 'ی', 'ى': 'ی', 'ك': 'ک', 'ه': 'ہ',
};

const VARIANT = new RegExp(
  Object.keys(VARIANTS)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);

/** Often omitted: each script's nukta, Marathi's moon, Gurmukhi's addak, Urdu's vowel marks. */
const OPTIONAL_SIGN =
  /\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc|\u0945|\u0a71|\u0640|\u0670|[\u064b-\u065f]/g;

// Unicode lays these scripts out alike, so one rule serves them all. Tamil has no anusvara in use.
const DEVANAGARI = 0x900;
const SCRIPTS = [DEVANAGARI, 0x980, 0xa00, 0xa80, 0xb00, 0xc00, 0xc80, 0xd00];

const inScript = (script: number, devanagari: string) =>
  devanagari.replace(/[\u0900-\u097f]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) - DEVANAGARI + script),
  );

/** A half nasal that may also be written as the anusvara, as in हिन्दी and हिंदी. */
const HALF_NASAL = new RegExp(
  SCRIPTS.map((script) => inScript(script, '[ङञणन]्(?=[क-घच-झट-ढत-धश-स])|म्(?=[प-भ])')).join('|'),
  'g',
);

const anusvaraFor = (nasal: string) => inScript(nasal.charCodeAt(0) & ~0x7f, 'ं');

/** One spelling for all of a word's variants, to compare and never to show. Takes NFD text. */
export const foldIndianSpelling = (text: string): string =>
  text
    .replace(OPTIONAL_SIGN, '')
    .replace(VARIANT, (variant) => VARIANTS[variant] ?? variant)
    .replace(HALF_NASAL, anusvaraFor);
