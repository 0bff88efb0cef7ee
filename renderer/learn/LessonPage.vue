<script setup lang="ts">
import PaperTicket from '../ui/PaperTicket.vue'
import LessonPicture from './LessonPicture.vue'
import type { Lesson } from './lessons'

defineProps<{
  lesson: Lesson
  /** Points stand one above the other, for a narrow screen. */
  stacked?: boolean
}>()
</script>

<!-- Sized by the parent's font size, and by its --picture for the pictures. -->
<template>
  <section class="lesson" :class="{ stacked, wordy: lesson.isWordy }">
    <div>
      <h2 class="poster">{{ lesson.title }}</h2>
      <p class="lead">{{ lesson.lead }}</p>
    </div>
    <ul>
      <PaperTicket v-for="(point, index) in lesson.points" :key="point.title" as="li" :style="{ '--order': index }">
        <LessonPicture class="picture" :picture="point.picture" />
        <div>
          <h3 class="slab">{{ point.title }}</h3>
          <p>{{ point.text }}</p>
        </div>
      </PaperTicket>
    </ul>
  </section>
</template>

<style scoped>
.lesson {
  --notch: 0.4em;
  --edge: 0.12em;
  display: grid;
  gap: 1em;
  width: 100%;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}
h2 {
  color: var(--gold);
  font-size: var(--heading, 1.6em);
  line-height: 1.15;
  text-shadow: 0 0.06em 0 var(--ink);
}
.lead {
  margin-top: 0.25em;
  font-size: 1.05em;
}
ul {
  display: flex;
  justify-content: center;
  gap: 0.9em;
}
li {
  display: flex;
  flex: 0 1 16em;
  flex-direction: column;
  align-items: center;
  gap: 0.55em;
  min-width: 0;
  padding: 0.8em 0.6em;
  animation: deal 0.4s calc(var(--order) * var(--stagger, 0.08s)) ease-out backwards;
}
.picture {
  font-size: var(--picture);
}
h3 {
  margin-bottom: 0.15em;
  font-size: 1.15em;
}
.wordy:not(.stacked) li {
  flex-basis: 21em;
}
.wordy .picture {
  font-size: calc(var(--picture) * 0.65);
}
.stacked ul {
  flex-direction: column;
  gap: 0.8em;
}
.stacked li {
  flex: none;
  flex-direction: row;
  gap: 1em;
  padding: 0.4em 0.7em 0.4em 1em;
  text-align: start;
}
@keyframes deal {
  from {
    transform: translateY(1.5em) rotate(3deg);
    opacity: 0;
  }
}
</style>
