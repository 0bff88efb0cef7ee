import { createBot, type SimpleLevel } from '@shared/bots'
import type { Move } from '@shared/engine/public'
import type { Client } from './client'

export const tokenOf = (index: number): string => `token-of-guest-${String(index).padStart(4, '0')}`

/** Chooses one game's moves for a client, from what that client has been sent and nothing else. */
export function chooser(level: SimpleLevel, seed: number): (client: Client) => Move {
  const bot = createBot(level, seed)
  let seen = 0
  return ({ log, view }) => {
    if (!view) throw new Error('There is no game to choose a move in')
    bot.observe(log.slice(seen))
    seen = log.length
    return bot.decide(view)
  }
}

/** Plays a client's seat as an easy bot until the game is over. */
export async function playOut(client: Client, seed = 1): Promise<void> {
  const choose = chooser('easy', seed)
  for (;;) {
    await client.until(({ view }) => view?.winners || view?.me?.prompt?.question)
    if (client.view?.winners) return
    const prompt = client.view?.me?.prompt
    const refusal = await client.move(choose(client))
    if (prompt?.question?.timed) await client.until(({ view }) => view?.me?.prompt?.id !== prompt.id)
    // A window can close while the move is on its way.
    if (refusal === 'stale-prompt' && prompt?.question?.timed) continue
    if (refusal) throw new Error(`A legal move was refused: ${refusal}`)
  }
}
