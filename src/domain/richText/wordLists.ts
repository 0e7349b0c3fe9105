// Word writes a list as paragraphs. Each has its list and level in an `mso-list` style, and its
// bullet or number as text in a span that has such a style too.

import { normaliseTyped } from '../typedText';

const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

function romanValue(numeral: string): number {
  const digits = Array.from(numeral, (letter) => ROMAN_DIGITS[letter] ?? 0);
  return digits.reduce(
    (sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit),
    0,
  );
}

/** The "3" of "3." or "2.3", or the "b" of "(b)". Undefined for a bullet. */
const counterIn = (marker: string) =>
  /(\d+)\W*$|^\(?([a-z]+)[.)]$/i.exec(marker)?.slice(1).join('');

/** The `<ol type>` of a list that begins with this counter. */
function numberingOf(counter: string): string {
  if (/\d/.test(counter)) return '1';
  const numbering = /^(i|[ivxlc]{2,})$/i.test(counter) ? 'i' : 'a';
  return counter === counter.toLowerCase() ? numbering : numbering.toUpperCase();
}

function valueOf(counter: string, numbering: string): number {
  if (numbering === '1') return Number(counter);
  const letters = counter.toLowerCase();
  if (numbering.toLowerCase() === 'i') return romanValue(letters);
  // After z, Word goes on with aa, bb and cc.
  return (letters.length - 1) * 26 + letters.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** Turns Word's list paragraphs into HTML lists, whose items carry their numbers as `value`. */
export function restoreWordLists(page: Document): void {
  /** By list and level. "i." is a letter in a list that began with "a.". */
  const numberings = new Map<string, string>();
  /** The lists that the last item is in, outermost first. */
  let open: { id: string; level: number; list: HTMLElement }[] = [];

  for (const paragraph of page.querySelectorAll('p[style*="mso-list"], p[class^="MsoList"]')) {
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    const [id, depth] = /l\d+\s+level(\d)/.exec(paragraph.getAttribute('style') ?? '') ?? [];
    const span = paragraph.querySelector('[style*="mso-list"]');
    if (!id || !span) {
      // In a list's style but with no marker: a further paragraph of the last item.
      open.at(-1)?.list.lastElementChild?.append(paragraph);
      continue;
    }
    const marker = normaliseTyped(span.textContent);
    // HTML cannot count in क, ख, ग, so such a marker stays as text.
    if (/\p{Lo}/u.test(marker)) continue;
    span.remove();

    const level = Number(depth);
    const counter = counterIn(marker);
    open = open.filter((outer) => outer.level < level || outer.id === id);
    if (open.at(-1)?.id !== id) {
      const list = page.createElement(counter ? 'ol' : 'ul');
      if (open.length === 0) paragraph.before(list);
      open.at(-1)?.list.append(list);
      open.push({ id, level, list });
    }
    const item = page.createElement('li');
    if (counter) {
      const numbering = numberings.get(id) ?? numberingOf(counter);
      numberings.set(id, numbering);
      item.setAttribute('type', numbering);
      item.value = valueOf(counter, numbering);
    }
    item.append(paragraph);
    open.at(-1)?.list.append(item);
  }
}
