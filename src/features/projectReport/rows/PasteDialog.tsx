import { msg, t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import * as z from 'zod/mini';
import { translate } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import { FormDialog } from '@/shared/form/FormDialog';
import { withMessage } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { readPastedRows } from './pastedRows';
import type { RowList, TypedRow } from './rowList';

interface Props {
  list: RowList;
  /** How many more rows the list can take. */
  room: number;
  /** What was pasted straight into a cell. */
  pasted: string;
  onRows: (rows: TypedRow[]) => void;
  onClose: () => void;
}

// Not trimmed, since a leading tab is an empty first cell.
const schema = z.object({
  rows: z
    .string()
    .check(z.maxLength(LIMITS.planBytes, withMessage(msg`That is too much text for one list`))),
});

export function PasteDialog({ list, room, pasted, onRows, onClose }: Props) {
  const form = useZodForm(schema, { rows: pasted });
  const columns = list.columns.map(({ label }) => translate(label)).join(' · ');

  function add({ rows: text }: { rows: string }) {
    const rows = readPastedRows(list, text);
    if (rows.length > room) {
      throw new Error(
        t`That is ${{ count: rows.length }} rows, and the list has room for ${room} more.`,
      );
    }
    onRows(rows);
  }

  return (
    <FormDialog
      form={form}
      title={t`Paste from a spreadsheet`}
      submitLabel={t`Add rows`}
      onSubmit={add}
      onClose={onClose}
    >
      <Box
        sx={{
          '& textarea': { maxHeight: '40dvh', overflow: 'auto !important', whiteSpace: 'pre' },
        }}
      >
        <TextInput
          name="rows"
          label={t`Rows`}
          hint={t`Copy the rows with their headings, or in this order: ${columns}`}
          rows={6}
        />
      </Box>
    </FormDialog>
  );
}
