import { Editor, Node, Path, Range, Transforms, type Location } from 'slate';
import { emptyParagraph, isLine, isElementOfType } from '@/domain/richText/document';

const isCell = isElementOfType('table-cell');
const isTable = isElementOfType('table');
const isTablePart = isElementOfType('table-row', 'table-cell');

export const cellAt = (editor: Editor, at?: Location) =>
  Editor.above(editor, { at, match: isCell });

export const deleteTable = (editor: Editor): void =>
  Transforms.removeNodes(editor, { match: isTable });

/** Whether one end of the range is in a cell that the other end is not in. */
const crossesCells = (editor: Editor, { anchor, focus }: Range) =>
  cellAt(editor, anchor)?.[0] !== cellAt(editor, focus)?.[0];

/** Slate would shorten a range that ends just after a table, merging the table's last cell. */
function removeTablesInside(editor: Editor, range: Range): void {
  const match = (node: Node, path: Path) =>
    isTable(node) && !Path.isAncestor(path, range.anchor.path);
  Transforms.removeNodes(editor, { at: range, match, mode: 'highest', hanging: true });
}

/** Deletes what the range covers under `parent`, but no row or cell of a table that stays. */
function deleteKeepingCells(editor: Editor, range: Range, parent: Path): void {
  // Found first, since each deletion shortens the document under the range.
  const touched = [...Node.children(editor, parent, { reverse: true })].flatMap(([node, path]) => {
    const whole = Editor.range(editor, path);
    const part = Range.intersection(range, whole);
    return part ? [{ node, path, part, isCovered: Range.equals(part, whole) }] : [];
  });
  for (const { node, path, part, isCovered } of touched) {
    const holdsCaret = Path.isAncestor(path, Range.start(range).path);
    if (isLine(node) && (holdsCaret || !isCovered)) {
      if (Range.isExpanded(part)) Transforms.delete(editor, { at: part });
    } else if (isCovered && !isTablePart(node)) Transforms.removeNodes(editor, { at: path });
    else deleteKeepingCells(editor, part, path);
  }
}

/** Editing never joins two cells or removes one, which would shift its row's figures sideways. */
export function withTables(editor: Editor): Editor {
  const { deleteFragment, insertText, insertBreak, getFragment, normalizeNode } = editor;

  editor.deleteFragment = (options) => {
    const range = editor.selection;
    if (!range || Range.isCollapsed(range)) return;
    if (!crossesCells(editor, range)) {
      removeTablesInside(editor, range);
      deleteFragment(options);
      return;
    }
    Editor.withoutNormalizing(editor, () => {
      Transforms.collapse(editor, { edge: 'start' });
      deleteKeepingCells(editor, range, []);
    });
    if (!editor.selection) Transforms.select(editor, Editor.start(editor, []));
  };

  for (const [command, reverse] of [
    ['deleteBackward', true],
    ['deleteForward', false],
  ] as const) {
    const deleteUnit = editor[command];
    editor[command] = (unit) => {
      const caret = editor.selection?.anchor;
      const next =
        caret && (reverse ? Editor.before : Editor.after)(editor, caret, { unit: 'character' });
      if (!caret || !next || !crossesCells(editor, { anchor: caret, focus: next })) {
        deleteUnit(unit);
        return;
      }
      // An empty line or a picture next to a table can still be deleted.
      const [block, path] =
        Editor.above(editor, { match: isElementOfType('paragraph', 'image') }) ?? [];
      const isSpare = block && Editor.string(editor, path ?? []) === '';
      if (isSpare && (block.type === 'image' || !cellAt(editor)))
        Transforms.removeNodes(editor, { at: path });
    };
  }

  editor.insertText = (text, options) => {
    const range = options?.at ? null : editor.selection;
    if (range && crossesCells(editor, range)) editor.deleteFragment();
    else if (range && Range.isExpanded(range)) removeTablesInside(editor, range);
    insertText(text, options);
  };

  editor.insertBreak = () => {
    editor.deleteFragment();
    const caret = editor.selection?.anchor;
    // Otherwise nothing could be written above a table that opens the document.
    if (caret && cellAt(editor) && Editor.isStart(editor, caret, [])) {
      Transforms.insertNodes(editor, emptyParagraph(), { at: [0], select: true });
    } else insertBreak();
  };

  // What is copied inside one cell is its text, not a table of one cell.
  editor.getFragment = () => {
    const [cell, path] = cellAt(editor) ?? [];
    if (!cell || !path || !editor.selection) return getFragment();
    const [anchor, focus] = Range.edges(editor.selection).map((point) => ({
      ...point,
      path: Path.relative(point.path, path),
    }));
    return anchor && focus ? Node.fragment(cell, { anchor, focus }) : [];
  };

  editor.normalizeNode = (entry, options) => {
    const [node, path] = entry;
    const needsLine = Editor.isEditor(node)
      ? node.children.length === 0 || cellAt(editor, Editor.last(editor, [])[1])
      : isCell(node) && node.children.length === 0;
    // The caret needs a line in every cell, and one after a table that ends the document.
    if (needsLine && 'children' in node) {
      Transforms.insertNodes(editor, emptyParagraph(), { at: [...path, node.children.length] });
    } else normalizeNode(entry, options);
  };
  return editor;
}
