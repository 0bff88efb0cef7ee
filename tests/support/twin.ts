import { Game, seededRandom } from '@shared/engine'
import { isRoleOpen } from '@shared/engine/identity'
import { shuffled } from '@shared/engine/random'
import { RULE_BOOK } from '@shared/sets'

/** The same game for this viewer: all that they may not know is dealt anew, except what `keep` names. */
export function twinOf(game, viewer, seed, keep = { cards: [], roles: [] }) {
  const { state } = game.clone()
  const random = seededRandom(seed)
  const others = state.players.filter((_, seat) => seat !== viewer)
  const offerIsSecret = state.offerSeenBy !== undefined && state.offerSeenBy !== viewer
  const hiddenHands = others.filter(({ handIsOpen }) => !handIsOpen).map(({ hand }) => hand)
  const marked = others.flatMap(({ marks = {} }) => Object.values(marks))
  const piles = [state.deck, ...hiddenHands, ...(offerIsSecret ? [state.offer] : [])]
  const free = (card) => !keep.cards.includes(card) && !marked.includes(card)
  const cards = shuffled(random, piles.flat().filter(free))
  for (const pile of piles) pile.forEach((card, index) => free(card) && (pile[index] = cards.pop()))

  const isSecret = (player) =>
    !state.winners && !isRoleOpen(game, player) && !keep.roles.includes(state.players.indexOf(player))
  const secret = others.filter(isSecret)
  shuffled(
    random,
    secret.map(({ role }) => role),
  ).forEach((role, index) => (secret[index].role = role))

  state.stack = state.stack.map((frame) => {
    if (!frame.offers || keep.characters) return frame
    const hidden = shuffled(random, frame.offers.filter((_, seat) => seat !== viewer).flat())
    return { ...frame, offers: frame.offers.map((own, seat) => (seat === viewer ? own : hidden.splice(0, own.length))) }
  })
  if (!keep.random) state.random = random
  return new Game(RULE_BOOK, state)
}
