# Small cases for cards that use a deck's top, hidden cards, declarations, the other player or several targets.
# Results computed as in modern-core.yaml. A supporting card that is not written yet is played with its effects ignored,
# and an option that is chosen on resolution is given by its word.
id: modern-1-96148285-1
title: Magical Android is special summoned; Triggered Summon activates
ruleset: modern
tags: ['card: Triggered Summon', positive, plain]
source: ocgcore
turn: B
A: {spells: [Triggered Summon]}
B: {hand: [Wretched Ghost of the Attic], monsters: [Flamvell Guard, Mystical Elf], extra: [Magical Android]}
play:
  - {special_summon: Magical Android, cost: [Flamvell Guard, Mystical Elf]}
  - {activate: Triggered Summon, choose: Wretched Ghost of the Attic}
expect:
  verdict: legal
  chains: [[Triggered Summon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Triggered Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}, {card: Wretched Ghost of the Attic, position: attack, atk: 550, def: 400}], spells: [], graveyard: [Flamvell Guard, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-96148285-2
title: Magical Android is special summoned; Typhoon is chained to Triggered Summon
ruleset: modern
tags: ['card: Triggered Summon', positive, answered]
source: ocgcore
turn: B
A: {spells: [Triggered Summon]}
B: {hand: [Wretched Ghost of the Attic], monsters: [Flamvell Guard, Mystical Elf], spells: [Mystical Space Typhoon], extra: [Magical Android]}
play:
  - {special_summon: Magical Android, cost: [Flamvell Guard, Mystical Elf]}
  - {activate: Triggered Summon, choose: Wretched Ghost of the Attic}
  - {activate: Mystical Space Typhoon, target: Triggered Summon}
expect:
  verdict: legal
  chains: [[Triggered Summon, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Triggered Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}, {card: Wretched Ghost of the Attic, position: attack, atk: 550, def: 400}], spells: [], graveyard: [Flamvell Guard, Mystical Elf, Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-16255442-1
title: Beckoning Light activates
ruleset: modern
tags: ['card: Beckoning Light', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch, Gene-Warped Warwolf, 'Steel Ogre Grotto #1', Divine Knight Ishzark], spells: [Beckoning Light], graveyard: [Blue-Eyes White Dragon, Mystical Elf, Maiden of the Moonlight, Fairy's Gift]}
B: {}
play:
  - {activate: Beckoning Light, choose: [Fairy's Gift, Divine Knight Ishzark, Mystical Elf, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Beckoning Light]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon, Divine Knight Ishzark, Fairy's Gift, Mystical Elf], monsters: [], spells: [], graveyard: [Beckoning Light, Dunames Dark Witch, Gene-Warped Warwolf, Maiden of the Moonlight, 'Steel Ogre Grotto #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16255442-2
title: Royal Decree is chained to Beckoning Light
ruleset: modern
tags: ['card: Beckoning Light', positive, answered]
source: ocgcore
A: {hand: [Dunames Dark Witch, Gene-Warped Warwolf, 'Steel Ogre Grotto #1', Divine Knight Ishzark], spells: [Beckoning Light], graveyard: [Blue-Eyes White Dragon, Mystical Elf, Maiden of the Moonlight, Fairy's Gift]}
B: {spells: [Royal Decree]}
play:
  - {activate: Beckoning Light}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Beckoning Light, Royal Decree]]
  A: {life: 8000, hand: [Divine Knight Ishzark, Dunames Dark Witch, Gene-Warped Warwolf, 'Steel Ogre Grotto #1'], monsters: [], spells: [], graveyard: [Beckoning Light, Blue-Eyes White Dragon, Fairy's Gift, Maiden of the Moonlight, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Royal Decree, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45653036-1
title: Cloudian - Smoke Ball attacks Cloudian - Eye of the Typhoon; Rain Storm activates
ruleset: modern
tags: ['card: Rain Storm', positive, battle, 'needs: Cloudian - Eye of the Typhoon']
source: ocgcore
turn: B
A: {monsters: [{card: Cloudian - Eye of the Typhoon, effects: ignored}], spells: [Rain Storm]}
B: {monsters: [Mystical Elf, Cloudian - Smoke Ball], spells: [Trap Stun]}
play:
  - {phase: battle}
  - {attack: Cloudian - Smoke Ball, target: Cloudian - Eye of the Typhoon}
  - {activate: Rain Storm, target: Cloudian - Eye of the Typhoon, choose: [two, Trap Stun, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Rain Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Eye of the Typhoon, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Rain Storm], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Smoke Ball, Mystical Elf, Trap Stun], banished: [], deck: 20}
---
id: modern-1-45653036-2
title: Rain Storm activates
ruleset: modern
tags: ['card: Rain Storm', positive, plain, 'needs: Cloudian - Storm Dragon']
source: ocgcore
A: {monsters: [{card: Cloudian - Storm Dragon, effects: ignored}], spells: [Rain Storm]}
B: {spells: [The Transmigration Prophecy]}
play:
  - {activate: Rain Storm, target: Cloudian - Storm Dragon, choose: The Transmigration Prophecy}
expect:
  verdict: legal
  chains: [[Rain Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Storm Dragon, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Rain Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Transmigration Prophecy], banished: [], deck: 20}
---
id: modern-1-50755-1
title: Necrolancer the Time-lord attacks Neo the Magic Swordsman; Magician's Circle activates; the attack is replayed
ruleset: modern
tags: ['card: Magician''s Circle', positive, battle]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Neo the Magic Swordsman], spells: [Magician's Circle], deck: [Mystical Elf, 10]}
B: {monsters: [Necrolancer the Time-lord], deck: [Aqua Madoor, 10]}
play:
  - {phase: battle}
  - {attack: Necrolancer the Time-lord, target: Neo the Magic Swordsman}
  - {activate: Magician's Circle, choose: [Mystical Elf, Aqua Madoor]}
expect:
  verdict: legal
  chains: [[Magician's Circle]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Neo the Magic Swordsman, position: attack, atk: 1700, def: 1000}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Magician's Circle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Necrolancer the Time-lord, position: attack, atk: 800, def: 900}, {card: Aqua Madoor, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-50755-2
title: Necrolancer the Time-lord attacks Neo the Magic Swordsman; Typhoon is chained to Magician's Circle; the attack is replayed
ruleset: modern
tags: ['card: Magician''s Circle', positive, answered]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Neo the Magic Swordsman], spells: [Magician's Circle], deck: [Mystical Elf, 10]}
B: {monsters: [Necrolancer the Time-lord], spells: [Mystical Space Typhoon], deck: [Aqua Madoor, 10]}
play:
  - {phase: battle}
  - {attack: Necrolancer the Time-lord, target: Neo the Magic Swordsman}
  - {activate: Magician's Circle, choose: [Mystical Elf, Aqua Madoor]}
  - {activate: Mystical Space Typhoon, target: Magician's Circle}
expect:
  verdict: legal
  chains: [[Magician's Circle, Mystical Space Typhoon]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Neo the Magic Swordsman, position: attack, atk: 1700, def: 1000}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Magician's Circle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Necrolancer the Time-lord, position: attack, atk: 800, def: 900}, {card: Aqua Madoor, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 10}
---
id: modern-1-72892473-1
title: Card Destruction activates
ruleset: modern
tags: ['card: Card Destruction', positive, plain]
source: ocgcore
A: {hand: [Card Destruction, Mystical Elf, Celtic Guardian, Super Solar Nutrient]}
B: {hand: [Dunames Dark Witch, Summoned Skull, Kozaky]}
play:
  - {activate: Card Destruction}
expect:
  verdict: legal
  chains: [[Card Destruction]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Card Destruction, Celtic Guardian, Mystical Elf, Super Solar Nutrient], banished: [], deck: 17}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Kozaky, Summoned Skull], banished: [], deck: 17}
---
id: modern-1-72892473-2
title: Typhoon is chained to Card Destruction
ruleset: modern
tags: ['card: Card Destruction', positive, answered]
source: ocgcore
A: {hand: [Card Destruction, Mystical Elf, Celtic Guardian, Super Solar Nutrient]}
B: {hand: [Dunames Dark Witch, Summoned Skull, Kozaky], spells: [Mystical Space Typhoon]}
play:
  - {activate: Card Destruction}
  - {activate: Mystical Space Typhoon, target: Card Destruction}
expect:
  verdict: legal
  chains: [[Card Destruction, Mystical Space Typhoon]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Card Destruction, Celtic Guardian, Mystical Elf, Super Solar Nutrient], banished: [], deck: 17}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Kozaky, Mystical Space Typhoon, Summoned Skull], banished: [], deck: 17}
---
id: modern-1-41925941-1
title: Left Arm of the Forbidden One attacks Archfiend Soldier; Bark of Dark Ruler activates
ruleset: modern
tags: ['card: Bark of Dark Ruler', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Bark of Dark Ruler]}
B: {monsters: [Left Arm of the Forbidden One]}
play:
  - {phase: battle}
  - {attack: Left Arm of the Forbidden One, target: Archfiend Soldier}
  - {activate: Bark of Dark Ruler, at: before-damage-calculation, choose: 300}
expect:
  verdict: legal
  chains: [[Bark of Dark Ruler]]
  A: {life: 7700, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Bark of Dark Ruler], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One], banished: [], deck: 20}
---
id: modern-1-41925941-2
title: Left Arm of the Forbidden One attacks Archfiend Soldier; Solemn Judgment is chained to Bark of Dark Ruler
ruleset: modern
tags: ['card: Bark of Dark Ruler', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Bark of Dark Ruler]}
B: {monsters: [Left Arm of the Forbidden One], spells: [Solemn Judgment]}
play:
  - {phase: battle}
  - {attack: Left Arm of the Forbidden One, target: Archfiend Soldier}
  - {activate: Bark of Dark Ruler, at: before-damage-calculation, choose: 300}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Bark of Dark Ruler, Solemn Judgment]]
  A: {life: 7700, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Bark of Dark Ruler], banished: [], deck: 20}
  B: {life: 2300, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One, Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-19159413-1
title: De-Spell activates
ruleset: modern
tags: ['card: De-Spell', positive, plain]
source: ocgcore
A: {spells: [De-Spell]}
B: {spells: [One for One]}
play:
  - {activate: De-Spell, target: One for One}
expect:
  verdict: legal
  chains: [[De-Spell]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [De-Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [One for One], banished: [], deck: 20}
---
id: modern-1-19159413-2
title: Typhoon is chained to De-Spell
ruleset: modern
tags: ['card: De-Spell', positive, answered]
source: ocgcore
A: {spells: [De-Spell]}
B: {spells: [One for One, Mystical Space Typhoon]}
play:
  - {activate: De-Spell, target: One for One}
  - {activate: Mystical Space Typhoon, target: De-Spell}
expect:
  verdict: legal
  chains: [[De-Spell, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [De-Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon, One for One], banished: [], deck: 20}
---
id: modern-1-61968753-1
title: Bubble Shuffle activates
ruleset: modern
tags: ['card: Bubble Shuffle', positive, plain, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Bubble Shuffle, Elemental HERO Sparkman], monsters: [{card: Elemental HERO Bubbleman, effects: ignored}, {card: Elemental HERO Bubbleman, effects: ignored}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Bubble Shuffle, target: [Elemental HERO Bubbleman, Giant Soldier of Stone], choose: Elemental HERO Sparkman}
expect:
  verdict: legal
  chains: [[Bubble Shuffle]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}, {card: Elemental HERO Bubbleman, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [Bubble Shuffle, Elemental HERO Bubbleman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61968753-2
title: Typhoon is chained to Bubble Shuffle
ruleset: modern
tags: ['card: Bubble Shuffle', positive, answered, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Bubble Shuffle, Elemental HERO Sparkman], monsters: [{card: Elemental HERO Bubbleman, effects: ignored}, {card: Elemental HERO Bubbleman, effects: ignored}]}
B: {monsters: [Giant Soldier of Stone], spells: [Mystical Space Typhoon]}
play:
  - {activate: Bubble Shuffle, target: [Elemental HERO Bubbleman, Giant Soldier of Stone], choose: Elemental HERO Sparkman}
  - {activate: Mystical Space Typhoon, target: Bubble Shuffle}
expect:
  verdict: legal
  chains: [[Bubble Shuffle, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}, {card: Elemental HERO Bubbleman, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [Bubble Shuffle, Elemental HERO Bubbleman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-10110717-1
title: Mecha Bunny is flip summoned; Mecha Bunny activates
ruleset: modern
tags: ['card: Mecha Bunny', positive, plain]
source: ocgcore
A: {monsters: [{card: Mecha Bunny, position: set}, Gene-Warped Warwolf], deck: [Mecha Bunny, 10]}
B: {}
play:
  - {flip_summon: Mecha Bunny}
  - {activate: Mecha Bunny, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Mecha Bunny]]
  A: {life: 7500, hand: [], monsters: [{card: Mecha Bunny, position: attack, atk: 800, def: 100}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10110717-2
title: Mecha Bunny is summoned; Mecha Bunny attacks Mecha Bunny; Mecha Bunny activates
ruleset: modern
tags: ['card: Mecha Bunny', positive, battle]
source: ocgcore
A: {hand: [Mecha Bunny], deck: [Mecha Bunny, 10]}
B: {monsters: [Mecha Bunny], graveyard: [Dunames Dark Witch]}
play:
  - {summon: Mecha Bunny}
  - {phase: battle}
  - {attack: Mecha Bunny, target: Mecha Bunny}
  - {activate: Mecha Bunny, choose: Mecha Bunny}
expect:
  verdict: legal
  chains: [[Mecha Bunny]]
  A: {life: 8000, hand: [], monsters: [{card: Mecha Bunny, position: set}], spells: [], graveyard: [Mecha Bunny], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Mecha Bunny], banished: [], deck: 20}
---
id: modern-1-86223870-1
title: Level Retuner activates
ruleset: modern
tags: ['card: Level Retuner', positive, plain]
source: ocgcore
A: {monsters: [Girochin Kuwagata], spells: [Level Retuner]}
B: {}
play:
  - {activate: Level Retuner, target: Girochin Kuwagata, choose: [2]}
expect:
  verdict: legal
  chains: [[Level Retuner]]
  A: {life: 8000, hand: [], monsters: [{card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [Level Retuner], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86223870-2
title: Blue-Eyes White Dragon attacks Mystical Elf; Level Retuner activates
ruleset: modern
tags: ['card: Level Retuner', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Level Retuner]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Mystical Elf}
  - {activate: Level Retuner, target: Blue-Eyes White Dragon, choose: [1]}
expect:
  verdict: legal
  chains: [[Level Retuner]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Level Retuner], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-23557835-1
title: Dimension Fusion activates
ruleset: modern
tags: ['card: Dimension Fusion', positive, plain]
source: ocgcore
A: {hand: [Dimension Fusion], banished: [Luster Dragon]}
B: {banished: [United Resistance, Summoned Skull]}
play:
  - {activate: Dimension Fusion, choose: [Luster Dragon, Summoned Skull, United Resistance]}
expect:
  verdict: legal
  chains: [[Dimension Fusion]]
  A: {life: 6000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Dimension Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: United Resistance, position: attack, atk: 1000, def: 400}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23557835-2
title: Typhoon is chained to Dimension Fusion
ruleset: modern
tags: ['card: Dimension Fusion', positive, answered]
source: ocgcore
A: {hand: [Dimension Fusion], banished: [Luster Dragon]}
B: {spells: [Mystical Space Typhoon], banished: [United Resistance, Summoned Skull]}
play:
  - {activate: Dimension Fusion, choose: [Luster Dragon, Summoned Skull, United Resistance]}
  - {activate: Mystical Space Typhoon, target: Dimension Fusion}
expect:
  verdict: legal
  chains: [[Dimension Fusion, Mystical Space Typhoon]]
  A: {life: 6000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Dimension Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: United Resistance, position: attack, atk: 1000, def: 400}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-92736188-1
title: Great Spirit is flip summoned; Great Spirit activates; Great Spirit activates again
ruleset: modern
tags: ['card: Great Spirit', positive, plain]
source: ocgcore
A: {monsters: [{card: Great Spirit, position: set}, Giant Soldier of Stone]}
B: {monsters: [Burglar]}
play:
  - {flip_summon: Great Spirit}
  - {activate: Great Spirit, target: Giant Soldier of Stone}
  - resolve
  - {activate: Great Spirit}
expect:
  verdict: legal
  chains: [[Great Spirit], [Great Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Great Spirit, position: set}, {card: Giant Soldier of Stone, position: attack, atk: 2000, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Burglar, position: attack, atk: 850, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92736188-2
title: Great Spirit is flip summoned; Great Spirit activates; Compulsory is chained to Great Spirit
ruleset: modern
tags: ['card: Great Spirit', positive, answered]
source: ocgcore
A: {monsters: [{card: Great Spirit, position: set}, Giant Soldier of Stone]}
B: {monsters: [Burglar], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Great Spirit}
  - {activate: Great Spirit, target: Giant Soldier of Stone}
  - resolve
  - {activate: Great Spirit}
  - {activate: Compulsory Evacuation Device, target: Great Spirit}
expect:
  verdict: legal
  chains: [[Great Spirit], [Great Spirit, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Great Spirit], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 2000, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Burglar, position: attack, atk: 850, def: 800}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-43262273-1
title: Appointer of the Red Lotus activates
ruleset: modern
tags: ['card: Appointer of the Red Lotus', positive, plain]
source: ocgcore
A: {hand: [Guardian of the Labyrinth], spells: [Appointer of the Red Lotus]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Appointer of the Red Lotus, choose: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Appointer of the Red Lotus]]
  A: {life: 6000, hand: [Guardian of the Labyrinth], monsters: [], spells: [], graveyard: [Appointer of the Red Lotus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Archfiend Soldier], deck: 20}
---
id: modern-1-43262273-2
title: Solemn Judgment is chained to Appointer of the Red Lotus
ruleset: modern
tags: ['card: Appointer of the Red Lotus', positive, answered]
source: ocgcore
A: {hand: [Guardian of the Labyrinth], spells: [Appointer of the Red Lotus]}
B: {hand: [Archfiend Soldier], spells: [Solemn Judgment]}
play:
  - {activate: Appointer of the Red Lotus}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Appointer of the Red Lotus, Solemn Judgment]]
  A: {life: 6000, hand: [Guardian of the Labyrinth], monsters: [], spells: [], graveyard: [Appointer of the Red Lotus], banished: [], deck: 20}
  B: {life: 4000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-44595286-1
title: Light of Judgment activates
ruleset: modern
tags: ['card: Light of Judgment', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {hand: [Maiden of the Moonlight], spells: [Light of Judgment]}
B: {hand: [Giant Soldier of Stone], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
play:
  - {activate: Light of Judgment, cost: Maiden of the Moonlight, choose: [field, The Sanctuary in the Sky]}
expect:
  verdict: legal
  chains: [[Light of Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Light of Judgment, Maiden of the Moonlight], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [The Sanctuary in the Sky], banished: [], deck: 20}
---
id: modern-1-44595286-2
title: Light of Judgment activates
ruleset: modern
tags: ['card: Light of Judgment', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {hand: [Mokey Mokey], spells: [Light of Judgment]}
B: {hand: [Serpent Night Dragon], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
play:
  - {activate: Light of Judgment, cost: Mokey Mokey, choose: [hand, Serpent Night Dragon]}
expect:
  verdict: legal
  chains: [[Light of Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Light of Judgment, Mokey Mokey], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Serpent Night Dragon], banished: [], deck: 20}
---
id: modern-1-79407975-1
title: Rainbow Dark Dragon activates
ruleset: modern
tags: ['card: Rainbow Dark Dragon', positive, plain]
source: ocgcore
A: {monsters: [Rainbow Dark Dragon, Archfiend Soldier]}
B: {}
play:
  - {activate: Rainbow Dark Dragon}
expect:
  verdict: legal
  chains: [[Rainbow Dark Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Dark Dragon, position: attack, atk: 4500, def: 0}], spells: [], graveyard: [], banished: [Archfiend Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79407975-2
title: Compulsory is chained to Rainbow Dark Dragon
ruleset: modern
tags: ['card: Rainbow Dark Dragon', positive, answered]
source: ocgcore
A: {monsters: [Rainbow Dark Dragon, Archfiend Soldier]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Rainbow Dark Dragon}
  - {activate: Compulsory Evacuation Device, target: Rainbow Dark Dragon}
expect:
  verdict: legal
  chains: [[Rainbow Dark Dragon, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Rainbow Dark Dragon], monsters: [], spells: [], graveyard: [], banished: [Archfiend Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-84926738-1
title: The Immortal of Thunder is flip summoned; The Immortal of Thunder activates
ruleset: modern
tags: ['card: The Immortal of Thunder', positive, plain]
source: ocgcore
A: {monsters: [{card: The Immortal of Thunder, position: set}]}
B: {}
play:
  - {flip_summon: The Immortal of Thunder}
  - {activate: The Immortal of Thunder, at: summon-response}
expect:
  verdict: legal
  chains: [[The Immortal of Thunder]]
  A: {life: 11000, hand: [], monsters: [{card: The Immortal of Thunder, position: attack, atk: 1500, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84926738-2
title: Archfiend Soldier attacks set The Immortal of Thunder; The Immortal of Thunder activates; The Immortal of Thunder activates again
ruleset: modern
tags: ['card: The Immortal of Thunder', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: The Immortal of Thunder, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: The Immortal of Thunder}
  - {activate: The Immortal of Thunder}
expect:
  verdict: legal
  chains: [[The Immortal of Thunder], [The Immortal of Thunder]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [The Immortal of Thunder], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90669991-1
title: Boneheimer is summoned; Pineapple Blast activates
ruleset: modern
tags: ['card: Pineapple Blast', positive, plain]
source: ocgcore
A: {hand: [Boneheimer], monsters: [Giant Soldier of Stone], spells: [Pineapple Blast]}
B: {monsters: [Blue-Eyes White Dragon, {card: Luster Dragon, position: defense}, Dunames Dark Witch]}
play:
  - {summon: Boneheimer}
  - {activate: Pineapple Blast, at: summon-response, choose: [Blue-Eyes White Dragon, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Pineapple Blast]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Boneheimer, position: attack, atk: 850, def: 400}], spells: [], graveyard: [Pineapple Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-90669991-2
title: Boneheimer is summoned; Royal Decree is chained to Pineapple Blast
ruleset: modern
tags: ['card: Pineapple Blast', positive, answered]
source: ocgcore
A: {hand: [Boneheimer], monsters: [Giant Soldier of Stone], spells: [Pineapple Blast]}
B: {monsters: [Blue-Eyes White Dragon, {card: Luster Dragon, position: defense}, Dunames Dark Witch], spells: [Royal Decree]}
play:
  - {summon: Boneheimer}
  - {activate: Pineapple Blast, at: summon-response}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Pineapple Blast, Royal Decree]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Boneheimer, position: attack, atk: 850, def: 400}], spells: [], graveyard: [Pineapple Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Royal Decree, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11596936-1
title: Reckoned Power activates
ruleset: modern
tags: ['card: Reckoned Power', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [{card: Iron Core of Koa'ki Meiru, effects: ignored}], spells: [Reckoned Power]}
B: {spells: [Divine Wrath]}
play:
  - {activate: Reckoned Power, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Reckoned Power]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [Reckoned Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Divine Wrath], banished: [], deck: 20}
---
id: modern-1-11596936-2
title: Solemn Judgment is chained to Reckoned Power
ruleset: modern
tags: ['card: Reckoned Power', positive, answered, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [{card: Iron Core of Koa'ki Meiru, effects: ignored}], spells: [Reckoned Power]}
B: {spells: [Divine Wrath, Solemn Judgment]}
play:
  - {activate: Reckoned Power, cost: Iron Core of Koa'ki Meiru}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Reckoned Power, Solemn Judgment]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [Reckoned Power], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [{card: Divine Wrath, position: set}], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-56948373-1
title: Mask of the Accursed activates; two turns end; Mask of the Accursed activates
ruleset: modern
tags: ['card: Mask of the Accursed', positive, plain]
source: ocgcore
A: {hand: [Mask of the Accursed], monsters: [Elemental HERO Neos Alius]}
B: {}
play:
  - {activate: Mask of the Accursed, target: Elemental HERO Neos Alius}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mask of the Accursed], [Mask of the Accursed]]
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Mask of the Accursed, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-56948373-2
title: Compulsory is chained to Mask of the Accursed; two turns end
ruleset: modern
tags: ['card: Mask of the Accursed', positive, answered]
source: ocgcore
A: {hand: [Mask of the Accursed], monsters: [Elemental HERO Neos Alius]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Mask of the Accursed, target: Elemental HERO Neos Alius}
  - {activate: Compulsory Evacuation Device, target: Elemental HERO Neos Alius}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mask of the Accursed, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Elemental HERO Neos Alius, Unknown card], monsters: [], spells: [], graveyard: [Mask of the Accursed], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 19}
---
id: modern-1-64187086-1
title: Earthbound Immortal Revival activates
ruleset: modern
tags: ['card: Earthbound Immortal Revival', positive, plain, 'needs: Earthbound Immortal Ccapac Apu']
source: ocgcore
A: {hand: [Earthbound Immortal Revival, Blue-Eyes White Dragon], graveyard: [{card: Earthbound Immortal Ccapac Apu, effects: ignored}, Ancient Forest]}
B: {}
play:
  - {activate: Earthbound Immortal Revival, cost: Blue-Eyes White Dragon, target: [Earthbound Immortal Ccapac Apu, Ancient Forest]}
expect:
  verdict: legal
  chains: [[Earthbound Immortal Revival]]
  A: {life: 8000, hand: [Ancient Forest, Earthbound Immortal Ccapac Apu], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Earthbound Immortal Revival], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64187086-2
title: D.D. Crow is chained to Earthbound Immortal Revival
ruleset: modern
tags: ['card: Earthbound Immortal Revival', positive, answered, 'needs: Earthbound Immortal Ccapac Apu']
source: ocgcore
A: {hand: [Earthbound Immortal Revival, Blue-Eyes White Dragon], graveyard: [{card: Earthbound Immortal Ccapac Apu, effects: ignored}, Ancient Forest]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Earthbound Immortal Revival, cost: Blue-Eyes White Dragon, target: [Earthbound Immortal Ccapac Apu, Ancient Forest]}
  - {activate: D.D. Crow, target: Earthbound Immortal Ccapac Apu}
expect:
  verdict: legal
  chains: [[Earthbound Immortal Revival, D.D. Crow]]
  A: {life: 8000, hand: [Ancient Forest], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Earthbound Immortal Revival], banished: [Earthbound Immortal Ccapac Apu], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D.D. Crow], banished: [], deck: 20}
---
id: modern-1-72885174-1
title: Opticlops attacks Celtic Guardian; Slip of Fortune activates
ruleset: modern
tags: ['card: Slip of Fortune', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Slip of Fortune]}
B: {monsters: [Opticlops]}
play:
  - {phase: battle}
  - {attack: Opticlops, target: Celtic Guardian}
  - {activate: Slip of Fortune}
expect:
  verdict: legal
  chains: [[Slip of Fortune]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Slip of Fortune], banished: [Celtic Guardian], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Opticlops, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72885174-2
title: Opticlops attacks Celtic Guardian; Solemn Judgment is chained to Slip of Fortune
ruleset: modern
tags: ['card: Slip of Fortune', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Slip of Fortune]}
B: {monsters: [Opticlops], spells: [Solemn Judgment]}
play:
  - {phase: battle}
  - {attack: Opticlops, target: Celtic Guardian}
  - {activate: Slip of Fortune}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Slip of Fortune, Solemn Judgment]]
  A: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Slip of Fortune], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [{card: Opticlops, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-43642620-1
title: Warwolf attacks Zombie Mammoth; Zombie Mammoth activates
ruleset: modern
tags: ['card: Zombie Mammoth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Zombie Mammoth], graveyard: [Armored Zombie]}
B: {monsters: [Gene-Warped Warwolf], graveyard: [Queen Bird]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Zombie Mammoth}
  - {activate: Zombie Mammoth, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Zombie Mammoth]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Armored Zombie, Zombie Mammoth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Queen Bird], banished: [], deck: 20}
---
id: modern-1-43642620-2
title: Zombie Mammoth is summoned; Zombie Mammoth activates
ruleset: modern
tags: ['card: Zombie Mammoth', positive, plain]
source: ocgcore
A: {hand: [Zombie Mammoth]}
B: {}
play:
  - {summon: Zombie Mammoth}
  - {activate: Zombie Mammoth}
expect:
  verdict: legal
  chains: [[Zombie Mammoth]]
  A: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Zombie Mammoth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29735721-1
title: Archfiend Soldier attacks Celtic Guardian; Spell Vanishing is chained to Burial
ruleset: modern
tags: ['card: Spell Vanishing', positive, battle]
source: ocgcore
A: {hand: [Koumori Dragon, Summoned Skull], monsters: [Archfiend Soldier], spells: [Spell Vanishing], graveyard: [Water Magician]}
B: {monsters: [Celtic Guardian], spells: [Burial from a Different Dimension], banished: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Celtic Guardian}
  - {activate: Burial from a Different Dimension, at: attack-declaration, target: Mystical Elf}
  - {activate: Spell Vanishing, cost: [Koumori Dragon, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Burial from a Different Dimension, Spell Vanishing]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Koumori Dragon, Spell Vanishing, Summoned Skull, Water Magician], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Burial from a Different Dimension, Celtic Guardian], banished: [Mystical Elf], deck: 20}
---
id: modern-1-29735721-2
title: 'Archfiend Soldier attacks Celtic Guardian; chain of Burial, Spell Vanishing, Solemn Judgment'
ruleset: modern
tags: ['card: Spell Vanishing', positive, answered]
source: ocgcore
A: {hand: [Koumori Dragon, Summoned Skull], monsters: [Archfiend Soldier], spells: [Spell Vanishing], graveyard: [Water Magician]}
B: {monsters: [Celtic Guardian], spells: [Burial from a Different Dimension, Solemn Judgment], banished: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Celtic Guardian}
  - {activate: Burial from a Different Dimension, at: attack-declaration, target: Mystical Elf}
  - {activate: Spell Vanishing, cost: [Koumori Dragon, Summoned Skull]}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Burial from a Different Dimension, Spell Vanishing, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Koumori Dragon, Spell Vanishing, Summoned Skull, Water Magician], banished: [], deck: 20}
  B: {life: 3500, hand: [], monsters: [], spells: [], graveyard: [Burial from a Different Dimension, Celtic Guardian, Mystical Elf, Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-80402389-1
title: Killer Needle attacks Girochin Kuwagata; Verdant Sanctuary activates
ruleset: modern
tags: ['card: Verdant Sanctuary', positive, battle]
source: ocgcore
A: {hand: [Insect Knight], monsters: [Killer Needle], spells: [{card: Verdant Sanctuary, position: face-up}], deck: ['Flying Kamakiri #2', 10]}
B: {monsters: [Girochin Kuwagata]}
play:
  - {phase: battle}
  - {attack: Killer Needle, target: Girochin Kuwagata}
  - {activate: Verdant Sanctuary, choose: 'Flying Kamakiri #2'}
expect:
  verdict: legal
  chains: [[Verdant Sanctuary]]
  A: {life: 7500, hand: ['Flying Kamakiri #2', Insect Knight], monsters: [], spells: [{card: Verdant Sanctuary, position: face-up}], graveyard: [Killer Needle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80402389-2
title: Killer Needle attacks Girochin Kuwagata; Verdant Sanctuary cannot be activated after damage calculation
ruleset: modern
tags: ['card: Verdant Sanctuary', negative, timing]
source: ocgcore
A: {hand: [Insect Knight], monsters: [Killer Needle], spells: [{card: Verdant Sanctuary, position: face-up}], deck: ['Flying Kamakiri #2', 10]}
B: {monsters: [Girochin Kuwagata]}
play:
  - {phase: battle}
  - {attack: Killer Needle, target: Girochin Kuwagata}
  - {activate: Verdant Sanctuary, choose: 'Flying Kamakiri #2', at: after-damage-calculation}
expect:
  verdict: illegal
  stopped_at: 3
---
id: modern-1-50263751-1
title: 'Greed Quasar: play goes on to the battle phase'
ruleset: modern
tags: ['card: Greed Quasar', positive, plain]
source: ocgcore
A: {monsters: [{card: Greed Quasar, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Greed Quasar, position: defense, atk: 2100, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50263751-2
title: Kozaky attacks Greed Quasar
ruleset: modern
tags: ['card: Greed Quasar', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Greed Quasar]}
B: {monsters: [Kozaky, Sorcerer of the Doomed]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Greed Quasar}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Greed Quasar, position: attack, atk: 2400, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [{card: Sorcerer of the Doomed, position: attack, atk: 1450, def: 1200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-5901497-1
title: Queen's Double is summoned; Queen's Double attacks directly
ruleset: modern
tags: ['card: Queen''s Double', positive, battle]
source: ocgcore
A: {hand: [Queen's Double]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Queen's Double}
  - {phase: battle}
  - {attack: Queen's Double}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Queen's Double, position: attack, atk: 350, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7650, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5901497-2
title: Queen's Double is summoned; Queen's Double attacks directly; Compulsory activates
ruleset: modern
tags: ['card: Queen''s Double', positive, answered]
source: ocgcore
A: {hand: [Queen's Double]}
B: {monsters: [Archfiend Soldier], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Queen's Double}
  - {phase: battle}
  - {attack: Queen's Double}
  - {activate: Compulsory Evacuation Device, target: Queen's Double}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Queen's Double], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-9145181-1
title: Ritual Sealing activates
ruleset: modern
tags: ['card: Ritual Sealing', positive, plain]
source: ocgcore
A: {spells: [Ritual Sealing]}
B: {monsters: [Relinquished]}
play:
  - {activate: Ritual Sealing, target: Relinquished}
expect:
  verdict: legal
  chains: [[Ritual Sealing]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ritual Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Relinquished], banished: [], deck: 20}
---
id: modern-1-9145181-2
title: Compulsory is chained to Ritual Sealing
ruleset: modern
tags: ['card: Ritual Sealing', positive, answered]
source: ocgcore
A: {spells: [Ritual Sealing]}
B: {monsters: [Relinquished], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Ritual Sealing, target: Relinquished}
  - {activate: Compulsory Evacuation Device, target: Relinquished}
expect:
  verdict: legal
  chains: [[Ritual Sealing, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ritual Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [Relinquished], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-46918794-1
title: Tremendous Fire activates
ruleset: modern
tags: ['card: Tremendous Fire', positive, plain]
source: ocgcore
A: {hand: [Tremendous Fire]}
B: {monsters: [Man-Eating Treasure Chest]}
play:
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Tremendous Fire]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Man-Eating Treasure Chest, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46918794-2
title: Magic Jammer is chained to Tremendous Fire
ruleset: modern
tags: ['card: Tremendous Fire', positive, answered]
source: ocgcore
A: {hand: [Tremendous Fire]}
B: {hand: [Mystical Elf], monsters: [Man-Eating Treasure Chest], spells: [Magic Jammer]}
play:
  - {activate: Tremendous Fire}
  - {activate: Magic Jammer, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Man-Eating Treasure Chest, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Magic Jammer, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-62271284-1
title: Elemental HERO Avian attacks Dunames Dark Witch; Justi-Break activates; the attack is replayed
ruleset: modern
tags: ['card: Justi-Break', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch, {card: Acrobat Monkey, position: defense}], spells: [Justi-Break]}
B: {monsters: [Elemental HERO Avian]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Avian, target: Dunames Dark Witch}
  - {activate: Justi-Break}
expect:
  verdict: legal
  chains: [[Justi-Break]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Acrobat Monkey, Justi-Break], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62271284-2
title: Elemental HERO Avian attacks Dunames Dark Witch; Seven Tools is chained to Justi-Break
ruleset: modern
tags: ['card: Justi-Break', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch, {card: Acrobat Monkey, position: defense}], spells: [Justi-Break]}
B: {monsters: [Elemental HERO Avian], spells: [Seven Tools of the Bandit]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Avian, target: Dunames Dark Witch}
  - {activate: Justi-Break}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Justi-Break, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Acrobat Monkey, position: defense, atk: 1000, def: 1800}], spells: [], graveyard: [Justi-Break], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian, Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-74694807-1
title: Re-Fusion activates
ruleset: modern
tags: ['card: Re-Fusion', positive, plain]
source: ocgcore
A: {hand: [Re-Fusion], graveyard: [Chimeratech Fortress Dragon]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Re-Fusion, target: Chimeratech Fortress Dragon}
expect:
  verdict: legal
  chains: [[Re-Fusion]]
  A: {life: 7200, hand: [], monsters: [{card: Chimeratech Fortress Dragon, position: attack, atk: 0, def: 0}], spells: [{card: Re-Fusion, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74694807-2
title: D.D. Crow is chained to Re-Fusion
ruleset: modern
tags: ['card: Re-Fusion', positive, answered]
source: ocgcore
A: {hand: [Re-Fusion], graveyard: [Chimeratech Fortress Dragon]}
B: {hand: [D.D. Crow], monsters: [Archfiend Soldier]}
play:
  - {activate: Re-Fusion, target: Chimeratech Fortress Dragon}
  - {activate: D.D. Crow, target: Chimeratech Fortress Dragon}
expect:
  verdict: legal
  chains: [[Re-Fusion, D.D. Crow]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Re-Fusion], banished: [Chimeratech Fortress Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [D.D. Crow], banished: [], deck: 20}
---
id: modern-1-4796100-1
title: Lightning Vortex activates; Chimera the Flying Mythical Beast activates
ruleset: modern
tags: ['card: Chimera the Flying Mythical Beast', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Chimera the Flying Mythical Beast, Dunames Dark Witch, Luster Dragon, Mystical Elf, Celtic Guardian], graveyard: [Gazelle the King of Mythical Beasts]}
B: {hand: [Lightning Vortex, Summoned Skull]}
play:
  - {activate: Lightning Vortex, cost: Summoned Skull}
  - {activate: Chimera the Flying Mythical Beast, target: Gazelle the King of Mythical Beasts}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Chimera the Flying Mythical Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Celtic Guardian, Chimera the Flying Mythical Beast, Dunames Dark Witch, Luster Dragon, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lightning Vortex, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-4796100-2
title: Polymerization activates (Chimera the Flying Mythical Beast in play)
ruleset: modern
tags: ['card: Chimera the Flying Mythical Beast', positive, plain, 'needs: Berfomet']
source: ocgcore
A: {hand: [Berfomet, Polymerization], monsters: [Gazelle the King of Mythical Beasts], extra: [Chimera the Flying Mythical Beast]}
B: {}
play:
  - {activate: Polymerization, choose: [Chimera the Flying Mythical Beast, Gazelle the King of Mythical Beasts, Berfomet]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Chimera the Flying Mythical Beast, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [Berfomet, Gazelle the King of Mythical Beasts, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36021814-1
title: Warwolf attacks King of the Skull Servants; King of the Skull Servants activates
ruleset: modern
tags: ['card: King of the Skull Servants', positive, battle]
source: ocgcore
turn: B
A: {monsters: [King of the Skull Servants, Skull Servant], graveyard: [Skull Servant]}
B: {monsters: [Skull Servant, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: King of the Skull Servants}
  - {activate: King of the Skull Servants, at: damage-step-end, cost: Skull Servant}
expect:
  verdict: legal
  chains: [[King of the Skull Servants]]
  A: {life: 7000, hand: [], monsters: [{card: King of the Skull Servants, position: attack, atk: 0, def: 0}, {card: Skull Servant, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [Skull Servant], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Skull Servant, position: attack, atk: 300, def: 200}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36021814-2
title: Warwolf attacks King of the Skull Servants; King of the Skull Servants activates
ruleset: modern
tags: ['card: King of the Skull Servants', positive, battle]
source: ocgcore
turn: B
A: {monsters: [King of the Skull Servants], graveyard: [King of the Skull Servants]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: King of the Skull Servants}
  - {activate: King of the Skull Servants, cost: King of the Skull Servants}
expect:
  verdict: legal
  chains: [[King of the Skull Servants]]
  A: {life: 7000, hand: [], monsters: [{card: King of the Skull Servants, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [King of the Skull Servants], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39091951-1
title: Pandaborg attacks Genetic Woman; Pandaborg activates
ruleset: modern
tags: ['card: Pandaborg', positive, battle, 'needs: Destructotron', 'needs: Genetic Woman']
source: ocgcore
A: {monsters: [Pandaborg], deck: [{card: Destructotron, effects: ignored}, 10]}
B: {monsters: [{card: Genetic Woman, effects: ignored}]}
play:
  - {phase: battle}
  - {attack: Pandaborg, target: Genetic Woman}
  - {activate: Pandaborg, choose: Destructotron}
expect:
  verdict: legal
  chains: [[Pandaborg]]
  A: {life: 7200, hand: [], monsters: [{card: Destructotron, position: attack, atk: 1600, def: 400}], spells: [], graveyard: [Pandaborg], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Genetic Woman], banished: [], deck: 20}
---
id: modern-1-39091951-2
title: Pandaborg attacks Genetic Woman; Divine Wrath is chained to Pandaborg
ruleset: modern
tags: ['card: Pandaborg', positive, answered, 'needs: Destructotron', 'needs: Genetic Woman']
source: ocgcore
A: {monsters: [Pandaborg], deck: [{card: Destructotron, effects: ignored}, 10]}
B: {hand: [Mystical Elf], monsters: [{card: Genetic Woman, effects: ignored}], spells: [Divine Wrath]}
play:
  - {phase: battle}
  - {attack: Pandaborg, target: Genetic Woman}
  - {activate: Pandaborg}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Pandaborg, Divine Wrath]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Pandaborg], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Divine Wrath, Genetic Woman, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-80908502-1
title: Elemental HERO Captain Gold activates
ruleset: modern
tags: ['card: Elemental HERO Captain Gold', positive, plain, 'needs: Skyscraper']
source: ocgcore
A: {hand: [Elemental HERO Captain Gold], deck: [{card: Skyscraper, effects: ignored}, 10]}
B: {}
play:
  - {activate: Elemental HERO Captain Gold}
expect:
  verdict: legal
  chains: [[Elemental HERO Captain Gold]]
  A: {life: 8000, hand: [Skyscraper], monsters: [], spells: [], graveyard: [Elemental HERO Captain Gold], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80908502-2
title: Elemental HERO Captain Gold is summoned
ruleset: modern
tags: ['card: Elemental HERO Captain Gold', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Captain Gold]}
B: {}
play:
  - {summon: Elemental HERO Captain Gold}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Captain Gold], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11373345-1
title: Dunames Dark Witch attacks Giant Rat; Proof of Powerlessness activates
ruleset: modern
tags: ['card: Proof of Powerlessness', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mikazukinoyaiba, Giant Rat], spells: [Proof of Powerlessness]}
B: {monsters: [{card: Ojama Black, position: defense}, Gene-Warped Warwolf, Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Giant Rat}
  - {activate: Proof of Powerlessness}
expect:
  verdict: legal
  chains: [[Proof of Powerlessness]]
  A: {life: 8000, hand: [], monsters: [{card: Mikazukinoyaiba, position: attack, atk: 2200, def: 2350}, {card: Giant Rat, position: attack, atk: 1400, def: 1450}], spells: [], graveyard: [Proof of Powerlessness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Gene-Warped Warwolf, Ojama Black], banished: [], deck: 20}
---
id: modern-1-11373345-2
title: Dunames Dark Witch attacks Giant Rat; Royal Decree is chained to Proof of Powerlessness
ruleset: modern
tags: ['card: Proof of Powerlessness', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Mikazukinoyaiba, Giant Rat], spells: [Proof of Powerlessness]}
B: {monsters: [{card: Ojama Black, position: defense}, Gene-Warped Warwolf, Dunames Dark Witch], spells: [Royal Decree]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Giant Rat}
  - {activate: Proof of Powerlessness}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Proof of Powerlessness, Royal Decree]]
  A: {life: 7600, hand: [], monsters: [{card: Mikazukinoyaiba, position: attack, atk: 2200, def: 2350}], spells: [], graveyard: [Giant Rat, Proof of Powerlessness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ojama Black, position: defense, atk: 0, def: 1000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Royal Decree, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56058888-1
title: 'Man-Eater Bug is flip summoned; chain of Man-Eater Bug, Mask of Restrict, Royal Surrender'
ruleset: modern
tags: ['card: Royal Surrender', positive, plain]
source: ocgcore
A: {monsters: [{card: Man-Eater Bug, position: set}], spells: [Royal Surrender]}
B: {spells: [Mask of Restrict]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Man-Eater Bug}
  - {activate: Mask of Restrict}
  - {activate: Royal Surrender}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Mask of Restrict, Royal Surrender]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug, Royal Surrender], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mask of Restrict], banished: [], deck: 20}
---
id: modern-1-56058888-2
title: 'Man-Eater Bug is flip summoned; chain of Man-Eater Bug, Mask of Restrict, Royal Surrender, Seven Tools'
ruleset: modern
tags: ['card: Royal Surrender', positive, answered]
source: ocgcore
A: {monsters: [{card: Man-Eater Bug, position: set}], spells: [Royal Surrender]}
B: {spells: [Mask of Restrict, Seven Tools of the Bandit]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Man-Eater Bug}
  - {activate: Mask of Restrict}
  - {activate: Royal Surrender}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Mask of Restrict, Royal Surrender, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug, Royal Surrender], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Mask of Restrict, position: face-up}], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-30190809-1
title: Gear Golem the Moving Fortress activates; Gear Golem the Moving Fortress attacks directly
ruleset: modern
tags: ['card: Gear Golem the Moving Fortress', positive, battle]
source: ocgcore
A: {monsters: [Gear Golem the Moving Fortress]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Gear Golem the Moving Fortress}
  - {phase: battle}
  - {attack: Gear Golem the Moving Fortress}
expect:
  verdict: legal
  chains: [[Gear Golem the Moving Fortress]]
  A: {life: 7200, hand: [], monsters: [{card: Gear Golem the Moving Fortress, position: attack, atk: 800, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30190809-2
title: Compulsory is chained to Gear Golem the Moving Fortress
ruleset: modern
tags: ['card: Gear Golem the Moving Fortress', positive, answered]
source: ocgcore
A: {monsters: [Gear Golem the Moving Fortress]}
B: {monsters: [Archfiend Soldier], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Gear Golem the Moving Fortress}
  - {activate: Compulsory Evacuation Device, target: Gear Golem the Moving Fortress}
expect:
  verdict: legal
  chains: [[Gear Golem the Moving Fortress, Compulsory Evacuation Device]]
  A: {life: 7200, hand: [Gear Golem the Moving Fortress], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-72634965-1
title: Goyo Guardian cannot be special summoned (Vanity's Ruler in play)
ruleset: modern
tags: ['card: Vanity''s Ruler', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Vanity's Ruler]}
B: {monsters: [Tune Warrior, Giant Soldier of Stone], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Tune Warrior, Giant Soldier of Stone]}
expect:
  verdict: illegal
  stopped_at: 1
---
id: modern-1-72634965-2
title: Call of the Haunted cannot be activated on Vanity's Ruler
ruleset: modern
tags: ['card: Vanity''s Ruler', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Vanity's Ruler]}
B: {}
play:
  - {activate: Call of the Haunted, target: Vanity's Ruler}
expect:
  verdict: illegal
  stopped_at: 1
---
id: modern-1-55119278-1
title: 'Morphtronic Radion: play goes on to the battle phase'
ruleset: modern
tags: ['card: Morphtronic Radion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Morphtronic Radion, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Radion, position: defense, atk: 1000, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55119278-2
title: Call of the Haunted activates (Morphtronic Radion in play)
ruleset: modern
tags: ['card: Morphtronic Radion', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Morphtronic Radion, Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Radion, position: attack, atk: 1800, def: 900}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72150572-1
title: Anti-Fusion Device activates; Absolute Zero activates
ruleset: modern
tags: ['card: Anti-Fusion Device', positive, plain]
source: ocgcore
A: {monsters: [{card: Summoned Skull, position: set}], spells: [Anti-Fusion Device]}
B: {monsters: [Elemental HERO Absolute Zero], graveyard: [Luster Dragon]}
play:
  - {activate: Anti-Fusion Device, target: Elemental HERO Absolute Zero}
expect:
  verdict: legal
  chains: [[Anti-Fusion Device], [Elemental HERO Absolute Zero]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Anti-Fusion Device, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Absolute Zero, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-72150572-2
title: Typhoon is chained to Anti-Fusion Device; Absolute Zero activates
ruleset: modern
tags: ['card: Anti-Fusion Device', positive, answered]
source: ocgcore
A: {monsters: [{card: Summoned Skull, position: set}], spells: [Anti-Fusion Device]}
B: {monsters: [Elemental HERO Absolute Zero], spells: [Mystical Space Typhoon], graveyard: [Luster Dragon]}
play:
  - {activate: Anti-Fusion Device, target: Elemental HERO Absolute Zero}
  - {activate: Mystical Space Typhoon, target: Anti-Fusion Device}
expect:
  verdict: legal
  chains: [[Anti-Fusion Device, Mystical Space Typhoon], [Elemental HERO Absolute Zero]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Anti-Fusion Device, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Absolute Zero, Luster Dragon, Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-58392024-1
title: Call of the Haunted activates; Mispolymerization activates
ruleset: modern
tags: ['card: Mispolymerization', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Gladiator Beast Gyzarus, position: defense}], spells: [Mispolymerization]}
B: {monsters: [Elemental HERO Gaia, Elemental HERO Absolute Zero], spells: [Call of the Haunted], graveyard: [Chimeratech Fortress Dragon]}
play:
  - {activate: Call of the Haunted, target: Chimeratech Fortress Dragon}
  - {activate: Mispolymerization}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Mispolymerization]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mispolymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58392024-2
title: Call of the Haunted activates; Seven Tools is chained to Mispolymerization
ruleset: modern
tags: ['card: Mispolymerization', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Gladiator Beast Gyzarus, position: defense}], spells: [Mispolymerization]}
B: {monsters: [Elemental HERO Gaia, Elemental HERO Absolute Zero], spells: [Call of the Haunted, Seven Tools of the Bandit], graveyard: [Chimeratech Fortress Dragon]}
play:
  - {activate: Call of the Haunted, target: Chimeratech Fortress Dragon}
  - {activate: Mispolymerization}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Mispolymerization, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Gyzarus, position: defense, atk: 2400, def: 1500}], spells: [], graveyard: [Mispolymerization], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Elemental HERO Gaia, position: attack, atk: 2200, def: 2600}, {card: Elemental HERO Absolute Zero, position: attack, atk: 2500, def: 2000}, {card: Chimeratech Fortress Dragon, position: attack, atk: 0, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-1539051-1
title: Space Gift activates
ruleset: modern
tags: ['card: Space Gift', positive, plain]
source: ocgcore
A: {hand: [Space Gift, 'Tyhone #2'], monsters: [Neo-Spacian Grand Mole]}
B: {}
play:
  - {activate: Space Gift}
expect:
  verdict: legal
  chains: [[Space Gift]]
  A: {life: 8000, hand: ['Tyhone #2', Unknown card], monsters: [{card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}], spells: [], graveyard: [Space Gift], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1539051-2
title: Magic Jammer is chained to Space Gift
ruleset: modern
tags: ['card: Space Gift', positive, answered]
source: ocgcore
A: {hand: [Space Gift, 'Tyhone #2'], monsters: [Neo-Spacian Grand Mole]}
B: {hand: [Kozaky], spells: [Magic Jammer]}
play:
  - {activate: Space Gift}
  - {activate: Magic Jammer, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Space Gift, Magic Jammer]]
  A: {life: 8000, hand: ['Tyhone #2'], monsters: [{card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}], spells: [], graveyard: [Space Gift], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Magic Jammer], banished: [], deck: 20}
---
id: modern-1-79649195-1
title: Armor Break is chained to Supervise
ruleset: modern
tags: ['card: Armor Break', positive, plain]
source: ocgcore
A: {hand: [Supervise], monsters: [Elemental HERO Neos Alius], spells: [Armor Break]}
B: {}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Armor Break}
expect:
  verdict: legal
  chains: [[Supervise, Armor Break]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [Armor Break, Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79649195-2
title: 'Chain of Supervise, Armor Break, Solemn Judgment'
ruleset: modern
tags: ['card: Armor Break', positive, answered]
source: ocgcore
A: {hand: [Supervise], monsters: [Elemental HERO Neos Alius], spells: [Armor Break]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Armor Break}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Supervise, Armor Break, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Supervise, position: face-up}], graveyard: [Armor Break], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-5371656-1
title: Sword of the Soul-Eater activates
ruleset: modern
tags: ['card: Sword of the Soul-Eater', positive, plain]
source: ocgcore
A: {hand: [Sword of the Soul-Eater], monsters: [Giant Soldier of Stone, Summoned Skull]}
B: {}
play:
  - {activate: Sword of the Soul-Eater, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Sword of the Soul-Eater]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 2300, def: 2000}], spells: [{card: Sword of the Soul-Eater, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5371656-2
title: Typhoon is chained to Sword of the Soul-Eater
ruleset: modern
tags: ['card: Sword of the Soul-Eater', positive, answered]
source: ocgcore
A: {hand: [Sword of the Soul-Eater], monsters: [Giant Soldier of Stone, Summoned Skull]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Sword of the Soul-Eater, target: Giant Soldier of Stone}
  - {activate: Mystical Space Typhoon, target: Sword of the Soul-Eater}
expect:
  verdict: legal
  chains: [[Sword of the Soul-Eater, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Summoned Skull, Sword of the Soul-Eater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-84055227-1
title: Maiden of Macabre is summoned; Maiden of Macabre attacks set Celtic Guardian; Maiden of Macabre activates
ruleset: modern
tags: ['card: Maiden of Macabre', positive, battle]
source: ocgcore
A: {hand: [Maiden of Macabre]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {summon: Maiden of Macabre}
  - {phase: battle}
  - {attack: Maiden of Macabre, target: Celtic Guardian}
  - {activate: Maiden of Macabre}
expect:
  verdict: legal
  chains: [[Maiden of Macabre]]
  A: {life: 8000, hand: [], monsters: [{card: Maiden of Macabre, position: attack, atk: 1900, def: 0, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-84055227-2
title: Maiden of Macabre is summoned; Maiden of Macabre attacks set Celtic Guardian; Divine Wrath is chained to Maiden of Macabre
ruleset: modern
tags: ['card: Maiden of Macabre', positive, answered]
source: ocgcore
A: {hand: [Maiden of Macabre]}
B: {hand: [Giant Soldier of Stone], monsters: [{card: Celtic Guardian, position: set}], spells: [Divine Wrath]}
play:
  - {summon: Maiden of Macabre}
  - {phase: battle}
  - {attack: Maiden of Macabre, target: Celtic Guardian}
  - {activate: Maiden of Macabre}
  - {activate: Divine Wrath, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Maiden of Macabre, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Maiden of Macabre], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Divine Wrath, Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-93747864-1
title: Desert Sunlight activates
ruleset: modern
tags: ['card: Desert Sunlight', positive, plain]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [Desert Sunlight]}
B: {}
play:
  - {activate: Desert Sunlight}
expect:
  verdict: legal
  chains: [[Desert Sunlight]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Desert Sunlight], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93747864-2
title: Typhoon is chained to Desert Sunlight
ruleset: modern
tags: ['card: Desert Sunlight', positive, answered]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [Desert Sunlight]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Desert Sunlight}
  - {activate: Mystical Space Typhoon, target: Desert Sunlight}
expect:
  verdict: legal
  chains: [[Desert Sunlight, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Desert Sunlight], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-71181155-1
title: 'Phantom Beast Cross-Wing: play goes on to the battle phase'
ruleset: modern
tags: ['card: Phantom Beast Cross-Wing', positive, plain, 'needs: Chimera the Flying Mythical Beast']
source: ocgcore
A: {monsters: [Chimera the Flying Mythical Beast], graveyard: [Phantom Beast Cross-Wing]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chimera the Flying Mythical Beast, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Phantom Beast Cross-Wing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54878498-1
title: Blue-Eyes White Dragon attacks Kelbek; Kelbek activates
ruleset: modern
tags: ['card: Kelbek', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kelbek, position: defense}]}
B: {hand: [Luster Dragon], monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Kelbek}
  - {activate: Kelbek}
expect:
  verdict: legal
  chains: [[Kelbek]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kelbek], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon, Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54878498-2
title: Blue-Eyes White Dragon attacks Kelbek; Divine Wrath is chained to Kelbek
ruleset: modern
tags: ['card: Kelbek', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Kelbek, position: defense}]}
B: {hand: [Luster Dragon, Celtic Guardian], monsters: [Blue-Eyes White Dragon], spells: [Divine Wrath]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Kelbek}
  - {activate: Kelbek}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Kelbek, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kelbek], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Celtic Guardian, Divine Wrath], banished: [], deck: 20}
---
id: modern-1-51371017-1
title: Celtic Guardian attacks set Princess of Tsurugi; Princess of Tsurugi activates
ruleset: modern
tags: ['card: Princess of Tsurugi', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Princess of Tsurugi, position: set}]}
B: {monsters: [Celtic Guardian], spells: [Soul Exchange]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Princess of Tsurugi}
  - {activate: Princess of Tsurugi}
expect:
  verdict: legal
  chains: [[Princess of Tsurugi]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Princess of Tsurugi], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Soul Exchange, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51371017-2
title: Celtic Guardian attacks set Princess of Tsurugi; Divine Wrath is chained to Princess of Tsurugi
ruleset: modern
tags: ['card: Princess of Tsurugi', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Princess of Tsurugi, position: set}]}
B: {hand: [Gene-Warped Warwolf], monsters: [Celtic Guardian], spells: [Soul Exchange, Divine Wrath]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Princess of Tsurugi}
  - {activate: Princess of Tsurugi}
  - {activate: Divine Wrath, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Princess of Tsurugi, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Princess of Tsurugi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Soul Exchange, position: set}], graveyard: [Divine Wrath, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-22796548-1
title: Archfiend's Oath activates; Archfiend's Oath activates again
ruleset: modern
tags: ['card: Archfiend''s Oath', positive, plain]
source: ocgcore
A: {hand: [Archfiend's Oath], deck: [Dark Bribe, 10]}
B: {deck: [Mega Thunderball, 10]}
play:
  - {activate: Archfiend's Oath}
  - resolve
  - {activate: Archfiend's Oath, choose: Mega Thunderball}
expect:
  verdict: legal
  chains: [[Archfiend's Oath], [Archfiend's Oath]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Archfiend's Oath, position: face-up}], graveyard: [Dark Bribe], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 11}
---
id: modern-1-22796548-2
title: Archfiend's Oath activates; Typhoon is chained to Archfiend's Oath
ruleset: modern
tags: ['card: Archfiend''s Oath', positive, answered]
source: ocgcore
A: {hand: [Archfiend's Oath], deck: [Dark Bribe, 10]}
B: {spells: [Mystical Space Typhoon], deck: [Mega Thunderball, 10]}
play:
  - {activate: Archfiend's Oath}
  - resolve
  - {activate: Archfiend's Oath, choose: Mega Thunderball}
  - {activate: Mystical Space Typhoon, target: Archfiend's Oath}
expect:
  verdict: legal
  chains: [[Archfiend's Oath], [Archfiend's Oath, Mystical Space Typhoon]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Archfiend's Oath], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 11}
---
id: modern-1-15800838-1
title: Mind Crush activates
ruleset: modern
tags: ['card: Mind Crush', positive, plain]
source: ocgcore
turn: B
A: {hand: [Battle Ox], spells: [Mind Crush]}
B: {hand: [Lord of the Lamp]}
play:
  - {activate: Mind Crush, choose: Lord of the Lamp}
expect:
  verdict: legal
  chains: [[Mind Crush]]
  A: {life: 8000, hand: [Battle Ox], monsters: [], spells: [], graveyard: [Mind Crush], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lord of the Lamp], banished: [], deck: 20}
---
id: modern-1-15800838-2
title: Seven Tools is chained to Mind Crush
ruleset: modern
tags: ['card: Mind Crush', positive, answered]
source: ocgcore
turn: B
A: {hand: [Battle Ox], spells: [Mind Crush]}
B: {hand: [Lord of the Lamp], spells: [Seven Tools of the Bandit]}
play:
  - {activate: Mind Crush, choose: Lord of the Lamp}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Mind Crush, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [Battle Ox], monsters: [], spells: [], graveyard: [Mind Crush], banished: [], deck: 20}
  B: {life: 7000, hand: [Lord of the Lamp], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-33184167-1
title: Tribe-Infecting Virus activates
ruleset: modern
tags: ['card: Tribe-Infecting Virus', positive, plain]
source: ocgcore
A: {hand: [Mystical Shine Ball], monsters: [Tribe-Infecting Virus]}
B: {}
play:
  - {activate: Tribe-Infecting Virus, cost: Mystical Shine Ball, choose: Aqua}
expect:
  verdict: legal
  chains: [[Tribe-Infecting Virus]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Shine Ball, Tribe-Infecting Virus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33184167-2
title: Book of Moon is chained to Tribe-Infecting Virus
ruleset: modern
tags: ['card: Tribe-Infecting Virus', positive, answered]
source: ocgcore
A: {hand: [Mystical Shine Ball], monsters: [Tribe-Infecting Virus]}
B: {spells: [Book of Moon]}
play:
  - {activate: Tribe-Infecting Virus, cost: Mystical Shine Ball, choose: Aqua}
  - {activate: Book of Moon, target: Tribe-Infecting Virus}
expect:
  verdict: legal
  chains: [[Tribe-Infecting Virus, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Tribe-Infecting Virus, position: set}], spells: [], graveyard: [Mystical Shine Ball], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-26495087-1
title: Vampire Lady is summoned; Neo Bug attacks set Archfiend Soldier; Vampire Lady attacks directly; Vampire Lady activates
ruleset: modern
tags: ['card: Vampire Lady', positive, battle]
source: ocgcore
A: {hand: [Vampire Lady], monsters: [Neo Bug]}
B: {monsters: [{card: Archfiend Soldier, position: set}], deck: [Soitsu, 10]}
play:
  - {summon: Vampire Lady}
  - {phase: battle}
  - {attack: Neo Bug, target: Archfiend Soldier}
  - {attack: Vampire Lady}
  - {activate: Vampire Lady, at: after-damage-calculation, choose: [monster, Soitsu]}
expect:
  verdict: legal
  chains: [[Vampire Lady]]
  A: {life: 8000, hand: [], monsters: [{card: Neo Bug, position: attack, atk: 1800, def: 1700}, {card: Vampire Lady, position: attack, atk: 1550, def: 1550}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6450, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Soitsu], banished: [], deck: 10}
---
id: modern-1-26495087-2
title: Vampire Lady attacks directly; Vampire Lady activates
ruleset: modern
tags: ['card: Vampire Lady', positive, battle]
source: ocgcore
A: {monsters: [Vampire Lady]}
B: {deck: [Toon Alligator, 10]}
play:
  - {phase: battle}
  - {attack: Vampire Lady}
  - {activate: Vampire Lady, at: after-damage-calculation, choose: [monster, Toon Alligator]}
expect:
  verdict: legal
  chains: [[Vampire Lady]]
  A: {life: 8000, hand: [], monsters: [{card: Vampire Lady, position: attack, atk: 1550, def: 1550}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6450, hand: [], monsters: [], spells: [], graveyard: [Toon Alligator], banished: [], deck: 10}
---
id: modern-1-69296555-1
title: Array of Revealing Light activates
ruleset: modern
tags: ['card: Array of Revealing Light', positive, plain]
source: ocgcore
A: {hand: [Array of Revealing Light]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Array of Revealing Light, choose: Pyro}
expect:
  verdict: legal
  chains: [[Array of Revealing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Array of Revealing Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69296555-2
title: Typhoon is chained to Array of Revealing Light
ruleset: modern
tags: ['card: Array of Revealing Light', positive, answered]
source: ocgcore
A: {hand: [Array of Revealing Light]}
B: {monsters: [Archfiend Soldier], spells: [Mystical Space Typhoon]}
play:
  - {activate: Array of Revealing Light, choose: Pyro}
  - {activate: Mystical Space Typhoon, target: Array of Revealing Light}
expect:
  verdict: legal
  chains: [[Array of Revealing Light, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Array of Revealing Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-1525329-1
title: The Hunter with 7 Weapons is summoned; The Hunter with 7 Weapons activates
ruleset: modern
tags: ['card: The Hunter with 7 Weapons', positive, plain]
source: ocgcore
A: {hand: [The Hunter with 7 Weapons]}
B: {}
play:
  - {summon: The Hunter with 7 Weapons}
  - {activate: The Hunter with 7 Weapons, choose: Fiend}
expect:
  verdict: legal
  chains: [[The Hunter with 7 Weapons]]
  A: {life: 8000, hand: [], monsters: [{card: The Hunter with 7 Weapons, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1525329-2
title: The Hunter with 7 Weapons is summoned; Book of Moon is chained to The Hunter with 7 Weapons
ruleset: modern
tags: ['card: The Hunter with 7 Weapons', positive, answered]
source: ocgcore
A: {hand: [The Hunter with 7 Weapons]}
B: {spells: [Book of Moon]}
play:
  - {summon: The Hunter with 7 Weapons}
  - {activate: The Hunter with 7 Weapons, choose: Fiend}
  - {activate: Book of Moon, target: The Hunter with 7 Weapons}
expect:
  verdict: legal
  chains: [[The Hunter with 7 Weapons, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: The Hunter with 7 Weapons, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-94145683-1
title: Swallow's Nest activates
ruleset: modern
tags: ['card: Swallow''s Nest', positive, plain]
source: ocgcore
A: {monsters: [{card: Niwatori, position: defense}], spells: [Swallow's Nest], deck: [Sonic Duck, 10]}
B: {}
play:
  - {activate: Swallow's Nest, cost: Niwatori, choose: Sonic Duck}
expect:
  verdict: legal
  chains: [[Swallow's Nest]]
  A: {life: 8000, hand: [], monsters: [{card: Sonic Duck, position: attack, atk: 1700, def: 700}], spells: [], graveyard: [Niwatori, Swallow's Nest], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94145683-2
title: Magic Jammer is chained to Swallow's Nest
ruleset: modern
tags: ['card: Swallow''s Nest', positive, answered]
source: ocgcore
A: {monsters: [{card: Niwatori, position: defense}], spells: [Swallow's Nest], deck: [Sonic Duck, 10]}
B: {hand: [Giant Soldier of Stone], spells: [Magic Jammer]}
play:
  - {activate: Swallow's Nest, cost: Niwatori}
  - {activate: Magic Jammer, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Swallow's Nest, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Niwatori, Swallow's Nest], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Magic Jammer], banished: [], deck: 20}
---
id: modern-1-94739788-1
title: Remove Brainwashing activates
ruleset: modern
tags: ['card: Remove Brainwashing', positive, plain]
source: ocgcore
A: {spells: [Remove Brainwashing]}
B: {}
play:
  - {activate: Remove Brainwashing}
expect:
  verdict: legal
  chains: [[Remove Brainwashing]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Remove Brainwashing, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94739788-2
title: Seven Tools is chained to Remove Brainwashing
ruleset: modern
tags: ['card: Remove Brainwashing', positive, answered]
source: ocgcore
A: {spells: [Remove Brainwashing]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: Remove Brainwashing}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Remove Brainwashing, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Remove Brainwashing], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-70054514-1
title: Treacherous Trap Hole activates; Darksea Float activates
ruleset: modern
tags: ['card: Darksea Float', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Darksea Float]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Darksea Float, Gene-Warped Warwolf]}
  - {activate: Darksea Float}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Darksea Float]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Darksea Float], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-70054514-2
title: Treacherous Trap Hole activates; Skill Drain is chained to Darksea Float
ruleset: modern
tags: ['card: Darksea Float', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Darksea Float]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [Treacherous Trap Hole, Skill Drain]}
play:
  - {activate: Treacherous Trap Hole, target: [Darksea Float, Gene-Warped Warwolf]}
  - {activate: Darksea Float}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Darksea Float, Skill Drain]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Darksea Float], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Gene-Warped Warwolf, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-18654201-1
title: Criosphinx is summoned; Compulsory activates; Criosphinx activates
ruleset: modern
tags: ['card: Criosphinx', positive, plain]
source: ocgcore
A: {hand: [Criosphinx], monsters: [Luster Dragon, Celtic Guardian]}
B: {monsters: [Giant Soldier of Stone], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Criosphinx, tribute: Luster Dragon}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
  - {activate: Criosphinx, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Criosphinx]]
  A: {life: 8000, hand: [], monsters: [{card: Criosphinx, position: attack, atk: 1200, def: 2400}], spells: [], graveyard: [Celtic Guardian, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-2204140-1
title: Book of Life activates
ruleset: modern
tags: ['card: Book of Life', positive, plain]
source: ocgcore
A: {hand: [Book of Life], graveyard: [Yaranzo]}
B: {graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Book of Life, target: [Yaranzo, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Book of Life]]
  A: {life: 8000, hand: [], monsters: [{card: Yaranzo, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [Book of Life], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon], deck: 20}
---
id: modern-1-2204140-2
title: Magic Jammer is chained to Book of Life
ruleset: modern
tags: ['card: Book of Life', positive, answered]
source: ocgcore
A: {hand: [Book of Life], graveyard: [Yaranzo]}
B: {hand: [Summoned Skull], spells: [Magic Jammer], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Book of Life, target: [Yaranzo, Blue-Eyes White Dragon]}
  - {activate: Magic Jammer, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Book of Life, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Life, Yaranzo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Magic Jammer, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-90147755-1
title: Skull Red Bird attacks set Lady Assailant of Flames; Lady Assailant of Flames activates
ruleset: modern
tags: ['card: Lady Assailant of Flames', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Lady Assailant of Flames, position: set}], deck: [Dunames Dark Witch, Kozaky, Archfiend Soldier, 10]}
B: {monsters: [Skull Red Bird]}
play:
  - {phase: battle}
  - {attack: Skull Red Bird, target: Lady Assailant of Flames}
  - {activate: Lady Assailant of Flames}
expect:
  verdict: legal
  chains: [[Lady Assailant of Flames]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lady Assailant of Flames], banished: [Archfiend Soldier, Dunames Dark Witch, Kozaky], deck: 10}
  B: {life: 7200, hand: [], monsters: [{card: Skull Red Bird, position: attack, atk: 1550, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90147755-2
title: Lady Assailant of Flames is flip summoned; Lady Assailant of Flames activates
ruleset: modern
tags: ['card: Lady Assailant of Flames', positive, plain]
source: ocgcore
A: {monsters: [{card: Lady Assailant of Flames, position: set}], deck: [Dark Gray, Kozaky, Blue-Eyes White Dragon, 10]}
B: {}
play:
  - {flip_summon: Lady Assailant of Flames}
  - {activate: Lady Assailant of Flames}
expect:
  verdict: legal
  chains: [[Lady Assailant of Flames]]
  A: {life: 8000, hand: [], monsters: [{card: Lady Assailant of Flames, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon, Dark Gray, Kozaky], deck: 10}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43040603-1
title: Monster Gate activates
ruleset: modern
tags: ['card: Monster Gate', positive, plain]
source: ocgcore
A: {hand: [Monster Gate], monsters: [Gene-Warped Warwolf, Stone Ogre Grotto], deck: [Blue-Eyes White Dragon, 10]}
B: {deck: [Dark Witch, 10]}
play:
  - {activate: Monster Gate, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Monster Gate]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Stone Ogre Grotto, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [Gene-Warped Warwolf, Monster Gate], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 11}
---
id: modern-1-43040603-2
title: Typhoon is chained to Monster Gate
ruleset: modern
tags: ['card: Monster Gate', positive, answered]
source: ocgcore
A: {hand: [Monster Gate], monsters: [Gene-Warped Warwolf, Stone Ogre Grotto], deck: [Blue-Eyes White Dragon, 10]}
B: {spells: [Mystical Space Typhoon], deck: [Dark Witch, 10]}
play:
  - {activate: Monster Gate, cost: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Monster Gate}
expect:
  verdict: legal
  chains: [[Monster Gate, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Stone Ogre Grotto, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [Gene-Warped Warwolf, Monster Gate], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 11}
