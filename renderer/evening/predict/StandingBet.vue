<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import UiIcon from '../../ui/UiIcon.vue'
import CallButton from './CallButton.vue'
import CallPicture from './CallPicture.vue'
import { usePredictions } from './predictions'

const { kind } = defineProps<{ kind: 'fall' | 'side' }>()

const { forecast, standing, choices, predict, nameOf } = usePredictions()
const made = computed(() => standing(kind))
/** The question for which the sheet was opened. It closes with that question, before its rows move under a finger. */
const openFor = ref<number>()
</script>

<template>
  <button type="button" class="standing-bet" aria-haspopup="dialog" @click="openFor = forecast.closed[kind]">
    <CallPicture v-if="made" class="picture" :call="made.call" />
    <span class="words">
      <FitText class="question" :text="t(`predict.${kind}.question`)" :min="0.87" />
      <span v-if="made" class="answer slab">
        <FitText class="name" :text="nameOf(made.call)" :min="0.87" />
        {{ `+${made.worth}` }}
      </span>
      <FitText v-else class="none" :text="t('predict.choose')" :min="0.87" />
    </span>
    <UiIcon v-if="!made" name="right" class="arrow" />
  </button>
  <ModalSheet
    v-if="openFor === forecast.closed[kind]"
    :title="t(`predict.${kind}.question`)"
    @close="openFor = undefined"
  >
    <p>{{ t(`predict.${kind}.help`) }}</p>
    <div class="choices">
      <CallButton
        v-for="({ call, worth, isChosen }, index) in choices(kind)"
        :key="index"
        :label="nameOf(call)"
        :worth
        :chosen="isChosen"
        @click="(predict(call), (openFor = undefined))"
      >
        <CallPicture class="picture" :call />
      </CallButton>
    </div>
  </ModalSheet>
</template>

<style scoped>
.standing-bet {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  min-height: var(--tap-min);
  padding: 0;
  color: inherit;
  font-size: inherit;
  line-height: 1.15;
  text-align: start;
}
.picture {
  width: 2em;
}
.words {
  flex: 1;
  min-width: 0;
}
.question {
  font-weight: 700;
}
.answer {
  display: flex;
  gap: 0.3em;
}
.name {
  flex: 1;
}
.none {
  color: var(--ink-soft);
}
.arrow {
  flex: none;
}
p {
  margin-bottom: 0.7em;
  color: var(--haze);
}
.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.55em;
  padding-bottom: 4px;
}
@media (max-width: 350px), (max-width: 640px) and (orientation: landscape) {
  .standing-bet .picture {
    display: none;
  }
}
</style>
