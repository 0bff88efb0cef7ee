import type { CardId, CardKind, CharacterId, Role, SetId } from '@shared/engine/public'
import { CARDS, isCard } from '@shared/sets/facts'
import { artOf, SAMPLES } from '../art/set-art'
import type { UiIconName } from '../art/ui-icons'
import { t } from '../i18n'
import type en from '../i18n/en/learn.json'
import type { PairLook } from '../pairs/stance'
import { cardMeaning, cardName, roleGoal, roleName, setMeaning, setName } from '../ui/names'
import { primerOf, rolesAt } from './reference'

export const FACE_DOWN = ''

export type Picture =
  | { type: 'cards'; cards: (CardId | CardKind)[]; life?: number; lastIsLit?: true }
  | { type: 'role'; role: Role }
  | { type: 'character'; character: CharacterId; pair?: PairLook }
  | { type: 'icon'; icon: UiIconName }
  | { type: 'counter'; counter: string }
  | { type: 'distance' }

export interface Point {
  picture: Picture
  title: string
  text: string
}

export interface Lesson {
  title: string
  lead: string
  points: Point[]
  /** Its points need more room for words than for pictures. */
  isWordy?: boolean
}

const SHOWN = SAMPLES.lessons

const cards = (...cards: string[]): Picture => ({ type: 'cards', cards })

const point = (id: keyof typeof en.points, picture: Picture): Point => ({
  picture,
  title: t(`learn.points.${id}.title`),
  text: t(`learn.points.${id}.text`),
})

const cardPoint = (card: CardId): Point => ({ picture: cards(card), title: cardName(card), text: cardMeaning(card) })

const lesson = (id: keyof typeof en.lessons, points: Point[]): Lesson => ({
  title: t(`learn.lessons.${id}.title`),
  lead: t(`learn.lessons.${id}.lead`),
  points,
})

const pairLesson = (): Lesson => ({
  title: t('two.lesson.title'),
  lead: t('two.lesson.lead'),
  points: (['exposed', 'cover', 'engaged'] as const).map((stance) => ({
    picture: {
      type: 'character',
      character: stance === 'exposed' ? SHOWN.character : SHOWN.partner,
      pair: { ink: 'var(--side-1)', stance, isAtWork: stance !== 'cover' },
    },
    title: t(`two.stance.${stance}`),
    text: t(`two.lesson.${stance}`),
  })),
})

/** The game in one minute, fitted to the table's sets and size where they are known. */
export function lessons(sets: readonly SetId[] = [], players?: number): Lesson[] {
  const [isTwo, isThree] = [players === 2, players === 3]
  const rolePoint = (role: Role): Point => ({
    picture: { type: 'role', role },
    title: roleName(role),
    text: roleGoal(role, players),
  })
  const greenCards = Object.entries(CARDS)
    .filter(([, { colour, set }]) => colour === 'green' && sets.includes(set))
    .map(([kind]) => kind)
  return [
    isTwo ? pairLesson() : lesson(isThree ? 'openRoles' : 'roles', rolesAt(players).map(rolePoint)),
    lesson('turn', [
      point('draw', cards(FACE_DOWN, FACE_DOWN)),
      point('play', cards(...SHOWN.play)),
      point('discard', { type: 'cards', cards: [FACE_DOWN, FACE_DOWN, FACE_DOWN], life: 3 }),
    ]),
    lesson('shots', SHOWN.shots.map(cardPoint)),
    lesson('distance', [
      point('seats', { type: 'distance' }),
      point('weapons', cards(SHOWN.weapon)),
      cardPoint(SHOWN.distance),
    ]),
    lesson('colours', [
      point('brown', cards(...SHOWN.brown)),
      point('blue', cards(...SHOWN.blue)),
      ...(greenCards.length ? [point('green', cards(...greenCards.slice(0, 2)))] : []),
    ]),
    lesson('edge', [
      point('character', { type: 'character', character: SHOWN.character }),
      point('check', { type: 'cards', cards: SHOWN.check, lastIsLit: true }),
      isTwo
        ? {
            picture: { type: 'icon', icon: 'users' },
            title: t('two.lesson.crossfire'),
            text: t('two.lesson.crossfireText'),
          }
        : isThree
          ? point('rewardOfThree', cards(FACE_DOWN, FACE_DOWN, FACE_DOWN))
          : point('reward', { type: 'role', role: 'outlaw' }),
    ]),
    lesson('phone', [
      point('tap', { type: 'cards', cards: SHOWN.tap, lastIsLit: true }),
      point('target', { type: 'icon', icon: 'target' }),
      ...(isTwo || isThree ? [] : [point('peek', { type: 'icon', icon: 'peek' })]),
    ]),
  ]
}

function primerPicture(id: string | undefined): Picture {
  if (id === undefined) return { type: 'icon', icon: 'book' }
  return isCard(id) ? cards(id) : { type: 'counter', counter: id }
}

/** A page for each of these sets, with its own rules. One that two sets share is told once. */
export const setLessons = (sets: readonly SetId[] = []): Lesson[] =>
  sets.map((set, at) => {
    const told = sets.slice(0, at).flatMap((earlier) => primerOf(earlier).map(({ text }) => text))
    const points = primerOf(set).map(({ name, text }, index) => ({
      picture: primerPicture(artOf(set).primer?.[index]),
      title: name,
      text,
    }))
    return {
      title: setName(set),
      lead: setMeaning(set),
      points: points.filter(({ text }) => !told.includes(text)),
      isWordy: true,
    }
  })
