import { isAnswer } from '@shared/engine/public'
import { t } from '../../i18n'
import { eventText, headline, type Asking, type Headline, type Telling } from '../../story'
import { seatName } from '../../story/telling'
import { sourceName } from '../../ui/names'
import type { Show } from '../staging/director'

/** The event on stage, and who must act now. Who must act is left out while a card is about to be turned over. */
export function headlineFor(
  show: Show,
  asking: Asking | undefined,
  telling: Telling,
  isLull = false,
): Partial<Headline> {
  const { beat, scene } = show
  const event = beat?.settled === false ? beat.event : undefined
  if (event?.type === 'check') {
    return { what: t('table.checks', { name: seatName(telling, event.seat), source: sourceName(event.source) }) }
  }
  if (event?.type === 'eliminated') return { what: t('table.falls', { name: telling.nameOf(event.seat) }) }

  // The next question would give away how a check comes out.
  const asked = asking && !show.isCheckAhead ? headline(asking, telling) : undefined
  const { news, board } = scene
  const staged = news && eventText(news, telling)
  if (!asked) {
    const { turn: seat } = board
    return { what: staged ?? (seat === undefined ? t('table.dealing') : eventText({ type: 'turn', seat }, telling)) }
  }
  const [seat = 0] = asking?.waiting ?? []
  const name = telling.nameOf(seat)
  if (asking?.question?.shape === 'turn' && seat !== telling.me) {
    if (isLull) return { what: t('table.thinking', { name }) }
    return { what: staged ?? eventText({ type: 'turn', seat: (beat && board.turn) ?? seat }, telling) }
  }
  // A window passes under the news of the blow, unless someone stops its clock.
  if (asking?.question?.timed) return { what: staged ?? asked.what, call: isLull ? t('log.window') : undefined }

  const isToldByQuestion = !beat || news?.type === 'ability' || (news?.type === 'play' && !isAnswer(news))
  if (asked.what && (isToldByQuestion || asked.what === staged)) return asked
  // Two halves about one player would stutter, so they take turns.
  if (staged?.includes(name) && asked.call.includes(name)) return beat ? { what: staged } : { call: asked.call }
  return { what: staged, call: asked.call }
}
