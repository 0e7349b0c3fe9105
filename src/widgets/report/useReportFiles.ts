import { readPlanFile } from '@/domain/projectReport/planFile';
import { titleOf, type StoredDocument } from '@/resources/document/document';
import { fetchFile } from '@/resources/document/fileTransfers';
import type { SavedReport } from '@/resources/report/savedReport';
import { useAppDispatch } from '@/shared/store/hooks';

/** Fetches the parts of a saved report. */
export function useReportFiles() {
  const dispatch = useAppDispatch();
  const fetchPart = (part: StoredDocument) =>
    dispatch(fetchFile({ key: part.key ?? '', name: titleOf(part) })).unwrap();
  return {
    fetchPart,
    fetchPlan: async ({ plan }: SavedReport) => readPlanFile(await fetchPart(plan)),
  };
}
