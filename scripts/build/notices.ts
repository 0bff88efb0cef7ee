import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'
import { FONT_PACKAGES } from '../generate/typefaces'

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/
const RULE = `\n\n${'-'.repeat(80)}\n\n`
const HEADING = `Sundown includes the work of others, listed here with their licences.
The desktop app also includes Electron and Chromium: see LICENSE.electron.txt and LICENSES.chromium.html in its folder.`

const read = (...path: string[]) => readFileSync(join(...path), 'utf8').trim()

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json')) as Record<string, string>
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  return [`${name} ${version} (${license})`, ...texts.map((file) => read(folder, file))].join('\n\n')
}

/** Lists every package with code or a file in a bundle. Give `collect` to each build, and `write` to the last. */
export function thirdPartyNotices(name: string): { collect: Plugin; write: Plugin } {
  const folders = new Set(FONT_PACKAGES.map((font) => resolve('node_modules/@fontsource', font)))
  let root = ''
  return {
    collect: {
      name: 'sundown:collect-notices',
      configResolved: (config) => void (root = config.root),
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle)) {
          for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
            const folder = PACKAGE_FOLDER.exec(source.replace('\0', '').replaceAll('\\', '/'))?.[0]
            if (folder) folders.add(resolve(root, folder))
          }
        }
      },
    },
    write: {
      name: 'sundown:write-notices',
      writeBundle({ dir = '' }) {
        const packages = [...new Set([...folders].map(noticeOf))].sort()
        writeFileSync(join(dir, '..', name), [HEADING, read('resources/CREDITS.md'), ...packages].join(RULE) + '\n')
      },
    },
  }
}
