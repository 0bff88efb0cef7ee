<script setup lang="ts">
import { DEFAULT_OPTIONS, type TableOptions } from '@shared/engine/public'
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { optionName, optionValueName, roleCount, setName } from '../../ui/names'
import RoleBadge from '../../ui/RoleBadge.vue'
import ShrinkToFit from '../ShrinkToFit.vue'
import { roleCounts } from './role-counts'

const props = defineProps<{ room: RoomView }>()

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof TableOptions)[]

const rules = computed(() => {
  const { settings } = props.room
  const { sets, turnSeconds, answerSeconds, hints } = settings
  const changed = OPTIONS.filter((option) => settings[option] !== DEFAULT_OPTIONS[option])
  return [
    sets.map(setName).join(' + '),
    ...changed.map((option) =>
      t('table.option', { name: optionName(option), value: optionValueName(option, settings[option]) }),
    ),
    turnSeconds > 0 && t('table.turnSeconds', { seconds: turnSeconds }),
    answerSeconds > 0 && t('table.answerSeconds', { seconds: answerSeconds }),
    !hints && t('table.noHints'),
  ].filter(Boolean)
})
</script>

<template>
  <section class="rules">
    <ShrinkToFit v-if="room.roles.length" :width="1120" align="center">
      <ul class="roles slab">
        <li v-for="{ role, count } in roleCounts(room.roles)" :key="role">
          <RoleBadge class="badge" :role="role" decorative />{{ roleCount(role, count) }}
        </li>
      </ul>
    </ShrinkToFit>
    <p class="options">{{ rules.join(' · ') }}</p>
  </section>
</template>

<style scoped>
.rules {
  display: grid;
  align-content: center;
  gap: 6px;
  height: 150px;
  text-align: center;
}
.roles {
  display: flex;
  gap: 36px;
  font-size: 32px;
}
li {
  display: flex;
  align-items: center;
  gap: 10px;
}
.badge {
  width: 64px;
}
.options {
  color: var(--haze);
  font-size: 26px;
}
</style>
