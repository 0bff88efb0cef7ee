<script setup lang="ts">
import type { Role } from '@shared/engine/public'
import { refAutoReset, useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { t } from '../../i18n'
import { roleGoal, roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import { shortcutOf } from '../keyboard'
import { learn } from '../notes/tips'

defineProps<{ role: Role; players: number }>()

const KEY = 'R'
/** A screen reader's press has no duration; no finger is this quick. */
const INSTANT_MS = 30
const SPOKEN_MS = 5000

const held = ref(false)
/** Until the first look, the control draws the eye. */
const unseen = ref(true)
const spoken = refAutoReset(false, SPOKEN_MS)
let heldSince = -Infinity

function show({ timeStamp }: Event): void {
  if (held.value) return
  held.value = true
  unseen.value = false
  heldSince = timeStamp
}

function hide(): void {
  if (held.value) learn('role')
  held.value = false
}

function speak({ detail, timeStamp }: MouseEvent): void {
  if (detail === 0 || timeStamp - heldSince < INSTANT_MS) spoken.value = true
}

useEventListener('keydown', (event) => shortcutOf(event) === KEY && show(event))
useEventListener(['keyup', 'pointerup', 'pointercancel', 'blur', 'pagehide'], hide)
useEventListener(document, 'visibilitychange', hide)
</script>

<template>
  <div class="role-peek">
    <button
      type="button"
      :aria-keyshortcuts="KEY"
      :class="{ unseen }"
      data-held
      @pointerdown="show"
      @keydown.space="show"
      @click="speak"
      @contextmenu.prevent
    >
      <UiIcon name="peek" class="icon" />
      <FitBlock class="label">
        <b>{{ t('player.peek.title') }}</b>
        {{ t('player.peek.hold') }}
      </FitBlock>
    </button>
    <p class="visually-hidden" aria-live="assertive">
      {{ spoken ? t('player.peek.spoken', { role: roleName(role), goal: roleGoal(role, players) }) : '' }}
    </p>
    <div v-if="held" class="veil" />
    <PaperTicket v-if="held" class="card" data-overlaps data-role-card>
      <RoleBadge class="badge" :role decorative />
      <p class="name poster">{{ roleName(role) }}</p>
      <p>{{ roleGoal(role, players) }}</p>
    </PaperTicket>
  </div>
</template>

<style scoped>
.role-peek {
  display: grid;
}

button {
  display: flex;
  align-items: center;
  gap: 0.2em;
  padding: 0 0.25em;
  border: 2px dashed var(--haze);
  border-radius: 9px;
  background: var(--plum);
  color: var(--haze);
  text-align: start;
  touch-action: none;
  -webkit-touch-callout: none;
}

.unseen {
  border-color: var(--gold);
}

.unseen .icon {
  color: var(--gold);
  animation: press 0.6s ease-in-out 10 alternate;
}

.icon {
  flex: none;
  color: var(--paper);
  font-size: 1.35em;
}

.label {
  flex: 1;
  font-size: max(var(--phone-min), 0.85em);
}

b {
  display: block;
  color: var(--paper);
}

/* Small and close to the thumb, so that a cupped hand hides it from the neighbours. */
.role-peek .card {
  position: fixed;
  z-index: 20;
  bottom: calc(5em + var(--safe-bottom));
  left: 50%;
  display: grid;
  grid-template: auto 1fr / 4.6em minmax(0, 1fr);
  gap: 0.1em 0.8em;
  width: min(20em, 94vw);
  padding: 1em;
  transform: translateX(-50%);
  line-height: 1.2;
  pointer-events: none;
}

.badge {
  grid-row: span 2;
  align-self: center;
  width: 100%;
}

.name {
  font-size: 1.6em;
}

.veil {
  position: fixed;
  z-index: 19;
  inset: 0;
  background: var(--ink);
  opacity: 0.75;
  pointer-events: none;
}

@media (max-width: 359px), (max-width: 700px) and (max-height: 400px), (min-width: 960px) and (max-height: 700px) {
  button {
    text-align: center;
  }

  .icon {
    display: none;
  }
}

@keyframes press {
  to {
    transform: scale(0.75);
  }
}
</style>
