import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/locales/languages';

export default defineConfig({
  sourceLocale: 'en',
  // English is in the source, so it has no catalogue.
  locales: Object.keys(LANGUAGES).filter((code) => code !== 'en'),
  catalogs: [
    {
      path: 'src/locales/{locale}',
      include: ['src'],
      exclude: ['src/{sandbox,server}', 'src/shared/language/Trans.tsx'],
    },
  ],
  // Without origins, moving code changes no catalogue.
  format: formatter({ origins: false }),
  orderBy: 'message',
  runtimeConfigModule: {
    i18n: ['@/domain/i18n', 'i18n'],
    Trans: ['@/shared/language/Trans', 'Trans'],
  },
});
