import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { checkRejectable } from '@/resources/work/updateWork';
import type { WorkItem } from '@/resources/work/workItem';
import { kindOfWork } from '@/resources/work/workKinds';
import { REASON_PREFIX, type Comment } from '@/resources/workline/comment';
import { addComment, editComment } from '@/resources/workline/commentSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';

const schema = z.object({ reason: requiredText(msg`A reason is required`, LIMITS.longTextLength) });

interface Props {
  item: WorkItem;
  /** Receives the item as it was when this dialog opened. */
  onReject: (item: WorkItem) => Promise<unknown>;
  onClose: () => void;
}

/** Saves the reason before the rejection, so that no request is ever rejected without one. */
export function RejectDialog({ item, onReject, onClose }: Props) {
  const dispatch = useAppDispatch();
  const [opened] = useState(item);
  const form = useZodForm(schema, { reason: '' });
  // If the rejection itself fails, trying again must not add the reason a second time.
  const [saved, setSaved] = useState<{ comment: string; stored?: Comment }>();

  async function reject({ reason }: z.output<typeof schema>) {
    const comment = REASON_PREFIX + reason;
    if (saved?.comment !== comment) {
      await dispatch(checkRejectable(opened)).unwrap();
      const stored = saved?.stored
        ? await dispatch(editComment({ original: saved.stored, changes: { comment } })).unwrap()
        : await dispatch(addComment({ workId: item.identifier, comment })).unwrap();
      setSaved({ comment, stored });
    }
    await onReject(opened);
  }

  return (
    <FormDialog
      form={form}
      title={t`Reject this request?`}
      submitLabel={t`Reject`}
      destructive
      onSubmit={reject}
      onClose={onClose}
    >
      <TextInput
        name="reason"
        label={t`Reason`}
        hint={
          kindOfWork(item) === 'request'
            ? t`The applicant may be shown this. Say what would make the request succeed next time.`
            : t`This is saved as a comment.`
        }
        rows={4}
      />
    </FormDialog>
  );
}
