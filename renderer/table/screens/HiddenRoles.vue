<script setup lang="ts">
import type { Board, Role } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import { roleCount } from '../../ui/names'
import RoleBadge from '../../ui/RoleBadge.vue'
import { hiddenRoleCounts } from '../stage/hidden-roles'

const { atTable, board } = defineProps<{ atTable: Role[]; board: Board }>()

const hidden = computed(() => hiddenRoleCounts(atTable, board))
</script>

<template>
  <section v-if="hidden.length" class="hidden-roles">
    <h2><FitText :text="t('table.stillHidden')" /></h2>
    <ul :aria-label="t('table.stillHidden')">
      <li v-for="{ role, count } in hidden" :key="role">
        <RoleBadge class="badge" :role decorative /><FitText :text="roleCount(role, count)" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.hidden-roles {
  position: absolute;
  right: 236px;
  bottom: 20px;
  width: 220px;
}
h2 {
  color: var(--haze);
  font-size: var(--tv-min);
  line-height: 32px;
  letter-spacing: 1px;
  text-transform: uppercase;
}
li {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 44px;
  font-weight: 700;
  font-size: 30px;
}
.badge {
  flex: none;
  width: 40px;
}
</style>
