# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-cost-down-1
title: A monster summoned after Cost Down keeps the lower level
question: I summon Summoned Skull after Cost Down. What is its level?
asks: {level: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Celtic Guardian, Summoned Skull]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - {summon: Summoned Skull}
expect: {value: 4}
---
id: edison-public-cost-down-2
title: Two copies of Cost Down add up
question: Can I summon Blue-Eyes with no tribute after two copies of Cost Down?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Cost Down, Celtic Guardian, Gene-Warped Warwolf, Blue-Eyes White Dragon]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - resolve
  - {activate: Cost Down, cost: Gene-Warped Warwolf}
  - {summon: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-public-dark-necrofear-1
title: Dark Necrofear takes a monster after its summon is negated
question: Solemn Judgment negates the summon of Dark Necrofear. Does it take a monster in the end phase?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Dark Necrofear], graveyard: [Sangan, Kuriboh, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {special_summon: Dark Necrofear, cost: [Sangan, Kuriboh, Summoned Skull]}
  - {activate: Solemn Judgment}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-public-dark-necrofear-2
title: A discarded Dark Necrofear takes nothing
question: My opponent's Card Destruction discards Dark Necrofear. Does it activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Card Destruction], monsters: [Gene-Warped Warwolf]}
B: {hand: [Dark Necrofear]}
play:
  - {activate: Card Destruction}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-3
title: Dark Necrofear destroyed on the other side takes nothing
question: My opponent takes Dark Necrofear and destroys it there. Does it activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Brain Control, Celtic Guardian], monsters: [Gene-Warped Warwolf], spells: [Raigeki Break]}
B: {monsters: [Dark Necrofear]}
play:
  - {activate: Brain Control, target: Dark Necrofear}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Dark Necrofear}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-4
title: Dark Necrofear does not activate with five spells and traps
question: My spell and trap zones are full. Does Dark Necrofear activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Smashing Ground], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Dark Necrofear], spells: [Mirror Force, Dimensional Prison, Dimensional Prison, Bottomless Trap Hole, Bottomless Trap Hole]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-5
title: Tailor of the Fickle moves Dark Necrofear to another monster
question: Can Tailor of the Fickle move Dark Necrofear, so that I control another monster?
asks: {changes-sides: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Smashing Ground], monsters: [Gene-Warped Warwolf, Summoned Skull]}
B: {monsters: [Dark Necrofear], spells: [Tailor of the Fickle]}
play:
  - {activate: Smashing Ground}
  - {phase: end}
  - {activate: Dark Necrofear, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Tailor of the Fickle, target: [Dark Necrofear, Summoned Skull]}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}, B: {monsters: [Summoned Skull]}}
---
id: edison-public-final-attack-orders-1
title: A set monster battles in attack position under Final Attack Orders
question: I attack a set Mystical Elf with a Warwolf under Final Attack Orders. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Final Attack Orders, position: face-up}]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
expect: {value: 1200}
---
id: edison-public-final-attack-orders-2
title: Goblin Attack Force stands up again under Final Attack Orders
question: What is the position of Goblin Attack Force after it attacks under Final Attack Orders?
asks: {position: Goblin Attack Force}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
phase: battle
A: {monsters: [Goblin Attack Force], spells: [{card: Final Attack Orders, position: face-up}]}
play:
  - {attack: Goblin Attack Force}
  - {phase: main2}
expect: {value: attack}
---
id: edison-public-final-attack-orders-3
title: Guardian Sphinx can still set itself under Final Attack Orders
question: Can Guardian Sphinx turn itself face-down under Final Attack Orders?
asks: {position: Guardian Sphinx}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
A: {monsters: [Guardian Sphinx], spells: [{card: Final Attack Orders, position: face-up}]}
play:
  - {activate: Guardian Sphinx}
expect: {value: set}
---
id: edison-public-remove-brainwashing-1
title: Lava Golem comes home under Remove Brainwashing
question: I summon Lava Golem under Remove Brainwashing. Who controls it?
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
question: Creature Swap gives Ameba away under Remove Brainwashing. Does it deal damage?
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
question: Remove Brainwashing returned the monster that Mind Control took, and is destroyed. Does Mind Control take it again?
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
question: My opponent controls my monster, and my zones are full. What does Remove Brainwashing do to it?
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
id: edison-public-zombie-world-1
title: Zombie World allows a tribute set
question: Can I tribute set Summoned Skull under Zombie World?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Celtic Guardian], hand: [Summoned Skull], spells: [{card: Zombie World, position: face-up}]}
play:
  - {set: Summoned Skull, tribute: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-zombie-world-2
title: Zombie World looks at the type in the hand for a tribute summon
question: Caius would be a Zombie on the field. Can I tribute summon it under Zombie World?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch], spells: [{card: Zombie World, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-world-3
title: Zombie World and Rivalry of Warlords lock out other types
question: I control a monster under Zombie World and Rivalry of Warlords. Can I summon a Warrior?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Axe Raider], hand: [Celtic Guardian]}
B: {spells: [{card: Zombie World, position: face-up}, {card: Rivalry of Warlords, position: face-up}]}
play:
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-world-4
title: A later DNA Surgery overrides Zombie World
question: DNA Surgery declares Machine after Zombie World. Does Limiter Removal double my Warwolf?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}, DNA Surgery], hand: [Limiter Removal]}
play:
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {activate: Limiter Removal}
expect: {value: 4000}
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
question: The only monster leaves after Asura Priest attacks it. Can the Priest attack directly?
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
