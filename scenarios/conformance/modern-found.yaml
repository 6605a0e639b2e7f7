# One small case for each fault that comparing with ocgcore has shown. Results computed as in modern-core.yaml.
id: modern-found-01
title: A negated summon does not stop Scapegoat
ruleset: modern
source: ocgcore
A: {hand: [Celtic Guardian, Scapegoat]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Scapegoat}
expect:
  verdict: legal
  chains: [[Solemn Judgment], [Scapegoat]]
  A: {life: 8000, hand: [], monsters: [{card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Celtic Guardian, Scapegoat], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-found-02
title: Starlight Road destroys a monster whose effect is already negated
ruleset: modern
source: ocgcore
A: {hand: [Mobius the Frost Monarch], monsters: [Celtic Guardian]}
B: {spells: [{card: Skill Drain, position: face-up}, Starlight Road]}
play:
  - {summon: Mobius the Frost Monarch}
  - {activate: Mobius the Frost Monarch, target: [Skill Drain, Starlight Road]}
  - {activate: Starlight Road}
expect:
  verdict: legal
  chains: [[Mobius the Frost Monarch, Starlight Road]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Mobius the Frost Monarch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Starlight Road], banished: [], deck: 20}
---
id: modern-found-03
title: A negated Plasma loses the monster that it holds
ruleset: modern
source: ocgcore
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Luster Dragon], spells: [Skill Drain]}
play:
  - {activate: Destiny HERO - Plasma}
  - resolve
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Destiny HERO - Plasma], [Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-found-04
title: Crystal Core turns a target that has changed sides
ruleset: modern
source: ocgcore
A: {hand: [Enemy Controller], monsters: [B.E.S. Crystal Core]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: B.E.S. Crystal Core}
  - {activate: Enemy Controller, effect: 2}
expect:
  verdict: legal
  chains: [[B.E.S. Crystal Core, Enemy Controller]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [B.E.S. Crystal Core, Enemy Controller], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-found-05
title: Dimensional Prison can answer an attack that is already negated
ruleset: modern
source: ocgcore
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [Dimensional Prison], graveyard: [Necro Gardna]}
play:
  - {activate: Necro Gardna}
  - {attack: Summoned Skull}
  - {activate: Dimensional Prison}
expect:
  verdict: legal
  chains: [[Necro Gardna], [Dimensional Prison]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimensional Prison], banished: [Necro Gardna], deck: 20}
---
id: modern-found-06
title: Bottomless Trap Hole still destroys when Imperial Iron Wall is chained
ruleset: modern
source: ocgcore
A: {hand: [Luster Dragon], spells: [Imperial Iron Wall]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Luster Dragon}
  - {activate: Bottomless Trap Hole}
  - {activate: Imperial Iron Wall}
expect:
  verdict: legal
  chains: [[Bottomless Trap Hole, Imperial Iron Wall]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Imperial Iron Wall, position: face-up}], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bottomless Trap Hole], banished: [], deck: 20}
---
id: modern-found-07
title: Ancient Forest sets off Snowman Eater
ruleset: modern
source: ocgcore
A: {hand: [Ancient Forest], monsters: [Luster Dragon]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {activate: Ancient Forest}
  - {activate: Snowman Eater, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Snowman Eater]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Snowman Eater, position: attack, atk: 0, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-found-08
title: A monster turned face-down under Mark of the Rose stays where it is
ruleset: modern
source: ocgcore
A: {hand: [Mark of the Rose], graveyard: [Lonefire Blossom]}
B: {monsters: [Luster Dragon], spells: [Book of Moon]}
play:
  - {activate: Mark of the Rose}
  - resolve
  - {activate: Book of Moon}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: set}], spells: [], graveyard: [Mark of the Rose], banished: [Lonefire Blossom], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-found-09
title: Armory Arm deals no damage once it has left the field
ruleset: modern
source: ocgcore
A: {monsters: [Armory Arm, Luster Dragon]}
B: {monsters: [Yomi Ship]}
play:
  - {activate: Armory Arm, effect: 1, target: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Yomi Ship}
expect:
  chains: [[Armory Arm], [Armory Arm, Yomi Ship]]
  B: {life: 5900}
---
id: modern-found-10
title: Lumina may target the Lightsworn that she discards
ruleset: modern
source: ocgcore
A: {hand: ['Jain, Lightsworn Paladin'], monsters: ['Lumina, Lightsworn Summoner'], graveyard: ['Ehren, Lightsworn Monk']}
B: {}
play:
  - {activate: 'Lumina, Lightsworn Summoner', effect: 1, target: 'Jain, Lightsworn Paladin'}
expect:
  verdict: legal
  chains: [['Lumina, Lightsworn Summoner']]
  A: {life: 8000, hand: [], monsters: [{card: 'Lumina, Lightsworn Summoner', position: attack, atk: 1000, def: 1000}, {card: 'Jain, Lightsworn Paladin', position: attack, atk: 1800, def: 1200}], spells: [], graveyard: ['Ehren, Lightsworn Monk'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-found-11
title: Jain's gain in battle adds to the ATK that Gale has fixed
ruleset: modern
source: ocgcore
turn: B
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {monsters: [Blackwing - Gale the Whirlwind]}
play:
  - {activate: Blackwing - Gale the Whirlwind}
  - {phase: main}
  - {phase: battle}
  - {attack: 'Jain, Lightsworn Paladin', target: Blackwing - Gale the Whirlwind}
expect:
  verdict: legal
  chains: [[Blackwing - Gale the Whirlwind]]
  A: {life: 7900, hand: [Unknown card], monsters: [], spells: [], graveyard: ['Jain, Lightsworn Paladin'], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Blackwing - Gale the Whirlwind, position: attack, atk: 1300, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-found-12
title: Macro Cosmos, freed as Jinzo leaves the field, banishes Jinzo
ruleset: modern
source: ocgcore
phase: battle
A: {monsters: [Jinzo], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Yomi Ship]}
play:
  - {attack: Jinzo, target: Yomi Ship}
expect:
  A: {graveyard: [], banished: [Jinzo]}
  B: {graveyard: [Yomi Ship]}
