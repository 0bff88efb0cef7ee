<script setup lang="ts">
import type { Role, Seat } from '@shared/engine/public'
import { hiddenRoles, rolesAtTable } from '@shared/evening/roles'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import { roleName } from '../../ui/names'
import RoleBadge from '../../ui/RoleBadge.vue'
import { useSuspects } from './suspects'

const { seat } = defineProps<{ seat: Seat }>()
defineSlots<{ default(): unknown }>()

const session = useSession()
const { send } = useConnection()
const suspects = useSuspects()

// Every phone offers the same roles. Leaving out the ones that its owner can rule out would show a neighbour theirs.
const choices = computed(() =>
  session.room && session.view ? hiddenRoles(rolesAtTable(session.room.roles, session.log), session.view) : [],
)
const guessed = computed(() => session.evening.guesses?.find((guess) => guess.seat === seat)?.role)

/** A name with a soft hyphen reads better on two lines than cut short. */
const canBreak = (name: string) => name.includes('\u00ad')

const choose = (role: Role) =>
  send({ type: 'guess', game: session.game?.id ?? '', seat, role: role === guessed.value ? null : role })
</script>

<template>
  <div
    v-if="suspects.includes(seat)"
    class="guess-choice"
    role="group"
    :aria-label="t('evening.guess.about', { name: session.nameOf(seat) })"
  >
    <div class="label"><slot /></div>
    <button v-for="role in choices" :key="role" type="button" :aria-pressed="role === guessed" @click="choose(role)">
      <RoleBadge class="badge" :role decorative />
      <span v-if="canBreak(roleName(role))" class="role broken">{{ roleName(role) }}</span>
      <FitText v-else class="role" :text="roleName(role)" />
    </button>
  </div>
</template>

<style scoped>
.guess-choice {
  display: flex;
  align-items: center;
  gap: 5px;
  padding-block: 5px;
}
.label {
  flex: 1;
  min-width: 0;
}
button {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  width: clamp(62px, 18vw, 84px);
  padding: 4px 1px 1px;
  border: 2px dashed #8d5a7c;
  border-radius: 9px;
  color: var(--haze);
  font-size: var(--phone-min);
}
.badge {
  width: 30px;
  opacity: 0.55;
  transition: transform 0.12s;
}
.role {
  width: 100%;
}
.broken {
  line-height: 1;
}
[aria-pressed='true'] {
  border: 2px solid var(--ink);
  background: var(--gold);
  color: var(--ink);
  font-weight: 700;
}
[aria-pressed='true'] .badge {
  opacity: 1;
  transform: scale(1.15);
}
</style>
