import { silhouette } from '../../../../renderer/art/kit'

export const bigTop = silhouette([
  'M62 26V2l26 8-22 8v8Z',
  'M64 22Q88 52 124 62q-2 14-15 12q-10 0-15-8q-4 9-15 9t-15-9q-4 9-15 9t-15-9q-5 8-15 8Q6 76 4 62Q40 52 64 22ZM61 36 42 60h12ZM67 36l7 24h12Z',
  'M16 79H112l6 43H84Q68 106 64 84Q60 106 44 122H10ZM29 84l-3 33h7l4-33ZM99 84l3 33h-7l-4-33Z',
])
