// Builds the app and its server. With --if-stale, only when a source is newer than the last build.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'public', 'scripts', 'index.html', 'vite.config.ts', 'package-lock.json'];
const OUTPUTS = ['dist/built', 'dist/app/index.html', 'dist/server/cli.js'];

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const withContents = (path) =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? [path, ...readdirSync(path, { recursive: true }).map((name) => join(path, name))]
    : [path];

const isStale = () =>
  Math.max(...SOURCES.flatMap(withContents).map(modified)) > Math.min(...OUTPUTS.map(modified));

if (!process.argv.includes('--if-stale') || isStale()) {
  console.log('Building BizSetu…');
  const { build } = await import('vite');
  await build({ logLevel: 'warn' });
  await build({ logLevel: 'warn', build: { ssr: 'src/server/cli.ts' } });
  writeFileSync('dist/built', '');
}
