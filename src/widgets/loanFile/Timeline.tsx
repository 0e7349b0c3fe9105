import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatCalendarDate, formatDate } from '@/domain/dates';
import { writeEvent, type Step } from '@/domain/loanFile/events';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { Section } from '@/shared/ui/layout/Section';
import { describeDecision, describeStep, describeTerms } from './describeEvent';
import { useAuthorName } from './useAuthorName';

interface EntryProps {
  title: ReactNode;
  facts: (string | false | undefined)[];
  reason?: string;
  action?: ReactNode;
}

function Entry({ title, facts, reason, action }: EntryProps) {
  return (
    <Box
      component="li"
      sx={{
        pl: 1.5,
        borderLeft: 2,
        borderColor: 'divider',
        '&:first-of-type': { borderColor: 'primary.main' },
      }}
    >
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      <Typography variant="body2" color="textSecondary">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      {reason && <Typography>{reason}</Typography>}
      {action}
    </Box>
  );
}

/** What has happened to a file, newest first. A step that was undone stays, struck out. */
export function Timeline({ file, onUndo }: { file: Loan; onUndo?: (step: Step) => void }) {
  const { request, submissions, decisions, progress, activity } = file;
  const nameOf = useAuthorName(file);

  function stepEntry(step: Step, by?: string): EntryProps {
    const [title, stands] = [describeStep(step), progress.steps.includes(step)];
    const posted = activity.findLast(({ part }) => part.text === writeEvent(step));
    return {
      title: stands ? title : <s>{title}</s>,
      facts: [
        formatCalendarDate(step.date),
        by ?? (posted && nameOf(posted.part)),
        step.dueBy && t`Answer by ${{ date: formatCalendarDate(step.dueBy) }}`,
        describeTerms(step),
        progress.corrected.includes(step) && t`Corrected since`,
        !stands && t`Undone as a mistake`,
      ],
      reason: step.reason,
      // An amount is put right by changing it again.
      action: onUndo && stands && step.word !== 'Revised' && (
        <Button
          size="small"
          aria-label={t`Undo this step: ${title}`}
          onClick={() => onUndo(step)}
          sx={{ ml: -1 }}
        >
          <Trans>Undo this step</Trans>
        </Button>
      ),
    };
  }

  const decided = decisions.map(({ outcome, date, reason, part }) => ({
    date,
    outcome,
    entry: {
      title: describeDecision(outcome),
      facts: [formatCalendarDate(date), nameOf(part)],
      reason,
    },
  }));
  const entries = [
    ...decided.filter(({ outcome }) => outcome === 'approved' && decided.length === 1),
    ...file.steps.flatMap(({ event, by }) =>
      event.kind === 'step' ? { date: event.date, entry: stepEntry(event, by) } : [],
    ),
    ...decided.filter(({ outcome }) => outcome !== 'approved' || decided.length > 1),
  ].sort((a, b) => a.date.localeCompare(b.date));
  const received = submissions
    .slice(0, submissions.indexOf(request) + 1)
    .map(({ createdDate }, index) => ({
      title: index === 0 ? t`Request received` : t`Request corrected and sent again`,
      facts: [formatDate(createdDate)],
    }));

  return (
    <Section title={t`Timeline`} level={2}>
      <Stack component="ol" spacing={2} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {[...received, ...entries.map(({ entry }) => entry)]
          .map((entry, index) => <Entry key={index} {...entry} />)
          .reverse()}
      </Stack>
    </Section>
  );
}
