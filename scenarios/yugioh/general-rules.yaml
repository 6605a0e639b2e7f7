# Yu-Gi-Oh! in every era: special ways to summon, field spells, and other general rules.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-shuffled-deck-needs-pick
title: After a search, the card that is drawn must be named
question: What does Upstart Goblin draw once the deck has been searched?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on shuffling
A: {hand: [Reinforcement of the Army, Upstart Goblin], deck: [Celtic Guardian, Mystical Elf, Luster Dragon]}
play:
  - {activate: Reinforcement of the Army}
  - resolve
  - {activate: Upstart Goblin}
expect:
  verdict: incomplete
---
id: yugioh-own-field-spell-replaced
title: A player's new field spell replaces their old one
question: What becomes of Necrovalley when its controller activates Ancient Forest?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on field spells
A: {hand: [Ancient Forest], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  A: {spells: [Ancient Forest], graveyard: [Necrovalley]}
---
id: yugioh-two-field-spells
title: A new field spell destroyed the opponent's, and today both stay
question: May each player have a field spell?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on field spells
A: {hand: [Necrovalley]}
B: {spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {activate: Necrovalley}
expect:
  A: {spells: [Necrovalley]}
  B: {spells: [], graveyard: [Ancient Forest]}
  under:
    modern: {A: {spells: [Necrovalley]}, B: {spells: [Ancient Forest]}}
---
id: yugioh-continuous-must-remain
title: A continuous trap that is destroyed in its own chain does nothing
question: Does Call of the Haunted summon if Mystical Space Typhoon is chained to it?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on continuous cards
A: {spells: [Call of the Haunted], graveyard: [Luster Dragon]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted}
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  A: {monsters: [], graveyard: [Luster Dragon, Call of the Haunted]}
---
id: yugioh-control-without-room
title: A monster that changes control with no zone to go to is destroyed
question: What if Scapegoat fills the zones before Mind Control resolves?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on changes of control
A: {hand: [Mind Control], monsters: [Mystical Elf], spells: [Scapegoat]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Mind Control, target: Luster Dragon}
  - {activate: Scapegoat}
expect:
  B: {monsters: [], graveyard: [Luster Dragon]}
---
id: yugioh-no-normal-summon
title: A monster that must be summoned in its own way cannot be normal summoned
question: May Dark Armed Dragon be tribute summoned?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on summoning limits
A: {hand: [Dark Armed Dragon], monsters: [Mystical Elf, Celtic Guardian]}
play:
  - {summon: Dark Armed Dragon, tribute: [Mystical Elf, Celtic Guardian]}
expect:
  verdict: illegal
  stopped_at: 1
---
id: yugioh-fusion-summon
title: Polymerization sends the materials to the graveyard and summons from the extra deck
question: What does a fusion summon of Elemental HERO Gaia take?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fusion summons
A: {hand: [Polymerization, Elemental HERO Ocean], monsters: [Celtic Guardian], extra: [Elemental HERO Gaia]}
play:
  - {activate: Polymerization}
expect:
  A: {monsters: [Gaia], graveyard: [Polymerization, Ocean, Celtic Guardian], extra: []}
---
id: yugioh-contact-summon
title: Chimeratech Fortress Dragon summons itself without a chain
question: What does it take, and what is its ATK?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on contact summons
A: {monsters: [Cyber Dragon, Jinzo], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech, cost: [Cyber Dragon, Jinzo]}
expect:
  chains: []
  A: {monsters: [{card: Chimeratech, atk: 2000}], graveyard: [Cyber Dragon, Jinzo]}
---
id: yugioh-ritual-summon
title: A ritual spell tributes a monster and summons from the hand
question: How does Relinquished reach the field?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on ritual summons
A: {hand: [Black Illusion Ritual, Relinquished], monsters: [Kozaky]}
play:
  - {activate: Black Illusion Ritual}
expect:
  A: {monsters: [Relinquished], graveyard: [Black Illusion Ritual, Kozaky]}
---
id: yugioh-gemini-summon
title: A gemini's second summon is the turn's normal summon
question: May another monster be normal summoned after it?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on gemini monsters
A: {hand: [Celtic Guardian], monsters: [Gigaplant]}
play:
  - {summon: Gigaplant}
  - {summon: Celtic Guardian}
expect:
  verdict: illegal
  stopped_at: 2
---
id: yugioh-union-substitute
title: An equipped Machina Gearframe is destroyed in its monster's place
question: Does Raigeki Break destroy a Machine that holds Gearframe?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on substitutes
A: {monsters: [Cyber Dragon, Machina Gearframe]}
B: {hand: [Mystical Elf], spells: [Raigeki Break]}
play:
  - {activate: Gearframe, target: Cyber Dragon}
  - resolve
  - {activate: Raigeki Break, cost: Mystical Elf, target: Cyber Dragon}
expect:
  A: {monsters: [Cyber Dragon], graveyard: [Gearframe]}
---
id: yugioh-one-summon-from-hand
title: Gorz and Tragoedia cannot both summon themselves in one chain
question: May both answer the same battle damage?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on triggers in the hand
phase: battle
A: {monsters: [Luster Dragon]}
B: {hand: [Gorz the Emissary of Darkness, Tragoedia]}
play:
  - {attack: Luster Dragon}
  - {activate: Gorz}
  - {activate: Tragoedia, effect: summon}
expect:
  verdict: illegal
  stopped_at: 3
---
id: yugioh-endless-loop
title: A loop that nobody can stop is not ruled
question: What happens when a mandatory trigger sets itself off for ever?
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on loops
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [a looping monster, Kozaky]}
play:
  - {attack: Celtic Guardian, target: Kozaky}
expect:
  verdict: incomplete
