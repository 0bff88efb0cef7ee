import type { Question, QuestionKind, Seat } from '@shared/engine/public'
import type { Settings, TimerView } from '@shared/protocol'
import { Countdown } from './countdown'
import type { Match } from './match'

/** What anyone can be asked in anyone's turn. */
const ANSWERS: readonly QuestionKind[] = ['check', 'store', 'take']

/** Each player's screen opens on their role, and the host is not told when they have read it. */
export const ROLE_READING_MS = 20_000

const isPartOfTurn = ({ kind, shape }: Question): boolean => shape !== 'answer' && !ANSWERS.includes(kind)

/**
 * The optional timers of one game. A turn has one allowance, which stands still while anyone answers.
 * Each answer has its own.
 */
export class Timers {
  /** Changes whenever screens need to hear the time again. */
  revision = 0
  private allowances: Partial<Record<'turn' | 'answer', { key: string; countdown: Countdown }>> = {}
  private current?: Countdown
  private running = false
  private takeBacks = 0

  constructor(
    private readonly match: Match,
    private readonly onExpiry: () => void,
  ) {}

  /** `asked` are the people being waited for. Bots are not timed. */
  update(settings: Settings, asked: readonly Seat[], running: boolean): void {
    const { takeBacks, takenBack } = this.match.past
    // The host may be undoing what the timer did, which must not happen again at once.
    if (takeBacks !== this.takeBacks && takenBack?.byHost) this.allowances = {}
    this.takeBacks = takeBacks
    const next = asked[0] === undefined ? undefined : this.countdownFor(asked[0], settings)
    if (next !== this.current || (next && running !== this.running)) this.revision++
    if (next !== this.current || !running) this.stop()
    if (running) next?.start()
    this.current = next
    this.running = running
  }

  stop(): void {
    this.current?.stop()
  }

  view(): TimerView | undefined {
    return this.current && { remainingMs: Math.round(this.current.remainingMs), totalMs: this.current.totalMs }
  }

  private countdownFor(seat: Seat, { turnSeconds, answerSeconds }: Settings): Countdown | undefined {
    const { question, turn, me, options } = this.match.view(seat)
    const readingMs = me?.role ? ROLE_READING_MS : 0
    if (question?.kind === 'character') {
      // Characters that lie face up are picked one after another, and any others all at once.
      const period = `characters ${question.characters?.length}`
      return this.allowance('turn', period, turnSeconds || answerSeconds, readingMs)
    }
    if (question && seat === turn && isPartOfTurn(question)) {
      const opensGame = this.match.turnNumber === 1 && options.characters === 'random'
      // The key names the seat, since the next player can be asked something before the turn's number goes up.
      return this.allowance('turn', `turn ${this.match.turnNumber} ${seat}`, turnSeconds, opensGame ? readingMs : 0)
    }
    return this.allowance('answer', `${seat} ${me?.prompt?.id}`, answerSeconds)
  }

  private allowance(kind: 'turn' | 'answer', period: string, seconds: number, extraMs = 0): Countdown | undefined {
    const key = `${period} ${seconds}`
    if (this.allowances[kind]?.key !== key) {
      this.allowances[kind] = { key, countdown: new Countdown(seconds * 1000 + extraMs, this.onExpiry) }
    }
    return seconds > 0 ? this.allowances[kind].countdown : undefined
  }
}
