# OCG 2009: battle step.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-01
title: An attack cost is paid before the declaration and stays paid
question: Does Panther Warrior's tribute come back if the attack is stopped?
asks: {where: Celtic Guardian, is: field}
ruleset: ygo-2009
source: 2009 battle text, battle step item 1
phase: battle
A: {monsters: [Panther Warrior, Celtic Guardian]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Panther Warrior, cost: Celtic Guardian}
  - {activate: Sakuretsu Armor, target: Panther Warrior}
expect:
  answer: no
  A: {monsters: [], graveyard: [Panther Warrior, Celtic Guardian]}
  B: {life: 8000}
---
id: ygo-2009-02
title: Panther Warrior cannot attack with nothing to tribute
question: May Panther Warrior attack when it is its controller's only monster?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 1
phase: battle
A: {monsters: [Panther Warrior]}
play:
  - {attack: Panther Warrior}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: ygo-2009-03
title: Mirror Force answers the declaration
question: May Mirror Force be activated in answer to the attack declaration?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 2
phase: battle
A: {monsters: [Gene-Warped Warwolf, {card: Mystical Elf, position: defense}]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force, at: attack-declaration}
expect:
  answer: yes
  A: {monsters: [Mystical Elf], graveyard: [Gene-Warped Warwolf]}
  B: {life: 8000}
---
id: ygo-2009-04
title: Mirror Force is too late once the declaration has been answered
question: May Mirror Force be activated later in the battle step?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 3
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force, at: battle-step}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-05
title: The battle step takes one chain after another
question: May a second chain start in the battle step of one attack?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 3
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon], hand: [Rush Recklessly]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf, at: battle-step}
  - resolve
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Luster Dragon], at: battle-step}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Treacherous Trap Hole]]
  A: {monsters: []}
  B: {life: 8000}
---
id: ygo-2009-cost-each-attack
title: Panther Warrior attacks once its tribute is paid
question: Does paying Panther Warrior's cost use the chain?
asks: {activates: Panther Warrior}
ruleset: ygo-2009
source: 2009 battle text, battle step item 1
phase: battle
A: {monsters: [Panther Warrior, Celtic Guardian]}
play:
  - {attack: Panther Warrior, cost: Celtic Guardian}
expect:
  answer: no
  chains: []
  A: {monsters: [Panther Warrior], graveyard: [Celtic Guardian]}
  B: {life: 6000}
---
id: ygo-2009-no-window-at-selection
title: Nothing is activated while the attacker is chosen
question: May Book of Moon be used between the attack cost and the declaration?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 1
phase: battle
A: {monsters: [Panther Warrior, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {attack: Panther Warrior, cost: Celtic Guardian}
  - {activate: Book of Moon, target: Panther Warrior, at: attacker-selection}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-sakuretsu-at-declaration
title: Sakuretsu Armor answers the declaration
question: When does Sakuretsu Armor destroy an attacker?
asks: {when: {destroyed: Gene-Warped Warwolf, by: Sakuretsu Armor}}
ruleset: ygo-2009
source: 2009 battle text, battle step item 2
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Sakuretsu Armor, target: Gene-Warped Warwolf, at: attack-declaration}
expect:
  value: [attack-declaration]
  A: {graveyard: [Gene-Warped Warwolf]}
  B: {life: 8000}
---
id: ygo-2009-one-declaration-chain
title: A declaration is answered by one chain
question: May Sakuretsu Armor start a second chain after the declaration was answered?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step items 2 and 3
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf, at: attack-declaration}
  - resolve
  - {activate: Sakuretsu Armor, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: ygo-2009-speed-two-in-battle-step
title: Spell speed 2 is enough for the battle step
question: May Book of Moon stop an attack after the declaration has gone unanswered?
asks: {all: [legal, {not: {battles: Gene-Warped Warwolf}}]}
ruleset: ygo-2009
source: 2009 battle text, battle step item 3
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf, at: battle-step}
expect:
  answer: yes
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
  B: {life: 8000}
---
id: ygo-2009-speed-one-in-battle-step
title: An ignition effect cannot be used in the battle step
question: May Gale halve a monster while its attack is under way?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 3
phase: battle
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf, at: battle-step}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-treacherous-too-late
title: Treacherous Trap Hole is barred once the damage step has begun
question: May Treacherous Trap Hole wait for the damage step?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 4
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Luster Dragon], at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-treacherous-trap-in-graveyard
title: Treacherous Trap Hole needs a graveyard without traps
question: May Treacherous Trap Hole be used with a trap in its controller's graveyard?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, battle step item 3; the card text of Treacherous Trap Hole
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Treacherous Trap Hole], graveyard: [Waboku]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Luster Dragon], at: battle-step}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
