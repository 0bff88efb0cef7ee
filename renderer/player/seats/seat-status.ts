import type { GameView, PlayerView, Seat } from '@shared/engine/public'
import { t } from '../../i18n'
import type { Aim } from '../../table/staging/scene'
import { roleName } from '../../ui/names'

/** A seat's colour, and the word that repeats it. */
export interface SeatStatus {
  tone: 'plain' | 'acting' | 'attacked' | 'ghost' | 'lit' | 'dim'
  tag?: string
  /** Why the card that the player holds cannot be aimed here. */
  reason?: string
}

export interface Moment extends Partial<Pick<GameView, 'turn' | 'waiting' | 'question'>> {
  aim?: Aim
}

/** A ghost's role is public, and can have changed, so it says whose side they are on. */
export const ghostText = ({ role }: PlayerView): string =>
  role ? t('player.seat.ghostOf', { role: roleName(role) }) : t('player.seat.ghost')

/** How a seat looks while nothing is being aimed. */
export function restingStatus(seat: Seat, player: PlayerView, { turn, waiting, question, aim }: Moment): SeatStatus {
  const role = player.role && roleName(player.role)
  if (player.dead) return { tone: 'dim', tag: t('player.seat.outAs', { role: role ?? '' }) }
  // A window is open to players whom nothing threatens.
  const isAsked = !!waiting?.includes(seat) && !question?.timed
  if ((isAsked && question?.shape === 'answer') || aim?.target === seat) {
    return { tone: 'attacked', tag: t(player.life > 0 || player.ghost ? 'player.seat.attacked' : 'player.seat.dying') }
  }
  if (player.ghost) return { tone: 'ghost', tag: ghostText(player) }
  if (turn === seat) return { tone: 'acting', tag: t('player.seat.turn') }
  return isAsked ? { tone: 'acting', tag: t('player.seat.choosing') } : { tone: 'plain' }
}
