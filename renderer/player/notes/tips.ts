import { kindOf } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { computed, watch } from 'vue'
import { usePlay } from '../play'
import { seenTips, showTips } from '../preferences'

type Play = ReturnType<typeof usePlay>

const isAt = (play: Play, ...kinds: string[]) => kinds.includes(play.question?.kind ?? '')
const isWaiting = (play: Play) => !play.question && !play.myself?.dead

/** When each tip applies, in the order that a newcomer needs them. None may depend on a secret role. */
const OCCASIONS = {
  role: (play) => isWaiting(play) || isAt(play, 'character', 'play'),
  turn: (play) => isAt(play, 'play'),
  limit: (play) => isAt(play, 'play') && !!play.myself && play.myself.hand > play.myself.life,
  green: (play) =>
    isAt(play, 'play') && !!play.myself?.inPlay.some((card) => cardFacts(kindOf(card))?.colour === 'green'),
  ability: (play) => isAt(play, 'play') && !!play.prompt?.actions.some(({ verb }) => verb === 'ability'),
  early: (play) => play.early,
  answer: (play) => isAt(play, 'shot', 'raid', 'duel'),
  read: isWaiting,
  distance: isWaiting,
} satisfies Record<string, (play: Play) => boolean>

export type Tip = keyof typeof OCCASIONS
const TIPS = Object.keys(OCCASIONS) as Tip[]

export function learn(tip: Tip): void {
  if (!seenTips.value.includes(tip)) seenTips.value = [...seenTips.value, tip]
}

/** The tips that have been in sight for long enough to be read. */
export const glimpsed = new Set<Tip>()

/** A move ends the tips that were shown for it. Only a look at the role ends that one. */
export function useFollowedTips(): void {
  const play = usePlay()
  watch(
    () => play.busy,
    (busy) => {
      for (const tip of glimpsed) if (busy && tip !== 'role' && OCCASIONS[tip](play)) learn(tip)
    },
    { flush: 'sync' },
  )
}

/** The tip for this moment, if the player has not had it yet. */
export function useTip() {
  const play = usePlay()
  return computed(() =>
    showTips.value && play.me ? TIPS.find((tip) => !seenTips.value.includes(tip) && OCCASIONS[tip](play)) : undefined,
  )
}
