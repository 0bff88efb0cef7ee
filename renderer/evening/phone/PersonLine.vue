<script setup lang="ts">
import type { Part } from '@shared/evening'
import RoleMedal from '../RoleMedal.vue'

defineProps<{ part?: Part }>()
</script>

<template>
  <p v-if="part" class="person-line">
    <RoleMedal class="medal" :player="part" />
    <bdi>{{ part.name }}</bdi>
    <span><slot /></span>
  </p>
</template>

<style scoped>
.person-line {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 3px 0 3px 6px;
}
.medal {
  width: 40px;
}
bdi {
  flex: 1;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
