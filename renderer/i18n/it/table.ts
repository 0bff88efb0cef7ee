import type en from '../en/table'

export default {} satisfies typeof en
