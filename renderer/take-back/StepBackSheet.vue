<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../i18n'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import UiIcon from '../ui/UiIcon.vue'
import { takenBackText, whoseMoveText } from './words'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

const telling = { nameOf: session.nameOf, board: session.view }
const steps = computed(() => session.game?.stepBack ?? [])
const done = computed(() => session.game?.takenBack && takenBackText(session.game.takenBack, telling))

function stepBack(): void {
  const [last] = steps.value
  if (last) void send({ type: 'step-back', game: session.game?.id ?? '', step: last.step })
}

async function resume(): Promise<void> {
  if (!room.paused || !(await send({ type: 'pause', on: false }))) emit('close')
}
</script>

<template>
  <ModalSheet :title="t('undo.step.title')" @close="emit('close')">
    <p class="help">{{ t('undo.step.help') }}</p>
    <div class="moves">
      <p class="done" role="status">
        <template v-if="done"><UiIcon name="check" />{{ t('undo.notice', done) }}</template>
      </p>
      <ol v-if="steps.length" :aria-label="t('undo.step.moves')">
        <li v-for="({ step, move }, index) in steps" :key="step" :class="{ next: index === 0 }">
          <UiIcon v-if="index === 0" name="undo" />{{ whoseMoveText(move, telling) }}
        </li>
      </ol>
      <p v-else>{{ t('undo.step.none') }}</p>
    </div>
    <template #footer>
      <ActionButton tone="paper" icon="undo" small :disabled="!steps.length" @click="stepBack">
        {{ t('undo.step.title') }}
      </ActionButton>
      <ActionButton icon="play" small @click="resume">{{ t('room.menu.resume') }}</ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
.help {
  color: var(--haze);
}

/* The buttons stay under the finger while the list grows shorter. */
.moves {
  min-height: 15em;
}

.done,
li {
  display: flex;
  align-items: center;
  gap: 0.5em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.done {
  min-height: 3.4em;
  color: var(--gold);
}

svg {
  flex: none;
  font-size: 1.3em;
}

ol {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
}

li {
  min-height: 2.4em;
  padding: 0.2em 0.7em 0.2em 2.5em;
  border-radius: 8px;
  background: var(--ink);
  color: var(--haze);
}

.next {
  padding-inline-start: 0.7em;
  background: var(--paper);
  color: var(--ink);
  font-weight: 700;
}
</style>
