import { createEditor, Editor, Element, Range, Transforms, type BaseEditor } from 'slate';
import { withHistory, type HistoryEditor } from 'slate-history';
import { withReact, type ReactEditor } from 'slate-react';
import { followableLink } from '@/domain/links';
import type { Leaf, RichElement } from '@/resources/post/richText/document';
import { fromHtml } from '@/resources/post/richText/fromHtml';
import { insertBlocks, setBlock, setLink, textBlockAt } from './commands';

declare module 'slate' {
  interface CustomTypes {
    Editor: BaseEditor & ReactEditor & HistoryEditor;
    Element: RichElement;
    Text: Leaf;
  }
}

/** Pasting keeps structure, and an address pasted over words links them. */
function withRichPaste(editor: Editor): Editor {
  const { insertData } = editor;
  editor.insertData = (data) => {
    if (editor.insertFragmentData(data)) return;
    const text = data.getData('text/plain');
    const isOverWords = editor.selection && Range.isExpanded(editor.selection);
    const link = isOverWords && /^https?:/.test(text) && followableLink(text);
    const blocks = fromHtml(data.getData('text/html'));
    if (link) setLink(editor, link);
    else if (blocks.length > 0) insertBlocks(editor, blocks);
    else insertData(data);
  };
  return editor;
}

/** Enter and Backspace lead out of headings, quotes and lists, as in a word processor. */
function withWaysOut(editor: Editor): Editor {
  const { insertBreak, deleteBackward } = editor;

  function caret() {
    const [block, path] = textBlockAt(editor) ?? [];
    const { selection } = editor;
    if (!block || !path || !selection || Range.isExpanded(selection)) return undefined;
    const atStart = Editor.isStart(editor, selection.anchor, path);
    return { type: block.type, atStart, atEnd: Editor.isEnd(editor, selection.anchor, path) };
  }

  editor.insertSoftBreak = () => editor.insertText('\n');
  editor.insertBreak = () => {
    const { type, atStart, atEnd } = caret() ?? {};
    if (type === 'image') {
      Transforms.insertNodes(editor, { type: 'paragraph', children: [{ text: '' }] });
      return;
    }
    const endsList = type === 'list-item' && atStart && atEnd;
    if (!endsList) insertBreak();
    if (endsList || (atEnd && type !== 'list-item')) setBlock(editor, 'paragraph');
  };
  editor.deleteBackward = (unit) => {
    const { type, atStart } = caret() ?? {};
    if (atStart && type !== 'paragraph' && type !== 'image') setBlock(editor, 'paragraph');
    else deleteBackward(unit);
  };
  return editor;
}

export function createRichEditor(): Editor {
  const editor = withWaysOut(withRichPaste(withHistory(withReact(createEditor()))));
  editor.isInline = ({ type }) => type === 'link';
  editor.isVoid = ({ type }) => type === 'image';

  const { normalizeNode } = editor;
  editor.normalizeNode = (entry, options) => {
    const [node, path] = entry;
    const isEmptyLink =
      Element.isElement(node) && node.type === 'link' && !Editor.string(editor, path);
    if (Editor.isEditor(node) && node.children.length === 0) {
      Transforms.insertNodes(editor, { type: 'paragraph', children: [{ text: '' }] }, { at: [0] });
    } else if (isEmptyLink) Transforms.unwrapNodes(editor, { at: path });
    else normalizeNode(entry, options);
  };
  return editor;
}
