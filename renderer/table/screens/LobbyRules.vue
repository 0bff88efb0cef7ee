<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { houseLines, nextRules } from '../../room/house/rule-lines'
import { setLine } from '../../room/house/set-line'

const { room } = defineProps<{ room: RoomView }>()

const MOST_SETS_NAMED = 3

const options = computed(() => {
  const { turnSeconds, answerSeconds, hints, bench } = room.settings
  return [
    setLine(room.settings, MOST_SETS_NAMED),
    turnSeconds > 0 && t('table.turnSeconds', { seconds: turnSeconds }),
    answerSeconds > 0 && t('table.answerSeconds', { seconds: answerSeconds }),
    !hints && t('table.noHints'),
    bench !== 'host' && t(`house.bench.${bench}.name`),
  ].filter(Boolean)
})
const house = computed(() => houseLines(nextRules(room)))
</script>

<template>
  <section class="rules">
    <p class="options">{{ options.join(' · ') }}</p>
    <p v-if="house.length > 0">
      <b>{{ t('house.title') }}</b> {{ house.join(' · ') }}
    </p>
  </section>
</template>

<style scoped>
.rules {
  font-size: var(--tv-min);
  line-height: 29px;
  text-align: center;
}
.options {
  color: var(--haze);
}
b {
  margin-right: 6px;
  color: var(--gold);
}
</style>
