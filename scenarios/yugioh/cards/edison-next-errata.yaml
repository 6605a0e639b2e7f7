# Where a card's rulings of 2010 and today's play part. The cases are model-labelled.
id: fairy-box-then-rush-recklessly
title: Rush Recklessly raises a monster that Fairy Box hit today, but not in Edison
question: Fairy Box works and I use Rush Recklessly in the damage step. What ATK does my monster battle with?
asks: {battles-with: Celtic Guardian}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/fairy-box.html, and today's text
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
expect: {value: 0, under: {modern: {value: 700}}}
---
id: anteatereatingant-on-the-first-turn
title: Anteatereatingant may use its effect on the first turn today, but not in Edison
question: Can Anteatereatingant destroy a spell or trap on the first turn of the duel?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/anteatereatingant.html, and today's text
turn_number: 1
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
