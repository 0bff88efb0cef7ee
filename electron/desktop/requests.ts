import type { HostProblem, LauncherRequests, LauncherState, Preferences } from '@shared/launcher'
import { History, HostError, readReplay, SeasonBook, type Flags, type Log } from '../host'
import { elsewhere, party, practice, type Place } from './places'
import type { DesktopSettings } from './settings'

/** What the launcher's requests need of the desktop app. */
interface Desktop {
  flags: Flags
  settings: DesktopSettings
  log: Log
  launcherState(): LauncherState
  remember(preferences: Partial<Preferences>): void
  about(): Promise<void>
  enter(place: Place): Promise<void>
}

/** How the app answers each of the launcher's requests. */
export function launcherRequests(desktop: Desktop): LauncherRequests {
  const { flags, settings, log } = desktop
  const history = new History(flags.dataDir)
  const season = new SeasonBook(flags.dataDir, log)

  async function host(opening: Promise<Place>): Promise<HostProblem | undefined> {
    try {
      await desktop.enter(await opening)
    } catch (error) {
      log('Opening a table failed', error)
      return error instanceof HostError ? error.code : 'failed'
    }
  }

  return {
    state: async () => desktop.launcherState(),
    remember: async (preferences) => desktop.remember(preferences),
    about: () => desktop.about(),
    pastGames: async (from) => history.page(from),
    pastGame: async (id) => history.read(id),
    forgetGame: async (id) => history.remove(id),
    readReplay: async (file) => readReplay(new Uint8Array(file)),
    season: () => season.report(),
    changeNames: (change) => season.changeNames(change),
    host: (name) => host(party(flags, settings, { resume: false, name: name || undefined })),
    resume: () => host(party(flags, settings, { resume: true })),
    practise: (name) => host(practice(flags, name)),
    learn: (name) => host(practice(flags, name, 'guided')),
    async join(address) {
      const place = await elsewhere(address)
      if (typeof place === 'string') return place
      try {
        await desktop.enter(place)
      } catch (error) {
        log('Joining a table failed', error)
        return 'unreachable'
      }
    },
  }
}
