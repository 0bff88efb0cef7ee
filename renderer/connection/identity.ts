import { remembered } from '../storage'

export interface Identity {
  /** Holds this device's seat. */
  token: string
  hostKey?: string
}

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')

/** A key that was cut short in copying is left out, since the host would refuse the whole greeting for it. */
export function hostKeyInAddress(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('host')?.match(/^.{16,128}$/)?.[0]
}

/** This device's secrets. A host key moves out of the address bar, where the room could read it. */
export function loadIdentity(): Identity {
  // The history entry outlives a reload even in a browser that refuses storage.
  const inHistory = history.state as Partial<Identity> | null
  const token = remembered('token', inHistory?.token ?? newToken())
  const hostKey = remembered('host-key', inHistory?.hostKey ?? '')
  hostKey.value = hostKeyInAddress() ?? hostKey.value

  const identity = { token: token.value, hostKey: hostKey.value || undefined }
  history.replaceState(identity, '', location.pathname)
  return identity
}
