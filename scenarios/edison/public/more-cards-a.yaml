# Public rulings by card: A. The cases are model-labelled: no human judge has checked them.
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
id: edison-public-a-legendary-ocean-1
title: A Legendary Ocean lets a level 4 WATER monster pass Gravity Bind
question: Can my level 4 WATER monster attack under A Legendary Ocean and Gravity Bind?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
phase: battle
A: {monsters: [7 Colored Fish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {spells: [{card: Gravity Bind, position: face-up}]}
play:
  - {attack: 7 Colored Fish}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-a-legendary-ocean-2
title: The attack stops under Gravity Bind when A Legendary Ocean is destroyed
question: A Legendary Ocean is destroyed while my level 4 WATER monster attacks under Gravity Bind. Is damage dealt?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
phase: battle
A: {monsters: [7 Colored Fish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {spells: [{card: Gravity Bind, position: face-up}, Mystical Space Typhoon]}
play:
  - {attack: 7 Colored Fish}
  - {activate: Mystical Space Typhoon, target: A Legendary Ocean}
expect: {answer: no}
---
id: edison-public-a-legendary-ocean-3
title: The Legendary Fisherman needs no tribute under A Legendary Ocean and gains nothing
question: I summon The Legendary Fisherman with no tribute under A Legendary Ocean. What is his ATK?
asks: {atk: The Legendary Fisherman}
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {hand: [The Legendary Fisherman], spells: [{card: A Legendary Ocean, position: face-up}]}
play:
  - {summon: The Legendary Fisherman}
expect: {value: 1850}
---
id: sample-a-48-a-legendary-ocean
title: A Legendary Ocean does not weaken machines as Umi does
question: What is the ATK of Mechanicalchaser?
asks: {atk: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {hand: [A Legendary Ocean], monsters: [Mechanicalchaser]}
play:
  - {activate: A Legendary Ocean}
expect: {value: 1850}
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
id: edison-public-acid-trap-hole-1
title: Acid Trap Hole destroys a set Jinzo
question: Acid Trap Hole flips a set Jinzo. Is it destroyed?
asks: {destroyed: Jinzo}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Jinzo}
expect: {answer: yes}
---
id: edison-public-acid-trap-hole-2
title: Acid Trap Hole goes by the DEF that the monster has face-up
question: Acid Trap Hole flips Enraged Muka Muka, whose controller holds four cards. Is it destroyed?
asks: {destroyed: Enraged Muka Muka}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Enraged Muka Muka, position: set}], hand: [Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf]}
play:
  - {activate: Acid Trap Hole, target: Enraged Muka Muka}
expect: {answer: no}
---
id: edison-public-acid-trap-hole-3
title: A monster that Acid Trap Hole destroys still gets its flip effect
question: Acid Trap Hole flips and destroys Man-Eater Bug. Does the Bug work?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole], monsters: [Celtic Guardian]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Man-Eater Bug}
expect: {answer: yes}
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
id: sample-a-93-airknight-parshath
title: Parshath does not pierce a Shogun that attacks it from defense
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [{card: Total Defense Shogun, position: defense}]}
B: {monsters: [Airknight Parshath]}
play:
  - {attack: Total Defense Shogun, target: Airknight Parshath}
expect: {value: 350}
---
id: sample-b-23-alien-hypno
title: Skill Drain hands back what Alien Hypno took
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/alien-hypno.html
A: {monsters: [Alien Hypno]}
B: {monsters: [{card: Celtic Guardian, counters: {A: 1}}], spells: [Skill Drain]}
play:
  - {summon: Alien Hypno}
  - {activate: Alien Hypno, target: Celtic Guardian}
  - resolve
  - {activate: Skill Drain}
expect: {value: 1}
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
id: sample-b-35-altar-for-tribute
title: A negated Altar for Tribute has still cost the monster
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/altar-for-tribute.html
A: {monsters: [Celtic Guardian], spells: [Altar for Tribute]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Altar for Tribute, cost: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: sample-b-161-amazoness-archers
title: Negate Attack ends the battle phase despite Amazoness Archers
question: Is the last play legal?
asks: {legal: 5}
ruleset: edison
source: https://edisonrul.ing/cards/a/amazoness-archers.html
phase: battle
A: {monsters: [Celtic Guardian, Battle Ox]}
B: {monsters: [Amazoness Fighter], spells: [Amazoness Archers, Negate Attack]}
play:
  - {attack: Celtic Guardian, target: Amazoness Fighter}
  - {activate: Amazoness Archers}
  - {activate: Negate Attack}
  - resolve
  - {attack: Battle Ox, target: Amazoness Fighter}
expect: {answer: no, verdict: illegal, stopped_at: 5}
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
id: sample-b-31-ancient-city-rainbow-ruins
title: Rainbow Ruins negates twice in one chain
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-city-rainbow-ruins.html
A: {hand: [Pot of Greed], spells: [Jar of Greed]}
B: {monsters: [Crystal Beast Amber Mammoth, Crystal Beast Topaz Tiger], spells: [{card: Ancient City - Rainbow Ruins, position: face-up}, {card: Crystal Beast Ruby Carbuncle, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}, {card: Crystal Beast Emerald Tortoise, position: face-up}]}
play:
  - {activate: Pot of Greed}
  - {activate: Ancient City - Rainbow Ruins, cost: Crystal Beast Amber Mammoth}
  - {activate: Jar of Greed}
  - {activate: Ancient City - Rainbow Ruins, cost: Crystal Beast Topaz Tiger}
expect: {answer: no}
---
id: sample-b-6-ancient-fairy-dragon
title: A negated Ancient Fairy Dragon does not cost the battle phase
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon, Battle Ox], hand: [Celtic Guardian]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Ancient Fairy Dragon, effect: 1}
  - {activate: Divine Wrath, cost: Mystical Elf}
  - resolve
  - {phase: battle}
  - {attack: Battle Ox}
expect: {value: 1700}
---
id: sample-a-17-ancient-forest
title: Ancient Forest turns defenders to attack as it resolves
question: In what position does Mystical Elf end up?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
A: {hand: [Ancient Forest]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Ancient Forest}
expect: {value: attack}
---
id: sample-a-43-ancient-forest
title: Stardust Dragon can answer Ancient Forest's destruction
question: Is Ancient Forest negated?
asks: {negated: Ancient Forest}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Stardust Dragon], spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {attack: Stardust Dragon}
  - {phase: main2}
  - {activate: Stardust Dragon, at: end-step}
expect: {answer: yes}
---
id: sample-b-69-ancient-gear-gadjiltron-chimera
title: Gadjiltron Chimera gains Green Gadget's ATK without a chain
question: What is the ATK of Ancient Gear Gadjiltron Chimera?
asks: {atk: Ancient Gear Gadjiltron Chimera}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-chimera.html
A: {monsters: [Green Gadget], hand: [Ancient Gear Gadjiltron Chimera]}
play:
  - {summon: Ancient Gear Gadjiltron Chimera, tribute: Green Gadget}
expect: {value: 2600, chains: []}
---
id: sample-b-133-ancient-gear-gadjiltron-chimera
title: Gadjiltron Chimera burns though it died in the same battle
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-chimera.html
A: {monsters: [Yellow Gadget], hand: [Ancient Gear Gadjiltron Chimera]}
B: {monsters: [Horus the Black Flame Dragon LV6]}
play:
  - {summon: Ancient Gear Gadjiltron Chimera, tribute: Yellow Gadget}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Chimera, target: Horus the Black Flame Dragon LV6}
expect: {value: 700}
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
id: edison-public-ancient-gear-gadjiltron-dragon-1
title: Gadjiltron Dragon does not stop a face-up trap's effect
question: Ancient Gear Gadjiltron Dragon attacks. Can I use my face-up Ultimate Offering?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon]}
B: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
play:
  - {attack: Ancient Gear Gadjiltron Dragon}
  - {activate: Ultimate Offering, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-ancient-gear-gadjiltron-dragon-2
title: Two Red Gadgets give Gadjiltron Dragon one burn
question: I tribute two Red Gadgets for Ancient Gear Gadjiltron Dragon and attack directly. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
A: {monsters: [Red Gadget, Red Gadget], hand: [Ancient Gear Gadjiltron Dragon]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Red Gadget, Red Gadget]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon}
expect: {value: 3400}
---
id: edison-public-ancient-gear-gadjiltron-dragon-3
title: Gadjiltron Dragon's Yellow Gadget burn comes although Ryko destroys it
question: Ancient Gear Gadjiltron Dragon was summoned with Yellow Gadget, and the Ryko that it beats destroys it. How much effect damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
A: {monsters: [Yellow Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Yellow Gadget, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Ancient Gear Gadjiltron Dragon}
expect: {value: 600}
---
id: sample-b-76-ancient-gear-gadjiltron-dragon
title: Gadjiltron Dragon gains its Gadget effect without a chain
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
A: {monsters: [Green Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Green Gadget, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon, target: Mystical Elf}
expect: {value: 1000, chains: []}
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
id: edison-public-ancient-gear-golem-1
title: The Shallow Grave cannot revive Ancient Gear Golem
question: Can The Shallow Grave summon Ancient Gear Golem face-down?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-golem.html
A: {hand: [The Shallow Grave], graveyard: [Ancient Gear Golem]}
B: {graveyard: [Celtic Guardian]}
play:
  - {activate: The Shallow Grave, target: [Ancient Gear Golem, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-ancient-gear-golem-2
title: Ancient Gear Golem does not stop a face-up Skull Lair
question: Ancient Gear Golem attacks. Can I use my face-up Skull Lair?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-golem.html
phase: battle
A: {monsters: [Ancient Gear Golem, Kuriboh]}
B: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
play:
  - {attack: Ancient Gear Golem}
  - {activate: Skull Lair, cost: Celtic Guardian, at: attack-declaration}
expect: {answer: yes}
---
id: sample-b-67-ante
title: Ante counts the levels that A Legendary Ocean lowers
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/ante.html
A: {hand: [Ante, 7 Colored Fish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Ante}
expect: {value: 1000}
---
id: edison-public-anteatereatingant-1
title: Anteatereatingant cannot use its effect on the first turn
question: Can Anteatereatingant destroy a spell or trap on the first turn of the duel, when it could not attack anyway?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
turn_number: 1
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-anteatereatingant-2
title: Anteatereatingant gives up its attack only once a turn
question: Can Anteatereatingant use its effect twice in a turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force, Dimensional Prison]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Anteatereatingant, target: Dimensional Prison}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-anteatereatingant-3
title: Anteatereatingant cannot be revived even after a proper summon
question: Can Call of the Haunted revive a Anteatereatingant that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {graveyard: [Anteatereatingant], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Call of the Haunted, target: Anteatereatingant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-anteatereatingant-4
title: Skill Drain does not give Anteatereatingant its attack back
question: I chain Skill Drain to the effect of Anteatereatingant. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant], spells: [Skill Drain]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Anteatereatingant}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-anteatereatingant-5
title: Anteatereatingant may attack after being turned down and up
question: Anteatereatingant uses its effect, is turned face-down and is flip summoned. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant], hand: [Book of Moon]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Book of Moon, target: Anteatereatingant}
  - {flip_summon: Anteatereatingant}
  - {phase: battle}
  - {attack: Anteatereatingant}
expect: {answer: yes}
---
id: sample-a-123-anteatereatingant
title: A field spell can pay for Anteatereatingant
question: Are these plays legal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {hand: [Anteatereatingant], spells: [{card: Umi, position: face-up}, Sakuretsu Armor]}
play:
  - {special_summon: Anteatereatingant, cost: [Umi, Sakuretsu Armor]}
expect: {answer: yes}
---
id: edison-public-anti-spell-fragrance-1
title: A spell set under Anti-Spell Fragrance cannot be used in the same turn
question: Under Anti-Spell Fragrance, can I set Smashing Ground and activate it at once?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anti-spell-fragrance.html
A: {hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian], spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {set: Smashing Ground}
  - {activate: Smashing Ground}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-anti-spell-fragrance-2
title: A spell can still be discarded as a cost under Anti-Spell Fragrance
question: Can I discard a spell for Raigeki Break under Anti-Spell Fragrance?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anti-spell-fragrance.html
A: {hand: [Smashing Ground], spells: [Raigeki Break]}
B: {spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {activate: Raigeki Break, cost: Smashing Ground, target: Anti-Spell Fragrance}
expect: {answer: yes}
---
id: edison-drawn-apprentice-magician-49
title: Apprentice Magician places no counter when summoned face-down
question: Apprentice Magician fetches another copy face-down. How many counters does that copy place?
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
id: edison-public-apprentice-magician-1
title: Apprentice Magician summons even when it is banished
question: Apprentice Magician is destroyed by battle under Banisher of the Light. Does it summon?
asks: {summoned: Old Vindictive Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Banisher of the Light]}
B: {monsters: [{card: Apprentice Magician, position: defense}], deck: [Old Vindictive Magician, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: Old Vindictive Magician}
expect: {answer: yes}
---
id: edison-public-apprentice-magician-2
title: A stolen Apprentice Magician summons for its owner
question: I control the opponent's Apprentice Magician and it is destroyed by battle. Do they get the monster?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [{card: Apprentice Magician, owner: B}]}
B: {monsters: [Gene-Warped Warwolf], deck: [Old Vindictive Magician, 10]}
play:
  - {attack: Apprentice Magician, target: Gene-Warped Warwolf}
  - {activate: Apprentice Magician, choose: Old Vindictive Magician, by: B}
expect: {answer: yes}
---
id: edison-public-apprentice-magician-3
title: Apprentice Magician places no counter when it arrives face-down
question: One Apprentice Magician summons another face-down. How many counters does my Breaker have?
asks: {counters: Breaker the Magical Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Apprentice Magician, position: defense}, Breaker the Magical Warrior], deck: [{card: Apprentice Magician, id: second}, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: second}
expect: {value: 0}
---
id: sample-a-153-apprentice-magician
title: Apprentice Magician activates at the end of the damage step
question: Does Apprentice Magician activate at the end of the damage step?
asks: {activates: Apprentice Magician, at: damage-step-end}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Apprentice Magician], deck: [Old Vindictive Magician, 5]}
play:
  - {attack: Battle Ox, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: Old Vindictive Magician}
expect: {answer: yes}
---
id: edison-public-appropriate-1
title: Two copies of Appropriate draw four cards
question: I have two copies of Appropriate face-up and the opponent uses Jar of Greed. How many cards do I draw?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/appropriate.html
A: {spells: [Jar of Greed]}
B: {spells: [{card: Appropriate, position: face-up}, {card: Appropriate, position: face-up}]}
play:
  - {activate: Jar of Greed}
expect: {value: 4}
---
id: edison-public-appropriate-2
title: Appropriate misses a draw that was not the last thing to happen
question: The opponent draws at chain link 2, and link 1 destroys a monster. Can I flip Appropriate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/appropriate.html
A: {hand: [Smashing Ground], spells: [Jar of Greed]}
B: {monsters: [Celtic Guardian], spells: [Appropriate]}
play:
  - {activate: Smashing Ground}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Appropriate}
expect: {answer: no, verdict: illegal, stopped_at: 4}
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
id: sample-b-3-arcana-force-i-the-magician
title: The Magician remembers its coin after Skill Drain is gone
question: What is the ATK of Arcana Force I - The Magician?
asks: {atk: Arcana Force I - The Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcana-force-i-the-magician.html
A: {hand: [Arcana Force I - The Magician, Mystical Space Typhoon, Pot of Greed]}
B: {spells: [Skill Drain]}
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
  - resolve
  - {activate: Pot of Greed}
expect: {value: 2200}
---
id: sample-b-117-arcana-force-xiv-temperance
title: Temperance remembers its coin after Skill Drain is gone
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcana-force-xiv-temperance.html
A: {monsters: [Celtic Guardian], hand: [Arcana Force XIV - Temperance, Mystical Space Typhoon]}
B: {spells: [Skill Drain]}
play:
  - {summon: Arcana Force XIV - Temperance, tribute: Celtic Guardian}
  - {activate: Arcana Force XIV - Temperance, toss: tails}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
  - resolve
  - {phase: battle}
  - {attack: Arcana Force XIV - Temperance}
expect: {value: 1200}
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
id: edison-public-arcanite-magician-1
title: Book of Moon keeps Arcanite Magician from getting its counters
question: Book of Moon is chained to Arcanite Magician's summon trigger. How many counters does it get?
asks: {counters: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [X-Saber Airbellum, Mystical Elf], extra: [Arcanite Magician]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: Arcanite Magician, cost: [X-Saber Airbellum, Mystical Elf]}
  - {activate: Arcanite Magician, effect: counters}
  - {activate: Book of Moon, target: Arcanite Magician}
expect: {value: 0}
---
id: edison-public-arcanite-magician-2
title: Skill Drain takes the counters off Arcanite Magician
question: Arcanite Magician has two counters when Skill Drain resolves. How many are left?
asks: {counters: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [{card: Arcanite Magician, counters: 2}]}
B: {spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
expect: {value: 0}
---
id: edison-public-arcanite-magician-3
title: Arcanite Magician destroys twice in one turn
question: Can I use both of Arcanite Magician's counters in one turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [{card: Arcanite Magician, counters: 2}]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {activate: Arcanite Magician, effect: destroy, target: Celtic Guardian}
  - resolve
  - {activate: Arcanite Magician, effect: destroy, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {monsters: [{card: Arcanite Magician, atk: 400}]}, B: {monsters: []}}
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
question: Kristya summons itself, and Black Horn of Heaven stops it. Does Kristya's summon activate and start a chain?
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
id: edison-public-archlord-kristya-1
title: Kristya goes to the deck even under Macro Cosmos
question: Smashing Ground destroys Kristya under Macro Cosmos. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: deck}
---
id: edison-public-archlord-kristya-2
title: Bottomless Trap Hole banishes Kristya
question: Bottomless Trap Hole destroys Kristya. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Archlord Kristya], monsters: [Celtic Guardian, Mystical Elf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Archlord Kristya, tribute: [Celtic Guardian, Mystical Elf]}
  - {activate: Bottomless Trap Hole}
expect: {value: banished}
---
id: edison-public-archlord-kristya-3
title: Kristya goes to the graveyard when its summon is negated
question: Solemn Judgment negates the summon of Kristya. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Archlord Kristya], monsters: [Celtic Guardian, Mystical Elf]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Archlord Kristya, tribute: [Celtic Guardian, Mystical Elf]}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: edison-public-archlord-kristya-4
title: Kristya goes to the graveyard under Skill Drain
question: Smashing Ground destroys Kristya under Skill Drain. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: graveyard}
---
id: edison-public-archlord-kristya-6
title: Future Fusion cannot be activated under Kristya
question: Can I activate Future Fusion while Kristya is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Future Fusion], deck: [Cyber Dragon, Mechanicalchaser, 10], extra: [Chimeratech Overdragon]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Future Fusion, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-archlord-kristya-7
title: Tragoedia cannot come down in the battle that destroys Kristya
question: Blue-Eyes White Dragon destroys my Kristya by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Archlord Kristya], hand: [Tragoedia]}
play:
  - {attack: Blue-Eyes White Dragon, target: Archlord Kristya}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-143-archlord-kristya
title: Archlord Kristya can be revived by an effect
question: Is Archlord Kristya summoned?
asks: {summoned: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Monster Reborn], graveyard: [Archlord Kristya]}
play:
  - {activate: Monster Reborn, target: Archlord Kristya}
expect: {answer: yes}
---
id: sample-b-88-armageddon-knight
title: Armageddon Knight banishes under Macro Cosmos
question: Where does Dark Magician end up?
asks: {where: Dark Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Armageddon Knight], deck: [Dark Magician, 5]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Dark Magician}
expect: {value: banished}
---
id: edison-public-armed-dragon-lv5-1
title: Armed Dragon LV5 cannot pay its cost under Macro Cosmos
question: Can Armed Dragon LV5 destroy a monster while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Armed Dragon LV5, cost: Summoned Skull, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv5-2
title: Book of Moon saves the target of Armed Dragon LV5
question: I chain Book of Moon on the monster that Armed Dragon LV5 targets. Is it destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Armed Dragon LV5, cost: Summoned Skull, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-armed-dragon-lv5-3
title: Armed Dragon LV5 goes by the target's current ATK
question: Can Armed Dragon LV5 send Battle Ox to destroy a Celtic Guardian that has Axe of Despair?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Armed Dragon LV5, cost: Battle Ox, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv5-4
title: Armed Dragon LV5 forgets its battle when it leaves and comes back
question: Armed Dragon LV5 wins a battle, is destroyed and is revived. Can it level up in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
phase: battle
A: {monsters: [Armed Dragon LV5], spells: [Call of the Haunted], deck: [Armed Dragon LV7, 10]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {attack: Armed Dragon LV5, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Armed Dragon LV5}
  - resolve
  - {activate: Call of the Haunted, target: Armed Dragon LV5}
  - {phase: end}
  - {activate: Armed Dragon LV5, choose: Armed Dragon LV7}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: sample-a-28-armed-dragon-lv5
title: Armed Dragon LV5 needs a monster that it can destroy
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Petit Angel]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Armed Dragon LV5, cost: Petit Angel, target: Blue-Eyes White Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-public-armed-dragon-lv7-1
title: Level Up! can summon Armed Dragon LV7
question: Can Level Up! on Armed Dragon LV5 summon Armed Dragon LV7?
asks: {summoned: Armed Dragon LV7}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {hand: [Level Up!], monsters: [Armed Dragon LV5], deck: [Armed Dragon LV7, 10]}
B: {}
play:
  - {activate: Level Up!, cost: Armed Dragon LV5}
expect: {answer: yes}
---
id: edison-public-armed-dragon-lv7-2
title: Armed Dragon LV7 cannot be revived
question: Can Call of the Haunted revive a Armed Dragon LV7 that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {spells: [Call of the Haunted], graveyard: [Armed Dragon LV7]}
B: {}
play:
  - {activate: Call of the Haunted, target: Armed Dragon LV7}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv7-3
title: Armed Dragon LV7 goes by current ATK and spares set monsters
question: Armed Dragon LV7 sends Battle Ox. Is a Celtic Guardian with Axe of Despair destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {monsters: [Armed Dragon LV7], hand: [Battle Ox]}
B: {monsters: [Celtic Guardian, Mystical Elf, {card: Kuriboh, position: set}], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Armed Dragon LV7, cost: Battle Ox}
expect: {answer: no, B: {monsters: [Celtic Guardian, Kuriboh]}}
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
id: edison-public-assault-mode-activate-1
title: Assault Mode Activate can tribute a face-down synchro monster
question: Can I tribute a face-down Stardust Dragon for Assault Mode Activate?
asks: {summoned: Stardust Dragon/Assault Mode}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [{card: Stardust Dragon, position: set}], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 10]}
B: {}
play:
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-assault-mode-activate-2
title: Assault Mode Activate can tribute the opponent's synchro monster after Soul Exchange
question: After Soul Exchange, can I tribute their Stardust Dragon for Assault Mode Activate?
asks: {summoned: Stardust Dragon/Assault Mode}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {hand: [Soul Exchange], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 10]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Soul Exchange, target: Stardust Dragon}
  - resolve
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-assault-mode-activate-3
title: Assault Mode Activate needs the monster in the deck
question: My Stardust Dragon/Assault Mode is in my hand. Can I activate Assault Mode Activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [Stardust Dragon], spells: [Assault Mode Activate], hand: [Stardust Dragon/Assault Mode]}
B: {}
play:
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-73-assault-mode-activate
title: A negated Assault Mode Activate has still cost the synchro
question: Where does Stardust Dragon end up?
asks: {where: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [Stardust Dragon], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 5]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: edison-public-astral-barrier-2
title: Astral Barrier is too late in the damage step
question: Can I use a face-up Astral Barrier once the damage step has begun?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/astral-barrier.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [{card: Astral Barrier, position: face-up}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Astral Barrier, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-107-astral-barrier
title: Astral Barrier is activated to make the attack direct
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/astral-barrier.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Astral Barrier, position: face-up}]}
play:
  - {attack: Battle Ox, target: Mystical Elf}
  - {activate: Astral Barrier}
expect: {value: 1700}
---
id: edison-public-asura-priest-1
title: Asura Priest cannot attack directly after it has cleared the field
question: Asura Priest destroys the only monster. Can it then attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Asura Priest}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-asura-priest-2
title: Asura Priest may go on after another monster has attacked
question: Can Asura Priest attack, let another monster attack, and attack again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Asura Priest, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf, Kuriboh]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {attack: Asura Priest, target: Kuriboh}
expect: {answer: yes}
---
id: edison-public-asura-priest-3
title: Asura Priest attacks Spirit Reaper only once
question: Can Asura Priest attack Spirit Reaper twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Asura Priest, target: Spirit Reaper}
  - {attack: Asura Priest, target: Spirit Reaper}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-asura-priest-4
title: Asura Priest attacks directly in a replay
question: The only monster leaves after Asura Priest attacks it. How much damage does the Priest deal if it tries to attack directly?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Asura Priest], spells: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
  - {attack: Asura Priest}
expect: {value: 1700}
---
id: edison-public-asura-priest-5
title: Asura Priest pays Toll for each attack
question: Asura Priest attacks two monsters under Toll. What is my life?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: Toll, position: face-up}]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Asura Priest, target: Mystical Elf}
expect: {value: 7000}
---
id: edison-public-asura-priest-6
title: Asura Priest activates again after Light and Darkness Dragon negates it
question: Light and Darkness Dragon negates Asura Priest's return. Where is it after the end phase?
asks: {where: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/a/asura-priest.html
A: {hand: [Asura Priest]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {summon: Asura Priest}
  - {phase: draw}
expect: {value: hand, B: {monsters: [{card: Light and Darkness Dragon, atk: 800}]}}
---
id: sample-b-104-atomic-firefly
title: A set Atomic Firefly deals no damage
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/atomic-firefly.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Atomic Firefly, position: set}]}
play:
  - {attack: Celtic Guardian, target: Atomic Firefly}
expect: {value: 0}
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
id: sample-b-97-attack-reflector-unit
title: A set Cyber Dragon pays for Attack Reflector Unit
question: Is Cyber Barrier Dragon summoned?
asks: {summoned: Cyber Barrier Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/a/attack-reflector-unit.html
A: {monsters: [{card: Cyber Dragon, position: set}], spells: [Attack Reflector Unit], hand: [Cyber Barrier Dragon]}
play:
  - {activate: Attack Reflector Unit, cost: Cyber Dragon}
expect: {answer: yes}
---
id: edison-public-aurkus-lightsworn-druid-1
title: Aurkus keeps its own player from targeting Lightsworns in the graveyard
question: I control Aurkus. Can my Monster Reincarnation target Jain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid'], hand: [Monster Reincarnation, Celtic Guardian], graveyard: ['Jain, Lightsworn Paladin']}
play:
  - {activate: Monster Reincarnation, cost: Celtic Guardian, target: 'Jain, Lightsworn Paladin'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-aurkus-lightsworn-druid-2
title: Aurkus does not undo a target that is already chosen
question: Raigeki Break targets Jain, and I chain Call of the Haunted for Aurkus. Is Jain destroyed?
asks: {destroyed: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
note: The ruling names Glorious Illusion; Call of the Haunted stands in for it.
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: ['Jain, Lightsworn Paladin'], spells: [Call of the Haunted], graveyard: ['Aurkus, Lightsworn Druid']}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: 'Jain, Lightsworn Paladin'}
  - {activate: Call of the Haunted, target: 'Aurkus, Lightsworn Druid'}
expect: {answer: yes}
---
id: edison-public-aurkus-lightsworn-druid-3
title: A beaten Aurkus still shields the graveyard from Kycoo
question: Kycoo destroys Aurkus by battle. Can it banish Jain from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: ['Aurkus, Lightsworn Druid'], graveyard: ['Jain, Lightsworn Paladin', Celtic Guardian]}
play:
  - {attack: Kycoo the Ghost Destroyer, target: 'Aurkus, Lightsworn Druid'}
  - {activate: Kycoo the Ghost Destroyer, target: 'Jain, Lightsworn Paladin'}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-aurkus-lightsworn-druid-4
title: Aurkus mills nothing while it is face-down
question: Book of Eclipse is chained to the mill of Aurkus, and later turns it back up. How many cards do I mill in all?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {activate: Book of Eclipse}
  - {phase: draw}
expect: {value: 2, chains: [['Aurkus, Lightsworn Druid', Book of Eclipse], ['Aurkus, Lightsworn Druid']]}
---
id: edison-public-aurkus-lightsworn-druid-5
title: Lightsworn mills each have their own chain
question: I control Aurkus and Jain in the end phase. Do their effects form one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid', 'Jain, Lightsworn Paladin']}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {activate: 'Jain, Lightsworn Paladin'}
expect: {answer: no, chains: [['Aurkus, Lightsworn Druid'], ['Jain, Lightsworn Paladin']]}
---
id: edison-public-aurkus-lightsworn-druid-6
title: Aurkus mills the last card of the deck
question: I have one card in my deck when Aurkus mills. Is it sent?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid'], deck: [Celtic Guardian]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
expect: {answer: yes, A: {graveyard: [Celtic Guardian]}}
---
id: edison-public-aurkus-lightsworn-druid-7
title: Aurkus mills again after Book of Eclipse turns it back up
question: Aurkus has milled, and my opponent's Book of Eclipse then sets and flips it. Does it mill again?
asks: {activates: 'Aurkus, Lightsworn Druid', times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - resolve
  - {activate: Book of Eclipse}
  - {phase: draw}
expect: {answer: yes}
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
id: edison-public-autonomous-action-unit-1
title: Giant Trunade destroys the monster of Autonomous Action Unit
question: Giant Trunade returns Autonomous Action Unit to my hand. Is the monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/autonomous-action-unit.html
A: {hand: [Autonomous Action Unit, Giant Trunade]}
B: {graveyard: [Celtic Guardian]}
play:
  - {activate: Autonomous Action Unit, target: Celtic Guardian}
  - resolve
  - {activate: Giant Trunade}
expect: {answer: yes, chains: [[Autonomous Action Unit], [Giant Trunade]]}
---
id: sample-a-80-autonomous-action-unit
title: A negated Autonomous Action Unit has still cost 1500
question: How much life has A left?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/autonomous-action-unit.html
A: {hand: [Autonomous Action Unit]}
B: {graveyard: [Celtic Guardian], spells: [Solemn Judgment]}
play:
  - {activate: Autonomous Action Unit, target: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {value: 6500}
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
