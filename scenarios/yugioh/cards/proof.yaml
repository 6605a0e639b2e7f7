# Yu-Gi-Oh!: cards that generated cases do not reach.
# The cases are model-labelled, from the cards' texts and the sources named.
id: chthonian-polymer
title: Chthonian Polymer takes a fusion summoned monster
question: Does the fusion monster change sides?
asks: {changes-sides: Cyber Twin Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
B: {monsters: [Celtic Guardian], spells: [Chthonian Polymer]}
play:
  - {activate: Polymerization}
  - {activate: Chthonian Polymer}
expect: {answer: yes, B: {monsters: [Cyber Twin Dragon]}}
---
id: lacooda-draws
title: Three 3-Hump Lacoodas give up two to draw three
question: How many cards does A hold?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [3-Hump Lacooda, 3-Hump Lacooda, 3-Hump Lacooda]}
play:
  - {activate: 3-Hump Lacooda, cost: [3-Hump Lacooda, 3-Hump Lacooda]}
expect: {value: 3, A: {monsters: [3-Hump Lacooda]}}
---
id: battery-pack-leaves
title: Both monsters are destroyed when Portable Battery Pack leaves
question: Does A keep a monster?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon], spells: [Portable Battery Pack], graveyard: [{card: Batteryman C, effects: ignored}, {card: Batteryman D, effects: ignored}]}
play:
  - {activate: Portable Battery Pack, target: [Batteryman C, Batteryman D]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Portable Battery Pack}
expect: {value: 0}
---
id: hydra-draws
title: Reptilianne Hydra draws for each monster with 0 ATK that it destroys
question: How many cards does A hold?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Reptilianne Viper, effects: ignored}, Celtic Guardian], extra: [Reptilianne Hydra]}
B: {monsters: [Sheep Token, Sheep Token, Mystical Elf]}
play:
  - {special_summon: Reptilianne Hydra}
expect: {value: 2, B: {monsters: [Mystical Elf]}}
---
id: return-zombie
title: Return Zombie comes back to an empty hand
question: Does it return?
asks: {to-hand: Return Zombie}
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Return Zombie]}
play:
  - {activate: Return Zombie}
expect: {answer: yes, A: {life: 7500}}
---
id: allure-queen-5-revived
title: Allure Queen LV5 equips nothing unless LV3 summoned it
question: May it take a monster?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Allure Queen LV5]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Allure Queen LV5, effect: 1, target: Celtic Guardian}
expect: {answer: no, verdict: illegal}
---
id: earth-effigy
title: Earth Effigy is both tributes for an EARTH normal monster
question: Is one tribute enough?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gaia The Fierce Knight], monsters: [Earth Effigy]}
play:
  - {summon: Gaia The Fierce Knight, tribute: Earth Effigy}
expect: {answer: yes}
---
id: serpentine-princess
title: Serpentine Princess summons from the deck that she is shuffled into
question: Is Sangan summoned?
asks: {summoned: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], monsters: [Serpentine Princess], spells: [Phoenix Wing Wind Blast], deck: [Sangan, 5]}
B: {monsters: [Rainbow Neos, Celtic Guardian]}
turn: B
play:
  - {activate: Rainbow Neos, effect: monsters, cost: Celtic Guardian}
expect: {answer: yes}
---
id: supersonic-skull-flame
title: Supersonic Skull Flame deals 400 for each Burning Skull Head
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Supersonic Skull Flame], graveyard: [{card: Burning Skull Head, effects: ignored}, {card: Burning Skull Head, effects: ignored}]}
play:
  - {activate: Supersonic Skull Flame, effect: 1}
expect: {value: 800}
---
id: skull-dice
title: Skull Dice takes 100 for each pip
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Skull Dice]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Skull Dice, die: 4}
expect: {value: 1000}
---
id: despair-discarded
title: Despair from the Dark returns when the opponent's effect discards it
question: Is it summoned?
asks: {summoned: Despair from the Dark}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Card Destruction, Mystical Elf]}
B: {hand: [Despair from the Dark]}
play:
  - {activate: Card Destruction}
expect: {answer: yes}
---
id: final-ritual
title: Final Ritual of the Ancients summons Reshef
question: Is Reshef summoned?
asks: {summoned: Reshef the Dark Being}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Final Ritual of the Ancients, {card: Reshef the Dark Being, effects: ignored}, Blue-Eyes White Dragon]}
play:
  - {activate: Final Ritual of the Ancients}
expect: {answer: yes}
---
id: psychic-overload-short
title: Psychic Overload does nothing if a target has gone
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Psychic Overload], graveyard: [{card: One, race: Psychic, atk: 0, def: 0, level: 1}, {card: Two, race: Psychic, atk: 0, def: 0, level: 1}, {card: Three, race: Psychic, atk: 0, def: 0, level: 1}]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Psychic Overload, target: [One, Two, Three]}
  - {activate: D.D. Crow, target: One}
expect: {answer: no}
---
id: voltech-aa
title: Voltech Dragon gains 1000 ATK from Batteryman AA
question: What is its ATK?
asks: {atk: Super-Electromagnetic Voltech Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Super-Electromagnetic Voltech Dragon], monsters: [{card: Batteryman AA, effects: ignored}]}
play:
  - {summon: Super-Electromagnetic Voltech Dragon, tribute: Batteryman AA}
expect: {value: 3400}
---
id: repair-unit-paid
title: Morphtronic Repair Unit may revive the monster that paid for it
question: Is Morphtronic Radion summoned?
asks: {summoned: Morphtronic Radion}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Morphtronic Repair Unit, {card: Morphtronic Radion, effects: ignored}], graveyard: [{card: Morphtronic Celfon, effects: ignored}]}
play:
  - {activate: Morphtronic Repair Unit, cost: Morphtronic Radion, target: Morphtronic Radion}
expect: {answer: yes}
---
id: brainwashing-beam-runs-out
title: Brainwashing Beam lets go with the last A-Counter
question: Is it destroyed in the end phase?
asks: {destroyed: Brainwashing Beam}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Brainwashing Beam]}
B: {monsters: [{card: Celtic Guardian, counters: {A: 1}}]}
play:
  - {activate: Brainwashing Beam, target: Celtic Guardian}
  - {phase: end}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: lightning-punisher
title: Lightning Punisher destroys a card after a chain of three
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei], monsters: [Lightning Punisher], spells: [Gift Card, Jar of Greed]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raimei}
  - {activate: Gift Card}
  - {activate: Jar of Greed}
expect: {answer: yes}
