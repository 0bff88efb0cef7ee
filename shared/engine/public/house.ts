import * as v from 'valibot'
import { OPTION_VALUES } from './terms'

const MOST_BANNED = 200
const MOST_SETS = 16

export const optionsSchema = () =>
  v.object({
    characters: v.picklist(OPTION_VALUES.characters),
    sheriffPenalty: v.picklist(OPTION_VALUES.sheriffPenalty),
    jail: v.picklist(OPTION_VALUES.jail),
  })

/** The house rules that a game with this many seats was dealt under. A game with none has no such object. */
export const houseSchema = (seats: number, id: v.GenericSchema<string>) =>
  v.object({
    /** Where the table picks its characters, from three and not two. */
    offersThree: v.optional(v.literal(true)),
    banned: v.optional(v.pipe(v.array(id), v.maxLength(MOST_BANNED))),
    /** The sets whose characters are in the game without their cards. */
    charactersFrom: v.optional(v.pipe(v.array(id), v.maxLength(MOST_SETS))),
    /** The seat that was given the role that begins, which is the Sheriff's where there is one. */
    sheriff: v.optional(
      v.object({
        seat: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(seats - 1)),
        by: v.picklist(['rotation', 'name']),
      }),
    ),
    /** What is added to each seat's life. */
    lives: v.optional(v.pipe(v.array(v.picklist([-1, 0, 1])), v.maxLength(seats))),
  })

export type House = v.InferOutput<ReturnType<typeof houseSchema>>
