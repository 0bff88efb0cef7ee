import { createBot, type Level } from '@shared/bots'
import type { Move } from '@shared/engine/public'
import type { Client } from './client'

export const tokenOf = (index: number): string => `token-of-guest-${String(index).padStart(4, '0')}`

/** Chooses one game's moves for a client, from what that client has been sent and nothing else. */
export function chooser(level: Level, seed: number): (client: Client) => Move {
  const bot = createBot(level, seed)
  let seen = 0
  return ({ log, view }) => {
    if (!view) throw new Error('There is no game to choose a move in')
    bot.observe(log.slice(seen))
    seen = log.length
    return bot.decide(view)
  }
}
