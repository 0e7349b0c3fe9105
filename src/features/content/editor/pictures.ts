// A pasted picture is embedded at once as a data URL, so that it keeps its place while the user
// keeps typing. When the upload finishes, its URL replaces the data URL.

import { Editor, Transforms, type Node } from 'slate';
import { HistoryEditor } from 'slate-history';
import { validateFiles } from '@/domain/files';
import { mediaSource } from '@/domain/links';
import { isElementOfType, type ImageBlock } from '@/domain/richText/document';
import { uploadImage } from '@/resources/document/publicImage';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';

const isImage = isElementOfType('image');
const isEmbedded = (node: Node): node is ImageBlock =>
  isImage(node) && node.url.startsWith('data:');

export function firstEmbeddedPicture(editor: Editor): string | undefined {
  const [entry] = Editor.nodes(editor, { at: [], match: isEmbedded });
  return entry?.[0].url;
}

/** The file as a data URL, or null if it is not a picture that readers' browsers can show. */
export async function readPicture(file: File): Promise<string | null> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  bitmap.close();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(mediaSource(reader.result));
    reader.readAsDataURL(file);
  });
}

function fileFrom(dataAddress: string): File {
  const bytes = atob(dataAddress.slice(dataAddress.indexOf(',') + 1));
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], 'picture');
}

/** Uploads every picture that is embedded in the editor's document. */
export function usePictureUpload(editor: Editor) {
  const dispatch = useAppDispatch();
  return useAction(async () => {
    let embedded: string | undefined;
    while ((embedded = firstEmbeddedPicture(editor))) {
      const file = fileFrom(embedded);
      const refusal = validateFiles([file]);
      if (refusal) throw new Error(refusal);
      const url = await dispatch(uploadImage({ file })).unwrap();
      const match = (node: Node) => isImage(node) && node.url === embedded;
      // Undo takes back the paste, not its upload.
      HistoryEditor.withoutSaving(editor, () =>
        Transforms.setNodes(editor, { url }, { at: [], match }),
      );
    }
  });
}
