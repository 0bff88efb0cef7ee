// electron-builder's `afterPack` hook, which runs before signing. macOS ties the Local Network permission to the UUID
// in the executable, and every app that is built on one version of Electron has the same.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// The layout of a 64-bit Mach-O file for one processor.
const MAGIC = 0xfeedfacf
const PROCESSOR_AT = 4
const COMMAND_COUNT_AT = 16
const COMMANDS_AT = 32
const UUID_COMMAND = 0x1b
const COMMAND_HEADER_BYTES = 8

function findUuid(program) {
  if (program.readUInt32LE(0) !== MAGIC) throw new Error('The executable is not a Mach-O file for one processor.')
  let at = COMMANDS_AT
  for (let left = program.readUInt32LE(COMMAND_COUNT_AT); left > 0; left--) {
    if (program.readUInt32LE(at) === UUID_COMMAND) return at + COMMAND_HEADER_BYTES
    at += program.readUInt32LE(at + 4)
  }
  throw new Error('The executable has no UUID.')
}

/** The same in every release, so that an update keeps the permission. */
function uuidFor(appId, processor) {
  const uuid = createHash('sha256').update(`${appId} ${processor}`).digest().subarray(0, 16)
  // These bits mark it as a UUID of version 8, whose content is its maker's choice.
  uuid[6] = (uuid[6] & 0x0f) | 0x80
  uuid[8] = (uuid[8] & 0x3f) | 0x80
  return uuid
}

export default function afterPack({ electronPlatformName, appOutDir, packager }) {
  if (electronPlatformName !== 'darwin') return
  const { id, productFilename } = packager.appInfo
  const file = join(appOutDir, `${productFilename}.app`, 'Contents/MacOS', productFilename)
  const program = readFileSync(file)
  const at = findUuid(program)
  uuidFor(id, program.readUInt32LE(PROCESSOR_AT)).copy(program, at)
  writeFileSync(file, program)
}
