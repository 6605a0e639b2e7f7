# Yu-Gi-Oh! in every era: special ways to summon, field spells, and other general rules.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-shuffled-deck-needs-pick
title: After a search, the card that is drawn must be named
question: What happens when Upstart Goblin draws from a deck that has just been searched?
asks: outcome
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
question: Where does Necrovalley go when its controller activates Ancient Forest?
asks: {where: Necrovalley}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on field spells
A: {hand: [Ancient Forest], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  value: graveyard
  A: {spells: [Ancient Forest], graveyard: [Necrovalley]}
---
id: yugioh-two-field-spells
title: A new field spell destroyed the opponent's, and today both stay
question: May each player have a field spell?
asks: {all: [{where: Necrovalley, is: field}, {where: Ancient Forest, is: field}]}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on field spells
A: {hand: [Necrovalley]}
B: {spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {activate: Necrovalley}
expect:
  answer: no
  A: {spells: [Necrovalley]}
  B: {spells: [], graveyard: [Ancient Forest]}
  under:
    modern: {answer: yes, A: {spells: [Necrovalley]}, B: {spells: [Ancient Forest]}}
---
id: yugioh-continuous-must-remain
title: A continuous trap that is destroyed in its own chain does nothing
question: Does Call of the Haunted summon if Mystical Space Typhoon is chained to it?
asks: {summoned: Luster Dragon}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on continuous cards
A: {spells: [Call of the Haunted], graveyard: [Luster Dragon]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted}
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  answer: no
  A: {monsters: [], graveyard: [Luster Dragon, Call of the Haunted]}
---
id: yugioh-control-without-room
title: A monster that changes control with no zone to go to is destroyed
question: What if Scapegoat fills the zones before Mind Control resolves?
asks: outcome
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
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on summoning limits
A: {hand: [Dark Armed Dragon], monsters: [Mystical Elf, Celtic Guardian]}
play:
  - {summon: Dark Armed Dragon, tribute: [Mystical Elf, Celtic Guardian]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-fusion-summon
title: Polymerization sends the materials to the graveyard and summons from the extra deck
question: Can Polymerization make Elemental HERO Gaia from Ocean in the hand and Celtic Guardian on the field?
asks: {summoned: Gaia, by: Polymerization}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fusion summons
A: {hand: [Polymerization, Elemental HERO Ocean], monsters: [Celtic Guardian], extra: [Elemental HERO Gaia]}
play:
  - {activate: Polymerization}
expect:
  answer: yes
  A: {monsters: [Gaia], graveyard: [Polymerization, Ocean, Celtic Guardian], extra: []}
---
id: yugioh-contact-summon
title: Chimeratech Fortress Dragon summons itself without a chain
question: What is the ATK of a Chimeratech Fortress Dragon made from Cyber Dragon and Jinzo?
asks: {atk: Chimeratech}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on contact summons
A: {monsters: [Cyber Dragon, Jinzo], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech, cost: [Cyber Dragon, Jinzo]}
expect:
  value: 2000
  chains: []
  A: {monsters: [{card: Chimeratech, atk: 2000}], graveyard: [Cyber Dragon, Jinzo]}
---
id: yugioh-ritual-summon
title: A ritual spell tributes a monster and summons from the hand
question: Can Black Illusion Ritual summon Relinquished from the hand by tributing Kozaky?
asks: {summoned: Relinquished, by: Black Illusion Ritual}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on ritual summons
A: {hand: [Black Illusion Ritual, Relinquished], monsters: [Kozaky]}
play:
  - {activate: Black Illusion Ritual}
expect:
  answer: yes
  A: {monsters: [Relinquished], graveyard: [Black Illusion Ritual, Kozaky]}
---
id: yugioh-gemini-summon
title: A gemini's second summon is the turn's normal summon
question: May another monster be normal summoned after Gigaplant's second summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on gemini monsters
A: {hand: [Celtic Guardian], monsters: [Gigaplant]}
play:
  - {summon: Gigaplant}
  - {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-union-substitute
title: An equipped Machina Gearframe is destroyed in its monster's place
question: Does Raigeki Break destroy a Machine that holds Gearframe?
asks: {destroyed: Cyber Dragon}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on substitutes
A: {monsters: [Cyber Dragon, Machina Gearframe]}
B: {hand: [Mystical Elf], spells: [Raigeki Break]}
play:
  - {activate: Gearframe, target: Cyber Dragon}
  - resolve
  - {activate: Raigeki Break, cost: Mystical Elf, target: Cyber Dragon}
expect:
  answer: no
  A: {monsters: [Cyber Dragon], graveyard: [Gearframe]}
---
id: yugioh-one-summon-from-hand
title: Gorz and Tragoedia cannot both summon themselves in one chain
question: May Gorz and Tragoedia both answer the same battle damage?
asks: legal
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
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: yugioh-endless-loop
title: A loop that nobody can stop is not ruled
question: What happens when a mandatory trigger sets itself off for ever?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on loops
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [a looping monster, Kozaky]}
play:
  - {attack: Celtic Guardian, target: Kozaky}
expect:
  verdict: incomplete
