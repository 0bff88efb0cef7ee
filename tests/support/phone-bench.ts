// `npm run bench -- phone` runs this. It is here because it drives the built screens with the tests' own tools.
import { chromium } from '@playwright/test'
import { quantile } from '../../scripts/bench/statistics'
import { launchOptions, PARTY_HOST } from '../e2e/support/launch'
import { card, seat } from '../e2e/support/player-screen'
import { startTestHost, type TestHost } from './host'

const SAMPLES = 11
const SLOWDOWN = 4
/** Lets the TV finish staging the shot before, so that every sample starts from a table at rest. */
const REST_MS = 3000
const CHARACTERS = [
  'willy-the-kid',
  'black-jack',
  'vulture-sam',
  'kit-carlson',
  'sid-ketchum',
  'jesse-jones',
  'el-gringo',
]
const ROLES = ['sheriff', 'outlaw', 'deputy', 'outlaw', 'renegade', 'deputy', 'outlaw']

/** Runs in a page. `firstFrame` resolves with the time at which a change that passes the test has been drawn. */
function instruments() {
  const now = () => performance.timeOrigin + performance.now()
  const page = Object.assign(window, {
    firstFrame: (isWanted) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!isWanted()) return
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(now())))
        })
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
      }),
    WebSocket: class extends WebSocket {
      constructor(url) {
        super(url)
        this.addEventListener('message', ({ data }) => (page.hasHeardShot ||= data.includes('"attack"')))
      }
    },
  })
  page.nameField = page.firstFrame(() => document.querySelector('input')).then((at) => at - performance.timeOrigin)
  addEventListener('pointerup', ({ timeStamp }) => (page.tappedAt = performance.timeOrigin + timeStamp), true)
}

const browser = await chromium.launch(launchOptions)

async function openPage(host: TestHost, path: string, token?: string) {
  const isPhone = path !== '/table'
  const viewport = isPhone ? { width: 390, height: 664 } : { width: 1920, height: 1080 }
  const page = await browser.newPage({ viewport, hasTouch: isPhone, isMobile: isPhone })
  await page.addInitScript(instruments)
  if (token) await page.addInitScript((token) => localStorage.setItem('sundown.token', token), token)
  const devTools = await page.context().newCDPSession(page)
  if (isPhone) await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await page.goto(`http://${PARTY_HOST}:${host.port}${path}`)
  return page
}

/** Each sample is a new browser profile, with nothing cached. */
async function* linkToNameField(host: TestHost) {
  for (let sample = 0; sample < SAMPLES; sample++) {
    const phone = await openPage(host, '/')
    yield await phone.evaluate(() => window.nameField)
    await phone.close()
  }
}

async function* tapToTable(host: TestHost) {
  const [tv, phone] = [await openPage(host, '/table'), await openPage(host, '/', host.tokens[0])]
  for (let sample = 0; sample < SAMPLES; sample++) {
    await card(phone, 'bang').tap()
    await tv.waitForTimeout(REST_MS)
    await tv.evaluate(() => {
      window.hasHeardShot = false
      window.shotFrame = window.firstFrame(() => window.hasHeardShot)
    })
    await seat(phone, 1).tap()
    yield (await tv.evaluate(() => window.shotFrame)) - (await phone.evaluate(() => window.tappedAt))
    host.play('1 play missed')
  }
}

async function median(measure: typeof tapToTable, options: object) {
  const host = await startTestHost(options)
  const samples = []
  for await (const sample of measure(host)) samples.push(sample)
  await host.close()
  return Math.round(quantile(samples, 0.5))
}

const hands = [Array(SAMPLES).fill('bang'), Array(SAMPLES).fill('missed')]
const seats = ROLES.map((role, at) => ({ role, character: CHARACTERS[at], hand: hands[at] }))
const figures = {
  linkToNameFieldMs: await median(linkToNameField, {}),
  tapToTableMs: await median(tapToTable, { position: { seats } }),
}
await browser.close()
console.log(JSON.stringify(figures))
