import { LANGUAGES } from '../../shared/protocol/languages'
import { allTexts, compileCatalogue, namespaceTexts, type Tree } from './catalogues'
import { readFileSync } from 'node:fs'

const TAGS = Object.keys(LANGUAGES)
const json = JSON.stringify

/** The words of menus and dialogs, in the shape of the English. */
function nativeText(language: string): Tree {
  const texts = namespaceTexts(language, 'desktop')
  const translated = (tree: Tree, path: string): Tree =>
    Object.fromEntries(
      Object.entries(tree).map(([key, value]) => [
        key,
        typeof value === 'string' ? (texts[path + key] ?? value) : translated(value, `${path}${key}.`),
      ]),
    )
  return translated(JSON.parse(readFileSync('renderer/i18n/en/desktop.json', 'utf8')).native, 'desktop.native.')
}

export function textFiles(): Record<string, string> {
  const english = allTexts('en')
  const catalogues = TAGS.map((tag) => [
    `text/${tag}.ts`,
    `// @ts-nocheck\nexport default JSON.parse(${json(json(compileCatalogue(tag, allTexts(tag), english)))})`,
  ])
  return {
    ...Object.fromEntries(catalogues),
    'text.ts': `export type MessageKey = ${Object.keys(english)
      .map((key) => json(key))
      .join('\n  | ')}
export const CATALOGUES = { ${TAGS.map((tag) => `'${tag}': () => import('./text/${tag}')`).join(', ')} }`,
    'native-text.ts': `export default ${json(Object.fromEntries(TAGS.map((tag) => [tag, nativeText(tag)])))}`,
  }
}
