import { Button, Dialog, DialogContent, DialogTitle, Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { parseCustomerPhone } from '@/resources/payment/customer';
import type { Profile } from '@/session/profile';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { parsedWith, requiredText } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { paths } from '@/shared/paths/paths';

const schema = z.object({
  customer_phone: parsedWith(
    requiredText('Indian phone number'),
    parseCustomerPhone,
    'Enter an Indian number of ten digits',
  ),
  terms: z.boolean().check(z.refine(Boolean, 'Accept the terms to continue')),
});

const termsLabel = (
  <>
    I accept the{' '}
    <Link href={paths.terms} target="_blank">
      terms and conditions
    </Link>{' '}
    and the{' '}
    <Link href={paths.refunds} target="_blank">
      refund policy
    </Link>
  </>
);

interface Props {
  profile: Profile;
  onPay: (phone: string) => void;
  onClose: () => void;
}

export function PaymentDialog({ profile, onPay, onClose }: Props) {
  const ownPhone = parseCustomerPhone(profile.phone_number ?? '');
  const form = useZodForm(schema, { customer_phone: ownPhone ?? '', terms: false });
  const hasAccepted = useWatch({ control: form.control, name: 'terms' });

  function submit({ customer_phone }: z.output<typeof schema>) {
    // This dialog goes first: it would keep the keyboard's focus away from the checkout.
    onClose();
    onPay(customer_phone);
  }

  return (
    <Dialog open maxWidth="xs" onClose={onClose}>
      <DialogTitle>{MEMBERSHIP.name}</DialogTitle>
      <DialogContent>
        <Form form={form} label="Payment" onSubmit={submit} disposable>
          <div>
            <Typography variant="h1" component="p">
              {formatRupees(MEMBERSHIP.amount)}
            </Typography>
            <Typography color="textSecondary">
              {MEMBERSHIP.details} You pay through Cashfree, and we never see your card or bank
              details.
            </Typography>
          </div>
          {!ownPhone && (
            <PhoneInput
              name="customer_phone"
              label="Indian phone number"
              hint="The payment service takes only Indian numbers"
            />
          )}
          <CheckboxInput name="terms" label={termsLabel} />
          <FormActions>
            <Button variant="outlined" onClick={onClose}>
              Cancel
            </Button>
            <SubmitButton disabled={!hasAccepted}>Pay now</SubmitButton>
          </FormActions>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
