import type en from '../en/learn'

export default {} satisfies typeof en
