import { ROLES, type Board, type Role } from '@shared/engine/public'

/** How many of each role that was dealt are still face down. */
export const hiddenRoleCounts = (atTable: Role[], { players }: Board): { role: Role; count: number }[] =>
  ROLES.flatMap((role) => {
    const faceUp = players.filter((player) => player.role === role).length
    const count = atTable.filter((copy) => copy === role).length - faceUp
    return count > 0 ? [{ role, count }] : []
  })
