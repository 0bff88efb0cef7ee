import { LANGUAGES, type Language } from '../../shared/protocol'
import { FIRST_SET, SET_IDS } from '../../shared/sets/facts'
import { expect, test } from './support/fixtures'
import { enterName, pickCharacter, press } from './support/room'
import { translator } from './support/text'

const languages = Object.keys(LANGUAGES) as Language[]

/** The heaviest languages have fonts of their own, and Russian has the largest catalogues too. */
const weighed = (...heaviest: Language[]) => (process.env.SUNDOWN_THOROUGH ? languages : heaviest)

const BUDGETS = [
  ...weighed('ru', 'cs').map((language) => ({ sets: [FIRST_SET], language, kB: 240 })),
  ...weighed('ru').map((language) => ({ sets: SET_IDS, language, kB: 300 })),
]

for (const { sets, language, kB } of BUDGETS) {
  test(`A phone in ${language} downloads at most ${kB} kB to reach its first hand with ${sets}`, async ({
    openHost,
    openWifi,
    openPhone,
  }) => {
    const host = await openHost({ names: ['Mei'], settings: { sets: [...sets] }, pace: 'human' })
    const mei = await host.connect({ seat: 0 })
    const wifi = await openWifi(host)
    const phone = await openPhone({ ...host, port: wifi.port }, { language })
    await enterName(phone, 'Tom')
    await expect(phone.locator('li bdi')).toHaveCount(2)
    for (let seats = 2; seats < 8; seats++) host.host.command({ type: 'add-bot' })
    // The bots stop at the first turn, or a slow machine would count what their plays bring too.
    const { room } = host.host
    room.beforeSave(() => room.match?.turnNumber && room.showpieces.add(room))
    host.host.command({ type: 'start' })
    await mei.until(() => mei.view?.me?.prompt)
    await mei.move(mei.view.me.prompt.actions[0])
    await pickCharacter(phone)
    await expect(phone.locator('[data-card]').first()).toBeVisible()
    await phone.evaluate(() => document.fonts.ready)

    console.log(`${language}, ${sets}: ${wifi.bytesToPhone} bytes on the wire to the first hand`)
    expect(wifi.bytesToPhone).toBeLessThanOrEqual(kB * 1000)
  })
}

test('Each device at one table follows its own language, loads no other, and can change it', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost()
  const pages = {}
  for (const language of languages) {
    const scripts: Promise<string>[] = []
    const prepare = async (page) =>
      page.on('response', (file) => file.url().endsWith('.js') && scripts.push(file.text().catch(() => '')))
    const phone = (pages[language] = await openPhone(host, { language, prepare }))
    await enterName(phone, language)
    const greeting = languages.indexOf(language) < 8 ? 'room.lobby.welcome' : 'room.lobby.watching'
    await expect(phone.getByText(translator(language)(greeting, { name: language }))).toBeVisible()
    await expect(phone.locator('html')).toHaveAttribute('lang', language)
    const code = (await Promise.all(scripts)).join()
    expect(languages.filter((other) => code.includes(translator(other)('room.name.late')))).toEqual([language])
  }

  await press(pages.en, 'room.menu.title')
  await pages.en.getByRole('combobox').selectOption('it')
  await expect(pages.en.getByRole('heading', { name: 'Ci sei, en!' })).toBeAttached()
  await pages.en.reload()
  await expect(pages.en.getByRole('heading', { name: 'Ci sei, en!' })).toBeVisible()
})

test('After a change of language a screen reader finds the old lines translated, in a region that announces none of them', async ({
  openHost,
  openPhone,
}) => {
  const seats = [
    { role: 'sheriff', character: 'willy-the-kid', hand: ['bang'] },
    { role: 'outlaw', character: 'black-jack', hand: ['missed'] },
    { role: 'outlaw', character: 'kit-carlson' },
    { role: 'renegade', character: 'rose-doolan' },
  ]
  const host = await openHost({ position: { seats } })
  const phone = await openPhone(host, { seat: 2 })
  const log = phone.getByRole('log', { includeHidden: true })
  await expect(log).toBeAttached()
  host.play('0 play bang at 1')
  await expect(log).toContainText('plays BANG! on')
  const before = await log.elementHandle()

  await press(phone, 'room.menu.title')
  await phone.getByRole('combobox').selectOption('it')
  await expect(phone.locator('html')).toHaveAttribute('lang', 'it')
  await expect(log).toContainText('gioca BANG! su')
  await expect(log).not.toContainText('plays')
  expect(await before.evaluate((region) => region.isConnected)).toBe(false)
  host.play('1 pass')
  await expect(log).toContainText('toglie 1 vita')
})
