# Yu-Gi-Oh!: spells that are ruled otherwise in another era, by card.
# The cases are model-labelled, from the cards' texts and rulings.
id: gear-drill-cost
title: The spell that Ancient Gear Drill sets can pay a cost only today
question: May it be sent as a cost?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Drill, Kozaky], monsters: [{card: Ancient Gear Soldier, effects: ignored}, Rainbow Neos], deck: [Sparks, 5]}
B: {spells: [Waboku]}
play:
  - {activate: Ancient Gear Drill}
  - resolve
  - {activate: Rainbow Neos, effect: spells, cost: Sparks}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {verdict: legal}}}
---
id: wingbeat-synchro
title: A Wingbeat of Giant Dragon works with a synchro Dragon only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [A Wingbeat of Giant Dragon], monsters: [Red Dragon Archfiend]}
B: {spells: [Waboku]}
play:
  - {activate: A Wingbeat of Giant Dragon}
expect: {B: {spells: []}, under: {modern: {verdict: illegal}}}
---
id: black-garden-makes-a-token-for-a-face
title: Black Garden makes a token for a face-down summon only in 2010
question: How many tokens does the opponent get?
asks: {count: monsters, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], spells: [{card: Black Garden, position: face-up}], deck: [Nimble Momonga, 5]}
play:
  - {flip_summon: Hamster}
  - {activate: Hamster, choose: Nimble Momonga}
expect: {value: 1, under: {modern: {value: 0}}}
---
id: branch-moved-material
title: Branch! brings back a material that has left the graveyard and returned only in Edison
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon, Dark Hole], extra: [Cyber Twin Dragon], spells: [{card: Branch!, position: face-up}, Burial from a Different Dimension, Soul Release]}
play:
  - {activate: Polymerization}
  - resolve
  - {activate: Soul Release, target: [Cyber Dragon, Cyber Dragon]}
  - resolve
  - {activate: Burial from a Different Dimension, target: Cyber Dragon}
  - resolve
  - {activate: Dark Hole}
  - {activate: Branch!, target: Cyber Dragon}
expect: {A: {monsters: [Cyber Dragon]}, under: {modern: {verdict: illegal, stopped_at: 8}}}
---
id: burning-land-later-field
title: Burning Land goes on destroying field spells only in Edison
question: Is a later field spell destroyed?
asks: {destroyed: Wasteland}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Wasteland], spells: [{card: Burning Land, position: face-up}]}
play:
  - {activate: Wasteland}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: sanctity-empty-field
title: Card of Sanctity needs a card on the field only today
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Card of Sanctity, Kozaky]}
play:
  - {activate: Card of Sanctity}
expect: {A: {banished: [Kozaky], deck: 18}, under: {modern: {verdict: illegal}}}
---
id: card-of-sanctity-empty-field
title: Only today does Card of Sanctity need a card on the field too
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card of Sanctity, Mystical Elf]}
play:
  - {activate: Card of Sanctity}
expect: {answer: yes, A: {banished: [Mystical Elf], deck: 18}, under: {modern: {answer: no, verdict: illegal}}}
---
id: clear-world-fire
title: Clear World's damage to a FIRE player starts a chain only in Edison
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [UFO Turtle]}
B: {spells: [{card: Clear World, position: face-up}]}
play:
  - {phase: draw}
expect: {value: 7000, chains: [[Clear World]], under: {modern: {value: 7000, chains: []}}}
---
id: distortion-theirs
title: Dimension Distortion reaches the opponent's monsters only in Edison
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimension Distortion]}
B: {banished: [Jinzo]}
play:
  - {activate: Dimension Distortion, target: Jinzo}
expect: {A: {monsters: [Jinzo]}, under: {modern: {verdict: illegal}}}
---
id: goat-dragged-down
title: Dragged Down into the Grave needs decks today
question: Can it be activated when the opponent has no deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Dragged Down into the Grave, Mystical Elf]}
B: {hand: [Celtic Guardian], deck: []}
play:
  - {activate: Dragged Down into the Grave}
expect: {winner: A, under: {modern: {verdict: illegal}}}
---
id: forbidden-chalice-wears-off-in-the-end-phase-in-edison-and-a
title: Forbidden Chalice wears off in the end phase in Edison, and after it today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Forbidden Chalice], monsters: [Celtic Guardian]}
play:
  - {activate: Forbidden Chalice}
  - {phase: end}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1400}]}, under: {modern: {A: {monsters: [{card: Celtic Guardian, atk: 1800}]}}}}
---
id: hand-destruction-makes-peten-miss-the-timing-only
title: Hand Destruction makes Peten miss the timing only today
question: Can Peten be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hand Destruction, Peten the Dark Clown, Kozaky], deck: [5, Peten the Dark Clown]}
B: {hand: [Mystical Elf, Celtic Guardian]}
play:
  - {activate: Hand Destruction}
  - {activate: Peten}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: fire-blast-target-gone
title: Inferno Fire Blast needs its dragon on resolution only today
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Inferno Fire Blast], monsters: [Red-Eyes Black Dragon]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Inferno Fire Blast}
  - {activate: Compulsory Evacuation Device}
expect: {value: 5600, under: {modern: {value: 8000}}}
---
id: limiter-removal-spares-a-former-machine-only-in
title: Limiter Removal spares a former Machine only in 2010
question: Is Cyber Dragon destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Cyber Dragon], hand: [Limiter Removal, Zombie World]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Zombie World}
  - {phase: draw}
expect: {answer: no, under: {modern: {answer: yes}}}
---
id: duplication-target-set
title: Machine Duplication needs its target face-up only today
question: How many monsters are there?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Machine Duplication], monsters: [Card Trooper], deck: [Card Trooper, 5]}
B: {spells: [Book of Moon]}
play:
  - {activate: Machine Duplication}
  - {activate: Book of Moon}
expect: {value: 2, under: {modern: {value: 1}}}
---
id: magical-dimension-makes-its-tribute-miss-the-timing-only-tod
title: Magical Dimension makes its tribute miss the timing only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Magical Dimension, Dark Magician], monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown, 5]}
play:
  - {activate: Magical Dimension}
  - resolve
  - {activate: Peten the Dark Clown}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: power-capsule-token-goes
title: Only today is the token of Power Capsule destroyed when Victory Viper goes
question: Is the token destroyed?
asks: {destroyed: Option Token}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: token}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Victory Viper XX03}
expect: {answer: no, A: {monsters: []}, under: {modern: {answer: yes, A: {monsters: []}}}}
---
id: raptor-synchro
title: Raptor Wing Strike may be paid with a synchro monster only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raptor Wing Strike], monsters: [Blackwing Armor Master], deck: [Blackwing - Bora the Spear, 5]}
play:
  - {activate: Raptor Wing Strike}
expect: {A: {hand: [Blackwing - Bora the Spear]}, under: {modern: {verdict: illegal}}}
---
id: fairy-box-then-rush-recklessly
title: Rush Recklessly raises a monster that Fairy Box hit today, but not in Edison
question: Fairy Box works and I use Rush Recklessly in the damage step. What ATK does my monster battle with?
asks: {battles-with: Celtic Guardian}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/fairy-box.html, and today's text
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
expect: {value: 0, under: {modern: {value: 700}}}
---
id: goat-absorption
title: Spell Absorption paid for the spell that destroyed it in 2010
question: Is life gained from Mystical Space Typhoon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Mystical Space Typhoon]}
B: {spells: [{card: Spell Absorption, position: face-up}]}
play:
  - {activate: Mystical Space Typhoon, target: Spell Absorption}
expect: {B: {life: 8500}, under: {modern: {B: {life: 8000}}}}
---
id: chronicle-backlash
title: Spell Chronicle's damage starts a chain only today
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spell Chronicle, Kozaky], deck: [Waboku, Waboku, Waboku, Shrink, Shrink, 5]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Spell Chronicle}
  - resolve
  - {activate: Mystical Space Typhoon, target: Spell Chronicle}
expect: {value: 5500, chains: [[Spell Chronicle], [Mystical Space Typhoon]], under: {modern: {value: 5500, chains: [[Spell Chronicle], [Mystical Space Typhoon], [Spell Chronicle]]}}}
---
id: goat-concealing
title: Swords of Concealing Light turned tokens to defense in 2010
question: What position has the token?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Swords of Concealing Light]}
B: {monsters: [Sheep Token, Celtic Guardian]}
play:
  - {activate: Swords of Concealing Light}
expect: {B: {monsters: [{card: Sheep Token, position: defense}, {card: Celtic Guardian, position: set}]}, under: {modern: {B: {monsters: [{card: Sheep Token, position: attack}, {card: Celtic Guardian, position: set}]}}}}
---
id: puppet-magic-set
title: The Puppet Magic of Dark Ruler may banish a set monster only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Puppet Magic of Dark Ruler], monsters: [{card: Mystical Elf, position: set}], graveyard: [Feral Imp]}
play:
  - {activate: The Puppet Magic of Dark Ruler}
expect: {A: {monsters: [Feral Imp]}, under: {modern: {verdict: illegal}}}
---
id: wild-fire-destroys-one-blaze-accelerator-in-edison-and-all-t
title: Wild Fire destroys one Blaze Accelerator in Edison, and all today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Wild Fire], spells: [{card: Blaze Accelerator, position: face-up}, {card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Wild Fire, choose: Blaze Accelerator}
expect: {A: {monsters: [Wild Fire Token], spells: [Blaze Accelerator]}, under: {modern: {A: {monsters: [Wild Fire Token], spells: []}}}}
