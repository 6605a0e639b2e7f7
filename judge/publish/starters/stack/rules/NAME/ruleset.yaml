# The board and the numbers. All the files in this folder make up one ruleset; how they are split is up to you.
format: 2
ruleset: "$name"
title: "$title"
description: A small game of raids on a harbour, with blockers and a stack of orders.
version: "1"
game: plain

# A stat named after a resource is what a card costs to play.
stats: [guns, hull, wind]
shown: [guns, hull]

zones:
  deck: {role: deck, draws: true}
  hand: {role: hand}
  ships: {role: fighters}
  orders: {role: supports}
  graveyard: {role: graveyard}

resources:
  wind: {start: wind-limit, most: wind-limit}

types:
  ship: {zone: ships}
  order: {zone: orders, speed: 1}
  signal: {speed: 2, from-hand: either-turn}

# What a timing point can admit.
classes:
  slow: an order, by the turn player while the stack is empty
  fast: a signal
  summon: launching a ship
  attack: a raid
  block: a block

# Each setting is also a rule that rulings cite, so its statement cannot go out of date.
settings:
  starting-life:
    value: 15
    statement: Each player starts with {value} life.
    source: &rules The rules of $title
    explains: start
  opening-hand:
    value: 4
    statement: Each player starts with {value} cards.
    source: *rules
  wind-limit:
    value: 5
    statement: A player starts with {value} wind, and has that much again as each of their turns starts.
    source: *rules
  attack-stat:
    value: guns
    answers: {guns: A ship strikes with its guns.}
    source: *rules
  defense-stat:
    value: hull
    answers: {hull: A ship sinks when it is struck for as much as its hull.}
    source: *rules
  direct-attacks:
    value: only
    answers:
      only: A raid is made on the opponent, never on a ship.
      always: A raid is made on the opponent or on one of their ships.
    source: *rules
  blocks-per-turn:
    value: 1
    statement: The number of raids that one ship may block in a turn is {value}.
    source: *rules
