import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
})
