import { basename, delimiter } from 'node:path'
import { RULE_BOOK } from '../../shared/sets'

const extras = process.env.SUNDOWN_EXTRA_SETS?.split(delimiter) ?? []

/** In the rule book's order. A set's folder is named after its id. */
export const SET_FOLDERS = RULE_BOOK.sets.map(
  ({ id }) => extras.find((folder) => basename(folder) === id) ?? `shared/sets/${id}`,
)
