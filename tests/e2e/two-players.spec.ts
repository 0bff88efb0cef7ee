import { autoplay } from './support/autoplay'
import { expect, test } from './support/fixtures'
import { card, seat } from './support/player-screen'
import { button, expectAsked, press, text } from './support/room'

test.describe('A game for two', () => {
  test('A person and a bot are offered it in the lobby, play it to the end, and deal again', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    test.slow()
    const host = await openHost({ names: ['Mei'], settings: { sets: ['base', 'gold-rush'], takeBacks: false } })
    const phone = await openPhone(host, { seat: 0, isHost: true })
    await press(phone, 'room.lobby.addBot')
    await expect(text(phone, 'two.lobby.leftOut', { names: 'Gold Rush' })).toBeVisible()
    await press(phone, 'two.lobby.start')
    await autoplay(phone)

    const winner = host.host.room.state.seats[host.view().winners[0]].name
    const tv = await openTable(host)
    await expect(tv.getByRole('heading', { name: new RegExp(`${winner}.? wins!`) })).toBeVisible()
    await press(phone, 'room.after.again')
    await expect(phone.locator('[data-scene=end]')).toBeHidden()
    expect(host.view().mode).toBe('two-players')
  })

  test('Two people on one phone equip a partner, take it back, and answer from cover', async ({
    openHost,
    openPhone,
  }) => {
    const seats = [
      { character: 'rose-doolan', hand: ['barrel', 'bang'] },
      { character: 'lucky-duke' },
      { character: 'black-jack', hand: ['bang'] },
      { character: 'calamity-janet' },
    ]
    const host = await openHost({ position: { players: 2, seats, phase: 'start' } })
    const { room } = host.host
    room.change(() => void (room.state.seats[2].device = host.tokens[0]))
    const phone = await openPhone(host, { seat: 0 })
    const iAm = (name) => phone.locator('[data-curtain]').getByRole('button', { name: new RegExp(`I’m .?${name}`) })
    await iAm('Mei').tap()
    await expectAsked(phone, 'expose')
    await seat(phone, 0).tap()
    await phone.locator('[data-tap=confirm]').tap()

    await card(phone, 'barrel').tap()
    await seat(phone, 1).tap()
    await expect.poll(() => host.view().players[1].inPlay).toHaveLength(1)
    await phone.locator('[aria-keyshortcuts=U]').tap()
    await expect.poll(() => host.view().players[1].inPlay).toHaveLength(0)
    await expect(button(phone, 'evening.guess.open')).toHaveCount(0)

    await card(phone, 'bang').tap()
    await seat(phone, 3).tap()
    await iAm('Tom').tap()
    await expectAsked(phone, 'shot')
    await phone.locator('[data-tap=answer]').tap()
    await expect.poll(() => host.view().waiting).toEqual([0])
    expect(host.view().players[3].life).toBe(4)
  })
})

test('On the TV, the star of an engaged character lies clear of the Dynamite and over the sights', async ({
  openHost,
  openTable,
}) => {
  const seats = [
    { character: 'rose-doolan', hand: ['bang'], inPlay: ['winchester'] },
    { character: 'black-jack' },
    { character: 'vulture-sam', hand: ['missed'] },
    { character: 'willy-the-kid', inPlay: ['dynamite'] },
  ]
  const tv = await openTable(await openHost({ position: { players: 2, seats }, steps: ['0 play bang at 3'] }))
  const portrait = tv.locator('.portrait', { has: tv.locator('.sights') })
  await expect(portrait.locator('.sights ~ .work-star')).toBeVisible()
  const [star, dynamite] = await Promise.all(
    ['.work-star', '.dynamite'].map((part) => portrait.locator(part).boundingBox()),
  )
  expect(star.y).toBeGreaterThan(dynamite.y + dynamite.height)
})
