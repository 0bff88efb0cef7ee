<script setup lang="ts">
import { kindOf, matchesPattern } from '@shared/engine/public'
import { computed } from 'vue'
import { stakesText } from '../../story'
import { isDiscardedAnswer } from '../../table/staging/scene'
import { cardMeaning, sourceMeaning, sourceName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import { usePlay } from '../play'
import { useShow } from '../stage/show'

// Under the middle of the table: what a check is for, what an ability did, or what the card that lies there does.
// While another player thinks, it tells their ability.

const { isIdle } = defineProps<{ isIdle: boolean }>()

const play = usePlay()
const { show } = useShow()

const said = computed<{ title?: string; text?: string }>(() => {
  const { beat, effects, scene } = show.value
  if (beat?.event.type === 'eliminated') return {}
  if (beat?.event.type === 'check') {
    const { source, pattern, card, suit, lucky } = beat.event
    return { text: stakesText({ source, pattern, feared: matchesPattern(card, pattern, suit) !== lucky }) }
  }
  const { turn = -1, players } = scene.board
  const thinker = isIdle && turn !== play.me?.seat ? players[turn] : undefined
  const used = effects.flatMap(({ effect }) => (effect.kind === 'ability' ? [effect.source] : [])).pop()
  const ability = used ?? thinker?.borrowed ?? thinker?.character
  if (ability) return { title: sourceName(ability), text: sourceMeaning(ability) }
  const played = isIdle ? undefined : scene.played.filter((event) => !isDiscardedAnswer(event)).pop()
  return { text: played && cardMeaning(played.as ?? kindOf(played.card)) }
})
</script>

<template>
  <PaperTicket v-if="said.text" class="meaning-line" :tone="said.title ? 'gold' : 'paper'" aria-hidden="true">
    <b v-if="said.title" class="poster">{{ said.title }}</b>
    {{ said.text }}
  </PaperTicket>
</template>

<style scoped>
.meaning-line {
  --notch: 0.35em;
  width: max-content;
  max-width: 34em;
  padding: 0.2em 0.8em;
  font-size: max(var(--phone-min), 1em);
  line-height: 1.2;
  text-align: center;
}
</style>
