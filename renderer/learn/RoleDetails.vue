<script setup lang="ts">
import type { Role } from '@shared/engine/public'
import { roleGoal, roleName, roleRules } from '../ui/names'
import RoleBadge from '../ui/RoleBadge.vue'
import DetailsBlock from './DetailsBlock.vue'

defineProps<{ role: Role; players?: number }>()
</script>

<template>
  <DetailsBlock :name="roleName(role)" :meaning="roleGoal(role, players)" :rules="roleRules(role, players)">
    <template #picture><RoleBadge :role="role" /></template>
  </DetailsBlock>
</template>
