import { createHash, timingSafeEqual } from 'node:crypto'
import type { RoomState } from './state'

const digest = (secret: string) => createHash('sha256').update(secret).digest()

export const isHostKey = ({ hostKey }: RoomState, key: string | undefined): boolean =>
  key !== undefined && timingSafeEqual(digest(key), digest(hostKey))

export const hostLink = (joinUrl: string, hostKey: string): string => `${joinUrl}#host=${hostKey}`
