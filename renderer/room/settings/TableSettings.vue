<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import ControlStack from '../controls/ControlStack.vue'
import FoldRow from '../controls/FoldRow.vue'
import { houseLines, nextRules } from '../house/rule-lines'
import { setLine } from '../house/set-line'
import HouseControls from './HouseControls.vue'
import OpenHandsRow from './OpenHandsRow.vue'
import PresetRow from './PresetRow.vue'
import SetSwitches from './SetSwitches.vue'
import TableOptions from './TableOptions.vue'

/** `midGame` leaves out the cards and rules, which are fixed by the deal. */
const { room } = defineProps<{ room: RoomView; midGame?: boolean }>()

const houseSummary = computed(() => houseLines(nextRules(room)).join(' · ') || t('house.none'))
</script>

<template>
  <ControlStack v-if="midGame"><TableOptions :room /></ControlStack>
  <ControlStack v-else>
    <PresetRow :room />
    <FoldRow :label="t('house.sets.title')" :summary="setLine(room.settings)"><SetSwitches :room /></FoldRow>
    <FoldRow :label="t('house.title')" :summary="houseSummary"><HouseControls :room /></FoldRow>
    <FoldRow :label="t('house.more.title')" :summary="t('house.more.summary')">
      <TableOptions :room />
      <OpenHandsRow :settings="room.settings" />
    </FoldRow>
  </ControlStack>
</template>
