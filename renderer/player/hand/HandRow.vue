<script setup lang="ts">
import { kindOf } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { useElementSize, useScroll } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import UiIcon from '../../ui/UiIcon.vue'
import { actionFor, hasSubject, isSameSubject, subjectOf, type Subject } from '../draft'
import { CARD_KEYS } from '../keyboard'
import { usePlay } from '../play'
import { hasOwnPlace, spreadOf } from '../subjects'
import CardButton from './CardButton.vue'
import { fanOut } from './fan'

/** False while the number keys belong to cards elsewhere on the screen. */
defineProps<{ numbered: boolean }>()

const session = useSession()
const play = usePlay()
const scroller = useTemplateRef('scroller')
const { width, height } = useElementSize(useTemplateRef('room'))
const { arrivedState, measure } = useScroll(scroller, { offset: { left: 12, right: 12 } })

/** All that can be tapped to start a move: the hand, cards that are used from play, and whatever else gives an action. */
const tiles = computed<{ subject: Subject; tag?: string }[]>(() => {
  const hand = play.me?.hand ?? []
  const spread = session.view ? spreadOf(session.view, play.prompt) : []
  const usable = (play.myself?.inPlay ?? []).filter(
    (card) =>
      cardFacts(kindOf(card))?.colour === 'green' || (actionFor(play.prompt, { card }) && !spread.includes(card)),
  )
  const shown = [...hand, ...usable, ...(session.view?.offer.cards ?? [])]
  const others = (play.prompt?.actions ?? [])
    .filter(
      (action) =>
        hasSubject(action) && !hasOwnPlace(action, session.view, play.prompt) && !shown.includes(action.card ?? ''),
    )
    .filter((action, index, all) => index === all.findIndex((other) => isSameSubject(other, action)))
  return [
    ...hand.map((card) => ({ subject: { card } })),
    ...usable.map((card) => ({ subject: { card }, tag: t('player.inPlay') })),
    ...others.map((action) => ({ subject: subjectOf(action) })),
  ]
})

const fan = computed(() => fanOut(tiles.value.length, { width: width.value, height: height.value }))
const style = computed(() => ({ '--card-height': `${fan.value.height}px`, '--least-step': `${fan.value.leastStep}px` }))

const scroll = (left: number) => scroller.value?.scrollBy({ left })

watch([() => tiles.value.length, width, height, () => play.subject], measure, { flush: 'post' })
</script>

<template>
  <section ref="room" class="hand" :aria-label="t('player.hand')">
    <div ref="scroller" class="scroller" :style @wheel.passive="scroll($event.deltaY)">
      <p v-if="!tiles.length && play.myself?.character" class="empty">{{ t('player.noCards') }}</p>
      <CardButton
        v-for="({ subject, tag }, index) in tiles"
        :key="subject.card ?? subject.character ?? subject.source"
        class="tile"
        :subject
        :tag
        :form="fan.form"
        :shortcut="numbered ? CARD_KEYS[index] : undefined"
      />
    </div>
    <span v-if="!arrivedState.left" class="more left"><UiIcon name="left" /></span>
    <span v-if="!arrivedState.right" class="more right"><UiIcon name="right" /></span>
  </section>
</template>

<style scoped>
.hand {
  position: relative;
}

.scroller {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: flex-end;
  padding: 0 4px 3px;
  overflow: auto hidden;
  overscroll-behavior-x: contain;
  scroll-padding: 24px;
  scrollbar-width: none;
}

.scroller::-webkit-scrollbar {
  display: none;
}

/* Auto margins centre a short hand, and leave the start of a long one within reach. */
.scroller::before,
.scroller::after {
  content: '';
  margin: auto;
}

.scroller > .tile:not(.raised, :last-of-type) {
  flex-shrink: 1;
  min-width: var(--least-step);
}

.tile {
  animation: dealt 0.3s ease-out;
}

.empty {
  align-self: center;
  padding: 0.3em 0.9em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--haze);
}

.more {
  position: absolute;
  z-index: 2;
  top: 45%;
  display: grid;
  padding: 8px 1px;
  background: var(--ink);
  color: var(--gold);
  font-size: 16px;
  pointer-events: none;
}

.left {
  left: 0;
  border-radius: 0 8px 8px 0;
}

.right {
  right: 0;
  border-radius: 8px 0 0 8px;
}

@keyframes dealt {
  from {
    opacity: 0;
    transform: translateY(-14px) rotate(4deg);
  }
}
</style>
