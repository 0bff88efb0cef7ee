import type { GameView, Seat } from '@shared/engine/public'
import { t } from '../../i18n'
import { characterName, roleName } from '../../ui/names'

export interface SeatStatus {
  tone: 'plain' | 'acting' | 'attacked' | 'lit' | 'dim'
  text: string
  /** A second, stronger word at the end of the line. */
  tag?: string
}

export function distanceText({ me, players }: GameView, seat: Seat): string {
  const distance = me?.distances[seat]
  const character = players[seat]?.character
  if (distance) return t('player.seat.distance', { distance })
  return character ? characterName(character) : ''
}

/** The line under a seat while nothing is being aimed. */
export function restingStatus(view: GameView, seat: Seat): SeatStatus {
  const player = view.players[seat]
  const role = player?.role && roleName(player.role)
  if (player?.dead) return { tone: 'dim', text: t('player.seat.out'), tag: role }
  const text = distanceText(view, seat)
  if (view.waiting.includes(seat)) {
    // A window is open to players whom nothing threatens.
    if (view.question?.shape === 'answer' && !view.question.timed) {
      return {
        tone: 'attacked',
        text: t(player && (player.life > 0 || player.ghost) ? 'player.seat.attacked' : 'player.seat.dying'),
      }
    }
    if (view.turn !== seat) return { tone: 'acting', text, tag: t('player.seat.choosing') }
  }
  return view.turn === seat
    ? { tone: 'acting', text, tag: t('player.seat.turn') }
    : { tone: 'plain', text, tag: player?.ghost ? t('player.seat.ghost') : role }
}
