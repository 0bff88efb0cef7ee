import { nextSeeded, type GameView } from '@shared/engine/public'
import type { ClientMessage } from '@shared/protocol'
import { FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { Answer } from '../hosting/client'
import { HostProcess } from '../hosting/host-process'
import { chooser, tokenOf } from '../hosting/player'
import { openPoll, openSocket } from '../hosting/wires'
import { Guest } from './guest'

export const FAULTS = ['cut', 'stall', 'secondTab', 'doubleTap', 'kill', 'takeBack', 'stepBack'] as const
export type Tally = Record<(typeof FAULTS)[number] | 'moves', number>

export const emptyTally = () => Object.fromEntries(['moves', ...FAULTS].map((key) => [key, 0])) as Tally

const FAULT_CHANCE = 0.04
const KILL_CHANCE = 0.012
const UNDO_KILL_CHANCE = 0.1
const POLL_CHANCE = 0.15

interface Seated {
  guest: Guest
  choose: ReturnType<typeof chooser>
  /** The id that its next prompt must have. */
  moves: number
}

const openPart = (view?: GameView) => view && { ...view, me: undefined, offer: view.offer.count }

/** One whole game, from an empty lobby, under every fault. It throws at the first promise that the host breaks. */
export class Party {
  readonly tally = emptyTally()
  private readonly host: HostProcess
  private readonly random: { seed: number }
  private readonly players: Guest[] = []
  /** The witness holds the host's controls, and leaves only when the host dies. The spectator is as unlucky as anyone. */
  private witness!: Guest
  private spectator!: Guest

  constructor(
    program: string,
    private readonly seed: number,
  ) {
    this.host = new HostProcess(program, { seed })
    this.random = { seed }
  }

  async play(): Promise<void> {
    try {
      await this.host.start()
      await this.gather()
      await this.playToTheEnd()
      await this.restartHost()
      await this.settle()
    } finally {
      for (const guest of this.guests) guest?.client?.close()
      await this.host.remove()
    }
  }

  private get guests(): Guest[] {
    return [this.witness, this.spectator, ...this.players]
  }

  private below(limit: number): number {
    return Math.floor(nextSeeded(this.random) * limit)
  }

  private chance(probability: number): boolean {
    return nextSeeded(this.random) < probability
  }

  private connect(guest: Guest): Promise<void> {
    return guest.connect(guest !== this.witness && this.chance(POLL_CHANCE) ? openPoll : openSocket)
  }

  private async gather(): Promise<void> {
    await this.connect((this.witness = new Guest(this.host, { hostKey: this.host.hostKey })))
    await this.connect((this.spectator = new Guest(this.host, {})))
    const [seats, bots] = [3 + (this.seed % 6), this.below(3)]
    const killAt = this.below(2 * seats)
    for (let seat = 0; seat < seats - bots; seat++) {
      const guest = new Guest(this.host, { token: tokenOf(seat) })
      await this.connect(guest)
      this.players.push(guest)
      const join = { type: 'join', name: `Guest ${seat}` } as const
      if (seat === killAt) await this.killDuring(guest, join)
      assert.equal(await guest.client.send(join), undefined)
    }
    const command = async (message: ClientMessage) => assert.equal(await this.witness.client.send(message), undefined)
    for (let bot = 0; bot < bots; bot++) await command({ type: 'add-bot', level: 'easy' })
    const rules = [{ sets: SET_IDS }, { sets: [FIRST_SET] }, { sets: SET_IDS, variants: VARIANT_IDS }]
    await command({ type: 'settings', settings: { ...rules[(this.seed + Math.floor(this.seed / 6)) % rules.length] } })
    await command({ type: 'start' })
  }

  private async playToTheEnd(): Promise<void> {
    const seats = this.players.map((guest, seat) => ({ guest, choose: chooser('easy', this.seed + seat), moves: 0 }))
    for (let seat = await this.settle(); seat !== undefined; seat = await this.settle()) {
      const player = seats[seat]
      assert.ok(player)
      if (this.chance(FAULT_CHANCE)) await this.rejoin()
      const { question, waiting = [] } = this.witness.client.view ?? {}
      if (question?.timed) {
        await this.playWindow(seats.filter((_, each) => waiting.includes(each)))
        continue
      }
      const { game, view } = player.guest.client
      assert.equal(view?.me?.prompt?.id, player.moves, 'A move counted twice, or not at all')
      const before = this.sights()
      const move = player.choose(player.guest.client)
      await this.deliver(player.guest, { type: 'move', game: game?.id ?? '', prompt: player.moves++, move })
      this.tally.moves++
      if (this.chance(2 * FAULT_CHANCE)) await this.undo(seats, player.guest, before)
    }
  }

  /** What every screen shows of the game, but for the ids of its prompts. */
  private sights(): unknown[] {
    return this.guests.map(({ client: { view, log } }) => [
      { ...view, me: view?.me && { ...view.me, prompt: view.me.prompt?.actions, upcoming: view.me.upcoming?.actions } },
      [...log],
    ])
  }

  /** The mover takes their move back if they may, and otherwise the host steps back. Either may meet a fault. */
  private async undo(seats: Seated[], mover: Guest, before: unknown[]): Promise<void> {
    await this.settle()
    const { id: game = '', stepBack: [last] = [], takeBacks = 0 } = this.witness.client.game ?? {}
    if (!last) return
    const isOwn = mover.client.game?.takeBack !== undefined
    const sender = isOwn ? mover : this.witness
    const message = { type: isOwn ? 'take-back' : 'step-back', game, step: last.step } as const
    const lastIds = seats.map(({ guest }) => guest.client.view?.me?.prompt?.id ?? -1)
    if (this.chance(UNDO_KILL_CHANCE)) await this.killDuring(sender, message)
    await sender.client.send(message)
    assert.equal(await sender.client.send(message), 'stale-prompt', 'A take-back can be sent twice')
    await Promise.all(this.guests.map(({ client }) => client.catchUp()))
    assert.equal(this.witness.client.game?.takeBacks, takeBacks + 1, 'A take-back counted twice, or not at all')
    if (isOwn) assert.deepEqual(this.sights(), before, 'A screen is not as it was before the move')

    seats.forEach((player, seat) => {
      const { prompt } = player.guest.client.view?.me ?? {}
      assert.ok(!prompt || prompt.id >= Math.max(player.moves, lastIds[seat] ?? 0), 'A prompt id came twice')
      player.choose = chooser('easy', this.seed + seat)
      // Only one who is still picking a character keeps their question, and with it its id.
      if (prompt?.id !== player.moves) player.moves++
    })
    if (!isOwn) assert.equal(await sender.client.send({ type: 'pause', on: false }), undefined)
    this.tally[isOwn ? 'takeBack' : 'stepBack']++
  }

  /** A window must still be open after a kill. It ends when one guest acts or all have passed. */
  private async playWindow(asked: Seated[]): Promise<void> {
    if (this.chance(2 * KILL_CHANCE)) await this.restartHost()
    const answers = asked.map(({ guest, choose, moves }) => {
      const { game, view } = guest.client
      assert.deepEqual([view?.me?.prompt?.id, view?.question?.timed], [moves, true], 'A window closed by itself')
      return {
        guest,
        message: { type: 'move', game: game?.id ?? '', prompt: moves, move: choose(guest.client) } as const,
      }
    })
    const played = answers.find(({ message }) => message.move.verb !== 'pass')
    if (played) await this.deliver(played.guest, played.message)
    else for (const { guest, message } of answers) assert.equal(await guest.client.send(message), undefined)
    for (const player of asked) {
      await player.guest.client.until(({ view }) => view?.me?.prompt?.id !== player.moves)
      player.moves++
    }
  }

  /** Waits until the bots are done, checks that everyone sees what the witness sees, and returns who is asked. */
  private async settle(): Promise<number | undefined> {
    const { client: witness } = this.witness
    await witness.catchUp()
    const isGuest = (seat: number) => seat < this.players.length
    await witness.until(({ view }) =>
      view?.question?.timed ? view.waiting.some(isGuest) : view?.waiting.every(isGuest),
    )
    await Promise.all(this.guests.map(({ client }) => client.catchUp()))
    for (const { client } of this.guests) {
      assert.deepEqual(openPart(client.view), openPart(witness.view), 'Two screens show different tables')
      assert.equal(client.log.length, witness.log.length, 'Two screens have logs of different lengths')
    }
    assert.deepEqual(this.spectator.client.view, witness.view, 'One who rejoined differs from one who never left')
    assert.deepEqual(this.spectator.client.log.slice(-50), witness.log.slice(-50), 'Two spectators have different logs')
    return witness.view?.waiting.find(isGuest)
  }

  /** Someone opens a second tab while nothing is happening, and must be shown just what the first had. */
  private async rejoin(): Promise<void> {
    const guest = this.players[this.below(this.players.length + 1)] ?? this.spectator
    const first = guest.client
    await this.connect(guest)
    assert.deepEqual(
      [guest.client.view, guest.client.log],
      [first.view, first.log],
      'A second tab shows something else',
    )
    this.tally.secondTab++
  }

  private async deliver(guest: Guest, move: ClientMessage): Promise<void> {
    if (this.chance(FAULT_CHANCE)) {
      const answers = await Promise.all([guest.client.send(move), guest.client.send(move)])
      this.tally.doubleTap++
      return assert.deepEqual(answers, [undefined, 'stale-prompt'], 'A double tap did not count once')
    }
    const allowed: Answer[] = [undefined]
    if (await this.mishap(guest, move)) allowed.push('stale-prompt')
    const answer = await guest.client.send(move)
    assert.ok(allowed.includes(answer), `A legal move was refused: ${answer}`)
  }

  /** Perhaps sends the move into a fault, after which nobody knows whether it arrived. */
  private async mishap(guest: Guest, move: ClientMessage): Promise<boolean> {
    if (this.chance(KILL_CHANCE)) return this.killDuring(guest, move).then(() => true)
    if (!this.chance(2 * FAULT_CHANCE)) return false
    const fault = this.chance(0.5) ? 'cut' : 'stall'
    const victims = new Set([guest, this.players[this.below(this.players.length + 1)] ?? this.spectator])
    void guest.client.send(move)
    for (const { client } of victims) client.wire[fault]()
    await Promise.all([...victims].map((victim) => this.connect(victim)))
    this.tally[fault]++
    return true
  }

  private async killDuring(guest: Guest, message: ClientMessage): Promise<void> {
    void guest.client.send(message)
    const wait = this.below(4)
    if (wait > 0) await delay(wait)
    await this.restartHost()
  }

  private async restartHost(): Promise<void> {
    const { url } = this.host
    await this.host.kill()
    // Whatever was on its way when the host died has been seen too.
    await Promise.all(this.guests.map(({ client }) => client.until(({ isClosed }) => isClosed)))
    await this.host.start()
    assert.equal(this.host.url, url, 'The host came back on another port')
    await Promise.all(this.guests.map((guest) => this.connect(guest)))
    this.tally.kill++
  }
}
