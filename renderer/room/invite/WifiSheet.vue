<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { wifiFault, type Wifi } from '@shared/protocol/wifi'
import { reactive, ref, watch } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const FIELDS = ['name', 'password'] as const

const { send } = useConnection()
const typed = reactive<Wifi>({ name: '', password: '', ...room.wifi })
const fault = ref<keyof Wifi>()
watch(typed, () => (fault.value = undefined))

async function set(wifi: Wifi | null): Promise<void> {
  fault.value = wifi ? wifiFault(wifi) : undefined
  if (!fault.value && !(await send({ type: 'set-wifi', wifi }))) emit('close')
}

// Not v-model, which waits for the end of a word that an Android keyboard is still composing.
const type = (field: keyof Wifi, { target }: Event) => (typed[field] = (target as HTMLInputElement).value)
</script>

<template>
  <ModalSheet :title="t('wifi.title')" @close="emit('close')">
    <form @submit.prevent="set({ ...typed })">
      <p>{{ t('wifi.help') }}</p>
      <label v-for="field in FIELDS" :key="field">
        {{ t(`wifi.${field}`) }}
        <input
          class="field"
          :value="typed[field]"
          :aria-invalid="fault === field"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          @input="type(field, $event)"
        />
      </label>
      <p v-if="fault" class="problem" role="alert">{{ t(`wifi.fault.${fault}`) }}</p>
      <ActionButton type="submit">{{ t('wifi.save') }}</ActionButton>
      <ActionButton v-if="room.wifi" tone="plum" icon="trash" small @click="set(null)">
        {{ t('wifi.remove') }}
      </ActionButton>
    </form>
  </ModalSheet>
</template>

<style scoped>
form {
  display: grid;
  gap: 12px;
}

.problem {
  padding: 0.3em 0.6em;
  border-radius: 6px;
  background: var(--target);
  color: var(--cream);
  font-weight: 700;
}
</style>
