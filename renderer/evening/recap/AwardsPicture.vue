<script setup lang="ts">
import type { Recap } from '@shared/evening'
import { computed } from 'vue'
import AwardPoster from './AwardPoster.vue'
import { useCues } from './cues'

const { recap } = defineProps<{ recap: Recap }>()

const IN_ONE_ROW = 3
const SECONDS_APART = 1.6

const cueOf = (index: number) => 0.5 + index * SECONDS_APART
useCues(
  'awards',
  recap.awards.map((_, index) => [cueOf(index) + 0.4, 'badge']),
)

const posters = computed(() =>
  recap.awards.flatMap((award) => {
    const part = recap.parts[award.seat]
    return part ? { award, part } : []
  }),
)
</script>

<template>
  <ul class="awards" :class="{ four: posters.length === 4 }">
    <AwardPoster
      v-for="(poster, index) in posters"
      :key="poster.award.kind"
      v-bind="poster"
      :tall="posters.length <= IN_ONE_ROW"
      :style="{ '--cue': `${cueOf(index)}s`, '--tilt': `${index % 2 ? 1.2 : -1.2}deg` }"
    />
  </ul>
</template>

<style scoped>
.awards {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: 40px;
}
.four {
  padding-inline: 200px;
}
</style>
