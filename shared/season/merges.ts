import { isSameName, likeness } from '../evening/names'
import type { Digest } from './digest'

/** The games played under one name count for another. */
export interface Merge {
  from: string
  into: string
}

export type NameChange = { merge: Merge } | { split: string }

export type NameRefusal =
  | 'bad-request'
  | 'unknown-name'
  | 'same-name'
  | 'already-merged'
  | 'played-together'
  | 'not-merged'
  | 'names-unreadable'
  | 'not-saved'

/** Gives the name that a name counts for in the end, and the key under which all that count for it meet. */
export function ownerOf(merges: readonly Merge[]): (name: string) => { key: string; name: string } {
  const targets = new Map(merges.map(({ from, into }) => [likeness(from), into]))
  const known = new Map<string, { key: string; name: string }>()
  function follow(name: string) {
    // A file that was edited by hand could go round in a circle.
    for (let hop = 0; hop < merges.length; hop++) name = targets.get(likeness(name)) ?? name
    return { key: likeness(name), name }
  }
  return (name) => {
    const owner = known.get(name) ?? follow(name)
    known.set(name, owner)
    return owner
  }
}

/** The merges after a change, or why it cannot be made. */
export function mergesAfter(change: NameChange, merges: Merge[], games: readonly Digest[]): Merge[] | NameRefusal {
  if ('split' in change) {
    const others = merges.filter(({ from }) => !isSameName(from, change.split))
    return others.length < merges.length ? others : 'not-merged'
  }
  const owner = ownerOf(merges)
  const [from, into] = [owner(change.merge.from), owner(change.merge.into)]
  const tables = games.map(({ seats }) => seats.filter(({ bot }) => !bot).map(({ name }) => owner(name).key))
  if (![from, into].every(({ key }) => tables.some((keys) => keys.includes(key)))) return 'unknown-name'
  if (isSameName(change.merge.from, change.merge.into)) return 'same-name'
  if (from.key === into.key || !isSameName(from.name, change.merge.from)) return 'already-merged'
  if (tables.some((keys) => keys.includes(from.key) && keys.includes(into.key))) return 'played-together'
  return [...merges, { from: from.name, into: into.name }]
}
