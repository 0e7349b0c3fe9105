export const BOOT = '/src/main.ts';
export const APP = '/src/app/start.tsx';

/** Every file that importing a module or a package downloads. */
export function filesOf(bundle, module) {
  const part = module.startsWith('/') ? module : `/node_modules/${module}/`;
  const chunks = Object.values(bundle);
  const chunk =
    chunks.find(({ facadeModuleId }) => facadeModuleId?.includes(part)) ??
    chunks.find(({ moduleIds }) => moduleIds?.some((id) => id.includes(part)));
  if (!chunk) throw new Error(`No file of the build holds ${module}.`);

  const files = new Set([chunk.fileName]);
  for (const file of files) bundle[file].imports.forEach((imported) => files.add(imported));
  return [...files];
}

/** Each route with the files that it needs, apart from the app's own. */
export function routeFiles(bundle, routes) {
  const app = filesOf(bundle, APP);
  const needs = routes.map(({ modules }) =>
    [...new Set(modules.flatMap((module) => filesOf(bundle, module)))].filter(
      (file) => !app.includes(file),
    ),
  );
  const files = [...new Set(needs.flat())];
  return {
    files: files.map((file) => `/${file}`),
    routes: routes.map(({ pattern, asksForLogin, prerendered }, index) => ({
      pattern,
      asksForLogin,
      prerendered,
      needs: needs[index].map((file) => files.indexOf(file)),
    })),
  };
}
