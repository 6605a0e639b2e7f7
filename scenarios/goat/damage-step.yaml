# Goat: the six sub-steps of the damage step.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-rush-in-calculation
title: Rush Recklessly is used in damage calculation
question: Can I use Rush Recklessly during damage calculation?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox], hand: [Rush Recklessly]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Battle Ox, target: Gemini Elf}
  - {activate: Rush Recklessly, target: Battle Ox, at: damage-calculation}
expect:
  answer: yes
  B: {life: 7500, graveyard: [Gemini Elf]}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-rush-not-at-start
title: Rush Recklessly cannot be used at the start of the damage step
question: Can I use Rush Recklessly at the start of the damage step?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox], hand: [Rush Recklessly]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Battle Ox, target: Gemini Elf}
  - {activate: Rush Recklessly, target: Battle Ox, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    edison: {answer: yes}
---
id: goat-rush-not-before-calculation
title: Rush Recklessly cannot be used before damage calculation
question: Can I use Rush Recklessly just before damage calculation?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox], hand: [Rush Recklessly]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Battle Ox, target: Gemini Elf}
  - {activate: Rush Recklessly, target: Battle Ox, at: before-damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  depends_on: [stat-changers]
  under:
    edison: {answer: yes}
---
id: goat-changers-before-too
title: On the other reading, Rush Recklessly may be used before damage calculation
question: Can Rush Recklessly be used in the second sub-step, as one account has it?
asks: legal
ruleset: goat
source: https://github.com/Prehistoic/TurnZero (FormatRulesData.kt)
readings: {stat-changers: before-too}
phase: battle
A: {monsters: [Battle Ox], hand: [Rush Recklessly]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Battle Ox, target: Gemini Elf}
  - {activate: Rush Recklessly, target: Battle Ox, at: before-damage-calculation}
expect:
  answer: yes
  B: {life: 7500}
---
id: goat-one-chain-of-changers
title: A second Limiter Removal cannot follow one that Solemn Judgment negated
question: Can I play another Limiter Removal after the first is negated in damage calculation?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [X-Head Cannon], hand: [Limiter Removal, Limiter Removal]}
B: {monsters: [Airknight Parshath], spells: [Solemn Judgment]}
play:
  - {attack: X-Head Cannon, target: Airknight Parshath}
  - {activate: Limiter Removal, at: damage-calculation}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Limiter Removal, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: goat-changers-share-a-chain
title: A trap that changes ATK may be chained to Injection Fairy Lily
question: Can I chain Reinforcements to Injection Fairy Lily in damage calculation?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Reinforcements]}
play:
  - {attack: Injection Fairy Lily, target: Blue-Eyes White Dragon}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Reinforcements, target: Blue-Eyes White Dragon, at: damage-calculation}
expect:
  answer: yes
  chains: [[Injection Fairy Lily, Reinforcements]]
  A: {life: 5900, graveyard: [Injection Fairy Lily]}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-trigger-is-the-one-chain
title: A changer that was not chained to Disc Fighter cannot start a second chain
question: Can I wait for a trigger of damage calculation to resolve, and then boost?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9); https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Disc Fighter)
phase: battle
A: {monsters: [Disc Fighter], hand: [Rush Recklessly]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Disc Fighter, target: Celtic Guardian}
  - {activate: Disc Fighter}
  - resolve
  - {activate: Rush Recklessly, target: Disc Fighter, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-kuriboh-on-lily
title: Kuriboh may be chained to Injection Fairy Lily
question: How much damage do I take from a boosted Injection Fairy Lily if I use Kuriboh to stop it?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Kuriboh)
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Kuriboh]}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Kuriboh}
expect:
  value: 0
  chains: [[Injection Fairy Lily, Kuriboh]]
---
id: goat-my-body-not-in-damage-step
title: My Body as a Shield cannot answer a flip effect in the damage step
question: Can My Body as a Shield negate a Man-Eater Bug that was attacked?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox], hand: [My Body as a Shield]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Battle Ox, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Battle Ox}
  - {activate: My Body as a Shield}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-counter-trap-in-damage-step
title: Divine Wrath may answer a flip effect in the damage step
question: Can Divine Wrath negate a Man-Eater Bug that was attacked?
asks: {negated: Man-Eater Bug}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox], hand: [Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Battle Ox, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Battle Ox}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  answer: yes
  A: {monsters: [Battle Ox]}
---
id: goat-swordsman-at-start
title: Mystic Swordsman LV2 destroys a set monster without flipping it
question: Does Magician of Faith flip when Mystic Swordsman LV2 attacks it?
asks: {activates: Magician of Faith}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {attack: Mystic Swordsman LV2, target: Magician of Faith}
  - {activate: Mystic Swordsman LV2, at: damage-step-start}
expect:
  answer: no
  B: {hand: [], graveyard: [Pot of Greed, Magician of Faith]}
---
id: goat-bounder-before-lily
title: Reflect Bounder deals its damage before Injection Fairy Lily gains ATK
question: How much does Reflect Bounder burn an attacking Injection Fairy Lily for?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Reflect Bounder)
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Injection Fairy Lily, target: Reflect Bounder}
  - {activate: Reflect Bounder, at: before-damage-calculation}
  - {activate: Injection Fairy Lily, at: damage-calculation}
expect:
  value: 400
  B: {life: 6300}
---
id: goat-attacker-gone-before-calculation
title: There is no damage calculation once Divine Wrath has destroyed the target
question: How much damage is dealt if Divine Wrath destroys Reflect Bounder as it triggers?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Divine Wrath)
phase: battle
A: {monsters: [Gemini Elf], hand: [Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Gemini Elf, target: Reflect Bounder}
  - {activate: Reflect Bounder}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  value: 0
  A: {life: 8000}
---
id: goat-attacker-gone-in-calculation
title: An attacker that Divine Wrath destroys in damage calculation deals no damage
question: How much battle damage is there if Divine Wrath answers Injection Fairy Lily?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Divine Wrath)
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  value: 0
  A: {life: 6000, monsters: []}
---
id: goat-gorilla-waits
title: A set Berserk Gorilla destroys itself only after damage calculation
question: When does a set Berserk Gorilla that is attacked destroy itself?
asks: {when: {destroyed: Berserk Gorilla}}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Sangan]}
B: {monsters: [{card: Berserk Gorilla, position: set}]}
play:
  - {attack: Sangan, target: Berserk Gorilla}
expect:
  value: [after-battle-damage]
  B: {monsters: []}
---
id: goat-reaper-after-calculation
title: A Spirit Reaper that Rush Recklessly targets battles first, and then destroys itself
question: How much battle damage does Spirit Reaper deal if Rush Recklessly targets it in the damage step?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Spirit Reaper)
phase: battle
A: {monsters: [Spirit Reaper], hand: [Rush Recklessly]}
B: {monsters: [Magician of Faith]}
play:
  - {attack: Spirit Reaper, target: Magician of Faith}
  - {activate: Rush Recklessly, target: Spirit Reaper, at: damage-calculation}
expect:
  value: 700
  A: {monsters: []}
  B: {monsters: []}
---
id: goat-zombyra-before-recruiter
title: Zombyra the Dark loses its ATK before Mystic Tomato reaches the graveyard
question: When does Zombyra the Dark trigger after it destroys a monster?
asks: {when: {activates: Zombyra the Dark}}
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Zombyra the Dark); https://github.com/ProjectIgnis/CardScripts (goat/c504700152.lua)
phase: battle
A: {monsters: [Zombyra the Dark]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Zombyra the Dark, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect:
  value: [resolve-effects]
  chains: [[Zombyra the Dark], [Mystic Tomato]]
  A: {monsters: [{card: Zombyra the Dark, atk: 1900}]}
  under:
    edison: {value: [damage-step-end], chains: [[Zombyra the Dark, Mystic Tomato]]}
---
id: goat-apprentice-on-the-field
title: Apprentice Magician recruits while it is still on the field
question: When does Apprentice Magician trigger after it loses a battle?
asks: {when: {activates: Apprentice Magician}}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Apprentice Magician, position: set}], deck: [Magician of Faith, 10]}
play:
  - {attack: Battle Ox, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: Magician of Faith}
expect:
  value: [resolve-effects]
  B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Apprentice Magician]}
  under:
    edison: {value: [damage-step-end]}
---
id: goat-apprentice-skill-drain
title: Skill Drain negates Apprentice Magician, which activates on the field
question: Does Skill Drain stop Apprentice Magician from recruiting?
asks: {summoned: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Apprentice Magician)
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Apprentice Magician, position: set}], deck: [Magician of Faith, 10]}
play:
  - {attack: Battle Ox, target: Apprentice Magician}
  - {activate: Apprentice Magician}
expect:
  answer: no
  B: {monsters: []}
---
id: goat-zombie-tiger-before-graveyard
title: Zombie Tiger makes the opponent discard before the beaten monster leaves
question: When does an equipped Zombie Tiger trigger?
asks: {when: {discards: B}}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Zombie Tiger)
A: {monsters: [Decayed Commander, Zombie Tiger]}
B: {monsters: [Magician of Faith], hand: [Celtic Guardian]}
play:
  - {activate: Zombie Tiger, target: Decayed Commander}
  - {phase: battle}
  - {attack: Decayed Commander, target: Magician of Faith}
expect:
  value: [resolve-effects]
---
id: goat-recruiter-at-end
title: Giant Rat triggers at the end of the damage step
question: When does Giant Rat trigger?
asks: {when: {activates: Giant Rat}}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Giant Rat], deck: [Exiled Force, 10]}
play:
  - {attack: Battle Ox, target: Giant Rat}
  - {activate: Giant Rat, choose: Exiled Force}
expect:
  value: [damage-step-end]
---
id: goat-kinetic-soldier
title: Kinetic Soldier, as the rulings call Cipher Soldier, gains its ATK against a Warrior
question: Does Kinetic Soldier beat Celtic Guardian?
asks: {destroyed: Celtic Guardian}
ruleset: goat
source: Its text
phase: battle
A: {monsters: [Kinetic Soldier]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Kinetic Soldier, target: Celtic Guardian}
expect:
  answer: yes
  B: {life: 6050}
