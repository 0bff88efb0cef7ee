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

test('The host pauses and pages the lesson, and a TV that opens late joins it @screens', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost({ names })
  const laptop = await openPhone(host, { isHost: true, laptop: true })
  const press = (name: string) => laptop.getByRole('button', { name }).click()
  showHowToPlay(host)
  await press('Pause the lesson')
  await expect(laptop.getByRole('button', { name: 'Go on with the lesson' })).toBeVisible()
  const { page } = (await host.connect()).room.lesson
  await press('Next page')

  const show = (await openTable(host)).getByRole('region', { name: 'How to play' })
  await expect(show).toContainText(`${page + 2} of 7`)
  await press('Previous page')
  await expect(show).toContainText(`${page + 1} of 7`)
})
