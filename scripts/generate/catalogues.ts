import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Catalogue, Messages } from '../../renderer/i18n/format'
import { compileMessage } from './compile-message'
import { MODE_FOLDERS, SET_FOLDERS } from './set-folders'

const LANGUAGES_FOLDER = 'renderer/i18n'

export interface Tree {
  [key: string]: string | Tree
}

/** Messages as they are written, by their whole key. */
export type Texts = Record<string, string>

const flattened = (tree: Tree, path: string): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[path + key, value]] : flattened(value, `${path}${key}.`),
  )

/** Translators' tools write an empty text for one that is not translated yet. */
function readTexts(file: string, prefix = ''): Texts {
  if (!existsSync(file)) return {}
  try {
    return Object.fromEntries(flattened(JSON.parse(readFileSync(file, 'utf8')), prefix).filter(([, text]) => text))
  } catch (cause) {
    throw new Error(`${file} is not a catalogue: ${String(cause)}`, { cause })
  }
}

/** Each file in a language's folder is a namespace, whose name begins its keys. */
const namespacesOf = (language: string): string[] =>
  readdirSync(join(LANGUAGES_FOLDER, language))
    .filter((name) => name.endsWith('.json'))
    .map((name) => basename(name, '.json'))

export const namespaceTexts = (language: string, namespace: string): Texts =>
  readTexts(join(LANGUAGES_FOLDER, language, `${namespace}.json`), `${namespace}.`)

/** A set's file holds whole keys, since it adds to several namespaces. */
export const setTexts = (language: string, folder: string): Texts =>
  readTexts(
    language === 'en' ? join(folder, 'en.json') : join(LANGUAGES_FOLDER, language, 'sets', `${basename(folder)}.json`),
  )

export const appTexts = (language: string): Texts =>
  Object.assign(
    {},
    ...namespacesOf(language).map((namespace) => namespaceTexts(language, namespace)),
    ...MODE_FOLDERS.map((folder) => setTexts(language, folder)),
  )

export const allTexts = (language: string, folders = SET_FOLDERS): Texts =>
  Object.assign(appTexts(language), ...folders.map((folder) => setTexts(language, folder)))

function compiled(language: string, texts: [string, string][]): Messages {
  const entries = texts.map(([key, text]) => {
    try {
      return [key, compileMessage(text)]
    } catch (cause) {
      throw new Error(`In ${language}, ${key} cannot be read (${String(cause)}): ${text}`, { cause })
    }
  })
  return Object.fromEntries(entries)
}

export function compileCatalogue(language: string, own: Texts, english: Texts): Catalogue {
  const untranslated = Object.entries(english).filter(([key]) => !(key in own))
  return { own: compiled(language, Object.entries(own)), english: compiled('en', untranslated) }
}
