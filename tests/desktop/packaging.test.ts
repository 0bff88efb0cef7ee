import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folder } from '../host/support'

const config = parse(readFileSync('electron-builder.yml', 'utf8'))
const { default: afterPack } = await import(resolve(config.afterPack))

const ARM64 = 0x0100000c
const X64 = 0x01000007
const UUID_AT = 56

/** A Mach-O header, a command that is not the UUID's, the UUID's, and some code. */
function executable(processor, uuidByte) {
  const words = [0xfeedfacf, processor, 0, 2, 2, 40, 0, 0, ...[0x2a, 16, 0, 0], ...[0x1b, 24]]
  return Buffer.concat([Buffer.from(Uint32Array.from(words).buffer), Buffer.alloc(16, uuidByte), Buffer.from('code')])
}

function packed(program, { id = config.appId, electronPlatformName = 'darwin' } = {}) {
  const appOutDir = folder()
  const home = join(appOutDir, 'Sundown.app/Contents/MacOS')
  mkdirSync(home, { recursive: true })
  writeFileSync(join(home, 'Sundown'), program)
  afterPack({ electronPlatformName, appOutDir, packager: { appInfo: { id, productFilename: 'Sundown' } } })
  return readFileSync(join(home, 'Sundown'))
}

const uuidOf = (program) => program.toString('hex', UUID_AT, UUID_AT + 16)

test('The Mac app gets a UUID of its own, which outlasts an update of Electron, and nothing else changes', () => {
  const electron = executable(ARM64, 1)
  const ours = packed(electron)
  const others = [electron, packed(executable(X64, 1)), packed(electron, { id: 'another.app' })]
  expect(new Set([ours, ...others].map(uuidOf)).size).toBe(4)
  expect(uuidOf(packed(executable(ARM64, 2)))).toBe(uuidOf(ours))
  expect(ours.fill(1, UUID_AT, UUID_AT + 16)).toEqual(electron)
})

test('An executable of another layout stops the Mac build, and other systems are left alone', () => {
  const other = Buffer.from('not a Mach-O file')
  expect(() => packed(other)).toThrow('not a Mach-O file')
  expect(packed(other, { electronPlatformName: 'linux' })).toEqual(other)
})
