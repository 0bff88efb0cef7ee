import { defineConfig } from '@playwright/test'
import { launchOptions } from './tests/e2e/support/launch'

// The tests drive the built app in out/: run `npm run build` first.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Generous, so that a busy machine fails nothing: speed is the benchmarks' business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 30_000 },
})
