# Edison: summons, and the cards that answer them.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-bottomless-trap-hole-1
title: Bottomless Trap Hole misses a monster that has dropped below 1500 ATK
question: Does a chained Shrink save my monster from Bottomless Trap Hole?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [Gene-Warped Warwolf, Shrink]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Bottomless Trap Hole}
  - {activate: Shrink, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Gene-Warped Warwolf, atk: 1000}], banished: []}
---
id: edison-bottomless-trap-hole-2
title: Bottomless Trap Hole misses a monster turned face-down
question: Does a chained Book of Moon save my monster from Bottomless Trap Hole?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [Gene-Warped Warwolf, Book of Moon]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Bottomless Trap Hole}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}], banished: []}
---
id: edison-bottomless-trap-hole-3
title: Bottomless Trap Hole cannot answer the summon of Jinzo
question: May I use Bottomless Trap Hole when Jinzo is summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-caius-the-shadow-monarch-2
title: Caius still banishes after Bottomless Trap Hole
question: Does Caius's effect resolve if Bottomless Trap Hole is chained to it?
asks: {resolves: Caius}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Archfiend Soldier], spells: [Bottomless Trap Hole]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Archfiend Soldier}
  - {activate: Bottomless Trap Hole}
expect:
  answer: yes
  verdict: legal
  chains: [[Caius the Shadow Monarch, Bottomless Trap Hole]]
  A: {banished: [Caius the Shadow Monarch]}
  B: {life: 7000, banished: [Archfiend Soldier]}
---
id: edison-torrential-tribute-1
title: Torrential Tribute is chained to a flip effect and does not stop it
question: Does Gravekeeper's Spy still summon when Torrential Tribute answers its flip summon?
asks: {summoned: any, by: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Descendant, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {flip_summon: Gravekeeper's Spy}
  - {activate: Gravekeeper's Spy, choose: Gravekeeper's Descendant}
  - {activate: Torrential Tribute}
expect:
  answer: yes
  verdict: legal
  chains: [[Gravekeeper's Spy, Torrential Tribute]]
  A: {monsters: [Gravekeeper's Descendant], graveyard: [Gravekeeper's Spy]}
---
id: edison-torrential-tribute-2
title: Torrential Tribute answers tokens summoned at link 1
question: May I use Torrential Tribute after Scapegoat resolves?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A: {hand: [Scapegoat]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Torrential Tribute}
expect:
  answer: yes
  verdict: legal
  chains: [[Scapegoat], [Torrential Tribute]]
  A: {monsters: [], graveyard: [Scapegoat]}
---
id: edison-scapegoat-3
title: Scapegoat needs four free zones
question: May I activate Scapegoat while I control two monsters?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Scapegoat]}
B: {}
play:
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-scapegoat-4
title: A monster may be set in the turn of Scapegoat
question: May I set a monster after activating Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Mystical Elf]}
B: {}
play:
  - {activate: Scapegoat}
  - resolve
  - {set: Mystical Elf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Mystical Elf, position: set}]}
---
id: edison-scapegoat-5
title: Scapegoat cannot follow a summon
question: May I activate Scapegoat in a turn in which I have summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Mystical Elf]}
B: {}
play:
  - {summon: Mystical Elf}
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-cyber-dragon-1
title: Cyber Dragon's summon starts no chain
question: Is Cyber Dragon's summon an activated effect?
asks: {activates: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {special_summon: Cyber Dragon}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {monsters: [Cyber Dragon]}
---
id: edison-blackwing-bora-the-spear-2
title: Bora may be summoned beside another Bora and a different Blackwing
question: May I special summon Bora while I control Sirocco and a Bora?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-bora-the-spear.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear], hand: [{card: Blackwing - Bora the Spear, id: second}]}
B: {}
play:
  - {special_summon: second}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear, Blackwing - Bora the Spear]}
---
id: edison-blackwing-gale-the-whirlwind-1
title: Gale's summon starts no chain
question: Is Gale's summon from the hand an activated effect?
asks: {activates: Gale}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Gale the Whirlwind]}
B: {}
play:
  - {special_summon: Blackwing - Gale the Whirlwind}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {monsters: [Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind]}
---
id: edison-blackwing-sirocco-the-dawn-2
title: Sirocco needs no tribute when only the opponent has a monster
question: May I summon Sirocco without a tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {hand: [Blackwing - Sirocco the Dawn]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Blackwing - Sirocco the Dawn}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Blackwing - Sirocco the Dawn]}
---
id: edison-blackwing-blizzard-the-far-north-1
title: Blizzard summons its target in defense position
question: In which position does Blizzard bring a Blackwing back?
asks: {position: Shura}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
A: {hand: [Blackwing - Blizzard the Far North], graveyard: [Blackwing - Shura the Blue Flame]}
B: {}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
expect:
  value: defense
  verdict: legal
  A: {monsters: [Blackwing - Blizzard the Far North, {card: Blackwing - Shura the Blue Flame, position: defense}], graveyard: []}
---
id: edison-blackwing-blizzard-the-far-north-2
title: Blizzard cannot be special summoned
question: May Call of the Haunted target Blizzard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
A: {spells: [Call of the Haunted], graveyard: [Blackwing - Blizzard the Far North]}
B: {}
play:
  - {activate: Call of the Haunted, target: Blackwing - Blizzard the Far North}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-dark-armed-dragon-1
title: Dark Armed Dragon ignores other attributes and may destroy twice
question: May a Dark Armed Dragon summoned over three DARK monsters and one other use its effect twice in a turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Kozaky, Summoned Skull, Archfiend Soldier, Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
play:
  - {special_summon: Dark Armed Dragon}
  - {activate: Dark Armed Dragon, cost: Kozaky, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Dark Armed Dragon, cost: Summoned Skull, target: Luster Dragon}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Dark Armed Dragon], banished: [Kozaky, Summoned Skull]}
  B: {monsters: []}
---
id: edison-dark-armed-dragon-2
title: Dark Armed Dragon cannot be summoned from the graveyard
question: May Call of the Haunted target a Dark Armed Dragon that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {spells: [Call of the Haunted], graveyard: [Dark Armed Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dark Armed Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-exodius-the-ultimate-forbidden-lord-3
title: Exodius shuffles the graveyard's monsters away without a chain
question: What happens when Exodius is special summoned from the hand?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {hand: [Exodius the Ultimate Forbidden Lord], graveyard: [Celtic Guardian, Gene-Warped Warwolf]}
B: {}
play:
  - {special_summon: Exodius the Ultimate Forbidden Lord}
expect:
  verdict: legal
  chains: []
  A: {monsters: [{card: Exodius the Ultimate Forbidden Lord, atk: 0}], graveyard: [], deck: 22}
---
id: edison-breaker-the-magical-warrior-1
title: Breaker spends its counter to destroy
question: What is Breaker's ATK after it destroys a trap?
asks: {atk: Breaker}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Mirror Force]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - resolve
  - {activate: Breaker the Magical Warrior, target: Mirror Force}
expect:
  value: 1600
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior]]
  A: {monsters: [{card: Breaker the Magical Warrior, atk: 1600, counters: 0}]}
  B: {graveyard: [Mirror Force]}
---
id: edison-breaker-the-magical-warrior-2
title: Breaker cannot destroy before its counter is placed
question: May Breaker use its effect in answer to a Bottomless Trap Hole chained to the counter?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Bottomless Trap Hole, Mirror Force]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - {activate: Bottomless Trap Hole}
  - {activate: Breaker the Magical Warrior, target: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-bes-crystal-core-6
title: Crystal Core gets three counters in a chain
question: Does placing the counters on B.E.S. Crystal Core use the chain?
asks: {activates: B.E.S. Crystal Core}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
A: {monsters: [Celtic Guardian], hand: [B.E.S. Crystal Core]}
B: {}
play:
  - {summon: B.E.S. Crystal Core, tribute: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[B.E.S. Crystal Core]]
  A: {monsters: [{card: B.E.S. Crystal Core, counters: 3}]}
---
id: edison-black-rose-dragon-1
title: Dandylion's tokens arrive after Black Rose Dragon clears the field
question: Do the tokens survive when Dandylion is material for Black Rose Dragon?
asks: {count: monsters, of: A, card: Fluff Token, is: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
A: {monsters: [Flamvell Magician, Dandylion], extra: [Black Rose Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {special_summon: Black Rose Dragon, cost: [Flamvell Magician, Dandylion]}
  - {activate: Black Rose Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Dandylion, Black Rose Dragon]]
  A: {monsters: [Fluff Token, Fluff Token], graveyard: [Flamvell Magician, Dandylion, Black Rose Dragon]}
  B: {monsters: []}
---
id: edison-elemental-hero-stratos-2
title: Stratos searches for a HERO
question: May Stratos add Destiny HERO - Plasma?
asks: {to-hand: Plasma, by: Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {hand: [Elemental HERO Stratos], deck: [Destiny HERO - Plasma, 10]}
B: {}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 2, choose: Destiny HERO - Plasma}
expect:
  answer: yes
  verdict: legal
  A: {hand: [Destiny HERO - Plasma], deck: 10}
---
id: edison-elemental-hero-stratos-3
title: Stratos cannot choose to destroy without another HERO
question: May a lone Stratos destroy a trap?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {hand: [Elemental HERO Stratos]}
B: {spells: [Mirror Force]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 1, choose: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-elemental-hero-stratos-4
title: Stratos destroys one card for each other HERO
question: How many cards does Stratos destroy beside Destiny HERO - Plasma?
asks: {how-many: {destroyed: any, by: Stratos}}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [Destiny HERO - Plasma], hand: [Elemental HERO Stratos]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 1, choose: Mirror Force}
expect:
  value: 1
  verdict: legal
  B: {spells: [Sakuretsu Armor], graveyard: [Mirror Force]}
---
id: edison-mind-control-2
title: A monster taken by Mind Control may be synchro material
question: May I synchro summon with the monster that Mind Control took?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Mind Control], extra: [Black Rose Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Mind Control, target: Gene-Warped Warwolf}
  - resolve
  - {special_summon: Black Rose Dragon, cost: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf]}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Black Rose Dragon]}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf]}
---
id: edison-mind-control-3
title: A monster taken by Mind Control cannot be tributed
question: May I tribute summon with the monster that Mind Control took?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Mind Control, target: Gene-Warped Warwolf}
  - resolve
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-tragoedia-5
title: Tragoedia may copy a level for a synchro summon
question: May Tragoedia become level 4 and be material for Black Rose Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia, Blackwing - Gale the Whirlwind], graveyard: [Celtic Guardian], extra: [Black Rose Dragon]}
B: {}
play:
  - {activate: Tragoedia, effect: 3, target: Celtic Guardian}
  - resolve
  - {special_summon: Black Rose Dragon, cost: [Blackwing - Gale the Whirlwind, Tragoedia]}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Black Rose Dragon], graveyard: [Celtic Guardian, Blackwing - Gale the Whirlwind, Tragoedia]}
---
id: edison-dandylion-1
title: Fluff Tokens cannot be tributed for a set in their first turn
question: May I tribute set with a token that Dandylion made this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Dandylion, Summoned Skull], spells: [Raigeki Break]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Raigeki Break, cost: Dandylion, target: Gene-Warped Warwolf}
  - {set: Summoned Skull, tribute: Fluff Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-dandylion-2
title: Dandylion makes two tokens or none
question: Does Dandylion make one token if only one monster zone is free?
asks: {summoned: any, by: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {monsters: [Celtic Guardian, Mystical Elf, Giant Soldier of Stone, Luster Dragon], hand: [Dandylion], spells: [Raigeki Break]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Raigeki Break, cost: Dandylion, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Raigeki Break], [Dandylion]]
  A: {monsters: [Celtic Guardian, Mystical Elf, Giant Soldier of Stone, Luster Dragon]}
