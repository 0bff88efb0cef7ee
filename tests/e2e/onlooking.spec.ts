import { WAIT_SHARES } from '../../electron/host/room/pace'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { button, FOUR_SEATS, press, text, toggle, unfold } from './support/room'
import { translator } from './support/text'

const t = translator()
const call = (page, name) => page.getByRole('button', { name })

test.describe('Being out, and playing with bots', { tag: '@screens' }, () => {
  test('A player who is out predicts, reloads, and scores on the TV and in the night’s scores', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    const host = await openHost({ position: SHOWDOWN })
    const [tv, phone] = [await openTable(host), await openPhone(host, { seat: 2 })]
    await call(phone, t('predict.fall.question')).tap()
    await call(phone.getByRole('dialog'), 'Tom').tap()
    await call(phone, t('predict.side.question')).tap()
    await call(phone.getByRole('dialog'), t('predict.sides.law')).tap()
    await expect(call(phone, t('predict.side.question'))).toContainText('+4')

    host.play(LAST_SHOT[0])
    await expect(phone.getByRole('group', { name: /Will .?Tom.? dodge/ })).toBeVisible()
    await call(phone, t('predict.shot.hit')).dblclick()
    await expect(call(phone, t('predict.shot.hit'))).toHaveAttribute('aria-pressed', 'true')
    await phone.reload()
    await expect(call(phone, t('predict.shot.hit'))).toHaveAttribute('aria-pressed', 'true')

    host.play(LAST_SHOT[1])
    await expect(phone.locator('.own-tally b')).toHaveText('1')
    await expect(tv.getByRole('group', { name: t('predict.title') })).toContainText('1 point')

    host.play(LAST_SHOT[2])
    await call(phone, t('evening.part.title')).tap()
    await expect(text(phone, 'predict.record', { right: 3, count: 3 })).toBeVisible()
    await button(tv, 'evening.picture.scores').click()
    await expect(tv.getByRole('row', { name: /Priya/ })).toContainText(/9\s*3 in a row/)
  })

  test('The host opens the hands to the eliminated, who then see them and predict no more', async ({
    openHost,
    openPhone,
  }) => {
    const lobby = await openHost({ names: ['Mei'] })
    const controls = await openPhone(lobby, { seat: 0, isHost: true })
    await controls.getByText(t('room.lobby.tabs.settings')).tap()
    await unfold(controls, 'house.more.title')
    await toggle(controls, 'predict.open.setting').tap()
    await expect.poll(() => lobby.host.room.state.settings.openHands).toBe(true)

    const host = await openHost({ position: SHOWDOWN, settings: { openHands: true } })
    const phone = await openPhone(host, { seat: 2 })
    const tom = phone
      .getByRole('list', { name: t('predict.open.title') })
      .getByRole('listitem')
      .nth(1)
    await expect(tom.getByRole('img', { name: 'Renegade' })).toBeVisible()
    await expect(call(tom, 'Panic!')).toBeVisible()
    await expect(call(phone, t('predict.shot.hit')).or(button(phone, 'evening.guess.open'))).toHaveCount(0)
  })

  test('A bot’s last words reach the TV and a phone in their own languages', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    const seats = FOUR_SEATS.seats.with(1, { role: 'outlaw', character: 'rose-doolan', life: 1 })
    const host = await openHost({ position: { seats }, names: ['Mei', 'Dusty', 'Priya', 'Omar'], bots: [1] })
    const tv = await openTable(host)
    const phone = await openPhone(host, { seat: 2, language: 'zh-Hant' })
    for (const page of [tv, phone]) await page.getByText('Dusty').first().waitFor()
    const [onTv, onPhone] = [await everShown(tv, '.table-talk'), await everShown(phone, '.phone-talk p')]
    const listener = await host.connect()
    host.play('0 play bang at 1')
    await listener.until(({ evening }) => evening.remark?.topic === 'lastWords')
    const key = `remark.hothead.lastWords.${listener.evening.remark.line}` as const
    await expect.poll(onTv).toEqual([t(key)])
    await expect.poll(onPhone).toEqual([expect.stringContaining(translator('zh-Hant')(key))])
  })

  test.describe('With bots that would think for hours', () => {
    const { relaxed } = WAIT_SHARES
    test.beforeEach(() => void (WAIT_SHARES.relaxed = 10_000))
    test.afterEach(() => void (WAIT_SHARES.relaxed = relaxed))

    test('a lone player hurries to their next decision', async ({ openHost, openPhone }) => {
      const seats = FOUR_SEATS.seats.with(0, { role: 'sheriff', character: 'willy-the-kid' })
      const host = await openHost({ position: { seats }, bots: [1, 2, 3], pace: 'human' })
      const phone = await openPhone(host, { seat: 0 })
      await phone.locator('[data-tap=end]').tap()
      await press(phone, 'company.hurry')
      await expect(phone.locator('[data-asked]')).toBeVisible()
      await expect(button(phone, 'company.hurry')).toHaveCount(0)
    })

    test('a host who is out jumps to the end', async ({ openHost, openPhone }) => {
      const host = await openHost({ position: SHOWDOWN, bots: [0, 1, 4], pace: 'human' })
      const phone = await openPhone(host, { seat: 2, isHost: true })
      await press(phone, 'company.finish')
      await expect(phone.locator('[data-scene=end]')).toBeVisible()
    })
  })
})
