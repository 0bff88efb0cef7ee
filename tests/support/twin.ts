import { Game, seededRandom } from '@shared/engine'
import { isRoleOpen } from '@shared/engine/identity'
import { shuffled } from '@shared/engine/random'
import { RULE_BOOK } from '@shared/sets'

/** Every string in plain JSON goes through `names`. */
const renamed = (value, names) => JSON.parse(JSON.stringify(value), (_, each) => names.get(each) ?? each)

/** The groups of cards and characters that this viewer cannot tell apart. */
function hiddenFrom(state, isOwn) {
  const others = state.players.filter((_, seat) => !isOwn(seat))
  const marked = others.flatMap(({ marks = {} }) => Object.values(marks))
  const hands = others.flatMap(({ hand, handIsOpen }) => (handIsOpen ? [] : hand))
  const offer = state.offerSeenBy === undefined || isOwn(state.offerSeenBy) ? [] : state.offer
  const inZones = Object.entries(state.zones ?? {}).map(([id, cards]) => {
    const { seen } = RULE_BOOK.zone(id)
    const unseen = seen === 'all' ? [] : seen === 'top' ? cards.slice(0, -1) : cards
    return unseen.filter((card) => !RULE_BOOK.card(card).isLast)
  })
  const held = state.players.flatMap((player) => [player.character, player.borrowed, ...(player.alsoBorrowed ?? [])])
  const offered = state.stack.flatMap(({ seat, character }) => (isOwn(seat) ? character : []))
  const spares = (state.spares ?? []).filter((id) => !held.includes(id) && !offered.includes(id))
  return [[...state.deck, ...hands, ...offer].filter((card) => !marked.includes(card)), ...inZones, spares]
}

/** The same game for this viewer: all that they may not know is dealt anew, except what `keep` names. */
export function twinOf(game, viewer, seed, keep = { cards: [], roles: [] }) {
  const random = seededRandom(seed)
  const playerOf = (seat) => game.state.players[seat]?.controller ?? seat
  const isOwn = (seat) => playerOf(seat) === playerOf(viewer)
  const swaps = hiddenFrom(game.state, isOwn).flatMap((group) => {
    const free = group.filter((id) => !keep.cards.includes(id))
    return shuffled(random, free).map((id, index) => [free[index], id])
  })
  const state = renamed(game.state, new Map(swaps))

  const isSecret = (player, seat) =>
    !isOwn(seat) && !state.winners && !isRoleOpen(game, player) && !keep.roles.includes(seat)
  const secret = state.players.filter(isSecret)
  shuffled(
    random,
    secret.map(({ role }) => role),
  ).forEach((role, index) => (secret[index].role = role))

  state.stack = state.stack.map((frame) => {
    if (keep.characters) return frame
    if (frame.chosen?.length) return { ...frame, chosen: frame.chosen.map((seat) => (isOwn(seat) ? seat : seat ^ 1)) }
    if (!frame.offers) return frame
    const hidden = shuffled(random, frame.offers.filter((_, seat) => seat !== viewer).flat())
    return { ...frame, offers: frame.offers.map((own, seat) => (seat === viewer ? own : hidden.splice(0, own.length))) }
  })
  if (!keep.random) state.random = random
  return new Game(RULE_BOOK, state)
}
