import assert from 'node:assert/strict'
import { Client } from '../hosting/client'
import type { HostProcess } from '../hosting/host-process'
import type { OpenWire } from '../hosting/wires'

/** One device over all its connections. It remembers what it has seen, and checks that none of it is lost. */
export class Guest {
  client!: Client

  constructor(
    private readonly host: HostProcess,
    private readonly identity: { token?: string; hostKey?: string },
  ) {}

  async connect(wire: OpenWire): Promise<void> {
    const before: Client | undefined = this.client
    this.client = await Client.connect(this.host.url, { ...this.identity, wire })
    if (!before) return
    before.close()
    const { room, game, log } = this.client
    const seats = before.room?.seats.map(({ name }) => name) ?? []
    assert.deepEqual(room?.seats.map(({ name }) => name).slice(0, seats.length), seats, 'A seat that was seen is lost')
    assert.equal(room?.you, before.room?.you ?? room?.you, 'A guest came back as someone else')
    assert.equal(game?.id, before.game?.id ?? game?.id, 'A game that was seen is lost')
    const [takeBacks = 0, seenTakeBacks = 0] = [game?.takeBacks, before.game?.takeBacks]
    assert.ok(takeBacks >= seenTakeBacks, 'A take-back that was seen is lost')
    if (takeBacks === seenTakeBacks)
      assert.deepEqual(log.slice(0, before.log.length), before.log, 'A move that was seen is lost')
    assert.ok(!room?.host?.notices.includes('save-lost'), 'The save did not open')
  }
}
