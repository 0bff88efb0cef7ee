/** For `atomically`. The host stands still while it retries, as it must when Windows holds a new file. */
export const PRIVATE_FILE = { mode: 0o600, timeout: 200 }
