import { SET_IDS, setsToTeach } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { speak } from '../../renderer/i18n'
import { lessons, setLessons } from '../../renderer/learn/lessons'
import { loadEverySet } from '../../renderer/load-sets'

test('The lesson teaches the bounty of the table’s size, and no secret role where there is none', async () => {
  await speak('en')
  const pointsAt = (players) => lessons(['base'], players).flatMap(({ points }) => points)
  expect([3, 4, 8].map((players) => pointsAt(players).find(({ title }) => title === 'Bounty').text)).toEqual([
    'Kill anyone and draw three cards.',
    'Kill an Outlaw and draw three cards.',
    'Kill an Outlaw and draw three cards.',
  ])
  expect([3, 4].map((players) => pointsAt(players).some(({ title }) => title === 'Hold to peek'))).toEqual([
    false,
    true,
  ])
})

test('Events and the shop are taught with a picture each, nothing is told twice, and two players are spared them', async () => {
  await Promise.all([speak('en'), loadEverySet()])
  const pages = setLessons(setsToTeach(SET_IDS, 5))
  const points = pages.flatMap(({ points }) => points)
  expect(points.map(({ title }) => title)).toEqual(expect.arrayContaining(['Events', 'Nuggets', 'The shop']))
  expect(points.filter(({ picture }) => picture.type === 'icon')).toEqual([])
  expect(new Set(points.map(({ text }) => text)).size).toBe(points.length)
  expect(pages.filter(({ points }) => points.length === 0)).toEqual([])
  expect(setsToTeach(SET_IDS, 2)).toEqual([])
})
