# Yu-Gi-Oh!: cards that change a battle under way.
# The cases are model-labelled, from the cards' texts and the sources named.
id: urgent-tuning-battle
title: Urgent Tuning synchro summons in the battle phase
question: Is Goyo Guardian summoned?
asks: {summoned: Goyo Guardian}
ruleset: edison
source: The card's text
phase: battle
A: {monsters: [Jutte Fighter, Celtic Guardian], spells: [Urgent Tuning], extra: [Goyo Guardian]}
play: [{activate: Urgent Tuning}]
expect: {answer: yes, A: {graveyard: [Jutte Fighter, Celtic Guardian, Urgent Tuning]}}
---
id: nutrient-z-small
title: Nutrient Z needs 2000 damage
question: May it be used against 1400?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Nutrient Z]}
play: [{attack: Celtic Guardian}, {activate: Nutrient Z}]
expect: {answer: no, verdict: illegal}
---
id: nutrient-z-first
title: Nutrient Z gives its life before the damage
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {life: 1000, spells: [Nutrient Z]}
play: [{attack: Summoned Skull}, {activate: Nutrient Z}]
expect: {value: 2500}
---
id: arm-shield-no-step
title: After Magical Arm Shield there is no battle step
question: May Book of Moon be used then?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {hand: [Book of Moon], monsters: [Summoned Skull, Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [Magical Arm Shield]}
play: [{attack: Summoned Skull, target: Mystical Elf}, {activate: Magical Arm Shield}, {activate: Book of Moon, target: Summoned Skull, at: battle-step}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: mirror-gate-swap
title: Mirror Gate has the attacker's player take the damage
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Elemental HERO Avian], spells: [Mirror Gate]}
play: [{attack: Summoned Skull, target: Elemental HERO Avian}, {activate: Mirror Gate}, {phase: draw}]
expect: {value: 1500, A: {monsters: [Summoned Skull]}, B: {monsters: []}}
---
id: junior-confrontation
title: Super Junior Confrontation has the weakest monsters battle
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Super Junior Confrontation]}
play: [{attack: Summoned Skull, target: Mystical Elf}, {activate: Super Junior Confrontation}]
expect: {value: 600, B: {monsters: [Mystical Elf]}}
---
id: dark-spirit-other
title: Dark Spirit of the Silent has another monster attack
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, {card: Celtic Guardian, position: defense}]}
B: {spells: [Dark Spirit of the Silent]}
play: [{attack: Summoned Skull}, {activate: Dark Spirit of the Silent}]
expect: {value: 1400}
---
id: mindmaster-borrows
title: Mutant Mindmaster attacks with the opponent's monster
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Mutant Mindmaster]}
B: {monsters: [Summoned Skull, Celtic Guardian]}
play: [{attack: Mutant Mindmaster, target: Celtic Guardian}, {activate: Mutant Mindmaster, target: Summoned Skull}]
expect: {value: 1100}
---
id: frying-pan-returns
title: Goblin Out of the Frying Pan returns the negated spell
question: Where is Raimei?
asks: {where: Raimei}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei]}
B: {spells: [Goblin Out of the Frying Pan]}
play: [{activate: Raimei}, {activate: Goblin Out of the Frying Pan}]
expect: {value: hand}
---
id: battle-scarred-pays
title: Battle-Scarred has the opponent pay for an Archfiend too
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Terrorking Archfiend], spells: [Battle-Scarred]}
play: [{activate: Battle-Scarred, target: Terrorking Archfiend}, {phase: main}]
expect: {value: 7200}
---
id: dormant-gemini-no-effect
title: A gemini that has not had its second summon is no effect monster
question: How much damage does B take from Ceasefire?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gigaplant, Sangan], spells: [Ceasefire]}
play: [{activate: Ceasefire}]
expect: {value: 500}
---
id: decoy-dragon
title: Decoy Dragon sends the attack to the Dragon that it revives
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Decoy Dragon], graveyard: [Blue-Eyes White Dragon]}
play: [{attack: Celtic Guardian, target: Decoy Dragon}]
expect: {value: 1600}
