import { borrowedBy } from './abilities/roster'
import { triggered } from './abilities/windows'
import { emit, emitSecret, given, playerAt, type GameContext } from './context'
import type { CharacterId, Role, Seat, Source } from './public'
import { shuffled } from './random'
import type { Player } from './state'

// Who a player is: their role and their characters.

export const isRoleOpen = (
  game: GameContext,
  { roleIsOpen, dead, role }: Player,
  openRoles = game.rules.mode(game.state.mode).openRoles,
): boolean => role === undefined || (roleIsOpen ?? (dead || openRoles.includes(role)))

export function tellRole(game: GameContext, seat: Seat, source?: Source): void {
  const player = playerAt(game, seat)
  const { role } = player
  if (role === undefined) return
  if (isRoleOpen(game, player)) emit(game, { type: 'role', seat, role, open: true, source })
  else emitSecret(game, { type: 'role', seat, source }, [seat], { type: 'role', seat, role, source })
}

export function changeRole(game: GameContext, seat: Seat, role: Role, isOpen: boolean, source: Source): void {
  Object.assign(playerAt(game, seat), { role, roleIsOpen: isOpen })
  tellRole(game, seat, source)
}

/** Deals these players' roles among them anew. They are secret, unless the mode deals them face up. */
export function shuffleRoles(game: GameContext, seats: Seat[], source: Source): void {
  const { openRoles } = game.rules.mode(game.state.mode)
  // Sorted first, so that what a player gets does not depend on who had it.
  const roles = shuffled(game.state.random, seats.map((seat) => given(playerAt(game, seat).role)).sort())
  roles.forEach((role, at) => changeRole(game, seats[at] as Seat, role, openRoles.includes(role), source))
  for (const seat of seats) triggered(game, seat, 'roleDealt', {})
}

/** Puts a player at the maximum life that the character's printed `life`, their role and the house rules give. */
export function setFullLife(game: GameContext, seat: Seat, life: number): void {
  const player = playerAt(game, seat)
  const { mode, house } = game.state
  const extra = player.role && player.role === game.rules.mode(mode).extraLife ? 1 : 0
  player.maxLife = life + extra + (house?.lives?.[seat] ?? 0)
  player.life = player.maxLife
}

/** Gives a player their first character at full life, or by a `change` another one. */
export function giveCharacter(
  game: GameContext,
  seat: Seat,
  character: CharacterId,
  change?: { life: number; source: Source },
): void {
  const player = playerAt(game, seat)
  player.character = character
  game.roster.reset()
  setFullLife(game, seat, game.rules.character(character).life)
  if (!change) return emit(game, { type: 'character', seat, character, life: player.life })
  player.life = change.life
  emit(game, { type: 'character', seat, character, maxLife: player.maxLife, ...change })
}

/** Makes these the other characters whose abilities a player has. */
export function borrow(game: GameContext, seat: Seat, characters: CharacterId[]): void {
  const player = playerAt(game, seat)
  if (borrowedBy(player).join() === characters.join()) return
  const [first, ...more] = characters
  player.borrowed = first
  player.alsoBorrowed = more.length > 0 ? more : undefined
  game.roster.reset()
  emit(game, { type: 'borrow', seat, character: first ?? null, also: player.alsoBorrowed })
}

/** The characters of the game's sets that nobody has, secret, the top one last. One who is given up goes under them. */
export function sparesOf({ rules, state }: GameContext): CharacterId[] {
  const held = state.players.flatMap((player) => [player.character, ...borrowedBy(player)])
  const free = rules.charactersOf(state).filter((id) => !held.includes(id))
  const pile = state.spares?.filter((id) => !held.includes(id)) ?? shuffled(state.random, free)
  return (state.spares = [...free.filter((id) => !pile.includes(id)), ...pile])
}

export function shuffleSpares(game: GameContext): void {
  const spares = sparesOf(game)
  if (!game.state.sparesStacked) game.state.spares = shuffled(game.state.random, spares)
}
