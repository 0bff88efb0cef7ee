// npm runs this before it packs the package, which is also how it installs one from a git URL.
import { build } from '../setup/steps.mjs'

build()
