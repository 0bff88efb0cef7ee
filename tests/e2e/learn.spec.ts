import { expect, test } from './support/fixtures'
import { openFromMenu, showHowToPlay } from './support/learn'
import { translator } from './support/text'

const names = ['Mei', 'Tom', 'Priya', 'Omar']

test('A player reading Chinese finds the Scope as Appaloosa', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ names }), { seat: 1, language: 'zh-Hant' })
  const sheet = await openFromMenu(phone, translator('zh-Hant'), 'reference')
  const found = sheet.getByRole('heading', { level: 3 })

  await sheet.getByRole('searchbox').fill('appaloosa')
  await expect(found).toHaveText(['瞄準鏡'])

  await sheet.getByRole('searchbox').fill('<b>{zz}|@:zz')
  await expect(sheet.getByRole('status')).toHaveText('找不到「<b>{zz}|@:zz」。')

  await sheet.getByRole('button', { name: '身份' }).tap()
  await expect(found).toHaveText(['警長', '歹徒', '叛徒'])
})

test('A newcomer pages through how to play on a phone', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ names }), { seat: 1 })
  const sheet = await openFromMenu(phone, translator(), 'howToPlay')

  await sheet.getByRole('button', { name: 'Next' }).tap()
  await expect(sheet.getByRole('heading', { level: 2 })).toHaveText('Your turn, in three steps')
  await sheet.getByRole('button', { name: 'Back' }).tap()
  await expect(sheet.getByRole('heading', { level: 2 })).toHaveText('Everyone has a secret goal')

  for (let page = 1; page < 7; page++) await sheet.getByRole('button', { name: 'Next' }).tap()
  await sheet.getByRole('button', { name: 'Got it' }).tap()
  await expect(sheet).toBeHidden()
})

test('The TV turns the pages of how to play by itself', async ({ openHost, openTable }) => {
  const host = await openHost({ names })
  const tv = await openTable(host, { prepare: (page) => page.clock.install() })
  const show = tv.getByRole('region', { name: 'How to play' })

  showHowToPlay(host)
  for (let page = 1; page <= 7; page++) {
    await expect(show).toContainText(`${page} of 7`)
    // A jump fires the pending timer once, however far it goes.
    await tv.clock.fastForward(13_000)
  }
  await expect(show).toBeHidden()
})

test('A TV that opens during the lesson joins it where it has got to', async ({ openHost, openTable }) => {
  const host = await openHost({ names })
  showHowToPlay(host)
  // The host says that 22 of the lesson's seconds have passed, which is early on the third page.
  const prepare = async (page) => {
    await page.clock.install()
    await page.routeWebSocket('**/ws', (socket) =>
      socket.connectToServer().onMessage((text) => socket.send(text.replace(/"shownMs":\d+/, '"shownMs":22000'))),
    )
  }
  const tv = await openTable(host, { prepare })
  await expect(tv.getByRole('region', { name: 'How to play' })).toContainText('3 of 7')
})
