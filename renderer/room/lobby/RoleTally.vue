<script setup lang="ts">
import { ROLES } from '@shared/engine/public'
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { isForTwo, PAIR_PLAYERS } from '../../pairs/lobby'
import PairNotice from '../../pairs/PairNotice.vue'
import { roleCount } from '../../ui/names'
import RoleBadge from '../../ui/RoleBadge.vue'

const { room } = defineProps<{ room: RoomView }>()

const tally = computed(() =>
  ROLES.map((role) => ({ role, count: room.roles.filter((dealt) => dealt === role).length })).filter(
    ({ count }) => count > 0,
  ),
)
</script>

<template>
  <ul v-if="tally.length > 0" class="roles" :aria-label="t('room.lobby.roles')">
    <li v-for="{ role, count } in tally" :key="role">
      <RoleBadge :role class="badge" decorative />{{ roleCount(role, count) }}
    </li>
  </ul>
  <PairNotice v-else-if="isForTwo(room)" :room />
  <p v-else class="roles">{{ t('room.lobby.needMore', { count: PAIR_PLAYERS - room.seats.length }) }}</p>
</template>

<style scoped>
.roles {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 2px 0.7em;
  min-height: 1.7em;
  text-align: center;
}

li {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.badge {
  width: 1.7em;
}

@media (max-width: 359px) {
  li {
    flex-direction: column;
    gap: 0;
  }
}
</style>
