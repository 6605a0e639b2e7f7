# Yu-Gi-Oh!: counters.
# The cases are model-labelled from the texts and rulings of the cards.
id: yugioh-counters-spread
title: Counters may be paid from several cards
question: Can Miracle Restoring take one spell counter from each of two cards?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Miracle Restoring
A: {monsters: [{card: Magical Marionette, counters: 2}, {card: Skilled Dark Magician, counters: 1}], spells: [Miracle Restoring], graveyard: [Dark Magician]}
play: [{activate: Miracle Restoring, target: Dark Magician, choose: [Magical Marionette, Skilled Dark Magician]}]
expect:
  answer: yes
  A: {monsters: [{card: Magical Marionette, counters: 1, atk: 2200}, {card: Skilled Dark Magician, counters: 0}, Dark Magician]}
---
id: yugioh-counters-too-few
title: The opponent's counters do not pay for Mega Ton Magical Cannon
question: Can I pay for Mega Ton Magical Cannon with nine counters of mine and one of theirs?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Mega Ton Magical Cannon
A: {hand: [Mega Ton Magical Cannon], monsters: [{card: Magical Marionette, counters: 6}, {card: Skilled Dark Magician, counters: 3}]}
B: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
play: [{activate: Mega Ton Magical Cannon}]
expect: {answer: no, verdict: illegal}
---
id: yugioh-counters-ten
title: Ten counters from two cards pay for Mega Ton Magical Cannon
question: What is left after Mega Ton Magical Cannon takes all my ten counters?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Mega Ton Magical Cannon
A: {hand: [Mega Ton Magical Cannon], monsters: [{card: Magical Marionette, counters: 7}, {card: Skilled Dark Magician, counters: 3}]}
B: {monsters: [Celtic Guardian], spells: [Trap Hole]}
play: [{activate: Mega Ton Magical Cannon}]
expect:
  A: {monsters: [{card: Magical Marionette, counters: 1}, {card: Skilled Dark Magician, counters: 1}]}
  B: {monsters: [], spells: []}
---
id: yugioh-counters-negated-spell
title: A spell whose activation is negated gives no counter
question: Does Skilled Dark Magician get a counter when Solemn Judgment stops the spell?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Skilled Dark Magician
A: {hand: [Final Flame], monsters: [Skilled Dark Magician]}
B: {spells: [Solemn Judgment]}
play: [{activate: Final Flame}, {activate: Solemn Judgment}]
expect:
  A: {monsters: [{card: Skilled Dark Magician, counters: 0}]}
---
id: yugioh-counters-late
title: A card that arrives after a spell was activated gets no counter for it
question: Does Skilled Dark Magician get a counter if it is revived in the chain of the spell?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Skilled Dark Magician
A: {hand: [Final Flame], spells: [Call of the Haunted], graveyard: [Skilled Dark Magician]}
play: [{activate: Final Flame}, {activate: Call of the Haunted, target: Skilled Dark Magician}]
expect:
  A: {monsters: [{card: Skilled Dark Magician, counters: 0}]}
---
id: yugioh-counters-shared-out
title: Alien Dog may put both counters on one monster
question: Can both A-Counters of Alien Dog go on the same monster?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Alien Dog
A: {hand: [Alien Hunter, Alien Dog]}
B: {monsters: [Celtic Guardian, Summoned Skull]}
play:
  - {summon: Alien Hunter}
  - {activate: Alien Dog, effect: summon}
  - resolve
  - {activate: Alien Dog, effect: counters, choose: [Summoned Skull, Summoned Skull]}
expect:
  answer: yes
  B: {monsters: [{card: Celtic Guardian, counters: 0}, {card: Summoned Skull, counters: 2}]}
---
id: yugioh-counters-last-known
title: Alien Hunter attacks again after beating a monster with an A-Counter
question: Can Alien Hunter attack again when its victim had an A-Counter?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Alien Hunter
phase: battle
A: {monsters: [Alien Hunter]}
B: {monsters: [{card: Celtic Guardian, counters: {A: 1}}]}
play: [{attack: Alien Hunter, target: Celtic Guardian}, {activate: Alien Hunter}, {attack: Alien Hunter}]
expect:
  answer: yes
  B: {life: 6200}
---
id: yugioh-counters-bushido
title: Gateway of the Six pays with the counters of a summon
question: Can Gateway of the Six raise the ATK of the Samurai that gave it its counters?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Gateway of the Six
A: {hand: [The Six Samurai - Yaichi], spells: [{card: Gateway of the Six, position: face-up}]}
play: [{summon: The Six Samurai - Yaichi}, resolve, {activate: Gateway of the Six, effect: boost, target: The Six Samurai - Yaichi}]
expect:
  answer: yes
  A: {monsters: [{card: The Six Samurai - Yaichi, atk: 1800}], spells: [{card: Gateway of the Six, counters: 0}]}
