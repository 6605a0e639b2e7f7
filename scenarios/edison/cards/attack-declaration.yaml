# Edison: declaring an attack, and the cards that answer it.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-panther-warrior-1
title: Panther Warrior attacks by tributing another monster
question: May Panther Warrior attack if I tribute another monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/panther-warrior.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Panther Warrior, Kozaky]}
B: {}
play:
  - {attack: Panther Warrior, cost: Kozaky}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Panther Warrior], graveyard: [Kozaky]}
  B: {life: 6000}
---
id: edison-panther-warrior-2
title: Panther Warrior cannot attack alone
question: Can Panther Warrior attack when it is my only monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/panther-warrior.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Panther Warrior]}
B: {}
play:
  - {attack: Panther Warrior}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-mirror-force-1
title: Mirror Force spares defense position monsters
question: Does Mirror Force destroy the attacking player's defense position Mystical Elf too?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-force.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon, {card: Mystical Elf, position: defense}]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Mystical Elf], graveyard: [Gene-Warped Warwolf, Luster Dragon]}
  B: {life: 8000}
---
id: edison-sakuretsu-armor-1
title: Book of Moon saves the attacker from Sakuretsu Armor
question: Is the attacker destroyed if it is turned face-down in answer to Sakuretsu Armor?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/sakuretsu-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Sakuretsu Armor}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Sakuretsu Armor, Book of Moon]]
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
  B: {life: 8000}
---
id: edison-dimensional-prison-1
title: Dimensional Prison misses an attacker changed to defense position
question: Does Dimensional Prison banish the attacker if Enemy Controller changes its position first?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Dimensional Prison, Enemy Controller]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Dimensional Prison}
  - {activate: Enemy Controller, effect: 1, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [{card: Gene-Warped Warwolf, position: defense}], banished: []}
  B: {life: 8000}
---
id: edison-dimensional-prison-2
title: Dimensional Prison misses a monster whose attack was negated
question: If Magic Cylinder is chained to Dimensional Prison, do both work?
asks: {all: [{works: Magic Cylinder}, {works: Dimensional Prison}]}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Dimensional Prison, Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Dimensional Prison}
  - {activate: Magic Cylinder}
expect:
  answer: no
  verdict: legal
  chains: [[Dimensional Prison, Magic Cylinder]]
  A: {life: 6000, monsters: [Gene-Warped Warwolf], banished: []}
---
id: edison-dimensional-prison-3
title: Dimensional Prison banishes Sangan, which finds nothing
question: Does an attacking Sangan search after Dimensional Prison?
asks: {to-hand: any, by: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Sangan], deck: [Kuriboh, 10]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Sangan}
  - {activate: Dimensional Prison}
expect:
  answer: no
  verdict: legal
  chains: [[Dimensional Prison]]
  A: {monsters: [], hand: [], banished: [Sangan]}
---
id: edison-dimensional-prison-4
title: Dimensional Prison misses an attacker that changed sides
question: Does Dimensional Prison banish the attacker if I take it with a chained Enemy Controller?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Kozaky], spells: [Dimensional Prison, Enemy Controller]}
play:
  - {attack: Gene-Warped Warwolf, target: Kozaky}
  - {activate: Dimensional Prison}
  - {activate: Enemy Controller, effect: 2, cost: Kozaky, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], banished: []}
  B: {life: 8000, monsters: [Gene-Warped Warwolf]}
---
id: edison-magic-cylinder-1
title: Magic Cylinder uses the attacker's ATK on resolution
question: How much damage does Magic Cylinder deal if Shrink is chained to it?
asks: {damage: A, by: Magic Cylinder}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Magic Cylinder}
  - {activate: Shrink, target: Gene-Warped Warwolf}
expect:
  value: 1000
  verdict: legal
  A: {life: 7000}
  B: {life: 8000}
---
id: edison-magic-cylinder-2
title: Magic Cylinder deals no damage for an attacker turned face-down
question: Can Book of Moon on my attacker spare me the damage of Magic Cylinder?
asks: {not: {damaged: A}}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Magic Cylinder}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {life: 8000, monsters: [{card: Gene-Warped Warwolf, position: set}]}
  B: {life: 8000}
---
id: edison-magic-cylinder-3
title: A monster stopped by Magic Cylinder has used its attack
question: May the monster attack again after Magic Cylinder?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Magic Cylinder}
  - resolve
  - {attack: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-threatening-roar-1
title: Threatening Roar does not stop an attack already declared
question: Does the attack go on if Threatening Roar answers its declaration?
asks: {damaged: B, by: battle}
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Threatening Roar]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Threatening Roar}
expect:
  answer: yes
  verdict: legal
  B: {life: 6000, graveyard: [Threatening Roar]}
---
id: edison-threatening-roar-2
title: Threatening Roar forbids the next attack
question: May a second monster attack after Threatening Roar answered the first?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Threatening Roar]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Threatening Roar}
  - {attack: Luster Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-threatening-roar-3
title: Threatening Roar cannot be activated in its controller's turn
question: May I activate Threatening Roar in my own turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
A: {spells: [Threatening Roar]}
B: {}
play:
  - {activate: Threatening Roar}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-battle-fader-1
title: Battle Fader works under Skill Drain
question: Does Skill Drain stop Battle Fader from ending the battle phase?
asks: {not: {resolves: Battle Fader}}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
expect:
  answer: no
  verdict: legal
  chains: [[Battle Fader]]
  B: {life: 8000, monsters: [Battle Fader], hand: []}
---
id: edison-battle-fader-2
title: Only one Battle Fader answers an attack
question: May I chain a second Battle Fader to the first?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [{card: Battle Fader, id: first}, {card: Battle Fader, id: second}]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: first}
  - {activate: second}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-battle-fader-3
title: Battle Fader cannot answer a replayed attack
question: If a replay turns the attack into a direct one, may I use Battle Fader?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device], hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-battle-fader-4
title: Battle Fader is banished when it leaves the field
question: Where does a Battle Fader that summoned itself go when it is destroyed?
asks: {where: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Smashing Ground]}
B: {hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {phase: main2}
  - {activate: Smashing Ground}
expect:
  value: banished
  verdict: legal
  B: {monsters: [], graveyard: [], banished: [Battle Fader]}
---
id: edison-necro-gardna-1
title: Two Necro Gardna used together stop the same attack
question: If I banish two Necro Gardna in advance, am I spared the damage of both attacks?
asks: {not: {damaged: B, by: battle}}
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {graveyard: [{card: Necro Gardna, id: first}, {card: Necro Gardna, id: second}]}
play:
  - {activate: first}
  - {activate: second}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {attack: Luster Dragon}
expect:
  answer: no
  verdict: legal
  B: {life: 6100, banished: [Necro Gardna, Necro Gardna]}
---
id: edison-necro-gardna-2
title: Necro Gardna cannot be used in main phase 2
question: May Necro Gardna be activated once the battle phase is over?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
phase: main2
A: {}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: Necro Gardna}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-dd-crow-1
title: Necro Gardna may be chained to D.D. Crow
question: Does Necro Gardna still stop an attack when it answers D.D. Crow?
asks: {not: {damaged: B, by: battle}}
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-crow.html
A: {monsters: [Gene-Warped Warwolf], hand: [D.D. Crow]}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: D.D. Crow, target: Necro Gardna}
  - {activate: Necro Gardna}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[D.D. Crow, Necro Gardna]]
  B: {life: 8000, banished: [Necro Gardna]}
---
id: edison-exodius-the-ultimate-forbidden-lord-1
title: Exodius sends a monster when it attacks and grows at once
question: Does the normal monster that Exodius sends count for that same attack?
asks: {damage: B, is: 1000}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
phase: battle
A: {monsters: [Exodius the Ultimate Forbidden Lord], deck: [Celtic Guardian, 10]}
B: {}
play:
  - {attack: Exodius the Ultimate Forbidden Lord}
expect:
  answer: yes
  verdict: legal
  chains: [[Exodius the Ultimate Forbidden Lord]]
  A: {monsters: [{card: Exodius the Ultimate Forbidden Lord, atk: 1000}], graveyard: [Celtic Guardian]}
  B: {life: 7000}
