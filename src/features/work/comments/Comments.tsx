import { Stack, Typography } from '@mui/material';
import { newestFirst } from '@/domain/dates';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { addComment, useComments } from '@/resources/workline/commentSlice';
import { useAppDispatch } from '@/shared/store/hooks';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Section } from '@/shared/ui/Section';
import { TextSkeleton } from '@/shared/ui/Skeletons';
import { CommentForm } from './CommentForm';
import { CommentItem } from './CommentItem';

/** A work item's discussion, oldest first, with the box for the next comment. */
export function Comments({ workId }: { workId: string }) {
  const dispatch = useAppDispatch();
  const load = useComments(workId);
  const nameOf = usePersonName();

  return (
    <Section title="Comments">
      <LoadBoundary
        load={load}
        what="comments"
        skeleton={<TextSkeleton lines={2} />}
        empty={<Typography color="textSecondary">No comments yet.</Typography>}
      >
        {(comments) => (
          <Stack component="ul" spacing={2} sx={{ m: 0, p: 0 }}>
            {newestFirst(comments)
              .reverse()
              .map((comment) => (
                <CommentItem
                  key={comment.identifier}
                  comment={comment}
                  author={nameOf(comment.createdBy) || 'Someone'}
                />
              ))}
          </Stack>
        )}
      </LoadBoundary>
      <CommentForm
        label="Add a comment"
        submitLabel="Comment"
        rows={2}
        onSave={(comment) => dispatch(addComment({ workId, comment })).unwrap()}
      />
    </Section>
  );
}
