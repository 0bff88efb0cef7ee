import { CARD_MOVEMENTS, eventsFor } from '@shared/engine'
import { expect, test } from 'vitest'
import { SOUNDS } from '../../renderer/sound/sounds'
import { newRuleOf } from '../../renderer/table/stage/new-rule'
import type { Show } from '../../renderer/table/staging/director'
import { EMPTY_SCENE, sceneAfter, sceneDuring } from '../../renderer/table/staging/scene'
import { stagingOf } from '../../renderer/table/staging/staging'
import { gameAt, playStep } from '../../scripts/scenario'
import { EVENT_TYPES } from './event-types'
import { GAMES } from './games'
import { SET_EVENTS } from './set-events'

function staged(events) {
  let after = EMPTY_SCENE
  return events.map((event, index) => {
    const before = after
    after = sceneAfter(before, event)
    return { event, before, after, ...stagingOf(event, { before, after, next: events[index + 1] }) }
  })
}

function stagedAt(seats, steps, more = {}) {
  const roles = ['sheriff', 'outlaw', 'outlaw', 'renegade']
  const game = gameAt({ seats: roles.map((role, seat) => ({ role, ...seats[seat] })), ...more })
  for (const step of steps) playStep(game, step)
  return staged(eventsFor(game.takeEvents(), undefined))
}

const beats = GAMES.flatMap(({ events }) => staged(events))

test('Every kind of event takes time on stage and has a sound', () => {
  const seen = beats.filter(({ ms }) => ms > 0)
  expect(new Set(seen.map(({ event }) => event.type))).toEqual(new Set(EVENT_TYPES))
  expect(seen.filter(({ sound }) => !SOUNDS[sound]?.length)).toEqual([])
})

test('Every kind of card movement flies, but for a new rule, which is shown large', () => {
  const flown = [...beats, ...staged(SET_EVENTS)].filter(({ effects }) =>
    effects?.some(({ kind }) => kind === 'flight'),
  )
  expect(new Set(flown.flatMap(({ event }) => event.why ?? []))).toEqual(
    new Set(CARD_MOVEMENTS.filter((why) => why !== 'reveal')),
  )
})

test('After each move the scene has the host’s board, and an attack in the air exactly when one must be answered', () => {
  for (const { moves } of GAMES) {
    let scene = EMPTY_SCENE
    for (const { records, view } of moves) {
      scene = eventsFor(records, undefined).reduce(sceneAfter, scene)
      expect(scene.board.players).toEqual(view.players)
      // Lucky Duke can be asked about his Barrel with the shot still in the air.
      if (view.question?.kind === 'check') continue
      const isAttack = ['shot', 'raid', 'duel'].includes(view.question?.kind)
      expect(scene.aim && [scene.aim.kind, scene.aim.by, scene.aim.target]).toEqual(
        isAttack ? [view.question.kind, view.question.by, view.waiting[0]] : undefined,
      )
    }
  }
})

test('With a replay’s events the scene knows every hand and role', () => {
  for (const { open, game } of GAMES) {
    const { hands, roles } = open.slice(0, -1).reduce(sceneAfter, EMPTY_SCENE)
    expect(hands).toEqual(game.state.players.map(({ hand }) => hand))
    expect(roles).toEqual(game.state.players.map(({ role }) => role))
  }
})

test('A checked card is not seen before it is turned over', () => {
  const steps = ['0 play bang at 1', '1 use barrel']
  const all = stagedAt([{ hand: ['bang'] }, { inPlay: ['barrel'] }], steps, { deck: ['beer/7H'] })
  const at = all.findIndex(({ event }) => event.type === 'check')
  const { before, event, after, settles } = all[at]
  expect(all[at - 1]).toMatchObject({ event: { why: 'offer' }, ms: 0 })
  expect(settles).toBeGreaterThan(0)
  expect(sceneDuring(before, event, after).recent).not.toContain(event)
})

test('A card in flight has left one place and not reached the other', () => {
  const steal = stagedAt([{ hand: ['panic'] }, { inPlay: ['barrel'] }], ['0 play panic at 1 take barrel']).at(-1)
  const { players } = sceneDuring(steal.before, steal.event, steal.after).board
  expect([players[0].hand, players[1].inPlay, steal.after.board.players[0].hand]).toEqual([0, [], 1])
})

test('A General Store’s cards keep their places while others are taken', () => {
  const deck = ['beer/6H', 'beer/7H', 'beer/8H', 'beer/9H']
  const steps = ['0 play general-store', '0 pick beer/6H', '1 pick beer/8H']
  const { effects, after } = stagedAt([{ hand: ['general-store'] }], steps, { deck }).at(-1)
  expect(after.laidOut.cards).toEqual(deck)
  expect(effects).toMatchObject([{ from: { slot: { index: 2, of: 4 } }, to: { zone: 'hand', seat: 1 } }])
})

test('Miss Susanna’s count is on the seat until it is met or the turn ends, and stays out of the log', () => {
  const steps = ['0 play barrel', '0 play scope', '0 play mustang', '0 end', '1 end']
  const more = { sets: ['base', 'wild-west-show'], show: 'miss-susanna' }
  const all = stagedAt([{ hand: ['barrel', 'scope', 'mustang'] }], steps, more)
  const marks = all.flatMap(({ event }) => (event.type === 'mark' ? `${event.seat}: ${event.value}` : []))
  expect(marks).toEqual(['0: 0', '0: 1', '0: 2', '0: null', '1: 0', '1: null', '2: 0'])
  expect(all.flatMap(({ after }) => after.recent).filter(({ type }) => type === 'mark')).toEqual([])
})

test('A reveal names the round, unless its card can come at any time', () => {
  const round = ['0 end', '1 end', '2 end', '3 end']
  const sets = ['base', 'high-noon', 'wild-west-show']
  const more = { sets, events: ['blessing', 'curse'], shows: ['showdown'] }
  const seats = [{ hand: ['stagecoach'] }]
  const rules = stagedAt(seats, [...round, ...round, '0 play stagecoach'], more).flatMap(
    ({ event, before, after }) =>
      newRuleOf({ beat: { event }, scene: sceneDuring(before, event, after) } as Show) ?? [],
  )
  expect(rules.map(({ card, round }) => [card, round])).toEqual([
    ['blessing/-', 2],
    ['curse/-', 3],
    ['showdown/-', undefined],
  ])
})
