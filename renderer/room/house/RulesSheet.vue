<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import { setMeaning, setName, sourceMeaning, sourceName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import ControlStack from '../controls/ControlStack.vue'
import CharacterTile from './CharacterTile.vue'
import { houseLines, shownRules } from './rule-lines'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()

const rules = computed(() => shownRules(room, session.view))
const lines = computed(() => houseLines(rules.value))
const boxes = computed(() => [
  ...rules.value.sets.map((set) => ({ name: setName(set), meaning: setMeaning(set) })),
  ...(rules.value.variants ?? []).map((id) => ({ name: sourceName(id), meaning: sourceMeaning(id) })),
])
</script>

<template>
  <ModalSheet :title="t('house.table')">
    <ControlStack>
      <PaperTicket v-if="lines.length > 0" class="house">
        <h3 class="slab">{{ t('house.title') }}</h3>
        <ul>
          <li v-for="line in lines" :key="line">{{ line }}</li>
        </ul>
      </PaperTicket>
      <div v-if="rules.house?.banned" class="banned" role="group" :aria-label="t('house.ban.title')">
        <CharacterTile v-for="character in rules.house.banned" :key="character" :character banned />
      </div>
      <p v-for="{ name, meaning } in boxes" :key="name">
        <b>{{ name }}</b>
        <small>{{ meaning }}</small>
      </p>
    </ControlStack>
  </ModalSheet>
</template>

<style scoped>
.house {
  padding: 0.6em 0.9em 0.8em;
  overflow-wrap: anywhere;
}

li {
  margin: 0.25em 0 0 1.1em;
  list-style: disc;
  line-height: 1.15;
}

.banned {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.2em, 1fr));
  gap: 0.5em;
}

p {
  display: grid;
  line-height: 1.15;
}

small {
  color: var(--haze);
  font-size: 0.9em;
}
</style>
