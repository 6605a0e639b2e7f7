# HERO monsters, fusions and rituals, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-elemental-hero-absolute-zero-1
title: Absolute Zero triggers when it returns to the extra deck
question: Compulsory Evacuation Device hits Absolute Zero. Are my monsters destroyed?
asks: {destroyed: any, of: B, by: Absolute Zero, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
phase: main
A: {monsters: [Elemental HERO Absolute Zero]}
B: {monsters: [Gene-Warped Warwolf, {card: Celtic Guardian, position: set}], spells: [Compulsory Evacuation Device]}
play:
- {activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}
expect:
  answer: yes
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Elemental HERO Absolute Zero]]
  A: {monsters: [], extra: [Elemental HERO Absolute Zero]}
  B: {monsters: [], graveyard: [Compulsory Evacuation Device, Gene-Warped Warwolf, Celtic Guardian]}
---
id: edison-elemental-hero-absolute-zero-2
title: Absolute Zero tributed for Caius is link 1
question: I tribute Absolute Zero for Caius. In what order do their effects go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
phase: main
A: {monsters: [Elemental HERO Absolute Zero], hand: [Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Sakuretsu Armor]}
play:
- {summon: Caius the Shadow Monarch, tribute: Elemental HERO Absolute Zero}
- {activate: Caius the Shadow Monarch, target: Sakuretsu Armor}
expect:
  value: [Elemental HERO Absolute Zero, Caius the Shadow Monarch]
  verdict: legal
  chains: [[Elemental HERO Absolute Zero, Caius the Shadow Monarch]]
  B: {monsters: [], graveyard: [Gene-Warped Warwolf], banished: [Sakuretsu Armor]}
---
id: edison-elemental-hero-absolute-zero-3
title: A face-down Absolute Zero leaves without triggering
question: Absolute Zero is destroyed while face-down. Does it trigger?
asks: {activates: Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
turn: B
phase: main
A: {monsters: [{card: Elemental HERO Absolute Zero, position: set}]}
B: {monsters: [Gene-Warped Warwolf, Exiled Force]}
play:
- {activate: Exiled Force, target: Elemental HERO Absolute Zero}
expect:
  answer: no
  verdict: legal
  chains: [[Exiled Force]]
  A: {graveyard: [Elemental HERO Absolute Zero]}
  B: {monsters: [Gene-Warped Warwolf]}
---
id: edison-miracle-fusion-1
title: Miracle Fusion banishes a set monster and one in the graveyard for Absolute Zero
question: May Miracle Fusion use my face-down monster for Absolute Zero?
asks: {banished: Snowman Eater, by: Miracle Fusion}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
phase: main
A: {hand: [Miracle Fusion], monsters: [{card: Snowman Eater, position: set}], graveyard: [Elemental HERO Stratos], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Treeborn Frog]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Snowman Eater, Elemental HERO Stratos]}
expect:
  answer: yes
  verdict: legal
  chains: [[Miracle Fusion]]
  A: {monsters: [{card: Elemental HERO Absolute Zero, atk: 3000}], banished: [Snowman Eater, Elemental HERO Stratos], graveyard: [Miracle Fusion]}
---
id: edison-miracle-fusion-2
title: Miracle Fusion does nothing when Imperial Iron Wall is chained
question: Are the materials for Miracle Fusion banished as a cost?
asks: {banished: any, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
phase: main
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Snowman Eater], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Imperial Iron Wall]}
play:
- {activate: Miracle Fusion}
- {activate: Imperial Iron Wall}
expect:
  answer: no
  verdict: legal
  chains: [[Miracle Fusion, Imperial Iron Wall]]
  A: {monsters: [], banished: [], graveyard: [Miracle Fusion, Elemental HERO Stratos, Snowman Eater]}
---
id: edison-miracle-fusion-3
title: Miracle Fusion must summon another fusion if the intended one has become impossible
question: D.D. Crow banishes my only WATER monster in answer to Miracle Fusion. Must I summon Gaia instead of Absolute Zero?
asks: {summoned: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
phase: main
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Snowman Eater, Celtic Guardian], extra: [Elemental HERO Absolute Zero, Elemental HERO Gaia]}
B: {hand: [D.D. Crow]}
play:
- {activate: Miracle Fusion}
- {activate: D.D. Crow, target: Snowman Eater}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Elemental HERO Gaia], banished: [Elemental HERO Stratos, Snowman Eater, Celtic Guardian], extra: [Elemental HERO Absolute Zero]}
---
id: edison-elemental-hero-gaia-1
title: Gaia takes half of its target's ATK
question: What is Gaia's ATK after its effect on Summoned Skull?
asks: {atk: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
phase: main
A: {hand: [Polymerization, Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Summoned Skull]}
play:
- {activate: Polymerization, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
- {activate: Elemental HERO Gaia, target: Summoned Skull}
expect:
  value: 3450
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Gaia]]
  A: {monsters: [{card: Elemental HERO Gaia, atk: 3450}]}
  B: {monsters: [{card: Summoned Skull, atk: 1250}]}
---
id: edison-elemental-hero-gaia-2
title: Gaia turned face-down halves nothing
question: Book of Moon is chained to Gaia's effect, on Gaia. Is the target still halved?
asks: {atk: Summoned Skull, is: 1250}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
phase: main
A: {hand: [Polymerization, Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
- {activate: Polymerization, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
- {activate: Elemental HERO Gaia, target: Summoned Skull}
- {activate: Book of Moon, target: Elemental HERO Gaia}
expect:
  answer: no
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Gaia, Book of Moon]]
  A: {monsters: [{card: Elemental HERO Gaia, position: set}]}
  B: {monsters: [{card: Summoned Skull, atk: 2500}]}
---
id: edison-elemental-hero-gaia-3
title: Gaia cannot be revived
question: May Call of the Haunted bring back a Gaia that was fusion summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Gaia]}
B: {}
play:
- {activate: Call of the Haunted, target: Elemental HERO Gaia}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-polymerization-1
title: Polymerization works under Mask of Restrict
question: Are fusion materials tributed?
asks: {tributed: any}
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
phase: main
A: {hand: [Polymerization, Elemental HERO Stratos], monsters: [Snowman Eater], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {activate: Polymerization, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Snowman Eater]}
expect:
  answer: no
  verdict: legal
  chains: [[Polymerization]]
  A: {monsters: [Elemental HERO Absolute Zero], graveyard: [Polymerization, Elemental HERO Stratos, Snowman Eater]}
---
id: edison-super-polymerization-1
title: Light and Darkness Dragon does not activate against Super Polymerization
question: Does Light and Darkness Dragon negate Super Polymerization?
asks: {negated: Super Polymerization}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
phase: main
A: {monsters: [Elemental HERO Stratos], hand: [Super Polymerization, Celtic Guardian], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Light and Darkness Dragon, Yomi Ship]}
play:
- {activate: Super Polymerization, cost: Celtic Guardian, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
expect:
  answer: no
  verdict: legal
  chains: [[Super Polymerization]]
  A: {monsters: [Elemental HERO Absolute Zero]}
  B: {monsters: [{card: Light and Darkness Dragon, atk: 2800}], graveyard: [Yomi Ship]}
---
id: edison-super-polymerization-2
title: A counter trap cannot answer Super Polymerization
question: May Magic Jammer be chained to Super Polymerization?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
phase: main
A: {monsters: [Elemental HERO Stratos], hand: [Super Polymerization, Celtic Guardian], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship], spells: [Magic Jammer], hand: [Luster Dragon]}
play:
- {activate: Super Polymerization, cost: Celtic Guardian, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
- {activate: Magic Jammer, cost: Luster Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-future-fusion-1
title: Future Fusion sends its materials at once and summons later without a chain
question: Is the later summon by Future Fusion a chain link of its own?
asks: {activates: Future Fusion, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
phase: main
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
expect:
  answer: no
  verdict: legal
  chains: [[Future Fusion]]
  A: {monsters: [Elemental HERO Absolute Zero], spells: [Future Fusion], graveyard: [Elemental HERO Stratos, Yomi Ship]}
---
id: edison-future-fusion-2
title: The fusion monster is destroyed when Future Fusion leaves
question: Future Fusion is destroyed after its summon. Does the monster stay?
asks: {where: Absolute Zero, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
phase: main
A: {hand: [Future Fusion, Heavy Storm], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
- {activate: Heavy Storm}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], spells: [], graveyard: [Elemental HERO Stratos, Yomi Ship, Heavy Storm, Future Fusion, Elemental HERO Absolute Zero]}
---
id: edison-future-fusion-3
title: Royal Oppression may answer the activation of Future Fusion
question: May Royal Oppression be chained to the activation of Future Fusion?
asks: {chained: Royal Oppression, to: Future Fusion}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
phase: main
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Future Fusion}
- {activate: Royal Oppression}
expect:
  answer: yes
  verdict: legal
  chains: [[Future Fusion, Royal Oppression]]
  A: {spells: [], graveyard: [Future Fusion], deck: 12}
  B: {life: 7200}
---
id: edison-elemental-hero-prisma-1
title: Prisma takes Bestiari's name and becomes material for Gyzarus
question: May Prisma stand in for Bestiari in a contact fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
note: Prisma has no cost in Edison, so its two picks are under `choose`.
phase: main
A: {monsters: [Elemental HERO Prisma, Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {}
play:
- {activate: Elemental HERO Prisma, choose: [Gladiator Beast Gyzarus, Gladiator Beast Bestiari]}
- {special_summon: Gladiator Beast Gyzarus, cost: [Elemental HERO Prisma, Gladiator Beast Laquari]}
expect:
  answer: yes
  verdict: legal
  chains: [[Elemental HERO Prisma]]
  A: {monsters: [Gladiator Beast Gyzarus], graveyard: [Gladiator Beast Bestiari], deck: 12}
---
id: edison-elemental-hero-prisma-2
title: Prisma turned face-down sends nothing
question: Book of Moon is chained to Prisma. Is a monster still sent from my deck?
asks: {to-graveyard: any, by: Prisma}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
phase: main
A: {monsters: [Elemental HERO Prisma], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [Book of Moon]}
play:
- {activate: Elemental HERO Prisma}
- {activate: Book of Moon, target: Elemental HERO Prisma}
expect:
  answer: no
  verdict: legal
  chains: [[Elemental HERO Prisma, Book of Moon]]
  A: {monsters: [{card: Elemental HERO Prisma, position: set}], graveyard: [], deck: 11}
---
id: edison-elemental-hero-prisma-3
title: Prisma may be used under Dimensional Fissure
question: May Prisma activate while monsters are banished instead of reaching the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
note: Prisma has no cost in Edison, so its two picks are under `choose`.
phase: main
A: {monsters: [Elemental HERO Prisma], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Elemental HERO Prisma, choose: [Gladiator Beast Gyzarus, Gladiator Beast Bestiari]}
expect:
  answer: yes
  verdict: legal
  chains: [[Elemental HERO Prisma]]
  A: {graveyard: [], banished: [Gladiator Beast Bestiari], deck: 10}
---
id: edison-elemental-hero-ocean-1
title: Ocean returns a HERO from the graveyard in its controller's standby phase
question: May Ocean take back a Destiny HERO?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-ocean.html
phase: draw
A: {monsters: [Elemental HERO Ocean], graveyard: [Destiny HERO - Malicious]}
B: {}
play:
- {phase: standby}
- {activate: Elemental HERO Ocean, target: Destiny HERO - Malicious}
expect:
  answer: yes
  verdict: legal
  chains: [[Elemental HERO Ocean]]
  A: {monsters: [Elemental HERO Ocean], hand: [Destiny HERO - Malicious], graveyard: []}
---
id: edison-destiny-hero-malicious-1
title: Malicious is used with priority after another monster's summon
question: I discard Malicious to summon Dark Grepher. May I use it before my opponent can act?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
phase: main
A: {hand: [Dark Grepher, Destiny HERO - Malicious], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
- {special_summon: Dark Grepher, cost: Destiny HERO - Malicious}
- {activate: Destiny HERO - Malicious, at: summon-response}
expect:
  answer: yes
  verdict: legal
  chains: [[Destiny HERO - Malicious]]
  A: {monsters: [Dark Grepher, Destiny HERO - Malicious], banished: [Destiny HERO - Malicious], graveyard: [], deck: 10}
---
id: edison-destiny-hero-malicious-2
title: Malicious cannot pay its cost under Necrovalley
question: May Malicious be used while Necrovalley applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
phase: main
A: {graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Malicious, 10]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Destiny HERO - Malicious}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-evil-hero-infernal-prodigy-1
title: Infernal Prodigy draws in the end phase even after being banished
question: Prodigy was tributed for a HERO and then banished by D.D. Crow. Do I draw?
asks: {draws: A, by: Infernal Prodigy}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
phase: main
A: {hand: [Evil HERO Infernal Prodigy, Destiny HERO - Malicious]}
B: {hand: [D.D. Crow]}
play:
- {special_summon: Evil HERO Infernal Prodigy}
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: D.D. Crow, target: Evil HERO Infernal Prodigy}
- {phase: end}
expect:
  answer: yes
  verdict: legal
  chains: [[D.D. Crow], [Evil HERO Infernal Prodigy]]
  A: {monsters: [Destiny HERO - Malicious], hand: [Unknown card], banished: [Evil HERO Infernal Prodigy]}
---
id: edison-evil-hero-infernal-prodigy-2
title: Infernal Prodigy does not draw for a tribute set
question: I tribute Prodigy to set a HERO. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
phase: main
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious]}
B: {}
play:
- {set: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {phase: end}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {hand: [], deck: 20}
---
id: edison-e-emergency-call-1
title: E - Emergency Call finds an Elemental HERO
question: May E - Emergency Call add Neos Alius?
asks: {to-hand: Neos Alius, by: E - Emergency Call}
ruleset: edison
source: https://edisonrul.ing/cards/e/e-emergency-call.html
phase: main
A: {hand: [E - Emergency Call], deck: [Elemental HERO Neos Alius, 10]}
B: {}
play:
- {activate: E - Emergency Call, choose: Elemental HERO Neos Alius}
expect:
  answer: yes
  verdict: legal
  chains: [[E - Emergency Call]]
  A: {hand: [Elemental HERO Neos Alius], deck: 10}
---
id: edison-black-illusion-ritual-1
title: Black Illusion Ritual summons Relinquished with a tribute from the hand
question: May the tribute for Relinquished come from my hand and be above level 1?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-illusion-ritual.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {hand: [Black Illusion Ritual, Relinquished, Celtic Guardian]}
B: {}
play:
- {activate: Black Illusion Ritual, choose: [Relinquished, Celtic Guardian]}
expect:
  answer: yes
  verdict: legal
  chains: [[Black Illusion Ritual]]
  A: {monsters: [Relinquished], graveyard: [Black Illusion Ritual, Celtic Guardian]}
---
id: edison-relinquished-1
title: Relinquished loses its equipped monster instead of itself and shares the damage
question: Relinquished loses a battle while holding a monster. What happens?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
phase: main
A: {monsters: [Relinquished]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
- {activate: Relinquished, target: Celtic Guardian}
- {phase: battle}
- {attack: Relinquished, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Relinquished]]
  A: {life: 7400, monsters: [{card: Relinquished, atk: 0}], spells: []}
  B: {life: 7400, monsters: [Gene-Warped Warwolf], graveyard: [Celtic Guardian]}
---
id: edison-relinquished-2
title: Relinquished turned face-down sends its target to the graveyard
question: Book of Moon is chained to Relinquished. Where does the target of Relinquished end up?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
phase: main
A: {monsters: [Relinquished]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Relinquished}
expect:
  value: graveyard
  verdict: legal
  chains: [[Relinquished, Book of Moon]]
  A: {monsters: [{card: Relinquished, position: set}], spells: []}
  B: {monsters: [], graveyard: [Book of Moon, Gene-Warped Warwolf]}
---
id: edison-relinquished-3
title: Skill Drain makes Relinquished lose its equipped monster
question: Does the absorbed monster stay when Relinquished is negated?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
phase: main
A: {monsters: [Relinquished]}
B: {monsters: [Gene-Warped Warwolf], spells: [Skill Drain]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
- resolve
- {activate: Skill Drain}
expect:
  answer: no
  verdict: legal
  chains: [[Relinquished], [Skill Drain]]
  A: {monsters: [{card: Relinquished, atk: 0}], spells: []}
  B: {graveyard: [Gene-Warped Warwolf]}
---
id: edison-neos-alius-is-neos
title: Neos Alius goes by the name of Neos once it has been summoned again
question: I normal summon my Neos Alius a second time. Can Wrath of Neos target it?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/w/wrath-of-neos.html
A: {monsters: [Elemental HERO Neos Alius], hand: [Wrath of Neos]}
B: {monsters: [Luster Dragon]}
play:
- {summon: Elemental HERO Neos Alius}
- {activate: Wrath of Neos, target: Elemental HERO Neos Alius}
expect:
  answer: yes
  A: {monsters: [], graveyard: [Wrath of Neos]}
  B: {graveyard: [Luster Dragon]}
---
id: edison-neos-alius-is-not-yet-neos
title: Neos Alius keeps its own name while it is a normal monster
question: Can Wrath of Neos target a Neos Alius that was summoned only once?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/w/wrath-of-neos.html
A: {monsters: [Elemental HERO Neos Alius], hand: [Wrath of Neos]}
B: {monsters: [Luster Dragon]}
play:
- {activate: Wrath of Neos, target: Elemental HERO Neos Alius}
expect: {answer: no, verdict: illegal, stopped_at: 1}
