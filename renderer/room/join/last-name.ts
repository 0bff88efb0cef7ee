import { remembered } from '../../storage'

/** Outside the name form, which is gone by the time that the host has accepted a name. */
export const lastName = remembered('name', '')
