import { remembered } from '../../storage'

/** Outside the name form, which is gone by the time that the host has accepted a name. */
export const lastName = remembered('name', '')

/** The face that this device chose last, which it asks for at the next table. */
export const lastFace = remembered('face', '')
