import type { HostMessage } from '@shared/protocol'
import type { Screen } from './screen'

/** The connected screens, the oldest connection first. */
export class Screens extends Set<Screen> {
  /** Those that have said hello. */
  greeted(): Screen[] {
    return [...this].filter((screen) => screen.identity)
  }

  /** The screens of one device. */
  holdersOf(token: string | undefined): Screen[] {
    return token === undefined ? [] : [...this].filter((screen) => screen.device === token)
  }

  /** Tells a screen that another has its seat, and drops it. */
  replace(screen: Screen, { handedOver }: { handedOver?: true } = {}): void {
    this.delete(screen)
    screen.send({ type: 'replaced', handedOver })
    screen.close()
  }

  /** A TV is a screen that holds no token. */
  tellTvs(message: HostMessage): void {
    for (const screen of this.greeted()) if (screen.token === undefined) screen.send(message)
  }
}
