import { isSameName } from '@shared/evening'
import { hasHouseRules, namedSheriff, type HouseRules } from '@shared/protocol'
import * as v from 'valibot'
import type { Room } from './room'
import { everyone } from './state'

export const namedRulesSchema = v.array(
  v.object({ name: v.string(), sheriff: v.optional(v.literal(true)), life: v.optional(v.picklist([1, -1])) }),
)

/** The house rules about one person. Another table knows them only by name. */
export type NamedRule = v.InferOutput<typeof namedRulesSchema>[number]

const saysAnything = ({ sheriff, life }: NamedRule) => Boolean(sheriff ?? life)

/** Rules about the people of an earlier table, each of which waits until someone of that name sits down here. */
export class CarriedRules {
  private waiting: NamedRule[]

  constructor(
    private readonly room: Room,
    rules: NamedRule[] = [],
  ) {
    // A resumed table has the rules about its own people already.
    this.waiting = rules.filter(({ name }) => !this.personNamed(name))
  }

  /** For the next table: those in force, and those that still wait. */
  get all(): NamedRule[] {
    const { house } = this.room.state.settings
    const inForce = everyone(this.room.state).map(({ id, name }): NamedRule => ({
      name,
      sheriff: id === namedSheriff(house) || undefined,
      life: house.lives?.find(({ person }) => person === id)?.change,
    }))
    return [...inForce, ...this.waiting].filter(saysAnything)
  }

  /** The host cannot see what waits, so clearing the house rules must clear that too, and so must choosing a Sheriff. */
  giveWayTo(house: HouseRules): void {
    if (!hasHouseRules(house)) this.waiting = []
    else if (house.sheriff) this.waiting = this.waiting.map(({ name, life }) => ({ name, life }))
  }

  apply(): void {
    const { state } = this.room
    for (const rule of this.waiting) {
      const person = this.personNamed(rule.name)?.id
      if (person === undefined) continue
      const house = { ...state.settings.house }
      if (rule.sheriff) house.sheriff ??= { person }
      const others = house.lives?.filter((each) => each.person !== person) ?? []
      if (rule.life) house.lives = [...others, { person, change: rule.life }]
      state.settings = { ...state.settings, house }
      this.waiting = this.waiting.filter((each) => each !== rule)
    }
  }

  private personNamed(name: string) {
    return everyone(this.room.state).find((person) => !person.left && isSameName(person.name, name))
  }
}
