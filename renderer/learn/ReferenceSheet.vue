<script setup lang="ts">
import type { SetId } from '@shared/engine/public'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import CardDetails from './CardDetails.vue'
import CharacterDetails from './CharacterDetails.vue'
import { ALL_SETS, ALL_VARIANTS, browse, characterEntries, TOPICS, type Topic } from './reference'
import RoleDetails from './RoleDetails.vue'
import { search } from './search'
import SetDetails from './SetDetails.vue'

const {
  sets = ALL_SETS,
  variants = ALL_VARIANTS,
  players,
  characters,
} = defineProps<{
  sets?: readonly SetId[]
  variants?: readonly string[]
  players?: number
  characters?: readonly string[]
}>()
defineEmits<{ close: [] }>()

const query = ref('')
const topic = ref<Topic>('cards')
const isSearching = computed(() => query.value.trim() !== '')
const atTheTable = (wanted: Topic) =>
  wanted === 'characters' && characters ? characterEntries(characters) : browse(wanted, sets, players, variants)
const topics = computed(() => TOPICS.filter((each) => atTheTable(each).length > 0))
const entries = computed(() => (isSearching.value ? search(query.value) : atTheTable(topic.value)))

function show(next: Topic) {
  topic.value = next
  query.value = ''
}

const results = useTemplateRef('results')
watch([query, topic], () => results.value?.parentElement?.scrollTo(0, 0))
</script>

<template>
  <ModalSheet class="reference" :title="t('learn.reference.title')" wide @close="$emit('close')">
    <template #tools>
      <div class="tools">
        <!-- Not v-model, which waits until an Android keyboard or a Chinese input method has finished the word. -->
        <input
          class="field"
          type="search"
          :value="query"
          :aria-label="t('learn.reference.search')"
          :placeholder="t('learn.reference.search')"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @input="query = ($event.target as HTMLInputElement).value"
        />
        <div class="topics" :class="{ many: topics.length > 4 }">
          <ActionButton
            v-for="each in topics"
            :key="each"
            small
            :tone="each === topic && !isSearching ? 'paper' : 'plum'"
            :aria-pressed="each === topic && !isSearching"
            @click="show(each)"
          >
            {{ t(`learn.reference.${each}`) }}
          </ActionButton>
        </div>
      </div>
    </template>
    <div ref="results">
      <p role="status" :class="entries.length ? 'visually-hidden' : 'nothing'">
        {{
          entries.length
            ? t('learn.reference.found', { count: entries.length })
            : t('learn.reference.nothing', { query })
        }}
      </p>
      <ul>
        <li v-for="entry in entries" :key="entry.id">
          <RoleDetails v-if="entry.topic === 'roles'" :role="entry.id" :players="players" />
          <CharacterDetails v-else-if="entry.topic === 'characters'" :character="entry.id" />
          <SetDetails v-else-if="entry.topic === 'sets'" :id="entry.id" />
          <CardDetails v-else :card="entry.id" :sets="sets" />
        </li>
      </ul>
    </div>
  </ModalSheet>
</template>

<style scoped>
/* As tall with one result as with forty, so that the search box stays under the finger. */
.reference {
  height: var(--screen-height);
}
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.field {
  flex: 3 1 200px;
  width: 0;
}
.topics {
  display: flex;
  flex: 1 1 250px;
  flex-wrap: wrap;
  gap: 6px;
}
.topics > * {
  flex: 1 1 auto;
}
.many {
  flex-basis: 480px;
}
@media (max-width: 560px) {
  .many > * {
    flex-basis: 30%;
  }
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: 24px 28px;
}
.nothing {
  padding: 24px 0;
  color: var(--haze);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
