<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { hiddenRoleCounts } from '../../table/stage/hidden-roles'
import { roleCount } from '../../ui/names'
import RoleBadge from '../../ui/RoleBadge.vue'
import { useShow } from '../stage/show'

// The player's own role is counted among them, so a neighbour learns nothing from this screen.

const session = useSession()
const { board } = useShow()

const hidden = computed(() => (board.value ? hiddenRoleCounts(session.room?.roles ?? [], board.value) : []))
</script>

<template>
  <div v-if="hidden.length" class="still-hidden">
    {{ t('table.stillHidden') }}
    <p>
      <b
        v-for="{ role, count } in hidden"
        :key="role"
        class="slab"
        role="img"
        :aria-label="roleCount(role, count)"
        :title="roleCount(role, count)"
      >
        <RoleBadge class="badge" :role decorative />{{ count }}
      </b>
    </p>
  </div>
</template>

<style scoped>
.still-hidden {
  position: absolute;
  top: 0;
  left: 0;
  max-width: 9em;
  color: var(--haze);
  font-size: max(var(--phone-min), 0.9em);
  line-height: 1.2;
}

p,
b {
  display: flex;
  align-items: center;
  gap: 0.15em;
}

p {
  gap: 0.4em;
  margin-top: 0.2em;
  color: var(--paper);
  font-size: 1.15em;
}

.badge {
  width: 1.4em;
}
</style>
