import type { Guess, Prediction } from '@shared/evening'
import { pastWithGuess, type Past } from '../take-back/past'

/** The part of a saved game that the ledger works on. */
export interface LedgerData {
  guesses?: Guess[]
  predictions?: readonly Prediction[]
  past?: Past
  readonly records: readonly unknown[]
}

/** The guesses and predictions about one game. Each list is replaced when it changes, so its readers can tell. */
export class Ledger {
  private sorted: { guesses?: Guess[]; byGuesser: Map<string, Guess[]> } = { byGuesser: new Map() }

  constructor(private readonly data: LedgerData) {}

  get guesses(): readonly Guess[] {
    return this.data.guesses ?? []
  }

  get predictions(): readonly Prediction[] {
    return this.data.predictions ?? []
  }

  /** Asked for every screen after every change, so the guesses are sorted by guesser only when they have changed. */
  guessesBy(guesser: string): readonly Guess[] {
    const { guesses } = this.data
    if (this.sorted.guesses !== guesses) {
      const byGuesser = new Map<string, Guess[]>()
      for (const guess of this.guesses) byGuesser.set(guess.by, [...(byGuesser.get(guess.by) ?? []), guess])
      this.sorted = { guesses, byGuesser }
    }
    return this.sorted.byGuesser.get(guesser) ?? []
  }

  addGuess(guess: Omit<Guess, 'at'>): void {
    this.data.guesses = [...this.guesses, { ...guess, at: this.data.records.length }]
  }

  keepGuesses(keep: (guess: Guess) => boolean): void {
    this.data.guesses = this.data.guesses?.filter(keep)
  }

  /** Drops a bot's guess, which comes back if the last move is taken back. */
  dropBotGuess(guess: Guess): void {
    this.keepGuesses((other) => other !== guess)
    this.data.past &&= pastWithGuess(this.data.past, guess)
  }

  addPrediction(prediction: Omit<Prediction, 'at'>): void {
    this.data.predictions = [...this.predictions, { ...prediction, at: this.data.records.length }]
  }

  keepPredictions(keep: (prediction: Prediction) => boolean): void {
    this.data.predictions = this.data.predictions?.filter(keep)
  }

  restore(guesses: Guess[], predictions: readonly Prediction[]): void {
    this.data.guesses &&= guesses
    this.data.predictions &&= predictions
  }

  /** Where both have guessed about a seat, the guess of `to` stands. */
  handOn(from: string, to: string): void {
    const handed = <Made extends { by: string }>(made: Made) => (made.by === from ? { ...made, by: to } : made)
    this.keepGuesses(({ by, seat }) => by !== from || !this.guessesBy(to).some((own) => own.seat === seat))
    this.data.guesses &&= this.data.guesses.map(handed)
    this.data.predictions &&= this.data.predictions.map(handed)
  }
}
