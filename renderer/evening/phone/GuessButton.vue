<script setup lang="ts">
import { t } from '../../i18n'
import { usePlay } from '../../player/play'
import { openSheet } from '../../room/menu/sheet'
import ActionButton from '../../ui/ActionButton.vue'
import { useSuspects } from './suspects'

// It stands in the hint button's place while a player waits. Onlookers have a larger one.
const play = usePlay()
const suspects = useSuspects()
</script>

<template>
  <ActionButton
    v-if="suspects.length && play.myself && !play.myself.dead && !play.asked"
    tone="plum"
    icon="search"
    :label="t('evening.guess.open')"
    @click="openSheet('guesses')"
  />
</template>
