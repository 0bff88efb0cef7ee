import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { LANGUAGES } from '../../shared/protocol/languages'
import { appTexts, compileCatalogue, namespaceTexts, setTexts, type Texts, type Tree } from './catalogues'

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

/** The lobby offers sets that it has not loaded, and a set's modes and variants can be played without it. */
const isForTheLobby = (key: string) => /^(set|mode|rule)\./.test(key)
/** Most phones never need these namespaces. */
const APART = ['desktop', 'remark', 'coach', 'season']
const partOf = (key: string) => APART.find((namespace) => key.startsWith(`${namespace}.`)) ?? 'app'

const where = (texts: Texts, keep: (key: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([key]) => keep(key)))

/** A language in the parts that are downloaded apart. The first set is in every game, so it is part of `app`. */
function partsOf(language: string, [first = '', ...later]: string[]): Record<string, Texts> {
  const app = { ...appTexts(language), ...setTexts(language, first) }
  const part = (name: string) => where(app, (key) => partOf(key) === name)
  const parts = { app: part('app'), ...Object.fromEntries(APART.map((name) => [name, part(name)])) }
  const sets = later.map((folder) => {
    const texts = setTexts(language, folder)
    Object.assign(parts.app, where(texts, isForTheLobby))
    return [basename(folder), where(texts, (key) => !isForTheLobby(key))]
  })
  return { ...parts, ...Object.fromEntries(sets) }
}

export function textFiles(folders: string[]): Record<string, string> {
  const english = Object.entries(partsOf('en', folders))
  const catalogues = TAGS.flatMap((tag) => {
    const own = partsOf(tag, folders)
    return english.map(([part, texts]) => [
      `text/${tag}-${part}.ts`,
      `export default JSON.parse(${json(json(compileCatalogue(tag, own[part] ?? {}, texts)))})`,
    ])
  })
  const keys = english.flatMap(([, texts]) => Object.keys(texts))
  const loaders = (tag: string) => english.map(([part]) => `'${part}': () => import('./text/${tag}-${part}')`)
  return {
    ...Object.fromEntries(catalogues),
    'text.ts': `export type MessageKey = ${keys.map((key) => json(key)).join('\n  | ')}
export const CATALOGUES = { ${TAGS.map((tag) => `'${tag}': { ${loaders(tag)} }`)} }`,
    'native-text.ts': `export default ${json(Object.fromEntries(TAGS.map((tag) => [tag, nativeText(tag)])))}`,
  }
}
