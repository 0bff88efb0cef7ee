import type { Role } from '@shared/engine/public'

const INKS: Record<Role, string> = { sheriff: 'gold', deputy: 'art-gear', outlaw: 'art-attack', renegade: 'art-heal' }

/** The colour of a role's badge. */
export const inkOf = (role: Role | undefined): string => `var(--${role ? INKS[role] : 'lead'})`
