import { clientMessageSchema, guestMismatch, LIMITS, type ClientMessage, type RefusalCode } from '@shared/protocol'
import * as v from 'valibot'
import { count } from '../count-schema'

export type Reading = { message: ClientMessage } | { refusal: RefusalCode; ref?: number }

const withRef = v.object({ ref: count })
/** The one shape that every version of the protocol shares. */
const anyHello = v.object({ type: v.literal('hello'), protocol: v.number() })

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
}

/** The one check on what comes from outside. Past it, a message is what its type says. */
export function readMessage(bytes: Buffer): Reading {
  if (bytes.length > LIMITS.messageBytes) return { refusal: 'too-large' }
  let json: unknown
  try {
    json = JSON.parse(bytes.toString())
  } catch {
    return { refusal: 'bad-message' }
  }
  const ref = v.is(withRef, json) ? json.ref : undefined
  if (isDeeperThan(LIMITS.messageDepth, json)) return { refusal: 'too-large', ref }
  const mismatch = v.is(anyHello, json) && guestMismatch(json.protocol)
  if (mismatch) return { refusal: mismatch, ref }
  const { success, output } = v.safeParse(clientMessageSchema, json)
  return success ? { message: output } : { refusal: 'bad-message', ref }
}
