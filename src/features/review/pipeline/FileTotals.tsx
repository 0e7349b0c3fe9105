import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Skeleton, Typography } from '@mui/material';
import { Suspense, useMemo } from 'react';
import { intlLocale, type Translatable } from '@/domain/i18n';
import { formatRupees } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';
import { nameFromUnitId, unitName } from '@/resources/orgunit/orgUnit';
import { useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import { assigneeName } from '@/resources/work/workItem';
import { parentIdOf } from '@/session/unitSlice';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import type { Load } from '@/shared/store/load';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Panel } from '@/shared/ui/layout/Panel';
import { ChoiceChips } from '@/shared/ui/pickers/ChoiceChips';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { ExportButton } from '@/shared/ui/table/ExportButton';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { BY_LENDER, BY_MONTH, byWholeFile, totalsOf, type Grouping, type Totals } from './totals';

const CHART_HEIGHT = 240;
const MOST_CHARTED = 12;

const TotalsChart = lazyWithFallback(
  () => import('./TotalsChart'),
  () => null,
);

const GROUPS = [
  { value: 'month', label: msg`Month` },
  { value: 'lender', label: msg`Lender` },
  { value: 'colleague', label: msg`Colleague` },
  { value: 'partner', label: msg`Channel partner` },
];

const BY_COLLEAGUE = byWholeFile(({ item }) => assigneeName(item));

function monthName(month: string) {
  return new Intl.DateTimeFormat(intlLocale(), {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  }).format(new Date(month));
}

interface Props {
  load: Load<unknown>;
  loans: LoanSummary[];
}

function Table({ load, loans, by, grouping }: Props & { by: string; grouping: Grouping }) {
  const isMonthly = grouping === BY_MONTH;
  const rows = useMemo(
    () =>
      totalsOf(loans, grouping).sort((a, b) =>
        isMonthly ? b.group.localeCompare(a.group) : b.disbursed - a.disbursed || b.files - a.files,
      ),
    [loans, grouping, isMonthly],
  );
  const columns = useMemo((): Column<Totals>[] => {
    const figure = (
      id: 'files' | 'sanctioned' | 'disbursed' | 'days',
      header: Translatable,
      format: (value: number) => string,
    ) => ({
      id,
      header,
      text: (row: Totals) => (row[id] === undefined ? '' : format(row[id])),
      sortValue: (row: Totals) => row[id],
      align: 'right' as const,
      secondary: id === 'files' || id === 'days',
    });
    return [
      {
        id: 'group',
        header: GROUPS.find(({ value }) => value === by)?.label ?? '',
        text: ({ group }) => (isMonthly ? monthName(group) : group || t`Nobody`),
        sortValue: ({ group }) => group,
        primary: true,
      },
      figure('files', msg`Files`, formatNumber),
      figure('sanctioned', msg`Sanctioned`, formatRupees),
      figure('disbursed', msg`Disbursed`, formatRupees),
      figure('days', msg`Days to disburse`, formatNumber),
    ];
  }, [by, isMonthly]);
  const charted = rows.slice(0, MOST_CHARTED);

  return (
    <>
      <Panel>
        <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
          <TotalsChart
            rows={isMonthly ? charted.reverse() : charted}
            labelOf={(row) => columns[0]?.text(row) ?? ''}
            height={CHART_HEIGHT}
          />
        </Suspense>
      </Panel>
      <Toolbar>
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 260px' }}>
          <Trans>
            Amounts count in the month that they happened. Days are the median from a request to its
            first disbursal.
          </Trans>
        </Typography>
        <ExportButton
          fileName={`loans-by-${by}`}
          load={{ ...load, data: rows }}
          columns={columns}
        />
      </Toolbar>
      <DataTable
        label={t`Summary`}
        rows={rows}
        columns={columns}
        pageSize={MOST_CHARTED}
        loading={load.loading}
        getRowId={({ group }) => group || '-'}
      />
    </>
  );
}

/** A request names only its business, so its partner is the one that the business has now. */
function ByPartner(props: Props) {
  const { ouid, name } = useUnit();
  const businesses = useOrgUnits({ parentOuId: ouid, orgType: 'biz' });
  const partners = useOrgUnits({ parentOuId: ouid, orgType: 'cp' }).data;
  const grouping = useMemo(() => {
    const names = new Map(partners?.map((unit) => [unit.identifier, unitName(unit)])).set(
      ouid,
      name,
    );
    const parents = new Map(
      businesses.data?.map((unit) => [unit.identifier, parentIdOf(unit) ?? '']),
    );
    return byWholeFile(({ item }) => {
      const parent = parents.get(item.clientOrg ?? '') ?? '';
      return names.get(parent) ?? nameFromUnitId(parent);
    });
  }, [businesses.data, partners, ouid, name]);
  return (
    <LoadBoundary load={businesses} errorTitle={t`Could not load businesses`}>
      {() => <Table {...props} by="partner" grouping={grouping} />}
    </LoadBoundary>
  );
}

/** Files, amounts and days taken, by month, lender, colleague or partner. */
export function FileTotals(props: Props) {
  const [params, changeParams] = useQueryParams();
  const isRoot = useUnit().type === 'ROOT';
  const options = GROUPS.filter(({ value }) => isRoot || value !== 'partner');
  const by = options.find(({ value }) => value === params.get('by'))?.value ?? 'month';
  const grouping = { month: BY_MONTH, lender: BY_LENDER, colleague: BY_COLLEAGUE }[by];
  return (
    <>
      <ChoiceChips
        label={t`Group by`}
        options={options}
        value={by}
        onChange={(next) => changeParams({ by: next, page: null })}
      />
      {grouping ? <Table {...props} by={by} grouping={grouping} /> : <ByPartner {...props} />}
    </>
  );
}
