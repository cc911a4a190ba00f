import { defineConfig } from '@playwright/test';
import { LAUNCH } from './tests/support/browser.js';
import { ifSlow, SLOW } from './tests/support/slow';

export default defineConfig({
  projects: [
    // Filling the offline cache takes a third of a short test, so those that need it ask for it.
    { testDir: 'tests/browser', use: { serviceWorkers: 'block' } },
    ...ifSlow({ testDir: 'tests/slow' }),
  ],
  testMatch: '*.spec.ts',
  grepInvert: SLOW ? undefined : /@slow/,
  timeout: SLOW ? 1_800_000 : 300_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: LAUNCH,
  },
});
