// npm runs this before it packs the package, which is also how it installs one from a git URL.
import { build, install } from './setup/steps.mjs'

// A global install from git comes without the build's tools.
install()
build()
