import { ROLES, type Board, type GameEvent, type Role, type Seat } from '../engine/public'

// What everyone can tell about roles, which some rules change or deal anew in the middle of a game.

export const changesRoleOf = (event: GameEvent, seat: Seat): boolean =>
  event.type === 'role' && event.seat === seat && event.source !== undefined

/** The role that an event turns face up at a seat. */
function roleShown(event: GameEvent, seat: Seat): Role | undefined {
  if (event.type === 'over') return event.roles[seat]
  const isShown = event.type === 'eliminated' || (event.type === 'role' && event.open)
  return isShown && event.seat === seat ? event.role : undefined
}

/** By seat, the roles that lie face up after these events. */
export function faceUpRoles(events: readonly GameEvent[]): Map<Seat, Role> {
  const faceUp = new Map<Seat, Role>()
  for (const event of events) {
    if (event.type !== 'role' && event.type !== 'eliminated') continue
    const role = roleShown(event, event.seat)
    if (role) faceUp.set(event.seat, role)
    else if (changesRoleOf(event, event.seat)) faceUp.delete(event.seat)
  }
  return faceUp
}

/** The roles at the table now: those that were dealt, unless a face-up one has been exchanged for another. */
export function rolesAtTable(dealt: readonly Role[], events: readonly GameEvent[]): Role[] {
  const [gained, lost] = [[...dealt], [] as Role[]]
  events.forEach((event, at) => {
    if (event.type !== 'role' || !event.source || !event.open || !event.role) return
    const before = faceUpRoles(events.slice(0, at)).get(event.seat)
    if (!before) return
    gained.push(event.role)
    lost.push(before)
  })
  return ROLES.flatMap((role) =>
    gained.filter((copy) => copy === role).slice(lost.filter((copy) => copy === role).length),
  )
}

/** The roles of which a copy still lies face down. It takes only public facts, so every phone offers the same ones. */
export const hiddenRoles = (atTable: readonly Role[], { players }: Pick<Board, 'players'>): Role[] =>
  ROLES.filter(
    (role) => atTable.filter((copy) => copy === role).length > players.filter((player) => player.role === role).length,
  )

/** How many events had happened when a seat got the role that it had after `at` of them. 0 for the one it was dealt. */
export function roleSince(events: readonly GameEvent[], seat: Seat, at = events.length): number {
  let since = Math.min(at, events.length)
  while (since > 0 && !changesRoleOf(events[since - 1] as GameEvent, seat)) since--
  return since
}

/** The next role that is shown at a seat. `isSame` is false if the one that it had was replaced unseen before that. */
export function nextShown(events: readonly GameEvent[], seat: Seat, at: number): { role?: Role; isSame: boolean } {
  let isSame = true
  for (const event of events.slice(at)) {
    isSame &&= !changesRoleOf(event, seat)
    const role = roleShown(event, seat)
    if (role) return { role, isSame }
  }
  return { isSame }
}
