# Starlight: timing points of effects.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-answer-after-targeting
title: A link is answered once its target is chosen, at the point where its chain began
question: At which timing point does the opponent's Fire Bolt answer Shatter?
asks: {when: {chained: Fire Bolt, to: Shatter}}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: main-during}
expect:
  value: [main-during]
  chains: [[Shatter, Fire Bolt]]
  A: {life: 3200}
  B: {followers: []}
---
id: starlight-at-card-use
title: No card is played by choice as Shatter is played
question: May a set Fire Bolt be activated as Shatter is played?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: card-use}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-cost
title: No card is played by choice while a cost is paid
question: May a set Fire Bolt be activated while a cost is paid?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Blood Pact]}
B: {spells: [Fire Bolt]}
play:
  - {activate: Blood Pact}
  - {activate: Fire Bolt, at: cost}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-activation
title: No card is played by choice at the moment Shatter's effect is activated
question: May a set Fire Bolt be activated at the moment Shatter's effect is activated?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: activation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-targeting
title: No card is played by choice while Shatter's target is chosen
question: May a set Fire Bolt be activated while Shatter's target is chosen?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: targeting}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-resolution
title: No card is played by choice while Shatter resolves
question: May a set Fire Bolt be activated while Shatter resolves?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: resolution}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-after-resolution
title: No card is played by choice just after Shatter has resolved
question: May a set Fire Bolt be activated just after Shatter has resolved?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: after-resolution}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-spell-to-graveyard
title: No card is played by choice as Shatter goes to the graveyard
question: May a set Fire Bolt be activated as Shatter goes to the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Shatter]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {activate: Shatter, target: Lantern Page}
  - {activate: Fire Bolt, at: spell-to-graveyard}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
