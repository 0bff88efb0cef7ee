import { Game, seededRandom } from '@shared/engine'
import type { Move } from '@shared/engine/public'
import type { BotLevel, HostCommand, HouseRules } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { startHost, type HostOptions } from '../../electron/host'
import { newSecret } from '../../electron/host/ids'
import { bySeat } from '../../electron/host/room/deal'
import { houseFor } from '../../electron/host/room/house-rules'
import { Match, matchData } from '../../electron/host/room/match'
import { Screen } from '../../electron/host/room/screen'
import { join as seatPerson } from '../../electron/host/room/seating'
import type { RoomState } from '../../electron/host/room/state'
import { Client, type ClientOptions } from '../../scripts/hosting/client'
import { ownPort } from '../../scripts/hosting/own-port'
import { gameAt, playStep, type Position } from '../../scripts/scenario'
import { temporaryFolder } from '../../scripts/support/temporary-folder'

export const NAMES = ['Mei', 'Tom', 'Priya', 'Omar', 'Lena', 'Dusty', 'Gus', 'Ada']

/** The time of the deal seeds the bots' talk. */
const DEALT_AT = Date.UTC(2026, 2, 20, 20)

export interface TestHostOptions extends Partial<HostOptions> {
  /** A scenario's position. Without it or `deal`, the table is in the lobby. */
  position?: Position
  /** Deals a real game to `names` from this seed. */
  deal?: number
  /** Played before anyone connects. */
  steps?: string[]
  names?: string[]
  /** The players who are bots. */
  bots?: number[]
  level?: BotLevel
  /** Set once the people are seated, so that it can name them. */
  house?: HouseRules
}

function firstGame({ position, deal }: TestHostOptions, players: number, state: RoomState) {
  if (position) return gameAt(position)
  if (deal === undefined) return undefined
  const { sets, variants } = state.settings
  const house = houseFor(state, state.seats)
  return Game.deal(RULE_BOOK, { players, sets, variants, house, options: state.settings, random: seededRandom(deal) })
}

/** Adds ways to change the room with no socket. */
async function startWithShortcuts(options: HostOptions) {
  const host = await startHost(options)
  const { room, inbox } = host
  const controls = new Screen({ send() {}, close() {} })
  controls.identity = { hostKey: host.hostKey }
  return Object.assign(host, {
    command: (command: HostCommand) => inbox.handle(controls, command),
    /** Returns the token that holds the seat. */
    seat(name: string) {
      const token = newSecret()
      const refusal = room.change(() => seatPerson(room, { token, name }))
      if (refusal) throw new Error(`Cannot seat ${name}: ${refusal}`)
      return token
    },
  })
}

/** The real host in this process, on loopback, with a data folder of its own. */
export async function startTestHost(options: TestHostOptions = {}) {
  const { position, steps = [], bots = [], level = 'easy' } = options
  const names = (options.names ?? (position ? NAMES : [])).slice(0, position?.players ?? position?.seats.length)
  const hostOptions: HostOptions = {
    rendererDir: resolve('out/renderer'),
    listen: '127.0.0.1',
    port: await ownPort(),
    advertise: false,
    pace: 'instant',
    name: 'Game night',
    messagesPerSecond: 10_000,
    seed: 1,
    ...options,
    dataDir: options.dataDir ?? temporaryFolder(),
  }
  let host = await startWithShortcuts(hostOptions)

  const tokens = names.map((name) => host.seat(name))
  if (options.house) host.command({ type: 'settings', settings: { house: options.house } })
  const game = firstGame(options, names.length, host.room.state)
  for (const step of steps) playStep(game, step)
  for (const seat of bots) Object.assign(host.room.state.seats[seat], { bot: level, token: undefined })
  if (game) host.room.state.seats = bySeat(host.room.state.seats, 0)
  if (game)
    host.room.match = new Match({ ...matchData(game), startedAt: DEALT_AT, opensHands: options.settings?.openHands })
  host.room.commit()

  const match = () => host.room.match
  return {
    url: host.localUrl,
    port: host.port,
    hostKey: host.hostKey,
    dataDir: hostOptions.dataDir,
    tokens,
    get host() {
      return host
    },

    view: (seat?: number) => match().view(seat),

    /** Plays a scenario's step, and throws if it is illegal. */
    play(step: string) {
      match().change((game) => void playStep(game, step))
      host.room.commit()
    },

    move: (seat: number, move: Move) =>
      host.room.change(() => match().move(seat, match().view(seat).me?.prompt?.id ?? -1, move)),

    connect: ({ seat, host: isHost, ...rest }: ClientOptions & { seat?: number; host?: boolean } = {}) =>
      Client.connect(host.localUrl, { token: tokens[seat], hostKey: isHost ? host.hostKey : undefined, ...rest }),

    /** Stops the host, and starts it again from its save, which has the port. */
    async restart(whileStopped?: () => unknown) {
      await host.close()
      await whileStopped?.()
      host = await startWithShortcuts({ ...hostOptions, port: 0, resume: true })
    },

    async close() {
      await host.close()
      if (!options.dataDir) rmSync(hostOptions.dataDir, { recursive: true, force: true })
    },
  }
}

export type TestHost = Awaited<ReturnType<typeof startTestHost>>
