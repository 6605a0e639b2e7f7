# OCG 2009: damage step end.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-27
title: Shura triggers once its victim is in the graveyard
question: When does Shura summon after destroying a monster?
asks: {when: {summons: A, by: Shura}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind, at: damage-step-end}
expect:
  value: [damage-step-end]
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Gale the Whirlwind], deck: 10}
  B: {life: 7600, graveyard: [Celtic Guardian]}
---
id: ygo-2009-32
title: Dimensional Fissure replaces the trip to the graveyard
question: Does a Sangan destroyed by battle search under Dimensional Fissure?
asks: {to-hand: any, by: Sangan}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Sangan}
expect:
  answer: no
  chains: []
  B: {hand: [], graveyard: [], banished: [Sangan]}
---
id: ygo-2009-33
title: Exodius banishes itself even when doomed
question: Where does Exodius go when it is destroyed by battle?
asks: {where: Exodius}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Exodius the Ultimate Forbidden Lord], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf, target: Exodius the Ultimate Forbidden Lord}
expect:
  value: banished
  B: {life: 7000, graveyard: [Celtic Guardian], banished: [Exodius the Ultimate Forbidden Lord]}
---
id: ygo-2009-34
title: Plasma does not reach the graveyard
question: May Mystic Tomato recruit after Plasma destroys it?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Destiny HERO - Plasma, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan, at: damage-step-end}
expect:
  answer: yes
  B: {life: 7500, monsters: [Sangan], graveyard: [Mystic Tomato]}
---
id: ygo-2009-35
title: Ryu Kokki destroys a surviving Warrior at the end
question: Does Waboku protect a Warrior from Ryu Kokki's effect?
asks: {not: {destroyed: Celtic Guardian, by: Ryu Kokki}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [Celtic Guardian], spells: [Waboku]}
play:
  - {attack: Ryu Kokki, target: Celtic Guardian}
  - {activate: Waboku}
  - {activate: Ryu Kokki, at: damage-step-end}
expect:
  answer: no
  chains: [[Waboku], [Ryu Kokki]]
  B: {life: 8000, graveyard: [Celtic Guardian, Waboku]}
---
id: ygo-2009-36
title: A B.E.S. spends a counter at the end of the damage step
question: What happens to Crystal Core when it loses a battle with one counter?
asks: outcome
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: B.E.S. Crystal Core, counters: 1}]}
play:
  - {attack: Summoned Skull, target: B.E.S. Crystal Core}
expect:
  B: {life: 7600, monsters: [{card: B.E.S. Crystal Core, counters: 0}]}
---
id: ygo-2009-banisher-banishes-victim
title: A surviving Banisher of the Light banishes the loser
question: Where does a monster destroyed by battle go while Banisher of the Light is face-up?
asks: {where: Mystic Tomato}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Gene-Warped Warwolf, {card: Banisher of the Light, position: defense}]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
expect:
  value: banished
  B: {life: 7400, graveyard: [], banished: [Mystic Tomato]}
---
id: ygo-2009-shura-needs-graveyard
title: Shura does not trigger if its victim is banished
question: May Shura summon under Dimensional Fissure?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [{card: Dimensional Fissure, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-shura-too-early
title: Shura does not trigger while its victim is on the field
question: May Shura summon at the point of flip effects?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step items 8 and 9
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, at: battle-result, choose: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-shura-negates-arrival
title: The monster that Shura summons has its effects negated
question: Does a Gale summoned by Shura halve anything in main phase 2?
asks: {works: Gale}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9; the card text of Shura
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian, Summoned Skull]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
  - {phase: main2}
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
expect:
  answer: no
  B: {monsters: [{card: Summoned Skull, atk: 2500}]}
---
id: ygo-2009-recruiters-share-chain
title: Two recruiters that destroy each other share a chain
question: In what order do two recruiters activate after a tie?
asks: order
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
B: {monsters: [Shining Angel], deck: [Honest, 10]}
play:
  - {attack: Mystic Tomato, target: Shining Angel}
  - {activate: Mystic Tomato, at: damage-step-end, choose: Sangan}
  - {activate: Shining Angel, choose: Honest}
expect:
  value: [Mystic Tomato, Shining Angel]
  chains: [[Mystic Tomato, Shining Angel]]
  A: {monsters: [Sangan]}
  B: {monsters: [Honest]}
---
id: ygo-2009-one-chain-at-end
title: The end of the damage step takes one chain
question: May a recruiter wait until the opponent's has resolved?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 9, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
B: {monsters: [Shining Angel], deck: [Honest, 10]}
play:
  - {attack: Mystic Tomato, target: Shining Angel}
  - {activate: Mystic Tomato, choose: Sangan}
  - resolve
  - {activate: Shining Angel, at: damage-step-end, choose: Honest}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: ygo-2009-skill-drain-spares-sangan
title: Skill Drain does not reach the graveyard
question: Does Sangan search under Skill Drain?
asks: {to-hand: any, by: Sangan}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Sangan}
expect:
  answer: yes
  chains: [[Sangan]]
  B: {life: 7000, hand: [Kuriboh]}
---
id: ygo-2009-skill-drain-spares-banished
title: Skill Drain does not reach a banished card
question: Does a Giant Kozaky that is destroyed and banished deal its damage under Skill Drain?
asks: {damaged: B, by: Giant Kozaky}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9; the card text of Giant Kozaky
phase: battle
A: {monsters: [Red Dragon Archfiend], spells: [{card: Skill Drain, position: face-up}, {card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
  - {attack: Red Dragon Archfiend, target: Giant Kozaky}
expect:
  answer: yes
  chains: [[Giant Kozaky]]
  B: {life: 5000, banished: [Giant Kozaky]}
---
id: ygo-2009-kokki-against-spellcaster
title: Ryu Kokki destroys a Spellcaster that survived
question: Does Ryu Kokki destroy a Mystical Elf that it could not beat?
asks: {destroyed: Mystical Elf, by: Ryu Kokki}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Shrink]}
play:
  - {attack: Ryu Kokki, target: Mystical Elf}
  - {activate: Shrink, target: Ryu Kokki, at: damage-step-start}
expect:
  answer: yes
  chains: [[Shrink], [Ryu Kokki]]
  A: {life: 7200}
  B: {graveyard: [Shrink, Mystical Elf]}
---
id: ygo-2009-kokki-against-rock
title: Ryu Kokki spares other types
question: Does Ryu Kokki destroy a Rock that it could not beat?
asks: {destroyed: Giant Soldier of Stone}
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Shrink]}
play:
  - {attack: Ryu Kokki, target: Giant Soldier of Stone}
  - {activate: Shrink, target: Ryu Kokki, at: damage-step-start}
expect:
  answer: no
  chains: [[Shrink]]
  A: {life: 7200}
  B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
---
id: ygo-2009-core-without-counters
title: A B.E.S. with no counter is destroyed at the end of the damage step
question: What happens to Crystal Core when it battles with no counter left?
asks: outcome
ruleset: ygo-2009
source: 2009 battle text, damage step item 9
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
expect:
  A: {graveyard: [B.E.S. Crystal Core]}
  B: {life: 7300, graveyard: [Celtic Guardian]}
