import { t } from '@lingui/core/macro';
import { Box, Stack, Typography } from '@mui/material';
import { formatDateTime } from '@/domain/dates';
import { readMessage } from '@/domain/loanFile/events';
import type { FilePart, LoanRequest } from '@/resources/loanFile/filePart';
import { sendMessage } from '@/resources/loanFile/sharedThunks';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { useUser } from '@/session/useUser';
import { useAppDispatch } from '@/shared/store/hooks';
import { Section } from '@/shared/ui/layout/Section';
import { CommentForm } from '@/widgets/comments/CommentForm';

interface Props {
  request: LoanRequest;
  messages: FilePart[];
  title: string;
  /** Says who can read it. */
  hint: string;
}

/** The one conversation between an owner and her reviewers. */
export function Conversation({ request, messages, title, hint }: Props) {
  const dispatch = useAppDispatch();
  const { username } = useUser();
  const nameOf = usePersonName();
  return (
    <Section title={title} level={2}>
      <Typography variant="body2" color="textSecondary">
        {hint}
      </Typography>
      {messages.length > 0 && (
        <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {messages.map(({ identifier, author, createdDate, text }) => (
            <Box
              key={identifier}
              component="li"
              sx={{
                px: 1.5,
                py: 1,
                maxWidth: '88%',
                borderRadius: 1.5,
                ...(author === username
                  ? { alignSelf: 'flex-end', bgcolor: 'action.selected' }
                  : { alignSelf: 'flex-start', border: 1, borderColor: 'divider' }),
              }}
            >
              <Typography variant="caption" color="textSecondary">
                {nameOf(author) || t`Someone`} · {formatDateTime(createdDate)}
              </Typography>
              <Typography sx={{ whiteSpace: 'pre-wrap' }}>{readMessage(text)}</Typography>
            </Box>
          ))}
        </Stack>
      )}
      <CommentForm
        label={t`Write a message`}
        submitLabel={t`Send message`}
        rows={2}
        onSave={(message) => dispatch(sendMessage({ request, message })).unwrap()}
      />
    </Section>
  );
}
