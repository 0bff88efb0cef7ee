import type { Board, Seat } from '@shared/engine/public'
import { t } from '../i18n'
import { isPaired } from '../pairs/stance'
import { roleName } from '../ui/names'
import { listOf } from './words'

/** Who has won, by their side. */
export function verdictOf({ players, winners = [] }: Board, nameOf: (seat: Seat) => string, why?: string): string {
  const roles = winners.map((seat) => players[seat]?.role)
  const [winner] = winners
  const [role] = roles
  if (winner !== undefined && isPaired({ players })) return t('two.wins', { name: nameOf(winner) })
  // A Sheriff who has only outlived the others wins for nobody else.
  if (roles.includes('sheriff') && !why?.startsWith('last-')) return t('table.lawWins')
  if (winners.length > 1) {
    if (roles.every((each) => each === 'outlaw')) return t('table.outlawsWin')
    return t('log.over', { names: listOf(winners.map(nameOf)), count: winners.length })
  }
  return winner !== undefined && role ? t('table.winsAlone', { name: nameOf(winner), role: roleName(role) }) : ''
}
