import { EventEmitter } from 'node:events'
import { isIPv6, type Socket } from 'node:net'
import type { RoomNetwork } from '../room/room'
import { currentAdapters, isOwnAddress, rankAddresses, type Address } from './addresses'

const WATCH_MS = 2000
const EVERY_ADDRESS = ['0.0.0.0', '::']

/** Where guests can reach the host. It emits `change` for anything that screens show, and `moved` for a new address. */
export class Network extends EventEmitter<{ change: []; moved: [] }> implements RoomNetwork {
  addresses: Address[]
  /** The address that the first guest arrived on, which is the only proof that one works. */
  private proven?: string
  private readonly watcher = setInterval(() => this.update(() => (this.addresses = this.look())), WATCH_MS)

  constructor(
    private readonly listening: string,
    readonly port: number,
    public chosen?: string,
  ) {
    super()
    this.addresses = this.look()
  }

  get address(): string | undefined {
    return this.ifPresent(this.chosen) ?? this.ifPresent(this.proven) ?? this.addresses[0]?.address
  }

  get reached(): boolean {
    return this.ifPresent(this.proven) !== undefined
  }

  get joinUrl(): string | undefined {
    return this.address && `${this.origin(this.address)}/`
  }

  /** For this machine's own windows. It stays the same when the network changes. */
  get localUrl(): string {
    return this.origin(EVERY_ADDRESS.includes(this.listening) ? '127.0.0.1' : this.listening)
  }

  choose(address: string): boolean {
    if (!this.ifPresent(address)) return false
    this.update(() => (this.chosen = address))
    return true
  }

  noteArrival({ remoteAddress, localAddress }: Pick<Socket, 'remoteAddress' | 'localAddress'>): void {
    if (this.reached || !remoteAddress || isOwnAddress(remoteAddress)) return
    this.update(() => (this.proven = localAddress?.replace('::ffff:', '')))
  }

  close(): void {
    clearInterval(this.watcher)
  }

  private origin(address: string): string {
    return `http://${isIPv6(address) ? `[${address}]` : address}:${this.port}`
  }

  private ifPresent(wanted: string | undefined): string | undefined {
    return this.addresses.find(({ address }) => address === wanted)?.address
  }

  private look(): Address[] {
    const adapters = currentAdapters()
    if (EVERY_ADDRESS.includes(this.listening)) return rankAddresses(adapters)
    const owner = Object.keys(adapters).find((name) => adapters[name]?.some((at) => at.address === this.listening))
    return [{ address: this.listening, adapter: owner ?? '' }]
  }

  private update(change: () => void): void {
    const place = () => JSON.stringify([this.address, this.addresses])
    const before = { place: place(), reached: this.reached }
    change()
    if (place() !== before.place) this.emit('moved')
    if (place() !== before.place || this.reached !== before.reached) this.emit('change')
  }
}
