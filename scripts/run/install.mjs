// npm runs this before `npm run build`.
import { install } from '../setup/steps.mjs'

install()
