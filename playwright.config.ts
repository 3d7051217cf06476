import { defineConfig } from '@playwright/test';

// WebGL in software draws a few frames a second, hence the long waits. A test that needs a retry is a bug.
export default defineConfig({
  testDir: 'e2e',
  // Installing takes minutes and needs the registry, so `npm run test:install` does it, apart from `npm test`.
  projects: [
    { name: 'app', testMatch: '**/*.spec.ts' },
    { name: 'install', testMatch: '**/*.install.ts' },
  ],
  // Tests spend part of their time waiting for a key to be held or a card to be read, and a third fills that on two cores.
  workers: 3,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
