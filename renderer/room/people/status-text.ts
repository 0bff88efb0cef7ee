import type { PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'

/** The line under a person's name. */
export function statusText(person: PersonView, room?: RoomView): string {
  if (person.left) return t('room.person.left')
  if (person.bot) return t('room.person.bot', { level: t(`room.person.levels.${person.bot}`) })
  const waits = room?.watchers.some(({ id }) => id === person.id)
  const marks = [
    person.id === room?.you && t('room.person.you'),
    person.host && t('room.person.host'),
    person.away && t('room.person.away'),
    person.covered && t('room.person.covered'),
    waits && t(person.watchOnly ? 'room.person.watching' : 'room.person.next'),
  ]
  return marks.filter(Boolean).join(' · ') || t('room.person.ready')
}

export function ticketTone(person: PersonView, room?: RoomView) {
  if (person.bot) return 'bot'
  if (person.away) return 'dim'
  return person.id === room?.you ? 'gold' : 'paper'
}
