# OCG 2009: continuous effects.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-19
title: Ha Des silences what it destroys
question: Does Sangan search after Ha Des destroys it by battle?
asks: {to-hand: any, by: Sangan}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Dark Ruler Ha Des, target: Sangan}
expect:
  answer: no
  B: {life: 6550, hand: [], graveyard: [Sangan], deck: 11}
---
id: ygo-2009-20
title: A targeted Spirit Reaper lasts through damage calculation
question: When does a Spirit Reaper targeted in the damage step destroy itself?
asks: {when: {destroyed: Spirit Reaper}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Gene-Warped Warwolf, target: Spirit Reaper}
  - {activate: Shrink, target: Spirit Reaper, at: damage-step-start}
expect:
  value: [continuous-effects]
  chains: [[Shrink]]
  B: {life: 6150, monsters: [], graveyard: [Spirit Reaper]}
---
id: ygo-2009-21
title: Giant Kozaky fights before it destroys itself
question: Is damage calculated against a Giant Kozaky that an attack flips?
asks: {battles: Giant Kozaky}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Giant Kozaky, position: set}]}
play:
  - {attack: Celtic Guardian, target: Giant Kozaky}
expect:
  answer: yes
  A: {life: 7000, monsters: [Celtic Guardian]}
  B: {life: 5500, graveyard: [Giant Kozaky]}
---
id: ygo-2009-ha-des-other-fiend
title: Ha Des negates what another of its controller's Fiends destroys
question: Does Ryko work after Archfiend Soldier destroys it beside Ha Des?
asks: {works: Ryko}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Dark Ruler Ha Des, Archfiend Soldier]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Archfiend Soldier, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Dark Ruler Ha Des}
expect:
  answer: no
  A: {monsters: [Dark Ruler Ha Des, Archfiend Soldier]}
  B: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}
---
id: ygo-2009-ha-des-non-fiend
title: Ha Des does not negate what a Warrior destroys
question: Does Sangan search after Celtic Guardian destroys it beside Ha Des?
asks: {to-hand: any, by: Sangan}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Dark Ruler Ha Des, Celtic Guardian]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Celtic Guardian, target: Sangan}
expect:
  answer: yes
  B: {life: 7600, hand: [Kuriboh], graveyard: [Sangan]}
---
id: ygo-2009-giant-kozaky-with-kozaky
title: A flipped Giant Kozaky stays beside Kozaky
question: Does Giant Kozaky destroy itself after the battle if Kozaky is face-up?
asks: {destroyed: Giant Kozaky}
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Giant Kozaky, position: set}, Kozaky]}
play:
  - {attack: Celtic Guardian, target: Giant Kozaky}
expect:
  answer: no
  A: {life: 7000}
  B: {life: 8000, monsters: [{card: Giant Kozaky, position: defense}, Kozaky]}
---
id: ygo-2009-no-window-at-continuous
title: No card is activated while continuous effects apply
question: May Gorz be activated at the point where continuous effects apply?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 6
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness, at: continuous-effects}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
