import type { GameView, PlayerView, Seat, Source } from '@shared/engine/public'
import { t } from '../../i18n'
import type { Aim } from '../../table/staging/scene'
import { roleName } from '../../ui/names'
import { ghostWord } from '../standing'

/** A seat's colour, and the word that repeats it. */
export interface SeatStatus {
  tone: 'plain' | 'acting' | 'attacked' | 'ghost' | 'lit' | 'dim'
  tag?: string
  /** Why the card that the player holds cannot be aimed here. */
  reason?: string
}

export interface Moment extends Partial<Pick<GameView, 'turn' | 'waiting' | 'question'>> {
  aim?: Aim
  /** The words for this seat, if it is a ghost. */
  ghost?: string
}

const withRole = (state: string, { role }: PlayerView): string =>
  role ? t('player.seat.withRole', { state, role: roleName(role) }) : state

/** A ghost goes by the word of the rule that brought it back. Its role is public, and says whose side it is on. */
export const ghostText = (player: PlayerView, rule: Source | undefined): string =>
  withRole(ghostWord(rule) ?? t('table.tag.ghost'), player)

/** How a seat looks while nothing is being aimed. */
export function restingStatus(
  seat: Seat,
  player: PlayerView,
  { turn, waiting, question, aim, ghost }: Moment,
): SeatStatus {
  if (player.dead) return { tone: 'dim', tag: withRole(t('table.tag.out'), player) }
  // A window is open to players whom nothing threatens.
  const isAsked = !!waiting?.includes(seat) && !question?.timed
  if ((isAsked && question?.shape === 'answer') || aim?.target === seat) {
    return { tone: 'attacked', tag: t(player.life > 0 || player.ghost ? 'player.seat.attacked' : 'player.seat.dying') }
  }
  if (ghost) return { tone: 'ghost', tag: ghost }
  if (turn === seat) return { tone: 'acting', tag: t('player.seat.turn') }
  return isAsked ? { tone: 'acting', tag: t('player.seat.choosing') } : { tone: 'plain' }
}
