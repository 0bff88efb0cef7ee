import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { generate } from './scripts/generate/index.mjs'

export default defineConfig({
  plugins: [vue()],
  resolve: { alias: generate() },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
})
