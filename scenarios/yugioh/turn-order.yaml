# Yu-Gi-Oh! in every era: what comes before what in a turn.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-standby-before-main
title: The standby phase comes before the first chance to summon
question: Can Treeborn Frog return in time to be tributed in that turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
phase: draw
A: {hand: [Summoned Skull], graveyard: [Treeborn Frog]}
play:
  - {phase: main}
  - {activate: Treeborn Frog, at: standby-phase}
  - {summon: Summoned Skull, tribute: Treeborn Frog}
expect:
  answer: yes
  A: {monsters: [Summoned Skull], graveyard: [Treeborn Frog]}
---
id: yugioh-main2-through-battle
title: Main phase 2 is reached through the battle phase, even with no attack
question: Can the opponent use Jar of Greed in the battle phase's end step if the turn player goes straight to main phase 2?
asks: {activates: Jar of Greed, at: end-step}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
A: {hand: [Celtic Guardian]}
B: {spells: [Jar of Greed]}
play:
  - {phase: main2}
  - {activate: Jar of Greed, at: end-step}
  - {summon: Celtic Guardian, at: main-phase-2}
expect:
  answer: yes
  A: {monsters: [Celtic Guardian]}
  B: {deck: 19}
---
id: yugioh-end-phase-draw-counts
title: A card drawn in the end phase counts for the hand limit
question: With six cards in hand, must a player discard after drawing with Jar of Greed in the end phase?
asks: {discards: A}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the hand limit
A: {hand: [6], spells: [Jar of Greed]}
play:
  - {phase: end}
  - {activate: Jar of Greed}
  - resolve
  - {phase: draw}
expect:
  answer: yes
  A: {hand: [6], graveyard: [Jar of Greed, 1], deck: 19}
---
id: yugioh-end-phase-trigger-before-limit
title: An end phase trigger comes before the discard for the hand limit
question: Does Jain mill before the seventh card is discarded?
asks: {all: [{mills: A, by: Jain, at: end-phase}, {not: {mills: A, at: hand-limit}}, {discards: A, at: hand-limit}]}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the hand limit
phase: main2
A: {hand: [6, Dandylion], monsters: ["Jain, Lightsworn Paladin"]}
play:
  - {phase: draw, discard: Dandylion}
expect:
  answer: yes
  chains: [[Jain], [Dandylion]]
  A: {deck: 18}
---
id: yugioh-hand-limit-again
title: A player whose discard refills the hand discards again
question: Must a player discard again if the White Stone, discarded for the hand limit, brings a seventh card?
asks: {discards: A, times: 2}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the hand limit
phase: end
A: {hand: [The White Stone of Legend, 6], deck: [Blue-Eyes White Dragon, 5]}
play:
  - {phase: draw, discard: [White Stone, Blue-Eyes]}
expect:
  answer: yes
  chains: [[White Stone]]
  A: {hand: [6], graveyard: [White Stone, Blue-Eyes], deck: 5}
---
id: yugioh-turn-effects-last-through-limit
title: What lasts for the turn still applies at the hand limit
question: Does Trap Stun still negate a counter trap that answers a discard's trigger?
asks: {negated: Divine Wrath}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
phase: end
A: {hand: [Dandylion, 6], spells: [Trap Stun]}
B: {hand: [Mystical Elf], spells: [Divine Wrath]}
play:
  - {activate: Trap Stun}
  - resolve
  - {phase: draw, discard: Dandylion}
  - {activate: Divine Wrath, cost: Mystical Elf, at: hand-limit}
expect:
  answer: yes
  chains: [[Trap Stun], [Dandylion, Divine Wrath]]
  A: {monsters: [Fluff Token, Fluff Token]}
---
id: yugioh-first-turn-no-attack
title: No attack can be declared in the first turn
question: May a monster attack in the first turn of the duel?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the first turn
turn_number: 1
phase: battle
A: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  B: {life: 8000}
---
id: yugioh-attack-cost-before-answer
title: The cost to attack is paid before the attack can be answered
question: Does Panther Warrior's tribute stay paid if Sakuretsu Armor destroys it?
asks: {where: Mystical Elf, is: graveyard}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on declaring an attack
phase: battle
A: {monsters: [Panther Warrior, Mystical Elf]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Panther Warrior, cost: Mystical Elf}
  - {activate: Sakuretsu Armor}
expect:
  answer: yes
  A: {monsters: [], graveyard: [Panther Warrior, Mystical Elf]}
  B: {life: 8000}
