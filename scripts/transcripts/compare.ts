import type { Heard, Transcript } from './format'
import { Session } from './session'

/** The fields that the release is known to send, by place. */
export type KnownFields = Set<string>

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Each type of event or message, and each kind of question, has fields of its own. */
const placeOf = (parent: string, { type, kind, code }: Record<string, unknown>) => `${parent}(${type ?? kind ?? code})`

export function knownFields(transcripts: readonly Transcript[]): KnownFields {
  const known: KnownFields = new Set()
  function note(value: unknown, parent: string): void {
    if (Array.isArray(value)) return value.forEach((item) => note(item, parent))
    if (!isObject(value)) return
    const place = placeOf(parent, value)
    for (const key in value) {
      known.add(place + key)
      note(value[key], key)
    }
  }
  for (const { steps } of transcripts) for (const { heard } of steps) note(Object.values(heard), '')
  return known
}

/**
 * The first place where `now` says something else than `then`. A new field is no difference, unless the release has
 * that field and left it out here: then it is a flag that has changed, or a secret that is out.
 */
export function difference(then: unknown, now: unknown, known: KnownFields, parent = ''): string | undefined {
  const isList = Array.isArray(then)
  if (!isObject(then) || !isObject(now) || isList !== Array.isArray(now) || (isList && then.length !== now.length)) {
    return then === now ? undefined : ` was ${JSON.stringify(then)}, and is ${JSON.stringify(now)}`
  }
  for (const key in then) {
    const found = difference(then[key], now[key], known, isList ? parent : key)
    if (found) return `.${key}${found}`
  }
  const extra = Object.keys(now).find((key) => !(key in then) && known.has(placeOf(parent, then) + key))
  return extra && `.${extra} was left out, and is ${JSON.stringify(now[extra])}`
}

/** Plays a transcript's actions at a host, and describes the first answer that is not the recorded one. */
export async function firstDifference(
  program: string,
  { save, steps }: Transcript,
  known: KnownFields,
): Promise<string | undefined> {
  const session = new Session(program, save)
  const expected: Heard = {}
  try {
    await session.start()
    for (const [index, { action, heard }] of steps.entries()) {
      const now = await session.play(action)
      for (const [name, news] of Object.entries(heard)) {
        expected[name] = { ...expected[name], ...news }
        const found = difference(expected[name], now[name], known)
        if (found) return `Step ${index}, ${JSON.stringify(action).slice(0, 200)}: ${name}${found}`
      }
    }
  } finally {
    await session.close()
  }
}
