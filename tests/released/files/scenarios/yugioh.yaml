format: 1
id: short-names
title: Ryko destroys Shura
question: Does Shura still summon a Blackwing?
note: Text for readers.
source: https://example.org/ruling
tags: [battle, flip]
ruleset: [ygo-2009, edison, modern]
turn: A
turn_number: 5
phase: battle
A: {monsters: [Shura], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: Ryko, position: set}]}
play: [{attack: Shura, target: Ryko}, {activate: Ryko, target: Shura}]
expect:
  verdict: legal
  winner: null
  A: {life: 8000, monsters: [], graveyard: [Shura]}
---
id: stardust
ruleset: [edison, modern]
phase: battle
A: {monsters: [Stardust]}
B: {spells: [Mirror Force]}
play: [{attack: Stardust}, {activate: Mirror Force, by: B, at: attack-declaration}, {activate: Stardust, effect: 1}]
expect: {chains: [[Mirror Force, Stardust]]}
---
id: nicknames-and-passcodes
ruleset: edison
A: {hand: [MST, Gorz, BTH, Sangan, 44095762, Book of Moon, Caius, Gale, Honest]}
B: {spells: [Torrential]}
play: [{activate: MST, target: Torrential}]
---
id: on-the-spot
ruleset: [edison, modern]
phase: battle
A: {monsters: [{card: Left Dummy, atk: 0, def: 0, level: 1, attribute: DARK, race: Fiend}]}
B: {monsters: [{card: Right Dummy, atk: 0, def: 0, level: 1}]}
play: [{attack: Left Dummy, target: Right Dummy}]
expect:
  A: {graveyard: [Left Dummy]}
  under:
    modern: {A: {monsters: [{card: Left Dummy, position: attack, atk: 0, def: 0}]}}
---
id: on-the-spot-with-printed-names
ruleset: [ygo-2009, edison, modern]
phase: battle
A: {monsters: [{card: Hinotama Soul, atk: 2600, def: 10, level: 4}]}
B: {monsters: [{card: Destiny Draw, atk: 700, def: 20, level: 2}, {card: Jinzo - Lord, atk: 5, def: 5, level: 1}]}
play: [{attack: Hinotama Soul, target: Destiny Draw}]
---
id: stand-ins
ruleset: [edison, modern]
phase: battle
A:
  monsters: [a 1900 attacker]
  hand: [a monster, a 2000 defender, a level 6 monster, a tuner, an effect monster, a quick effect monster]
  graveyard: [a summon trigger monster, a piercing monster, a normal spell, a quick-play spell, a continuous spell]
  banished: [an equip spell, a field spell, a continuous trap, a counter trap]
B: {monsters: [{card: a flip monster, def: 2000, position: set}], spells: [a normal trap]}
play: [{attack: a 1900 attacker, target: a flip monster}, {activate: a normal trap, at: damage-step-start}]
expect: {verdict: illegal, stopped_at: 2}
---
id: card-keys
ruleset: edison
turn: B
A: {life: 3000, monsters: [{card: Jinzo, effects: ignored, owner: B}, Sheep Token, Sheep Token], deck: 7}
B:
  monsters:
    - {card: Breaker the Magical Warrior, counters: 1, id: mage}
    - {card: Celtic Guardian, position: defense, this_turn: true}
  spells: [{card: an equip spell, position: face-up, attached_to: mage}, a normal trap]
play:
  - {activate: a normal trap}
  - resolve
  - {phase: battle}
  - {attack: mage, target: Sheep Token (2)}
---
id: summons
ruleset: [ygo-2009, edison, modern]
A:
  hand: [a level 6 monster, Mirror Force]
  monsters: [a monster, Gale, {card: a flip monster, position: set}, Celtic Guardian]
  extra: [Stardust, Goyo Guardian, Colossal Fighter]
play:
  - {flip_summon: a flip monster}
  - {change_position: Celtic Guardian}
  - {summon: a level 6 monster, tribute: a monster}
  - {set: Mirror Force}
---
id: synchro
ruleset: edison
A: {monsters: [Gale, {card: Five, atk: 1, def: 1, level: 5}], extra: [Stardust]}
play: [{special_summon: Stardust, cost: [Gale, Five], position: defense}]
---
id: cost
ruleset: edison
A: {hand: [Lightning Vortex, Sangan, Honest]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Lightning Vortex, cost: Honest}]
---
id: choose-and-phase
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 10]}
B: {monsters: [Celtic Guardian, Jinzo]}
play:
  - {attack: Laquari, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Laquari, at: end-step, choose: Murmillo}
  - {activate: Murmillo, effect: 1, at: end-step, target: Jinzo}
---
id: hand-limit
ruleset: modern
phase: main2
A: {hand: [Sangan, Honest, Gorz, Jinzo, Gale, Shura, Ryko]}
play: [{phase: draw, discard: Jinzo}]
---
id: first-draw
ruleset: [edison, modern]
turn: B
turn_number: 0
phase: end
play: [{phase: draw}]
---
id: incomplete
ruleset: edison
A: {hand: [MST]}
B: {spells: [Mirror Force, Torrential]}
play: [{activate: MST}]
expect: {verdict: incomplete}
---
id: winner
ruleset: modern
phase: battle
A: {monsters: [a 1900 attacker]}
B: {life: 1500, deck: []}
play: [{attack: a 1900 attacker}]
expect: {winner: A, B: {life: 0, deck: 0}}
