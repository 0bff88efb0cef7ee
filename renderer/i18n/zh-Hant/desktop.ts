import type en from '../en/desktop'

export default {} satisfies typeof en
