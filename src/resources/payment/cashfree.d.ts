// The package ships no types. These are the parts that we use.
declare module '@cashfreepayments/cashfree-js' {
  interface Cashfree {
    /** Resolves when the dialog closes, for any reason. The result does not prove payment. */
    checkout: (options: {
      paymentSessionId: string;
      redirectTarget: '_modal';
    }) => Promise<{ error?: { message?: string }; redirect?: boolean }>;
  }

  export function load(options: { mode: 'sandbox' | 'production' }): Promise<Cashfree>;
}
