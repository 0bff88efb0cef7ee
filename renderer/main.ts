import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/index.css'
import App from './App.vue'
import { i18n, loadLanguage } from './i18n'

void loadLanguage().then(() => createApp(App).use(createPinia()).use(i18n).mount('#app'))
