<script setup lang="ts">
import PaperTicket from '../ui/PaperTicket.vue'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ notice?: { who: string; move: string } }>()
</script>

<template>
  <div class="place" role="status">
    <PaperTicket v-if="notice" :key="notice.move" class="taken-back" data-overlaps>
      <UiIcon name="undo" class="icon" />
      <p>
        <span>{{ notice.who }}</span>
        <strong>{{ notice.move }}</strong>
      </p>
    </PaperTicket>
  </div>
</template>

<style scoped>
.place {
  position: absolute;
  z-index: 20;
  inset: 14px 0 auto;
  display: flex;
  justify-content: center;
  pointer-events: none;
}
.taken-back {
  display: flex;
  align-items: center;
  gap: 24px;
  min-width: 760px;
  max-width: 1600px;
  padding: 14px 40px 18px;
  animation: rewind 0.35s ease-out;
}
.icon {
  flex: none;
  color: var(--target);
  font-size: 84px;
}
p {
  display: grid;
  font-size: 34px;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
strong {
  font-family: var(--font-slab);
  font-size: 46px;
}
strong::first-letter {
  text-transform: uppercase;
}
@keyframes rewind {
  from {
    opacity: 0;
    transform: translateX(120px);
  }
}
</style>
