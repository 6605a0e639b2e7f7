# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-elemental-hero-absolute-zero-1
title: Absolute Zero banished by Dimensional Prison still destroys the opponent's monsters
question: Dimensional Prison banishes Absolute Zero. Does its effect destroy the opponent's monsters?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
phase: battle
A: {monsters: [Elemental HERO Absolute Zero]}
B: {monsters: [Celtic Guardian], spells: [Dimensional Prison]}
play:
- {attack: Elemental HERO Absolute Zero, target: Celtic Guardian}
- {activate: Dimensional Prison}
expect: {answer: yes, A: {banished: [Elemental HERO Absolute Zero]}}
---
id: edison-public-elemental-hero-absolute-zero-2
title: Starlight Road negates Absolute Zero in the graveyard but summons no Stardust
question: Starlight Road negates Absolute Zero's effect in the graveyard. Is Stardust Dragon summoned?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {hand: [Fissure], monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Elemental HERO Absolute Zero]}
play:
- {activate: Fissure}
- {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: no, A: {monsters: [Celtic Guardian, Mystical Elf]}}
---
id: edison-public-elemental-hero-absolute-zero-3
title: Starlight Road summons Stardust against an Absolute Zero in the extra deck
question: Compulsory Evacuation Device returns Absolute Zero to the extra deck and Starlight Road negates its effect. Is Stardust Dragon summoned?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [Celtic Guardian, Mystical Elf], spells: [Compulsory Evacuation Device, Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Elemental HERO Absolute Zero]}
play:
- {activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}
- {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, B: {graveyard: [Elemental HERO Absolute Zero]}}
---
id: edison-public-elemental-hero-absolute-zero-4
title: A face-down Absolute Zero destroyed by battle triggers
question: Absolute Zero is attacked while face-down and destroyed. Does its effect activate?
asks: {activates: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Elemental HERO Absolute Zero, position: set}]}
play:
- {attack: Summoned Skull, target: Elemental HERO Absolute Zero}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-elemental-hero-absolute-zero-5
title: A stolen Absolute Zero triggers for its owner
question: I take Absolute Zero with Brain Control and tribute it for Summoned Skull. Are my own monsters destroyed?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {hand: [Brain Control, Summoned Skull]}
B: {monsters: [Elemental HERO Absolute Zero, Celtic Guardian]}
play:
- {activate: Brain Control, target: Elemental HERO Absolute Zero}
- {summon: Summoned Skull, tribute: Elemental HERO Absolute Zero}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-elemental-hero-absolute-zero-6
title: Absolute Zero gains from either side's WATER monsters, but not from another Absolute Zero
question: I control Absolute Zero, and my opponent has another and a Swap Frog. What is my Absolute Zero's ATK?
asks: {atk: mine}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [{card: Elemental HERO Absolute Zero, id: mine}]}
B: {monsters: [Elemental HERO Absolute Zero, Swap Frog]}
play:
- {phase: battle}
expect: {value: 3000}
---
id: edison-public-elemental-hero-absolute-zero-7
title: Call of the Haunted cannot revive Absolute Zero
question: Can Call of the Haunted summon Absolute Zero from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Absolute Zero]}
B: {}
play:
- {activate: Call of the Haunted, target: Elemental HERO Absolute Zero}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-elemental-hero-gaia-1
title: Gaia gains nothing when its target is turned face-down
question: Book of Moon is chained on the monster that Elemental HERO Gaia targets. What is Gaia's ATK?
asks: {atk: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
- {activate: Elemental HERO Gaia, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: 2200}
---
id: edison-public-elemental-hero-gaia-2
title: Gaia halves nothing when Bottomless Trap Hole is chained
question: Bottomless Trap Hole is chained to Elemental HERO Gaia's effect on Gene-Warped Warwolf. What is Warwolf's ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
- {activate: Elemental HERO Gaia, target: Gene-Warped Warwolf}
- {activate: Bottomless Trap Hole}
expect: {value: 2000, A: {monsters: []}}
---
id: edison-public-elemental-hero-gaia-3
title: A Destiny HERO cannot be Gaia's Elemental HERO material
question: Can Miracle Fusion make Elemental HERO Gaia from Malicious and an EARTH monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Miracle Fusion], graveyard: [Destiny HERO - Malicious, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Gaia, Destiny HERO - Malicious, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-elemental-hero-neos-alius-1
title: Neos Alius escapes Bottomless Trap Hole as the tribute for Gemini Spark
question: Bottomless Trap Hole answers Neos Alius and I chain Gemini Spark, tributing it. Is Alius banished?
asks: {banished: Elemental HERO Neos Alius}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {hand: [Elemental HERO Neos Alius, Gemini Spark]}
B: {monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
play:
- {summon: Elemental HERO Neos Alius}
- {activate: Bottomless Trap Hole}
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Celtic Guardian}
expect: {answer: no, A: {deck: 19}, B: {monsters: []}}
---
id: edison-public-elemental-hero-ocean-1
title: Ocean may return itself to the hand
question: Can Elemental HERO Ocean target itself in my standby phase?
asks: {to-hand: Elemental HERO Ocean}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-ocean.html
phase: draw
A: {monsters: [Elemental HERO Ocean]}
B: {}
play:
- {phase: standby}
- {activate: Elemental HERO Ocean, target: Elemental HERO Ocean}
expect: {answer: yes}
---
id: edison-public-elemental-hero-prisma-1
title: Prisma sends nothing when Bottomless Trap Hole is chained
question: I summon Prisma and use its effect, and Bottomless Trap Hole is chained. Is Bestiari still sent to the graveyard?
asks: {to-graveyard: Gladiator Beast Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
note: The revised page treats the sending as part of the effect, not as a cost.
A: {hand: [Elemental HERO Prisma], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [Bottomless Trap Hole]}
play:
- {summon: Elemental HERO Prisma}
- {activate: Elemental HERO Prisma}
- {activate: Bottomless Trap Hole}
expect: {answer: no, A: {banished: [Elemental HERO Prisma]}}
---
id: edison-public-elemental-hero-prisma-2
title: Prisma keeps its new name when Skill Drain comes later
question: Prisma has taken Bestiari's name and Skill Drain is then activated. Can Prisma still be material for Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma, Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [Skill Drain]}
play:
- {activate: Elemental HERO Prisma}
- resolve
- {activate: Skill Drain}
- resolve
- {special_summon: Gladiator Beast Gyzarus, cost: [Elemental HERO Prisma, Gladiator Beast Laquari]}
expect: {answer: yes, A: {monsters: [Gladiator Beast Gyzarus]}}
---
id: edison-public-elemental-hero-prisma-3
title: Prisma sends nothing under Skill Drain, since the sending is no cost
question: I use Prisma under Skill Drain. Is Bestiari sent to the graveyard?
asks: {to-graveyard: Gladiator Beast Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {activate: Elemental HERO Prisma}
expect: {answer: no}
---
id: edison-public-elemental-hero-stratos-1
title: Stardust Dragon cannot negate Stratos's destroying effect
question: Stratos chooses to destroy spells and traps. Can Stardust Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [Elemental HERO Ocean], hand: [Elemental HERO Stratos]}
B: {monsters: [Stardust Dragon], spells: [Jar of Greed]}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: destroy}
- {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-elemental-hero-stratos-2
title: Starlight Road cannot answer Stratos
question: Stratos chooses to destroy with two other HEROes on the field. Can Starlight Road be chained?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [Elemental HERO Ocean, Elemental HERO Prisma], hand: [Elemental HERO Stratos]}
B: {spells: [Jar of Greed, Starlight Road]}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: destroy}
- {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-elemental-hero-stratos-3
title: Stratos revived at link 2 misses the timing
question: I chain Call of the Haunted to Jar of Greed and revive Stratos. Can Stratos search?
asks: {activates: Elemental HERO Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Stratos], deck: [Elemental HERO Ocean, 10]}
B: {spells: [Jar of Greed]}
play:
- {activate: Jar of Greed}
- {activate: Call of the Haunted, target: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: search}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-elemental-hero-stratos-4
title: Stratos counts the other HEROes on resolution
question: Stratos chooses to destroy, and Book of Moon is chained on my only other HERO. Is a spell or trap destroyed?
asks: {destroyed: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [Elemental HERO Ocean], hand: [Elemental HERO Stratos]}
B: {spells: [Jar of Greed, Book of Moon]}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: destroy, choose: Jar of Greed}
- {activate: Book of Moon, target: Elemental HERO Ocean}
expect: {answer: no}
---
id: edison-public-elemental-hero-stratos-5
title: Stratos may choose to destroy and then destroy nothing
question: Stratos chooses to destroy, and the only trap on the field is mine. Can I destroy zero cards?
asks: {not: {destroyed: Jar of Greed}}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [Elemental HERO Ocean], hand: [Elemental HERO Stratos], spells: [Jar of Greed]}
B: {}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: destroy, choose: no}
expect: {answer: yes, chains: [[Elemental HERO Stratos]]}
---
id: edison-public-enemy-controller-1
title: Enemy Controller changes a position without a monster of your own
question: I control no monsters. Can Enemy Controller switch the attacker to defense position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Enemy Controller]}
play:
- {attack: Celtic Guardian}
- {activate: Enemy Controller, effect: position, target: Celtic Guardian}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-public-enemy-controller-2
title: A monster taken by Enemy Controller goes back even if it is turned face-down
question: I take a monster with Enemy Controller and set it with Book of Moon. Does it go back in the end phase?
asks: {changes-sides: Gene-Warped Warwolf, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Celtic Guardian], hand: [Enemy Controller, Book of Moon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- resolve
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- {phase: draw}
expect: {answer: yes, B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}}
---
id: edison-public-enemy-controller-3
title: Judgment Dragon given back by Enemy Controller still mills
question: Enemy Controller takes my Judgment Dragon during my turn. Do I still mill in the end phase?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Judgment Dragon]}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
- {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Judgment Dragon}
- {phase: draw}
expect: {answer: yes, A: {deck: 16}}
---
id: edison-public-enemy-controller-4
title: Enemy Controller's tribute is lost when Solemn Judgment negates it
question: Solemn Judgment negates Enemy Controller. Is my monster still tributed?
asks: {tributed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Celtic Guardian], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
- {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Solemn Judgment}
expect: {answer: yes, A: {monsters: []}}
