import { Editor, Element, Node, Range, Transforms, type Path } from 'slate';
import {
  isLine,
  isList,
  isOneOf,
  LISTS,
  isElementOfType,
  type LinkNode,
  type ListBlock,
  type Mark,
  type TextBlock,
} from '@/domain/richText/document';
import { liftOutOfList } from './lists';

export type BlockFormat = TextBlock['type'] | ListBlock['type'];

export const isLink = (node: Node): node is LinkNode =>
  Element.isElement(node) && node.type === 'link';

/** The innermost block that holds the selection. */
export const textBlockAt = (editor: Editor) =>
  Editor.above<Element>(editor, { match: (node) => Element.isElement(node) && !isLink(node) });

export const hasMark = (editor: Editor, mark: Mark): boolean =>
  Editor.marks(editor)?.[mark] === true;

const OPPOSITES: Partial<Record<Mark, Mark>> = {
  superscript: 'subscript',
  subscript: 'superscript',
};

export function toggleMark(editor: Editor, mark: Mark): void {
  if (hasMark(editor, mark)) {
    Editor.removeMark(editor, mark);
    return;
  }
  const opposite = OPPOSITES[mark];
  if (opposite) Editor.removeMark(editor, opposite);
  Editor.addMark(editor, mark, true);
}

/** The lines that the selection touches. */
const selectedLines = (editor: Editor) =>
  editor.selection
    ? [...Editor.nodes(editor, { at: Editor.unhangRange(editor, editor.selection), match: isLine })]
    : [];

export const hasBlock = (editor: Editor, format: BlockFormat): boolean =>
  selectedLines(editor).some(
    ([line, path]) => line.type === format || isElementOfType(format)(Node.parent(editor, path)),
  );

/** Moves a line out of every list that it is in, and returns where it is then. */
function liftOutOfLists(editor: Editor, path: Path): Path {
  if (!isList(Node.parent(editor, path))) return path;
  const ref = Editor.pathRef(editor, path);
  liftOutOfList(editor, path);
  return liftOutOfLists(editor, ref.unref() ?? path);
}

/** Wraps a line in its own list, at its current depth. Adjacent lists are then merged. */
function makeItem(editor: Editor, path: Path, type: ListBlock['type']): void {
  const parent = Node.parent(editor, path);
  if (isList(parent) && parent.type === type) return;
  const ref = Editor.pathRef(editor, path);
  if (isList(parent)) liftOutOfList(editor, path);
  else Transforms.setNodes(editor, { type: 'list-item' }, { at: path });
  Transforms.wrapNodes(editor, { type, children: [] }, { at: ref.unref() ?? path });
}

export function setBlock(editor: Editor, format: BlockFormat): void {
  const refs = selectedLines(editor).map(([, path]) => Editor.pathRef(editor, path));
  Editor.withoutNormalizing(editor, () => {
    for (const ref of refs) {
      const path = ref.unref();
      if (!path) continue;
      if (isOneOf(LISTS, format)) makeItem(editor, path, format);
      else Transforms.setNodes(editor, { type: format }, { at: liftOutOfLists(editor, path) });
    }
  });
}

export const toggleBlock = (editor: Editor, format: BlockFormat): void =>
  setBlock(editor, hasBlock(editor, format) ? 'paragraph' : format);

export function linkAt(editor: Editor): LinkNode | undefined {
  const [entry] = Editor.nodes(editor, { match: isLink });
  return entry?.[0];
}

/** Links the selection, or inserts the URL if nothing is selected. An empty URL unlinks. */
export function setLink(editor: Editor, url: string): void {
  const isCaret = !editor.selection || Range.isCollapsed(editor.selection);
  if (url && isCaret && linkAt(editor)) {
    Transforms.setNodes(editor, { url }, { match: isLink });
    return;
  }
  Transforms.unwrapNodes(editor, { match: isLink });
  if (!url) return;
  if (isCaret) Transforms.insertNodes(editor, { type: 'link', url, children: [{ text: url }] });
  else Transforms.wrapNodes(editor, { type: 'link', url, children: [] }, { split: true });
  // Typing goes on after the link, not inside it.
  Transforms.collapse(editor, { edge: 'end' });
  Transforms.move(editor, { unit: 'offset' });
}
