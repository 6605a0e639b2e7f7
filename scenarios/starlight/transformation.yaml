# Starlight: transformation.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-37
title: Meeting its condition transforms a follower without a chain link
question: Does Star Squire transform by its condition alone, with no effect to do it?
asks: {all: [{transforms: Star Squire}, {not: {transforms: Star Squire, by: effect}}]}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Star Squire
A: {hand: [Fire Bolt]}
B: {life: 2800, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Star Squire]]
  B: {life: 2500, followers: [{card: Star Squire, form: starlight, spirit: 2500}]}
---
id: starlight-38
title: Transforming by condition is no effect, so Silence Field cannot stop it
question: Does Star Squire transform under Silence Field?
asks: {transforms: Star Squire}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Silence Field
A: {hand: [Fire Bolt], spells: [{card: Silence Field, position: face-up}]}
B: {life: 2800, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 2000, followers: [{card: Star Squire, form: starlight, spirit: 2500}]}
---
id: starlight-39
title: A follower's own transforming effect is a link and can be negated
question: May Dispel stop Moon Dancer from transforming itself?
asks: {not: {transforms: Moon Dancer}}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Moon Dancer
A: {followers: [Moon Dancer]}
B: {hand: [Dispel]}
play:
  - {activate: Moon Dancer}
  - {activate: Dispel}
expect:
  answer: yes
  chains: [[Moon Dancer, Dispel]]
  A: {soul: 2, followers: [{card: Moon Dancer, form: base, spirit: 1100}]}
---
id: starlight-squire-above-threshold
title: A follower keeps its base form until the condition is met
question: Does Star Squire transform at 2001 life?
asks: {transforms: Star Squire}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Star Squire
A: {hand: [Fire Bolt]}
B: {life: 2801, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
expect:
  answer: no
  depends_on: []
  chains: [[Fire Bolt]]
  B: {life: 2001, followers: [{card: Star Squire, form: base, spirit: 1300}]}
---
id: starlight-moon-dancer
title: Moon Dancer's own transformation is a chain link
question: Does Moon Dancer's transformation use the chain?
asks: {activates: Moon Dancer}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Moon Dancer
A: {followers: [Moon Dancer]}
play:
  - {activate: Moon Dancer}
expect:
  answer: yes
  chains: [[Moon Dancer]]
  A: {soul: 2, followers: [{card: Moon Dancer, form: starlight, spirit: 2000}]}
---
id: starlight-awaken
title: A transformation by a spell adds no link for the follower
question: Does a Moon Dancer transformed by Awaken take a chain link of its own?
asks: {activates: Moon Dancer}
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Awaken
A: {followers: [Moon Dancer], hand: [Awaken]}
play:
  - {activate: Awaken, target: Moon Dancer}
expect:
  answer: no
  chains: [[Awaken]]
  A: {soul: 3, followers: [{card: Moon Dancer, form: starlight, spirit: 2000}]}
---
id: starlight-awaken-no-form
title: Awaken needs a follower with a Starlight form
question: May Awaken target Iron Sentinel?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Awaken
A: {followers: [Iron Sentinel], hand: [Awaken]}
play:
  - {activate: Awaken, target: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-transform-keeps-spirit
title: Spirit changes survive a transformation
question: What is Moon Dancer's spirit if it transforms after Surge?
asks: {spirit: Moon Dancer}
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
A: {followers: [Moon Dancer], hand: [Surge]}
play:
  - {activate: Surge, target: Moon Dancer}
  - resolve
  - {activate: Moon Dancer}
expect:
  value: 3000
  A: {followers: [{card: Moon Dancer, form: starlight, spirit: 3000}]}
---
id: starlight-transform-keeps-attack
title: Transforming gives no second attack
question: May a follower that has attacked attack again in its Starlight form?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
phase: battle
A: {followers: [Moon Dancer], hand: [Awaken]}
play:
  - {attack: Moon Dancer}
  - {activate: Awaken, target: Moon Dancer, at: battle-during}
  - {attack: Moon Dancer}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  B: {life: 2900}
---
id: starlight-transform-keeps-target
title: Transforming does not shake off an effect
question: Does a follower escape Shatter by transforming in answer?
asks: {not: {destroyed: Moon Dancer}}
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
A: {hand: [Shatter]}
B: {followers: [Moon Dancer], hand: [Awaken]}
play:
  - {activate: Shatter, target: Moon Dancer}
  - {activate: Awaken, target: Moon Dancer}
expect:
  answer: no
  chains: [[Shatter, Awaken]]
  B: {followers: [], graveyard: [Moon Dancer, Awaken]}
---
id: starlight-transform-is-lasting
title: A follower does not change back
question: Does Star Squire return to its base form's 1300 spirit once life is above 2000 again?
asks: {spirit: Star Squire, is: 1300}
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
A: {hand: [Fire Bolt]}
B: {life: 2800, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
  - {phase: draw}
expect:
  answer: no
  B: {life: 2500, followers: [{card: Star Squire, form: starlight, spirit: 2500}]}
---
id: starlight-transform-is-no-summon
title: Transforming is not a summon
question: May Bar the Gate stop a transformation?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
A: {followers: [Moon Dancer]}
B: {hand: [Bar the Gate]}
play:
  - {activate: Moon Dancer}
  - {activate: Bar the Gate}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-transform-between-links
title: The condition for transforming is checked between links
question: Life dips to 2000 at link 2 and recovers at link 1. Does the second Star Squire transform too?
asks: {transforms: Star Squire, times: 2}
ruleset: starlight
source: Starlight rulebook, section 9, with a gap filled by interpretation
A: {life: 2800, followers: [{card: Star Squire, id: first}, Star Squire], hand: [Awaken]}
B: {spells: [Fire Bolt]}
play:
  - {activate: Awaken, target: first}
  - {activate: first}
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Awaken], [Star Squire, Fire Bolt], [Star Squire]]
  A: {life: 3000, followers: [{card: Star Squire, form: starlight}, {card: Star Squire, form: starlight}]}
