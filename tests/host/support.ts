import type { GameView } from '@shared/engine/public'
import { rmSync } from 'node:fs'
import { onTestFinished, vi } from 'vitest'
import type { Client } from '../../scripts/hosting/client'
import { playOut, tokenOf } from '../../scripts/hosting/player'
import type { Position } from '../../scripts/scenario'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { startTestHost, type TestHost, type TestHostOptions } from '../support/host'

export { playOut, tokenOf }

/** A host that closes when the test ends. */
export async function open(options?: TestHostOptions) {
  const table = await startTestHost(options)
  onTestFinished(() => table.close())
  return table
}

export function folder() {
  const path = temporaryFolder()
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** Four seats, the Sheriff first and in his play phase, each with the given additions. */
export const fourSeats = (...seats: object[]): Position => ({
  seats: (['sheriff', 'outlaw', 'outlaw', 'renegade'] as const).map((role, seat) => ({ role, ...seats[seat] })),
})

export const SHOOTOUT = fourSeats({ hand: ['bang/AS', 'beer/6H'] }, { hand: ['missed/2S', 'bang/2D'] })
export const SHOOT = { verb: 'play', card: 'bang/AS', target: 1 } as const
export const DODGE = { verb: 'play', card: 'missed/2S' } as const

export const namesOf = (people: { name: string }[]) => people.map(({ name }) => name)
export const lives = (view: GameView) => view.players.map(({ life }) => life)

let guests = 100

/** A new device, which gives its name if it has one. */
export async function arrive(table: TestHost, name?: string) {
  const client = await table.connect({ token: tokenOf(guests++) })
  const refusal = name === undefined ? undefined : await client.send({ type: 'join', name })
  if (refusal) throw new Error(`${name} was refused: ${refusal}`)
  return client
}

/** Call before the host starts. Sockets stay real. */
export function fakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  /** Lets time pass, while the given clients keep in touch as real screens do. */
  return async (ms: number, ...clients: Client[]) => {
    for (let left = ms; left > 0; left -= 5000) {
      vi.advanceTimersByTime(Math.min(left, 5000))
      await Promise.all(clients.map((client) => client.catchUp()))
    }
  }
}
