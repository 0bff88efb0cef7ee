import { electronFlags } from '../setup/machine.mjs'
import { fail, handOver, tool } from '../setup/programs.mjs'
import { build, install, installElectron } from '../setup/steps.mjs'

install()
// The app's own windows reload hot; phones are served the build.
build()

const electron = installElectron() ?? fail('there is no Electron binary. `npm run host` works without one.')
handOver([...tool('electron-vite'), 'dev', '--watch', '--', ...electronFlags(), ...process.argv.slice(2)], {
  env: { ...process.env, ELECTRON_EXEC_PATH: electron },
})
