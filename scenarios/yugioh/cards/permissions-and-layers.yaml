# Yu-Gi-Oh!: cards that bend a rule, and stats that apply first or last.
# The cases are model-labelled, from the cards' texts and the sources named.
id: sorceress-same-turn
title: Night Wing Sorceress does not hurry other traps
question: May Jar of Greed be used in the turn it is set?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Jar of Greed], monsters: [Night Wing Sorceress]}
play:
  - {set: Jar of Greed}
  - {activate: Jar of Greed}
expect: {answer: no, verdict: illegal}
---
id: sorceress-assault
title: Night Wing Sorceress lets Assault Mode Activate be used at once
question: May it be used in the turn it is set?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: Assault Mode Activate, effects: ignored}], monsters: [Night Wing Sorceress]}
play:
  - {set: Assault Mode Activate}
  - {activate: Assault Mode Activate}
expect: {answer: yes}
---
id: clear-vice-honest
title: Clear Vice Dragon doubles the ATK that Honest gave
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/clear-vice-dragon.html
phase: battle
A: {monsters: [Clear Vice Dragon]}
B: {hand: [Honest], monsters: [Mystical Elf]}
play:
  - {attack: Clear Vice Dragon, target: Mystical Elf}
  - {activate: Honest, at: before-damage-calculation}
expect: {value: 800}
---
id: steelcage-ends
title: Nightmare's Steelcage leaves in the opponent's second end phase
question: Where is it then?
asks: {where: Nightmare's Steelcage}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Nightmare's Steelcage]}
play: [{activate: Nightmare's Steelcage}, {phase: draw}, {phase: draw}, {phase: draw}, {phase: draw}]
expect: {value: graveyard}
---
id: ocean-level-in-hand
title: A level 5 WATER monster needs no tribute under A Legendary Ocean
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: Big Fish, attribute: WATER, level: 5, atk: 2000, def: 0}], spells: [{card: A Legendary Ocean, position: face-up}]}
play: [{summon: Big Fish}]
expect: {answer: yes, A: {monsters: [{card: Big Fish, atk: 2200}]}}
---
id: metalsilver-other-target
title: Metalsilver Armor keeps Book of Moon from another monster
question: May Book of Moon target Sangan?
asks: legal
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Celtic Guardian, Sangan], spells: [{card: Metalsilver Armor, position: face-up, attached_to: Celtic Guardian}]}
B: {hand: [Book of Moon]}
play: [{activate: Book of Moon, target: Sangan}]
expect: {answer: no, verdict: illegal}
---
id: dark-deal-replaces
title: Dark Deal turns a spell into a discard by the spell's effect
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei]}
B: {hand: [Despair from the Dark], spells: [Dark Deal]}
play: [{activate: Raimei}, {activate: Dark Deal}]
expect: {value: 0, B: {life: 7000, monsters: [Despair from the Dark]}}
---
id: inherited-fortune-chain
title: Inherited Fortune starts a chain in the next standby phase
question: Is Fortune Lady Dark summoned?
asks: {summoned: Fortune Lady Dark}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/i/inherited-fortune.html
turn: B
A: {hand: [{card: Fortune Lady Dark, effects: ignored}], monsters: [{card: Fortune Lady Fire, effects: ignored}], spells: [Inherited Fortune]}
B: {hand: [Hammer Shot]}
play: [{activate: Hammer Shot}, resolve, {activate: Inherited Fortune}, {phase: main}]
expect: {answer: yes, chains: [[Hammer Shot], [Inherited Fortune], [Inherited Fortune]]}
---
id: remnants-shuffled
title: The Mask of Remnants shuffles itself into the deck
question: Where does it go?
asks: {where: The Mask of Remnants}
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Mask of Remnants]}
play: [{activate: The Mask of Remnants}]
expect: {value: deck}
---
id: twister-tribute-summoned
title: Tongue Twister draws if it was tribute summoned
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hammer Shot], monsters: [{card: Tongue Twister, summoned: tribute}]}
play: [{activate: Hammer Shot}]
expect: {answer: yes, A: {banished: [Tongue Twister]}}
---
id: twister-set
title: Tongue Twister does not draw if it was set
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Tongue Twister], monsters: [Celtic Guardian], spells: [Raigeki Break], deck: [Mystical Elf, 5]}
B: {hand: [Mystical Elf], spells: [Raigeki Break]}
play: [{set: Tongue Twister, tribute: Celtic Guardian}, {activate: Raigeki Break, by: B, target: Tongue Twister}]
expect: {answer: no}
---
id: dna-checkup-second
title: DNA Checkup rewards either of two declared attributes
question: Does B draw?
asks: {draws: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Sangan, position: set}], spells: [DNA Checkup]}
play: [{activate: DNA Checkup, target: Sangan, choose: [LIGHT, DARK]}]
expect: {answer: yes, A: {hand: []}}
---
id: skull-dice-damage-step
title: Skull Dice may be used in the damage step
question: May it be used before damage calculation?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Skull Dice]}
play: [{attack: Celtic Guardian}, {activate: Skull Dice, at: before-damage-calculation, die: 6}]
expect: {answer: yes, B: {life: 7200}}
---
id: spell-calling-not-played
title: Spell Calling cannot be activated from the hand
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spell Calling]}
play: [{activate: Spell Calling}]
expect: {answer: no, verdict: illegal}
---
id: avatar-after-shrink
title: The Wicked Avatar applies after a later change
question: What is its ATK?
asks: {atk: The Wicked Avatar}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [The Wicked Avatar, Summoned Skull], spells: [Skull Dice]}
B: {monsters: [Celtic Guardian], spells: [Skull Dice]}
play: [{activate: Skull Dice, by: B, die: 5}]
expect: {value: 2100}
---
id: gren-maju-over-field
title: Gren Maju Da Eiza keeps the gain of a card that was there first
question: What is its ATK?
asks: {atk: Gren Maju Da Eiza}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gren Maju Da Eiza], banished: [Sangan, Sangan], spells: [{card: Molten Destruction, position: face-up}]}
play: [{summon: Gren Maju Da Eiza}]
expect: {value: 1300}
---
id: level-eater-cost
title: Level Eater cannot be tributed as a cost
question: May it pay for Enemy Controller?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Enemy Controller], monsters: [Level Eater]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Enemy Controller, effect: control, cost: Level Eater, target: Celtic Guardian}]
expect: {answer: no, verdict: illegal}
---
id: level-eater-summon
title: Level Eater may be tributed for a summon
question: May Summoned Skull be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Level Eater]}
play: [{summon: Summoned Skull, tribute: Level Eater}]
expect: {answer: yes}
---
id: kingshark-untargeted
title: Abyssal Kingshark survives an effect that does not target it
question: Is it destroyed?
asks: {destroyed: Abyssal Kingshark}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hammer Shot]}
B: {monsters: [Abyssal Kingshark]}
play: [{activate: Hammer Shot}]
expect: {answer: no}
---
id: imps-card-destruction
title: Gemini Imps negates Card Destruction
question: Is it negated?
asks: {negated: Card Destruction}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Card Destruction, Sangan]}
B: {hand: [Gemini Imps, Mystical Elf]}
play: [{activate: Card Destruction}, {activate: Gemini Imps}]
expect: {answer: yes}
---
id: fortress-weapon-mill
title: Dimension Fortress Weapon stops a cost that sends from the deck
question: May Card Trooper pay?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Card Trooper]}
B: {monsters: [Dimension Fortress Weapon]}
play: [{activate: Card Trooper, effect: mill, choose: 1}]
expect: {answer: no, verdict: illegal}
