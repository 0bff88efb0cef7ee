import type { SetArt } from '../../../../renderer/art/kit'

export default {} satisfies SetArt
