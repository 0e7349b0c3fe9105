import { Editor, Element, Range, Transforms, type Node } from 'slate';
import { isList, isOneOf, LISTS } from '@/resources/post/richText/document';
import type {
  Block,
  LinkNode,
  ListBlock,
  Mark,
  TextBlock,
} from '@/resources/post/richText/document';

export type BlockFormat = TextBlock['type'] | ListBlock['type'];

const isLink = (node: Node): node is LinkNode => Element.isElement(node) && node.type === 'link';

/** The innermost block that holds the selection. */
export const textBlockAt = (editor: Editor) =>
  Editor.above<Element>(editor, { match: (node) => Element.isElement(node) && !isLink(node) });

export const hasMark = (editor: Editor, mark: Mark): boolean =>
  Editor.marks(editor)?.[mark] === true;

export function toggleMark(editor: Editor, mark: Mark): void {
  if (hasMark(editor, mark)) Editor.removeMark(editor, mark);
  else Editor.addMark(editor, mark, true);
}

export function hasBlock(editor: Editor, format: BlockFormat): boolean {
  if (!editor.selection) return false;
  const [found] = Editor.nodes(editor, {
    at: Editor.unhangRange(editor, editor.selection),
    match: (node) => Element.isElement(node) && node.type === format,
  });
  return found !== undefined;
}

export function setBlock(editor: Editor, format: BlockFormat): void {
  const holdsText = (node: Node) =>
    Element.isElement(node) && !isList(node) && !isLink(node) && node.type !== 'image';
  Editor.withoutNormalizing(editor, () => {
    Transforms.unwrapNodes(editor, { match: isList, mode: 'all', split: true });
    const type = isOneOf(LISTS, format) ? 'list-item' : format;
    Transforms.setNodes<Element>(editor, { type }, { match: holdsText });
    if (isOneOf(LISTS, format)) {
      Transforms.wrapNodes(editor, { type: format, children: [] }, { match: holdsText });
    }
  });
}

export const toggleBlock = (editor: Editor, format: BlockFormat): void =>
  setBlock(editor, hasBlock(editor, format) ? 'paragraph' : format);

export function linkAt(editor: Editor): LinkNode | undefined {
  const [entry] = Editor.nodes(editor, { match: isLink });
  return entry?.[0];
}

/** Links the selection, or inserts the address where nothing is selected. Empty removes the link. */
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

/** Inserts whole blocks at the top level. A lone paragraph joins the line it is put into. */
export function insertBlocks(editor: Editor, blocks: Block[]): void {
  if (blocks.length === 1 && blocks[0]?.type === 'paragraph') {
    Transforms.insertFragment(editor, blocks);
    return;
  }
  if (editor.selection && Range.isExpanded(editor.selection)) Transforms.delete(editor);
  const [current, path] = textBlockAt(editor) ?? [];
  const replacesEmptyLine = current?.type === 'paragraph' && Editor.isEmpty(editor, current);
  const after: Block[] =
    blocks.at(-1)?.type === 'image' ? [{ type: 'paragraph', children: [{ text: '' }] }] : [];
  Transforms.insertNodes(editor, [...blocks, ...after], { mode: 'highest' });
  if (replacesEmptyLine) Transforms.removeNodes(editor, { at: path });
}
