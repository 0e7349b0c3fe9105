import { t } from '@lingui/core/macro';
import { Range, type Editor } from 'slate';
import { validateFiles } from '@/domain/files';
import { followableLink, mediaSource } from '@/domain/links';
import { plainTextOf, type Block } from '@/domain/richText/document';
import { fromHtml, parseHtml } from '@/domain/richText/fromHtml';
import { normalize } from '@/domain/richText/normalize';
import { setLink } from './commands';
import { insertBlocks, onlyLineIn } from './insertBlocks';
import { readPicture } from './pictures';

/** HTML does not say whether the spaces round a phrase were copied. Its plain text does. */
function withCopiedSpaces(blocks: Block[], text: string): Block[] {
  const line = onlyLineIn(blocks);
  if (/^[ \u00a0]/.test(text)) line?.children.unshift({ text: ' ' });
  if (/[ \u00a0]$/.test(text)) line?.children.push({ text: ' ' });
  return blocks;
}

/**
 * Pasting keeps structure and pictures, and a URL pasted over text turns it into a link.
 * `onProblem` gets a message when something cannot be pasted, and undefined as each paste begins.
 */
export function withRichPaste(editor: Editor, onProblem: (message?: string) => void): Editor {
  async function pasteFiles(files: File[]) {
    const refusal = validateFiles(files);
    if (refusal) {
      onProblem(refusal);
      return;
    }
    for (const file of files) {
      const url = await readPicture(file);
      if (url) insertBlocks(editor, normalize([{ type: 'image', url }]));
      else
        onProblem(t`${{ name: file.name }} could not be read as a JPEG, PNG, WebP or GIF picture.`);
    }
  }

  // Slate calls this for what was copied in an editor like this one.
  editor.insertFragment = (fragment) => insertBlocks(editor, normalize(fragment));

  editor.insertData = (data) => {
    onProblem(undefined);
    if (editor.insertFragmentData(data)) return;
    const text = data.getData('text/plain');
    const isOverWords = editor.selection && Range.isExpanded(editor.selection);
    const link = isOverWords && /^https?:/.test(text) && followableLink(text);
    if (link) {
      setLink(editor, link);
      return;
    }

    const page = parseHtml(data.getData('text/html'));
    const blocks = fromHtml(page);
    // Word and Excel also put a picture of the copied text on the clipboard, so prefer the text.
    if (data.files.length > 0 && !plainTextOf(blocks).trim()) {
      void pasteFiles([...data.files]);
      return;
    }

    if ([...page.images].some((image) => !mediaSource(image.getAttribute('src')))) {
      onProblem(t`A picture in what you pasted could not be read. Copy and paste it by itself.`);
    }
    const lines = text.split(/\r\n?|\n/).map((line) => ({ children: [{ text: line }] }));
    if (blocks.length > 0) insertBlocks(editor, withCopiedSpaces(blocks, text));
    else if (lines.length > 1) insertBlocks(editor, normalize(lines));
    else if (text) editor.insertText(text);
  };
  return editor;
}
