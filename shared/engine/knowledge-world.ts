import { Roster } from './abilities/roster'
import type { GameContext } from './context'
import { newTurn } from './frames/turn'
import { blankFor, blanksIn, SOME_CARD, SOME_CHARACTER, withWords, type Knowledge } from './knowledge'
import { DEFAULT_OPTIONS, hasFace, type Board, type CardId, type EventOf, type Role } from './public'
import { seededRandom, shuffled, type RandomState } from './random'
import type { RuleBook } from './rule-book'
import type { GameState, Player } from './state'

/** One way in which the secrets may lie. */
export interface Guess {
  /** By seat. A role that is known stays as it is. */
  roles: readonly Role[]
  /** By seat, a card for each blank in the hand. */
  hands: readonly CardId[][]
  /** The other unseen playing cards. The last ones fill a secret offer, and then the deck from the top down. */
  rest: CardId[]
  seed: number
}

const isBlank = (word: string) => word[0] === '?'

/** The playing cards whose place the viewer cannot see, in the rule book's order. */
export function unseenCards(rules: RuleBook, { sets, discard, offer, players, zones }: Knowledge): CardId[] {
  const seen = new Set(discard.concat(offer, ...Object.values(zones ?? {})))
  for (const { hand, inPlay } of players) for (const card of hand.concat(inPlay)) seen.add(card)
  return rules.deckOf(sets).filter((card) => !seen.has(card))
}

function unseenTableCards(rules: RuleBook, { sets, players, zones }: Knowledge): CardId[] {
  const seen = new Set([...Object.values(zones ?? {}), ...players.map(({ inPlay }) => inPlay)].flat())
  return rules.cardsOf(sets).filter((card) => !hasFace(card) && !seen.has(card))
}

function unseenCharacters(rules: RuleBook, knowledge: Knowledge): string[] {
  const named = new Set(
    knowledge.players.flatMap((player) => [player.character, player.borrowed, ...(player.alsoBorrowed ?? [])]),
  )
  withWords(knowledge.stack, (word) => (named.add(word), word))
  return rules.charactersOf(knowledge).filter((id) => !named.has(id))
}

/** One knowledge is made into several worlds, and with many sets these lists would be most of the work. */
const fits = new WeakMap<Knowledge, Map<string, string[]>>()

/** What a blank for a character or for a card of the table may stand for. */
function fitting(rules: RuleBook, knowledge: Knowledge, blank: string): string[] {
  const known = fits.get(knowledge) ?? new Map<string, string[]>()
  const things =
    known.get(blank) ??
    (blank === SOME_CHARACTER
      ? unseenCharacters(rules, knowledge)
      : unseenTableCards(rules, knowledge).filter((card) => blankFor(rules, card) === blank))
  fits.set(knowledge, known.set(blank, things))
  return things
}

/** Hands out things that fit a blank, each once. Only what is asked for is worked out. */
function dealer(rules: RuleBook, knowledge: Knowledge, random: RandomState, rest: CardId[]) {
  const piles = new Map<string, string[]>([[SOME_CARD, rest]])
  return (word: string): string => {
    if (!isBlank(word)) return word
    if (!piles.has(word)) piles.set(word, shuffled(random, fitting(rules, knowledge, word)))
    return piles.get(word)?.pop() ?? word
  }
}

/** A full state that agrees with the knowledge, and has the guess for its secrets. */
export function worldOf(rules: RuleBook, knowledge: Knowledge, guess: Guess): GameState {
  const random = seededRandom(guess.seed)
  const rest = guess.rest.slice()
  const deal = dealer(rules, knowledge, random, rest)
  const hasRoles = Object.keys(rules.mode(knowledge.mode).sides).length > 0
  const players = knowledge.players.map((player, seat): Player => ({
    ...player,
    role: player.role ?? (hasRoles ? guess.roles[seat] : undefined),
    hand: (guess.hands[seat] ?? []).concat(player.hand.slice(blanksIn(player.hand))),
    inPlay: player.inPlay.slice(),
  }))
  const offer = knowledge.offer.map(deal)
  const zones = withWords(knowledge.zones, deal)

  /** A hidden card that an effect names is most likely in flight, or else in the hand of the player concerned. */
  function filled<Part extends { seat: number }>(part: Part): Part {
    let likely: CardId[] | undefined
    return withWords(part, (word) => {
      if (word.startsWith('?/')) return fitting(rules, knowledge, word)[0] ?? word
      if (word !== SOME_CARD) return deal(word)
      likely ??= [...rest.slice(0, 20), ...(players[part.seat]?.hand ?? []), ...offer]
      return likely.pop() ?? word
    })
  }

  const { mode, sets, options, variants, house, order, reversed, fallen, discard, offerSeenBy, winners } = knowledge
  const turn = filled(knowledge.turn)
  return {
    mode,
    sets,
    options,
    variants,
    house,
    random,
    players,
    order,
    reversed,
    fallen,
    deck: rest,
    discard: discard.slice(),
    offer,
    offerSeenBy,
    zones,
    memory: knowledge.memory && filled({ seat: turn.seat, memory: knowledge.memory }).memory,
    turn: { ...turn, played: turn.played.slice(), laid: turn.laid.slice() },
    stack: knowledge.stack.map(filled),
    winners,
  }
}

/** What lies on the table, with no hands, piles or secret roles: enough for the rules to measure a distance. */
export function tableOf(rules: RuleBook, { mode, sets }: EventOf<'start'>, board: Board): GameContext {
  const { order, reversed, zones, turn = 0 } = board
  const state: GameState = {
    mode,
    sets,
    options: DEFAULT_OPTIONS,
    random: seededRandom(0),
    players: board.players.map((player) => ({ ...player, role: player.role ?? 'outlaw', hand: [], moves: 0 })),
    order,
    reversed,
    deck: [],
    discard: [],
    offer: [],
    zones: zones && Object.fromEntries(Object.entries(zones).map(([id, { cards }]) => [id, cards])),
    turn: newTurn(1, turn),
    stack: [],
  }
  return { rules, state, roster: new Roster(rules, state), records: undefined }
}
