import { playerOf } from '@shared/engine/public'
import { isSameCall, callsOf, forecastOf, type Guess, type Prediction } from '@shared/evening'
import type { TakeBackOffer, TakeBackView, TakenBack } from '@shared/protocol'
import type { Handlers } from '../room/inbox'
import type { Match } from '../room/match'
import type { Room } from '../room/room'
import type { Screen } from '../room/screen'
import { botLevelOf, personById } from '../room/state'
import type { Step } from './past'

/** How long bots leave a person to take a move back, at any pace. */
export const TAKE_BACK_MS = 2500
const STEPS_SHOWN = 4

const offerOf = ({ id, move }: Step): TakeBackOffer => ({ step: id, move })

/** The last move and its player, while it is theirs to take back. A bot takes nothing back, even one that covers. */
function openStep({ match, state }: Room) {
  const step = match?.past.steps.at(-1)
  if (!match || !state.settings.takeBacks || match.past.open === 0 || step?.move.seat === undefined) return undefined
  const player = playerOf(match.view(), step.move.seat)
  return botLevelOf(state.seats[player]) ? undefined : { step, player }
}

function ownStep(room: Room, screen: Screen): Step | undefined {
  const [open, seat] = [openStep(room), room.seatOf(screen)]
  return room.match && seat !== undefined && open?.player === playerOf(room.match.view(), seat) ? open.step : undefined
}

/** The least that a bot waits now. */
export const leastBotWaitMs = (room: Room): number => (openStep(room) ? TAKE_BACK_MS : 0)

/** People keep what they have guessed and bet since, as if they did it now. A call on a shot goes with the shot. */
function rewind(room: Room, match: Match, step: Step, by: Omit<TakenBack, 'move'>): void {
  match.takeBack(by)
  const at = step.records
  const forecast = forecastOf(match.events(undefined))
  const isBots = ({ by }: Guess) => {
    const person = personById(room.state, by)
    return person?.bot !== undefined && !person.left
  }
  const stillStands = ({ call }: Prediction) =>
    call.kind !== 'shot' && callsOf(forecast, call.kind).some((each) => isSameCall(each, call))
  const since = <Made extends { at: number }>(all: readonly Made[], keep: (made: Made) => boolean) =>
    all.flatMap((made) => (made.at <= at ? made : keep(made) ? { ...made, at } : []))
  const guesses = since([...match.ledger.guesses, ...(step.guesses ?? [])], (guess) => !isBots(guess))
  match.ledger.restore(
    guesses.sort((a, b) => a.at - b.at),
    since(match.ledger.predictions, stillStands),
  )
}

export const takeBackMessages = (room: Room): Handlers<'take-back' | 'step-back'> => ({
  'take-back'({ game, step: id }, sender) {
    const step = ownStep(room, sender)
    if (!room.personAt(sender) || room.seatOf(sender) === undefined) return 'not-seated'
    if (!room.state.settings.takeBacks) return 'take-backs-off'
    if (room.match?.id !== game || step?.id !== id) return 'stale-prompt'
    if (room.isPaused) return 'paused'
    rewind(room, room.match, step, {})
  },

  'step-back'({ game, step: id }, sender) {
    const step = room.match?.past.steps.at(-1)
    if (!room.state.settings.takeBacks) return 'take-backs-off'
    if (room.match?.id !== game || step?.id !== id) return 'stale-prompt'
    rewind(room, room.match, step, { byHost: true, name: room.personAt(sender)?.name })
    // Otherwise a bot would make its move again before the host could step past it.
    room.state.paused = true
  },
})

export function takeBackView(room: Room, screen: Screen): TakeBackView {
  if (!room.match) return {}
  const { steps, takeBacks, takenBack } = room.match.past
  const own = ownStep(room, screen)
  const mayStep = room.state.settings.takeBacks && steps.length > 0 && room.isHost(screen)
  return {
    takeBacks: takeBacks || undefined,
    takenBack,
    takeBack: own && offerOf(own),
    stepBack: mayStep ? steps.slice(-STEPS_SHOWN).reverse().map(offerOf) : undefined,
  }
}
