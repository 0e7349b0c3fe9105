import { I18nProvider } from '@lingui/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import type { ReactNode } from 'react';
import { i18n } from '@/domain/i18n';
import { theme } from './theme';

/** Provides the theme and language. The colour scheme follows the device until a user picks one. */
export function AppTheme({ children }: { children: ReactNode }) {
  return (
    <ThemeProvider theme={theme} storageManager={null} noSsr disableTransitionOnChange>
      <CssBaseline enableColorScheme />
      <I18nProvider i18n={i18n}>{children}</I18nProvider>
    </ThemeProvider>
  );
}
