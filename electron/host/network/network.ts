import { EventEmitter } from 'node:events'
import { isIPv6, type Socket } from 'node:net'
import type { RoomNetwork } from '../room/room'
import { currentAdapters, isOwnAddress, isStandInForIpv6, rankAddresses, type Address } from './addresses'

const WATCH_MS = 2000
const EVERY_ADDRESS = ['0.0.0.0', '::']

/** Where guests can reach the host. It emits `change` for anything that screens show, and `moved` for a new address. */
export class Network extends EventEmitter<{ change: []; moved: [] }> implements RoomNetwork {
  addresses: Address[] = []
  /** The network has only IPv6, and the host does not listen there. */
  ipv6Only = false
  /** The port at which phones still look for the table, while another program has it. */
  movedFrom?: number
  /** The address that the first guest arrived on, which is the only proof that one works. */
  private proven?: string
  private readonly watcher = setInterval(() => this.update(() => this.look()), WATCH_MS)

  constructor(
    private readonly listening: string,
    readonly port: number,
    public chosen?: string,
  ) {
    super()
    this.look()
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

  endMove(): void {
    if (this.movedFrom === undefined) return
    this.movedFrom = undefined
    this.emit('change')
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

  private look(): void {
    const { listening } = this
    const adapters = currentAdapters()
    const adapterWith = (fits: (address: string) => boolean) =>
      Object.keys(adapters).find((name) => adapters[name]?.some(({ address }) => fits(address)))
    if (!EVERY_ADDRESS.includes(listening)) {
      const adapter = adapterWith((address) => address === listening) ?? ''
      this.ipv6Only = isStandInForIpv6(listening)
      this.addresses = this.ipv6Only ? [] : [{ address: listening, adapter }]
      return
    }
    const lacksIpv4 = adapterWith(isStandInForIpv6) !== undefined
    const ipv6 = lacksIpv4 && listening === '::' ? rankAddresses(adapters, 'IPv6') : []
    this.ipv6Only = lacksIpv4 && ipv6.length === 0
    this.addresses = [...ipv6, ...rankAddresses(adapters)]
  }

  private update(change: () => void): void {
    const place = () => JSON.stringify([this.address, this.addresses])
    const before = { place: place(), reached: this.reached, ipv6Only: this.ipv6Only }
    change()
    if (place() !== before.place) this.emit('moved')
    const isNews = place() !== before.place || this.reached !== before.reached || this.ipv6Only !== before.ipv6Only
    if (isNews) this.emit('change')
  }
}
