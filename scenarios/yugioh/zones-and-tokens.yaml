# Yu-Gi-Oh! in every era: zones and tokens.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-sixth-monster
title: A sixth monster cannot be summoned
question: May a player with five monsters normal summon without a tribute?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the five zones
A: {hand: [Gene-Warped Warwolf], monsters: [Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian]}
play:
  - {summon: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-tribute-frees-zone
title: A tribute frees a zone on a full field
question: May a player with five monsters tribute summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the five zones
A: {hand: [Summoned Skull], monsters: [Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Celtic Guardian]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
expect:
  answer: yes
  A: {monsters: [Mystical Elf, Mystical Elf, Mystical Elf, Celtic Guardian, Summoned Skull]}
---
id: yugioh-sixth-spell
title: A spell from the hand needs a free zone
question: May a spell be activated from the hand with five cards set?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the five zones
A: {hand: [Smashing Ground], spells: [Waboku, Waboku, Waboku, Sakuretsu Armor, Sakuretsu Armor]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-tokens-need-zones
title: Scapegoat needs four free zones
question: May Scapegoat be activated with two monsters on the field?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tokens
A: {hand: [Scapegoat], monsters: [Mystical Elf, Celtic Guardian]}
play:
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-token-destroyed
title: A destroyed token goes nowhere
question: Does a token destroyed by battle reach the graveyard?
asks: {to-graveyard: Sheep Token}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tokens
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Scapegoat]}
play:
  - {activate: Scapegoat}
  - {attack: Celtic Guardian, target: Sheep Token}
expect:
  answer: no
  B: {life: 8000, monsters: [Sheep Token, Sheep Token, Sheep Token], graveyard: [Scapegoat]}
---
id: yugioh-token-returned
title: A token sent to the hand goes nowhere
question: Does a token returned by Compulsory Evacuation Device reach the hand?
asks: {to-hand: Fluff Token}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on tokens
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [{card: Fluff Token, position: defense}]}
play:
  - {activate: Compulsory Evacuation Device, target: Fluff Token}
expect:
  answer: no
  B: {monsters: [], hand: []}
---
id: yugioh-sheep-token-no-tribute
title: A Sheep Token from an earlier turn cannot be tributed for a summon
question: I have had a Sheep Token since last turn, and Skill Drain is face-up. May I tribute it for Summoned Skull?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Summoned Skull], monsters: [{card: Sheep Token, position: defense}]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Sheep Token}
expect: {answer: no, verdict: illegal}
