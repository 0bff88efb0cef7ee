import { kindOf } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { computed, watch } from 'vue'
import { useSession } from '../../stores/session'
import { usePlay } from '../play'
import { seenTips, showTips } from '../preferences'

type Play = ReturnType<typeof usePlay>

const isInTurn = (play: Play) => play.question?.shape === 'turn'
const isWaiting = (play: Play) => !play.question && !play.myself?.dead

/** When each tip applies, in the order that a newcomer needs them. None may depend on a secret role. */
const OCCASIONS = {
  role: (play) => !!play.me?.role && (isWaiting(play) || isInTurn(play) || !play.myself?.character),
  pair: (play) => !play.me?.role && !!play.myself?.marks && (isWaiting(play) || isInTurn(play)),
  turn: isInTurn,
  limit: (play) => isInTurn(play) && !!play.me && play.me.hand.length > play.me.handLimit,
  green: (play) => isInTurn(play) && !!play.myself?.inPlay.some((card) => cardFacts(kindOf(card))?.colour === 'green'),
  ability: (play) => isInTurn(play) && !!play.prompt?.actions.some(({ verb }) => verb === 'ability'),
  early: (play) => play.early,
  answer: (play) => !!play.prompt?.actions.some(({ cost }) => cost?.life),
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
  const session = useSession()
  return computed(() =>
    showTips.value && play.me && !session.room?.guide
      ? TIPS.find((tip) => !seenTips.value.includes(tip) && OCCASIONS[tip](play))
      : undefined,
  )
}
