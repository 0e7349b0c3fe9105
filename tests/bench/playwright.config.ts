import { defineConfig } from '@playwright/test';
import browserTests, { chromium } from '../../playwright.config';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  workers: 1,
  use: {
    ...browserTests.use,
    screenshot: 'off',
    actionTimeout: 30_000,
    launchOptions: chromium('chromium', 'chromium-browser'),
  },
  expect: { timeout: 30_000 },
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/support/buildFirst.ts',
  outputDir: '../../test-results',
});
