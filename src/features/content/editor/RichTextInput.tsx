import { FormHelperText, InputLabel } from '@mui/material';
import { useId, useState } from 'react';
import { readContent } from '@/domain/richText/readContent';
import { useBlockSubmit } from '@/shared/form/formStatus';
import { useField } from '@/shared/form/useField';
import { RichTextEditor } from './RichTextEditor';

/** The editor as a form field. The document's JSON is a single form value. */
export function RichTextInput({ name, label }: { name: string; label: string }) {
  const { value, error, inputRef, onChange } = useField<string>(name);
  const id = useId();
  const [isUploading, setIsUploading] = useState(false);
  useBlockSubmit(isUploading);

  // Slate reads its content only on mount, so remount it when the form's value is replaced.
  const start = (generation: number) => ({
    generation,
    initial: readContent(value),
    latest: value,
  });
  const [session, setSession] = useState(() => start(0));
  if (value !== session.latest) setSession(start(session.generation + 1));

  return (
    <div>
      <InputLabel id={`${id}-label`} component="p" sx={{ mt: 0 }}>
        {label}
      </InputLabel>
      <RichTextEditor
        key={session.generation}
        initial={session.initial}
        onUploadingChange={setIsUploading}
        focusRef={inputRef}
        aria-labelledby={`${id}-label`}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        onChange={(blocks) => {
          const latest = JSON.stringify(blocks);
          setSession({ ...session, latest });
          onChange(latest);
        }}
      />
      {error && (
        <FormHelperText id={`${id}-error`} error>
          {error}
        </FormHelperText>
      )}
    </div>
  );
}
