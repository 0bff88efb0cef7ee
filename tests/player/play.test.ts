import { legalMoves, QUESTION_KINDS, viewFor } from '@shared/engine'
import { createPinia, setActivePinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { actionFor } from '../../renderer/player/draft'
import { usePlay } from '../../renderer/player/play'
import { useSession } from '../../renderer/stores/session'
import { playGame } from '../../scripts/games/play-game'

// The test hands the session its views, so it needs no host.
vi.mock('../../renderer/stores/connection', () => ({ useConnection: () => ({ onMessage() {} }) }))

/** Makes a move with the taps that the screen offers for it. */
function tapOut(play, move) {
  const { verb, card, character, pile, pay = [], target, take } = move
  if (verb === 'pass' || verb === 'end' || pile) {
    play.act(play.prompt.actions.find((action) => action.verb === verb && action.pile === pile))
    return play.doubted && play.insist()
  }
  if (card || character) play.touch({ card, character })
  for (const paid of pay) play.touch({ card: paid })
  if (play.step === 'confirm') play.confirm()
  else if (play.step === 'target') play.aim(target)
  if (play.step === 'take') play.take(take)
  if (play.doubted) void play.insist()
}

test('Every move of random games can be tapped out, and is sent just as the engine lists it', async () => {
  const turns = []
  for (let seed = 0; seed < 18; seed++) {
    playGame({
      seed,
      players: 3 + (seed % 6),
      sets: ['dodge-city'],
      botFor: () => 'random',
      beforeMove: (game, seat, move) => turns.push({ view: viewFor(game, seat), move }),
    })
  }
  expect(new Set(turns.map(({ view }) => view.question.kind))).toEqual(new Set(QUESTION_KINDS))

  setActivePinia(createPinia())
  const [session, play] = [useSession(), usePlay()]
  const send = vi.spyOn(session, 'move').mockResolvedValue(undefined)
  for (const [index, { view, move }] of turns.entries()) {
    session.game = { id: `game ${index}`, view, from: 0, events: [] }
    await nextTick()
    send.mockClear()
    const { prompt } = view.me
    if (move.verb === 'discard') {
      const others = view.me.hand.filter((card) => card !== move.card).slice(0, prompt.question.needed - 1)
      tapOut(play, { verb: 'discard', pay: [move.card, ...others] })
    } else tapOut(play, move)
    while (play.busy) await nextTick()
    expect(send.mock.calls[0]?.[0]).toEqual(move)
    for (const [sent] of send.mock.calls) expect(legalMoves(prompt)).toContainEqual(sent)
    // One tap on a card must mean one thing.
    for (const action of prompt.actions.filter(({ card }) => card)) expect(actionFor(prompt, action)).toBe(action)
  }
})
