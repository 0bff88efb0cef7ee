import type { GuestMessage, MessageOf, RefusalCode } from '@shared/protocol'
import { guess } from '../evening/guessing'
import { hold } from './held-answers'
import { isHostKey } from './host-key'
import type { Room } from './room'
import type { Screen } from './screen'
import { join, remove } from './seating'

function hello(room: Room, screen: Screen, { token, hostKey }: MessageOf<'hello'>): RefusalCode | undefined {
  if (screen.identity) return 'not-now'
  screen.identity = { token, hasHostKey: isHostKey(room.table, hostKey) }
  // The later connection wins, not the later hello: on bad Wi-Fi one can straggle in from a socket that was given up.
  const [older, newer] = room.holdersOf(token)
  const person = room.personAt(screen)
  if (older && newer) room.replace(older)
  else if (person) person.covered = false
}

function play(room: Room, screen: Screen, message: MessageOf<'move' | 'hold' | 'hint'>): RefusalCode | undefined {
  const { dealer, table } = room
  const seat = room.seatOf(screen)
  const person = room.personAt(screen)
  if (seat === undefined || !person) return 'not-seated'
  if (dealer?.match.data.id !== message.game) return 'stale-prompt'
  const { match } = dealer

  if (message.type === 'hint') {
    const prompt = match.view(seat).me?.prompt
    if (!table.settings.hints) return 'hints-off'
    if (prompt?.id !== message.prompt) return 'stale-prompt'
    if (!prompt.question) return 'not-now'
    return void screen.send({ type: 'hint', game: message.game, prompt: prompt.id, hint: dealer.hint(seat) })
  }

  if (table.paused) return 'paused'
  const refusal =
    message.type === 'move'
      ? match.move(seat, message.prompt, message.move)
      : hold(match, seat, message.prompt, message.move)
  if (!refusal) person.covered = false
  return refusal
}

/** What any screen may ask for. A refusal means that nothing has changed. */
export function handleGuestMessage(
  room: Room,
  screen: Screen,
  message: Exclude<GuestMessage, { type: 'ping' }>,
): RefusalCode | undefined {
  const { table, claims } = room
  const { token } = screen
  if (message.type === 'hello') return hello(room, screen, message)
  if (token === undefined) return 'not-seated'
  const person = room.personAt(screen)

  switch (message.type) {
    case 'join':
      if (table.locked && !person && !room.isHost(screen)) return 'table-locked'
      return join(table, { token, name: message.name, watch: message.watch }, room.isDealt)
    case 'leave':
      return person ? void remove(table, person, room.isDealt) : 'not-seated'
    case 'claim':
      return message.person === null ? void claims.withdraw(token) : claims.ask(token, message.person)
    case 'back':
      if (!person) return 'not-seated'
      person.covered = false
      return undefined
    case 'move':
    case 'hold':
    case 'hint':
      return play(room, screen, message)
    case 'guess':
      return guess(room, screen, message)
    case 'react':
      return room.evening.reactions.send(screen, message.reaction)
  }
}
