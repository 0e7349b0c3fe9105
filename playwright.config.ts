import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = (name: string) =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** With none of these, Playwright uses its own download of Chromium. */
export const chromium = (...names: string[]) => ({
  executablePath: process.env.CHROMIUM_PATH || names.map(onPath).find(Boolean),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
});

export default defineConfig<{ minimal: boolean }>({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/buildFirst.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  projects: [
    { name: 'sandbox' },
    // The main journeys run a second time, against the sandbox's minimal mode.
    { name: 'minimal', grep: /@journey/, use: { minimal: true } },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-IN',
    timezoneId: 'Asia/Kolkata',
    actionTimeout: 10_000,
    navigationTimeout: 15_000,
    screenshot: 'only-on-failure',
    // The shell has no windows to draw, and takes a quarter less time.
    launchOptions: chromium('chromium-headless-shell', 'chromium', 'chromium-browser'),
  },
});
