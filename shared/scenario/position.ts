import { brokenInvariant, Game, modeFor, seededRandom, type CardId, type Place } from '@shared/engine'
import { betweenEffects } from '@shared/engine/abilities/windows'
import { beginTurn, reachSeat } from '@shared/engine/frames/turn'
import {
  addToCounter,
  cardsAt,
  controllerOf,
  DECK,
  DISCARD,
  emit,
  given,
  handOf,
  hasFace,
  inFrontOf,
  living,
  moveCards,
  onTable,
  playerAt,
  putOut,
  sharesHand,
  sparesOf,
  stock,
  triggered,
  type Mode,
} from '@shared/engine/kit'
import { giveCharacter, setFullLife } from '@shared/engine/identity'
import { announceRoles, seatedState } from '@shared/engine/set-up'
import { expose } from '@shared/modes/two-players/stance'
import { RULE_BOOK } from '@shared/sets'
import { assign, cardWord } from './card-words'
import { added, COUNTERS, ZONES, type Position } from './format'

const LIFE_WITHOUT_CHARACTER = 4
/** A seat that begins wounded was hit by the first card in the book. */
const WOUNDED_BY = RULE_BOOK.cards[0]?.id ?? ''

/** The mode for the head count, unless the position has a role that it never deals. */
function modeOf({ seats, players }: Position): Mode {
  if (players !== undefined && players !== seats.length) {
    const mode = modeFor(RULE_BOOK, players)
    if (mode?.seats !== seats.length) throw new Error(`no game has ${players} players and ${seats.length} seats`)
    if (seats.some(({ role }) => role)) throw new Error(`a game of ${players} has no roles`)
    return mode
  }
  if (seats.some(({ role }) => !role)) throw new Error('a seat has no role')
  const dealsAll = (mode: Mode | undefined) =>
    seats.every(({ role }) => Object.values(mode?.roles ?? {}).some((roles) => roles.some((each) => each === role)))
  const mode = [modeFor(RULE_BOOK, seats.length), ...RULE_BOOK.modes].find(dealsAll)
  if (!mode || seats.length < 2) throw new Error('no game has these seats')
  return mode
}

function seatPlayers(game: Game, { seats, firstOut }: Position): void {
  seats.forEach((written, seat) => {
    const { role, character, life, dead } = written
    for (const id of COUNTERS) addToCounter(game, seat, id, added(written, id) ?? 0)
    if (character) giveCharacter(game, seat, character)
    else setFullLife(game, seat, LIFE_WITHOUT_CHARACTER)
    const player = playerAt(game, seat)
    if (dead) {
      putOut(game, seat)
      emit(game, { type: 'eliminated', seat, role })
    } else if (life !== undefined && life !== player.life) {
      if (life < 1) throw new Error(`seat ${seat} is alive with ${life} life`)
      // A life at a time, as that card takes it: a newcomer reads these events in the guided game.
      while (player.life !== life) {
        const amount = Math.min(1, player.life - life)
        player.life -= amount
        emit(game, { type: 'damage', seat, amount, life: player.life, source: WOUNDED_BY })
      }
    }
  })
  if (firstOut !== undefined) game.state.fallen = [...new Set([firstOut, ...(game.state.fallen ?? [])])]
}

/** A card with no face comes to a player from the zone that is its home. */
function layInFront(game: Game, card: CardId, to: Place): void {
  const { home } = RULE_BOOK.card(card)
  if (home === undefined || to.zone !== 'play') throw new Error(`${card} cannot lie there`)
  stock(game, home, [...cardsAt(game, onTable(home)), card])
  moveCards(game, [card], { why: 'deal', from: onTable(home), to })
}

function placeCards(game: Game, position: Position): void {
  const { seats, deck = [], discard = [], rest = 'deck' } = position
  const zones = ZONES.map((id) => [added<string | string[]>(position, id) ?? []].flat())
  const lists = [...zones, deck, discard, ...seats.flatMap(({ hand = [], inPlay = [] }) => [hand, inPlay])]
  const words = lists.flat().map(cardWord)
  const named = assign(words, RULE_BOOK.cardsOf(game.state.sets)).map((card, index): CardId => {
    if (!card) throw new Error(`the deck has no ${words[index]} left`)
    return card
  })
  const unnamed = game.state.deck.filter((card) => !named.includes(card))
  const piles = lists.map(({ length }) => named.splice(0, length))
  for (const [id, cards = []] of ZONES.map((id) => [id, piles.shift()] as const)) {
    if (cards.length > 0) stock(game, id, cards.reverse())
  }
  const [onDeck = [], onDiscard = [], ...held] = piles
  function deal(cards: CardId[], to: Place): void {
    moveCards(game, cards.filter(hasFace), { why: 'deal', from: DECK, to })
    for (const card of cards) if (!hasFace(card)) layInFront(game, card, to)
  }

  held.forEach((cards, index) => deal(cards, (index % 2 === 0 ? handOf : inFrontOf)(Math.floor(index / 2))))
  if (rest !== 'deck') deal(unnamed, rest === 'discard' ? DISCARD : handOf(rest))
  deal(onDiscard.reverse(), DISCARD)
  game.state.deck = [...(rest === 'deck' ? unnamed : []), ...onDeck.reverse()]
}

function stackSpares(game: Game, next: string[]): void {
  for (const id of next) RULE_BOOK.character(id)
  game.state.spares = [...sparesOf(game).filter((id) => !next.includes(id)), ...[...next].reverse()]
  game.state.sparesStacked = true
}

/** Exposes the seats that are named, or else the one whose turn it is and each player's first living one. */
function exposeSeats(game: Game, { turn, exposed = [] }: Position): void {
  const named = turn === undefined ? exposed : [turn, ...exposed]
  if (!game.roster.hasSharedHands) {
    if (exposed.length > 0) throw new Error('only a game for two has exposed seats')
    return
  }
  for (const player of new Set(living(game).map((seat) => controllerOf(game, seat)))) {
    const [seat, ...others] = new Set(named.filter((each) => sharesHand(game, each, player)))
    const own = living(game).filter((each) => sharesHand(game, each, player))
    if (others.length > 0 || (seat !== undefined && !own.includes(seat)))
      throw new Error(`seat ${seat} cannot be exposed`)
    expose(game, seat ?? given(own[0]))
  }
}

/** A game in the given position. Its events so far build that position, so screens and bots can follow it. */
export function gameAt(position: Position, seed = 1, rules = RULE_BOOK): Game {
  const { seats, sets, options, phase = 'play', nextCharacters } = position
  const variants = RULE_BOOK.variants.map(({ id }) => id).filter((id) => added(options, id))
  const mode = modeOf(position)
  const roles = seats.map(({ role }) => role)
  const state = seatedState(rules, mode, roles, { sets, variants, options, random: seededRandom(seed) })
  const game = new Game(rules, state)
  announceRoles(game)
  mode.setUp?.(game)
  seatPlayers(game, position)
  exposeSeats(game, position)
  const turn = position.turn ?? mode.leadOf?.(game, 0) ?? 0
  placeCards(game, position)
  if (nextCharacters) stackSpares(game, nextCharacters)
  game.run(living(game).flatMap((seat) => triggered(game, seat, 'gameBegins', {})))
  // Whether a seat is in play can depend on a card that lies there.
  if (phase === 'start') game.run(betweenEffects(game))
  game.run(phase === 'start' ? reachSeat(game, turn) : beginTurn(game, turn, phase))
  const broken = brokenInvariant(game)
  if (broken) throw new Error(broken)
  return game
}
