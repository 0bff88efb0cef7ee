<script setup lang="ts">
import { t } from '../../i18n'
import CharacterPortrait from '../../ui/CharacterPortrait.vue'
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'
import type { Subject } from '../draft'
import { subjectName } from '../text'

/** The tile of a character's ability, or of a move that a standing rule gives. */
defineProps<{ subject: Subject; selected?: boolean; dimmed?: boolean }>()
</script>

<template>
  <span class="ability-card" :class="{ selected, dimmed }">
    <template v-if="subject.character">
      <UiIcon name="star" class="star" />
      <CharacterPortrait class="portrait" :character="subject.character" tight />
      <FitText class="label" :text="t('player.ability')" />
      <span class="visually-hidden">{{ subjectName(subject) }}</span>
    </template>
    <span v-else class="label rule">{{ subjectName(subject) }}</span>
  </span>
</template>

<style scoped>
.ability-card {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
  border: 2px solid var(--ink);
  border-radius: 8px;
  background: var(--gold);
  color: var(--ink);
}

.selected {
  box-shadow: 0 0 0 3px var(--cream);
}

.dimmed {
  background: var(--dim);
  color: var(--haze);
}

.star {
  font-size: 16px;
}

.portrait {
  width: min(100%, var(--card-height) * 0.52);
  outline: 2px solid var(--ink);
}

.label {
  width: 100%;
  font-size: var(--phone-min);
  font-weight: 700;
  text-align: center;
}

/* The star and the portrait say more than the stump of a word. */
.label:has([data-shortened]) {
  height: 0;
  opacity: 0;
}

/* Lengthwise, like the spine of a book: the tile can be five letters wide. */
.rule {
  width: auto;
  height: 100%;
  font-size: max(var(--phone-min), var(--card-height) / 8);
  line-height: 1.05;
  overflow-wrap: anywhere;
  writing-mode: vertical-rl;
}
</style>
