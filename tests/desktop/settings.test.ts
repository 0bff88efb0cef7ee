import { mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ownFlags } from '../../electron/desktop/own-flags'
import { DesktopSettings } from '../../electron/desktop/settings'
import { folder } from '../host/support'

function settingsFrom(text) {
  const dataDir = folder()
  const file = join(dataDir, 'desktop.json')
  if (typeof text === 'function') text(file)
  else writeFileSync(file, text)
  const errors = []
  const settings = new DesktopSettings(dataDir, (error) => errors.push(error))
  return { settings, errors, file, stored: () => readFileSync(file, 'utf8') }
}

test('A bad field costs only itself, and unknown fields are kept', () => {
  const { settings, stored } = settingsFrom('\uFEFF{"name":"Mei","language":"tlh","window":{"x":"left"},"hat":"tall"}')
  settings.update({ address: 'mei.local' })
  expect(JSON.parse(stored())).toEqual({ version: 1, name: 'Mei', address: 'mei.local', hat: 'tall' })
})

test.each(['', '{"name": "Me', 'null', '7'])('The damaged file %j is logged, and gives the defaults', (text) => {
  const { settings, errors } = settingsFrom(text)
  expect(settings.values).toEqual({ version: 1, name: '', address: '' })
  expect(errors).toHaveLength(1)
})

test('A file from a newer version is read, and left untouched', () => {
  const text = '{"version":2,"name":"Mei"}'
  const { settings, stored } = settingsFrom(text)
  settings.update({ language: 'it' })
  expect([settings.values.name, settings.values.language, stored()]).toEqual(['Mei', 'it', text])
})

test('When the file cannot be written, the settings last until the app closes', () => {
  const { settings, errors, file } = settingsFrom('{}')
  rmSync(file)
  mkdirSync(file)
  settings.update({ name: 'Mei' })
  expect([settings.values.name, errors.length]).toEqual(['Mei', 1])
})

test.skipIf(process.platform === 'win32')('A file that cannot be read is not replaced', () => {
  // Not even root can read a link that leads to itself.
  const { settings, errors, file } = settingsFrom((file) => symlinkSync(file, file))
  settings.update({ name: 'Mei' })
  expect([settings.values.name, errors.length, readlinkSync(file)]).toEqual(['Mei', 1, file])
})

test("The host's flags are picked out from among Chromium's", () => {
  const line = 'electron --inspect=0 . --port 0 --no-sandbox --data-dir=a=b --no-advertise --portable --listen ::1'
  expect(ownFlags(line.split(' ')).join(' ')).toBe('--port 0 --data-dir=a=b --no-advertise --listen ::1')
})
