// `npm run bench:screens`. It prints times and asserts none. The tests' own watchers stay on, and add a little.
import type { Page } from '@playwright/test'
import { quantile } from '../../../scripts/support/statistics'
import { NAMES } from '../../support/host'
import { test } from '../support/fixtures'
import { crowded } from '../support/phone-screens'
import { card, seat } from '../support/player-screen'
import { expectAsked, FOUR_SEATS } from '../support/room'

const RUNS = 11
const OUTAGES = 3
const OUTAGE_MS = 20_000
const WIFI = { offline: false, latency: 10, downloadThroughput: 20e6 / 8, uploadThroughput: 20e6 / 8 }

function report(what: string, times: number[]) {
  const [median, worst] = [0.5, 1].map((share) => Math.round(quantile(times, share)))
  console.log(`${what}: median ${median} ms, worst ${worst} ms, of ${times.length}`)
}

/** `frameWhen(holds)` gives the time at which the first frame was drawn after a change that made it hold. */
function installFrameWhen() {
  window.frameWhen = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
      })
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
    })
}

async function slowPhone(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await page.addInitScript(installFrameWhen)
  return devtools
}

const untilStill = (page: Page) =>
  page.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 1500))
    while (await Promise.race([window.frameWhen(() => true), pause()]));
  })

test('Opening the link', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: NAMES.slice(0, 4) })
  async function prepare(page: Page) {
    const devtools = await slowPhone(page)
    await devtools.send('Network.enable')
    await devtools.send('Network.emulateNetworkConditions', WIFI)
    await page.addInitScript(() => (window.shown = window.frameWhen(() => document.querySelector('input'))))
  }
  const times = []
  for (let run = 0; run < RUNS; run++) {
    const phone = await openPhone(host, { motion: true, prepare })
    times.push(await phone.evaluate(async () => (await window.shown) - performance.timeOrigin))
    await phone.close()
  }
  report('Link to the name field (empty cache, 20 Mbit/s, 10 ms)', times)
})

test('Tapping a target', async ({ openHost, openPhone, openTable }) => {
  const [mei, tom, ...others] = FOUR_SEATS.seats
  const seats = [{ ...mei, hand: Array(RUNS).fill('bang') }, { ...tom, hand: Array(RUNS).fill('missed') }, ...others]
  const host = await openHost({ position: { seats } })
  const phone = await openPhone(host, { seat: 0, motion: true, storage: { tips: false }, prepare: slowPhone })
  const tv = await openTable(host, { motion: true, prepare: (page) => page.addInitScript(installFrameWhen) })
  await phone.evaluate(() =>
    addEventListener('pointerup', ({ timeStamp }) => (window.tapped = Date.now() - (performance.now() - timeStamp))),
  )
  const times = []
  for (let run = 0; run < RUNS; run++) {
    await expectAsked(phone, 'play')
    await card(phone, 'bang').tap()
    await untilStill(tv)
    await tv.evaluate(() => void (window.changed = window.frameWhen(() => true)))
    await seat(phone, 1).tap()
    times.push((await tv.evaluate(() => window.changed)) - (await phone.evaluate(() => window.tapped)))
    host.play('1 play missed')
  }
  if (times.some((time) => time < 0)) throw new Error('The TV changed before a tap, so the times mean nothing.')
  report('Tap to the TV’s first changed frame', times)
})

test('Returning after a long outage', async ({ openHost, openWifi, openPhone }) => {
  const host = await openHost({ position: FOUR_SEATS })
  const wifi = await openWifi(host)
  const phone = await openPhone({ ...host, port: wifi.port }, { seat: 1, motion: true, prepare: slowPhone })
  await card(phone, 'missed').waitFor()
  const times = []
  for (let run = 0; run < OUTAGES; run++) {
    wifi.turn('off')
    await phone.waitForTimeout(OUTAGE_MS + Math.random() * 1000)
    await phone.evaluate(() => void (window.back = window.frameWhen(() => !document.querySelector('[role=alert]'))))
    const restored = Date.now()
    wifi.turn('on')
    times.push((await phone.evaluate(() => window.back)) - restored)
  }
  report('Back online after 20 s without the host', times)
})

test('Waking with a dead socket', async ({ openHost, openWifi, openPhone }) => {
  const times = []
  for (let run = 0; run < RUNS; run++) {
    const host = await openHost({ position: FOUR_SEATS })
    const wifi = await openWifi(host)
    const phone = await openPhone({ ...host, port: wifi.port }, { seat: 1, motion: true, prepare: slowPhone })
    await card(phone, 'missed').waitFor()
    await untilStill(phone)
    wifi.lose('everything')
    host.play('0 play bang at 1')
    times.push(
      await phone.evaluate(async () => {
        const woke = Date.now()
        document.dispatchEvent(new Event('visibilitychange'))
        return (await window.frameWhen(() => document.querySelector('[data-asked=shot]'))) - woke
      }),
    )
    await phone.close()
  }
  report('Waking to the prompt, with a dead socket', times)
})

test('Frames while a phone stages other people’s plays', async ({ openHost, openPhone }) => {
  const shots = 5
  const seats = {
    0: { character: 'willy-the-kid', hand: Array(shots).fill('bang') },
    1: { character: 'bart-cassidy', hand: Array(shots).fill('missed'), inPlay: ['barrel'] },
    3: { hand: ['bang', 'bang', 'beer', 'beer', 'duel', 'duel', 'saloon'] },
  }
  const host = await openHost({ position: crowded('bench', { seats }).position })
  const phone = await openPhone(host, { seat: 3, motion: true, storage: { tips: false }, prepare: slowPhone })
  await seat(phone, 1).waitFor()
  await untilStill(phone)
  // A frame counts while an event is on stage.
  await phone.evaluate(() => {
    window.frameTimes = []
    let last = performance.now()
    requestAnimationFrame(function count(now) {
      if (document.querySelector('[data-staging]')) window.frameTimes.push(now - last)
      last = now
      requestAnimationFrame(count)
    })
  })
  for (let shot = 0; shot < shots; shot++) {
    for (const step of ['0 play bang at 1', ['1 pass', '1 use barrel', '1 play missed'][shot % 3], '1 play missed']) {
      if (step[0] === '1' && !host.view().waiting.includes(1)) break
      host.play(step)
      await untilStill(phone)
    }
  }
  const times = await phone.evaluate(() => window.frameTimes)
  report('A frame while staging, with eight seats', times)
  console.log(`  95 in 100 are within ${Math.round(quantile(times, 0.95))} ms`)
})
