import type { CardForm } from '../../art/card-layout'
import { CARD_WIDTH, formFor, SLIM_WIDTH } from '../card-size'
import type { Size } from '../seats/ring'

const HEADROOM = 11
const MARGINS = 8
/** So many cards fit side by side, even with one of them picked up. */
const FITTING = 7
/** The share of a slim card that shows when the hand is closed up. */
const STEP = { loose: 0.92, tight: 0.8 }
/** Under this height, the title of a slim card would be smaller than any other text. */
const SLIM_HEIGHT = 118
/** Cards keep their whole width for as long as that leaves them this high. */
const WHOLE_HEIGHT = 140

/** The form and the size of the cards in a hand. They close up as far as `leastStep`, and beyond that the hand scrolls. */
export function fanOut(count: number, room: Size): { form: CardForm; height: number; leastStep: number } {
  const width = room.width - MARGINS
  const fitting = width / (SLIM_WIDTH * (1 + STEP.loose * (FITTING - 1)))
  // A wide screen would sooner make its cards smaller than scroll.
  const allFitting = width / (SLIM_WIDTH * STEP.tight * (count - 1) + CARD_WIDTH)
  const tallest = Math.max(0, Math.min(room.height - HEADROOM, fitting))
  const whole = Math.min(tallest, width / (count * CARD_WIDTH))
  if (whole >= Math.min(tallest, WHOLE_HEIGHT))
    return { form: formFor(whole), height: whole, leastStep: whole * CARD_WIDTH }

  const height = Math.min(tallest, Math.max(allFitting, SLIM_HEIGHT + 6))
  const slim = height * SLIM_WIDTH
  // A hand that has to scroll gains nothing by closing up.
  const scrolls = slim * (1 + STEP.tight * (count - 1)) > width
  const leastStep = slim * (scrolls ? STEP.loose : STEP.tight)
  return { form: height < SLIM_HEIGHT ? 'tiny' : 'slim', height, leastStep }
}
