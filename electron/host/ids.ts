import { randomBytes } from 'node:crypto'

export const newSecret = (): string => randomBytes(16).toString('base64url')
export const newId = (): string => randomBytes(6).toString('hex')
