<script setup lang="ts">
import { t } from '../../i18n'
import CardDetails from '../../learn/CardDetails.vue'
import CharacterDetails from '../../learn/CharacterDetails.vue'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import { cardName, characterName } from '../../ui/names'
import GameLog from '../notes/GameLog.vue'
import { zoneName } from '../text'
import CardRows from './CardRows.vue'
import PlayerSheet from './PlayerSheet.vue'
import RuleSheet from './RuleSheet.vue'
import { closeSheet, openSheets } from './sheets'

const session = useSession()
</script>

<template>
  <template v-for="(sheet, depth) in openSheets" :key="`${depth} ${sheet.kind}`">
    <PlayerSheet v-if="sheet.kind === 'player'" :seat="sheet.seat" @close="closeSheet" />
    <RuleSheet v-else-if="sheet.kind === 'rule'" :now="sheet.now" :next="sheet.next" @close="closeSheet" />
    <ModalSheet v-else-if="sheet.kind === 'log'" :title="t('player.log.title')" @close="closeSheet">
      <GameLog />
    </ModalSheet>
    <ModalSheet v-else-if="sheet.kind === 'zone'" :title="zoneName(sheet.zone)" @close="closeSheet">
      <CardRows :cards="session.view?.zones?.[sheet.zone]?.cards ?? []" />
    </ModalSheet>
    <ModalSheet v-else-if="sheet.kind === 'card'" :title="cardName(sheet.card)" @close="closeSheet">
      <CardDetails :card="sheet.card" />
    </ModalSheet>
    <ModalSheet v-else :title="characterName(sheet.character)" @close="closeSheet">
      <CharacterDetails :character="sheet.character" />
    </ModalSheet>
  </template>
</template>
