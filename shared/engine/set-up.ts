import type { Mode } from './content/types'
import { emit, type GameContext } from './context'
import type { Effects } from './frame'
import { characterPick } from './frames/characters'
import { newTurn } from './frames/turn'
import { tellRole } from './identity'
import { DEFAULT_OPTIONS, offerSize, type House, type Role, type Seat, type SetId, type TableOptions } from './public'
import { copyOfRandom, shuffled, type RandomState } from './random'
import { modeFor, type RuleBook } from './rule-book'
import type { GameState } from './state'

export interface SetUp {
  players: number
  /** By default, the first mode that seats so many. */
  mode?: string
  sets?: readonly SetId[]
  variants?: readonly string[]
  house?: House
  /** How many of the players are not bots. By default, none. */
  people?: number
  options?: Partial<TableOptions>
  random: RandomState
}

/** Players in the given roles, with no characters and no cards yet. */
export function seatedState(
  rules: RuleBook,
  mode: Mode,
  roles: (Role | undefined)[],
  setUp: Omit<SetUp, 'players'>,
): GameState {
  const sets = Array.from(rules.setsOf(setUp.sets ?? []), ({ id }) => id)
  const random = copyOfRandom(setUp.random)
  // Named one by one: a caller's wider settings must not reach the state, and from there the views.
  const { characters, sheriffPenalty, jail } = { ...DEFAULT_OPTIONS, ...setUp.options }
  // The fields that most games come to use are there from the start, since objects of one shape are faster.
  return {
    mode: mode.id,
    sets,
    options: { characters, sheriffPenalty, jail },
    variants: setUp.variants?.length ? setUp.variants.map((id) => rules.variant(id).id) : undefined,
    house: setUp.house,
    random,
    // Not `map`: once compiled it returns another kind of array, and all code that reads players is compiled again.
    players: Array.from(roles, (role) => ({
      role,
      character: undefined,
      borrowed: undefined,
      alsoBorrowed: undefined,
      life: 0,
      maxLife: 0,
      hand: [],
      inPlay: [],
      dead: undefined,
      ghost: undefined,
      moves: 0,
    })),
    fallen: undefined,
    deck: shuffled(random, rules.deckOf(sets)),
    discard: [],
    offer: [],
    offerSeenBy: undefined,
    turn: newTurn(0, 0),
    stack: [],
    winners: undefined,
  }
}

/** A swap after the shuffle leaves every order of the other roles as likely as any other. */
function withRoleAt(roles: Role[], role: Role | undefined, seat: Seat | undefined): Role[] {
  const other = seat === undefined ? undefined : roles[seat]
  if (other === undefined || role === undefined) return roles
  const from = roles.indexOf(role)
  return roles.map((each, at) => (at === seat ? role : at === from ? other : each))
}

export function dealtState(rules: RuleBook, setUp: SetUp): GameState {
  const mode = setUp.mode === undefined ? modeFor(rules, setUp.players) : rules.mode(setUp.mode)
  const roles = mode?.roles[setUp.players]
  if (!mode || !roles) throw new Error(`No game has ${setUp.players} players`)
  const barred =
    mode.onlyWith && [...(setUp.sets ?? []), ...(setUp.variants ?? [])].find((id) => !mode.onlyWith?.includes(id))
  if (barred) throw new Error(`A game of ${setUp.players} is not played with ${barred}`)
  const random = copyOfRandom(setUp.random)
  const dealt = withRoleAt(shuffled(random, roles), mode.begins, setUp.house?.sheriff?.seat)
  const seats = Array.from({ length: mode.seats ?? dealt.length }, (_, seat) => dealt[seat])
  return seatedState(rules, mode, seats, { ...setUp, random })
}

export function announceRoles(game: GameContext): void {
  const { players, deck, mode, sets, variants, house } = game.state
  emit(game, { type: 'start', seats: players.length, deck: deck.length, mode, sets, variants, house })
  players.forEach((_, seat) => tellRole(game, seat))
}

/** Shows the roles, and lets the mode and the sets lay out what they bring. */
export function layOut(game: GameContext, people = 0): void {
  const { rules, state } = game
  announceRoles(game)
  for (const setUp of new Set([rules.mode(state.mode), ...rules.setsOf(state.sets)].map((each) => each.setUp))) {
    setUp?.(game, people)
  }
}

export function offerCharacters(game: GameContext): Effects {
  const { rules, state } = game
  const { begins, opening } = rules.mode(state.mode)
  const pile = shuffled(state.random, rules.charactersOf(state))
  const size = offerSize({ ...state.options, ...state.house }, pile.length, state.players.length)
  if (size < 1) throw new Error(`${pile.length} characters are too few for ${state.players.length} players`)
  if (opening) return opening(game, pile)
  const offers = state.players.map(() => pile.splice(0, size))
  const first = state.players.findIndex(({ role }) => role === begins)
  return [characterPick({ seat: first, offers })]
}
