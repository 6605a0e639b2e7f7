# Yu-Gi-Oh! in every era: winning.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-deck-out
title: A player who cannot draw loses
question: Does a player win when the opponent's deck is empty in the opponent's draw phase?
asks: {wins: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
B: {deck: []}
play:
  - {phase: draw}
expect:
  answer: yes
  winner: A
---
id: yugioh-last-card
title: Drawing the last card does not lose
question: Does a player win as soon as the opponent has drawn their last card?
asks: {wins: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
B: {deck: [Celtic Guardian]}
play:
  - {phase: draw}
expect:
  answer: no
  winner: null
  B: {hand: [Celtic Guardian], deck: 0}
---
id: yugioh-no-life
title: A player at 0 life points loses
question: What happens when damage is greater than the life points left?
asks: outcome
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
question: Does either player win if Morphing Jar finds both decks too small?
asks: {wins: any}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
A: {monsters: [{card: Morphing Jar, position: set}], deck: 4}
B: {deck: 4}
play:
  - {flip_summon: Morphing Jar}
expect:
  answer: no
  winner: draw
---
id: yugioh-one-decks-out
title: An effect's draw can lose the duel
question: Does Morphing Jar's controller win if it finds only the opponent's deck too small?
asks: {wins: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on losing the duel
A: {monsters: [{card: Morphing Jar, position: set}], deck: 5}
B: {deck: 4}
play:
  - {flip_summon: Morphing Jar}
expect:
  answer: yes
  winner: A
