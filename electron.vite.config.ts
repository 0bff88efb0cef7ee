import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { thirdPartyNotices } from './scripts/build/notices'
import { precompress } from './scripts/build/precompress'
import { generate, generateFonts } from './scripts/generate/index.mjs'

const alias = { ...generateFonts(), ...generate() }
const checks = { bundlerTimings: false }
const notices = thirdPartyNotices('THIRD-PARTY-NOTICES.txt')

/** electron-vite insists on relative paths, which break on a page at `/table/`. */
const absolutePaths: Plugin = { name: 'sundown:absolute-paths', config: () => ({ base: '/' }) }

const regenerate: Plugin = {
  name: 'sundown:regenerate',
  apply: 'serve',
  configureServer: ({ watcher }) => void watcher.add(resolve('shared/sets')),
  watchChange: () => void generate(),
}

/** One script and one style sheet for each step of a phone's way in, each with all that no earlier step has brought. */
const PHONE_STAGES = [
  { name: 'core', test: /renderer[\\/]main\.ts$/, priority: 3 },
  { name: 'room', test: /[\\/]RoomApp\.vue$/, priority: 2 },
  { name: 'game', test: /[\\/](GuestLobby|GameScreen)\.vue$/, priority: 1 },
]

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [notices.collect],
    build: {
      target: 'node18',
      externalizeDeps: false,
      rolldownOptions: {
        input: { main: 'electron/main.ts', cli: 'electron/cli.ts' },
        // ws tries these optional native helpers and does without them.
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        output: { format: 'cjs' },
        checks,
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { target: 'node18', rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue(), absolutePaths, regenerate, precompress(), notices.collect, notices.write],
    define: {
      __VUE_OPTIONS_API__: false,
    },
    build: {
      // Phones run this too, not only Electron's own Chromium.
      target: 'es2020',
      cssTarget: ['safari15.4', 'chrome92'],
      minify: true,
      // A font in the style sheet would be downloaded by everyone, needed or not.
      assetsInlineLimit: (file) => (file.endsWith('.woff2') ? false : undefined),
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        checks,
        output: { codeSplitting: { groups: PHONE_STAGES } },
      },
    },
  },
})
