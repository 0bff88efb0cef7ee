import type { PersonId } from '@shared/protocol'
import type { Handlers } from '../room/inbox'
import type { Listener, Room } from '../room/room'
import type { Screen } from '../room/screen'
import { deviceOf, personByToken, type Person } from '../room/state'
import { askedPeople, companionsOf, peopleByDevice, peopleOn } from './devices'

/** The longest that a timer stands still for one question while a device is being passed. */
export const PASSING_MS = 20_000
/** How much longer a window is when someone who may use it does not hold their device, and once they reach for it. */
export const GLANCE_MS = 2500
export const REACHING_MS = 8000

/** Who has a device in their hands. It is not saved: after a restart, every shared device is behind its curtain. */
interface Holding {
  person?: PersonId
  isCurtained: boolean
  /** What was known when the curtain was last considered. */
  seen?: { screen: Screen; game?: string; moment: string }
}

/** Decides whom each screen acts as, and draws the curtain before the next person could see the last one's hand. */
export class Curtains implements Listener {
  private readonly holdings = new Map<string, Holding>()
  private wait?: { moment: string; ms: number; timer: NodeJS.Timeout; isOver?: true }

  constructor(private readonly room: Room) {}

  readonly messages: Handlers<'act-as'> = {
    'act-as': ({ person: id }, { device }) => {
      const people = peopleOn(this.room.state, device)
      const holding = device === undefined ? undefined : this.holdings.get(device)
      if (!holding) return 'not-seated'
      if (id !== null && !people.some((person) => person.id === id)) return 'not-on-device'
      Object.assign(holding, { person: id ?? holding.person, isCurtained: id === null })
      if (people.length > 1 && this.isWindow) this.waitFor(REACHING_MS)
    },
  }

  /** While this holds, no clock runs against those who are asked. It follows from public facts alone. */
  get isPassing(): boolean {
    return this.wait?.moment === this.moment && !this.wait.isOver && (this.isWindow || this.isAnyoneShutOut())
  }

  update(): void {
    const [people, { moment }] = [peopleByDevice(this.room.state), this]
    for (const screen of this.room.screens.greeted()) this.settle(screen, people.get(screen.device) ?? [], moment)
    for (const device of this.holdings.keys()) if (!people.has(device)) this.holdings.delete(device)
    if (this.room.isHalted) this.stop()
    else if (this.isAnyoneShutOut()) this.waitFor(this.isWindow ? GLANCE_MS : PASSING_MS)
  }

  stop(): void {
    clearTimeout(this.wait?.timer)
    this.wait = undefined
  }

  private get moment(): string {
    const { match } = this.room
    return `${match?.id} ${match?.past.stepsMade} ${match?.past.takeBacks} ${match?.eventCount} ${match?.view().question?.kind}`
  }

  private get isWindow(): boolean {
    return this.room.match?.view().question?.timed === true
  }

  private get asked(): Person[] {
    const view = this.room.match?.view()
    return view ? askedPeople(this.room.state, view) : []
  }

  private settle(screen: Screen, people: Person[], moment: string): void {
    const { state, match, isPlaying } = this.room
    const { device } = screen
    const [first] = people
    if (device === undefined || !first) {
      // The device's own person may be playing on a friend's.
      return void Object.assign(screen, { actsAs: undefined, isCurtained: isPlaying && !!personByToken(state, device) })
    }
    const holding = this.holdings.get(device) ?? { isCurtained: false }
    const holder = people.find(({ id }) => id === holding.person)
    const person = holder ?? people.find(({ token }) => token === device) ?? first
    const seen = { screen, game: match?.id, moment: `${moment} ${people.map(({ id }) => id)}` }

    const isFresh = screen !== holding.seen?.screen || seen.game !== holding.seen.game
    // A window waits for nobody, so it never calls for the device.
    const isNews = seen.moment !== holding.seen?.moment && !this.isWindow
    const asked = !isNews ? [] : this.asked.filter((each) => people.includes(each))
    const hasChangedHands = !holder && (holding.person !== undefined || person.token !== device)
    const isDue = (people.length > 1 && isFresh) || hasChangedHands || (asked.length > 0 && !asked.includes(person))
    const isCurtained = isPlaying && (holding.isCurtained || isDue)
    this.holdings.set(device, { person: person.id, isCurtained, seen })
    Object.assign(screen, { actsAs: person.token, isCurtained })
  }

  private isAnyoneShutOut(): boolean {
    const { state, screens } = this.room
    return this.asked.some(
      (person) =>
        companionsOf(state, person).length > 0 &&
        screens.holdersOf(deviceOf(person)).some(({ token, isCurtained }) => isCurtained || token !== person.token),
    )
  }

  /** Each question is waited for once, so that a device left on the table stalls nothing. */
  private waitFor(ms: number): void {
    if (this.wait?.moment === this.moment && this.wait.ms >= ms) return
    this.stop()
    const timer = setTimeout(() => {
      if (this.wait) this.wait.isOver = true
      this.room.publish()
    }, ms)
    this.wait = { moment: this.moment, ms, timer }
  }
}
