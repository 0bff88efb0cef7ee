<script setup lang="ts">
import { byRank, placeOf, totalWins, type Part, type Reader, type Recap } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import AwardArt from '../AwardArt.vue'
import GuessMark from '../GuessMark.vue'
import LifeLine from '../LifeLine.vue'
import SaveLink from '../SaveLink.vue'
import { fateText } from '../words'
import PartSection from './PartSection.vue'
import PersonLine from './PersonLine.vue'
import ReactionBar from './ReactionBar.vue'

const { recap, part } = defineProps<{ game: string; recap: Recap; part?: Part; reader?: Reader }>()
defineEmits<{ close: [] }>()

const session = useSession()

const awards = computed(() => recap.awards.filter(({ seat }) => seat === part?.seat))
const predictor = computed(() => recap.predictors.find(({ id }) => id === session.me?.id))
const fate = computed(() => part && fateText(part, recap.parts))

const volleys = computed(() => [
  {
    title: t('evening.part.fired'),
    feuds: recap.feuds.filter(({ by }) => by === part?.seat),
    other: 'target' as const,
  },
  {
    title: t('evening.part.taken'),
    feuds: recap.feuds.filter(({ target }) => target === part?.seat),
    other: 'by' as const,
  },
])

const tonight = computed(() => {
  const { standings = [] } = session.evening.scores ?? {}
  const own = standings.find(({ id }) => id === session.me?.id)
  if (!own) return undefined
  const place = 1 + standings.filter((other) => byRank(other, own) < 0).length
  const wins = t('evening.part.wins', { count: totalWins(own) })
  const predicted = own.predictionPoints === undefined ? [] : [t('predict.total', { count: own.predictionPoints })]
  return { place, text: [wins, t('evening.part.points', { count: own.points }), ...predicted].join(' · ') }
})
</script>

<template>
  <ModalSheet :title="t('evening.part.title')" @close="$emit('close')">
    <div class="part">
      <PaperTicket v-for="{ kind, count } in awards" :key="kind" class="award" tone="gold">
        <AwardArt class="card" :kind />
        <div>
          <h3 class="poster">{{ t(`evening.award.${kind}.title`) }}</h3>
          <p>{{ t(`evening.award.${kind}.deed`, { count }) }}</p>
        </div>
      </PaperTicket>
      <PartSection v-if="part && fate" :title="t('evening.picture.life')">
        <LifeLine class="life" :part :top="Math.max(part.maxLife, 1)" />
        <p>{{ [fate.what, fate.cause].filter(Boolean).join(' · ') }}</p>
      </PartSection>
      <template v-for="{ title, feuds, other } in volleys" :key="other">
        <PartSection v-if="feuds.length" :title>
          <PersonLine v-for="feud in feuds" :key="feud[other]" :part="recap.parts[feud[other]]">
            {{ t('evening.shots.count', { count: feud.shots }) }} · {{ t('evening.shots.hits', { count: feud.hits }) }}
          </PersonLine>
        </PartSection>
      </template>
      <PartSection
        v-if="reader"
        :title="t('evening.part.guesses')"
        :aside="t('evening.part.place', { place: placeOf(reader, recap.readers) })"
      >
        <PersonLine v-for="(guess, index) in reader.guesses" :key="index" :part="recap.parts[guess.seat]">
          <GuessMark :guess />
        </PersonLine>
        <p class="sum slab">{{ t('evening.part.points', { count: reader.points }) }}</p>
      </PartSection>
      <PartSection v-if="predictor" :title="t('predict.own')" :aside="t('predict.score', { count: predictor.points })">
        <p>
          {{ t('predict.record', { right: predictor.right, count: predictor.right + predictor.wrong }) }} ·
          {{ t('predict.best', { count: predictor.bestStreak }) }}
        </p>
      </PartSection>
      <PartSection
        v-if="tonight"
        :title="t('evening.picture.scores')"
        :aside="t('evening.part.place', { place: tonight.place })"
      >
        <p>{{ tonight.text }}</p>
      </PartSection>
      <SaveLink :href="`/replays/${game}?download`" />
    </div>
    <template v-if="session.room?.settings.reactions" #footer><ReactionBar /></template>
  </ModalSheet>
</template>

<style scoped>
.part {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
.award {
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 10px 14px;
}
.card {
  width: 48px;
  transform: rotate(-6deg);
}
h3 {
  font-size: 22px;
}
.life {
  height: 72px;
  margin: 8px 8px 8px 0;
  border-bottom: 2px solid var(--sand);
}
.sum {
  text-align: end;
}
</style>
