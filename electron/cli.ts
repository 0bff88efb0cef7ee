#!/usr/bin/env node
import type { HostNotice } from '@shared/protocol'
import { join } from 'node:path'
import { renderUnicodeCompact } from 'uqr'
import { HELP, parseFlags, startHost, type Host, type HostStatus } from './host'

const SHOWN_WITH_LINKS = ['joinUrl', 'hostKey', 'ipv6Only'] as const
const MAC_ADVICE = ' Allow this terminal in System Settings, Privacy & Security, Local Network.'
const IPV6_ONLY =
  'This network has only IPv6, which the host does not listen on. Join another Wi-Fi or hotspot, or start with --listen ::'

const NOTICES: Record<HostNotice, string> = {
  'save-failed': 'The game cannot be saved. Is the disk full? Play goes on, but a crash would lose it.',
  'save-recovered': 'The save was damaged. The table is back at its last good state.',
  'save-lost': 'The save was damaged beyond repair, so this is a fresh table.',
  'save-newer': 'The save is from a newer version of Sundown. It is left untouched, and this is a fresh table.',
  'mdns-failed': `The table cannot be announced on this network. The QR code and the links still work.${process.platform === 'darwin' ? MAC_ADVICE : ''}`,
  'history-failed':
    'The last game is not in the history yet: the disk may be full. It is added as soon as there is room.',
  'move-failed': 'A fault has left a bot with no move. The details are in sundown.log, in the data folder.',
}

function printLinks(host: Host): void {
  const urls = host.urls()
  // A terminal's own colours could be either way round, and a camera needs dark on light.
  const code = renderUnicodeCompact(urls.join, { border: 2 }).split('\n')
  console.log(`\n${code.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n')}\n`)
  console.log(`Join:   ${urls.join}\nTable:  ${urls.table}\nHost:   ${urls.host}\n`)
  console.log('Keep the host link to yourself: it controls the table. Press Ctrl+C to stop.')
  const { joinUrl, ipv6Only } = host.status()
  if (ipv6Only) console.log(IPV6_ONLY)
  else if (!joinUrl) console.log('This machine is on no network, so no other device can join yet.')
}

function printMove(host: Host, { movedFrom }: HostStatus): void {
  if (!movedFrom) return
  console.warn(`Port ${movedFrom} is in use, so the table has moved to ${host.port}, where no phone knows its seat.`)
  console.warn(`Close the program that has port ${movedFrom}, and the phones return by themselves.`)
  console.warn('Or have everyone scan the new code and ask for their seat, and allow it from the host link.')
}

async function stop(host: Host): Promise<void> {
  await host.close()
  if (host.isSaved) return
  console.error('sundown: The table could not be saved, and is back at its last save when you start again.')
  process.exitCode = 1
}

/** Prints the links, and again when one of them changes, and each notice once. */
function report(host: Host): void {
  let last = host.status()
  printLinks(host)
  if (last.playing) console.log('The saved game has been resumed.')
  printMove(host, last)
  for (const notice of last.notices) console.warn(NOTICES[notice])
  host.onStatus((status) => {
    if (SHOWN_WITH_LINKS.some((field) => status[field] !== last[field])) printLinks(host)
    for (const notice of status.notices) if (!last.notices.includes(notice)) console.warn(NOTICES[notice])
    last = status
  })
}

async function main(): Promise<void> {
  const { help, ...flags } = parseFlags(process.argv.slice(2))
  if (help) return console.log(HELP)
  const host = await startHost({ ...flags, rendererDir: join(__dirname, '../renderer') })
  process.on('uncaughtException', (error) => host.log('Uncaught exception', error))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // `atomically` listens too, and would end the process before the last save.
    process.removeAllListeners(signal).once(signal, () => void stop(host).finally(() => process.exit()))
  }
  report(host)
}

main().catch((error: Error) => {
  console.error(`sundown: ${error.message}`)
  process.exitCode = 1
})
