import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectGoodHosting } from './support/hosting';
import { bizsetu, startServer } from './support/server';
import { test as base, expect } from './support/test';

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'bizsetu-install-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  // These tests start the installed command, not the checkout's.
  baseURL: undefined,
});

/** Each makes something that npm can install, in a folder outside the checkout. */
const SOURCES = {
  'npm pack’s file'(folder) {
    run('.', 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },

  // A repository of the files as they are now, committed or not.
  'a git URL'(folder) {
    const repository = join(folder, 'repository');
    const skipped = /^(\.git|\.sandbox|dist|node_modules|tests|test-results)$/;
    for (const name of readdirSync('.').filter((entry) => !skipped.test(entry))) {
      cpSync(name, join(repository, name), { recursive: true });
    }
    run(repository, 'git', 'init');
    run(repository, 'git', 'add', '.');
    run(
      repository,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-m',
      'Test',
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [source, make] of Object.entries(SOURCES)) {
  test(`installed from ${source}, npx bizsetu runs the product`, async ({
    folder,
    visitAs,
    request,
  }) => {
    test.slow();
    const installable = make(folder);
    const cwd = join(folder, 'project');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', installable);
    expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('vite');

    const command = ['npx', '--no', '--', 'bizsetu'];
    const server = await startServer({ PORT: '0' }, { command, cwd });
    try {
      expect(readdirSync(join(cwd, '.sandbox'))).toContain('sandbox.db');
      await expectGoodHosting(request, server.url);
      const check = ['check', '--user', 'owner@example.com', '--origin', server.url];
      const env = { BIZSETU_CHECK_PASSWORD: 'Sandbox#2026' };
      expect(bizsetu(check, env, { command, cwd })).toMatchObject({ status: 0, stderr: '' });
      const page = await visitAs('owner', { baseURL: server.url });

      await page.goto('/asha-foods/document-dash');
      await page
        .getByRole('gridcell', { name: /\.pdf$/ })
        .first()
        .click();
      const download = page.waitForEvent('download');
      await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
      expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);

      await page.goto('/asha-foods/course-dash');
      await page.getByRole('link', { name: 'Keeping simple books' }).click();
      const video = page.locator('video');
      await video.evaluate((element) => element.play());
      await expect
        .poll(() => video.evaluate((element) => element.currentTime))
        .toBeGreaterThan(0.5);
    } finally {
      await server.stop();
    }
  });
}
