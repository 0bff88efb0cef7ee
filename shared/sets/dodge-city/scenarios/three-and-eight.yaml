- name: With three nobody has the extra life, and anyone can be jailed
  seats:
    - { role: deputy }
    - { role: outlaw, hand: [jail] }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play jail at 0
    - expect: { life: { 0: 4, 1: 4, 2: 4 }, inPlay: { 0: [jail] } }

- name: The Deputy wins by killing the Renegade
  seats:
    - { role: deputy, hand: [bang] }
    - { role: outlaw }
    - { role: renegade, life: 1 }
  steps:
    - 0 play bang at 2
    - expect: { winners: [0] }

- name: The Renegade wins by killing the Outlaw
  seats:
    - { role: deputy }
    - { role: outlaw, life: 1 }
    - { role: renegade, hand: [bang] }
  turn: 2
  steps:
    - 2 play bang at 1
    - expect: { winners: [2] }

- name: The Outlaw wins by killing the Deputy
  seats:
    - { role: deputy, life: 1 }
    - { role: outlaw, hand: [bang] }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play bang at 0
    - expect: { winners: [1] }

- name: Killing the wrong player draws three, and then the last one alive wins
  seats:
    - { role: deputy, life: 1, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  deck: [duel, duel, beer, bang]
  steps:
    - 0 play bang at 1
    - expect: { winners: [], hand: { 0: 3 } }
    - 0 end
    - 0 discard duel
    - 0 discard duel
    - 2 play bang at 0
    - 0 pass
    - expect: { winners: [2] }

- name: A Gatling that kills your own target wins at once
  seats:
    - { role: deputy, hand: [missed] }
    - { role: outlaw, life: 1 }
    - { role: renegade, hand: [gatling] }
  turn: 2
  steps:
    - 2 play gatling
    - 0 play missed
    - expect: { winners: [2] }

- name: A win with three does not wait for the rest of a Gatling
  seats:
    - { role: deputy, hand: [gatling] }
    - { role: renegade, life: 1 }
    - { role: outlaw, hand: [missed] }
  steps:
    - 0 play gatling
    - expect: { winners: [0], dead: [1] }

- name: A death by Dynamite wins for nobody
  seats:
    - { role: deputy }
    - { role: outlaw }
    - { role: renegade, life: 1, inPlay: [dynamite] }
  turn: 2
  phase: start
  deck: [missed/2S]
  steps:
    - expect: { dead: [2], winners: [], turn: 0 }

- name: A challenger who dies in their own Duel wins it for nobody
  seats:
    - { role: deputy, hand: [bang] }
    - { role: outlaw }
    - { role: renegade, life: 1, hand: [duel] }
  turn: 2
  steps:
    - 2 play duel at 0
    - 0 play bang
    - expect: { dead: [2], winners: [], hand: { 0: 2 } }

- name: With eight the law must outlive both Renegades
  seats:
    - { role: sheriff, character: willy-the-kid, hand: [bang, bang] }
    - { role: renegade, life: 1 }
    - { role: deputy }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: deputy }
    - { role: renegade, life: 1 }
  steps:
    - 0 play bang at 1
    - expect: { winners: [] }
    - 0 play bang at 7
    - expect: { winners: [0, 2, 6] }

- name: If the Sheriff dies with both Renegades alive, the Outlaws win
  seats:
    - { role: sheriff, life: 1 }
    - { role: renegade, hand: [bang] }
    - { role: deputy, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: deputy, dead: true }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play bang at 0
    - expect: { winners: [3, 4, 5] }

- name: The surviving Renegade wins without the other
  seats:
    - { role: sheriff, life: 1 }
    - { role: renegade, hand: [bang] }
    - { role: deputy, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: deputy, dead: true }
    - { role: renegade, dead: true }
  turn: 1
  steps:
    - 1 play bang at 0
    - expect: { winners: [1] }

- name: With eight the far seat is at distance four
  seats:
    - { role: sheriff, hand: [bang, rev-carabine], inPlay: [remington] }
    - { role: renegade }
    - { role: deputy }
    - { role: outlaw }
    - { role: outlaw }
    - { role: outlaw }
    - { role: deputy }
    - { role: renegade }
  steps:
    - not 0 play bang at 4
    - 0 play rev-carabine
    - 0 play bang at 4
    - expect: { life: { 4: 3 } }
