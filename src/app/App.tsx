import type { ComponentProps } from 'react';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import type { createStore } from './store';
import { AppTheme } from './theme/AppTheme';

interface Props {
  store: ReturnType<typeof createStore>;
  router: ComponentProps<typeof RouterProvider>['router'];
}

export function App({ store, router }: Props) {
  return (
    <Provider store={store}>
      <AppTheme>
        <RouterProvider router={router} />
      </AppTheme>
    </Provider>
  );
}
