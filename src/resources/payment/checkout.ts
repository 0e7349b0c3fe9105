import { t } from '@lingui/core/macro';
import { ApiError } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';

/** Imported lazily: the package fetches Cashfree's own script as soon as it is evaluated. */
export async function loadCheckout() {
  const { BIZSETU_PAYMENT_PROVIDER: provider, BIZSETU_PAYMENT_DEMO_PROVIDER: demo } = settings();
  try {
    const { load } = await import('@cashfreepayments/cashfree-js');
    return await load({ mode: provider === demo ? 'sandbox' : 'production' });
  } catch {
    // The package caches a failed download, so only a page reload can fix this.
    throw new ApiError('notLoaded');
  }
}

/** Runs `pay` unless another tab is paying: two open checkouts could both be paid. */
export async function inOneTab<Result>(pay: () => Promise<Result>): Promise<Result> {
  // Locks exist only on https and localhost, which is also where Cashfree works.
  if (!('locks' in navigator)) return pay();
  return navigator.locks.request('bizsetu.payment', { ifAvailable: true }, (lock) => {
    if (!lock) throw new Error(t`A payment is open in another tab. Finish or close it there.`);
    return pay();
  });
}
