import { t } from '@lingui/core/macro';
import { Box, Skeleton, Typography } from '@mui/material';
import { Suspense } from 'react';
import { formatMonth } from '@/domain/dates';
import type { MonthFigures } from '@/domain/statement/check/figures';
import { FigureTable } from '@/shared/ui/display/FigureTable';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { formatBalance, formatRounded } from '../wording';
import { Figure } from './Figure';
import { useReading } from './readingContext';
import { Topic } from './Topic';

const CHART_HEIGHT = 240;

const MonthsChart = lazyWithFallback(
  () => import('./MonthsChart'),
  () => null,
);

function MonthRow({ figures }: { figures: MonthFigures }) {
  const { month, covered, entries, opening, closing } = figures;
  const name = formatMonth(month);
  const balance = (paise?: number) =>
    paise !== undefined && <td>{formatBalance(paise, formatRounded)}</td>;
  const total = (key: 'credits' | 'business' | 'debits', heading: string) => (
    <td>
      <Figure
        id={`${key}-${month}`}
        label={`${heading}, ${name}`}
        value={formatRounded(figures[key])}
        rows={entries.filter(({ debit, credit }) => (key === 'debits' ? debit : credit))}
      />
    </td>
  );
  return (
    <tr>
      <th scope="row">
        {name}{' '}
        {covered < 1 && (
          <Typography
            component="span"
            variant="body2"
            color="textSecondary"
          >{t`(in part)`}</Typography>
        )}
      </th>
      {total('business', t`Business credits`)}
      {total('credits', t`Money in`)}
      {total('debits', t`Money out`)}
      {balance(opening)}
      {balance(closing)}
    </tr>
  );
}

export function Months() {
  const { months, accounts } = useReading();
  const balances = accounts.length === 1 ? [t`Opening balance`, t`Closing balance`] : [];
  return (
    <Topic title={t`Month by month`}>
      <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
        <MonthsChart months={months} height={CHART_HEIGHT} />
      </Suspense>
      <Box sx={{ mt: 2 }}>
        <FigureTable
          label={t`Month by month`}
          headings={[t`Month`, t`Business credits`, t`Money in`, t`Money out`, ...balances]}
        >
          {months.map((figures) => (
            <MonthRow key={figures.month} figures={figures} />
          ))}
        </FigureTable>
      </Box>
    </Topic>
  );
}
