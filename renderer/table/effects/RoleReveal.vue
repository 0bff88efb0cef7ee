<script setup lang="ts">
import type { Role, Seat } from '@shared/engine/public'
import FitText from '../../ui/FitText.vue'
import { roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import StarBurst from './StarBurst.vue'
import TurningCard from './TurningCard.vue'

defineProps<{ seat: Seat; role: Role; settled: boolean }>()

const layout = useLayout()
</script>

<template>
  <div v-if="settled" class="glory" :style="at(layout.centre)">
    <StarBurst outer="var(--red)" inner="var(--orange)" />
  </div>
  <TurningCard :from="spotOf(layout, seat, 'portrait')" :width="290" :turned="settled">
    <PaperTicket class="role">
      <RoleBadge class="badge" :role="role" decorative />
      <FitText class="poster" :text="roleName(role)" />
    </PaperTicket>
  </TurningCard>
</template>

<style scoped>
.glory {
  width: 720px;
  margin: -360px;
  animation: flare 1.6s cubic-bezier(0.1, 1, 0.3, 1);
}
.role {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 24px;
  height: 406px;
  padding: 0 20px;
  font-size: 52px;
  text-align: center;
}
.badge {
  align-self: center;
  width: 220px;
}
@keyframes flare {
  from {
    transform: scale(0.3) rotate(-50deg);
  }
}
</style>
