- name: The Deputy of three is the opener, jailed or not
  sets: [base, high-noon]
  seats:
    - { role: outlaw }
    - { role: deputy, inPlay: [jail] }
    - { role: renegade }
  events: [thirst]
  deck: [duel/8C]
  steps:
    - 0 end
    - expect: { event: thirst, turn: 2, hand: { 1: 0, 2: 1 } }

- name: The last event stays for good
  sets: [base, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  turn: 3
  event: high-noon-event
  steps:
    - 3 end
    - expect: { event: high-noon-event, life: { 0: 4 }, turn: 0 }

- name: An event's damage earns no reward, and sets off no El Gringo
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, hand: [beer] }
    - { role: outlaw, character: el-gringo }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  event: high-noon-event
  steps:
    - 0 end
    - expect: { life: { 1: 2 }, hand: { 0: [beer], 1: 2 }, gold: { 0: 0 } }
    - 1 end
    - expect: { dead: [2], hand: { 0: [beer], 1: 2 }, turn: 3 }

- name: A ghost takes a reward, and Greg Digger and Herb Hunter fire when he leaves
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: greg-digger, life: 1 }
    - { role: outlaw, dead: true }
    - { role: outlaw, life: 1 }
    - { role: renegade, character: herb-hunter }
  event: ghost-town
  turn: 1
  phase: start
  deck: [bang]
  steps:
    - 1 play bang at 2
    - expect: { hand: { 1: 5, 3: 2 }, life: { 0: 3 } }
    - 1 end
    - expect: { turn: 2, dead: [1], life: { 0: 5 }, hand: { 3: 4 } }

- name: A ghost Bart Cassidy draws nothing for a lost Duel
  sets: [base, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: bart-cassidy, dead: true }
    - { role: outlaw, hand: [bang] }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  deck: [duel, beer, beer]
  steps:
    - 1 play duel at 2
    - 2 play bang
    - 1 pass
    - expect: { life: { 1: 0 }, hand: { 1: [beer, beer] }, waiting: 1 }

- name: A ghost Chuck Wengam cannot use his ability
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: chuck-wengam, dead: true }
    - { role: outlaw }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  steps:
    - not 1 use ability

- name: A ghost Deputy who kills the Sheriff wins the game for the Outlaws
  sets: [base, high-noon]
  seats:
    - { role: sheriff, life: 1 }
    - { role: deputy, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  deck: [bang]
  steps:
    - 1 play bang at 0
    - expect: { winners: [2, 3] }

- name: A ghost Renegade who kills the Sheriff does not win while the other Renegade lives
  sets: [base, high-noon]
  seats:
    - { role: sheriff, life: 1 }
    - { role: renegade, dead: true }
    - { role: deputy, dead: true }
    - { role: deputy, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  deck: [bang]
  steps:
    - 1 play bang at 0
    - expect: { winners: [4, 5, 6] }

- name: A player who dies in their own turn under Ghost Town does not play it as a ghost
  sets: [base, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw, life: 2, inPlay: [dynamite] }
    - { role: outlaw }
    - { role: renegade }
  event: ghost-town
  deck: [missed/2S]
  steps:
    - 0 end
    - expect: { dead: [1], turn: 2 }

- name: Under Gold Rush a General Store and a Gatling still go clockwise
  sets: [base, high-noon]
  seats:
    - { role: sheriff, hand: [general-store, gatling] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: gold-rush-event
  deck: [beer, duel, scope, saloon]
  steps:
    - 0 play general-store
    - 0 pick beer
    - 1 pick duel
    - 2 pick scope
    - 0 play gatling
    - expect: { waiting: 1 }
    - 1 pass
    - 2 pass
    - 3 pass
    - 0 end
    - expect: { turn: 3 }

- name: Under Handcuffs a card played as another keeps its suit, and a green card in play is free
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: calamity-janet, life: 1, hand: [missed/2S, missed/10C, whisky], inPlay: [knife] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: handcuffs
  phase: start
  deck: [duel/QD, duel/JS]
  steps:
    - 0 choose spades
    - not 0 play missed/10C at 1
    - 0 play missed/2S at 1
    - 0 use knife at 1
    - not 0 play whisky pay duel/JS
    - expect: { life: { 1: 2 } }

- name: Handcuffs do not bind a payment
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, life: 1, hand: [whisky] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: handcuffs
  phase: start
  deck: [duel/QD, duel/JS]
  steps:
    - 0 choose hearts
    - 0 play whisky pay duel/JS
    - expect: { life: { 0: 3 } }

- name: Greygory Deck keeps his pair through a Hangover
  sets: [base, high-noon, wild-west-show]
  seats:
    - { role: sheriff, character: greygory-deck, hand: [bang, bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: hangover
  events: [thirst]
  turn: 3
  nextCharacters: [willy-the-kid, rose-doolan, paul-regret, jourdonnais]
  steps:
    - 3 end
    - 0 pass
    - 0 play bang at 2
    - 0 play bang at 2
    - expect: { life: { 2: 2 } }

- name: A new identity can raise life to 2, which is no healing, and sets the maximum
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: tequila-joe, life: 1, hand: [beer, beer, beer] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: new-identity
  phase: start
  nextCharacters: [el-gringo]
  steps:
    - 0 choose yes
    - expect: { life: { 0: 2 } }
    - 0 play beer
    - 0 play beer
    - 0 play beer
    - expect: { life: { 0: 4 } }

- name: A new identity is no damage, and comes before Dynamite
  sets: [base, high-noon]
  seats:
    - { role: sheriff, inPlay: [dynamite] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: new-identity
  phase: start
  nextCharacters: [lucky-duke]
  deck: [missed/2S, beer/6H]
  steps:
    - 0 choose yes
    - 0 pick beer
    - expect: { life: { 0: 2 }, inPlay: { 1: [dynamite] }, hand: { 0: 2 } }

- name: Whoever becomes Greygory Deck is dealt a pair at once, unasked
  sets: [base, high-noon, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang, bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: new-identity
  phase: start
  nextCharacters: [greygory-deck, willy-the-kid, rose-doolan]
  steps:
    - 0 choose yes
    - 0 play bang at 2
    - 0 play bang at 2
    - expect: { life: { 2: 2 } }

- name: The Doctor overlooks a ghost
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff, life: 3 }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  events: [the-doctor]
  phase: start
  steps:
    - expect: { life: { 0: 4, 1: 0 } }

- name: A ghost is offered no new identity
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  event: new-identity
  steps:
    - 0 end
    - not 1 choose yes
    - expect: { hand: { 1: 2 }, waiting: 1 }

- name: The Daltons can take a Ghost
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  events: [the-daltons]
  phase: start
  steps:
    - expect: { dead: [1], waiting: 0 }

- name: The Doctor heals with two alive, and everyone who ties
  sets: [base, high-noon]
  seats:
    - { role: sheriff, life: 2 }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, life: 2 }
  events: [the-doctor]
  phase: start
  steps:
    - expect: { life: { 0: 3, 3: 3 } }

- name: Under The Reverend Sid Ketchum and a Rucksack still rescue
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, hand: [gatling] }
    - { role: outlaw, character: sid-ketchum, life: 1, hand: [beer, beer] }
    - { role: outlaw, life: 1, gold: 2, inPlay: [rucksack] }
    - { role: renegade }
  event: the-reverend
  steps:
    - 0 play gatling
    - 1 pass
    - not 1 play beer
    - 1 use ability pay beer beer
    - 2 use rucksack
    - expect: { life: { 1: 1, 2: 1 }, dead: [] }

- name: The Sermon leaves Doc Holyday his shot, and others their BANG!s
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: doc-holyday, hand: [bang, bang, indians], inPlay: [volcanic] }
    - { role: outlaw, hand: [bang] }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  steps:
    - not 0 play bang at 1
    - 0 use ability at 3 pay bang bang
    - 0 play indians
    - 1 play bang
    - expect: { life: { 1: 4, 2: 3, 3: 2 } }

- name: The Sermon stops Calamity Janet both ways
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff, character: calamity-janet, hand: [bang, missed, cat-balou] }
    - { role: outlaw, character: henry-block, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  steps:
    - not 0 play missed at 1
    - 0 play cat-balou at 1 take barrel
    - not 0 play bang
    - 0 play missed
    - expect: { life: { 0: 5 }, inPlay: { 1: 0 } }

- name: Thirst leaves Pixie Pete two, Pat Brennan one, and a Stagecoach both
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: pixie-pete, hand: [stagecoach] }
    - { role: outlaw, character: pat-brennan, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  event: thirst
  phase: start
  steps:
    - expect: { hand: { 0: 3 } }
    - 0 play stagecoach
    - expect: { hand: { 0: 4 } }
    - 0 end
    - 1 draw deck
    - expect: { hand: { 1: 1 } }

- name: Train Arrival gives Bill Noface two and his missing life
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: bill-noface, life: 2 }
    - { role: outlaw, character: pixie-pete }
    - { role: renegade }
  event: train-arrival
  steps:
    - 0 end
    - expect: { hand: { 1: 4 } }

- name: A ghost Black Jack shows his second card and can reach four, and a ghost Kit Carlson is not asked
  sets: [base, high-noon]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: black-jack, dead: true }
    - { role: outlaw, character: kit-carlson, dead: true }
    - { role: renegade }
  event: ghost-town
  deck: [missed/2S, beer/6H]
  steps:
    - 0 end
    - expect: { hand: { 1: 4 } }
    - 1 end
    - expect: { hand: { 2: 3 }, waiting: 2 }
    - 2 end

- name: Under Hangover Sean Mallory's limit is his life
  sets: [base, dodge-city, high-noon]
  seats:
    - { role: sheriff, character: sean-mallory, life: 1, hand: [bang, duel] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: hangover
  steps:
    - 0 end
    - 0 discard duel
    - expect: { turn: 1 }

- name: With a ghost, three are alive for a Beer
  sets: [base, high-noon]
  seats:
    - { role: sheriff, life: 1, hand: [beer] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  event: ghost-town
  deck: [bang]
  steps:
    - 0 end
    - 1 play bang at 0
    - 0 pass
    - 0 play beer
    - expect: { life: { 0: 1 }, winners: [] }

- name: Handcuffs bind an Escape from a Duel, and not a BANG! discarded in it
  sets: [base, high-noon, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [escape, bang/2D] }
    - { role: outlaw, hand: [duel] }
    - { role: outlaw }
    - { role: renegade }
  event: handcuffs
  show: dorothy-rage
  phase: start
  steps:
    - 0 choose spades
    - 0 force 1 play duel at 0
    - not 0 play escape
    - 0 play bang/2D
    - expect: { life: { 0: 5, 1: 3 } }
