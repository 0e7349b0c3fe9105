import { useState } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { outdatesBalances } from '@/domain/projectReport/past';
import { restorePlanValues, type PlanValues } from '../form/planForm';
import { LISTS } from '../rows/lists';
import { readRow, type RowValues } from '../rows/rowList';

const yearsIn = (rows: RowValues[]) =>
  rows.map((row, index) => readRow(LISTS.pastYears, row, index).fields);

/** Changes the past years as a whole, with the loans' balances that depend on them, and can undo that. */
export function usePastYears() {
  const { getValues, setValue, clearErrors } = useFormContext<PlanValues>();
  const { fields, replace } = useFieldArray<PlanValues, 'pastYears'>({ name: 'pastYears' });
  /** What the last change took away. */
  const [earlier, setEarlier] = useState<{ years: RowValues[]; loans?: RowValues[] }>();

  function show(years: RowValues[], loans?: RowValues[]) {
    clearErrors('pastYears');
    replace(restorePlanValues({ pastYears: years }).pastYears);
    if (loans) setValue('runningLoans', loans);
  }

  function setRows(rows: RowValues[], canUndo = true) {
    const [years, loans] = structuredClone(getValues(['pastYears', 'runningLoans']));
    if (loans.some(({ balance }) => balance) && outdatesBalances(yearsIn(years), yearsIn(rows))) {
      setEarlier({ years, loans });
      show(
        rows,
        loans.map((loan) => ({ ...loan, balance: '' })),
      );
    } else {
      // Emptied balances can be brought back until she undoes, whatever else changes meanwhile.
      if (!earlier?.loans) setEarlier(canUndo && years.length > 0 ? { years } : undefined);
      show(rows);
    }
  }

  function undo() {
    if (earlier) show(earlier.years, earlier.loans);
    setEarlier(undefined);
  }

  return { fields, setRows, undo: earlier && undo, hasEmptiedBalances: Boolean(earlier?.loans) };
}
