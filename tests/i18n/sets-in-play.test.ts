import { eventsFor, type Action, type GameEvent, type Question, type Reason } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { isCard, isCharacter, SET_IDS, SETS } from '@shared/sets/facts'
import { QUESTION_KINDS } from '@shared/engine/public'
import { expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'
import { allTexts } from '../../scripts/generate/catalogues'
import { share } from '../support/share'

// A set's ids fall back on plain words, so nothing else notices one that was forgotten.
// The other languages are held to the English keys by messages.test.ts.

const FEWEST_GAMES = share(32, 64)
const MOST_GAMES = 400
const ENGLISH = allTexts('en')
const VARIANTS = Object.values(SETS).flatMap(({ variants = [] }) => variants)
const isOfASet = (kind: string) => !(QUESTION_KINDS as readonly string[]).includes(kind)

/** Each need is met by any one of its keys. */
type Need = string[]

const nameOf = (source?: string): Need[] =>
  source === undefined || source.includes('/') || isCard(source) || isCharacter(source) ? [] : [[`rule.${source}.name`]]

const optionOf = (kind: string, option?: string): Need[] =>
  option === undefined || isCard(option) ? [] : [[`question.${kind}.option.${option}`]]

const reasonOf = (reason?: Reason): Need[] =>
  reason ? [[reason.code === 'banned' ? `banned.${reason.source}` : `player.reason.${reason.code}`]] : []

function ofQuestion({ kind, source }: Question): Need[] {
  const own = isOfASet(kind) ? ['title', 'waiting', 'help'] : []
  return [...nameOf(source), ...own.map((part) => [`question.${kind}.${part}`])]
}

function ofAction({ verb, option, mode, as, cost, blocked, targets = [] }: Action, kind = 'play'): Need[] {
  return [
    ...optionOf(kind, option),
    ...(mode && !as ? [[`mode.${mode}`]] : []),
    ...(verb === 'pass' && !cost && isOfASet(kind) ? [[`question.${kind}.pass`]] : []),
    ...[blocked, ...targets.map((target) => target.blocked)].flatMap(reasonOf),
  ]
}

function ofEvent(event: GameEvent): Need[] {
  if (event.type === 'choice') return optionOf(event.question, event.option)
  if (event.type === 'mark' && event.value !== null) return [[`mark.${event.id}.${event.value}`, `mark.${event.id}`]]
  return 'source' in event ? nameOf(event.source) : []
}

const unmet = (needs: Need[]) => [
  ...new Set(needs.filter((keys) => !keys.some((key) => key in ENGLISH)).map(([key]) => key)),
]

test('Every zone, counter and variant of every set has words', () => {
  const needs = RULE_BOOK.sets.flatMap(({ zones = [], counters = [], variants = [] }) => [
    ...zones.map(({ id }) => [`zone.${id}`]),
    ...counters.map((id) => [`counter.${id}`]),
    ...variants.flatMap(({ id }) => ['name', 'meaning', 'rules'].map((part) => [`rule.${id}.${part}`])),
  ])
  expect(unmet(needs)).toEqual([])
})

test('Every question, option, reason and mark that seeded games come to has words', () => {
  const needs = new Map<string, Need>()
  const note = (more: Need[]) => more.forEach((need) => needs.set(need.join(), need))
  const later = SET_IDS.slice(1)
  const tables = [...later.map((set) => [SET_IDS[0], set]), SET_IDS]
  const titles = Object.keys(ENGLISH).filter((key) => /^question\.[^.]+\.title$/.test(key))
  const unasked = () => titles.filter((key) => !needs.has(key))
  playGame({ seed: 0, players: 2, botFor: () => 'random', beforeMove: (game) => note(ofQuestion(game.question)) })
  // Play goes on until every question that there are words for has come up.
  for (let seed = 0; seed < FEWEST_GAMES || (unasked().length > 0 && seed < MOST_GAMES); seed++) {
    playGame({
      seed,
      players: 8,
      sets: tables[seed % tables.length],
      variants: seed % 3 === 0 ? VARIANTS : [],
      botFor: () => 'random',
      beforeMove(game, seat) {
        const { question, actions } = game.prompt(seat)
        note([...ofQuestion(question), ...actions.flatMap((action) => ofAction(action, question.kind))])
      },
      afterMove: (_, records) => note(eventsFor(records, undefined).flatMap(ofEvent)),
    })
  }
  expect(unmet([...needs.values()])).toEqual([])
  expect(unasked()).toEqual([])
})
