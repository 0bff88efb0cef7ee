- name: Unnamed cards fill the shop, and the named ones stay on top of its deck
  sets: [base, gold-rush]
  seats:
    - { role: sheriff, character: josh-mccloud, gold: 2 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  shop: [rhum]
  shopDeck: [boots]
  steps:
    - not 0 buy boots
    - 0 use ability
    - expect: { inPlay: { 0: [boots] } }

- name: A shot out of turn earns a nugget
  sets: [base, valley-of-shadows, gold-rush]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, hand: [backfire] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 play backfire
    - expect: { gold: { 0: 0, 1: 1 } }

- name: Nobody removes their own black card, not even a Wanted, and Pretty Luzena pays the same
  sets: [base, gold-rush]
  seats:
    - { role: sheriff, character: pretty-luzena, gold: 3, inPlay: [wanted] }
    - { role: outlaw, inPlay: [wanted] }
    - { role: outlaw, inPlay: [boots] }
    - { role: renegade }
  steps:
    - not 0 remove wanted from 0
    - not 0 remove boots from 2
    - 0 remove wanted from 1
    - expect: { gold: { 0: 0 }, inPlay: { 1: 0 } }

- name: Tequila Joe sells a Beer for 1, with two alive
  sets: [base, dodge-city, gold-rush]
  seats:
    - { role: sheriff, character: tequila-joe, life: 2, hand: [beer] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  steps:
    - 0 sell beer
    - expect: { gold: { 0: 1 }, life: { 0: 2 } }

- name: A sold Beer counts for Miss Susanna and a purchase does not, and Lee Van Kliff cannot repeat it
  sets: [base, wild-west-show, gold-rush]
  seats:
    - { role: sheriff, character: lee-van-kliff, life: 3, hand: [beer, beer, bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: miss-susanna
  shop: [shot-glass, boots, rhum]
  steps:
    - 0 sell beer
    - not 0 use ability pay bang
    - 0 sell beer
    - 0 buy shot-glass at 0
    - 0 end
    - expect: { life: { 0: 3 } }

- name: Handcuffs bind a sold Beer, and no purchase
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, gold: 2, hand: [beer/6H] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: handcuffs
  phase: start
  shop: [bottle, boots, rhum]
  steps:
    - 0 choose spades
    - not 0 sell beer
    - 0 buy bottle as bang at 1
    - expect: { life: { 1: 3 } }

- name: A Bottle is no Beer for Tequila Joe, Madam Yto or Lemonade Jim
  sets: [base, dodge-city, valley-of-shadows, gold-rush]
  seats:
    - { role: sheriff, character: tequila-joe, life: 1, gold: 2 }
    - { role: outlaw, character: madam-yto }
    - { role: outlaw, character: lemonade-jim, life: 1, hand: [duel] }
    - { role: renegade }
  shop: [bottle, boots, rhum]
  steps:
    - 0 buy bottle as beer
    - expect: { life: { 0: 2 }, hand: { 1: 0 }, waiting: 0 }

- name: A Pardner's Cat Balou has an Escape window, and Henry Block fires at a Bottle's Panic!
  sets: [base, valley-of-shadows, gold-rush]
  seats:
    - { role: sheriff, gold: 4 }
    - { role: outlaw, character: henry-block, inPlay: [scope] }
    - { role: outlaw, hand: [escape], inPlay: [barrel] }
    - { role: renegade }
  shop: [pardner, bottle, rhum]
  steps:
    - 0 buy pardner as cat-balou at 2 take barrel
    - 2 play escape
    - 0 buy bottle as panic at 1 take scope
    - expect: { life: { 0: 4 }, hand: { 0: [scope] }, inPlay: { 2: [barrel] } }

- name: Union Pacific draws four, and turns no show event
  sets: [base, wild-west-show, gold-rush]
  seats:
    - { role: sheriff, gold: 4 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: sacagaway
  shows: [gag]
  shop: [union-pacific, boots, rhum]
  steps:
    - 0 buy union-pacific
    - expect: { hand: { 0: 4 }, show: sacagaway }

- name: Under Blessing Rhum heals 1, and John Pain takes its cards while he has room
  sets: [base, high-noon, wild-west-show, gold-rush]
  seats:
    - { role: sheriff, life: 1, gold: 3 }
    - { role: outlaw, character: john-pain, hand: [missed, missed, missed, missed] }
    - { role: outlaw }
    - { role: renegade }
  event: blessing
  shop: [rhum, boots, bottle]
  deck: [duel/8C, duel/QD, beer/6H, scope]
  steps:
    - 0 buy rhum
    - expect: { life: { 0: 2 }, hand: { 1: [missed, missed, missed, missed, duel, duel] } }

- name: The Gold Rush card can follow Don Bell's extra turn
  sets: [base, gold-rush]
  seats:
    - { role: sheriff, character: don-bell, gold: 5 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  shop: [gold-rush-card, boots, rhum]
  deck: [beer/6H]
  steps:
    - 0 end
    - 0 buy gold-rush-card
    - expect: { turn: 0, hand: { 0: 4 } }
    - 0 end
    - expect: { turn: 1 }

- name: Don Bell does not check once Vendetta has given a turn, and does when it has not
  sets: [base, fistful, gold-rush]
  seats:
    - { role: sheriff, character: don-bell }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: vendetta
  deck: [missed/2S, duel/QD, beer, beer, scope]
  steps:
    - 0 end
    - expect: { turn: 0, hand: { 0: [beer, beer] } }
    - 0 end
    - expect: { turn: 1, hand: { 1: 2 }, discardTop: duel }

- name: A Pickaxe adds to Train Arrival, and Kit Carlson then just draws
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, character: kit-carlson, inPlay: [pickaxe] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: train-arrival
  phase: start
  steps:
    - expect: { hand: { 0: 4 } }
    - 0 end

- name: Lucky Duke with a Horseshoe turns up three
  sets: [base, gold-rush]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: lucky-duke, inPlay: [jail, horseshoe] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed/2S, duel/8C, beer/6H]
  steps:
    - 0 end
    - 1 pick beer
    - expect: { turn: 1 }

- name: Boots and a Lucky Charm fire for the life that Chuck Wengam pays
  sets: [base, dodge-city, gold-rush]
  seats:
    - { role: sheriff, character: chuck-wengam, inPlay: [boots, lucky-charm] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 use ability
    - expect: { hand: { 0: 3 }, gold: { 0: 1 } }

- name: Lasso switches black cards off
  sets: [base, fistful, gold-rush]
  seats:
    - { role: sheriff, gold: 2, life: 2, hand: [bang], inPlay: [rucksack, gold-pan] }
    - { role: outlaw, life: 1, inPlay: [wanted] }
    - { role: outlaw }
    - { role: renegade }
  event: lasso
  steps:
    - not 0 use rucksack
    - not 0 use gold-pan
    - 0 play bang at 1
    - expect: { hand: { 0: 3 }, gold: { 0: 3 } }

- name: Hangover leaves black cards alone
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: simeon-picos, inPlay: [boots] }
    - { role: outlaw }
    - { role: renegade }
  event: hangover
  steps:
    - 0 play bang at 1
    - expect: { hand: { 1: 1 }, gold: { 1: 0 } }

- name: Vulture Sam gets neither nuggets nor black cards
  sets: [base, gold-rush]
  seats:
    - { role: sheriff, character: vulture-sam, hand: [bang] }
    - { role: renegade, life: 1, gold: 3, inPlay: [calumet, barrel] }
    - { role: outlaw }
    - { role: outlaw }
  steps:
    - 0 play bang at 1
    - 1 pass
    - expect: { gold: { 0: 1, 1: 0 }, hand: { 0: [barrel] }, inPlay: { 0: 0, 1: 0 } }

- name: A Ghost Town ghost keeps cards by a Gun Belt, and loses his nuggets as he leaves
  sets: [base, high-noon, gold-rush]
  seats:
    - { role: sheriff, character: vulture-sam }
    - { role: outlaw, dead: true, gold: 3 }
    - { role: outlaw }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  shop: [gun-belt, boots, rhum]
  steps:
    - 1 buy gun-belt
    - 1 end
    - expect: { hand: { 0: 3 }, gold: { 1: 0 }, inPlay: { 1: 0 } }

- name: The Sheriff's penalty of the hand alone leaves his black cards
  sets: [base, gold-rush]
  seats:
    - { role: sheriff, hand: [bang, beer], inPlay: [boots] }
    - { role: deputy, life: 1 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  options: { sheriffPenalty: hand }
  steps:
    - 0 play bang at 1
    - expect: { hand: { 0: 0 }, inPlay: { 0: [boots] } }

- name: Law of the West's card can be the one that Dutch Will gives up
  sets: [base, fistful, gold-rush]
  seats:
    - { role: sheriff, character: dutch-will, hand: [scope] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: law-of-the-west
  phase: start
  deck: [missed, duel]
  steps:
    - not 0 discard scope
    - 0 discard duel
    - 0 end
    - expect: { gold: { 0: 1 } }

- name: Jacky Murieta's shot is no BANG! card for The Sermon, and passes Apache Kid's guard
  sets: [base, dodge-city, high-noon, gold-rush]
  seats:
    - { role: sheriff, character: jacky-murieta, gold: 2 }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  steps:
    - 0 use ability at 1
    - expect: { life: { 1: 2 }, gold: { 0: 1 } }

- name: Vera Custer pays for a copied ability with her own nuggets
  sets: [base, dodge-city, gold-rush]
  seats:
    - { role: sheriff, character: vera-custer, gold: 1 }
    - { role: outlaw, character: raddie-snake, gold: 3 }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 use ability
    - not 0 use ability
    - expect: { gold: { 0: 0, 1: 3 }, hand: { 0: 3 } }

- name: A shadow with an extra turn discards everything, and stays for it
  sets: [base, fistful, gold-rush]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true, gold: 2 }
    - { role: outlaw }
    - { role: renegade }
  options: { shadows: true }
  event: vendetta
  turn: 1
  phase: start
  shop: [gun-belt, boots, rhum]
  deck: [scope, duel, beer/6H, missed, missed]
  steps:
    - 1 play scope
    - 1 buy gun-belt
    - 1 end
    - expect: { turn: 1, dead: [], hand: { 1: [missed, missed] }, inPlay: { 1: 0 } }
    - 1 end
    - expect: { dead: [1], turn: 2 }

- name: A shadow Don Bell has no check
  sets: [base, gold-rush]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: don-bell, dead: true }
    - { role: outlaw }
    - { role: renegade }
  options: { shadows: true }
  turn: 1
  phase: start
  deck: [missed, missed, beer/6H, duel]
  steps:
    - 1 end
    - expect: { turn: 2, hand: { 2: [beer, duel] } }

- name: A player who dies in their own turn waits a round to be a shadow, and Dynamite passes a shadow by
  seats:
    - { role: sheriff, inPlay: [dynamite] }
    - { role: outlaw, dead: true }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  options: { shadows: true }
  phase: start
  deck: [beer/6H, duel, duel, missed, missed, missed/2S]
  steps:
    - 0 end
    - 1 end
    - expect: { dead: [1, 2], turn: 3 }

- name: A Renegade changes sides by Ghost Town too, if shadows play
  sets: [base, high-noon]
  seats:
    - { role: sheriff }
    - { role: renegade, dead: true }
    - { role: outlaw }
    - { role: outlaw }
  options: { shadows: true }
  event: ghost-town
  steps:
    - 0 end
    - expect: { role: { 1: deputy }, hand: { 1: 3 } }

- name: A Renegade who has had no turn as a shadow wins with nobody
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  options: { shadows: true }
  steps:
    - 0 play bang at 1
    - expect: { winners: [0] }

- name: A shadow Renegade who has become a Deputy wins with the Sheriff
  seats:
    - { role: sheriff }
    - { role: renegade, dead: true }
    - { role: outlaw, life: 1 }
    - { role: outlaw, life: 1 }
  options: { shadows: true }
  deck: [gatling]
  steps:
    - 0 end
    - 1 play gatling
    - expect: { winners: [0, 1] }

- name: At a table of eight the other Renegade counts as what he has become
  seats:
    - { role: sheriff }
    - { role: renegade, dead: true }
    - { role: renegade, dead: true }
    - { role: outlaw, dead: true }
    - { role: deputy }
    - { role: deputy }
    - { role: outlaw }
    - { role: outlaw }
  options: { shadows: true }
  steps:
    - 0 end
    - expect: { role: { 1: outlaw } }
    - 1 end
    - expect: { role: { 2: outlaw } }

- name: A Renegade whom Dead Man brings back stays a Renegade
  sets: [base, fistful]
  seats:
    - { role: sheriff }
    - { role: renegade, dead: true }
    - { role: outlaw }
    - { role: outlaw }
  options: { shadows: true }
  event: dead-man
  steps:
    - 0 end
    - expect: { role: { 1: renegade }, life: { 1: 2 } }
