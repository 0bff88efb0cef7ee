import { readFileSync } from 'node:fs'
import { History } from '../../electron/host'
import { replayText, timelineOf } from '../../shared/evening'
import { finishOn, LAST_SHOT, recordedGame, SHOWDOWN } from '../evening/games'
import { NAMES } from '../support/host'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { seat } from './support/player-screen'
import { button } from './support/room'
import { translator } from './support/text'

const t = translator()
const about = (page, name) => page.getByRole('group', { name: t('evening.guess.about', { name }) })
const file = (text) => ({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(text) })

test.describe('The evening', { tag: '@evening' }, () => {
  test('Guesses and reactions lead to the reveal, each phone’s part, and the scoreboard', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    const host = await openHost({ position: SHOWDOWN })
    // The TV's own clock, so that the test need not sit through each picture.
    const tv = await openTable(host, { prepare: (page) => page.clock.install() })
    const [deputy, fallen] = [await openPhone(host, { seat: 4, isHost: true }), await openPhone(host, { seat: 2 })]

    // The only Deputy is still offered "Deputy", but nobody "Outlaw" once both are out. At rest the phone shows no guess.
    await seat(deputy, 1).tap()
    await expect(about(deputy, 'Tom').getByRole('button')).toHaveText(['Deputy', 'Renegade'])
    await button(about(deputy, 'Tom'), 'role.renegade.name').tap()
    await expect(deputy.getByRole('button', { pressed: true })).toHaveText('Renegade')
    await button(deputy, 'ui.close').tap()
    await expect(seat(deputy, 1).getByRole('img', { name: 'Renegade' })).toHaveCount(0)
    await expect(button(deputy, 'evening.reaction.laugh')).toHaveCount(0)

    await button(fallen, 'evening.guess.open').tap()
    await button(about(fallen, 'Tom'), 'role.renegade.name').tap()
    await button(about(fallen, 'Lena'), 'role.renegade.name').tap()
    await expect(fallen.getByRole('button', { pressed: true })).toHaveCount(2)
    await button(fallen, 'ui.close').tap()

    await expect(tv.getByText('Priya').first()).toBeVisible()
    const floated = await everShown(tv, '.reaction')
    await button(fallen, 'evening.reaction.laugh').tap()
    await expect.poll(floated).toContain('Priya: Ha ha!')
    host.host.command({ type: 'settings', settings: { reactions: false } })
    await expect(button(fallen, 'evening.reaction.laugh')).toHaveCount(0)

    for (const step of LAST_SHOT) host.play(step)
    await expect(tv.getByRole('heading', { name: t('table.lawWins') })).toBeVisible()
    const pictures = {}
    const shown = tv.locator('[data-picture]')
    while (Object.keys(pictures).length < 6) {
      Object.assign(pictures, await shown.evaluate(({ dataset, innerText }) => ({ [dataset.picture]: innerText })))
      await tv.clock.fastForward(30_000)
    }
    expect(pictures).toMatchObject({
      life: expect.stringMatching(/Tom\s+Out in turn 1\s+by .Mei/),
      shots: expect.stringContaining('1 shot · 1 hit'),
      readers: expect.stringMatching(/Priya\s+\+100\s+100\s+2\s+Lena\s+Knew it\s+0/),
      awards: expect.stringMatching(/Best bluff\s+Lena/),
    })

    await fallen.getByRole('button', { name: t('evening.part.title') }).tap()
    await expect(fallen.getByRole('dialog')).toContainText('100 guess points')
    await deputy.getByRole('button', { name: t('evening.part.title') }).tap()
    await expect(deputy.getByRole('dialog')).toContainText('Best bluff')
    await button(deputy, 'ui.close').tap()

    await button(deputy, 'room.after.lobby').tap()
    await expect(button(deputy, 'room.lobby.start')).toBeVisible()
    await host.restart()
    const lobby = await openTable(host)
    await expect(lobby.getByRole('listitem').filter({ hasText: 'Lena' })).toContainText('1 win')
    await expect(lobby.getByRole('listitem').filter({ hasText: 'Priya' }).getByRole('img')).toHaveText('100')
  })

  test('The host’s phone starts, steers, saves and stops a replay on a TV that nobody touches', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    const host = await openHost({ names: NAMES.slice(0, 5) })
    const { events } = finishOn(host, { seed: 2 })
    const [tv, phone] = [await openTable(host), await openPhone(host, { seat: 0, isHost: true })]
    const watcher = await host.connect({ host: true })
    const controls = tv.getByRole('region', { name: t('evening.show.replay') })
    const seats = tv.getByRole('list', { name: t('table.players') })
    const jump = async (name) => {
      const label = await phone.getByRole('option', { name }).first().textContent()
      await phone.getByRole('combobox', { name: t('evening.steer.jump') }).selectOption({ label })
    }

    await button(phone, 'evening.remote.title').tap()
    await button(phone, 'evening.picture.shots').tap()
    await expect(tv.getByRole('heading', { name: t('evening.picture.shots') })).toBeVisible()

    await button(phone, 'evening.show.replay').tap()
    await button(phone.getByRole('dialog'), 'evening.steer.lastTurn').waitFor()
    await button(phone, 'evening.steer.pause').tap()
    await expect(button(controls, 'evening.steer.play')).toBeVisible()
    await jump(/^Turn 1:/)
    await expect(controls).toContainText('Turn 1 of')
    await expect(seats.getByText('Renegade', { exact: true })).toBeVisible()
    const dealt = events.filter(({ why }) => why === 'deal').flatMap(({ cards }) => cards)
    await expect(seats.getByRole('img', { name: / of (hearts|clubs|spades|diamonds)/ })).toHaveCount(dealt.length)

    await button(phone, 'evening.steer.nextTurn').tap()
    await expect(controls).toContainText('Turn 2 of')
    const position = await controls.getByRole('slider').inputValue()
    await button(phone, 'evening.steer.step').tap()
    await expect(controls.getByRole('slider')).not.toHaveValue(position)
    await button(phone, 'evening.steer.speed', { speed: 1 }).tap()
    await expect(button(controls, 'evening.steer.speed', { speed: 2 })).toBeVisible()
    await jump(/falls/)
    await expect(seats.getByText(t('table.tag.out'), { exact: true }).first()).toBeVisible()

    const { turns } = timelineOf(events)
    await watcher.send({ type: 'steer', to: turns[2].position, paused: true })
    await button(phone, 'evening.steer.nextTurn').tap()
    await expect.poll(() => watcher.evening.screening.position).toBe(turns[3].position)
    await tv.reload()
    await expect(controls).toContainText('Turn 4 of')
    await expect(button(controls, 'evening.steer.speed', { speed: 2 })).toBeVisible()

    // The replay runs out by itself, and the remote offers to play it again.
    await watcher.send({ type: 'steer', to: events.length - 1, paused: false })
    await expect(controls.getByRole('slider')).toHaveValue(String(events.length))
    await button(phone, 'evening.steer.play').tap()
    await expect(button(controls, 'evening.steer.pause')).toBeVisible()

    const link = phone.getByRole('link', { name: t('evening.history.save') })
    const [download] = await Promise.all([phone.waitForEvent('download'), link.tap()])
    expect(download.suggestedFilename()).toMatch(/^sundown-[\d-]+\.json$/)
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).events).toEqual(events)
    await button(phone, 'evening.remote.stop').tap()

    // A replay that the TV's own button started keeps its place too.
    await button(tv.getByRole('navigation', { name: t('evening.show.recap') }), 'evening.show.replay').click()
    await button(controls, 'evening.steer.nextTurn').click()
    await button(controls, 'evening.steer.pause').click()
    const place = await controls.getByRole('slider').inputValue()
    await tv.reload()
    await expect(controls.getByRole('slider')).toHaveValue(place)
  })

  test('With no desktop app, the host’s controls list past games and put a file on the TV, with its text as text', async ({
    openHost,
    openPhone,
    openTable,
  }) => {
    const host = await openHost()
    await new History(host.dataDir).add(recordedGame())
    const [tv, laptop] = [await openTable(host), await openPhone(host, { isHost: true, laptop: true })]
    await button(laptop, 'evening.history.title').click()
    await expect(laptop.getByRole('article')).toContainText('Priya')
    const [download] = await Promise.all([laptop.waitForEvent('download'), laptop.getByRole('link').click()])
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject(recordedGame())

    const names = ['<img src=x>', '{name} @:link', 'a | b', 'Zoë']
    const text = replayText(recordedGame({ players: 4, names })).replaceAll('"beer', '"moonshine')
    await laptop.locator('input[type=file]').setInputFiles(file(`\ufeff${text}`))
    for (const name of names) await expect(tv.getByRole('list', { name: t('table.players') })).toContainText(name)
    await button(laptop, 'evening.show.recap').click()
    await button(laptop, 'evening.picture.life').click()
    for (const name of names) await expect(tv.locator('[data-picture=life]')).toContainText(name)
    await button(laptop, 'evening.remote.stop').click()
    await expect(tv.getByText(t('table.openSeat'))).toHaveCount(4)
  })
})
