import { createEditor, Editor, Range, Transforms, type BaseEditor } from 'slate';
import { withHistory, type HistoryEditor } from 'slate-history';
import { withReact, type ReactEditor } from 'slate-react';
import {
  emptyParagraph,
  isOneOf,
  LIST_LINES,
  type Leaf,
  type RichElement,
} from '@/domain/richText/document';
import { isLink, setBlock, textBlockAt } from './commands';
import { canOutdent, normalizeLists, outdent } from './lists';
import { withRichPaste } from './paste';
import { withTables } from './tables';

declare module 'slate' {
  interface CustomTypes {
    Editor: BaseEditor & ReactEditor & HistoryEditor;
    Element: RichElement;
    Text: Leaf;
  }
}

/** Enter and Backspace lead out of headings, quotes and lists, as in a word processor. */
function withBlockExits(editor: Editor): Editor {
  const { insertBreak, deleteBackward } = editor;

  function caret() {
    const [block, path] = textBlockAt(editor) ?? [];
    const { selection } = editor;
    if (!block || !path || !selection || Range.isExpanded(selection)) return undefined;
    const atStart = Editor.isStart(editor, selection.anchor, path);
    return { type: block.type, atStart, atEnd: Editor.isEnd(editor, selection.anchor, path) };
  }

  const stepOut = () => (canOutdent(editor) ? outdent(editor) : setBlock(editor, 'paragraph'));

  editor.insertSoftBreak = () => editor.insertText('\n');
  editor.insertBreak = () => {
    const { type, atStart, atEnd } = caret() ?? {};
    if (type === 'image') {
      Transforms.insertNodes(editor, emptyParagraph());
      return;
    }
    if (isOneOf(LIST_LINES, type) && atStart && atEnd) {
      stepOut();
      return;
    }
    insertBreak();
    if (!atEnd || type === 'list-item') return;
    Transforms.setNodes(editor, { type: type === 'list-paragraph' ? 'list-item' : 'paragraph' });
  };
  editor.deleteBackward = (unit) => {
    const { type, atStart } = caret() ?? {};
    if (!atStart || isOneOf(['paragraph', 'list-paragraph', 'image'], type)) deleteBackward(unit);
    else if (type === 'list-item') stepOut();
    else setBlock(editor, 'paragraph');
  };
  return editor;
}

export function createRichEditor(onPasteProblem: (message?: string) => void): Editor {
  const base = withTables(withHistory(withReact(createEditor())));
  const editor = withRichPaste(withBlockExits(base), onPasteProblem);
  editor.isInline = ({ type }) => type === 'link';
  editor.isVoid = ({ type }) => type === 'image';

  const { normalizeNode } = editor;
  editor.normalizeNode = (entry, options) => {
    const [node, path] = entry;
    if (isLink(node) && !Editor.string(editor, path)) Transforms.unwrapNodes(editor, { at: path });
    else if (!normalizeLists(editor, entry)) normalizeNode(entry, options);
  };
  return editor;
}
