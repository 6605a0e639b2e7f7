# Yu-Gi-Oh!: traps that are ruled otherwise in another era, by card.
# The cases are model-labelled, from the cards' texts and rulings.
id: backfire-counts-a-set-monster-only-in-edison
title: Backfire counts a set monster only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [{card: Charcoal Inpachi, position: set}], spells: [{card: Backfire, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {A: {life: 7500}, under: {modern: {A: {life: 8000}}}}
---
id: backs-to-the-wall-opposing-name
title: In 2010 an opposing monster rules its name out for Backs to the Wall
question: How many monsters does A get?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Backs to the Wall], graveyard: [The Six Samurai - Irou, The Six Samurai - Kamon]}
B: {monsters: [The Six Samurai - Kamon]}
play:
  - {activate: Backs to the Wall}
expect: {value: 1, A: {life: 100}, under: {modern: {value: 2, A: {life: 100}}}}
---
id: chain-destruction-reaches-the-extra-deck-in-2010
title: Chain Destruction reaches the extra deck in 2010
question: How many cards stay in the extra deck?
asks: {count: extra, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion], extra: [Reaper on the Nightmare, Reaper on the Nightmare]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Chain Destruction}
expect: {value: 0, under: {modern: {value: 1}}}
---
id: chain-disappearance-reaches-the-extra-deck-in-2010
title: Chain Disappearance reaches the extra deck in 2010
question: How many cards stay in the extra deck?
asks: {count: extra, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion], extra: [Reaper on the Nightmare, Reaper on the Nightmare]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Chain Disappearance}
expect: {value: 0, under: {modern: {value: 1}}}
---
id: crush-card-virus-checks-later-draws-only-in-edison
title: Crush Card Virus checks later draws only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Skull Servant], spells: [Crush Card Virus]}
B: {monsters: [Summoned Skull], deck: [Dark Magician, 5]}
play:
  - {activate: Crush Card Virus}
  - {phase: main}
expect: {B: {monsters: [], hand: []}, under: {modern: {B: {monsters: [], hand: [Dark Magician]}}}}
---
id: goat-cursed-seal-graveyard
title: Cursed Seal also barred effects in the graveyard in 2010
question: Can the second Axe of Despair return?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Axe of Despair, Mystical Space Typhoon], monsters: [Celtic Guardian], spells: [{card: Axe of Despair, id: old, position: face-up, attached_to: Celtic Guardian}]}
B: {hand: [Fissure], spells: [Cursed Seal of the Forbidden Spell]}
play:
  - {activate: Axe of Despair, target: Celtic Guardian}
  - {activate: Cursed Seal of the Forbidden Spell}
  - resolve
  - {activate: Mystical Space Typhoon, target: old}
  - {activate: old, effect: return}
expect: {verdict: illegal, stopped_at: 5, under: {modern: {verdict: legal}}}
---
id: cyber-shadow-gardna-copies-its-attacker-on-the-chain-only-to
title: Cyber Shadow Gardna copies its attacker, on the chain only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Summoned Skull]}
B: {spells: [Cyber Shadow Gardna]}
play:
  - {activate: Cyber Shadow Gardna}
  - {phase: battle}
  - {attack: Summoned Skull, target: Cyber Shadow Gardna}
expect: {A: {monsters: []}, chains: [[Cyber Shadow Gardna]], under: {modern: {A: {monsters: []}, chains: [[Cyber Shadow Gardna], [Cyber Shadow Gardna]]}}}
---
id: exchange-of-the-spirit-needs-only-its-players-graveyard-in-e
title: Exchange of the Spirit needs only its player's graveyard in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Exchange of the Spirit], graveyard: [15], deck: [Mystical Elf]}
B: {deck: [Summoned Skull]}
play:
  - {activate: Exchange of the Spirit}
expect: {A: {life: 7000, deck: 15, graveyard: [Mystical Elf, Exchange of the Spirit]}, B: {deck: 0, graveyard: [Summoned Skull]}, under: {modern: {verdict: illegal}}}
---
id: goat-life-barrier
title: Hallowed Life Barrier also saves monsters today
question: Does Celtic Guardian survive?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Celtic Guardian], hand: [Fissure], spells: [Hallowed Life Barrier]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Hallowed Life Barrier}
expect: {A: {life: 8000, monsters: []}, under: {modern: {A: {life: 8000, monsters: [Celtic Guardian]}}}}
---
id: imperial-order-is-paid-for-in-the-opponents-turn-only-today
title: Imperial Order is paid for in the opponent's turn only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: draw
B: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {phase: main}
expect: {B: {life: 8000}, under: {modern: {B: {life: 7300}}}}
---
id: goat-xy
title: The two-part Cannons come back from banishment today
question: Which are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Return from the Different Dimension], banished: [XY-Dragon Cannon, XZ-Tank Cannon, YZ-Tank Dragon, Celtic Guardian]}
play:
  - {activate: Return from the Different Dimension}
expect: {A: {monsters: [Celtic Guardian]}, under: {modern: {A: {monsters: [XY-Dragon Cannon, XZ-Tank Cannon, YZ-Tank Dragon, Celtic Guardian]}}}}
---
id: goat-ring-draw
title: Ring of Destruction could draw the duel in 2010
question: Who wins?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {life: 2500, spells: [Ring of Destruction]}
B: {life: 2500, monsters: [Summoned Skull]}
play:
  - {activate: Ring of Destruction, target: Summoned Skull}
expect: {winner: draw, under: {modern: {winner: B}}}
---
id: rise-of-the-snake-deity-answers-a-lost-battle-only-in-edison
title: Rise of the Snake Deity answers a lost battle only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Vennominon the King of Poisonous Snakes], hand: [Vennominaga the Deity of Poisonous Snakes], spells: [Rise of the Snake Deity]}
play:
  - {attack: Summoned Skull, target: Vennominon the King of Poisonous Snakes}
  - {activate: Rise of the Snake Deity}
expect: {B: {monsters: [Vennominaga the Deity of Poisonous Snakes]}, under: {modern: {verdict: illegal, stopped_at: 2}}}
---
id: goat-royal-command
title: Under Royal Command a flip effect starts no chain today
question: Does Man-Eater Bug activate?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Man-Eater Bug}
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {spells: [{card: Royal Command, position: face-up}]}
play:
  - {flip_summon: Man-Eater Bug}
expect: {answer: yes, A: {monsters: [Man-Eater Bug]}, under: {modern: {answer: no, A: {monsters: [Man-Eater Bug]}}}}
---
id: power-bond-drained
title: Under Skill Drain, UFOroid Fighter keeps Power Bond's gain only today
question: What is its ATK?
asks: {atk: UFOroid Fighter}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Power Bond, {card: UFOroid, effects: ignored}, Celtic Guardian], extra: [UFOroid Fighter]}
B: {spells: [Skill Drain]}
play:
  - {activate: Power Bond}
  - resolve
  - {activate: Skill Drain}
  - {phase: draw}
expect: {value: 0, A: {life: 5400}, under: {modern: {value: 2600, A: {life: 5400}}}}
---
id: the-gadgets-set-strongholds-atk-in-edison-and-add-to-it-toda
title: The Gadgets set Stronghold's ATK in Edison, and add to it today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rush Recklessly], monsters: [Green Gadget, Red Gadget], graveyard: [Yellow Gadget], spells: [Stronghold the Moving Fortress, Call of the Haunted]}
play:
  - {activate: Stronghold the Moving Fortress}
  - resolve
  - {activate: Rush Recklessly, target: Stronghold the Moving Fortress}
  - resolve
  - {activate: Call of the Haunted, target: Yellow Gadget}
expect: {A: {monsters: [Green Gadget, Red Gadget, Yellow Gadget, {card: Stronghold the Moving Fortress, atk: 3000}]}, under: {modern: {A: {monsters: [Green Gadget, Red Gadget, Yellow Gadget, {card: Stronghold the Moving Fortress, atk: 3700}]}}}}
