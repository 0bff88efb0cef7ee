import type * as Engine from '@shared/engine'
import { createHash } from 'node:crypto'

/** The parts of the engine that every version has. */
export type AnyEngine = Pick<typeof Engine, 'Game' | 'legalMoves' | 'seededNumbers' | 'seededRandom' | 'viewFor'> & {
  RULE_BOOK: Engine.RuleBook
}

export interface Deal extends Omit<Engine.SetUp, 'random'> {
  seed: number
}

/** The names of the fields that a version writes, by the path of the object that holds them. */
export type Fields = Record<string, string[]>

/** What a game came to: a digest for each stretch of moves, so that a difference can be found again. */
export interface Recording extends Deal {
  digests: string[]
}

const MOVES_PER_DIGEST = 50

/** Plays at random, and gives after the deal and each move the events with their audiences, and every viewer's view. */
export function* momentsOf(engine: AnyEngine, { seed, ...setUp }: Deal) {
  const random = engine.seededNumbers(seed)
  const game = engine.Game.deal(engine.RULE_BOOK, { ...setUp, random: engine.seededRandom(seed) })
  const viewers = [undefined, ...game.state.players.keys()]
  for (;;) {
    const views = viewers.map((viewer) => engine.viewFor(game, viewer))
    yield { state: game.state, seen: { records: game.takeEvents(), views } }
    // Those who are not asked can have a move too.
    const choices = views.flatMap(({ me }) =>
      me?.prompt ? engine.legalMoves(me.prompt).map((move) => ({ seat: me.seat, id: me.prompt?.id ?? 0, move })) : [],
    )
    const choice = choices[Math.floor(random() * choices.length)]
    if (!choice) return
    const refusal = game.apply(choice.seat, choice.id, choice.move)
    if (refusal) throw new Error(`Seed ${seed}: ${JSON.stringify(choice)} was refused (${refusal})`)
  }
}

/** The value with its fields in alphabetical order, and only those that `keeps` names. */
function pruned(value: unknown, path: string, keeps: (path: string, field: string) => boolean): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => pruned(item, path, keeps))
  const own = 'type' in value ? `${path}:${value.type}` : path
  const entries = Object.entries(value).filter(([field, inner]) => inner !== undefined && keeps(own, field))
  entries.sort(([a], [b]) => (a < b ? -1 : 1))
  return [own, entries.map(([field, inner]) => [field, pruned(inner, `${own}.${field}`, keeps)])]
}

export function digestsOf(engine: AnyEngine, deal: Deal, keeps: (path: string, field: string) => boolean): string[] {
  const digests: string[] = []
  const hash = createHash('sha256')
  const note = () => digests.push(hash.copy().digest('base64url').slice(0, 8))
  let moves = 0
  for (const { seen } of momentsOf(engine, deal)) {
    hash.update(JSON.stringify(pruned(seen, '', keeps)))
    if (++moves % MOVES_PER_DIGEST === 0) note()
  }
  note()
  return digests
}

/** The kinds of pending effect in a state, also those inside others. A turn's window counts by its name. */
export function pendingIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  const inner = Object.values(value).flatMap(pendingIn)
  if (!('type' in value)) return inner
  return ['name' in value ? `${value.type} ${value.name}` : String(value.type), ...inner]
}
