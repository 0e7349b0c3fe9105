import { msg } from '@lingui/core/macro';

/** The one package on sale. */
export const MEMBERSHIP = {
  name: msg`Lifetime membership`,
  currency: 'INR',
  amount: 15_000,
  details: msg`One payment, including tax. Nothing to renew.`,
} as const;

export const isMember = (profile: { subscriptionStatus?: string | null }): boolean =>
  profile.subscriptionStatus === 'subscribed';
