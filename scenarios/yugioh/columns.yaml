# Cards that ask about columns, or move between them. Model-labelled.
id: columns-fuse-full
title: Blasting Fuse destroys its whole column, itself too
question: My set Blasting Fuse is in a full column. How many cards does it destroy?
asks: {how-many: {destroyed: any}}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/blasting-fuse.html
A: {monsters: [{card: Celtic Guardian, column: 3}, {card: Mystical Elf, column: 1}], spells: [{card: Blasting Fuse, column: 3}]}
B: {monsters: [{card: Summoned Skull, column: 3}], spells: [{card: Mirror Force, column: 3}]}
play: [{activate: Blasting Fuse}]
expect: {value: 4, A: {monsters: [{card: Mystical Elf, column: 1}], spells: []}, B: {monsters: [], spells: []}}
---
id: columns-fuse-gap
title: Blasting Fuse cannot be activated while its column has a gap
question: The opponent's set card is in another column. Can I activate Blasting Fuse?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/blasting-fuse.html
A: {monsters: [{card: Celtic Guardian, column: 3}], spells: [{card: Blasting Fuse, column: 3}]}
B: {monsters: [{card: Summoned Skull, column: 3}], spells: [{card: Mirror Force, column: 2}]}
play: [{activate: Blasting Fuse}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: columns-fuse-chained
title: A spell that is played into the gap lets Blasting Fuse be chained, and a card that then leaves does not stop it
question: My opponent plays a spell into the column of Blasting Fuse, and answers the Fuse by returning a monster. Is the other still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/blasting-fuse.html
turn: B
A: {monsters: [{card: Celtic Guardian, column: 1}], spells: [{card: Blasting Fuse, column: 1}]}
B: {hand: [Upstart Goblin], monsters: [{card: Summoned Skull, column: 1}], spells: [{card: Compulsory Evacuation Device, column: 4}]}
play:
  - {activate: Upstart Goblin, column: 1}
  - {activate: Blasting Fuse}
  - {activate: Compulsory Evacuation Device, target: Summoned Skull}
expect: {answer: yes, B: {hand: [Summoned Skull, Unknown card]}}
---
id: columns-fuse-extra-zone
title: Today the second column also has an extra monster zone, which Blasting Fuse needs filled
question: Four cards fill the second column. Can I activate Blasting Fuse there?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/blasting-fuse.html
A: {monsters: [{card: Celtic Guardian, column: 2}], spells: [{card: Blasting Fuse, column: 2}]}
B: {monsters: [{card: Summoned Skull, column: 2}], spells: [{card: Mirror Force, column: 2}]}
play: [{activate: Blasting Fuse}]
expect:
  answer: yes
  under: {modern: {answer: no, verdict: illegal, stopped_at: 1}}
---
id: columns-needle-wall
title: Needle Wall counts from its controller's right
question: I roll a 2 for Needle Wall. Is the monster in the second zone from my right destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/n/needle-wall.html
phase: standby
A: {spells: [{card: Needle Wall, position: face-up}]}
B: {monsters: [{card: Celtic Guardian, column: 2}, {card: Summoned Skull, column: 4}]}
play: [{activate: Needle Wall, die: 2}]
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: columns-needle-wall-turned
title: Needle Wall rolls in the standby phase in which it is turned face-up
question: I turn Needle Wall face-up in my standby phase, and roll a 2. Is the monster there destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/n/needle-wall.html
turn: B
phase: draw
A: {monsters: [{card: Celtic Guardian, column: 2}, {card: Summoned Skull, column: 4}]}
B: {spells: [Needle Wall]}
play: [{phase: standby}, {activate: Needle Wall}, resolve, {activate: Needle Wall, die: 2}]
expect: {answer: yes, A: {monsters: [Summoned Skull]}}
---
id: columns-senet-switch
title: Senet Switch moves a monster to the next zone
question: Can Senet Switch move my monster from column 3 to column 4?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/senet-switch.html
A: {monsters: [{card: Celtic Guardian, column: 3}], spells: [{card: Senet Switch, position: face-up}]}
play: [{activate: Senet Switch, target: Celtic Guardian, choose: 4}]
expect: {answer: yes, A: {monsters: [{card: Celtic Guardian, column: 4}]}}
---
id: columns-senet-switch-taken
title: A monster does not move if a token has taken the zone that Senet Switch named
question: Ojama Trio is chained to Senet Switch, and a token takes the named zone. Does Senet Switch do anything?
asks: {works: Senet Switch}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/senet-switch.html
A: {monsters: [{card: Celtic Guardian, column: 3}], spells: [{card: Senet Switch, position: face-up}]}
B: {spells: [Ojama Trio]}
play: [{activate: Senet Switch, target: Celtic Guardian, choose: 4}, {activate: Ojama Trio, column: [1, 4, 5]}]
expect: {answer: no, A: {monsters: [{card: Celtic Guardian, column: 3}, Ojama Token, Ojama Token, Ojama Token]}}
---
id: columns-rhynos-blocked
title: Rampaging Rhynos cannot move into a zone that Ground Collapse has closed
question: Ground Collapse has closed both zones beside Rampaging Rhynos. Can it move?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/r/rampaging-rhynos.html
A: {hand: [Ground Collapse], monsters: [{card: Rampaging Rhynos, column: 3}]}
play: [{activate: Ground Collapse, choose: [A, A], column: [1, 2, 4]}, resolve, {activate: Rampaging Rhynos}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: columns-rhynos-set
title: Rampaging Rhynos still moves if it is turned face-down in answer
question: Book of Moon is chained to the effect of Rampaging Rhynos. Does it still move?
asks: {works: Rampaging Rhynos}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/r/rampaging-rhynos.html
A: {monsters: [{card: Rampaging Rhynos, column: 1}]}
B: {spells: [Book of Moon]}
play: [{activate: Rampaging Rhynos}, {activate: Book of Moon, target: Rampaging Rhynos}]
expect: {answer: yes, A: {monsters: [{card: Rampaging Rhynos, position: set, column: 2}]}}
---
id: columns-rhynos-gain
title: Rampaging Rhynos gains 500 ATK against the monster in its column
question: Rampaging Rhynos moves in front of a monster and attacks it. With what ATK?
asks: {battles-with: Rampaging Rhynos}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/r/rampaging-rhynos.html
A: {hand: [Rampaging Rhynos], monsters: [{card: Summoned Skull, column: 1}]}
B: {monsters: [{card: Luster Dragon, column: 3}]}
play:
  - {summon: Rampaging Rhynos, column: 2}
  - resolve
  - {activate: Rampaging Rhynos}
  - {phase: battle}
  - {attack: Rampaging Rhynos, target: Luster Dragon}
expect: {value: 2000, B: {monsters: []}}
---
id: columns-infiltrator-open
title: Alien Infiltrator attacks directly through an empty column
question: My opponent has nothing in the column of Alien Infiltrator. Can it attack directly?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/alien-infiltrator.html
phase: battle
A: {monsters: [{card: Alien Infiltrator, column: 2}]}
B: {monsters: [{card: Summoned Skull, column: 3}]}
play: [{attack: Alien Infiltrator}]
expect: {answer: yes, B: {life: 7200}}
---
id: columns-infiltrator-shut
title: A set card in its column keeps Alien Infiltrator from attacking directly
question: My opponent has a set trap in the column of Alien Infiltrator. Can it attack directly?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/alien-infiltrator.html
phase: battle
A: {monsters: [{card: Alien Infiltrator, column: 2}]}
B: {monsters: [{card: Summoned Skull, column: 3}], spells: [{card: Jar of Greed, column: 2}]}
play: [{attack: Alien Infiltrator}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: columns-storm-shooter
title: Storm Shooter returns a card in its column, and cannot also move in that turn
question: Storm Shooter has returned the card in front of it. Can it move in the same turn?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/storm-shooter.html
A: {monsters: [{card: Storm Shooter, column: 5}]}
B: {monsters: [{card: Summoned Skull, column: 5}, {card: Celtic Guardian, column: 4}]}
play: [{activate: Storm Shooter, effect: return}, resolve, {activate: Storm Shooter, effect: move}]
expect: {answer: no, verdict: illegal, stopped_at: 3, B: {hand: [Summoned Skull]}}
---
id: columns-shifting-shadows
title: Shifting Shadows lets set monsters change places
question: How much life have I left after Shifting Shadows swaps my two set monsters?
asks: {life: A}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/s/shifting-shadows.html
A:
  monsters: [{card: Sangan, position: set, column: 1}, {card: Mystical Elf, position: set, column: 4}]
  spells: [{card: Shifting Shadows, position: face-up}]
play: [{activate: Shifting Shadows, column: [4, 1]}]
expect: {value: 7700, A: {monsters: [{card: Sangan, column: 4}, {card: Mystical Elf, column: 1}]}}
---
id: columns-shifting-shadows-alone
title: Shifting Shadows needs two set monsters
question: I have one set monster. Can I use Shifting Shadows?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/shifting-shadows.html
A: {monsters: [{card: Sangan, position: set}, Mystical Elf], spells: [{card: Shifting Shadows, position: face-up}]}
play: [{activate: Shifting Shadows}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
