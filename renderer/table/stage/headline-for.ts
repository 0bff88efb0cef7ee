import type { GameEvent } from '@shared/engine/public'
import { eventText, headline, isWorthTelling, type Asking, type Headline, type Telling } from '../../story'
import { t } from '../../i18n'
import { sourceName } from '../../ui/names'
import type { Show } from '../staging/director'

/** Too frequent to shout about: a headline that changes all the time is not read. */
const isRoutine = (event: GameEvent) =>
  !isWorthTelling(event) ||
  ['start', 'character', 'turn'].includes(event.type) ||
  (event.type === 'cards' && ['draw', 'limit', 'spent', 'replace', 'lost', 'pay'].includes(event.why))

/** What is on stage, with the call to whoever is asked right now: the call never waits for the staging. */
export function headlineFor({ beat, scene }: Show, asking: Asking | undefined, telling: Telling): Partial<Headline> {
  const asked = asking && headline(asking, telling)
  const event = beat?.event
  // During a moment of suspense, the next question would give the outcome away.
  if (event?.type === 'check' && !beat?.settled)
    return { what: t('table.checks', { name: telling.nameOf(event.seat), source: sourceName(event.source) }) }
  if (event?.type === 'eliminated' && !beat?.settled) {
    return { what: t('table.falls', { name: telling.nameOf(event.seat) }) }
  }
  if (event && !isRoutine(event)) return { what: eventText(event, telling), call: asked?.call }
  const last = scene.recent[scene.recent.length - 1]
  return asked ?? { what: last && eventText(last, telling) }
}
