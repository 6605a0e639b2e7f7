# Triggers that need more today than they did in 2010. The cases are model-labelled.
id: dark-necrofear-then-and-now
title: Today a Dark Necrofear whose summon is negated takes no monster
question: Solemn Judgment negates the summon of Dark Necrofear. Does it take a monster in the end phase?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dark-necrofear.html
note: Today's outcome follows from today's text of the card.
A: {hand: [Dark Necrofear], graveyard: [Sangan, Kuriboh, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {special_summon: Dark Necrofear, cost: [Sangan, Kuriboh, Summoned Skull]}
  - {activate: Solemn Judgment}
  - {phase: draw}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: gadjiltron-dragon-then-and-now
title: Today a destroyed Gadjiltron Dragon deals no damage for Yellow Gadget
question: Ancient Gear Gadjiltron Dragon was summoned with Yellow Gadget, and the Ryko that it beats destroys it. How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
note: Today's outcome follows from today's text of the card.
A: {monsters: [Yellow Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Yellow Gadget, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Ancient Gear Gadjiltron Dragon}
expect: {value: 600, under: {modern: {value: 0}}}
---
id: fulhelmknight-then-and-now
title: Today a destroyed Fulhelmknight revives nothing
question: XX-Saber Fulhelmknight attacks a set Ryko, which destroys it. Do I still revive an X-Saber?
asks: {summoned: X-Saber Airbellum}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
note: Today's outcome follows from today's text of the card.
phase: battle
A: {monsters: [XX-Saber Fulhelmknight], graveyard: [X-Saber Airbellum]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: XX-Saber Fulhelmknight, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: revive, target: X-Saber Airbellum}
expect: {answer: yes, under: {modern: {verdict: illegal, stopped_at: 3}}}
