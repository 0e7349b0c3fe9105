import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Typography } from '@mui/material';
import * as z from 'zod/mini';
import { formatBytes } from '@/domain/files';
import { FileDrop } from '@/shared/form/FileDrop';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, withMessage } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useField } from '@/shared/form/useField';
import { useZodForm } from '@/shared/form/useZodForm';
import { FileCard } from '@/widgets/files/FileCard';

const schema = z.object({
  title: optionalText(),
  files: z.array(z.custom<File>()).check(z.minLength(1, withMessage(msg`Choose a file`))),
});

function FileInput() {
  const {
    value: [file],
    error,
    inputRef,
    onChange,
  } = useField<File[]>('files');
  if (!file) {
    return (
      <FileDrop
        name="file"
        label={t`File`}
        chooseLabel={t`Choose file`}
        maxFiles={1}
        error={error}
        buttonRef={inputRef}
        onFiles={onChange}
      />
    );
  }
  return (
    <FileCard
      name={file.name}
      detail={
        <Typography variant="body2" color="textSecondary">
          {formatBytes(file.size)}
        </Typography>
      }
    >
      <Button size="small" onClick={() => onChange([])}>
        <Trans>Remove</Trans>
      </Button>
    </FileCard>
  );
}

interface Props {
  /** The page takes the upload from here, and shows its progress. */
  onUpload: (files: File[], title: string) => void;
  onClose: () => void;
}

export function AddDocumentDialog({ onUpload, onClose }: Props) {
  const form = useZodForm(schema, { title: '', files: [] });
  return (
    <FormDialog
      form={form}
      title={t`Add document`}
      submitLabel={t`Upload`}
      onSubmit={({ files, title }) => onUpload(files, title)}
      onClose={onClose}
    >
      <TextInput
        name="title"
        label={t`Title`}
        optional
        hint={t`The file’s name, if left empty`}
        autoComplete="off"
      />
      <FileInput />
    </FormDialog>
  );
}
