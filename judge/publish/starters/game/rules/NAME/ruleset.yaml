# The board and the numbers. All the files in this folder make up one ruleset; how they are split is up to you.
format: 2
ruleset: "$name"
title: "$title"
description: A small duel of units and tactics, paid for with energy.
version: "1"
game: plain

# The first stat decides battles. A stat named after a resource is what a card costs to play.
stats: [power, energy]
shown: [power]

zones:
  deck: {role: deck, draws: true}
  hand: {role: hand}
  units: {role: fighters, size: unit-slots}
  tactics: {role: supports}
  graveyard: {role: graveyard}
  banished: {role: banished}

resources:
  energy: {start: starting-energy}

types:
  unit: {zone: units}
  tactic: {zone: tactics, speed: 1}
  swift: {speed: 2, from-hand: either-turn}

# What a timing point can admit.
classes:
  slow: a tactic, or a unit's own effect, by the turn player with nothing pending
  fast: a swift tactic
  summon: summoning a unit
  attack: an attack

# Each setting is also a rule that rulings cite, so its statement cannot go out of date.
settings:
  starting-life:
    value: 20
    statement: Each player starts with {value} life.
    source: &rules The rules of $title
    explains: start
  starting-energy:
    value: 3
    statement: Each player starts with {value} energy.
    source: *rules
    explains: start
  energy-per-turn:
    value: 2
    statement: A player gains {value} energy as their turn starts.
    source: *rules
  unit-slots:
    value: 3
    statement: A player has room for {value} units.
    source: *rules
    explains: no-room-units
  hand-limit:
    value: 5
    statement: At the end of their turn a player discards down to {value} cards.
    source: *rules
  tied-battle:
    value: both-destroyed
    answers:
      both-destroyed: When units of equal power battle, both are destroyed.
      neither-destroyed: When units of equal power battle, neither is destroyed.
    source: *rules
