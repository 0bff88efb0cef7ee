// Loaded with `-r` before the built host or the desktop app, which take no seed. It makes them deal alike on every run.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const crypto = require('node:crypto')

/** Only the deals ask for so many: see `systemLuck`. Ids and secrets stay random. */
const LUCK_BYTES = 32

const { randomBytes } = crypto
let draws = 0
crypto.randomBytes = (size, ...rest) =>
  size === LUCK_BYTES ? crypto.createHash('sha256').update(`${draws++}`).digest() : randomBytes(size, ...rest)
