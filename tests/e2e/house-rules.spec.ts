import { CHARACTERS } from '@shared/sets/facts'
import { playOut } from '../../scripts/hosting/player'
import { finishOn } from '../evening/games'
import { NAMES } from '../support/host'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { button, enterName, expectAsked, lookAtRole, press, text, unfold } from './support/room'
import { translator } from './support/text'

test('House rules set on a phone are shown to everyone, and hold in the game @night', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost({ names: NAMES.slice(0, 4) })
  for (const seat of [2, 3]) await host.connect({ seat })
  const controls = await openPhone(host, { seat: 0, isHost: true })
  const [guest, tv] = [await openPhone(host, { seat: 1 }), await openTable(host)]
  const choose = (group: string, name: string) =>
    controls.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).tap()

  await press(controls, 'room.lobby.tabs.settings')
  await unfold(controls, 'house.title')
  await choose('Characters on offer', '3')
  await choose('Who is Sheriff', 'Named')
  await choose('The star goes to', 'Tom')
  await controls.getByRole('switch', { name: 'Characters of The Bullet' }).tap()
  await controls.getByRole('button', { name: 'A life more or less' }).tap()
  await choose('Priya', '+1 life')
  await press(controls, 'ui.close')
  await controls.getByRole('button', { name: 'Banned characters' }).tap()
  await controls.getByRole('button', { name: 'Willy the Kid' }).tap()
  await press(controls, 'ui.close')

  await test.step('a preset can be taken back', async () => {
    await press(controls, 'house.preset.everything.name')
    await expect(guest.getByText('Every expansion + Nobody sits out')).toBeVisible()
    await expect(text(guest, 'house.title')).toBeHidden()
    await press(controls, 'house.preset.restore')
  })

  const lines = [/Sheriff: .Tom/, /\+1\slife: .Priya/, /Three characters/, /Banned: Willy the Kid/, /only: The Bullet/]
  for (const page of [guest, tv]) for (const line of lines) await expect(page.getByText(line)).toBeVisible()

  await press(controls, 'room.lobby.start')
  await lookAtRole(guest)
  await expectAsked(guest, 'character')
  await expect(guest.locator('[data-tap=card]')).toHaveCount(3)
  // The Sheriff's extra life is counted in.
  const [offered] = host.view(1).me.prompt.actions
  await expect(guest.locator('[data-tap=card] .life-bullets').first().locator('> svg')).toHaveCount(
    CHARACTERS[offered.character].life + 1,
  )
  await press(guest, 'room.menu.title')
  for (const line of lines) await expect(guest.getByText(line)).toBeVisible()
  await expect(tv.getByText(/House rules \d\/5/)).toBeVisible()
  await press(guest, 'room.menu.reference', 'learn.reference.characters')
  await expect(guest.getByRole('dialog').getByText('Uncle Will').first()).toBeAttached()
  await expect(guest.getByRole('dialog').getByText('Willy the Kid')).toHaveCount(0)
  expect(host.view(1)).toMatchObject({ me: { role: 'sheriff' }, sets: ['base'], house: { lives: [0, 0, 1, 0] } })
})

test('A life less shows in the pick, and in the replay @night', async ({ openHost, openPhone, openTable }) => {
  const house = { sheriff: { person: 'p1' }, lives: [{ person: 'p2', change: -1 as const }] }
  const host = await openHost({ names: NAMES.slice(0, 4), deal: 1, house })
  const tom = await openPhone(host, { seat: 1 })
  await lookAtRole(tom)
  const [offered] = host.view(1).me.prompt.actions
  await expect(tom.locator('[data-tap=card] .life-bullets').first().locator('> svg')).toHaveCount(
    CHARACTERS[offered.character].life - 1,
  )
  await tom.close()

  await Promise.all([0, 1, 2, 3].map(async (seat) => playOut(await host.connect({ seat }))))
  const tv = await openTable(host)
  host.host.command({ type: 'screen', game: host.host.room.match.id, show: 'replay' })
  await expect(tv.getByRole('slider', { name: 'Place in the game' })).toBeVisible()
  await expect(tv.getByText(/House rules \d\/2/)).toBeVisible()
})

test('A ban too many is refused in words, and is not shown as made @night', async ({ openHost, openPhone }) => {
  const laptop = await openPhone(await openHost(), { laptop: true, isHost: true })
  await unfold(laptop, 'house.title')
  await laptop.getByRole('button', { name: 'Banned characters' }).click()
  const tiles = laptop.getByRole('dialog').locator('[aria-pressed]')
  await expect(tiles).toHaveCount(16)
  const alerts = await everShown(laptop, '[role=alert]')
  // All in one moment, before the host has answered any.
  await tiles.evaluateAll((all: HTMLElement[]) => all.slice(0, 9).forEach((tile) => tile.click()))
  await expect.poll(alerts).toContain(translator()('room.failure.too-few-characters'))
  await expect(text(laptop, 'house.ban.left', { count: 8 })).toBeVisible()
  await expect(tiles.nth(8)).toHaveAttribute('aria-pressed', 'false')
})

test('The bench rotates after a game, and the host overrules it @night', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: NAMES })
  for (const seat of NAMES.keys()) await host.connect({ seat })
  await host.connect({ token: host.host.seat('Noor') })
  const [laptop, ivy] = [await openPhone(host, { laptop: true, isHost: true }), await openPhone(host)]
  await enterName(ivy, 'Ivy')
  await expect(text(ivy, 'room.next.noSeat', { place: 2 })).toBeVisible()
  await press(laptop, 'house.bench.first-out.name')
  await expect(button(laptop, 'house.bench.first-out.name')).toHaveAttribute('aria-pressed', 'true')

  const { events } = finishOn(host, { level: 'random' })
  const [first, second] = events.filter(({ type }) => type === 'eliminated').map(({ seat }) => NAMES[seat])
  await expect(text(ivy, 'house.bench.youPlay')).toBeVisible()
  await press(laptop, 'room.after.again')
  await button(laptop, 'house.bench.swapName', { name: second }).click()
  await laptop.getByRole('dialog').getByRole('button', { name: 'Ivy' }).click()
  await expect(text(ivy, 'house.bench.youSitOut', { place: 1 })).toBeVisible()
  await button(laptop, 'room.next.deal', { count: 8 }).click()
  await expect
    .poll(() => host.host.room.state.seats.map(({ name }) => name))
    .toEqual(NAMES.map((name) => (name === first ? 'Noor' : name)))
})
