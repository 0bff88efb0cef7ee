- name: A ghost in a position begins an ordinary turn
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  turn: 1
  phase: start
  steps:
    - expect: { turn: 1, hand: { 1: 2 }, waiting: 1 }

- name: A Renegade with a Ghost is no shadow, and does not change sides
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: renegade, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: outlaw }
  options: { shadows: true }
  turn: 1
  phase: start
  steps:
    - expect: { role: { 1: renegade } }
    - 1 end
    - expect: { dead: [], inPlay: { 1: [ghost] } }

- name: Dynamite passes to a ghost, and does nothing there
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, inPlay: [dynamite] }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer/6H, duel, duel, missed/2S]
  steps:
    - 0 end
    - expect: { inPlay: { 1: [ghost] }, life: { 1: 0 }, hand: { 1: 2 }, waiting: 1 }

- name: A ghost who discards their own Ghost ends their turn
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true, hand: [cat-balou, beer], inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play cat-balou at 1 take ghost
    - expect: { dead: [1], hand: { 1: 0 }, turn: 2 }

- name: A ghost Suzy Lafayette draws only in her play phase
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: suzy-lafayette, dead: true, inPlay: [ghost] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope, barrel, beer]
  steps:
    - expect: { hand: { 1: 0 } }
    - 0 end
    - 1 play scope
    - 1 play barrel
    - expect: { hand: { 1: [beer] } }
    - 1 end
    - expect: { hand: { 1: 0 } }

- name: At a table of three with only two ghosts left, the last one to have had life wins
  sets: [base, valley-of-shadows]
  seats:
    - { role: deputy, life: 1, hand: [duel] }
    - { role: outlaw, dead: true, hand: [bang], inPlay: [ghost] }
    - { role: renegade, dead: true, inPlay: [ghost] }
  steps:
    - 0 play duel at 1
    - 1 play bang
    - expect: { winners: [0] }

- name: Aim goes by its BANG! against Apache Kid, and Lee Van Kliff repeats only the BANG!
  sets: [base, dodge-city, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, character: lee-van-kliff, hand: [aim, bang/2D, bang/2C] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play aim with bang/2D at 1
    - 0 play aim with bang/2D at 3
    - 0 use ability at 3 pay bang
    - expect: { life: { 3: 1 } }

- name: Molly Stark draws for a Backfire, and not for Escape or Saved!
  sets: [base, dodge-city, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang, duel, indians] }
    - { role: outlaw, character: molly-stark, hand: [backfire, escape, saved] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - 0 play bang at 1
    - 1 play backfire
    - 0 pass
    - 0 play duel at 1
    - 1 play escape
    - 0 play indians
    - 1 pass
    - 1 play saved at 2
    - expect: { hand: { 1: 3 }, life: { 0: 4, 1: 3, 2: 4, 3: 3 } }

- name: A Backfire answers a Ricochet and shoots
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw }
    - { role: outlaw, hand: [backfire], inPlay: [barrel] }
    - { role: renegade }
  event: ricochet
  steps:
    - 0 use event at 2 take barrel pay bang
    - 2 play backfire
    - expect: { life: { 0: 4 }, inPlay: { 2: [barrel] } }

- name: A Backfire's shot earns a reward
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, life: 1, hand: [bang] }
    - { role: outlaw, hand: [backfire] }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play bang at 2
    - 2 play backfire
    - expect: { dead: [1], hand: { 2: 5 }, turn: 2 }

- name: A Backfire's shot lapses when the Gatling has won the game
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, life: 1 }
    - { role: outlaw, hand: [gatling, escape] }
    - { role: deputy, hand: [backfire] }
    - { role: outlaw }
    - { role: renegade }
  turn: 1
  steps:
    - 1 play gatling
    - 2 play backfire
    - expect: { winners: [1, 3], life: { 1: 4 } }

- name: Victory waits for Fanning's second shot
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, life: 1 }
    - { role: deputy, life: 1 }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, hand: [fanning] }
  turn: 4
  steps:
    - 4 play fanning at 0 and 1
    - expect: { winners: [4] }

- name: Fanning's second target is one that the first sees at distance 1
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [fanning] }
    - { role: outlaw }
    - { role: outlaw, inPlay: [mustang] }
    - { role: renegade }
  steps:
    - not 0 play fanning at 1 and 2
    - 0 play fanning at 1
    - expect: { life: { 1: 3, 2: 4 } }

- name: Escape is one more answer after a failed Barrel, and spares no other target
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [gatling] }
    - { role: outlaw, hand: [escape], inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  deck: [duel/8C]
  steps:
    - 0 play gatling
    - 1 use barrel
    - 1 play escape
    - expect: { life: { 1: 4, 2: 3, 3: 3 } }

- name: Escape spares a player from Tornado's discard and its draw
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [tornado] }
    - { role: outlaw, hand: [escape, beer] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play tornado
    - 1 play escape
    - expect: { hand: { 0: 2, 1: [beer], 2: 2 } }

- name: Escape keeps a player out of Poker
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [poker] }
    - { role: outlaw, hand: [escape, bang/AS] }
    - { role: outlaw, hand: [beer] }
    - { role: renegade }
  steps:
    - 0 play poker
    - 1 play escape
    - 2 discard beer
    - expect: { hand: { 0: [beer], 1: [bang] } }

- name: Escape has a window at each pick of a Brawl, and comes before Henry Block's shot
  sets: [base, dodge-city, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [brawl, beer] }
    - { role: outlaw, character: henry-block, hand: [escape], inPlay: [barrel] }
    - { role: outlaw, inPlay: [scope] }
    - { role: renegade }
  steps:
    - 0 play brawl pay beer
    - 0 take barrel from 1
    - 1 play escape
    - 0 take scope from 2
    - expect: { life: { 0: 5 }, inPlay: { 1: [barrel], 2: 0 } }

- name: Escape does not work against an event
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang, bang] }
    - { role: outlaw, hand: [escape] }
    - { role: outlaw }
    - { role: renegade, hand: [beer] }
  event: sniper
  steps:
    - 0 use event at 1 pay bang bang
    - not 1 play escape
    - 1 pass
    - expect: { life: { 1: 3 } }

- name: Saved! works on one's own damage to another, and on one point of Aim's two
  sets: [base, valley-of-shadows, gold-rush]
  seats:
    - { role: sheriff, hand: [aim, bang, saved] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play aim with bang at 1
    - 0 play saved at 1
    - expect: { life: { 1: 3 }, gold: { 0: 1 }, hand: { 0: 2 } }

- name: Saved! gives nothing if the player dies
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [saved] }
    - { role: outlaw, life: 2, inPlay: [dynamite] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed/2S]
  steps:
    - 0 end
    - 0 play saved at 1
    - expect: { dead: [1], hand: { 0: 0 }, turn: 2 }

- name: Damage that Saved! stops sets off nothing
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang], inPlay: [shotgun] }
    - { role: outlaw, character: bart-cassidy, hand: [beer], inPlay: [bounty] }
    - { role: outlaw, hand: [saved] }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 pass
    - 2 play saved at 1
    - 2 draw deck
    - expect: { hand: { 0: 0, 1: [beer], 2: 2 } }

- name: Saved!'s cards wait for the whole Gatling, and Henry Block fires once at them
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [gatling] }
    - { role: outlaw, character: henry-block, hand: [beer, duel] }
    - { role: outlaw, hand: [saved] }
    - { role: renegade }
  steps:
    - 0 play gatling
    - 1 pass
    - 2 play saved at 1
    - expect: { life: { 2: 3, 3: 3 }, waiting: 2 }
    - 2 draw 1
    - expect: { life: { 1: 4, 2: 2 }, hand: { 2: [beer, duel] } }

- name: A Bounty pays nothing in Belle Star's turn
  sets: [base, dodge-city, valley-of-shadows]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang] }
    - { role: outlaw, inPlay: [bounty] }
    - { role: deputy, life: 1 }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - expect: { hand: { 0: 0 } }

- name: A Bounty pays for a kill
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: renegade, life: 1, inPlay: [bounty] }
    - { role: outlaw }
    - { role: outlaw }
  steps:
    - 0 play bang at 1
    - expect: { dead: [1], hand: { 0: 1 } }

- name: A Shotgun serves a Gatling, after the rescue and before Bart Cassidy
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [gatling], inPlay: [shotgun] }
    - { role: outlaw, character: bart-cassidy, life: 1, hand: [beer, duel] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - 0 play gatling
    - 1 pass
    - 1 play beer
    - expect: { hand: { 1: [scope] }, life: { 1: 1 } }

- name: A LeMat's card pays for no Sniper
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [beer, bang], inPlay: [lemat] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: sniper
  steps:
    - not 0 use event at 1 pay beer bang

- name: A Tomahawk cannot aim at Apache Kid, and Last Call is no rescue
  sets: [base, dodge-city, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [tomahawk] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw, life: 1, hand: [last-call] }
    - { role: renegade }
  steps:
    - not 0 play tomahawk at 1
    - 0 play tomahawk at 2
    - 2 pass
    - not 2 play last-call
    - 2 pass
    - expect: { dead: [2] }

- name: Under Curse Black Flower has no clubs
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff, character: black-flower, hand: [duel/8C] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: curse
  steps:
    - not 0 use ability at 1 pay duel

- name: The Sermon stops Black Flower
  sets: [base, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff, character: black-flower, hand: [duel/8C] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  steps:
    - not 0 use ability at 1 pay duel

- name: Colorado Bill checks for a LeMat's card and not for a Gatling, and Saved! works on his spade
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: colorado-bill, hand: [gatling, beer], inPlay: [lemat] }
    - { role: outlaw, hand: [missed, missed] }
    - { role: outlaw }
    - { role: renegade, hand: [saved] }
  deck: [missed/2S]
  steps:
    - 0 play gatling
    - 1 play missed
    - 3 pass
    - expect: { deckTop: missed/2S }
    - 0 play beer as bang at 1
    - 3 play saved at 1
    - expect: { life: { 1: 4 }, hand: { 1: [missed] } }

- name: Evelyn Shebang is not asked with nobody in reach
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: evelyn-shebang }
    - { role: outlaw, inPlay: [mustang] }
    - { role: outlaw }
    - { role: renegade, inPlay: [mustang] }
  phase: start
  steps:
    - not 0 draw deck
    - expect: { hand: { 0: 2 } }

- name: A Backfire against Evelyn Shebang waits for the end of her draw phase
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: evelyn-shebang }
    - { role: outlaw, hand: [backfire] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [missed]
  steps:
    - 0 use ability at 1
    - 1 play backfire
    - 0 play missed
    - expect: { life: { 0: 5 }, hand: { 0: 0 }, waiting: 0 }

- name: Henry Block fires at Jesse Jones and Pat Brennan, and not at Flint Westwood
  sets: [base, dodge-city, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, character: flint-westwood, hand: [duel] }
    - { role: outlaw, character: jesse-jones }
    - { role: outlaw, character: pat-brennan }
    - { role: renegade, character: henry-block, hand: [beer], inPlay: [barrel] }
  steps:
    - 0 use ability at 3 pay duel
    - 0 end
    - 1 draw 3
    - 1 end
    - 2 take barrel from 3
    - expect: { life: { 0: 5, 1: 3, 2: 3 }, hand: { 2: [barrel] } }

- name: A Backfire against Henry Block shoots after the card is taken
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [panic, backfire] }
    - { role: outlaw, character: henry-block, hand: [missed] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play panic at 1 take hand
    - 0 play backfire
    - expect: { hand: { 0: [missed] }, life: { 1: 3 }, waiting: 0 }

- name: Suzy Lafayette has no card against Henry Block's shot at her last-card Panic!
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: suzy-lafayette, hand: [panic] }
    - { role: outlaw, character: henry-block, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed]
  steps:
    - 0 play panic at 1 take barrel
    - expect: { life: { 0: 4 }, hand: { 0: [barrel] } }

- name: Mick Defender's Backfire as an Escape shoots nobody
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [duel] }
    - { role: outlaw, character: mick-defender, hand: [backfire] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play duel at 1
    - 1 play backfire
    - expect: { life: { 0: 5, 1: 4 }, waiting: 0 }

- name: A Bounty in front of Tuco Franziskaner is a blue card, under Lasso too
  sets: [base, fistful, valley-of-shadows]
  seats:
    - { role: sheriff, character: tuco-franziskaner, inPlay: [bounty] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: lasso
  phase: start
  steps:
    - expect: { hand: { 0: 2 } }

- name: Lemonade Jim may heal after a rescue Beer, and not after his own
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: lemonade-jim, life: 1, hand: [bang, duel, beer, scope] }
    - { role: outlaw, life: 1, hand: [beer] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 pass
    - 1 play beer
    - 0 use ability pay duel
    - 0 play beer
    - not 0 use ability pay scope
    - expect: { life: { 0: 3, 1: 1 } }

- name: Suzy Lafayette draws at once for a last card that answers Henry Block
  sets: [base, valley-of-shadows]
  seats:
    - { role: sheriff, character: suzy-lafayette, hand: [panic, missed] }
    - { role: outlaw, character: henry-block, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  deck: [beer]
  steps:
    - 0 play panic at 1 take barrel
    - 0 play missed
    - expect: { hand: { 0: [beer, barrel] } }

- name: Elena Fuente's Escape is a Missed! against a BANG!
  sets: [base, dodge-city, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: elena-fuente, hand: [escape] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 play escape
    - expect: { life: { 1: 3 }, hand: { 1: 0 } }

- name: In a Showdown Aim joins any card but a BANG!
  sets: [base, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [aim, bang, beer] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: showdown
  steps:
    - not 0 play aim with bang at 1
    - 0 play aim with beer at 1
    - expect: { life: { 1: 2 } }
