import { until } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/index.css'
import App from './App.vue'
import { loadLanguage } from './i18n'
import { isTable } from './launch'
import { loadEverySet, loadSetsOnDemand } from './load-sets'
import { useConnection } from './stores/connection'
import { useSession } from './stores/session'

const SCREENS = {
  launcher: () => import('./launcher/LauncherApp.vue'),
  table: () => import('./table/TableApp.vue'),
  player: () => import('./room/RoomApp.vue'),
}

function screenName(): keyof typeof SCREENS {
  // Only the desktop app's own launcher window has the preload's bridge.
  if ('sundown' in window) return 'launcher'
  return isTable ? 'table' : 'player'
}

const pinia = createPinia()
const name = screenName()

function connect(as: 'player' | 'table'): void {
  const connection = useConnection(pinia)
  useSession(pinia)
  connection.connect(as)
  // A browser never retries a module that failed to load. Reloading costs nothing, once the host is in reach.
  addEventListener('vite:preloadError', () => {
    const online = () => until(() => connection.status).toBe('online')
    setTimeout(() => void online().then(() => location.reload()), 1000)
  })
}

if (name === 'player') loadSetsOnDemand()

// The language, the connection and the screen all load side by side. Connecting tidies the address, so it goes second.
const language = loadLanguage()
addEventListener('languagechange', () => void loadLanguage())
if (name !== 'launcher') connect(name)
void Promise.all([SCREENS[name](), language, name !== 'player' && loadEverySet()]).then(([{ default: screen }]) => {
  const app = name === 'launcher' ? createApp(screen) : createApp(App, { screen })
  app.use(pinia).mount('#app')
})
