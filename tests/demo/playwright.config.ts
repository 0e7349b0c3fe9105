import { defineConfig } from '@playwright/test';
import benchmarks from '../bench/playwright.config';

export default defineConfig({ ...benchmarks, testDir: '.', testMatch: '*.demo.ts' });
