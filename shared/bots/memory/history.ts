import type { RuleBook } from '../../engine/knowledge-kit'
import { isAnswer, type GameEvent, type Seat } from '../../engine/public'
import type { Act } from './acts'
import { answerSortOf, SHOT_BACK } from './hands'

const newTurn = () => ({
  events: 0,
  isLost: false,
  hasShot: false,
  plays: 0,
  laidGun: false,
  laidHazard: false,
  /** Over the hand limit: shots, other cards that harm, defence and healing, and the rest. */
  discarded: { shots: 0, harm: 0, cover: 0, other: 0 },
})

export const isShot = ({ effect, isAimed, within }: Act): boolean =>
  isAimed && effect === 'attack' && within !== undefined

/** What the players have done in public, as far as it bears on their roles. */
export class History {
  /** Every aimed hostile act, in order. */
  readonly deeds: Act[] = []
  /** What a glance makes of each player, by their latest aimed act: 1 for the Sheriff, -1 against, 0 for no idea. */
  seeming: number[] = []
  /** Whom each player last harmed. */
  readonly victims: (Seat | undefined)[] = []
  turn = newTurn()
  turns = 0
  turnsSinceElimination = 0
  sheriff: Seat | undefined

  constructor(private readonly rules: RuleBook) {}

  noteAct(act: Act): void {
    const { actor, target, effect, isAimed } = act
    if (!isAimed || effect === 'greed') return
    this.turn.hasShot ||= isShot(act)
    this.seeming = this.seemingAfter(act)
    if (effect === 'help') return
    this.deeds.push(act)
    this.victims[actor] = target
  }

  seemingAfter({ actor, target, effect, isAimed }: Act): number[] {
    const seeming = this.seeming.slice()
    const side = isAimed && effect !== 'greed' && actor !== this.sheriff && seeming[target]
    if (side) seeming[actor] = effect === 'help' ? side : -side
    return seeming
  }

  note(event: GameEvent): void {
    const { turn } = this
    turn.events++
    switch (event.type) {
      case 'role':
        if (event.source) this.seeming[event.seat] = 0
        if (event.open && event.role === 'sheriff') this.seeming[(this.sheriff = event.seat)] = 1
        break
      case 'eliminated':
        this.turnsSinceElimination = 0
        break
      case 'turn':
        this.turn = newTurn()
        this.turns++
        this.turnsSinceElimination++
        break
      case 'skipped':
        turn.isLost = true
        break
      case 'play': {
        if (isAnswer(event)) break
        const { reach, purpose } = this.rules.card(event.card)
        turn.plays++
        turn.laidGun ||= reach !== undefined
        turn.laidHazard ||= purpose === 'trap' && event.target === undefined
        break
      }
      case 'cards':
        if (event.why === 'limit') for (const card of event.cards ?? []) turn.discarded[this.sortOf(card)]++
    }
  }

  private sortOf(card: string): keyof History['turn']['discarded'] {
    const kind = this.rules.card(card)
    if (answerSortOf(kind) === SHOT_BACK) return 'shots'
    if (kind.purpose === 'attack' || kind.purpose === 'take') return 'harm'
    return kind.purpose === 'defend' || kind.purpose === 'heal' ? 'cover' : 'other'
  }
}
