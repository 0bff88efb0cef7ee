import type { HouseRules, RoomView, Settings } from '@shared/protocol'
import { computed, shallowRef } from 'vue'
import { useConnection } from '../../stores/connection'

/** The changes that the host has not answered yet. A list is sent whole, so a quick second tap must build on the first. */
const pending = shallowRef<Partial<Settings>[]>([])

export const toggled = (ids: readonly string[] = [], id: string, on: boolean): string[] =>
  ids.filter((other) => other !== id).concat(on ? id : [])

export function useSettings(room: () => RoomView) {
  const { send } = useConnection()
  const settings = computed<Settings>(() => Object.assign({}, room().settings, ...pending.value))

  async function change(changes: Partial<Settings>): Promise<void> {
    pending.value = [...pending.value, changes]
    await send({ type: 'settings', settings: changes })
    pending.value = pending.value.filter((other) => other !== changes)
  }

  const changeHouse = (rules: HouseRules, others?: Partial<Settings>) =>
    change({ ...others, house: { ...settings.value.house, ...rules } })

  return { settings, change, changeHouse }
}
