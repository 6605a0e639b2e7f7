# Edison: the standby phase, the end phase and the return of control.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-treeborn-frog-1
title: Treeborn Frog cannot be activated beside a set trap
question: May Treeborn Frog return while I control a set card in the spell and trap zone?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: standby
A: {graveyard: [Treeborn Frog], spells: [Mirror Force]}
B: {}
play:
  - {activate: Treeborn Frog}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-treeborn-frog-2
title: Treeborn Frog may return twice in one standby phase
question: May Treeborn Frog come back again after I tribute it for Enemy Controller?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: standby
A: {graveyard: [Treeborn Frog], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Enemy Controller, effect: 2, cost: Treeborn Frog, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Treeborn Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Treeborn Frog], [Enemy Controller], [Treeborn Frog]]
  A: {monsters: [Treeborn Frog, Gene-Warped Warwolf]}
---
id: edison-jain-lightsworn-paladin-3
title: Two Lightsworn mills are separate chains
question: Do the end phase effects of Jain and Ehren form one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin', 'Ehren, Lightsworn Monk']}
B: {}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin'}
  - resolve
  - {activate: 'Ehren, Lightsworn Monk'}
expect:
  answer: no
  verdict: legal
  chains: [['Jain, Lightsworn Paladin'], ['Ehren, Lightsworn Monk']]
  A: {deck: 15}
---
id: edison-jain-lightsworn-paladin-4
title: Jain turned face-down in answer mills nothing
question: Do I mill if Book of Moon is chained to Jain's end phase effect?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [Book of Moon]}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin'}
  - {activate: Book of Moon, target: 'Jain, Lightsworn Paladin'}
expect:
  answer: no
  verdict: legal
  chains: [['Jain, Lightsworn Paladin', Book of Moon]]
  A: {monsters: [{card: 'Jain, Lightsworn Paladin', position: set}], deck: 20}
---
id: edison-ehren-lightsworn-monk-2
title: Ehren mills what is left of a short deck
question: What happens when Ehren must mill three and my deck holds two?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: main2
A: {monsters: ['Ehren, Lightsworn Monk'], deck: [2]}
B: {}
play:
  - {phase: end}
expect:
  verdict: legal
  A: {deck: 0, graveyard: [Unknown card, Unknown card]}
---
id: edison-enemy-controller-2
title: A Lightsworn given back in the end phase still mills
question: Does my Jain mill if my opponent took it with Enemy Controller in my turn?
asks: {mills: A, by: Jain}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {monsters: [Kozaky], spells: [Enemy Controller]}
play:
  - {activate: Enemy Controller, effect: 2, cost: Kozaky, target: 'Jain, Lightsworn Paladin'}
  - {phase: draw}
expect:
  answer: yes
  verdict: legal
  chains: [[Enemy Controller], ['Jain, Lightsworn Paladin']]
  A: {monsters: ['Jain, Lightsworn Paladin'], deck: 18}
---
id: edison-red-dragon-archfiend-2
title: Red Dragon Archfiend destroys only the monsters that did not attack
question: In my end phase, does Red Dragon Archfiend destroy my set Mystical Elf and spare the Warwolf that attacked?
asks: {all: [{destroyed: Mystical Elf}, {not: {destroyed: Gene-Warped Warwolf}}]}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend, Gene-Warped Warwolf, {card: Mystical Elf, position: set}]}
B: {}
play:
  - {attack: Gene-Warped Warwolf}
  - {phase: end}
expect:
  answer: yes
  verdict: legal
  chains: [[Red Dragon Archfiend]]
  A: {monsters: [Red Dragon Archfiend, Gene-Warped Warwolf], graveyard: [Mystical Elf]}
---
id: edison-red-dragon-archfiend-3
title: Red Dragon Archfiend turned face-down in answer destroys nothing
question: Does Book of Moon on Red Dragon Archfiend save my other monsters in the end phase?
asks: {not: {destroyed: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: main2
A: {monsters: [Red Dragon Archfiend, Gene-Warped Warwolf], spells: [Book of Moon]}
B: {}
play:
  - {phase: end}
  - {activate: Red Dragon Archfiend}
  - {activate: Book of Moon, target: Red Dragon Archfiend}
expect:
  answer: yes
  verdict: legal
  chains: [[Red Dragon Archfiend, Book of Moon]]
  A: {monsters: [{card: Red Dragon Archfiend, position: set}, Gene-Warped Warwolf]}
---
id: edison-brain-control-2
title: A monster turned face-down still goes back after Brain Control
question: May I keep the monster that Brain Control took by turning it face-down?
asks: {count: monsters, of: A, card: Gene-Warped Warwolf, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control, Book of Moon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {phase: draw}
expect:
  answer: no
  verdict: legal
  A: {monsters: []}
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-stardust-dragon-4
title: Stardust Dragon returns to its owner
question: Does Stardust Dragon return to its owner in the end phase if the other player used its negation?
asks: {summoned: Stardust Dragon, of: B, at: end-phase}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Brain Control, Gene-Warped Warwolf]}
B: {monsters: [Stardust Dragon], spells: [Bottomless Trap Hole]}
play:
  - {activate: Brain Control, target: Stardust Dragon}
  - resolve
  - {summon: Gene-Warped Warwolf}
  - {activate: Bottomless Trap Hole}
  - {activate: Stardust Dragon, by: A}
  - {phase: end}
  - {activate: Stardust Dragon, by: B}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Gene-Warped Warwolf]}
  B: {monsters: [Stardust Dragon]}
