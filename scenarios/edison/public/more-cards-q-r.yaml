# Public rulings by card: Q to R. The cases are model-labelled: no human judge has checked them.
id: sample-b-115-queen-of-thorns
title: Two Queens of Thorns cost 2000
question: How much life has A left?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/q/queen-of-thorns.html
A: {hand: [Celtic Guardian]}
B: {monsters: [{card: Queen of Thorns, id: one}, {card: Queen of Thorns, id: two}]}
play:
  - {summon: Celtic Guardian}
expect: {value: 6000}
---
id: edison-public-quickdraw-synchron-1
title: Quickdraw sends nothing when Royal Oppression negates it
question: Royal Oppression negates Quickdraw Synchron. Do I still send a monster?
asks: {to-graveyard: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Dandylion]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Quickdraw Synchron}
  - {activate: Royal Oppression}
expect: {answer: no, A: {hand: [Dandylion]}}
---
id: edison-public-quickdraw-synchron-2
title: Quickdraw works under Macro Cosmos
question: Can I summon Quickdraw Synchron under Macro Cosmos?
asks: {summoned: Quickdraw Synchron}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Celtic Guardian]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Quickdraw Synchron}
expect: {answer: yes, A: {banished: [Celtic Guardian]}}
---
id: edison-public-quickdraw-synchron-3
title: Quickdraw sends nothing if Rivalry of Warlords is chained
question: I control a Warrior, and Rivalry of Warlords is chained to Quickdraw Synchron. Do I still send a monster?
asks: {to-graveyard: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Gene-Warped Warwolf], monsters: [Celtic Guardian]}
B: {spells: [Rivalry of Warlords]}
play:
  - {activate: Quickdraw Synchron}
  - {activate: Rivalry of Warlords}
expect: {answer: no, A: {hand: [Quickdraw Synchron, Gene-Warped Warwolf]}}
---
id: edison-public-quickdraw-synchron-4
title: Quickdraw stands in for Drill Synchron under Skill Drain
question: Can Quickdraw Synchron make Drill Warrior under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {monsters: [Quickdraw Synchron, Kuriboh], extra: [Drill Warrior]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Drill Warrior, cost: [Quickdraw Synchron, Kuriboh]}
expect: {answer: yes}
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
id: edison-public-raregold-armor-1
title: Two monsters with Raregold Armor leave nothing to attack
question: Both of the opponent's monsters have Raregold Armor. Can I attack one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: Raregold Armor, position: face-up, attached_to: Celtic Guardian}, {card: Raregold Armor, position: face-up, attached_to: Mystical Elf}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-raregold-armor-2
title: Raregold Armor on a Warrior beside Marauding Captain stops every attack
question: Celtic Guardian has Raregold Armor and stands beside Marauding Captain. Can I attack the Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Marauding Captain], spells: [{card: Raregold Armor, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Marauding Captain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-raregold-armor-3
title: Raregold Armor does nothing on the opponent's monster
question: I equip Raregold Armor to the opponent's Mystical Elf. Can I still attack Celtic Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Raregold Armor, position: face-up, attached_to: Mystical Elf}]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-raregold-armor-4
title: Ring of Magnetism overrides Raregold Armor
question: One monster has Ring of Magnetism and another has Raregold Armor. Can I attack the one with the Ring?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: Raregold Armor, position: face-up, attached_to: Mystical Elf}, {card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-reaper-on-the-nightmare-1
title: Gorz comes down before Reaper on the Nightmare discards
question: Reaper on the Nightmare attacks directly and I chain Gorz. Can Gorz be discarded?
asks: {discarded: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
phase: battle
A: {monsters: [Reaper on the Nightmare]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian]}
play:
  - {attack: Reaper on the Nightmare}
  - {activate: Reaper on the Nightmare}
  - {activate: Gorz the Emissary of Darkness, effect: summon}
expect: {answer: no, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-reaper-on-the-nightmare-2
title: Reaper on the Nightmare survives a targeting card whose activation is negated
question: Solemn Judgment negates a Brain Control that targets Reaper on the Nightmare. Is it destroyed?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {hand: [Brain Control]}
B: {monsters: [Reaper on the Nightmare], spells: [Solemn Judgment]}
play:
  - {activate: Brain Control, target: Reaper on the Nightmare}
  - {activate: Solemn Judgment}
expect: {answer: no}
---
id: edison-public-reaper-on-the-nightmare-3
title: Reaper on the Nightmare is destroyed by a targeting card whose effect is negated
question: Royal Decree is chained to a Compulsory Evacuation Device that targets Reaper on the Nightmare. Is it destroyed?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Reaper on the Nightmare], spells: [Royal Decree]}
play:
  - {activate: Compulsory Evacuation Device, target: Reaper on the Nightmare}
  - {activate: Royal Decree}
expect: {answer: yes}
---
id: edison-public-reaper-on-the-nightmare-4
title: Reaper on the Nightmare survives Book of Moon
question: Is Reaper on the Nightmare destroyed when Book of Moon targets it?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {hand: [Book of Moon]}
B: {monsters: [Reaper on the Nightmare]}
play:
  - {activate: Book of Moon, target: Reaper on the Nightmare}
expect: {answer: no}
---
id: edison-public-reaper-on-the-nightmare-5
title: Reaper on the Nightmare is destroyed when Call of the Haunted revives it
question: Is Reaper on the Nightmare destroyed after Call of the Haunted revives it?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {spells: [Call of the Haunted], graveyard: [Reaper on the Nightmare]}
play:
  - {activate: Call of the Haunted, target: Reaper on the Nightmare}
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
id: edison-public-reasoning-1
title: Reasoning cannot be activated under Vanity's Fiend
question: Can I activate Reasoning while Vanity's Fiend is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Celtic Guardian, 10]}
B: {monsters: [Vanity's Fiend]}
play:
  - {activate: Reasoning, choose: 1}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-reasoning-2
title: Reasoning digs past a monster that cannot be normal summoned
question: Reasoning reveals Dark Armed Dragon and then Blue-Eyes. Is Blue-Eyes summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Dark Armed Dragon, Blue-Eyes White Dragon, 10]}
play:
  - {activate: Reasoning, choose: 4}
expect: {answer: yes, A: {graveyard: [Reasoning, Dark Armed Dragon]}}
---
id: edison-public-reasoning-3
title: Reasoning stops at a spirit and summons nothing
question: Reasoning reveals Asura Priest, and the level was guessed wrongly. Is anything summoned?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Asura Priest, Blue-Eyes White Dragon, 10]}
play:
  - {activate: Reasoning, choose: 1}
expect: {answer: no, A: {graveyard: [Reasoning, Asura Priest]}}
---
id: edison-public-reasoning-4
title: The other cards of Reasoning reach the graveyard though it summons Banisher of the Light
question: Reasoning reveals a trap and then Banisher of the Light. Where does the trap go?
asks: {where: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Mirror Force, Banisher of the Light, 10]}
play:
  - {activate: Reasoning, choose: 1}
expect: {value: graveyard}
---
id: edison-public-reasoning-5
title: Reasoning cannot follow Scapegoat
question: Can I activate Reasoning in the turn of my Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning, Scapegoat], deck: [Celtic Guardian, 10]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Reasoning, choose: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-115-red-dragon-archfiend
title: A flip monster that Red Dragon Archfiend destroys still has its effect
question: Is Red Dragon Archfiend destroyed?
asks: {destroyed: Red Dragon Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Red Dragon Archfiend, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Red Dragon Archfiend}
expect: {answer: yes}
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
id: edison-public-red-eyes-wyvern-1
title: Setting a trap does not stop Red-Eyes Wyvern
question: I set only a trap this turn. Can I use Red-Eyes Wyvern in the end phase?
asks: {summoned: Red-Eyes Black Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Mirror Force], graveyard: [Red-Eyes Wyvern, Red-Eyes Black Dragon]}
B: {}
play:
  - {set: Mirror Force}
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon}
expect: {answer: yes}
---
id: edison-public-red-eyes-wyvern-2
title: A negated normal summon still stops Red-Eyes Wyvern
question: Solemn Judgment negated my normal summon. Can I use Red-Eyes Wyvern in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Celtic Guardian], graveyard: [Red-Eyes Wyvern, Red-Eyes Black Dragon]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-red-eyes-wyvern-3
title: Red-Eyes Wyvern discarded for the hand limit is too late for that end phase
question: I discard Red-Eyes Wyvern for the hand limit. Can I use it at once?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Red-Eyes Wyvern, Celtic Guardian, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Mystical Elf], graveyard: [Red-Eyes Black Dragon]}
B: {}
play:
  - {phase: draw, discard: Red-Eyes Wyvern}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon, at: hand-limit}
expect: {answer: no, verdict: illegal, stopped_at: 2, A: {graveyard: [Red-Eyes Black Dragon, Red-Eyes Wyvern]}}
---
id: edison-public-red-gadget-1
title: Red Gadget misses the timing at chain link 2
question: Call of the Haunted revives Red Gadget as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-gadget.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Red Gadget], deck: [Yellow Gadget, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Red Gadget}
  - {activate: Red Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-reflect-bounder-129
title: Barrel Behind the Door turns Reflect Bounder on its owner
question: I attack Reflect Bounder and send its damage back with Barrel Behind the Door. How much damage do I take?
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
id: sample-b-142-reflect-bounder
title: White Magical Hat still discards after Reflect Bounder's damage
question: Does B discard?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [White Magical Hat], spells: [{card: Axe of Despair, attached_to: White Magical Hat, position: face-up}]}
B: {monsters: [Reflect Bounder], hand: [Celtic Guardian]}
play:
  - {attack: White Magical Hat, target: Reflect Bounder}
expect: {answer: yes, A: {life: 6000}, B: {life: 7700}}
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
id: sample-b-78-reinforced-human-psychic-borg
title: Psychic Borg keeps its ATK and adds to it next turn
question: What is the ATK of Reinforced Human Psychic Borg?
asks: {atk: Reinforced Human Psychic Borg}
ruleset: edison
source: https://edisonrul.ing/cards/r/reinforced-human-psychic-borg.html
A: {monsters: [Reinforced Human Psychic Borg], graveyard: [Krebons, Psychic Commander]}
play:
  - {activate: Reinforced Human Psychic Borg, cost: Krebons}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Reinforced Human Psychic Borg, cost: Psychic Commander}
expect: {value: 2500}
---
id: sample-a-86-relinquished
title: Relinquished loses its equipped monster in place of itself
question: Where does Relinquished end up?
asks: {where: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [Celtic Guardian, Blue-Eyes White Dragon]}
play:
  - {activate: Relinquished, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Relinquished, target: Blue-Eyes White Dragon}
expect: {value: field}
---
id: edison-public-reload-1
title: Appropriate can answer the draw of Reload
question: Can I activate Appropriate when the opponent draws with Reload?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reload.html
A: {hand: [Reload, Celtic Guardian], deck: []}
B: {spells: [Appropriate]}
play:
  - {activate: Reload}
  - resolve
  - {activate: Appropriate}
expect: {answer: yes}
---
id: edison-public-remove-brainwashing-1
title: Lava Golem comes home under Remove Brainwashing
question: I summon Lava Golem under Remove Brainwashing, with no monster of my own. How many monsters do I control afterwards?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Lava Golem], spells: [{card: Remove Brainwashing, position: face-up}]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
expect: {value: 1, B: {monsters: []}}
---
id: edison-public-remove-brainwashing-2
title: Ameba burns under Remove Brainwashing before it comes home
question: Creature Swap gives Ameba away under Remove Brainwashing. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {monsters: [Ameba], hand: [Creature Swap], spells: [{card: Remove Brainwashing, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
expect: {value: 2000, A: {monsters: [Ameba]}}
---
id: edison-public-remove-brainwashing-3
title: A monster stays home when Remove Brainwashing is destroyed
question: Remove Brainwashing returned the monster that my Mind Control took, my only one, and is destroyed. How many monsters do I control now?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Mind Control, Mystical Space Typhoon]}
B: {monsters: [Gene-Warped Warwolf], spells: [Remove Brainwashing]}
play:
  - {activate: Mind Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Remove Brainwashing}
  - resolve
  - {activate: Mystical Space Typhoon, target: Remove Brainwashing}
expect: {value: 0}
---
id: edison-public-remove-brainwashing-5
title: A monster with no room at home is destroyed by Remove Brainwashing
question: My opponent controls my monster, and my zones are full. Is it destroyed under Remove Brainwashing?
asks: {destroyed: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian, Gene-Warped Warwolf, Gene-Warped Warwolf], spells: [Remove Brainwashing]}
B: {monsters: [{card: Blue-Eyes White Dragon, owner: A}]}
play:
  - {activate: Remove Brainwashing}
expect: {answer: yes}
---
id: edison-public-remove-brainwashing-6
title: Blindly Loyal Goblin stays put under Remove Brainwashing
question: My opponent controls my Blindly Loyal Goblin. Does Remove Brainwashing bring it home?
asks: {changes-sides: Blindly Loyal Goblin}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {spells: [Remove Brainwashing]}
B: {monsters: [{card: Blindly Loyal Goblin, owner: A}]}
play:
  - {activate: Remove Brainwashing}
expect: {answer: no}
---
id: sample-a-29-remove-brainwashing
title: Remove Brainwashing sends Lava Golem to its owner
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Lava Golem], spells: [Remove Brainwashing]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Battle Ox]}
  - {activate: Remove Brainwashing}
expect: {value: 1}
---
id: sample-a-90-remove-brainwashing
title: A monster that Remove Brainwashing returns to a full field is destroyed
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {monsters: [{card: Celtic Guardian, owner: B}], spells: [Remove Brainwashing]}
B: {monsters: [Battle Ox, Mystical Elf, Blue-Eyes White Dragon, Dark Magician, Petit Angel]}
play:
  - {activate: Remove Brainwashing}
expect: {answer: yes}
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
id: sample-a-144-rescue-cat
title: Rescue Cat's monsters keep their effects
question: Does B discard?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, Sea Koala, 5]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Rescue Cat, choose: [X-Saber Airbellum, Sea Koala]}
  - {phase: battle}
  - {attack: X-Saber Airbellum}
expect: {answer: yes}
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
id: edison-public-reverse-trap-1
title: A second Reverse Trap does not turn things back
question: Two copies of Reverse Trap resolve. What is the ATK of Celtic Guardian with Axe of Despair?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [{card: Reverse Trap, id: first}, {card: Reverse Trap, id: second}]}
play:
  - {activate: first}
  - resolve
  - {activate: second}
expect: {value: 400}
---
id: edison-public-reverse-trap-2
title: Reverse Trap cannot be activated in the damage step
question: Can I use Reverse Trap in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [Reverse Trap]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Reverse Trap, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-reverse-trap-3
title: Reverse Trap leaves a halving alone
question: Shrink halved Celtic Guardian. What is its ATK after Reverse Trap?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {monsters: [Celtic Guardian], spells: [Reverse Trap]}
B: {spells: [Shrink]}
play:
  - {activate: Shrink, target: Celtic Guardian}
  - resolve
  - {activate: Reverse Trap}
expect: {value: 700}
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
id: edison-public-revived-king-ha-des-1
title: Revived King Ha Des negates Ryko beaten by another Zombie
question: My Zombie Master destroys a set Ryko while I control Revived King Ha Des. Does Ryko destroy anything?
asks: {destroyed: Revived King Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des, Zombie Master]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Zombie Master, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Revived King Ha Des}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-2
title: Revived King Ha Des negates Mystic Tomato in the graveyard
question: Revived King Ha Des destroys Mystic Tomato. Does the Tomato summon?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Revived King Ha Des, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-3
title: Treeborn Frog stays negated in later turns after Revived King Ha Des beats it
question: Revived King Ha Des destroyed my Treeborn Frog. Does it come back in my standby phase?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [{card: Treeborn Frog, position: defense}]}
play:
  - {attack: Revived King Ha Des, target: Treeborn Frog}
  - {phase: standby}
  - {activate: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-4
title: Revived King Ha Des negates nothing once DNA Surgery changes its type
question: DNA Surgery makes Revived King Ha Des a Warrior. Does the Tomato that it destroys summon?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10], spells: [DNA Surgery]}
play:
  - {activate: DNA Surgery, choose: Warrior}
  - {attack: Revived King Ha Des, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: yes}
---
id: sample-a-110-revived-king-ha-des
title: Revived King Ha Des negates the Ryko it destroys
question: Does B send cards from the deck?
asks: {mills: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Revived King Ha Des, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no}
---
id: edison-public-ring-of-magnetism-1
title: A direct attacker must attack the monster with Ring of Magnetism
question: 'Can Jinzo #7 attack directly past a monster with Ring of Magnetism?'
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ring-of-magnetism.html
phase: battle
A: {monsters: ['Jinzo #7']}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Gene-Warped Warwolf}]}
play:
  - {attack: 'Jinzo #7'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-60-robbin-goblin
title: Robbin' Goblin takes nothing without damage
question: Does B discard?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/robbin-goblin.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Robbin' Goblin, position: face-up}]}
B: {spells: [Waboku], hand: [Battle Ox]}
play:
  - {attack: Celtic Guardian}
  - {activate: Waboku}
expect: {answer: no}
---
id: sample-b-79-rod-of-the-minds-eye
title: Rod of the Mind's Eye does not change Vassal's damage
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/rod-of-the-minds-eye.html
phase: battle
A: {monsters: [Gravekeeper's Vassal], spells: [{card: Rod of the Mind's Eye, attached_to: Gravekeeper's Vassal, position: face-up}]}
play:
  - {attack: Gravekeeper's Vassal}
expect: {value: 700}
---
id: sample-b-135-rod-of-the-minds-eye
title: Waboku stops the damage of Rod of the Mind's Eye
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/rod-of-the-minds-eye.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Rod of the Mind's Eye, attached_to: Celtic Guardian, position: face-up}]}
B: {spells: [Waboku]}
play:
  - {attack: Celtic Guardian}
  - {activate: Waboku}
expect: {value: 0}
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
id: edison-public-royal-tribute-1
title: Royal Tribute needs Necrovalley only on activation
question: Necrovalley is destroyed in response to Royal Tribute. Are the monsters still discarded?
asks: {discarded: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-tribute.html
A: {hand: [Royal Tribute], spells: [{card: Necrovalley, position: face-up}]}
B: {hand: [Gene-Warped Warwolf, Mirror Force], spells: [Mystical Space Typhoon]}
play:
  - {activate: Royal Tribute}
  - {activate: Mystical Space Typhoon, target: Necrovalley}
expect: {answer: yes, B: {hand: [Mirror Force]}}
---
id: sample-a-118-rush-recklessly
title: Rush Recklessly still applies in the end phase
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/rush-recklessly.html
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Rush Recklessly, target: Celtic Guardian}
  - resolve
  - {phase: end}
  - {activate: Ring of Destruction, target: Celtic Guardian, at: end-phase}
expect: {value: 2100}
---
id: sample-b-33-ruthless-denial
title: Ruthless Denial takes no card if its monster is gone
question: Where does Battle Ox end up?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/r/ruthless-denial.html
A: {monsters: [Celtic Guardian], hand: [Ruthless Denial]}
B: {spells: [Compulsory Evacuation Device], hand: [Battle Ox]}
play:
  - {activate: Ruthless Denial, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {value: hand}
---
id: edison-public-ryu-senshi-1
title: A spell may target Ryu Senshi, and is negated
question: Does Brain Control take Ryu Senshi?
asks: {changes-sides: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Brain Control]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Brain Control, target: Ryu Senshi}
expect: {answer: no, A: {life: 7200}}
---
id: edison-public-ryu-senshi-2
title: Ryu Senshi does not stop a spell that does not target
question: Does Smashing Ground destroy Ryu Senshi?
asks: {destroyed: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Smashing Ground]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-ryu-senshi-3
title: A spell can revive Ryu Senshi
question: Can Monster Reborn revive a Ryu Senshi that was properly summoned?
asks: {summoned: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Monster Reborn], graveyard: [Ryu Senshi]}
B: {}
play:
  - {activate: Monster Reborn, target: Ryu Senshi}
expect: {answer: yes}
---
id: sample-a-11-ryu-senshi
title: Ryu Senshi must negate its controller's own spell
question: What is the ATK of Ryu Senshi?
asks: {atk: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {monsters: [Ryu Senshi], hand: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Ryu Senshi}
expect: {value: 2000}
