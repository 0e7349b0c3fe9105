import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Dialog, DialogContent, DialogTitle, Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { translate } from '@/domain/i18n';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { parseCustomerPhone } from '@/resources/payment/customer';
import type { Profile } from '@/session/profile';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { parsedWith, requiredText, withMessage } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { paths } from '@/shared/paths/paths';

const schema = z.object({
  customer_phone: parsedWith(
    requiredText(msg`Indian phone number is required`),
    parseCustomerPhone,
    msg`Enter an Indian number of ten digits`,
  ),
  terms: z.boolean().check(z.refine(Boolean, withMessage(msg`Accept the terms to continue`))),
});

const termsLabel = (
  <>
    <Trans>
      I accept the{' '}
      <Link href={paths.terms} target="_blank">
        terms and conditions
      </Link>{' '}
      and the{' '}
      <Link href={paths.refunds} target="_blank">
        refund policy
      </Link>
    </Trans>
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
    // Close this dialog first, or its focus trap would keep the keyboard out of the checkout.
    onClose();
    onPay(customer_phone);
  }

  return (
    <Dialog open maxWidth="xs" onClose={onClose}>
      <DialogTitle>{translate(MEMBERSHIP.name)}</DialogTitle>
      <DialogContent>
        <Form form={form} label={t`Payment`} onSubmit={submit} skipLeavePrompt>
          <div>
            <Typography variant="h1" component="p">
              {formatRupees(MEMBERSHIP.amount)}
            </Typography>
            <Typography color="textSecondary">
              {translate(MEMBERSHIP.details)}{' '}
              <Trans>You pay through Cashfree, and we never see your card or bank details.</Trans>
            </Typography>
          </div>
          {!ownPhone && (
            <PhoneInput
              name="customer_phone"
              label={t`Indian phone number`}
              hint={t`The payment service takes only Indian numbers`}
            />
          )}
          <CheckboxInput name="terms" label={termsLabel} />
          <FormActions>
            <Button variant="outlined" onClick={onClose}>
              <Trans>Cancel</Trans>
            </Button>
            <SubmitButton disabled={!hasAccepted}>
              <Trans>Pay now</Trans>
            </SubmitButton>
          </FormActions>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
