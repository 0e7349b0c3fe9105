import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import WhatsApp from '@mui/icons-material/WhatsApp';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { isWanted, type ChecklistItem } from '@/domain/loanFile/checklist';
import type { LoanRequest } from '@/resources/loanFile/filePart';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';
import { selectIsTelling, tellApplicant, untoldEvents } from '@/resources/loanFile/reviewThunks';
import type { SharedFile } from '@/resources/loanFile/sharedFile';
import { isOutOfReach } from '@/resources/orgunit/apiAs';
import type { WorkItem } from '@/resources/work/workItem';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/load';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { Checklist } from '@/widgets/loanFile/Checklist';
import { Conversation } from '@/widgets/loanFile/Conversation';
import { DownloadButton } from './DownloadButton';
import { RemindDialog } from './RemindDialog';

interface Props {
  loan: LoanSummary;
  request: LoanRequest;
  load: Load<SharedFile>;
}

function RemindButton({
  loan,
  request,
  wanted,
}: Omit<Props, 'load'> & { wanted?: ChecklistItem<unknown>[] }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant="outlined"
        startIcon={<WhatsApp />}
        onClick={() => setIsOpen(true)}
      >
        <Trans>Remind on WhatsApp</Trans>
      </Button>
      {isOpen && (
        <RemindDialog
          request={request}
          wanted={wanted}
          latest={loan.events.at(-1)}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}

/** Offers to finish a write of which only the reviewers' half was saved. */
function Untold({ item, file }: { item: WorkItem; file: SharedFile }) {
  const dispatch = useAppDispatch();
  const isTelling = useAppSelector(selectIsTelling);
  const { length } = untoldEvents(item, file);
  if (length === 0 || isTelling) return null;
  return (
    <Alert
      severity="warning"
      action={
        <ActionButton
          size="small"
          color="inherit"
          variant="outlined"
          onClick={() => dispatch(tellApplicant(item))}
        >
          <Trans>Tell the applicant</Trans>
        </ActionButton>
      }
    >
      {plural(length, {
        one: '# step is in your record, but the applicant cannot see it yet.',
        other: '# steps are in your record, but the applicant cannot see them yet.',
      })}
    </Alert>
  );
}

/** What a reviewer shares with the applicant: the checklist and the conversation. */
export function SharedSide({ loan, request, load }: Props) {
  if (isOutOfReach(load.error)) {
    return (
      <Panel>
        <Section title={t`The applicant will not see this in the app`} level={2}>
          <Typography color="textSecondary">
            <Trans>
              Only an admin of the business’s present channel partner, or of the platform, can open
              its documents and conversation. You can still record steps and write by WhatsApp or
              e-mail. An admin can pass the steps on later.
            </Trans>
          </Typography>
          <div>
            <RemindButton loan={loan} request={request} />
          </div>
        </Section>
      </Panel>
    );
  }
  return (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load the documents and conversation`}
      skeleton={<TextSkeleton lines={8} />}
    >
      {(file) => (
        <Stack spacing={3}>
          <Untold item={loan.item} file={file} />
          <Panel>
            <Checklist request={request} items={file.checklist} isReviewer>
              <RemindButton
                loan={loan}
                request={request}
                wanted={file.checklist.filter(isWanted)}
              />
              <DownloadButton request={request} checklist={file.checklist} />
            </Checklist>
          </Panel>
          <Panel>
            <Conversation
              request={request}
              messages={file.messages}
              title={t`Conversation with the applicant`}
              hint={t`The applicant reads everything that is written here.`}
            />
          </Panel>
        </Stack>
      )}
    </LoadBoundary>
  );
}
