import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { formatBytes } from '@/domain/files';
import { LIMITS } from '@/domain/limits';
import type { ReportInputs } from '@/domain/projectReport/inputs';
import { uploadFile } from '@/resources/document/fileTransfers';
import { useUnit, useUnitOwner } from '@/session/useUnit';
import { startDraft } from '@/shared/form/wizard/draft';
import { useAction } from '@/shared/hooks/useAction';
import { ApiError } from '@/shared/http/failure';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { saveFile } from '@/shared/storage/saveFile';
import { useAppDispatch } from '@/shared/store/hooks';
import { relevantAnswers } from '@/widgets/requestForm/carryOver';
import type { RequestDraft } from '@/widgets/requestForm/requestDraft';
import { untilAborted } from './pdf/untilAborted';
import { reportDraft } from './reportStorage';
import { toRequest } from './toRequest';

export interface Report {
  inputs: ReportInputs;
  html: string;
  /** Once it has been downloaded. */
  pdf?: File;
}

export const tooLargeToAttach = ({ size }: File): string | undefined =>
  size > LIMITS.fileBytes
    ? t`This PDF is ${{ size: formatBytes(size) }}. The limit for attaching it to a request is ${{ fileBytes: formatBytes(LIMITS.fileBytes) }}.`
    : undefined;

/** Downloading a report and applying with it. Both make the PDF first; one runs at a time. */
export function useReportActions(report: Report) {
  const dispatch = useAppDispatch();
  const leave = useNavigateAfterSave();
  const owner = useUnitOwner();
  const { paths } = useUnit();
  const [progress, setProgress] = useState({ label: '', percent: 0 });
  const made = useRef(report.pdf);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function makePdf(signal: AbortSignal): Promise<File> {
    setProgress({ label: t`Preparing the PDF`, percent: 0 });
    const { reportPdf } = await untilAborted(import('./pdf/reportPdf'), signal);
    const onProgress = (done: number, count: number) =>
      setProgress({
        label: t`Making the PDF: ${done} of ${count} pages`,
        percent: (100 * done) / count,
      });
    const pdf = await reportPdf(report.html, { onProgress, signal });
    // eslint-disable-next-line lingui/no-unlocalized-strings -- the report is in English
    const name = `${report.inputs.business?.name ?? ''} project report.pdf`;
    return new File([pdf], name.replace(/[\\/]/g, ' '), { type: 'application/pdf' });
  }

  const action = useAction(async (finish: (pdf: File, signal: AbortSignal) => unknown) => {
    const { signal } = (running.current = new AbortController());
    try {
      made.current ??= await makePdf(signal);
      signal.throwIfAborted();
      await finish(made.current, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });

  const download = (then?: (pdf: File) => void) =>
    action.run((pdf) => {
      saveFile(pdf, pdf.name);
      then?.(pdf);
    });

  const apply = ({ draft, createPath }: RequestDraft) =>
    action.run(async (file, signal) => {
      const refusal = tooLargeToAttach(file);
      if (refusal) throw new ApiError('refused', refusal);
      const onProgress = (percent: number) => setProgress({ label: t`Attaching the PDF`, percent });
      onProgress(0);
      const { address } = await dispatch(uploadFile({ file, onProgress }, { signal })).unwrap();
      const fromReport = toRequest(report.inputs);
      const values = {
        ...relevantAnswers(draft.read(owner)?.values ?? {}, fromReport),
        ...fromReport,
        dpr: address,
      };
      if (!startDraft(draft, owner, values)) {
        throw new Error(t`This browser cannot save a draft. Download the report and attach it.`);
      }
      // The wizard is reset after a download, so any draft then belongs to another report.
      if (!report.pdf) reportDraft.remove(owner);
      leave(paths[createPath]);
    });

  const { pending, failure } = action;
  return { download, apply, cancel: () => running.current?.abort(), pending, failure, progress };
}

export type ReportActions = ReturnType<typeof useReportActions>;
