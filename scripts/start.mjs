import { electronFlags, hasDisplay } from './setup/machine.mjs'
import { handOver, say } from './setup/run.mjs'
import { build, hostFromTerminal, install, installElectron } from './setup/steps.mjs'

install()
build()

const electron = hasDisplay() && installElectron()
if (electron) {
  handOver([electron, '.', ...electronFlags(), ...process.argv.slice(2)])
} else {
  say(`there is no ${hasDisplay() ? 'Electron binary' : 'display'}, so the game is hosted from this terminal.`)
  hostFromTerminal()
}
