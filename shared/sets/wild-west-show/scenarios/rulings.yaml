- name: A Wells Fargo turns the show, and an event of each deck is in force
  sets: [base, high-noon, wild-west-show]
  seats:
    - { role: sheriff, hand: [wells-fargo, beer, beer] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  event: shootout
  shows: [showdown]
  steps:
    - 0 play wells-fargo
    - 0 play beer as bang at 1
    - 0 play beer as bang at 1
    - expect: { life: { 1: 2 }, show: showdown, event: shootout }

- name: Bone Orchard brings a player back as often as they die, and nobody comes as a shadow
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - { role: outlaw, hand: [bang] }
    - { role: renegade }
  options: { shadows: true }
  show: bone-orchard
  deck: [duel, duel]
  steps:
    - 0 end
    - expect: { life: { 1: 1 } }
    - 1 play duel at 2
    - 2 play bang
    - 1 pass
    - 1 pass
    - expect: { dead: [1], turn: 2 }
    - 2 end
    - 3 end
    - 0 end
    - expect: { life: { 1: 1 }, turn: 1 }

- name: Victory waits for no return by Bone Orchard
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  show: bone-orchard
  steps:
    - 0 play bang at 1
    - expect: { winners: [0] }

- name: Darling Valentine gives Suzy Lafayette nothing more
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff, character: suzy-lafayette, hand: [beer] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: darling-valentine
  phase: start
  steps:
    - expect: { hand: { 0: 3 }, discardTop: beer }

- name: A forced kill earns the forced player the reward, and counts for nobody's BANG! limit
  sets: [base, wild-west-show, gold-rush]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  show: dorothy-rage
  steps:
    - 0 force 1 play bang at 2
    - 0 play bang at 3
    - expect: { dead: [2], hand: { 0: 0, 1: 3 }, gold: { 0: 1, 1: 1 } }

- name: Dorothy Rage forces nothing that is paid for, no answer, and nobody with an empty hand
  sets: [base, dodge-city, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff }
    - { role: outlaw, hand: [whisky, missed, aim, bang] }
    - { role: outlaw }
    - { role: renegade }
  show: dorothy-rage
  steps:
    - not 0 force 1 play whisky
    - not 0 force 1 play missed
    - not 0 force 1 play aim at 2
    - not 0 force 2 play beer
    - not 0 force 1 play bang at 3

- name: Molly Stark draws nothing for a forced card, which Handcuffs do not bind
  sets: [base, dodge-city, high-noon, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: molly-stark, life: 2, hand: [beer/6H] }
    - { role: outlaw }
    - { role: renegade }
  event: handcuffs
  show: dorothy-rage
  phase: start
  steps:
    - 0 choose spades
    - 0 force 1 play beer
    - expect: { life: { 1: 3 }, hand: { 1: 0 } }

- name: A forced Stagecoach turns the show
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, hand: [stagecoach] }
    - { role: outlaw }
    - { role: renegade }
  show: dorothy-rage
  shows: [sacagaway]
  steps:
    - 0 force 1 play stagecoach
    - expect: { hand: { 1: 2 }, show: sacagaway, waiting: 0 }

- name: Under The Sermon, forced Indians! hit the player whose turn it is unasked
  sets: [base, high-noon, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, hand: [indians] }
    - { role: outlaw }
    - { role: renegade }
  event: the-sermon
  show: dorothy-rage
  steps:
    - 0 force 1 play indians
    - expect: { life: { 0: 4 }, hand: { 0: [bang] }, waiting: 0 }

- name: Gag's damage is nobody's, and can be answered with a Beer
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, life: 1, hand: [beer] }
    - { role: outlaw, life: 1 }
    - { role: renegade }
  show: gag
  steps:
    - 3 use show at 1
    - 1 play beer
    - 3 use show at 2
    - expect: { life: { 1: 1 }, dead: [2], hand: { 3: 0 } }
    - not 3 use show at 3

- name: Lady Rose needs more than two alive
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade }
  show: lady-rose-of-texas
  steps:
    - not 0 use show

- name: Under Gold Rush Lady Rose swaps with the next player clockwise, and distance follows the new places
  sets: [base, high-noon, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
    - { role: deputy }
  event: gold-rush-event
  show: lady-rose-of-texas
  steps:
    - 0 use show
    - expect: { order: [0, 2, 3, 4, 1] }
    - not 0 play bang at 4
    - 0 play bang at 2
    - 0 end
    - expect: { turn: 4 }

- name: Miss Susanna counts laid cards and Lee Van Kliff's repeat, and not his payment
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff, character: lee-van-kliff, hand: [barrel, bang, bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: miss-susanna
  steps:
    - 0 play barrel
    - 0 play bang at 1
    - 0 use ability at 1 pay bang
    - 0 end
    - expect: { life: { 0: 5 }, turn: 1 }

- name: Miss Susanna does not count a Duel's BANG!s or a green card used, and spares a turn lost to Jail
  sets: [base, dodge-city, wild-west-show]
  seats:
    - { role: sheriff, hand: [duel, bang, scope], inPlay: [knife] }
    - { role: outlaw, hand: [bang], inPlay: [jail] }
    - { role: outlaw }
    - { role: renegade }
  show: miss-susanna
  deck: [missed/2S]
  steps:
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - 0 play scope
    - 0 use knife at 3
    - 0 end
    - expect: { life: { 0: 4, 1: 3 }, turn: 2 }

- name: Miss Susanna comes before Vendetta
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, life: 1 }
    - { role: outlaw }
    - { role: renegade }
  event: vendetta
  show: miss-susanna
  turn: 1
  deck: [beer/6H, duel]
  steps:
    - 1 end
    - expect: { dead: [1], turn: 2, hand: { 2: [beer, duel] } }

- name: In a Showdown a card shot as a BANG! keeps its suit, has no other effect, and needs two answers from Slab the Killer
  sets: [base, dodge-city, wild-west-show]
  seats:
    - { role: sheriff, character: slab-the-killer, hand: [duel/QD, stagecoach] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade, hand: [bang, missed] }
  show: showdown
  shows: [sacagaway]
  steps:
    - not 0 play duel as bang at 1
    - 0 play stagecoach as bang at 3
    - 3 play bang
    - 3 play missed
    - expect: { life: { 3: 4 }, hand: { 0: [duel] }, show: showdown }

- name: In a Showdown neither Calamity Janet nor Der Spot shoots a BANG!
  sets: [base, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, character: der-spot-burst-ringer, hand: [bang] }
    - { role: outlaw, character: calamity-janet, hand: [bang] }
    - { role: outlaw }
    - { role: renegade }
  show: showdown
  steps:
    - not 0 play bang as gatling
    - 0 end
    - not 1 play bang at 2

- name: In a Showdown any cards pay for a Sniper, and answer Indians!
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff, hand: [beer, scope, indians] }
    - { role: outlaw }
    - { role: outlaw, hand: [saloon] }
    - { role: renegade }
  event: sniper
  show: showdown
  steps:
    - 0 use event at 1 pay beer scope
    - 0 play indians
    - 2 play saloon
    - expect: { life: { 1: 2, 2: 4 } }

- name: The last show ends the game as it arrives, if only a ghost stood in the way
  sets: [base, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, hand: [stagecoach] }
    - { role: outlaw, dead: true, inPlay: [ghost] }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  shows: [wild-west-show-event]
  steps:
    - 0 play stagecoach
    - expect: { winners: [0] }

- name: Under the last show, if nobody is left, the last one to have had life wins
  sets: [base, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, life: 1, hand: [bandidos] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, life: 1 }
  show: wild-west-show-event
  steps:
    - 0 play bandidos
    - expect: { dead: [0, 1, 2, 3], winners: [0] }

- name: Under the last show the Sheriff cannot be jailed, and pays his penalty
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang, jail], inPlay: [barrel] }
    - { role: deputy, life: 1 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  show: wild-west-show-event
  steps:
    - not 0 play jail at 0
    - 0 play bang at 1
    - expect: { hand: { 0: 0 }, inPlay: { 0: 0 } }

- name: Vera Custer gets only Big Spencer's ban
  sets: [base, dodge-city, wild-west-show]
  seats:
    - { role: sheriff, character: vera-custer, hand: [missed] }
    - { role: outlaw, character: big-spencer, hand: [bang] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - not 0 play missed
    - 0 pass
    - expect: { life: { 0: 3 } }

- name: Flint Westwood trades with Apache Kid, once a turn
  sets: [base, dodge-city, wild-west-show]
  seats:
    - { role: sheriff, character: flint-westwood, hand: [duel/QD] }
    - { role: outlaw }
    - { role: outlaw, character: apache-kid, hand: [beer] }
    - { role: renegade, hand: [scope] }
  steps:
    - not 0 use ability at 1 pay duel
    - 0 use ability at 2 pay duel
    - not 0 use ability at 3 pay beer
    - expect: { hand: { 0: [beer], 2: [duel] } }

- name: Gary Looter takes a ghost's whole hand, and the first of two Garys takes
  sets: [base, dodge-city, high-noon, wild-west-show]
  seats:
    - { role: sheriff, character: gary-looter }
    - { role: outlaw, dead: true }
    - { role: outlaw, character: vera-custer }
    - { role: renegade }
  event: ghost-town
  turn: 1
  phase: start
  deck: [missed, missed, missed, duel, duel, beer, beer]
  steps:
    - 1 end
    - expect: { hand: { 0: 3 } }
    - 2 copy 0
    - 2 end
    - 3 end
    - 0 end
    - 1 end
    - expect: { hand: { 2: 5 } }

- name: Greygory Deck gives his pair back when he is eliminated, and is dealt another unasked
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: greygory-deck, life: 1 }
    - { role: outlaw }
    - { role: renegade }
  event: dead-man
  nextCharacters: [slab-the-killer, bart-cassidy, willy-the-kid, rose-doolan]
  deck: [beer, beer, beer, bang, bang]
  steps:
    - 0 play bang at 1
    - 0 end
    - 1 play bang at 3
    - 1 play bang at 3
    - expect: { life: { 3: 2 } }

- name: A returning Greygory Deck's Suzy Lafayette waits for his Kit Carlson
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: greygory-deck, dead: true }
    - { role: outlaw }
    - { role: renegade }
  show: bone-orchard
  nextCharacters: [suzy-lafayette, kit-carlson]
  deck: [beer, duel, scope, barrel]
  steps:
    - 0 end
    - 1 return duel
    - expect: { hand: { 1: [beer, scope] } }

- name: John Pain takes Dynamite's card only after the rescue, and not if he has died
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: john-pain, life: 3, hand: [duel], inPlay: [dynamite] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed/2S]
  steps:
    - 0 end
    - expect: { hand: { 1: [duel] }, waiting: 1 }
    - 1 pass
    - expect: { dead: [1], hand: { 1: 0 } }

- name: John Pain takes Vendetta's card, and not Helena Zontero's
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff, hand: [stagecoach] }
    - { role: outlaw }
    - { role: outlaw, character: john-pain }
    - { role: renegade }
  event: vendetta
  shows: [helena-zontero]
  deck: [beer, beer, missed/2S, duel/8C]
  steps:
    - 0 play stagecoach
    - 0 end
    - expect: { hand: { 2: [duel] } }

- name: Lee Van Kliff repeats nothing after a blue card, and Apache Kid goes by the first card
  sets: [base, dodge-city, wild-west-show]
  seats:
    - { role: sheriff, character: lee-van-kliff, hand: [bang/2D, bang/2C, bang/3C, scope] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang/2D at 3
    - not 0 use ability at 1 pay bang/2C
    - 0 play scope
    - not 0 use ability at 3 pay bang/2C

- name: Lee Van Kliff repeats a card as what it was played as, and The Sermon stops him
  sets: [base, high-noon, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, character: lee-van-kliff, hand: [beer, bang, bang, duel], inPlay: [lemat] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  events: [the-sermon]
  steps:
    - 0 play beer as bang at 1
    - 0 use ability at 1 pay bang
    - expect: { life: { 1: 2 } }
    - 0 end
    - 1 end
    - 2 end
    - 3 end
    - 0 play duel at 3
    - 3 pass
    - not 0 use ability at 3 pay bang

- name: Teren Kill checks after a rescue that falls short, and then has no further Beer
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: teren-kill, life: 1, hand: [beer, beer], inPlay: [dynamite] }
    - { role: outlaw }
    - { role: renegade }
  deck: [missed/2S, missed/3S]
  steps:
    - 0 end
    - 1 play beer
    - 1 pass
    - expect: { dead: [1], turn: 2 }

- name: Teren Kill checks with two alive
  sets: [base, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, character: teren-kill, life: 1 }
  deck: [beer/6H, duel]
  steps:
    - 0 play bang at 3
    - expect: { life: { 3: 1 }, hand: { 3: [duel] }, winners: [] }

- name: Youl Grinner collects before Peyote, and not in a turn lost to Jail
  sets: [base, fistful, wild-west-show]
  seats:
    - { role: sheriff, hand: [beer] }
    - { role: outlaw, character: youl-grinner, inPlay: [jail] }
    - { role: outlaw }
    - { role: renegade }
  event: peyote
  deck: [duel/8C]
  steps:
    - 0 end
    - expect: { hand: { 0: [beer], 1: 0 }, turn: 2 }
