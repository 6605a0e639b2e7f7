# Public rulings by card: L. The cases are model-labelled: no human judge has checked them.
id: edison-drawn-lady-assailant-of-flames-203
title: Lady Assailant of Flames needs three cards in the deck
question: I flip Lady Assailant of Flames with two cards in my deck. Does it activate?
source: https://edisonrul.ing/cards/l/lady-assailant-of-flames.html
ruleset: edison
A: {monsters: [{card: Lady Assailant of Flames, position: set}], deck: [2]}
play:
  - {flip_summon: Lady Assailant of Flames}
asks: {activates: Lady Assailant of Flames}
expect: {answer: no}
---
id: sample-b-21-lady-assailant-of-flames
title: Lady Assailant of Flames does not activate with two cards in the deck
question: Does Lady Assailant of Flames activate?
asks: {activates: Lady Assailant of Flames}
ruleset: edison
source: https://edisonrul.ing/cards/l/lady-assailant-of-flames.html
A: {monsters: [{card: Lady Assailant of Flames, position: set}], deck: [2]}
play:
  - {flip_summon: Lady Assailant of Flames}
expect: {answer: no}
---
id: edison-public-lava-golem-2
title: Lava Golem's owner may negate it with Solemn Judgment
question: I tribute two monsters for Lava Golem. Can I negate the summon myself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem], spells: [Solemn Judgment]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Lava Golem, Solemn Judgment]}, B: {monsters: []}}
---
id: edison-public-lava-golem-3
title: Lava Golem cannot tribute Vanity's Fiend
question: Can I tribute Vanity's Fiend for Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem]}
B: {monsters: [Celtic Guardian, Vanity's Fiend]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Vanity's Fiend]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-lava-golem-5
title: Lava Golem cannot follow a negated normal summon
question: Solemn Judgment negated my normal summon. Can I still summon Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem, Mystical Elf]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {summon: Mystical Elf}
  - {activate: Solemn Judgment}
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-lava-golem-6
title: Lava Golem burns although it is turned face-down in response
question: I chain Book of Moon to Lava Golem's effect. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
phase: draw
A: {monsters: [Lava Golem], spells: [Book of Moon]}
play:
  - {phase: standby}
  - {activate: Lava Golem}
  - {activate: Book of Moon, target: Lava Golem}
expect: {value: 1000}
---
id: sample-a-59-lava-golem
title: A negated normal summon still rules out Lava Golem
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Celtic Guardian, Lava Golem]}
B: {monsters: [Battle Ox, Mystical Elf], spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - resolve
  - {special_summon: Lava Golem, cost: [Battle Ox, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-a-122-lava-golem
title: Skill Drain does not lift Lava Golem's ban on normal summons
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem, Celtic Guardian], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Battle Ox, Mystical Elf]}
play:
  - {special_summon: Lava Golem, cost: [Battle Ox, Mystical Elf]}
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-legacy-hunter-223
title: Legacy Hunter works on a monster set during the attack
question: The target of Legacy Hunter is set by Book of Moon before the Damage Step and destroyed. Does a card leave the hand?
source: https://edisonrul.ing/cards/l/legacy-hunter.html
ruleset: edison
phase: battle
A: {monsters: [Legacy Hunter], spells: [Book of Moon]}
B: {monsters: [Kuriboh], hand: [Battle Ox]}
play:
  - {attack: Legacy Hunter, target: Kuriboh}
  - {activate: Book of Moon, target: Kuriboh}
asks: {to-deck: Battle Ox}
expect: {answer: yes}
---
id: sample-b-57-legendary-jujitsu-master
title: Jujitsu Master does nothing to Ehren
question: Where does Ehren, Lightsworn Monk end up?
asks: {where: 'Ehren, Lightsworn Monk'}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Legendary Jujitsu Master, position: defense}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Legendary Jujitsu Master}
expect: {value: field}
---
id: edison-drawn-level-limit-area-b-284
title: Spell Canceller stays in attack under Level Limit
question: I summon Spell Canceller under Level Limit. What is its position?
source: https://edisonrul.ing/cards/l/level-limit-area-b.html
ruleset: edison
A: {monsters: [{card: Sangan, id: x}], deck: [5], hand: [Spell Canceller]}
B: {spells: [{card: Level Limit - Area B, position: face-up}]}
play:
  - {summon: Spell Canceller, tribute: x}
asks: {position: Spell Canceller}
expect: {value: attack}
---
id: edison-drawn-level-up-14
title: Level Up! sends its monster as a cost
question: Level Up! is negated by Magic Jammer. Where is my LV monster?
source: https://edisonrul.ing/cards/l/level-up.html
ruleset: edison
A: {monsters: [Armed Dragon LV3], hand: [Level Up!], deck: [Armed Dragon LV5, 5]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Level Up!, cost: Armed Dragon LV3}
  - {activate: Magic Jammer, cost: Celtic Guardian}
asks: {where: Armed Dragon LV3}
expect: {value: graveyard, A: {monsters: []}}
---
id: edison-public-level-up-1
title: The monster is gone even if Level Up! is negated
question: Magic Jammer negates Level Up!. Do I lose my LV monster?
asks: {to-graveyard: Armed Dragon LV5}
ruleset: edison
source: https://edisonrul.ing/cards/l/level-up.html
A: {hand: [Level Up!], monsters: [Armed Dragon LV5], deck: [Armed Dragon LV7, 10]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Level Up!, cost: Armed Dragon LV5}
  - {activate: Magic Jammer, cost: Celtic Guardian}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-drawn-lifeforce-harmonizer-292
title: Lifeforce Harmonizer cannot answer Wave-Motion Cannon
question: Can I use Lifeforce Harmonizer when Wave-Motion Cannon is fired?
source: https://edisonrul.ing/cards/l/lifeforce-harmonizer.html
ruleset: edison
A: {hand: [Wave-Motion Cannon]}
B: {hand: [Lifeforce Harmonizer]}
play:
  - {activate: Wave-Motion Cannon}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
  - {activate: Lifeforce Harmonizer}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: sample-b-38-light-barrier
title: Light Barrier gains life though the Arcana Force monster dies too
question: How much life has A left?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-barrier.html
phase: battle
A: {monsters: [Arcana Force IV - The Emperor], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Arcana Force IV - The Emperor, target: Celtic Guardian}
expect: {value: 9400}
---
id: sample-b-147-light-end-dragon
title: Light End Dragon activates as it attacks
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-end-dragon.html
phase: battle
A: {monsters: [Light End Dragon]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {activate: Light End Dragon}
expect: {value: 600}
---
id: edison-drawn-light-of-intervention-112
title: Light of Intervention stops Book of Moon
question: Can I use Book of Moon under Light of Intervention?
source: https://edisonrul.ing/cards/l/light-of-intervention.html
ruleset: edison
A: {hand: [Book of Moon], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Book of Moon, target: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-light-of-intervention-34
title: Light of Intervention makes Momonga's copy arrive face-up
question: Nimble Momonga summons a copy under Light of Intervention. In what position?
source: https://edisonrul.ing/cards/l/light-of-intervention.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [{card: Nimble Momonga, id: one}], deck: [{card: Nimble Momonga, id: two}, 5]}
play:
  - {attack: Gemini Elf, target: one}
  - {activate: one, choose: two}
asks: {position: two}
expect: {value: defense}
---
id: edison-public-light-of-intervention-1
title: Light of Intervention leaves a monster that is already set face-down
question: Does Light of Intervention flip the monsters that were set before it?
asks: {turned: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {spells: [Light of Intervention]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {activate: Light of Intervention}
expect: {answer: no, B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}}
---
id: edison-public-light-of-intervention-2
title: Book of Moon cannot be used under Light of Intervention
question: Can I use Book of Moon on a monster while Light of Intervention is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {hand: [Book of Moon], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-light-of-intervention-3
title: Nimble Momonga's copies arrive face-up under Light of Intervention
question: Nimble Momonga is destroyed by battle under Light of Intervention. In what position does the next one arrive?
asks: {position: next}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [{card: Nimble Momonga, position: defense}], deck: [{card: Nimble Momonga, id: next}, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Nimble Momonga}
  - {activate: Nimble Momonga, choose: next}
expect: {value: defense}
---
id: edison-public-light-of-intervention-4
title: A monster put out in defense under Light of Intervention can fall into Trap Hole
question: Under Light of Intervention I normal summon Celtic Guardian in face-up defense. Can Trap Hole destroy it?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {hand: [Celtic Guardian]}
B: {spells: [{card: Light of Intervention, position: face-up}, Trap Hole]}
play:
  - {summon: Celtic Guardian, position: defense}
  - {activate: Trap Hole}
expect: {answer: yes}
---
id: sample-a-104-light-of-intervention
title: Light of Intervention leaves set monsters face-down
question: In what position does Mystical Elf end up?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {spells: [Light of Intervention]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Light of Intervention}
expect: {value: set}
---
id: edison-public-lightforce-sword-1
title: Lightforce Sword spoils a ritual spell by taking its only ritual monster
question: I chain Lightforce Sword to Black Illusion Ritual and banish Relinquished. Is anything tributed?
asks: {tributed: any}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightforce-sword.html
A: {hand: [Black Illusion Ritual, Relinquished], monsters: [Celtic Guardian]}
B: {spells: [Lightforce Sword]}
play:
  - {activate: Black Illusion Ritual}
  - {activate: Lightforce Sword}
expect: {answer: no, A: {monsters: [Celtic Guardian], banished: [Relinquished]}}
---
id: sample-b-137-lightning-punisher
title: Lightning Punisher starts a chain of its own
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightning-punisher.html
A: {monsters: [Lightning Punisher], hand: [Pot of Greed], spells: [Jar of Greed, Waboku]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Lightning Punisher, target: Celtic Guardian}
expect: {answer: yes, chains: [[Pot of Greed, Jar of Greed, Waboku], [Lightning Punisher]]}
---
id: edison-drawn-lightwave-tuning-351
title: A union stops being a tuner once equipped
question: Y-Dragon Head is made a tuner by Lightwave Tuning, equipped, and summoned back. Can it still tune?
source: https://edisonrul.ing/cards/l/lightwave-tuning.html
ruleset: edison
A: {monsters: [Y-Dragon Head, X-Head Cannon], hand: [Lightwave Tuning], extra: [Stardust Dragon]}
play:
  - {activate: Lightwave Tuning, target: Y-Dragon Head}
  - resolve
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {activate: Y-Dragon Head}
  - resolve
  - {special_summon: Stardust Dragon, cost: [Y-Dragon Head, X-Head Cannon]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 10}
---
id: sample-b-87-lightwave-tuning
title: A union forgets Lightwave Tuning once it is equipped
question: Is the last play legal?
asks: {legal: 7}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightwave-tuning.html
A: {monsters: [Y-Dragon Head, X-Head Cannon], hand: [Lightwave Tuning], spells: [Formation Union], extra: [Stardust Dragon]}
play:
  - {activate: Lightwave Tuning, target: Y-Dragon Head}
  - resolve
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - resolve
  - {activate: Formation Union, effect: 2, target: Y-Dragon Head}
  - resolve
  - {special_summon: Stardust Dragon, cost: [Y-Dragon Head, X-Head Cannon]}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-drawn-limit-reverse-89
title: Limit Reverse lets go of a monster that is set
question: I set the monster from Limit Reverse, then Limit Reverse is destroyed. Does the monster die?
source: https://edisonrul.ing/cards/l/limit-reverse.html
ruleset: edison
A: {spells: [Limit Reverse], graveyard: [Kuriboh], hand: [Book of Moon, Mystical Space Typhoon]}
play:
  - {activate: Limit Reverse, target: Kuriboh}
  - resolve
  - {activate: Book of Moon, target: Kuriboh}
  - resolve
  - {activate: Mystical Space Typhoon, target: Limit Reverse}
asks: {destroyed: Kuriboh}
expect: {answer: no}
---
id: edison-public-limit-reverse-1
title: Book of Moon frees the monster of Limit Reverse
question: Book of Moon turns the monster of Limit Reverse face-down. Is it destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/limit-reverse.html
A: {spells: [Limit Reverse], graveyard: [Mystical Elf], hand: [Book of Moon]}
B: {}
play:
  - {activate: Limit Reverse, target: Mystical Elf}
  - resolve
  - {activate: Book of Moon, target: Mystical Elf}
expect: {answer: no}
---
id: edison-public-limit-reverse-2
title: Limit Reverse destroys its monster without a chain
question: Enemy Controller turns the monster of Limit Reverse to defense. Can Stardust Dragon negate the destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/limit-reverse.html
A: {spells: [Limit Reverse], graveyard: [Mystical Elf], monsters: [Stardust Dragon]}
B: {spells: [Enemy Controller]}
play:
  - {activate: Limit Reverse, target: Mystical Elf}
  - resolve
  - {activate: Enemy Controller, effect: 1, target: Mystical Elf}
  - resolve
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-limiter-removal-137
title: Limiter Removal destroys every Machine it doubled
question: Limiter Removal doubled both my Machines. How many cards are destroyed in the End Phase?
source: https://edisonrul.ing/cards/l/limiter-removal.html
ruleset: edison
A: {monsters: [Cyber Dragon, Mechanicalchaser, Celtic Guardian], hand: [Limiter Removal]}
play:
  - {activate: Limiter Removal}
  - {phase: draw}
asks: {how-many: {destroyed: any}}
expect: {value: 2, A: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-limiter-removal-48
title: Limiter Removal spares a Machine summoned later
question: I summon a Machine after Limiter Removal resolved. Is it destroyed in the End Phase?
source: https://edisonrul.ing/cards/l/limiter-removal.html
ruleset: edison
A: {monsters: [Cyber Dragon], hand: [Limiter Removal, Mechanicalchaser]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {summon: Mechanicalchaser}
  - {phase: draw}
asks: {destroyed: Mechanicalchaser}
expect: {answer: no, A: {monsters: [Mechanicalchaser]}}
---
id: edison-public-limiter-removal-1
title: Limiter Removal covers a Machine that is summoned in its chain
question: I chain Call of the Haunted to my Limiter Removal. What ATK has the revived Cyber Dragon?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [Call of the Haunted], graveyard: [Cyber Dragon]}
play:
  - {activate: Limiter Removal}
  - {activate: Call of the Haunted, target: Cyber Dragon}
expect: {value: 4200}
---
id: edison-public-limiter-removal-2
title: Limiter Removal neither doubles nor destroys a later Machine
question: I summon a Machine after Limiter Removal. Is it destroyed in the end phase?
asks: {destroyed: Green Gadget}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Green Gadget]}
play:
  - {activate: Limiter Removal}
  - {summon: Green Gadget}
  - {phase: draw}
expect: {answer: no, A: {monsters: [Green Gadget]}}
---
id: edison-public-limiter-removal-3
title: A Machine turned face-down survives Limiter Removal
question: I set my doubled Machine with Book of Moon. Is it destroyed in the end phase?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Book of Moon]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Book of Moon, target: Mechanicalchaser}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-limiter-removal-4
title: A monster that is no longer a Machine survives Limiter Removal
question: DNA Surgery makes my doubled Machine a Warrior. Is it destroyed in the end phase?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [DNA Surgery]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: DNA Surgery, choose: Warrior}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-limiter-removal-5
title: Limiter Removal doubles the ATK with its bonuses
question: Mechanicalchaser has Black Pendant. What is its ATK after Limiter Removal?
asks: {atk: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [{card: Black Pendant, position: face-up, attached_to: Mechanicalchaser}]}
play:
  - {activate: Limiter Removal}
expect: {value: 4700}
---
id: sample-a-18-lyla-lightsworn-sorceress
title: Lyla's end phase effect activates even under Skill Drain
question: Does Lyla, Lightsworn Sorceress activate?
asks: {activates: 'Lyla, Lightsworn Sorceress'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: draw}
expect: {answer: yes}
---
id: sample-a-127-lyla-lightsworn-sorceress
title: Lyla destroys nothing if she is already in defense
question: Is Sakuretsu Armor destroyed?
asks: {destroyed: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Enemy Controller, Sakuretsu Armor]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Sakuretsu Armor}
  - {activate: Enemy Controller, effect: 1, target: 'Lyla, Lightsworn Sorceress'}
expect: {answer: no}
