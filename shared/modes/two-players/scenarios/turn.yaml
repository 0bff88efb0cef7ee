- name: The players alternate, and each is asked whom to expose by the character exposed so far
  players: 2
  seats: [{}, {}, {}, {}]
  exposed: [1, 3]
  deck: [bang, beer, duel, saloon]
  steps:
    - 1 end
    - expect: { turn: 3, waiting: 3 }
    - not 3 expose 0
    - 3 expose 2
    - expect: { exposed: [1, 2], turn: 2, hand: { 3: [bang, beer] } }
    - 2 end
    - 1 expose 1
    - expect: { exposed: [1, 2], turn: 1, hand: { 0: [duel, saloon] } }
- name: A Dynamite that passes to the partner is not checked again in that turn
  players: 2
  seats: [{ inPlay: [dynamite] }, {}, {}, {}]
  phase: start
  deck: [beer, missed/2S]
  steps:
    - expect: { inPlay: { 0: 0, 1: [dynamite] }, life: { 1: 4 }, deckTop: missed/2S, waiting: 0 }
- name: Two Dynamites are checked, the lower seat's first, and both before any Jail
  players: 2
  sets: [base, dodge-city]
  seats: [{ inPlay: [jail, dynamite] }, { inPlay: [dynamite] }, {}, {}]
  exposed: [1, 2]
  phase: start
  deck: [duel/8C, missed/2S, beer]
  steps:
    - expect: { inPlay: { 0: 0, 1: 0, 2: [dynamite] }, life: { 0: 4, 1: 1 }, waiting: 1 }
    - 1 expose 0
- name: With both characters held the turn is lost, and nothing changes
  players: 2
  seats: [{ hand: [bang, bang], inPlay: [jail] }, { life: 1, inPlay: [jail] }, {}, {}]
  exposed: [1, 2]
  phase: start
  deck: [duel/8C, duel/JS]
  steps:
    - expect: { exposed: [1, 2], turn: 2, hand: { 0: 2 }, inPlay: { 0: 0, 1: 0 } }
    - 2 expose 2
    - 2 end
    - 1 expose 0
- name: A lost turn keeps its discard phase if the table's option says so
  players: 2
  options: { jail: skip-to-discard }
  seats: [{ dead: true, hand: [bang, beer] }, { life: 1, inPlay: [jail] }, {}, {}]
  phase: start
  deck: [duel/8C]
  steps:
    - 1 discard bang
    - expect: { turn: 2, hand: { 1: [beer] } }
- name: A character who is jailed stays exposed until their player's next turn
  players: 2
  seats: [{ hand: [jail] }, {}, {}, {}]
  steps:
    - 0 play jail at 2
    - expect: { exposed: [0, 2], inPlay: { 2: [jail] } }
- name: A covered Lucky Duke has his ability for his own check, and his partner does not borrow it
  players: 2
  seats: [{ inPlay: [jail] }, { character: lucky-duke, inPlay: [jail] }, {}, {}]
  phase: start
  deck: [duel/8C, duel/JS, beer]
  steps:
    - 1 pick beer
    - expect: { exposed: [1, 2], turn: 1, hand: { 0: 2 } }
- name: The exposed character is blown up, and the partner takes the turn
  players: 2
  seats: [{ life: 3, inPlay: [dynamite, scope] }, {}, {}, {}]
  phase: start
  deck: [missed/2S, bang, duel]
  steps:
    - expect: { dead: [0], exposed: [1, 2], turn: 1, waiting: 1, hand: { 1: [bang, duel] } }
- name: The partner goes on with a turn in which a BANG! has been played
  players: 2
  seats: [{ life: 1, hand: [bang, bang, duel] }, {}, { hand: [bang] }, {}]
  steps:
    - 0 play bang at 3
    - 3 pass
    - 0 play duel at 2
    - 2 play bang
    - 0 pass
    - 0 pass
    - expect: { dead: [0], exposed: [1, 2], turn: 1, hand: { 1: [bang] } }
    - not 1 play bang at 2
    - 1 end
    - expect: { turn: 2 }
- name: A held partner ends the play phase, and discards to their own limit
  players: 2
  seats: [{ life: 1, hand: [duel] }, { life: 1, inPlay: [jail] }, { hand: [bang] }, {}]
  phase: start
  deck: [duel/8C, scope, barrel]
  steps:
    - 0 play duel at 2
    - 2 play bang
    - 0 pass
    - 0 pass
    - not 1 play scope
    - 1 discard scope
    - expect: { dead: [0], exposed: [1, 2], turn: 2, hand: { 1: [barrel] } }
- name: The game is won at once in the middle of a Gatling, and nobody inherits
  players: 2
  seats: [{ dead: true, hand: [gatling] }, { character: vulture-sam }, { life: 1, inPlay: [scope] }, { dead: true }]
  steps:
    - 1 play gatling
    - expect: { winners: [0, 1], hand: { 0: 0 } }
- name: A Gatling's last shot at its own partner is never fired once the game is won
  players: 2
  seats: [{ life: 1 }, {}, { life: 1 }, { dead: true }]
  exposed: [1, 2]
  phase: start
  deck: [gatling, scope]
  steps:
    - 1 expose 1
    - 1 play gatling
    - expect: { winners: [0, 1], life: { 0: 1 } }
