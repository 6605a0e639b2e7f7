# OCG 2009: battle result.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-25
title: Ryko destroys Shura before Shura can trigger
question: Does Shura summon if the Ryko it destroyed destroys it?
asks: {summons: A, by: Shura}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Blackwing - Shura the Blue Flame, at: battle-result}
expect:
  answer: no
  chains: [['Ryko, Lightsworn Hunter']]
  A: {monsters: [], graveyard: [Blackwing - Shura the Blue Flame], deck: 11}
  B: {monsters: [], deck: 17}
---
id: ygo-2009-26
title: Shura cannot be activated after Ryko destroyed it
question: May Shura be activated from the graveyard once Ryko arrives there?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Blackwing - Shura the Blue Flame}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: ygo-2009-28
title: A doomed monster cannot be targeted
question: May a Ryko destroyed by battle target itself?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: 'Ryko, Lightsworn Hunter'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-29
title: D.D. Warrior Lady acts though she lost the battle
question: May a D.D. Warrior Lady destroyed by battle banish her attacker?
asks: {banished: Summoned Skull, by: D.D. Warrior Lady}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Summoned Skull, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady, at: battle-result}
expect:
  answer: yes
  A: {banished: [Summoned Skull]}
  B: {life: 7000, banished: [D.D. Warrior Lady], graveyard: []}
---
id: ygo-2009-30
title: Skill Drain negates an effect activated on the field
question: Does a destroyed D.D. Warrior Lady banish anything under Skill Drain?
asks: {banished: any, by: D.D. Warrior Lady}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Summoned Skull, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect:
  answer: no
  A: {monsters: [Summoned Skull]}
  B: {banished: [], graveyard: [D.D. Warrior Lady]}
---
id: ygo-2009-31
title: Ishzark banishes its victim before it reaches the graveyard
question: Does Sangan search after Ishzark destroys it by battle?
asks: {to-hand: any, by: Sangan}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Divine Knight Ishzark, target: Sangan}
  - {activate: Divine Knight Ishzark, at: battle-result}
expect:
  answer: no
  chains: [[Divine Knight Ishzark]]
  B: {life: 6700, hand: [], banished: [Sangan]}
---
id: ygo-2009-ryko-destroys-a-trap
title: Ryko may destroy a card that took no part in the battle
question: May a Ryko destroyed by battle destroy a set trap?
asks: {destroyed: Mirror Force, by: Ryko}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Mirror Force]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Mirror Force, at: battle-result}
expect:
  answer: yes
  A: {monsters: [Gene-Warped Warwolf], graveyard: [Mirror Force]}
  B: {deck: 17, monsters: []}
---
id: ygo-2009-flip-and-battled-share-chain
title: Flip effects and triggers on having battled share a chain
question: In what order do Ryko and an attacking D.D. Warrior Lady activate?
asks: order
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: D.D. Warrior Lady, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady, at: battle-result}
expect:
  value: ['Ryko, Lightsworn Hunter', D.D. Warrior Lady]
  chains: [['Ryko, Lightsworn Hunter', D.D. Warrior Lady]]
  A: {banished: [D.D. Warrior Lady]}
  B: {deck: 17, banished: ['Ryko, Lightsworn Hunter']}
---
id: ygo-2009-one-chain-of-results
title: The battle's results take one chain
question: May D.D. Warrior Lady wait until Ryko has resolved?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 8, with a gap filled from the Edison rules
phase: battle
A: {monsters: [D.D. Warrior Lady], spells: [Mirror Force]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: D.D. Warrior Lady, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Mirror Force}
  - resolve
  - {activate: D.D. Warrior Lady, at: battle-result}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: ygo-2009-lady-too-early
title: D.D. Warrior Lady is not among the triggers on battle damage
question: May D.D. Warrior Lady activate at the point where Gorz does?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step items 7 and 8
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Summoned Skull, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady, at: after-battle-damage}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-plasma-negates-ryko
title: Plasma negates a flip effect, which is activated on the field
question: Can a Ryko that Plasma destroys by battle destroy Plasma?
asks: {destroyed: Plasma}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8
phase: battle
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Destiny HERO - Plasma, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Destiny HERO - Plasma}
expect:
  answer: no
  chains: [['Ryko, Lightsworn Hunter']]
  A: {monsters: [Destiny HERO - Plasma]}
  B: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}
---
id: ygo-2009-skill-drain-negates-ishzark
title: Skill Drain negates Ishzark
question: Does Ishzark banish its victim once Skill Drain has been activated?
asks: {banished: Celtic Guardian}
ruleset: ygo-2009
source: 2009 battle text, damage step item 8; the card text of Skill Drain
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Celtic Guardian], spells: [Skill Drain]}
play:
  - {attack: Divine Knight Ishzark, target: Celtic Guardian}
  - {activate: Skill Drain}
expect:
  answer: no
  chains: [[Skill Drain], [Divine Knight Ishzark]]
  B: {life: 6100, graveyard: [Celtic Guardian], banished: []}
