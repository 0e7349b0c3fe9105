import { Editor, Node, Path, Range, Transforms, type NodeEntry } from 'slate';
import {
  isItem,
  isLine,
  isList,
  LIST_LINES,
  isElementOfType,
  type ListBlock,
} from '@/domain/richText/document';

const isListLine = isElementOfType(...LIST_LINES);

const nextNumber = ({ start = 1, children }: ListBlock) => start + children.filter(isItem).length;

const countsAlike = (a: ListBlock, b: ListBlock) =>
  a.type === b.type && a.numbering === b.numbering;

const nodeBefore = (editor: Editor, path: Path) =>
  Path.hasPrevious(path) ? Node.get(editor, Path.previous(path)) : undefined;

/**
 * Moves a node out of its list. If that splits the list, the second part continues the numbering.
 */
export function liftOutOfList(editor: Editor, at: Path): void {
  const isInMiddle = Path.hasPrevious(at) && Node.has(editor, Path.next(at));
  Transforms.liftNodes(editor, { at });
  if (!isInMiddle) return;
  Transforms.setNodes(editor, { continues: true }, { at: Path.next(Path.next(Path.parent(at))) });
}

/** The children of the innermost list that the selection touches, with all that belongs to them. */
function selectedInList(editor: Editor) {
  if (!editor.selection) return undefined;
  const at = Editor.unhangRange(editor, editor.selection);
  const [list, path] = Editor.above(editor, { at, match: isList }) ?? [];
  if (!list || !path) return undefined;
  const [from = 0, last = 0] = Range.edges(at).map((point) => point.path[path.length]);
  const nextItem = list.children.findIndex((child, index) => index > last && isItem(child));
  const { length } = list.children.slice(from, nextItem < 0 ? undefined : nextItem);
  const paths = Array.from({ length }, (_, index) => [...path, from + index]);
  return { list, path, from, paths, startsWithItem: isItem(list.children[from]) };
}

/** The paragraph with the caret, when it comes straight after a list. */
function paragraphAfterList(editor: Editor) {
  const [, path] = Editor.above(editor, { match: isElementOfType('paragraph') }) ?? [];
  const list = path && nodeBefore(editor, path);
  return path && isList(list)
    ? { path, to: [...Path.previous(path), list.children.length] }
    : undefined;
}

export function canIndent(editor: Editor): boolean {
  const selected = selectedInList(editor);
  return selected ? selected.startsWithItem && selected.from > 0 : !!paragraphAfterList(editor);
}

export function canOutdent(editor: Editor): boolean {
  const selected = selectedInList(editor);
  if (!selected) return false;
  return !selected.startsWithItem || isList(Node.parent(editor, selected.path));
}

/** An empty sublist, styled like the list it will join, or else numbered 1, a, i by depth. */
function sublistOf(outer: ListBlock, neighbour: Node | undefined): ListBlock {
  if (isList(neighbour))
    return { type: neighbour.type, numbering: neighbour.numbering, children: [] };
  if (outer.type === 'bulleted-list') return { type: outer.type, children: [] };
  return { type: outer.type, numbering: outer.numbering === 'a' ? 'i' : 'a', children: [] };
}

/** Nests items under the item before them, or adds a paragraph to the item above it. */
export function indent(editor: Editor): void {
  if (!canIndent(editor)) return;
  const selected = selectedInList(editor);
  const paragraph = paragraphAfterList(editor);
  Editor.withoutNormalizing(editor, () => {
    if (selected) {
      const { list, path, from, paths } = selected;
      const at = [...path, from];
      Transforms.insertNodes(editor, sublistOf(list, list.children[from - 1]), { at });
      paths.forEach((_, index) => {
        Transforms.moveNodes(editor, { at: Path.next(at), to: [...at, index] });
      });
    } else if (paragraph) {
      Transforms.setNodes(editor, { type: 'list-paragraph' }, { at: paragraph.path });
      Transforms.moveNodes(editor, { at: paragraph.path, to: paragraph.to });
    }
  });
}

export function outdent(editor: Editor): void {
  if (!canOutdent(editor)) return;
  const refs = selectedInList(editor)?.paths.map((path) => Editor.pathRef(editor, path)) ?? [];
  Editor.withoutNormalizing(editor, () => {
    for (const ref of refs) {
      const path = ref.unref();
      if (path) liftOutOfList(editor, path);
    }
  });
}

/** Where a list should start, given the last list like it under the same item. */
function countAfter(earlier: ListBlock | undefined, list: ListBlock) {
  const next = earlier && nextNumber(earlier);
  const goesOn = next !== undefined && (list.continues === true || list.start === next);
  if (goesOn) return { start: next, continues: true };
  return { start: list.continues ? undefined : list.start, continues: undefined };
}

/** Fixes one structural problem in the lists among a node's children. True if it found one. */
export function normalizeLists(editor: Editor, [parent, path]: NodeEntry): boolean {
  if (!('children' in parent) || isLine(parent)) return false;
  // Slate would fill an empty list with text, which a list cannot hold.
  if (isList(parent) && parent.children.length === 0) {
    Transforms.removeNodes(editor, { at: path });
    return true;
  }
  let earlierLists: ListBlock[] = [];

  for (const [index, child] of parent.children.entries()) {
    const at = [...path, index];
    if (isList(parent) && index === 0 && !isItem(child)) {
      Transforms.liftNodes(editor, { at });
      return true;
    }
    if (isLine(child) && isListLine(child) !== isList(parent)) {
      Transforms.setNodes(editor, { type: isList(parent) ? 'list-item' : 'paragraph' }, { at });
      return true;
    }
    if (isItem(child)) earlierLists = [];
    if (!isList(child)) continue;
    if (child.children.length === 0) return normalizeLists(editor, [child, at]);

    const earlier = earlierLists.find((list) => countsAlike(list, child));
    const count = countAfter(earlier, child);
    const isNextToIt = earlier !== undefined && earlier === parent.children[index - 1];
    if (isNextToIt && (count.continues ?? count.start === undefined)) {
      Transforms.mergeNodes(editor, { at });
      return true;
    }
    if (count.start !== child.start || count.continues !== child.continues) {
      Transforms.setNodes(editor, count, { at });
      return true;
    }
    earlierLists.unshift(child);
  }
  return false;
}
