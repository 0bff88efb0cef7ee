import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { card } from './support/player-screen'
import { button, enterName, expectAsked, FOUR_SEATS, press, seatedNames, shoot, text, toggle } from './support/room'

const position = FOUR_SEATS

test('A new phone gets its seat back from the host, and never by the name alone', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const [hostPhone, newPhone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host)]
  await enterName(newPhone, 'tom')
  await press(newPhone, 'room.name.thatsMe')
  await expect(text(newPhone, 'room.claim.waiting', { name: 'Tom' })).toBeVisible()
  await expect(text(hostPhone, 'room.claim.asksOwn', { name: 'Tom' })).toBeVisible()
  await press(hostPhone, 'room.claim.decline')
  await expect(text(newPhone, 'room.claim.declined', { name: 'Tom' })).toBeVisible()
  await expect(newPhone.getByRole('textbox')).toBeVisible()

  const oldPhone = await openPhone(host, { seat: 1 })
  await press(newPhone, 'room.ok', 'room.name.haveSeat')
  await newPhone.getByRole('dialog').getByRole('button', { name: 'Tom' }).tap()
  await expect(text(hostPhone, 'room.claim.asksConnected', { name: 'Tom' })).toBeVisible()
  await press(hostPhone, 'room.claim.approve')
  await expect(card(newPhone, 'missed')).toBeVisible()
  await expect(text(oldPhone, 'room.name.handedOver')).toBeVisible()
})

test('A latecomer watches, and takes a bot’s seat when the host allows it', async ({ openHost, openPhone }) => {
  const host = await openHost({ position, bots: [1] })
  const [laptop, phone] = [await openPhone(host, { laptop: true, isHost: true }), await openPhone(host)]
  await enterName(phone, 'Noor')
  await expect(text(phone, 'room.banner.latecomer')).toBeVisible()
  await expect(phone.locator('[data-seat]')).toHaveCount(4)
  await expect(card(phone, 'missed')).toBeHidden()

  await press(phone, 'room.claim.title')
  await phone.getByRole('dialog').getByRole('button', { name: 'Tom' }).tap()
  await expect(text(laptop, 'room.claim.asksOther', { asker: 'Noor', name: 'Tom' })).toBeVisible()
  await press(laptop, 'room.claim.approve')
  await expect(card(phone, 'missed')).toBeVisible()
  host.play('0 play bang at 1')
  await expectAsked(phone, 'shot')
})

test('The host pauses the game, and a move made meanwhile is refused with a reason', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ position })
  const [hostPhone, phone] = [await openPhone(host, { seat: 1, isHost: true }), await openPhone(host, { seat: 0 })]
  await press(hostPhone, 'room.menu.title', 'room.menu.pause')
  await expect(text(phone, 'room.banner.paused').first()).toBeVisible()
  await press(hostPhone, 'room.menu.resume')
  await expect(text(phone, 'room.banner.paused')).toBeHidden()

  // The host pauses again, and the news is still on its way.
  host.host.room.state.paused = true
  const alerts = await everShown(phone, '[role=alert]')
  await shoot(phone, 1)
  await expect.poll(alerts).toContain('The game is paused.')
  expect(host.view().players[0].hand).toBe(3)
})

test('A bot covers for a player until they are back', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const [hostPhone, phone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host, { seat: 1 })]
  await press(hostPhone, 'room.menu.title', 'room.menu.people')
  await hostPhone.getByRole('dialog').getByRole('button', { name: 'Tom' }).tap()
  await toggle(hostPhone, 'room.person.cover').tap()
  await expect(text(phone, 'room.banner.covered')).toBeVisible()
  host.play('0 play bang at 1')
  await expect(phone.locator('[data-card^="missed/"]')).toHaveCount(1)

  await press(phone, 'room.banner.back')
  await expect(text(phone, 'room.banner.covered')).toBeHidden()
  host.play('0 play bang at 1')
  await expectAsked(phone, 'shot')
})

test('When the table waits long for a phone that is offline, the host is offered a bot', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ position, steps: ['0 play bang at 1'] })
  const laptop = await openPhone(host, { laptop: true, isHost: true, prepare: (page) => page.clock.install() })
  const offer = text(laptop, 'room.banner.missing', { name: 'Tom' })
  await expect.poll(() => laptop.clock.fastForward(20_000).then(() => offer.isVisible())).toBe(true)
  await press(laptop, 'room.banner.cover')
  await expect.poll(() => host.view().waiting).toEqual([0])
})

test('Leaving and ending a game ask first, and the lobby then seats the latecomer', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const [hostPhone, phone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host, { seat: 1 })]
  await host.connect({ token: host.host.seat('Noor') })
  await press(phone, 'room.menu.title', 'room.menu.leave')
  await expect(text(phone, 'room.menu.leaveAsk')).toBeVisible()
  await press(phone, 'room.menu.leave')
  await expect(text(phone, 'room.name.late')).toBeVisible()

  await press(hostPhone, 'room.menu.title', 'room.menu.end')
  await expect(text(hostPhone, 'room.menu.endAsk')).toBeVisible()
  await press(hostPhone, 'room.menu.end')
  await expect(seatedNames(hostPhone)).toHaveText(['Mei', 'Priya', 'Omar', 'Noor'])
})

test('A removed player is told so, even after a reload, and one who leaves is not', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei', 'Tom'] })
  const phone = await openPhone(host, { seat: 1 })
  await expect(seatedNames(phone)).toHaveCount(2)
  host.host.command({ type: 'remove', person: host.host.room.state.seats[1].id })
  await expect(text(phone, 'room.name.removed')).toBeVisible()
  await phone.reload()
  await expect(text(phone, 'room.name.removed')).toBeVisible()

  await enterName(phone, 'Tom')
  await press(phone, 'room.menu.title', 'room.menu.leave')
  await expect(text(phone, 'room.name.ask')).toBeVisible()
  await expect(phone.getByRole('textbox')).toHaveValue('Tom')
})

test('After a game the host deals again, to the same seats and the latecomer', async ({ openHost, openPhone }) => {
  const [sheriff, outlaw] = position.seats
  const seats = [sheriff, { ...outlaw, life: 1 }, ...position.seats.slice(2).map((seat) => ({ ...seat, dead: true }))]
  const host = await openHost({ position: { seats }, steps: ['0 play bang at 1', '1 pass'] })
  const [hostPhone, phone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host)]
  await enterName(phone, 'Noor')
  await expect(text(phone, 'house.bench.youPlay')).toBeVisible()
  await expect(button(hostPhone, 'room.after.lobby')).toBeVisible()
  await press(hostPhone, 'room.after.again')
  await button(hostPhone, 'room.next.deal', { count: 5 }).tap()
  await expectAsked(phone, 'character')
  expect(host.view().players).toHaveLength(5)
})

test('A notice reaches the host alone, and can be dismissed', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const [hostPhone, phone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host, { seat: 1 })]
  host.host.room.notify('save-recovered')
  await expect(text(hostPhone, 'room.notice.save-recovered')).toBeVisible()
  await expect(card(phone, 'missed')).toBeVisible()
  await expect(text(phone, 'room.notice.save-recovered')).toBeHidden()
  await press(hostPhone, 'room.ok')
  await expect(text(hostPhone, 'room.notice.save-recovered')).toBeHidden()
})
