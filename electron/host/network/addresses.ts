import type { HostView } from '@shared/protocol'
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'

export type Address = HostView['addresses'][number]
export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vnic|tun|tap|utun|wg|ppp|ipsec|zt|ham|awdl|llw|feth)|vbox|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi|bluetooth/i
/** VirtualBox, VMware, Hyper-V, Parallels, Docker and libvirt. A tunnel has no hardware address at all. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42:00|02:42|52:54:00|00:00:00:00:00:00)/i
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i
const WIRED_NAME = /^(eth|en)/i
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/
const VIRTUALBOX_DEFAULT = '192.168.56.1'
const SELF_ASSIGNED = '169.254.'
/** Global and unique local ones. A link-local address cannot go in a URL. */
const ROUTABLE_IPV6 = /^([23][\da-f]{3}|f[cd][\da-f]{2}):/i

/** 192.0.0.0/29 (RFC 7335), which a computer gives itself on a network that has only IPv6. No other device can reach it. */
export const isStandInForIpv6 = (address: string): boolean => /^192\.0\.0\.[0-7]$/.test(address)

/** The kind of adapter counts for more than the range: a real LAN can be in 172.16/12, and VirtualBox is in 192.168/16. */
function likelihood(adapter: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const signs: [boolean, number][] = [
    [address.startsWith(SELF_ASSIGNED), -16],
    [VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac), -16],
    [address === VIRTUALBOX_DEFAULT || netmask === '255.255.255.255', -8],
    [PRIVATE.test(address), 4],
    [WIRELESS_NAME.test(adapter), 2],
    [WIRED_NAME.test(adapter), 1],
  ]
  return signs.reduce((sum, [shows, weight]) => sum + (shows ? weight : 0), 0)
}

const isReachable = ({ address, family }: NetworkInterfaceInfo) =>
  family === 'IPv4' ? !isStandInForIpv6(address) : ROUTABLE_IPV6.test(address)

/** The addresses that a guest might reach, the likeliest first. */
export function rankAddresses(adapters: Adapters, family: 'IPv4' | 'IPv6' = 'IPv4'): Address[] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === family && !info.internal && isReachable(info))
    .sort((a, b) => likelihood(b.adapter, b.info) - likelihood(a.adapter, a.info))
    .map(({ adapter, info }) => ({ address: info.address, adapter }))
}

/** Some systems refuse to list their adapters, which is as good as having none. */
export function currentAdapters(): Adapters {
  try {
    return networkInterfaces()
  } catch {
    return {}
  }
}

export const isLoopback = (address: string): boolean => address === '::1' || /^(::ffff:)?127\./.test(address)

export const isOwnAddress = (address: string): boolean =>
  isLoopback(address) ||
  Object.values(currentAdapters()).some((infos) => infos?.some((info) => info.address === address))
