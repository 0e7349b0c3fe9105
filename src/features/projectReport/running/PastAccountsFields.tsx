import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import ContentPaste from '@mui/icons-material/ContentPaste';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { Button, FormHelperText, Stack, Typography } from '@mui/material';
import { Suspense, useState } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { LIMITS } from '@/domain/limits';
import { differencesIn } from '@/domain/projectReport/bookChecks';
import { isFromAnswers } from '@/domain/projectReport/declaredYear';
import { financialYearOn, yearName, yearNamedIn } from '@/domain/projectReport/financialYear';
import { booksIn, latestYearIn, type PastYear } from '@/domain/projectReport/past';
import { useUnit } from '@/session/useUnit';
import { FoldedFields } from '@/shared/form/FoldedFields';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { useEstimate } from '../estimate/useEstimate';
import type { PlanValues } from '../form/planForm';
import { toRow } from '../form/planValues';
import { Differences } from './Differences';
import { QuestionsDialog } from './QuestionsDialog';
import { usePastYears } from './usePastYears';
import { YearsGrid } from './YearsGrid';
import { YearSummaries } from './YearSummaries';

const AccountsDialog = lazyWithFallback(() => import('./AccountsDialog'), DialogLoadFailed);

/** Past accounts that are pasted, typed, or made from plain answers. */
export function PastAccountsFields() {
  const { getValues } = useFormContext<PlanValues>();
  const { fields, setRows, undo, hasEmptiedBalances } = usePastYears();
  const error = useFormState<PlanValues>({ name: 'pastYears' }).errors.pastYears;
  const { stated, plan } = useEstimate();
  const { paths } = useUnit();
  const [dialog, setDialog] = useState<'paste' | 'questions'>();
  const [isTyping, setIsTyping] = useState(false);

  const years = stated.pastYears ?? [];
  const books = booksIn(years).filter(({ start }) => !Number.isNaN(start));
  const answered = years.length === 1 ? years.find(isFromAnswers) : undefined;
  const message = error?.root?.message ?? error?.message;
  const close = () => setDialog(undefined);

  const setYears = (next: PastYear[]) => setRows(next.map(toRow));

  const named = years.flatMap(({ year = '' }) => yearNamedIn(year) ?? []);
  const lastEnded = financialYearOn(new Date()) - 1;
  const latest = latestYearIn(years);
  const nextYear = latest < lastEnded && named.length > 0 ? latest + 1 : undefined;
  const isAwaited = latest > (books.at(-1)?.start ?? Infinity);

  /** A later year takes the place of the oldest, if there is no room for both. */
  function addYear(start: number) {
    const [added, rows] = [{ year: yearName(start), basis: 'provisional' }, getValues('pastYears')];
    setRows(
      start === nextYear ? [...rows, added].slice(-LIMITS.pastYears) : [added, ...rows],
      rows.length >= LIMITS.pastYears,
    );
    setIsTyping(true);
  }

  const button = { variant: 'outlined', size: fields.length > 0 ? 'small' : 'medium' } as const;
  return (
    <Stack spacing={2}>
      {books.length === 0 && (
        <Typography color="textSecondary">
          {t`Use your accountant’s statements or a Tally export. If you have only a tax return, or nothing, answer the questions.`}{' '}
          {plan.purpose === 'grow' &&
            t`Without accounts, the report covers the new project alone, and says so.`}
        </Typography>
      )}
      <YearSummaries years={years} />
      <Differences differences={differencesIn(books)} />
      {answered && answered.overheads === undefined && (
        <Typography role="note">{t`Your costs are still missing. Choose “Change my answers” to give them.`}</Typography>
      )}
      {(nextYear ?? isAwaited) && (
        <Typography role="note">{t`A bank will ask for the accounts of ${{ year: yearName(Math.max(lastEnded, latest)) }}, even if they are only provisional.`}</Typography>
      )}
      {hasEmptiedBalances && (
        <Typography role="note">{t`Your loans’ balances were those of another year, and have been emptied. Give the new ones under “Running loans”.`}</Typography>
      )}
      {message && (
        <FormHelperText error role="alert">
          {message}
        </FormHelperText>
      )}
      <Stack
        direction="row"
        sx={{ gap: 1, flexWrap: 'wrap', '& button': { whiteSpace: 'normal' } }}
      >
        <Button {...button} startIcon={<ContentPaste />} onClick={() => setDialog('paste')}>
          {t`Paste my accounts`}
        </Button>
        {!answered && nextYear && (
          <Button {...button} startIcon={<Add />} onClick={() => addYear(nextYear)}>
            {t`Add ${{ year: yearName(nextYear) }}`}
          </Button>
        )}
        {!answered && fields.length < LIMITS.pastYears && (
          <Button
            {...button}
            startIcon={<Add />}
            onClick={() => addYear(Math.min(...named, lastEnded + 1) - 1)}
          >
            {fields.length > 0 ? t`Add an earlier year` : t`Type them in`}
          </Button>
        )}
        {(answered ?? books.length === 0) && (
          <Button
            {...button}
            startIcon={<HelpOutlineOutlined />}
            onClick={() => setDialog('questions')}
          >
            {answered ? t`Change my answers` : t`I keep no books`}
          </Button>
        )}
        <Button
          {...button}
          component={Link}
          to={paths.bankStatement}
          startIcon={<ReceiptLongOutlined />}
        >
          {t`Read my bank statement`}
        </Button>
        {undo && (
          <Button size="small" onClick={undo}>
            {t`Undo`}
          </Button>
        )}
      </Stack>
      {fields.length > 0 && (
        <FoldedFields
          key={String(isTyping)}
          title={t`Every line of the accounts`}
          hint={t`In rupees. Leave a line empty if it is nil`}
          names={['pastYears']}
          startsOpen={isTyping || getValues('pastYears').every(({ capital }) => !capital)}
        >
          <YearsGrid
            ids={fields.map(({ id }) => id)}
            onRemove={(index) => setRows(getValues('pastYears').filter((_, at) => at !== index))}
          />
        </FoldedFields>
      )}
      {dialog === 'questions' && (
        <QuestionsDialog year={answered} onYear={(year) => setYears([year])} onClose={close} />
      )}
      {dialog === 'paste' && (
        <Suspense>
          <AccountsDialog years={answered ? [] : years} onYears={setYears} onClose={close} />
        </Suspense>
      )}
    </Stack>
  );
}
