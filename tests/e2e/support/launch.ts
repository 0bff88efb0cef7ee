import { findChromium } from '../../../scripts/setup/machine.mjs'

/** Maps to this machine, but unlike `localhost` it is an insecure origin, as a host's LAN address is. */
export const PARTY_HOST = 'party.local'

export const launchOptions = {
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${PARTY_HOST} 127.0.0.1`, '--no-proxy-server'],
}
