import { msg } from '@lingui/core/macro';
import FormatBold from '@mui/icons-material/FormatBold';
import FormatIndentDecrease from '@mui/icons-material/FormatIndentDecrease';
import FormatIndentIncrease from '@mui/icons-material/FormatIndentIncrease';
import FormatItalic from '@mui/icons-material/FormatItalic';
import FormatListBulleted from '@mui/icons-material/FormatListBulleted';
import FormatListNumbered from '@mui/icons-material/FormatListNumbered';
import FormatQuote from '@mui/icons-material/FormatQuote';
import FormatSize from '@mui/icons-material/FormatSize';
import FormatUnderlined from '@mui/icons-material/FormatUnderlined';
import GridOff from '@mui/icons-material/GridOff';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import Link from '@mui/icons-material/Link';
import Redo from '@mui/icons-material/Redo';
import StrikethroughS from '@mui/icons-material/StrikethroughS';
import Subscript from '@mui/icons-material/Subscript';
import Superscript from '@mui/icons-material/Superscript';
import Title from '@mui/icons-material/Title';
import Undo from '@mui/icons-material/Undo';
import type { KeyboardEvent } from 'react';
import type { Editor } from 'slate';
import type { Translatable } from '@/domain/i18n';
import type { Mark } from '@/domain/richText/document';
import type { Icon } from '@/shared/ui/display/IconBadge';
import { hasBlock, hasMark, linkAt, toggleBlock, toggleMark, type BlockFormat } from './commands';
import { canIndent, canOutdent, indent, outdent } from './lists';
import { cellAt, deleteTable } from './tables';

export type EditorDialog = 'link' | 'image';

export interface Tool {
  label: Translatable;
  icon: Icon;
  /** Pressed with Ctrl or Cmd. */
  shortcut?: string;
  /** Left out for a tool that is not a toggle. */
  isActive?: (editor: Editor) => boolean;
  /** Left out for a tool that can be used anywhere. */
  isEnabled?: (editor: Editor) => boolean;
  run: (editor: Editor, openDialog: (dialog: EditorDialog) => void) => void;
}

const mark = (name: Mark): Pick<Tool, 'isActive' | 'run'> => ({
  isActive: (editor) => hasMark(editor, name),
  run: (editor) => toggleMark(editor, name),
});

const block = (format: BlockFormat): Pick<Tool, 'isActive' | 'run'> => ({
  isActive: (editor) => hasBlock(editor, format),
  run: (editor) => toggleBlock(editor, format),
});

// prettier-ignore
export const TOOLS: Tool[] = [
  { label: msg`Bold`, icon: FormatBold, shortcut: 'B', ...mark('bold') },
  { label: msg`Italic`, icon: FormatItalic, shortcut: 'I', ...mark('italic') },
  { label: msg`Underline`, icon: FormatUnderlined, shortcut: 'U', ...mark('underline') },
  { label: msg`Strike-through`, icon: StrikethroughS, shortcut: 'Shift+X', ...mark('strikethrough') },
  { label: msg`Superscript`, icon: Superscript, ...mark('superscript') },
  { label: msg`Subscript`, icon: Subscript, ...mark('subscript') },
  { label: msg`Heading`, icon: Title, shortcut: 'Alt+1', ...block('heading-one') },
  { label: msg`Subheading`, icon: FormatSize, shortcut: 'Alt+2', ...block('heading-two') },
  { label: msg`Numbered list`, icon: FormatListNumbered, shortcut: 'Shift+7', ...block('numbered-list') },
  { label: msg`Bulleted list`, icon: FormatListBulleted, shortcut: 'Shift+8', ...block('bulleted-list') },
  { label: msg`Decrease indent`, icon: FormatIndentDecrease, isEnabled: canOutdent, run: outdent },
  { label: msg`Increase indent`, icon: FormatIndentIncrease, isEnabled: canIndent, run: indent },
  { label: msg`Quote`, icon: FormatQuote, shortcut: 'Shift+9', ...block('block-quote') },
  { label: msg`Link`, icon: Link, shortcut: 'K', isActive: (editor) => linkAt(editor) !== undefined, run: (_, open) => open('link') },
  { label: msg`Picture`, icon: ImageOutlined, run: (_, open) => open('image') },
  { label: msg`Delete table`, icon: GridOff, isEnabled: (editor) => cellAt(editor) !== undefined, run: deleteTable },
  { label: msg`Undo`, icon: Undo, shortcut: 'Z', run: (editor) => editor.undo() },
  { label: msg`Redo`, icon: Redo, shortcut: 'Shift+Z', run: (editor) => editor.redo() },
];

/** Goes by the key's position, so that shortcuts work with a Hindi layout too. */
export function toolForKey(event: KeyboardEvent): Tool | undefined {
  // On Windows, AltGr arrives as Ctrl+Alt, and is how some characters (₹ among them) are typed.
  if (!(event.ctrlKey || event.metaKey) || event.getModifierState('AltGraph')) return undefined;
  const keys = [
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    event.code.replace(/Key|Digit/, ''),
  ];
  const pressed = keys.filter(Boolean).join('+');
  return TOOLS.find(({ shortcut }) => shortcut === pressed);
}
