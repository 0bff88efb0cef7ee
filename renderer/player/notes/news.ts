import type { GameEvent, Move, Seat } from '@shared/engine/public'
import type { TimedOut } from '@shared/protocol'
import { t } from '../../i18n'
import { listOf, logLines, seatOf, type LogLine, type Telling } from '../../story'
import { subjectName } from '../text'

export interface NewsLine {
  text: string
  /** Present on a line about the player. */
  tone?: 'good' | 'bad'
}

/** More than a round of play, and little enough to word afresh at every update. */
const RECENT_EVENTS = 250
const MOST_LINES = 3

/** The index of the last event that the player must have seen: their last move, or the end of a turn that they played. */
function lastSeen(events: GameEvent[], me: Seat | undefined): number {
  let seen = -1
  let playing = false
  for (const [index, event] of events.entries()) {
    if (event.type === 'turn') {
      if (playing) seen = index
      playing = event.seat === me
    } else if (event.type === 'skipped') playing = false
    else if ((event.type === 'play' || event.type === 'pass') && event.seat === me) seen = index
    // The button that takes a hit has said what it costs.
    else if (event.type === 'damage' && seen === index - 1 && events[seen]?.type === 'pass') seen = index
  }
  return seen
}

function isGood(event: GameEvent, me: Seat | undefined): boolean {
  if (event.type === 'cards') return event.to.zone === 'hand' && seatOf(event.to) === me
  return event.type === 'heal' || (event.type === 'check' && event.lucky)
}

/** How a line about the player stands out from the rest. */
export const toneOf = ({ mine, event }: LogLine, me: Seat | undefined): NewsLine['tone'] =>
  mine ? (isGood(event, me) ? 'good' : 'bad') : undefined

function timedOutText(moves: Move[]): string {
  const discards = moves.filter(({ verb }) => verb === 'discard').map(subjectName)
  const last = moves[moves.length - 1]
  if (discards.length) return t('player.timedOut.discard', { cards: listOf(discards) })
  if (last?.verb === 'end' || last?.verb === 'pass') return t(`player.timedOut.${last.verb}`)
  if (!last?.card && !last?.character) return t('player.timedOut.other')
  const isPlayed = ['play', 'use', 'ability'].includes(last.verb)
  return t(isPlayed ? 'player.timedOut.play' : 'player.timedOut.choose', { name: subjectName(last) })
}

/** What befell the player and must not scroll away, the most pressing last. */
function lasting(lines: LogLine[], me: Seat | undefined): LogLine[] {
  const of = (type: GameEvent['type']) => lines.filter(({ mine, event }) => mine && event.type === type)
  // A lost turn would mislead once the next has begun.
  const isLatest = ({ index }: LogLine) =>
    !lines.some((line) => line.index > index && line.event.type === 'turn' && line.event.seat === me)
  return [...of('cards'), ...of('damage'), ...of('skipped').filter(isLatest)]
}

/**
 * The few lines that a glance at the phone should give, oldest first. Lost life, a lost turn, a card that was taken or
 * given and a move by the timer stay among them until the player has moved again, since their phone may have been asleep.
 */
export function latestNews(log: GameEvent[], telling: Telling, timedOut?: TimedOut): NewsLine[] {
  const { me } = telling
  const from = Math.max(0, log.length - RECENT_EVENTS)
  const seen = lastSeen(log.slice(from, timedOut?.since), me)
  const lines = logLines(log.slice(from), telling).map((line) => ({ ...line, mine: line.mine && line.index > seen }))
  const notice: NewsLine[] = timedOut ? [{ text: timedOutText(timedOut.moves), tone: 'bad' }] : []
  const kept = lasting(lines, me).slice(notice.length + 1 - MOST_LINES)
  // The heading already says whose turn it is.
  const latest = lines
    .filter((line) => !kept.includes(line) && line.event.type !== 'turn')
    .slice(notice.length + kept.length > 1 ? -1 : -2)
  const told = [...kept, ...latest].sort((a, b) => a.index - b.index)
  return [...notice, ...told.map((line) => ({ text: line.text, tone: toneOf(line, me) }))]
}
