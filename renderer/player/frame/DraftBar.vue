<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { cardName } from '../../ui/names'
import type { Draft } from '../draft'
import FitBlock from '../FitBlock.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import HintNote from '../notes/HintNote.vue'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { reasonText, standsInFor, subjectMeaning, subjectName } from '../text'

const { draft } = defineProps<{ draft: Draft }>()

const session = useSession()
const play = usePlay()
const { isHintedSeat } = useHinted()

const standIn = computed(() => draft.action && standsInFor(draft.action))
const title = computed(() =>
  standIn.value ? t('player.standsIn', { name: subjectName(draft), as: cardName(standIn.value) }) : subjectName(draft),
)
const myself = computed(() => play.targets.find(({ seat, blocked }) => seat === play.me?.seat && !blocked))

function read(): void {
  if (draft.card) openSheet({ kind: 'card', card: draft.card })
  else if (draft.character) openSheet({ kind: 'character', character: draft.character })
}
</script>

<template>
  <div class="draft-bar" :class="{ blocked: draft.action?.blocked }">
    <button v-if="play.subject" type="button" class="words" aria-keyshortcuts="I" @click="read">
      <span class="visually-hidden">{{ t('player.read') }}</span>
      <FitBlock class="block" aria-live="polite">
        <span class="title poster">{{ title }}</span>
        <b v-if="draft.action?.blocked" class="why">{{ reasonText(draft.action.blocked) }}</b>
        <span v-else>{{ subjectMeaning(standIn ? { card: standIn } : draft) }}</span>
      </FitBlock>
    </button>
    <FitBlock v-else class="words">
      <HintNote v-if="session.hint" :hint="session.hint" />
      <template v-else>{{ play.question && t(`player.ask.${play.question.kind}`) }}</template>
    </FitBlock>
    <ActionButton
      v-if="draft.action && play.step === 'confirm'"
      small
      summoned
      aria-keyshortcuts="Enter"
      data-tap="confirm"
      @click="play.confirm"
    >
      {{ t(`player.verb.${draft.action.verb}`) }}
    </ActionButton>
    <ActionButton
      v-if="myself"
      small
      :summoned="!!play.subject"
      :tone="myself.warning ? 'plum' : 'gold'"
      aria-keyshortcuts="M"
      :data-tap="myself.warning ? undefined : 'target'"
      @click="play.aim(myself.seat)"
    >
      {{ t('player.myself') }}
      <HintMark v-if="isHintedSeat(myself.seat)" />
    </ActionButton>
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
