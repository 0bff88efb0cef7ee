import { ROLES, type Role } from '@shared/engine/public'

export const roleCounts = (roles: readonly Role[]) =>
  ROLES.map((role) => ({ role, count: roles.filter((dealt) => dealt === role).length })).filter(({ count }) => count)
