import { Memory, type Impression } from '@shared/bots/memory/memory'
import type { Numbers } from '@shared/bots/tuning'
import type { EventRecord, Game, Move } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { copyOf } from './copy'

/** The game at the end of a turn, and what the table then made of everyone. */
export type OnTurnEnd = (game: Game, impression: Impression) => void

/** Watches a game as the table does, and catches the position at the end of each turn. */
export class Onlooker {
  /** `ended` is the game as it stood when the last play phase ended, until the turn does. */
  private constructor(
    readonly memory: Memory,
    private ended?: Game,
  ) {}

  static reading(clues: Numbers): Onlooker {
    return new Onlooker(new Memory(RULE_BOOK, clues))
  }

  copy(): Onlooker {
    const memory = copyOf(this.memory)
    delete memory.onEvidence
    return new Onlooker(memory, this.ended?.clone())
  }

  beforeMove(game: Game, { verb }: Move): void {
    if (verb === 'end') this.ended = game.clone(true)
  }

  afterMove(records: EventRecord[], onTurnEnd: OnTurnEnd): void {
    for (const { open: event } of records) {
      const { memory, ended } = this
      memory.note(event)
      if (!ended) continue
      // The engine runs on into the next turn, so the discards are made in the copy.
      if (event.type === 'cards' && event.why === 'limit' && event.from.zone === 'hand') {
        const player = ended.state.players[event.from.seat]!
        player.hand = player.hand.filter((card) => !event.cards?.includes(card))
      }
      if (event.type !== 'turn') continue
      onTurnEnd(ended, { odds: memory.odds, seeming: memory.history.seeming })
      this.ended = undefined
    }
  }
}
