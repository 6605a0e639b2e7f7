# Public rulings by card: T to U. The cases are model-labelled: no human judge has checked them.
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
question: I play Teleport and then use its effect in a new chain. Does it summon Krebons?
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
question: I take control of a Battle Ox that my opponent revived. What is its ATK with the boost from Temple of the Sun?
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
id: edison-public-terrorking-archfiend-1
title: Skill Drain does not free Terrorking Archfiend from needing an Archfiend
question: Can I normal summon Terrorking Archfiend with no Archfiend under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {hand: [Terrorking Archfiend], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {summon: Terrorking Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-terrorking-archfiend-2
title: Terrorking Archfiend can be set with no Archfiend
question: Can I set Terrorking Archfiend when I control no Archfiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {hand: [Terrorking Archfiend]}
B: {}
play:
  - {set: Terrorking Archfiend}
expect: {answer: yes}
---
id: edison-public-terrorking-archfiend-3
title: Terrorking Archfiend can be revived with no Archfiend
question: Can Call of the Haunted revive Terrorking Archfiend when I control no Archfiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {graveyard: [Terrorking Archfiend], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Call of the Haunted, target: Terrorking Archfiend}
expect: {answer: yes}
---
id: edison-public-the-dark-door-1
title: One monster may attack twice under The Dark Door
question: Can Hayabusa Knight make both of its attacks under The Dark Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-dark-door.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [{card: The Dark Door, position: face-up}]}
play:
  - {attack: Hayabusa Knight}
  - {attack: Hayabusa Knight}
expect: {answer: yes}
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
id: edison-public-the-end-of-anubis-1
title: The End of Anubis negates the Sangan that was tributed for it
question: I tribute Sangan for The End of Anubis. Do I search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [The End of Anubis], monsters: [Sangan], deck: [Kuriboh, 10]}
B: {}
play:
  - {summon: The End of Anubis, tribute: Sangan}
expect: {answer: no}
---
id: edison-public-the-end-of-anubis-2
title: The End of Anubis does not stop a summon that banishes from the graveyard as its cost
question: Can I summon Chaos Sorcerer while The End of Anubis is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Sangan]}
B: {monsters: [The End of Anubis]}
play:
  - {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Sangan]}
expect: {answer: yes}
---
id: edison-public-the-end-of-anubis-3
title: The End of Anubis revived in a chain negates the link below
question: I chain Call of the Haunted on The End of Anubis to Premature Burial. Does their monster come back?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [Premature Burial], graveyard: [Celtic Guardian]}
B: {spells: [Call of the Haunted], graveyard: [The End of Anubis]}
play:
  - {activate: Premature Burial, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: The End of Anubis}
expect: {answer: no}
---
id: edison-public-the-end-of-anubis-4
title: The End of Anubis still dies with its Call of the Haunted
question: Call of the Haunted revived The End of Anubis and is destroyed. Is The End of Anubis destroyed?
asks: {destroyed: The End of Anubis}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {spells: [Call of the Haunted], graveyard: [The End of Anubis]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: The End of Anubis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: yes}
---
id: edison-public-the-end-of-anubis-5
title: The End of Anubis does not negate Fiend Comedian
question: Does Fiend Comedian banish the opponent's graveyard under The End of Anubis?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {spells: [Fiend Comedian]}
B: {monsters: [The End of Anubis], graveyard: [Celtic Guardian]}
play:
  - {activate: Fiend Comedian, toss: won}
expect: {answer: yes}
---
id: sample-b-110-the-immortal-bushi
title: The Immortal Bushi returns in the standby phase
question: Is The Immortal Bushi summoned?
asks: {summoned: The Immortal Bushi}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-immortal-bushi.html
phase: standby
A: {graveyard: [The Immortal Bushi]}
play:
  - {activate: The Immortal Bushi}
expect: {answer: yes}
---
id: sample-b-8-the-kick-man
title: The Kick Man gets nothing if its equip spell is banished in answer
question: What is the ATK of The Kick Man?
asks: {atk: The Kick Man}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-kick-man.html
A: {hand: [Monster Reborn], graveyard: [The Kick Man, Axe of Despair]}
B: {spells: [Disappear]}
play:
  - {activate: Monster Reborn, target: The Kick Man}
  - {activate: The Kick Man, target: Axe of Despair}
  - {activate: Disappear, target: Axe of Despair}
expect: {value: 1300}
---
id: sample-b-56-the-last-warrior-from-another-planet
title: Parasite Paracide drawn under The Last Warrior deals no damage
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-last-warrior-from-another-planet.html
A: {monsters: [{card: Parasite Paracide, position: set}, The Last Warrior from Another Planet], spells: [Desert Sunlight]}
B: {deck: []}
play:
  - {activate: Desert Sunlight}
  - resolve
  - {phase: draw}
expect: {value: 0, A: {graveyard: [Desert Sunlight, Parasite Paracide]}}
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
question: I hold the Fisherman with Snatch Steal, Umi is activated and it goes back. How much life does its owner have after their standby phase?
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
id: edison-public-the-legendary-fisherman-1
title: A lone Fisherman under Umi lets attacks through directly
question: The Legendary Fisherman is my only monster under Umi. How much damage do I take if my opponent's Warwolf attacks directly?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
play:
  - {attack: Gene-Warped Warwolf}
expect: {value: 2000}
---
id: edison-public-the-legendary-fisherman-2
title: The Fisherman attacks past Messenger of Peace under Umi
question: Can The Legendary Fisherman attack under Umi and Messenger of Peace?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {attack: The Legendary Fisherman}
expect: {answer: yes, B: {life: 6150}}
---
id: edison-public-the-legendary-fisherman-3
title: The Fisherman attacks past Swords of Revealing Light under Umi
question: Can The Legendary Fisherman attack under Umi and Swords of Revealing Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Swords of Revealing Light]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: battle}
  - {attack: The Legendary Fisherman}
expect: {answer: yes, A: {life: 6150}}
---
id: edison-public-the-legendary-fisherman-4
title: The Fisherman pays no Toll under Umi
question: Do I pay for Toll when The Legendary Fisherman attacks under Umi?
asks: {pays-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: The Legendary Fisherman}
expect: {answer: no}
---
id: edison-public-the-legendary-fisherman-5
title: The Fisherman ignores Ring of Magnetism under Umi
question: Can The Legendary Fisherman, under Umi, attack a monster other than the one with Ring of Magnetism?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Gene-Warped Warwolf}]}
play:
  - {attack: The Legendary Fisherman, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-the-legendary-fisherman-6
title: The Fisherman outlives Premature Burial under Umi
question: Premature Burial revived The Legendary Fisherman and is destroyed under Umi. Is he destroyed?
asks: {destroyed: The Legendary Fisherman}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Premature Burial, Mystical Space Typhoon, Umi], graveyard: [The Legendary Fisherman]}
play:
  - {activate: Premature Burial, target: The Legendary Fisherman}
  - resolve
  - {activate: Umi}
  - resolve
  - {activate: Mystical Space Typhoon, target: Premature Burial}
expect: {answer: no}
---
id: sample-a-92-the-legendary-fisherman
title: The Legendary Fisherman survives a spell that destroys Umi with it
question: Where does The Legendary Fisherman end up?
asks: {where: The Legendary Fisherman}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Final Destiny, Celtic Guardian, Battle Ox, Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
play:
  - {activate: Final Destiny, cost: [Celtic Guardian, Battle Ox, Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
expect: {value: field}
---
id: edison-public-the-shallow-grave-1
title: The Shallow Grave needs a monster in each graveyard
question: My opponent's graveyard is empty. Can I activate The Shallow Grave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
play:
  - {activate: The Shallow Grave, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-the-shallow-grave-2
title: The Shallow Grave needs room on the opponent's field too
question: My opponent has five monsters. Can I activate The Shallow Grave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf, Gene-Warped Warwolf, Gene-Warped Warwolf, Summoned Skull, Summoned Skull], graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-the-shallow-grave-3
title: The Shallow Grave summons face-up under Light of Intervention
question: In what position does The Shallow Grave summon under Light of Intervention?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian], spells: [{card: Light of Intervention, position: face-up}]}
B: {graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {value: defense}
---
id: sample-a-23-the-shallow-grave
title: The Shallow Grave summons face-up under Light of Intervention
question: In what position does Celtic Guardian end up?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {graveyard: [Battle Ox], spells: [{card: Light of Intervention, position: face-up}]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Battle Ox]}
expect: {value: defense}
---
id: edison-drawn-the-six-samurai-irou-270
title: Two defenders can die for two Samurai under Mirror Force
question: Mirror Force hits two Six Samurai, and I pick two in defense to die in their place. How many monsters do I have left?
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
id: sample-b-70-the-six-samurai-irou
title: Irou does not target its stand-in
question: Is The Six Samurai - Yariza targeted?
asks: {targeted: The Six Samurai - Yariza}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-six-samurai-irou.html
A: {hand: [Smashing Ground]}
B: {monsters: [The Six Samurai - Irou, The Six Samurai - Yariza]}
play:
  - {activate: Smashing Ground}
  - {choose: The Six Samurai - Yariza, by: B}
expect: {answer: no, B: {monsters: [Irou]}}
---
id: edison-drawn-the-six-samurai-kamon-250
title: Kamon can dodge Call of the Haunted's destruction
question: Call of the Haunted leaves while holding Kamon, and I pick another Samurai to die in its place. Is Kamon destroyed?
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
question: I want a face-down Six Samurai to be destroyed in place of Nisashi. Is Nisashi still destroyed?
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
id: sample-b-61-the-six-samurai-nisashi
title: One samurai cannot stand in for two
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-six-samurai-nisashi.html
phase: battle
A: {monsters: [The Six Samurai - Nisashi, The Six Samurai - Zanji, {card: The Six Samurai - Yariza, position: defense}]}
B: {spells: [Mirror Force]}
play:
  - {attack: The Six Samurai - Nisashi}
  - {activate: Mirror Force}
  - {choose: The Six Samurai - Yariza, by: A, for: Nisashi}
expect: {value: 1}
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
id: sample-b-9-the-six-samurai-yariza
title: A samurai given up for Yariza is not destroyed by battle
question: Is The Six Samurai - Zanji destroyed by battle?
asks: {destroyed: The Six Samurai - Zanji, by: battle}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-six-samurai-yariza.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [The Six Samurai - Yariza, The Six Samurai - Zanji]}
play:
  - {attack: Blue-Eyes White Dragon, target: The Six Samurai - Yariza}
  - {choose: The Six Samurai - Zanji, by: B}
expect: {answer: no, B: {monsters: [Yariza]}}
---
id: sample-b-89-the-six-samurai-yariza
title: No samurai can stand in when Mirror Force takes them all
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-six-samurai-yariza.html
phase: battle
A: {monsters: [The Six Samurai - Yariza, The Six Samurai - Zanji]}
B: {spells: [Mirror Force]}
play:
  - {attack: The Six Samurai - Zanji}
  - {activate: Mirror Force}
  - {choose: The Six Samurai - Zanji, by: A, for: Yariza}
expect: {value: 0}
---
id: sample-b-16-the-six-samurai-zanji
title: Zanji does not target what it destroys
question: Is Mystical Elf targeted?
asks: {targeted: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-six-samurai-zanji.html
phase: battle
A: {monsters: [The Six Samurai - Zanji, The Six Samurai - Yariza]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: The Six Samurai - Zanji, target: Mystical Elf}
expect: {answer: no, B: {monsters: []}}
---
id: sample-b-46-theinen-the-great-sphinx
title: Theinen cannot be revived
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/t/theinen-the-great-sphinx.html
A: {hand: [Monster Reborn], graveyard: [Theinen the Great Sphinx]}
play:
  - {activate: Monster Reborn, target: Theinen the Great Sphinx}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-108-theinen-the-great-sphinx
title: Only one Theinen can be summoned
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/t/theinen-the-great-sphinx.html
A: {hand: [Dark Hole, {card: Theinen the Great Sphinx, id: one}, {card: Theinen the Great Sphinx, id: two}], monsters: [Andro Sphinx, Sphinx Teleia]}
play:
  - {activate: Dark Hole}
  - {activate: one, effect: 1}
  - {activate: two, effect: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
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
id: sample-a-14-thought-ruler-archfiend
title: Thought Ruler gains life without being asked
question: How much life has A left?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Thought Ruler Archfiend, target: Celtic Guardian}
expect: {value: 9400}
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
id: edison-public-toll-1
title: A player who cannot pay for Toll cannot attack
question: I have 400 life. Can I attack under Toll?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/toll.html
phase: battle
A: {life: 400, monsters: [Celtic Guardian]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-toll-2
title: Two copies of Toll cost 1000 for an attack
question: What is my life after one attack under two copies of Toll?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/toll.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [{card: Toll, position: face-up}, {card: Toll, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {value: 7000}
---
id: edison-public-toon-world-1
title: Toon World costs its life even when it is negated
question: Magic Jammer negates Toon World. What is my life?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/toon-world.html
A: {hand: [Toon World]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Toon World}
  - {activate: Magic Jammer, cost: Celtic Guardian}
expect: {value: 7000}
---
id: edison-public-trap-eater-1
title: Trap Eater cannot eat Macro Cosmos
question: Can I send Macro Cosmos for Trap Eater?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Macro Cosmos}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-trap-eater-2
title: Trap Eater eats Macro Cosmos under Imperial Iron Wall
question: Macro Cosmos and Imperial Iron Wall are both face-up. Can I send Macro Cosmos for Trap Eater?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Macro Cosmos, position: face-up}, {card: Imperial Iron Wall, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Macro Cosmos}
expect: {answer: yes}
---
id: edison-public-trap-eater-4
title: Trap Eater may eat the Skill Drain that negates Vanity's Fiend
question: Skill Drain negates Vanity's Fiend. Can I send Skill Drain for Trap Eater?
asks: {summoned: Trap Eater}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {monsters: [Vanity's Fiend], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Skill Drain}
expect: {answer: yes}
---
id: edison-public-trap-eater-5
title: Royal Oppression cannot negate the Trap Eater that eats it
question: I send Royal Oppression for Trap Eater. Can it negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Royal Oppression}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-trap-eater-6
title: Trap Eater is lost to the Rivalry of Warlords that it frees
question: I control a Warrior and send the Royal Decree that negates Rivalry of Warlords. Where does Trap Eater end up?
asks: {where: Trap Eater}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater], monsters: [Celtic Guardian]}
B: {spells: [{card: Royal Decree, position: face-up}, {card: Rivalry of Warlords, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Royal Decree}
expect: {value: graveyard}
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
id: sample-b-120-trial-of-the-princesses
title: Trial of the Princesses cannot be used in the opponent's turn
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/t/trial-of-the-princesses.html
phase: battle
A: {monsters: [Morinphen]}
B: {monsters: [White Magician Pikeru], spells: [{card: Trial of the Princesses, attached_to: White Magician Pikeru, position: face-up}], deck: [Princess Pikeru, 5]}
play:
  - {attack: Morinphen, target: White Magician Pikeru}
  - {activate: Trial of the Princesses}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-triangle-ecstasy-spark-340
title: Triangle Ecstasy Spark works on the opponent's Sisters
question: Only my opponent has Harpie Lady Sisters, and I use Triangle Ecstasy Spark. What is their ATK?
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
id: edison-public-turbo-warrior-1
title: Turbo Warrior does not halve a set synchro monster
question: Turbo Warrior attacks a face-down Stardust Dragon. Does its effect activate?
asks: {activates: Turbo Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-warrior.html
phase: battle
A: {monsters: [Turbo Warrior]}
B: {monsters: [{card: Stardust Dragon, position: set}]}
play:
  - {attack: Turbo Warrior, target: Stardust Dragon}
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
id: edison-public-tyrant-dragon-1
title: Tyrant Dragon's second attack must come at once
question: Can another monster attack between Tyrant Dragon's two attacks?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf, Kuriboh]}
play:
  - {attack: Tyrant Dragon, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {attack: Tyrant Dragon, target: Kuriboh}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-tyrant-dragon-2
title: Tyrant Dragon gets no second attack on an empty field
question: Tyrant Dragon destroys the only monster. Can it then attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Tyrant Dragon, target: Celtic Guardian}
  - {attack: Tyrant Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-tyrant-dragon-3
title: Mirror Force destroys Tyrant Dragon
question: Does Mirror Force destroy Tyrant Dragon?
asks: {destroyed: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Tyrant Dragon}
  - {activate: Mirror Force}
expect: {answer: yes}
---
id: edison-public-tyrant-dragon-4
title: Trap Hole may be activated against Tyrant Dragon and does nothing
question: Does Trap Hole destroy Tyrant Dragon?
asks: {destroyed: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Celtic Guardian, Gene-Warped Warwolf], hand: [Tyrant Dragon]}
B: {spells: [Trap Hole]}
play:
  - {summon: Tyrant Dragon, tribute: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Trap Hole, target: Tyrant Dragon}
expect: {answer: no}
---
id: edison-public-tyrant-dragon-5
title: Tyrant Dragon stays and destroys the Call of the Haunted that revives it
question: I revive Tyrant Dragon with Call of the Haunted, tributing a set Dragon. Where does Tyrant Dragon end up?
asks: {where: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [{card: Luster Dragon, position: set}], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {value: monsters, A: {graveyard: [Luster Dragon, Call of the Haunted]}}
---
id: edison-public-tyrant-dragon-6
title: Tyrant Dragon cannot be revived without a Dragon
question: I control no Dragon. Can Call of the Haunted target Tyrant Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-tyrant-dragon-7
title: Tyrant Dragon stays in the graveyard if the Dragon is lost in response
question: My only Dragon is destroyed in response to Call of the Haunted. Is Tyrant Dragon revived?
asks: {summoned: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Luster Dragon], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Luster Dragon}
expect: {answer: no}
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
id: sample-a-142-unifrog
title: Unifrog targets a spell or trap of the opponent
question: Is Sakuretsu Armor targeted?
asks: {targeted: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog, Des Frog]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Unifrog}
  - {activate: Unifrog, target: Sakuretsu Armor}
expect: {answer: yes}
