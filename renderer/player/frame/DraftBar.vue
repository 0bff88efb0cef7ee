<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import type { Draft } from '../draft'
import FitBlock from '../FitBlock.vue'
import HintNote from '../notes/HintNote.vue'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { helpText, reasonText } from '../text'
import { captionOf } from './caption'
import ConfirmButton from './ConfirmButton.vue'
import MyselfButton from './MyselfButton.vue'

const { draft } = defineProps<{ draft: Draft }>()

const session = useSession()
const play = usePlay()

const caption = computed(() => captionOf(draft, play.subject, play.players))
</script>

<template>
  <div class="draft-bar" :class="{ blocked: draft.action?.blocked }">
    <button v-if="caption" type="button" class="words" aria-keyshortcuts="I" @click="openSheet(caption.sheet)">
      <span class="visually-hidden">{{ t('player.read') }}</span>
      <FitBlock class="block" aria-live="polite">
        <span class="title poster">{{ caption.title }}</span>
        <wbr />
        <b v-if="draft.action?.blocked" class="why">{{ reasonText(draft.action.blocked) }}</b>
        <span v-else>{{ caption.meaning }}</span>
      </FitBlock>
    </button>
    <FitBlock v-else class="words">
      <b v-if="draft.action?.blocked" class="why" role="status">{{ reasonText(draft.action.blocked) }}</b>
      <HintNote v-else-if="session.hint" :hint="session.hint" />
      <template v-else-if="play.question">{{ helpText(play.question) }}</template>
    </FitBlock>
    <ConfirmButton />
    <MyselfButton />
    <ActionButton
      v-if="play.canCancel"
      tone="ghost"
      icon="close"
      :label="t('player.cancel')"
      aria-keyshortcuts="Escape"
      data-tap="cancel"
      @click="play.cancel"
    />
  </div>
</template>

<style scoped>
.draft-bar {
  display: flex;
  align-items: center;
  gap: 0.25em;
  padding: 0 0.15em 0 0.6em;
  border: 2px solid var(--gold);
  border-radius: 10px;
  background: var(--ink);
}

.blocked {
  border-color: var(--haze);
}

.words {
  display: flex;
  flex: 1;
  align-self: stretch;
  min-width: 0;
  padding: 0;
  color: var(--paper);
  text-align: start;
}

.block {
  flex: 1;
}

.title {
  margin-inline-end: 0.45em;
  color: var(--gold);
  font-size: 1.15em;
  text-decoration: underline dotted 1px;
  text-underline-offset: 0.15em;
}

.why {
  display: inline-block;
  color: var(--alarm);
}

.why::first-letter {
  text-transform: uppercase;
}
</style>
