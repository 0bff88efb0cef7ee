import { gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'

const COMPRESSIBLE = /\.(html|js|css|svg|json)$/

/** Puts a `.gz` beside each text file for the host to serve. On plain HTTP, browsers ask for nothing better. */
export const precompress = (): Plugin => ({
  name: 'sundown:precompress',
  generateBundle: {
    // Vite rewrites chunks and emits the page in this hook too.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (!COMPRESSIBLE.test(file.fileName)) continue
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 })
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source })
      }
    },
  },
})
