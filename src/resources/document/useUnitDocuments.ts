import { useMemo } from 'react';
import { isPartOfReport } from '@/resources/report/savedReport';
import { useUnitRole } from '@/session/usePermissions';
import { useUser } from '@/session/useUser';
import type { Load } from '@/shared/store/load';
import type { StoredDocument } from './document';
import { useDocuments } from './documentSlice';

/**
 * The unit's documents, less the personal ones of other people unless the user is an admin. The
 * backend lets any member read them all: see docs/security.md.
 */
export function useUnitDocuments(): Load<StoredDocument[]> {
  const load = useDocuments();
  const { username } = useUser();
  const isAdmin = useUnitRole()?.role === 'admin';
  const data = useMemo(
    () =>
      load.data?.filter(
        (document) => isAdmin || document.uploadedBy === username || !isPartOfReport(document),
      ),
    [load.data, isAdmin, username],
  );
  return { ...load, data };
}
