import { defineConfig } from '@playwright/test'
import { availableParallelism } from 'node:os'
import { launchOptions } from './tests/e2e/support/launch'

// The tests drive the built app in out/: run `npm run build` first.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Half the cores is the default, but the tests spend much of their time waiting.
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Generous, so that a busy machine fails nothing: speed is the benchmarks' business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 30_000 },
})
