<script setup lang="ts">
import { ROLES, type Role } from '@shared/engine/public'
import { computed } from 'vue'
import { circle, line, shape, star } from '../art/drawing'
import DrawingLayer from '../art/DrawingLayer.vue'
import { roleEmblem } from '../art/role-badges'
import { UI_ICONS } from '../art/ui-icons'
import { t } from '../i18n'
import { roleCount, roleGoal, roleName } from '../ui/names'
import RoleBadge from '../ui/RoleBadge.vue'

/** Without a role it lies face down. Every role has the same colours, so a glance from the side tells nothing. */
const { dealt } = defineProps<{ role?: Role; dealt: Role[] }>()

const SEAL = [
  shape(star(50, 50, 48, 43, 28), 'sand', 1.5),
  shape(circle(50, 50, 38), 'paper', 1.5),
  line(circle(50, 50, 32), 1),
]

const tally = computed(() => ROLES.filter((role) => dealt.includes(role)))
</script>

<template>
  <div class="card" :data-role-card="role && ''">
    <div class="art">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <DrawingLayer :drawing="SEAL" />
        <DrawingLayer v-if="role" :drawing="roleEmblem(role)" transform="translate(27 27) scale(.46)" />
        <DrawingLayer v-else :drawing="line(UI_ICONS.lock, 2.2)" transform="translate(32 31) scale(1.5)" />
      </svg>
    </div>
    <div class="words">
      <h3 class="poster">{{ role ? roleName(role) : t('opening.yourRole') }}</h3>
      <p>{{ role ? roleGoal(role, dealt.length) : t('opening.why') }}</p>
    </div>
    <ul :aria-label="t('room.lobby.roles')">
      <li v-for="each in tally" :key="each">
        <RoleBadge class="badge" :role="each" decorative />
        {{ roleCount(each, dealt.filter((other) => other === each).length) }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.card {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  border: 10px solid #3b2c3a;
  border-radius: 16px;
  outline: 1px solid var(--sand);
  outline-offset: -6px;
  background: var(--paper);
  box-shadow: 0 0 0 2px var(--ink);
  color: var(--ink);
  text-align: center;
}

.art {
  position: relative;
  background: repeating-conic-gradient(var(--plum) 0 10deg, #6b3d78 10deg 20deg);
}

.art > svg {
  position: absolute;
  inset: 6%;
  width: 88%;
  height: 88%;
}

.words {
  display: grid;
  align-content: center;
  min-height: 7.2em;
  padding: 0 0.6em;
}

h3 {
  font-size: 2em;
  line-height: 1.2;
}

p {
  font-weight: 700;
  font-size: 1.15em;
  line-height: 1.15;
}

ul {
  display: flex;
  justify-content: space-around;
  gap: 4px;
  margin: 0 0.4em;
  padding: 0.4em 0;
  border-top: 3px double var(--ink);
  font-size: var(--phone-min);
  line-height: 1.1;
}

.badge {
  width: 26px;
  margin: 0 auto 2px;
  filter: grayscale(1) sepia(0.7);
}
</style>
