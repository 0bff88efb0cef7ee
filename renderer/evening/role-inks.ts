import type { Role, Seat } from '@shared/engine/public'

const INKS: Record<Role, string> = { sheriff: 'gold', deputy: 'art-gear', outlaw: 'art-attack', renegade: 'art-heal' }

/** The colour of a role's badge. */
export const inkOf = (role: Role | undefined): string => `var(--${role ? INKS[role] : 'lead'})`

/** With no roles, the first two seats are one side. */
export const inkOfPart = ({ role, seat }: { role?: Role; seat: Seat }): string =>
  role ? inkOf(role) : `var(--side-${seat < 2 ? 1 : 2})`
