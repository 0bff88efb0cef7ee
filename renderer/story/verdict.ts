import type { Board, Seat } from '@shared/engine/public'
import { t } from '../i18n'
import { roleName } from '../ui/names'

/** Who has won, by their side. */
export function verdictOf({ players, winners = [] }: Board, nameOf: (seat: Seat) => string): string {
  const roles = winners.map((seat) => players[seat]?.role)
  const [winner] = winners
  const [role] = roles
  if (roles.includes('sheriff')) return t('table.lawWins')
  if (winners.length > 1) return t('table.outlawsWin')
  return winner !== undefined && role ? t('table.winsAlone', { name: nameOf(winner), role: roleName(role) }) : ''
}
