import type { Environment } from './environment';

const STAND_IN_CHECKOUT = '<script defer src="/_sandbox/checkout.js"></script>';

/** The app's page as it is served. With the sandbox, it also loads the stand-in for Cashfree. */
export const pageFor = (html: string, { sandboxDir }: Environment): string =>
  sandboxDir ? html.replace('</head>', `${STAND_IN_CHECKOUT}</head>`) : html;
