import { PROTOCOL_VERSION } from '../../shared/protocol'
import { expect, test } from './support/fixtures'
import { card } from './support/player-screen'
import { button, expectAsked, FOUR_SEATS, pickCharacter, press, seatedNames, shoot, text } from './support/room'
import { STILL } from './support/still-page'
import { TerminalHost } from './support/terminal-host'

const position = FOUR_SEATS
const dodge = (page) => page.locator('[data-tap=answer]').first().tap()

test('A phone that loses the Wi-Fi says so, and comes back to what it missed', async ({
  openHost,
  openWifi,
  openPhone,
}) => {
  const host = await openHost({ position })
  const wifi = await openWifi(host)
  const phone = await openPhone({ ...host, port: wifi.port }, { seat: 1 })
  await press(phone, 'room.menu.title')
  await expect(button(phone, 'room.menu.leave')).toBeVisible()

  wifi.turn('off')
  await expect(text(phone.getByRole('dialog'), 'room.connection.offline')).toBeVisible()
  await press(phone, 'ui.close')
  await expect(text(phone, 'room.connection.offline')).toBeVisible()
  host.play('0 play bang at 1')
  wifi.turn('on')
  await expectAsked(phone, 'shot')
  await expect(text(phone, 'room.connection.offline')).toBeHidden()
})

test('A phone that wakes with a dead socket replaces it within half a second', async ({
  openHost,
  openWifi,
  openPhone,
}) => {
  const host = await openHost({ position })
  const wifi = await openWifi(host)
  const phone = await openPhone({ ...host, port: wifi.port }, { seat: 1, prepare: (page) => page.clock.install() })
  await expect(card(phone, 'missed')).toBeVisible()
  // With its clock stopped, as in sleep, no heartbeat can find the fault for it.
  await phone.clock.pauseAt(Date.now() + 600_000)

  for (const [target, event] of [
    ['document', 'visibilitychange'],
    ['window', 'online'],
    ['window', 'pageshow'],
  ]) {
    const paused = event !== 'online'
    await expect(text(phone, 'room.connection.offline')).toBeHidden()
    wifi.lose('everything')
    host.host.command({ type: 'pause', on: paused })
    await phone.evaluate(`${target}.dispatchEvent(new PageTransitionEvent('${event}', { persisted: true }))`)
    await phone.clock.runFor(500)
    await expect(text(phone, 'room.connection.offline')).toBeHidden()
    await expect(text(phone, 'room.banner.paused')).toBeVisible({ visible: paused })
  }
})

for (const [lost, what] of [
  ['answers', 'whose answer was lost'],
  ['everything', 'that never arrived'],
] as const) {
  test(`A move ${what} is sent again, and counts once`, async ({ openHost, openWifi, openPhone }) => {
    const host = await openHost({ position })
    const wifi = await openWifi(host)
    const phone = await openPhone({ ...host, port: wifi.port }, { seat: 0 })
    await expectAsked(phone, 'play')
    wifi.lose(lost)
    await shoot(phone, 1)
    await phone.evaluate(() => dispatchEvent(new Event('online')))
    await expect(phone.locator('[data-card^="bang/"]')).toHaveCount(1)
    host.play('1 pass')
    await expectAsked(phone, 'play')
    expect(
      host
        .view()
        .players.map(({ life, hand }) => [life, hand])
        .slice(0, 2),
    ).toEqual([
      [5, 2],
      [3, 2],
    ])
    await expect(phone.getByRole('alert')).toHaveCount(0)
  })
}

test('When the WebSocket never opens, the game is played over plain HTTP', async ({
  openHost,
  openWifi,
  openPhone,
}) => {
  const host = await openHost({ position })
  const wifi = await openWifi(host)
  wifi.hangsWebSockets = true
  const phone = await openPhone({ ...host, port: wifi.port }, { seat: 1 })
  await expect(card(phone, 'missed')).toBeVisible()
  host.play('0 play bang at 1')
  await dodge(phone)
  await expect.poll(() => host.view().waiting).toEqual([0])

  await host.restart(() => expect(text(phone, 'room.connection.offline')).toBeVisible())
  host.play('0 play bang at 1')
  await dodge(phone)
  await expect.poll(() => host.view().players[1]).toMatchObject({ life: 4, hand: 0 })
})

test('A second tab takes the seat, and the first stops until it is asked back', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const first = await openPhone(host, { seat: 0 })
  await expectAsked(first, 'play')
  const second = await first.context().newPage()
  await second.goto('/')
  await expect(text(first, 'room.connection.replaced')).toBeVisible()

  await first.evaluate(() => dispatchEvent(new Event('online')))
  await shoot(second, 1)
  await expect.poll(() => host.view().waiting).toEqual([1])
  await press(first, 'room.connection.playHere')
  await expect(first.locator('[data-card^="bang/"]')).toHaveCount(1)
  await expect(text(second, 'room.connection.replaced')).toBeVisible()
})

for (const [side, protocol] of [
  ['update-guest', 0],
  ['update-host', PROTOCOL_VERSION + 1],
] as const) {
  test(`A screen that speaks protocol ${protocol} is told which side to update`, async ({ openHost, openPhone }) => {
    async function prepare(page) {
      // With its clock stopped, a slow page does not give the WebSocket up for plain HTTP.
      await STILL.prepare(page)
      await page.addInitScript((protocol) => {
        const { send } = WebSocket.prototype
        WebSocket.prototype.send = function (message) {
          send.call(this, JSON.stringify({ ...JSON.parse(message), protocol }))
        }
      }, protocol)
    }
    const phone = await openPhone(await openHost(), { prepare })
    await expect(text(phone, `room.connection.${side}`)).toBeVisible()
  })
}

test('A screen that could not be downloaded is fetched again when the Wi-Fi is back', async ({
  openHost,
  openWifi,
  openPhone,
}) => {
  const host = await openHost({ names: ['Mei'] })
  const wifi = await openWifi(host)
  const phone = await openPhone({ ...host, port: wifi.port }, { seat: 0 })
  await expect(seatedNames(phone)).toHaveText(['Mei'])
  wifi.turn('off')
  await Promise.all([
    phone.waitForEvent('requestfailed', (request) => request.url().includes('MenuSheet')),
    press(phone, 'room.menu.title'),
  ])
  wifi.turn('on')
  await phone.waitForEvent('load')
  await press(phone, 'room.menu.title')
  await expect(button(phone, 'room.menu.leave')).toBeVisible()
})

test('After kill -9 and a restart, the phone and the TV return by themselves', async ({ openPhone, openTable }) => {
  const host = new TerminalHost()
  try {
    await host.start()
    const downloads = new Set()
    const prepare = async (page) =>
      page.on('request', (file) => downloads.add(file)).on('requestfinished', (file) => downloads.delete(file))
    const phone = await openPhone(host, { isHost: true, path: '/?practice&name=Mei', prepare })
    await expectAsked(phone, 'character')
    const tv = await openTable(host, { prepare })
    const offered = await phone.locator('[data-scene] [data-tap=card]').allTextContents()
    expect(offered).toHaveLength(2)
    await expect(tv.getByText('Mei', { exact: true }).first()).toBeVisible()
    // A download that the kill cut short would make its page reload.
    for (const page of [phone, tv]) await page.waitForLoadState('networkidle')
    await expect.poll(() => downloads.size).toBe(0)
    const reloads = []
    for (const page of [phone, tv]) page.on('load', () => reloads.push(page.url()))

    await host.kill()
    for (const page of [phone, tv]) await expect(text(page, 'room.connection.offline')).toBeVisible()
    await host.start()
    for (const page of [phone, tv]) await expect(text(page, 'room.connection.offline')).toBeHidden()
    await expect(phone.locator('[data-scene] [data-tap=card]')).toHaveText(offered)
    await pickCharacter(phone)
    expect(reloads).toEqual([])
  } finally {
    await host.remove()
  }
})
