import { remembered } from '../storage'

export interface Identity {
  /** Holds this device's seat. */
  token: string
  hostKey?: string
}

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')

export const hostKeyInAddress = () => new URLSearchParams(location.hash.slice(1)).get('host')

/** This device's secrets. A host key is moved out of the address bar, where the room could read it. */
export function loadIdentity(): Identity {
  // The history entry outlives a reload even in a browser that refuses storage.
  const inHistory = history.state as Partial<Identity> | null
  const token = remembered('token', inHistory?.token ?? newToken())
  const hostKey = remembered('host-key', inHistory?.hostKey ?? '')
  hostKey.value = hostKeyInAddress() ?? hostKey.value

  // A key that was cut short in copying would make the host refuse the whole greeting.
  const identity = { token: token.value, hostKey: /^.{16,128}$/.test(hostKey.value) ? hostKey.value : undefined }
  history.replaceState(identity, '', location.pathname + location.search)
  return identity
}
