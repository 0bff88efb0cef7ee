import type { Mode } from './content/types'
import type { Effects } from './frame'
import { characterPick } from './frames/characters'
import { DEFAULT_OPTIONS, type Role, type SetId, type TableOptions } from './public'
import { shuffled, type RandomState } from './random'
import { modeFor, rolesFor, type RuleBook } from './rule-book'
import type { GameState } from './state'
import { emit, type Table } from './table'

export interface SetUp {
  players: number
  sets?: readonly SetId[]
  options?: Partial<TableOptions>
  random: RandomState
}

/** Players in the given roles, with no characters and no cards yet. */
export function seatedState(rules: RuleBook, mode: Mode, roles: Role[], setUp: Omit<SetUp, 'players'>): GameState {
  const sets = rules.setsOf(setUp.sets ?? []).map(({ id }) => id)
  const random = { ...setUp.random }
  // Named one by one: a caller's wider settings must not reach the state, and from there the views.
  const { characters, sheriffPenalty, jail } = { ...DEFAULT_OPTIONS, ...setUp.options }
  return {
    mode: mode.id,
    sets,
    options: { characters, sheriffPenalty, jail },
    random,
    players: roles.map((role) => ({
      role,
      character: undefined,
      borrowed: undefined,
      life: 0,
      maxLife: 0,
      hand: [],
      inPlay: [],
      dead: undefined,
      moves: 0,
    })),
    deck: shuffled(random, rules.deckOf(sets)),
    discard: [],
    offer: [],
    offerSeenBy: undefined,
    turn: { number: 0, seat: 0, played: [], laid: [] },
    stack: [],
    winners: undefined,
  }
}

export function dealtState(rules: RuleBook, setUp: SetUp): GameState {
  const mode = modeFor(rules, setUp.players)
  if (!mode) throw new Error(`No game has ${setUp.players} players`)
  const random = { ...setUp.random }
  const roles = shuffled(random, rolesFor(rules, setUp.players))
  return seatedState(rules, mode, roles, { ...setUp, random })
}

export function announceRoles(game: Table): void {
  const { players, deck, mode, sets } = game.state
  emit(game, { type: 'start', seats: players.length, deck: deck.length, mode, sets })
  players.forEach(({ role }, seat) => {
    if (game.rules.mode(mode).openRoles.includes(role)) return emit(game, { type: 'role', seat, role, open: true })
    game.records.push({ open: { type: 'role', seat }, secret: { to: [seat], event: { type: 'role', seat, role } } })
  })
}

export function offerCharacters({ rules, state }: Table): Effects {
  const all = rules.setsOf(state.sets).flatMap((set) => set.characters.map(({ id }) => id))
  const pile = shuffled(state.random, all)
  const offers = state.players.map(() => pile.splice(0, state.options.characters === 'pick' ? 2 : 1))
  const first = state.players.findIndex(({ role }) => role === rules.mode(state.mode).begins)
  return [characterPick({ seat: first, offers })]
}
