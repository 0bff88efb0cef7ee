import * as v from 'valibot'

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
