import { t } from '@lingui/core/macro';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';

// Shown, marked as samples, until the operator supplies text of their own in the same form.

const sections = (parts: [heading: string, text: string][]) =>
  parts.map(([heading, text]) => `${heading}:\n${text}`).join('\n');

export const sampleTerms = () =>
  sections([
    [
      t`Membership`,
      t`Membership costs ${{ price: formatRupees(MEMBERSHIP.amount) }}, including tax. You pay once, and it lasts as long as the service does. It belongs to the account that paid for it.`,
    ],
    [
      t`What we do`,
      t`We help you to prepare project reports and to send loan and investment requests to those who review them. We are not a lender, and we do not promise that any request will be approved.`,
    ],
    [
      t`What you agree to`,
      t`Give true and complete information, keep your password to yourself, and upload only what you have the right to share.`,
    ],
    [
      t`Reports and schemes`,
      t`A project report is worked out from the figures that you enter, and is not financial advice. Confirm a government scheme’s details on its official site before you apply.`,
    ],
  ]);

export const sampleRefunds = () =>
  sections([
    [
      t`Charged twice, or without membership`,
      t`Send us the order id from your payment confirmation. We will activate your membership, or return the extra payment to the account that it came from.`,
    ],
    [
      t`Failed payments`,
      t`If a payment fails after money has left your account, your bank returns it.`,
    ],
    [
      t`Cancelling`,
      t`Membership is paid for once, so there is no renewal to cancel. To ask for a refund for any other reason, write to us with your order id.`,
    ],
  ]);

export const samplePrivacy = () =>
  sections([
    [
      t`What we collect`,
      t`Your name, e-mail and phone number; the details of your organisation, which may include a PAN, GST or Aadhaar number; and the requests and files that you send.`,
    ],
    [
      t`Who sees it`,
      t`The people in your organisation, the channel partner that it belongs to, and our own staff. Investors and incubators see the investment requests that you send. Cashfree takes your payment, and we never see your card or bank details.`,
    ],
    [
      t`What stays on your device`,
      t`Your sign-in, drafts of forms, and your display preferences. Logging out clears the sign-in and the drafts. A PAN or Aadhaar number is never stored on your device.`,
    ],
    [t`Your choices`, t`Write to us to see, correct or delete what we hold about you.`],
  ]);
