import * as v from 'valibot'
import { idSchema } from '../engine/public'
import type { Call } from './forecast'

export const callSchema = (): v.GenericSchema<Call> =>
  v.variant('kind', [
    v.object({ kind: v.literal('shot'), hit: v.boolean() }),
    v.object({ kind: v.literal('fall'), seat: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
    v.object({ kind: v.literal('side'), side: idSchema() }),
  ])
