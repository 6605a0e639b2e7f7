# Edison: triggers at the end of the damage step.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-mystic-tomato-1
title: A monster found by an attacking Mystic Tomato may attack
question: If my Mystic Tomato dies attacking, may the monster it summons attack too?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
phase: battle
A: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
B: {monsters: [Gene-Warped Warwolf, Kozaky]}
play:
  - {attack: Mystic Tomato, target: Gene-Warped Warwolf}
  - {activate: Mystic Tomato, choose: Sangan}
  - {attack: Sangan, target: Kozaky}
expect:
  answer: yes
  verdict: legal
  A: {life: 7400, monsters: [Sangan]}
  B: {life: 7400, monsters: [Gene-Warped Warwolf]}
---
id: edison-giant-rat-1
title: Giant Rat triggers for its owner
question: Does the owner get the effect when a Giant Rat that changed sides is destroyed by battle?
asks: {summons: A, by: Giant Rat}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], deck: [Giant Soldier of Stone, 10]}
B: {monsters: [{card: Giant Rat, owner: A}]}
play:
  - {attack: Gene-Warped Warwolf, target: Giant Rat}
  - {activate: Giant Rat, choose: Giant Soldier of Stone, by: A}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Gene-Warped Warwolf, {card: Giant Soldier of Stone, position: attack}], graveyard: [Giant Rat]}
  B: {life: 7400, monsters: []}
---
id: edison-shining-angel-1
title: Torrential Tribute cannot answer Shining Angel's summon
question: May I use Torrential Tribute on the monster that Shining Angel summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {monsters: [Shining Angel], deck: [Honest, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Shining Angel}
  - {activate: Shining Angel, choose: Honest}
  - {activate: Torrential Tribute}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-pyramid-turtle-1
title: Pyramid Turtle may summon a high-level Zombie
question: May Pyramid Turtle summon Ryu Kokki?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pyramid-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Pyramid Turtle], deck: [Ryu Kokki, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Pyramid Turtle}
  - {activate: Pyramid Turtle, choose: Ryu Kokki}
expect:
  answer: yes
  verdict: legal
  B: {life: 7200, monsters: [Ryu Kokki], graveyard: [Pyramid Turtle]}
---
id: edison-yomi-ship-2
title: Yomi Ship destroys the monster that beat it
question: What happens to the monster that destroys Yomi Ship by battle?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/y/yomi-ship.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Yomi Ship, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Yomi Ship}
expect:
  verdict: legal
  chains: [[Yomi Ship]]
  A: {monsters: [], graveyard: [Gene-Warped Warwolf]}
  B: {graveyard: [Yomi Ship]}
---
id: edison-blackwing-shura-the-blue-flame-1
title: The monster that Shura summons has its effects negated
question: Does Gale halve a monster if Shura summoned it?
asks: {atk: Gene-Warped Warwolf, is: 1000}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
  - {phase: main2}
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Gale the Whirlwind]}
  B: {life: 7600, monsters: [{card: Gene-Warped Warwolf, atk: 2000}]}
---
id: edison-blackwing-shura-the-blue-flame-2
title: Shura does not trigger after a tie
question: May Shura summon when both monsters are destroyed?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Dunames Dark Witch}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-blackwing-shura-the-blue-flame-3
title: Shura does not trigger when its victim is banished
question: May Shura summon while Dimensional Fissure applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-flamvell-firedog-1
title: The monster that Firedog summons may attack
question: May Flamvell Magician attack in the battle phase in which Firedog summons it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Flamvell Firedog, target: Celtic Guardian}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
  - {attack: Flamvell Magician}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Flamvell Firedog, Flamvell Magician]}
  B: {life: 6100}
---
id: edison-flamvell-firedog-2
title: Firedog does not trigger after a tie
question: May Flamvell Firedog summon when both monsters are destroyed?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {attack: Flamvell Firedog, target: Luster Dragon}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-goyo-guardian-1
title: Goyo Guardian shares a chain with Mystic Tomato
question: Does Mystic Tomato still summon when Goyo Guardian takes it?
asks: {summoned: any, by: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Goyo Guardian, target: Mystic Tomato}
  - {activate: Goyo Guardian}
  - {activate: Mystic Tomato, choose: Sangan}
expect:
  answer: yes
  verdict: legal
  chains: [[Goyo Guardian, Mystic Tomato]]
  A: {monsters: [Goyo Guardian, {card: Mystic Tomato, position: defense}]}
  B: {life: 6600, monsters: [Sangan], graveyard: []}
---
id: edison-goyo-guardian-2
title: Goyo Guardian returned by Penguin Soldier takes nothing
question: May Goyo Guardian trigger after a flip effect has removed it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [{card: Penguin Soldier, position: set}]}
play:
  - {attack: Goyo Guardian, target: Penguin Soldier}
  - {activate: Penguin Soldier, target: Goyo Guardian}
  - {activate: Goyo Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-colossal-fighter-1
title: Colossal Fighter destroyed by a flip effect does not trigger
question: May Colossal Fighter come back after Man-Eater Bug destroys it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [Colossal Fighter]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Colossal Fighter, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Colossal Fighter}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-colossal-fighter-2
title: Colossal Fighter may take a Warrior from the opponent's graveyard
question: May Colossal Fighter summon a Warrior from the opponent's graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [Red Dragon Archfiend], graveyard: [Celtic Guardian]}
B: {monsters: [Colossal Fighter]}
play:
  - {attack: Red Dragon Archfiend, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  A: {graveyard: []}
  B: {life: 7900, monsters: [Celtic Guardian], graveyard: [Colossal Fighter]}
---
id: edison-ryu-kokki-1
title: Ryu Kokki destroys a Spellcaster that survived the battle
question: Does Ryu Kokki's effect destroy a Spellcaster that Waboku protected?
asks: {destroyed: Mystical Elf, by: Ryu Kokki}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Waboku]}
play:
  - {attack: Ryu Kokki, target: Mystical Elf}
  - {activate: Waboku}
expect:
  answer: yes
  verdict: legal
  chains: [[Waboku], [Ryu Kokki]]
  B: {monsters: [], graveyard: [Mystical Elf, Waboku]}
---
id: edison-legendary-jujitsu-master-2
title: Jujitsu Master returns its attacker even when destroyed
question: Does Legendary Jujitsu Master trigger after losing the battle?
asks: {activates: Legendary Jujitsu Master}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Legendary Jujitsu Master, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Legendary Jujitsu Master}
expect:
  answer: yes
  verdict: legal
  chains: [[Legendary Jujitsu Master]]
  A: {monsters: [], deck: 21}
  B: {graveyard: [Legendary Jujitsu Master]}
---
id: edison-bes-crystal-core-1
title: Crystal Core survives a battle at the price of a counter
question: What happens when B.E.S. Crystal Core loses a battle with counters on it?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: B.E.S. Crystal Core, counters: 3}]}
play:
  - {attack: Summoned Skull, target: B.E.S. Crystal Core}
expect:
  verdict: legal
  chains: [[B.E.S. Crystal Core]]
  B: {life: 7600, monsters: [{card: B.E.S. Crystal Core, counters: 2}]}
---
id: edison-bes-crystal-core-2
title: Crystal Core without counters is destroyed after it battles
question: What happens when B.E.S. Crystal Core attacks with no counter?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
expect:
  verdict: legal
  A: {monsters: [], graveyard: [B.E.S. Crystal Core]}
  B: {life: 7300, graveyard: [Celtic Guardian]}
---
id: edison-blackwing-armor-master-1
title: Armor Master survives its attack and leaves a counter
question: What happens when Blackwing Armor Master attacks a stronger monster?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [Goyo Guardian]}
play:
  - {attack: Blackwing Armor Master, target: Goyo Guardian}
  - {activate: Blackwing Armor Master, at: damage-step-end}
expect:
  verdict: legal
  A: {life: 8000, monsters: [Blackwing Armor Master]}
  B: {monsters: [{card: Goyo Guardian, counters: 1}]}
---
id: edison-blackwing-armor-master-2
title: Armor Master removes its counters to take ATK and DEF to 0
question: What does removing the Wedge Counter do in main phase 2?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [Goyo Guardian]}
play:
  - {attack: Blackwing Armor Master, target: Goyo Guardian}
  - {activate: Blackwing Armor Master, at: damage-step-end}
  - {phase: main2}
  - {activate: Blackwing Armor Master}
expect:
  verdict: legal
  B: {monsters: [{card: Goyo Guardian, atk: 0, def: 0, counters: 0}]}
---
id: edison-peten-the-dark-clown-1
title: Peten destroyed by battle does not miss the timing
question: May Peten the Dark Clown use its effect after losing a battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Peten the Dark Clown, id: fallen, position: defense}], deck: [Peten the Dark Clown, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: fallen}
  - {activate: fallen}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [Peten the Dark Clown], graveyard: [], banished: [Peten the Dark Clown], deck: 10}
---
id: edison-goblin-zombie-2
title: Goblin Zombie searches in the damage step
question: Does Goblin Zombie search when it is destroyed by battle?
asks: {to-hand: any, by: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Goblin Zombie, position: set}], deck: [Spirit Reaper, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Goblin Zombie}
expect:
  answer: yes
  verdict: legal
  chains: [[Goblin Zombie]]
  B: {hand: [Spirit Reaper], graveyard: [Goblin Zombie]}
---
id: edison-card-trooper-1
title: A set Card Trooper draws when destroyed
question: Do I draw if Card Trooper is destroyed while face-down?
asks: {draws: B, by: Card Trooper}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: Card Trooper, position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: Card Trooper}
expect:
  answer: yes
  verdict: legal
  chains: [[Mystic Swordsman LV2], [Card Trooper]]
  B: {graveyard: [Card Trooper], deck: 19}
