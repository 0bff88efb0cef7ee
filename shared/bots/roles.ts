import { ROLES, type Role } from '../engine/public'

// The inner loops know a role by its place in `ROLES`.

export const [SHERIFF, DEPUTY, OUTLAW, RENEGADE] = [0, 1, 2, 3] as const
/** Where nobody has a role, everyone is weighed as an Outlaw, who has nobody to protect. */
export const NO_ROLE = OUTLAW
export const numberOf = (role: Role | undefined): number => (role ? ROLES.indexOf(role) : NO_ROLE)

export const SIDES = 3
/** The law, the Outlaws, and the Renegades. */
export const sideOf = (role: number): number => Math.max(0, role - 1)
