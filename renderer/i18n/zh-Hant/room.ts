import type en from '../en/room'

export default {} satisfies typeof en
