<script setup lang="ts">
import { isRegular, type Regular } from '@shared/season/season'
import { t } from '../i18n'
import PaperTicket from '../ui/PaperTicket.vue'
import { PAGE_SIZE } from './chart'
import PersonTag from './PersonTag.vue'
import RatingLines from './RatingLines.vue'

const { people, from = 0 } = defineProps<{ people: Regular[]; from?: number; selectable?: boolean }>()
defineEmits<{ open: [name: string] }>()

const placeOf = ({ rating }: Regular) => 1 + people.filter((other) => isRegular(other) && other.rating > rating).length
</script>

<template>
  <ol class="standings">
    <li v-for="person in people.slice(from, from + PAGE_SIZE)" :key="person.name">
      <PaperTicket
        :as="selectable ? 'button' : 'div'"
        class="row"
        :tone="isRegular(person) && placeOf(person) === 1 ? 'gold' : 'paper'"
        @click="$emit('open', person.name)"
      >
        <b v-if="isRegular(person)" class="place slab">{{ placeOf(person) }}</b>
        <b v-else class="place" role="img" :title="t('season.guest')" :aria-label="t('season.guest')">–</b>
        <PersonTag :name="person.name" :face="person.face" :character="person.characters[0]?.character">
          {{ t('season.record', { wins: person.wins, games: person.games }) }}
        </PersonTag>
        <RatingLines class="trend" :people="[person]" :inks="['var(--target)']" />
        <b class="rating slab"
          ><span class="visually-hidden">{{ t('season.rating') }}</span> {{ person.rating }}</b
        >
      </PaperTicket>
    </li>
  </ol>
</template>

<style scoped>
.standings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.6em;
}
.row {
  display: grid;
  grid-template-columns: 1.5em minmax(0, 1fr) max(0px, 60% - 11em) 3.9em;
  align-items: center;
  gap: 0.4em;
  width: 100%;
  padding: 0.15em 0.7em 0.15em 0.5em;
}
.place {
  font-size: 1.15em;
  text-align: center;
}
.trend {
  height: 2em;
}
.rating {
  font-size: 1.35em;
  text-align: end;
}
</style>
