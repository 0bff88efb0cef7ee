<script setup lang="ts">
import { LANGUAGES } from '@shared/protocol/languages'
import { computed } from 'vue'
import { chooseLanguage, language, t } from '../i18n'
import UiIcon from './UiIcon.vue'

const choice = computed({ get: () => language.value, set: (next) => void chooseLanguage(next) })
</script>

<template>
  <span class="language-picker">
    <UiIcon name="language" class="globe" />
    <span aria-hidden="true">{{ LANGUAGES[language] }}</span>
    <UiIcon name="down" />
    <select v-model="choice" :aria-label="t('ui.language')">
      <option v-for="(name, tag) in LANGUAGES" :key="tag" :value="tag" :lang="tag">{{ name }}</option>
    </select>
  </span>
</template>

<style scoped>
.language-picker {
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-width: var(--tap-min);
  min-height: var(--tap-min);
  padding: 0 0.7em;
  border: 2px solid #8d5a7c;
  border-radius: 0.55em;
  background: var(--plum);
  color: var(--paper);
  white-space: nowrap;
}
.language-picker:focus-within {
  border-color: var(--cream);
}
.globe {
  font-size: 1.3em;
}
/* The device's own list opens from an unseen select that covers the button. */
select {
  position: absolute;
  inset: -2px;
  width: calc(100% + 4px);
  background: var(--plum);
  font-size: 16px;
  opacity: 0;
  cursor: pointer;
}
</style>
