import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack, Typography } from '@mui/material';
import { Suspense, useState } from 'react';
import { Link } from 'react-router-dom';
import { isTaskStale, taskCopyOf } from '@/domain/loanFile/copies';
import { isDropped, isOpen, isRevisable } from '@/domain/loanFile/status';
import { useUnitDocuments } from '@/resources/document/useUnitDocuments';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { updateFileTask } from '@/resources/loanFile/sharedThunks';
import { useOwnLoans } from '@/resources/loanFile/useOwnLoans';
import { useSync } from '@/resources/loanFile/useSync';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useCan, useUnitRole } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import { useAppDispatch } from '@/shared/store/hooks';
import { NextStepCard } from '@/shared/ui/display/NextStepCard';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { NotLoaded } from '@/shared/ui/feedback/NotLoaded';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { AcknowledgeButton } from '@/widgets/loanFile/AcknowledgeButton';
import { AfterSanction } from '@/widgets/loanFile/afterSanction/AfterSanction';
import { BankFileButton } from '@/widgets/loanFile/bankFile/BankFileButton';
import { Checklist } from '@/widgets/loanFile/Checklist';
import { Conversation } from '@/widgets/loanFile/Conversation';
import { FileRequest } from '@/widgets/loanFile/FileRequest';
import { LoanFileLayout } from '@/widgets/loanFile/LoanFileLayout';
import { nextStepOf, rejectionReasonOf } from '@/widgets/loanFile/nextStep';
import { ReviseDialog } from '@/widgets/loanFile/ReviseDialog';
import { StageTrack } from '@/widgets/loanFile/StageTrack';
import { Timeline } from '@/widgets/loanFile/Timeline';
import { LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import { ApplyAgainButton } from '../ApplyAgainButton';
import { SendPaper } from './SendPaper';

const RenewButton = lazyWithFallback(() => import('./RenewButton'), NotLoaded);

interface Props {
  file: Loan;
  order: WorkOrder;
}

function NextStep({ file, order }: Props) {
  const { paths } = useUnit();
  const canApply = useCan()('CreateLoanRequest');
  const { title, text, item, isMessage, isRenewal } = nextStepOf(file, useOwnLoans().data ?? []);
  const revised = { ...file.sought, corrects: file.request.reference };
  return (
    <NextStepCard title={title} text={text}>
      {item && <SendPaper key={item} file={file} item={item} />}
      {isRenewal && (
        <Suspense>
          <RenewButton file={file} />
        </Suspense>
      )}
      {isMessage && (
        <AcknowledgeButton file={file}>
          <Trans>Mark as read</Trans>
        </AcknowledgeButton>
      )}
      {file.status === 'rejected' && !rejectionReasonOf(file) && (
        <Button component={Link} to={paths.notifications + queryString({ all: true })}>
          <Trans>Look in my notifications</Trans>
        </Button>
      )}
      {isDropped(file.status) && canApply && (
        <ApplyAgainButton kind={LOAN_DRAFT} order={order} changes={revised} />
      )}
    </NextStepCard>
  );
}

function Progress({ file }: { file: Loan }) {
  const [isRevising, setIsRevising] = useState(false);
  return (
    <Panel>
      <StageTrack file={file} />
      {isRevisable(file.status) && (
        <Stack spacing={1} sx={{ mt: 2, alignItems: 'flex-start' }}>
          <Typography variant="body2" color="textSecondary">
            <Trans>
              “Approved” means only that your channel partner or the platform will take your request
              to a lender. It is not a loan. Do not spend or promise any money until a lender has
              sanctioned it.
            </Trans>
          </Typography>
          <Button
            size="small"
            variant="outlined"
            onClick={() => setIsRevising(true)}
          >{t`Change the amount or report`}</Button>
        </Stack>
      )}
      {isRevising && <ReviseDialog file={file} onClose={() => setIsRevising(false)} />}
    </Panel>
  );
}

/** A loan file as the business sees it. */
export function OwnerFile({ file, order }: Props) {
  const dispatch = useAppDispatch();
  // A partner who has taken the business over has no record of the request, and works here.
  const side = useUnitRole()?.inherited ? 'reviewer' : 'applicant';
  const earlier = useUnitDocuments().data?.filter(
    ({ workId }) => !file.tasks.some(({ identifier }) => identifier === workId),
  );
  const others = useOwnLoans().data ?? [];
  const needsTask = file.task ? isTaskStale(file) : side === 'applicant' && isOpen(file.status);
  useSync(needsTask ? JSON.stringify(taskCopyOf(file)) : undefined, () =>
    dispatch(updateFileTask(file)),
  );

  return (
    <Stack spacing={3}>
      <NextStep file={file} order={order} />
      <Progress file={file} />
      <LoanFileLayout
        side={
          <>
            <Panel>
              <Section title={t`Conversation`} level={2}>
                <Conversation
                  file={file}
                  side={side}
                  hint={t`Between the business and its channel partner, who sees it on opening the app. Call if it is urgent.`}
                />
              </Section>
            </Panel>
            <Panel>
              <Timeline file={file} />
            </Panel>
          </>
        }
      >
        <AfterSanction file={file} others={others} />
        {!isDropped(file.status) && (
          <Panel>
            <Checklist file={file} side={side} earlier={earlier}>
              <BankFileButton file={file} />
            </Checklist>
          </Panel>
        )}
        <Panel>
          <FileRequest file={file} />
        </Panel>
      </LoanFileLayout>
    </Stack>
  );
}
