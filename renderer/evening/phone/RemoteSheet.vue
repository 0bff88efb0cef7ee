<script setup lang="ts">
import { recapOf } from '@shared/evening'
import type { ShowKind, Steering } from '@shared/protocol'
import { SHOWS } from '@shared/protocol/evening'
import { computed, watch } from 'vue'
import { t } from '../../i18n'
import ButtonGrid from '../../room/controls/ButtonGrid.vue'
import ControlStack from '../../room/controls/ControlStack.vue'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { useOpenRecord } from '../open-record'
import { picturesOf } from '../recap/pictures'
import JumpPicker from '../replay/JumpPicker.vue'
import ReplayButtons from '../replay/ReplayButtons.vue'
import SaveLink from '../SaveLink.vue'

const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

/** Until the host steers, the TV runs the last game's recap by itself. */
const onTv = computed(() => {
  const { screening, finished } = session.evening
  return screening ?? (finished && { game: finished.id, show: 'recap' as const, paused: false, speed: 1 })
})
watch(onTv, (now) => now || emit('close'))

const record = useOpenRecord(() => onTv.value?.game)
const recap = computed(() => record.value && recapOf(record.value))
const hasScores = computed(() => Boolean(session.evening.scores) && onTv.value?.game === session.evening.finished?.id)

const screen = (show: ShowKind) => send({ type: 'screen', game: onTv.value?.game ?? null, show })

async function steer(steering: Steering): Promise<void> {
  if (!session.evening.screening) await screen('recap')
  await send({ type: 'steer', ...steering })
}
</script>

<template>
  <ModalSheet :title="t('evening.remote.title')" @close="emit('close')">
    <template #tools>
      <ButtonGrid>
        <ActionButton
          v-for="show in SHOWS"
          :key="show"
          :tone="show === onTv?.show ? 'paper' : 'plum'"
          :aria-pressed="show === onTv?.show"
          @click="screen(show)"
        >
          {{ t(`evening.show.${show}`) }}
        </ActionButton>
      </ButtonGrid>
    </template>
    <ControlStack v-if="onTv && recap">
      <template v-if="onTv.show === 'replay'">
        <ReplayButtons class="transport" :paused="onTv.paused" :speed="onTv.speed" @steer="steer" />
        <JumpPicker :timeline="recap.timeline" :players="recap.parts" @steer="steer" />
      </template>
      <template v-else>
        <ActionButton harmless :icon="onTv.paused ? 'play' : 'pause'" @click="steer({ paused: !onTv.paused })">
          {{ t(onTv.paused ? 'evening.steer.play' : 'evening.steer.pause') }}
        </ActionButton>
        <ButtonGrid>
          <ActionButton
            v-for="({ name, icon }, to) in picturesOf(recap, hasScores)"
            :key="name"
            tone="plum"
            :icon
            small
            @click="steer({ to, paused: true })"
          >
            {{ t(`evening.picture.${name}`) }}
          </ActionButton>
        </ButtonGrid>
      </template>
    </ControlStack>
    <div v-else aria-busy="true" />
    <template v-if="onTv" #footer>
      <SaveLink :href="`/replays/${onTv.game}?download`" />
      <ActionButton
        v-if="session.evening.screening"
        tone="plum"
        icon="exit"
        small
        @click="send({ type: 'screen', game: null })"
      >
        {{ t('evening.remote.stop') }}
      </ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
.transport {
  height: 60px;
}
</style>
