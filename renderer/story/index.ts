// The game in words: for the table, a player's log and screen readers.
export { eventText } from './event-text'
export { headline, questionText, stakesText, type Asking, type Headline } from './headline'
export { isWorthTelling, logLines, type LogLine } from './log-lines'
export { seatOf } from './places'
export type { Telling } from './telling'
export { listOf } from './words'
