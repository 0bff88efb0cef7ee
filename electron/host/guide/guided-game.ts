import { isLegal, kindOf, type Move, type Seat } from '@shared/engine/public'
import type { GuideView, RefusalCode, Task } from '@shared/protocol'
import type { GuideScript, GuideStep } from '@shared/scenario/guide-script'
import { gameAt } from '@shared/scenario/position'
import { moveFor } from '@shared/scenario/steps'
import { Match, matchData } from '../room/match'

export const NEWCOMER: Seat = 0

const isReading = ({ task, suspects, others }: GuideStep) => !task && !suspects && !others

const fulfils = (move: Move, { verb, card, target }: Task) =>
  move.verb === verb && move.target === target && (card === undefined || kindOf(move.card ?? '') === card)

/** A real game that keeps to a script, so that whatever the newcomer taps, the coach's words stay true. */
export class GuidedGame {
  readonly match: Match
  /** The steps that are left, the present one first. */
  private steps: GuideStep[]
  /** How many of the present step's `others` have been played. */
  private played = 0
  private slips = 0

  constructor(private readonly script: GuideScript) {
    this.match = new Match(matchData(gameAt(script.position)))
    this.steps = script.steps
  }

  get awaits(): GuideView['awaits'] {
    const { task, suspects, others } = this.step
    if (this.steps.length === 1) return 'nothing'
    return task ? 'move' : suspects ? 'answer' : others ? 'others' : 'reading'
  }

  view(): GuideView {
    const { cast, steps } = this.script
    const { id, card, task, suspects } = this.step
    const progress = steps.findIndex((step) => step.id === id) / (steps.length - 1)
    return {
      step: id,
      progress,
      cast,
      awaits: this.awaits,
      task,
      suspects,
      card: card ?? task?.card,
      slips: this.slips,
    }
  }

  /** A second tap names a step that has gone, and does nothing. */
  answer(id: string, seat?: Seat): void {
    if (id !== this.step.id) return
    if (this.awaits === 'reading' || (this.awaits === 'answer' && seat === this.step.culprit)) this.finish(this.step)
    else if (this.awaits === 'answer') this.slips++
  }

  move(promptId: number, move: Move): RefusalCode | undefined {
    const prompt = this.match.view(NEWCOMER).me?.prompt
    if (prompt?.id !== promptId) return 'stale-prompt'
    if (!isLegal(prompt, move)) return 'illegal-move'
    const step = this.stepFor(move)
    if (!step) return void this.slips++
    const refusal = this.match.move(NEWCOMER, promptId, move)
    if (refusal) return refusal
    // Skips the unread steps that lead up to this move, which would now be out of date.
    for (let at = this.steps.indexOf(step); at > 0 && isReading(this.steps[at - 1] as GuideStep); at--) {
      this.finish(this.steps[at - 1] as GuideStep)
    }
    // The coach moves on only when the shot has landed.
    if (this.isAnswering) this.steps = [{ id: step.id, card: step.task?.card, others: [] }, ...this.steps]
    this.finish(step)
  }

  /** Makes the next move of the other players. */
  playOthers(): void {
    const { others = [] } = this.step
    this.match.change((game) => {
      const line = others[this.played]
      const scripted = line === undefined ? undefined : moveFor(game, line)
      const found = scripted ?? moveFor(game, `${game.waiting[0]} pass`)
      if (!found) throw new Error(`The guided game cannot go on at ${this.step.id}`)
      if (scripted) this.played++
      return game.apply(found.seat, found.promptId, found.move)
    })
    if (this.played === others.length && !this.isAnswering) this.finish(this.step)
  }

  private get step(): GuideStep {
    return this.steps[0] as GuideStep
  }

  private get isAnswering(): boolean {
    const { waiting, question } = this.match.view()
    return question?.shape === 'answer' && !waiting.includes(NEWCOMER)
  }

  /** The next task, however much is still unread before it, or a later one of this turn that may come early. */
  private stepFor(move: Move): GuideStep | undefined {
    const turnEnds = this.steps.findIndex(({ others }) => others)
    const due = this.steps.slice(0, turnEnds < 0 ? undefined : turnEnds).filter((step) => !isReading(step))
    return due.find(({ task, early }, index) => task && (index === 0 || early) && fulfils(move, task))
  }

  private finish(step: GuideStep): void {
    this.steps = this.steps.filter((other) => other !== step)
    this.played = this.slips = 0
  }
}
