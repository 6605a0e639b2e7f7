# The eras compared: card texts.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-ryko-and-stardust
title: Stardust Dragon could negate Ryko, and cannot today
question: May Stardust Dragon negate a Ryko that is after it?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Ryko
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Stardust Dragon]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect:
  answer: yes
  chains: [['Ryko, Lightsworn Hunter', Stardust Dragon]]
  A: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 3}
---
id: eras-ryko-and-peten
title: Ryko's mill made its victim miss the timing, and does not today
question: May a Peten destroyed by Ryko activate?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Ryko
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [{card: Peten the Dark Clown, id: victim}], deck: [Peten the Dark Clown, 10]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: victim}
  - {activate: victim}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  under:
    modern: {answer: yes, A: {deck: 17}, B: {monsters: [Peten the Dark Clown], banished: [Peten the Dark Clown]}}
---
id: eras-sangan-twice
title: Sangan searched any number of times a turn, and does once today
question: Do two Sangans destroyed in one turn both search?
asks: {to-hand: any, by: Sangan, times: 2}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Sangan
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {monsters: [{card: Sangan, position: defense}, {card: Sangan, position: defense}], deck: [Kuriboh, Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Sangan}
  - {attack: Luster Dragon, target: Sangan}
expect:
  answer: yes
  B: {hand: [Kuriboh, Kuriboh]}
  under:
    modern: {answer: no, B: {hand: [Kuriboh]}}
---
id: eras-sangan-find
title: The card Sangan found was free to use, and is locked today
question: May the Kuriboh that Sangan found be used in the same turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Sangan
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {monsters: [{card: Sangan, position: defense}], deck: [Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Sangan}
  - {attack: Luster Dragon}
  - {activate: Kuriboh}
expect:
  answer: yes
  B: {life: 8000, graveyard: [Sangan, Kuriboh]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 3}
---
id: eras-goyo-tuner
title: Goyo Guardian took any tuner, and needs an EARTH one today
question: May Gale be the tuner for Goyo Guardian?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Goyo Guardian
A: {monsters: [Blackwing - Gale the Whirlwind, Giant Soldier of Stone], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Blackwing - Gale the Whirlwind, Giant Soldier of Stone]}
expect:
  answer: yes
  A: {monsters: [Goyo Guardian]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 1}
---
id: eras-brionac-twice
title: Brionac could be used again and again, and once a turn today
question: May Brionac use its effect twice in a turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Brionac
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Celtic Guardian, Mystical Elf]}
B: {monsters: [Luster Dragon, Gene-Warped Warwolf]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', target: Luster Dragon, cost: Celtic Guardian}
  - resolve
  - {activate: 'Brionac, Dragon of the Ice Barrier', target: Gene-Warped Warwolf, cost: Mystical Elf}
expect:
  answer: yes
  B: {hand: [Luster Dragon, Gene-Warped Warwolf]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 3}
---
id: eras-brionac-own-side
title: Brionac could return its own side's cards, and cannot today
question: May Brionac return its controller's own monster?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Brionac
A: {monsters: ['Brionac, Dragon of the Ice Barrier', Mystical Elf], hand: [Celtic Guardian]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', target: Mystical Elf, cost: Celtic Guardian}
expect:
  answer: yes
  A: {hand: [Mystical Elf]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 1}
---
id: eras-brain-control-synchro
title: Brain Control took a synchro monster, and cannot today
question: May Brain Control target Goyo Guardian?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Brain Control
A: {hand: [Brain Control]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Brain Control, target: Goyo Guardian}
expect:
  answer: yes
  A: {life: 7200, monsters: [Goyo Guardian]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 1}
---
id: eras-treeborn-again
title: Treeborn Frog could try again, and has one try today
question: May Treeborn Frog activate again after Divine Wrath negates it?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Treeborn Frog
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog}
  - {activate: Divine Wrath, cost: Celtic Guardian}
  - resolve
  - {activate: Treeborn Frog}
expect:
  answer: yes
  A: {monsters: [Treeborn Frog]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 5}
---
id: eras-sangan-moved
title: A Sangan banished first still searched, and does not today
question: Does Sangan search if D.D. Crow banishes it before its trigger is chained?
asks: {to-hand: any, by: Sangan}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, cards that differ, Dandylion, Sangan, Goblin Zombie
A: {monsters: [Sangan], hand: [Enemy Controller], deck: [Kuriboh, 10]}
B: {monsters: [Luster Dragon], hand: [D.D. Crow]}
play:
  - {activate: Enemy Controller, target: Luster Dragon, effect: 2, cost: Sangan}
  - {activate: D.D. Crow, target: Sangan}
expect:
  answer: yes
  A: {hand: [Kuriboh], banished: [Sangan]}
  under:
    modern: {answer: no, A: {hand: [], banished: [Sangan]}}
