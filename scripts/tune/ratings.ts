import type { Tuning } from '@shared/bots/weights'
import type { Game } from '@shared/engine'

interface Tally {
  total: number
  games: number
}

function add(tallies: Map<string, Tally>, key: string, amount: number): Tally {
  const { total = 0, games = 0 } = tallies.get(key) ?? {}
  const tally = { total: total + amount, games: games + 1 }
  tallies.set(key, tally)
  return tally
}

function averages(tallies: Map<string, Tally>): Record<string, number> {
  const byName = [...tallies].sort(([a], [b]) => a.localeCompare(b))
  return Object.fromEntries(byName.map(([name, { total, games }]) => [name, total / games]))
}

/** How much more often each character wins than is usual for the role and the size of the table. */
export class Ratings {
  private readonly roles = new Map<string, Tally>()
  private readonly sheriff = new Map<string, Tally>()
  private readonly others = new Map<string, Tally>()

  count({ state: { players, winners } }: Game): void {
    players.forEach(({ role, character = '' }, seat) => {
      const won = winners?.includes(seat) ? 1 : 0
      const usual = add(this.roles, `${role} ${players.length}`, won)
      add(role === 'sheriff' ? this.sheriff : this.others, character, won - usual.total / usual.games)
    })
  }

  get edges(): Tuning['ratings'] {
    return { sheriff: averages(this.sheriff), others: averages(this.others) }
  }
}
