<script setup lang="ts">
import { isSameName } from '@shared/evening/names'
import type { SeasonPage } from '@shared/protocol'
import type { Season } from '@shared/season'
import { computed, provide } from 'vue'
import { t } from '../i18n'
import { NAMES_AT_TABLE } from '../ui/shorten'
import PersonPicture from './PersonPicture.vue'
import RatingsPicture from './RatingsPicture.vue'
import StandingsPicture from './StandingsPicture.vue'

/** One page of the season. It is sized in em, so it serves a phone, the launcher and the TV. */
const { season, page } = defineProps<{ season: Season; page: SeasonPage; selectable?: boolean }>()
defineEmits<{ open: [name: string] }>()

provide(NAMES_AT_TABLE, () => season.people.map(({ name }) => name))

// A merge can take away the person, or the end of the list, that was showing.
const person = computed(
  () => page.picture === 'person' && season.people.find(({ name }) => isSameName(name, page.name)),
)
const from = computed(() => (page.picture === 'standings' && page.from && season.people[page.from] ? page.from : 0))
</script>

<template>
  <p v-if="season.people.length === 0" class="empty">{{ t('season.empty') }}</p>
  <PersonPicture v-else-if="person" :key="person.name" :person :selectable />
  <RatingsPicture v-else-if="page.picture === 'ratings'" :people="season.people" />
  <StandingsPicture v-else :people="season.people" :from :selectable @open="$emit('open', $event)" />
</template>

<style scoped>
.empty {
  padding: 2.4em 0;
  text-align: center;
}
</style>
