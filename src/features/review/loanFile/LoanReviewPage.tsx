import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link as TextLink, Stack } from '@mui/material';
import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Step } from '@/domain/loanFile/events';
import { outcomeImpliedBy } from '@/domain/loanFile/status';
import { formatPhone, parsePhone } from '@/domain/phone';
import { WorkType } from '@/domain/work';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { useReviewedFile } from '@/resources/loanFile/useReviewedFile';
import { businessNameOf } from '@/resources/work/businessName';
import type { WorkItem } from '@/resources/work/workItem';
import { useWorkItem } from '@/resources/work/workSlice';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { useUnit } from '@/session/useUnit';
import { useOrigin } from '@/shared/paths/useOrigin';
import { deriveRecord } from '@/shared/store/load';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { labelOf } from '@/shared/ui/pickers/option';
import { AfterSanction } from '@/widgets/loanFile/afterSanction/AfterSanction';
import { FileRequest } from '@/widgets/loanFile/FileRequest';
import { filesPath } from '@/widgets/loanFile/inbox';
import { LoanFileLayout } from '@/widgets/loanFile/LoanFileLayout';
import { StatusChip } from '@/widgets/loanFile/StatusChip';
import { Timeline } from '@/widgets/loanFile/Timeline';
import { Assignee } from './Assignee';
import { Discussion } from './Discussion';
import { FileNotices } from './FileNotices';
import { FollowUp } from './FollowUp';
import { Neighbours } from './Neighbours';
import { Papers } from './Papers';
import { StagePanel } from './StagePanel';
import { UndoDialog } from './UndoDialog';
import { useRequestPath } from './useRequestPath';

function About({ file: { request, status } }: { file: Loan }) {
  const { paths } = useUnit();
  const { primaryOwnerName, primaryOwnerPhone, loanType } = request.details;
  const phone = parsePhone(formatPhone(primaryOwnerPhone));
  return (
    <Stack
      component="span"
      direction="row"
      sx={{ columnGap: 1.5, rowGap: 0.5, flexWrap: 'wrap', alignItems: 'center' }}
    >
      <StatusChip status={status} />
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
  );
}

function Review({ item, back }: { item: WorkItem; back: { to: string; label: string } }) {
  const review = useReviewedFile(item);
  const { file } = review;
  const requestPath = useRequestPath(item);
  // While a lender has the file, reopening it would only approve it again.
  const isReversible =
    file.outcome !== 'underReview' && outcomeImpliedBy(file.progress.stage) === 'underReview';
  const [undoing, setUndoing] = useState<Step>();
  return (
    <Page
      title={businessNameOf(item)}
      back={back}
      action={<Neighbours id={item.identifier} />}
      description={<About file={file} />}
    >
      <FileNotices {...review} onUndo={setUndoing} />
      <LoanFileLayout
        side={
          <>
            {!file.replacedBy && (
              <Panel>
                <Stack spacing={1.5}>
                  <FollowUp item={item} />
                  <Assignee item={item} />
                  {isReversible && (
                    <TextLink component={Link} to={requestPath} variant="body2">
                      <Trans>Change the decision</Trans>
                    </TextLink>
                  )}
                </Stack>
              </Panel>
            )}
            <Panel>
              <Timeline file={file} onUndo={file.replacedBy ? undefined : setUndoing} />
            </Panel>
            <Panel>
              <FileRequest file={file} />
            </Panel>
          </>
        }
      >
        <StagePanel {...review} />
        <Discussion {...review} />
        <AfterSanction file={file} others={review.others} />
        {!file.replacedBy && <Papers {...review} />}
      </LoanFileLayout>
      {undoing && (
        <UndoDialog item={item} file={file} step={undoing} onClose={() => setUndoing(undefined)} />
      )}
    </Page>
  );
}

export default function LoanReviewPage() {
  const { id = '' } = useParams();
  const { paths } = useUnit();
  const load = useWorkItem(id);
  const back = { to: useOrigin(filesPath(paths)), label: t`Loan requests` };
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
