id: eras-replaced-field-spell
title: A field spell that is replaced is destroyed in Edison, and only sent today
question: I set a field spell over my Geartown. May I use its effect?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/g/geartown.html; https://github.com/lucays/OCG-Rule-documentation
A: {spells: [{card: Geartown, position: face-up}], hand: [Necrovalley], deck: [Ancient Gear Soldier, 10]}
play:
  - {set: Necrovalley}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect:
  answer: yes
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 2}
---
id: eras-trap-monster-zone
title: A trap monster keeps its spell and trap zone in Edison, and frees it today
question: Embodiment of Apophis is a monster, and I have four set cards. May I set another?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html; ocgcore, the duel flags of the Master Rule of April 2020
A:
  monsters: [Embodiment of Apophis]
  spells: [Mirror Force, Waboku, Waboku, Sakuretsu Armor]
  hand: [Book of Moon]
play:
  - {set: Book of Moon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under:
    modern: {answer: yes, verdict: legal, stopped_at: null}
