<script setup lang="ts">
import { ROLES, type Role } from '@shared/engine/public'
import { roleCount, roleGoal } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import RoleBadge from '../../ui/RoleBadge.vue'

defineProps<{ roles: Role[] }>()
</script>

<template>
  <PaperTicket as="ul" class="goals">
    <li v-for="role in ROLES.filter((role) => roles.includes(role))" :key="role">
      <RoleBadge class="badge" :role="role" decorative />
      <p>
        <b class="slab">{{ roleCount(role, roles.filter((dealt) => dealt === role).length) }}</b>
        {{ roleGoal(role, roles.length) }}
      </p>
    </li>
  </PaperTicket>
</template>

<style scoped>
.goals {
  display: grid;
  gap: 10px;
  width: 600px;
  padding: 20px 26px;
  transform: translate(-50%, calc(24px - 50%)) rotate(-1deg);
}
li {
  display: flex;
  align-items: center;
  gap: 18px;
  color: var(--soft);
  font-size: 26px;
}
.badge {
  width: 80px;
}
b {
  display: block;
  color: var(--ink);
  font-size: 32px;
  line-height: 44px;
}
</style>
