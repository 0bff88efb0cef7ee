/** What `GET /info` tells anyone on the network. */
export interface TableInfo {
  /** Tells one table from another, whichever address it is reached on. */
  id: string
  name: string
  protocol: number
  players: number
  maxSeats: number
  playing: boolean
  locked: boolean
}

export interface FoundTable extends TableInfo {
  url: string
  /** Which side is too old, when the two cannot play together. */
  mismatch?: 'update-guest' | 'update-host'
}
