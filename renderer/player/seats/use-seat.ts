import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { pairLook, withHand } from '../../pairs/stance'
import { useSession } from '../../stores/session'
import { characterName } from '../../ui/names'
import { useHinted } from '../hinted'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { useShow } from '../stage/show'
import { returnedBy } from '../standing'
import { aimText, markTexts, reasonText } from '../text'
import { ghostText, restingStatus, type SeatStatus } from './seat-status'

const PAPERS = { plain: 'paper', lit: 'paper', ghost: 'bot', acting: 'gold', attacked: 'target', dim: 'dim' } as const

/** What a seat says and does, at whatever size it is drawn. */
export function useSeat(seatOf: () => Seat) {
  const session = useSession()
  const play = usePlay()
  const { board, show, isBehind } = useShow()
  const { isHintedSeat } = useHinted()

  const player = computed(() => withHand(board.value, seatOf()))
  const target = computed(() => play.targets.find(({ seat }) => seat === seatOf()))
  const marked = computed(() => !!target.value && !!play.draft?.seats.includes(seatOf()))

  // From the log, since the seats can be ahead of the stage.
  const ghost = computed(() =>
    player.value?.ghost ? ghostText(player.value, returnedBy(session.log, seatOf())) : undefined,
  )

  const status = computed<SeatStatus>(() => {
    const action = play.draft?.action
    // A card that can reach nobody still says, seat by seat, how far away they are.
    const aimed = action?.blocked ? action.targets?.find(({ seat }) => seat === seatOf()) : target.value
    if (aimed?.blocked) return { tone: 'dim', reason: reasonText(aimed.blocked) }
    if (target.value && action) return { tone: 'lit', tag: marked.value ? t('player.seat.chosen') : aimText(action) }
    if (!player.value) return { tone: 'plain' }
    const moment = isBehind.value ? { turn: board.value?.turn, aim: show.value.scene.aim } : session.view
    const resting = restingStatus(seatOf(), player.value, { ...moment, ghost: ghost.value })
    const stance = pairLook(board.value, seatOf())?.stance
    return resting.tone === 'plain' && stance ? { ...resting, tag: t(`two.stance.${stance}`) } : resting
  })
  const lit = computed(() => status.value.tone === 'lit')

  return {
    player,
    status,
    ghost,
    lit,
    marked,
    hinted: computed(() => lit.value && isHintedSeat(seatOf())),
    character: computed(() => (player.value?.character ? characterName(player.value.character) : '')),
    marks: computed(() => markTexts(player.value?.marks)),
    distance: computed(() => {
      const distance = play.me?.distances[seatOf()]
      return distance ? t('player.seat.distance', { distance }) : ''
    }),
    paper: computed(() => (marked.value ? 'gold' : PAPERS[status.value.tone])),
    /** For the seat's button. */
    control: computed(() => ({
      type: 'button' as const,
      'aria-pressed': marked.value || undefined,
      'data-seat': seatOf(),
      'data-tap': lit.value && !marked.value && !target.value?.warning ? 'target' : undefined,
      onClick: () => (lit.value ? play.aim(seatOf()) : openSheet({ kind: 'player', seat: seatOf() })),
    })),
  }
}
