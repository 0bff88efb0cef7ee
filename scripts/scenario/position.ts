import { brokenInvariant, Game, modeFor, seededRandom, type CardId, type Place } from '@shared/engine'
import { beginTurn } from '@shared/engine/frames/turn'
import { DECK, DISCARD, emit, handOf, inFrontOf, moveCards, playerAt, type Mode } from '@shared/engine/kit'
import { giveCharacter, setFullLife } from '@shared/engine/identity'
import { announceRoles, seatedState } from '@shared/engine/set-up'
import { RULE_BOOK } from '@shared/sets'
import { assign, cardWord } from './card-words'
import type { Position } from './format'

const LIFE_WITHOUT_CHARACTER = 4
/** A seat that begins wounded was hit by the first card in the book. */
const WOUNDED_BY = RULE_BOOK.cards[0]?.id ?? ''

/** The mode for the head count, unless the position has a role that it never deals. */
function modeOf({ seats }: Position): Mode {
  const dealsAll = (mode: Mode | undefined) =>
    seats.every(({ role }) => Object.values(mode?.roles ?? {}).some((roles) => roles.includes(role)))
  const mode = [modeFor(RULE_BOOK, seats.length), ...RULE_BOOK.modes].find(dealsAll)
  if (!mode || seats.length < 2) throw new Error('no game has these seats')
  return mode
}

function seatPlayers(game: Game, { seats }: Position): void {
  seats.forEach(({ role, character, life, dead }, seat) => {
    if (character) giveCharacter(game, seat, character)
    else setFullLife(game, seat, LIFE_WITHOUT_CHARACTER)
    const player = playerAt(game, seat)
    if (dead) {
      Object.assign(player, { dead, life: 0 })
      emit(game, { type: 'eliminated', seat, role })
    } else if (life !== undefined && life !== player.life) {
      if (life < 1) throw new Error(`seat ${seat} is alive with ${life} life`)
      emit(game, { type: 'damage', seat, amount: player.life - life, life, source: WOUNDED_BY })
      player.life = life
    }
  })
}

function placeCards(game: Game, { seats, deck = [], discard = [], rest = 'deck' }: Position): void {
  const lists = [deck, discard, ...seats.flatMap(({ hand = [], inPlay = [] }) => [hand, inPlay])]
  const words = lists.flat().map(cardWord)
  const named = assign(words, RULE_BOOK.deckOf(game.state.sets)).map((card, index): CardId => {
    if (!card) throw new Error(`the deck has no ${words[index]} left`)
    return card
  })
  const unnamed = game.state.deck.filter((card) => !named.includes(card))
  const [onDeck = [], onDiscard = [], ...held] = lists.map(({ length }) => named.splice(0, length))
  const deal = (cards: CardId[], to: Place) => moveCards(game, cards, { why: 'deal', from: DECK, to })

  held.forEach((cards, index) => deal(cards, (index % 2 === 0 ? handOf : inFrontOf)(Math.floor(index / 2))))
  if (rest !== 'deck') deal(unnamed, rest === 'discard' ? DISCARD : handOf(rest))
  deal(onDiscard.reverse(), DISCARD)
  game.state.deck = [...(rest === 'deck' ? unnamed : []), ...onDeck.reverse()]
}

/** A game in the given position. Its events so far build that position, so screens and bots can follow it. */
export function gameAt(position: Position, seed = 1): Game {
  const { seats, sets, options, turn = 0, phase = 'play' } = position
  const roles = seats.map(({ role }) => role)
  const state = seatedState(RULE_BOOK, modeOf(position), roles, { sets, options, random: seededRandom(seed) })
  const game = new Game(RULE_BOOK, state)
  announceRoles(game)
  seatPlayers(game, position)
  placeCards(game, position)
  game.run(beginTurn(game, turn, phase))
  const broken = brokenInvariant(game)
  if (broken) throw new Error(broken)
  return game
}
