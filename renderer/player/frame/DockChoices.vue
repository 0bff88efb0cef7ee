<script setup lang="ts">
import type { Action } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { cardName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import HintNote from '../notes/HintNote.vue'
import { costText } from '../outcomes'
import { usePlay } from '../play'
import ActionPicture from '../scenes/ActionPicture.vue'
import { openSheet } from '../sheets/sheets'
import { actionText, helpText } from '../text'
import ConfirmButton from './ConfirmButton.vue'
import MyselfButton from './MyselfButton.vue'

const { choices } = defineProps<{ choices: Action[] }>()

const session = useSession()
const play = usePlay()
const { isHintedAction } = useHinted()

const offered = computed(() => choices.some(({ pile }) => pile === 'discard') && session.view?.discard.top)

const keyOf = ({ verb, pile }: Action) => (verb === 'pass' ? 'X' : pile && { deck: 'Enter', discard: 'P' }[pile])
</script>

<template>
  <div class="dock-choices">
    <div v-if="session.hint || choices.length === 1" class="words">
      <FitBlock>
        <HintNote v-if="session.hint" :hint="session.hint" />
        <template v-else-if="play.question">{{ helpText(play.question) }}</template>
      </FitBlock>
    </div>
    <button
      v-for="(action, index) in choices"
      :key="index"
      type="button"
      class="choice"
      :class="action.verb"
      :aria-keyshortcuts="keyOf(action)"
      data-tap="choice"
      @click="play.act(action)"
    >
      <ActionPicture v-if="action.pile" class="card" :action form="bare" />
      <FitBlock class="label">
        <span class="slab">{{ actionText(action, play.question, session.view?.discard.top) }}</span>
        {{ play.myself && costText(action, play.myself) }}
      </FitBlock>
      <HintMark v-if="isHintedAction(action)" />
    </button>
    <ActionButton
      v-if="offered"
      tone="plum"
      icon="info"
      harmless
      :label="t('player.about', { name: cardName(offered) })"
      aria-keyshortcuts="I"
      @click="openSheet({ kind: 'card', card: offered })"
    />
    <ConfirmButton />
    <MyselfButton />
  </div>
</template>

<style scoped>
.dock-choices {
  display: flex;
  gap: 0.4em;
}

.words,
.choice {
  flex: 1;
  min-width: 0;
}

.choice {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: 0 0.5em;
  border: 2px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
}

.pass {
  border-color: var(--art-attack);
  background: var(--plum);
  color: var(--paper);
}

.slab {
  display: block;
  word-break: keep-all;
}

.card {
  flex: none;
  width: 1.9em;
}

.label {
  flex: 1;
}

.words {
  display: grid;
  padding: 0 0.6em;
  border-radius: 10px;
  background: var(--ink);
}
</style>
