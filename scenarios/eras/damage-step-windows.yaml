# The eras compared: what each point of the damage step admits.
# The cases are model-labelled from the project's comparison of the three eras.
id: eras-two-changers-damage-step-start
title: ATK may be changed in two separate chains at the start of the damage step
question: May Shrink wait for Rush Recklessly to resolve at the start of the damage step?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
note: The Guardian has 700 + 700 ATK against 1900. No source limits the number of chains here in Edison.
phase: battle
A: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [Luster Dragon], spells: [Shrink]}
play:
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
  - resolve
  - {activate: Shrink, target: Celtic Guardian, at: damage-step-start}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Shrink]]
  A: {life: 7500, monsters: []}
---
id: eras-two-changers-flip
title: ATK may be changed in two separate chains as the target is flipped
question: May Shrink wait for Rush Recklessly to resolve as the target is flipped?
asks: legal
ruleset: edison
source: Era comparison, the damage step
note: The Guardian has 700 + 700 ATK against 1900. No source limits the number of chains here in Edison.
phase: battle
A: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [Luster Dragon], spells: [Shrink]}
play:
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: flip}
  - resolve
  - {activate: Shrink, target: Celtic Guardian, at: flip}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Shrink]]
  A: {life: 7500, monsters: []}
---
id: eras-two-changers-before-damage-calculation
title: ATK may be changed in two separate chains before damage calculation
question: May Shrink wait for Rush Recklessly to resolve before damage calculation?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
note: The Guardian has 700 + 700 ATK against 1900.
phase: battle
A: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [Luster Dragon], spells: [Shrink]}
play:
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: before-damage-calculation}
  - resolve
  - {activate: Shrink, target: Celtic Guardian, at: before-damage-calculation}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Shrink]]
  A: {life: 7500, monsters: []}
---
id: eras-no-free-trap-flip
title: An ordinary trap cannot be activated as the target is flipped
question: May Jar of Greed be activated as the target is flipped?
asks: legal
ruleset: edison
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Jar of Greed, at: flip}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-no-free-trap-before-damage-calculation
title: An ordinary trap cannot be activated before damage calculation
question: May Jar of Greed be activated before damage calculation?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Jar of Greed, at: before-damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-no-free-trap-damage-determination
title: An ordinary trap cannot be activated while the damage is determined
question: May Jar of Greed be activated while the damage is determined?
asks: legal
ruleset: ygo-2009
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Jar of Greed, at: damage-determination}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-no-free-trap-battle-damage
title: An ordinary trap cannot be activated as battle damage is dealt
question: May Jar of Greed be activated as battle damage is dealt?
asks: legal
ruleset: ygo-2009
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Jar of Greed, at: battle-damage}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-no-free-trap-damage-step-end
title: An ordinary trap cannot be activated at the end of the damage step
question: May Jar of Greed be activated at the end of the damage step?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Jar of Greed, at: damage-step-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-battle-step-before-damage-step
title: The battle step's chains come before those of the damage step
question: Can Shrink still be used after a trap in the battle step?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon]}
B: {spells: [Jar of Greed, Shrink]}
play:
  - {attack: Luster Dragon}
  - {activate: Jar of Greed, at: battle-step}
  - resolve
  - {activate: Shrink, target: Luster Dragon, at: damage-step-start}
expect:
  answer: yes
  B: {life: 7050, deck: 19}
---
id: eras-changer-then-kuriboh
title: The last chance for Rush Recklessly comes before Kuriboh's moment
question: May Kuriboh wait until Rush Recklessly has resolved before damage calculation?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
phase: battle
A: {monsters: [Luster Dragon], spells: [Rush Recklessly]}
B: {hand: [Kuriboh]}
play:
  - {attack: Luster Dragon}
  - {activate: Rush Recklessly, at: before-damage-calculation}
  - resolve
  - {activate: Kuriboh}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Kuriboh]]
  B: {life: 8000}
---
id: eras-damage-calculation-one-chain
title: Kuriboh cannot wait for Injection Fairy Lily to resolve
question: May Kuriboh start a second chain during damage calculation?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Kuriboh]}
play:
  - {attack: Lily}
  - {activate: Lily}
  - resolve
  - {activate: Kuriboh}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: eras-attacker-leaves-at-flip
title: There is no damage calculation if the attacker leaves as the target is flipped
question: Is damage calculated if an attacking Doomcaliber Knight must negate Honest in Edison's second sub-step?
asks: {battles: Dunames Dark Witch}
ruleset: edison
source: Era comparison, the damage step
phase: battle
A: {monsters: [Doomcaliber Knight]}
B: {hand: [Honest], monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {attack: Doomcaliber Knight, target: Dunames}
  - {activate: Honest, at: flip}
expect:
  answer: no
  chains: [[Honest, Doomcaliber Knight]]
  A: {monsters: []}
  B: {monsters: [{card: Dunames, position: defense}]}
---
id: eras-target-leaves-in-calculation
title: No damage is dealt if the target leaves during the chain of damage calculation
question: Is any damage dealt if an attacked Doomcaliber Knight must negate Honest during damage calculation?
asks: {damaged: any}
ruleset: [ygo-2009, edison]
source: Era comparison, the damage step
phase: battle
A: {hand: [Honest], monsters: [Dunames Dark Witch]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {attack: Dunames, target: Doomcaliber Knight}
  - {activate: Honest, at: damage-calculation}
expect:
  answer: no
  chains: [[Honest, Doomcaliber Knight]]
  A: {life: 8000, monsters: [Dunames]}
  B: {life: 8000, monsters: []}
---
id: eras-ha-des-before-bounder
title: Ha Des negates Reflect Bounder in time for it to be destroyed by battle
question: Does Armory Arm on Ha Des deal its damage for Reflect Bounder?
asks: {damaged: B, by: Armory Arm}
ruleset: [ygo-2009, edison]
source: Era comparison, the damage step
note: Bounder reflects 3450 before it loses. Its self-destruction is negated, so B takes 1750 in battle and 1700 from the Arm.
A: {monsters: [Dark Ruler Ha Des, Armory Arm]}
B: {monsters: [Reflect Bounder]}
play:
  - {activate: Armory Arm, target: Ha Des}
  - {phase: battle}
  - {attack: Ha Des, target: Reflect Bounder}
expect:
  answer: yes
  A: {life: 4550}
  B: {life: 4550, monsters: []}
---
id: eras-negated-attack-counts-reading
title: On the revised wording, Red Dragon Archfiend spares a monster whose attack was negated
question: Is Celtic Guardian destroyed in the end phase if a negated attack counts as an attack?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: Era comparison, pool cards that differ, "Red Dragon Archfiend"
readings: {negated-attack: counts}
phase: battle
A: {monsters: [Red Dragon Archfiend, Celtic Guardian]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {phase: end}
expect:
  answer: no
  depends_on: [negated-attack]
  A: {life: 6600, monsters: [Red Dragon Archfiend, Celtic Guardian]}
