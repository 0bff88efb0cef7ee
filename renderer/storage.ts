import { useStorage } from '@vueuse/core'

/** A value that this device keeps. Where storage is refused, as in some QR scanners' browsers, it lasts for the page. */
export const remembered = <Value>(key: string, initial: Value) =>
  useStorage(`sundown.${key}`, initial, undefined, { onError: () => {}, listenToStorageChanges: false })
