# The eras compared: damage step.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-no-battler-no-calculation
title: Nobody has battled if a battler leaves before calculation
question: Does Legendary Jujitsu Master trigger after Ehren shuffles it away?
asks: {activates: Legendary Jujitsu Master}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on a battler that leaves before calculation
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Legendary Jujitsu Master, position: defense}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Legendary Jujitsu Master}
expect:
  answer: no
  chains: [['Ehren, Lightsworn Monk']]
  A: {life: 8000, monsters: ['Ehren, Lightsworn Monk']}
  B: {monsters: [], deck: 21}
---
id: eras-flipped-then-destroyed
title: A flipped monster that left still used its flip effect, and does not today
question: Does Penguin Soldier's flip effect happen after Ehren shuffles it away?
asks: {activates: Penguin Soldier}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on a flipped monster that has left the field
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Penguin Soldier, position: set}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Penguin Soldier}
  - {activate: Penguin Soldier, target: 'Ehren, Lightsworn Monk'}
expect:
  answer: yes
  A: {monsters: [], hand: ['Ehren, Lightsworn Monk']}
  B: {deck: 21}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 2}
---
id: eras-removed-face-down
title: A monster removed while face-down has no flip effect in any era
question: Does Man-Eater Bug's effect happen after Mystic Swordsman LV2 destroys it?
asks: {activates: Man-Eater Bug}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on a flipped monster that has left the field
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: Man-Eater Bug}
expect:
  answer: no
  chains: [[Mystic Swordsman LV2]]
  A: {monsters: [Mystic Swordsman LV2]}
  B: {graveyard: [Man-Eater Bug]}
---
id: eras-marked-no-target
title: A marked monster cannot be targeted in any era
question: May a Snowman Eater destroyed by battle target itself?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the limits on a marked monster
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Snowman Eater}
  - {activate: Snowman Eater, target: Snowman Eater}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-marked-picked
title: Today's Ryko does not target, so it may pick a marked monster
question: May a Ryko destroyed by battle destroy itself?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the limits on a marked monster
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: 'Ryko, Lightsworn Hunter'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    modern: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}, B: {monsters: [], deck: 17}}
---
id: eras-marked-no-quick-effect
title: A marked monster cannot use an optional quick effect in any era
question: May a Stardust Dragon destroyed by battle negate Red Dragon Archfiend?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the limits on a marked monster
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Stardust Dragon, position: defense}]}
play:
  - {attack: Red Dragon Archfiend, target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-marked-doomcaliber
title: A marked Doomcaliber Knight still must negate
question: Does a Doomcaliber Knight destroyed by battle negate Airknight's draw?
asks: {negated: Airknight Parshath, by: Doomcaliber Knight}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the limits on a marked monster
phase: battle
A: {monsters: [Airknight Parshath]}
B: {monsters: [{card: Doomcaliber Knight, position: defense}]}
play:
  - {attack: Airknight Parshath, target: Doomcaliber Knight}
expect:
  answer: yes
  chains: [[Airknight Parshath, Doomcaliber Knight]]
  A: {hand: [], graveyard: [Airknight Parshath]}
  B: {life: 7900, graveyard: [Doomcaliber Knight]}
---
id: eras-destroyed-kokki
title: Ryu Kokki triggers even when destroyed, in every era
question: Does Ryu Kokki destroy the Warrior that destroyed it?
asks: {destroyed: Goyo Guardian, by: Ryu Kokki}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the limits on a marked monster
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Ryu Kokki]}
play:
  - {attack: Goyo Guardian, target: Ryu Kokki}
expect:
  answer: yes
  chains: [[Ryu Kokki]]
  A: {graveyard: [Goyo Guardian]}
  B: {life: 7600, graveyard: [Ryu Kokki]}
---
id: eras-marked-then-removed
title: A marked monster removed by an effect was not destroyed by battle
question: May Giant Rat recruit after Red Dragon Archfiend's effect destroys it?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on a marked monster that an effect removes
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Giant Rat, position: defense}], deck: [Giant Soldier of Stone, 10]}
play:
  - {attack: Red Dragon Archfiend, target: Giant Rat}
  - {activate: Giant Rat, choose: Giant Soldier of Stone}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-victor-must-remain
title: Goyo Guardian must still be on the field at the end of the damage step
question: May Goyo Guardian take the Man-Eater Bug that destroyed it?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on Shura, Firedog and Goyo at the end
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Goyo Guardian, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Goyo Guardian}
  - {activate: Goyo Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: eras-victor-remains
title: A Goyo Guardian that is still face-up takes its victim
question: May Goyo Guardian take a monster that it destroyed by battle?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on Shura, Firedog and Goyo at the end
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Goyo Guardian, target: Celtic Guardian}
  - {activate: Goyo Guardian, at: damage-step-end}
expect:
  answer: yes
  A: {monsters: [Goyo Guardian, {card: Celtic Guardian, position: defense}]}
  B: {life: 6600, graveyard: []}
---
id: eras-honest-after-calculation
title: Honest cannot be used after damage calculation in any era
question: May Honest be used once battle damage has been dealt?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, the damage step, on the last moment for Honest and Kalut
phase: battle
A: {monsters: [Dunames Dark Witch], hand: [Honest]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Dunames Dark Witch, target: Mystical Elf}
  - {activate: Honest, at: after-damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
