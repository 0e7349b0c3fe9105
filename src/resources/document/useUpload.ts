import { useEffect, useRef, useState } from 'react';
import type { Failure } from '@/shared/http/failure';
import { useAppDispatch } from '@/shared/store/hooks';
import { uploadFile, type Uploaded } from './fileTransfers';

interface Upload {
  file: File;
  percent: number;
  failure?: Failure;
}

/** One upload at a time, with its progress. It is cancelled on unmount. */
export function useUpload(onUploaded: (uploaded: Uploaded) => void) {
  const dispatch = useAppDispatch();
  const [upload, setUpload] = useState<Upload>();
  const running = useRef<{ abort: () => void }>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(file: File) {
    setUpload({ file, percent: 0 });
    // Axios may report progress once more after the upload has ended.
    const onProgress = (percent: number) => setUpload((last) => last && { ...last, percent });
    const thunk = dispatch(uploadFile({ file, onProgress }));
    running.current = thunk;
    const result = await thunk;
    if (uploadFile.fulfilled.match(result)) onUploaded(result.payload);
    const failure = uploadFile.rejected.match(result) ? result.payload : undefined;
    setUpload(failure && { file, percent: 0, failure });
  }

  function cancel() {
    running.current?.abort();
    setUpload(undefined);
  }

  return { upload, start: (file: File) => void start(file), cancel };
}
