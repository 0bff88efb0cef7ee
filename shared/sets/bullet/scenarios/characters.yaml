- name: Claus the Saint keeps one under Thirst, and cannot give a card that he held before
  sets: &sets [base, dodge-city, high-noon, fistful, wild-west-show, bullet]
  event: thirst
  seats:
    - { role: sheriff, character: claus-the-saint, hand: [missed] }
    - &outlaw { role: outlaw }
    - *outlaw
    - &renegade { role: renegade }
  phase: start
  deck: [beer, duel, panic, gatling]
  steps:
    - not 0 give missed to 1
    - not 0 give beer to 2
    - 0 give beer to 1
    - 0 give duel to 2
    - 0 give gatling to 3
    - expect: { hand: { 0: [missed, panic], 3: [gatling] } }
- name: When the piles run short Claus the Saint is sure of his own two
  sets: *sets
  seats: [{ role: sheriff, character: claus-the-saint }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [beer, duel, panic]
  rest: 3
  steps:
    - 0 give duel to 1
    - expect: { hand: { 0: [beer, panic], 2: 0 } }
- name: Law of the West binds the second card that Claus the Saint keeps
  sets: *sets
  event: law-of-the-west
  seats: [{ role: deputy, character: claus-the-saint }, *outlaw, *renegade]
  phase: start
  deck: [missed, duel, panic, barrel]
  steps:
    - 0 give duel to 1
    - 0 give panic to 2
    - not 0 end
    - 0 play barrel
    - 0 end
- name: Johnny Kisch's card sends away the others of its name, and no other
  sets: *sets
  seats:
    - { role: deputy, character: johnny-kisch, hand: [mustang, jail], inPlay: [jail] }
    - { role: outlaw, character: apache-kid, inPlay: [mustang, hideout] }
    - *renegade
  steps:
    - 0 play mustang
    - 0 play jail at 2
    - expect: { inPlay: { 0: [mustang], 1: [hideout], 2: [jail] } }
- name: Johnny Kisch discards under Lasso, and for a card that Dorothy Rage forces
  sets: *sets
  event: lasso
  show: dorothy-rage
  seats:
    [{ role: sheriff, inPlay: [barrel] }, { role: outlaw, character: johnny-kisch, hand: [barrel] }, *outlaw, *renegade]
  steps:
    - 0 force 1 play barrel
    - expect: { inPlay: { 0: 0, 1: [barrel] } }
- name: Uncle Will opens one General Store a turn, which turns no show event
  sets: *sets
  shows: [gag]
  seats: [{ role: deputy, character: uncle-will, hand: [stagecoach, barrel] }, *outlaw, *renegade]
  deck: [beer, duel, panic]
  steps:
    - 0 play stagecoach as general-store
    - 0 pick beer
    - 1 pick duel
    - not 0 play barrel as general-store
    - expect: { show: [], hand: { 2: [panic] } }
- name: The Judge does not stop Uncle Will's blue card
  sets: *sets
  event: the-judge
  seats: [{ role: deputy, character: uncle-will, hand: [barrel] }, *outlaw, *renegade]
  steps:
    - not 0 play barrel
    - 0 play barrel as general-store
    - expect: { discardTop: barrel }
