// Left alone, the bundler makes a file of every module that two pages share, and a first visit asks
// for two hundred of them. Each group here is one file: the modules it names and all that they
// import, less what an earlier group has taken. So what two groups share has to come before both,
// or one would drag in the other. tests/e2e/sizes.spec.ts fails when that happens.

const named = (...paths) => new RegExp(`/(${paths.join('|')})\\.\\w+$`);

export const chunkGroups = [
  { name: 'start', tags: ['$initial'] },
  // Shared by the landing page, the login form and the pages of a unit.
  {
    name: 'basics',
    test: named(
      'Link/Link',
      'Paper/Paper',
      'brand/BrandMark',
      'store/hooks',
      'language/LanguageButton',
      'domain/membership',
    ),
  },
  // Shared by the last two.
  {
    name: 'controls',
    test: named(
      'OutlinedInput/OutlinedInput',
      'InputAdornment/InputAdornment',
      'Divider/Divider',
      'feedback/ErrorNotice',
      'hooks/useAction',
      'InputLabel/inputLabelClasses',
      'form/unsavedWork',
      'mini/schemas',
    ),
  },
  { name: 'login', test: named('auth/LoginPage') },
  { name: 'icons', test: /@mui\/icons-material/, minShareCount: 2 },
  { name: 'overlays', test: named('router/Overlays') },
  { name: 'routes', test: named('router/signedInRoutes') },
  { name: 'shell', test: named('shell/Shell') },
  {
    name: 'table',
    test: named(
      'table/(DataTable|SearchBox|FilterSelect|Toolbar|ExportButton)',
      'layout/Page',
      'paths/useSelection',
      'Tabs/Tabs',
    ),
  },
  { name: 'queue', test: named('workQueue/WorkQueue') },
  {
    name: 'details',
    test: named(
      'ui/\\w+/(Panel|Section|Facts|DetailDrawer|DeleteDialog|DeleteButton|RecordPage|CardGrid|AddButton)',
    ),
  },
  {
    name: 'fields',
    test: named('form/(FieldGrid|SelectInput|FormDialog|FormFrame|CheckboxInput|DateInput)'),
  },
];
