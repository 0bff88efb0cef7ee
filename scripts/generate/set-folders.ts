import { readdirSync } from 'node:fs'
import { basename, delimiter } from 'node:path'
import { RULE_BOOK } from '../../shared/sets'

const extras = process.env.SUNDOWN_EXTRA_SETS?.split(delimiter) ?? []

/** In the rule book's order. A set's folder is named after its id. */
export const SET_FOLDERS = RULE_BOOK.sets.map(
  ({ id }) => extras.find((folder) => basename(folder) === id) ?? `shared/sets/${id}`,
)

/** The modes that belong to no set. Their words are part of the app's. */
export const MODE_FOLDERS = readdirSync('shared/modes').map((mode) => `shared/modes/${mode}`)
