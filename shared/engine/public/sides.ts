import type { Role } from './terms'

export type Side = 'law' | 'outlaws' | 'renegade'

/** Whom each role wins with. Two Renegades are rivals all the same. */
export const SIDES: Record<Role, Side> = { sheriff: 'law', deputy: 'law', outlaw: 'outlaws', renegade: 'renegade' }

/** Who hunts whom when three play. */
export const QUARRY: Partial<Record<Role, Role>> = { deputy: 'renegade', renegade: 'outlaw', outlaw: 'deputy' }
