import { useEffect, useRef, useState } from 'react';
import { uploadFile, type Uploaded } from '@/resources/document/fileTransfers';
import { toFailure, type Failure } from '@/shared/http/failure';
import { useAppDispatch } from '@/shared/store/hooks';
import { unlockIfLocked } from './unlockIfLocked';

interface Upload {
  file: File;
  percent: number;
  failure?: Failure;
}

/** One upload at a time, with its progress. A locked PDF is unlocked first. It is cancelled on unmount. */
export function useUpload(onUploaded: (uploaded: Uploaded) => void) {
  const dispatch = useAppDispatch();
  const [upload, setUpload] = useState<Upload>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(chosen: File) {
    const { signal } = (running.current = new AbortController());
    // Axios may report progress once more after the upload has ended.
    const onProgress = (percent: number) => setUpload((last) => last && { ...last, percent });
    let file = chosen;
    setUpload({ file, percent: 0 });
    try {
      file = await unlockIfLocked(chosen);
      signal.throwIfAborted();
      onUploaded(await dispatch(uploadFile({ file, onProgress }, { signal })).unwrap());
      setUpload(undefined);
    } catch (error) {
      if (!signal.aborted) setUpload({ file, percent: 0, failure: toFailure(error) });
    }
  }

  function cancel() {
    running.current?.abort();
    setUpload(undefined);
  }

  return { upload, start: (file: File) => void start(file), cancel };
}
