# Starlight: winning.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-11
title: No life left loses
question: What happens when an attack takes a duelist's last life?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 1
phase: battle
A: {followers: [Dusk Colossus]}
B: {life: 2400}
play:
  - {attack: Dusk Colossus}
expect:
  winner: A
  B: {life: 0}
---
id: starlight-19
title: An empty spell deck loses in the draw phase
question: What happens when a duelist has no spell to draw in the draw phase?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 1
A: {}
B: {spell_deck: []}
play:
  - {phase: draw}
expect:
  winner: A
---
id: starlight-40
title: A card can state its own way to win
question: Does Final Star win with three followers in Starlight form?
asks: {wins: A}
ruleset: starlight
source: Starlight rulebook, section 1; the project's example card Final Star
A: {followers: [{card: Moon Dancer, form: starlight}, {card: Moon Dancer, form: starlight}, {card: Moon Dancer, form: starlight}], hand: [Final Star]}
B: {}
play:
  - {activate: Final Star}
expect:
  answer: yes
  winner: A
---
id: starlight-last-life-point
title: A duelist with 1 life is still in the duel
question: Does a duelist win while the opponent has 1 life left?
asks: {wins: A}
ruleset: starlight
source: Starlight rulebook, section 1
A: {hand: [Fire Bolt]}
B: {life: 801}
play:
  - {activate: Fire Bolt}
expect:
  answer: no
  winner: null
  B: {life: 1}
---
id: starlight-effect-damage-wins
title: Effect damage that takes the last life wins
question: Can a spell's damage finish the duel?
asks: {wins: A}
ruleset: starlight
source: Starlight rulebook, section 1
A: {hand: [Fire Bolt]}
B: {life: 800}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  winner: A
  depends_on: []
  B: {life: 0}
---
id: starlight-last-spell-drawn
title: Drawing the last spell does not lose
question: Does a duelist win as soon as the opponent's spell deck is empty?
asks: {wins: A}
ruleset: starlight
source: Starlight rulebook, section 1
B: {spell_deck: [Surge]}
play:
  - {phase: draw}
expect:
  answer: no
  winner: null
  depends_on: []
  B: {hand: [Surge], spell_deck: 0}
---
id: starlight-empty-deck-outside-draw-phase
title: An empty spell deck loses only in the draw phase
question: Dawn Herald tells a duelist with no spell deck to draw. Does the opponent win?
asks: {wins: B}
ruleset: starlight
source: Starlight rulebook, section 1
A: {follower_deck: [Dawn Herald, 2], spell_deck: []}
play:
  - {peek: summon}
expect:
  answer: no
  winner: null
  A: {hand: [], followers: [Dawn Herald]}
---
id: starlight-empty-follower-deck
title: An empty follower deck does not lose
question: Does a duelist win when the opponent has no follower deck in the draw phase?
asks: {wins: A}
ruleset: starlight
source: Starlight rulebook, sections 1 and 3
B: {follower_deck: []}
play:
  - {phase: draw}
expect:
  answer: no
  winner: null
  depends_on: []
  B: {spell_deck: 19}
---
id: starlight-final-star-two
title: Final Star needs a third follower in Starlight form
question: Do two transformed followers and one in base form allow Final Star?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 1; the project's example card Final Star
A: {followers: [{card: Moon Dancer, form: starlight}, {card: Moon Dancer, form: starlight}, Moon Dancer], hand: [Final Star]}
play:
  - {activate: Final Star}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  winner: null
---
id: starlight-both-at-zero
title: Both duelists at 0 life is a draw
question: Does either duelist win if both have 0 life at the same moment?
asks: {wins: any}
ruleset: starlight
source: Starlight rulebook, section 1, with a gap filled by interpretation
A: {life: 1000, hand: [Falling Sky]}
B: {life: 1000}
play:
  - {activate: Falling Sky}
expect:
  answer: no
  winner: draw
---
id: starlight-two-martyrs-no-draw
title: Two lethal links are not simultaneous, so the first to resolve wins
question: Two Ember Martyrs destroy each other with both duelists at 500 life. Does either duelist win?
asks: {wins: any}
ruleset: starlight
source: Starlight rulebook, section 1, with a gap filled by interpretation
readings: {equal-spirit: both-destroyed}
phase: battle
A: {life: 500, followers: [{card: Ember Martyr, id: a}]}
B: {life: 500, followers: [{card: Ember Martyr, id: b}]}
play:
  - {attack: a, target: b}
expect:
  answer: yes
  winner: B
  A: {life: 0}
  B: {life: 500}
