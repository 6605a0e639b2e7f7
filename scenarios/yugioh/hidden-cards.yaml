# Yu-Gi-Oh!: the top of a deck, hidden cards, declarations, and cards that are away for a while.
# The cases are model-labelled, from the cards' texts and the sources named.
id: deck-top-reorder
title: Cards that are looked at go back in the chosen order
question: Does the player draw the card that Spellbook Organization put on top?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spellbook Organization, Upstart Goblin], deck: [Mystical Elf, Celtic Guardian, Summoned Skull, 5]}
play:
  - {activate: Spellbook Organization, order: [Summoned Skull, Mystical Elf, Celtic Guardian]}
  - resolve
  - {activate: Upstart Goblin}
expect: {A: {hand: [Summoned Skull], deck: 7}}
---
id: deck-top-big-eye
title: Big Eye reorders as many cards as its controller declares
question: What is drawn after Big Eye swaps the top two cards?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Upstart Goblin], monsters: [{card: Big Eye, position: set}], deck: [Mystical Elf, Celtic Guardian, Summoned Skull, 5]}
play:
  - {flip_summon: Big Eye}
  - {activate: Big Eye, choose: 2, order: [Celtic Guardian, Mystical Elf]}
  - resolve
  - {activate: Upstart Goblin}
expect: {A: {hand: [Celtic Guardian]}}
---
id: deck-top-no-shuffle
title: Taking a card from the top does not shuffle the deck
question: Is the third card still next after Crystal Seer takes one of the top two?
asks: outcome
ruleset: [edison, modern]
source: https://yugioh.fandom.com/wiki/Excavate
A: {hand: [Upstart Goblin], monsters: [{card: Crystal Seer, position: set}], deck: [Mystical Elf, Celtic Guardian, Summoned Skull, 5]}
play:
  - {flip_summon: Crystal Seer}
  - {activate: Crystal Seer, choose: Celtic Guardian}
  - resolve
  - {activate: Upstart Goblin}
expect: {verdict: legal, A: {hand: [Celtic Guardian, Summoned Skull], deck: 6}}
---
id: deck-bottom-stays-known
title: A card put under a shuffled deck is not drawn next
question: Can the card that Dark Tinker put on the bottom be the next draw?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Reinforcement of the Army, Summoned Skull, Upstart Goblin], monsters: [Dark Tinker], deck: [Celtic Guardian, Mystical Elf, Summoned Skull, Summoned Skull]}
play:
  - {activate: Reinforcement of the Army}
  - resolve
  - {summon: Summoned Skull, tribute: Dark Tinker}
  - {activate: Dark Tinker, choose: [Mystical Elf, bottom]}
  - resolve
  - {activate: Upstart Goblin}
expect: {verdict: legal, A: {hand: [Celtic Guardian, Summoned Skull]}}
---
id: deck-dig-reasoning-wrong
title: Reasoning summons a monster whose level was not called
question: Is the monster summoned if the opponent calls another level?
asks: {summoned: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Reasoning], deck: [Heavy Storm, Dark Armed Dragon, Summoned Skull, Mystical Elf]}
play:
  - {activate: Reasoning, choose: 4}
expect: {answer: yes, A: {monsters: [Summoned Skull], graveyard: [Reasoning, Heavy Storm, Dark Armed Dragon], deck: 1}}
---
id: deck-dig-reasoning-right
title: Reasoning sends away a monster whose level was called
question: Is the monster summoned if the opponent calls its level?
asks: {summoned: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Reasoning], deck: [Heavy Storm, Summoned Skull, Mystical Elf]}
play:
  - {activate: Reasoning, choose: 6}
expect: {answer: no, A: {monsters: [], graveyard: [Reasoning, Heavy Storm, Summoned Skull], deck: 1}}
---
id: deck-dig-shuffled
title: Digging in a shuffled deck needs the cards to be stated
question: What does Magical Merchant find after a search?
asks: outcome
ruleset: [edison, modern]
source: The rule that a searched deck is shuffled
A: {hand: [Reinforcement of the Army], monsters: [{card: Magical Merchant, position: set}], deck: [Celtic Guardian, Mystical Elf, Heavy Storm, Summoned Skull]}
play:
  - {activate: Reinforcement of the Army}
  - resolve
  - {flip_summon: Magical Merchant}
expect: {verdict: incomplete}
---
id: deck-shuffled-by-effect
title: A deck that an effect shuffles has an unknown top card
question: What is drawn after Card Shuffle?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Upstart Goblin], spells: [{card: Card Shuffle, position: face-up}], deck: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Card Shuffle, effect: yours}
  - resolve
  - {activate: Upstart Goblin, choose: Mystical Elf}
expect: {verdict: legal, A: {hand: [Mystical Elf], life: 7700}}
---
id: deck-shuffled-by-turning
title: Tainted Wisdom shuffles the deck on going to defense
question: Does Tainted Wisdom activate when it is changed to defense position?
asks: {activates: Tainted Wisdom}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Tainted Wisdom]}
play:
  - {change_position: Tainted Wisdom}
expect: {answer: yes}
---
id: declare-name-absent
title: A name that no card of the duel has may be declared
question: What does Mind Crush do if the declared card is nowhere?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], spells: [Mind Crush]}
B: {hand: [Summoned Skull]}
play:
  - {activate: Mind Crush, choose: Mirror Force}
expect: {A: {hand: []}, B: {hand: [Summoned Skull]}}
---
id: declare-name-present
title: Mind Crush takes every copy of the declared card
question: Are both copies discarded?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], spells: [Mind Crush]}
B: {hand: [Summoned Skull, Summoned Skull, Celtic Guardian]}
play:
  - {activate: Mind Crush, choose: Summoned Skull}
expect: {A: {hand: [Mystical Elf]}, B: {hand: [Celtic Guardian]}}
---
id: declare-name-top
title: Archfiend's Oath adds the top card if it was named
question: Is the named top card added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [{card: Archfiend's Oath, position: face-up}], deck: [Summoned Skull, 5]}
play:
  - {activate: Archfiend's Oath, choose: Summoned Skull}
expect: {A: {hand: [Summoned Skull], life: 7500}}
---
id: declare-type-kept
title: A declared type is remembered
question: May a monster of the declared type attack in the turn of its summon?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Array of Revealing Light, Celtic Guardian]}
play:
  - {activate: Array of Revealing Light, choose: Warrior}
  - resolve
  - {summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: reveal-open-hand
title: An open hand cannot be revealed as a cost
question: May Appointer of the Red Lotus be activated while Mind on Air keeps the hand open?
asks: legal
ruleset: [edison, modern]
source: https://yugipedia.com/wiki/Reveal
A: {hand: [Mystical Elf], spells: [Appointer of the Red Lotus]}
B: {hand: [Summoned Skull], monsters: [Mind on Air]}
play:
  - {activate: Appointer of the Red Lotus}
expect: {answer: no, verdict: illegal}
---
id: reveal-both-hands-open
title: Ceremonial Bell opens its controller's hand too
question: May its controller reveal a hand for Appointer of the Red Lotus?
asks: legal
ruleset: [edison, modern]
source: https://yugipedia.com/wiki/Reveal
A: {hand: [Mystical Elf], monsters: [Ceremonial Bell], spells: [Appointer of the Red Lotus]}
B: {hand: [Summoned Skull]}
play:
  - {activate: Appointer of the Red Lotus}
expect: {answer: no, verdict: illegal}
---
id: look-does-not-flip
title: Looking at a set monster does not flip it
question: Does Ryko activate when A Man with Wdjat looks at it?
asks: {activates: Ryko}
ruleset: [edison, modern]
source: https://yugipedia.com/wiki/Reveal
A: {hand: [A Man with Wdjat]}
B: {monsters: [{card: Ryko, position: set}]}
play:
  - {summon: A Man with Wdjat}
expect: {answer: no, chains: [[A Man with Wdjat]]}
---
id: banished-face-down
title: A card that is banished face-down is no monster
question: Can Dimension Fusion be activated for a monster that Lightforce Sword has banished?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], spells: [Dimension Fusion]}
B: {spells: [Lightforce Sword]}
play:
  - {activate: Lightforce Sword}
  - resolve
  - {activate: Dimension Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: banished-for-a-while
title: A monster returns in the position that it left in
question: Is it a summon when the monster comes back in the end phase?
asks: {summoned: Mystical Elf}
ruleset: [edison, modern]
source: https://yugipedia.com/wiki/Return
A: {monsters: [{card: Mystical Elf, position: defense}], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Interdimensional Matter Transporter, target: Mystical Elf}
  - {phase: end}
expect: {answer: no, A: {monsters: [{card: Mystical Elf, position: defense}], banished: []}}
---
id: banished-and-doubled
title: Cybernetic Zone doubles the ATK of what returns
question: What ATK does the monster have when it is back?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cybernetic Zone], monsters: [Labyrinth Tank]}
play:
  - {activate: Cybernetic Zone}
  - {phase: end}
expect: {A: {monsters: [{card: Labyrinth Tank, atk: 4800}]}}
---
id: deck-dig-merchant
title: Magical Merchant digs down to the first spell or trap
question: Where do the cards go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Mystical Elf, Summoned Skull, Heavy Storm, Mirror Force]}
play:
  - {flip_summon: Magical Merchant}
expect: {A: {hand: [Heavy Storm], graveyard: [Mystical Elf, Summoned Skull], deck: 1}}
