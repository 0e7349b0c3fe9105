// The package ships no types. These are the parts that we use.
declare module '@cashfreepayments/cashfree-js' {
  interface Cashfree {
    /** Resolves when the dialog goes, however it ended. Nothing in the result proves payment. */
    checkout: (options: {
      paymentSessionId: string;
      redirectTarget: '_modal';
    }) => Promise<{ error?: { message?: string }; redirect?: boolean }>;
  }

  export function load(options: { mode: 'sandbox' | 'production' }): Promise<Cashfree>;
}
