import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import ContentPaste from '@mui/icons-material/ContentPaste';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useCallback, useRef, useState, type ClipboardEvent, type CSSProperties } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import { Section } from '@/shared/ui/layout/Section';
import { FIRST_EXPENSE } from '../form/reportForm';
import { PasteDialog } from './PasteDialog';
import { RowFields } from './RowFields';
import { RowGrid } from './RowGrid';
import { blankRow, isBlankRow, type RowList, type TypedRow } from './rowList';

const BUTTON_WIDTH = 34;

function ExampleNote({ name }: { name: string }) {
  const { getValues, setValue } = useFormContext();
  const isAnyLeft = useWatch({
    name,
    compute: (rows: TypedRow[]) => rows.some((row) => row.example),
  });
  if (!isAnyLeft) return null;
  const markAll = () =>
    (getValues(name) as TypedRow[]).forEach(
      (row, index) => row.example && setValue(`${name}.${index}.example`, ''),
    );
  return (
    <Alert severity="warning" role="note" icon={false}>
      <Trans>
        Dashed rows are examples, with old prices. Change each one, or tick it if it is right.
      </Trans>{' '}
      <Button size="small" color="inherit" variant="outlined" onClick={markAll} sx={{ mt: 0.5 }}>
        <Trans>I have checked them all</Trans>
      </Button>
    </Alert>
  );
}

/** Rows that are typed one by one, or pasted from a spreadsheet. */
export function RowsInput({ list, hint }: { list: RowList; hint?: string }) {
  const name = `details.${list.key}`;
  const { getValues, clearErrors } = useFormContext();
  const { fields, append, insert, remove, replace } = useFieldArray({ name });
  const [pasted, setPasted] = useState<string>();
  const [removed, setRemoved] = useState<{ index: number; row: TypedRow }>();
  const addButton = useRef<HTMLButtonElement>(null);

  const joined = useWatch({
    name: `details.${list.joinedWith ?? ''}`,
    compute: (rows?: TypedRow[]) => rows?.length ?? 0,
  });
  const most = LIMITS.planRows - joined;
  const typedRows = () => (getValues(name) as TypedRow[]).filter((row) => !isBlankRow(list, row));
  const isPastable = list.columns.some(({ heading }) => heading);
  const hasExamples = fields.some((row) => 'example' in row && row.example);
  const widths = list.columns.map(({ width }) => `minmax(0, ${width}fr)`).join(' ');

  const removeRow = useCallback(
    (index: number) => {
      const row = getValues(`${name}.${index}`) as TypedRow;
      setRemoved(isBlankRow(list, row) ? undefined : { index, row });
      remove(index);
      addButton.current?.focus({ preventScroll: true });
    },
    [getValues, list, name, remove],
  );

  function openIfTable(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text');
    if (!isPastable || !text.trim().includes('\t')) return;
    event.preventDefault();
    setPasted(text);
  }

  return (
    <Section title={translate(list.title)}>
      {hint && (
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      )}
      {hasExamples && <ExampleNote name={name} />}
      {fields.length > 0 && (
        <RowGrid
          onPaste={openIfTable}
          style={
            {
              '--columns': widths,
              '--buttons': `${BUTTON_WIDTH * (hasExamples ? 2 : 1)}px`,
            } as CSSProperties
          }
        >
          <div className="row headings" aria-hidden>
            {list.columns.map(({ key, label }) => (
              <div key={key}>{translate(label)}</div>
            ))}
          </div>
          {fields.map(({ id }, index) => (
            <RowFields key={id} list={list} index={index} onRemove={removeRow} />
          ))}
        </RowGrid>
      )}
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
        <Button
          ref={addButton}
          size="small"
          variant="outlined"
          startIcon={<Add />}
          disabled={fields.length >= most}
          onClick={() => {
            clearErrors(FIRST_EXPENSE);
            append(blankRow(list));
          }}
        >
          {translate(list.addLabel)}
        </Button>
        {isPastable && (
          <Button size="small" startIcon={<ContentPaste />} onClick={() => setPasted('')}>
            <Trans>Paste from a spreadsheet</Trans>
          </Button>
        )}
        {removed && fields.length < most && (
          <Button
            size="small"
            onClick={() => {
              insert(removed.index, removed.row);
              setRemoved(undefined);
            }}
          >
            <Trans>Put back the removed row</Trans>
          </Button>
        )}
      </Stack>
      {pasted !== undefined && (
        <PasteDialog
          list={list}
          room={most - typedRows().length}
          pasted={pasted}
          onRows={(rows) => {
            clearErrors([name, FIRST_EXPENSE]);
            replace([...typedRows(), ...rows]);
          }}
          onClose={() => setPasted(undefined)}
        />
      )}
    </Section>
  );
}
