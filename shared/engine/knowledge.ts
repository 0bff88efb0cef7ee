import { actionOf } from './actions/offer'
import { borrowedBy } from './abilities/roster'
import { isTurnOf, sharesHand } from './context'
import type { Game } from './game'
import { isRoleOpen } from './identity'
import { hasFace, type CardId, type Role, type Seat } from './public'
import type { RuleBook } from './rule-book'
import type { GameState, Player } from './state'
import { zoneView } from './zones'

// A blank says what sort of thing is hidden there, and no more.
export const SOME_CARD = '?'
export const SOME_CHARACTER = '?character'
export const blankFor = (rules: RuleBook, card: CardId): string =>
  hasFace(card) ? SOME_CARD : `?/${rules.card(card).home ?? ''}`

/** The whole state as one seat may know it, pending effects included. It is for bots, and is never sent to a screen. */
export interface Knowledge extends Omit<GameState, 'random' | 'spares' | 'sparesStacked' | 'players'> {
  viewer: Seat
  players: (Omit<Player, 'role'> & { role: Role | undefined })[]
}

/** Plain JSON with its words replaced. A part in which nothing changes is shared. */
export function withWords<Value>(value: Value, replace: (word: string) => string): Value {
  if (typeof value === 'string') return replace(value) as Value
  if (typeof value !== 'object' || value === null) return value
  let result = value
  for (const key in value) {
    const part = withWords(value[key], replace)
    if (part === value[key]) continue
    if (result === value) result = (Array.isArray(value) ? value.slice() : { ...value }) as typeof value
    result[key] = part
  }
  return result
}

const blanks = ({ length }: readonly CardId[]): string[] => Array<string>(length).fill(SOME_CARD)

/** A card that a public mark names has been shown, and comes after the blanks. */
function hiddenHand({ hand, marks }: Player): string[] {
  const shown = marks ? Object.values(marks).filter((card) => hand.includes(card)) : []
  return blanks(hand).slice(shown.length).concat(shown)
}

export const blanksIn = (hand: readonly string[]): number => hand.lastIndexOf(SOME_CARD) + 1

function knownPlayers(game: Game, viewer: Seat): Knowledge['players'] {
  return game.state.players.map((player, seat) => {
    const isOwn = sharesHand(game, seat, viewer)
    return {
      ...player,
      role: isOwn || game.state.winners || isRoleOpen(game, player) ? player.role : undefined,
      hand: isOwn || player.handIsOpen ? player.hand.slice() : hiddenHand(player),
      inPlay: player.inPlay.slice(),
      moves: isOwn ? player.moves : 0,
    }
  })
}

function knownZones(game: Game): GameState['zones'] {
  const known = ([id, cards]: [string, CardId[]]) => {
    const seen = zoneView(game, id).cards
    return [id, cards.map((card) => (seen.includes(card) ? card : blankFor(game.rules, card)))]
  }
  return game.state.zones && Object.fromEntries(Object.entries(game.state.zones).map(known))
}

/** Blanks a card that lies out of sight and a character that nobody has, unless the viewer's own prompt names it. */
function blanking(game: Game, viewer: Seat, inSight: readonly CardId[][]): (word: string) => string {
  const { rules, state } = game
  const isOffered = (word: string) =>
    game
      .choices(viewer)
      .map(actionOf)
      .some(({ card, character, option }) => word === card || word === character || word === option)
  return (word) => {
    if (word.includes('/')) return inSight.some((cards) => cards.includes(word)) ? word : blankFor(rules, word)
    if (!rules.isCharacter(word)) return word
    const isHeld = state.players.some((player) => player.character === word || borrowedBy(player).includes(word))
    return isHeld || game.question?.characters?.includes(word) || isOffered(word) ? word : SOME_CHARACTER
  }
}

/** A set's frames and memories can have any fields, so there secrets are found by their value and not by a name. */
export function knowledgeOf(game: Game, viewer: Seat): Knowledge {
  const { mode, sets, options, variants, house, order, reversed, fallen, winners, offerSeenBy, ...state } = game.state
  const players = knownPlayers(game, viewer)
  const zones = knownZones(game)
  const discard = state.discard.slice()
  const offer =
    offerSeenBy === undefined || sharesHand(game, offerSeenBy, viewer) ? state.offer.slice() : blanks(state.offer)
  const inSight = [discard, offer, ...Object.values(zones ?? {})]
  for (const { hand, inPlay } of players) inSight.push(hand, inPlay)
  const blank = blanking(game, viewer, inSight)
  const { played, laid, draw } = state.turn
  // Even once a card has been played, nobody else knows that it was drawn in this turn.
  const drawn = draw && !isTurnOf(game, viewer) ? { ...draw, cards: blanks(draw.cards) } : draw
  const turn = { ...state.turn, played: played.slice(), laid: laid.slice(), draw: drawn }
  return {
    viewer,
    mode,
    sets,
    options,
    variants,
    house,
    players,
    order,
    reversed,
    fallen,
    deck: blanks(state.deck),
    discard,
    offer,
    offerSeenBy,
    zones,
    memory: withWords(state.memory, blank),
    turn: withWords(turn, blank),
    stack: withWords(
      state.stack.map((frame) => game.rules.frame(frame.type).rules.knownTo?.(game, frame, viewer) ?? frame),
      blank,
    ),
    winners,
  }
}
