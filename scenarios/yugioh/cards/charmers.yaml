# Model-labelled cases, worked out from the cards' texts and rulings.
id: aussa-loses-a-monster-that-is-no-longer-earth
title: Aussa loses a monster that is no longer EARTH
question: How many monsters does A keep?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's rulings
A: {monsters: [{card: Aussa the Earth Charmer, position: set}], spells: [DNA Transplant]}
B: {monsters: [Celtic Guardian]}
play:
  - {flip_summon: Aussa the Earth Charmer}
  - {activate: Aussa the Earth Charmer}
  - resolve
  - {activate: DNA Transplant, choose: FIRE}
expect: {value: 1, B: {monsters: [Celtic Guardian]}}
