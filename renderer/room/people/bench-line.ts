import type { PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { isolate } from '../../story/isolate'
import { listOf } from '../../story/words'
import { leftOut, nextPlayers } from './next-game'

/** A longer line is cut short. Everyone in it has their own place on their phone. */
const MOST_NAMED = 4

const numbered = ({ name }: PersonView, index: number) => `${index + 1}.\u00a0${isolate(name)}`

/** Who comes off the bench for the next game, and who waits on it in which order. */
export function benchLine(room: RoomView): string | undefined {
  const coming = nextPlayers(room).filter((person) => room.watchers.includes(person))
  const line = leftOut(room)
  const names = [...line.slice(0, MOST_NAMED).map(numbered), ...(line.length > MOST_NAMED ? ['…'] : [])].join('\u2002')
  const parts = [
    coming.length > 0 && t('house.bench.coming', { names: listOf(coming.map(({ name }) => isolate(name))) }),
    line.length > 0 && t('house.bench.line', { names }),
  ]
  return parts.filter(Boolean).join(' · ') || undefined
}
