import { build, hostFromTerminal, install } from '../setup/steps.mjs'

install()
build()
hostFromTerminal()
