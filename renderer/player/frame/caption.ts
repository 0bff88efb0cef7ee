import type { PlayerView } from '@shared/engine/public'
import { isCharacter } from '@shared/sets/facts'
import { t } from '../../i18n'
import { cardName } from '../../ui/names'
import { hasSubject, type Draft, type Subject } from '../draft'
import type { Sheet } from '../sheets/sheets'
import { namedKind } from '../subjects'
import { actionMeaning, modeText, paymentText, subjectMeaning, subjectName } from '../text'

interface Caption {
  title: string
  meaning: string
  /** Where to read more. */
  sheet: Sheet
}

function about(subject: Subject): Caption {
  const id = subject.card ?? subject.character ?? subject.source ?? ''
  const sheet: Sheet = isCharacter(id) ? { kind: 'character', character: id } : { kind: 'card', card: id }
  return { title: subjectName(subject), meaning: subjectMeaning(subject), sheet }
}

/** Says what the player touched last, so that everything can be read before it is chosen. */
export function captionOf(draft: Draft, subject: Subject | undefined, players: PlayerView[]): Caption | undefined {
  const { action, pay, seats, take } = draft
  if (take && take !== 'hand') return about({ card: take })
  const paid = pay[pay.length - 1]
  if (paid && action && paymentText(action)) return about({ card: paid })
  if (paid) return { ...about({ card: paid }), title: t('player.discarding', { name: cardName(paid) }) }
  if (subject && hasSubject(subject)) {
    const own = about(subject)
    return action ? { ...own, title: modeText(action) ?? own.title, meaning: actionMeaning(action) } : own
  }
  const kind = action && namedKind(action)
  if (kind) return about({ card: kind })
  const seat = seats[seats.length - 1]
  const character = players[seat ?? -1]?.character
  // While one of a player's cards is to be chosen, the question's own help says more.
  if (seat === undefined || !character || action?.targets?.some((target) => target.take)) return undefined
  return { ...about({ character }), sheet: { kind: 'player', seat } }
}
