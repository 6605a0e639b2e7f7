# OCG 2009: after battle damage.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-22
title: Gorz arrives after battle damage
question: When is Gorz activated after a direct attack?
asks: {when: {activates: Gorz}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 7
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness, at: after-battle-damage}
expect:
  value: [after-battle-damage]
  B: {life: 6000, hand: [], monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 2000, def: 2000}]}
---
id: ygo-2009-23
title: Red Dragon Archfiend destroys a recruiter by effect before battle can
question: May a defending Mystic Tomato recruit after Red Dragon Archfiend attacks it?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 7
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Mystic Tomato, position: defense}], deck: [Sangan, 10]}
play:
  - {attack: Red Dragon Archfiend, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-24
title: Reflect Bounder deals its damage and then destroys itself
question: Is Reflect Bounder destroyed even when it wins the battle?
asks: {destroyed: Reflect Bounder}
ruleset: ygo-2009
source: 2009 battle text, damage step item 7
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Celtic Guardian, target: Reflect Bounder}
expect:
  answer: yes
  A: {life: 6300, graveyard: [Celtic Guardian]}
  B: {life: 8000, graveyard: [Reflect Bounder]}
---
id: ygo-2009-reaper-discard
title: Spirit Reaper's discard follows battle damage
question: When does a directly attacking Spirit Reaper make the opponent discard?
asks: {when: {discards: B, by: Spirit Reaper}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 7
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Mystical Elf]}
play:
  - {attack: Spirit Reaper}
  - {activate: Spirit Reaper, at: after-battle-damage}
expect:
  value: [after-battle-damage]
  chains: [[Spirit Reaper]]
  B: {life: 7700, hand: [], graveyard: [Mystical Elf]}
---
id: ygo-2009-gorz-token-chain
title: A trigger raised by a chain gets a chain of its own
question: Does Gorz's token effect get a chain of its own after battle damage, where only one chain is allowed?
asks: {all: [{activates: Gorz, times: 2}, {not: {chained: Gorz}}]}
ruleset: ygo-2009
source: 2009 battle text, damage step item 7, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness}
expect:
  answer: yes
  chains: [[Gorz the Emissary of Darkness], [Gorz the Emissary of Darkness]]
  B: {life: 6600, monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 1400, def: 1400}]}
---
id: ygo-2009-one-chain-after-damage
title: Battle damage is answered by one chain
question: May Tragoedia start a chain after Gorz's has resolved?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 7, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Gorz the Emissary of Darkness, Tragoedia]}
play:
  - {attack: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness}
  - resolve
  - {activate: Tragoedia, at: after-battle-damage}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: ygo-2009-gorz-too-late
title: Gorz cannot wait for the battle's results
question: May Gorz be activated at the point of flip effects?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step items 7 and 8
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness, at: battle-result}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-gorz-doomed-monster
title: A doomed monster is still on the field for Gorz
question: May Gorz answer the damage from a battle that destroys its holder's only monster?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step items 7 and 9
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-archfiend-clears-defenders
title: Red Dragon Archfiend destroys every defender after battle damage
question: Red Dragon Archfiend attacks one of two defenders, beside an attack position monster. How many does its effect destroy?
asks: {how-many: {destroyed: any, by: Red Dragon Archfiend}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 7
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Mystical Elf, position: defense}, {card: Giant Soldier of Stone, position: set}, Celtic Guardian]}
play:
  - {attack: Red Dragon Archfiend, target: Mystical Elf}
  - {activate: Red Dragon Archfiend, at: after-battle-damage}
expect:
  value: 2
  B: {life: 8000, monsters: [Celtic Guardian], graveyard: [Mystical Elf, Giant Soldier of Stone]}
---
id: ygo-2009-bounder-gone-before-results
title: Reflect Bounder destroys itself before the battle's results
question: Can Ishzark banish the Reflect Bounder that it defeated?
asks: {banished: Reflect Bounder}
ruleset: ygo-2009
source: 2009 battle text, damage step items 7 and 8
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Divine Knight Ishzark, target: Reflect Bounder}
expect:
  answer: no
  A: {life: 5700}
  B: {life: 7400, graveyard: [Reflect Bounder], banished: []}
