<script setup lang="ts">
import { watch } from 'vue'
import { t } from '../../i18n'
import { usePlay } from '../../player/play'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import GuessChoice from './GuessChoice.vue'
import { useSuspects } from './suspects'

const emit = defineEmits<{ close: [] }>()

const session = useSession()
const play = usePlay()
const suspects = useSuspects()

// It must not hide a question that the whole table is waiting on.
watch(
  () => play.asked || !session.running,
  (isCalledAway) => isCalledAway && emit('close'),
)
</script>

<template>
  <ModalSheet :title="t('evening.guess.title')" @close="emit('close')">
    <p>{{ t('evening.guess.help') }}</p>
    <GuessChoice v-for="seat in suspects" :key="seat" :seat>
      <div class="who">
        <PortraitMedal class="medal" :character="play.players[seat]?.character" tight />
        <bdi>{{ session.nameOf(seat) }}</bdi>
      </div>
    </GuessChoice>
  </ModalSheet>
</template>

<style scoped>
p {
  margin-bottom: 6px;
  color: var(--haze);
  font-size: var(--phone-body);
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  font-size: var(--phone-body);
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
.medal {
  width: 36px;
}
</style>
