<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { allowedCast, castOf, CHARACTERS, SET_IDS } from '@shared/sets/facts'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { characterMeaning, characterName, setName } from '../../ui/names'
import CharacterTile from '../house/CharacterTile.vue'
import { nextRules, shortageLine } from '../house/rule-lines'
import { toggled, useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const { settings, changeHouse } = useSettings(() => room)

const groups = computed(() => {
  const cast = castOf(settings.value)
  const all = SET_IDS.map((set) => ({ set, characters: cast.filter((id) => CHARACTERS[id].set === set) }))
  return all.filter(({ characters }) => characters.length > 0)
})
const count = computed(
  () => shortageLine(nextRules(room)) ?? t('house.ban.left', { count: allowedCast(settings.value).length }),
)
const isBanned = (id: string) => settings.value.house.banned?.includes(id) === true

/** The character whose ability is spelled out: the last one touched or pointed at. */
const shown = ref<string>()

function toggle(id: string): void {
  shown.value = id
  void changeHouse({ banned: toggled(settings.value.house.banned, id, !isBanned(id)) })
}
</script>

<template>
  <ModalSheet :title="t('house.ban.title')" wide @close="emit('close')">
    <template #tools>
      <p class="about">
        <template v-if="shown">
          <b>{{ characterName(shown) }}</b> {{ characterMeaning(shown) }}
        </template>
        <template v-else>{{ t('house.ban.help') }}</template>
      </p>
    </template>
    <section v-for="{ set, characters } in groups" :key="set">
      <h3>{{ setName(set) }}</h3>
      <div class="gallery">
        <button
          v-for="id in characters"
          :key="id"
          type="button"
          :aria-pressed="isBanned(id)"
          @click="toggle(id)"
          @focus="shown = id"
          @pointerenter="$event.pointerType === 'mouse' && (shown = id)"
        >
          <CharacterTile :character="id" :banned="isBanned(id)" />
        </button>
      </div>
    </section>
    <template #footer>
      <p class="count" role="status">{{ count }}</p>
      <ActionButton tone="plum" small :disabled="!settings.house.banned" @click="changeHouse({ banned: undefined })">
        {{ t('house.ban.clear') }}
      </ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
/* Its height is fixed, so that the gallery does not move under a finger. */
.about {
  height: 3.6em;
  overflow-y: auto;
  color: var(--haze);
  font-size: max(13px, 0.9em);
  line-height: 1.2;
}

b {
  color: var(--paper);
}

h3 {
  padding-bottom: 0.4em;
  color: var(--gold);
  font-size: 1em;
}

.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.1em, 1fr));
  gap: 0.6em 0.2em;
  padding-bottom: 0.9em;
}

button:not([class]) {
  display: grid;
  border-radius: 10px;
}

.count {
  align-self: center;
  font-size: max(13px, 0.9em);
  line-height: 1.15;
}

@media (max-height: 400px) {
  .about {
    height: 2.4em;
  }
}
</style>
