import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

interface Line {
  phone: Socket
  host: Socket
  isWebSocket?: boolean
  /** Which way the bytes vanish, while both ends still look open. */
  loses?: 'answers' | 'everything'
}

/** The network between one phone and a host on loopback, with the faults of a real one. */
export class Wifi {
  /** Everything that the host has sent, headers included. */
  bytesToPhone = 0
  /** As in a Safari that loads the page and leaves its WebSocket connecting for ever. */
  hangsWebSockets = false
  private isOn = true
  private readonly lines = new Set<Line>()
  private readonly server = createServer({ noDelay: true }, (phone) => this.carry(phone))

  private constructor(private readonly hostPort: number) {}

  static async to(hostPort: number): Promise<Wifi> {
    const wifi = new Wifi(hostPort)
    await once(wifi.server.listen(0, '127.0.0.1'), 'listening')
    return wifi
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port
  }

  /** Spoils the WebSockets that are open now. New ones work. */
  lose(what: Line['loses']): void {
    for (const line of this.lines) if (line.isWebSocket) line.loses = what
  }

  turn(state: 'on' | 'off'): void {
    this.isOn = state === 'on'
    if (!this.isOn) for (const line of this.lines) this.cut(line)
  }

  close(): void {
    this.turn('off')
    this.server.close()
  }

  private carry(phone: Socket): void {
    if (!this.isOn) return void phone.destroy()
    const host = connect({ port: this.hostPort, host: '127.0.0.1', noDelay: true })
    const line: Line = { phone, host }
    this.lines.add(line)
    phone.on('data', (bytes) => {
      line.isWebSocket ||= bytes.toString('latin1').startsWith('GET /ws ')
      if (line.isWebSocket && this.hangsWebSockets) line.loses = 'everything'
      if (line.loses !== 'everything') host.write(bytes)
    })
    host.on('data', (bytes) => {
      if (line.loses) return
      this.bytesToPhone += bytes.length
      phone.write(bytes)
    })
    phone.on('error', () => {}).on('close', () => line.loses || this.cut(line))
    host.on('error', () => {}).on('close', () => line.loses || phone.end())
  }

  private cut(line: Line): void {
    line.phone.destroy()
    line.host.destroy()
    this.lines.delete(line)
  }
}
