import type en from '../en/player'

export default {} satisfies typeof en
