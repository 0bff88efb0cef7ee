import type { PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { placeInLine } from './next-game'

function watcherText({ id, watchOnly }: PersonView, room: RoomView): string | undefined {
  if (watchOnly) return t('room.person.watching')
  if (room.nextGame.players.includes(id)) return t('room.person.next')
  const place = placeInLine(room, id)
  return place === undefined ? undefined : t('room.person.inLine', { place })
}

/** Someone who is offline loses their seat only if they stay away, so they are not yet said to. */
const isGivingWay = ({ id, away, benched }: PersonView, room: RoomView) =>
  room.seats.some((person) => person.id === id) && room.nextGame.line.includes(id) && (benched || !away)

/** The line under a person's name. */
export function statusText(person: PersonView, room?: RoomView): string {
  if (person.left) return t('room.person.left')
  if (person.bot) return t('room.person.bot', { level: t(`room.person.levels.${person.bot}`) })
  const marks = [
    person.id === room?.you && t('room.person.you'),
    person.host && t('room.person.host'),
    person.away && t('room.person.away'),
    person.learning && t('room.person.learning'),
    person.sharesWith && t('share.shared'),
    person.covered && t('room.person.covered'),
    room?.watchers.some(({ id }) => id === person.id) && watcherText(person, room),
    room && isGivingWay(person, room) && t('house.bench.sitsOut'),
  ]
  return marks.filter(Boolean).join(' · ') || t('room.person.ready')
}

export function ticketTone(person: PersonView, room?: RoomView) {
  if (person.bot) return 'bot'
  if (person.away) return 'dim'
  return person.id === room?.you ? 'gold' : 'paper'
}
