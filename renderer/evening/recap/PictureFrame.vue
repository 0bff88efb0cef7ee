<script setup lang="ts">
defineProps<{ title: string; note: string }>()
</script>

<template>
  <section class="picture-frame">
    <header>
      <h1 class="poster">{{ title }}</h1>
      <p>{{ note }}</p>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.picture-frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 18px;
  height: 100%;
  padding: 18px 70px 16px;
  animation: arrive 0.45s ease-out;
}
header {
  text-align: center;
}
h1 {
  color: var(--gold);
  font-size: var(--tv-headline);
  line-height: 90px;
  text-shadow:
    0 0.04em 0 var(--red),
    0 0.08em 0 var(--ink);
}
p {
  font-size: 30px;
}
@keyframes arrive {
  from {
    transform: translateX(120px);
    opacity: 0;
  }
}
</style>
