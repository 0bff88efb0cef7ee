import type { Page } from '@playwright/test'
import { createBot } from '../../shared/bots'
import { kindOf } from '../../shared/engine/public'
import { NAMES } from '../support/host'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { FOUR_SEATS } from './support/room'
import { STILL } from './support/still-page'
import { translator } from './support/text'

const t = translator('en')
const headline = (tv: Page) => tv.getByRole('heading', { level: 1 })
const seats = (tv: Page) => tv.getByRole('list', { name: t('table.players') }).getByRole('listitem')
/** The headline wraps names in invisible isolates. */
const saying = (text: string) => new RegExp([...text].join('\\p{Cf}?'), 'u')

/** Notes every animation and transition that the page starts. */
const recordMotion = (page: Page) =>
  page.addInitScript(() => {
    const motion = (window.motion = { longestMs: 0, properties: [] })
    const note = ({ target }) => {
      for (const { effect } of target.getAnimations({ subtree: true })) {
        motion.longestMs = Math.max(motion.longestMs, effect.getComputedTiming().activeDuration)
        const properties = effect.getKeyframes().flatMap(Object.keys)
        motion.properties = [...new Set([...motion.properties, ...properties])]
      }
    }
    for (const type of ['animationstart', 'transitionrun']) addEventListener(type, note, true)
  })

/** What the page's style sheets could animate, whether or not this game came to it. */
function animatedProperties() {
  const of = (rule) => {
    if (rule instanceof CSSKeyframeRule) return [...rule.style]
    return [...(rule.style?.transitionProperty.match(/[\w-]+/g) ?? []), ...[...(rule.cssRules ?? [])].flatMap(of)]
  }
  return [...document.styleSheets]
    .flatMap(of)
    .filter((property) => !['none', 'animation-timing-function'].includes(property))
}

test('The TV follows a real game from the lobby to its end and the next deal, and shows no secret', async ({
  openHost,
  openTable,
}) => {
  const names = NAMES.slice(0, 4)
  const host = await openHost({ names, settings: { sets: ['base', 'dodge-city'] } })
  const tv = await openTable(host)
  await expect(tv.getByText(`127.0.0.1:${host.port}`)).toBeVisible()

  host.host.command({ type: 'start' })
  await expect(headline(tv)).toContainText(t('log.choosing'))
  const bot = createBot('easy', 1)
  function move() {
    const [seat] = host.view().waiting
    host.move(seat, bot.decide(host.view(seat)))
  }
  while (host.view().question.kind === 'character') move()

  const own = names.map((_, seat) => host.view(seat).me)
  await expect(seats(tv).last().getByRole('img', { name: /life/i })).toBeVisible()
  await expect(headline(tv)).toContainText(saying(names[host.view().turn]))
  const shown = await tv.locator('main').ariaSnapshot()
  for (const { seat, role, hand } of own) {
    expect((await seats(tv).nth(seat).ariaSnapshot()).match(/Sheriff|Deputy|Outlaw|Renegade/)?.[0]).toBe(
      role === 'sheriff' ? 'Sheriff' : undefined,
    )
    // The Sheriff has drawn by now, and some characters show what they draw.
    if (role === 'sheriff') continue
    for (const card of hand) expect(shown).not.toContain(`img "${t(`card.${kindOf(card)}.name`)},`)
  }

  while (!host.view().winners) move()
  const winners = tv.getByRole('list', { name: t('table.winners') }).getByRole('listitem')
  await expect(winners).toContainText(host.view().winners.map((seat) => names[seat]))
  // Read at once, because the recap soon takes the verdict's place.
  const posters = await tv.getByRole('listitem').allTextContents()
  for (const { seat, role } of own) {
    expect(posters.find((poster) => poster.includes(names[seat]))).toContain(t(`role.${role}.name`))
  }

  host.host.command({ type: 'start' })
  await expect(headline(tv)).toContainText(t('log.choosing'))
})

for (const motion of [true, false]) {
  const name = motion ? 'A shot is staged with transform and opacity alone' : 'With reduced motion a shot is only told'
  test(name, async ({ openHost, openTable }) => {
    const host = await openHost({ position: FOUR_SEATS })
    const tv = await openTable(host, { motion, prepare: recordMotion })
    await expect(headline(tv)).toContainText('Mei')
    host.play('0 play bang at 1')
    await expect(seats(tv).nth(1)).toContainText(t('table.tag.dodge'))
    await expect(tv.getByText(t('card.bang.meaning'))).toBeVisible()
    await expect(tv.getByRole('status').filter({ hasText: 'Mei shoots Tom. Tom may dodge' })).toBeAttached()
    const headlines = await everShown(tv, 'h1 .what')
    host.play('1 pass')
    await expect.poll(headlines).toContain('Mei hits Tom for 1 life')
    await expect(tv.getByRole('log')).toContainText('Mei hits Tom')

    const { longestMs, properties } = await tv.evaluate(() => window.motion)
    if (!motion) return expect(longestMs).toBeLessThan(1)
    expect(longestMs).toBeGreaterThan(300)
    const timing = ['offset', 'computedOffset', 'easing', 'composite']
    const animated = [
      ...properties.filter((name) => !timing.includes(name)),
      ...(await tv.evaluate(animatedProperties)),
    ]
    expect(new Set(animated)).toEqual(new Set(['transform', 'opacity']))
  })
}

test('The TV calls a player whose phone sleeps', async ({ openHost, openTable }) => {
  const host = await openHost({ position: FOUR_SEATS, steps: ['0 play bang at 1'] })
  const tv = await openTable(host, { prepare: STILL.prepare })
  await expect(headline(tv)).toContainText(saying('Tom may dodge'))
  // A second at a time, so that the host's heartbeat keeps up with the page's clock.
  for (let second = 0; second < 10; second++) await tv.clock.runFor(1000)
  await expect(headline(tv)).toContainText(saying('Tom, wake your phone!'))
})

test('Sound starts with a click and stops when muted, and the controls hide when the pointer rests', async ({
  openHost,
  openTable,
}) => {
  const countVoices = (page: Page) =>
    page.addInitScript(() => {
      const { stop } = AudioScheduledSourceNode.prototype
      window.voices = 0
      AudioScheduledSourceNode.prototype.stop = function (when) {
        window.voices++
        stop.call(this, when)
      }
    })
  const host = await openHost({ position: FOUR_SEATS })
  const tv = await openTable(host, { prepare: countVoices })
  const voices = () => tv.evaluate(() => window.voices)
  await headline(tv).click()
  host.play('0 play bang at 1')
  await expect(seats(tv).nth(1)).toContainText(t('table.tag.dodge'))
  const heard = await voices()
  expect(heard).toBeGreaterThan(0)

  await tv.getByRole('button', { name: t('table.mute') }).click()
  const headlines = await everShown(tv, 'h1 .what')
  host.play('1 pass')
  await expect.poll(headlines).toContain('Mei hits Tom for 1 life')
  expect(await voices()).toBe(heard)
  await expect(tv.getByRole('group', { name: t('table.controls') })).toHaveCSS('opacity', '0')
})

test('The host can run the how-to-play on the TV, and stop it', async ({ openHost, openTable }) => {
  const host = await openHost({ names: NAMES.slice(0, 4) })
  const tv = await openTable(host)
  host.host.command({ type: 'show', showing: 'how-to-play' })
  await expect(tv.getByRole('region', { name: t('learn.howToPlay') })).toBeVisible()
  host.host.command({ type: 'show', showing: null })
  await expect(seats(tv).first()).toContainText('Mei')
})

test('The TV says which card on offer is lucky, under a headline that makes way for the controls', async ({
  openHost,
  openTable,
}) => {
  const [sheriff, outlaw, ...others] = FOUR_SEATS.seats
  const duke = { ...outlaw, character: 'lucky-duke', inPlay: ['barrel'] }
  const position = { seats: [sheriff, duke, ...others], deck: ['general-store/9C', 'saloon/5H'] }
  const tv = await openTable(await openHost({ position, steps: ['0 play bang at 1', '1 use barrel'] }))
  await expect(tv.locator('.slot .stamp')).toHaveText([t('table.unlucky'), t('table.lucky')])

  const controls = await tv.getByRole('group', { name: t('table.controls') }).boundingBox()
  const headlineEnd = () => tv.locator('h1 .call').evaluate((call) => call.getBoundingClientRect().right)
  expect(await headlineEnd()).toBeGreaterThan(controls.x)
  await expect.poll(() => tv.keyboard.press('Shift').then(headlineEnd)).toBeLessThan(controls.x)
})
