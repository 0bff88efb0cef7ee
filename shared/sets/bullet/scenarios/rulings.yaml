- name: Claus the Saint keeps three under Train Arrival, and gives Apache Kid a diamond
  sets: [base, dodge-city, high-noon, bullet]
  seats:
    - { role: deputy, character: claus-the-saint }
    - { role: outlaw, character: apache-kid }
    - { role: renegade }
  event: train-arrival
  phase: start
  deck: [duel/QD, beer, scope, barrel, saloon]
  steps:
    - 0 give duel to 1
    - not 0 give beer to 1
    - 0 give beer to 2
    - expect: { hand: { 0: [scope, barrel, saloon], 1: [duel] } }

- name: Claus the Saint gives clockwise under Gold Rush
  sets: [base, high-noon, bullet]
  seats:
    - { role: deputy, character: claus-the-saint }
    - { role: outlaw }
    - { role: renegade }
  event: gold-rush-event
  phase: start
  deck: [duel, beer, scope, barrel]
  steps:
    - not 0 give duel to 2
    - 0 give duel to 1
    - 0 give beer to 2

- name: Under Abandoned Mine Claus the Saint draws from the discard pile while it lasts
  sets: [base, fistful, bullet]
  seats:
    - { role: deputy, character: claus-the-saint }
    - { role: outlaw }
    - { role: renegade }
  event: abandoned-mine
  phase: start
  discard: [duel, beer, scope]
  deck: [barrel]
  steps:
    - 0 give barrel to 1
    - 0 give duel to 2
    - expect: { hand: { 0: [beer, scope] } }

- name: Johnny Kisch's Jail frees everyone else, himself too, and he cannot jail the jailed
  sets: [base, bullet]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: johnny-kisch, hand: [jail], inPlay: [jail] }
    - { role: outlaw, inPlay: [jail] }
    - { role: renegade }
  turn: 1
  steps:
    - not 1 play jail at 2
    - 1 play jail at 3
    - expect: { inPlay: { 1: 0, 2: 0, 3: [jail] } }

- name: Johnny Kisch discards Apache Kid's card, and a green one draws nothing
  sets: [base, dodge-city, bullet]
  seats:
    - { role: sheriff, character: johnny-kisch, hand: [iron-plate/AD] }
    - { role: outlaw, character: apache-kid, inPlay: [iron-plate] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play iron-plate
    - expect: { inPlay: { 0: 1, 1: 0 }, hand: { 1: 0 } }

- name: Johnny Kisch's Ghost sends the other ghost away
  sets: [base, bullet, valley-of-shadows]
  seats:
    - { role: sheriff, character: johnny-kisch, hand: [ghost] }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw, dead: true }
    - { role: renegade }
  steps:
    - 0 play ghost at 2
    - expect: { dead: [1] }

- name: Uncle Will's BANG! is no BANG!, and a real General Store leaves him his ability
  sets: [base, high-noon, bullet]
  seats:
    - { role: deputy, character: uncle-will, hand: [bang, general-store] }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  deck: [beer, duel, scope, barrel, saloon, jail]
  steps:
    - 0 play general-store
    - 0 pick beer
    - 1 pick duel
    - 0 play bang as general-store
    - 0 pick barrel
    - 1 pick saloon
    - not 0 play beer as general-store

- name: Uncle Will's card meets Law of the West
  sets: [base, fistful, bullet]
  seats:
    - { role: deputy, character: uncle-will }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [missed, duel, beer, scope, barrel]
  steps:
    - not 0 end
    - 0 play duel as general-store
    - 0 pick beer
    - 1 pick scope
    - 0 end
