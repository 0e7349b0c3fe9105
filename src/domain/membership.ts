/** The one package on sale. */
export const MEMBERSHIP = {
  name: 'Lifetime membership',
  currency: 'INR',
  amount: 15_000,
  details: 'One payment, including tax. Nothing to renew.',
} as const;

export const isMember = (profile: { subscriptionStatus?: string | null }): boolean =>
  profile.subscriptionStatus === 'subscribed';
