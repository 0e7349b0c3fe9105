import { useLingui } from '@lingui/react';
import { Fragment, type ComponentType, type ReactNode } from 'react';
import { RouteError } from './RouteError';

/** The router renders nothing when `lazy` rejects, so the error is rethrown during render. */
function Rethrow({ error }: { error: unknown }): never {
  throw error;
}

/** A route whose element downloads on demand. */
export const onDemand = (load: () => Promise<ReactNode>) => ({
  ErrorBoundary: RouteError,
  lazy: async () => ({
    element: await load().catch((error: unknown) => <Rethrow error={error} />),
  }),
});

interface Props {
  Page: ComponentType;
  Frame?: ComponentType<{ children: ReactNode }>;
}

/** Re-renders the whole page, without remounting it, when the language changes. */
export function RoutePage({ Page, Frame = Fragment }: Props) {
  useLingui();
  return (
    <Frame>
      <Page />
    </Frame>
  );
}
