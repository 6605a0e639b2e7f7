format: 2
ruleset: yugioh
title: Yu-Gi-Oh!
description: What all eras share. Each era adds its damage step. Cards have their 2010 wording unless an era gives an erratum.
abstract: true
game: yugioh
stats: [atk, def, level]
floors: {level: 1}
shown: [atk, def, counters]
properties: [attribute, race]
counter: wedge
unknowns:
  - The extra monster zone, and Xyz, Pendulum and Link monsters are not modelled.

zones:
  deck: {role: deck, draws: true}
  hand: {role: hand}
  graveyard: {role: graveyard}
  banished: {role: banished}
  monsters: {role: fighters, size: monster-zones, positions: [attack, defense, set]}
  spells: {role: supports, size: spell-zones, positions: [set, face-up]}
  extra: {role: reserve}

types:
  monster: {zone: monsters}
  spell: {zone: spells, speed: 1, from-hand: own-turn}
  trap: {zone: spells, speed: 2, from-hand: never, waits-when-set: true}
  normal: {}
  effect: {}
  non-effect: {}
  flip: {}
  tuner: {}
  gemini: {}
  union: {}
  spirit: {}
  toon: {}
  token: {vanishes: true}
  synchro: {deck: extra, limits: [no-normal-summon, own-way-first]}
  fusion: {deck: extra, limits: [no-normal-summon, own-way-first]}
  ritual: {limits: [no-normal-summon, own-way-first]}
  quick-play: {speed: 2, waits-when-set: true}
  counter: {speed: 3, classes: [counter-trap]}
  continuous: {stays: true}
  equip: {stays: true, attaches: true}
  field: {stays: true, takes-no-slot: true}

classes:
  slow: spell speed 1, by the turn player with nothing pending
  fast: anything of spell speed 2 or more
  monster-ignition: the ignition effect of any of the turn player's monsters, as link 1
  field-ignition: the ignition effect of a monster that the turn player controls, as link 1
  counter-trap: counter traps
  monster-negation: monster effects that negate an activation
  spell-negation: spells and traps that negate an activation
  monster-stats: monster effects that change ATK or DEF
  spell-stats: spells and traps that change ATK or DEF
  summon: a normal summon
  set: setting a card
  special_summon: a special summon that starts no chain
  flip_summon: a flip summon
  change_position: a change of position
  attack: an attack
