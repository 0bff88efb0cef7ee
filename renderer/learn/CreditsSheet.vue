<script setup lang="ts">
import ARTISTS from '@generated/artists'
import { language, t } from '../i18n'
import ModalSheet from '../ui/ModalSheet.vue'
import SundownLogo from '../ui/SundownLogo.vue'

defineEmits<{ close: [] }>()

const SECTIONS = ['game', 'icons', 'fonts', 'rest'] as const

const artists = () => new Intl.ListFormat(language.value).format(ARTISTS)
</script>

<template>
  <ModalSheet :title="t('learn.credits.title')" @close="$emit('close')">
    <p class="logo"><SundownLogo /></p>
    <section v-for="section in SECTIONS" :key="section">
      <h3 class="slab">{{ t(`learn.credits.${section}.title`) }}</h3>
      <p>{{ t(`learn.credits.${section}.text`, { artists: artists() }) }}</p>
    </section>
  </ModalSheet>
</template>

<style scoped>
.logo {
  font-size: 44px;
  text-align: center;
}
section {
  margin-top: 14px;
  overflow-wrap: anywhere;
}
h3 {
  margin-bottom: 2px;
  color: var(--gold);
  font-size: 17px;
}
</style>
