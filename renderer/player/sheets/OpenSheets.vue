<script setup lang="ts">
import { t } from '../../i18n'
import CardDetails from '../../learn/CardDetails.vue'
import CharacterDetails from '../../learn/CharacterDetails.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { cardName, characterName } from '../../ui/names'
import ZoneSheet from '../market/ZoneSheet.vue'
import GameLog from '../notes/GameLog.vue'
import PlayerSheet from './PlayerSheet.vue'
import RuleSheet from './RuleSheet.vue'
import { closeSheet, openSheets } from './sheets'
</script>

<template>
  <template v-for="(sheet, depth) in openSheets" :key="`${depth} ${sheet.kind}`">
    <PlayerSheet v-if="sheet.kind === 'player'" :seat="sheet.seat" @close="closeSheet" />
    <RuleSheet v-else-if="sheet.kind === 'rule'" :now="sheet.now" :next="sheet.next" @close="closeSheet" />
    <ModalSheet v-else-if="sheet.kind === 'log'" :title="t('player.log.title')" @close="closeSheet">
      <GameLog />
    </ModalSheet>
    <ZoneSheet v-else-if="sheet.kind === 'zone'" :zone="sheet.zone" @close="closeSheet" />
    <ModalSheet v-else-if="sheet.kind === 'card'" :title="cardName(sheet.card)" @close="closeSheet">
      <CardDetails :card="sheet.card" />
    </ModalSheet>
    <ModalSheet v-else :title="characterName(sheet.character)" @close="closeSheet">
      <CharacterDetails :character="sheet.character" />
    </ModalSheet>
  </template>
</template>
