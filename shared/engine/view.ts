import { queryTable } from './abilities/queries'
import { cardsInHand, playerAt, sharesHand } from './context'
import { distancesFrom, reachOf } from './distance'
import { handLimitOf } from './frames/phases'
import type { Game } from './game'
import { isRoleOpen } from './identity'
import { SUITS, type GameView, type OwnView, type PlayerView, type Seat, type Suit } from './public'
import { living } from './seating'
import type { Player } from './state'
import { zoneView } from './zones'

// Built field by field: what is not named here cannot reach a screen.

const playerView = (player: Player, showsRole: boolean): PlayerView => ({
  character: player.character,
  borrowed: player.borrowed,
  alsoBorrowed: player.alsoBorrowed,
  role: showsRole ? player.role : undefined,
  life: player.life,
  maxLife: player.maxLife,
  hand: player.hand.length,
  openHand: player.handIsOpen && player.hand.slice(),
  inPlay: player.inPlay,
  dead: player.dead,
  ghost: player.ghost,
  counters: player.counters,
  tokens: player.tokens,
  marks: player.marks,
  controller: player.controller,
})

const ownView = (game: Game, seat: Seat): OwnView => ({
  seat,
  role: playerAt(game, seat).role,
  hand: cardsInHand(game, seat).slice(),
  distances: distancesFrom(game, seat),
  reach: reachOf(game, seat),
  handLimit: handLimitOf(game, seat),
  prompt: game.prompt(seat),
  upcoming: game.upcoming(seat),
})

function changedSuits(game: Game): GameView['suits'] {
  if (game.roster.table().length === 0) return undefined
  const pairs = SUITS.map((suit) => [suit, queryTable(game, 'suit', suit)])
  return pairs.some(([printed, counted]) => printed !== counted)
    ? (Object.fromEntries(pairs) as Record<Suit, Suit>)
    : undefined
}

function judgedRule(game: Game): GameView['judged'] {
  for (const { ability } of game.roster.table()) {
    const seats = ability.byVote && living(game).filter((seat) => ability.byVote?.mayAccuse(game, seat))
    if (seats) return { source: ability.id, seats }
  }
  return undefined
}

/** All that a seat may know. The table and spectators have no seat. */
export function viewFor(game: Game, seat: Seat | undefined): GameView {
  const { mode, sets, options, variants, house, players, order, reversed, turn, winners } = game.state
  const { deck, discard, offer, offerSeenBy, zones } = game.state
  const { openRoles } = game.rules.mode(mode)
  const seesOffer = offerSeenBy === undefined || (seat !== undefined && sharesHand(game, offerSeenBy, seat))
  return {
    mode,
    sets,
    options,
    variants,
    house,
    players: players.map((player) => playerView(player, winners !== undefined || isRoleOpen(game, player, openRoles))),
    order,
    reversed,
    deck: deck.length,
    discard: { count: discard.length, top: discard[discard.length - 1] },
    offer: { count: offer.length, cards: seesOffer ? offer.slice() : [] },
    zones: zones && Object.fromEntries(Object.keys(zones).map((id) => [id, zoneView(game, id)])),
    suits: changedSuits(game),
    turn: turn.number > 0 ? turn.seat : undefined,
    winners,
    waiting: game.waiting,
    question: game.question,
    judged: judgedRule(game),
    me: seat === undefined ? undefined : ownView(game, seat),
  }
}
