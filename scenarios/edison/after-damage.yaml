# Edison (TCG, April 2010): after damage.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-14
title: Giant Rat destroyed by the effect of Red Dragon Archfiend summons nothing
question: May a defending Giant Rat recruit after Red Dragon Archfiend attacks it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Giant Rat, position: defense}], deck: [Giant Soldier of Stone, 10]}
play:
  - {attack: Red Dragon Archfiend, target: Giant Rat}
  - {activate: Giant Rat, choose: Giant Soldier of Stone}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-17
title: Reflect Bounder is in the graveyard before D.D. Warrior Lady can banish it
question: Can an attacking D.D. Warrior Lady banish Reflect Bounder?
asks: {banished: Bounder}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Warrior Lady, target: Bounder}
  - {activate: Warrior Lady}
expect:
  answer: no
  verdict: legal
  A: {life: 6300, monsters: []}
  B: {life: 8000, monsters: [], graveyard: [Bounder], banished: []}
---
id: edison-21
title: A set Giant Kozaky that survives the attack destroys itself after damage calculation
question: When does a Giant Kozaky flipped by a weaker attacker destroy itself?
asks: {when: {destroyed: Giant Kozaky}}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Giant Kozaky, position: set}]}
play:
  - {attack: Warwolf, target: Giant Kozaky}
expect:
  value: [after-damage-calculation]
  verdict: legal
  A: {life: 7600, monsters: [Warwolf]}
  B: {life: 5500, monsters: [], graveyard: [Giant Kozaky]}
---
id: edison-22
title: Spirit Reaper targeted in the damage step stays for damage calculation
question: Is damage calculated against a Spirit Reaper that Shrink targeted in the damage step?
asks: {battles: Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Warwolf, target: Reaper}
  - {activate: Shrink, target: Reaper, at: before-damage-calculation}
expect:
  answer: yes
  verdict: legal
  B: {life: 6150, monsters: [], graveyard: [Reaper]}
---
id: edison-23
title: Gorz and its token come in two chains after damage calculation
question: Is the effect that makes Gorz's token chained to the one that summons Gorz?
asks: {chained: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Warwolf}
  - {activate: Gorz, at: after-damage-calculation}
expect:
  answer: no
  verdict: legal
  chains: [[Gorz the Emissary of Darkness], [Gorz the Emissary of Darkness]]
  B: {life: 6000, hand: [], monsters: [Gorz, {card: Emissary of Darkness Token, atk: 2000, def: 2000}]}
---
id: edison-24
title: Gorz cannot be used when the last monster loses a battle
question: May Gorz answer the damage from a battle that destroys its holder's only monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Warwolf, target: Celtic}
  - {activate: Gorz}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-25
title: Gorz and Tragoedia cannot both answer one attack
question: May Gorz and Tragoedia both be summoned for the same battle damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness, Tragoedia]}
play:
  - {attack: Warwolf}
  - {activate: Gorz}
  - {activate: Tragoedia}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-32
title: Ryu Kokki is link 1 and Goyo Guardian link 2 at the end of the damage step
question: Does Goyo Guardian still take Ryu Kokki when Ryu Kokki's effect destroys it?
asks: {all: [{summoned: Kokki, by: Goyo}, {destroyed: Goyo, by: Kokki}]}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Ryu Kokki]}
play:
  - {attack: Goyo, target: Kokki}
  - {activate: Goyo, at: damage-step-end}
expect:
  answer: yes
  verdict: legal
  chains: [[Ryu Kokki, Goyo Guardian]]
  A: {monsters: [{card: Kokki, position: defense}], graveyard: [Goyo]}
  B: {life: 7600, monsters: [], graveyard: []}
---
id: edison-33
title: Colossal Fighter brings itself back
question: May a Colossal Fighter destroyed by battle target itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [Colossal Fighter]}
B: {monsters: [Red Dragon Archfiend]}
play:
  - {attack: Colossal, target: Red Dragon Archfiend}
  - {activate: Colossal, target: Colossal, at: damage-step-end}
expect:
  answer: yes
  verdict: legal
  A: {life: 7800, monsters: [{card: Colossal, atk: 2800}], graveyard: []}
  B: {monsters: [Red Dragon Archfiend]}
