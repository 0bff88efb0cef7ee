import type { SetArt } from '../../../../renderer/art/kit'
import { portraits } from './portraits'

export default { portraits } satisfies SetArt
