import { handOver, tool } from '../setup/programs.mjs'
import { build, install } from '../setup/steps.mjs'

install()
build()
handOver([...tool('electron-builder'), '--publish', 'never', ...process.argv.slice(2)])
