import { createBot, hintFor, sensibleMove } from '@shared/bots'
import { HARD } from '@shared/bots/levels'
import { Memory } from '@shared/bots/memory/memory'
import { eventsFor, kindOf, knowledgeOf, ROLES, viewFor } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { gameAt, playStep } from '../../scripts/scenario'

const word = (card) => (card.includes('/') ? kindOf(card) : card)

/** A move in short: `bang at 2`, `panic at 1 take barrel`, `ability pay jail duel`, `end`. */
export function inWords({ verb, card, pile, target, take, pay }) {
  const what = ['play', 'use'].includes(verb) ? [word(card)] : [verb, card && word(card), pile]
  const parts = [...what, target !== undefined && `at ${target}`, take && `take ${word(take)}`]
  return [...parts, pay && `pay ${pay.map(word).sort().join(' ')}`].filter(Boolean).join(' ')
}

/** A position with both sets in the deck, after some steps, and ways to ask a bot about it. */
export function at({ steps = [], ...position }) {
  const game = gameAt({ sets: ['base', 'dodge-city'], ...position })
  for (const step of steps) playStep(game, step)
  const [seat] = game.waiting
  const events = (viewer) => eventsFor(game.records, viewer)
  const hint = () => hintFor(viewFor(game, seat), events(seat), knowledgeOf(game, seat))

  return {
    game,
    hint,
    /** The move of `hard` when it does not bluff. */
    move: () => inWords(hint().move),
    moveOf(level, seed) {
      const bot = createBot(level, seed)
      bot.observe(events(seat))
      return inWords(bot.decide(viewFor(game, seat), () => knowledgeOf(game, seat)))
    },
    /** Its moves up to the end of its play phase, while the others defend as they can. */
    turn() {
      const moves = []
      while (!game.state.winners) {
        const [asked] = game.waiting
        const move = asked === seat ? hint().move : sensibleMove(viewFor(game, asked))
        if (move.verb === 'end') break
        if (asked === seat) moves.push(inWords(move))
        game.apply(asked, game.prompt(asked).id, move)
      }
      return moves
    },
    oddsFor(viewer) {
      const memory = new Memory(RULE_BOOK, HARD.tuning.clues)
      for (const event of events(viewer)) memory.note(event)
      const odds = memory.oddsFor(viewer, ROLES.indexOf(game.state.players[viewer].role))
      return odds.map((each) => Object.fromEntries(ROLES.map((role, at) => [role, Number(each[at].toFixed(9))])))
    },
  }
}

/** Seats in the given roles, such as `SODOR`, with the details of some. */
export function seated(letters, details = {}) {
  const roles = { S: 'sheriff', D: 'deputy', O: 'outlaw', R: 'renegade' }
  return [...letters].map((letter, seat) => ({ role: roles[letter], ...details[seat] }))
}
