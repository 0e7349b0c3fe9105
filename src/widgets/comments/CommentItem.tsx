import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { formatAge, formatDateTime } from '@/domain/dates';
import type { StoredDocument } from '@/resources/document/document';
import { REASON_PREFIX, type Comment } from '@/resources/workline/comment';
import { editComment } from '@/resources/workline/commentSlice';
import { useUser } from '@/session/useUser';
import { useAppDispatch } from '@/shared/store/hooks';
import { PersonAvatar } from '@/shared/ui/display/PersonAvatar';
import { AttachedFiles } from '@/widgets/files/AttachedFiles';
import { CommentForm } from './CommentForm';

interface Props {
  comment: Comment;
  author: string;
  files: StoredDocument[];
  /** True for a rejection reason whose rejection then failed or was undone. */
  isOutdatedReason: boolean;
}

export function CommentItem({ comment, author, files, isOutdatedReason }: Props) {
  const dispatch = useAppDispatch();
  const isOwn = useUser().username === comment.createdBy;
  // The comment as it was when Edit was pressed.
  const [editing, setEditing] = useState<Comment>();
  const text = comment.comment ?? '';

  const reason = text.startsWith(REASON_PREFIX) ? text.slice(REASON_PREFIX.length) : undefined;

  async function save(original: Comment, edited: string) {
    await dispatch(editComment({ original, changes: { comment: edited } })).unwrap();
    setEditing(undefined);
  }

  return (
    <Stack component="li" direction="row" spacing={1.5}>
      <PersonAvatar name={author} />
      <Stack spacing={0.5} sx={{ flex: 1, minWidth: 0 }}>
        <Stack direction="row" sx={{ columnGap: 1, alignItems: 'baseline', flexWrap: 'wrap' }}>
          <Typography variant="subtitle1">{author}</Typography>
          <Typography
            variant="body2"
            color="textSecondary"
            title={formatDateTime(comment.createdDate)}
          >
            {formatAge(comment.createdDate)}
          </Typography>
          {isOwn && !editing && (
            <Button size="small" aria-label={t`Edit comment`} onClick={() => setEditing(comment)}>
              <Trans>Edit</Trans>
            </Button>
          )}
        </Stack>
        {isOutdatedReason && (
          <Typography variant="body2" color="textSecondary">
            <Trans>Written for a rejection that did not go through, or was undone.</Trans>
          </Typography>
        )}
        {editing ? (
          <CommentForm
            label={t`Edit comment`}
            submitLabel={t`Save`}
            rows={4}
            text={editing.comment ?? ''}
            onSave={(edited) => save(editing, edited)}
            otherButton={
              <Button onClick={() => setEditing(undefined)}>
                <Trans>Cancel</Trans>
              </Button>
            }
          />
        ) : (
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>
            {reason === undefined ? text : isOutdatedReason ? reason : t`Reason: ${reason}`}
          </Typography>
        )}
        <AttachedFiles documents={files} />
      </Stack>
    </Stack>
  );
}
