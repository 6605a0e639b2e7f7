# Cases of a second sweep that showed a fault in a card, with results computed by ocgcore.
id: modern-2-64389297-1
title: Magical Labyrinth activates; Magical Labyrinth activates again
ruleset: modern
tags: ['card: Magical Labyrinth', positive, plain, 'needs: Wall Shadow']
source: ocgcore
A: {hand: [Magical Labyrinth], monsters: [Labyrinth Wall], deck: [Wall Shadow, 10]}
B: {}
play:
  - {activate: Magical Labyrinth, target: Labyrinth Wall}
  - resolve
  - {activate: Magical Labyrinth, choose: Wall Shadow}
expect:
  verdict: legal
  chains: [[Magical Labyrinth], [Magical Labyrinth]]
  A: {life: 8000, hand: [], monsters: [{card: Wall Shadow, position: attack, atk: 1600, def: 3000}], spells: [], graveyard: [Labyrinth Wall, Magical Labyrinth], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-83887306-2
title: Compulsory is chained to Two-Pronged Attack
ruleset: modern
tags: ['card: Two-Pronged Attack', positive, answered]
source: ocgcore
A: {monsters: [Queen of Autumn Leaves, Blue-Eyes White Dragon, {card: Mystical Elf, position: defense}], spells: [Two-Pronged Attack]}
B: {monsters: [Dunames Dark Witch], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Two-Pronged Attack, target: [Queen of Autumn Leaves, Blue-Eyes White Dragon, Dunames Dark Witch]}
  - {activate: Compulsory Evacuation Device, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Two-Pronged Attack, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Two-Pronged Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-2-59258334-2
title: Corruption Cell "A" activates; Brainwashing Beam activates; the turn ends
ruleset: modern
tags: ['card: Brainwashing Beam', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [{card: Kozaky, position: defense}], spells: [Brainwashing Beam]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Corruption Cell "A", target: Dunames Dark Witch}
  - {activate: Brainwashing Beam, target: Dunames Dark Witch}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Brainwashing Beam]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Brainwashing Beam, Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-2-10789972-2
title: "Emblem of the Awakening activates; Divine Wrath is chained to C\xFA Chulainn the Awakened"
ruleset: modern
tags: ["card: C\xFA Chulainn the Awakened", positive, answered, 'needs: Emblem of the Awakening']
source: ocgcore
A: {hand: ["C\xFA Chulainn the Awakened", Emblem of the Awakening, Emblem of the Awakening], monsters: [Dunames Dark Witch]}
B: {hand: [Archfiend Soldier], spells: [Divine Wrath]}
play:
  - {activate: Emblem of the Awakening, choose: ["C\xFA Chulainn the Awakened", Dunames Dark Witch]}
  - {activate: "C\xFA Chulainn the Awakened", target: Dunames Dark Witch}
  - {activate: Divine Wrath, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Emblem of the Awakening], ["C\xFA Chulainn the Awakened", Divine Wrath]]
  A: {life: 8000, hand: [Emblem of the Awakening], monsters: [], spells: [], graveyard: ["C\xFA Chulainn the Awakened", Dunames Dark Witch, Emblem of the Awakening], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Divine Wrath], banished: [], deck: 20}
