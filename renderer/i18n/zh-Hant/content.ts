import type en from '../en/content'

export default {} satisfies typeof en
