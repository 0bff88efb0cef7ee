<script setup lang="ts">
import { OPTION_VALUES, wantedOffer, type TableOptions } from '@shared/engine/public'
import type { RoomView } from '@shared/protocol'
import { castOf } from '@shared/sets/facts'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { optionName, optionValueMeaning, optionValueName } from '../../ui/names'
import ChoiceRow from '../controls/ChoiceRow.vue'
import LinkRow from '../controls/LinkRow.vue'
import { nextRules, RULE_OPTIONS, shortageLine } from '../house/rule-lines'
import { lazyWithEverySet } from '../lazy'
import CastSwitches from './CastSwitches.vue'
import LivesSheet from './LivesSheet.vue'
import SheriffRow from './SheriffRow.vue'
import { useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const BanSheet = lazyWithEverySet(() => import('./BanSheet.vue'))

const OFFERS = [1, 2, 3] as const

const { settings, change, changeHouse } = useSettings(() => room)
const opened = ref<'bans' | 'lives'>()

const offer = computed(() => wantedOffer({ ...settings.value, ...settings.value.house }))
const bans = computed(() => castOf(settings.value).filter((id) => settings.value.house.banned?.includes(id)).length)
const handicaps = computed(() => settings.value.house.lives?.length ?? 0)

const chooseOffer = (size: number) =>
  changeHouse({ offersThree: size === 3 || undefined }, { characters: size === 1 ? 'random' : 'pick' })
const choicesOf = (name: keyof TableOptions) =>
  OPTION_VALUES[name].map((value) => ({ value, label: optionValueName(name, value) }))
</script>

<template>
  <ChoiceRow
    :label="t('house.offer.title')"
    :help="
      shortageLine(nextRules(room)) ??
      (offer === 3 ? t('house.offer.three') : optionValueMeaning('characters', settings.characters))
    "
    :choices="OFFERS.map((value) => ({ value, label: String(value) }))"
    :value="offer"
    @choose="chooseOffer"
  />
  <LinkRow
    :label="t('house.ban.title')"
    :help="bans ? t('house.line.bannedCount', { count: bans }) : t('house.ban.none')"
    @click="opened = 'bans'"
  />
  <SheriffRow :room />
  <LinkRow
    :label="t('house.lives.title')"
    :help="handicaps ? t('house.lives.some', { count: handicaps }) : t('house.lives.none')"
    @click="opened = 'lives'"
  />
  <ChoiceRow
    v-for="name in RULE_OPTIONS"
    :key="name"
    :label="optionName(name)"
    :help="optionValueMeaning(name, settings[name])"
    :choices="choicesOf(name)"
    :value="settings[name]"
    @choose="change({ [name]: $event })"
  />
  <CastSwitches :room />
  <BanSheet v-if="opened === 'bans'" :room @close="opened = undefined" />
  <LivesSheet v-else-if="opened === 'lives'" :room @close="opened = undefined" />
</template>
