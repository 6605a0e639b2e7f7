# Yu-Gi-Oh! in every era: battles.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-stronger-attacker
title: The stronger attacker destroys its target and deals the difference
question: What happens when 2000 ATK attacks 1400 ATK?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect:
  A: {life: 8000, monsters: [Gene-Warped Warwolf]}
  B: {life: 7400, graveyard: [Celtic Guardian]}
---
id: yugioh-weaker-attacker
title: The weaker attacker is destroyed and its controller takes the difference
question: What happens when 1400 ATK attacks 2000 ATK?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
expect:
  A: {life: 7400, graveyard: [Celtic Guardian]}
  B: {life: 8000, monsters: [Gene-Warped Warwolf]}
---
id: yugioh-equal-atk
title: Equal ATK destroys both monsters
question: What happens when 1900 ATK attacks 1900 ATK?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Archfiend Soldier]}
play:
  - {attack: Luster Dragon, target: Archfiend Soldier}
expect:
  A: {life: 8000, graveyard: [Luster Dragon]}
  B: {life: 8000, graveyard: [Archfiend Soldier]}
---
id: yugioh-atk-above-def
title: ATK above DEF destroys the defender and deals no damage
question: What happens when 2500 ATK attacks 2000 DEF?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect:
  B: {life: 8000, graveyard: [Mystical Elf]}
---
id: yugioh-atk-equals-def
title: ATK equal to DEF does nothing
question: What happens when 2000 ATK attacks 2000 DEF?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
expect:
  A: {life: 8000, monsters: [Gene-Warped Warwolf]}
  B: {life: 8000, monsters: [Mystical Elf]}
---
id: yugioh-atk-below-def
title: ATK below DEF costs the attacker's controller the difference
question: What happens when 1400 ATK attacks a set monster with 2000 DEF?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
expect:
  A: {life: 7400, monsters: [Celtic Guardian]}
  B: {life: 8000, monsters: [{card: Mystical Elf, position: defense}]}
---
id: yugioh-direct-attack-once
title: A direct attack deals the whole ATK, once a turn
question: May a monster attack directly twice?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian}
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  B: {life: 6600}
---
id: yugioh-direct-attack-blocked
title: No direct attack passes a monster
question: May a monster attack directly while the opponent has a set monster?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-defender-cannot-attack
title: A defense position monster cannot attack
question: May a monster attack from defense position?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on battle results
phase: battle
A: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
