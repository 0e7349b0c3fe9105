import { useState } from 'react';
import { validateFiles } from '@/domain/files';
import type { LoanRequest } from '@/resources/loanFile/filePart';
import { sendPaper } from '@/resources/loanFile/sharedThunks';
import { useUnsavedWork } from '@/shared/form/unsavedWork';
import { useAction } from '@/shared/hooks/useAction';
import { ApiError } from '@/shared/http/failure';
import { useAppDispatch } from '@/shared/store/hooks';
import { shrinkPhoto } from './shrinkPhoto';

/** Uploads papers for one item. After a failure, `retry` sends those that are left. */
export function usePaperUpload(request: LoanRequest, item: string) {
  const dispatch = useAppDispatch();
  const [percent, setPercent] = useState(0);
  const [left, setLeft] = useState<File[]>([]);

  const { run, pending, failure } = useAction(async (chosen: File[]) => {
    setLeft([]);
    const files = await Promise.all(chosen.map(shrinkPhoto));
    const refusal = validateFiles(files);
    if (refusal) throw new ApiError('refused', refusal);
    for (const [index, file] of files.entries()) {
      setLeft(files.slice(index));
      setPercent(0);
      await dispatch(sendPaper({ request, item, file, onProgress: setPercent })).unwrap();
    }
    setLeft([]);
  });
  useUnsavedWork(pending);

  return {
    send: run,
    pending,
    failure,
    percent,
    retry: failure && left.length > 0 ? () => run(left) : undefined,
  };
}
