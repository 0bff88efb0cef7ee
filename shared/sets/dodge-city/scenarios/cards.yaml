- name: A Binocular stacks with a Scope
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, binocular], inPlay: [scope] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
    - { role: deputy }
    - { role: outlaw }
  steps:
    - not 0 play bang at 3
    - 0 play binocular
    - 0 play bang at 3
    - expect: { life: { 3: 3 } }

- name: A Hideout stacks with a Mustang
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, remington], inPlay: [schofield] }
    - { role: outlaw, inPlay: [mustang, hideout] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play bang at 1
    - 0 play remington
    - 0 play bang at 1
    - expect: { life: { 1: 3 } }

- name: Dodge stops a shot and draws a card, and cannot be played otherwise
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, dodge] }
    - { role: outlaw, hand: [dodge] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - not 0 play dodge
    - 0 play bang at 1
    - 1 play dodge
    - expect: { life: { 1: 4 }, hand: { 1: [scope] } }

- name: The card that Dodge draws can be the second Missed! against Slab the Killer
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [bang] }
    - { role: outlaw, hand: [dodge] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed]
  steps:
    - 0 play bang at 1
    - 1 play dodge
    - 1 play missed
    - expect: { life: { 1: 4 } }

- name: Dodge is no BANG! for Calamity Janet
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: calamity-janet, hand: [dodge, duel] }
    - { role: outlaw, hand: [bang] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play dodge at 1
    - 0 play duel at 1
    - 1 play bang
    - not 0 play dodge
    - 0 pass
    - expect: { life: { 0: 4 } }

- name: Punch ignores the weapon and the BANG! limit
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, punch], inPlay: [winchester] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 2
    - not 0 play punch at 2
    - 0 play punch at 1
    - expect: { life: { 1: 3, 2: 3 } }

- name: A Scope brings a player within a Punch
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [punch], inPlay: [scope] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play punch at 2
    - expect: { life: { 2: 3 } }

- name: A Barrel alone stops Slab the Killer's Punch
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [punch] }
    - { role: outlaw, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  deck: [beer/7H]
  steps:
    - 0 play punch at 1
    - 1 use barrel
    - expect: { life: { 1: 4 }, waiting: 0 }

- name: Springfield costs a card and reaches anyone
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [springfield, beer, bang] }
    - { role: outlaw }
    - { role: outlaw, inPlay: [mustang] }
    - { role: renegade }
  steps:
    - not 0 play springfield at 2
    - not 0 play springfield at 2 pay springfield
    - 0 play springfield at 2 pay beer
    - 0 play bang at 1
    - expect: { life: { 1: 3, 2: 3 }, hand: { 0: [] } }

- name: A card that must be paid for cannot be the last in the hand
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, life: 2, hand: [whisky] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play whisky
    - expect: { life: { 0: 2 } }

- name: Brawl takes a chosen card from everyone who has one, clockwise
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [brawl, beer] }
    - { role: outlaw, hand: [duel], inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade, hand: [bang], inPlay: [scope] }
  steps:
    - 0 play brawl pay beer
    - not 0 take hand from 3
    - 0 take barrel from 1
    - not 0 take hand from 2
    - 0 take hand from 3
    - expect: { hand: { 0: [], 1: [duel], 3: [] }, inPlay: { 1: [], 3: [scope] }, discardTop: bang }
    - 0 end

- name: Rag Time steals at any distance
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [rag-time, beer] }
    - { role: outlaw }
    - { role: outlaw, inPlay: [mustang] }
    - { role: renegade }
  steps:
    - not 0 play rag-time at 0 take hand pay beer
    - 0 play rag-time at 2 take mustang pay beer
    - expect: { hand: { 0: [mustang] }, inPlay: { 2: [] } }

- name: Tequila heals any one player
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [tequila, duel] }
    - { role: outlaw }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  steps:
    - 0 play tequila at 2 pay duel
    - expect: { life: { 0: 5, 2: 2 } }

- name: Whisky, Tequila and Canteen work with two alive
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, life: 1, hand: [whisky, tequila, duel, duel], inPlay: [canteen] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  steps:
    - 0 play whisky pay duel
    - expect: { life: { 0: 3 } }
    - 0 play tequila at 0 pay duel
    - 0 use canteen
    - expect: { life: { 0: 5 } }

- name: Whisky does not heal past the maximum
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, life: 4, hand: [whisky, duel] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play whisky pay duel
    - expect: { life: { 0: 5 } }

- name: Whisky, Tequila and Canteen are no rescue
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, life: 1, hand: [whisky, tequila, duel], inPlay: [canteen] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 pass
    - not 1 play whisky pay duel
    - not 1 play tequila at 1 pay duel
    - not 1 use canteen
    - 1 pass
    - expect: { dead: [1] }

- name: A green card waits for a later turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [knife] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play knife at 1
    - 0 play knife
    - not 0 use knife at 1
    - 0 end
    - 1 end
    - 2 end
    - 3 end
    - 0 use knife at 1
    - 1 pass
    - expect: { life: { 1: 3 }, inPlay: { 0: [] } }

- name: A green defence works in the very next turn, and its owner is asked with an empty hand
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [sombrero] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  deck: [bang, beer]
  steps:
    - 0 play sombrero
    - not 0 use sombrero
    - 0 end
    - 1 play bang at 0
    - expect: { waiting: 0 }
    - 0 use sombrero
    - expect: { life: { 0: 5 }, inPlay: { 0: [] }, discardTop: sombrero }

- name: A green defence in the hand is no answer
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, hand: [iron-plate] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - not 1 play iron-plate
    - 1 pass
    - expect: { life: { 1: 3 } }

- name: A green card that is no defence does not get its owner asked
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, inPlay: [knife, canteen] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - expect: { life: { 1: 3 }, waiting: 0 }

- name: No two Iron Plates in play
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [iron-plate], inPlay: [iron-plate] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play iron-plate
    - expect: { hand: { 0: 1 } }

- name: An Iron Plate and a Ten Gallon Hat stop Slab the Killer
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [bang] }
    - { role: outlaw, inPlay: [iron-plate, ten-gallon-hat] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 use iron-plate
    - 1 use ten-gallon-hat
    - expect: { life: { 1: 4 }, inPlay: { 1: [] } }

- name: The Bible stops a shot and draws a card
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [gatling] }
    - { role: outlaw, inPlay: [bible] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - 0 play gatling
    - 1 use bible
    - expect: { life: { 1: 4, 2: 3 }, hand: { 1: [scope] } }

- name: Green defences do not help against Indians! or in a Duel
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [indians, duel] }
    - { role: outlaw, inPlay: [bible] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play indians
    - 0 play duel at 1
    - expect: { life: { 1: 2 }, inPlay: { 1: [bible] } }

- name: Can Can discards and Conestoga steals, at any distance
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, inPlay: [can-can, conestoga] }
    - { role: outlaw }
    - { role: outlaw, hand: [beer], inPlay: [mustang] }
    - { role: renegade }
  steps:
    - not 0 use can-can at 0 take can-can
    - 0 use conestoga at 2 take hand
    - 0 use can-can at 2 take mustang
    - expect: { hand: { 0: [beer] }, inPlay: { 0: [], 2: [] }, discardTop: mustang }

- name: A stolen green card must be laid and wait again
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [panic] }
    - { role: outlaw, inPlay: [pony-express] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play panic at 1 take pony-express
    - 0 play pony-express
    - not 0 use pony-express
    - expect: { inPlay: { 0: [pony-express] } }

- name: Pony Express draws three
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, inPlay: [pony-express] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 use pony-express
    - expect: { hand: { 0: 3 }, inPlay: { 0: [] } }

- name: Derringer draws after its shot, dodged or not
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, inPlay: [derringer, winchester] }
    - { role: outlaw, hand: [missed] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - not 0 use derringer at 2
    - 0 use derringer at 1
    - expect: { hand: { 0: [] } }
    - 1 play missed
    - expect: { hand: { 0: [scope] }, life: { 1: 4 } }

- name: Knife, Pepperbox and Buffalo Rifle each have their range, and leave the BANG! free
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang], inPlay: [knife, pepperbox, buffalo-rifle, schofield] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
    - { role: deputy }
    - { role: outlaw }
  steps:
    - not 0 use knife at 2
    - 0 use knife at 1
    - not 0 use pepperbox at 3
    - 0 use pepperbox at 2
    - 0 use buffalo-rifle at 3
    - 0 play bang at 5
    - expect: { life: { 1: 3, 2: 3, 3: 3, 5: 3 } }

- name: Howitzer shoots everyone else, and victory waits for the last
  sets: [base, dodge-city]
  seats:
    - { role: renegade, inPlay: [howitzer] }
    - { role: sheriff, life: 1 }
    - { role: outlaw, life: 1 }
    - { role: outlaw, dead: true }
  steps:
    - 0 use howitzer
    - expect: { winners: [0] }

- name: Dynamite skips a player who has one
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, inPlay: [dynamite/2H] }
    - { role: outlaw, inPlay: [dynamite/10C] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer/7H]
  steps:
    - expect: { inPlay: { 0: [], 1: [dynamite/10C], 2: [dynamite/2H] } }

- name: Dynamite stays when the only other player has one
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, inPlay: [dynamite/2H] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, inPlay: [dynamite/10C] }
  phase: start
  deck: [beer/7H, missed/2S]
  steps:
    - expect: { inPlay: { 0: [dynamite/2H], 3: [dynamite/10C] }, life: { 0: 5 }, hand: { 0: 2 } }

- name: Nobody lays a second Dynamite beside the first
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [dynamite], inPlay: [dynamite] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play dynamite
    - expect: { hand: { 0: 1 } }
