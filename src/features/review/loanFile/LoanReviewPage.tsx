import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Button, IconButton, Link as TextLink, Stack, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { eventsInSummary, type StageEvent } from '@/domain/loanFile/events';
import { formatPhone, parsePhone } from '@/domain/phone';
import { WorkType } from '@/domain/work';
import { requestOfItem } from '@/resources/loanFile/filePart';
import { useSharedFile } from '@/resources/loanFile/loanFileSlice';
import { summaryOf } from '@/resources/loanFile/loanSummary';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkItem } from '@/resources/work/workSlice';
import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { amountSoughtIn } from '@/domain/loanDescription';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { outcomeOf } from '@/resources/workorder/outcome';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import { useOrigin } from '@/shared/paths/useOrigin';
import { deriveRecord } from '@/shared/store/load';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import { Comments } from '@/widgets/comments/Comments';
import { describeEvent } from '@/widgets/loanFile/describeEvent';
import { LoanFileLayout } from '@/widgets/loanFile/LoanFileLayout';
import { FILES_TAB } from '@/widgets/loanFile/LoanNeeds';
import { StageChip } from '@/widgets/loanFile/StageChip';
import { Timeline } from '@/widgets/loanFile/Timeline';
import { FundingSections } from '@/widgets/requestDetails/FundingSections';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';
import { AssignmentForm } from '@/widgets/workDrawer/AssignmentForm';
import { SharedSide } from './SharedSide';
import { StagePanel } from './StagePanel';
import { useFileOrder } from './useFileOrder';
import { useRecordStep } from './useRecordStep';

function Neighbours({ id }: { id: string }) {
  const order = useFileOrder(id);
  if (!order || order.count < 2) return null;
  const { number, count, previous, next } = order;
  return (
    <Stack direction="row" sx={{ gap: 1, alignItems: 'center' }}>
      <IconButton
        aria-label={t`Previous file`}
        {...(previous ? { component: Link, ...previous } : { disabled: true })}
      >
        <ChevronLeft />
      </IconButton>
      <Typography color="textSecondary">{t`${number} of ${count}`}</Typography>
      <Button
        variant="outlined"
        endIcon={<ChevronRight />}
        {...(next ? { component: Link, ...next } : { disabled: true })}
      >
        <Trans>Next file</Trans>
      </Button>
    </Stack>
  );
}

function Review({ item, back }: { item: WorkItem; back: { to: string; label: string } }) {
  const { paths } = useUnit();
  const request = useMemo(() => requestOfItem(item), [item]);
  const load = useSharedFile(request);
  const record = useRecordStep();
  const [cancelling, setCancelling] = useState<{ event: StageEvent; item: WorkItem }>();
  const summary = summaryOf(item);
  // The task has the request's description too, in case the backend does not pass it on.
  const loan = {
    ...summary,
    sought: summary.sought ?? amountSoughtIn(load.data?.tasks[0]?.text).loanSought,
  };
  const { primaryOwnerName, primaryOwnerPhone, loanType } = request.details;
  const phone = parsePhone(formatPhone(primaryOwnerPhone));

  return (
    <Page
      title={loan.business}
      back={back}
      action={<Neighbours id={item.identifier} />}
      description={
        <Stack
          component="span"
          direction="row"
          sx={{ columnGap: 1.5, rowGap: 0.5, flexWrap: 'wrap', alignItems: 'center' }}
        >
          <StageChip stage={loan.stage} outcome={outcomeOf(item)} />
          {[labelOf(LOAN_TYPES, loanType), request.reference, primaryOwnerName]
            .filter(Boolean)
            .join(' · ')}
          {phone && <TextLink href={`tel:${phone}`}>{formatPhone(phone)}</TextLink>}
          {request.ouid && (
            <TextLink component={Link} to={paths.client(request.ouid)}>
              <Trans>Client’s page</Trans>
            </TextLink>
          )}
        </Stack>
      }
    >
      <LoanFileLayout
        side={
          <>
            <Panel>
              <Section
                title={t`Decision and assignee`}
                level={2}
                action={<WorkStatusChip item={item} />}
              >
                <AssignmentForm item={item} statuses={REQUEST_STATUSES} awaitsDecision />
              </Section>
            </Panel>
            <Panel>
              <Timeline
                events={eventsInSummary(item.summary)}
                history={load.data?.history ?? []}
                receivedAt={request.createdDate}
                onCancel={(event) => setCancelling({ event, item })}
              />
            </Panel>
            <Panel sx={{ borderStyle: 'dashed', borderColor: 'warning.main' }}>
              <Comments item={item} />
            </Panel>
            <Panel>
              <FundingSections details={request.details} />
            </Panel>
          </>
        }
      >
        <StagePanel loan={loan} />
        <SharedSide loan={loan} request={request} load={load} />
      </LoanFileLayout>
      {cancelling && (
        <ConfirmDialog
          title={t`Undo this step?`}
          confirmLabel={t`Undo this step`}
          cancelLabel={t`Keep it`}
          onConfirm={() => record(cancelling.item, { word: 'Cancelled', event: cancelling.event })}
          onClose={() => setCancelling(undefined)}
        >
          {t`“${{ step: describeEvent(cancelling.event) }}” will no longer count. It stays in the timeline, struck out.`}{' '}
          {cancelling.event.word === 'Sanctioned' &&
            loan.disbursed > 0 &&
            t`Record the right sanction next, or the loan will count as fully disbursed.`}
        </ConfirmDialog>
      )}
    </Page>
  );
}

export default function LoanReviewPage() {
  const { id = '' } = useParams();
  const { paths } = useUnit();
  const load = useWorkItem(id);
  const back = {
    to: useOrigin(paths.loanQueue + queryString({ tab: FILES_TAB })),
    label: t`Loan requests`,
  };
  const isOtherWork = load.data !== undefined && load.data.type !== WorkType.loan;
  return (
    <RecordPage
      load={isOtherWork ? deriveRecord<WorkItem>({ ...load, partial: false }, undefined) : load}
      kind={t`Loan file`}
      missing={t`No loan file was found`}
      back={back}
    >
      {(item) => <Review key={id} item={item} back={back} />}
    </RecordPage>
  );
}
