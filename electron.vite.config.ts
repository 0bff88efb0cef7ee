import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'

const alias = { '@shared': resolve('shared') }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node18',
      externalizeDeps: false,
      rollupOptions: {
        input: { main: 'electron/main.ts', cli: 'electron/cli.ts' },
        // ws tries these optional native helpers and does without them.
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        output: { format: 'cjs' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: { target: 'node18', rollupOptions: { input: 'electron/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false, __INTLIFY_PROD_DEVTOOLS__: false },
    build: {
      // Phones run this too, not only Electron's own Chromium.
      target: 'es2020',
      cssTarget: ['safari15.4', 'chrome92'],
      minify: true,
      rollupOptions: { input: 'renderer/index.html' },
    },
  },
})
