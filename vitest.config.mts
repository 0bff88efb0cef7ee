import vue from '@vitejs/plugin-vue'
import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { generate } from './scripts/generate/index.mjs'

const FILES = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `tests/${name.replaceAll('\\', '/')}`)

// Loading the rules takes about a second, so files share a process. Not those that could leave a mark on it:
// they replace a part, or use the renderer, whose modules keep the language and the loaded sets.
const LEAVES_A_MARK = /vi\.(mock|spyOn|stub)|@vitest-environment|renderer\/|\/speak'/
const alone = FILES.filter((file) => LEAVES_A_MARK.test(readFileSync(file, 'utf8')))
const include = ['tests/**/*.test.ts']

export default defineConfig({
  plugins: [vue()],
  resolve: { alias: generate() },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'shared', include, exclude: alone, isolate: false } },
      { extends: true, test: { name: 'alone', include: alone } },
    ],
  },
})
