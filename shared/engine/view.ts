import { query } from './abilities'
import { distancesFrom, reachOf } from './distance'
import type { Game } from './game'
import type { GameView, OwnView, PlayerView, Seat } from './public'
import type { Player } from './state'
import { playerAt } from './table'

// Built field by field: what is not named here cannot reach a screen.

function playerView(player: Player, isRoleOpen: boolean): PlayerView {
  const { character, borrowed, role, life, maxLife, hand, inPlay, dead } = player
  const shown = isRoleOpen ? role : undefined
  return { character, borrowed, role: shown, life, maxLife, hand: hand.length, inPlay: inPlay.slice(), dead }
}

function ownView(game: Game, seat: Seat): OwnView {
  const { role, hand, life } = playerAt(game, seat)
  return {
    seat,
    role,
    hand: hand.slice(),
    distances: distancesFrom(game, seat),
    reach: reachOf(game, seat),
    handLimit: query(game, seat, 'handLimit', life),
    prompt: game.prompt(seat),
    upcoming: game.upcoming(seat),
  }
}

/** All that a seat may know. The table and spectators have no seat. */
export function viewFor(game: Game, seat: Seat | undefined): GameView {
  const { mode, sets, options, players, deck, discard, offer, offerSeenBy, turn, winners } = game.state
  const { openRoles } = game.rules.mode(mode)
  const seesOffer = offerSeenBy === undefined || offerSeenBy === seat
  return {
    mode,
    sets,
    options,
    players: players.map((player) =>
      playerView(player, Boolean(winners || player.dead) || openRoles.includes(player.role)),
    ),
    deck: deck.length,
    discard: { count: discard.length, top: discard.at(-1) },
    offer: { count: offer.length, cards: seesOffer ? offer.slice() : [] },
    turn: turn.number > 0 ? turn.seat : undefined,
    winners,
    waiting: game.waiting,
    question: game.question,
    me: seat === undefined ? undefined : ownView(game, seat),
  }
}
