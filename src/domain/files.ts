import { t } from '@lingui/core/macro';
import { LIMITS } from './limits';
import { formatNumber } from './numbers';

export function formatBytes(bytes: number): string {
  // Rounded up, so that a file just over a limit does not read as equal to it.
  const [size, unit] = bytes < 1_000_000 ? [1_000, 'kB'] : [1_000_000, 'MB'];
  return `${formatNumber(Math.ceil((bytes / size) * 10) / 10)} ${unit}`;
}

/** Why these files cannot be uploaded, or undefined if they can. */
export function validateFiles(
  files: { name: string; size: number }[],
  { maxBytes = LIMITS.fileBytes, maxFiles = LIMITS.filesAtOnce }: FileLimits = {},
): string | undefined {
  if (files.length > maxFiles) {
    return maxFiles === 1 ? t`Choose one file.` : t`Choose at most ${maxFiles} files at a time.`;
  }
  const empty = files.find(({ size }) => size === 0);
  if (empty) return t`${{ name: empty.name }} is empty.`;
  const large = files.find(({ size }) => size > maxBytes);
  return (
    large &&
    t`${{ name: large.name }} is ${{ size: formatBytes(large.size) }}. The limit is ${{ maxBytes: formatBytes(maxBytes) }}.`
  );
}

export interface FileLimits {
  maxBytes?: number;
  maxFiles?: number;
}
