import { FACES } from '@shared/company/faces'
import type { InjectionKey } from 'vue'

/** Provided once for the page: the face of a person at the table, by their id. */
export const FACE_OF: InjectionKey<(id: string) => string | undefined> = Symbol('face')

const hash = (key: string) => [...key].reduce((sum, letter) => (sum * 33 + letter.charCodeAt(0)) % 9973, 0)

/** A face for someone whose own is not known, as in the record of another evening. */
export const standInFor = (key: string): string | undefined => FACES[hash(key) % FACES.length]
