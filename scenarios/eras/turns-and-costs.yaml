# The eras compared: turns and costs.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-last-life-points
title: The last life points can be paid only today, and that loses
question: May a player with exactly 800 life points activate Brain Control?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Paying the last life points"
A: {life: 800, hand: [Brain Control]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Brain Control, target: Luster Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under:
    modern: {answer: yes, winner: B, A: {life: 0}}
---
id: eras-first-turn-draw
title: The first player drew on turn 1, and does not today
question: Does the player who goes first draw in the first draw phase?
asks: {draws: A}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "First player draws on turn 1"
note: Turn 0 stands for the moment before the duel so that the first draw phase is played out.
turn: B
turn_number: 0
phase: end
A: {deck: [Celtic Guardian, 10]}
play:
  - {phase: draw}
expect:
  answer: yes
  A: {hand: [Celtic Guardian], deck: 10}
  under:
    modern: {answer: no, A: {hand: [], deck: 11}}
---
id: eras-hand-limit-optional
title: An optional trigger follows a hand-limit discard only today
question: May Peten activate when discarded for the hand limit?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Hand-limit discard"
phase: main2
A: {hand: [{card: Peten the Dark Clown, id: discarded}, Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian], deck: [Peten the Dark Clown, 10]}
play:
  - {phase: draw, discard: [discarded]}
  - {activate: discarded, at: hand-limit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    modern: {answer: yes, A: {monsters: [Peten the Dark Clown], banished: [Peten the Dark Clown]}}
---
id: eras-hand-limit-mandatory
title: A mandatory trigger follows a hand-limit discard in every era
question: Does Dandylion make tokens when discarded for the hand limit?
asks: {summoned: Fluff Token, by: Dandylion}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Hand-limit discard"
phase: main2
A: {hand: [Dandylion, Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian]}
play:
  - {phase: draw, discard: [Dandylion]}
expect:
  answer: yes
  chains: [[Dandylion]]
  A: {monsters: [Fluff Token, Fluff Token]}
---
id: eras-hand-limit-answer
title: Only today may any quick effect answer a trigger at the hand limit
question: May D.D. Crow be chained to a Dandylion discarded for the hand limit?
asks: {chained: D.D. Crow, to: Dandylion}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Hand-limit discard"
phase: main2
A: {hand: [Dandylion, Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
  - {phase: draw, discard: [Dandylion]}
  - {activate: Dandylion, at: hand-limit}
  - {activate: D.D. Crow, target: Dandylion, at: hand-limit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  under:
    modern: {answer: yes, chains: [[Dandylion, D.D. Crow]], A: {monsters: [Fluff Token, Fluff Token], banished: [Dandylion]}}
---
id: eras-phase-trigger-activation-negated
title: A phase trigger whose activation was negated came again, and does not today
question: Does Jain mill after Light and Darkness Dragon negates the activation?
asks: {mills: A, by: Jain}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Mandatory phase trigger"
note: In the old eras Jain activates until the Dragon has too little DEF left to negate it.
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {phase: draw}
expect:
  answer: yes
  A: {deck: 18}
  B: {monsters: [{card: Light and Darkness Dragon, atk: 800, def: 400}]}
  under:
    modern: {answer: no, chains: [['Jain, Lightsworn Paladin', Light and Darkness Dragon]], A: {deck: 20}, B: {monsters: [{card: Light and Darkness Dragon, atk: 2300, def: 1900}]}}
---
id: eras-phase-trigger-effect-negated
title: A phase trigger whose effect was negated does not come again in any era
question: Does Jain activate a second time under Skill Drain?
asks: {activates: Jain, times: 2}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Mandatory phase trigger"
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: draw}
expect:
  answer: no
  chains: [['Jain, Lightsworn Paladin']]
  A: {deck: 20}
---
id: eras-skipped-standby-doom-lord
title: Doom Lord's monster is lost with a skipped standby phase, but today comes back a turn later
question: Where does the monster that Doom Lord banished end up if I skip the second standby phase, when it would come back?
asks: {where: Battle Ox}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html. Today's answer is an interpretation; see the setting skipped-occasion
A: {monsters: [Destiny HERO - Doom Lord], spells: [Solomon's Lawbook]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Battle Ox}
  - {phase: main}
  - {phase: main}
  - {activate: Solomon's Lawbook}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect:
  value: banished
  under:
    modern: {value: monsters}
