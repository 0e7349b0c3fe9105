import { t } from '@lingui/core/macro';
import { Stack } from '@mui/material';
import { newestFirst } from '@/domain/dates';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { prepareForNote, type ShortlistTarget } from '@/resources/work/shortlistSlice';
import { addComment, useComments } from '@/resources/workline/commentSlice';
import { useAppDispatch } from '@/shared/store/hooks';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CommentForm } from '@/widgets/comments/CommentForm';
import { CommentItem } from '@/widgets/comments/CommentItem';

function EntryNotes({ entryId }: { entryId: string }) {
  const load = useComments(entryId);
  const nameOf = usePersonName();
  if (load.data?.length === 0 && !load.error) return null;
  return (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load the notes`}
      skeleton={<TextSkeleton lines={2} />}
    >
      {(notes) => (
        <Stack component="ul" spacing={2} sx={{ m: 0, p: 0 }}>
          {newestFirst(notes)
            .reverse()
            .map((note) => (
              <CommentItem
                key={note.identifier}
                comment={note}
                author={nameOf(note.createdBy) || t`Someone`}
                files={[]}
                isOutdatedReason={false}
              />
            ))}
        </Stack>
      )}
    </LoadBoundary>
  );
}

/** The notes on all of a request's entries, oldest first, with the box for the next one. */
export function Notes({ target }: { target: ShortlistTarget }) {
  const dispatch = useAppDispatch();

  async function add(comment: string) {
    const entry = await dispatch(prepareForNote(target)).unwrap();
    await dispatch(addComment({ workId: entry.identifier, comment })).unwrap();
  }

  return (
    <>
      {target.entries.map(({ identifier }) => (
        <EntryNotes key={identifier} entryId={identifier} />
      ))}
      <CommentForm
        label={t`Add a private note`}
        submitLabel={t`Save note`}
        rows={1}
        onSave={add}
        otherButton={null}
      />
    </>
  );
}
