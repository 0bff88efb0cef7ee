import { expect } from '@playwright/test'
import type { Screen } from '../support/gallery'
import { FOUR_SEATS } from '../support/room'

/** Puts the host's network in a state that a test cannot bring about for real, and waits for the page to say so. */
const showing =
  (network: object, key: string): Screen['act'] =>
  async ({ page, host, t }) => {
    const { room } = host.host
    for (const [name, value] of Object.entries(network)) {
      Object.defineProperty(room.network, name, { get: () => value, set() {} })
    }
    room.publish()
    await expect(page.getByText(t(key, { port: '7777' }))).toBeAttached()
  }

const MOVED = { movedFrom: 7777 }
const IPV6_ONLY = { ipv6Only: true, joinUrl: undefined }

export default [
  {
    name: 'moved-host',
    viewer: 0,
    isHost: true,
    position: FOUR_SEATS,
    away: [1],
    act: showing(MOVED, 'network.moved.host'),
  },
  {
    name: 'moved-guest',
    viewer: 'stranger',
    position: FOUR_SEATS,
    away: [1],
    act: showing(MOVED, 'network.moved.guest'),
  },
  { name: 'ipv6-only', viewer: 'table', act: showing(IPV6_ONLY, 'network.ipv6Only') },
] satisfies Screen[]
