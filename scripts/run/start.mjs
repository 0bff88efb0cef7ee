import { electronFlags, hasDisplay } from '../setup/machine.mjs'
import { handOver, say, succeeds } from '../setup/programs.mjs'
import { build, hostFromTerminal, install, installElectron } from '../setup/steps.mjs'

function openApp() {
  if (!hasDisplay()) return hostInstead('there is no display')
  const electron = installElectron()
  if (!electron) return hostInstead('there is no Electron binary')
  const app = [electron, '.', ...electronFlags()]
  // On Linux it may lack a library, or the right to set up its sandbox. It says which.
  const starts =
    process.platform !== 'linux' || succeeds([...app, '--help'], { stdio: ['ignore', 'ignore', 'inherit'] })
  if (!starts) return hostInstead('Electron does not start here')
  handOver([...app, ...process.argv.slice(2)])
}

function hostInstead(reason) {
  say(`${reason}, so the game is hosted from this terminal.`)
  hostFromTerminal()
}

install()
build()
openApp()
