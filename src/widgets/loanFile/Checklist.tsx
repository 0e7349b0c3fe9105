import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { countReceived, type ChecklistItem } from '@/domain/loanFile/checklist';
import type { LoanRequest } from '@/resources/loanFile/filePart';
import type { LoanPaper } from '@/resources/loanFile/sharedFile';
import { judgeItems } from '@/resources/loanFile/sharedThunks';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { Section } from '@/shared/ui/layout/Section';
import { AskForDialog } from './AskForDialog';
import { ChecklistRow } from './ChecklistRow';
import { ItemVerdicts, type Judge } from './ItemVerdicts';

interface Props {
  request: LoanRequest;
  items: ChecklistItem<LoanPaper>[];
  isReviewer: boolean;
  /** More of a reviewer's buttons. */
  children?: ReactNode;
}

/** The papers that the bank will want, each with its upload. */
export function Checklist({ request, items, isReviewer, children }: Props) {
  const dispatch = useAppDispatch();
  const [isAsking, setIsAsking] = useState(false);
  const { received, total } = countReceived(items);
  const judge: Judge = (...verdicts) =>
    dispatch(judgeItems({ request, verdicts, seen: items })).unwrap();
  const unjudged = items.filter(({ state }) => state === 'sent');

  return (
    <Section
      title={t`Documents`}
      level={2}
      action={
        <Typography
          role="status"
          sx={{ fontWeight: 600 }}
        >{t`${received} of ${total} received`}</Typography>
      }
    >
      <LinearProgress variant="determinate" value={(100 * received) / (total || 1)} aria-hidden />
      <Typography variant="body2" color="textSecondary">
        <Trans>
          What is uploaded here is shown to the business’s admins, its channel partner and the
          platform’s staff. A large photo is made smaller for you.
        </Trans>
      </Typography>
      {isReviewer && (
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {children}
          <Button size="small" variant="outlined" onClick={() => setIsAsking(true)}>
            <Trans>Ask for a document</Trans>
          </Button>
          {unjudged.length > 1 && (
            <ActionButton
              size="small"
              variant="outlined"
              onClick={() =>
                judge(...unjudged.map(({ name }) => ({ word: 'Accepted' as const, item: name })))
              }
            >
              {t`Accept all ${{ count: unjudged.length }} that were sent`}
            </ActionButton>
          )}
        </Stack>
      )}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {items.map((item) => (
          <ChecklistRow
            key={item.name}
            request={request}
            item={item}
            actions={isReviewer && <ItemVerdicts item={item} judge={judge} />}
          />
        ))}
      </Box>
      {isAsking && <AskForDialog judge={judge} onClose={() => setIsAsking(false)} />}
    </Section>
  );
}
