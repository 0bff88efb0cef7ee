import { playerOf } from '@shared/engine/public'
import type { EveningView, GameUpdate, HostMessage, RoomView } from '@shared/protocol'
import type { Evening } from '../evening/evening'
import type { Screenings } from '../evening/screenings'
import type { Guides } from '../guide/guides'
import type { Autoplay } from '../room/autoplay'
import { earlyAnswerOf } from '../room/early-answers'
import type { Lesson } from '../room/lesson'
import type { Opening } from '../room/opening'
import type { Reports } from '../room/reports'
import type { Listener, Room } from '../room/room'
import type { Screen } from '../room/screen'
import type { SeasonShow } from '../season/season-show'
import { inReach } from './in-reach'
import { takeBackView } from '../take-back/take-backs'
import { openRoomView, ownRoomView } from './room-view'

/** The features that screens are told about. */
interface Sources {
  lesson: Lesson
  opening: Opening
  autoplay: Autoplay
  reports: Reports
  evening: Evening
  screenings: Screenings
  season: SeasonShow
  guides: Guides
}

/** A view that is the same for many screens. It is compared once, and each screen remembers only its revision. */
class SharedView<View> {
  revision = 0
  private text = ''

  constructor(public view: View) {}

  set(view: View): void {
    const text = JSON.stringify(view)
    if (text !== this.text) this.revision++
    Object.assign(this, { view, text })
  }
}

/** Tells each screen what has changed for it. One for which nothing has changed hears nothing at all. */
export class Updates implements Listener {
  private readonly openRoom: SharedView<RoomView>
  private readonly betweenGames = new SharedView<EveningView>({})

  constructor(
    private readonly room: Room,
    private readonly sources: Sources,
  ) {
    this.openRoom = new SharedView(openRoomView(room, sources.lesson, sources.guides))
  }

  update(): void {
    const { lesson, guides, evening, screenings } = this.sources
    this.openRoom.set({ ...openRoomView(this.room, lesson, guides), opening: this.sources.opening.view })
    if (!this.room.isPlaying)
      this.betweenGames.set({
        ...evening.results(),
        screening: screenings.current,
        season: this.sources.season.current,
      })
    for (const screen of this.room.screens.greeted()) {
      const update = {
        type: 'update',
        room: this.changedRoom(screen),
        game: this.changedGame(screen),
        evening: this.changedEvening(screen),
      } satisfies HostMessage
      if (update.room || update.evening || update.game !== undefined) screen.send(update)
    }
  }

  private changedRoom(screen: Screen): RoomView | undefined {
    const own = { ...ownRoomView(this.room, screen), ...this.sources.guides.roomFor(screen) }
    const version = `${this.openRoom.revision} ${JSON.stringify(own)}`
    if (version === screen.sent.room) return undefined
    screen.sent.room = version
    // The lesson's time always differs, so it is no reason to send the room again.
    return { ...this.openRoom.view, ...own, shownMs: this.sources.lesson.shownMs }
  }

  private changedGame(screen: Screen): GameUpdate | null | undefined {
    const { sent } = screen
    const { match } = this.room
    if (!match) {
      const { version = 'none', update = null } = this.sources.guides.gameFor(screen) ?? {}
      if (sent.game === version) return undefined
      Object.assign(sent, { game: version, log: '' })
      return update
    }
    const { reports } = this.sources
    const { timers, windows } = this.sources.autoplay
    const seat = screen.isCurtained ? undefined : this.room.seatOf(screen)
    const takeBacks = takeBackView(this.room, screen)
    const held = earlyAnswerOf(match, seat)
    const log = `${match.id} ${seat === undefined ? seat : playerOf(match.view(), seat)} ${match.past.takeBacks}`
    const revisions = [match.revision, timers?.revision, windows?.revision, reports.revision]
    const game = JSON.stringify([log, revisions, held, takeBacks.takeBack?.step, takeBacks.stepBack?.length])
    if (game === sent.game) return undefined
    const from = log === sent.log ? sent.events : 0
    const events = match.events(seat, from)
    Object.assign(sent, { game, log, events: from + events.length })
    return {
      id: match.id,
      view: match.view(seat),
      from,
      events,
      timer: this.sources.opening.view ? undefined : timers?.view(),
      ...(screen.token === undefined && { inReach: inReach(match), abilityOff: match.abilityOff }),
      prices: match.prices(seat),
      window: windows?.view(seat),
      report: reports.view(),
      held,
      timedOut: match.timedOut(seat),
      ...takeBacks,
    }
  }

  private changedEvening(screen: Screen): EveningView | undefined {
    const { room, betweenGames } = this
    const viewer = screen.isCurtained ? undefined : room.personAt(screen)
    const view = room.isPlaying ? this.sources.evening.duringGame(viewer) : betweenGames.view
    const isShared = !room.isPlaying && Object.values(view).some(Boolean)
    const version = isShared ? String(betweenGames.revision) : JSON.stringify(view)
    if (version === screen.sent.evening) return undefined
    screen.sent.evening = version
    return view
  }
}
