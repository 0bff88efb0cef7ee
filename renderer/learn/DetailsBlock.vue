<script setup lang="ts">
defineProps<{ name: string; aside?: string; meaning: string; rules: string }>()
</script>

<template>
  <article class="details">
    <div class="picture" aria-hidden="true"><slot name="picture" /></div>
    <div class="words">
      <h3 class="poster">{{ name }}</h3>
      <p v-if="aside" class="aside">{{ aside }}</p>
      <p class="meaning">{{ meaning }}</p>
      <p v-if="rules" class="rules">{{ rules }}</p>
      <slot name="points" />
      <div v-if="$slots.default" class="facts"><slot /></div>
    </div>
  </article>
</template>

<style scoped>
.details {
  display: flex;
  align-items: flex-start;
  gap: 0.85em;
  color: var(--paper);
  text-align: start;
}
.picture {
  flex: none;
  width: 5.75em;
  max-width: 30%;
}
.words {
  display: grid;
  flex: 1;
  gap: 0.3em;
  min-width: 0;
}
h3 {
  color: var(--gold);
  font-size: 1.3em;
  line-height: 1.15;
}
.meaning {
  font-size: 1.06em;
}
.aside,
.rules,
.facts {
  color: var(--haze);
  font-size: 0.94em;
}
.facts {
  display: grid;
  gap: 0.3em;
  padding-top: 0.4em;
  border-top: 1px dashed #8d5a7c;
  font-size: 0.85em;
}
</style>
