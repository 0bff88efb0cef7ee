import { LANGUAGES, type Language } from '../../shared/protocol'
import { expect, test } from './support/fixtures'
import { enterName, pickCharacter, press } from './support/room'
import { translator } from './support/text'

const BUDGET_BYTES = 300_000
const languages = Object.keys(LANGUAGES) as Language[]

for (const language of ['en', 'zh-Hant'] as const) {
  test(`A phone in ${language} downloads at most 300 kB to reach its first hand`, async ({
    openHost,
    openWifi,
    openPhone,
  }) => {
    const host = await openHost({ names: ['Mei'], settings: { sets: ['base', 'dodge-city'] }, pace: 'human' })
    const mei = await host.connect({ seat: 0 })
    const wifi = await openWifi(host)
    const phone = await openPhone({ ...host, port: wifi.port }, { language })
    await enterName(phone, 'Tom')
    await expect(phone.locator('li bdi')).toHaveCount(2)
    for (let seats = 2; seats < 8; seats++) host.host.command({ type: 'add-bot' })
    host.host.command({ type: 'start' })
    await mei.until(() => mei.view?.me?.prompt)
    await mei.move(mei.view.me.prompt.actions[0])
    await pickCharacter(phone)
    await expect(phone.locator('[data-card]').first()).toBeVisible()
    await phone.evaluate(() => document.fonts.ready)

    console.log(`${language}: ${wifi.bytesToPhone} bytes on the wire to the first hand`)
    expect(wifi.bytesToPhone).toBeLessThanOrEqual(BUDGET_BYTES)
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
    await expect(phone.getByText(translator(language)('room.lobby.welcome', { name: language }))).toBeVisible()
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
