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
