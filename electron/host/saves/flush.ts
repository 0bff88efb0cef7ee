import { open } from 'node:fs/promises'
import { errorCode } from '../host-error'

/** What some shared and removable drives answer when a folder is flushed. */
const NOT_OFFERED = ['EINVAL', 'ENOTSUP', 'ENOSYS']

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}

/** Windows flushes only a file that is open for writing. */
export const flushFile = (path: string): Promise<void> => flush(path, 'r+')

/** A new file's name is on the disk only once its folder has been flushed. Windows cannot, and need not. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  await flush(folder, 'r').catch((error) => {
    if (!NOT_OFFERED.includes(errorCode(error))) throw error
  })
}
