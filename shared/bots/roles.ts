import { ROLES, type Role } from '../engine/public'

// The inner loops know a role by its place in `ROLES`.

export const [SHERIFF, DEPUTY, OUTLAW, RENEGADE] = [0, 1, 2, 3] as const
export const numberOf = (role: Role): number => ROLES.indexOf(role)

export const SIDES = 3
/** The law, the Outlaws, and the Renegades. */
export const sideOf = (role: number): number => Math.max(0, role - 1)
