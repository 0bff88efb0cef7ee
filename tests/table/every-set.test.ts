import { eventsFor } from '@shared/engine'
import { LANGUAGES } from '@shared/protocol'
import { afterEach, expect, test, vi } from 'vitest'
import { speak } from '../../renderer/i18n'
import { logLines, questionText } from '../../renderer/story'
import { placeZones } from '../../renderer/table/stage/zones'
import { useDirector } from '../../renderer/table/staging/director'
import { EMPTY_SCENE, sceneAfter } from '../../renderer/table/staging/scene'
import { gameAt, playStep } from '../../scripts/scenario'
import { ROUND_ENDING } from '../e2e/support/every-set'
import { everySetGames } from './games'

afterEach(() => void vi.useRealTimers())

const games = everySetGames()
const nameOf = (seat) => ['Ada', 'Bo', 'Cy', 'Dot', 'Eli', 'Fay', 'Gil', 'Hugh'][seat]

test.each(Object.keys(LANGUAGES))('In %s, all that the sets do is told in whole sentences', async (language) => {
  await speak(language)
  const texts = games.flatMap(({ events, moves }) => [
    ...logLines(events, { nameOf }).map(({ text }) => text),
    ...moves.flatMap(({ view }) => (view.question ? questionText(view, { nameOf }) : [])),
  ])
  expect([...new Set(texts)].filter((text) => /^$|^\s|log\.|[{}|]|undefined|\s\s|\s$/.test(text))).toEqual([])
})

test('After each move the TV has the host’s players, and every card in force has a corner', () => {
  for (const { moves } of games) {
    let scene = EMPTY_SCENE
    for (const { records, view } of moves) {
      scene = eventsFor(records, undefined).reduce(sceneAfter, scene)
      expect(scene.board.players).toEqual(view.players)
      const inForce = Object.values(view.zones).flatMap((zone) => (zone.inForce ? zone.cards : []))
      expect(
        placeZones(scene)
          .corners.flatMap((corner) => corner.inForce ?? [])
          .sort(),
      ).toEqual(inForce.sort())
    }
  }
})

test('No attack is left in the air when a player is asked for their next move', () => {
  const { cut, show } = useDirector({ live: true })
  const attack = { type: 'attack', kind: 'shot', by: 0, target: 1, source: 'bang' } as const
  const { view } = games[0].moves.find((move) => move.view.question?.shape === 'turn')
  cut([games[0].events[0], attack], view)
  expect(show.value.scene.aim).toBeUndefined()
})

test('What a new event does is staged in full after its reveal', () => {
  vi.useFakeTimers()
  const game = gameAt(ROUND_ENDING)
  const sounds = []
  const { cut, play } = useDirector({ live: true, onSound: (name) => sounds.push([name, performance.now()]) })
  cut(eventsFor(game.takeEvents(), undefined))
  playStep(game, '7 end')
  play(eventsFor(game.takeEvents(), undefined))
  vi.runAllTimers()
  const [[first], [second, healedAt], [, nextAt]] = sounds
  expect([first, second, nextAt - healedAt]).toEqual(['reveal', 'heal', 400])
})
