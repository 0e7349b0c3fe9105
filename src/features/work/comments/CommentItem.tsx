import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { formatAge, formatDateTime } from '@/domain/dates';
import type { StoredDocument } from '@/resources/document/document';
import type { Comment } from '@/resources/workline/comment';
import { editComment } from '@/resources/workline/commentSlice';
import { useUser } from '@/session/useUser';
import { useAppDispatch } from '@/shared/store/hooks';
import { PersonAvatar } from '@/shared/ui/PersonAvatar';
import { AttachedFiles } from '../drawer/AttachedFiles';
import { CommentForm } from './CommentForm';

interface Props {
  comment: Comment;
  author: string;
  files: StoredDocument[];
}

export function CommentItem({ comment, author, files }: Props) {
  const dispatch = useAppDispatch();
  const isOwn = useUser().username === comment.createdBy;
  const [isEditing, setIsEditing] = useState(false);

  async function save(text: string) {
    await dispatch(editComment({ ...comment, comment: text })).unwrap();
    setIsEditing(false);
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
          {isOwn && !isEditing && (
            <Button size="small" aria-label="Edit comment" onClick={() => setIsEditing(true)}>
              Edit
            </Button>
          )}
        </Stack>
        {isEditing ? (
          <CommentForm
            label="Edit comment"
            submitLabel="Save"
            rows={4}
            text={comment.comment ?? ''}
            onSave={save}
            otherButton={<Button onClick={() => setIsEditing(false)}>Cancel</Button>}
          />
        ) : (
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{comment.comment}</Typography>
        )}
        <AttachedFiles documents={files} />
      </Stack>
    </Stack>
  );
}
