# Yu-Gi-Oh! in every era: summons.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-level-four-no-tribute
title: A level 4 monster needs no tribute
question: May a level 4 monster be normal summoned to an empty field?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tributes
A: {hand: [Gene-Warped Warwolf]}
play:
  - {summon: Gene-Warped Warwolf}
expect:
  answer: yes
  chains: []
  A: {hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack}]}
---
id: yugioh-level-six-one-tribute
title: A level 6 monster takes one tribute
question: How many tributes does Summoned Skull need?
asks: {how-many: {tributed: any}}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tributes
A: {hand: [Summoned Skull], monsters: [Celtic Guardian]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
expect:
  value: 1
  A: {monsters: [Summoned Skull], graveyard: [Celtic Guardian]}
---
id: yugioh-level-five-no-tribute
title: A level 5 monster cannot be set without a tribute
question: May a level 5 monster be set for free?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tributes
A: {hand: [Airknight Parshath]}
play:
  - {set: Airknight Parshath}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-level-seven-one-tribute
title: One tribute is too few for level 7
question: May Gorz be normal summoned with one tribute?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tributes
A: {hand: [Gorz the Emissary of Darkness], monsters: [Celtic Guardian]}
play:
  - {summon: Gorz the Emissary of Darkness, tribute: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-level-seven-two-tributes
title: A level 7 monster takes two tributes, set ones too
question: May a set monster be one of Gorz's two tributes?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tributes
A: {hand: [Gorz the Emissary of Darkness], monsters: [Celtic Guardian, {card: Mystical Elf, position: set}]}
play:
  - {summon: Gorz the Emissary of Darkness, tribute: [Celtic Guardian, Mystical Elf]}
expect:
  answer: yes
  A: {monsters: [Gorz the Emissary of Darkness], graveyard: [Celtic Guardian, Mystical Elf]}
---
id: yugioh-one-normal-summon
title: A set uses up the turn's normal summon
question: May a player set one monster and normal summon another?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on one normal summon or set a turn
A: {hand: [Mystical Elf, Celtic Guardian]}
play:
  - {set: Mystical Elf}
  - {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  A: {monsters: [{card: Mystical Elf, position: set}]}
---
id: yugioh-special-then-normal
title: A special summon leaves the normal summon unused
question: May a player normal summon after special summoning Cyber Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on one normal summon or set a turn
A: {hand: [Cyber Dragon, Celtic Guardian]}
B: {monsters: [Mystical Elf]}
play:
  - {special_summon: Cyber Dragon}
  - {summon: Celtic Guardian}
expect:
  answer: yes
  A: {monsters: [Cyber Dragon, Celtic Guardian]}
---
id: yugioh-negated-summon-spent
title: A negated normal summon is still spent
question: May a player summon again after Solemn Judgment negates the first summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on one normal summon or set a turn
A: {hand: [Gene-Warped Warwolf, Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Solemn Judgment, at: summon-negation}
  - {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  A: {graveyard: [Gene-Warped Warwolf]}
  B: {life: 4000}
---
id: yugioh-synchro-summon
title: A tuner and a non-tuner whose levels add up make a synchro monster
question: May a level 4 tuner and a level 4 monster make Stardust Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on synchro summons
A: {monsters: [Flamvell Magician, Celtic Guardian], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Flamvell Magician, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Stardust Dragon], graveyard: [Flamvell Magician, Celtic Guardian]}
---
id: yugioh-synchro-wrong-levels
title: Synchro materials must match the level exactly
question: May materials with 9 levels make a level 8 synchro monster?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on synchro summons
A: {monsters: [Blackwing - Gale the Whirlwind, Summoned Skull], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Blackwing - Gale the Whirlwind, Summoned Skull]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-synchro-no-tuner
title: A synchro summon needs a tuner
question: May two level 4 non-tuners make Stardust Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on synchro summons
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Gene-Warped Warwolf, Celtic Guardian]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-synchro-set-material
title: A set monster is no synchro material
question: May a face-down monster be used for a synchro summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on synchro summons
A: {monsters: [Flamvell Magician, {card: Celtic Guardian, position: set}], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Flamvell Magician, Celtic Guardian]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-synchro-returned
title: A synchro monster sent to the hand goes to the extra deck
question: Where does Compulsory Evacuation Device send Goyo Guardian?
asks: {where: Goyo Guardian}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on synchro summons
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Compulsory Evacuation Device, target: Goyo Guardian}
expect:
  value: extra
  B: {monsters: [], hand: [], extra: [Goyo Guardian], deck: 20}
---
id: two-summoned-in-two-positions
title: Monsters that one effect summons may each take a position of their own
question: Rescue Cat summons two Beasts. Can one be in attack position and the other in defense?
asks: {all: [{position: Airbellum, is: attack}, {position: Ryko, is: defense}]}
ruleset: edison
source: Official Rulebook 10, special summon
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, "Ryko, Lightsworn Hunter", 5]}
play:
  - {activate: Rescue Cat, choose: [Airbellum, Ryko], position: [attack, defense]}
expect:
  answer: yes
  A: {monsters: [{card: Airbellum, position: attack}, {card: Ryko, position: defense}]}
