import { generate } from './index.mjs'

generate()
