<script setup lang="ts">
import FitBlock from '../player/FitBlock.vue'
import { useSession } from '../stores/session'
import PortraitMedal from '../ui/PortraitMedal.vue'
import { useRemark } from './remark'

/** A bot's line takes the place of the slot for a moment, unless the slot is `needed`. */
defineProps<{ needed?: boolean }>()
defineSlots<{ default(): unknown }>()

const session = useSession()
const remark = useRemark(() => session.log.length)
</script>

<template>
  <div v-if="remark && !needed" :key="remark.at" class="phone-talk">
    <PortraitMedal class="medal" :character="session.view?.players[remark.seat]?.character" tight />
    <FitBlock class="bubble">
      <p>
        <bdi>{{ session.nameOf(remark.seat) }}</bdi>
        {{ remark.text }}
      </p>
    </FitBlock>
  </div>
  <slot v-else />
</template>

<style scoped>
.phone-talk {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  align-self: center;
  gap: 0.3em;
  min-width: 0;
  max-width: 30em;
  height: max(var(--tap-min), 2.9em);
}
.medal {
  flex: none;
  width: 2.4em;
}
.bubble {
  flex: 1;
  align-self: stretch;
  min-width: 0;
  padding: 0 0.6em;
  border: 2px solid var(--ink);
  border-radius: 0.9em 0.9em 0.9em 0.1em;
  background: var(--cream);
  color: var(--ink);
}
p {
  line-height: 1.1;
  text-align: start;
}
bdi {
  margin-inline-end: 0.2em;
  color: var(--target);
  font-weight: 700;
}
</style>
