import { lacks } from '../support/needs'
import { nextTap } from './support/autoplay'
import { expect, test } from './support/fixtures'
import { skipGuards } from './support/guards'
import { withWebKit } from './support/webkit'

const ENTER = '\uE007'

function collectErrors() {
  window.errors = []
  addEventListener('error', ({ message }) => window.errors.push(message))
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)))
  // Vue catches what a component throws, and logs it.
  console.error = (error) => window.errors.push(String(error))
}

test('A guest joins and plays a whole game in Safari’s engine', async ({ openHost }) => {
  test.skip(lacks('webkit', 'display'))
  test.slow()
  const host = await openHost({ names: ['Dusty', 'Gus', 'Ada'], bots: [0, 1, 2] })

  await withWebKit(async (safari) => {
    await safari.resize(420, 760)
    await safari.goto(host.url)
    await safari.evaluate(collectErrors)
    await safari.evaluate(skipGuards)
    await expect.poll(() => safari.evaluate(() => document.activeElement.tagName)).toBe('INPUT')
    await safari.type(`mei${ENTER}`)
    await expect.poll(() => host.host.info().players).toBe(4)
    host.host.command({ type: 'start' })

    for (let next; next !== 'over'; next = await safari.evaluate(nextTap)) {
      if (next) await safari.click(next)
    }
    const heading = await safari.evaluate(() => document.querySelector('h1').textContent.trim())
    expect(heading).toBe(host.view().winners.includes(3) ? 'You win!' : 'You lose')
    expect(await safari.evaluate(() => window.errors)).toEqual([])
  })
})
