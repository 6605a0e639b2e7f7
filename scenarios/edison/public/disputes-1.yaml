# Disputes that players bring to a judge in Edison (TCG, April 2010), on cards from A to D.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-dispute-the-opponents-mandatory-sangan-goes-on-the-chain-before-the-turn-players-optional-dupe-frog
title: The opponent's mandatory Sangan goes on the chain before the turn player's optional Dupe Frog
question: In my turn, Torrential Tribute destroys my Dupe Frog and the opponent's Sangan, and both search. In what order do they go on the chain?
asks: {order: 2}
ruleset: edison
source: https://edisonformat.net/rules/compendium/SEGOC-And-Early-Trigger
A: {monsters: [Dupe Frog], hand: [Celtic Guardian], deck: [Swap Frog, 10]}
B: {monsters: [Sangan], spells: [Torrential Tribute], deck: [Mystical Elf, 10]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
  - {activate: Dupe Frog, choose: Swap Frog}
expect: {value: [Sangan, Dupe Frog]}
---
id: edison-dispute-a-feather-of-the-phoenix-can-target-the-card-that-was-discarded-for-it
title: A Feather of the Phoenix can target the card that was discarded for it
question: I discard Celtic Guardian for A Feather of the Phoenix. Can I target that same card to put it on top of my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/a-feather-of-the-phoenix.html
A: {hand: [A Feather of the Phoenix, Celtic Guardian], graveyard: [Mystical Elf]}
play:
  - {activate: A Feather of the Phoenix, cost: Celtic Guardian, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-dispute-ryko-destroyed-by-acid-trap-hole-still-gets-its-flip-effect
title: Ryko destroyed by Acid Trap Hole still gets its flip effect
question: Acid Trap Hole flips and destroys a set Ryko. Does Ryko's flip effect activate?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {monsters: [Celtic Guardian], spells: [Acid Trap Hole]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {activate: Acid Trap Hole, target: Ryko}
  - {activate: Ryko, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: []}, B: {monsters: []}}
---
id: edison-dispute-book-of-moon-ends-the-halving-of-adhesion-trap-hole
title: Book of Moon ends the halving of Adhesion Trap Hole
question: Adhesion Trap Hole halves my Gene-Warped Warwolf. Book of Moon turns it face-down, and I flip summon it in my next turn. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/a/adhesion-trap-hole.html
A: {hand: [Gene-Warped Warwolf, Book of Moon]}
B: {spells: [Adhesion Trap Hole]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Adhesion Trap Hole}
  - resolve
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Gene-Warped Warwolf}
expect: {value: 2000}
---
id: edison-dispute-aegis-of-the-ocean-dragon-lord-also-protects-a-monster-that-is-summoned-afterwards
title: Aegis of the Ocean Dragon Lord also protects a monster that is summoned afterwards
question: Aegis of the Ocean Dragon Lord has resolved, and then I summon Swap Frog. Is the Frog protected from Torrential Tribute?
asks: {not: {destroyed: Swap Frog}}
ruleset: edison
source: https://edisonrul.ing/cards/a/aegis-of-the-ocean-dragon-lord.html
A: {hand: [Swap Frog], spells: [Aegis of the Ocean Dragon Lord]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Aegis of the Ocean Dragon Lord}
  - resolve
  - {summon: Swap Frog}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-dispute-allure-of-darkness-must-banish-a-dark-monster-if-the-hand-holds-one
title: Allure of Darkness must banish a DARK monster if the hand holds one
question: After I draw for Allure of Darkness, Gorz is my only DARK monster. Can I send my hand to the graveyard instead of banishing Gorz?
asks: {to-graveyard: Gorz}
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
A: {hand: [Allure of Darkness, Gorz the Emissary of Darkness], deck: [Celtic Guardian, Mystical Elf, 10]}
play:
  - {activate: Allure of Darkness}
expect: {answer: no, A: {banished: [Gorz]}}
---
id: edison-dispute-catastor-does-not-trigger-against-a-set-snowman-eater
title: Catastor does not trigger against a set Snowman Eater
question: Ally of Justice Catastor attacks a face-down Snowman Eater. Does Catastor's effect destroy it before damage calculation?
asks: {activates: Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {attack: Catastor, target: Snowman Eater}
  - {activate: Snowman Eater, target: Catastor}
expect: {answer: no}
---
id: edison-dispute-barrel-behind-the-door-cannot-answer-the-battle-damage-of-amazoness-swords-woman
title: Barrel Behind the Door cannot answer the battle damage of Amazoness Swords Woman
question: Amazoness Swords Woman attacks my Summoned Skull, so that the damage is mine. Can I activate Barrel Behind the Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/amazoness-swords-woman.html
phase: battle
A: {monsters: [Amazoness Swords Woman]}
B: {monsters: [Summoned Skull], spells: [Barrel Behind the Door]}
play:
  - {attack: Amazoness Swords Woman, target: Summoned Skull}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-amazoness-tiger-counts-itself-and-so-falls-to-bottomless-trap-hole
title: Amazoness Tiger counts itself, and so falls to Bottomless Trap Hole
question: Amazoness Tiger, with a printed ATK of 1100, is summoned alone. Can Bottomless Trap Hole be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/amazoness-tiger.html
A: {hand: [Amazoness Tiger]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Amazoness Tiger}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Amazoness Tiger]}}
---
id: edison-dispute-the-direct-attack-of-amphibious-bugroth-mk-3-is-replayed-when-umi-is-destroyed
title: The direct attack of Amphibious Bugroth MK-3 is replayed when Umi is destroyed
question: Amphibious Bugroth MK-3 attacks directly past a monster, and Umi is destroyed in the battle step. Is there a replay?
asks: {replays: Amphibious Bugroth MK-3}
ruleset: edison
source: https://edisonrul.ing/cards/a/amphibious-bugroth-mk-3.html
phase: battle
A: {monsters: [Amphibious Bugroth MK-3], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Mystical Space Typhoon]}
play:
  - {attack: Amphibious Bugroth MK-3}
  - {activate: Mystical Space Typhoon, target: Umi, at: battle-step}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-dispute-ancient-forest-turns-ryko-face-up-without-its-flip-effect
title: Ancient Forest turns Ryko face-up without its flip effect
question: I activate Ancient Forest, which turns the opponent's set Ryko face-up. Does Ryko's flip effect activate?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
A: {hand: [Ancient Forest], monsters: [Celtic Guardian]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {activate: Ancient Forest}
expect: {answer: no}
---
id: edison-dispute-ancient-forest-spares-an-attacker-that-scrap-iron-scarecrow-negated
title: Ancient Forest spares an attacker that Scrap-Iron Scarecrow negated
question: Under Ancient Forest, Scrap-Iron Scarecrow negates the attack of my Celtic Guardian. Is my monster destroyed at the end of the battle phase?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Ancient Forest, position: face-up}]}
B: {spells: [Scrap-Iron Scarecrow]}
play:
  - {attack: Celtic Guardian}
  - {activate: Scrap-Iron Scarecrow}
  - {phase: main2}
expect: {answer: no}
---
id: edison-dispute-ancient-gear-gadjiltron-dragon-does-not-stop-necro-gardna
title: Ancient Gear Gadjiltron Dragon does not stop Necro Gardna
question: Ancient Gear Gadjiltron Dragon attacks me directly. Can I banish Necro Gardna to negate the attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Ancient Gear Gadjiltron Dragon}
  - {activate: Necro Gardna}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-dispute-ancient-gear-golem-does-not-stop-the-effect-of-a-face-up-ultimate-offering
title: Ancient Gear Golem does not stop the effect of a face-up Ultimate Offering
question: Ancient Gear Golem attacks me. Can I pay 500 for my Ultimate Offering, which is already face-up, in the battle step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-golem.html
phase: battle
A: {monsters: [Ancient Gear Golem]}
B: {hand: [Celtic Guardian], spells: [{card: Ultimate Offering, position: face-up}]}
play:
  - {attack: Ancient Gear Golem}
  - {activate: Ultimate Offering, at: battle-step, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-dispute-doomcaliber-knight-does-not-answer-the-summon-of-a-second-ancient-gear
title: Doomcaliber Knight does not answer the summon of a second Ancient Gear
question: I control Ancient Gear and special summon another from my hand. Does the opponent's Doomcaliber Knight activate?
asks: {activates: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear.html
A: {monsters: [Ancient Gear], hand: [{card: Ancient Gear, id: second}]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {special_summon: second}
expect: {answer: no}
---
id: edison-dispute-ancient-sacred-wyvern-loses-the-difference-while-its-controller-has-less-life
title: Ancient Sacred Wyvern loses the difference while its controller has less life
question: I have 4000 life and the opponent has 5500. What is the ATK of my Ancient Sacred Wyvern?
asks: {atk: Ancient Sacred Wyvern}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-sacred-wyvern.html
A: {life: 4000, monsters: [Ancient Sacred Wyvern]}
B: {life: 5500}
play:
  - {phase: battle}
expect: {value: 600}
---
id: edison-dispute-necrovalley-does-not-stop-ancient-sacred-wyvern-from-reviving-itself
title: Necrovalley does not stop Ancient Sacred Wyvern from reviving itself
question: Ancient Sacred Wyvern is destroyed by battle under Necrovalley, and I pay 1000 life. Does it come back?
asks: {summoned: Ancient Sacred Wyvern}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-sacred-wyvern.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Ancient Sacred Wyvern]}
play:
  - {attack: Summoned Skull, target: Ancient Sacred Wyvern}
  - {activate: Ancient Sacred Wyvern}
expect: {answer: yes}
---
id: edison-dispute-reasoning-can-summon-andro-sphinx-from-the-deck
title: Reasoning can summon Andro Sphinx from the deck
question: Reasoning turns up Andro Sphinx, and the opponent named another level. Is it summoned?
asks: {summoned: Andro Sphinx}
ruleset: edison
source: https://edisonrul.ing/cards/a/andro-sphinx.html
A: {hand: [Reasoning], deck: [Andro Sphinx, 10]}
play:
  - {activate: Reasoning, choose: 4}
expect: {answer: yes}
---
id: edison-dispute-the-counters-paid-for-a-negated-anti-spell-stay-gone
title: The counters paid for a negated Anti-Spell stay gone
question: I remove both of Arcanite Magician's spell counters for Anti-Spell, and Seven Tools of the Bandit negates it. How many counters do I have afterwards?
asks: {counters: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/anti-spell.html
A: {hand: [Upstart Goblin], spells: [Seven Tools of the Bandit]}
B: {monsters: [{card: Arcanite Magician, counters: 2}], spells: [Anti-Spell]}
play:
  - {activate: Upstart Goblin}
  - {activate: Anti-Spell}
  - {activate: Seven Tools of the Bandit}
expect: {value: 0}
---
id: edison-dispute-an-apprentice-magician-taken-by-brain-control-summons-for-its-owner
title: An Apprentice Magician taken by Brain Control summons for its owner
question: I take Apprentice Magician with Brain Control and attack a stronger monster with it. Is it the owner who gets the summon?
asks: {summoned: Old Vindictive Magician, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
A: {hand: [Brain Control]}
B: {monsters: [Apprentice Magician, Celtic Guardian], deck: [Old Vindictive Magician, 10]}
play:
  - {activate: Brain Control, target: Apprentice Magician}
  - {phase: battle}
  - {attack: Apprentice Magician, target: Celtic Guardian}
  - {activate: Apprentice Magician, by: B, choose: Old Vindictive Magician}
expect: {answer: yes}
---
id: edison-dispute-apprentice-magicians-counter-is-link-1-and-torrential-tribute-is-link-2
title: Apprentice Magician's counter is link 1, and Torrential Tribute is link 2
question: I summon Apprentice Magician beside Breaker the Magical Warrior, and the opponent answers with Torrential Tribute. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
A: {monsters: [Breaker the Magical Warrior], hand: [Apprentice Magician]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Apprentice Magician}
  - {activate: Torrential Tribute}
expect: {value: [Apprentice Magician, Torrential Tribute]}
---
id: edison-dispute-arcanite-magician-has-2400-atk-with-its-two-counters
title: Arcanite Magician has 2400 ATK with its two counters
question: I synchro summon Arcanite Magician and it gets its counters. What is its ATK?
asks: {atk: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [Night's End Sorcerer, Neo the Magic Swordsman, Copycat], extra: [Arcanite Magician]}
play:
  - {special_summon: Arcanite Magician, cost: [Night's End Sorcerer, Neo the Magic Swordsman, Copycat]}
expect: {value: 2400}
---
id: edison-dispute-arcanite-magician-loses-1000-atk-with-each-counter-that-it-spends
title: Arcanite Magician loses 1000 ATK with each counter that it spends
question: Arcanite Magician spends one of its two counters to destroy a card. What is its ATK now?
asks: {atk: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [{card: Arcanite Magician, counters: 2}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Arcanite Magician, target: Celtic Guardian}
expect: {value: 1400}
---
id: edison-dispute-armageddon-knight-misses-the-timing-when-call-of-the-haunted-is-chained-to-mystical-space-typhoon
title: Armageddon Knight misses the timing when Call of the Haunted is chained to Mystical Space Typhoon
question: Mystical Space Typhoon targets my other set card, and I chain Call of the Haunted on Armageddon Knight. Can the Knight send a DARK monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Call of the Haunted, Mirror Force], graveyard: [Armageddon Knight], deck: [Summoned Skull, 10]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Call of the Haunted, target: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dispute-armageddon-knight-misses-the-timing-when-call-of-the-haunted-is-chained-to-heavy-storm
title: Armageddon Knight misses the timing when Call of the Haunted is chained to Heavy Storm
question: I chain Call of the Haunted to Heavy Storm and revive Armageddon Knight. Can the Knight send a DARK monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Heavy Storm]}
B: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Summoned Skull, 10]}
play:
  - {activate: Heavy Storm}
  - {activate: Call of the Haunted, target: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dispute-armageddon-knight-misses-the-timing-when-call-of-the-haunted-is-chained-to-smashing-ground
title: Armageddon Knight misses the timing when Call of the Haunted is chained to Smashing Ground
question: I chain Call of the Haunted to Smashing Ground and revive Armageddon Knight. Can the Knight send a DARK monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf], spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Summoned Skull, 10]}
play:
  - {activate: Smashing Ground}
  - {activate: Call of the Haunted, target: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dispute-sangans-mandatory-search-is-link-1-and-armed-changer-is-link-2
title: Sangan's mandatory search is link 1, and Armed Changer is link 2
question: My monster with Armed Changer destroys Sangan by battle, and I use Armed Changer. In what order do the two effects go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-changer.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Armed Changer, position: face-up, attached_to: Gene-Warped Warwolf}], graveyard: [Celtic Guardian]}
B: {monsters: [Sangan], deck: [Mystical Elf, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Sangan}
  - {activate: Armed Changer, target: Celtic Guardian}
expect: {value: [Sangan, Armed Changer]}
---
id: edison-dispute-armed-dragon-lv5-forgets-its-battle-when-it-is-turned-face-down
title: Armed Dragon LV5 forgets its battle when it is turned face-down
question: Armed Dragon LV5 destroys a monster by battle. In main phase 2 Book of Moon sets it, and Book of Taiyou turns it up again. Can it become Armed Dragon LV7 in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
phase: battle
A: {monsters: [Armed Dragon LV5], hand: [Book of Taiyou], deck: [Armed Dragon LV7, 10]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Armed Dragon LV5, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Book of Moon, target: Armed Dragon LV5}
  - resolve
  - {activate: Book of Taiyou, target: Armed Dragon LV5}
  - {phase: end}
  - {activate: Armed Dragon LV5, choose: Armed Dragon LV7}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-dispute-armory-arm-stays-with-its-controller-when-the-equipped-monster-changes-sides
title: Armory Arm stays with its controller when the equipped monster changes sides
question: My Celtic Guardian is equipped with my Armory Arm, and the opponent takes it with Brain Control. Does Armory Arm change sides too?
asks: {changes-sides: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Celtic Guardian, Armory Arm]}
B: {hand: [Brain Control]}
play:
  - {activate: Armory Arm, target: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {activate: Brain Control, target: Celtic Guardian}
expect: {answer: no, A: {spells: [Armory Arm]}, B: {monsters: [{card: Celtic Guardian, atk: 2400}]}}
---
id: edison-dispute-armory-arm-burns-for-the-atk-that-tragoedia-had-on-the-field
title: Armory Arm burns for the ATK that Tragoedia had on the field
question: Colossal Fighter with Armory Arm destroys a Tragoedia whose controller holds three cards. How much damage does Armory Arm inflict?
asks: {damage: B, by: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Colossal Fighter, Armory Arm]}
B: {monsters: [Tragoedia], hand: [Celtic Guardian, Mystical Elf, Summoned Skull]}
play:
  - {activate: Armory Arm, target: Colossal Fighter}
  - {phase: battle}
  - {attack: Colossal Fighter, target: Tragoedia}
expect: {value: 1800}
---
id: edison-dispute-two-arsenal-bugs-keep-each-other-at-full-atk
title: Two Arsenal Bugs keep each other at full ATK
question: I control two face-up Arsenal Bugs and nothing else. What is the ATK of each?
asks: {atk: Arsenal Bug}
ruleset: edison
source: https://edisonrul.ing/cards/a/arsenal-bug.html
A: {monsters: [Arsenal Bug], hand: [{card: Arsenal Bug, id: second}]}
play:
  - {summon: second}
expect: {value: 2000}
---
id: edison-dispute-a-lone-arsenal-bug-is-too-weak-for-bottomless-trap-hole
title: A lone Arsenal Bug is too weak for Bottomless Trap Hole
question: Arsenal Bug is summoned with no other Insect on its side. Can Bottomless Trap Hole be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/arsenal-bug.html
A: {hand: [Arsenal Bug]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Arsenal Bug}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-assault-armor-stays-when-a-second-monster-is-summoned
title: Assault Armor stays when a second monster is summoned
question: I equip Assault Armor to my only monster, a Warrior, and then summon another monster. Does Assault Armor stay on the field?
asks: {not: {destroyed: Assault Armor}}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-armor.html
A: {monsters: [Celtic Guardian], hand: [Assault Armor, Mystical Elf]}
play:
  - {activate: Assault Armor, target: Celtic Guardian}
  - resolve
  - {summon: Mystical Elf}
expect: {answer: yes, A: {spells: [Assault Armor]}}
---
id: edison-dispute-a-stardust-dragon-set-by-book-of-moon-can-pay-for-assault-mode-activate
title: A Stardust Dragon set by Book of Moon can pay for Assault Mode Activate
question: Book of Moon has turned my Stardust Dragon face-down. Can I tribute it for Assault Mode Activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [Stardust Dragon], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Stardust Dragon}
  - resolve
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: yes, A: {monsters: [Stardust Dragon/Assault Mode]}}
---
id: edison-dispute-aurkus-summoned-in-the-chain-does-not-save-a-lyla-that-is-already-targeted
title: Aurkus summoned in the chain does not save a Lyla that is already targeted
question: Raigeki Break targets Lyla, and Glorious Illusion is chained to summon Aurkus. Is Lyla still destroyed?
asks: {destroyed: Lyla}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {hand: [Celtic Guardian], spells: [Raigeki Break]}
B: {monsters: ["Lyla, Lightsworn Sorceress"], spells: [Glorious Illusion], graveyard: ["Aurkus, Lightsworn Druid"]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Lyla}
  - {activate: Glorious Illusion, target: Aurkus}
expect: {answer: yes}
---
id: edison-dispute-monsters-that-torrential-tribute-destroys-with-banisher-of-the-radiance-go-to-the-graveyard
title: Monsters that Torrential Tribute destroys with Banisher of the Radiance go to the graveyard
question: Torrential Tribute destroys Banisher of the Radiance, Celtic Guardian and Mystical Elf together. Where does Celtic Guardian go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {monsters: [Banisher of the Radiance, Celtic Guardian], hand: [Mystical Elf]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Mystical Elf}
  - {activate: Torrential Tribute}
expect: {value: graveyard, A: {graveyard: [Banisher of the Radiance, Celtic Guardian, Mystical Elf]}}
---
id: edison-dispute-monsters-that-mirror-force-destroys-with-banisher-of-the-radiance-go-to-the-graveyard
title: Monsters that Mirror Force destroys with Banisher of the Radiance go to the graveyard
question: Mirror Force destroys Banisher of the Radiance, Celtic Guardian and Summoned Skull together. Where does Celtic Guardian go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
phase: battle
A: {monsters: [Banisher of the Radiance, Celtic Guardian, Summoned Skull]}
B: {spells: [Mirror Force]}
play:
  - {attack: Summoned Skull}
  - {activate: Mirror Force}
expect: {value: graveyard, A: {graveyard: [Banisher of the Radiance, Celtic Guardian, Summoned Skull]}}
---
id: edison-dispute-reasoning-sends-a-monster-that-barrier-statue-of-the-heavens-forbids-to-the-graveyard
title: Reasoning sends a monster that Barrier Statue of the Heavens forbids to the graveyard
question: I activate Reasoning while Barrier Statue of the Heavens is face-up, and it turns up the DARK Summoned Skull. Where does that monster go?
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrier-statue-of-the-heavens.html
A: {hand: [Reasoning], deck: [Summoned Skull, Mystical Elf, 10]}
B: {monsters: [Barrier Statue of the Heavens]}
play:
  - {activate: Reasoning, choose: 4}
expect: {value: graveyard}
---
id: edison-dispute-three-batteryman-c-give-a-machine-1500-atk-in-all
title: Three Batteryman C give a Machine 1500 ATK in all
question: I control three Batteryman C in attack position. What is the ATK of my Cyber Dragon?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/batteryman-c.html
A: {monsters: [Batteryman C, Batteryman C, Cyber Dragon], hand: [{card: Batteryman C, id: third}]}
play:
  - {summon: third}
expect: {value: 3600}
---
id: edison-dispute-battle-mania-does-not-force-elemental-hero-wildheart-to-attack
title: Battle Mania does not force Elemental Hero Wildheart to attack
question: The opponent activates Battle Mania in my standby phase. Can I end the turn without attacking with Elemental Hero Wildheart?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-mania.html
phase: standby
A: {monsters: [Elemental Hero Wildheart]}
B: {monsters: [Summoned Skull], spells: [Battle Mania]}
play:
  - {activate: Battle Mania}
  - {phase: end}
expect: {answer: yes}
---
id: edison-dispute-beckoning-light-can-take-back-the-judgment-dragon-that-it-discarded
title: Beckoning Light can take back the Judgment Dragon that it discarded
question: I discard Judgment Dragon and one other card for Beckoning Light, with four LIGHT monsters in the graveyard. Can I take Judgment Dragon back?
asks: {to-hand: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {hand: [Judgment Dragon, Celtic Guardian], spells: [Beckoning Light], graveyard: [Mystical Elf, Mystical Elf, Mystical Elf, Blue-Eyes White Dragon]}
play:
  - {activate: Beckoning Light, choose: [Judgment Dragon, Blue-Eyes White Dragon]}
expect: {answer: yes}
---
id: edison-dispute-belial-does-not-keep-a-monster-effect-from-targeting
title: Belial does not keep a monster effect from targeting
question: The opponent controls Belial - Marquis of Darkness and Sangan. Can my Caius target Sangan?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/belial-marquis-of-darkness.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Belial - Marquis of Darkness, Sangan]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Caius, target: Sangan}
expect: {answer: yes, B: {banished: [Sangan]}}
---
id: edison-dispute-crystal-cores-counters-are-link-1-and-bottomless-trap-hole-is-link-2
title: Crystal Core's counters are link 1, and Bottomless Trap Hole is link 2
question: I tribute summon B.E.S. Crystal Core, and the opponent answers with Bottomless Trap Hole. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
A: {monsters: [Celtic Guardian], hand: [B.E.S. Crystal Core]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: B.E.S. Crystal Core, tribute: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
expect: {value: [B.E.S. Crystal Core, Bottomless Trap Hole]}
---
id: edison-dispute-the-attacking-prickle-fairy-is-link-1-and-big-shield-gardna-is-link-2
title: The attacking Prickle Fairy is link 1, and Big Shield Gardna is link 2
question: Prickle Fairy attacks a set Big Shield Gardna. In what order do their position changes go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/big-shield-gardna.html
phase: battle
A: {monsters: [Prickle Fairy]}
B: {monsters: [{card: Big Shield Gardna, position: set}]}
play:
  - {attack: Prickle Fairy, target: Big Shield Gardna}
expect: {value: [Prickle Fairy, Big Shield Gardna]}
---
id: edison-dispute-big-tusked-mammoth-does-not-hold-back-a-monster-that-book-of-taiyou-flipped
title: Big-Tusked Mammoth does not hold back a monster that Book of Taiyou flipped
question: The opponent controls Big-Tusked Mammoth. Book of Taiyou turns up my monster that was set in an earlier turn. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/big-tusked-mammoth.html
A: {monsters: [{card: Summoned Skull, position: set}], hand: [Book of Taiyou]}
B: {monsters: [Big-Tusked Mammoth]}
play:
  - {activate: Book of Taiyou, target: Summoned Skull}
  - {phase: battle}
  - {attack: Summoned Skull, target: Big-Tusked Mammoth}
expect: {answer: yes}
---
id: edison-dispute-cyber-dragon-stays-halved-after-black-garden-is-destroyed
title: Cyber Dragon stays halved after Black Garden is destroyed
question: Black Garden halves Cyber Dragon, and then Mystical Space Typhoon destroys the Garden. What is Cyber Dragon's ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Cyber Dragon, Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian], spells: [{card: Black Garden, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - resolve
  - {activate: Mystical Space Typhoon, target: Black Garden}
expect: {value: 1050}
---
id: edison-dispute-black-garden-gives-one-rose-token-for-both-of-dandylions-tokens
title: Black Garden gives one Rose Token for both of Dandylion's tokens
question: Dandylion summons two Fluff Tokens under Black Garden. How many Rose Tokens does the opponent get?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Foolish Burial], deck: [Dandylion, 10], spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Foolish Burial, choose: Dandylion}
expect: {value: 1}
---
id: edison-dispute-shrink-does-not-halve-again-a-caius-that-black-garden-halved
title: Shrink does not halve again a Caius that Black Garden halved
question: Black Garden halves Caius as it is summoned, and then Shrink is used on it. What is its ATK in that turn?
asks: {atk: Caius}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Mystical Elf], spells: [{card: Black Garden, position: face-up}, Shrink]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Caius, target: Mystical Elf}
  - resolve
  - {activate: Shrink, target: Caius}
expect: {value: 1200}
---
id: edison-dispute-black-horn-of-heaven-negates-a-synchro-summon
title: Black Horn of Heaven negates a synchro summon
question: The opponent synchro summons Stardust Dragon. Can I negate that with Black Horn of Heaven?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-horn-of-heaven.html
A: {monsters: [Krebons, Summoned Skull], extra: [Stardust Dragon]}
B: {spells: [Black Horn of Heaven]}
play:
  - {special_summon: Stardust Dragon, cost: [Krebons, Summoned Skull]}
  - {activate: Black Horn of Heaven}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-dispute-black-horn-of-heaven-cannot-negate-a-tribute-summon
title: Black Horn of Heaven cannot negate a tribute summon
question: The opponent tribute summons Caius. Can I negate that with Black Horn of Heaven?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-horn-of-heaven.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {spells: [Black Horn of Heaven]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Black Horn of Heaven, at: summon-negation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-a-set-black-pendant-burns-when-heavy-storm-destroys-it
title: A set Black Pendant burns when Heavy Storm destroys it
question: Heavy Storm destroys my Black Pendant, which was set and never equipped. Does the opponent take 500 damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {hand: [Heavy Storm]}
B: {spells: [Black Pendant]}
play:
  - {activate: Heavy Storm}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-dispute-blizzard-may-be-link-1-so-that-black-whirlwind-resolves-first
title: Blizzard may be link 1 so that Black Whirlwind resolves first
question: I summon Blizzard under Black Whirlwind and use both effects, with the search resolving first. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Bora the Spear], deck: [Blackwing - Vayu the Emblem of Honor, 10]}
play:
  - {summon: Blizzard}
  - {activate: Blizzard, target: Bora}
  - {activate: Black Whirlwind, choose: Vayu}
expect: {value: [Blackwing - Blizzard the Far North, Black Whirlwind]}
---
id: edison-dispute-black-whirlwind-finds-nothing-for-a-bora-that-is-turned-face-down
title: Black Whirlwind finds nothing for a Bora that is turned face-down
question: I summon Bora and use Black Whirlwind, and the opponent chains Book of Moon on Bora. Do I still search?
asks: {to-hand: Gale}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Bora the Spear], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Book of Moon]}
play:
  - {summon: Bora}
  - {activate: Black Whirlwind}
  - {activate: Book of Moon, target: Bora}
expect: {answer: no}
---
id: edison-dispute-armor-masters-controller-takes-no-damage-when-it-attacks-a-stronger-monster
title: Armor Master's controller takes no damage when it attacks a stronger monster
question: Blackwing Armor Master attacks Judgment Dragon to place a wedge counter. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [Judgment Dragon]}
play:
  - {attack: Armor Master, target: Judgment Dragon}
  - {activate: Armor Master}
expect: {value: 0}
---
id: edison-dispute-armor-master-places-its-wedge-counter-at-the-end-of-the-damage-step
title: Armor Master places its wedge counter at the end of the damage step
question: Blackwing Armor Master attacks Blue-Eyes White Dragon. When does its effect to place a wedge counter activate?
asks: {when: {activates: Armor Master}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Armor Master, target: Blue-Eyes White Dragon}
  - {activate: Armor Master}
expect: {value: [damage-step-end]}
---
id: edison-dispute-gale-cannot-summon-itself-beside-only-another-gale
title: Gale cannot summon itself beside only another Gale
question: My only monster is Gale. Can I special summon a second Gale from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [{card: Blackwing - Gale the Whirlwind, id: second}]}
play:
  - {special_summon: second}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-a-cyber-dragon-that-gale-halved-keeps-that-atk-when-rush-recklessly-ends
title: A Cyber Dragon that Gale halved keeps that ATK when Rush Recklessly ends
question: Rush Recklessly raises Cyber Dragon to 2800 ATK, and then Gale halves it. What is its ATK in the next turn?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Cyber Dragon], spells: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Cyber Dragon}
  - resolve
  - {activate: Gale, target: Cyber Dragon}
  - {phase: draw}
expect: {value: 1400}
---
id: edison-dispute-legendary-jujitsu-masters-mandatory-effect-is-link-1-and-shura-is-link-2
title: Legendary Jujitsu Master's mandatory effect is link 1, and Shura is link 2
question: With Kalut, my Shura destroys a defending Legendary Jujitsu Master, and I use Shura's effect. In what order is the chain at the end of the damage step built?
asks: {order: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: Legendary Jujitsu Master, position: defense}]}
play:
  - {attack: Shura, target: Legendary Jujitsu Master}
  - {activate: Kalut}
  - {activate: Shura, choose: Gale}
expect: {value: [Legendary Jujitsu Master, Blackwing - Shura the Blue Flame]}
---
id: edison-dispute-sirocco-also-counts-the-opponents-blackwings
title: Sirocco also counts the opponent's Blackwings
question: I control Sirocco and Bora, and the opponent controls Shura. I use Sirocco's effect on Bora. What is Bora's ATK?
asks: {atk: Bora}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {monsters: [Blackwing - Shura the Blue Flame]}
play:
  - {activate: Sirocco, target: Bora}
expect: {value: 5500}
---
id: edison-dispute-sirocco-counts-the-opponents-copy-of-its-target
title: Sirocco counts the opponent's copy of its target
question: I control Sirocco and Bora, and the opponent controls a Bora too. I use Sirocco's effect on my Bora. What is its ATK?
asks: {atk: mine}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, {card: Blackwing - Bora the Spear, id: mine}]}
B: {monsters: [Blackwing - Bora the Spear]}
play:
  - {activate: Sirocco, target: mine}
expect: {value: 5400}
---
id: edison-dispute-a-gale-summoned-after-siroccos-effect-cannot-attack
title: A Gale summoned after Sirocco's effect cannot attack
question: I use Sirocco's effect on Bora and then special summon Gale. Can Gale attack in this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear], hand: [Blackwing - Gale the Whirlwind]}
play:
  - {activate: Sirocco, target: Bora}
  - resolve
  - {special_summon: Gale}
  - {phase: battle}
  - {attack: Gale}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-dispute-goyo-guardian-cannot-take-an-armor-master-that-vayu-summoned
title: Goyo Guardian cannot take an Armor Master that Vayu summoned
question: Vayu summons Blackwing Armor Master, and Goyo Guardian destroys it by battle. Can Goyo summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Elphin the Raven], extra: [Blackwing Armor Master]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Vayu, target: Elphin}
  - {phase: draw}
  - {phase: battle}
  - {attack: Goyo Guardian, target: Armor Master}
  - {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-dispute-neither-of-two-blade-knights-negates-a-flip-effect
title: Neither of two Blade Knights negates a flip effect
question: I control two Blade Knights, and one destroys a set Ryko by battle. Is Ryko's effect negated?
asks: {negated: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight, Blade Knight]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {attack: Blade Knight, target: Ryko}
  - {activate: Ryko, target: Blade Knight}
expect: {answer: no, A: {monsters: [Blade Knight]}}
---
id: edison-dispute-rush-recklessly-lifts-the-target-out-of-blast-magicians-reach
title: Rush Recklessly lifts the target out of Blast Magician's reach
question: Blast Magician removes two of its three counters to destroy Celtic Guardian, and Rush Recklessly is chained on the target. Is it destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-magician.html
A: {monsters: [{card: Blast Magician, counters: 3}]}
B: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
play:
  - {activate: Blast Magician, choose: 2, target: Celtic Guardian}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {answer: no, A: {monsters: [{card: Blast Magician, counters: 2}]}}
---
id: edison-dispute-book-of-eclipse-also-turns-up-a-ryko-that-was-set-before
title: Book of Eclipse also turns up a Ryko that was set before
question: I control a set Ryko and a face-up monster when the opponent plays Book of Eclipse. Is Ryko turned face-up in the end phase too?
asks: {turned: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-eclipse.html
A: {hand: [Book of Eclipse]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, Celtic Guardian]}
play:
  - {activate: Book of Eclipse}
  - {phase: end}
  - {activate: Ryko, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-dispute-book-of-moon-cannot-stop-the-attack-of-gorzs-token
title: Book of Moon cannot stop the attack of Gorz's token
question: The Emissary of Darkness Token of Gorz attacks me. Can I target it with Book of Moon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Book of Moon]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Celtic Guardian}
  - {activate: Gorz}
  - {phase: draw}
  - {phase: battle}
  - {attack: Emissary of Darkness Token, target: Celtic Guardian}
  - {activate: Book of Moon, target: Emissary of Darkness Token}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-dispute-book-of-taiyou-sets-off-the-flip-effect-of-morphing-jar
title: Book of Taiyou sets off the flip effect of Morphing Jar
question: I turn my set Morphing Jar face-up with Book of Taiyou. Does its flip effect activate?
asks: {activates: Morphing Jar}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-taiyou.html
A: {monsters: [{card: Morphing Jar, position: set}], hand: [Book of Taiyou]}
play:
  - {activate: Book of Taiyou, target: Morphing Jar}
expect: {answer: yes}
---
id: edison-dispute-book-of-taiyou-sets-off-the-flip-effect-of-ryko
title: Book of Taiyou sets off the flip effect of Ryko
question: I turn my set Ryko face-up with Book of Taiyou. Does its flip effect activate?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-taiyou.html
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}], hand: [Book of Taiyou]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Book of Taiyou, target: Ryko}
  - {activate: Ryko, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-dispute-goyo-guardian-can-take-a-botanical-lion-that-it-destroyed
title: Goyo Guardian can take a Botanical Lion that it destroyed
question: Goyo Guardian destroys Botanical Lion by battle. Can it summon the Lion to its own side?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/botanical-lion.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Botanical Lion]}
play:
  - {attack: Goyo Guardian, target: Botanical Lion}
  - {activate: Goyo Guardian}
expect: {answer: yes, A: {monsters: [Goyo Guardian, Botanical Lion]}}
---
id: edison-dispute-bottomless-trap-hole-leaves-a-sangan-that-is-summoned-together-with-bigger-monsters
title: Bottomless Trap Hole leaves a Sangan that is summoned together with bigger monsters
question: Return from the Different Dimension summons three monsters with 1500 or more ATK and Sangan. How many does one Bottomless Trap Hole destroy?
asks: {how-many: {destroyed: any}}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {spells: [Return from the Different Dimension], banished: [Caius the Shadow Monarch, Gene-Warped Warwolf, Summoned Skull, Sangan]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Return from the Different Dimension}
  - resolve
  - {activate: Bottomless Trap Hole}
expect: {value: 3, A: {monsters: [Sangan]}}
---
id: edison-dispute-shrink-saves-cyber-dragon-from-bottomless-trap-hole
title: Shrink saves Cyber Dragon from Bottomless Trap Hole
question: Bottomless Trap Hole answers the summon of my Cyber Dragon, and I chain Shrink on it. Is Cyber Dragon destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [Cyber Dragon, Shrink]}
B: {monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Bottomless Trap Hole}
  - {activate: Shrink, target: Cyber Dragon}
expect: {answer: no}
---
id: edison-dispute-brain-control-does-not-take-a-caius-that-is-turned-face-down-in-response
title: Brain Control does not take a Caius that is turned face-down in response
question: Brain Control targets the opponent's Caius, and Book of Moon is chained on Caius. Do I take control of it?
asks: {changes-sides: Caius}
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control]}
B: {monsters: [Caius the Shadow Monarch], spells: [Book of Moon]}
play:
  - {activate: Brain Control, target: Caius}
  - {activate: Book of Moon, target: Caius}
expect: {answer: no}
---
id: edison-dispute-breaker-attacks-with-1600-atk-once-its-counter-is-spent
title: Breaker attacks with 1600 ATK once its counter is spent
question: Breaker the Magical Warrior spends its counter to destroy a set card and then attacks directly. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Mirror Force]}
play:
  - {activate: Breaker, target: Mirror Force}
  - {phase: battle}
  - {attack: Breaker}
expect: {value: 1600}
---
id: edison-dispute-breakers-effect-resolves-after-compulsory-evacuation-device-returns-it
title: Breaker's effect resolves after Compulsory Evacuation Device returns it
question: Breaker the Magical Warrior spends its counter on my set card, and I chain Compulsory Evacuation Device on Breaker. Is the set card still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Mirror Force, Compulsory Evacuation Device]}
play:
  - {activate: Breaker, target: Mirror Force}
  - {activate: Compulsory Evacuation Device, target: Breaker}
expect: {answer: yes}
---
id: edison-dispute-breakers-counter-is-link-1-and-trap-hole-is-link-2
title: Breaker's counter is link 1, and Trap Hole is link 2
question: I normal summon Breaker the Magical Warrior, and the opponent answers with Trap Hole. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Trap Hole]}
play:
  - {summon: Breaker}
  - {activate: Trap Hole}
expect: {value: [Breaker the Magical Warrior, Trap Hole]}
---
id: edison-dispute-brionac-can-be-used-again-to-return-its-controllers-call-of-the-haunted
title: Brionac can be used again to return its controller's Call of the Haunted
question: Brionac has returned an opposing monster in this turn. Can I use it again on my own face-up Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ["Brionac, Dragon of the Ice Barrier"], hand: [Celtic Guardian, Mystical Elf], spells: [{card: Call of the Haunted, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Brionac, cost: Celtic Guardian, target: Summoned Skull}
  - resolve
  - {activate: Brionac, cost: Mystical Elf, target: Call of the Haunted}
expect: {answer: yes, A: {hand: [Call of the Haunted]}}
---
id: edison-dispute-brionac-can-return-its-controllers-spent-call-of-the-haunted
title: Brionac can return its controller's spent Call of the Haunted
question: My Call of the Haunted is face-up with no monster. Can Brionac return it to my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ["Brionac, Dragon of the Ice Barrier"], hand: [Celtic Guardian], spells: [{card: Call of the Haunted, position: face-up}]}
play:
  - {activate: Brionac, cost: Celtic Guardian, target: Call of the Haunted}
expect: {answer: yes, A: {hand: [Call of the Haunted]}}
---
id: edison-dispute-call-of-the-haunted-stays-on-the-field-when-brionac-returns-its-monster
title: Call of the Haunted stays on the field when Brionac returns its monster
question: Brionac returns the monster that my Call of the Haunted revived to my hand. Does Call of the Haunted stay on the field?
asks: {not: {destroyed: Call of the Haunted}}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {monsters: ["Brionac, Dragon of the Ice Barrier"], hand: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Summoned Skull]}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - resolve
  - {activate: Brionac, cost: Celtic Guardian, target: Summoned Skull}
expect: {answer: yes, A: {spells: [Call of the Haunted]}}
---
id: edison-dispute-gorz-answers-the-damage-when-caius-banishes-a-lone-sangan
title: Gorz answers the damage when Caius banishes a lone Sangan
question: Caius banishes Sangan, my only card, and I take 1000 damage. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Sangan], hand: [Gorz the Emissary of Darkness]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Caius, target: Sangan}
  - {activate: Gorz}
expect: {answer: yes, B: {monsters: [Gorz]}}
---
id: edison-dispute-a-card-trooper-destroyed-while-brain-control-holds-it-draws-nothing
title: A Card Trooper destroyed while Brain Control holds it draws nothing
question: The opponent takes my Card Trooper with Brain Control, and it is destroyed on that side. Do I draw?
asks: {activates: Card Trooper}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {hand: [Brain Control]}
B: {monsters: [Card Trooper, Celtic Guardian]}
play:
  - {activate: Brain Control, target: Card Trooper}
  - {phase: battle}
  - {attack: Card Trooper, target: Celtic Guardian}
expect: {answer: no, B: {hand: [], graveyard: [Card Trooper]}}
---
id: edison-dispute-a-set-card-trooper-draws-when-torrential-tribute-destroys-it
title: A set Card Trooper draws when Torrential Tribute destroys it
question: Torrential Tribute destroys my face-down Card Trooper. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [{card: Card Trooper, position: set}], hand: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-dispute-ceasefire-chained-to-a-flip-summoned-ryko-does-not-negate-it
title: Ceasefire chained to a flip summoned Ryko does not negate it
question: The opponent flip summons Ryko, and I chain Ceasefire to its effect. Is the flip effect negated?
asks: {negated: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
B: {monsters: [Celtic Guardian], spells: [Ceasefire]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Celtic Guardian}
  - {activate: Ceasefire}
expect: {answer: no, B: {monsters: []}}
---
id: edison-dispute-ceasefire-counts-the-effect-monsters-that-it-turns-up-and-no-sheep-tokens
title: Ceasefire counts the effect monsters that it turns up, and no Sheep Tokens
question: The field holds a face-up Sangan, a set Ryko and four Sheep Tokens. How much damage does Ceasefire inflict?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {monsters: [Sangan], spells: [Ceasefire]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, Sheep Token, Sheep Token, Sheep Token, Sheep Token]}
play:
  - {activate: Ceasefire}
expect: {value: 1000}
---
id: edison-dispute-starlight-road-can-answer-a-celestia-with-two-targets
title: Starlight Road can answer a Celestia with two targets
question: Celestia targets two of my cards. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: ["Jain, Lightsworn Paladin"], hand: ["Celestia, Lightsworn Angel"]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road]}
play:
  - {summon: Celestia, tribute: Jain}
  - {activate: Celestia, target: [Celtic Guardian, Mystical Elf]}
  - {activate: Starlight Road}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-dispute-celestia-is-link-1-and-pulling-the-rug-is-link-2
title: Celestia is link 1, and Pulling the Rug is link 2
question: I tribute a Lightsworn for Celestia and use her effect, and the opponent uses Pulling the Rug. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: ["Jain, Lightsworn Paladin"], hand: ["Celestia, Lightsworn Angel"]}
B: {monsters: [Celtic Guardian], spells: [Pulling the Rug]}
play:
  - {summon: Celestia, tribute: Jain}
  - {activate: Celestia, target: Celtic Guardian}
  - {activate: Pulling the Rug}
expect: {value: ["Celestia, Lightsworn Angel", Pulling the Rug]}
---
id: edison-dispute-two-copies-of-cestus-of-dagla-on-one-fairy-add-up
title: Two copies of Cestus of Dagla on one Fairy add up
question: Dunames Dark Witch wears two copies of Cestus of Dagla and attacks directly. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cestus-of-dagla.html
phase: battle
A: {monsters: [Dunames Dark Witch], spells: [{card: Cestus of Dagla, position: face-up, attached_to: Dunames Dark Witch}, {card: Cestus of Dagla, position: face-up, attached_to: Dunames Dark Witch}]}
play:
  - {attack: Dunames Dark Witch}
expect: {value: 5600, B: {life: 5200}}
---
id: edison-dispute-book-of-moon-saves-lonefire-blossom-and-its-copies-from-chain-disappearance
title: Book of Moon saves Lonefire Blossom and its copies from Chain Disappearance
question: Chain Disappearance answers the summon of my Lonefire Blossom, and I chain Book of Moon on it. Is any Lonefire Blossom banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Lonefire Blossom, Book of Moon], deck: [Lonefire Blossom, 10]}
B: {spells: [Chain Disappearance]}
play:
  - {summon: Lonefire Blossom}
  - {activate: Chain Disappearance}
  - {activate: Book of Moon, target: Lonefire Blossom}
expect: {answer: no}
---
id: edison-dispute-axe-of-despair-adds-to-the-atk-of-chaos-necromancer
title: Axe of Despair adds to the ATK of Chaos Necromancer
question: I have five monsters in my graveyard and equip Chaos Necromancer with Axe of Despair. What is its ATK?
asks: {atk: Chaos Necromancer}
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-necromancer.html
A: {monsters: [Chaos Necromancer], hand: [Axe of Despair], graveyard: [Celtic Guardian, Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Summoned Skull]}
play:
  - {activate: Axe of Despair, target: Chaos Necromancer}
expect: {value: 2500}
---
id: edison-dispute-charge-of-the-light-brigade-cannot-be-activated-with-lumina-among-the-last-three-cards
title: Charge of the Light Brigade cannot be activated with Lumina among the last three cards
question: My deck has three cards left, and one is Lumina. Can I activate Charge of the Light Brigade?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [Celtic Guardian, Mystical Elf, "Lumina, Lightsworn Summoner"]}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-the-opponents-set-dekoichi-is-no-material-for-chimeratech-fortress-dragon
title: The opponent's set Dekoichi is no material for Chimeratech Fortress Dragon
question: I control Cyber Dragon and know that the opponent's set monster is Dekoichi. Can I send both for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Dekoichi]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-coffin-seller-counts-monsters-that-are-sent-together-once
title: Coffin Seller counts monsters that are sent together once
question: I control Coffin Seller, and Torrential Tribute destroys three of the opponent's monsters. How much damage does the opponent take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/coffin-seller.html
A: {monsters: [Celtic Guardian, Summoned Skull], hand: [Mystical Elf]}
B: {spells: [{card: Coffin Seller, position: face-up}, Torrential Tribute]}
play:
  - {summon: Mystical Elf}
  - {activate: Torrential Tribute}
expect: {value: 300}
---
id: edison-dispute-cold-wave-keeps-a-face-up-black-garden-from-triggering
title: Cold Wave keeps a face-up Black Garden from triggering
question: Black Garden is face-up. I play Cold Wave and summon a monster. Does Black Garden activate?
asks: {activates: Black Garden}
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave, Celtic Guardian]}
B: {spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Cold Wave}
  - resolve
  - {summon: Celtic Guardian}
expect: {answer: no}
---
id: edison-dispute-a-geartown-that-breaker-destroys-under-cold-wave-summons-nothing
title: A Geartown that Breaker destroys under Cold Wave summons nothing
question: After Cold Wave, Breaker the Magical Warrior destroys my own Geartown. Can Geartown summon Ancient Gear Gadjiltron Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}], hand: [Cold Wave], spells: [{card: Geartown, position: face-up}], deck: [Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Breaker, target: Geartown}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-dispute-a-colossal-fighter-that-ehren-shuffles-away-does-not-revive
title: A Colossal Fighter that Ehren shuffles away does not revive
question: Ehren attacks a defending Colossal Fighter and returns it to the deck. Can Colossal Fighter use its revival?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: ["Ehren, Lightsworn Monk"]}
B: {monsters: [{card: Colossal Fighter, position: defense}], graveyard: [Celtic Guardian]}
play:
  - {attack: Ehren, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-colossal-fighter-can-revive-a-warrior-from-the-opponents-graveyard
title: Colossal Fighter can revive a Warrior from the opponent's graveyard
question: My Colossal Fighter is destroyed by battle. Can it summon Elemental Hero Stratos from the opponent's graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Elemental Hero Stratos]}
B: {monsters: [Colossal Fighter]}
play:
  - {attack: Blue-Eyes White Dragon, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Stratos}
expect: {answer: yes, B: {monsters: [Elemental Hero Stratos]}}
---
id: edison-dispute-copy-plant-keeps-tytannials-level-after-level-eater-lowers-it
title: Copy Plant keeps Tytannial's level after Level Eater lowers it
question: Copy Plant copies the level of Tytannial, and then Level Eater lowers Tytannial's level. What is Copy Plant's level?
asks: {level: Copy Plant}
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [Copy Plant, "Tytannial, Princess of Camellias"], graveyard: [Level Eater]}
play:
  - {activate: Copy Plant, target: Tytannial}
  - resolve
  - {activate: Level Eater, target: Tytannial}
expect: {value: 8}
---
id: edison-dispute-golgar-places-counters-only-for-the-cards-that-it-returns
title: Gol'gar places counters only for the cards that it returns
question: Cosmic Fortress Gol'gar targets three face-up cards, and Mystical Space Typhoon destroys one in response. How many A-Counters are placed?
asks: {counters: Gol'gar}
ruleset: edison
source: https://edisonrul.ing/cards/c/cosmic-fortress-golgar.html
A: {monsters: [Cosmic Fortress Gol'gar], spells: [{card: Call of the Haunted, position: face-up}, {card: Sogen, position: face-up}, {card: Gravity Bind, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Gol'gar, target: [Call of the Haunted, Sogen, Gravity Bind]}
  - {activate: Mystical Space Typhoon, target: Sogen}
expect: {value: 2}
---
id: edison-dispute-two-copies-of-cost-down-lower-dark-magician-by-four-levels
title: Two copies of Cost Down lower Dark Magician by four levels
question: I activate two copies of Cost Down in one turn and summon Dark Magician without a tribute. What is its level?
asks: {level: Dark Magician}
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Cost Down, Celtic Guardian, Mystical Elf, Dark Magician]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - resolve
  - {activate: Cost Down, cost: Mystical Elf}
  - resolve
  - {summon: Dark Magician}
expect: {value: 3}
---
id: edison-dispute-lord-of-d-does-not-keep-a-dragon-from-being-picked-for-creature-swap
title: Lord of D. does not keep a Dragon from being picked for Creature Swap
question: I control Lord of D. and Blue-Eyes White Dragon when Creature Swap resolves. Can the Dragon be picked and change sides?
asks: {changes-sides: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Lord of D., Blue-Eyes White Dragon]}
play:
  - {activate: Creature Swap, choose: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-dispute-tytannial-cannot-negate-creature-swap-which-does-not-target
title: Tytannial cannot negate Creature Swap, which does not target
question: The opponent activates Creature Swap. Can my Tytannial negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: ["Tytannial, Princess of Camellias"]}
play:
  - {activate: Creature Swap}
  - {activate: Tytannial, cost: Tytannial}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-crimson-fire-needs-red-dragon-archfiend-itself
title: Crimson Fire needs Red Dragon Archfiend itself
question: I control only Red Dragon Archfiend/Assault Mode. Can I answer Ookazi with Crimson Fire?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/crimson-fire.html
A: {hand: [Ookazi]}
B: {monsters: [Red Dragon Archfiend/Assault Mode], spells: [Crimson Fire]}
play:
  - {activate: Ookazi}
  - {activate: Crimson Fire}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-ruby-carbuncle-can-go-to-the-spell-and-trap-zone-under-macro-cosmos
title: Ruby Carbuncle can go to the spell and trap zone under Macro Cosmos
question: Crystal Beast Ruby Carbuncle is destroyed while Macro Cosmos is face-up. Can I still place it in my spell and trap zone?
asks: {where: Ruby Carbuncle, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/c/crystal-beast-ruby-carbuncle.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Crystal Beast Ruby Carbuncle]}
play:
  - {activate: Smashing Ground, choose: yes}
expect: {answer: yes, B: {spells: [Crystal Beast Ruby Carbuncle]}}
---
id: edison-dispute-ruby-carbuncle-goes-to-the-graveyard-under-skill-drain
title: Ruby Carbuncle goes to the graveyard under Skill Drain
question: Crystal Beast Ruby Carbuncle is destroyed while Skill Drain is face-up, and I want to place it in my spell and trap zone. Where does it go?
asks: {where: Ruby Carbuncle}
ruleset: edison
source: https://edisonrul.ing/cards/c/crystal-beast-ruby-carbuncle.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Crystal Beast Ruby Carbuncle]}
play:
  - {activate: Smashing Ground, choose: yes}
expect: {value: graveyard}
---
id: edison-dispute-only-one-cyber-dinosaur-answers-a-summon
title: Only one Cyber Dinosaur answers a summon
question: The opponent special summons Cyber Dragon from the hand, and I hold two Cyber Dinosaurs. Can I activate both?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dinosaur.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], hand: [Cyber Dinosaur, {card: Cyber Dinosaur, id: second}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Cyber Dinosaur}
  - {activate: second}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dispute-cyber-valley-draws-nothing-when-its-sangan-is-turned-face-down
title: Cyber Valley draws nothing when its Sangan is turned face-down
question: Cyber Valley targets itself and Sangan to draw two cards, and Book of Moon is chained on Sangan. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Sangan]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Sangan]}
  - {activate: Book of Moon, target: Sangan}
expect: {answer: no, A: {banished: []}}
---
id: edison-dispute-cyber-valley-can-draw-two-cards-with-a-fluff-token
title: Cyber Valley can draw two cards with a Fluff Token
question: Can I banish Cyber Valley together with a Fluff Token and draw two cards?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Fluff Token]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Fluff Token]}
expect: {answer: yes}
---
id: edison-dispute-cybernetic-magician-makes-the-atk-2000-whatever-is-equipped
title: Cybernetic Magician makes the ATK 2000 whatever is equipped
question: Cybernetic Magician targets a Cyber Dragon that wears Axe of Despair. What is Cyber Dragon's ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/cybernetic-magician.html
A: {monsters: [Cybernetic Magician], hand: [Celtic Guardian]}
B: {monsters: [Cyber Dragon], spells: [{card: Axe of Despair, position: face-up, attached_to: Cyber Dragon}]}
play:
  - {activate: Cybernetic Magician, cost: Celtic Guardian, target: Cyber Dragon}
expect: {value: 2000}
---
id: edison-dispute-escape-from-the-dark-dimension-cannot-bring-back-dark-armed-dragon
title: Escape from the Dark Dimension cannot bring back Dark Armed Dragon
question: My properly summoned Dark Armed Dragon is banished by Bottomless Trap Hole. Can Escape from the Dark Dimension summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Summoned Skull, Summoned Skull], spells: [Escape from the Dark Dimension]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Dark Armed Dragon}
  - {activate: Bottomless Trap Hole}
  - resolve
  - {activate: Escape from the Dark Dimension, target: Dark Armed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-dispute-dark-armed-dragon-counts-only-the-dark-monsters-in-the-graveyard
title: Dark Armed Dragon counts only the DARK monsters in the graveyard
question: My graveyard holds three DARK monsters, Ryko and Lonefire Blossom. Can I summon Dark Armed Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Summoned Skull, Summoned Skull, "Ryko, Lightsworn Hunter", Lonefire Blossom]}
play:
  - {special_summon: Dark Armed Dragon}
expect: {answer: yes}
---
id: edison-dispute-dark-simorgh-can-be-tribute-summoned
title: Dark Simorgh can be tribute summoned
question: Can I normal summon Dark Simorgh by tributing two monsters?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Dark Simorgh]}
play:
  - {summon: Dark Simorgh, tribute: [Celtic Guardian, Mystical Elf]}
expect: {answer: yes}
---
id: edison-dispute-solemn-judgment-cannot-negate-dark-simorghs-return-from-the-graveyard
title: Solemn Judgment cannot negate Dark Simorgh's return from the graveyard
question: Dark Simorgh banishes a DARK and a WIND monster from the hand to summon itself from the graveyard. Can Solemn Judgment negate that?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [Summoned Skull, Harpie Lady], graveyard: [Dark Simorgh]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Dark Simorgh, cost: [Summoned Skull, Harpie Lady]}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-dark-tinker-does-not-trigger-when-it-is-sent-from-the-deck
title: Dark Tinker does not trigger when it is sent from the deck
question: Ryko sends Dark Tinker from my deck to the graveyard. Does Dark Tinker activate?
asks: {activates: Dark Tinker}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-tinker.html
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Dark Tinker, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-dispute-shrink-takes-a-revived-darkblaze-dragon-to-half-of-its-printed-atk
title: Shrink takes a revived Darkblaze Dragon to half of its printed ATK
question: Darkblaze Dragon is revived and has 2400 ATK. What is its ATK after Shrink?
asks: {atk: Darkblaze Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/d/darkblaze-dragon.html
A: {spells: [Call of the Haunted], graveyard: [Darkblaze Dragon]}
B: {spells: [Shrink]}
play:
  - {activate: Call of the Haunted, target: Darkblaze Dragon}
  - resolve
  - resolve
  - {activate: Shrink, target: Darkblaze Dragon}
expect: {value: 600}
---
id: edison-dispute-de-fusion-can-return-the-opponents-fusion-monster-without-any-materials
title: De-Fusion can return the opponent's fusion monster without any materials
question: I have no materials in my graveyard. Can I use De-Fusion on the opponent's Cyber Twin Dragon just to remove it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/de-fusion.html
A: {hand: [De-Fusion]}
B: {monsters: [Cyber Twin Dragon]}
play:
  - {activate: De-Fusion, target: Cyber Twin Dragon}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-dispute-a-card-trooper-that-debris-dragon-revived-can-still-mill-and-gains-nothing
title: A Card Trooper that Debris Dragon revived can still mill, and gains nothing
question: Debris Dragon revives Card Trooper with its effects negated. Can Card Trooper still send three cards from my deck?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
A: {hand: [Debris Dragon], graveyard: [Card Trooper]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: Card Trooper}
  - resolve
  - {activate: Card Trooper, choose: 3}
expect: {answer: yes, A: {monsters: [Debris Dragon, {card: Card Trooper, atk: 400}], deck: 17}}
---
id: edison-dispute-catastor-destroys-at-the-start-of-the-damage-step
title: Catastor destroys at the start of the damage step
question: Ally of Justice Catastor attacks a face-up Gene-Warped Warwolf. When does its effect destroy that monster?
asks: {when: {destroyed: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Catastor, target: Gene-Warped Warwolf}
expect: {value: [damage-step-start]}
---
id: edison-dispute-ancient-forest-destroys-the-attackers-in-the-end-step
title: Ancient Forest destroys the attackers in the end step
question: Celtic Guardian attacks while Ancient Forest is face-up. When is it destroyed?
asks: {when: {destroyed: Celtic Guardian}}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {phase: main2}
expect: {value: [end-step]}
---
id: edison-dispute-light-and-darkness-dragon-comes-between-battle-fader-and-mirror-force
title: Light and Darkness Dragon comes between Battle Fader and Mirror Force
question: Light and Darkness Dragon attacks me directly. I use Battle Fader first and Mirror Force too. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Light and Darkness Dragon]}
B: {hand: [Battle Fader], spells: [Mirror Force]}
play:
  - {attack: Light and Darkness Dragon}
  - {activate: Battle Fader}
  - {activate: Mirror Force}
expect: {value: [Battle Fader, Light and Darkness Dragon, Mirror Force]}
