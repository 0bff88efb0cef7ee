import vue from '@vitejs/plugin-vue'
import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { generate } from './scripts/generate/run'

generate()

export default defineConfig({
  plugins: [vue()],
  resolve: { alias: { '@shared': resolve('shared'), '@generated': resolve('.generated') } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
})
