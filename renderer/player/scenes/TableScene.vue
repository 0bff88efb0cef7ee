<script setup lang="ts">
import { useLayout } from '../layout'
import SeatRing from '../seats/SeatRing.vue'
import ZoneStrip from '../zones/ZoneStrip.vue'

const layout = useLayout()
</script>

<template>
  <div class="table-scene">
    <ZoneStrip v-if="layout === 'upright'" class="zones" />
    <SeatRing class="ring" />
  </div>
</template>

<style scoped>
.table-scene {
  display: flex;
  flex-direction: column;
}

.ring {
  flex: 1;
}

.zones {
  flex: none;
  margin: 0 6px 1px;
}
</style>
