import type { Screens } from './screens'
import { deviceOf, type Person } from './state'

/** Who is connected, and in which order the others went. */
export class Presence {
  private readonly wentAt = new WeakMap<Person, number>()
  private goings = 0

  constructor(private readonly screens: Screens) {}

  /** Returns a test of who has a screen connected at this moment. A bot has none. */
  now(): (holder: { token?: string }) => boolean {
    const tokens = new Set(this.screens.greeted().flatMap(({ device }) => device ?? []))
    return (holder) => tokens.has(deviceOf(holder) ?? '')
  }

  noteGone(person: Person): void {
    this.wentAt.set(person, ++this.goings)
  }

  /** The people among these who are not connected, the longest gone first. */
  absent(people: readonly Person[]): Person[] {
    const isHere = this.now()
    const wentAt = (person: Person) => this.wentAt.get(person) ?? 0
    return people.filter((person) => !person.bot && !isHere(person)).sort((a, b) => wentAt(a) - wentAt(b))
  }
}
