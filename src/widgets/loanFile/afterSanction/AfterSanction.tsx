import { t } from '@lingui/core/macro';
import EventOutlined from '@mui/icons-material/EventOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { Suspense, useState } from 'react';
import { dayOf, formatCalendarDate } from '@/domain/dates';
import {
  isRenewed,
  limitAfter,
  renewalOf,
  sanctionsIn,
  scheduleOf,
  subsidyDates,
  termLoanIn,
  type OtherFile,
} from '@/domain/loanFile/afterSanction';
import type { Step } from '@/domain/loanFile/events';
import { formatRupees } from '@/domain/money';
import { LoanType } from '@/domain/work';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { useAction } from '@/shared/hooks/useAction';
import { saveCalendar } from '@/shared/storage/saveCalendar';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { loanCalendar } from './loanCalendar';
import { Schedule } from './Schedule';

const StockStatementDialog = lazyWithFallback(
  () => import('./StockStatementDialog'),
  DialogLoadFailed,
);

function Sanction({ sanction, file }: { sanction: Step; file: Loan }) {
  const { lender, cashCredit, terms: { rate, months, moratorium } = {} } = sanction;
  const [termLoan, instalments] = [termLoanIn(sanction), scheduleOf(sanction)];
  return (
    <>
      <Facts>
        <Fact label={t`Lender`}>{lender}</Fact>
        {termLoan > 0 && (
          <Fact label={cashCredit || months ? t`Term loan` : t`Sanctioned`}>
            {formatRupees(termLoan)}
          </Fact>
        )}
        {cashCredit && (
          <Fact label={t`Cash credit`}>{formatRupees(limitAfter(sanction, file.purpose))}</Fact>
        )}
        {rate !== undefined && <Fact label={t`Interest rate`}>{t`${rate}% a year`}</Fact>}
        {months && <Fact label={t`Term, in months`}>{months}</Fact>}
        {moratorium && <Fact label={t`Moratorium, in months`}>{moratorium}</Fact>}
      </Facts>
      {instalments.length > 0 && <Schedule instalments={instalments} />}
      {termLoan > 0 && (
        <Typography variant="body2" color="textSecondary">
          {instalments.length > 0
            ? t`These are estimates for the whole term loan, and the bank’s own schedule rules. This app does not know what has been paid.`
            : t`The schedule will show here once the channel partner has added the rate and term from the sanction letter.`}
        </Typography>
      )}
    </>
  );
}

function SubsidyDates({ file }: { file: Loan }) {
  const dates = subsidyDates(file.progress);
  return (
    <Section title={t`PMEGP subsidy`}>
      <Facts>
        <Fact label={t`Entrepreneur training (EDP)`}>
          {dates
            ? t`Keep its certificate for the inspection`
            : t`Finish it before the bank claims the subsidy`}
        </Fact>
        <Fact label={t`Subsidy claimed`}>
          {dates
            ? `${formatRupees(dates.claim.amount)} · ${formatCalendarDate(dates.claim.date)}`
            : t`Not yet. The bank claims it after it pays out the loan`}
        </Fact>
        <Fact label={t`Held by the bank until`}>
          {dates
            ? t`${{ date: formatCalendarDate(dates.heldUntil) }} at the earliest`
            : t`Three years after it arrives`}
        </Fact>
      </Facts>
    </Section>
  );
}

/** A sanctioned loan's terms, schedule and dates, for either side. `others` are the business's other files. */
export function AfterSanction({ file, others }: { file: Loan; others: OtherFile[] }) {
  const [isStating, setIsStating] = useState(false);
  const sanctions = sanctionsIn(file.progress);
  const isPast = isRenewed(file.progress, others);
  const renewal = isPast ? undefined : renewalOf(file.progress);
  const events = loanCalendar(file, dayOf());
  const calendar = useAction(() => saveCalendar(events, `${file.request.reference}.ics`));
  if (sanctions.length === 0) return null;
  return (
    <Panel>
      <Section title={t`After the sanction`} level={2}>
        {sanctions.map((sanction) => (
          <Sanction key={sanction.lender} sanction={sanction} file={file} />
        ))}
        {isPast && (
          <Typography>{t`This cash credit has been renewed. Its present limit is in the later loan file.`}</Typography>
        )}
        {renewal && (
          <Typography>
            {t`The cash credit runs until ${{ date: formatCalendarDate(renewal.due) }}. The bank takes its interest each month on what is in use, and usually asks for a stock statement too.`}
          </Typography>
        )}
        {file.request.details.loanType === LoanType.pmegp && <SubsidyDates file={file} />}
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {events.length > 0 && (
            <Button
              variant="outlined"
              size="small"
              startIcon={<EventOutlined />}
              loading={calendar.pending}
              onClick={() => calendar.run()}
            >
              {t`Add the dates to my calendar`}
            </Button>
          )}
          {renewal && (
            <Button
              variant="outlined"
              size="small"
              startIcon={<Inventory2Outlined />}
              onClick={() => setIsStating(true)}
            >
              {t`Make a stock statement`}
            </Button>
          )}
        </Stack>
        {calendar.failure && <Alert severity="error">{calendar.failure.message}</Alert>}
      </Section>
      {isStating && renewal && (
        <Suspense>
          <StockStatementDialog
            file={file}
            limit={limitAfter(renewal.sanction, file.purpose)}
            lender={renewal.sanction.lender ?? ''}
            onClose={() => setIsStating(false)}
          />
        </Suspense>
      )}
    </Panel>
  );
}
