import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatCalendarDate, formatDate } from '@/domain/dates';
import { writeEvent, type FileEvent, type StageEvent } from '@/domain/loanFile/events';
import { progressOf } from '@/domain/loanFile/progress';
import type { SharedFile } from '@/resources/loanFile/sharedFile';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { Section } from '@/shared/ui/layout/Section';
import { describeEvent } from './describeEvent';

interface Props {
  /** Oldest first, with any cancellations. */
  events: FileEvent[];
  /** The shared side's events, which say who wrote each. */
  history: SharedFile['history'];
  receivedAt?: string;
  onCancel?: (event: StageEvent) => void;
}

function Entry({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail: string;
  children?: ReactNode;
}) {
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
        {detail}
      </Typography>
      {children}
    </Box>
  );
}

/** What has happened to a file, newest first. A cancelled event stays, struck out. */
export function Timeline({ events, history, receivedAt, onCancel }: Props) {
  const nameOf = usePersonName();
  const standing = progressOf(events).events;
  const authorOf = (event: StageEvent) =>
    nameOf(history.findLast((told) => writeEvent(told.event) === writeEvent(event))?.part.author);

  return (
    <Section title={t`Timeline`} level={2}>
      <Stack component="ol" spacing={2} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {events
          .filter((event) => 'date' in event)
          .map((event, index) => {
            const [title, stands] = [describeEvent(event), standing.includes(event)];
            return (
              <Entry
                key={index}
                title={stands ? title : <s>{title}</s>}
                detail={[
                  formatCalendarDate(event.date),
                  authorOf(event),
                  !stands && t`Undone as a mistake`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {event.reason && <Typography>{event.reason}</Typography>}
                {onCancel && stands && (
                  <Button
                    size="small"

                    aria-label={t`Undo this step: ${title}`}
                    onClick={() => onCancel(event)}
                    sx={{ ml: -1 }}
                  >
                    <Trans>Undo this step</Trans>
                  </Button>
                )}
              </Entry>
            );
          })
          .reverse()}
        <Entry title={t`Request received`} detail={formatDate(receivedAt)} />
      </Stack>
    </Section>
  );
}
