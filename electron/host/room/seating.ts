import { LIMITS, type BotLevel, type PersonId, type RefusalCode } from '@shared/protocol'
import { freeBotName, nameRefusal, tidyName } from './names'
import { DEFAULT_LEVEL, everyone, MAX_SEATS, personByToken, type Person, type Table } from './table'

// While a game lies on the table, even a finished one, a person's index is their seat: `dealt` keeps them in place.

const namesInUse = (table: Table, except?: Person) =>
  everyone(table)
    .filter((person) => person !== except && !person.left)
    .map(({ name }) => name)

const newPerson = (table: Table, name: string): Person => ({ id: `p${++table.arrivals}`, name })

/** Who would play if a game were dealt now: those who left go, latecomers sit down, and bots give way to them. */
export function nextSeating({ seats, watchers }: Table): Pick<Table, 'seats' | 'watchers'> {
  const seated = seats.filter((person) => !person.left && !person.watchOnly)
  for (const latecomer of watchers.filter((person) => !person.watchOnly)) {
    const lastBot = seated.map((person) => Boolean(person.bot)).lastIndexOf(true)
    if (seated.length < MAX_SEATS) seated.push(latecomer)
    else if (lastBot >= 0) seated[lastBot] = latecomer
  }
  const standing = [...seats, ...watchers].filter((person) => !person.bot && !seated.includes(person))
  return { seats: seated, watchers: standing }
}

export function reseat(table: Table): void {
  Object.assign(table, nextSeating(table))
}

/** Adds a person, or renames the one who holds the token. */
export function join(
  table: Table,
  { token, name: typed, watch }: { token: string; name: string; watch?: boolean },
  dealt: boolean,
): RefusalCode | undefined {
  let person = personByToken(table, token)
  if (!person && table.watchers.length >= LIMITS.watchers) return 'table-full'
  const name = tidyName(typed)
  const refusal = nameRefusal(name, namesInUse(table, person))
  if (refusal) return refusal
  if (!person) table.watchers.push((person = { ...newPerson(table, name), token }))
  person.name = name
  person.watchOnly = watch ?? person.watchOnly
  if (!dealt) reseat(table)
}

export function addBot(table: Table, level: BotLevel = DEFAULT_LEVEL): RefusalCode | undefined {
  if (table.seats.length >= MAX_SEATS) return 'table-full'
  table.seats.push({ ...newPerson(table, freeBotName(namesInUse(table))), bot: level })
}

export function remove(table: Table, person: Person, dealt: boolean): void {
  const { id, name, bot = DEFAULT_LEVEL } = person
  table.seats = table.seats.map((other) => (other === person ? { id, name, bot, left: true } : other))
  table.watchers = table.watchers.filter((other) => other !== person)
  if (!dealt) reseat(table)
}

export function reorder(table: Table, order: readonly PersonId[]): RefusalCode | undefined {
  const isEverySeat = order.length === table.seats.length && table.seats.every(({ id }) => order.includes(id))
  if (!isEverySeat) return 'no-such-person'
  table.seats.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
}

/** A latecomer takes a bot's place under their own name. A person's place only changes hands. */
export function handOver(table: Table, person: Person, token: string): void {
  const claimant = personByToken(table, token)
  table.watchers = table.watchers.filter((watcher) => watcher !== claimant)
  if (person.bot && claimant) table.seats[table.seats.indexOf(person)] = { ...claimant, watchOnly: false }
  else Object.assign(person, { token, covered: false })
}
