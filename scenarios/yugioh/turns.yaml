# Yu-Gi-Oh! in every era: turns.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-first-turn-no-battle
title: The first turn has no battle phase
question: May the player who goes first attack?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the first turn
turn_number: 1
A: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  B: {life: 8000}
---
id: yugioh-second-turn-battle
title: The second turn has a battle phase
question: May the player who goes second attack in their first turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the first turn
turn_number: 2
A: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect:
  answer: yes
  B: {life: 6600}
---
id: yugioh-hand-of-seven
title: The turn player discards down to six
question: Must a player with seven cards discard at the end of the turn?
asks: {discards: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the hand limit
A: {hand: [Summoned Skull, Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian]}
play:
  - {phase: draw, discard: [Summoned Skull]}
expect:
  answer: yes
  A: {hand: [Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian], graveyard: [Summoned Skull]}
---
id: yugioh-hand-of-six
title: A hand of six is kept, and the new turn player draws
question: Does a player with exactly six cards discard?
asks: {discards: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the hand limit
A: {hand: [Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian, Celtic Guardian]}
play:
  - {phase: draw}
expect:
  answer: no
  A: {graveyard: [], deck: 20}
  B: {deck: 19}
