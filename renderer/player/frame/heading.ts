import type { Question } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { eventText, headline, listOf } from '../../story'
import { verdictOf } from '../../story/verdict'
import { sourceName } from '../../ui/names'
import { useLayout } from '../layout'
import { usePlay } from '../play'
import { standingText } from '../standing'
import { helpText, markTexts, paymentText } from '../text'

interface Heading {
  title: string
  detail?: string
}

/** The two lines at the top: what is going on, and what to do about it. */
export function useHeading() {
  const session = useSession()
  const play = usePlay()
  const layout = useLayout()

  /** What the draft needs next, when that is more than the question itself says. */
  function nextStep(): string | undefined {
    const { step, draft, subject, aimedAt } = play
    const { count = 0, most = count } = draft?.action?.pay ?? {}
    if (step === 'way') return t('player.step.way')
    if (most > count && (step === 'pay' || step === 'confirm')) return t('player.step.payAny')
    const payment = draft?.action && paymentText(draft.action)
    if (step === 'pay') return payment ?? t('player.step.pay', { count: count - (draft?.pay.length ?? 0) })
    if (step === 'take') return play.question?.target === undefined ? t('player.step.take') : undefined
    if (aimedAt?.also?.most)
      return t('player.step.targets', { chosen: draft?.seats.length ?? 0, count: aimedAt.also.most + 1 })
    return step === 'target' && subject ? t('player.step.target') : undefined
  }

  /** The first role that everyone can see, which is worth knowing before one picks a character. */
  function openRole(): string | undefined {
    const event = session.log.find((event) => event.type === 'role' && event.open)
    return event && eventText(event, play.telling)
  }

  function ending(): Heading {
    const won = play.me && session.view?.winners?.includes(play.me.seat)
    return {
      title: t(won ? 'player.end.won' : play.me ? 'player.end.lost' : 'player.end.over'),
      detail: session.view && verdictOf(session.view, session.nameOf),
    }
  }

  function coming({ source = '', by }: Question): Heading {
    return {
      title: t('player.early.title', { source: sourceName(source), name: by === undefined ? '' : session.nameOf(by) }),
      detail: t(session.held ? 'player.early.held' : 'player.early.choose'),
    }
  }

  return computed<Heading>(() => {
    const { question } = play
    if (!session.view || session.view.winners) return ending()
    if (question && play.early) return coming(question)
    const { what, call = '' } = headline(session.view, play.telling) ?? {}
    const standing = standingText(session.view, session.log)
    if (!question)
      return { title: call, detail: nextStep() ?? standing ?? (layout.value === 'upright' ? undefined : what) }
    if (question.shape === 'turn') {
      const binding = listOf([standing ?? [], markTexts(play.myself?.marks)].flat())
      return { title: t('player.yourTurn'), detail: nextStep() ?? (binding || helpText(question)) }
    }
    if (question.kind === 'character') return { title: t('player.pick.title'), detail: openRole() }
    if (question.timed) return { title: call, detail: what }
    if (what && !question.pattern) return { title: what, detail: nextStep() ?? call }
    return { title: call, detail: nextStep() ?? what }
  })
}
