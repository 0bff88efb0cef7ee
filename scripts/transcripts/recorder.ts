import type { ClientMessage } from '@shared/protocol'
import type { Action, Heard, HttpRequest, Transcript } from './format'
import type { Session } from './session'

/** Far above the refs that a client uses to catch up. */
const FIRST_REF = 1_000_000

export const tokenFor = (name: string): string => `the-token-of-${name}-in-a-transcript`

/** Acts in a session, and keeps what is new to each screen after each action. */
export class Recorder {
  readonly steps: Transcript['steps'] = []
  private readonly last: Heard = {}

  constructor(readonly session: Session) {}

  async act(action: Action): Promise<void> {
    const heard: Heard = {}
    for (const [name, parts] of Object.entries(await this.session.play(action))) {
      const isNews = ([part, value]: [string, unknown]) =>
        JSON.stringify(value) !== JSON.stringify(this.last[name]?.[part])
      heard[name] = Object.fromEntries(Object.entries(parts).filter(isNews))
      this.last[name] = parts
    }
    this.steps.push({ action, heard })
  }

  async send(by: string, ...messages: (ClientMessage | { type: string; [field: string]: unknown })[]): Promise<void> {
    for (const message of messages) {
      await this.act({ by, text: this.session.steadyJson({ ...message, ref: FIRST_REF + this.steps.length }) })
    }
  }

  /** `tv` has no token, and `laptop` has the host's key. `as` is whose token the screen holds. */
  async connect(name: string, { as = name, wire }: { as?: string; wire?: 'poll' } = {}): Promise<void> {
    await this.act({ open: name, wire })
    const token = name === 'tv' ? undefined : tokenFor(as)
    const hostKey = name === 'laptop' ? this.session.hostKey : undefined
    await this.send(name, { type: 'hello', protocol: 1, token, hostKey })
  }

  request(method: string, path: string, more: Partial<HttpRequest> = {}): Promise<void> {
    return this.act({ http: { method, path, ...more } })
  }

  requestAsHost(method: string, path: string, body?: string): Promise<void> {
    return this.request(method, path, { headers: { authorization: `Bearer ${this.session.hostKey}` }, body })
  }

  /** The person whom a screen stands for. */
  idOf(name: string): string {
    return this.session.client(name).room?.you ?? ''
  }

  async answerClaim(approve: boolean): Promise<void> {
    const claim = this.session.client('laptop').room?.host?.claims[0]?.id
    await this.send('laptop', { type: 'answer-claim', claim, approve })
  }
}
