import type { HostProblem, JoinProblem, LauncherBridge, LauncherState } from '@shared/launcher'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { chooseLanguage, language, t } from '../i18n'

/** The app's main process. Only the launcher's window has it. */
export const bridge = (window as unknown as { sundown: LauncherBridge }).sundown

export const useLauncher = defineStore('launcher', () => {
  const state = shallowRef<LauncherState>()
  const name = ref('')
  const address = ref('')
  const busy = ref(false)
  const hostProblem = ref<HostProblem>()
  const joinProblem = ref<JoinProblem>()

  const playerName = computed(() => name.value.trim())

  async function load(): Promise<void> {
    const first = await bridge.state()
    name.value = first.preferences.name
    address.value = first.preferences.address
    await chooseLanguage(first.preferences.language)
    watch(playerName, (name) => bridge.remember({ name }))
    watch(language, (language) => bridge.remember({ language }))
    bridge.onState((next) => (state.value = next))
    state.value = await bridge.state()
  }

  /** One table at a time, however fast the clicks come. */
  async function open<Problem>(shown: { value?: Problem }, request: () => Promise<Problem | undefined>): Promise<void> {
    if (busy.value) return
    busy.value = true
    hostProblem.value = joinProblem.value = undefined
    shown.value = await request().finally(() => (busy.value = false))
  }

  const tableName = () => playerName.value && t('desktop.host.tableName', { name: playerName.value })
  const host = () => open(hostProblem, () => bridge.host(tableName()))
  const resume = () => open(hostProblem, bridge.resume)
  const practise = () => open(hostProblem, () => bridge.practise(t('desktop.host.practice')))
  const learn = () => open(hostProblem, () => bridge.learn(t('desktop.host.practice')))
  const join = (where: string) => open(joinProblem, () => bridge.join(where))

  async function joinTyped(): Promise<void> {
    await join(address.value)
    if (!joinProblem.value) await bridge.remember({ address: address.value })
  }

  return { state, name, address, busy, hostProblem, joinProblem, load, host, resume, practise, learn, join, joinTyped }
})
