// @vitest-environment happy-dom
import { isLegal, isSameAction, kindOf, legalMoves, viewFor, type GameView, type Move } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { cardFacts, isCard } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { cardMeaning, characterMeaning } from '../../renderer/ui/names'
import { playGame } from '../../scripts/games/play-game'
import { gameAt } from '../../scripts/scenario'
import { share } from '../support/share'
import { promptOf, tapOut } from './finger'
import { HAND, INVENTED } from './invented'
import { openPhone, type Phone } from './phone'

const FEWEST_GAMES = share(12, 60)
const MOST_GAMES = 60
const PARTS = Array.from({ length: 12 }, (_, index) => index + 1)

/** Every card and every ability that is used at will. */
const USABLE = RULE_BOOK.sets
  .flatMap(({ cards, characters }) => [
    ...cards.filter(({ fromHand }) => fromHand.play),
    ...characters.filter(({ use }) => use),
  ])
  .map(({ id }) => id)

const takesOwnCard = ({ view, move }) => move.verb === 'take' && move.target === view.me.seat

const actionOf = (view: GameView, move: Move) => promptOf(view).actions.find((action) => isSameAction(action, move))

/** Moves are of one sort when they differ only in which cards and which other players they name. */
function sortOf(view: GameView, move: Move): string {
  const { question, actions } = promptOf(view)
  const { as, warning, pay, targets, check, heals, price } = actionOf(view, move)
  const target = targets?.find(({ seat }) => seat === move.target)
  const isFirstCopy = actions.find(({ card = '' }) => kindOf(card) === kindOf(move.card ?? ''))?.card === move.card
  return JSON.stringify([
    [
      question?.kind,
      question?.shape === 'answer' ? isFirstCopy : question?.timed || question?.source,
      promptOf(view) === view.me.upcoming,
    ],
    [
      move.verb,
      move.verb === 'ability' && move.character,
      move.source,
      move.pile,
      isCard(move.option) || move.option,
      move.mode,
    ],
    question?.shape === 'turn' && cardFacts(kindOf(move.card ?? ''))?.colour,
    [!!as, !!check, !!heals, !!price, warning, pay?.count, move.also?.length],
    target && [move.target === view.me.seat, target.warning, move.take === 'hand', target.take?.length === 1],
  ])
}

/** One move of each sort, from all the legal moves of every player's every prompt in random games. */
function sortsOfMove() {
  const sorts = new Map<string, { view: GameView; move: Move }>()
  const used = new Set<string>()
  const isAllMet = () => USABLE.every((id) => used.has(id)) && [...sorts.values()].some(takesOwnCard)
  for (let seed = 0; seed < FEWEST_GAMES || (seed < MOST_GAMES && !isAllMet()); seed++) {
    playGame({
      seed,
      players: 3 + (seed % 6),
      sets: RULE_BOOK.sets.map(({ id }) => id),
      botFor: () => 'random',
      beforeMove(game) {
        for (const seat of game.state.players.keys()) {
          const view = (game.prompt(seat) ?? game.upcoming(seat)) && viewFor(game, seat)
          if (!view) continue
          for (const move of legalMoves(promptOf(view))) {
            used.add(move.card ? kindOf(move.card) : move.verb === 'ability' && move.character)
            const sort = sortOf(view, move)
            if (!sorts.has(sort)) sorts.set(sort, { view, move })
          }
        }
      },
    })
  }
  return { sorts: [...sorts.values()], used }
}

/** What a player needs to know of the cards and characters that a move chooses. */
function meaningsOf(view: GameView, move: Move): string[] {
  const { as, mode } = actionOf(view, move)
  // A card that is wanted is only discarded, and does not do what it says.
  const { wants, source, shape } = promptOf(view).question ?? {}
  // An event that asks has the question's own words.
  const isAsking = move.verb === 'use' && shape !== 'answer' && kindOf(move.card ?? '') === source
  const played = wants || isAsking || (mode && !as) ? undefined : (as ?? move.card)
  const cards = [played, ...(move.pay ?? []), move.take, move.pile === 'discard' && view.discard.top]
  if (isCard(move.option)) cards.push(move.option)
  const characters = [move.character, move.verb === 'copy' && view.players[move.target].character]
  return [
    ...cards.filter((card) => card && card !== 'hand').map(cardMeaning),
    ...characters.filter(Boolean).map(characterMeaning),
  ]
}

async function faultsOf(phone: Phone, view: GameView, move: Move): Promise<string[]> {
  // A window's moves are made once its clock has been stopped.
  await phone.show(view, [], { window: { remainingMs: 1, totalMs: 1, stopped: true, own: 'thinking' } })
  const where = `${promptOf(view).question?.kind} ${JSON.stringify(move)}`
  try {
    const said = await tapOut(phone, view, move)
    expect(phone.sent()[0]).toEqual(move)
    expect(phone.sent().every((sent) => isLegal(promptOf(view), sent))).toBe(true)
    return meaningsOf(view, move).flatMap((meaning) => (said.includes(meaning) ? [] : `${where}: unread "${meaning}"`))
  } catch (error) {
    return [`${where}: ${error.message}`]
  }
}

const { sorts, used } = sortsOfMove()

test('The games reach every card and every ability that is used at will', () => {
  expect(USABLE.filter((id) => !used.has(id))).toEqual([])
  expect(sorts.some(takesOwnCard)).toBe(true)
})

test.each(PARTS)('Every sort of legal move can be made by touch, and read first: part %i', async (part) => {
  const phone = await openPhone()
  const faults = []
  const some = sorts.filter((_, index) => index % PARTS.length === part - 1)
  for (const { view, move } of some) faults.push(...(await faultsOf(phone, view, move)))
  expect(faults).toEqual([])
})

test.each(Object.entries(INVENTED))('Every move of an invented prompt can be made by touch: %s', async (_, prompt) => {
  const roles = ['sheriff', 'outlaw', 'renegade', 'outlaw']
  const seats = roles.map((role, seat) => ({ role, hand: seat ? ['bang'] : HAND }))
  const real = viewFor(gameAt({ seats }), 0)
  const view = { ...real, question: prompt.question, me: { ...real.me, prompt } }
  const phone = await openPhone()
  const faults = []
  for (const move of legalMoves(prompt)) faults.push(...(await faultsOf(phone, view, move)))
  expect(faults).toEqual([])
})
