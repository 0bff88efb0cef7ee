<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import CardIcon from '../../ui/CardIcon.vue'
import FitText from '../../ui/FitText.vue'
import { cardMeaning, cardName, zoneName } from '../../ui/names'
import { emWidth } from '../../ui/text-width'

/** A card whose rule holds for everyone. It is sized by the font size, and coloured by `--frame` and `--tint`. */
defineProps<{ card: CardId; zone: string }>()

/** A longer rule takes a third line, and the room of the zone's name. */
const TWO_LINES_EM = 21
</script>

<template>
  <article class="rule-card">
    <div class="art"><CardIcon :kind="card" /></div>
    <div class="words">
      <FitText v-if="emWidth(cardMeaning(card)) <= TWO_LINES_EM" class="zone" :text="zoneName(zone)" />
      <FitText class="title poster" :text="cardName(card)" />
      <p>{{ cardMeaning(card) }}</p>
    </div>
  </article>
</template>

<style scoped>
.rule-card {
  display: grid;
  grid-template-columns: 4.3em minmax(0, 1fr);
  width: 17.4em;
  min-height: 7.6em;
  border: 0.55em solid var(--frame);
  border-radius: 0.4em;
  background: var(--paper);
  box-shadow:
    0 0 0 0.14em var(--ink),
    0 0.3em 0 0.14em var(--ink);
  color: var(--ink);
  line-height: 1.1;
}
.art {
  display: grid;
  place-items: center;
  border-right: 0.04em solid var(--ink);
  background: var(--tint);
  font-size: 3.4em;
}
.words {
  align-self: center;
  padding: 0.2em 0.4em 0.3em;
}
.zone {
  color: var(--frame);
  line-height: 1.2;
  text-transform: uppercase;
}
.title {
  font-size: 1.45em;
  line-height: 1.25;
}
</style>
