import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { defineConfig, type Plugin } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { compileEnglish } from './scripts/compileEnglish.js';
import { firstVisit } from './scripts/firstVisit/plugin.js';
import { trades } from './scripts/trades.js';

/** Gives `npm run dev` the same settings and sandbox as `npm start`. */
function backend(): Plugin {
  let asServed = (html: string) => html;
  return {
    name: 'bizsetu-backend',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    async configureServer(server) {
      const { readEnvironment } = await server.ssrLoadModule('/src/server/environment.ts');
      const { createBackend } = await server.ssrLoadModule('/src/server/backend.ts');
      const { pageFor } = await server.ssrLoadModule('/src/server/page.ts');
      const environment = readEnvironment();
      asServed = (html) => pageFor(html, environment);
      server.middlewares.use(await createBackend(environment));
    },
    transformIndexHtml: (html) => asServed(html),
  };
}

// The English stays in the built code, so that it needs no catalogue.
const macros = [
  ['@lingui/babel-plugin-lingui-macro', { stripMessageField: false }],
  compileEnglish,
];

/** Babel is slow, so it gets only the files that have messages. */
const babel = (id: string) => ({
  plugins: readFileSync(id.replace(/\?.*/, ''), 'utf8').includes('/macro') ? macros : [],
});

const resolve = { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } };
const recipes = trades({ plugins: [react({ babel })], resolve });
const compilers = () => [recipes, react({ babel }), lingui({ failOnCompileError: true })];

/** One file of these modules and all that they import, less what an earlier file has taken. */
const file = (name: string, ...modules: string[]) => ({
  name,
  test: (id: string) => modules.some((module) => id.includes(module)),
});

const codeSplitting = {
  groups: [
    { name: 'boot', tags: ['$initial' as const] },
    // What every page needs is in three parts, which download side by side.
    file('renderer', '/react-dom/client.js'),
    file('ui', '/app/theme/AppTheme.tsx', '/react-router/'),
    file('app', '/app/start.tsx'),
    // What public pages share with the shell. Anything left out here would bring `unit` to them.
    file(
      'site',
      '/app/shell/SiteFrame.tsx',
      '/domain/membership.ts',
      '/deferredModule.',
      '/NotLoaded.',
      '/icons-material/Check.',
    ),
    file(
      'controls',
      '/material/OutlinedInput/OutlinedInput.',
      '/material/Chip/Chip.',
      '/material/useMediaQuery/',
      '/feedback/Skeletons.',
      '/layout/AfterContent.',
      '/feedback/ErrorNotice.',
      '/useSlotProps/',
      '/domain/dates.ts',
    ),
    // The shell, and the part of Amplify that keeps a user signed in.
    file('unit', '/app/router/unitCode.ts'),
    file('tokens', '/session/tokens.ts'),
  ],
  // Each page gets its own copy of small shared modules. Otherwise it would need fifty files.
  inlineChunks: { maxSize: 60_000, maxDuplicatedSize: 1_000_000 },
};

/** Tests run the libraries' production builds, which are much quicker. NODE_ENV=development shows their warnings. */
const TEST_BUILD = process.env.NODE_ENV === 'development' ? 'development' : 'production';

const testBuild: Plugin = {
  name: 'bizsetu-test-build',
  apply: (_, { mode }) => mode === 'test',
  config: () => ({
    oxc: { jsx: { development: TEST_BUILD === 'development' } },
    test: { env: { NODE_ENV: TEST_BUILD } },
  }),
  // Vitest passes these to Node. Set any earlier, they would only be added to its own.
  configResolved({ ssr }) {
    ssr.resolve = { conditions: TEST_BUILD === 'development' ? ['node', TEST_BUILD] : ['node'] };
  },
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  plugins: [
    compilers(),
    testBuild,
    !isSsrBuild && [
      backend(),
      firstVisit({ plugins: compilers(), resolve }),
      compression({ algorithms: ['brotliCompress', 'gzip'] }),
    ],
  ],
  resolve,
  // The statement reader loads each kind of file's library on demand, which takes a module worker.
  worker: {
    format: 'es',
    plugins: compilers,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { host: '127.0.0.1', port: Number(loadEnv(mode, '.', 'PORT').PORT || 3000) },
  // The installed command has only the package's dependencies. Whatever else it uses is bundled.
  ssr: isSsrBuild ? { noExternal: true, external: Object.keys(manifest.dependencies) } : {},
  build: isSsrBuild
    ? { outDir: 'dist/server', target: 'node20', copyPublicDir: false }
    : {
        outDir: 'dist/app',
        // index.html and eslint.config.js hold to the same browsers.
        target: ['chrome109', 'edge109', 'firefox115', 'safari16.4', 'ios16.4'],
        assetsInlineLimit: 0,
        rolldownOptions: {
          // Compressing is meant to take most of the build.
          // The other notice is about a harmless import cycle inside the uuid package.
          checks: { bundlerTimings: false, ineffectiveChunkOptimization: false },
          output: {
            codeSplitting,
            // The first script would otherwise be named after the checkout's folder.
            chunkFileNames: ({ moduleIds }) =>
              `assets/${moduleIds.some((id) => id.endsWith('/src/main.ts')) ? 'boot' : '[name]'}-[hash].js`,
          },
        },
        chunkSizeWarningLimit: 1_000,
      },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    environment: 'jsdom',
    globalSetup: 'tests/support/dataFolder.ts',
    setupFiles: ['tests/support/setup.ts'],
    // Safe because every test gets a new store, storage and sandbox.
    isolate: false,
    maxWorkers: 2,
    // Renders make much garbage. Node's small default heap would collect it all the time, on the other worker's core.
    execArgv: [
      '--max-semi-space-size=128',
      '--initial-old-space-size=1500',
      '--single-threaded-gc',
    ],
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
