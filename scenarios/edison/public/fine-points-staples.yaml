# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-ha-des-does-not-negate-a-monster-that-relinquished-gives-up-in-i
title: Ha Des does not negate a monster that Relinquished gives up in its place
question: Ha Des beats Relinquished, and the equipped Sangan is destroyed instead. Does Sangan search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Relinquished], spells: [{card: Sangan, position: face-up, attached_to: Relinquished}], deck: [Kuriboh, 5]}
play:
  - {attack: Dark Ruler Ha Des, target: Relinquished}
expect: {answer: yes}
---
id: edison-zombie-world-takes-away-the-negation-of-ha-des
title: Zombie World takes away the negation of Ha Des
question: Under Zombie World, Ha Des destroys Sangan in battle. Does Sangan search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des], spells: [{card: Zombie World, position: face-up}]}
B: {monsters: [Sangan], deck: [Kuriboh, 5]}
play:
  - {attack: Dark Ruler Ha Des, target: Sangan}
expect: {answer: yes}
---
id: edison-the-shallow-grave-cannot-set-ha-des
title: The Shallow Grave cannot set Ha Des
question: Ha Des is my only monster in the graveyard. Can I activate The Shallow Grave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
A: {hand: [The Shallow Grave], graveyard: [Dark Ruler Ha Des]}
B: {graveyard: [Battle Ox]}
play:
  - {activate: The Shallow Grave}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-book-of-moon-makes-mystic-swordsman-lv2-forget-its-win
title: Book of Moon makes Mystic Swordsman LV2 forget its win
question: Mystic Swordsman LV2 wins a battle, is set by Book of Moon and turned up again. Can it level up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
phase: battle
A: {monsters: [Mystic Swordsman LV2], spells: [Book of Moon, Ceasefire], deck: [Mystic Swordsman LV4, 5]}
B: {monsters: [Kuriboh]}
play:
  - {attack: Mystic Swordsman LV2, target: Kuriboh}
  - {phase: main2}
  - {activate: Book of Moon, target: Mystic Swordsman LV2}
  - resolve
  - {activate: Ceasefire}
  - {phase: end}
  - {activate: Mystic Swordsman LV2, effect: level-up}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-an-equip-spell-destroys-spirit-reaper
title: An equip spell destroys Spirit Reaper
question: I equip Axe of Despair to the opponent's Spirit Reaper. Is it destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Axe of Despair]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Axe of Despair, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-barrel-behind-the-door-turns-giant-kozakys-damage-around
title: Barrel Behind the Door turns Giant Kozaky's damage around
question: Giant Kozaky is destroyed, and I chain Barrel Behind the Door. How much damage does my opponent take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {hand: [Smashing Ground]}
B: {monsters: [Giant Kozaky, Kozaky], spells: [Barrel Behind the Door]}
play:
  - {activate: Smashing Ground}
  - {activate: Giant Kozaky}
  - {activate: Barrel Behind the Door}
expect: {value: 2500}
---
id: edison-kozaky-as-an-equip-card-keeps-giant-kozaky-alive
title: Kozaky as an equip card keeps Giant Kozaky alive
question: Relinquished takes Kozaky. Is Giant Kozaky destroyed?
asks: {destroyed: Giant Kozaky}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {monsters: [Relinquished]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
  - {activate: Relinquished, target: Kozaky}
expect: {answer: no}
---
id: edison-the-end-of-anubis-negates-giant-kozakys-damage
title: The End of Anubis negates Giant Kozaky's damage
question: Giant Kozaky is destroyed while The End of Anubis is face-up. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {hand: [Smashing Ground], monsters: [The End of Anubis]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
  - {activate: Smashing Ground}
expect: {value: 0}
---
id: edison-gorz-misses-the-timing-on-effect-damage-at-link-2
title: Gorz misses the timing on effect damage at link 2
question: Secret Barrel is chained to Pot of Greed and hits my empty field. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
A: {hand: [Pot of Greed], spells: [Secret Barrel]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {activate: Pot of Greed}
  - {activate: Secret Barrel}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-swallow-flip-negates-the-token-of-gorz
title: Swallow Flip negates the token of Gorz
question: Gorz arrives after a direct attack, and Swallow Flip negates its token effect. How many monsters does the Gorz player have?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Battle Ox], spells: [Swallow Flip]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Battle Ox}
  - {activate: Gorz the Emissary of Darkness}
  - {activate: Gorz the Emissary of Darkness, effect: token}
  - {activate: Swallow Flip}
expect: {value: 0}
---
id: edison-ha-des-keeps-reflect-bounder-from-destroying-itself
title: Ha Des keeps Reflect Bounder from destroying itself
question: Ha Des attacks Reflect Bounder. Is it destroyed by the battle?
asks: {destroyed: Reflect Bounder, by: battle}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Dark Ruler Ha Des, target: Reflect Bounder}
expect: {answer: yes, A: {life: 5550}}
---
id: edison-barrel-behind-the-door-sends-reflect-bounders-damage-back
title: Barrel Behind the Door sends Reflect Bounder's damage back
question: I attack Reflect Bounder and chain Barrel Behind the Door. How much of its damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Gene-Warped Warwolf, target: Reflect Bounder}
  - {activate: Reflect Bounder}
  - {activate: Barrel Behind the Door}
expect: {value: 0}
---
id: edison-armor-exes-upkeep-is-still-due-under-skill-drain
title: Armor Exe's upkeep is still due under Skill Drain
question: Skill Drain is face-up and I have no spell counter. Is Armor Exe destroyed in the standby phase?
asks: {destroyed: Armor Exe}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Armor Exe], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: standby}
  - {phase: main}
expect: {answer: yes}
---
id: edison-united-we-stand-no-longer-changes-an-atk-that-gale-halved
title: United We Stand no longer changes an ATK that Gale halved
question: Gale halves a monster with United We Stand, and then another of that side leaves. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind], spells: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: United We Stand, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Celtic Guardian}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Mystical Elf}
expect: {value: 1500}
---
id: edison-exodius-does-not-come-back-from-interdimensional-matter-transpor
title: Exodius does not come back from Interdimensional Matter Transporter
question: I banish Exodius with Interdimensional Matter Transporter. Where is it once it should return?
asks: {where: Exodius the Ultimate Forbidden Lord}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {monsters: [Exodius the Ultimate Forbidden Lord], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Interdimensional Matter Transporter, target: Exodius the Ultimate Forbidden Lord}
  - {phase: draw}
expect: {value: banished}
---
id: edison-exodius-is-banished-when-it-leaves-as-an-equip-card
title: Exodius is banished when it leaves as an equip card
question: Relinquished has taken Exodius, and Mystical Space Typhoon destroys it. Where does it go?
asks: {where: Exodius the Ultimate Forbidden Lord}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Exodius the Ultimate Forbidden Lord]}
play:
  - {activate: Relinquished, target: Exodius the Ultimate Forbidden Lord}
  - resolve
  - {activate: Mystical Space Typhoon, target: Exodius the Ultimate Forbidden Lord}
expect: {value: banished}
---
id: edison-archlord-kristya-goes-to-the-deck-under-dimensional-fissure
title: Archlord Kristya goes to the deck under Dimensional Fissure
question: Archlord Kristya is destroyed under Dimensional Fissure. Where does she go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {hand: [Smashing Ground], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: deck}
---
id: edison-dark-magician-of-chaos-and-ryu-kokki-are-both-banished
title: Dark Magician of Chaos and Ryu Kokki are both banished
question: Dark Magician of Chaos destroys Ryu Kokki in battle. Where does the Magician end up?
asks: {where: Dark Magician of Chaos}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
phase: battle
A: {monsters: [Dark Magician of Chaos]}
B: {monsters: [Ryu Kokki]}
play:
  - {attack: Dark Magician of Chaos, target: Ryu Kokki}
expect: {value: banished, B: {banished: [Ryu Kokki]}}
---
id: edison-honests-gain-is-not-worked-out-again-for-a-second-battle
title: Honest's gain is not worked out again for a second battle
question: Asura Priest gains ATK from Honest and attacks a second monster. What is its ATK?
asks: {atk: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Asura Priest], hand: [Honest]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {activate: Honest}
  - {attack: Asura Priest, target: Gene-Warped Warwolf}
expect: {value: 3100}
---
id: edison-shrink-takes-chimeratech-fortress-dragon-to-0-atk-for-good
title: Shrink takes Chimeratech Fortress Dragon to 0 ATK for good
question: Shrink hits Chimeratech Fortress Dragon. What is its ATK in the next turn?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Cyber Dragon, Cannon Soldier], extra: [Chimeratech Fortress Dragon]}
B: {spells: [Shrink]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Cannon Soldier]}
  - {activate: Shrink, target: Chimeratech Fortress Dragon}
  - {phase: standby}
expect: {value: 0}
---
id: edison-shrink-after-megamorph-replaces-it
title: Shrink after Megamorph replaces it
question: Megamorph doubles Summoned Skull, and then Shrink hits it. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {life: 1000, monsters: [Summoned Skull], spells: [{card: Megamorph, position: face-up, attached_to: Summoned Skull}], hand: [Shrink]}
play:
  - {activate: Shrink, target: Summoned Skull}
expect: {value: 1250}
---
id: edison-megamorph-after-shrink-replaces-it
title: Megamorph after Shrink replaces it
question: Shrink hits Summoned Skull, and then Megamorph doubles it. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {life: 1000, monsters: [Summoned Skull], hand: [Shrink, Megamorph]}
play:
  - {activate: Shrink, target: Summoned Skull}
  - resolve
  - {activate: Megamorph, target: Summoned Skull}
expect: {value: 5000}
---
id: edison-shrink-halves-gren-maju-anew-when-its-atk-changes
title: Shrink halves Gren Maju anew when its ATK changes
question: Shrink hits Gren Maju Da Eiza, and two more cards are banished. What is its ATK?
asks: {atk: Gren Maju Da Eiza}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Gren Maju Da Eiza], banished: [Celtic Guardian, Battle Ox], graveyard: [Mystical Elf, Blue-Eyes White Dragon], hand: [Shrink, Soul Release]}
play:
  - {activate: Shrink, target: Gren Maju Da Eiza}
  - resolve
  - {activate: Soul Release, target: [Mystical Elf, Blue-Eyes White Dragon]}
expect: {value: 800}
---
id: edison-shrink-after-shield-sword-halves-the-swapped-atk
title: Shrink after Shield & Sword halves the swapped ATK
question: Shield & Sword resolves, and then Shrink hits Mystical Elf. What is her ATK?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword, Shrink], monsters: [Mystical Elf]}
play:
  - {activate: Shield & Sword}
  - resolve
  - {activate: Shrink, target: Mystical Elf}
expect: {value: 1000}
---
id: edison-shield-sword-after-shrink-undoes-it
title: Shield & Sword after Shrink undoes it
question: Shrink hits Mystical Elf, and then Shield & Sword resolves. What is her DEF?
asks: {def: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword, Shrink], monsters: [Mystical Elf]}
play:
  - {activate: Shrink, target: Mystical Elf}
  - resolve
  - {activate: Shield & Sword}
expect: {value: 800}
---
id: edison-lily-battles-at-3200-under-mirror-wall
title: Lily battles at 3200 under Mirror Wall
question: Injection Fairy Lily attacks into Mirror Wall and pays. With what ATK does she battle?
asks: {battles-with: Injection Fairy Lily}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Celtic Guardian], spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Injection Fairy Lily, target: Celtic Guardian}
  - {activate: Injection Fairy Lily}
expect: {value: 3200}
---
id: edison-lily-battles-at-3100-under-two-mirror-walls
title: Lily battles at 3100 under two Mirror Walls
question: Injection Fairy Lily attacks into two Mirror Walls and pays. With what ATK does she battle?
asks: {battles-with: Injection Fairy Lily}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Celtic Guardian], spells: [{card: Mirror Wall, position: face-up}, {card: Mirror Wall, position: face-up}]}
play:
  - {attack: Injection Fairy Lily, target: Celtic Guardian}
  - {activate: Injection Fairy Lily}
expect: {value: 3100}
---
id: edison-lilys-gain-destroys-heart-of-clear-water
title: Lily's gain destroys Heart of Clear Water
question: Lily wears Heart of Clear Water and pays. Is the equip destroyed before damage is calculated?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Injection Fairy Lily}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Injection Fairy Lily, target: Celtic Guardian}
  - {activate: Injection Fairy Lily}
expect: {answer: yes}
---
id: edison-one-of-two-mirror-walls-leaves-and-the-atk-is-half-again
title: One of two Mirror Walls leaves, and the ATK is half again
question: Blue-Eyes attacked into two Mirror Walls, and I destroy the first. What is its ATK?
asks: {atk: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], hand: [Mystical Space Typhoon]}
B: {spells: [{card: Mirror Wall, position: face-up}, {card: Mirror Wall, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {phase: main2}
  - {activate: Mystical Space Typhoon, target: Mirror Wall}
expect: {value: 1500}
---
id: edison-book-of-moon-frees-a-monster-from-limiter-removal
title: Book of Moon frees a monster from Limiter Removal
question: Cyber Dragon was doubled by Limiter Removal, and I turn it face-down. Is it destroyed in the end phase?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {monsters: [Cyber Dragon], hand: [Limiter Removal, Book of Moon]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Book of Moon, target: Cyber Dragon}
  - {phase: draw}
expect: {answer: no}
---
id: edison-book-of-moon-cannot-be-activated-under-light-of-intervention
title: Book of Moon cannot be activated under Light of Intervention
question: Light of Intervention is face-up. Can I activate Book of Moon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {hand: [Book of Moon], monsters: [Celtic Guardian], spells: [{card: Light of Intervention, position: face-up}]}
play:
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-a-monster-taken-by-enemy-controller-goes-back-after-interdimensi
title: A monster taken by Enemy Controller goes back after Interdimensional Matter Transporter
question: I take a monster with Enemy Controller and banish it until the end phase. How many monsters does its owner have in the next turn?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {hand: [Enemy Controller], monsters: [Celtic Guardian], spells: [Interdimensional Matter Transporter]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Battle Ox}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Battle Ox}
  - {phase: standby}
expect: {value: 1}
---
id: edison-scrubbed-raid-saves-the-attacker-from-dimensional-prison
title: Scrubbed Raid saves the attacker from Dimensional Prison
question: Scrubbed Raid is chained to Dimensional Prison. Is the attacker banished?
asks: {banished: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Dimensional Prison, {card: Scrubbed Raid, position: face-up}]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Dimensional Prison}
  - {activate: Scrubbed Raid, cost: Celtic Guardian}
expect: {answer: no}
---
id: edison-scrubbed-raid-leaves-magic-cylinder-without-damage
title: Scrubbed Raid leaves Magic Cylinder without damage
question: Scrubbed Raid is chained to Magic Cylinder. How much damage is dealt?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Magic Cylinder, {card: Scrubbed Raid, position: face-up}]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {activate: Scrubbed Raid, cost: Celtic Guardian}
expect: {value: 0}
---
id: edison-fiendish-chain-does-not-save-the-attacker-from-dimensional-priso
title: Fiendish Chain does not save the attacker from Dimensional Prison
question: Fiendish Chain on the attacker is chained to Dimensional Prison. Is it banished?
asks: {banished: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Sangan], spells: [Fiendish Chain]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Sangan}
  - {activate: Dimensional Prison}
  - {activate: Fiendish Chain, target: Sangan}
expect: {answer: yes}
---
id: edison-solemn-judgment-cannot-negate-the-synchro-summon-of-urgent-tunin
title: Solemn Judgment cannot negate the synchro summon of Urgent Tuning
question: Urgent Tuning has resolved. Can Solemn Judgment negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {monsters: [Water Spirit, Celtic Guardian], spells: [Urgent Tuning], extra: [Ally of Justice Catastor]}
B: {spells: [Solemn Judgment]}
play:
  - {phase: battle}
  - {activate: Urgent Tuning}
  - {activate: Solemn Judgment, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-solemn-judgment-cannot-negate-the-summon-of-mausoleum-of-the-emp
title: Solemn Judgment cannot negate the summon of Mausoleum of the Emperor
question: I summon with Mausoleum of the Emperor. Can Solemn Judgment negate that summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Summoned Skull], spells: [{card: Mausoleum of the Emperor, position: face-up}]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Mausoleum of the Emperor}
  - {activate: Solemn Judgment, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-hayabusa-knight-attacks-again-after-magic-cylinder
title: Hayabusa Knight attacks again after Magic Cylinder
question: Magic Cylinder stops Hayabusa Knight's first attack. Can it attack again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Hayabusa Knight}
  - {activate: Magic Cylinder}
  - resolve
  - {attack: Hayabusa Knight}
expect: {answer: yes}
---
id: edison-goblin-attack-force-stays-in-attack-position-after-magic-cylinde
title: Goblin Attack Force stays in attack position after Magic Cylinder
question: Magic Cylinder stops Goblin Attack Force. What position is it in after the battle phase?
asks: {position: Goblin Attack Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Goblin Attack Force}
  - {activate: Magic Cylinder}
  - {phase: main2}
expect: {value: attack}
---
id: edison-divine-wrath-cannot-answer-a-union-that-unequips
title: Divine Wrath cannot answer a union that unequips
question: Machina Gearframe unequips itself. Can Divine Wrath negate that?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
A: {monsters: [Cyber Dragon], spells: [{card: Machina Gearframe, position: face-up, attached_to: Cyber Dragon}]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Machina Gearframe}
  - {activate: Divine Wrath}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-royal-decree-does-not-reach-dark-coffin-in-the-graveyard
title: Royal Decree does not reach Dark Coffin in the graveyard
question: A set Dark Coffin is destroyed under Royal Decree. Does its effect work?
asks: {discarded: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
A: {hand: [Mystical Space Typhoon, Celtic Guardian], spells: [{card: Royal Decree, position: face-up}]}
B: {spells: [Dark Coffin]}
play:
  - {activate: Mystical Space Typhoon, target: Dark Coffin}
expect: {answer: yes}
---
id: edison-royal-oppression-answers-the-activation-of-future-fusion
title: Royal Oppression answers the activation of Future Fusion
question: Can Royal Oppression negate Future Fusion as it is activated?
asks: {destroyed: Future Fusion}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Future Fusion], deck: [Cyber Dragon, Cyber Dragon, 5], extra: [Cyber Twin Dragon]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Future Fusion}
  - {activate: Royal Oppression}
expect: {answer: yes}
---
id: edison-a-trap-monster-negated-by-royal-oppression-stays-under-imperial
title: A trap monster negated by Royal Oppression stays under Imperial Custom
question: Royal Oppression negates Embodiment of Apophis while Imperial Custom is face-up. Where is it then?
asks: {where: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {spells: [Embodiment of Apophis, {card: Imperial Custom, position: face-up}]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Embodiment of Apophis}
  - {activate: Royal Oppression}
expect: {value: spells}
---
id: edison-royal-oppression-negates-the-token-of-black-garden
title: Royal Oppression negates the token of Black Garden
question: A summon sets off Black Garden. Can Royal Oppression negate it?
asks: {destroyed: Black Garden}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Celtic Guardian], spells: [{card: Black Garden, position: face-up}]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {summon: Celtic Guardian}
  - {activate: Black Garden}
  - {activate: Royal Oppression}
expect: {answer: yes}
---
id: edison-gravekeepers-servant-under-macro-cosmos-forbids-attacks
title: Gravekeeper's Servant under Macro Cosmos forbids attacks
question: The opponent has Macro Cosmos and Gravekeeper's Servant. Can I attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [{card: Macro Cosmos, position: face-up}, {card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-a-monster-taken-by-brain-control-goes-home-after-dimensionhole
title: A monster taken by Brain Control goes home after Dimensionhole
question: I take a monster with Brain Control and banish it with Dimensionhole. How many monsters does its owner have when it is back?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control, Dimensionhole]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Brain Control, target: Battle Ox}
  - resolve
  - {activate: Dimensionhole, target: Battle Ox}
  - {phase: standby}
  - {phase: end}
  - {phase: standby}
  - {phase: main}
expect: {value: 1}
---
id: edison-a-monster-summoned-this-turn-may-change-position-under-mind-cont
title: A monster summoned this turn may change position under Mind Control
question: The opponent revives a monster in my turn, and I take it with Mind Control. Can I change its position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control]}
B: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
play:
  - {activate: Call of the Haunted, target: Battle Ox}
  - resolve
  - {activate: Mind Control, target: Battle Ox}
  - resolve
  - {change_position: Battle Ox}
expect: {answer: yes}
---
id: edison-botanical-lion-taken-face-down-and-flipped-does-not-go-back
title: Botanical Lion taken face-down and flipped does not go back
question: I take a set Botanical Lion with Mind Control and flip summon it. How many monsters do I have in the next turn?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control]}
B: {monsters: [{card: Botanical Lion, position: set}]}
play:
  - {activate: Mind Control, target: Botanical Lion}
  - resolve
  - {flip_summon: Botanical Lion}
  - {phase: standby}
expect: {value: 1}
---
id: edison-my-body-as-a-shield-cannot-answer-magical-dimension
title: My Body as a Shield cannot answer Magical Dimension
question: Can My Body as a Shield negate Magical Dimension?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {hand: [Magical Dimension, Dark Magician], monsters: [Mystical Elf]}
B: {monsters: [Battle Ox], spells: [My Body as a Shield]}
play:
  - {activate: Magical Dimension}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-my-body-as-a-shield-cannot-answer-barrel-dragon
title: My Body as a Shield cannot answer Barrel Dragon
question: Can My Body as a Shield negate Barrel Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {monsters: [Barrel Dragon]}
B: {monsters: [Battle Ox], spells: [My Body as a Shield]}
play:
  - {activate: Barrel Dragon, target: Battle Ox, toss: [heads, heads, heads]}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-a-monster-cannot-come-home-to-a-field-full-of-sheep-tokens
title: A monster cannot come home to a field full of Sheep Tokens
question: The opponent takes one of my two monsters for the turn, and I fill my field. Is the taken monster destroyed when it should come back?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Change of Heart]}
B: {monsters: [Battle Ox, Celtic Guardian], spells: [Scapegoat]}
play:
  - {activate: Change of Heart, target: Battle Ox}
  - resolve
  - {activate: Scapegoat}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-sheep-tokens-may-be-tributed-for-a-toon
title: Sheep Tokens may be tributed for a toon
question: Can I tribute a Sheep Token to special summon Toon Summoned Skull?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {monsters: [Sheep Token], hand: [Toon Summoned Skull], spells: [{card: Toon World, position: face-up}]}
play:
  - {special_summon: Toon Summoned Skull, cost: Sheep Token}
expect: {answer: yes}
---
id: edison-scapegoat-chained-to-your-own-monster-reborn-stops-its-summon
title: Scapegoat chained to your own Monster Reborn stops its summon
question: I chain Scapegoat to my own Monster Reborn. Is the target summoned?
asks: {summoned: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Monster Reborn], graveyard: [Battle Ox], spells: [Scapegoat]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - {activate: Scapegoat}
expect: {answer: no}
---
id: edison-starlight-road-answers-torrential-tribute-for-monsters-that-it-w
title: Starlight Road answers Torrential Tribute for monsters that it would not affect
question: Can Starlight Road answer Torrential Tribute when I have only two Wildhearts?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Elemental HERO Wildheart], monsters: [Elemental HERO Wildheart], spells: [Starlight Road]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Elemental HERO Wildheart}
  - {activate: Torrential Tribute}
  - {activate: Starlight Road}
expect: {answer: yes}
---
id: edison-pyramid-turtle-cannot-summon-spirit-of-the-pharaoh
title: Pyramid Turtle cannot summon Spirit of the Pharaoh
question: Spirit of the Pharaoh is my only Zombie in the deck. Can Pyramid Turtle summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pyramid-turtle.html
phase: battle
A: {monsters: [Pyramid Turtle], deck: [Spirit of the Pharaoh, 5]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Pyramid Turtle, target: Battle Ox}
  - {activate: Pyramid Turtle}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-gorgons-eye-negates-a-marshmallon-that-is-attacked-face-down
title: Gorgon's Eye negates a Marshmallon that is attacked face-down
question: I attack a set Marshmallon under Gorgon's Eye. Is it destroyed?
asks: {destroyed: Marshmallon}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
A: {monsters: [Battle Ox], spells: [Gorgon's Eye]}
B: {monsters: [{card: Marshmallon, position: set}]}
play:
  - {activate: Gorgon's Eye}
  - {phase: battle}
  - {attack: Battle Ox, target: Marshmallon}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-stardust-dragon-cannot-answer-the-activation-of-blaze-accelerato
title: Stardust Dragon cannot answer the activation of Blaze Accelerator
question: Can Stardust Dragon negate Blaze Accelerator as it is played?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Blaze Accelerator]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Blaze Accelerator}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-stardust-dragon-negates-skull-lair-used-as-it-is-turned-up
title: Stardust Dragon negates Skull Lair used as it is turned up
question: Skull Lair is turned face-up and used at once. Can Stardust Dragon negate it?
asks: {destroyed: Skull Lair}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {spells: [Skull Lair], graveyard: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Skull Lair, cost: [Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf]}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-doomcaliber-knight-negates-grand-mole-above-sasuke-samurai
title: Doomcaliber Knight negates Grand Mole above Sasuke Samurai
question: 'Sasuke Samurai #4 attacks Grand Mole beside Doomcaliber Knight. Is Grand Mole negated?'
asks: {negated: Grand Mole}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
phase: battle
A: {monsters: ['Sasuke Samurai #4', Doomcaliber Knight]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: Sasuke, target: Grand Mole}
  - {activate: Grand Mole}
expect: {answer: yes}
---
id: edison-gold-sarcophagus-delivers-under-rai-oh
title: Gold Sarcophagus delivers under Rai-Oh
question: Thunder King Rai-Oh is face-up. Where does the card of Gold Sarcophagus end up when it is due?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Gold Sarcophagus], deck: [Battle Ox, 9]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Gold Sarcophagus, choose: Battle Ox}
  - {phase: standby}
  - {phase: end}
  - {phase: standby}
  - {phase: end}
  - {phase: standby}
  - {phase: end}
  - {phase: standby}
  - {phase: main}
expect: {value: hand}
---
id: edison-magical-merchants-find-goes-to-the-graveyard-under-rai-oh
title: Magical Merchant's find goes to the graveyard under Rai-Oh
question: Magical Merchant finds a spell while Thunder King Rai-Oh is face-up. Where does it go?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Pot of Greed, 5]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {flip_summon: Magical Merchant}
expect: {value: graveyard}
---
id: edison-caius-deals-no-damage-for-a-trap-monster
title: Caius deals no damage for a trap monster
question: Caius banishes Zoma the Spirit. How much damage does Caius deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Zoma the Spirit}
expect: {value: 0}
---
id: edison-mobius-summoned-without-a-tribute-by-cost-down-destroys-nothing
title: Mobius summoned without a tribute by Cost Down destroys nothing
question: I summon Mobius with no tribute after Cost Down. Can I use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {hand: [Mobius the Frost Monarch, Cost Down, Celtic Guardian]}
B: {spells: [Mirror Force]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - resolve
  - {summon: Mobius the Frost Monarch}
  - {activate: Mobius the Frost Monarch, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-siroccos-target-cannot-attack-after-it-is-set-and-turned-up-agai
title: Sirocco's target cannot attack after it is set and turned up again
question: Sirocco's target is turned face-down and up again. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear], hand: [Book of Moon, Book of Taiyou]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Bora}
  - resolve
  - {activate: Book of Moon, target: Bora}
  - resolve
  - {activate: Book of Taiyou, target: Bora}
  - {phase: battle}
  - {attack: Bora}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-dandylion-returned-by-monster-reincarnation-makes-its-tokens-fro
title: Dandylion returned by Monster Reincarnation makes its tokens from the hand
question: I discard Dandylion for Monster Reincarnation and take it back. How many tokens do I get?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Monster Reincarnation, Dandylion], graveyard: [Battle Ox]}
play:
  - {activate: Monster Reincarnation, cost: Dandylion, target: Dandylion}
expect: {value: 2}
---
id: edison-battle-fader-that-summoned-itself-cannot-be-sent-as-a-cost
title: Battle Fader that summoned itself cannot be sent as a cost
question: Can I send a Battle Fader that summoned itself for Scrubbed Raid?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Battle Ox]}
B: {hand: [Battle Fader], spells: [{card: Scrubbed Raid, position: face-up}]}
play:
  - {attack: Battle Ox}
  - {activate: Battle Fader}
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
  - {attack: Battle Ox, target: Battle Fader}
  - {activate: Scrubbed Raid, cost: Battle Fader}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-mirror-force-may-be-chained-above-battle-fader-and-the-dragon
title: Mirror Force may be chained above Battle Fader and the Dragon
question: Light and Darkness Dragon answers Battle Fader. Can Mirror Force still be link 3?
asks: {destroyed: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Light and Darkness Dragon]}
B: {hand: [Battle Fader], spells: [Mirror Force]}
play:
  - {attack: Light and Darkness Dragon}
  - {activate: Battle Fader}
  - {activate: Mirror Force}
expect: {answer: yes}
---
id: edison-prohibition-stops-a-necro-gardna-that-was-already-in-the-graveya
title: Prohibition stops a Necro Gardna that was already in the graveyard
question: Prohibition names Necro Gardna, which is in the graveyard. Can it be used?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {hand: [Prohibition], monsters: [Battle Ox]}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: Prohibition, choose: Necro Gardna}
  - {phase: battle}
  - {attack: Battle Ox}
  - {activate: Necro Gardna, at: battle-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-prohibition-does-not-stop-a-necro-gardna-that-was-on-the-field
title: Prohibition does not stop a Necro Gardna that was on the field
question: Necro Gardna was on the field when Prohibition named it, and is destroyed later. Can it be used?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {hand: [Prohibition, Smashing Ground], monsters: [Battle Ox]}
B: {monsters: [Necro Gardna]}
play:
  - {activate: Prohibition, choose: Necro Gardna}
  - resolve
  - {activate: Smashing Ground}
  - {phase: battle}
  - {attack: Battle Ox}
  - {activate: Necro Gardna, at: battle-step}
expect: {answer: yes}
---
id: edison-megamorph-does-nothing-to-tragoedia
title: Megamorph does nothing to Tragoedia
question: I equip Megamorph to Tragoedia with two cards left in my hand. What is its ATK?
asks: {atk: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {life: 1000, monsters: [Tragoedia], hand: [Megamorph, Celtic Guardian, Battle Ox]}
play:
  - {activate: Megamorph, target: Tragoedia}
expect: {value: 1200}
---
id: edison-tragoedias-copied-level-wipes-out-level-eaters-change
title: Tragoedia's copied level wipes out Level Eater's change
question: Level Eater lowers Tragoedia, which then copies a level. What is its level in the next turn?
asks: {level: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], graveyard: [Level Eater, Celtic Guardian]}
play:
  - {activate: Level Eater, target: Tragoedia}
  - resolve
  - {activate: Tragoedia, effect: level, target: Celtic Guardian}
  - {phase: standby}
expect: {value: 10}
---
id: edison-level-eaters-change-outlasts-tragoedias-copied-level
title: Level Eater's change outlasts Tragoedia's copied level
question: Tragoedia copies level 8, and Level Eater lowers it. What is its level in the next turn?
asks: {level: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], graveyard: [Level Eater, Blue-Eyes White Dragon]}
play:
  - {activate: Tragoedia, effect: level, target: Blue-Eyes White Dragon}
  - resolve
  - {activate: Level Eater, target: Tragoedia}
  - {phase: standby}
expect: {value: 9}
---
id: edison-limit-reverse-cannot-revive-tragoedia
title: Limit Reverse cannot revive Tragoedia
question: Can Limit Reverse target Tragoedia?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {spells: [Limit Reverse], graveyard: [Tragoedia]}
play:
  - {activate: Limit Reverse, target: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-jain-mills-again-when-book-of-eclipse-has-turned-it-up
title: Jain mills again when Book of Eclipse has turned it up
question: Jain has milled, and Book of Eclipse sets it and turns it up in that end phase. How many cards does it mill in all?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin'}
  - resolve
  - {activate: Book of Eclipse}
  - {phase: draw}
expect: {value: 4}
---
id: edison-light-imprisoning-mirror-negates-the-flip-effect-of-a-monster-th
title: Light-Imprisoning Mirror negates the flip effect of a monster that Ehren shuffled away
question: Ehren is not LIGHT and shuffles a set Ryko away under Light-Imprisoning Mirror. Does Ryko mill?
asks: {mills: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk'], hand: [Scroll of Bewitchment]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Scroll of Bewitchment, target: 'Ehren, Lightsworn Monk', choose: EARTH}
  - {phase: battle}
  - {attack: 'Ehren, Lightsworn Monk', target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no}
---
id: edison-a-set-jinzo-is-destroyed-by-acid-trap-hole
title: A set Jinzo is destroyed by Acid Trap Hole
question: Acid Trap Hole turns a set Jinzo face-up. Is it destroyed?
asks: {destroyed: Jinzo}
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Jinzo}
expect: {answer: yes}
---
id: edison-peten-sent-by-painful-choice-does-not-miss-the-timing
title: Peten sent by Painful Choice does not miss the timing
question: Painful Choice sends Peten to the graveyard. Can it use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {hand: [Painful Choice, Peten the Dark Clown], deck: [Peten the Dark Clown, Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf]}
play:
  - {activate: Painful Choice, choose: [[Peten the Dark Clown, Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf], Celtic Guardian]}
  - {activate: Peten the Dark Clown}
expect: {answer: yes}
---
id: edison-a-token-is-no-material-for-chimeratech-fortress-dragon
title: A token is no material for Chimeratech Fortress Dragon
question: DNA Surgery makes a Sheep Token a Machine. Can it go into Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon, Sheep Token], spells: [DNA Surgery], extra: [Chimeratech Fortress Dragon]}
play:
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Sheep Token]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-an-equipped-cyber-dragon-is-material-for-chimeratech-fortress-dr
title: An equipped Cyber Dragon is material for Chimeratech Fortress Dragon
question: Relinquished has taken Cyber Dragon. Can that go into Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Relinquished, Cannon Soldier], spells: [{card: Cyber Dragon, position: face-up, attached_to: Relinquished}], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Cannon Soldier]}
expect: {answer: yes}
---
id: edison-vayu-works-under-discord
title: Vayu works under Discord
question: Discord is face-up. Can Vayu summon a synchro monster?
asks: {summoned: Armed Wing}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing - Armed Wing]}
B: {spells: [{card: Discord, position: face-up}]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Sirocco}
expect: {answer: yes}
---
id: edison-fossil-dyna-destroys-a-special-summoned-monster-that-was-away-fo
title: Fossil Dyna destroys a special summoned monster that was away for a time
question: Cyber Dragon was special summoned, and came back from Interdimensional Matter Transporter. Does Fossil Dyna destroy it?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
A: {hand: [Cyber Dragon], spells: [Interdimensional Matter Transporter]}
B: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Interdimensional Matter Transporter, target: Cyber Dragon}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Fossil Dyna Pachycephalo}
expect: {answer: yes}
---
id: edison-fossil-dyna-destroys-a-special-summoned-monster-that-was-flip-su
title: Fossil Dyna destroys a special summoned monster that was flip summoned since
question: Cyber Dragon was special summoned, set and flip summoned. Does Fossil Dyna destroy it?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
A: {monsters: [{card: Cyber Dragon, position: set, summoned: special}, {card: Fossil Dyna Pachycephalo, position: set}]}
play:
  - {flip_summon: Cyber Dragon}
  - {flip_summon: Fossil Dyna Pachycephalo}
expect: {answer: yes}
---
id: edison-deck-devastation-virus-cannot-tribute-a-set-monster-lent-by-soul
title: Deck Devastation Virus cannot tribute a set monster lent by Soul Exchange
question: Soul Exchange targets a set Summoned Skull. Can I tribute it for Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {hand: [Soul Exchange], spells: [Deck Devastation Virus]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {activate: Soul Exchange, target: Summoned Skull}
  - resolve
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-night-assailant-destroyed-in-the-hand-by-the-virus-activates
title: Night Assailant destroyed in the hand by the virus activates
question: Deck Devastation Virus destroys Night Assailant in the hand. Does it activate?
asks: {to-hand: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Night Assailant], graveyard: [Man-Eater Bug]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
expect: {answer: yes}
---
id: edison-exodia-wins-before-the-virus-destroys-the-drawn-piece
title: Exodia wins before the virus destroys the drawn piece
question: Under Deck Devastation Virus I draw the last piece of Exodia. Do I win?
asks: {wins: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {spells: [Backup Soldier, Backup Soldier], graveyard: [Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One, Celtic Guardian, Battle Ox, Mystical Elf, Gene-Warped Warwolf], deck: [Exodia the Forbidden One, 5]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - resolve
  - {activate: Backup Soldier, target: [Left Arm, Right Arm, Left Leg]}
  - resolve
  - {activate: Backup Soldier, target: Right Leg}
  - {phase: standby}
expect: {answer: yes}
---
id: edison-card-trooper-cannot-mill-under-dimension-fortress-weapon
title: Card Trooper cannot mill under Dimension Fortress Weapon
question: Dimension Fortress Weapon is face-up. Can Card Trooper use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper]}
B: {monsters: [Dimension Fortress Weapon]}
play:
  - {activate: Card Trooper, choose: 3}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-card-trooper-draws-when-it-is-destroyed-as-an-equip-card
title: Card Trooper draws when it is destroyed as an equip card
question: My Card Trooper is equipped to my Relinquished and destroyed. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Relinquished], spells: [{card: Card Trooper, position: face-up, attached_to: Relinquished}], hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Card Trooper}
expect: {answer: yes}
---
id: edison-treeborn-frog-stays-down-if-a-chained-effect-gives-its-player-a
title: Treeborn Frog stays down if a chained effect gives its player a spell
question: Treeborn Frog activates, and I chain a quick-play spell. Does it return?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: standby
A: {graveyard: [Treeborn Frog], hand: [Shrink]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Treeborn Frog}
  - {activate: Shrink, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-pulling-the-rug-negates-king-tiger-wanghu
title: Pulling the Rug negates King Tiger Wanghu
question: A normal summon sets off King Tiger Wanghu. Can Pulling the Rug negate it?
asks: {destroyed: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {hand: [Celtic Guardian], spells: [Pulling the Rug]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Pulling the Rug}
expect: {answer: yes}
---
id: edison-thought-ruler-archfiend-cannot-negate-the-effect-of-a-face-up-sp
title: Thought Ruler Archfiend cannot negate the effect of a face-up spell
question: Blaze Accelerator targets Thought Ruler Archfiend. Can it negate that?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Thought Ruler Archfiend]}
play:
  - {activate: Blaze Accelerator, target: Thought Ruler Archfiend}
  - {activate: Thought Ruler Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-armory-arm-cannot-unequip-under-cold-wave
title: Armory Arm cannot unequip under Cold Wave
question: Cold Wave has resolved. Can an equipped Armory Arm summon itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Celtic Guardian], spells: [{card: Armory Arm, position: face-up, attached_to: Celtic Guardian}], hand: [Cold Wave]}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Armory Arm, effect: unequip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-magical-hats-leaves-its-cards-face-up-under-light-of-interventio
title: Magical Hats leaves its cards face-up under Light of Intervention
question: I use Magical Hats under Light of Intervention. In what position is my monster?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
A: {monsters: [Battle Ox], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Pot of Greed, Dark Hole, 5]}
play:
  - {phase: battle}
  - {activate: Magical Hats, choose: [Pot of Greed, Dark Hole, Celtic Guardian]}
expect: {value: defense, B: {monsters: [Celtic Guardian, {card: Pot of Greed, position: defense}, {card: Dark Hole, position: defense}]}}
---
id: edison-a-spell-that-graverobber-took-ends-in-the-graveyard-after-lightf
title: A spell that Graverobber took ends in the graveyard after Lightforce Sword
question: Lightforce Sword banishes the spell that Graverobber took. Where does it end up?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightforce-sword.html
A: {spells: [Graverobber]}
B: {graveyard: [Pot of Greed], spells: [Lightforce Sword]}
play:
  - {activate: Graverobber, target: Pot of Greed}
  - resolve
  - {activate: Lightforce Sword}
  - resolve
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: main}
expect: {value: graveyard}
---
id: edison-trap-of-darkness-copies-kunai-with-chain-without-equipping
title: Trap of Darkness copies Kunai with Chain without equipping
question: Trap of Darkness copies Kunai with Chain against an attack. What is my monster's ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-of-darkness.html
phase: battle
A: {monsters: [Battle Ox]}
B: {life: 3000, monsters: [Celtic Guardian], spells: [Trap of Darkness], graveyard: [Kunai with Chain]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Trap of Darkness, target: [Kunai with Chain, Battle Ox]}
expect: {value: 1400, A: {monsters: [{card: Battle Ox, position: defense}]}}
---
id: edison-trap-of-darkness-copying-scrap-iron-scarecrow-sets-itself-again
title: Trap of Darkness copying Scrap-Iron Scarecrow sets itself again
question: Trap of Darkness copies Scrap-Iron Scarecrow. Where is it afterwards?
asks: {where: Trap of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-of-darkness.html
phase: battle
A: {monsters: [Battle Ox]}
B: {life: 3000, spells: [Trap of Darkness], graveyard: [Scrap-Iron Scarecrow]}
play:
  - {attack: Battle Ox}
  - {activate: Trap of Darkness, target: [Scrap-Iron Scarecrow, Battle Ox]}
expect: {value: spells}
---
id: edison-trap-of-darkness-does-nothing-once-its-target-has-left
title: Trap of Darkness does nothing once its target has left
question: D.D. Crow banishes the target of Trap of Darkness. Is the effect copied?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-of-darkness.html
A: {life: 3000, spells: [Trap of Darkness], graveyard: [Jar of Greed]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Trap of Darkness, target: Jar of Greed}
  - {activate: D.D. Crow, target: Jar of Greed}
expect: {answer: no}
---
id: edison-voltanis-drawn-during-the-chain-can-be-summoned
title: Voltanis drawn during the chain can be summoned
question: My counter trap negates a card, and I draw Voltanis in that chain. Can I summon it?
asks: {summoned: Voltanis the Adjudicator}
ruleset: edison
source: https://edisonrul.ing/cards/v/voltanis-the-adjudicator.html
A: {spells: [Waboku]}
B: {monsters: [Petit Angel], spells: [Jar of Greed, Solemn Judgment], deck: [Voltanis the Adjudicator, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Solemn Judgment}
  - {activate: Voltanis the Adjudicator}
expect: {answer: yes}
---
id: edison-voltanis-stays-in-the-hand-if-magic-drain-is-paid-off
title: Voltanis stays in the hand if Magic Drain is paid off
question: The opponent discards a spell for my Magic Drain. Can I summon Voltanis?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/voltanis-the-adjudicator.html
A: {hand: [Pot of Greed, Dark Hole]}
B: {monsters: [Petit Angel], spells: [Magic Drain], hand: [Voltanis the Adjudicator]}
play:
  - {activate: Pot of Greed}
  - {activate: Magic Drain, choose: Dark Hole}
  - {activate: Voltanis the Adjudicator}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-trap-eater-cannot-eat-the-imperial-iron-wall-that-holds-back-mac
title: Trap Eater cannot eat the Imperial Iron Wall that holds back Macro Cosmos
question: Macro Cosmos and Imperial Iron Wall are face-up. Can I send the Wall for Trap Eater?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Macro Cosmos, position: face-up}, {card: Imperial Iron Wall, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Imperial Iron Wall}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-remove-brainwashing-gives-a-rose-token-to-the-player-whose-summo
title: Remove Brainwashing gives a Rose Token to the player whose summon made it
question: I summon under Black Garden and Remove Brainwashing. How many monsters do I end up with, counting any Rose Token?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Gene-Warped Warwolf], spells: [{card: Remove Brainwashing, position: face-up}]}
B: {spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
expect: {value: 2}
---
id: edison-assailant-uses-its-effect-again-in-a-replay
title: Assailant uses its effect again in a replay
question: Gravekeeper's Assailant destroys Spirit Reaper by targeting it. Can it use its effect again in the replay?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [{card: Spirit Reaper, position: defense}, Gene-Warped Warwolf]}
play:
  - {attack: Gravekeeper's Assailant, target: Spirit Reaper}
  - {activate: Gravekeeper's Assailant, target: Spirit Reaper}
  - {attack: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-one-gravekeepers-chief-does-not-let-fiber-jar-through-necrovalle
title: One Gravekeeper's Chief does not let Fiber Jar through Necrovalley
question: Only I have Gravekeeper's Chief under Necrovalley. Is Fiber Jar negated?
asks: {negated: Fiber Jar}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-chief.html
A: {monsters: [{card: Fiber Jar, position: set}, Gravekeeper's Chief], spells: [{card: Necrovalley, position: face-up}], graveyard: [Celtic Guardian]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: Fiber Jar}
expect: {answer: yes}
---
id: edison-asura-priest-cannot-attack-krebons-again-on-the-older-reading
title: Asura Priest cannot attack Krebons again, on the older reading
question: Krebons negates Asura Priest's attack. Can Asura Priest attack it again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
readings: {negated-attack: counts}
A: {monsters: [Asura Priest]}
B: {monsters: [Krebons]}
play:
  - {attack: Asura Priest, target: Krebons}
  - {activate: Krebons}
  - resolve
  - {attack: Asura Priest, target: Krebons}
expect: {answer: no, verdict: illegal, stopped_at: 4}
