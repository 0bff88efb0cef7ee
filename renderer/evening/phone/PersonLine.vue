<script setup lang="ts">
import type { Part } from '@shared/evening'
import RoleMedal from '../RoleMedal.vue'

defineProps<{ part?: Part }>()
</script>

<template>
  <p v-if="part" class="person-line">
    <RoleMedal class="medal" :player="part" />
    <span class="words">
      <bdi>{{ part.name }}</bdi>
      <span><slot /></span
    ></span>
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
.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 8px;
}
bdi {
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
