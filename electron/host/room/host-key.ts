import { createHash, createHmac, timingSafeEqual } from 'node:crypto'
import type { RoomState } from './state'

const digest = (secret: string) => createHash('sha256').update(secret).digest()

export const isHostKey = ({ hostKey, appKey }: RoomState, key: string | undefined): boolean =>
  key !== undefined && [hostKey, appKey].some((own) => own !== undefined && timingSafeEqual(digest(key), digest(own)))

/** Opens one past game. A link cannot send the host's key as a header, and browsers keep the address of a download. */
export const downloadKey = ({ hostKey }: RoomState, game: string): string =>
  createHmac('sha256', hostKey).update(game).digest('base64url')

export const isDownloadKey = (state: RoomState, game: string, key: string): boolean =>
  timingSafeEqual(digest(key), digest(downloadKey(state, game)))

export const hostLink = (joinUrl: string, hostKey: string): string => `${joinUrl}#host=${hostKey}`
