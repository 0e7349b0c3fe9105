import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type * as z from 'zod/mini';
import { createBooking, useOwnMeetingsPage } from '@/resources/booking/bookingSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { DateInput } from '@/shared/form/DateInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { bookingSchema, defaultStart, localMinute } from './bookingForm';

/** `about` names the businesses that an investor wants to discuss, and starts the note. */
export function NewBookingForm({ about }: { about?: string }) {
  const dispatch = useAppDispatch();
  const leave = useNavigateAfterSave();
  const { name } = useUnit();
  const meetings = useOwnMeetingsPage();
  const [opened] = useState(() => ({ at: localMinute(new Date()), start: defaultStart() }));
  const form = useZodForm(bookingSchema, {
    appointmentStartTime: opened.start,
    // eslint-disable-next-line lingui/no-unlocalized-strings -- stored for others, so in English
    note: about ? `I would like to discuss investing in ${about}.` : '',
  });

  async function book(values: z.output<typeof bookingSchema>) {
    // eslint-disable-next-line lingui/no-unlocalized-strings -- stored for others, so in English
    const description = `Meeting requested by ${name}`;
    await dispatch(createBooking({ ...values, description })).unwrap();
    leave(meetings.to, { replace: true });
  }

  return (
    <Form form={form} label={t`Book a meeting`} onSubmit={book}>
      <FieldGrid>
        <DateInput
          name="appointmentStartTime"
          label={t`Start time`}
          withTime
          min={opened.at}
          hint={t`A time still to come, in your own time zone`}
        />
        <TextInput
          name="note"
          label={t`Note`}
          hint={t`What you want to discuss, and how to reach you`}
          rows={4}
          wide
        />
      </FieldGrid>
      <FormActions>
        <CancelLink to={meetings.to} />
        <SubmitButton>
          <Trans>Book a meeting</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
