<script setup lang="ts">
import type { Role } from '@shared/engine/public'
import { refAutoReset, useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import { t } from '../i18n'
import { learn } from '../player/notes/tips'
import { useSession } from '../stores/session'
import { isolate } from '../story/isolate'
import ActionButton from '../ui/ActionButton.vue'
import DuskSky from '../ui/DuskSky.vue'
import FitText from '../ui/FitText.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { roleGoal, roleName } from '../ui/names'
import PortraitMedal from '../ui/PortraitMedal.vue'
import RoleBadge from '../ui/RoleBadge.vue'
import UiIcon from '../ui/UiIcon.vue'
import RoleCard from './RoleCard.vue'

const { role } = defineProps<{ role: Role }>()
defineEmits<{ done: [] }>()

/** A newcomer taps where they should hold, and must still get to read the card. */
const LEAST_MS = 1500

const session = useSession()

const isHeld = ref(false)
const lingers = refAutoReset(false, LEAST_MS)
const hasLooked = ref(false)
const isShown = computed(() => isHeld.value || lingers.value)

function show(): void {
  if (!hasLooked.value) lingers.value = true
  isHeld.value = true
}

function hide(): void {
  if (!isHeld.value) return
  isHeld.value = false
  hasLooked.value = true
  learn('role')
}

/** A screen reader's press, or the Enter key, comes with no pointer. */
function glance({ detail }: MouseEvent): void {
  if (detail > 0) return
  show()
  lingers.value = true
  hide()
}

useEventListener(['keyup', 'pointerup', 'pointercancel', 'blur', 'pagehide'], hide)

const dealt = computed(() => session.room?.roles ?? [])
const players = computed(() => session.view?.players ?? [])
const isAllOpen = computed(() => players.value.every((player) => player.role))
const others = computed(() =>
  (session.room?.seats ?? []).flatMap((person, seat) =>
    seat === session.view?.me?.seat ? [] : [{ ...person, role: players.value[seat]?.role }],
  ),
)
const known = computed(() => {
  const seat = players.value.findIndex((player) => player.role === 'sheriff')
  if (isAllOpen.value || seat < 0) return t('opening.allOpen')
  return t('opening.known', { name: isolate(session.nameOf(seat)) })
})
</script>

<template>
  <ModalDialog class="role-intro" :aria-label="t('opening.yourRole')" data-role-intro @close="$emit('done')">
    <DuskSky :horizon="0.66" />
    <h2 class="poster"><FitText :text="t(isAllOpen ? 'opening.yourRole' : 'opening.eyesOnly')" /></h2>
    <RoleCard class="card" :role="isShown ? role : undefined" :dealt />
    <div class="company">
      <p>{{ known }}</p>
      <ul>
        <li v-for="person in others" :key="person.id">
          <PortraitMedal :stand-in="person.id" tight />
          <RoleBadge v-if="person.role" class="badge" :role="person.role" />
          <FitText class="name" :text="person.name" :min="1" />
        </li>
      </ul>
    </div>
    <div class="controls">
      <button
        type="button"
        class="peek"
        :class="{ wanted: !hasLooked }"
        data-tap="card"
        data-held
        autofocus
        @pointerdown="show"
        @keydown.space="show"
        @click="glance"
        @contextmenu.prevent
      >
        <UiIcon name="peek" class="print" />
        {{ t(isHeld ? 'opening.letGo' : hasLooked ? 'opening.again' : 'opening.hold') }}
      </button>
      <ActionButton v-if="hasLooked" data-tap="confirm" @click="$emit('done')">{{ t('opening.done') }}</ActionButton>
    </div>
    <p class="visually-hidden" aria-live="assertive">
      {{ isShown ? t('player.peek.spoken', { role: roleName(role), goal: roleGoal(role, dealt.length) }) : '' }}
    </p>
  </ModalDialog>
</template>

<style scoped>
.role-intro {
  display: grid;
  grid-template: 'title' auto 'card' minmax(0, 27em) 'company' auto 'controls' auto / minmax(0, 28em);
  place-content: center;
  gap: 0.7em;
  width: 100%;
  max-width: none;
  height: var(--screen-height);
  max-height: none;
  padding: calc(8px + var(--safe-top)) calc(12px + var(--safe-right)) calc(12px + var(--safe-bottom))
    calc(12px + var(--safe-left));
  overflow: hidden;
  border: none;
  outline: none;
  background: var(--night);
  color: var(--paper);
  font-size: clamp(var(--phone-body), 2.3vmin, 20px);
  text-align: center;
  -webkit-user-select: none;
  user-select: none;
}

h2 {
  grid-area: title;
  color: var(--gold);
  font-size: 1.8em;
}

.card {
  grid-area: card;
  justify-self: center;
  width: min(100%, 22em);
  transform: rotate(-1.5deg);
}

.company {
  grid-area: company;
  align-self: center;
  padding: 0.3em;
  border-radius: 10px;
  background: var(--ink);
  line-height: 1.15;
}

ul {
  display: flex;
  justify-content: center;
  gap: 4px;
  margin-top: 0.4em;
}

li {
  position: relative;
  flex: 0 1 3.6em;
  min-width: 0;
}

.badge {
  position: absolute;
  top: -4px;
  right: -6px;
  width: 55%;
}

.name {
  font-size: var(--phone-min);
}

.controls {
  display: grid;
  grid-area: controls;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 8px;
  height: 4em;
}

.peek {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  padding: 0 0.5em;
  border: 2px solid var(--haze);
  border-radius: 10px;
  background: var(--plum);
  color: var(--paper);
  font-weight: 700;
  line-height: 1.1;
  touch-action: none;
  -webkit-touch-callout: none;
}

.wanted {
  border-color: var(--gold);
  font-size: 1.25em;
}

.print {
  flex: none;
  color: var(--gold);
  font-size: 2em;
}

.wanted .print {
  animation: press 0.6s ease-in-out 10 alternate;
}

@media (max-height: 440px) {
  .role-intro {
    grid-template: 'card title' auto 'card company' minmax(0, 1fr) 'card controls' auto / minmax(0, 22em) minmax(
        0,
        22em
      );
  }
}

@keyframes press {
  to {
    transform: scale(0.8);
  }
}
</style>
