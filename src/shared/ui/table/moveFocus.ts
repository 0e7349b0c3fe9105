import type { KeyboardEvent } from 'react';

/** Moves focus from a grid's cell to the one that an arrow key points to. False for any other key. */
export function moveFocus({
  key,
  target,
  currentTarget: row,
  altKey,
  metaKey,
}: KeyboardEvent): boolean {
  const column = [...row.children].indexOf(target as Element);
  const neighbours: Partial<Record<string, Element>> = {
    ArrowLeft: row.children[column - 1],
    ArrowRight: row.children[column + 1],
    ArrowUp: row.previousElementSibling?.children[column],
    ArrowDown: row.nextElementSibling?.children[column],
    Home: row.children[0],
    End: row.children[row.children.length - 1],
  };
  // With these held, an arrow is the browser's Back or Forward.
  if (altKey || metaKey || !(key in neighbours)) return false;
  (neighbours[key] as HTMLElement | undefined)?.focus();
  return true;
}
