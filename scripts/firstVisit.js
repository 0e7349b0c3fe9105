import { createServer } from 'vite';

const APP = '/src/app/start.tsx';

/** Runs the app's own code in Node, to read its route table and render its pages. */
async function readApp(config) {
  const server = await createServer({
    ...config,
    configFile: false,
    mode: 'production',
    appType: 'custom',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { LANGUAGES } = await server.ssrLoadModule('/src/locales/languages.ts');
    const { listRoutes } = await server.ssrLoadModule('/src/app/build/listRoutes.ts');
    const { renderPage } = await server.ssrLoadModule('/src/app/build/renderPage.tsx');
    const routes = listRoutes();
    const pages = [];
    for (const { path, prerendered } of routes.filter((route) => route.prerendered)) {
      for (const language of Object.keys(LANGUAGES)) {
        const name = `${prerendered}-${language}`;
        pages.push({ name, language, markup: await renderPage(path, language) });
      }
    }
    return { routes, pages };
  } finally {
    await server.close();
  }
}

/** The module that a `() => import(…)` asks for, which Vite has written into its source. */
const importedBy = (load) => /import\w*\("([^"]+)"\)/.exec(String(load))[1];

/** Returns a function that lists the files which a module needs, dependencies first. */
function filesIn(bundle) {
  const withImports = (file) => [...bundle[file].imports.flatMap(withImports), file];
  return (module) => {
    const part = module.startsWith('/') ? module : `/node_modules/${module}/`;
    const chunks = Object.values(bundle);
    const chunk =
      chunks.find(({ facadeModuleId }) => facadeModuleId?.includes(part)) ??
      chunks.find(({ moduleIds }) => moduleIds?.some((id) => id.includes(part)));
    if (!chunk) throw new Error(`No file of the build holds ${module}.`);
    return withImports(chunk.fileName);
  };
}

/**
 * Writes into index.html what a first visit needs before the app has come: the prerendered pages,
 * and the files of each route. `src/app/boot` reads both. `config` is how to load the app in Node.
 */
export function firstVisit(config) {
  let app;
  return {
    name: 'bizsetu-first-visit',
    apply: 'build',
    async buildStart() {
      app = await readApp(config);
      for (const page of app.pages.filter(({ name }) => name !== 'login-en')) {
        page.asset = this.emitFile({ type: 'asset', name: `${page.name}.html`, source: page.markup });
      }
    },
    renderStart() {
      for (const page of app.pages) page.file = page.asset && `/${this.getFileName(page.asset)}`;
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const chunk of Object.values(bundle)) if (chunk.code && !process.env.NOHINT) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle, chunk: entry }) {
        const filesOf = filesIn(bundle);
        const always = new Set(filesOf(APP));
        const files = [];
        const placeOf = (file) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1);
        const routes = app.routes.map(({ pattern, asksForLogin, prerendered, imports }) => {
          const needed = new Set(imports.map(importedBy).flatMap(filesOf));
          const needs = [...needed].filter((file) => !always.has(file)).map(placeOf);
          return { pattern, asksForLogin, prerendered, needs };
        });
        const manifest = {
          routes,
          files: files.map((file) => `/${file}`),
          pages: Object.fromEntries(app.pages.map(({ name, file }) => [name, file])),
        };

        const preloads = [...always]
          .filter((file) => file !== entry.fileName && !entry.imports.includes(file))
          .map((file) => ({
            tag: 'link',
            attrs: { rel: 'modulepreload', crossorigin: true, href: `/${file}` },
            injectTo: 'head',
          }));
        const inBody = (tag, attrs, children) => ({ tag, attrs, children, injectTo: 'body' });
        return [
          ...preloads,
          inBody('script', { id: 'manifest', type: 'application/json' }, JSON.stringify(manifest)),
          ...app.pages
            .filter(({ file }) => !file)
            .map(({ name, markup }) => inBody('template', { id: name }, markup)),
        ];
      },
    },
  };
}
