- name: A shot from nobody reaches Apache Kid, and takes a Dodge or any card of Elena Fuente's
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, hand: [dodge/7D] }
    - { role: outlaw, character: elena-fuente, hand: [beer] }
    - { role: outlaw, character: apache-kid }
    - { role: renegade }
  events: [russian-roulette]
  phase: start
  deck: [duel]
  steps:
    - 0 play dodge
    - 1 play beer
    - expect: { life: { 2: 1 }, hand: { 0: 3 }, waiting: 0 }

- name: A Barrel is tried anew in each round of Russian Roulette, also against Belle Star
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, character: belle-star, hand: [missed, missed] }
    - { role: outlaw, inPlay: [barrel] }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  events: [russian-roulette]
  phase: start
  deck: [beer/6H, duel/8C]
  steps:
    - 0 play missed
    - 1 use barrel
    - 0 play missed
    - 1 use barrel
    - expect: { life: { 0: 5, 1: 2 }, waiting: 0 }

- name: Russian Roulette ends at a ghost
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [missed] }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  events: [russian-roulette]
  phase: start
  steps:
    - 0 play missed
    - expect: { life: { 1: 0, 2: 4, 3: 4 }, waiting: 0 }

- name: A Barrel is tried against each shot of A Fistful of Cards, which comes before Jail
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: bart-cassidy, hand: [duel, duel], inPlay: [barrel, jail] }
    - { role: outlaw }
    - { role: renegade }
  event: fistful-of-cards
  deck: [beer/6H, missed/2S, saloon, missed/3S]
  steps:
    - 0 end
    - 1 use barrel
    - 1 use barrel
    - 1 pass
    - expect: { life: { 1: 3 }, hand: { 1: [duel, duel, saloon] }, turn: 2 }

- name: Under Abandoned Mine all of Black Jack's cards come from the discard pile, and a Stagecoach's from the deck
  sets: [base, fistful]
  seats:
    - { role: sheriff, character: black-jack, hand: [stagecoach] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: abandoned-mine
  phase: start
  discard: [duel/8C, beer/6H, scope, jail]
  deck: [barrel, gatling]
  steps:
    - 0 play stagecoach
    - expect: { hand: { 0: [duel, beer, scope, barrel, gatling] }, discardTop: stagecoach }

- name: Under Abandoned Mine Pat Brennan declines by the deck, and draws from the discard pile
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, character: pat-brennan }
    - { role: outlaw, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  event: abandoned-mine
  phase: start
  discard: [duel, beer]
  steps:
    - 0 draw deck
    - expect: { hand: { 0: [duel, beer] } }

- name: Under Ambush a Scope cancels a Mustang, and Paul Regret stays at 2
  sets: [base, fistful]
  seats:
    - { role: sheriff, hand: [bang], inPlay: [scope] }
    - { role: outlaw }
    - { role: outlaw, inPlay: [mustang] }
    - { role: renegade }
    - { role: deputy, character: paul-regret, inPlay: [mustang] }
  event: ambush
  steps:
    - not 0 play bang at 4
    - 0 play bang at 2
    - expect: { life: { 2: 3 } }

- name: Blood Brothers come before Jail, work with two alive, and open no window
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, life: 2, hand: [saved] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, inPlay: [jail] }
  event: blood-brothers
  deck: [duel/8C]
  steps:
    - 0 end
    - 3 use event at 0
    - not 0 play saved at 3
    - expect: { life: { 0: 3, 3: 3 }, turn: 0 }

- name: A player whom Dead Man brought back earns the reward again
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - { role: outlaw, hand: [bang, bang], inPlay: [volcanic] }
    - { role: renegade }
  event: dead-man
  turn: 1
  phase: start
  deck: [duel, duel, panic, panic]
  steps:
    - 1 end
    - 1 discard duel
    - 1 discard duel
    - 2 play bang at 1
    - 1 pass
    - 2 play bang at 1
    - 1 pass
    - 1 pass
    - expect: { dead: [1], hand: { 2: 5 } }

- name: Nobody returns in the place of a first player out who lives
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - { role: outlaw }
    - { role: renegade }
  event: dead-man
  firstOut: 2
  steps:
    - 0 end
    - expect: { dead: [1], turn: 2 }

- name: Hard Liquor takes the place of Claus the Saint's gifts, also with two alive
  sets: [base, fistful, bullet]
  seats:
    - { role: sheriff, character: claus-the-saint, life: 1 }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  event: hard-liquor
  phase: start
  steps:
    - 0 choose yes
    - expect: { life: { 0: 2 }, hand: { 0: 0, 3: 0 }, waiting: 0 }

- name: Law of the West binds Pedro Ramirez's second card, though it is useless
  sets: [base, fistful]
  seats:
    - { role: sheriff, character: pedro-ramirez }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  discard: [duel]
  deck: [beer]
  steps:
    - 0 draw discard
    - not 0 end
    - 0 play beer
    - 0 end

- name: Law of the West binds a Panic! whose only target is oneself
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [missed, panic]
  steps:
    - not 0 end
    - 0 play panic at 0 take hand
    - 0 end

- name: Law of the West binds no card of Pat Brennan's, and a green card need only be laid
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, character: pat-brennan }
    - { role: outlaw, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [missed, knife]
  steps:
    - 0 take barrel from 1
    - 0 end
    - not 1 end
    - 1 play knife
    - 1 end

- name: Law of the West binds Aim only if a BANG! can be shot
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [bang, aim]
  steps:
    - not 0 end
    - 0 play bang at 1
    - 0 end

- name: Law of the West's duty ends when El Gringo takes the card
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: el-gringo }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [bang, scope]
  steps:
    - 0 play bang at 1
    - 0 end
    - expect: { hand: { 1: 3 }, turn: 1 }

- name: Under Lasso cards are laid, a jailed player plays, and reach is 1
  sets: [base, fistful]
  seats:
    - { role: sheriff, hand: [bang, scope], inPlay: [winchester, dynamite] }
    - { role: outlaw, inPlay: [jail] }
    - { role: outlaw }
    - { role: renegade }
  event: lasso
  phase: start
  steps:
    - not 0 play bang at 2
    - 0 play scope
    - not 0 play bang at 2
    - 0 end
    - expect: { turn: 1, inPlay: { 0: 3, 1: [jail] }, hand: { 1: 2 } }

- name: Peyote ends unasked when both piles are empty, and gives John Pain nothing
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: john-pain }
    - { role: outlaw }
    - { role: renegade }
  event: peyote
  phase: start
  deck: [beer/6H]
  rest: 3
  steps:
    - 0 choose red
    - not 0 choose red
    - expect: { hand: { 0: [beer], 1: 0 } }
    - 0 end

- name: A returning Suzy Lafayette draws nothing before Peyote is over
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: suzy-lafayette, dead: true }
    - { role: outlaw }
    - { role: renegade }
  event: peyote
  show: bone-orchard
  deck: [beer/6H, missed/2S, duel]
  steps:
    - 0 end
    - expect: { hand: { 1: 0 } }
    - 1 choose red
    - 1 choose red
    - expect: { hand: { 1: [beer] }, deckTop: duel }

- name: A returning Suzy Lafayette draws once Peyote has left her nothing
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: suzy-lafayette, dead: true }
    - { role: outlaw }
    - { role: renegade }
  options: { shadows: true }
  event: peyote
  deck: [beer/6H, duel]
  steps:
    - 0 end
    - 1 choose black
    - expect: { hand: { 1: [duel] }, discardTop: beer }

- name: A diamond Ricochet cannot aim at Apache Kid, and another can take his Jail
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, hand: [bang/2D, bang/2C], inPlay: [barrel] }
    - { role: outlaw }
    - { role: outlaw, character: apache-kid, inPlay: [jail] }
    - { role: renegade }
  event: ricochet
  steps:
    - not 0 use event at 0 take barrel pay bang/2C
    - not 0 use event at 2 take jail pay bang/2D
    - 0 use event at 2 take jail pay bang/2C
    - expect: { inPlay: { 2: 0 } }

- name: Belle Star's Ricochet is not answered by a card in play
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang] }
    - { role: outlaw, inPlay: [barrel, sombrero] }
    - { role: outlaw }
    - { role: renegade }
  event: ricochet
  steps:
    - 0 use event at 1 take barrel pay bang
    - expect: { inPlay: { 1: [sombrero] }, waiting: 0 }

- name: A green card that a Ricochet aims at answers it, and is spent
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, inPlay: [bible] }
    - { role: outlaw }
    - { role: renegade }
  event: ricochet
  steps:
    - 0 use event at 1 take bible pay bang
    - 1 use bible
    - expect: { inPlay: { 1: 0 }, hand: { 1: 1 } }

- name: A Sniper reaches Apache Kid unless both are diamonds, needs reach, and leaves the BANG! limit alone
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, hand: [bang/2D, bang/3D, bang/2C] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  event: sniper
  steps:
    - not 0 use event at 1 pay bang/2D bang/3D
    - not 0 use event at 2 pay bang/2D bang/2C
    - 0 use event at 1 pay bang/2D bang/2C
    - 0 play bang at 3
    - expect: { life: { 1: 2, 3: 3 } }

- name: Slab the Killer's Sniper needs two answers and no more
  sets: [base, fistful]
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [bang, bang] }
    - { role: outlaw, hand: [missed, missed, missed] }
    - { role: outlaw }
    - { role: renegade }
  event: sniper
  steps:
    - 0 use event at 1 pay bang bang
    - 1 play missed
    - 1 play missed
    - expect: { life: { 1: 4 }, waiting: 0 }

- name: In Vendetta's extra turn a Dynamite just laid is checked, and a green card just laid can be used
  sets: [base, dodge-city, fistful]
  seats:
    - { role: sheriff, hand: [dynamite/2H, knife] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: vendetta
  deck: [beer/6H, duel/8C]
  steps:
    - 0 play dynamite
    - 0 play knife
    - 0 end
    - 0 use knife at 1
    - expect: { inPlay: { 1: [dynamite] }, life: { 1: 3 } }
