import { remembered } from '../storage'

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')

/** A key that was cut short in copying is left out, since the host would refuse the whole greeting for it. */
export function hostKeyInAddress(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('host')?.match(/^.{16,128}$/)?.[0]
}

/** What the history entry holds, which outlives a reload even in a browser that refuses storage. */
interface Secrets {
  token?: string
  hostKey?: string
  linkKey?: string
}

/** This device's secrets. A host key moves out of the address bar, where the room could read it. */
export class Identity {
  private readonly inHistory = (history.state ?? {}) as Secrets
  private readonly token = remembered('token', this.inHistory.token ?? newToken())
  private readonly hostKey = remembered('host-key', this.inHistory.hostKey ?? '')
  /** The key in the link that opened this page. It is only tried, so that a wrong one cannot replace a good one. */
  private linkKey = hostKeyInAddress() ?? this.inHistory.linkKey

  constructor() {
    this.keepInHistory()
  }

  get greeting(): { token: string; hostKey?: string } {
    return { token: this.token.value, hostKey: this.linkKey ?? (this.hostKey.value || undefined) }
  }

  /** Takes the key that the host has confirmed, if any. Returns whether the link's key has turned out to be wrong. */
  settleKey(confirmed: string | undefined): boolean {
    const wasWrong = this.linkKey !== undefined && !confirmed
    if (!this.linkKey && (!confirmed || confirmed === this.hostKey.value)) return false
    this.hostKey.value = confirmed ?? this.hostKey.value
    this.linkKey = undefined
    this.keepInHistory()
    return wasWrong
  }

  private keepInHistory(): void {
    const secrets: Secrets = { token: this.token.value, hostKey: this.hostKey.value, linkKey: this.linkKey }
    history.replaceState({ ...history.state, ...secrets }, '', location.pathname)
  }
}
