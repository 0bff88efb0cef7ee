import { kindOf, legalMoves, seededNumbers } from '@shared/engine/public'
import { LANGUAGES, type Language } from '@shared/protocol'
import { FIRST_GAME } from '@shared/sets'
import { expect, test } from 'vitest'
import { GuidedGame } from '../../electron/host/guide/guided-game'
import { coachText } from '../../renderer/guide/coach-text'
import { speak } from '../../renderer/i18n'
import { askedMove, culpritAt } from './newcomer'

const promptOf = (game: GuidedGame) => game.match.view(0).me.prompt

function follow(game: GuidedGame) {
  const guide = game.view()
  if (guide.awaits === 'others') game.playOthers()
  else if (guide.awaits === 'move') game.move(promptOf(game).id, askedMove(guide, game.match.view(0)))
  else game.answer(guide.step, culpritAt(guide.step))
}

function gameAtStep(step: string) {
  const game = new GuidedGame(FIRST_GAME)
  while (game.view().step !== step) follow(game)
  return game
}

const play = (game: GuidedGame, card: string, target?: number) =>
  game.move(promptOf(game).id, askedMove({ ...game.view(), task: { verb: 'play', card, target } }, game.match.view(0)))

function ownDeeds(game: GuidedGame) {
  return game.match.events(0).flatMap((event) => {
    if (event.type === 'play' && event.seat === 0) return [kindOf(event.card)]
    return event.type === 'cards' && event.why === 'limit' && 'seat' in event.from && event.from.seat === 0
      ? ['discard']
      : []
  })
}

test('A newcomer who follows the coach shoots, dodges, drinks, equips, discards and wins', () => {
  const game = gameAtStep('won')
  expect(ownDeeds(game)).toEqual(['bang', 'missed', 'beer', 'schofield', 'bang', 'discard', 'bang'])
  expect(game.match.view(0).winners).toEqual([0, 3])
  expect(game.view()).toMatchObject({ awaits: 'nothing', progress: 1 })
})

test('The table is as the coach describes it', () => {
  const shotAtFar = (step: string) =>
    promptOf(gameAtStep(step))
      .actions.find(({ card }) => card?.startsWith('bang/'))
      .targets.find(({ seat }) => seat === 2)
  expect(shotAtFar('distance').blocked).toEqual({ code: 'out-of-reach', distance: 2, reach: 1 })
  expect(shotAtFar('reach').blocked).toBeUndefined()
  expect(gameAtStep('outlaw').match.view(0).players[2].role).toBeUndefined()
  expect(gameAtStep('reward').match.view(0).players[2]).toMatchObject({ role: 'outlaw', dead: true })
  expect(gameAtStep('discard').match.view(0)).toMatchObject({ question: { needed: 1 }, me: { handLimit: 2 } })
  const { players } = gameAtStep('renegade').match.view(0)
  expect(players.map(({ dead }) => !!dead)).toEqual([false, false, true, false, true])
})

test('A move off the script and a wrong answer change nothing, and the coach notices', () => {
  const game = gameAtStep('outlaw')
  const before = game.match.view(0)
  play(game, 'bang', 4)
  game.move(promptOf(game).id, { verb: 'end' })
  game.answer('outlaw', 1)
  expect(game.match.view(0)).toBe(before)
  expect(game.view()).toMatchObject({ step: 'outlaw', slips: 3 })
  expect(game.move(promptOf(game).id, { verb: 'pass' })).toBe('illegal-move')
  expect(game.move(promptOf(game).id + 1, { verb: 'end' })).toBe('stale-prompt')
})

test('What is done early is not asked for again, and neither is a step skipped by a double tap', () => {
  const game = gameAtStep('drink')
  play(game, 'schofield')
  expect(game.view().step).toBe('drink')
  play(game, 'beer')
  game.answer('outlaw', 2)
  expect(game.view().step).toBe('reach')

  const fresh = new GuidedGame(FIRST_GAME)
  fresh.answer('welcome')
  fresh.answer('welcome')
  expect(fresh.view().step).toBe('role')
})

test('Someone who taps at random still gets through every lesson, and wins', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = seededNumbers(seed)
    const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)]
    const game = new GuidedGame(FIRST_GAME)
    for (let taps = 0; taps < 3000 && game.awaits !== 'nothing'; taps++) {
      const prompt = promptOf(game)
      if (prompt && random() < 0.6) game.move(prompt.id, pick(legalMoves(prompt)))
      else if (game.awaits === 'others') game.playOthers()
      else game.answer(game.view().step, pick([1, 2, 3]))
    }
    expect(game.match.view(0).winners, `seed ${seed}`).toEqual([0, 3])
    expect(ownDeeds(game).sort()).toEqual(['bang', 'bang', 'bang', 'beer', 'discard', 'missed', 'schofield'])
  }
})

test.each(Object.keys(LANGUAGES) as Language[])('In %s the coach has whole words for every step', async (language) => {
  await speak(language)
  const game = new GuidedGame(FIRST_GAME)
  for (let isOver = false; !isOver; follow(game)) {
    isOver = game.awaits === 'nothing'
    for (const slips of [0, 1]) {
      const { words } = coachText({ ...game.view(), slips }, () => 'Ada')
      expect(words, game.view().step).toMatch(/^(?!.*(undefined|[{}]|「」|“”| {2})).{8,}$/)
    }
  }
})

test('The wounds that the game opens with do not teach that a shot takes more than one life', () => {
  const wounds = new GuidedGame(FIRST_GAME).match.events(0).filter((event) => event.type === 'damage')
  expect(new Set(wounds.map(({ amount }) => amount))).toEqual(new Set([1]))
})
