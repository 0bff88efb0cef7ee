import type { Seat } from '@shared/engine/public'
import { t, type MessageValues } from '../i18n'
import type log from '../i18n/en/log.json'

export interface Telling {
  nameOf(seat: Seat): string
  /** The reader's seat, which sentences call "you". */
  me?: Seat
}

export type AboutOne = keyof typeof log.one
export type AboutTwo = keyof typeof log.two

/** Builds a sentence about one player or two, with "you" for the reader. */
export interface Teller extends Telling {
  one(key: AboutOne, seat: Seat, values?: MessageValues): string
  two(key: AboutTwo, seat: Seat, other: Seat, values?: MessageValues): string
}

export const tellerFor = ({ nameOf, me }: Telling): Teller => ({
  nameOf,
  me,
  one: (key, seat, values) => t(`log.one.${key}.${seat === me ? 'you' : 'they'}`, { ...values, name: nameOf(seat) }),
  two(key, seat, other, values) {
    const voice = seat === me ? 'you' : other === me ? 'toYou' : 'they'
    return t(`log.two.${key}.${voice}`, { ...values, name: nameOf(seat), other: nameOf(other) })
  },
})

export const isAnother = (other: Seat | undefined, seat: Seat): other is Seat => other !== undefined && other !== seat
