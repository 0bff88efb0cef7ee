import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { LANGUAGES } from '../../shared/protocol/languages'
import { allTexts, appTexts, compileCatalogue, namespaceTexts, setTexts, type Texts, type Tree } from './catalogues'
import { partOf, SHARED_PARTS } from './text-parts'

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

/** A language in the parts that are downloaded apart. */
function partsOf(language: string, [first = '', ...later]: string[]): Record<string, Texts> {
  const parts: Record<string, Texts> = Object.fromEntries(
    [...SHARED_PARTS, ...later.map((folder) => basename(folder))].map((name) => [name, {}]),
  )
  function file(texts: Texts, set?: string): void {
    for (const [key, text] of Object.entries(texts)) (parts[partOf(key, set)] ??= {})[key] = text
  }
  file({ ...appTexts(language), ...setTexts(language, first) })
  for (const folder of later) file(setTexts(language, folder), basename(folder))
  return parts
}

/** What each card, character, role, set and variant is called, in all the languages. */
function namesById(folders: string[]): Record<string, string[]> {
  const names: Record<string, string[]> = {}
  for (const [key, name] of TAGS.flatMap((tag) => Object.entries(allTexts(tag, folders)))) {
    const id = /^(?:card|character|role|set|rule)\.([^.]+)\.name$/.exec(key)?.[1]
    if (id) names[id] = [...new Set([...(names[id] ?? []), name])]
  }
  return names
}

/** A language's own module holds `app` and the way to its other parts, so that no page lists every language's files. */
function languageFiles(tag: string, folders: string[], english: Record<string, Texts>): [string, string][] {
  const own = partsOf(tag, folders)
  const code = (part: string) =>
    `JSON.parse(${json(json(compileCatalogue(tag, own[part] ?? {}, english[part] ?? {})))})`
  const others = Object.keys(english).filter((part) => part !== 'app')
  const loaders = others.map((part) => `'${part}': () => import('./${tag}-${part}')`)
  return [
    [
      `text/${tag}.ts`,
      `const app = ${code('app')}\nexport default { app: async () => ({ default: app }), ${loaders} }`,
    ],
    ...others.map((part): [string, string] => [`text/${tag}-${part}.ts`, `export default ${code(part)}`]),
  ]
}

export function textFiles(folders: string[]): Record<string, string> {
  const english = partsOf('en', folders)
  const keys = Object.values(english).flatMap((texts) => Object.keys(texts))
  return {
    ...Object.fromEntries(TAGS.flatMap((tag) => languageFiles(tag, folders, english))),
    'text.ts': `export type MessageKey = ${keys.map((key) => json(key)).join('\n  | ')}
export const PARTS = ${json(Object.keys(english))}
export const CATALOGUES = { ${TAGS.map((tag) => `'${tag}': () => import('./text/${tag}')`)} }`,
    'names.ts': `export default ${json(namesById(folders))} as Record<string, string[]>`,
    'native-text.ts': `export default ${json(Object.fromEntries(TAGS.map((tag) => [tag, nativeText(tag)])))}`,
  }
}
