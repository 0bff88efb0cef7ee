import { REQUESTS, STATE_CHANGED, type LauncherBridge } from '@shared/launcher'
import { contextBridge, ipcRenderer } from 'electron'

const requests = REQUESTS.map((name) => [name, (...args: unknown[]) => ipcRenderer.invoke(name, ...args)])

const onState: LauncherBridge['onState'] = (listener) => {
  ipcRenderer.on(STATE_CHANGED, (_event, state) => listener(state))
}

contextBridge.exposeInMainWorld('sundown', { ...Object.fromEntries(requests), onState })
