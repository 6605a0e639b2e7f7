# Public rulings on the less played cards, M to R. The cases are model-labelled: no human judge has checked them.
id: edison-pool-imperial-custom-trap-monster
title: Imperial Custom protects a trap monster
question: Does Dark Hole destroy Embodiment of Apophis under Imperial Custom?
source: https://edisonrul.ing/cards/i/imperial-custom.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {spells: [Embodiment of Apophis, {card: Imperial Custom, position: face-up}]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Dark Hole}
asks: {destroyed: Apophis}
expect: {answer: no}
---
id: edison-pool-machina-armored-unit-type-on-the-field
title: Machina Armored Unit needs a Machine on the field too
question: Cyber Dragon is a Warrior by DNA Surgery when it is destroyed. Can I use Machina Armored Unit?
source: https://edisonrul.ing/cards/m/machina-armored-unit.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [DNA Surgery]}
B: {monsters: [Cyber Dragon], spells: [{card: Machina Armored Unit, position: face-up}], deck: [Proto-Cyber Dragon, 3]}
play:
  - {activate: DNA Surgery, choose: Warrior}
  - resolve
  - {attack: Blue-Eyes, target: Cyber Dragon}
  - {activate: Armored Unit}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-magic-planter-trap-monster
title: A trap monster pays for Magic Planter
question: Can I send Embodiment of Apophis for Magic Planter while it is a monster?
source: https://edisonrul.ing/cards/m/magic-planter.html
ruleset: edison
A: {hand: [Magic Planter], spells: [Embodiment of Apophis]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Magic Planter, cost: Apophis}
asks: legal
expect: {answer: yes}
---
id: edison-pool-magic-reflector-swords
title: Magic Reflector does not prolong Swords of Revealing Light
question: Is Swords of Revealing Light destroyed on time if it has a Magic Reflector counter?
source: https://edisonrul.ing/cards/m/magic-reflector.html
ruleset: edison
A: {hand: [Swords of Revealing Light, Magic Reflector]}
play:
  - {activate: Swords}
  - resolve
  - {activate: Magic Reflector, target: Swords}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {destroyed: Swords}
expect: {answer: yes, A: {spells: []}}
---
id: edison-pool-maji-gire-panda-type-on-the-field
title: Maji-Gire Panda counts a Beast of DNA Surgery
question: What is the Panda's ATK after a monster that DNA Surgery made a Beast is destroyed?
source: https://edisonrul.ing/cards/m/maji-gire-panda.html
ruleset: edison
A: {monsters: [Maji-Gire Panda], spells: [DNA Surgery], hand: [Fissure]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: DNA Surgery, choose: Beast}
  - resolve
  - {activate: Fissure}
asks: {atk: Panda}
expect: {value: 1500}
---
id: edison-pool-marshmallon-glasses-direct
title: Marshmallon Glasses stops a direct attacker
question: Can Inaba White Rabbit attack directly past Marshmallon and its Glasses?
source: https://edisonrul.ing/cards/m/marshmallon-glasses.html
ruleset: edison
phase: battle
A: {monsters: [Inaba White Rabbit]}
B: {monsters: [Marshmallon], spells: [{card: Marshmallon Glasses, position: face-up}]}
play:
  - {attack: Inaba}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-max-warrior-skipped
title: Max Warrior recovers without a standby phase
question: What is the halved Max Warrior's ATK in my main phase if my standby phase was skipped?
source: https://edisonrul.ing/cards/m/max-warrior.html
ruleset: edison
phase: battle
A: {monsters: [Max Warrior], spells: [Solomon's Lawbook]}
B: {monsters: [Kuriboh]}
play:
  - {attack: Max Warrior, target: Kuriboh}
  - {phase: main2}
  - {activate: Solomon}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {atk: Max Warrior}
expect: {value: 1800}
---
id: edison-pool-metal-reflect-slime-feather-duster
title: Harpie's Feather Duster destroys a trap monster
question: Does Harpie's Feather Duster destroy Embodiment of Apophis while that is a monster?
source: https://edisonrul.ing/cards/m/metal-reflect-slime.html
ruleset: edison
A: {hand: [Harpie's Feather Duster]}
B: {spells: [Embodiment of Apophis, Mirror Force]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Feather Duster}
asks: {destroyed: Apophis}
expect: {answer: yes}
---
id: edison-pool-metal-reflect-slime-moisture-creature
title: Moisture Creature destroys a trap monster
question: Does Moisture Creature destroy Embodiment of Apophis while that is a monster?
source: https://edisonrul.ing/cards/m/metal-reflect-slime.html
ruleset: edison
A: {monsters: [Sangan, Kuriboh, Battle Ox], hand: [Moisture Creature], deck: [5]}
B: {spells: [Embodiment of Apophis, Mirror Force]}
play:
  - {activate: Apophis}
  - resolve
  - {summon: Moisture, tribute: [Sangan, Kuriboh, Battle Ox]}
asks: {destroyed: Apophis}
expect: {answer: yes}
---
id: edison-pool-metalmorph-avatar
title: Metalmorph counts The Wicked Avatar once
question: With what ATK does Cannon Soldier with Metalmorph attack The Wicked Avatar?
source: https://edisonrul.ing/cards/m/metalmorph.html
ruleset: edison
phase: battle
A: {monsters: [Cannon Soldier], spells: [Metalmorph]}
B: {monsters: [The Wicked Avatar]}
play:
  - {activate: Metalmorph, target: Cannon Soldier}
  - resolve
  - {attack: Cannon Soldier, target: Avatar}
asks: {battles-with: Cannon Soldier}
expect: {value: 2600, A: {life: 7900}}
---
id: edison-pool-minefieldriller-flipped
title: Minefieldriller does nothing if the attack flipped it
question: My set Minefieldriller is destroyed by battle. Can I take back a field spell?
source: https://edisonrul.ing/cards/m/minefieldriller.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Minefieldriller, position: set}], graveyard: [Umi]}
play:
  - {attack: Blue-Eyes, target: Minefieldriller}
  - {activate: Minefieldriller, target: Umi}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-misfortune-unaffected
title: Horus LV6 attacks in spite of Misfortune
question: Can my Horus LV6 attack in the turn of my Misfortune?
source: https://edisonrul.ing/cards/m/misfortune.html
ruleset: edison
A: {monsters: [Horus the Black Flame Dragon LV6], hand: [Misfortune]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Misfortune, target: Battle Ox}
  - {phase: battle}
  - {attack: Horus, target: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-monster-recovery-borrowed
title: Monster Recovery takes a monster that the opponent owns
question: Does Monster Recovery send my opponent's monster that I control to the deck?
source: https://edisonrul.ing/cards/m/monster-recovery.html
ruleset: edison
A: {monsters: [{card: Battle Ox, owner: B}], hand: [Monster Recovery, Kuriboh]}
play:
  - {activate: Monster Recovery, target: Battle Ox, choose: Kuriboh}
asks: {to-deck: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-morphtronic-celfon-forbidden
title: What Celfon may no longer summon is destroyed
question: Fossil Dyna is revived in answer to Celfon. Where does the Morphtronic that it finds go?
source: https://edisonrul.ing/cards/m/morphtronic-celfon.html
ruleset: edison
A: {monsters: [Morphtronic Celfon], deck: [Morphtronic Radion, 5]}
B: {spells: [Call of the Haunted], graveyard: [Fossil Dyna Pachycephalo]}
play:
  - {activate: Celfon, effect: 1, die: 1}
  - {activate: Call of the Haunted, target: Fossil Dyna}
asks: {where: Radion}
expect: {value: graveyard}
---
id: edison-pool-morphtronic-magnen-ring
title: Ring of Magnetism prevails over Magnen
question: Can Magnen attack the weaker monster if that has Ring of Magnetism?
source: https://edisonrul.ing/cards/m/morphtronic-magnen.html
ruleset: edison
phase: battle
A: {monsters: [Morphtronic Magnen]}
B: {monsters: [Gemini Elf, Battle Ox], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Battle Ox}]}
play:
  - {attack: Magnen, target: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-morphtronic-map-flipped
title: A monster flipped by an attack gives Morphtronic Map no counter
question: How many counters does Morphtronic Map get when an attack flips a monster?
source: https://edisonrul.ing/cards/m/morphtronic-map.html
ruleset: edison
phase: battle
A: {monsters: [Kuriboh], spells: [{card: Morphtronic Map, position: face-up}]}
B: {monsters: [{card: Battle Ox, position: set}]}
play:
  - {attack: Kuriboh, target: Battle Ox}
asks: {counters: Morphtronic Map}
expect: {value: 0}
---
id: edison-pool-morphtronic-monitron-damage-step
title: Morphtronic Monitron cannot be used in the damage step
question: Giant Rat summons Celfon. Can Morphtronic Monitron turn it?
source: https://edisonrul.ing/cards/m/morphtronic-monitron.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Giant Rat], deck: [Morphtronic Celfon, 4], spells: [{card: Morphtronic Monitron, position: face-up}]}
play:
  - {attack: Gemini Elf, target: Giant Rat}
  - {activate: Giant Rat}
  - resolve
  - {activate: Monitron}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-mosaic-manticore-stolen
title: A stolen Mosaic Manticore brings nothing back
question: My opponent keeps my Mosaic Manticore with Snatch Steal. Does it activate in a standby phase?
source: https://edisonrul.ing/cards/m/mosaic-manticore.html
ruleset: edison
A: {monsters: [Battle Ox, Celtic Guardian], hand: [Mosaic Manticore]}
B: {hand: [Snatch Steal]}
play:
  - {summon: Mosaic, tribute: [Battle Ox, Celtic Guardian]}
  - {phase: draw}
  - {phase: main}
  - {activate: Snatch Steal, target: Mosaic}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {activates: Mosaic}
expect: {answer: no}
---
id: edison-pool-mutant-mindmaster-bound
title: Mindmaster cannot take a monster that cannot attack
question: Can Mutant Mindmaster target a monster under Spellbinding Circle?
source: https://edisonrul.ing/cards/m/mutant-mindmaster.html
ruleset: edison
phase: battle
A: {monsters: [Mutant Mindmaster], spells: [{card: Spellbinding Circle, position: face-up, attached_to: Gemini Elf}]}
B: {monsters: [Gemini Elf, Battle Ox]}
play:
  - {attack: Mindmaster, target: Battle Ox}
  - {activate: Mindmaster, target: Gemini Elf}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-mutant-mindmaster-cylinder
title: Magic Cylinder does not stop the monster that Mindmaster takes
question: Magic Cylinder is chained to Mutant Mindmaster. Does Gemini Elf still destroy Battle Ox?
source: https://edisonrul.ing/cards/m/mutant-mindmaster.html
ruleset: edison
phase: battle
A: {monsters: [Mutant Mindmaster]}
B: {monsters: [Gemini Elf, Battle Ox], spells: [Magic Cylinder]}
play:
  - {attack: Mindmaster, target: Battle Ox}
  - {activate: Mindmaster, target: Gemini Elf}
  - {activate: Magic Cylinder}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-neo-spacian-flare-scarab-trap-monster
title: Flare Scarab counts a trap monster
question: What is Flare Scarab's ATK if my opponent has only Embodiment of Apophis as a monster?
source: https://edisonrul.ing/cards/n/neo-spacian-flare-scarab.html
ruleset: edison
A: {monsters: [Neo-Spacian Flare Scarab]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Apophis}
asks: {atk: Scarab}
expect: {value: 900}
---
id: edison-pool-nightmares-steelcage-negated
title: Nightmare's Steelcage stays negated after Dark Balter
question: Dark Balter has negated Nightmare's Steelcage. Can I attack?
source: https://edisonrul.ing/cards/n/nightmares-steelcage.html
ruleset: edison
A: {hand: [Nightmare's Steelcage], monsters: [Battle Ox]}
B: {monsters: [Dark Balter the Terrible]}
play:
  - {activate: Steelcage}
  - {activate: Balter}
  - {phase: battle}
  - {attack: Battle Ox, target: Balter}
asks: legal
expect: {answer: yes, A: {spells: [Nightmare's Steelcage]}}
---
id: edison-pool-ninjitsu-art-of-decoy-negated
title: Ninjitsu Art of Decoy does not come back after Royal Decree
question: Royal Decree has come and gone. Is the Ninja destroyed by battle?
source: https://edisonrul.ing/cards/n/ninjitsu-art-of-decoy.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [Royal Decree, Mystical Space Typhoon]}
B: {monsters: [Ninja Grandmaster Sasuke], spells: [Ninjitsu Art of Decoy]}
play:
  - {activate: Decoy, target: Sasuke}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space, target: Royal Decree}
  - resolve
  - {attack: Blue-Eyes, target: Sasuke}
asks: {destroyed: Sasuke}
expect: {answer: yes}
---
id: edison-pool-nutrient-z-early
title: Nutrient Z may come before damage calculation
question: Can I activate Nutrient Z before damage calculation?
source: https://edisonrul.ing/cards/n/nutrient-z.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [Nutrient Z]}
play:
  - {attack: Summoned Skull}
  - {activate: Nutrient Z, at: before-damage-calculation}
asks: legal
expect: {answer: yes}
---
id: edison-pool-nutrient-z-kuriboh
title: Nutrient Z gives nothing after Kuriboh
question: I chain Kuriboh to Nutrient Z. How much life do I gain?
source: https://edisonrul.ing/cards/n/nutrient-z.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [Nutrient Z], hand: [Kuriboh]}
play:
  - {attack: Summoned Skull}
  - {activate: Nutrient Z, at: damage-calculation}
  - {activate: Kuriboh}
asks: {gained: B}
expect: {value: 0}
---
id: edison-pool-penalty-game-jar
title: Penalty Game! bars Jar of Greed in that draw phase
question: Can my opponent use Jar of Greed in the draw phase of Penalty Game!?
source: https://edisonrul.ing/cards/p/penalty-game.html
ruleset: edison
A: {spells: [Penalty Game!]}
B: {hand: [Kuriboh, Kuriboh, Sangan, Sangan], spells: [Jar of Greed]}
play:
  - {activate: Penalty, effect: 1}
  - {phase: draw}
  - {activate: Jar of Greed, at: draw-phase}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-pharaohs-treasure-banished
title: Pharaoh's Treasure is banished under Banisher of the Light
question: Where does a face-up Pharaoh's Treasure go when I draw it under Banisher of the Light?
source: https://edisonrul.ing/cards/p/pharaohs-treasure.html
ruleset: edison
A: {spells: [Pharaoh's Treasure, Jar of Greed], hand: [Banisher of the Light], deck: [], graveyard: [Jinzo]}
play:
  - {activate: Pharaoh}
  - resolve
  - {summon: Banisher}
  - {activate: Jar of Greed}
asks: {where: Pharaoh}
expect: {value: banished, A: {hand: [], banished: [Pharaoh's Treasure, Jar of Greed]}}
---
id: edison-pool-power-bond-megamorph
title: Megamorph replaces the gain of Power Bond
question: What ATK has a Cyber Twin Dragon of Power Bond once Megamorph doubles it?
source: https://edisonrul.ing/cards/p/power-bond.html
ruleset: [edison, modern]
A: {life: 4000, hand: [Power Bond, Cyber Dragon, Cyber Dragon, Megamorph], extra: [Cyber Twin Dragon]}
play:
  - {activate: Power Bond, choose: [Cyber Twin Dragon, Cyber Dragon, Cyber Dragon]}
  - resolve
  - {activate: Megamorph, target: Cyber Twin}
asks: {atk: Cyber Twin}
expect: {value: 5600}
---
id: edison-pool-protector-of-the-sanctuary-reckless-greed
title: Reckless Greed that draws nothing skips no draw
question: Protector of the Sanctuary is revived in answer to Reckless Greed. Do I draw in my next turn?
source: https://edisonrul.ing/cards/p/protector-of-the-sanctuary.html
ruleset: edison
A: {spells: [Reckless Greed], deck: [Kuriboh, 5]}
B: {graveyard: [Protector of the Sanctuary], spells: [Call of the Haunted]}
play:
  - {activate: Reckless Greed}
  - {activate: Call of the Haunted, target: Protector}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {draws: A}
expect: {answer: yes, A: {hand: [Kuriboh]}}
---
id: edison-pool-proto-cyber-dragon-declared
title: To declare Cyber Dragon is not to declare Proto-Cyber Dragon
question: Prohibition names Cyber Dragon. Can I summon Proto-Cyber Dragon?
source: https://edisonrul.ing/cards/p/proto-cyber-dragon.html
ruleset: edison
A: {hand: [Prohibition, Proto-Cyber Dragon]}
play:
  - {activate: Prohibition, choose: Cyber Dragon}
  - resolve
  - {summon: Proto}
asks: legal
expect: {answer: yes}
---
id: edison-pool-queen-of-thorns-tributed
title: Queen of Thorns is paid even when she is the tribute
question: I tribute Queen of Thorns for Jinzo. Do I pay?
source: https://edisonrul.ing/cards/q/queen-of-thorns.html
ruleset: edison
A: {monsters: [Queen of Thorns], hand: [Jinzo]}
play:
  - {summon: Jinzo, tribute: Queen}
asks: {pays-life: A}
expect: {answer: yes, A: {life: 7000}}
---
id: edison-pool-rare-metalmorph-equip
title: Rare Metalmorph keeps an equip spell negated
question: Rare Metalmorph is chained to Ekibyo Drakmord. Can the Machine attack?
source: https://edisonrul.ing/cards/r/rare-metalmorph.html
ruleset: edison
A: {hand: [Ekibyo Drakmord]}
B: {monsters: [Cyber Dragon], spells: [Rare Metalmorph]}
play:
  - {activate: Ekibyo, target: Cyber Dragon}
  - {activate: Rare Metalmorph, target: Cyber Dragon}
  - {phase: draw}
  - {phase: battle}
  - {attack: Cyber Dragon}
asks: legal
expect: {answer: yes, A: {life: 5400}, B: {monsters: [Cyber Dragon]}}
---
id: edison-pool-release-restraint-nothing-to-summon
title: Release Restraint needs no Swordmaster
question: Can I activate Release Restraint with no Gearfried the Swordmaster in my hand or deck?
source: https://edisonrul.ing/cards/r/release-restraint.html
ruleset: edison
A: {monsters: [Gearfried the Iron Knight], hand: [Release Restraint]}
play:
  - {activate: Release Restraint, cost: Gearfried}
asks: legal
expect: {answer: yes}
---
id: edison-pool-reptilianne-naga-destroyed
title: Reptilianne Naga works after it is destroyed
question: Battle Ox destroys Naga under Skill Drain. What is its ATK after the battle phase?
source: https://edisonrul.ing/cards/r/reptilianne-naga.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Reptilianne Naga], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {attack: Battle Ox, target: Naga}
  - {phase: main2}
asks: {atk: Battle Ox}
expect: {value: 0}
---
id: edison-pool-ritual-foregone-unaffected
title: Non-Spellcasting Area does not save the monster of Ritual Foregone
question: Is Hungry Burger destroyed at the end of the turn under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/r/ritual-foregone.html
ruleset: edison
A: {spells: [{card: Non-Spellcasting Area, position: face-up}], hand: [Ritual Foregone, Hungry Burger]}
play:
  - {activate: Ritual Foregone}
  - {phase: draw}
asks: {destroyed: Hungry Burger}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-pool-magical-dimension-unaffected
title: Magical Dimension cannot tribute a monster that spells do not affect
question: My only monster is Gemini Elf, under Non-Spellcasting Area. Can I activate Magical Dimension?
source: https://edisonrul.ing/cards/m/magical-dimension.html
ruleset: edison
A: {monsters: [Gemini Elf], hand: [Magical Dimension, Dark Magician], spells: [{card: Non-Spellcasting Area, position: face-up}]}
play: [{activate: Magical Dimension}]
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-magical-dimension-soul-exchange
title: Magical Dimension can tribute the target of Soul Exchange
question: For Magical Dimension I tribute the opposing monster that Soul Exchange targeted. Where does it end up?
source: https://edisonrul.ing/cards/m/magical-dimension.html
ruleset: edison
A: {monsters: [Gemini Elf], hand: [Soul Exchange, Magical Dimension, Dark Magician]}
B: {monsters: [Kozaky]}
play: [{activate: Soul Exchange}, resolve, {activate: Magical Dimension, target: Kozaky}]
asks: {where: Kozaky}
expect: {value: graveyard, A: {hand: []}}
---
id: edison-pool-ordeal-of-a-traveler-cylinder
title: Ordeal of a Traveler can be chained to Magic Cylinder
question: I answer an attack with Magic Cylinder and chain my face-up Ordeal of a Traveler, which returns the attacker. How much life does the attacking player have?
source: https://edisonrul.ing/cards/o/ordeal-of-a-traveler.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {hand: [Kozaky], spells: [Magic Cylinder, {card: Ordeal of a Traveler, position: face-up}]}
play: [{attack: Gemini Elf}, {activate: Magic Cylinder}, {activate: Ordeal of a Traveler, choose: spell}]
asks: {life: A}
expect: {value: 8000, A: {hand: [Gemini Elf]}}
