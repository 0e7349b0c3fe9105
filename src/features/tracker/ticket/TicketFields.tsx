import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { PRIORITIES } from '@/resources/work/urgency';
import { DateInput } from '@/shared/form/DateInput';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { PROJECT, SPRINT } from '@/widgets/tags/tagKinds';
import { TagInput } from '../tags/TagInput';

/** Shown when the user chooses to write or edit, so the title is focused. */
export function TicketTextFields() {
  const { setFocus } = useFormContext();
  useEffect(() => setFocus('title'), [setFocus]);
  return (
    <>
      <TextInput name="title" label={t`Title`} autoComplete="off" />
      <TextInput name="detail" label={t`Detail`} optional rows={6} />
    </>
  );
}

/** Cells of a `FieldGrid`. */
export function TicketPlanningFields() {
  return (
    <>
      <TagInput kind={PROJECT} />
      <TagInput kind={SPRINT} />
      <SelectInput name="priority" label={t`Priority`} options={PRIORITIES} blank={t`None`} />
      <DateInput name="dueDate" label={t`Due date`} optional />
    </>
  );
}
