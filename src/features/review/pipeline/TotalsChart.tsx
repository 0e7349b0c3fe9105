import { t } from '@lingui/core/macro';
import { BarChart } from '@mui/x-charts/BarChart';
import { formatRupees } from '@/domain/money';
import type { Totals } from './totals';

const compact = new Intl.NumberFormat('en-IN', { notation: 'compact' });
const valueFormatter = (amount: number | null) => formatRupees(amount ?? 0);

/** Lazy-loaded, since the chart library is large. The table below it has the same figures. */
export default function TotalsChart({
  rows,
  labelOf,
  height,
}: {
  rows: Totals[];
  labelOf: (row: Totals) => string;
  height: number;
}) {
  return (
    <div role="img" aria-label={t`Sanctioned and disbursed amounts, as in the table`}>
      <BarChart
        height={height}
        series={[
          {
            label: t`Sanctioned`,
            data: rows.map((row) => row.sanctioned),
            color: 'var(--mui-palette-primary-main)',
            valueFormatter,
          },
          {
            label: t`Disbursed`,
            data: rows.map((row) => row.disbursed),
            color: 'var(--mui-palette-secondary-main)',
            valueFormatter,
          },
        ]}
        xAxis={[{ data: rows.map(labelOf), disableTicks: true }]}
        yAxis={[{ width: 48, tickNumber: 4, valueFormatter: compact.format, disableLine: true }]}
        margin={{ left: 0, right: 0, top: 8, bottom: 0 }}
        grid={{ horizontal: true }}
        borderRadius={2}
        disableKeyboardNavigation
        skipAnimation
      />
    </div>
  );
}
