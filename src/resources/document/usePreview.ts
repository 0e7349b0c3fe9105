import { useEffect, useState } from 'react';
import type { Failure } from '@/shared/http/failure';
import { useAppDispatch } from '@/shared/store/hooks';
import { createRead } from '@/shared/store/thunks';
import { readFile } from './fileTransfers';

const TEXT = 'text/plain;charset=utf-8';

/** MIME types by extension. HTML and SVG are left out because they can run scripts. */
const PREVIEW_TYPES = new Map([
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['png', 'image/png'],
  ['gif', 'image/gif'],
  ['bmp', 'image/bmp'],
  ['webp', 'image/webp'],
  ['pdf', 'application/pdf'],
  ['txt', TEXT],
  ['csv', TEXT],
  ['md', TEXT],
  ['json', TEXT],
]);

/** The type that a document is previewed as, if it can be. */
export const previewTypeOf = (name: string): string | undefined =>
  PREVIEW_TYPES.get(name.split('.').at(-1)?.toLowerCase() ?? '');

/** Overrides the MIME type, so that a file's declared type never decides how it is shown. */
const fetchPreview = createRead(
  'document/preview',
  async (file: { key: string; type: string; ouid?: string }, context) => {
    const bytes = await readFile({ ...file, name: '' }, context);
    return URL.createObjectURL(new Blob([bytes], { type: file.type }));
  },
);

/** An object URL for a stored file's content, valid until the component unmounts. */
export function usePreview(key: string, type: string, ouid?: string) {
  const dispatch = useAppDispatch();
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ data?: string; error?: Failure }>({});

  useEffect(() => {
    const fetching = dispatch(fetchPreview({ key, type, ouid })).unwrap();
    fetching.then(
      (data) => setOutcome({ data }),
      (error: unknown) => setOutcome({ error: error as Failure }),
    );
    return () => void fetching.then(URL.revokeObjectURL, () => undefined);
  }, [dispatch, key, type, ouid, attempt]);

  function reload() {
    setOutcome({});
    setAttempt(attempt + 1);
  }

  return {
    data: outcome.data,
    error: outcome.error,
    loading: !outcome.data && !outcome.error,
    reload,
  };
}
