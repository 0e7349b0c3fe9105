import { t } from '@lingui/core/macro';

/** The id that the backend gives a unit with this name. A hyphen at either end stays. */
export const unitIdOf = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');

/** Why a name cannot give a unit its id, or undefined if it can. */
export function validateUnitName(name: string, reserved: readonly string[]): string | undefined {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const lost = words.find((word) => !/[a-z\d]/i.test(word));
  if (lost) {
    return t`The name becomes your web address, which cannot hold “${lost}”. Spell it in English letters.`;
  }
  if (words.length === 0) return t`The name needs at least one English letter or digit.`;
  const id = unitIdOf(name);
  return reserved.includes(id)
    ? t`The web address “${id}” is reserved. Add a word, or use another spelling.`
    : undefined;
}
