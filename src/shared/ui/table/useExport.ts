import { t } from '@lingui/core/macro';
import { inEnglish } from '@/domain/i18n';
import { useAction } from '../../hooks/useAction';
import { saveFile } from '../../storage/saveFile';
import { useAppDispatch } from '../../store/hooks';
import { toastShown } from '../../store/toasts';
import type { Column } from './column';

/** Downloads rows as a CSV file in English. The code that writes it loads on first use. */
export function useExport<Row>(fileName: string, columns: Column<Row>[]) {
  const dispatch = useAppDispatch();
  return useAction(async (rows: Row[]) => {
    try {
      const { toCsv } = await import('./toCsv');
      saveFile(new Blob([inEnglish(() => toCsv(rows, columns))]), `${fileName}.csv`);
    } catch {
      const message = t`Export failed: check your connection, reload the page and try again.`;
      dispatch(toastShown({ severity: 'error', message }));
    }
  });
}
