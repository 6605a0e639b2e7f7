# Yu-Gi-Oh! in every era: spells and traps.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-trap-waits
title: A trap cannot be activated in the turn it was set
question: May a trap be set and activated in one turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on set cards waiting a turn
A: {hand: [Waboku]}
play:
  - {set: Waboku}
  - {activate: Waboku}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-trap-next-turn
title: A set trap is ready in the next turn
question: May a trap be activated in the opponent's turn after it was set?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on set cards waiting a turn
A: {hand: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian]}
play:
  - {set: Compulsory Evacuation Device}
  - {phase: draw}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect:
  answer: yes
  B: {monsters: []}
  A: {graveyard: [Compulsory Evacuation Device]}
---
id: yugioh-trap-from-hand
title: A trap cannot be activated from the hand
question: May Waboku be played without being set?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on set cards waiting a turn
A: {hand: [Waboku]}
play:
  - {activate: Waboku}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-quick-play-waits
title: A set quick-play spell waits a turn
question: May a quick-play spell be activated in the turn it was set?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on set cards waiting a turn
A: {hand: [Rush Recklessly], monsters: [Celtic Guardian]}
play:
  - {set: Rush Recklessly}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-normal-spell-no-wait
title: A set normal spell need not wait
question: May a normal spell be activated in the turn it was set?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on set cards waiting a turn
A: {hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian]}
play:
  - {set: Smashing Ground}
  - {activate: Smashing Ground}
expect:
  answer: yes
  B: {graveyard: [Celtic Guardian]}
---
id: yugioh-quick-play-opposing-turn
title: A quick-play spell leaves the hand only in its holder's turn
question: May Book of Moon be played from the hand against an attack?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speeds
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-speed-one-never-chains
title: A normal spell cannot be chained
question: Is a normal spell played after a quick-play spell part of its chain?
asks: {chained: Smashing Ground, to: Rush Recklessly}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speeds
A: {hand: [Rush Recklessly, Smashing Ground], monsters: [Celtic Guardian]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Rush Recklessly, target: Celtic Guardian}
  - {activate: Smashing Ground}
expect:
  answer: no
  chains: [[Rush Recklessly], [Smashing Ground]]
---
id: yugioh-speed-two-chains
title: Spell speed 2 answers a normal spell and resolves first
question: Does Book of Moon save a monster from Smashing Ground?
asks: {not: {destroyed: Celtic Guardian}}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speeds
A: {hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Smashing Ground}
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  answer: yes
  chains: [[Smashing Ground, Book of Moon]]
  B: {monsters: [{card: Celtic Guardian, position: set}]}
---
id: yugioh-speed-two-after-three
title: Spell speed 2 cannot answer a counter trap
question: May Book of Moon be chained to Magic Jammer?
asks: {chained: Book of Moon, to: Magic Jammer}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speeds
A: {hand: [Smashing Ground, Book of Moon]}
B: {monsters: [Celtic Guardian], spells: [Magic Jammer], hand: [Mystical Elf]}
play:
  - {activate: Smashing Ground}
  - {activate: Magic Jammer, cost: Mystical Elf}
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  answer: no
  chains: [[Smashing Ground, Magic Jammer], [Book of Moon]]
  B: {monsters: [{card: Celtic Guardian, position: set}]}
---
id: yugioh-speed-three-after-three
title: A counter trap can answer a counter trap
question: May Seven Tools of the Bandit negate Magic Jammer?
asks: {negated: Magic Jammer, by: Seven Tools of the Bandit}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speeds
A: {hand: [Smashing Ground], spells: [Seven Tools of the Bandit]}
B: {monsters: [Celtic Guardian], spells: [Magic Jammer], hand: [Mystical Elf]}
play:
  - {activate: Smashing Ground}
  - {activate: Magic Jammer, cost: Mystical Elf}
  - {activate: Seven Tools of the Bandit}
expect:
  answer: yes
  chains: [[Smashing Ground, Magic Jammer, Seven Tools of the Bandit]]
  A: {life: 7000}
  B: {monsters: []}
