# Public rulings drawn at random, by card. The cases are model-labelled: no human judge has checked them.
id: edison-drawn-a-deal-with-dark-ruler-233
title: An equipped level 10 counts for A Deal with Dark Ruler
question: Koitsu is destroyed while it is an equip card. Can I activate A Deal with Dark Ruler?
source: https://edisonrul.ing/cards/a/a-deal-with-dark-ruler.html
ruleset: edison
A: {monsters: [Aitsu, Koitsu], hand: [Heavy Storm, A Deal with Dark Ruler], deck: [Berserk Dragon, 5]}
play:
  - {activate: Koitsu, target: Aitsu}
  - resolve
  - {activate: Heavy Storm}
  - resolve
  - {activate: A Deal with Dark Ruler}
asks: {summoned: Berserk Dragon}
expect: {answer: yes}
---
id: edison-drawn-a-hero-emerges-1
title: A Hero Emerges sends Guardian Elma to the graveyard without her dagger
question: Where does Guardian Elma go when A Hero Emerges picks her and I have no Butterfly Dagger?
source: https://edisonrul.ing/cards/a/a-hero-emerges.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Guardian Elma, Battle Ox], spells: [A Hero Emerges]}
play:
  - {attack: Celtic Guardian}
  - {activate: A Hero Emerges, choose: Guardian Elma}
asks: {where: Guardian Elma}
expect: {value: graveyard}
---
id: edison-drawn-acid-trap-hole-127
title: A flip monster destroyed by Acid Trap Hole still gets its effect
question: Acid Trap Hole destroys a set Hane-Hane. Does its flip effect happen?
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [Acid Trap Hole]}
B: {monsters: [{card: Hane-Hane, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Hane-Hane}
asks: {to-hand: Battle Ox}
expect: {answer: yes, B: {graveyard: [Hane-Hane]}}
---
id: edison-drawn-agido-254
title: Agido does not target
question: Does Agido target the Fairy it revives?
source: https://edisonrul.ing/cards/a/agido.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Agido], graveyard: [Shining Angel]}
play:
  - {attack: Gemini Elf, target: Agido}
  - {activate: Agido, die: 4, choose: Shining Angel}
asks: {targeted: Shining Angel}
expect: {answer: no, B: {monsters: [Shining Angel]}}
---
id: edison-drawn-allure-queen-lv5-341
title: What dies for Allure Queen LV5 is not destroyed by battle
question: An equipped Giant Rat is destroyed in place of Allure Queen LV5. Does the Rat trigger?
source: https://edisonrul.ing/cards/a/allure-queen-lv5.html
ruleset: edison
A: {monsters: [Allure Queen LV3], deck: [5, Allure Queen LV5, 5]}
B: {monsters: [Kuriboh, Giant Rat, Blue-Eyes White Dragon], deck: [Celtic Guardian, Celtic Guardian, Celtic Guardian, 5]}
play:
  - {activate: Allure Queen LV3, target: Kuriboh}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: standby}
  - {activate: Allure Queen LV3, at: standby-phase, choose: Allure Queen LV5}
  - {phase: main}
  - {activate: Allure Queen LV5, target: Giant Rat}
  - {phase: battle}
  - {attack: Allure Queen LV5, target: Blue-Eyes White Dragon}
  - {activate: Giant Rat, by: B}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 11}
---
id: edison-drawn-ally-of-justice-catastor-46
title: A face-down Catastor does not destroy its attacker
question: A non-DARK monster attacks my face-down Catastor. Does it activate?
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Ally of Justice Catastor, position: set}]}
play:
  - {attack: Battle Ox, target: Ally of Justice Catastor}
asks: {activates: Ally of Justice Catastor}
expect: {answer: no}
---
id: edison-drawn-ameba-1
title: Ameba does nothing when Relinquished takes it
question: Does Ameba deal damage when Relinquished equips it?
source: https://edisonrul.ing/cards/a/ameba.html
ruleset: edison
A: {monsters: [Relinquished]}
B: {monsters: [Ameba]}
play:
  - {activate: Relinquished, target: Ameba}
asks: {activates: Ameba}
expect: {answer: no, A: {life: 8000}}
---
id: edison-drawn-ancient-gear-gadjiltron-dragon-150
title: Gadjiltron Dragon's Red Gadget burn is mandatory
question: I tributed Red Gadget for Gadjiltron Dragon and attack directly. How much damage in all?
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
ruleset: edison
A: {monsters: [Red Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Red Gadget, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon}
asks: {damage: B}
expect: {value: 3400}
---
id: edison-drawn-ancient-gear-gadjiltron-dragon-277
title: No trap fits between two Ancient Gear attacks
question: After one Gadjiltron Dragon's attack, can my opponent use a trap before the second one attacks?
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
ruleset: edison
phase: battle
A: {monsters: [{card: Ancient Gear Gadjiltron Dragon, id: one}, {card: Ancient Gear Gadjiltron Dragon, id: two}]}
B: {spells: [Threatening Roar]}
play:
  - {attack: one}
  - {activate: Threatening Roar, at: battle-step}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-ancient-gear-golem-82
title: Ancient Gear Golem cannot be revived even under Skill Drain
question: Can I revive Ancient Gear Golem while Skill Drain is up?
source: https://edisonrul.ing/cards/a/ancient-gear-golem.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Ancient Gear Golem], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Ancient Gear Golem}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-apprentice-magician-49
title: Apprentice Magician places no counter when summoned face-down
question: Apprentice Magician fetches another copy face-down. Does that copy place a counter?
source: https://edisonrul.ing/cards/a/apprentice-magician.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Apprentice Magician, id: one}, Skilled Dark Magician], deck: [{card: Apprentice Magician, id: two}, 5]}
play:
  - {attack: Gemini Elf, target: one}
  - {activate: one, choose: two}
asks: {counters: Skilled Dark Magician}
expect: {value: 0}
---
id: edison-drawn-arcana-force-ex-the-light-ruler-348
title: The Light Ruler negates twice in one chain
question: The Light Ruler has tails and is targeted twice in a chain. What is its ATK afterwards?
source: https://edisonrul.ing/cards/a/arcana-force-ex-the-light-ruler.html
ruleset: edison
A: {monsters: [Celtic Guardian, Battle Ox, Gemini Elf], hand: [Arcana Force EX - The Light Ruler]}
B: {spells: [Book of Moon, Compulsory Evacuation Device]}
play:
  - {special_summon: Arcana Force EX - The Light Ruler, cost: [Celtic Guardian, Battle Ox, Gemini Elf]}
  - {activate: Arcana Force EX - The Light Ruler, toss: tails}
  - resolve
  - {activate: Book of Moon, target: Arcana Force EX - The Light Ruler}
  - {activate: Compulsory Evacuation Device, target: Arcana Force EX - The Light Ruler}
asks: {atk: Arcana Force EX - The Light Ruler}
expect: {value: 2000}
---
id: edison-drawn-arcane-archer-of-the-forest-1
title: Arcane Archer can tribute a plant through Soul Exchange
question: Can Arcane Archer of the Forest tribute the opponent's plant after Soul Exchange?
source: https://edisonrul.ing/cards/a/arcane-archer-of-the-forest.html
ruleset: edison
A: {monsters: [Arcane Archer of the Forest], hand: [Soul Exchange]}
B: {monsters: [Botanical Lion], spells: [Mirror Force]}
play:
  - {activate: Soul Exchange, target: Botanical Lion}
  - {activate: Arcane Archer, cost: Botanical Lion, target: Mirror Force}
asks: legal
expect: {answer: yes, B: {monsters: [], spells: []}}
---
id: edison-drawn-arcanite-magician-93
title: Arcanite Magician loses its counters when set
question: Arcanite Magician is set and turned up again. How many counters has it?
source: https://edisonrul.ing/cards/a/arcanite-magician.html
ruleset: edison
A: {monsters: [{card: Arcanite Magician, counters: 2}], hand: [Book of Moon, Book of Taiyou]}
play:
  - {activate: Book of Moon, target: Arcanite Magician}
  - resolve
  - {activate: Book of Taiyou, target: Arcanite Magician}
asks: {counters: Arcanite Magician}
expect: {value: 0}
---
id: edison-drawn-archlord-kristya-287
title: G.B. Hunter keeps Kristya off the deck
question: Kristya is destroyed while G.B. Hunter is out. Where does it go?
source: https://edisonrul.ing/cards/a/archlord-kristya.html
ruleset: edison
A: {monsters: [G.B. Hunter], hand: [Fissure]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Fissure}
asks: {where: Archlord Kristya}
expect: {value: graveyard}
---
id: edison-drawn-archlord-kristya-325
title: Kristya's summon starts no chain
question: Does Kristya summon itself without a chain, so that Black Horn of Heaven can stop it?
source: https://edisonrul.ing/cards/a/archlord-kristya.html
ruleset: edison
A: {hand: [Archlord Kristya], graveyard: [Honest, Shining Angel, Marshmallon, Zolga]}
B: {spells: [Black Horn of Heaven]}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Black Horn of Heaven}
asks: {activates: Archlord Kristya}
expect: {answer: no, chains: [[Black Horn of Heaven]]}
---
id: edison-drawn-armed-dragon-lv7-58
title: Armed Dragon LV7 can use its effect twice a turn
question: Can I use the effect of Armed Dragon LV7 twice in one turn?
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
ruleset: edison
A: {monsters: [Armed Dragon LV7], hand: [Celtic Guardian, Gemini Elf]}
B: {monsters: [Sangan, Battle Ox], deck: [5]}
play:
  - {activate: Armed Dragon LV7, cost: Celtic Guardian}
  - resolve
  - {activate: Armed Dragon LV7, cost: Gemini Elf}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-armor-breaker-272
title: An equipped Armor Breaker triggers as a spell
question: Can Divine Wrath negate the trigger of an equipped Armor Breaker?
source: https://edisonrul.ing/cards/a/armor-breaker.html
ruleset: edison
A: {monsters: [Armor Breaker, Celtic Guardian]}
B: {spells: [Divine Wrath, Mirror Force], hand: [Battle Ox]}
play:
  - {activate: Armor Breaker, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {activate: Armor Breaker, target: Mirror Force}
  - {activate: Divine Wrath, cost: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-attack-and-receive-230
title: Attack and Receive deals both amounts together
question: I take damage and use Attack and Receive with one copy in the graveyard. How much does it deal?
source: https://edisonrul.ing/cards/a/attack-and-receive.html
ruleset: edison
A: {hand: [Ookazi]}
B: {spells: [{card: Attack and Receive, id: one}], graveyard: [Attack and Receive]}
play:
  - {activate: Ookazi}
  - resolve
  - {activate: one}
asks: {damage: A}
expect: {value: 1000}
---
id: edison-drawn-autonomous-action-unit-19
title: Necrovalley negates Autonomous Action Unit
question: My opponent has Necrovalley. Does Autonomous Action Unit revive anything?
source: https://edisonrul.ing/cards/a/autonomous-action-unit.html
ruleset: edison
A: {hand: [Autonomous Action Unit]}
B: {graveyard: [Battle Ox], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Autonomous Action Unit, target: Battle Ox}
asks: {summoned: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-axe-of-despair-12
title: Necrovalley does not stop Axe of Despair from returning
question: Under Necrovalley, can I tribute a monster to put my destroyed Axe of Despair on the deck?
source: https://edisonrul.ing/cards/a/axe-of-despair.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}], hand: [Mystical Space Typhoon]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Mystical Space Typhoon, target: Axe of Despair}
  - resolve
  - {activate: Axe of Despair, cost: Celtic Guardian}
asks: {to-deck: Axe of Despair}
expect: {answer: yes}
---
id: edison-drawn-axe-of-despair-1
title: Axe of Despair is an Archfiend card
question: Can Falling Down stay on the field with only Axe of Despair as my Archfiend card?
source: https://edisonrul.ing/cards/a/axe-of-despair.html
ruleset: edison
A: {hand: [Falling Down], monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Falling Down, target: Battle Ox}
asks: {where: Falling Down, is: field}
expect: {answer: yes, A: {monsters: [Celtic Guardian, Battle Ox]}}
---
id: edison-drawn-axe-of-despair-2
title: Axe of Despair cannot tribute a monster that Cyber Jar brings
question: Can Axe of Despair return to the deck by tributing a monster summoned by Cyber Jar?
source: https://edisonrul.ing/cards/a/axe-of-despair.html
ruleset: edison
A: {monsters: [Celtic Guardian, {card: Cyber Jar, position: set}], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}], deck: [Battle Ox, 10]}
play:
  - {flip_summon: Cyber Jar}
  - {activate: Cyber Jar}
  - {activate: Axe of Despair, cost: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-bait-doll-66
title: A trap set this turn cannot be chained to Bait Doll
question: My opponent set Jar of Greed with Dust Tornado this turn. Can they chain it to Bait Doll?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll], spells: [Mirror Force]}
B: {spells: [Dust Tornado], hand: [Jar of Greed]}
play:
  - {activate: Dust Tornado, target: Mirror Force, choose: Jar of Greed}
  - resolve
  - {activate: Bait Doll, target: Jar of Greed}
  - {activate: Jar of Greed}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-bait-doll-86
title: Bait Doll makes the owner pay a forced trap's cost
question: Bait Doll forces Skill Drain. Does its owner pay?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll]}
B: {spells: [Skill Drain]}
play:
  - {activate: Bait Doll, target: Skill Drain}
asks: {life: B}
expect: {value: 7000}
---
id: edison-drawn-bait-doll-1
title: Bait Doll cannot be activated under G.B. Hunter
question: Can I activate Bait Doll while G.B. Hunter is face-up?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll]}
B: {monsters: [G.B. Hunter], spells: [Mirror Force]}
play:
  - {activate: Bait Doll, target: Mirror Force}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-barrel-behind-the-door-204
title: Barrel Behind the Door sends back Magic Cylinder
question: I chain Barrel Behind the Door to Magic Cylinder. Who takes the damage?
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Battle Ox}
  - {activate: Magic Cylinder}
  - {activate: Barrel Behind the Door}
asks: {damage: B}
expect: {value: 1700, A: {life: 8000}}
---
id: edison-drawn-barrel-behind-the-door-41
title: Barrel Behind the Door cannot answer a life cost
question: Can I chain Barrel Behind the Door to my Wall of Revealing Light's payment?
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
ruleset: edison
A: {spells: [Wall of Revealing Light, Barrel Behind the Door]}
play:
  - {activate: Wall of Revealing Light, choose: 2000}
  - {activate: Barrel Behind the Door}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-belial-marquis-of-darkness-1
title: Malicious Fiend draws attacks in spite of Belial
question: Can I attack Evil HERO Malicious Fiend while Belial stands beside it?
source: https://edisonrul.ing/cards/b/belial-marquis-of-darkness.html
ruleset: edison
A: {monsters: [{card: Celtic Guardian, position: defense}]}
B: {monsters: [Evil HERO Malicious Fiend, Belial - Marquis of Darkness]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Malicious Fiend}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-belial-marquis-of-darkness-2
title: Belial does not guard set monsters
question: Can I attack a set monster beside Belial?
source: https://edisonrul.ing/cards/b/belial-marquis-of-darkness.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Belial - Marquis of Darkness, {card: Celtic Guardian, position: set}]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-bes-crystal-core-113
title: Nothing can be chained to Crystal Core destroying itself
question: Crystal Core battles with no counters. Can Divine Wrath be chained to its self-destruction?
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
ruleset: edison
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox, at: damage-step-end}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-big-bang-shot-286
title: Big Bang Shot does not banish a monster that was set
question: The monster with Big Bang Shot is set. Is it banished?
source: https://edisonrul.ing/cards/b/big-bang-shot.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [{card: Big Bang Shot, position: face-up, attached_to: Battle Ox}], hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Battle Ox}
asks: {banished: Battle Ox}
expect: {answer: no, A: {graveyard: [Big Bang Shot, Book of Moon]}}
---
id: edison-drawn-black-potan-1
title: Black Potan ignores a tuner that is an equip
question: Does Black Potan gain life when a tuner equipped to Relinquished is destroyed?
source: https://edisonrul.ing/cards/b/black-potan.html
ruleset: edison
A: {monsters: [Relinquished, Black Potan], hand: [Mystical Space Typhoon]}
B: {monsters: [Krebons]}
play:
  - {activate: Relinquished, target: Krebons}
  - resolve
  - {activate: Mystical Space Typhoon, target: Krebons}
asks: {gains-life: A}
expect: {answer: no}
---
id: edison-drawn-black-rose-dragon-69
title: A monster zeroed by Black Rose Dragon can gain ATK
question: Black Rose Dragon made a monster's ATK 0. Does Rush Recklessly raise it?
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
ruleset: edison
A: {monsters: [Black Rose Dragon], graveyard: [Dandylion]}
B: {monsters: [{card: Battle Ox, position: defense}], spells: [Rush Recklessly]}
play:
  - {activate: Black Rose Dragon, effect: 2, cost: Dandylion, target: Battle Ox}
  - resolve
  - {activate: Rush Recklessly, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 700}
---
id: edison-drawn-black-whirlwind-39
title: Black Whirlwind searches although the Blackwing changed sides
question: My opponent takes the summoned Blackwing in a chain to Black Whirlwind. Do I still search?
source: https://edisonrul.ing/cards/b/black-whirlwind.html
ruleset: edison
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 5]}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Blackwing - Shura the Blue Flame}
asks: {to-hand: Blackwing - Gale the Whirlwind}
expect: {answer: yes}
---
id: edison-drawn-blackwing-silverwind-the-ascendant-296
title: A face-down Silverwind destroys nothing
question: Silverwind is set in response to its effect. Is its target destroyed?
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
ruleset: edison
A: {monsters: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Kuriboh], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Kuriboh]}
  - {activate: Blackwing - Silverwind the Ascendant, target: Battle Ox}
  - {activate: Book of Moon, target: Blackwing - Silverwind the Ascendant}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-blackwing-sirocco-the-dawn-20
title: Sirocco's target loses the gain once set and turned up
question: Sirocco boosts Bora, which is then set and turned face-up again. What is its ATK?
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
ruleset: edison
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear], hand: [Book of Moon, Book of Taiyou]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Book of Moon, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Book of Taiyou, target: Blackwing - Bora the Spear}
asks: {atk: Blackwing - Bora the Spear}
expect: {value: 1700}
---
id: edison-drawn-blast-held-by-a-tribute-246
title: Blast Held by a Tribute deals nothing if it destroys nothing
question: I banish my only monster in response to Blast Held by a Tribute. Do I take 1000?
source: https://edisonrul.ing/cards/b/blast-held-by-a-tribute.html
ruleset: edison
phase: battle
A: {monsters: [{card: Summoned Skull, summoned: tribute}], spells: [Interdimensional Matter Transporter]}
B: {spells: [Blast Held by a Tribute]}
play:
  - {attack: Summoned Skull}
  - {activate: Blast Held by a Tribute}
  - {activate: Interdimensional Matter Transporter, target: Summoned Skull}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-drawn-blast-with-chain-87
title: Blast with Chain on Gearfried destroys the attacker before damage
question: I equip Blast with Chain to my attacked Gearfried in the Damage Step. Can it destroy the attacker before damage?
source: https://edisonrul.ing/cards/b/blast-with-chain.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Gearfried the Iron Knight], spells: [Blast with Chain]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gearfried the Iron Knight}
  - {activate: Blast with Chain, target: Gearfried the Iron Knight, at: before-damage-calculation}
  - resolve
  - {activate: Blast with Chain, target: Blue-Eyes White Dragon}
asks: {destroyed: Blue-Eyes White Dragon}
expect: {answer: yes, B: {life: 8000, monsters: [Gearfried the Iron Knight]}}
---
id: edison-drawn-blindly-loyal-goblin-1
title: Creature Swap cannot be activated against a lone Blindly Loyal Goblin
question: Can I activate Creature Swap when the opponent has only Blindly Loyal Goblin?
source: https://edisonrul.ing/cards/b/blindly-loyal-goblin.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Blindly Loyal Goblin]}
play:
  - {activate: Creature Swap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-bone-temple-block-1
title: Bone Temple Block works for me alone after the opponent's Scapegoat
question: Can I activate Bone Temple Block after the opponent used Scapegoat?
source: https://edisonrul.ing/cards/b/bone-temple-block.html
ruleset: edison
A: {spells: [Bone Temple Block], hand: [Summoned Skull], graveyard: [Celtic Guardian]}
B: {spells: [Scapegoat], graveyard: [Battle Ox]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Bone Temple Block, target: [Battle Ox, Celtic Guardian]}
asks: legal
expect: {answer: yes, A: {monsters: [Battle Ox]}, B: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
---
id: edison-drawn-book-of-life-36
title: Book of Life still banishes when its first target stops being a Zombie
question: Zombie World is destroyed in a chain to Book of Life, so my target is no Zombie. Is the other target still banished?
source: https://edisonrul.ing/cards/b/book-of-life.html
ruleset: edison
A: {hand: [Book of Life], graveyard: [Celtic Guardian], spells: [{card: Zombie World, position: face-up}]}
B: {graveyard: [Battle Ox], spells: [Mystical Space Typhoon]}
play:
  - {activate: Book of Life, target: [Celtic Guardian, Battle Ox]}
  - {activate: Mystical Space Typhoon, target: Zombie World}
asks: {banished: Battle Ox}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-drawn-book-of-moon-101
title: A gemini forgets its second summon when set
question: My gemini had its second summon, then is set and turned up. Can it still attack twice?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {monsters: [Chthonian Emperor Dragon], hand: [Book of Moon, Book of Taiyou]}
play:
  - {summon: Chthonian Emperor Dragon}
  - resolve
  - {activate: Book of Moon, target: Chthonian Emperor Dragon}
  - resolve
  - {activate: Book of Taiyou, target: Chthonian Emperor Dragon}
  - {phase: battle}
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 8}
---
id: edison-drawn-book-of-moon-145
title: Book of Moon cannot set a token
question: Can Book of Moon target a Sheep Token?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {hand: [Book of Moon]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {activate: Book of Moon, target: Sheep Token}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-book-of-moon-330
title: A set monster forgets what was tributed for it
question: Gadjiltron Dragon was summoned with Red Gadget, then set and turned up. Does it still burn?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {monsters: [Red Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon, Book of Moon, Book of Taiyou]}
play:
  - {summon: Gadjiltron, tribute: [Red Gadget, Celtic Guardian]}
  - resolve
  - {activate: Book of Moon, target: Gadjiltron}
  - resolve
  - {activate: Book of Taiyou, target: Gadjiltron}
  - {phase: battle}
  - {attack: Gadjiltron}
asks: {damage: B}
expect: {value: 3000}
---
id: edison-drawn-book-of-moon-81
title: A set monster remembers it was summoned this turn
question: I summon a monster and set it with Book of Moon. Can I flip summon it this turn?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {hand: [Celtic Guardian, Book of Moon]}
play:
  - {summon: Celtic Guardian}
  - resolve
  - {activate: Book of Moon, target: Celtic Guardian}
  - resolve
  - {flip_summon: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-bottomless-trap-hole-22
title: Bottomless Trap Hole cannot answer Jinzo
question: Can I use Bottomless Trap Hole when Jinzo is summoned?
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-bottomless-trap-hole-67
title: Bottomless Trap Hole hits only the monster summoned at link 1
question: My opponent chains Call of the Haunted to Monster Reborn. Which monster does Bottomless Trap Hole take afterwards?
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
ruleset: edison
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Battle Ox, Gemini Elf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - {activate: Call of the Haunted, target: Gemini Elf}
  - resolve
  - {activate: Bottomless Trap Hole}
asks: {banished: Battle Ox}
expect: {answer: yes, A: {monsters: [Gemini Elf]}}
---
id: edison-drawn-bubble-shuffle-213
title: Bubble Shuffle needs a HERO in hand
question: Can I activate Bubble Shuffle with no Elemental HERO in my hand?
source: https://edisonrul.ing/cards/b/bubble-shuffle.html
ruleset: edison
A: {monsters: [Elemental HERO Bubbleman], hand: [Bubble Shuffle]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Bubble Shuffle, target: [Elemental HERO Bubbleman, Battle Ox]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-burial-from-a-different-dimension-338
title: Burial from a Different Dimension reaches both players' banished monsters
question: Can Burial from a Different Dimension return one of mine and one of my opponent's, and where do they go?
source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
ruleset: edison
A: {hand: [Burial from a Different Dimension], banished: [Celtic Guardian]}
B: {banished: [Battle Ox]}
play:
  - {activate: Burial from a Different Dimension, target: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, A: {graveyard: [Celtic Guardian, Burial from a Different Dimension]}, B: {graveyard: [Battle Ox]}}
---
id: edison-drawn-card-guard-242
title: A Guard Counter gives other monsters no ATK
question: I move the counter of Card Guard to Battle Ox. What is its ATK?
source: https://edisonrul.ing/cards/c/card-guard.html
ruleset: edison
A: {hand: [Card Guard], monsters: [Battle Ox]}
play:
  - {summon: Card Guard}
  - resolve
  - {activate: Card Guard, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 1700}
---
id: edison-drawn-card-guard-1
title: A Guard Counter does not pay an upkeep
question: Does a Guard Counter save Mirror Wall when I do not pay for it?
source: https://edisonrul.ing/cards/c/card-guard.html
ruleset: edison
A: {hand: [Card Guard], spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {summon: Card Guard}
  - {activate: Card Guard}
  - resolve
  - {activate: Card Guard, target: Mirror Wall}
  - {phase: main}
  - {phase: main}
asks: {where: Mirror Wall, is: field}
expect: {answer: no}
---
id: edison-drawn-celestia-lightsworn-angel-220
title: Celestia works off a face-down Lightsworn
question: I tribute a set Lightsworn for Celestia. Can it use its effect?
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
ruleset: edison
A: {monsters: [{card: 'Jain, Lightsworn Paladin', position: set}], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Battle Ox]}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: Jain}
  - {activate: 'Celestia, Lightsworn Angel', target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-chain-destruction-105
title: Chain Destruction reaches copies in the extra deck
question: I use Chain Destruction on a summoned fusion. Is its copy in the extra deck destroyed?
source: https://edisonrul.ing/cards/c/chain-destruction.html
ruleset: edison
A: {hand: [Instant Fusion], extra: [{card: Flame Swordsman, id: one}, {card: Flame Swordsman, id: two}]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: one}
  - resolve
  - {activate: Chain Destruction, target: one}
asks: {destroyed: two}
expect: {answer: yes}
---
id: edison-drawn-chain-material-215
title: Chain Material banishes all the materials or none
question: After Chain Material I fuse with one material from the deck and one from the hand. Is the one from my hand banished too?
source: https://edisonrul.ing/cards/c/chain-material.html
ruleset: edison
A: {spells: [Chain Material], hand: [Polymerization, Elemental HERO Avian], deck: [Elemental HERO Burstinatrix, 5], extra: [Elemental HERO Flame Wingman]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Polymerization, choose: [Elemental HERO Flame Wingman, Elemental HERO Avian, Elemental HERO Burstinatrix]}
asks: {where: Elemental HERO Avian}
expect: {value: banished}
---
id: edison-drawn-chain-thrasher-273
title: The extra attack of Chain Thrasher stops when its copy is banished
question: During the second attack of Chain Thrasher, Disappear banishes the copy in the graveyard. Does the attack land?
source: https://edisonrul.ing/cards/c/chain-thrasher.html
ruleset: edison
phase: battle
A: {monsters: [{card: Chain Thrasher, id: one}], graveyard: [{card: Chain Thrasher, id: two}]}
B: {spells: [Disappear]}
play:
  - {attack: one}
  - {attack: one}
  - {activate: Disappear, target: two, at: attack-declaration}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-drawn-chaos-necromancer-1
title: Shield & Sword leaves Chaos Necromancer as it is
question: What ATK does Chaos Necromancer have after Shield & Sword, with two monsters in the graveyard?
source: https://edisonrul.ing/cards/c/chaos-necromancer.html
ruleset: edison
A: {monsters: [Chaos Necromancer], graveyard: [Celtic Guardian, Battle Ox], hand: [Shield & Sword]}
play:
  - {activate: Shield & Sword}
asks: {atk: Chaos Necromancer}
expect: {value: 600, A: {monsters: [{card: Chaos Necromancer, def: 0}]}}
---
id: edison-drawn-chiron-the-mage-1
title: Chiron the Mage works again after being set and flipped
question: Can Chiron the Mage use its effect twice in a turn with Book of Moon and Book of Taiyou?
source: https://edisonrul.ing/cards/c/chiron-the-mage.html
ruleset: edison
A: {monsters: [Chiron the Mage], hand: [Book of Moon, Book of Taiyou, Dark Hole, Fissure]}
B: {spells: [Mirror Force, Waboku]}
play:
  - {activate: Chiron, cost: Dark Hole, target: Waboku}
  - resolve
  - {activate: Book of Moon, target: Chiron}
  - resolve
  - {activate: Book of Taiyou, target: Chiron}
  - resolve
  - {activate: Chiron, cost: Fissure, target: Mirror Force}
asks: legal
expect: {answer: yes, B: {spells: []}}
---
id: edison-drawn-cold-wave-1
title: Rivalry of Warlords still applies under Cold Wave
question: After Cold Wave, can I summon a second type under Rivalry of Warlords?
source: https://edisonrul.ing/cards/c/cold-wave.html
ruleset: edison
A: {hand: [Cold Wave, Gemini Elf], monsters: [Celtic Guardian]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {activate: Cold Wave}
  - resolve
  - {summon: Gemini Elf}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-command-knight-307
title: Patrician cannot steer an attack at Command Knight
question: I control Patrician of Darkness and Command Knight. Can I send an attack at the Knight?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Command Knight, Patrician of Darkness]}
play:
  - {attack: Gemini Elf, target: Command Knight}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-command-knight-1
title: Command Knight falls into Bottomless Trap Hole
question: Can Bottomless Trap Hole take a summoned Command Knight?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
A: {hand: [Command Knight]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Command Knight}
  - {activate: Bottomless Trap Hole}
asks: {banished: Command Knight}
expect: {answer: yes}
---
id: edison-drawn-command-knight-2
title: Ring of Magnetism leads an attack to Command Knight
question: Can I attack a Command Knight that wears Ring of Magnetism and has company?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Command Knight, Battle Ox], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Command Knight}]}
play:
  - {attack: Gemini Elf, target: Command Knight}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-confusion-chaff-259
title: Confusion Chaff needs two different attackers
question: Hayabusa Knight attacks directly twice. Can I use Confusion Chaff?
source: https://edisonrul.ing/cards/c/confusion-chaff.html
ruleset: edison
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Confusion Chaff]}
play:
  - {attack: Hayabusa Knight}
  - {attack: Hayabusa Knight}
  - {activate: Confusion Chaff}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-contact-out-258
title: Contact Out works on a borrowed Neos fusion
question: I use Contact Out on my opponent's Dark Neos that I control. Do I get the materials from my deck?
source: https://edisonrul.ing/cards/c/contact-out.html
ruleset: edison
A: {monsters: [{card: Elemental HERO Dark Neos, owner: B}], hand: [Contact Out], deck: [Elemental HERO Neos, Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Contact Out, target: Elemental HERO Dark Neos, choose: ['yes', Elemental HERO Neos, Neo-Spacian Dark Panther]}
asks: {count: monsters, of: A}
expect: {value: 2, B: {extra: [Elemental HERO Dark Neos]}}
---
id: edison-drawn-contract-with-the-abyss-147
title: A monster from Contract with the Abyss can be revived
question: Can I revive a ritual monster that Contract with the Abyss summoned?
source: https://edisonrul.ing/cards/c/contract-with-the-abyss.html
ruleset: edison
A: {hand: [Contract with the Abyss, Relinquished, Kuriboh, Dark Hole, Monster Reborn]}
play:
  - {activate: Contract with the Abyss, choose: [Relinquished, Kuriboh]}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Monster Reborn, target: Relinquished}
asks: legal
expect: {answer: yes, A: {monsters: [Relinquished]}}
---
id: edison-drawn-core-blast-289
title: Core Blast can be used as it is turned up
question: Can I turn up Core Blast in my Standby Phase and use its effect in that same activation?
source: https://edisonrul.ing/cards/c/core-blast.html
ruleset: edison
phase: draw
A: {monsters: [Koa'ki Meiru Drago], spells: [Core Blast]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {phase: standby}
  - {activate: Core Blast, effect: 2, at: standby-phase, choose: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes, chains: [[Core Blast]]}
---
id: edison-drawn-criosphinx-218
title: Criosphinx triggers in a new chain and can be negated
question: A monster is bounced at link 2. Does Criosphinx start a new chain that Divine Wrath can answer?
source: https://edisonrul.ing/cards/c/criosphinx.html
ruleset: edison
A: {monsters: [Criosphinx], spells: [Jar of Greed, Compulsory Evacuation Device]}
B: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Jar of Greed}
  - {activate: Compulsory Evacuation Device, target: Battle Ox}
  - resolve
  - {activate: Divine Wrath, cost: Celtic Guardian}
asks: {negated: Criosphinx}
expect: {answer: yes, chains: [[Jar of Greed, Compulsory Evacuation Device], [Criosphinx, Divine Wrath]]}
---
id: edison-drawn-cross-counter-1
title: Cross Counter and Stone Statue of the Aztecs double only once
question: How much damage does a 1400 attacker take from Stone Statue of the Aztecs with Cross Counter?
source: https://edisonrul.ing/cards/c/cross-counter.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Stone Statue of the Aztecs, position: defense}], spells: [Cross Counter]}
play:
  - {attack: Celtic Guardian, target: Stone Statue}
  - {activate: Cross Counter}
asks: {damage: A}
expect: {value: 1200}
---
id: edison-drawn-crystal-beast-cobalt-eagle-343
title: A face-down Cobalt Eagle is not kept as a crystal
question: My set Cobalt Eagle is destroyed by Dark Hole. Can it stay as a spell?
source: https://edisonrul.ing/cards/c/crystal-beast-cobalt-eagle.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [{card: Crystal Beast Cobalt Eagle, position: set}]}
play:
  - {activate: Dark Hole}
  - {choose: 'yes', by: B}
asks: {where: Crystal Beast Cobalt Eagle}
expect: {value: graveyard}
---
id: edison-drawn-crystal-beast-emerald-tortoise-1
title: A Crystal Beast may take the zone of its Premature Burial
question: With a full back row, can a destroyed Emerald Tortoise go where its Premature Burial was?
source: https://edisonrul.ing/cards/c/crystal-beast-emerald-tortoise.html
ruleset: edison
A: {hand: [Premature Burial], graveyard: [Crystal Beast Emerald Tortoise], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Premature Burial, target: Tortoise}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Tortoise, choose: yes}
asks: {where: Tortoise, is: field}
expect: {answer: yes, A: {graveyard: [Premature Burial]}}
---
id: edison-drawn-crystal-beast-sapphire-pegasus-1
title: A stolen Crystal Beast may go to its controller's back row
question: Can the opponent keep my destroyed Sapphire Pegasus in their spell and trap zone?
source: https://edisonrul.ing/cards/c/crystal-beast-sapphire-pegasus.html
ruleset: edison
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Crystal Beast Sapphire Pegasus, owner: A}]}
play:
  - {activate: Smashing Ground, choose: yes}
asks: {count: spells, of: B, is: 1}
expect: {answer: yes}
---
id: edison-drawn-cyber-laser-dragon-241
title: Cyber Laser Dragon fails once it is face-down
question: Book of Moon sets Cyber Laser Dragon in response to its effect. Is the target destroyed?
source: https://edisonrul.ing/cards/c/cyber-laser-dragon.html
ruleset: edison
A: {monsters: [Cyber Laser Dragon]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Book of Moon]}
play:
  - {activate: Cyber Laser Dragon, target: Blue-Eyes White Dragon}
  - {activate: Book of Moon, target: Cyber Laser Dragon}
asks: {destroyed: Blue-Eyes White Dragon}
expect: {answer: no}
---
id: edison-drawn-cyber-twin-dragon-328
title: Cyber-Stein can summon Cyber Twin Dragon
question: Can Cyber-Stein bring out Cyber Twin Dragon?
source: https://edisonrul.ing/cards/c/cyber-twin-dragon.html
ruleset: edison
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
asks: {summoned: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-drawn-cyber-valley-248
title: Cyber Valley does not banish a target that was set
question: The other target of Cyber Valley is set in response. Is it banished?
source: https://edisonrul.ing/cards/c/cyber-valley.html
ruleset: edison
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Celtic Guardian]}
  - {activate: Book of Moon, target: Celtic Guardian}
asks: {banished: Celtic Guardian}
expect: {answer: no}
---
id: edison-drawn-dark-calling-319
title: Dark Calling can mix hand and graveyard
question: Can Dark Calling banish one material from my hand and one from my graveyard?
source: https://edisonrul.ing/cards/d/dark-calling.html
ruleset: edison
A: {hand: [Dark Calling, Summoned Skull], graveyard: [Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
play:
  - {activate: Dark Calling, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
asks: {summoned: Evil HERO Dark Gaia}
expect: {answer: yes}
---
id: edison-drawn-dark-ruler-ha-des-1
title: Ha Des negates a beaten monster's effect straight after damage calculation
question: Does Wall of Illusion return Dark Ruler Ha Des to the hand?
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
ruleset: edison
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [{card: Wall of Illusion, position: defense}]}
play:
  - {attack: Ha Des, target: Wall of Illusion}
asks: {to-hand: Ha Des}
expect: {answer: no}
---
id: edison-drawn-dark-simorgh-303
title: Gozen Match sends away Dark Simorgh
question: Does a lone Dark Simorgh survive Gozen Match?
source: https://edisonrul.ing/cards/d/dark-simorgh.html
ruleset: edison
A: {monsters: [Dark Simorgh], spells: [Gozen Match]}
play:
  - {activate: Gozen Match}
asks: {where: Dark Simorgh}
expect: {value: graveyard}
---
id: edison-drawn-dd-crow-85
title: Necro Gardna can be chained to D.D. Crow
question: On my turn I aim D.D. Crow at Necro Gardna. Can it be chained?
source: https://edisonrul.ing/cards/d/dd-crow.html
ruleset: edison
A: {hand: [D.D. Crow], monsters: [Battle Ox]}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: D.D. Crow, target: Necro Gardna}
  - {activate: Necro Gardna}
asks: {chained: Necro Gardna, to: D.D. Crow}
expect: {answer: yes}
---
id: edison-drawn-decoy-dragon-332
title: A face-down Decoy Dragon does not trigger
question: My set Decoy Dragon is attacked. Does it activate?
source: https://edisonrul.ing/cards/d/decoy-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Decoy Dragon, position: set}], graveyard: [Blue-Eyes White Dragon]}
play:
  - {attack: Battle Ox, target: Decoy Dragon}
asks: {activates: Decoy Dragon}
expect: {answer: no}
---
id: edison-drawn-delta-attacker-1
title: Non-Spellcasting Area undoes Delta Attacker
question: Can my three monsters attack directly if Non-Spellcasting Area follows Delta Attacker?
source: https://edisonrul.ing/cards/d/delta-attacker.html
ruleset: edison
A: {monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian], hand: [Delta Attacker, Non-Spellcasting Area]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Delta Attacker}
  - {activate: Non-Spellcasting Area}
  - {phase: battle}
  - {attack: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-delta-crow-anti-reverse-2
title: Delta Crow works from the hand on the opponent's turn
question: I have exactly three Blackwings. Can I use Delta Crow from my hand on my opponent's turn?
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
ruleset: edison
turn: B
A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind], hand: [Delta Crow - Anti Reverse]}
B: {spells: [Mirror Force], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Delta Crow - Anti Reverse}
asks: {destroyed: Mirror Force}
expect: {answer: yes}
---
id: edison-drawn-des-wombat-1
title: Des Wombat does not stop the Ring of Destruction that destroys it
question: Do I take damage when Ring of Destruction destroys my Des Wombat?
source: https://edisonrul.ing/cards/d/des-wombat.html
ruleset: edison
A: {spells: [Ring of Destruction]}
B: {monsters: [Des Wombat]}
play:
  - {activate: Ring of Destruction, target: Des Wombat}
asks: {damaged: B}
expect: {answer: yes, B: {life: 6400}}
---
id: edison-drawn-destiny-end-dragoon-1
title: Destiny End Dragoon from Metamorphosis cannot be revived
question: Can Call of the Haunted revive a Destiny End Dragoon that Metamorphosis summoned?
source: https://edisonrul.ing/cards/d/destiny-end-dragoon.html
ruleset: edison
A: {monsters: [Tragoedia], hand: [Metamorphosis, Dark Hole], extra: [Destiny End Dragoon], spells: [Call of the Haunted]}
play:
  - {activate: Metamorphosis, cost: Tragoedia, choose: Dragoon}
  - {activate: Dark Hole}
  - resolve
  - {activate: Call of the Haunted, target: Dragoon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-destiny-hero-doom-lord-6
title: A skipped second Standby Phase strands Doom Lord's victim
question: Doom Lord banished a monster and I skip my second Standby Phase with Solomon's Lawbook. Does the monster ever return?
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
ruleset: edison
A: {monsters: [Destiny HERO - Doom Lord], spells: [Solomon's Lawbook]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Battle Ox}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {activate: Solomon's Lawbook, at: draw-phase}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Battle Ox}
expect: {value: banished}
---
id: edison-drawn-destiny-hero-double-dude-311
title: Double Dude destroyed in the hand still makes tokens
question: Deck Devastation Virus destroys Double Dude in my hand. Do I get its tokens?
source: https://edisonrul.ing/cards/d/destiny-hero-double-dude.html
ruleset: edison
turn: B
A: {hand: [Destiny HERO - Double Dude]}
B: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {phase: draw}
  - {phase: standby}
  - {activate: Destiny HERO - Double Dude, at: standby-phase}
asks: {count: monsters, of: A}
expect: {value: 2}
---
id: edison-drawn-different-dimension-gate-152
title: Different Dimension Gate takes only the monster it can affect
question: I target my monster and Guardian Kay'est with Different Dimension Gate, which is later destroyed. Is only mine banished and returned?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Different Dimension Gate, Mystical Space Typhoon]}
B: {monsters: [Guardian Kay'est]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Guardian Kay'est]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
asks: {all: [{banished: Celtic Guardian}, {not: {banished: Guardian Kay'est}}]}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-different-dimension-gate-222
title: Different Dimension Gate works only once
question: Can I use my face-up Different Dimension Gate again on two more monsters?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Different Dimension Gate]}
B: {monsters: [Battle Ox, Gemini Elf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Battle Ox]}
  - resolve
  - {activate: Different Dimension Gate, target: [Mystical Elf, Gemini Elf]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-different-dimension-gate-1
title: A monster with no room after Different Dimension Gate goes to the graveyard
question: Where does my monster go if my zones are full when Different Dimension Gate is destroyed?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian, Battle Ox, Battle Ox, Battle Ox, Feral Imp], hand: [Different Dimension Gate, Mystical Elf, Mystical Space Typhoon]}
B: {monsters: [Gemini Elf]}
play:
  - {activate: Gate, target: [Celtic Guardian, Gemini Elf]}
  - {summon: Mystical Elf}
  - {activate: Mystical Space Typhoon, target: Gate}
asks: {where: Celtic Guardian}
expect: {value: graveyard, B: {monsters: [Gemini Elf]}}
---
id: edison-drawn-diffusion-wave-motion-263
title: Diffusion Wave-Motion attacks each monster in turn
question: Does my Spellcaster attack each monster separately under Diffusion Wave-Motion?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {monsters: [Dark Magician], hand: [Diffusion Wave-Motion]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {attack: Dark Magician, target: Battle Ox}
asks: {damage: B}
expect: {value: 1900}
---
id: edison-drawn-diffusion-wave-motion-60
title: Staunch Defender narrows Diffusion Wave-Motion to one target
question: After Diffusion Wave-Motion, my opponent uses Staunch Defender. Can my Spellcaster go on to attack another monster?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {monsters: [Dark Magician], hand: [Diffusion Wave-Motion]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Staunch Defender]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {activate: Staunch Defender, target: Celtic Guardian}
  - {attack: Dark Magician, target: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-diffusion-wave-motion-1
title: Diffusion Wave-Motion cannot pick a monster from Tribute Doll
question: Can Diffusion Wave-Motion select a Dark Magician that Tribute Doll summoned this turn?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {hand: [Tribute Doll, Dark Magician, Diffusion Wave-Motion], monsters: [Celtic Guardian]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Tribute Doll, cost: Celtic Guardian, choose: Dark Magician}
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-dimension-fortress-weapon-210
title: Ryko still activates under Dimension Fortress Weapon
question: I flip Ryko while Dimension Fortress Weapon is out. Does it activate?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Dimension Fortress Weapon, Battle Ox]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Battle Ox}
asks: {activates: Ryko}
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-drawn-dimensional-fissure-108
title: Dimensional Fissure banishes what Foolish Burial sends
question: Where does the monster from Foolish Burial go under Dimensional Fissure?
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
ruleset: edison
A: {hand: [Foolish Burial], spells: [{card: Dimensional Fissure, position: face-up}], deck: [Celtic Guardian, 5]}
play:
  - {activate: Foolish Burial, choose: Celtic Guardian}
asks: {where: Celtic Guardian}
expect: {value: banished, A: {graveyard: [Foolish Burial]}}
---
id: edison-drawn-dimensional-fissure-99
title: Kristya goes to the deck under Dimensional Fissure
question: Kristya is destroyed under Dimensional Fissure. Where does it go?
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
ruleset: edison
A: {hand: [Dark Hole], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Dark Hole}
asks: {where: Archlord Kristya}
expect: {value: deck}
---
id: edison-drawn-dimensional-prison-153
title: Mirror Force still destroys after Scrubbed Raid ends the battle
question: Scrubbed Raid is chained to Mirror Force and ends the Battle Phase. Is the attacker still destroyed?
source: https://edisonrul.ing/cards/d/dimensional-prison.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Mirror Force, {card: Scrubbed Raid, position: face-up}]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Scrubbed Raid, cost: Celtic Guardian}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-djinn-presider-of-rituals-234
title: The draw from Djinn Presider uses no chain
question: A ritual monster made with Djinn Presider wins a battle. Does the draw start a chain?
source: https://edisonrul.ing/cards/d/djinn-presider-of-rituals.html
ruleset: edison
A: {hand: [Contract with the Abyss, Hungry Burger, Mega Thunderball], graveyard: [Djinn Presider of Rituals]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Contract with the Abyss, choose: [Hungry Burger, Djinn Presider of Rituals, Mega Thunderball]}
  - {phase: battle}
  - {attack: Hungry Burger, target: Celtic Guardian}
asks: {draws: A}
expect: {answer: yes, chains: [[Contract with the Abyss]]}
---
id: edison-drawn-djinn-releaser-of-rituals-251
title: Djinn Releaser is banished only on resolution
question: My ritual spell is negated. Is Djinn Releaser still in the graveyard?
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
ruleset: edison
A: {hand: [Contract with the Abyss, Hungry Burger, Sangan], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Contract with the Abyss}
  - {activate: Magic Jammer, cost: Celtic Guardian}
asks: {where: Djinn Releaser of Rituals}
expect: {value: graveyard}
---
id: edison-drawn-doom-shaman-245
title: The Fiends of Doom Shaman die without a chain
question: Doom Shaman leaves the field after summoning a Fiend. Does destroying it start a chain?
source: https://edisonrul.ing/cards/d/doom-shaman.html
ruleset: edison
A: {monsters: [Doom Shaman], hand: [Summoned Skull], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Doom Shaman}
  - resolve
  - {activate: Doom Shaman, choose: Summoned Skull}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doom Shaman}
asks: {destroyed: Summoned Skull}
expect: {answer: yes, chains: [[Doom Shaman], [Compulsory Evacuation Device]]}
---
id: edison-drawn-doomcaliber-knight-11
title: Doomcaliber Knight negates the last of two simultaneous triggers
question: I tribute Sangan and Witch of the Black Forest, as links 1 and 2. Which does Doomcaliber Knight negate?
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
ruleset: edison
A: {monsters: [Sangan, Witch of the Black Forest], hand: [Dark Magician], deck: [Kuriboh, 5]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Dark Magician, tribute: [Sangan, Witch of the Black Forest]}
  - {activate: Sangan, choose: Kuriboh}
  - {activate: Witch of the Black Forest}
asks: {negated: Witch of the Black Forest}
expect: {answer: yes, A: {hand: [Kuriboh]}}
---
id: edison-drawn-doomkaiser-dragon-7
title: Doomkaiser Dragon's monster dies without a chain
question: Doomkaiser Dragon leaves the field after taking a Zombie. Is the Zombie destroyed without a new chain?
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Doomkaiser Dragon], spells: [Compulsory Evacuation Device]}
B: {graveyard: [Dragon Zombie]}
play:
  - {activate: Monster Reborn, target: Doomkaiser Dragon}
  - resolve
  - {activate: Doomkaiser Dragon, target: Dragon Zombie}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
asks: {destroyed: Dragon Zombie}
expect: {answer: yes, chains: [[Monster Reborn], [Doomkaiser Dragon], [Compulsory Evacuation Device]]}
---
id: edison-drawn-dragon-queen-of-tragic-endings-336
title: Dragon Queen sends its spell as a cost
question: Dragon Queen's return is negated. Is my continuous spell gone?
source: https://edisonrul.ing/cards/d/dragon-queen-of-tragic-endings.html
ruleset: edison
turn: B
A: {monsters: [Dragon Queen of Tragic Endings], spells: [{card: Card of Safe Return, position: face-up}]}
B: {hand: [Dark Hole, Celtic Guardian], spells: [Divine Wrath]}
play:
  - {activate: Dark Hole}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dragon Queen of Tragic Endings, cost: Card of Safe Return, at: standby-phase}
  - {activate: Divine Wrath, cost: Celtic Guardian, at: standby-phase}
asks: {where: Card of Safe Return}
expect: {value: graveyard, A: {monsters: []}}
---
id: edison-drawn-drill-warrior-30
title: Drill Warrior stays banished if its return is negated
question: Royal Oppression negates the return of Drill Warrior. Does it come back later?
source: https://edisonrul.ing/cards/d/drill-warrior.html
ruleset: edison
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Drill Warrior, effect: 2, choose: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: standby}
  - {activate: Drill Warrior, at: standby-phase}
  - {activate: Royal Oppression, at: standby-phase}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Drill Warrior}
expect: {value: banished}
---
id: edison-drawn-drill-warrior-94
title: Drill Warrior discards on resolution
question: Divine Wrath negates the banishing effect of Drill Warrior. Have I discarded?
source: https://edisonrul.ing/cards/d/drill-warrior.html
ruleset: edison
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {activate: Drill Warrior, effect: 2}
  - {activate: Divine Wrath, cost: Battle Ox}
asks: {discarded: Celtic Guardian}
expect: {answer: no}
---
id: edison-drawn-drop-off-309
title: A drawn quick-play can dodge Drop Off
question: I chain the quick-play I just drew to Drop Off. Do I discard anything?
source: https://edisonrul.ing/cards/d/drop-off.html
ruleset: edison
turn: B
phase: end
A: {deck: [Mystical Space Typhoon, 5], hand: [Celtic Guardian]}
B: {spells: [Drop Off, Mirror Force]}
play:
  - {phase: draw}
  - {activate: Drop Off, at: draw-phase}
  - {activate: Mystical Space Typhoon, target: Mirror Force, at: draw-phase}
asks: {discards: A}
expect: {answer: no, A: {hand: [Celtic Guardian]}}
---
id: edison-drawn-dummy-golem-1
title: Dummy Golem cannot be traded for Blindly Loyal Goblin
question: Which monster do I get for Dummy Golem when the other is Blindly Loyal Goblin?
source: https://edisonrul.ing/cards/d/dummy-golem.html
ruleset: edison
A: {monsters: [{card: Dummy Golem, position: set}]}
B: {monsters: [Blindly Loyal Goblin, Gemini Elf]}
play:
  - {flip_summon: Dummy Golem}
asks: {changes-sides: Gemini Elf}
expect: {answer: yes, A: {monsters: [Gemini Elf]}}
---
id: edison-drawn-earthbound-immortal-ccapac-apu-207
title: An equipped Earthbound Immortal does not bar another
question: Relinquished has absorbed an Earthbound Immortal. Can I summon another?
source: https://edisonrul.ing/cards/e/earthbound-immortal-ccapac-apu.html
ruleset: edison
A: {monsters: [Relinquished, Celtic Guardian, Battle Ox], hand: [Earthbound Immortal Cusillu], spells: [{card: Mountain, position: face-up}]}
B: {monsters: [Earthbound Immortal Ccapac Apu]}
play:
  - {activate: Relinquished, target: Earthbound Immortal Ccapac Apu}
  - resolve
  - {summon: Earthbound Immortal Cusillu, tribute: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-ectoplasmer-202
title: Ectoplasmer cannot tribute a monster immune to spells
question: My only monster is Horus LV6. Is it tributed for Ectoplasmer?
source: https://edisonrul.ing/cards/e/ectoplasmer.html
ruleset: edison
A: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: draw}
asks: {tributed: any}
expect: {answer: no}
---
id: edison-drawn-ectoplasmer-31
title: Ectoplasmer is not optional
question: I have one face-up monster in my End Phase with Ectoplasmer up. Must I tribute it?
source: https://edisonrul.ing/cards/e/ectoplasmer.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: draw}
asks: {tributed: Celtic Guardian}
expect: {answer: yes, B: {life: 7300}}
---
id: edison-drawn-ehren-lightsworn-monk-1
title: Ehren mills again after Book of Eclipse
question: How many cards does Ehren mill if Book of Eclipse sets and flips her in the end phase after her effect?
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
ruleset: edison
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: Ehren}
  - resolve
  - {activate: Book of Eclipse, at: end-phase}
  - {phase: draw}
asks: {count: graveyard, of: A}
expect: {value: 6, A: {deck: 13}}
---
id: edison-drawn-element-dragon-301
title: Element Dragon sees changed attributes
question: DNA Transplant makes everything FIRE. What is the ATK of Element Dragon?
source: https://edisonrul.ing/cards/e/element-dragon.html
ruleset: edison
A: {monsters: [Element Dragon], spells: [DNA Transplant]}
play:
  - {activate: DNA Transplant, choose: FIRE}
asks: {atk: Element Dragon}
expect: {value: 2000}
---
id: edison-drawn-elemental-hero-chaos-neos-1
title: Chaos Neos sets nothing if it stays
question: Are monsters set in the end phase when Neo Space keeps Chaos Neos on the field?
source: https://edisonrul.ing/cards/e/elemental-hero-chaos-neos.html
ruleset: edison
A: {monsters: [Elemental HERO Chaos Neos], spells: [{card: Neo Space, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: draw}
asks: {turned: Celtic Guardian}
expect: {answer: no, A: {monsters: [Elemental HERO Chaos Neos]}}
---
id: edison-drawn-elemental-hero-neo-bubbleman-1
title: Neo Bubbleman loses its second name under Skill Drain
question: Can Bubble Shuffle use Neo Bubbleman under Skill Drain?
source: https://edisonrul.ing/cards/e/elemental-hero-neo-bubbleman.html
ruleset: edison
A: {monsters: [Elemental HERO Neo Bubbleman], hand: [Bubble Shuffle, Elemental HERO Sparkman], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Bubble Shuffle, target: [Neo Bubbleman, Celtic Guardian], choose: Sparkman}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-elemental-hero-stratos-140
title: Stratos cannot search against Rai-Oh
question: Can I choose the search of Stratos while Rai-Oh is out?
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
ruleset: edison
A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Sparkman, 5]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 2}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-elemental-hero-stratos-83
title: A lone Stratos cannot choose to destroy
question: Stratos is my only HERO. Can I pick its destruction effect?
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
ruleset: edison
A: {hand: [Elemental HERO Stratos]}
B: {spells: [Mirror Force]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 1}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-embodiment-of-apophis-3
title: Apophis that went back to being a trap escapes Limiter Removal
question: Apophis is a Machine and got Limiter Removal, then I summon Jinzo and it becomes a trap again. Is it destroyed in the End Phase?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [Embodiment of Apophis, DNA Surgery], hand: [Limiter Removal, Jinzo]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {activate: Limiter Removal}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {phase: draw}
asks: {destroyed: Embodiment of Apophis}
expect: {answer: no}
---
id: edison-drawn-embodiment-of-apophis-96
title: Apophis switches off Theban Nightmare
question: My only other card is Apophis as a monster. Does Theban Nightmare get its boost?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {monsters: [Theban Nightmare], spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
asks: {atk: Theban Nightmare}
expect: {value: 1500}
---
id: edison-drawn-embodiment-of-apophis-1
title: Creature Swap cannot offer a trap monster to a full back row
question: Can I activate Creature Swap with only Embodiment of Apophis, when the opponent has five spells and traps?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis], hand: [Creature Swap]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku, Waboku]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Creature Swap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-embodiment-of-apophis-2
title: Riryoku Field does not guard a trap monster as a trap
question: Can Riryoku Field answer Mystical Space Typhoon on Embodiment of Apophis?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis, Riryoku Field]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Apophis}
  - {activate: Riryoku Field}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-embodiment-of-apophis-4
title: Non-Spellcasting Area does not guard a trap monster as a trap
question: Does Mystical Space Typhoon destroy Embodiment of Apophis under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis, {card: Non-Spellcasting Area, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Apophis}
asks: {destroyed: Apophis}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-drawn-embodiment-of-apophis-5
title: Riryoku Field guards a trap monster as a monster
question: Can Riryoku Field answer Snatch Steal on Embodiment of Apophis?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
turn: B
A: {spells: [Embodiment of Apophis, Riryoku Field]}
B: {hand: [Snatch Steal]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Snatch Steal, target: Apophis}
  - {activate: Riryoku Field}
asks: legal
expect: {answer: yes, A: {monsters: [Apophis]}}
---
id: edison-drawn-embodiment-of-apophis-6
title: Non-Spellcasting Area guards a trap monster as a monster
question: Does Raigeki destroy Embodiment of Apophis under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
turn: B
A: {spells: [Embodiment of Apophis, {card: Non-Spellcasting Area, position: face-up}], monsters: [Sangan]}
B: {hand: [Raigeki]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Raigeki}
asks: {destroyed: Apophis}
expect: {answer: no, A: {monsters: [Apophis]}}
---
id: edison-drawn-emergency-provisions-118
title: Premature Burial sent for Emergency Provisions spares its monster
question: I send Premature Burial for Emergency Provisions. Does the monster die?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Premature Burial, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
play:
  - {activate: Emergency Provisions, cost: Premature Burial}
asks: {destroyed: Celtic Guardian}
expect: {answer: no}
---
id: edison-drawn-emergency-provisions-262
title: Blast with Chain sent for Emergency Provisions does not trigger
question: I send an equipped Blast with Chain for Emergency Provisions. Does it destroy a card?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Blast with Chain, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Emergency Provisions, cost: Blast with Chain}
asks: {activates: Blast with Chain}
expect: {answer: no}
---
id: edison-drawn-emergency-provisions-35
title: Emergency Provisions is one gain for Fire Princess
question: I send two cards for Emergency Provisions. How much does Fire Princess burn?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Fire Princess], hand: [Emergency Provisions], spells: [Mirror Force, Jar of Greed]}
play:
  - {activate: Emergency Provisions, cost: [Mirror Force, Jar of Greed]}
asks: {damage: B}
expect: {value: 500, A: {life: 10000}}
---
id: edison-drawn-enemy-controller-27
title: A borrowed Judgment Dragon goes back in time to mill
question: I take Judgment Dragon with Enemy Controller on its owner's turn. Does the owner still mill four in the End Phase?
source: https://edisonrul.ing/cards/e/enemy-controller.html
ruleset: edison
turn: B
A: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
B: {monsters: [Judgment Dragon], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Judgment Dragon}
  - {phase: draw}
asks: {count: graveyard, of: B}
expect: {value: 5}
---
id: edison-drawn-enemy-controller-72
title: A monster taken by Enemy Controller goes back even if set
question: I set the monster that I took with Enemy Controller. Does it go back in the End Phase?
source: https://edisonrul.ing/cards/e/enemy-controller.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Enemy Controller, Book of Moon]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Battle Ox}
  - resolve
  - {activate: Book of Moon, target: Battle Ox}
  - {phase: draw}
asks: {count: monsters, of: B}
expect: {value: 1}
---
id: edison-drawn-eradicator-epidemic-virus-1
title: Soul Exchange gives Eradicator Epidemic Virus no set monster
question: Can I tribute the opponent's set Summoned Skull for Eradicator Epidemic Virus after Soul Exchange?
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
ruleset: edison
A: {hand: [Soul Exchange], spells: [Eradicator Epidemic Virus]}
B: {monsters: [{card: Summoned Skull, position: set}], spells: [Jar of Greed]}
play:
  - {activate: Soul Exchange, target: Summoned Skull}
  - resolve
  - {activate: Virus, cost: Summoned Skull, choose: trap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-evil-hero-malicious-fiend-350
title: Malicious Fiend cannot be revived even under Skill Drain
question: Can I revive Malicious Fiend under Skill Drain?
source: https://edisonrul.ing/cards/e/evil-hero-malicious-fiend.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Evil HERO Malicious Fiend], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Evil HERO Malicious Fiend}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-exchange-of-the-spirit-1
title: Exchange of the Spirit returns synchros to the extra deck
question: Where does a synchro monster in the graveyard go with Exchange of the Spirit?
source: https://edisonrul.ing/cards/e/exchange-of-the-spirit.html
ruleset: edison
A: {spells: [Exchange of the Spirit], graveyard: [Goyo Guardian, 15]}
B: {graveyard: [15]}
play:
  - {activate: Exchange of the Spirit}
asks: {where: Goyo Guardian}
expect: {value: extra, A: {deck: 15}}
---
id: edison-drawn-exodius-the-ultimate-forbidden-lord-80
title: Exodius is banished even under Skill Drain
question: Exodius is destroyed under Skill Drain. Where does it go?
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
ruleset: edison
A: {monsters: [Exodius the Ultimate Forbidden Lord], hand: [Dark Hole]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Dark Hole}
asks: {where: Exodius the Ultimate Forbidden Lord}
expect: {value: banished}
---
id: edison-drawn-exploder-dragonwing-308
title: Exploder Dragonwing fails if the other monster outgrows it
question: The monster that Exploder Dragonwing would destroy gets Rush Recklessly in response. Is it destroyed by the effect?
source: https://edisonrul.ing/cards/e/exploder-dragonwing.html
ruleset: edison
phase: battle
A: {monsters: [Exploder Dragonwing]}
B: {monsters: [Gemini Elf], spells: [Rush Recklessly]}
play:
  - {attack: Exploder Dragonwing, target: Gemini Elf}
  - {activate: Exploder Dragonwing}
  - {activate: Rush Recklessly, target: Gemini Elf, at: damage-step-start}
asks: {destroyed: Gemini Elf}
expect: {answer: no}
---
id: edison-drawn-fairy-box-40
title: Fairy Box may be left unpaid
question: Can I decline to pay for Fairy Box, and what happens then?
source: https://edisonrul.ing/cards/f/fairy-box.html
ruleset: edison
phase: draw
A: {spells: [{card: Fairy Box, position: face-up}]}
play:
  - {phase: main}
asks: {destroyed: Fairy Box}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-drawn-fairy-meteor-crush-131
title: Fairy Meteor Crush on an enemy monster hurts that monster's controller
question: My Fairy Meteor Crush is on my opponent's monster, which runs over my defender. Who takes the piercing damage?
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
ruleset: edison
turn: B
phase: battle
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Gemini Elf}]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: {damage: B}
expect: {value: 700, A: {life: 8000}}
---
id: edison-drawn-fatal-abacus-1
title: Fatal Abacus hurts the owner
question: Who takes Fatal Abacus's damage when I tribute a monster taken with Change of Heart?
source: https://edisonrul.ing/cards/f/fatal-abacus.html
ruleset: edison
A: {hand: [Change of Heart, Summoned Skull], spells: [{card: Fatal Abacus, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Change of Heart, target: Celtic Guardian}
  - {summon: Summoned Skull, tribute: Celtic Guardian}
asks: {damaged: B}
expect: {answer: yes, A: {life: 8000}, B: {life: 7500}}
---
id: edison-drawn-faustian-bargain-275
title: Faustian Bargain needs a normal monster in hand
question: Can I activate Faustian Bargain with no normal monster in my hand?
source: https://edisonrul.ing/cards/f/faustian-bargain.html
ruleset: edison
A: {hand: [Faustian Bargain]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Faustian Bargain, target: Stardust Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-fiber-jar-1
title: Fiber Jar leaves banished cards and returns synchros to the extra deck
question: Where does a synchro monster in the graveyard go with Fiber Jar?
source: https://edisonrul.ing/cards/f/fiber-jar.html
ruleset: edison
A: {monsters: [{card: Fiber Jar, position: set}], banished: [Celtic Guardian], graveyard: [Goyo Guardian]}
play:
  - {flip_summon: Fiber Jar}
  - {activate: Fiber Jar, choose: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card]}
asks: {where: Goyo Guardian}
expect: {value: extra, A: {banished: [Celtic Guardian], deck: 16}}
---
id: edison-drawn-fiend-comedian-77
title: Fiend Comedian needs enough cards in the deck
question: I have one card in my deck and my opponent two in the graveyard. Can I activate Fiend Comedian?
source: https://edisonrul.ing/cards/f/fiend-comedian.html
ruleset: edison
A: {spells: [Fiend Comedian], deck: [1]}
B: {graveyard: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Fiend Comedian, toss: won}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-final-attack-orders-4
title: Final Attack Orders turns a monster summoned in defense to attack
question: With Final Attack Orders and Light of Intervention up, I revive a monster in defense. Where does it end up?
source: https://edisonrul.ing/cards/f/final-attack-orders.html
ruleset: edison
A: {spells: [{card: Final Attack Orders, position: face-up}, {card: Light of Intervention, position: face-up}], hand: [Monster Reborn], graveyard: [Celtic Guardian]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian, position: defense}
asks: {position: Celtic Guardian}
expect: {value: attack}
---
id: edison-drawn-flamvell-firedog-138
title: Flamvell Firedog cannot trigger after a tie
question: Flamvell Firedog and its foe destroy each other. Can it activate?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Flamvell Firedog, target: Gemini Elf}
  - {activate: Flamvell Firedog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-flamvell-firedog-306
title: Flamvell Firedog banished by D.D. Warrior Lady does not trigger
question: D.D. Warrior Lady banishes Flamvell Firedog after their battle. Can it activate?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Flamvell Firedog, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
  - resolve
  - {activate: Flamvell Firedog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-flamvell-firedog-95
title: Flamvell Firedog resolves after leaving the field
question: Flamvell Firedog activates and Michizure, at link 2, destroys it. Does it still summon?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [Celtic Guardian], spells: [Michizure]}
play:
  - {attack: Flamvell Firedog, target: Celtic Guardian}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
  - {activate: Michizure, target: Flamvell Firedog}
asks: {summoned: Flamvell Magician}
expect: {answer: yes, A: {monsters: [Flamvell Magician]}}
---
id: edison-drawn-forbidden-chalice-327
title: Lonefire under Forbidden Chalice pays and gets nothing
question: Lonefire Blossom has been hit by Forbidden Chalice and tributes itself. Does it summon?
source: https://edisonrul.ing/cards/f/forbidden-chalice.html
ruleset: edison
A: {monsters: [Lonefire Blossom], hand: [Forbidden Chalice], deck: [Dandylion, 5]}
play:
  - {activate: Forbidden Chalice, target: Lonefire Blossom}
  - resolve
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, choose: Dandylion}
asks: {summoned: Dandylion}
expect: {answer: no, A: {monsters: []}}
---
id: edison-drawn-forgotten-temple-of-the-deep-1
title: Codarus can send Forgotten Temple of the Deep
question: Can Codarus pay with Forgotten Temple of the Deep while I also have A Legendary Ocean?
source: https://edisonrul.ing/cards/f/forgotten-temple-of-the-deep.html
ruleset: edison
A: {monsters: [Codarus], spells: [{card: Forgotten Temple of the Deep, position: face-up}, {card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Codarus, cost: Forgotten Temple, target: Celtic Guardian}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-freed-the-matchless-general-144
title: Freed destroys Murasame Blade
question: I equip Fusion Sword Murasame Blade to Freed. Is it destroyed?
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
ruleset: edison
A: {monsters: [Freed the Matchless General], hand: [Fusion Sword Murasame Blade]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Freed the Matchless General}
asks: {destroyed: Fusion Sword Murasame Blade}
expect: {answer: yes}
---
id: edison-drawn-fulfillment-of-the-contract-320
title: Fulfillment of the Contract banishes without a chain
question: Fulfillment of the Contract is destroyed. Does removing its monster start a chain?
source: https://edisonrul.ing/cards/f/fulfillment-of-the-contract.html
ruleset: edison
A: {hand: [Fulfillment of the Contract, Mystical Space Typhoon], graveyard: [Hungry Burger]}
play:
  - {activate: Fulfillment of the Contract, target: Hungry Burger}
  - resolve
  - {activate: Mystical Space Typhoon, target: Fulfillment of the Contract}
asks: {banished: Hungry Burger}
expect: {answer: yes, chains: [[Fulfillment of the Contract], [Mystical Space Typhoon]]}
---
id: edison-drawn-fusilier-dragon-the-dual-mode-beast-249
title: Megamorph doubles a halved Fusilier to 2800
question: I summon Fusilier without tributes and equip Megamorph while behind. What is its ATK?
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
ruleset: edison
A: {life: 4000, hand: ['Fusilier Dragon, the Dual-Mode Beast', Megamorph]}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - resolve
  - {activate: Megamorph, target: 'Fusilier Dragon, the Dual-Mode Beast'}
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: edison-drawn-gandora-the-dragon-of-destruction-237
title: Gandora can fire twice in a turn
question: Can I use Gandora's effect twice in one turn?
source: https://edisonrul.ing/cards/g/gandora-the-dragon-of-destruction.html
ruleset: edison
A: {monsters: [Gandora the Dragon of Destruction], hand: [Mirror Force]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Gandora the Dragon of Destruction}
  - resolve
  - {set: Mirror Force}
  - {activate: Gandora the Dragon of Destruction}
asks: {life: A}
expect: {value: 2000}
---
id: edison-drawn-gb-hunter-25
title: G.B. Hunter overrides Grave Protector
question: With G.B. Hunter and Grave Protector both up, where does a monster destroyed in battle go?
source: https://edisonrul.ing/cards/g/gb-hunter.html
ruleset: edison
phase: battle
A: {monsters: [G.B. Hunter, Grave Protector, Gemini Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: {where: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-drawn-gb-hunter-91
title: G.B. Hunter bars Chain Healing at link 2
question: Can I use Chain Healing as link 2 while G.B. Hunter is out?
source: https://edisonrul.ing/cards/g/gb-hunter.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [Chain Healing]}
B: {monsters: [{card: G.B. Hunter, position: defense}], spells: [Sakuretsu Armor]}
play:
  - {attack: Gemini Elf, target: G.B. Hunter}
  - {activate: Sakuretsu Armor}
  - {activate: Chain Healing, at: attack-declaration}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-geartown-123
title: Geartown leaves the full tribute possible
question: With Geartown up, can I still tribute two for Ancient Gear Golem?
source: https://edisonrul.ing/cards/g/geartown.html
ruleset: edison
A: {monsters: [Celtic Guardian, Battle Ox], spells: [{card: Geartown, position: face-up}], hand: [Ancient Gear Golem]}
play:
  - {summon: Ancient Gear Golem, tribute: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, A: {monsters: [Ancient Gear Golem]}}
---
id: edison-drawn-generation-shift-225
title: Generation Shift can target a limited monster
question: Can I use Generation Shift on Sangan, of which I can only run one?
source: https://edisonrul.ing/cards/g/generation-shift.html
ruleset: edison
A: {monsters: [Sangan], spells: [Generation Shift], deck: [5]}
play:
  - {activate: Generation Shift, target: Sangan}
asks: {destroyed: Sangan}
expect: {answer: yes}
---
id: edison-drawn-giant-rat-120
title: Royal Oppression cannot stop Giant Rat
question: Can Royal Oppression negate Giant Rat?
source: https://edisonrul.ing/cards/g/giant-rat.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Giant Rat], deck: [Celtic Guardian, 5]}
play:
  - {attack: Gemini Elf, target: Giant Rat}
  - {activate: Giant Rat, choose: Celtic Guardian}
  - {activate: Royal Oppression}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-giant-rat-212
title: Giant Rat works for its owner
question: My opponent controls my Giant Rat and it dies in battle. Do I get the summon?
source: https://edisonrul.ing/cards/g/giant-rat.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], deck: [Celtic Guardian, 5]}
B: {monsters: [{card: Giant Rat, owner: A}]}
play:
  - {attack: Gemini Elf, target: Giant Rat}
  - {activate: Giant Rat, by: A, choose: Celtic Guardian}
asks: {summons: A}
expect: {answer: yes}
---
id: edison-drawn-giant-trap-hole-232
title: Giant Trap Hole cannot answer Grinder Golem
question: Can I use Giant Trap Hole when Grinder Golem and its tokens arrive?
source: https://edisonrul.ing/cards/g/giant-trap-hole.html
ruleset: edison
A: {hand: [Grinder Golem]}
B: {spells: [Giant Trap Hole]}
play:
  - {special_summon: Grinder Golem}
  - {activate: Giant Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-gladiator-beast-darius-293
title: Darius still revives when hit by Bottomless Trap Hole
question: Bottomless Trap Hole is chained to the effect of Darius. Is its target still summoned?
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 5], graveyard: [Gladiator Beast Bestiari]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {attack: Laquari}
  - {phase: main2}
  - {activate: Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, at: end-step, target: Bestiari}
  - {activate: Bottomless Trap Hole, at: end-step}
asks: {summoned: Bestiari}
expect: {answer: yes, A: {banished: [Gladiator Beast Darius]}}
---
id: edison-drawn-gladiator-beast-hoplomus-1
title: Under Gozen Match, Hoplomus may tag into another attribute
question: With an EARTH Gladiator Beast in the deck, can Hoplomus fetch a FIRE one under Gozen Match?
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Darius, Gladiator Beast Laquari, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {attack: Hoplomus}
  - {phase: main2}
  - {activate: Hoplomus, at: end-step, choose: Laquari}
asks: {summoned: Laquari}
expect: {answer: yes}
---
id: edison-drawn-gladiator-beast-war-chariot-288
title: War Chariot works in damage calculation
question: Can War Chariot negate Honest during damage calculation?
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot]}
B: {monsters: [Mystical Elf], hand: [Honest]}
play:
  - {attack: Laquari, target: Mystical Elf}
  - {activate: Honest, at: damage-calculation}
  - {activate: Gladiator Beast War Chariot}
asks: {negated: Honest}
expect: {answer: yes}
---
id: edison-drawn-gladiator-beasts-respite-1
title: Gladiator Beast's Respite returns cards on resolution
question: Do I keep my Gladiator Beasts when Gladiator Beast's Respite is negated?
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
ruleset: edison
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Laquari, Gladiator Beast Darius]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Respite}
  - {activate: Solemn Judgment}
asks: {count: hand, of: A, is: 2}
expect: {answer: yes}
---
id: edison-drawn-goldd-wu-lord-of-dark-world-79
title: Bottomless Trap Hole misses a Goldd discarded by the opponent
question: My Card Destruction discards Goldd, which is summoned and destroys a card. Can I use Bottomless Trap Hole?
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
ruleset: edison
A: {hand: [Card Destruction, Celtic Guardian], monsters: [Battle Ox], spells: [Bottomless Trap Hole]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - resolve
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Battle Ox}
  - resolve
  - {activate: Bottomless Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-grandmaster-of-the-six-samurai-53
title: Grandmaster triggers when destroyed in the hand
question: Crush Card Virus destroys Grandmaster in my hand. Do I get a Six Samurai back?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
turn: B
A: {hand: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Zanji]}
B: {monsters: [Kuriboh], spells: [Crush Card Virus]}
play:
  - {activate: Crush Card Virus, cost: Kuriboh}
  - resolve
  - {activate: Grandmaster of the Six Samurai, target: The Six Samurai - Zanji}
asks: {to-hand: The Six Samurai - Zanji}
expect: {answer: yes}
---
id: edison-drawn-grandmaster-of-the-six-samurai-97
title: Grandmaster can return itself
question: My opponent's effect destroys Grandmaster. Can it take itself back?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Zanji]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Grandmaster of the Six Samurai, target: Grandmaster of the Six Samurai}
asks: {to-hand: Grandmaster of the Six Samurai}
expect: {answer: yes}
---
id: edison-drawn-grandmaster-of-the-six-samurai-1
title: A second Grandmaster can be flip summoned under Skill Drain
question: Under Skill Drain, can I flip summon Grandmaster of the Six Samurai beside another?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
A: {monsters: [Grandmaster of the Six Samurai, {card: Grandmaster of the Six Samurai, id: second, position: set}], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {flip_summon: second}
asks: legal
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-drawn-gravekeepers-descendant-13
title: Gravekeeper's Descendant destroys a target that was turned face-down
question: My opponent chains Book of Moon to the target of Gravekeeper's Descendant. Is it still destroyed?
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
ruleset: edison
A: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy]}
B: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-gravekeepers-spy-132
title: Gravekeeper's Spy reads the ATK in the deck
question: Under Necrovalley, can Gravekeeper's Spy fetch a 1500 ATK Gravekeeper?
source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
ruleset: edison
A: {monsters: [{card: Gravekeeper's Spy, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [Gravekeeper's Assailant, Gravekeeper's Chief, 5]}
play:
  - {flip_summon: Gravekeeper's Spy}
asks: {summoned: Gravekeeper's Assailant}
expect: {answer: yes}
---
id: edison-drawn-great-shogun-shien-107
title: Shien cannot be saved by a Samurai that dies too
question: Dark Hole hits Shien and a Six Samurai. Can the Samurai go in its place?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
play:
  - {activate: Dark Hole}
  - {choose: The Six Samurai - Zanji, by: B}
asks: {destroyed: Great Shogun Shien}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-great-shogun-shien-128
title: Legendary Ebon Steed goes before another Samurai
question: A Six Samurai with Legendary Ebon Steed would be destroyed. Can I lose another Samurai instead of the Steed?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [The Six Samurai - Zanji, The Six Samurai - Yaichi], spells: [{card: Legendary Ebon Steed, position: face-up, attached_to: The Six Samurai - Zanji}]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: The Six Samurai - Zanji}
  - {choose: The Six Samurai - Yaichi, by: B}
asks: {destroyed: The Six Samurai - Yaichi}
expect: {answer: no, B: {graveyard: [Legendary Ebon Steed]}}
---
id: edison-drawn-great-shogun-shien-15
title: Ring of Destruction burns nobody when Shien is saved
question: Ring of Destruction targets Shien and I destroy a Six Samurai instead. Is there damage?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
turn: B
A: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Great Shogun Shien}
  - {choose: The Six Samurai - Zanji, by: A}
asks: {damaged: any}
expect: {answer: no, A: {monsters: [Great Shogun Shien]}}
---
id: edison-drawn-grinder-golem-1
title: King Tiger Wanghu destroys the Grinder Tokens once the Golem has arrived
question: I summon Grinder Golem against King Tiger Wanghu. Are my tokens destroyed?
source: https://edisonrul.ing/cards/g/grinder-golem.html
ruleset: edison
A: {hand: [Grinder Golem]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {special_summon: Grinder Golem}
asks: {count: monsters, of: A}
expect: {value: 0, B: {monsters: [King Tiger Wanghu, Grinder Golem]}}
---
id: edison-drawn-hate-buster-1
title: Hate Buster deals no damage if my fiend is not destroyed
question: Does Hate Buster deal damage if my Fiend returns to the hand in response?
source: https://edisonrul.ing/cards/h/hate-buster.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Feral Imp], spells: [Hate Buster, Compulsory Evacuation Device]}
play:
  - {attack: Gemini Elf, target: Feral Imp}
  - {activate: Hate Buster}
  - {activate: Compulsory Evacuation Device, target: Feral Imp}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-drawn-helpoemer-300
title: Two Helpoemers discard two
question: I destroy two Helpoemers in battle. How many cards do I discard?
source: https://edisonrul.ing/cards/h/helpoemer.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Summoned Skull], hand: [Celtic Guardian, Battle Ox]}
B: {monsters: [{card: Helpoemer, id: one}, {card: Helpoemer, id: two}]}
play:
  - {attack: Blue-Eyes White Dragon, target: one}
  - {attack: Summoned Skull, target: two}
  - {phase: main2}
  - {activate: one, at: end-step, choose: [Celtic Guardian, Battle Ox]}
  - {activate: two, at: end-step, choose: [Celtic Guardian, Battle Ox]}
asks: {count: hand, of: A}
expect: {value: 0}
---
id: edison-drawn-herald-of-creation-313
title: Herald of Creation cannot fetch what it discards with an empty graveyard
question: My graveyard is empty. Can I discard a level 8 for Herald of Creation and take it back?
source: https://edisonrul.ing/cards/h/herald-of-creation.html
ruleset: edison
A: {monsters: [Herald of Creation], hand: [Blue-Eyes White Dragon]}
play:
  - {activate: Herald of Creation, cost: Blue-Eyes White Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-hero-barrier-219
title: Hero Barrier does not save a face-down HERO
question: I use Hero Barrier with only a set Elemental HERO, which is then attacked. Is the attack negated?
source: https://edisonrul.ing/cards/h/hero-barrier.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Elemental HERO Sparkman, position: set}], spells: [Hero Barrier]}
play:
  - {attack: Gemini Elf, target: Elemental HERO Sparkman}
  - {activate: Hero Barrier}
asks: {destroyed: Elemental HERO Sparkman}
expect: {answer: yes}
---
id: edison-drawn-hero-blast-32
title: Stardust Dragon can negate a Hero Blast that would destroy
question: My opponent has Stardust Dragon and a weak monster. Can Stardust negate my Hero Blast?
source: https://edisonrul.ing/cards/h/hero-blast.html
ruleset: edison
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
asks: {negated: Hero Blast}
expect: {answer: yes}
---
id: edison-drawn-hieroglyph-lithograph-291
title: Infinite Cards beats Hieroglyph Lithograph
question: With Infinite Cards and Hieroglyph Lithograph, do I discard from eight cards?
source: https://edisonrul.ing/cards/h/hieroglyph-lithograph.html
ruleset: edison
A: {hand: [Hieroglyph Lithograph, Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf], spells: [{card: Infinite Cards, position: face-up}]}
play:
  - {activate: Hieroglyph Lithograph}
  - {phase: draw}
asks: {count: hand, of: A}
expect: {value: 8}
---
id: edison-drawn-honest-115
title: Honest's gain is fixed at the first battle
question: Asura Priest gets Honest against a 1400 monster, then attacks a 1900 one. With what ATK?
source: https://edisonrul.ing/cards/h/honest.html
ruleset: edison
phase: battle
A: {monsters: [Asura Priest], hand: [Honest]}
B: {monsters: [Celtic Guardian, Gemini Elf]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {activate: Honest, at: damage-calculation}
  - {attack: Asura Priest, target: Gemini Elf}
asks: {battles-with: Asura Priest}
expect: {value: 3100}
---
id: edison-drawn-honest-26
title: Honest's gain survives Shrink
question: My 800 ATK Mystical Elf gained 1700 from Honest, then is hit by Shrink. What is its ATK?
source: https://edisonrul.ing/cards/h/honest.html
ruleset: edison
phase: battle
A: {monsters: [Mystical Elf], hand: [Honest]}
B: {monsters: [Battle Ox], spells: [Shrink]}
play:
  - {attack: Mystical Elf, target: Battle Ox}
  - {activate: Honest, at: damage-calculation}
  - {phase: main2}
  - {activate: Shrink, target: Mystical Elf}
asks: {atk: Mystical Elf}
expect: {value: 2100}
---
id: edison-drawn-icarus-attack-143
title: Icarus Attack can tribute a set Winged Beast
question: Can I tribute a face-down Winged Beast for Icarus Attack?
source: https://edisonrul.ing/cards/i/icarus-attack.html
ruleset: edison
A: {monsters: [{card: Blackwing - Shura the Blue Flame, position: set}], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-ice-queen-337
title: Ice Queen counts itself among the three
question: Ice Queen is destroyed with two other Spellcasters in my graveyard. Can it return a spell?
source: https://edisonrul.ing/cards/i/ice-queen.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Ice Queen], graveyard: [Dark Magician, Mystical Elf, Pot of Greed]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Ice Queen, target: Pot of Greed}
asks: {to-hand: Pot of Greed}
expect: {answer: yes}
---
id: edison-drawn-ido-the-supreme-magical-force-236
title: A banished Ido does not come back
question: Ido is destroyed by an effect, then banished. Are my monsters destroyed next Standby Phase?
source: https://edisonrul.ing/cards/i/ido-the-supreme-magical-force.html
ruleset: edison
A: {spells: [Raigeki Break], hand: [Battle Ox, D.D. Crow]}
B: {monsters: [Ido the Supreme Magical Force, Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Battle Ox, target: Ido the Supreme Magical Force}
  - resolve
  - {activate: D.D. Crow, target: Ido the Supreme Magical Force}
  - {phase: draw}
  - {phase: main}
asks: {destroyed: Celtic Guardian}
expect: {answer: no, B: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-imperial-custom-314
title: Imperial Custom does not save a negated continuous trap
question: Dark Bribe negates my Gravity Bind while I have Imperial Custom. Where does it go?
source: https://edisonrul.ing/cards/i/imperial-custom.html
ruleset: edison
A: {spells: [{card: Imperial Custom, position: face-up}, Gravity Bind]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Gravity Bind}
  - {activate: Dark Bribe}
asks: {where: Gravity Bind}
expect: {value: graveyard}
---
id: edison-drawn-infernity-archfiend-90
title: Infernity Archfiend misses the timing at link 2
question: I revive Infernity Archfiend at chain link 2 with an empty hand. Can it search?
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
ruleset: edison
A: {spells: [Waboku, Call of the Haunted], graveyard: [Infernity Archfiend], deck: [Infernity Beast, 5]}
play:
  - {activate: Waboku}
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - resolve
  - {activate: Infernity Archfiend}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-instant-fusion-149
title: A negated Instant Fusion leaves room for another
question: Dark Bribe negates my Instant Fusion. Can I activate a second one?
source: https://edisonrul.ing/cards/i/instant-fusion.html
ruleset: edison
A: {hand: [{card: Instant Fusion, id: one}, {card: Instant Fusion, id: two}], extra: [Flame Swordsman]}
B: {spells: [Dark Bribe]}
play:
  - {activate: one}
  - {activate: Dark Bribe}
  - resolve
  - {activate: two, choose: Flame Swordsman}
asks: {summoned: Flame Swordsman}
expect: {answer: yes}
---
id: edison-drawn-instant-fusion-52
title: A monster from Instant Fusion can be revived
question: Can I revive a monster that Instant Fusion summoned?
source: https://edisonrul.ing/cards/i/instant-fusion.html
ruleset: edison
A: {hand: [Instant Fusion, Dark Hole, Monster Reborn], extra: [Flame Swordsman]}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Monster Reborn, target: Flame Swordsman}
asks: legal
expect: {answer: yes, A: {monsters: [Flame Swordsman]}}
---
id: edison-drawn-introduction-to-gallantry-1
title: Introduction to Gallantry checks the hand only on activation
question: Does the opponent discard after going down to four cards in response?
source: https://edisonrul.ing/cards/i/introduction-to-gallantry.html
ruleset: edison
A: {hand: [Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox], spells: [Raigeki Break]}
B: {spells: [Introduction to Gallantry], monsters: [Gemini Elf]}
play:
  - {activate: Introduction to Gallantry, choose: Celtic Guardian}
  - {activate: Raigeki Break, cost: Battle Ox, target: Gemini Elf}
asks: {count: hand, of: A, is: 3}
expect: {answer: yes}
---
id: edison-drawn-jain-lightsworn-paladin-119
title: Jain activates in the End Phase even when negated
question: Does Jain still activate in my End Phase under Skill Drain?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: draw}
asks: {activates: 'Jain, Lightsworn Paladin'}
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-drawn-jain-lightsworn-paladin-18
title: Jain mills again after Book of Eclipse turns it back up
question: Jain mills in my End Phase, then my opponent uses Book of Eclipse. When Jain is turned up again, does it mill again?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin', at: end-phase}
  - resolve
  - {activate: Book of Eclipse, at: end-phase}
  - {phase: draw}
asks: {count: graveyard, of: A}
expect: {value: 4}
---
id: edison-drawn-jain-lightsworn-paladin-318
title: Lightsworn mills do not chain to each other
question: Do Jain and Lyla form one chain in my End Phase?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin', 'Lyla, Lightsworn Sorceress']}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin', at: end-phase}
  - {activate: Lyla, at: end-phase}
asks: {chained: Lyla}
expect: {answer: no, chains: [['Jain, Lightsworn Paladin'], [Lyla]]}
---
id: edison-drawn-jirai-gumo-297
title: Toll is paid before Jirai Gumo tosses
question: Jirai Gumo attacks under Toll and I call wrong. What is my life?
source: https://edisonrul.ing/cards/j/jirai-gumo.html
ruleset: edison
phase: battle
A: {monsters: [Jirai Gumo]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: Jirai Gumo, toss: lost}
asks: {life: A}
expect: {value: 3750}
---
id: edison-drawn-karma-cut-279
title: Karma Cut misses a target that I now control
question: I take control of the target of Karma Cut in the same chain. Is it banished?
source: https://edisonrul.ing/cards/k/karma-cut.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [Karma Cut, Enemy Controller], hand: [Mystical Elf]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Karma Cut, cost: Mystical Elf, target: Battle Ox}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Battle Ox}
asks: {banished: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-king-tiger-wanghu-84
title: Treeborn Frog can return again after Wanghu destroys it
question: Wanghu destroys my revived Treeborn Frog. Can it revive again in that Standby Phase?
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
ruleset: edison
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog, at: standby-phase}
  - resolve
  - {activate: King Tiger Wanghu}
  - resolve
  - {activate: Treeborn Frog, at: standby-phase}
asks: {summoned: Treeborn Frog, times: 2}
expect: {answer: yes}
---
id: edison-drawn-kinka-byo-1
title: Kinka-byo's monster is banished without a chain
question: Is the revived monster banished at once when Kinka-byo leaves?
source: https://edisonrul.ing/cards/k/kinka-byo.html
ruleset: edison
A: {hand: [Kinka-byo], graveyard: [Skull Servant], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Kinka-byo}
  - {activate: Kinka-byo, target: Skull Servant}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Kinka-byo}
asks: {banished: Skull Servant}
expect: {answer: yes, chains: [[Kinka-byo], [Compulsory Evacuation Device]]}
---
id: edison-drawn-kuriboh-106
title: Kuriboh can be chained to Lily
question: Injection Fairy Lily boosts itself in a direct attack. Can I chain Kuriboh and take nothing?
source: https://edisonrul.ing/cards/k/kuriboh.html
ruleset: edison
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Kuriboh]}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Kuriboh, at: damage-calculation}
asks: {damage: B}
expect: {value: 0, chains: [[Injection Fairy Lily, Kuriboh]]}
---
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
question: Level Up! is negated by Magic Jammer. Is my LV monster gone anyway?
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
id: edison-drawn-limiter-removal-137
title: Limiter Removal destroys every Machine it doubled
question: Are both my doubled Machines destroyed in the End Phase?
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
id: edison-drawn-machina-fortress-1
title: Machina Fortress's discard is paid even if its summon is negated
question: Does the discarded Machine stay in the graveyard when Solemn Judgment negates Machina Fortress?
source: https://edisonrul.ing/cards/m/machina-fortress.html
ruleset: edison
A: {hand: [Machina Fortress, Mechanicalchaser, Cyber Dragon]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Machina Fortress, cost: [Mechanicalchaser, Cyber Dragon]}
  - {activate: Solemn Judgment}
asks: {where: Mechanicalchaser, is: graveyard}
expect: {answer: yes, A: {graveyard: [Machina Fortress, Mechanicalchaser, Cyber Dragon]}}
---
id: edison-drawn-macro-cosmos-1
title: Archlord Kristya goes to the deck under Macro Cosmos
question: Where does a destroyed Archlord Kristya go under Macro Cosmos?
source: https://edisonrul.ing/cards/m/macro-cosmos.html
ruleset: edison
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
asks: {where: Kristya}
expect: {value: deck}
---
id: edison-drawn-mad-reloader-257
title: Mad Reloader sends nothing from a one-card hand
question: Mad Reloader dies in battle while I hold one card. Do I lose it?
source: https://edisonrul.ing/cards/m/mad-reloader.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Mad Reloader, position: defense}], hand: [Celtic Guardian]}
play:
  - {attack: Battle Ox, target: Mad Reloader}
asks: {where: Celtic Guardian}
expect: {value: hand}
---
id: edison-drawn-magical-dimension-345
title: Magical Dimension need not destroy
question: Can I resolve Magical Dimension without destroying anything?
source: https://edisonrul.ing/cards/m/magical-dimension.html
ruleset: edison
A: {monsters: [Mystical Elf], hand: [Magical Dimension, Dark Magician]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Magical Dimension, target: Mystical Elf, choose: Dark Magician}
asks: {destroyed: any}
expect: {answer: no, A: {monsters: [Dark Magician]}}
---
id: edison-drawn-magical-hats-148
title: Magical Hats sends a trap monster back to its zone
question: I choose Zoma for Magical Hats. Does it end up set among my traps?
source: https://edisonrul.ing/cards/m/magical-hats.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Zoma the Spirit, Magical Hats], deck: [Mirror Force, Jar of Greed, 5]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {activate: Magical Hats, choose: [Mirror Force, Jar of Greed, Zoma the Spirit]}
asks: {count: monsters, of: B}
expect: {value: 2, B: {spells: [Zoma the Spirit]}}
---
id: edison-drawn-magical-hats-151
title: The Hats are destroyed without a chain
question: Do the cards from Magical Hats die at the end of the Battle Phase without starting a chain?
source: https://edisonrul.ing/cards/m/magical-hats.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Mirror Force, Jar of Greed, 5]}
play:
  - {activate: Magical Hats, choose: [Mirror Force, Jar of Greed, Celtic Guardian]}
  - {phase: main2}
asks: {destroyed: Mirror Force}
expect: {answer: yes, chains: [[Magical Hats]]}
---
id: edison-drawn-majestic-mech-goryu-298
title: Goryu summoned with Kaiser Sea Horse still leaves
question: I tribute only Kaiser Sea Horse for Goryu. Does it go to the graveyard in the End Phase?
source: https://edisonrul.ing/cards/m/majestic-mech-goryu.html
ruleset: edison
A: {monsters: [Kaiser Sea Horse], hand: [Majestic Mech - Goryu]}
play:
  - {summon: Majestic Mech - Goryu, tribute: Kaiser Sea Horse}
  - {phase: draw}
asks: {where: Majestic Mech - Goryu}
expect: {value: graveyard}
---
id: edison-drawn-manticore-of-darkness-29
title: Two Manticores loop for draws with Card of Safe Return
question: With Card of Safe Return and two Manticores, do I draw for every revival in one End Phase?
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
ruleset: edison
A: {hand: [Foolish Burial, {card: Manticore of Darkness, id: two}], deck: [{card: Manticore of Darkness, id: one}, 10], spells: [{card: Card of Safe Return, position: face-up}]}
play:
  - {activate: Foolish Burial, choose: one}
  - {phase: end}
  - {activate: one, cost: two, at: end-phase}
  - {activate: Card of Safe Return}
  - {activate: two, cost: one, at: end-phase}
  - {activate: Card of Safe Return}
  - {activate: one, cost: two, at: end-phase}
  - {activate: Card of Safe Return}
asks: {count: hand, of: A}
expect: {value: 3}
---
id: edison-drawn-marauding-captain-1
title: Marauding Captain still summons after a chained Torrential Tribute
question: I summon Marauding Captain and my opponent chains Torrential Tribute to its effect. Does my monster from the hand still arrive and stay?
source: https://edisonrul.ing/cards/m/marauding-captain.html
ruleset: edison
A: {hand: [Marauding Captain, Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Celtic Guardian}
  - {activate: Torrential Tribute}
asks: {where: Celtic Guardian, is: field}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-marauding-captain-135
title: Two Captains lock attacks even with Ring of Magnetism
question: One of two Captains has Ring of Magnetism. Can my opponent attack it?
source: https://edisonrul.ing/cards/m/marauding-captain.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Marauding Captain, id: one}, {card: Marauding Captain, id: two}], spells: [{card: Ring of Magnetism, position: face-up, attached_to: one}]}
play:
  - {attack: Battle Ox, target: one}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-marauding-captain-221
title: Ring of Magnetism overrides Marauding Captain
question: I have Marauding Captain and another Warrior with Ring of Magnetism. Can that Warrior be attacked?
source: https://edisonrul.ing/cards/m/marauding-captain.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Marauding Captain, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-mark-of-the-rose-1
title: Mark of the Rose takes the monster that Tailor of the Fickle moves it to
question: In the opponent's turn, do I take the monster to which Tailor of the Fickle moves Mark of the Rose?
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
ruleset: edison
A: {hand: [Mark of the Rose], graveyard: [Dandylion], spells: [Tailor of the Fickle]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Mark of the Rose, cost: Dandylion, target: Celtic Guardian}
  - {phase: main}
  - {activate: Tailor of the Fickle, target: [Mark of the Rose, Battle Ox]}
asks: {changes-sides: Battle Ox}
expect: {answer: yes, A: {monsters: [Battle Ox]}}
---
id: edison-drawn-maryokutai-1
title: Maryokutai negates in its own damage step
question: Can an attacked Maryokutai negate a spell in the damage step?
source: https://edisonrul.ing/cards/m/maryokutai.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Maryokutai]}
play:
  - {attack: Celtic Guardian, target: Maryokutai}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
  - {activate: Maryokutai}
asks: {negated: Rush Recklessly}
expect: {answer: yes}
---
id: edison-drawn-meteor-flare-310
title: Meteor Flare sends its cards as a cost
question: Meteor Flare is negated. Are my two cards gone?
source: https://edisonrul.ing/cards/m/meteor-flare.html
ruleset: edison
A: {spells: [Meteor Flare], hand: [Celtic Guardian, Battle Ox]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: Meteor Flare, cost: [Celtic Guardian, Battle Ox]}
  - {activate: Seven Tools of the Bandit}
asks: {count: hand, of: A}
expect: {value: 0, B: {life: 7000}}
---
id: edison-drawn-meteor-flare-1
title: Meteor Flare checks life only on activation
question: Does Meteor Flare deal its damage if the opponent falls to 3000 or less in response?
source: https://edisonrul.ing/cards/m/meteor-flare.html
ruleset: edison
A: {spells: [Meteor Flare], hand: [Celtic Guardian, Battle Ox, Poison of the Old Man]}
B: {life: 3500}
play:
  - {activate: Meteor Flare, cost: [Celtic Guardian, Battle Ox]}
  - {activate: Poison of the Old Man, effect: 2}
asks: {life: B, is: 700}
expect: {answer: yes}
---
id: edison-drawn-mind-control-102
title: A monster taken by Mind Control can be synchro material
question: Can I synchro summon with the monster from Mind Control?
source: https://edisonrul.ing/cards/m/mind-control.html
ruleset: edison
A: {monsters: [Junk Synchron], hand: [Mind Control], extra: [Black Rose Dragon]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Mind Control, target: Battle Ox}
  - resolve
  - {special_summon: Black Rose Dragon, cost: [Junk Synchron, Battle Ox]}
asks: {summoned: Black Rose Dragon}
expect: {answer: yes}
---
id: edison-drawn-mirror-gate-1
title: Mirror Gate's battle has no window
question: Can Rush Recklessly be used in the damage step of Mirror Gate's battle?
source: https://edisonrul.ing/cards/m/mirror-gate.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], hand: [Rush Recklessly]}
B: {monsters: [Elemental HERO Avian], spells: [Mirror Gate]}
play:
  - {attack: Gemini Elf, target: Avian}
  - {activate: Mirror Gate}
  - {activate: Rush Recklessly, target: Avian, at: before-damage-calculation}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-mirror-gate-2
title: Mirror Gate does not target
question: Does Mirror Gate target the attacked HERO?
source: https://edisonrul.ing/cards/m/mirror-gate.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Elemental HERO Avian], spells: [Mirror Gate]}
play:
  - {attack: Gemini Elf, target: Avian}
  - {activate: Mirror Gate}
asks: {targeted: Avian}
expect: {answer: no, A: {life: 7100}}
---
id: edison-drawn-mirror-wall-68
title: The halving by Mirror Wall lasts beyond the battle
question: My monster was halved by Mirror Wall. What is its ATK in Main Phase 2?
source: https://edisonrul.ing/cards/m/mirror-wall.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Gemini Elf}
  - {phase: main2}
asks: {atk: Gemini Elf}
expect: {value: 950}
---
id: edison-drawn-monster-gate-1
title: Monster Gate with no monster left to find sends nothing
question: How many cards stay in my deck if its last monster leaves in response to Monster Gate?
source: https://edisonrul.ing/cards/m/monster-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Monster Gate, Emergency Teleport], deck: [Dark Hole, Fissure, Krebons]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
  - {activate: Emergency Teleport, choose: Krebons}
asks: {count: deck, of: A}
expect: {value: 2}
---
id: edison-drawn-morphing-jar-2-146
title: 'Morphing Jar #2 destroyed in battle is not shuffled back'
question: 'My set Morphing Jar #2 is destroyed in battle. Where does it end up?'
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], deck: []}
B: {monsters: [{card: 'Morphing Jar #2', position: set}]}
play:
  - {attack: Battle Ox, target: 'Morphing Jar #2'}
asks: {where: 'Morphing Jar #2'}
expect: {value: graveyard}
---
id: edison-drawn-morphing-jar-2-73
title: 'Morphing Jar #2 sets monsters once Dark Simorgh is shuffled away'
question: 'Morphing Jar #2 shuffles away my opponent''s Dark Simorgh. Can I still get a monster face-down?'
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
ruleset: edison
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [Celtic Guardian]}
B: {monsters: [Dark Simorgh], deck: []}
play:
  - {flip_summon: 'Morphing Jar #2', choose: [Celtic Guardian, Dark Simorgh]}
asks: {summoned: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-morphtronic-cord-283
title: Morphtronic Cord must destroy itself if alone
question: Morphtronic Cord is the only spell or trap when its monster changes position. Is it destroyed?
source: https://edisonrul.ing/cards/m/morphtronic-cord.html
ruleset: edison
A: {monsters: [Morphtronic Radion], spells: [{card: Morphtronic Cord, position: face-up, attached_to: Morphtronic Radion}]}
play:
  - {change_position: Morphtronic Radion}
asks: {destroyed: Morphtronic Cord}
expect: {answer: yes}
---
id: edison-drawn-mosaic-manticore-1
title: Exiled Force revived by Mosaic Manticore is negated
question: Does Exiled Force destroy a monster after Mosaic Manticore brings it back?
source: https://edisonrul.ing/cards/m/mosaic-manticore.html
ruleset: edison
A: {monsters: [Exiled Force, Celtic Guardian], hand: [Mosaic Manticore]}
B: {monsters: [Battle Ox]}
play:
  - {summon: Mosaic Manticore, tribute: [Exiled Force, Celtic Guardian]}
  - {phase: main}
  - {phase: main}
  - {activate: Exiled Force, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-mysterious-triangle-271
title: Mysterious Triangle can destroy Vanity's Fiend and then summon
question: Vanity's Fiend has an A-Counter. Can Mysterious Triangle destroy it and summon an Alien?
source: https://edisonrul.ing/cards/m/mysterious-triangle.html
ruleset: edison
A: {hand: [Mysterious Triangle], deck: [Alien Warrior, 5]}
B: {monsters: [{card: Vanity's Fiend, counters: {A: 1}}]}
play:
  - {activate: Mysterious Triangle, target: Vanity's Fiend, choose: Alien Warrior}
asks: {summoned: Alien Warrior}
expect: {answer: yes}
---
id: edison-drawn-mystik-wok-282
title: Mystik Wok can tribute a monster immune to spells
question: Can I tribute The Legendary Fisherman under Umi for Mystik Wok?
source: https://edisonrul.ing/cards/m/mystik-wok.html
ruleset: edison
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}], hand: [Mystik Wok]}
play:
  - {activate: Mystik Wok, cost: The Legendary Fisherman, effect: atk}
asks: {gained: A}
expect: {value: 1850}
---
id: edison-drawn-natures-reflection-1
title: Nature's Reflection doubles Ring of Destruction for its user
question: How much does Ring of Destruction on a 1400 monster cost its user under Nature's Reflection?
source: https://edisonrul.ing/cards/n/natures-reflection.html
ruleset: edison
A: {spells: [Ring of Destruction]}
B: {monsters: [Celtic Guardian], spells: [Nature's Reflection]}
play:
  - {activate: Nature's Reflection}
  - resolve
  - {activate: Ring of Destruction, target: Celtic Guardian}
asks: {damage: A}
expect: {value: 2800, B: {life: 8000}}
---
id: edison-drawn-necro-gardna-244
title: Red Dragon Archfiend destroys a monster whose attack was negated
question: Necro Gardna negates my other monster's attack. Does my Red Dragon Archfiend destroy that monster in the End Phase?
source: https://edisonrul.ing/cards/n/necro-gardna.html
ruleset: edison
phase: battle
A: {monsters: [Red Dragon Archfiend, Battle Ox]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Battle Ox}
  - {activate: Necro Gardna}
  - {phase: draw}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-neo-spacian-dark-panther-1
title: Dark Panther copying a trap monster is no trap
question: Does Heavy Storm destroy a Dark Panther that copied Embodiment of Apophis?
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
ruleset: edison
A: {monsters: [Neo-Spacian Dark Panther], hand: [Heavy Storm]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Dark Panther, target: Apophis}
  - resolve
  - {activate: Heavy Storm}
asks: {destroyed: Dark Panther}
expect: {answer: no, B: {monsters: []}}
---
id: edison-drawn-neo-spacian-dark-panther-2
title: Dark Panther keeps its copied name under Skill Drain
question: After Skill Drain, can a Dark Panther that copied Cyber Dragon still be that material?
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
ruleset: edison
A: {monsters: [Neo-Spacian Dark Panther], hand: [Polymerization, {card: Cyber Dragon, id: mine}], extra: [Cyber Twin Dragon]}
B: {monsters: [{card: Cyber Dragon, id: theirs}], spells: [Skill Drain]}
play:
  - {activate: Dark Panther, target: theirs}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Polymerization, choose: [Cyber Twin Dragon, Dark Panther, mine]}
asks: {summoned: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-drawn-neo-spacian-grand-mole-44
title: Grand Mole bounces neither if one is gone
question: Grand Mole activates as link 1 and Exploder Dragonwing, as link 2, destroys it. Does Dragonwing still go back?
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
ruleset: edison
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [Exploder Dragonwing]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Exploder Dragonwing}
  - {activate: Neo-Spacian Grand Mole}
  - {activate: Exploder Dragonwing}
asks: {where: Exploder Dragonwing, is: field}
expect: {answer: yes, A: {graveyard: [Neo-Spacian Grand Mole]}}
---
id: edison-drawn-night-assailant-125
title: A discarded Night Assailant must return a flip monster
question: I discard Night Assailant as a cost. Does it activate by itself in the graveyard?
source: https://edisonrul.ing/cards/n/night-assailant.html
ruleset: edison
A: {hand: [Night Assailant], spells: [Raigeki Break], graveyard: [Man-Eater Bug]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Battle Ox}
asks: {to-hand: Man-Eater Bug}
expect: {answer: yes}
---
id: edison-drawn-night-assailant-1
title: Necrovalley negates a discarded Night Assailant
question: Does Night Assailant return a flip monster under Necrovalley?
source: https://edisonrul.ing/cards/n/night-assailant.html
ruleset: edison
A: {hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter'], spells: [Raigeki Break]}
B: {spells: [{card: Necrovalley, position: face-up}], monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
asks: {to-hand: Ryko}
expect: {answer: no}
---
id: edison-drawn-numinous-healer-1
title: Numinous Healer does not answer a cost
question: Can I activate Numinous Healer after paying life for Brain Control?
source: https://edisonrul.ing/cards/n/numinous-healer.html
ruleset: edison
A: {hand: [Brain Control], spells: [Numinous Healer]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - {activate: Numinous Healer}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-obelisk-the-tormentor-240
title: Obelisk triggers again in the next End Phase
question: Skill Drain kept my revived Obelisk alive through one End Phase. Does it trigger in the next?
source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Obelisk the Tormentor], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Obelisk the Tormentor}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {activates: Obelisk the Tormentor, times: 2}
expect: {answer: yes}
---
id: edison-drawn-obelisk-the-tormentor-342
title: Obelisk's End Phase effect does not target it
question: My revived Obelisk goes to the graveyard in the End Phase. Is it targeted?
source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Obelisk the Tormentor]}
play:
  - {activate: Monster Reborn, target: Obelisk the Tormentor}
  - resolve
  - {phase: draw}
asks: {targeted: Obelisk the Tormentor, from-play: 3}
expect: {answer: no, A: {monsters: []}}
---
id: edison-drawn-obnoxious-celtic-guard-1
title: Obnoxious Celtic Guard survives Last Turn's battle
question: Is the duel a draw when Obnoxious Celtic Guard meets Gemini Elf through Last Turn?
source: https://edisonrul.ing/cards/o/obnoxious-celtic-guard.html
ruleset: edison
A: {deck: [Gemini Elf, 10]}
B: {life: 1000, monsters: [Obnoxious Celtic Guard], spells: [Last Turn]}
play:
  - {activate: Last Turn, choose: [Obnoxious Celtic Guard, Gemini Elf]}
  - {phase: draw}
asks: {destroyed: Obnoxious Celtic Guard}
expect: {answer: no, winner: draw}
---
id: edison-drawn-offering-to-the-snake-deity-253
title: Offering to the Snake Deity destroys the rest past an immune monster
question: One target of Offering to the Snake Deity is Wildheart. Are the others destroyed?
source: https://edisonrul.ing/cards/o/offering-to-the-snake-deity.html
ruleset: edison
A: {monsters: [Gagagigo], spells: [Offering to the Snake Deity]}
B: {monsters: [Elemental HERO Wildheart, Battle Ox]}
play:
  - {activate: Offering to the Snake Deity, target: [Gagagigo, Elemental HERO Wildheart, Battle Ox]}
asks: {destroyed: Battle Ox}
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Elemental HERO Wildheart]}}
---
id: edison-drawn-ordeal-of-a-traveler-349
title: Fairy Box is link 1 and Ordeal of a Traveler link 2
question: I have Fairy Box and Ordeal of a Traveler when attacked. In what order do they chain?
source: https://edisonrul.ing/cards/o/ordeal-of-a-traveler.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [{card: Ordeal of a Traveler, position: face-up}, {card: Fairy Box, position: face-up}], hand: [Celtic Guardian]}
play:
  - {attack: Battle Ox}
  - {activate: Fairy Box, toss: won}
  - {activate: Ordeal of a Traveler, choose: monster}
asks: order
expect: {value: [Fairy Box, Ordeal of a Traveler]}
---
id: edison-drawn-overdoom-line-352
title: The boost of Overdoom Line outlasts a change of type
question: A Plant boosted by Overdoom Line is made a Warrior. What is its ATK?
source: https://edisonrul.ing/cards/o/overdoom-line.html
ruleset: edison
A: {spells: [{card: Overdoom Line, position: face-up}, DNA Surgery], hand: [Monster Reborn], graveyard: [Dandylion]}
play:
  - {activate: Monster Reborn, target: Dandylion}
  - resolve
  - {activate: DNA Surgery, choose: Warrior}
asks: {atk: Dandylion}
expect: {value: 1300}
---
id: edison-drawn-overdoom-line-1
title: Overdoom Line's boost is lost face-down
question: What ATK does a revived Dandylion have under Overdoom Line after being set and flipped?
source: https://edisonrul.ing/cards/o/overdoom-line.html
ruleset: edison
A: {spells: [Overdoom Line], graveyard: [Dandylion], hand: [Monster Reborn, Book of Moon, Book of Taiyou]}
play:
  - {activate: Overdoom Line}
  - resolve
  - {activate: Monster Reborn, target: Dandylion}
  - {activate: Overdoom Line}
  - resolve
  - {activate: Book of Moon, target: Dandylion}
  - resolve
  - {activate: Book of Taiyou, target: Dandylion}
asks: {atk: Dandylion}
expect: {value: 300}
---
id: edison-drawn-pandemonium-watchbear-201
title: Watchbear shields Pandemonium from Huge Revolution
question: Huge Revolution wipes my field with Watchbear on it. Does Pandemonium go too?
source: https://edisonrul.ing/cards/p/pandemonium-watchbear.html
ruleset: edison
A: {monsters: [People Running About, Oppressed People, United Resistance], spells: [Huge Revolution]}
B: {monsters: [Pandemonium Watchbear], spells: [{card: Pandemonium, position: face-up}]}
play:
  - {activate: Huge Revolution}
asks: {destroyed: Pandemonium}
expect: {answer: no, B: {monsters: []}}
---
id: edison-drawn-pharaohs-treasure-1
title: Jinzo does not negate a drawn Pharaoh's Treasure
question: Does Pharaoh's Treasure return a card when drawn under Jinzo?
source: https://edisonrul.ing/cards/p/pharaohs-treasure.html
ruleset: edison
A: {spells: [Pharaoh's Treasure], deck: [1], graveyard: [Battle Ox], monsters: [Celtic Guardian], hand: [Jinzo, Upstart Goblin]}
play:
  - {activate: Pharaoh's Treasure}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Upstart Goblin, choose: Pharaoh's Treasure}
  - {activate: Pharaoh's Treasure, target: Battle Ox}
asks: {to-hand: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-phoenixian-cluster-amaryllis-122
title: Amaryllis cannot be revived by Monster Reborn
question: Can Monster Reborn bring back Amaryllis?
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Phoenixian Cluster Amaryllis]}
play:
  - {activate: Monster Reborn, target: Phoenixian Cluster Amaryllis}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-phoenixian-cluster-amaryllis-347
title: Amaryllis that loses a battle dies by battle
question: Amaryllis attacks a stronger monster. Is it destroyed by battle and not by its effect?
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
ruleset: edison
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Phoenixian Cluster Amaryllis, target: Blue-Eyes White Dragon}
asks: {all: [{destroyed: Phoenixian Cluster Amaryllis, by: battle}, {not: {destroyed: Phoenixian Cluster Amaryllis, by: effect}}]}
expect: {answer: yes}
---
id: edison-drawn-physical-double-323
title: The Mirage Token copies stats at resolution only
question: The target of Physical Double gains 700 in the chain and 500 afterwards. What is the token's ATK?
source: https://edisonrul.ing/cards/p/physical-double.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [Rush Recklessly, Reinforcements]}
B: {spells: [Physical Double]}
play:
  - {activate: Physical Double, target: Battle Ox}
  - {activate: Rush Recklessly, target: Battle Ox}
  - resolve
  - {activate: Reinforcements, target: Battle Ox}
asks: {atk: Mirage Token}
expect: {value: 2400}
---
id: edison-drawn-pineapple-blast-110
title: Pineapple Blast counts monsters on resolution
question: I chain Call of the Haunted to my Pineapple Blast. Does my opponent keep two monsters?
source: https://edisonrul.ing/cards/p/pineapple-blast.html
ruleset: edison
A: {hand: [Celtic Guardian], spells: [Pineapple Blast, Call of the Haunted], graveyard: [Mystical Elf]}
B: {monsters: [Battle Ox, Gemini Elf, Summoned Skull]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast, choose: [Battle Ox, Gemini Elf]}
  - {activate: Call of the Haunted, target: Mystical Elf}
asks: {count: monsters, of: B}
expect: {value: 2}
---
id: edison-drawn-pineapple-blast-339
title: Pineapple Blast wipes everything if I have no monster
question: My only monster is bounced in response to Pineapple Blast. How many does my opponent keep?
source: https://edisonrul.ing/cards/p/pineapple-blast.html
ruleset: edison
A: {hand: [Celtic Guardian], spells: [Pineapple Blast]}
B: {monsters: [Battle Ox, Gemini Elf], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
asks: {count: monsters, of: B}
expect: {value: 0}
---
id: edison-drawn-poison-draw-frog-134
title: Poison Draw Frog draws nothing if attacked face-down
question: My set Poison Draw Frog is destroyed in battle. Can I draw?
source: https://edisonrul.ing/cards/p/poison-draw-frog.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Poison Draw Frog, position: set}]}
play:
  - {attack: Battle Ox, target: Poison Draw Frog}
  - {activate: Poison Draw Frog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-portable-battery-pack-294
title: Portable Battery Pack revives the one target left
question: One target of Portable Battery Pack is banished in response. Does the other come back, and does the trap go when it leaves?
source: https://edisonrul.ing/cards/p/portable-battery-pack.html
ruleset: edison
A: {spells: [Portable Battery Pack], graveyard: [Batteryman AA, Batteryman C]}
B: {hand: [D.D. Crow], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Portable Battery Pack, target: [Batteryman AA, Batteryman C]}
  - {activate: D.D. Crow, target: Batteryman C}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Batteryman AA}
asks: {all: [{summoned: Batteryman AA}, {destroyed: Portable Battery Pack}]}
expect: {answer: yes}
---
id: edison-drawn-power-tool-dragon-1
title: Power Tool Dragon cannot give up the Blast Sphere that destroys it
question: Is Power Tool Dragon destroyed when Blast Sphere is its only equip?
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Power Tool Dragon]}
B: {monsters: [{card: Blast Sphere, position: set}]}
play:
  - {attack: Power Tool Dragon, target: Blast Sphere}
  - {phase: main}
  - {phase: main}
  - {choose: yes, by: A}
asks: {destroyed: Power Tool Dragon}
expect: {answer: yes, A: {life: 5700}}
---
id: edison-drawn-power-tool-dragon-2
title: Another equip saves Power Tool Dragon from Blast Sphere
question: Is Blast Sphere destroyed when Power Tool Dragon gives up Axe of Despair instead?
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Power Tool Dragon], spells: [{card: Axe of Despair, position: face-up, attached_to: Power Tool Dragon}]}
B: {monsters: [{card: Blast Sphere, position: set}]}
play:
  - {attack: Power Tool Dragon, target: Blast Sphere}
  - {phase: main}
  - {phase: main}
  - {choose: yes, by: A}
asks: {destroyed: Blast Sphere}
expect: {answer: yes, A: {life: 8000, monsters: [Power Tool Dragon]}}
---
id: edison-drawn-prohibition-62
title: A card named by Prohibition cannot be set
question: Prohibition named Battle Ox. Can I set it from my hand?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition, Battle Ox]}
play:
  - {activate: Prohibition, choose: Battle Ox}
  - resolve
  - {set: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-prohibition-74
title: A revived monster named by Prohibition cannot use its effect
question: Prohibition named Exiled Force, which I then revive. Can it use its effect?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition, Monster Reborn], graveyard: [Exiled Force]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Prohibition, choose: Exiled Force}
  - resolve
  - {activate: Monster Reborn, target: Exiled Force}
  - resolve
  - {activate: Exiled Force, target: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-prohibition-1
title: A revived monster named by Prohibition is no synchro material
question: Can a monster named by Prohibition and then revived be used for a synchro summon?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition], monsters: [Krebons], graveyard: [Celtic Guardian], spells: [Call of the Haunted], extra: [Goyo Guardian]}
play:
  - {activate: Prohibition, choose: Celtic Guardian}
  - resolve
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - resolve
  - {special_summon: Goyo Guardian, cost: [Krebons, Celtic Guardian]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-prohibition-2
title: A monster named by Prohibition still owes its upkeep
question: Is a revived Koa'ki Meiru Drago destroyed in the end phase though Prohibition names it?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition], graveyard: [Koa'ki Meiru Drago], spells: [Call of the Haunted]}
play:
  - {activate: Prohibition, choose: Koa'ki Meiru Drago}
  - resolve
  - {activate: Call of the Haunted, target: Drago}
  - {phase: draw}
asks: {destroyed: Drago}
expect: {answer: yes}
---
id: edison-drawn-protector-of-the-sanctuary-1
title: Protector of the Sanctuary leaves Mind Wipe's victim with no hand
question: Does the opponent draw for Mind Wipe if Protector of the Sanctuary is revived in response?
source: https://edisonrul.ing/cards/p/protector-of-the-sanctuary.html
ruleset: edison
A: {spells: [Mind Wipe, Call of the Haunted], graveyard: [Protector of the Sanctuary]}
B: {hand: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Mind Wipe}
  - {activate: Call of the Haunted, target: Protector}
asks: {draws: B}
expect: {answer: no, B: {hand: [], deck: 22}}
---
id: edison-drawn-psychokinesis-265
title: Psychokinesis resolves without the Psychic
question: My only Psychic is bounced in response to Psychokinesis. Does it still destroy?
source: https://edisonrul.ing/cards/p/psychokinesis.html
ruleset: edison
A: {monsters: [Krebons], hand: [Psychokinesis]}
B: {monsters: [Battle Ox], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Psychokinesis, target: Battle Ox}
  - {activate: Compulsory Evacuation Device, target: Krebons}
asks: {destroyed: Battle Ox}
expect: {answer: yes, A: {life: 7000}}
---
id: edison-drawn-pulling-the-rug-290
title: Light and Darkness Dragon gets in the way of Pulling the Rug
question: Caius triggers while Light and Darkness Dragon is out. Can I use Pulling the Rug?
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Light and Darkness Dragon], spells: [Pulling the Rug]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Caius, target: Light and Darkness Dragon}
  - {activate: Pulling the Rug}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-r-righteous-justice-1
title: R - Righteous Justice counts on resolution
question: How many cards does R - Righteous Justice destroy if one of my two HEROes leaves in response?
source: https://edisonrul.ing/cards/r/r-righteous-justice.html
ruleset: edison
A: {monsters: [Elemental HERO Sparkman, Elemental HERO Avian], hand: [R - Righteous Justice]}
B: {spells: [Compulsory Evacuation Device, Mirror Force, Waboku]}
play:
  - {activate: Righteous Justice, choose: [Mirror Force, Waboku]}
  - {activate: Compulsory Evacuation Device, target: Avian}
asks: {how-many: {destroyed: any}}
expect: {value: 1}
---
id: edison-drawn-raging-mad-plants-335
title: Raging Mad Plants destroys later Plants but does not boost them
question: I summon a Plant after Raging Mad Plants. Is it destroyed in the End Phase too?
source: https://edisonrul.ing/cards/r/raging-mad-plants.html
ruleset: edison
A: {monsters: [Lonefire Blossom], graveyard: [Dandylion], hand: [Raging Mad Plants, Firegrass]}
play:
  - {activate: Raging Mad Plants}
  - resolve
  - {summon: Firegrass}
  - {phase: draw}
asks: {destroyed: Firegrass}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-drawn-rainbow-gravity-1
title: Rainbow Gravity resolves with six Crystal Beasts left
question: Does Rainbow Gravity summon if D.D. Crow banishes a Crystal Beast in response?
source: https://edisonrul.ing/cards/r/rainbow-gravity.html
ruleset: edison
A: {spells: [Rainbow Gravity], deck: [Rainbow Dragon, 10], graveyard: [Crystal Beast Ruby Carbuncle, Crystal Beast Amethyst Cat, Crystal Beast Emerald Tortoise, Crystal Beast Topaz Tiger, Crystal Beast Amber Mammoth, Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Rainbow Gravity, choose: Rainbow Dragon}
  - {activate: D.D. Crow, target: Ruby}
asks: {summoned: Rainbow Dragon}
expect: {answer: yes}
---
id: edison-drawn-rainbow-path-299
title: Rainbow Path targets and pays a Crystal Beast
question: Does Rainbow Path target the attacker and send its Crystal Beast as a cost?
source: https://edisonrul.ing/cards/r/rainbow-path.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Rainbow Path, {card: Crystal Beast Ruby Carbuncle, position: face-up}]}
play:
  - {attack: Battle Ox}
  - {activate: Rainbow Path, cost: Crystal Beast Ruby Carbuncle}
asks: {all: [{targeted: Battle Ox}, {to-graveyard: Crystal Beast Ruby Carbuncle, by: cost}]}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-drawn-raregold-armor-51
title: Ring of Magnetism beats Raregold Armor
question: One monster has Ring of Magnetism and another Raregold Armor. Can my opponent attack the one with the Ring?
source: https://edisonrul.ing/cards/r/raregold-armor.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}, {card: Raregold Armor, position: face-up, attached_to: Battle Ox}]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-reasoning-1
title: Reasoning with no monster left to find mills nothing
question: Does Reasoning send cards to the graveyard if my last monster leaves the deck in response?
source: https://edisonrul.ing/cards/r/reasoning.html
ruleset: edison
A: {hand: [Reasoning, Emergency Teleport], deck: [Dark Hole, Fissure, Krebons]}
play:
  - {activate: Reasoning, choose: 4}
  - {activate: Emergency Teleport, choose: Krebons}
asks: {mills: A}
expect: {answer: no, A: {deck: 2}}
---
id: edison-drawn-red-eyes-wyvern-141
title: Red-Eyes Wyvern discarded for the hand limit comes too late
question: I discard Red-Eyes Wyvern for the hand limit. Can it activate that turn?
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
ruleset: edison
A: {hand: [Red-Eyes Wyvern, Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Battle Ox], graveyard: [Red-Eyes Black Dragon]}
play:
  - {phase: draw, discard: Red-Eyes Wyvern}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon, at: hand-limit}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-reflect-bounder-129
title: Barrel Behind the Door turns Reflect Bounder on its owner
question: I attack Reflect Bounder. Can I send its damage back with Barrel Behind the Door?
source: https://edisonrul.ing/cards/r/reflect-bounder.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [Barrel Behind the Door]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Gemini Elf, target: Reflect Bounder}
  - {activate: Barrel Behind the Door}
asks: {damage: A}
expect: {value: 0, B: {life: 5900}}
---
id: edison-drawn-reign-beaux-overlord-of-dark-world-331
title: Reign-Beaux uses two chains
question: My opponent's effect discards Reign-Beaux. Are its summon and its destruction separate chains?
source: https://edisonrul.ing/cards/r/reign-beaux-overlord-of-dark-world.html
ruleset: edison
A: {hand: [Card Destruction, Celtic Guardian], monsters: [Battle Ox]}
B: {hand: ['Reign-Beaux, Overlord of Dark World']}
play:
  - {activate: Card Destruction}
  - resolve
  - {activate: 'Reign-Beaux, Overlord of Dark World'}
  - resolve
  - {activate: 'Reign-Beaux, Overlord of Dark World', effect: 2}
asks: {destroyed: Battle Ox}
expect: {answer: yes, chains: [[Card Destruction], ['Reign-Beaux, Overlord of Dark World'], ['Reign-Beaux, Overlord of Dark World']]}
---
id: edison-drawn-reptilianne-scylla-276
title: Exiled Force taken by Scylla stays negated
question: Scylla destroys a 0 ATK Exiled Force and revives it, and I tribute it. Does it destroy anything?
source: https://edisonrul.ing/cards/r/reptilianne-scylla.html
ruleset: edison
A: {monsters: [Reptilianne Scylla, Black Rose Dragon], graveyard: [Dandylion]}
B: {monsters: [{card: Exiled Force, position: defense}, Battle Ox]}
play:
  - {activate: Black Rose Dragon, effect: 2, cost: Dandylion, target: Exiled Force}
  - {phase: battle}
  - {attack: Reptilianne Scylla, target: Exiled Force}
  - {activate: Reptilianne Scylla}
  - {phase: main2}
  - {activate: Exiled Force, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: no, A: {monsters: [Reptilianne Scylla, Black Rose Dragon]}}
---
id: edison-drawn-rescueroid-267
title: Rescueroid rescues Dark Jeroid
question: Dark Jeroid dies in battle. Can Rescueroid return it?
source: https://edisonrul.ing/cards/r/rescueroid.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Rescueroid, Dark Jeroid]}
play:
  - {attack: Gemini Elf, target: Dark Jeroid}
  - {activate: Rescueroid}
asks: {to-hand: Dark Jeroid}
expect: {answer: yes}
---
id: edison-drawn-revived-king-ha-des-88
title: Revived King Ha Des negates nothing once it is no Zombie
question: DNA Surgery makes everything a Warrior. Does Sangan search after Revived King Ha Des destroys it?
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
ruleset: edison
A: {monsters: [Revived King Ha Des], spells: [DNA Surgery]}
B: {monsters: [Sangan], deck: [Kuriboh, 5]}
play:
  - {activate: DNA Surgery, choose: Warrior}
  - {phase: battle}
  - {attack: Revived King Ha Des, target: Sangan}
asks: {to-hand: Kuriboh}
expect: {answer: yes}
---
id: edison-drawn-royal-oppression-1
title: Royal Oppression negates Macro Cosmos
question: Can Royal Oppression negate Macro Cosmos when no Helios is in the deck?
source: https://edisonrul.ing/cards/r/royal-oppression.html
ruleset: edison
A: {spells: [Macro Cosmos]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Macro Cosmos}
  - {activate: Royal Oppression}
asks: {negated: Macro Cosmos}
expect: {answer: yes}
---
id: edison-drawn-scapegoat-333
title: Scapegoat allows a set
question: Can I set a monster in the turn I use Scapegoat?
source: https://edisonrul.ing/cards/s/scapegoat.html
ruleset: edison
A: {hand: [Scapegoat, Celtic Guardian]}
play:
  - {activate: Scapegoat}
  - resolve
  - {set: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-seal-of-wickedness-1
title: Seal of Wickedness can be used as it is turned up
question: Can I turn up Seal of Wickedness in my opponent's Standby Phase and negate a card with that activation?
source: https://edisonrul.ing/cards/s/seal-of-wickedness.html
ruleset: edison
phase: draw
A: {monsters: [Command Knight]}
B: {spells: [Seal of Wickedness]}
play:
  - {phase: standby}
  - {activate: Seal of Wickedness, effect: negate, target: Command Knight, at: standby-phase}
asks: {atk: Command Knight}
expect: {value: 1200, chains: [[Seal of Wickedness]]}
---
id: edison-drawn-second-coin-toss-216
title: Second Coin Toss redoes all three of Barrel Dragon's coins
question: Barrel Dragon tosses three tails and I redo. Are all three tossed again?
source: https://edisonrul.ing/cards/s/second-coin-toss.html
ruleset: edison
A: {monsters: [Barrel Dragon], spells: [{card: Second Coin Toss, position: face-up}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Barrel Dragon, target: Battle Ox, toss: [tails, tails, tails, tails, heads, heads], choose: 'yes'}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-second-coin-toss-316
title: Second Coin Toss does not redo the opponent's toss
question: My opponent wins the toss for Time Wizard. Can my Second Coin Toss redo it?
source: https://edisonrul.ing/cards/s/second-coin-toss.html
ruleset: edison
A: {monsters: [Time Wizard]}
B: {monsters: [Battle Ox], spells: [{card: Second Coin Toss, position: face-up}]}
play:
  - {activate: Time Wizard, toss: [won, lost]}
  - {choose: 'yes', by: B}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-serial-spell-1
title: Serial Spell copying Bait Doll goes to the deck too
question: Where does Serial Spell go after copying Bait Doll?
source: https://edisonrul.ing/cards/s/serial-spell.html
ruleset: edison
A: {hand: [Bait Doll, Serial Spell, Celtic Guardian]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Serial Spell, target: Sakuretsu Armor}
asks: {where: Serial Spell}
expect: {value: deck}
---
id: edison-drawn-shinato-king-of-a-higher-plane-226
title: Barrel Behind the Door answers Shinato
question: Shinato destroys my defender. Can I send its burn back?
source: https://edisonrul.ing/cards/s/shinato-king-of-a-higher-plane.html
ruleset: edison
phase: battle
A: {monsters: ['Shinato, King of a Higher Plane']}
B: {monsters: [{card: Battle Ox, position: defense}], spells: [Barrel Behind the Door]}
play:
  - {attack: 'Shinato, King of a Higher Plane', target: Battle Ox}
  - {activate: Barrel Behind the Door}
asks: {damage: A}
expect: {value: 1700, B: {life: 8000}}
---
id: edison-drawn-shooting-star-bow-ceal-1
title: Tyrant Dragon gets no second attack after a direct one
question: Can Tyrant Dragon attack again after attacking directly with Shooting Star Bow - Ceal?
source: https://edisonrul.ing/cards/s/shooting-star-bow-ceal.html
ruleset: edison
phase: battle
A: {monsters: [Tyrant Dragon], spells: [{card: Shooting Star Bow - Ceal, position: face-up, attached_to: Tyrant Dragon}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Tyrant Dragon}
  - {attack: Tyrant Dragon, target: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-shrink-126
title: Rush Recklessly is added again after Shrink
question: Battle Ox has Rush Recklessly and is then hit by Shrink. What is its ATK?
source: https://edisonrul.ing/cards/s/shrink.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Rush Recklessly, Shrink]}
play:
  - {activate: Rush Recklessly, target: Battle Ox}
  - resolve
  - {activate: Shrink, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 1550}
---
id: edison-drawn-simorgh-bird-of-ancestry-295
title: Two Simorghs save only one tribute
question: With two of Simorgh, Bird of Ancestry out, can I summon a level 8 WIND monster for free?
source: https://edisonrul.ing/cards/s/simorgh-bird-of-ancestry.html
ruleset: edison
A: {hand: [{card: 'Simorgh, Bird of Ancestry', id: third}]}
B: {monsters: ['Simorgh, Bird of Ancestry', 'Simorgh, Bird of Ancestry']}
play:
  - {summon: third}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-skill-drain-47
title: Skill Drain strips spell counters from monsters
question: Skilled Dark Magician has two counters when Skill Drain is activated. How many are left?
source: https://edisonrul.ing/cards/s/skill-drain.html
ruleset: edison
A: {monsters: [{card: Skilled Dark Magician, counters: 2}], spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
asks: {counters: Skilled Dark Magician}
expect: {value: 0}
---
id: edison-drawn-skilled-white-magician-334
title: Skilled White Magician gets no counter from its own revival
question: I revive Skilled White Magician with Monster Reborn. Does it get a counter?
source: https://edisonrul.ing/cards/s/skilled-white-magician.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Skilled White Magician]}
play:
  - {activate: Monster Reborn, target: Skilled White Magician}
asks: {counters: Skilled White Magician}
expect: {value: 0}
---
id: edison-drawn-skull-conductor-274
title: Skull Conductor cannot summon a Zombie with ? ATK
question: Can Skull Conductor summon King of the Skull Servants along with a 2000 ATK Zombie?
source: https://edisonrul.ing/cards/s/skull-conductor.html
ruleset: edison
A: {hand: [Skull Conductor, King of the Skull Servants, Vampire Lord]}
play:
  - {activate: Skull Conductor, choose: [Vampire Lord, King of the Skull Servants]}
asks: {summoned: King of the Skull Servants}
expect: {answer: no}
---
id: edison-drawn-skull-invitation-278
title: Skull Invitation counts tributes
question: I tribute a monster under Skull Invitation. Do I take damage?
source: https://edisonrul.ing/cards/s/skull-invitation.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Summoned Skull]}
B: {spells: [{card: Skull Invitation, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
asks: {damage: A}
expect: {value: 300}
---
id: edison-drawn-skull-lair-322
title: Skull Lair banishes as a cost
question: The target of Skull Lair is bounced in response. Is my graveyard monster banished anyway?
source: https://edisonrul.ing/cards/s/skull-lair.html
ruleset: edison
A: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [Kuriboh], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Skull Lair, cost: Celtic Guardian, target: Kuriboh}
  - {activate: Compulsory Evacuation Device, target: Kuriboh}
asks: {banished: Celtic Guardian, by: cost}
expect: {answer: yes}
---
id: edison-drawn-snatch-steal-1
title: The later Snatch Steal wins
question: Does the opponent get their monster back with a Snatch Steal of their own?
source: https://edisonrul.ing/cards/s/snatch-steal.html
ruleset: edison
A: {hand: [{card: Snatch Steal, id: first}]}
B: {monsters: [Celtic Guardian], hand: [{card: Snatch Steal, id: second}]}
play:
  - {activate: first, target: Celtic Guardian}
  - {phase: main}
  - {activate: second, target: Celtic Guardian}
asks: {count: monsters, of: B, is: 1}
expect: {answer: yes}
---
id: edison-drawn-snowman-eater-98
title: A lone Snowman Eater destroys itself
question: I flip summon Snowman Eater with no other face-up monster. Does it destroy itself?
source: https://edisonrul.ing/cards/s/snowman-eater.html
ruleset: edison
A: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {flip_summon: Snowman Eater}
asks: {destroyed: Snowman Eater}
expect: {answer: yes}
---
id: edison-drawn-soul-absorbing-bone-tower-1
title: Bone Tower counts a monster that DNA Surgery makes a zombie
question: Does Soul-Absorbing Bone Tower mill when a Warrior is revived under DNA Surgery on Zombie?
source: https://edisonrul.ing/cards/s/soul-absorbing-bone-tower.html
ruleset: edison
A: {monsters: [Soul-Absorbing Bone Tower], spells: [DNA Surgery], hand: [Monster Reborn], graveyard: [Celtic Guardian]}
play:
  - {activate: DNA Surgery, choose: Zombie}
  - resolve
  - {activate: Monster Reborn, target: Celtic Guardian}
asks: {mills: B}
expect: {answer: yes, B: {deck: 18}}
---
id: edison-drawn-spear-cretin-114
title: Spear Cretin can revive another copy
question: Can my dying Spear Cretin revive a second Spear Cretin?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set, id: one}], hand: [Dark Hole], graveyard: [{card: Spear Cretin, id: two}]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: one}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: one, target: [two, Battle Ox]}
asks: {summoned: two}
expect: {answer: yes}
---
id: edison-drawn-spear-cretin-45
title: Spear Cretin can revive a monster that died along with it
question: My flipped Spear Cretin and another monster die to Dark Hole. Can I revive the other one?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set}, Celtic Guardian], hand: [Dark Hole]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: Spear Cretin}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Spear Cretin, target: [Celtic Guardian, Battle Ox]}
asks: {summoned: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-spear-cretin-56
title: Spear Cretin revives for one player if the other has nothing
question: My opponent's graveyard is empty when my flipped Spear Cretin dies. Do I still revive?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set}], hand: [Dark Hole], graveyard: [Celtic Guardian]}
play:
  - {flip_summon: Spear Cretin}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Spear Cretin, target: Celtic Guardian}
asks: {summoned: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-spell-canceller-17
title: Spell Canceller outlives the Premature Burial that revived it
question: I revived Spell Canceller with Premature Burial, which is then destroyed by Dust Tornado. Does it die?
source: https://edisonrul.ing/cards/s/spell-canceller.html
ruleset: edison
A: {hand: [Premature Burial], graveyard: [Spell Canceller]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Premature Burial, target: Spell Canceller}
  - resolve
  - {activate: Dust Tornado, target: Premature Burial}
asks: {destroyed: Spell Canceller}
expect: {answer: no}
---
id: edison-drawn-spell-economics-1
title: Spell Economics does not waive Chain Energy
question: How much life do I have after a spell under Chain Energy and Spell Economics?
source: https://edisonrul.ing/cards/s/spell-economics.html
ruleset: edison
A: {hand: [Pot of Greed], spells: [{card: Spell Economics, position: face-up}]}
B: {spells: [{card: Chain Energy, position: face-up}]}
play:
  - {activate: Pot of Greed}
asks: {life: A}
expect: {value: 7500}
---
id: edison-drawn-spell-reclamation-312
title: Spell Reclamation does not return a banished spell
question: Under Macro Cosmos, does Spell Reclamation get my spell back?
source: https://edisonrul.ing/cards/s/spell-reclamation.html
ruleset: edison
A: {hand: [Ookazi, Celtic Guardian], spells: [Spell Reclamation]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Ookazi}
  - {activate: Spell Reclamation, cost: Celtic Guardian}
asks: {where: Ookazi}
expect: {value: banished}
---
id: edison-drawn-spell-vanishing-305
title: Spell Vanishing searches the deck for copies
question: Does Spell Vanishing also take copies out of the deck?
source: https://edisonrul.ing/cards/s/spell-vanishing.html
ruleset: edison
A: {hand: [{card: Pot of Greed, id: one}], deck: [{card: Pot of Greed, id: two}, 5]}
B: {spells: [Spell Vanishing], hand: [Celtic Guardian, Battle Ox]}
play:
  - {activate: one}
  - {activate: Spell Vanishing, cost: [Celtic Guardian, Battle Ox]}
asks: {where: two}
expect: {value: graveyard}
---
id: edison-drawn-spiders-lair-211
title: Spiders' Lair changes a monster that battled the Insect
question: A monster battles the Insect chosen for Spiders' Lair and survives. Is it in defense after the Battle Phase?
source: https://edisonrul.ing/cards/s/spiders-lair.html
ruleset: edison
A: {monsters: [Neo Bug], spells: [{card: Spiders' Lair, position: face-up}]}
B: {monsters: [Gemini Elf]}
play:
  - {activate: Spiders' Lair, target: Neo Bug}
  - {phase: battle}
  - {attack: Neo Bug, target: Gemini Elf}
  - {phase: main2}
asks: {position: Gemini Elf}
expect: {value: defense}
---
id: edison-drawn-stardust-dragon-42
title: Stardust Dragon cannot negate a destruction that is uncertain
question: Can Stardust Dragon negate Snipe Hunter, whose roll may or may not destroy a card?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Stardust Dragon, die: 1}
  - {activate: Stardust Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-stardust-dragon-54
title: Stardust Dragon can negate a Virus that would hit a face-up monster
question: Can Stardust Dragon negate Deck Devastation Virus while I have a weak face-up monster?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Stardust Dragon}
asks: {negated: Deck Devastation Virus}
expect: {answer: yes}
---
id: edison-drawn-stardust-dragon-71
title: Stardust Dragon gets one try at returning
question: Divine Wrath negates the return of Stardust Dragon. Can it try again?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {spells: [Divine Wrath], hand: [Dark Hole, Battle Ox]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Dark Hole}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon, at: end-phase}
  - {activate: Divine Wrath, cost: Battle Ox, at: end-phase}
  - resolve
  - {activate: Stardust Dragon, at: end-phase}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-drawn-steel-scorpion-231
title: Steel Scorpion loses track of a monster that was set
question: My monster attacked Steel Scorpion and is then set. Is it still destroyed later?
source: https://edisonrul.ing/cards/s/steel-scorpion.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], hand: [Book of Moon]}
B: {monsters: [Steel Scorpion]}
play:
  - {attack: Battle Ox, target: Steel Scorpion}
  - {phase: main2}
  - {activate: Book of Moon, target: Battle Ox}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-stygian-sergeants-9
title: Stygian Sergeants can attack a third time
question: Stygian Sergeants keeps destroying monsters. Can it make a third attack?
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
ruleset: edison
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Celtic Guardian, Battle Ox, Gemini Elf]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Battle Ox}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Gemini Elf}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-summoner-of-illusions-38
title: A fusion from Summoner of Illusions survives if set
question: I set the fusion that Summoner of Illusions brought out. Is it destroyed in the End Phase?
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
ruleset: edison
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], extra: [Flame Swordsman], hand: [Book of Moon]}
play:
  - {flip_summon: Summoner of Illusions, choose: [Celtic Guardian, Flame Swordsman]}
  - resolve
  - {activate: Book of Moon, target: Flame Swordsman}
  - {phase: draw}
asks: {destroyed: Flame Swordsman}
expect: {answer: no}
---
id: edison-drawn-super-junior-confrontation-1
title: Super Junior Confrontation turns no monster
question: Does Super Junior Confrontation change my defender's position?
source: https://edisonrul.ing/cards/s/super-junior-confrontation.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Super Junior Confrontation]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Super Junior Confrontation}
asks: {turned: any}
expect: {answer: no, A: {life: 7400}}
---
id: edison-drawn-superalloy-beast-raptinus-109
title: A gemini's second attack stops when Raptinus is set
question: Chthonian Emperor Dragon attacks again thanks to Raptinus, which is then set. Does the attack go on?
source: https://edisonrul.ing/cards/s/superalloy-beast-raptinus.html
ruleset: edison
phase: battle
A: {monsters: [Superalloy Beast Raptinus, Chthonian Emperor Dragon]}
B: {spells: [Book of Moon]}
play:
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
  - {activate: Book of Moon, target: Superalloy Beast Raptinus, at: attack-declaration}
asks: {damage: B}
expect: {value: 2400}
---
id: edison-drawn-supernatural-regeneration-1
title: Supernatural Regeneration counts psychics by their type in the graveyard
question: Do I gain life for a Psychic that DNA Surgery had made a Dragon?
source: https://edisonrul.ing/cards/s/supernatural-regeneration.html
ruleset: edison
A: {monsters: [Krebons], hand: [Dark Hole], spells: [DNA Surgery, Supernatural Regeneration]}
play:
  - {activate: DNA Surgery, choose: Dragon}
  - resolve
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Supernatural Regeneration}
asks: {gains-life: A}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-drawn-taunt-239
title: Ring of Magnetism overrides Taunt
question: Taunt picks one monster and another has Ring of Magnetism. Can the one with the Ring be attacked?
source: https://edisonrul.ing/cards/t/taunt.html
ruleset: edison
A: {monsters: [Gemini Elf]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}, Taunt]}
play:
  - {activate: Taunt, target: Battle Ox}
  - {phase: battle}
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-teleport-317
title: Teleport needs a second chain for its effect
question: Does Teleport summon in the chain in which I play it, or in a new one?
source: https://edisonrul.ing/cards/t/teleport.html
ruleset: edison
A: {hand: [Teleport, Krebons]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Teleport}
  - {activate: Teleport, choose: Krebons}
asks: {summoned: Krebons}
expect: {answer: yes, chains: [[Teleport], [Teleport]]}
---
id: edison-drawn-temple-of-the-sun-205
title: Temple of the Sun boosts a revived monster that I took
question: I take control of a monster that my opponent revived. Does Temple of the Sun boost it?
source: https://edisonrul.ing/cards/t/temple-of-the-sun.html
ruleset: edison
A: {hand: [Change of Heart], spells: [{card: Temple of the Sun, position: face-up}]}
B: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
play:
  - {activate: Call of the Haunted, target: Battle Ox}
  - resolve
  - {activate: Change of Heart, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 2000}
---
id: edison-drawn-the-earth-hex-sealed-fusion-1
title: The Earth - Hex-Sealed Fusion works under Non-Fusion Area
question: Can The Earth - Hex-Sealed Fusion summon under Non-Fusion Area?
source: https://edisonrul.ing/cards/t/the-earth-hex-sealed-fusion.html
ruleset: edison
A: {monsters: [The Earth - Hex-Sealed Fusion, 'M-Warrior #1'], extra: [Karbonala Warrior]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Hex-Sealed, cost: [Karbonala Warrior, 'M-Warrior #1'], choose: Karbonala Warrior}
asks: {summoned: Karbonala Warrior}
expect: {answer: yes}
---
id: edison-drawn-the-end-of-anubis-28
title: The End of Anubis denies the revival that Gilasaurus gives
question: I special summon Gilasaurus while The End of Anubis is out. Does my opponent get a monster back?
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
ruleset: edison
A: {monsters: [The End of Anubis], hand: [Gilasaurus]}
B: {graveyard: [Battle Ox]}
play:
  - {special_summon: Gilasaurus, choose: Battle Ox}
asks: {summoned: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-the-law-of-the-normal-1
title: The Law of the Normal checks its five monsters only on activation
question: Does The Law of the Normal resolve if one of the five leaves in response?
source: https://edisonrul.ing/cards/t/the-law-of-the-normal.html
ruleset: edison
A: {hand: [The Law of the Normal], monsters: [Skull Servant, Skull Servant, Skull Servant, Ojama Green, Ojama Black]}
B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {activate: The Law of the Normal}
  - {activate: Compulsory Evacuation Device, target: Ojama Green}
asks: {destroyed: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-the-legendary-fisherman-65
title: Umi frees the Fisherman from Snatch Steal, which keeps paying
question: I hold the Fisherman with Snatch Steal and Umi is activated. Does it go back, and does its owner still gain life?
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
ruleset: edison
A: {hand: [Snatch Steal, Umi]}
B: {monsters: [The Legendary Fisherman]}
play:
  - {activate: Snatch Steal, target: The Legendary Fisherman}
  - resolve
  - {activate: Umi}
  - {phase: draw}
  - {phase: main}
asks: {life: B}
expect: {value: 9000, B: {monsters: [The Legendary Fisherman]}}
---
id: edison-drawn-the-six-samurai-irou-270
title: Two defenders can die for two Samurai under Mirror Force
question: Mirror Force hits two Six Samurai. Can two in defense die in their place?
source: https://edisonrul.ing/cards/t/the-six-samurai-irou.html
ruleset: edison
phase: battle
A: {monsters: [The Six Samurai - Irou, The Six Samurai - Zanji, {card: The Six Samurai - Yaichi, position: defense}, {card: The Six Samurai - Kamon, position: defense}]}
B: {spells: [Mirror Force]}
play:
  - {attack: The Six Samurai - Irou}
  - {activate: Mirror Force}
  - {choose: The Six Samurai - Yaichi, by: A}
  - {choose: The Six Samurai - Kamon, by: A}
asks: {count: monsters, of: A}
expect: {value: 2, A: {monsters: [The Six Samurai - Irou, The Six Samurai - Zanji]}}
---
id: edison-drawn-the-six-samurai-kamon-250
title: Kamon can dodge Call of the Haunted's destruction
question: Call of the Haunted leaves while holding Kamon. Can another Samurai die in its place?
source: https://edisonrul.ing/cards/t/the-six-samurai-kamon.html
ruleset: edison
A: {monsters: [The Six Samurai - Kamon, The Six Samurai - Zanji], spells: [{card: Call of the Haunted, position: face-up, attached_to: The Six Samurai - Kamon}], hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
  - {choose: The Six Samurai - Zanji, by: A}
asks: {destroyed: The Six Samurai - Kamon}
expect: {answer: no, A: {monsters: [The Six Samurai - Kamon]}}
---
id: edison-drawn-the-six-samurai-nisashi-260
title: A set Samurai cannot die for Nisashi
question: Can a face-down Six Samurai be destroyed in place of Nisashi?
source: https://edisonrul.ing/cards/t/the-six-samurai-nisashi.html
ruleset: edison
A: {hand: [Fissure]}
B: {monsters: [The Six Samurai - Nisashi, {card: The Six Samurai - Zanji, position: set}]}
play:
  - {activate: Fissure}
  - {choose: The Six Samurai - Zanji, by: B}
asks: {destroyed: The Six Samurai - Nisashi}
expect: {answer: yes}
---
id: edison-drawn-the-six-samurai-yariza-266
title: Yariza's substitution uses no chain
question: Does it start a chain when another Samurai dies for Yariza?
source: https://edisonrul.ing/cards/t/the-six-samurai-yariza.html
ruleset: edison
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [The Six Samurai - Yariza, The Six Samurai - Zanji]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: The Six Samurai - Yariza}
  - {choose: The Six Samurai - Zanji, by: B}
asks: {activates: The Six Samurai - Yariza}
expect: {answer: no, B: {monsters: [The Six Samurai - Yariza]}}
---
id: edison-drawn-thought-ruler-archfiend-281
title: Thought Ruler cannot negate a face-up spell's effect
question: Can Thought Ruler negate the effect of a face-up Blaze Accelerator?
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
ruleset: edison
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Thought Ruler Archfiend]}
play:
  - {activate: Blaze Accelerator, target: Thought Ruler Archfiend, choose: Volcanic Shell}
  - {activate: Thought Ruler Archfiend}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-throwstone-unit-269
title: Throwstone Unit can tribute itself
question: Can Throwstone Unit be its own tribute?
source: https://edisonrul.ing/cards/t/throwstone-unit.html
ruleset: edison
A: {monsters: [Throwstone Unit]}
B: {monsters: [Gemini Elf]}
play:
  - {activate: Throwstone Unit, cost: Throwstone Unit, target: Gemini Elf}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-thunder-of-ruler-247
title: Frozen Soul waits out Thunder of Ruler
question: Thunder of Ruler and Frozen Soul both resolve in my turn. Can I attack in my following turn?
source: https://edisonrul.ing/cards/t/thunder-of-ruler.html
ruleset: edison
phase: draw
A: {monsters: [Battle Ox]}
B: {life: 4000, spells: [Thunder of Ruler, Frozen Soul]}
play:
  - {phase: standby}
  - {activate: Thunder of Ruler, at: standby-phase}
  - {activate: Frozen Soul, at: standby-phase}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: battle}
  - {attack: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 9}
---
id: edison-drawn-trap-jammer-214
title: Trap Jammer works in the damage step
question: Can I use Trap Jammer in the Damage Step?
source: https://edisonrul.ing/cards/t/trap-jammer.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Trap Jammer]}
B: {monsters: [Celtic Guardian], spells: [Reinforcements]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Reinforcements, target: Celtic Guardian, at: before-damage-calculation}
  - {activate: Trap Jammer}
asks: {negated: Reinforcements}
expect: {answer: yes}
---
id: edison-drawn-triangle-ecstasy-spark-340
title: Triangle Ecstasy Spark works on the opponent's Sisters
question: Only my opponent has Harpie Lady Sisters. Can I use Triangle Ecstasy Spark, and what is their ATK?
source: https://edisonrul.ing/cards/t/triangle-ecstasy-spark.html
ruleset: edison
A: {hand: [Triangle Ecstasy Spark]}
B: {monsters: [Harpie Lady Sisters]}
play:
  - {activate: Triangle Ecstasy Spark}
asks: {atk: Harpie Lady Sisters}
expect: {value: 2700}
---
id: edison-drawn-tribute-doll-243
title: Soul Exchange can pay for Tribute Doll
question: Can I tribute the target of Soul Exchange for Tribute Doll?
source: https://edisonrul.ing/cards/t/tribute-doll.html
ruleset: edison
A: {hand: [Soul Exchange, Tribute Doll, Dark Magician]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Soul Exchange, target: Battle Ox}
  - resolve
  - {activate: Tribute Doll, cost: Battle Ox, choose: Dark Magician}
asks: {summoned: Dark Magician}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-turbo-warrior-10
title: Turbo Warrior does not halve a face-down synchro
question: Turbo Warrior attacks a face-down Stardust Dragon. Does its effect activate?
source: https://edisonrul.ing/cards/t/turbo-warrior.html
ruleset: edison
phase: battle
A: {monsters: [Turbo Warrior]}
B: {monsters: [{card: Stardust Dragon, position: set}]}
play:
  - {attack: Turbo Warrior, target: Stardust Dragon}
asks: {activates: Turbo Warrior}
expect: {answer: no}
---
id: edison-drawn-twin-headed-behemoth-235
title: Megamorph doubles a returned Behemoth's printed ATK
question: Twin-Headed Behemoth came back by its effect and gets Megamorph while I am behind. What is its ATK?
source: https://edisonrul.ing/cards/t/twin-headed-behemoth.html
ruleset: edison
turn: B
A: {life: 4000, monsters: [Twin-Headed Behemoth], hand: [Megamorph]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Twin-Headed Behemoth, at: end-phase}
  - {phase: main}
  - {activate: Megamorph, target: Twin-Headed Behemoth}
asks: {atk: Twin-Headed Behemoth}
expect: {value: 3000}
---
id: edison-drawn-tyrant-dragon-92
title: A face-down Dragon can pay for reviving Tyrant Dragon
question: Can I tribute a set Dragon to revive Tyrant Dragon?
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Tyrant Dragon], monsters: [{card: Luster Dragon, position: set}]}
play:
  - {activate: Monster Reborn, target: Tyrant Dragon, choose: Luster Dragon}
asks: {summoned: Tyrant Dragon}
expect: {answer: yes, A: {monsters: [Tyrant Dragon]}}
---
id: edison-drawn-uforoid-fighter-1
title: Power Bond doubles UFOroid Fighter's summed ATK
question: What ATK does UFOroid Fighter have from Power Bond with UFOroid and Celtic Guardian?
source: https://edisonrul.ing/cards/u/uforoid-fighter.html
ruleset: edison
A: {hand: [Power Bond, UFOroid, Celtic Guardian], extra: [UFOroid Fighter]}
play:
  - {activate: Power Bond, choose: [UFOroid Fighter, UFOroid, Celtic Guardian]}
asks: {atk: UFOroid Fighter}
expect: {value: 5200}
---
id: edison-drawn-ultimate-ancient-gear-golem-304
title: A face-up trap's effect works while the Ultimate Golem attacks
question: Can I use my face-up Skull Lair while Ultimate Ancient Gear Golem attacks?
source: https://edisonrul.ing/cards/u/ultimate-ancient-gear-golem.html
ruleset: edison
phase: battle
A: {monsters: [Ultimate Ancient Gear Golem, Kuriboh]}
B: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
play:
  - {attack: Ultimate Ancient Gear Golem}
  - {activate: Skull Lair, cost: Celtic Guardian, target: Kuriboh, at: attack-declaration}
asks: {destroyed: Kuriboh}
expect: {answer: yes}
---
id: edison-drawn-ultimate-ancient-gear-golem-1
title: A stolen Ultimate Ancient Gear Golem revives for its owner
question: Can I use my Ultimate Ancient Gear Golem's effect when it is destroyed on the other side?
source: https://edisonrul.ing/cards/u/ultimate-ancient-gear-golem.html
ruleset: edison
A: {hand: [Smashing Ground], graveyard: [{card: Ancient Gear Golem, id: small}]}
B: {monsters: [{card: Ultimate Ancient Gear Golem, owner: A}]}
play:
  - {activate: Smashing Ground}
  - {activate: Ultimate Ancient Gear Golem, by: A, target: small}
asks: {summoned: small}
expect: {answer: yes}
---
id: edison-drawn-vampire-lord-142
title: Vampire Lord does not return if it died on the other side
question: My opponent controls my Vampire Lord and destroys it with Dark Hole. Does it return?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
B: {monsters: [{card: Vampire Lord, owner: A}], hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {summoned: Vampire Lord}
expect: {answer: no}
---
id: edison-drawn-vampire-lord-23
title: Vampire Lord returns after being destroyed in the hand
question: My opponent's Crush Card Virus destroys Vampire Lord in my hand. Does it come back in my next Standby Phase?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
A: {hand: [Vampire Lord]}
B: {monsters: [Kuriboh], spells: [Crush Card Virus]}
play:
  - {activate: Crush Card Virus, cost: Kuriboh}
  - {phase: draw}
  - {phase: main}
asks: {summoned: Vampire Lord}
expect: {answer: yes}
---
id: edison-drawn-vampire-lord-78
title: Vampire Lord forgets an earlier destruction once revived
question: Vampire Lord dies to my opponent's effect, is revived, then dies in battle that turn. Does it return?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
A: {monsters: [Vampire Lord], spells: [Call of the Haunted]}
B: {monsters: [Blue-Eyes White Dragon], hand: [Fissure]}
play:
  - {activate: Fissure}
  - resolve
  - {activate: Call of the Haunted, target: Vampire Lord}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
asks: {where: Vampire Lord}
expect: {value: graveyard}
---
id: edison-drawn-vandalgyon-the-dark-dragon-lord-21
title: Van'Dalgyon's two effects can be ordered freely
question: Vanity's Call negates a spell and a trap of my opponent. Can Van'Dalgyon destroy as link 1 and burn as link 2?
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
ruleset: edison
turn: B
A: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Jar of Greed, Vanity's Call]}
B: {hand: [Pot of Greed], spells: [Dark Bribe], monsters: [Battle Ox]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Dark Bribe}
  - {activate: Vanity's Call}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Battle Ox}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
asks: {destroyed: Battle Ox}
expect: {answer: yes, B: {life: 6500}}
---
id: edison-drawn-vandalgyon-the-dark-dragon-lord-33
title: Van'Dalgyon uses an effect for each kind of card negated
question: Vanity's Call negates a spell and a trap of my opponent. Does Van'Dalgyon both burn and destroy?
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
ruleset: edison
turn: B
A: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Jar of Greed, Vanity's Call]}
B: {hand: [Pot of Greed], spells: [Dark Bribe], monsters: [Battle Ox]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Dark Bribe}
  - {activate: Vanity's Call}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, effect: damage}
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes, B: {life: 6500}}
---
id: edison-drawn-vicious-claw-1
title: A borrowed Vicious Claw returns to its owner and works for its user
question: Whose hand does Vicious Claw go to when the opponent had equipped it?
source: https://edisonrul.ing/cards/v/vicious-claw.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull, Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [{card: Vicious Claw, position: face-up, attached_to: Celtic Guardian, owner: A}]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {choose: Battle Ox, by: B}
asks: {count: hand, of: A, card: Vicious Claw}
expect: {value: 1, A: {life: 7400}}
---
id: edison-drawn-volcanic-counter-1
title: Volcanic Counter activates with no other FIRE monster
question: Does Volcanic Counter activate when it is alone in my graveyard?
source: https://edisonrul.ing/cards/v/volcanic-counter.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian]}
B: {graveyard: [Volcanic Counter]}
play:
  - {attack: Celtic Guardian}
asks: {activates: Volcanic Counter}
expect: {answer: yes, A: {life: 8000}, B: {banished: [Volcanic Counter]}}
---
id: edison-drawn-waboku-64
title: Waboku makes a tie one-sided
question: Equal monsters battle and the defender used Waboku. Is the attacker destroyed?
source: https://edisonrul.ing/cards/w/waboku.html
ruleset: edison
phase: battle
A: {monsters: [{card: Mega Thunderball, id: one}]}
B: {monsters: [{card: Mega Thunderball, id: two}], spells: [Waboku]}
play:
  - {attack: one, target: two}
  - {activate: Waboku}
asks: {destroyed: one}
expect: {answer: yes, B: {monsters: [Mega Thunderball]}}
---
id: edison-drawn-white-potan-1
title: White Potan as a tuner protects itself
question: Is a White Potan that became a tuner destroyed by battle?
source: https://edisonrul.ing/cards/w/white-potan.html
ruleset: edison
A: {monsters: [White Potan], hand: [Lightwave Tuning], spells: [Give and Take], graveyard: [Giant Soldier of Stone]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Give and Take, target: [Giant Soldier of Stone, White Potan]}
  - resolve
  - {activate: Lightwave Tuning, target: White Potan}
  - {phase: battle}
  - {attack: White Potan, target: Celtic Guardian}
asks: {destroyed: White Potan}
expect: {answer: no}
---
id: edison-drawn-winged-kuriboh-1
title: Winged Kuriboh protects after it is banished
question: Do I take battle damage after Disappear banishes my destroyed Winged Kuriboh?
source: https://edisonrul.ing/cards/w/winged-kuriboh.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian, Gemini Elf], spells: [Disappear]}
B: {monsters: [{card: Winged Kuriboh, position: defense}]}
play:
  - {attack: Celtic Guardian, target: Winged Kuriboh}
  - {activate: Disappear, target: Winged Kuriboh}
  - {attack: Gemini Elf}
asks: {damaged: B}
expect: {answer: no}
---
id: edison-drawn-winged-kuriboh-lv10-256
title: Winged Kuriboh LV10 is tributed as a cost
question: Is Winged Kuriboh LV10 tributed even if its effect is negated?
source: https://edisonrul.ing/cards/w/winged-kuriboh-lv10.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Celtic Guardian]}
B: {monsters: [Winged Kuriboh LV10]}
play:
  - {attack: Battle Ox, target: Winged Kuriboh LV10}
  - {activate: Winged Kuriboh LV10}
  - {activate: Divine Wrath, cost: Celtic Guardian}
asks: {tributed: Winged Kuriboh LV10}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-drawn-wynn-the-wind-charmer-1
title: Wynn takes nothing if her target is set
question: Does Wynn the Wind Charmer take a monster that Book of Moon sets in response?
source: https://edisonrul.ing/cards/w/wynn-the-wind-charmer.html
ruleset: edison
A: {monsters: [{card: Wynn the Wind Charmer, position: set}]}
B: {monsters: [Luster Dragon], spells: [Book of Moon]}
play:
  - {flip_summon: Wynn}
  - {activate: Wynn, target: Luster Dragon}
  - {activate: Book of Moon, target: Luster Dragon}
asks: {changes-sides: Luster Dragon}
expect: {answer: no}
---
id: edison-drawn-yellow-gadget-264
title: Yellow Gadget misses the timing at link 2
question: I revive Yellow Gadget at chain link 2. Can it search?
source: https://edisonrul.ing/cards/y/yellow-gadget.html
ruleset: edison
A: {spells: [Waboku, Call of the Haunted], graveyard: [Yellow Gadget], deck: [Green Gadget, 5]}
play:
  - {activate: Waboku}
  - {activate: Call of the Haunted, target: Yellow Gadget}
  - resolve
  - {activate: Yellow Gadget}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-zero-gardna-344
title: Zero Gardna cannot be used in the damage step
question: Can I tribute Zero Gardna in the Damage Step?
source: https://edisonrul.ing/cards/z/zero-gardna.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Zero Gardna, Celtic Guardian]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Zero Gardna, at: before-damage-calculation}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-zolga-208
title: Zolga pays whoever tributed it
question: I take Zolga with Change of Heart and tribute summon with it. Who gains life?
source: https://edisonrul.ing/cards/z/zolga.html
ruleset: edison
A: {hand: [Change of Heart, Summoned Skull]}
B: {monsters: [Zolga]}
play:
  - {activate: Change of Heart, target: Zolga}
  - resolve
  - {summon: Summoned Skull, tribute: Zolga}
asks: {gained: A}
expect: {value: 2000, B: {life: 8000}}
---
id: edison-drawn-zoma-the-spirit-59
title: Ha Des silences Zoma
question: Dark Ruler Ha Des destroys Zoma in battle. Does Zoma burn?
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
ruleset: edison
A: {monsters: [Dark Ruler Ha Des], hand: [Pot of Greed]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Pot of Greed}
  - {activate: Zoma the Spirit}
  - {phase: battle}
  - {attack: Dark Ruler Ha Des, target: Zoma the Spirit}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-drawn-zoma-the-spirit-1
title: Zoma stays a trap after Royal Decree
question: Is Zoma the Spirit a monster again after Royal Decree is destroyed?
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
ruleset: edison
A: {spells: [Zoma the Spirit, Royal Decree], hand: [Mystical Space Typhoon]}
play:
  - {activate: Zoma}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
asks: {count: monsters, of: A, is: 1}
expect: {answer: no, A: {spells: [{card: Zoma the Spirit, position: face-up}]}}
---
id: edison-drawn-zombie-world-8
title: Solidarity reads printed types under Zombie World
question: Zombie World is up and my graveyard holds only a printed Zombie. Does Solidarity boost my Battle Ox, now a Zombie?
source: https://edisonrul.ing/cards/z/zombie-world.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [{card: Solidarity, position: face-up}], hand: [Zombie World], graveyard: [Dragon Zombie]}
play:
  - {activate: Zombie World}
asks: {atk: Battle Ox}
expect: {value: 2500}
