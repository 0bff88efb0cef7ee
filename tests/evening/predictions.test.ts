import { byRank, callsOf, forecastOf, recapOf, scoresAfter, scoresHandedOn, talliesOf } from '@shared/evening'
import { expect, test } from 'vitest'
import { recordedGame } from './games'
import { DODGE, dodged, draws, fall, falls, HIT, newRole, over, predict, presence, shot, told } from './story'
import { turn, wins, wound } from './story'

function tally(...story) {
  const { events, predictions } = told(...story)
  return talliesOf(events, predictions)[0]
}
const hits = (target = 1) => [shot(0, target), wound(target)]
const NOTHING_SETTLED = { points: 0, right: 0, wrong: 0 }

test.each([
  ['a hit, called beforehand', [predict('w', HIT), hits()], 1],
  ['a dodge, called beforehand', [predict('w', DODGE), shot(0, 1), dodged(1)], 2],
  ['a dodge by a full hand', [draws(1, 3), shot(0, 1), predict('w', DODGE), dodged(1)], 1],
  ['a hit on a full hand', [draws(1, 3), shot(0, 1), predict('w', HIT), wound(1)], 2],
  ['a hit by nobody', [shot(undefined, 1), predict('w', HIT), wound(1)], 1],
  ['a hit, once its target gives up', [shot(0, 1), predict('w', HIT), { type: 'pass', seat: 1, question: 'shot' }], 1],
  ['the fall of someone at full life', [predict('w', falls(2)), wound(2, 0), fall(2)], 6],
  ['the fall of someone with one life', [wound(2, 1), predict('w', falls(2)), fall(2)], 3],
  ['the fall of someone under fire', [shot(0, 2), predict('w', falls(2)), wound(2, 0), fall(2)], 1],
  ['the fall of someone who is dying', [wound(2, 0), predict('w', falls(2)), fall(2)], 1],
  ['the winners, among five', [predict('w', wins('law')), over([0, 1])], 8],
  ['the winners, among three', [fall(2), fall(3), predict('w', wins('renegade')), over([4])], 4],
])('Points for %s', (_, story, points) => {
  expect(tally(story)).toMatchObject({ points, right: 1, wrong: 0, open: [] })
})

test('A wrong call costs only the streak, and from the third in a row each earns a point more', () => {
  const right = [predict('w', HIT), hits()]
  const wrong = [predict('w', DODGE), hits()]
  expect(tally(right, right, right, right)).toMatchObject({ points: 6, streak: 4 })
  expect(tally(right, right, right, wrong, right)).toMatchObject({ points: 5, streak: 1, bestStreak: 3, wrong: 1 })
})

test('A later call replaces an open one, at the later worth, and calls of different kinds stand side by side', () => {
  const { open } = tally(predict('w', falls(1)), predict('w', HIT), wound(2, 1), predict('w', falls(2)))
  expect(open).toEqual([
    { call: falls(2), worth: 3 },
    { call: HIT, worth: 1 },
  ])
})

test('Cutting the events back leaves the predictions as they were at that moment', () => {
  const before = [predict('w', HIT), hits(), predict('w', falls(2)), predict('w', DODGE)]
  const { events, predictions } = told(before, hits(2), predict('w', falls(3)), fall(2), predict('w', HIT))
  const cut = events.slice(0, told(before).events.length)
  expect(talliesOf(events, predictions)[0].wrong).toBe(2)
  expect(talliesOf(cut, predictions)).toEqual([tally(before)])
})

test('Raids, duels, and shots at a ghost or a card are not the next shot', () => {
  const others = [
    [shot(0, 1, { kind: 'raid' }), wound(1), shot(0, 1, { kind: 'duel' }), wound(1)],
    [fall(2), presence(2, 'ghost'), shot(0, 2), dodged(2), shot(0, 1, { take: 'barrel/QS' }), dodged(1)],
  ]
  expect(tally(predict('w', HIT), ...others)).toMatchObject({ ...NOTHING_SETTLED, open: [{ call: HIT }] })
})

test('A shot that comes to nothing settles nothing, and its calls do not pass to the next', () => {
  expect(tally(shot(0, 1), predict('w', HIT), turn(1), hits())).toMatchObject({ ...NOTHING_SETTLED, open: [] })
})

test('A ghost cannot be named to fall and its going is no fall, but one who has come back can fall again', () => {
  const ghost = [fall(2), presence(2, 'ghost')]
  expect(callsOf(forecastOf(told(ghost).events), 'fall')).toEqual([0, 1, 3, 4].map(falls))
  expect(tally(ghost, predict('w', falls(3)), fall(2), fall(3))).toMatchObject({ right: 1, wrong: 0 })
  expect(tally(fall(2), presence(2, 'alive', 2), predict('w', falls(2)), fall(2)).points).toBe(4)
})

test.each(['alive', 'ghost'])('What is settled while its maker is back as %s does not count', (back) => {
  const story = [fall(2), predict('p2', HIT), predict('p2', falls(3)), presence(2, back), hits()]
  expect(tally(story)).toMatchObject(NOTHING_SETTLED)
  expect(tally(story, presence(2, 'out'), fall(3))).toMatchObject({ right: 1, points: 6 })
})

test('The side that wins is that of the winners’ last roles', () => {
  const roles = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'deputy']
  const story = [fall(4), newRole(4, 'deputy'), over([0, 1, 4], roles)]
  expect(tally(predict('w', wins('renegade')), story).wrong).toBe(1)
  expect(tally(predict('w', wins('law')), story).right).toBe(1)
})

test('Nothing can be called before the first turn or after the end', () => {
  const { events } = told(over([0]))
  for (const past of [events.slice(0, -2), events]) expect(callsOf(forecastOf(past), 'side')).toEqual([])
  const sides = callsOf(forecastOf(events.slice(0, -1)), 'side').map(({ side }) => side)
  expect(sides.sort()).toEqual(['law', 'outlaws', 'renegade'])
})

test('In real games every shot is settled, as a dodge exactly when one is told', () => {
  for (const seed of [1, 2, 3]) {
    const { events } = recordedGame({ seed, players: 7, sets: ['base', 'dodge-city'] })
    const shots = (type) => events.flatMap((event, at) => (event.type === type && event.kind === 'shot' ? [at] : []))
    const [{ right, wrong }] = talliesOf(
      events,
      shots('attack').map((at) => ({ by: 'w', at: at + 1, call: DODGE })),
    )
    expect([right, right + wrong]).toEqual([shots('dodged').length, shots('attack').length])
  }
})

test('The night’s scores keep prediction points and the best streak apart from guess points', () => {
  const game = (...calls) =>
    recapOf(
      told(
        fall(2),
        calls.map((by) => [predict(by, HIT), ...hits()]),
        over([0, 1]),
      ),
    )
  const scores = scoresAfter(scoresAfter(undefined, game('w', 'w', 'w', 'p2'), 1), game('w'), 2)
  const of = (id, { standings } = scores) => standings.find((standing) => standing.id === id)
  expect(of('w')).toMatchObject({ games: 0, points: 0, predictionPoints: 5, bestStreak: 3 })
  expect(of('p3')).not.toHaveProperty('predictionPoints')
  expect([...scores.standings].sort(byRank).map(({ id }) => id)).toEqual(['p0', 'p1', 'w', 'p2', 'p3', 'p4'])
  expect(of('w', scoresHandedOn(scores, 'p2', 'w'))).toMatchObject({ predictionPoints: 6, bestStreak: 3 })
})
