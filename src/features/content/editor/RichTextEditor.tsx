import { t } from '@lingui/core/macro';
import { Alert, Box, FormHelperText } from '@mui/material';
import {
  useEffect,
  useImperativeHandle,
  useState,
  type AriaAttributes,
  type ReactNode,
  type Ref,
} from 'react';
import { Editable, ReactEditor, Slate, type RenderLeafProps } from 'slate-react';
import type { Block } from '@/domain/richText/document';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';
import { Prose } from '@/widgets/richText/Prose';
import { withMarks } from '@/widgets/richText/RichText';
import { createRichEditor } from './createRichEditor';
import { EditorElement } from './EditorElement';
import { EditorToolbar } from './EditorToolbar';
import { ImageDialog } from './ImageDialog';
import { LinkDialog } from './LinkDialog';
import { firstEmbeddedPicture, usePictureUpload } from './pictures';
import { toolForKey, type EditorDialog, type Tool } from './tools';
import { useTabToIndent } from './useTabToIndent';

const renderLeaf = ({ attributes, leaf, children }: RenderLeafProps) => (
  <span {...attributes}>{withMarks(leaf, children as ReactNode)}</span>
);

const renderElement = (props: Parameters<typeof EditorElement>[0]) => <EditorElement {...props} />;

interface Props extends AriaAttributes {
  /** Read once. Change the editor's key to start it on other content. */
  initial: Block[];
  onChange: (blocks: Block[]) => void;
  onUploadingChange?: (isUploading: boolean) => void;
  focusRef?: Ref<{ focus: () => void }>;
}

export function RichTextEditor({ initial, onChange, onUploadingChange, focusRef, ...aria }: Props) {
  const [pasteProblem, setPasteProblem] = useState<string>();
  const [editor] = useState(() => createRichEditor(setPasteProblem));
  const upload = usePictureUpload(editor);
  const tabHandlers = useTabToIndent(editor);
  const [dialog, setDialog] = useState<EditorDialog>();
  const apply = (tool: Tool) => tool.run(editor, openDialog);
  useImperativeHandle(focusRef, () => ({ focus: () => ReactEditor.focus(editor) }), [editor]);
  useEffect(() => {
    onUploadingChange?.(upload.pending);
    return () => onUploadingChange?.(false);
  }, [upload.pending, onUploadingChange]);

  function handleChange(blocks: Block[]) {
    onChange(blocks);
    // After a failed upload, wait for Retry, unless the picture has been deleted.
    const hasEmbedded = firstEmbeddedPicture(editor) !== undefined;
    if (upload.failure ? !hasEmbedded : hasEmbedded) upload.run();
  }

  function openDialog(next: EditorDialog) {
    // Blur first, or the dialog restores focus on close, which moves the caret to the very start.
    ReactEditor.blur(editor);
    setDialog(next);
  }

  function closeDialog() {
    setDialog(undefined);
    // After the dialog has let go of the focus.
    setTimeout(() => ReactEditor.focus(editor));
  }

  return (
    <Slate
      editor={editor}
      initialValue={initial}
      onValueChange={(value) => handleChange(value as Block[])}
    >
      <Box
        sx={{
          border: 1,
          borderRadius: 1,
          borderColor: aria['aria-invalid'] ? 'error.main' : 'text.disabled',
          bgcolor: 'background.paper',
        }}
      >
        <EditorToolbar onUse={apply} />
        <Prose>
          <Editable
            {...aria}
            {...tabHandlers}
            renderElement={renderElement}
            renderLeaf={renderLeaf}
            onKeyDown={(event) => {
              tabHandlers.onKeyDown(event);
              const tool = toolForKey(event);
              if (!tool) return;
              event.preventDefault();
              // Ctrl+K would also open the command palette.
              event.stopPropagation();
              apply(tool);
            }}
            style={{
              minHeight: 240,
              maxHeight: '70vh',
              overflowY: 'auto',
              padding: 14,
              borderRadius: 8,
            }}
          />
        </Prose>
      </Box>
      <FormHelperText role="status">{upload.pending && t`Uploading the picture…`}</FormHelperText>
      {upload.failure && (
        <ErrorNotice
          title={t`A picture was not uploaded`}
          message={upload.failure.message}
          onRetry={() => upload.run()}
        />
      )}
      {pasteProblem && (
        <Alert severity="warning" closeText={t`Dismiss`} onClose={() => setPasteProblem(undefined)}>
          {pasteProblem}
        </Alert>
      )}
      {dialog === 'link' && <LinkDialog onClose={closeDialog} />}
      {dialog === 'image' && <ImageDialog onClose={closeDialog} />}
    </Slate>
  );
}
