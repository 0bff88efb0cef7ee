<script setup lang="ts">
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { openSheet } from '../menu/sheet'

const session = useSession()
</script>

<template>
  <button v-if="session.me" type="button" :aria-label="t('face.choose')" @click="openSheet('face')">
    <PortraitMedal :stand-in="session.me.id" ring="gold" tight />
    <UiIcon name="edit" class="pen" />
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: grid;
  flex: none;
  width: 56px;
  padding: 0;
  border: none;
  background: none;
}

.pen {
  position: absolute;
  right: -4px;
  bottom: -2px;
  padding: 3px;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--gold);
  color: var(--ink);
  font-size: 24px;
}
</style>
