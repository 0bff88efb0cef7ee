import { CHARACTERS, FIRST_SET } from '@shared/sets/facts'
import type { InjectionKey } from 'vue'

/** Provided once for the page: the keys of everyone seated, so that no two of them get the same face. */
export const CROWD: InjectionKey<() => string[]> = Symbol('crowd')

/** Every screen has the first set, so all show the same face. */
const faces = Object.entries(CHARACTERS).flatMap(([id, { set }]) => (set === FIRST_SET ? [id] : []))

const hash = (key: string) => [...key].reduce((sum, letter) => (sum * 33 + letter.charCodeAt(0)) % 9973, 0)

/** A face for someone who has no character yet. It does not depend on the order of the seats. */
export function standInFor(key: string, crowd: string[] = []): string | undefined {
  const taken = new Set<number>()
  let face = 0
  for (const each of [...crowd.filter((other) => other < key).sort(), key]) {
    face = hash(each) % faces.length
    while (taken.has(face) && taken.size < faces.length) face = (face + 1) % faces.length
    taken.add(face)
  }
  return faces[face]
}
