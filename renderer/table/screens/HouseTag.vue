<script setup lang="ts">
import { useInterval } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '../../i18n'
import { houseLines, type TableRules } from '../../room/house/rule-lines'
import ShrinkToFit from '../ShrinkToFit.vue'

const { rules } = defineProps<{ rules: TableRules }>()

const MS_EACH = 6000

/** A full table leaves room for one line, so the rules take turns. */
const lines = computed(() => houseLines(rules))
const ticks = useInterval(MS_EACH)
const shown = computed(() => ticks.value % lines.value.length)
</script>

<template>
  <ShrinkToFit v-if="lines.length > 0" class="house-tag" :width="960" align="center">
    <p>
      <b>{{ t('house.title') }}{{ lines.length > 1 ? ` ${shown + 1}/${lines.length}` : '' }}</b>
      {{ lines[shown] }}
    </p>
  </ShrinkToFit>
</template>

<style scoped>
.house-tag {
  position: absolute;
  top: 0;
  left: calc(50% - 480px);
}
p {
  padding: 0 18px 2px;
  border-radius: 0 0 10px 10px;
  background: var(--ink);
  font-size: var(--tv-min);
  line-height: 28px;
}
b {
  margin-right: 8px;
  color: var(--gold);
}
</style>
