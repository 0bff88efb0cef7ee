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
    switch (view.question?.kind) {
      case 'shot':
      case 'raid':
      case 'duel':
        return { tone: 'attacked', text: t('player.seat.attacked') }
      case 'dying':
        return { tone: 'attacked', text: t('player.seat.dying') }
      default:
        if (view.turn !== seat) return { tone: 'acting', text, tag: t('player.seat.choosing') }
    }
  }
  return view.turn === seat ? { tone: 'acting', text, tag: t('player.seat.turn') } : { tone: 'plain', text, tag: role }
}
