# Yu-Gi-Oh! in every era: winning.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-deck-out
title: A player who cannot draw loses
question: What happens when the deck is empty in the draw phase?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
B: {deck: []}
play:
  - {phase: draw}
expect:
  winner: A
---
id: yugioh-last-card
title: Drawing the last card does not lose
question: Does a player lose as soon as the deck is empty?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
B: {deck: [Celtic Guardian]}
play:
  - {phase: draw}
expect:
  winner: null
  B: {hand: [Celtic Guardian], deck: 0}
---
id: yugioh-no-life
title: A player at 0 life points loses
question: What happens when damage is greater than the life points left?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {life: 1500}
play:
  - {attack: Gene-Warped Warwolf}
expect:
  winner: A
  B: {life: 0}
---
id: yugioh-both-deck-out
title: Two players who cannot draw at once draw the duel
question: Who wins if Morphing Jar finds both decks too small?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
A: {monsters: [{card: Morphing Jar, position: set}], deck: 4}
B: {deck: 4}
play:
  - {flip_summon: Morphing Jar}
expect:
  winner: draw
---
id: yugioh-one-decks-out
title: An effect's draw can lose the duel
question: Who wins if Morphing Jar finds only the opponent's deck too small?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
A: {monsters: [{card: Morphing Jar, position: set}], deck: 5}
B: {deck: 4}
play:
  - {flip_summon: Morphing Jar}
expect:
  winner: A
