import { expect, test } from 'vitest'
import { speak } from '../../renderer/i18n'
import { lessons } from '../../renderer/learn/lessons'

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
