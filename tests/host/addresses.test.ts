import { networkInterfaces } from 'node:os'
import { expect, onTestFinished, test, vi } from 'vitest'
import { rankAddresses } from '../../electron/host/network/addresses'
import { Network } from '../../electron/host/network/network'

vi.mock('node:os', () => ({ networkInterfaces: vi.fn() }))

const at = (address, mac = 'a4:83:e7:01:02:03', more = {}) => [
  { address, mac, family: 'IPv4', netmask: '255.255.255.0', internal: false, ...more },
]
const TUNNEL = '00:00:00:00:00:00'

test.each([
  [
    'Docker and a VPN on Linux',
    { docker0: at('172.17.0.1', '02:42:ac:11:00:01'), tun0: at('10.8.0.2', TUNNEL) },
    'wlp3s0',
  ],
  ['VirtualBox, named like a real adapter', { 'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:0c') }, '乙太網路'],
  ['WSL and Tailscale', { 'vEthernet (WSL)': at('172.29.0.1'), Tailscale: at('100.64.0.7') }, 'Wi-Fi'],
  ['a VPN on a Mac', { utun4: at('192.168.100.2', TUNNEL), en5: at('169.254.3.3') }, 'en0'],
  ['a wire beside the Wi-Fi', { eth0: at('10.1.2.3') }, 'wlan0'],
])('The real network comes first despite %s', (_, others, adapter) => {
  const ranked = rankAddresses({ ...others, [adapter]: at('172.20.10.2') })
  expect(ranked[0]).toEqual({ address: '172.20.10.2', adapter })
  expect(ranked).toHaveLength(Object.keys(others).length + 1)
})

test('Loopback and IPv6 are no way to reach the host', () => {
  const lo = at('127.0.0.1', TUNNEL, { internal: true })
  expect(rankAddresses({ lo, en0: at('fe80::1', undefined, { family: 'IPv6' }) })).toEqual([])
})

test("The address that a guest has arrived on beats the ranking, and the host's choice beats both", () => {
  vi.mocked(networkInterfaces).mockReturnValue({ wlan0: at('192.168.1.5'), eth0: at('10.1.2.3') })
  const network = new Network('0.0.0.0', 7777)
  onTestFinished(() => network.close())
  network.noteArrival({ remoteAddress: '10.1.2.3', localAddress: '10.1.2.3' })
  expect([network.address, network.reached], 'the host reaching itself proves nothing').toEqual(['192.168.1.5', false])
  network.noteArrival({ remoteAddress: '10.1.2.99', localAddress: '10.1.2.3' })
  expect([network.address, network.reached]).toEqual(['10.1.2.3', true])
  expect([network.choose('10.9.9.9'), network.choose('192.168.1.5')]).toEqual([false, true])
  expect(network.joinUrl).toBe('http://192.168.1.5:7777/')
})

test.each([
  ['0.0.0.0', undefined, true],
  ['192.0.0.2', undefined, true],
  ['::', 'http://[2001:db8::5]:7777/', false],
])('On a hotspot with only IPv6, a host that listens on %s offers %s', (listening, joinUrl, ipv6Only) => {
  const ipv6 = (address) => at(address, undefined, { family: 'IPv6' })
  vi.mocked(networkInterfaces).mockReturnValue({
    en0: [...at('192.0.0.2'), ...ipv6('fe80::5'), ...ipv6('2001:db8::5')],
  })
  const network = new Network(listening, 7777, '192.0.0.2')
  onTestFinished(() => network.close())
  expect([network.joinUrl, network.ipv6Only, network.choose('192.0.0.2')]).toEqual([joinUrl, ipv6Only, false])
})
