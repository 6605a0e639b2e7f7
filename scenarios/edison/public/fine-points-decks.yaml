# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-swap-frogs-extra-summon-adds-to-double-summon
title: Swap Frog's extra summon adds to Double Summon
question: I have used Swap Frog's effect and Double Summon. Can I summon three times?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog], hand: [Double Summon, Celtic Guardian, Battle Ox, Dupe Frog]}
play:
  - {activate: Swap Frog, effect: return, cost: Swap Frog}
  - resolve
  - {activate: Double Summon}
  - {summon: Celtic Guardian}
  - {summon: Battle Ox}
  - {summon: Dupe Frog}
expect: {answer: yes}
---
id: edison-swap-frog-must-send-itself-when-the-deck-has-nothing
title: Swap Frog must send itself when the deck has nothing
question: I use Swap Frog's summon effect with no Frog in my deck to send. Where does Swap Frog end up?
asks: {where: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {hand: [Swap Frog]}
play:
  - {summon: Swap Frog}
  - {activate: Swap Frog, effect: send}
expect: {value: graveyard}
---
id: edison-pot-of-avarice-cannot-be-activated-under-transmigration-break
title: Pot of Avarice cannot be activated under Transmigration Break
question: Transmigration Break is face-up. Can I activate Pot of Avarice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
B: {spells: [{card: Transmigration Break, position: face-up}]}
play:
  - {activate: Pot of Avarice, target: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-transmigration-break-chained-to-pot-of-avarice-stops-the-draw
title: Transmigration Break chained to Pot of Avarice stops the draw
question: Transmigration Break is chained to Pot of Avarice. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
B: {spells: [Transmigration Break]}
play:
  - {activate: Pot of Avarice, target: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
  - {activate: Transmigration Break}
expect: {answer: no, A: {banished: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}}
---
id: edison-serial-spell-on-the-same-targets-leaves-pot-of-avarice-with-noth
title: Serial Spell on the same targets leaves Pot of Avarice with nothing
question: Serial Spell copies Pot of Avarice with the same five targets. How many cards do I hold?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
A: {hand: [Pot of Avarice, Kuriboh], spells: [Serial Spell], graveyard: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
play:
  - {activate: Pot of Avarice, target: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
  - {activate: Serial Spell, target: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
  - {choose: [Unknown card, Unknown card]}
expect: {value: 2}
---
id: edison-summoner-of-illusions-cannot-summon-absolute-zero
title: Summoner of Illusions cannot summon Absolute Zero
question: Absolute Zero is my only fusion. Does Summoner of Illusions summon it?
asks: {summoned: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], extra: [Elemental HERO Absolute Zero]}
play:
  - {flip_summon: Summoner of Illusions}
expect: {answer: no}
---
id: edison-de-fusion-brings-back-a-prisma-that-was-used-under-another-name
title: De-Fusion brings back a Prisma that was used under another name
question: Prisma went into Absolute Zero as Neos. Where is Prisma after I use De-Fusion to bring it back?
asks: {where: Prisma}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [Elemental HERO Prisma, Great White], hand: [Polymerization, De-Fusion], deck: [Elemental HERO Neos, 5], extra: [Elemental HERO Absolute Zero, Elemental HERO Flare Neos]}
play:
  - {activate: Prisma, choose: [Flare Neos, Elemental HERO Neos]}
  - resolve
  - {activate: Polymerization, choose: [Elemental HERO Absolute Zero, Prisma, Great White]}
  - resolve
  - {activate: De-Fusion, target: Elemental HERO Absolute Zero, choose: true}
expect: {value: monsters}
---
id: edison-de-fusion-brings-back-the-materials-that-future-fusion-sent
title: De-Fusion brings back the materials that Future Fusion sent
question: Future Fusion has summoned Cyber Twin Dragon. How many monsters do I have after using De-Fusion to bring back the Cyber Dragons?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/de-fusion.html
A: {hand: [Future Fusion, De-Fusion], deck: [Cyber Dragon, Cyber Dragon, 9], extra: [Cyber Twin Dragon]}
play:
  - {activate: Future Fusion}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: main}
  - {activate: De-Fusion, target: Cyber Twin Dragon, choose: true}
expect: {value: 2}
---
id: edison-infernity-archfiend-drawn-by-upstart-goblin-misses-the-timing
title: Infernity Archfiend drawn by Upstart Goblin misses the timing
question: Upstart Goblin is my last card and draws Infernity Archfiend. Can I summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/upstart-goblin.html
A: {hand: [Upstart Goblin], deck: [Infernity Archfiend, 5]}
play:
  - {activate: Upstart Goblin}
  - {activate: Infernity Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-miracle-fusion-cannot-be-activated-under-non-fusion-area
title: Miracle Fusion cannot be activated under Non-Fusion Area
question: Non-Fusion Area is face-up. Can I activate Miracle Fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Miracle Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-king-of-the-swamp-in-the-graveyard-is-a-substitute-for-miracle-f
title: King of the Swamp in the graveyard is a substitute for Miracle Fusion
question: Can King of the Swamp in my graveyard stand in for Burstinatrix?
asks: {summoned: Flame Wingman}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Avian, King of the Swamp], extra: [Elemental HERO Flame Wingman]}
play:
  - {activate: Miracle Fusion}
expect: {answer: yes}
---
id: edison-vanitys-fiend-cannot-be-tributed-for-lava-golem
title: Vanity's Fiend cannot be tributed for Lava Golem
question: Can I tribute Vanity's Fiend and another monster for Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
A: {hand: [Lava Golem]}
B: {monsters: [Vanity's Fiend, Celtic Guardian]}
play:
  - {special_summon: Lava Golem, cost: [Vanity's Fiend, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-vanitys-fiend-stops-the-later-summon-of-future-fusion
title: Vanity's Fiend stops the later summon of Future Fusion
question: Vanity's Fiend arrives after Future Fusion. Is the fusion monster summoned?
asks: {summoned: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
A: {hand: [Future Fusion, Vanity's Fiend], monsters: [Celtic Guardian], deck: [Cyber Dragon, Cyber Dragon, 9], extra: [Cyber Twin Dragon]}
play:
  - {activate: Future Fusion}
  - resolve
  - {summon: Vanity's Fiend, tribute: Celtic Guardian}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: main}
expect: {answer: no}
---
id: edison-wildheart-stays-after-return-from-the-different-dimension
title: Wildheart stays after Return from the Different Dimension
question: Return from the Different Dimension summons Wildheart. Where is it after the end phase, when it would be banished?
asks: {where: Wildheart}
ruleset: edison
source: https://edisonrul.ing/cards/r/return-from-the-different-dimension.html
A: {spells: [Return from the Different Dimension], banished: [Elemental HERO Wildheart]}
play:
  - {activate: Return from the Different Dimension}
  - {phase: draw}
expect: {value: monsters}
---
id: edison-gyzarus-can-be-made-under-non-fusion-area
title: Gyzarus can be made under Non-Fusion Area
question: Non-Fusion Area is face-up. Can I contact fuse Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {special_summon: Gladiator Beast Gyzarus}
expect: {answer: yes}
---
id: edison-gyzarus-cannot-be-its-own-material
title: Gyzarus cannot be its own material
question: Can I return my only Gyzarus with Bestiari to summon that Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Gyzarus]}
play:
  - {special_summon: Gladiator Beast Gyzarus}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-lyla-can-destroy-twice-under-final-attack-orders
title: Lyla can destroy twice under Final Attack Orders
question: Final Attack Orders turns Lyla back to attack position. Can she destroy again?
asks: {destroyed: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress'], spells: [{card: Final Attack Orders, position: face-up}]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Mirror Force}
  - resolve
  - {activate: 'Lyla, Lightsworn Sorceress', target: Sakuretsu Armor}
expect: {answer: yes}
---
id: edison-heraklinos-turned-face-down-negates-nothing-on-the-older-reading
title: Heraklinos turned face-down negates nothing, on the older reading
question: Book of Moon is chained to Heraklinos. Is the spell still negated?
asks: {negated: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
readings: {negator-gone: fails}
A: {hand: [Pot of Greed], spells: [Book of Moon]}
B: {monsters: [Gladiator Beast Heraklinos], hand: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Gladiator Beast Heraklinos}
  - {activate: Book of Moon, target: Gladiator Beast Heraklinos}
expect: {answer: no}
---
id: edison-tragoedia-answers-the-battle-that-destroys-vanitys-fiend-on-the
title: Tragoedia answers the battle that destroys Vanity's Fiend, on the older reading
question: My Vanity's Fiend is destroyed in battle and I take damage. Can I summon Tragoedia?
asks: {summoned: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
readings: {beaten-lock: ends}
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Vanity's Fiend], hand: [Tragoedia]}
play:
  - {attack: Blue-Eyes White Dragon, target: Vanity's Fiend}
  - {activate: Tragoedia}
expect: {answer: yes}
---
id: edison-lonefire-blossom-revived-by-debris-dragon-summons-nothing
title: Lonefire Blossom revived by Debris Dragon summons nothing
question: Debris Dragon revives Lonefire Blossom, which tributes itself. Is a Plant summoned?
asks: {summoned: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
A: {hand: [Debris Dragon], graveyard: [Lonefire Blossom], deck: [Dandylion, 5]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: Lonefire Blossom}
  - resolve
  - {activate: Lonefire Blossom, cost: Lonefire Blossom}
expect: {answer: no}
---
id: edison-a-ritual-spell-may-still-use-djinns-when-mask-of-restrict-is-cha
title: A ritual spell may still use Djinns when Mask of Restrict is chained
question: Mask of Restrict is chained to my ritual spell. Can a Djinn in the graveyard still pay for it?
asks: {summoned: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {hand: [Black Illusion Ritual, Relinquished], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Mask of Restrict]}
play:
  - {activate: Black Illusion Ritual}
  - {activate: Mask of Restrict}
expect: {answer: yes}
---
id: edison-a-ritual-spell-cannot-be-activated-under-mask-of-restrict
title: A ritual spell cannot be activated under Mask of Restrict
question: Mask of Restrict is face-up. Can I activate a ritual spell with only monsters to tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {hand: [Black Illusion Ritual, Relinquished, Celtic Guardian]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
  - {activate: Black Illusion Ritual}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-laquari-cannot-tag-out-after-gravity-bind-stops-its-attack
title: Laquari cannot tag out after Gravity Bind stops its attack
question: Gravity Bind stops Laquari's attack. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 5]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Gladiator Beast Laquari}
  - {activate: Gravity Bind}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-soul-exchange-pays-for-cannon-soldier-with-a-full-field
title: Soul Exchange pays for Cannon Soldier with a full field
question: I have five monsters and tribute the target of Soul Exchange for Cannon Soldier. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange], monsters: [Cannon Soldier, Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Soul Exchange, target: Summoned Skull}
  - resolve
  - {activate: Cannon Soldier, cost: Summoned Skull}
expect: {value: 500}
---
id: edison-soul-exchange-gives-a-ritual-no-set-monster
title: Soul Exchange gives a ritual no set monster
question: Can the set target of Soul Exchange be tributed for a ritual summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Black Illusion Ritual, Relinquished]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - resolve
  - {activate: Black Illusion Ritual}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-soul-exchange-gives-a-ritual-a-face-up-monster
title: Soul Exchange gives a ritual a face-up monster
question: Can the face-up target of Soul Exchange be tributed for a ritual summon?
asks: {summoned: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Black Illusion Ritual, Relinquished]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - resolve
  - {activate: Black Illusion Ritual}
expect: {answer: yes}
---
id: edison-prisma-cannot-send-rainbow-dragon-for-rainbow-neos
title: Prisma cannot send Rainbow Dragon for Rainbow Neos
question: Rainbow Neos is my only fusion and Rainbow Dragon is in my deck. Can Prisma use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma], extra: [Rainbow Neos], deck: [Rainbow Dragon, 5]}
play:
  - {activate: Elemental HERO Prisma}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-a-miracle-fertilizer-that-is-played-again-has-forgotten-its-plan
title: A Miracle Fertilizer that is played again has forgotten its Plant
question: Miracle Fertilizer goes back to my hand and is played again. Where is it after its old Plant is destroyed and leaves?
asks: {where: Miracle Fertilizer}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
A: {spells: [{card: Miracle Fertilizer, position: face-up}], graveyard: [Dandylion], hand: [Giant Trunade, Dark Hole]}
play:
  - {activate: Miracle Fertilizer, target: Dandylion}
  - resolve
  - {activate: Giant Trunade}
  - resolve
  - {activate: Miracle Fertilizer}
  - resolve
  - {activate: Dark Hole}
expect: {value: spells}
---
id: edison-a-gemini-under-a-negated-supervise-can-be-summoned-again
title: A gemini under a negated Supervise can be summoned again
question: Spell Canceller negates Supervise. Can I give the gemini its second summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}]}
B: {monsters: [Spell Canceller]}
play:
  - {summon: Gigaplant}
expect: {answer: yes}
---
id: edison-a-stolen-chaos-sorcerer-has-no-priority
title: A stolen Chaos Sorcerer has no priority
question: I take Chaos Sorcerer with Brain Control. May the opponent use Book of Moon before its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
A: {hand: [Brain Control]}
B: {monsters: [Chaos Sorcerer, Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Brain Control, target: Chaos Sorcerer}
  - resolve
  - {activate: Book of Moon, target: Chaos Sorcerer}
expect: {answer: yes}
---
id: edison-the-monster-that-darius-revives-is-negated-although-bottomless-t
title: The monster that Darius revives is negated although Bottomless took Darius
question: Bottomless Trap Hole is chained to Darius, which negates the effects of the monster it revives. What is the DEF of the revived Hoplomus?
asks: {def: Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Darius, 5], graveyard: [Gladiator Beast Hoplomus]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Test Tiger, target: Laquari, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Hoplomus}
  - {activate: Bottomless Trap Hole}
expect: {value: 2100}
---
id: edison-the-monster-that-darius-revived-tags-out-for-nothing
title: The monster that Darius revived tags out for nothing
question: A monster revived by Darius battles and returns to the deck. Does it summon another?
asks: {summoned: Murmillo}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Darius, Gladiator Beast Murmillo, 5], graveyard: [Gladiator Beast Bestiari]}
play:
  - {activate: Test Tiger, target: Laquari, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Bestiari}
  - {phase: battle}
  - {attack: Bestiari}
  - {phase: main2}
  - {activate: Bestiari, at: end-step, choose: Murmillo}
expect: {answer: no}
---
id: edison-gaias-gain-is-gone-before-the-end-phase-is-over
title: Gaia's gain is gone before the end phase is over
question: Gaia took ATK from a monster. What is Gaia's ATK in the next draw phase?
asks: {atk: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Polymerization, Elemental HERO Avian, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Gaia, Avian, Celtic Guardian]}
  - {phase: draw}
expect: {value: 2200}
---
id: edison-machina-gearframe-is-destroyed-when-its-monster-stops-being-a-ma
title: Machina Gearframe is destroyed when its monster stops being a Machine
question: DNA Surgery makes the equipped monster a Plant. What becomes of Gearframe?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Cyber Dragon], spells: [{card: Machina Gearframe, position: face-up, attached_to: Cyber Dragon}, DNA Surgery]}
play:
  - {activate: DNA Surgery, choose: Plant}
expect: {value: graveyard}
---
id: edison-machina-gearframe-finds-no-room-and-goes-to-the-graveyard
title: Machina Gearframe finds no room and goes to the graveyard
question: Ojama Trio fills my field in answer to Gearframe's unequipping. Where does it go?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Cyber Dragon, Celtic Guardian], spells: [{card: Machina Gearframe, position: face-up, attached_to: Cyber Dragon}]}
B: {spells: [Ojama Trio]}
play:
  - {activate: Machina Gearframe}
  - {activate: Ojama Trio}
expect: {value: graveyard}
---
id: edison-machina-gearframe-can-unequip-from-a-stolen-monster
title: Machina Gearframe can unequip from a stolen monster
question: The opponent has taken the monster that Gearframe is equipped to. Can I still unequip it?
asks: {summoned: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {spells: [{card: Machina Gearframe, position: face-up, attached_to: Cyber Dragon}]}
B: {monsters: [{card: Cyber Dragon, owner: A}]}
play:
  - {activate: Machina Gearframe}
expect: {answer: yes}
---
id: edison-a-monster-cannot-wear-two-unions
title: A monster cannot wear two unions
question: Cyber Dragon has Machina Peacekeeper equipped. Can Gearframe equip to it too?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Cyber Dragon, Machina Gearframe], spells: [{card: Machina Peacekeeper, position: face-up, attached_to: Cyber Dragon}]}
play:
  - {activate: Machina Gearframe, target: Cyber Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dna-transplant-chained-to-an-effect-lets-light-imprisoning-mirro
title: DNA Transplant chained to an effect lets Light-Imprisoning Mirror negate it
question: DNA Transplant makes Cannon Soldier LIGHT in answer to its effect, under Light-Imprisoning Mirror. How much damage is there?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
A: {monsters: [Cannon Soldier, Celtic Guardian]}
B: {spells: [{card: Light-Imprisoning Mirror, position: face-up}, DNA Transplant]}
play:
  - {activate: Cannon Soldier, cost: Celtic Guardian}
  - {activate: DNA Transplant, choose: LIGHT}
expect: {value: 0}
---
id: edison-a-gigaplant-under-skill-drain-is-an-effect-monster
title: A Gigaplant under Skill Drain is an effect monster
question: Skill Drain is face-up. Can I tribute Gigaplant as a normal monster for Symbols of Duty?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gigaplant.html
A: {monsters: [Gigaplant], hand: [Symbols of Duty], graveyard: [Celtic Guardian]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Symbols of Duty, cost: Gigaplant, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drastic-drop-off-can-answer-power-tool-dragons-search
title: Drastic Drop Off can answer Power Tool Dragon's search
question: Can Drastic Drop Off be activated after Power Tool Dragon adds a card?
asks: {discarded: Axe of Despair}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
A: {monsters: [Power Tool Dragon], deck: [Axe of Despair, Axe of Despair, Axe of Despair, 5]}
B: {spells: [Drastic Drop Off]}
play:
  - {activate: Power Tool Dragon}
  - {activate: Drastic Drop Off}
expect: {answer: yes}
---
id: edison-archfiend-of-gilfer-given-up-by-power-tool-dragon-in-battle-equi
title: Archfiend of Gilfer given up by Power Tool Dragon in battle equips again
question: Power Tool Dragon sends an equipped Archfiend of Gilfer to survive a battle. Can Gilfer activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Power Tool Dragon], spells: [{card: Archfiend of Gilfer, position: face-up, attached_to: Power Tool Dragon}]}
play:
  - {attack: Blue-Eyes White Dragon, target: Power Tool Dragon, choose: Archfiend of Gilfer}
  - {activate: Archfiend of Gilfer, target: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-future-fusion-cannot-reveal-an-evil-hero-fusion
title: Future Fusion cannot reveal an Evil HERO fusion
question: Evil HERO Dark Gaia is my only fusion. Can I activate Future Fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], extra: [Evil HERO Dark Gaia], deck: [Summoned Skull, Giant Soldier of Stone, 5]}
play:
  - {activate: Future Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-future-fusion-cannot-be-activated-under-dimension-fortress-weapo
title: Future Fusion cannot be activated under Dimension Fortress Weapon
question: Dimension Fortress Weapon is face-up. Can I activate Future Fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], extra: [Cyber Twin Dragon], deck: [Cyber Dragon, Cyber Dragon, 5]}
B: {monsters: [Dimension Fortress Weapon]}
play:
  - {activate: Future Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-king-of-the-swamp-is-no-substitute-in-the-deck
title: King of the Swamp is no substitute in the deck
question: Can Future Fusion send King of the Swamp in place of Burstinatrix?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], extra: [Elemental HERO Flame Wingman], deck: [Elemental HERO Avian, King of the Swamp, 5]}
play:
  - {activate: Future Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-future-fusions-activation-is-no-summon-for-summon-limit
title: Future Fusion's activation is no summon for Summon Limit
question: Under Summon Limit I activate Future Fusion and summon Cyber Dragon. Can I still normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion, Cyber Dragon, Celtic Guardian], extra: [Elemental HERO Flame Wingman], deck: [Elemental HERO Avian, Elemental HERO Burstinatrix, 5]}
B: {monsters: [Battle Ox], spells: [{card: Summon Limit, position: face-up}]}
play:
  - {activate: Future Fusion}
  - resolve
  - {special_summon: Cyber Dragon}
  - {summon: Celtic Guardian}
expect: {answer: yes}
---
id: edison-cold-wave-stops-geartown-in-the-graveyard
title: Cold Wave stops Geartown in the graveyard
question: Geartown is destroyed under Cold Wave. Can it summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave], monsters: [Ancient Fairy Dragon], spells: [{card: Geartown, position: face-up}], deck: [Ancient Gear Knight, 5]}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Ancient Fairy Dragon, effect: destroy}
  - {activate: Geartown}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-cold-wave-stops-the-spell-that-diamond-dude-sent
title: Cold Wave stops the spell that Diamond Dude sent
question: Diamond Dude sent Pot of Greed last turn. Can I use its effect after Cold Wave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {monsters: [Destiny HERO - Diamond Dude], hand: [Cold Wave], deck: [Pot of Greed, 9]}
play:
  - {activate: Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Cold Wave}
  - resolve
  - {activate: Pot of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-secutor-with-no-free-zone-destroys-both-gladiator-beasts
title: Secutor with no free zone destroys both Gladiator Beasts
question: Secutor triggers while my field is full. Are the two monsters destroyed?
asks: {destroyed: Murmillo}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger, Celtic Guardian, Battle Ox, Mystical Elf], hand: [Gene-Warped Warwolf], deck: [Gladiator Beast Secutor, Gladiator Beast Murmillo, Gladiator Beast Bestiari, 5]}
play:
  - {activate: Test Tiger, target: Laquari, choose: Gladiator Beast Secutor}
  - resolve
  - {summon: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Gladiator Beast Secutor}
  - {phase: main2}
  - {activate: Gladiator Beast Secutor, at: end-step, choose: [Murmillo, Bestiari]}
expect: {answer: yes}
---
id: edison-ancient-forest-played-by-demise-of-the-land-turns-nothing
title: Ancient Forest played by Demise of the Land turns nothing
question: Demise of the Land activates Ancient Forest, which turns defenders. In which position is my defender afterwards?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
A: {hand: [Cyber Dragon]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Demise of the Land], deck: [Ancient Forest, 5]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Demise of the Land}
expect: {value: defense}
---
id: edison-ancient-forest-destroys-sasuke-samurai-after-its-effect
title: Ancient Forest destroys Sasuke Samurai after its effect
question: Sasuke Samurai destroys a set monster by its effect. Does Ancient Forest destroy it?
asks: {destroyed: Sasuke Samurai}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Sasuke Samurai], spells: [{card: Ancient Forest, position: face-up}]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Sasuke Samurai, target: Mystical Elf}
  - {phase: main2}
expect: {answer: yes}
---
id: edison-ancient-fairy-dragon-summons-a-monster-that-cost-down-lowered
title: Ancient Fairy Dragon summons a monster that Cost Down lowered
question: After Cost Down, can Ancient Fairy Dragon summon Summoned Skull?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon], hand: [Cost Down, Celtic Guardian, Summoned Skull]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - resolve
  - {activate: Ancient Fairy Dragon, effect: summon, choose: Summoned Skull}
expect: {answer: yes}
---
id: edison-solemn-wishes-pays-for-each-card-of-super-rejuvenation
title: Solemn Wishes pays for each card of Super Rejuvenation
question: Super Rejuvenation draws two cards under Solemn Wishes. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {hand: [Super Rejuvenation, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Trade-In, Trade-In], spells: [Solemn Wishes]}
play:
  - {activate: Trade-In}
  - resolve
  - {activate: Trade-In}
  - resolve
  - {activate: Solemn Wishes}
  - resolve
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {value: 1000}
---
id: edison-super-rejuvenation-cannot-be-activated-against-protector-of-the
title: Super Rejuvenation cannot be activated against Protector of the Sanctuary
question: The opponent has Protector of the Sanctuary. Can I activate Super Rejuvenation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {hand: [Super Rejuvenation]}
B: {monsters: [Protector of the Sanctuary]}
play:
  - {activate: Super Rejuvenation}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-a-dragon-discarded-under-zombie-world-counts-for-super-rejuvenat
title: A Dragon discarded under Zombie World counts for Super Rejuvenation
question: I discard a Dragon for Trade-In under Zombie World and use Super Rejuvenation. How many cards do I draw in all?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {hand: [Super Rejuvenation, Blue-Eyes White Dragon, Trade-In], spells: [{card: Zombie World, position: face-up}]}
play:
  - {activate: Trade-In}
  - resolve
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {value: 3}
---
id: edison-divine-wrath-may-answer-doomcaliber-knight-at-the-hand-limit
title: Divine Wrath may answer Doomcaliber Knight at the hand limit
question: Doomcaliber Knight negates a White Stone discarded for the hand limit. Can I chain Divine Wrath?
asks: {to-hand: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
A: {hand: [The White Stone of Legend, Celtic Guardian, Celtic Guardian, Celtic Guardian, Celtic Guardian, Celtic Guardian, Celtic Guardian], spells: [Divine Wrath], deck: [Blue-Eyes White Dragon, 5]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {phase: draw, discard: The White Stone of Legend}
  - {activate: Divine Wrath, at: hand-limit, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-thestalos-deals-damage-for-a-monster-that-leaves-the-graveyard-a
title: Thestalos deals damage for a monster that leaves the graveyard again
question: Thestalos discards Outstanding Dog Marron. How much damage is there?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
A: {hand: [Thestalos the Firestorm Monarch], monsters: [Celtic Guardian]}
B: {hand: [Outstanding Dog Marron]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect: {value: 100}
---
id: edison-system-down-leaves-an-equipped-union
title: System Down leaves an equipped union
question: System Down banishes Machines while Machina Gearframe is an equip card on one. Where does Gearframe go?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
A: {hand: [System Down]}
B: {monsters: [Cyber Dragon], spells: [{card: Machina Gearframe, position: face-up, attached_to: Cyber Dragon}]}
play:
  - {activate: System Down}
expect: {value: graveyard}
---
id: edison-judgment-dragon-mills-nothing-under-dimension-fortress-weapon
title: Judgment Dragon mills nothing under Dimension Fortress Weapon
question: Dimension Fortress Weapon is face-up in the end phase. Does Judgment Dragon mill?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
A: {monsters: [Judgment Dragon]}
B: {monsters: [Dimension Fortress Weapon]}
play:
  - {phase: draw}
expect: {answer: no}
---
id: edison-eradicator-epidemic-virus-on-spells-destroys-an-equipped-monster
title: Eradicator Epidemic Virus on spells destroys an equipped monster
question: I declare spells. Is the monster equipped to Relinquished destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {monsters: [Relinquished], spells: [{card: Celtic Guardian, position: face-up, attached_to: Relinquished}]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: spell}
expect: {answer: yes}
---
id: edison-spell-absorption-gains-life-from-super-polymerization
title: Spell Absorption gains life from Super Polymerization
question: How much life does Spell Absorption pay for Super Polymerization?
asks: {gained: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
A: {hand: [Super Polymerization, Celtic Guardian], monsters: [Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
B: {spells: [{card: Spell Absorption, position: face-up}]}
play:
  - {activate: Super Polymerization}
expect: {value: 500}
---
id: edison-gozen-match-sends-light-and-darkness-dragon-away
title: Gozen Match sends Light and Darkness Dragon away
question: I summon Light and Darkness Dragon under Gozen Match. Where does it end up?
asks: {where: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Light and Darkness Dragon], monsters: [Celtic Guardian, Battle Ox]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Battle Ox]}
expect: {value: graveyard}
---
id: edison-only-one-of-two-dragons-negates-and-loses-atk
title: Only one of two Dragons negates and loses ATK
question: Two Light and Darkness Dragons answer one spell. How much ATK has the one at link 3?
asks: {atk: second}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Light and Darkness Dragon, {card: Light and Darkness Dragon, id: second}], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Light and Darkness Dragon}
  - {activate: second}
expect: {value: 2800}
---
id: edison-light-and-darkness-dragon-gains-once-under-reverse-trap
title: Light and Darkness Dragon gains once under Reverse Trap
question: Reverse Trap has resolved, and the Dragon negates a spell. What is its ATK?
asks: {atk: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Light and Darkness Dragon, Pot of Greed], monsters: [Celtic Guardian, Battle Ox], spells: [Reverse Trap]}
play:
  - {activate: Reverse Trap}
  - resolve
  - {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Battle Ox]}
  - {activate: Pot of Greed}
expect: {value: 3300}
---
id: edison-light-and-darkness-dragon-destroyed-in-the-hand-clears-its-side
title: Light and Darkness Dragon destroyed in the hand clears its side
question: Crush Card Virus destroys the Dragon in my hand. Are my cards destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Sangan], spells: [Crush Card Virus]}
B: {hand: [Light and Darkness Dragon], monsters: [Mystical Elf]}
play:
  - {activate: Crush Card Virus}
expect: {answer: yes}
---
id: edison-peten-destroyed-by-the-dragon-misses-the-timing
title: Peten destroyed by the Dragon misses the timing
question: The Dragon's last effect destroys Peten and revives a monster. Can Peten activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Light and Darkness Dragon, Peten the Dark Clown], graveyard: [Celtic Guardian], deck: [Peten the Dark Clown, 5]}
play:
  - {attack: Blue-Eyes White Dragon, target: Light and Darkness Dragon}
  - {activate: Light and Darkness Dragon, effect: revive, target: Celtic Guardian}
  - {activate: Peten the Dark Clown}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-necrovalley-negates-penguin-knight
title: Necrovalley negates Penguin Knight
question: Needle Worm sends Penguin Knight from my deck under Necrovalley. How many cards are in my graveyard after its effect to shuffle them back?
asks: {count: graveyard, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {monsters: [{card: Needle Worm, position: set}], spells: [{card: Necrovalley, position: face-up}]}
B: {deck: [Penguin Knight, 9]}
play:
  - {flip_summon: Needle Worm}
expect: {value: 5}
---
id: edison-necrovalley-raises-a-gravekeepers-servant-under-the-magical-hats
title: Necrovalley raises a Gravekeeper's Servant under the Magical Hats
question: Magical Hats summons Gravekeeper's Servant, and it is attacked. What DEF does it battle with?
asks: {battles-with: Gravekeeper's Servant}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {monsters: [Battle Ox], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Gravekeeper's Servant, Pot of Greed, 5]}
play:
  - {phase: battle}
  - {activate: Magical Hats, choose: [Gravekeeper's Servant, Pot of Greed, Celtic Guardian]}
  - resolve
  - {attack: Battle Ox, target: Gravekeeper's Servant}
expect: {value: 500}
---
id: edison-snatch-steal-still-pays-after-creature-swap-gives-its-monster-ba
title: Snatch Steal still pays after Creature Swap gives its monster back
question: I give the monster of Snatch Steal back with Creature Swap. How much life does its owner gain in their standby phase?
asks: {gained: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Snatch Steal, Creature Swap]}
B: {monsters: [Battle Ox, Celtic Guardian]}
play:
  - {activate: Snatch Steal, target: Battle Ox}
  - resolve
  - {activate: Creature Swap, choose: [Battle Ox, Celtic Guardian]}
  - {phase: main}
expect: {value: 1000}
---
id: edison-dark-simorgh-can-be-summoned-under-gozen-match-and-is-sent-away
title: Dark Simorgh can be summoned under Gozen Match and is sent away
question: I have only a DARK monster under Gozen Match, and summon Dark Simorgh. What becomes of it?
asks: {where: Dark Simorgh}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Summoned Skull], hand: [Dark Simorgh], graveyard: [Sangan, Harpie Lady]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {activate: Dark Simorgh, cost: [Sangan, Harpie Lady]}
expect: {value: graveyard}
---
id: edison-uria-cannot-be-summoned-by-sending-gozen-match-itself
title: Uria cannot be summoned by sending Gozen Match itself
question: I control an EARTH monster. Can I send Gozen Match and two traps for Uria?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian], hand: ['Uria, Lord of Searing Flames'], spells: [{card: Gozen Match, position: face-up}, {card: Gravity Bind, position: face-up}, {card: Solemn Wishes, position: face-up}]}
play:
  - {special_summon: Uria}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-relinquished-cannot-target-blindly-loyal-goblin
title: Relinquished cannot target Blindly Loyal Goblin
question: Can Relinquished take Blindly Loyal Goblin?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [Blindly Loyal Goblin]}
play:
  - {activate: Relinquished, target: Blindly Loyal Goblin}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-token-thanksgiving-destroys-a-token-that-relinquished-wears
title: Token Thanksgiving destroys a token that Relinquished wears
question: Relinquished has taken a Sheep Token. Does Token Thanksgiving destroy it?
asks: {destroyed: Sheep Token}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished], hand: [Token Thanksgiving]}
B: {monsters: [Sheep Token]}
play:
  - {activate: Relinquished, target: Sheep Token}
  - resolve
  - {activate: Token Thanksgiving}
expect: {answer: yes}
---
id: edison-a-revived-plaguespreader-zombie-is-banished-from-under-relinquis
title: A revived Plaguespreader Zombie is banished from under Relinquished
question: Relinquished takes a Plaguespreader Zombie that revived itself, and it is destroyed. Where does it go?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian]}
B: {monsters: [Relinquished], spells: [Mystical Space Typhoon]}
play:
  - {activate: Plaguespreader Zombie}
  - {phase: draw}
  - {phase: main}
  - {activate: Relinquished, target: Plaguespreader Zombie}
  - resolve
  - {activate: Mystical Space Typhoon, target: Plaguespreader Zombie}
expect: {value: banished}
---
id: edison-a-union-taken-by-relinquished-gives-none-of-its-bonus
title: A union taken by Relinquished gives none of its bonus
question: Relinquished takes Y-Dragon Head. What is its ATK?
asks: {atk: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [Y-Dragon Head]}
play:
  - {activate: Relinquished, target: Y-Dragon Head}
expect: {value: 1500}
---
id: edison-timidity-keeps-relinquished-from-giving-up-a-set-monster
title: Timidity keeps Relinquished from giving up a set monster
question: Relinquished wears a set monster and loses a battle under Timidity. Is it destroyed?
asks: {destroyed: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished], spells: [Timidity]}
B: {monsters: [{card: Celtic Guardian, position: set}, Battle Ox]}
play:
  - {activate: Relinquished, target: Celtic Guardian}
  - resolve
  - {activate: Timidity}
  - {phase: battle}
  - {attack: Relinquished, target: Battle Ox}
expect: {answer: yes}
---
id: edison-peten-milled-by-garoth-keeps-its-timing-although-garoth-draws
title: Peten milled by Garoth keeps its timing although Garoth draws
question: Garoth mills Peten and a Lightsworn. Can Peten activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
A: {monsters: ['Garoth, Lightsworn Warrior', 'Jain, Lightsworn Paladin'], deck: [Celtic Guardian, Battle Ox, Peten the Dark Clown, 'Ehren, Lightsworn Monk', Mystical Elf, Peten the Dark Clown]}
play:
  - {phase: end}
  - {activate: Jain}
  - resolve
  - {activate: 'Garoth, Lightsworn Warrior'}
  - {activate: Peten the Dark Clown}
expect: {answer: yes}
---
id: edison-prohibition-stops-metalzoa-in-the-deck
title: Prohibition stops Metalzoa in the deck
question: Prohibition names Metalzoa. Can it be summoned from the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition], monsters: [Zoa], spells: [{card: Metalmorph, position: face-up, attached_to: Zoa}], deck: [Metalzoa, 5]}
play:
  - {activate: Prohibition, choose: Metalzoa}
  - resolve
  - {special_summon: Metalzoa}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-prohibition-stops-a-ritual-summon
title: Prohibition stops a ritual summon
question: Prohibition names Relinquished. Can I activate its ritual spell?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Black Illusion Ritual, Relinquished, Celtic Guardian]}
play:
  - {activate: Prohibition, choose: Relinquished}
  - resolve
  - {activate: Black Illusion Ritual}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-prohibition-leaves-an-upkeep-to-be-paid
title: Prohibition leaves an upkeep to be paid
question: Prohibition names Armor Exe, which I then revive. Is it destroyed for want of its upkeep?
asks: {destroyed: Armor Exe}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition], spells: [Call of the Haunted], graveyard: [Armor Exe]}
play:
  - {activate: Prohibition, choose: Armor Exe}
  - resolve
  - {activate: Call of the Haunted, target: Armor Exe}
  - {phase: main}
expect: {answer: yes}
---
id: edison-a-card-played-while-prohibition-was-negated-stays-free
title: A card played while Prohibition was negated stays free
question: I summon the named monster while Spell Canceller negates Prohibition, and the Canceller leaves. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Battle Ox], spells: [Call of the Haunted, Compulsory Evacuation Device], graveyard: [Spell Canceller]}
play:
  - {activate: Prohibition, choose: Battle Ox}
  - resolve
  - {activate: Call of the Haunted, target: Spell Canceller}
  - resolve
  - {summon: Battle Ox}
  - {activate: Compulsory Evacuation Device, target: Spell Canceller}
  - {phase: battle}
  - {attack: Battle Ox}
expect: {answer: yes}
---
id: edison-an-equip-spell-stays-on-a-lightsworn-when-aurkus-arrives
title: An equip spell stays on a Lightsworn when Aurkus arrives
question: Jain wears Axe of Despair, and I summon Aurkus. What is Jain's ATK?
asks: {atk: Jain}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Jain, Lightsworn Paladin'], spells: [{card: Axe of Despair, position: face-up, attached_to: 'Jain, Lightsworn Paladin'}], hand: ['Aurkus, Lightsworn Druid']}
play:
  - {summon: 'Aurkus, Lightsworn Druid'}
expect: {value: 2800}
---
id: edison-glorious-illusion-still-takes-its-monster-with-it-beside-aurkus
title: Glorious Illusion still takes its monster with it beside Aurkus
question: Glorious Illusion revived Jain before Aurkus came. Is Jain destroyed with the trap?
asks: {destroyed: Jain}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {spells: [Glorious Illusion], graveyard: ['Jain, Lightsworn Paladin'], hand: ['Aurkus, Lightsworn Druid', Mystical Space Typhoon]}
play:
  - {activate: Glorious Illusion, target: Jain}
  - resolve
  - {summon: 'Aurkus, Lightsworn Druid'}
  - {activate: Mystical Space Typhoon, target: Glorious Illusion}
expect: {answer: yes}
