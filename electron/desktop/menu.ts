import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { DEV_SERVER } from './app-scheme'
import type { NativeText } from './text'

/** An action that is left out is greyed out. */
export interface MenuActions {
  openTable?: () => void
  toLauncher?: () => void
  showLog: () => void
  about: () => void
}

const SEPARATOR: Item = { type: 'separator' }

export function setMenu({ menu, about }: NativeText, actions: MenuActions): void {
  const roles = (...names: (Item['role'] & keyof typeof menu)[]) => names.map((role) => ({ role, label: menu[role] }))
  const action = (id: keyof MenuActions, label: string, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    enabled: actions[id] !== undefined,
    click: () => actions[id]?.(),
  })
  const isMac = process.platform === 'darwin'
  const onMac = (...items: Item[]) => (isMac ? items : [])
  const elsewhere = (...items: Item[]) => (isMac ? [] : items)
  const aboutItem = action('about', about.title)

  const template: Item[] = [
    ...onMac({
      label: app.name,
      submenu: [aboutItem, SEPARATOR, ...roles('hide', 'hideOthers', 'unhide'), SEPARATOR, ...roles('quit')],
    }),
    {
      label: menu.game,
      submenu: [
        action('openTable', menu.openTable, 'CmdOrCtrl+T'),
        action('toLauncher', menu.toLauncher, 'CmdOrCtrl+L'),
        SEPARATOR,
        ...roles('close'),
        ...elsewhere(...roles('quit')),
      ],
    },
    { label: menu.edit, submenu: [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')] },
    {
      label: menu.view,
      submenu: [
        ...roles('reload'),
        ...(DEV_SERVER ? [{ role: 'toggleDevTools' } as const] : []),
        SEPARATOR,
        ...roles('resetZoom', 'zoomIn', 'zoomOut'),
        SEPARATOR,
        ...roles('minimize', 'togglefullscreen'),
      ],
    },
    { role: 'help', label: menu.help, submenu: [action('showLog', menu.showLog), ...elsewhere(aboutItem)] },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
