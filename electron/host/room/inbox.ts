import { isHostCommand, type ClientMessage, type MessageOf, type RefusalCode } from '@shared/protocol'
import type { Room } from './room'
import { Screen, type Link } from './screen'

type Handled = Exclude<ClientMessage['type'], 'ping'>
type Handler<Type extends Handled> = (message: MessageOf<Type>, sender: Screen) => RefusalCode | undefined

/** What each type of message does. A handler that refuses must have changed nothing. */
export type Handlers<Types extends Handled = Handled> = { [Type in Types]: Handler<Type> }

/** The way into a room. It checks who may send a message, and runs its handler as one change. */
export class Inbox {
  constructor(
    private readonly room: Room,
    private readonly handlers: Handlers,
  ) {}

  connect(link: Link): Screen {
    const screen = new Screen(link)
    this.room.screens.add(screen)
    return screen
  }

  disconnect(screen: Screen): void {
    if (this.room.forget(screen) && screen.identity) this.room.publish()
  }

  receive(screen: Screen, message: ClientMessage): void {
    if (!this.room.screens.has(screen)) return
    const { ref } = message
    const code = message.type === 'ping' ? void screen.send({ type: 'pong' }) : this.handle(screen, message)
    if (code) screen.send({ type: 'refused', ref, code })
    else if (ref !== undefined) screen.send({ type: 'ok', ref })
  }

  handle(sender: Screen, message: MessageOf<Handled>): RefusalCode | undefined {
    return this.refusalOf(sender, message) ?? this.room.change(() => this.dispatch(message.type, message, sender))
  }

  private refusalOf(sender: Screen, message: ClientMessage): RefusalCode | undefined {
    if (message.type === 'hello') return sender.identity ? 'not-now' : undefined
    if (!sender.identity) return 'hello-first'
    if (isHostCommand(message)) return this.room.isHost(sender) ? undefined : 'not-host'
    // A move that is sent again after a lost connection must not be made for whoever holds the device now.
    if (sender.isCurtained && 'game' in message && message.type !== 'take-back') return 'stale-prompt'
    if (message.type === 'progress') return sender.token === undefined ? undefined : 'not-now'
    return sender.token === undefined ? 'not-seated' : undefined
  }

  private dispatch<Type extends Handled>(type: Type, message: MessageOf<Type>, sender: Screen) {
    return this.handlers[type](message, sender)
  }
}
