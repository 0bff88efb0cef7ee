import assert from 'node:assert/strict'
import { Client } from '../hosting/client'
import type { HostProcess } from '../hosting/host-process'
import { chooser, tokenOf } from '../hosting/player'

const PLAYERS = 7

/** The header of a WebSocket frame from the server. */
const frameBytes = (payload: number) => payload + (payload < 126 ? 2 : payload < 65536 ? 4 : 10)

/** Seven players, the table and some spectators, all in this process and each on a socket of its own. */
export class BenchTable {
  /** From sending each move until the last screen had read its update. */
  latencies: number[] = []
  /** All that the screens were sent for those moves. */
  bytes = 0
  private players: Client[] = []
  private screens: Client[] = []
  private table!: Client
  private games = 0
  private isTiming = false
  private heard?: () => void

  constructor(private readonly host: HostProcess) {}

  get size(): number {
    return this.screens.length
  }

  async seat(spectators: number): Promise<this> {
    for (let index = 0; index < PLAYERS + spectators; index++) {
      const client = await this.connect({ token: tokenOf(index) })
      assert.equal(await client.send({ type: 'join', name: `Guest ${index}`, watch: index >= PLAYERS }), undefined)
    }
    this.players = this.screens.slice(0, PLAYERS)
    this.table = await this.connect({ hostKey: this.host.hostKey })
    return this
  }

  async playGame(): Promise<void> {
    assert.equal(await this.table.send({ type: 'start' }), undefined)
    await Promise.all(this.screens.map((screen) => screen.catchUp()))
    const seed = PLAYERS * this.games++
    const seats = this.players.map((client, seat) => ({ client, choose: chooser('random', seed + seat) }))
    this.isTiming = true
    for (let next; (next = seats[this.table.view?.waiting[0] ?? -1]);) {
      const move = next.choose(next.client)
      let waitingFor = this.size
      const everyone = new Promise<number>((resolve) => {
        this.heard = () => void (--waitingFor === 0 && resolve(performance.now()))
      })
      const sentAt = performance.now()
      assert.equal(await next.client.move(move), undefined)
      this.latencies.push((await everyone) - sentAt)
    }
    this.isTiming = false
  }

  async backToLobby(): Promise<void> {
    assert.equal(await this.table.send({ type: 'end-game' }), undefined)
  }

  close(): void {
    for (const screen of this.screens) screen.close()
  }

  private async connect(identity: { token?: string; hostKey?: string }): Promise<Client> {
    const onText = (text: string) => void (this.bytes += this.isTiming ? frameBytes(Buffer.byteLength(text)) : 0)
    const client = await Client.connect(this.host.url, { ...identity, onText })
    let { game } = client
    client.on('change', () => {
      if (client.game !== game) this.heard?.()
      game = client.game
    })
    this.screens.push(client)
    return client
  }
}
