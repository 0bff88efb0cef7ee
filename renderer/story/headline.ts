import type { GameView, Question, QuestionShape, Seat } from '@shared/engine/public'
import { optionalText, t } from '../i18n'
import { sourceName } from '../ui/names'
import { isAnother, tellerFor, type AboutOne, type Teller, type Telling } from './telling'
import { listOf, patternText, quoted, someCards } from './words'

export interface Headline {
  /** What is happening, if `call` does not make that clear. */
  what?: string
  /** Who must do what. */
  call: string
}

export type Asking = Pick<GameView, 'question' | 'waiting' | 'turn' | 'suits'>

/** More names than this do not fit a headline. */
const MOST_NAMES = 2

function choosing(waiting: Seat[], tell: Teller): Headline {
  if (tell.me !== undefined && waiting.includes(tell.me)) return { call: t('log.chooseYours') }
  return { what: t('log.choosing'), call: callToSeveral(waiting, tell) }
}

/** What a check hopes for or fears: "Barrel: hoping for a heart". */
export const stakesText = ({
  source,
  pattern,
  feared,
}: Pick<Question, 'source' | 'pattern' | 'feared'>): string | undefined =>
  source &&
  pattern &&
  t(feared ? 'log.fearing' : 'log.hoping', { source: sourceName(source), pattern: patternText(pattern) })

const mustAnswer = ({ wants }: Question, seat: Seat, tell: Teller) =>
  tell.one('mustAnswer', seat, { card: wants ? quoted(wants) : '' })

/** The question goes back and forth, so `by` is only the opponent. The challenger is the one whose turn it is. */
function duelText({ by }: Question, seat: Seat, turn: Seat | undefined, tell: Teller): string | undefined {
  if (!isAnother(by, seat)) return undefined
  return seat === turn ? tell.two('duel', seat, by) : tell.two('duel', by, seat)
}

type Wording = (question: Question, seat: Seat, tell: Teller, asking: Asking) => Headline

const HEADLINES: Partial<Record<string, Wording>> = {
  character: (_question, _seat, tell, { waiting }) => choosing(waiting, tell),
  draw: (_, seat, tell) => ({ call: tell.one('mustDraw', seat) }),
  return: (_, seat, tell) => ({ call: tell.one('mustReturn', seat) }),
  copy: (_, seat, tell) => ({ call: tell.one('mustCopy', seat) }),
  play: (_, seat, tell) => ({ call: tell.one('mustPlay', seat) }),
  discard: ({ needed = 1 }, seat, tell) => ({ call: tell.one('mustDiscard', seat, { cards: someCards(needed) }) }),
  shot: ({ by, source, needed = 1 }, seat, tell) => ({
    what: isAnother(by, seat)
      ? tell.two('shot', by, seat)
      : source && tell.one('attacked', seat, { source: quoted(source) }),
    call: tell.one('mustDodge', seat, { count: needed }),
  }),
  raid: (question, seat, tell) => ({
    what:
      question.source && isAnother(question.by, seat)
        ? tell.two('strike', question.by, seat, { source: quoted(question.source) })
        : undefined,
    call: mustAnswer(question, seat, tell),
  }),
  duel: (question, seat, tell, { turn }) => ({
    what: duelText(question, seat, turn, tell),
    call: mustAnswer(question, seat, tell),
  }),
  dying: ({ needed = 1 }, seat, tell) => ({
    what: tell.one('dying', seat),
    call: tell.one('mustHeal', seat, { count: needed }),
  }),
  check: (question, seat, tell) => ({ what: stakesText(question), call: tell.one('mustCheck', seat) }),
  store: ({ source }, seat, tell) => ({ what: source && sourceName(source), call: tell.one('mustPick', seat) }),
  take: ({ source, target }, seat, tell) => ({
    what: source && sourceName(source),
    call: isAnother(target, seat) ? tell.two('mustTake', seat, target) : tell.one('mustPick', seat),
  }),
}

const CALLS: Record<QuestionShape, AboutOne> = {
  turn: 'mustPlay',
  cards: 'mustPick',
  seats: 'mustChooseSeat',
  option: 'mustChoose',
  answer: 'mustRespond',
}

function callToSeveral(waiting: Seat[], { nameOf }: Teller): string {
  return waiting.length > MOST_NAMES
    ? t('log.waitingForMany', { count: waiting.length })
    : t('log.waitingFor', { names: listOf(waiting.map(nameOf)) })
}

/** A question that a set brings, in the set's own words or else by its shape. */
const setsHeadline: Wording = (question, first, tell, { waiting }) => {
  const { kind, shape, timed, source, by, target, needed = 1 } = question
  const seat = waiting.find((asked) => asked === tell.me) ?? first
  const isAttack = shape === 'answer' && !timed && isAnother(by, seat)
  const what = source && (isAttack ? tell.two('strike', by, seat, { source: quoted(source) }) : sourceName(source))
  const other = target ?? by
  const values = { name: tell.nameOf(seat), other: other === undefined ? '' : tell.nameOf(other), count: needed }
  const own = optionalText(`question.${kind}.${seat === tell.me ? 'title' : 'waiting'}`, values)
  if (timed) return { what, call: (other !== tell.me && own) || t('log.window') }
  if (seat !== tell.me && waiting.length > 1) return { what, call: callToSeveral(waiting, tell) }
  return { what, call: own ?? tell.one(CALLS[shape], seat) }
}

/** Undefined when nobody is asked. */
export function headline(asking: Asking, telling: Telling): Headline | undefined {
  const { question, waiting } = asking
  const [seat] = waiting
  return question && seat !== undefined
    ? (HEADLINES[question.kind] ?? setsHeadline)(question, seat, tellerFor(telling), asking)
    : undefined
}

export function questionText(asking: Asking, telling: Telling): string {
  const { what, call = '' } = headline(asking, telling) ?? {}
  return what ? t('log.question', { what, call }) : call
}
