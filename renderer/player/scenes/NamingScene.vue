<script setup lang="ts">
import { isSameAction, type Action } from '@shared/engine/public'
import { computed } from 'vue'
import { language } from '../../i18n'
import GameCard from '../../ui/GameCard.vue'
import { cardName } from '../../ui/names'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { namedKind } from '../subjects'
import ChoiceList from './ChoiceList.vue'

// Naming one kind of card out of dozens, so they stand in the order of their names.

const play = usePlay()
const { isHintedAction } = useHinted()

const kinds = computed(() =>
  (play.prompt?.actions ?? [])
    .flatMap((action) => {
      const kind = namedKind(action)
      return kind ? { action, kind, name: cardName(kind) } : []
    })
    .sort((a, b) => a.name.localeCompare(b.name, language.value)),
)

const isMarked = (action: Action) => !!play.draft?.action && isSameAction(play.draft.action, action)
</script>

<template>
  <ChoiceList cards>
    <button
      v-for="{ action, kind } in kinds"
      :key="kind"
      type="button"
      class="kind"
      :aria-pressed="isMarked(action)"
      :data-card="kind"
      :data-tap="play.draft ? undefined : 'choice'"
      @click="play.mark(action)"
    >
      <GameCard :card="kind" :selected="isMarked(action)" />
      <HintMark v-if="isHintedAction(action)" />
    </button>
  </ChoiceList>
</template>

<style scoped>
.kind {
  position: relative;
  display: grid;
}
</style>
