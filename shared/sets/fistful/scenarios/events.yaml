- name: Under Abandoned Mine Pedro Ramirez is not asked, and the deck makes up for the discard pile
  sets: &sets [base, dodge-city, fistful]
  event: abandoned-mine
  seats:
    - { role: sheriff, character: pedro-ramirez, life: 1 }
    - &outlaw { role: outlaw }
    - *outlaw
    - &renegade { role: renegade }
  phase: start
  discard: [beer]
  deck: [duel, panic]
  steps:
    - expect: { hand: { 0: [beer, duel] } }
    - 0 end
    - 0 discard beer
    - expect: { hand: { 1: [beer, panic] } }
- name: Under Abandoned Mine Kit Carlson puts a card back on the pile that it came from
  sets: *sets
  event: abandoned-mine
  seats: [{ role: sheriff, character: kit-carlson }, *outlaw, *outlaw, *renegade]
  phase: start
  discard: [beer, duel]
  deck: [panic, gatling]
  steps:
    - 0 return beer
    - expect: { hand: { 0: [duel, panic] }, discardTop: beer, deckTop: gatling }
- name: Under Ambush everyone is at distance 1, before a Mustang
  sets: *sets
  event: ambush
  seats: [{ role: sheriff, hand: [bang] }, { role: outlaw, inPlay: [mustang] }, *outlaw, *renegade]
  steps:
    - not 0 play bang at 1
    - 0 play bang at 2
- name: Bart Cassidy draws for Blood Brothers, and a player at 1 life is not asked
  sets: *sets
  event: blood-brothers
  seats: [{ role: sheriff, character: bart-cassidy }, { role: outlaw, life: 1 }, { role: outlaw, life: 2 }, *renegade]
  phase: start
  steps:
    - 0 use event at 2
    - 0 end
    - expect: { life: { 0: 4, 2: 3 }, hand: { 0: 3, 1: 2 } }
- name: Dead Man brings back someone who died in this round, and Suzy Lafayette gets no more than four
  sets: *sets
  event: dead-man
  seats: [{ role: sheriff, hand: [bang] }, { role: deputy, character: suzy-lafayette, life: 1 }, *outlaw, *renegade]
  deck: [missed]
  steps:
    - 0 play bang at 1
    - 1 pass
    - 1 pass
    - 0 end
    - expect: { dead: [], life: { 1: 2 }, hand: { 1: 4 }, turn: 1 }
- name: At a table of three a return does not bring the targets back
  sets: *sets
  event: dead-man
  seats: [{ role: deputy }, { role: outlaw, dead: true }, { role: renegade, life: 1 }]
  deck: [missed, missed, missed, missed, beer, beer, bang]
  steps:
    - 0 end
    - 1 end
    - 1 discard missed
    - 1 discard missed
    - 2 end
    - 2 discard beer
    - 0 play bang at 2
    - 2 pass
    - 2 pass
    - expect: { dead: [2], winners: [] }
- name: A Fistful of Cards fires once for each hand card, whatever is spent, and Molly Stark draws nothing
  sets: *sets
  event: fistful-of-cards
  seats:
    [
      { role: sheriff, character: molly-stark, hand: [missed, missed, duel], inPlay: [barrel] },
      *outlaw,
      *outlaw,
      *renegade,
    ]
  phase: start
  deck: [beer/6H, bang/2C]
  steps:
    - 0 play missed
    - 0 use barrel
    - 0 use barrel
    - 0 pass
    - expect: { life: { 0: 4 }, hand: { 0: 4 } }
- name: Hard Liquor heals Tequila Joe 1, and is not offered at full life
  sets: *sets
  event: hard-liquor
  seats: [{ role: sheriff, character: tequila-joe, life: 2 }, *outlaw, *outlaw, *renegade]
  phase: start
  steps:
    - 0 choose yes
    - 0 end
    - expect: { life: { 0: 3 }, hand: { 0: 0, 1: 2 } }
- name: Under Lasso no card in play works, but a built-in Barrel does
  sets: *sets
  event: lasso
  seats:
    - { role: sheriff }
    - { role: outlaw, hand: [bang, bang], inPlay: [jail, dynamite, volcanic, canteen] }
    - { role: outlaw, character: jourdonnais, inPlay: [barrel, mustang] }
    - *renegade
  turn: 1
  phase: start
  steps:
    - not 1 use canteen
    - 1 play bang at 2
    - not 2 use barrel
    - expect: { waiting: 2 }
    - 2 pass
    - not 1 play bang at 0
    - expect: { inPlay: { 1: 4 } }
- name: The second card must be played under Law of the West
  sets: *sets
  event: law-of-the-west
  seats: [{ role: sheriff }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed, beer]
  steps:
    - not 0 end
    - 0 play beer
    - 0 end
- name: Law of the West's duty lapses when the card cannot be played, or is paid
  sets: *sets
  event: law-of-the-west
  seats: [{ role: sheriff }, { role: outlaw, hand: [whisky] }, *outlaw, *renegade]
  phase: start
  deck: [bang/2D, bang/3D, missed, barrel]
  steps:
    - 0 play bang/2D at 3
    - 0 end
    - not 1 end
    - 1 play whisky pay barrel
    - 1 end
- name: Law of the West binds the lower of Kit Carlson's two cards, and lets Calamity Janet keep a Missed!
  sets: *sets
  event: law-of-the-west
  seats: [{ role: sheriff, character: kit-carlson }, { role: outlaw, character: calamity-janet }, *outlaw, *renegade]
  phase: start
  deck: [beer, barrel, scope, missed]
  steps:
    - 0 return scope
    - 0 play beer
    - not 0 end
    - 0 play barrel
    - 0 end
    - 1 end
    - expect: { hand: { 1: [scope, missed] } }
- name: Peyote replaces an ability's draw, and is no check for Lucky Duke
  sets: *sets
  event: peyote
  seats: [{ role: sheriff, character: lucky-duke }, { role: outlaw, character: kit-carlson }, *outlaw, *renegade]
  phase: start
  deck: [beer/6H, duel/8C, missed/2S]
  steps:
    - 0 choose red
    - 0 choose red
    - 0 end
    - 1 choose red
    - expect: { hand: { 0: [beer], 1: 0 }, discardTop: missed }
- name: Suzy Lafayette gets nothing more for a hand emptied at the Ranch
  sets: *sets
  event: ranch
  seats: [{ role: sheriff, character: suzy-lafayette, hand: [missed] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [beer, duel]
  steps:
    - 0 use event pay missed beer duel
    - expect: { hand: { 0: 3 } }
    - 0 end
    - 1 pass
- name: One answer stops Slab the Killer's Ricochet, the card aimed at can answer, and the BANG! limit is untouched
  sets: *sets
  event: ricochet
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [bang/2C, bang/2D, bang/3D] }
    - { role: outlaw, character: apache-kid, inPlay: [scope] }
    - { role: outlaw, inPlay: [barrel] }
    - *renegade
  deck: [beer/6H]
  steps:
    - not 0 use event at 1 take scope pay bang/2D
    - 0 use event at 2 take barrel pay bang/2D
    - 2 use barrel
    - 0 use event at 1 take scope pay bang/2C
    - 0 play bang at 3
    - expect: { inPlay: { 1: 0, 2: [barrel] }, life: { 1: 3, 3: 3 } }
- name: A Sniper needs two answers, can be paid with Calamity Janet's Missed!, and earns the reward
  sets: *sets
  event: sniper
  seats:
    - { role: sheriff, character: calamity-janet, hand: [bang, missed] }
    - { role: outlaw, life: 1, hand: [missed] }
    - *outlaw
    - *renegade
  steps:
    - not 0 use event at 2 pay bang missed
    - 0 use event at 1 pay bang missed
    - 1 play missed
    - expect: { dead: [1], hand: { 0: 3 } }
- name: Russian Roulette goes round again, in nobody's turn
  sets: *sets
  events: [russian-roulette]
  seats:
    - { role: deputy, character: belle-star, hand: [missed] }
    - { role: outlaw, character: molly-stark, hand: [missed] }
    - { role: renegade, inPlay: [sombrero] }
  phase: start
  steps:
    - 0 play missed
    - 1 play missed
    - 2 use sombrero
    - expect: { life: { 0: 2, 1: 4, 2: 4 }, hand: { 0: 2, 1: 1 } }
- name: If Russian Roulette kills the opener, play moves to the next seat
  sets: *sets
  events: [russian-roulette]
  seats: [{ role: deputy, life: 2 }, *outlaw, *renegade]
  phase: start
  steps:
    - expect: { dead: [0], turn: 1, hand: { 1: 2 } }
- name: The Judge stops cards from being laid, not from working or being paid
  sets: *sets
  event: the-judge
  seats:
    - { role: sheriff, character: jose-delgado, hand: [barrel, jail, knife], inPlay: [canteen] }
    - *outlaw
    - *outlaw
    - *renegade
  steps:
    - not 0 play barrel
    - not 0 play jail at 1
    - not 0 play knife
    - 0 use canteen
    - 0 use ability pay barrel
- name: Vendetta's extra turn starts afresh, and reveals nothing
  sets: *sets
  event: vendetta
  events: [ambush]
  seats: [{ role: sheriff, hand: [bang, bang, knife] }, *outlaw, *outlaw, *renegade]
  deck: [beer/6H]
  steps:
    - 0 play bang at 1
    - 0 play knife
    - 0 end
    - 0 play bang at 1
    - 0 use knife at 1
    - expect: { event: vendetta, life: { 1: 1 } }
- name: A turn lost to Jail has no Vendetta
  sets: *sets
  event: vendetta
  options: { jail: skip-to-discard }
  seats: [{ role: sheriff }, { role: outlaw, inPlay: [jail] }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [duel/8C, beer/6H, missed]
  steps:
    - expect: { turn: 2, hand: { 2: [beer, missed] } }
