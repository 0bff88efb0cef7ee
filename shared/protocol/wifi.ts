/** The network that guests should join. An open one has an empty password. */
export interface Wifi {
  name: string
  password: string
}

const MOST_NAME_BYTES = 32
const PASSWORD_LENGTH = { least: 8, most: 63 }

const bytesIn = (text: string) => encodeURIComponent(text).replace(/%../g, '.').length
const isPrintable = (text: string) => !/[\p{Cc}\p{Cs}]/u.test(text)

/** The field that no WPA network could have. Spaces count, also at the ends. */
export function wifiFault({ name, password }: Wifi): keyof Wifi | undefined {
  if (!name.trim() || !isPrintable(name) || bytesIn(name) > MOST_NAME_BYTES) return 'name'
  if (password === '' || /^[\da-f]{64}$/i.test(password)) return undefined
  const { least, most } = PASSWORD_LENGTH
  return isPrintable(password) && password.length >= least && password.length <= most ? undefined : 'password'
}

const escaped = (text: string) => text.replace(/[\\;,:"]/g, '\\$&')

/** The text of a QR code that a phone's camera offers to join. */
export const wifiCode = ({ name, password }: Wifi): string =>
  password ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;` : `WIFI:T:nopass;S:${escaped(name)};;`
