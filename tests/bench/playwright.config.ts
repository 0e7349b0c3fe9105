import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  workers: 1,
  use: { ...browserTests.use, screenshot: 'off' },
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/support/buildFirst.ts',
  outputDir: '../../test-results',
});
