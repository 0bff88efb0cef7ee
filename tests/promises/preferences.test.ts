// @vitest-environment happy-dom
import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DesktopSettings } from '../../electron/desktop/settings'
import { freshSettings } from '../../electron/host/room/settings'
import { folder } from '../host/support'

test('The desktop app keeps all that release 0.1.0 wrote in desktop.json, and opens a table with those options', () => {
  const dataDir = folder()
  cpSync('tests/fixtures/desktop', dataDir, { recursive: true })
  const stored = JSON.parse(readFileSync('tests/fixtures/desktop/desktop.json', 'utf8'))
  const { values } = new DesktopSettings(dataDir, expect.unreachable)
  expect(values).toEqual(stored)
  expect(freshSettings(values.options)).toMatchObject(stored.options)
})

test('A browser keeps the seat, the key and the switches that it stored under release 0.1.0', async () => {
  const [token, hostKey] = ['0123456789abcdef0123456789abcdef', 'the-key-of-this-table']
  const stored = {
    ...{ token, 'host-key': hostKey, language: 'it', name: 'Mei', 'seen-tips': '["role"]' },
    ...{ tips: 'false', chime: 'false', volume: '0.25', muted: 'true' },
  }
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(`sundown.${key}`, text)

  const { Identity } = await import('../../renderer/connection/identity')
  const { lastName } = await import('../../renderer/room/join/last-name')
  const { seenTips, showTips, chimeWhenAsked } = await import('../../renderer/player/preferences')
  const { volume, muted } = await import('../../renderer/sound/level')
  await (await import('../../renderer/i18n')).loadLanguage()

  expect([new Identity().greeting, document.documentElement.lang]).toEqual([{ token, hostKey }, 'it'])
  const values = [lastName, seenTips, showTips, chimeWhenAsked, volume, muted].map(({ value }) => value)
  expect(values).toEqual(['Mei', ['role'], false, false, 0.25, true])
})
