import type { Role } from '@shared/engine/public'
import { callsOf, forecastOf, isSameCall, worthOf, type Call, type PredictionKind } from '@shared/evening/forecast'
import { modeFacts } from '@shared/sets/facts'
import { createSharedComposable, refAutoReset } from '@vueuse/core'
import { computed } from 'vue'
import { optionalText } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { roleName } from '../../ui/names'

const NOTICE_MS = 2500

/** What this screen's owner can predict now, and what they have predicted. */
export const usePredictions = createSharedComposable(() => {
  const session = useSession()
  const { send } = useConnection()
  const forecast = computed(() => forecastOf(session.log))
  const wasLate = refAutoReset(false, NOTICE_MS)

  const standing = (kind: PredictionKind) => session.evening.tally?.open.find(({ call }) => call.kind === kind)

  /** A call that stands keeps the worth that it had when it was made. */
  function choices(kind: PredictionKind) {
    const made = standing(kind)
    return callsOf(forecast.value, kind).map((call) =>
      made && isSameCall(made.call, call)
        ? { ...made, isChosen: true }
        : { call, worth: worthOf(forecast.value, call), isChosen: false },
    )
  }

  async function predict(call: Call): Promise<void> {
    const message = { game: session.game?.id ?? '', closed: forecast.value.closed[call.kind], call }
    wasLate.value = (await send({ type: 'predict', ...message }, { quiet: true })) !== undefined
  }

  /** The role whose badge stands for a side. */
  function roleOf(side: string): Role | undefined {
    const { mode, board } = forecast.value
    const facts = modeFacts(mode)
    return facts?.roles[board.players.length]?.find((role) => facts.sides[role] === side)
  }

  function nameOf(call: Call): string {
    if (call.kind !== 'side') return call.kind === 'fall' ? session.nameOf(call.seat) : ''
    const role = roleOf(call.side)
    const hasTargets = modeFacts(forecast.value.mode)?.targets !== undefined
    return (!hasTargets && optionalText(`predict.sides.${call.side}`)) || (role ? roleName(role) : call.side)
  }

  return { forecast, wasLate, standing, choices, predict, roleOf, nameOf }
})
