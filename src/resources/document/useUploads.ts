import { nanoid } from '@reduxjs/toolkit';
import { useEffect, useRef, useState } from 'react';
import { validateFiles } from '@/domain/files';
import { useUnsavedWork } from '@/shared/form/unsavedWork';
import { useAppDispatch } from '@/shared/store/hooks';
import type { Placement } from './document';
import { addDocument } from './documentSlice';

export interface Upload {
  id: string;
  file: File;
  state: 'chosen' | 'waiting' | 'sending' | 'done' | 'failed';
  percent: number;
  /** Fixed when the upload starts, so that a retry goes to the same place. */
  placement?: Placement;
  reason?: string;
}

export type Uploads = ReturnType<typeof useUploads>;

/**
 * Uploads files as documents, each with its own progress, error and retry. `onFinished` is called
 * with the number uploaded, once every file has been uploaded or abandoned.
 */
export function useUploads(onFinished?: (count: number) => void) {
  const dispatch = useAppDispatch();
  const [files, setFiles] = useState<Upload[]>([]);
  const [refusal, setRefusal] = useState<string>();
  // The loop in `send` outlives the render that began it.
  const latest = useRef(files);
  useUnsavedWork(files.length > 0);

  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  function update(next: Upload[]) {
    latest.current = next;
    setFiles(next);
  }

  const patch = (id: string, changes: Partial<Upload>) =>
    update(latest.current.map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)));

  function finishIfDone() {
    if (latest.current.some(({ state }) => state !== 'done')) return;
    const { length } = latest.current;
    update([]);
    onFinished?.(length);
  }

  async function send(uploads: Upload[], placement: Placement = {}) {
    for (const { id } of uploads) patch(id, { state: 'waiting', percent: 0, placement });
    for (const { id, file } of uploads) {
      if (!latest.current.some((upload) => upload.id === id)) continue;
      patch(id, { state: 'sending' });
      const onProgress = (percent: number) => patch(id, { percent });
      const result = await dispatch(addDocument({ ...placement, file, onProgress }));
      const hasFailed = addDocument.rejected.match(result);
      patch(
        id,
        hasFailed ? { state: 'failed', reason: result.payload?.message } : { state: 'done' },
      );
      // Stop after unmount, or the remaining files could be uploaded to a different active unit.
      if (!isMounted.current) return;
    }
    finishIfDone();
  }

  const chosen = () => latest.current.filter(({ state }) => state === 'chosen');

  return {
    files,
    refusal,
    /** Takes all of these files, or none if a limit would be passed. */
    add(more: File[]) {
      const reason = validateFiles([...chosen().map(({ file }) => file), ...more]);
      setRefusal(reason);
      if (reason) return;
      const added = more.map((file): Upload => ({
        id: nanoid(),
        file,
        state: 'chosen',
        percent: 0,
      }));
      update([...latest.current, ...added]);
    },
    start: (placement?: Placement) => send(chosen(), placement),
    retry: (upload: Upload) => void send([upload], upload.placement),
    remove({ id, state }: Upload) {
      update(latest.current.filter((upload) => upload.id !== id));
      if (state !== 'chosen') finishIfDone();
    },
  };
}
