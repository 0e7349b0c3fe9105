import { useMemo } from 'react';
import { itemInTitle } from '@/domain/loanFile/marks';
import { isPartOfReport } from '@/resources/report/savedReport';
import { useMaySeePersonal } from '@/session/usePermissions';
import type { Load } from '@/shared/store/load';
import type { StoredDocument } from './document';
import { useDocuments } from './documentSlice';

const isPersonal = (document: StoredDocument) =>
  isPartOfReport(document) || itemInTitle(document.title) !== undefined;

/** The unit's documents, less other people's saved reports and loan papers. */
export function useUnitDocuments(): Load<StoredDocument[]> {
  const load = useDocuments();
  const maySee = useMaySeePersonal();
  const data = useMemo(
    () => load.data?.filter((document) => !isPersonal(document) || maySee(document.uploadedBy)),
    [load.data, maySee],
  );
  return { ...load, data };
}
