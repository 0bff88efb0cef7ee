<script setup lang="ts">
import { FACES, freeFaces } from '@shared/company/faces'
import type { RoomView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import { failureText } from '../failure-text'
import { everyone } from '../people/next-game'
import { lastFace } from './last-name'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

const free = computed(() => freeFaces(everyone(room).filter(({ id }) => id !== room.you)))
const problem = ref('')

async function choose(face: string): Promise<void> {
  const failure = await send({ type: 'face', face }, { quiet: true })
  if (failure) return void (problem.value = failure === 'not-now' ? t('face.taken') : failureText(failure))
  lastFace.value = face
  emit('close')
}
</script>

<template>
  <ModalSheet :title="t('face.choose')" @close="emit('close')">
    <p :role="problem ? 'alert' : undefined">{{ problem || t('face.help') }}</p>
    <div class="faces">
      <button
        v-for="(face, index) in FACES"
        :key="face"
        type="button"
        :aria-label="t('face.numbered', { number: index + 1 })"
        :aria-pressed="face === session.me?.face"
        :disabled="face !== session.me?.face && !free.includes(face)"
        @click="choose(face)"
      >
        <PortraitMedal :face :ring="face === session.me?.face ? 'gold' : 'paper'" />
      </button>
    </div>
  </ModalSheet>
</template>

<style scoped>
.faces {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
  gap: 6px;
  margin-top: 10px;
}

button {
  display: grid;
  padding: 3px;
  border: none;
  border-radius: 50%;
  background: none;
}

[aria-pressed='true'] {
  background: var(--gold);
}

:disabled {
  filter: grayscale(1);
  opacity: 0.3;
}
</style>
