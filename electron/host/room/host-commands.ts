import type { HostCommand, MessageOf, RefusalCode } from '@shared/protocol'
import { Match } from './match'
import type { Room } from './room'
import { addBot, handOver, nextSeating, remove, reorder, reseat } from './seating'
import { changedSettings } from './settings'
import { MIN_SEATS, personById } from './table'

function start(room: Room): RefusalCode | undefined {
  const { table } = room
  if (room.isPlaying) return 'not-now'
  const players = nextSeating(table).seats.length
  if (players < MIN_SEATS) return 'too-few-players'
  room.setMatch(Match.deal(players, table.settings))
  reseat(table)
  table.paused = false
  room.lesson.stop()
}

function endGame(room: Room): RefusalCode | undefined {
  if (!room.isDealt) return 'not-now'
  room.setMatch(undefined)
  reseat(room.table)
  room.table.paused = false
}

function answerClaim(room: Room, { claim, approve }: MessageOf<'answer-claim'>): RefusalCode | undefined {
  const answered = room.claims.answer(claim, approve)
  if (!answered) return 'no-such-person'
  if (!approve) return undefined
  for (const screen of room.holdersOf(answered.person.token)) room.replace(screen)
  handOver(room.table, answered.person, answered.token)
}

function commandPerson(room: Room, command: Extract<HostCommand, { person: string }>): RefusalCode | undefined {
  const { table } = room
  const person = personById(table, command.person)
  if (!person) return 'no-such-person'
  if (command.type === 'remove') {
    if (person.token) room.removed.add(person.token)
    remove(table, person, room.isDealt)
  } else if (command.type === 'set-bot') {
    if (!person.bot) return 'not-now'
    person.bot = command.level
  } else if (person.bot) return 'not-now'
  else if (command.type === 'grant-host') person.host = command.on
  else if (table.seats.includes(person)) person.covered = command.on
  else return 'not-seated'
}

/** What only the host's controls may do. A refusal means that nothing has changed. */
export function handleHostCommand(room: Room, command: HostCommand): RefusalCode | undefined {
  const { table } = room
  switch (command.type) {
    case 'add-bot':
      return room.isDealt ? 'not-now' : addBot(table, command.level)
    case 'reorder':
      return room.isDealt ? 'not-now' : reorder(table, command.order)
    case 'set-bot':
    case 'remove':
    case 'cover':
    case 'grant-host':
      return commandPerson(room, command)
    case 'answer-claim':
      return answerClaim(room, command)
    case 'start':
      return start(room)
    case 'end-game':
      return endGame(room)
    case 'screen':
      return room.evening.screen(command)
    case 'steer':
      return room.evening.steer(command)
    case 'set-address':
      return room.network.choose(command.address) ? undefined : 'not-now'
    case 'settings': {
      const settings = changedSettings(table.settings, command.settings)
      if (!settings) return 'bad-message'
      table.settings = settings
      break
    }
    case 'pause':
      if (command.on && !room.isPlaying) return 'not-now'
      table.paused = command.on
      break
    case 'lock':
      table.locked = command.on
      break
    case 'show':
      room.lesson.show(command.showing ?? undefined)
      break
    case 'dismiss-notices':
      room.notices.clear()
      break
    default:
      command satisfies never
  }
}
