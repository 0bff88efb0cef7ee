import { isLegal, kindOf, legalMoves, type Action, type Game, type Move, type Seat } from '@shared/engine'
import { sharesHand } from '@shared/engine/kit'
import { areExactly, assign, fits } from './card-words'
import { parseStep, type Wanted } from './step-words'

interface Found {
  seat: Seat
  promptId: number
  move: Move
}

const names = (word: string | undefined, card: string | undefined): boolean =>
  word === card || (word !== undefined && card !== undefined && fits(word, card))

function isMeantWay(game: Game, { as, mode, target }: Wanted, action: Action): boolean {
  if (mode !== undefined) return action.mode === mode
  if (as !== undefined) return as === (action.as ?? action.mode ?? kindOf(action.card ?? ''))
  // With a target or in an answer, `as` can be left out where the card could not be played as itself.
  return (
    action.mode === undefined ||
    (action.mode === action.as && (target !== undefined || game.question?.shape !== 'turn'))
  )
}

function isMeantAction(game: Game, wanted: Wanted, action: Action): boolean {
  const { verb = action.verb, zone, card, mode, pile, option } = wanted
  if (action.verb !== verb || action.pile !== pile || action.option !== option || !isMeantWay(game, wanted, action))
    return false
  if (zone !== undefined) return game.state.zones?.[zone]?.includes(action.card ?? '') ?? false
  return (mode !== undefined && card === undefined) || names(card, action.card)
}

function targetMeant(game: Game, { seat, verb, target }: Wanted, { targets }: Action): Seat | undefined {
  // A gift can name the player whom the question is about.
  if (!targets) return verb === 'give' && target === game.question?.target ? undefined : target
  const isLaidOnOwn =
    verb === 'play' && targets.length > 1 && targets.every((each) => sharesHand(game, each.seat, seat))
  return target ?? (isLaidOnOwn ? seat : undefined)
}

function movesFor(game: Game, wanted: Wanted, action: Action): Move[] {
  const { pay = [], also, take } = wanted
  const target = targetMeant(game, wanted, action)
  const listed = legalMoves({ actions: [action] }).filter((move) => move.target === target && names(take, move.take))
  const paid =
    action.pay?.most === undefined ? undefined : assign(pay, action.pay.from).filter((card) => card !== undefined)
  const moves = listed.map((move) => ({ ...move, ...((also ?? move.also) && { also }), ...(paid && { pay: paid }) }))
  return moves.filter((move) => areExactly(pay, move.pay ?? []) && isLegal({ actions: [action] }, move))
}

function find(game: Game, wanted: Wanted): Found | undefined {
  const { seat, verb, card } = wanted
  if (seat >= game.state.players.length) throw new Error(`there is no seat ${seat}`)
  const prompt = game.prompt(seat)
  if (!prompt || (verb === 'pass' && game.question?.timed)) return undefined
  const readings: Wanted[] = verb === 'discard' && card ? [wanted, { seat, verb, pay: [card] }] : [wanted]
  // A card that joins an ability's payment can be a mode of its own.
  for (const mode of verb === 'ability' ? (wanted.pay ?? []) : [])
    readings.push({ ...wanted, mode: mode.split('/')[0], pay: wanted.pay?.filter((word) => word !== mode) })
  const [move] = readings.flatMap((reading) =>
    prompt.actions.flatMap((action) => (isMeantAction(game, reading, action) ? movesFor(game, reading, action) : [])),
  )
  return move && { seat, promptId: prompt.id, move }
}

/** The legal move that a step such as `0 play bang at 1` describes or begins with, if there is one. */
export const moveFor = (game: Game, step: string): Found | undefined => find(game, parseStep(step)[0] as Wanted)

function tryMoves(game: Game, moves: Wanted[]): boolean {
  return moves.every((wanted) => {
    const { seat, zone, target } = wanted
    const judged = game.state.zones?.[zone ?? '']?.map(kindOf).find((kind) => game.rules.kind(kind).byVote)
    if (judged !== undefined) return target !== undefined && target !== seat && game.uphold(judged, target)
    const found = find(game, wanted)
    const refusal = found && game.apply(found.seat, found.promptId, found.move)
    if (refusal) throw new Error(`it was refused: ${refusal}`)
    return found
  })
}

export function closeWindows(game: Game): void {
  while (game.question?.timed) game.closeWindow()
}

/** Makes the step's moves, or for `not STEP` makes sure that it cannot. It throws if that fails. */
export function playStep(game: Game, step: string): void {
  const forbidden = /^\s*not\s+(.*)$/.exec(step)?.[1]
  const moves = parseStep(forbidden ?? step)
  let isPossible = tryMoves(game.clone(), moves)
  while (!isPossible && game.question?.timed) {
    game.closeWindow()
    isPossible = tryMoves(game.clone(), moves)
  }
  if (forbidden !== undefined) {
    if (isPossible) throw new Error('it is legal')
    return
  }
  const asking = game.question ? `seat ${game.waiting.join(', ')} is asked (${game.question.kind})` : 'the game is over'
  if (!isPossible) throw new Error(`it is not legal: ${asking}`)
  tryMoves(game, moves)
}
