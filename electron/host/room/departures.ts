import type { Room } from './room'
import { personByToken, type Person } from './state'

/** Remembers whom the host has removed, so that a phone that slept through it is told too. */
export class Departures {
  private readonly tokens = new Set<string>()

  constructor(private readonly room: Room) {}

  note({ token }: Person): void {
    if (token) this.tokens.add(token)
  }

  wasRemoved(token: string | undefined): boolean {
    return token !== undefined && this.tokens.has(token)
  }

  forgetReturned(): void {
    for (const token of this.tokens) if (personByToken(this.room.state, token)) this.tokens.delete(token)
  }
}
