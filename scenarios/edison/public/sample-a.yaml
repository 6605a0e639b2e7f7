# Model-labelled from the cited rulings, which were drawn at random.
id: sample-a-0-helpoemer
title: Helpoemer takes no card in a turn without a battle phase
question: Does A discard?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
A: {hand: [Celtic Guardian, Battle Ox]}
B: {graveyard: [{card: Helpoemer, past: [{destroyed: true, cause: battle}, {sent-to-graveyard: true, cause: battle}]}]}
play:
  - {phase: end}
expect: {answer: no}
---
id: sample-a-2-gladiator-beast-laquari
title: Laquari cannot tag out after an attack that was negated
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 5]}
B: {monsters: [Celtic Guardian], spells: [Negate Attack]}
play:
  - {attack: Gladiator Beast Laquari, target: Celtic Guardian}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Murmillo}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-a-3-gladiator-beast-secutor
title: Two Gladiator Beasts tag out on separate chains
question: Is Gladiator Beast Darius chained to Gladiator Beast Laquari?
asks: {chained: Gladiator Beast Darius, to: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
phase: battle
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Darius], deck: [Gladiator Beast Andal, Gladiator Beast Hoplomus, 5]}
play:
  - {attack: Gladiator Beast Laquari}
  - {attack: Gladiator Beast Darius}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Andal}
  - {activate: Gladiator Beast Darius, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: no}
---
id: sample-a-4-bes-crystal-core
title: Nothing can be chained to Crystal Core destroying itself
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-5-psychic-commander
title: Two Psychic Commanders both act in one damage step
question: Is Gemini Elf destroyed?
asks: {destroyed: Gemini Elf}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [{card: Psychic Commander, id: one}, {card: Psychic Commander, id: two}]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: one, target: Gemini Elf}
  - {activate: one, choose: 300}
  - {activate: two, choose: 300}
expect: {answer: yes}
---
id: sample-a-6-caius-the-shadow-monarch
title: Caius deals no damage for banishing a DARK token
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {spells: [{card: Fires of Doomsday, id: fires}]}
play:
  - {activate: fires}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Doomsday Token}
expect: {value: 0}
---
id: sample-a-7-king-of-the-swamp
title: King of the Swamp is no substitute in the deck
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Future Fusion], deck: [King of the Swamp, Elemental HERO Burstinatrix, 5], extra: [Elemental HERO Flame Wingman]}
play:
  - {activate: Future Fusion, choose: [Elemental HERO Flame Wingman, King of the Swamp, Elemental HERO Burstinatrix]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-8-penguin-soldier
title: Penguin Soldier returns a spirit despite the Settle Machine
question: Does Asura Priest go to the hand?
asks: {to-hand: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/p/penguin-soldier.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Asura Priest], spells: [{card: Spiritual Energy Settle Machine, position: face-up}]}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: Asura Priest}
expect: {answer: yes}
---
id: sample-a-9-spirit-reaper
title: Spirit Reaper takes no card under Waboku
question: Does Spirit Reaper activate?
asks: {activates: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {spells: [Waboku], hand: [Celtic Guardian]}
play:
  - {attack: Spirit Reaper}
  - {activate: Waboku}
expect: {answer: no}
---
id: sample-a-10-elemental-hero-prisma
title: A negated Prisma has sent nothing from the deck
question: Where does Elemental HERO Avian end up?
asks: {where: Elemental HERO Avian}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma], extra: [Elemental HERO Flame Wingman], deck: [Elemental HERO Avian, 5]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Elemental HERO Prisma}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {value: deck}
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
---
id: sample-a-13-deck-devastation-virus
title: Deck Devastation Virus spares a monster that is searched later
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
phase: main
A: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 5]}
B: {monsters: [Dark Magician], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Dark Magician}
  - resolve
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect: {value: hand}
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
id: sample-a-15-cold-wave
title: No spell can be set after Cold Wave
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave, Mystical Space Typhoon]}
play:
  - {activate: Cold Wave}
  - resolve
  - {set: Mystical Space Typhoon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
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
id: sample-a-18-lyla-lightsworn-sorceress
title: Lyla's end phase effect activates even under Skill Drain
question: Does Lyla, Lightsworn Sorceress activate?
asks: {activates: 'Lyla, Lightsworn Sorceress'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: draw}
expect: {answer: yes}
---
id: sample-a-19-fiend-skull-dragon
title: A trap aimed at Fiend Skull Dragon is activated and negated
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Sakuretsu Armor}
expect: {value: 2000}
---
id: sample-a-20-interdimensional-matter-transporter
title: The Transporter does not bring back a revived Plaguespreader
question: Where does Plaguespreader Zombie end up?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Plaguespreader Zombie}
  - resolve
  - {phase: draw}
expect: {value: banished}
---
id: sample-a-22-chimeratech-fortress-dragon
title: Fortress Dragon has 1000 ATK for each material
question: What is the ATK of Chimeratech Fortress Dragon?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Mechanicalchaser]}
expect: {value: 2000}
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
id: sample-a-24-machina-fortress
title: A banished Machina Fortress destroys nothing
question: Does Machina Fortress activate?
asks: {activates: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Machina Fortress]}
play:
  - {attack: Blue-Eyes White Dragon, target: Machina Fortress}
expect: {answer: no}
---
id: sample-a-26-morphing-jar-2
title: 'Morphing Jar #2 summons face-up under Light of Intervention'
question: 'In what position does Morphing Jar #2 end up?'
asks: {position: 'Morphing Jar #2'}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: []}
B: {spells: [{card: Light of Intervention, position: face-up}]}
play:
  - {flip_summon: 'Morphing Jar #2', choose: 'Morphing Jar #2'}
expect: {value: defense}
---
id: sample-a-27-ehren-lightsworn-monk
title: Ehren mills once she is handed back in the end phase
question: Does A send cards from the deck?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {activate: Enemy Controller, effect: 2, target: 'Ehren, Lightsworn Monk', cost: Celtic Guardian}
  - resolve
  - {phase: draw}
expect: {answer: yes}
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
id: sample-a-31-summoner-of-illusions
title: Summoner of Illusions has tributed even if it is negated
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], extra: [Flame Swordsman]}
B: {spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Summoner of Illusions, cost: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox}
expect: {value: graveyard}
---
id: sample-a-32-evil-hero-infernal-prodigy
title: Infernal Prodigy draws nothing if the tribute summon is negated
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Elemental HERO Necroshade]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Elemental HERO Necroshade, tribute: Evil HERO Infernal Prodigy}
  - {activate: Solemn Judgment}
  - resolve
  - {phase: draw}
expect: {answer: no}
---
id: sample-a-33-grandmaster-of-the-six-samurai
title: Grandmaster returns nothing when the opponent negates its summon with its own side's Royal Oppression
question: Does anything go to the hand?
asks: {to-hand: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {monsters: [The Six Samurai - Zanji], hand: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Irou], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Grandmaster of the Six Samurai}
  - {activate: Royal Oppression, by: B}
expect: {answer: no, B: {life: 7200}}
---
id: sample-a-34-hand-destruction
title: Dragons sent by Hand Destruction do not count for Super Rejuvenation
question: How many cards end up in A's hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Blue-Eyes White Dragon, Luster Dragon], spells: [Super Rejuvenation]}
B: {hand: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Hand Destruction, choose: [Blue-Eyes White Dragon, Luster Dragon, Celtic Guardian, Battle Ox]}
  - resolve
  - {activate: Super Rejuvenation}
  - resolve
  - {phase: draw}
expect: {value: 2}
---
id: sample-a-35-dark-bribe
title: After Dark Bribe only its own draw happens
question: How many cards end up in A's hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Pot of Greed]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Pot of Greed}
  - {activate: Dark Bribe}
expect: {value: 1}
---
id: sample-a-36-blade-knight
title: A flip monster that Blade Knight destroyed works once it is set again
question: Is Blade Knight destroyed?
asks: {destroyed: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight], hand: [The Shallow Grave, Swords of Revealing Light], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Blade Knight, target: Man-Eater Bug}
  - {phase: main2}
  - {activate: The Shallow Grave, target: [Celtic Guardian, Man-Eater Bug]}
  - resolve
  - {activate: Swords of Revealing Light}
  - {activate: Man-Eater Bug, target: Blade Knight}
expect: {answer: yes}
---
id: sample-a-37-mirror-wall
title: Reverse Trap leaves Mirror Wall's halving alone
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [Reverse Trap]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {activate: Reverse Trap}
expect: {value: 1500}
---
id: sample-a-38-gorz-the-emissary-of-darkness
title: Gorz answers the damage from Caius banishing the last card
question: Is Gorz the Emissary of Darkness summoned?
asks: {summoned: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Dark Magician], hand: [Gorz the Emissary of Darkness]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Dark Magician}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: yes}
---
id: sample-a-40-destiny-hero-doom-lord
title: Doom Lord banishes a set monster without its flip effect
question: Where does Man-Eater Bug end up?
asks: {where: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Man-Eater Bug}
expect: {value: banished, chains: [[Doom Lord]]}
---
id: sample-a-41-gravity-bind
title: Gravity Bind stops an attack already declared
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Battle Ox}
  - {activate: Gravity Bind}
expect: {value: 0}
---
id: sample-a-42-nobleman-of-extermination
title: Nobleman of Extermination cannot be used under Imperial Iron Wall
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}, Sakuretsu Armor]}
play:
  - {activate: Nobleman of Extermination, target: Sakuretsu Armor}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: sample-a-44-giant-rat
title: The monster that an attacking Giant Rat fetches may attack
question: Are these plays legal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Giant Rat], deck: [Celtic Guardian, 5]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Giant Rat, target: Battle Ox}
  - {activate: Giant Rat, choose: Celtic Guardian}
  - {attack: Celtic Guardian, target: Battle Ox}
expect: {answer: yes}
---
id: sample-a-45-karma-cut
title: A negated Karma Cut has still cost a card
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
A: {spells: [Karma Cut], hand: [Celtic Guardian]}
B: {monsters: [Battle Ox], spells: [Solemn Judgment]}
play:
  - {activate: Karma Cut, target: Battle Ox, cost: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: sample-a-46-sea-dragon-lord-gishilnodon
title: Gishilnodon forgets Gale's halving after its own effect
question: What is the ATK of Sea Dragon Lord Gishilnodon?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Blackwing - Gale the Whirlwind, Petit Angel], hand: [Smashing Ground], spells: [Raigeki Break]}
B: {monsters: [Sea Dragon Lord Gishilnodon]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Raigeki Break, target: Petit Angel, cost: Smashing Ground}
  - resolve
  - {phase: draw}
expect: {value: 2300}
---
id: sample-a-47-nobleman-of-crossout
title: Nobleman of Crossout misses a target that was turned face-up
question: Where does Mystical Elf end up?
asks: {where: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Desert Sunlight]}
play:
  - {activate: Nobleman of Crossout, target: Mystical Elf}
  - {activate: Desert Sunlight}
expect: {value: field}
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
id: sample-a-49-magical-hats
title: Magical Hats sends a trap monster back to its zone
question: How many cards end up in B's spells?
asks: {count: spells, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
A: {monsters: [Battle Ox]}
B: {spells: [Zoma the Spirit, Magical Hats], deck: [Pot of Greed, Dark Hole, 5]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {phase: battle}
  - {activate: Magical Hats, choose: [Pot of Greed, Dark Hole, Zoma the Spirit]}
expect: {value: 1}
---
id: sample-a-50-cyber-valley
title: Cyber Valley's third effect banishes nothing if it is negated
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley], hand: [Celtic Guardian], graveyard: [Battle Ox]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Cyber Valley, effect: 3, target: Battle Ox}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {value: hand}
---
id: sample-a-52-mirror-wall
title: A face-up Mirror Wall halves at the declaration, even if the attack is negated
question: What is the ATK of Blue-Eyes White Dragon?
asks: {atk: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}, Negate Attack]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {activate: Negate Attack}
expect: {value: 1500}
---
id: sample-a-54-doomcaliber-knight
title: Doomcaliber Knight negates Blizzard directly below it and Whirlwind fails
question: Where does Blackwing - Vayu the Emblem of Honor end up?
asks: {where: Blackwing - Vayu the Emblem of Honor}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Vayu the Emblem of Honor, 5]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Black Whirlwind, choose: Blackwing - Vayu the Emblem of Honor}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
expect: {value: deck, B: {graveyard: [Doomcaliber]}, A: {monsters: []}}
---
id: sample-a-56-embodiment-of-apophis
title: Chain Destruction destroys the other copies of Apophis
question: Where does the second Embodiment of Apophis end up?
asks: {where: two}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [{card: Embodiment of Apophis, id: one}], deck: [{card: Embodiment of Apophis, id: two}, 5]}
B: {spells: [Chain Destruction]}
play:
  - {activate: one}
  - {activate: Chain Destruction, target: one}
expect: {value: graveyard}
---
id: sample-a-57-creature-swap
title: Creature Swap moves nothing if one monster cannot change sides
question: Does Celtic Guardian change sides?
asks: {changes-sides: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap], monsters: [Celtic Guardian]}
B: {monsters: [{card: Mataza the Zapper, position: set}], spells: [Ceasefire]}
play:
  - {activate: Creature Swap}
  - {activate: Ceasefire}
expect: {answer: no}
---
id: sample-a-58-ninja-grandmaster-sasuke
title: Sasuke destroys D.D. Warrior Lady before she can banish
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-59-lava-golem
title: A negated normal summon still rules out Lava Golem
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Celtic Guardian, Lava Golem]}
B: {monsters: [Battle Ox, Mystical Elf], spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - resolve
  - {special_summon: Lava Golem, cost: [Battle Ox, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-a-61-infernity-archfiend
title: Infernity Archfiend finds nothing if a card reached the hand
question: Where does Infernity Beast end up?
asks: {where: Infernity Beast}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {graveyard: [Infernity Archfiend], spells: [Call of the Haunted, Jar of Greed], deck: [Celtic Guardian, Infernity Beast, 5]}
play:
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, choose: Infernity Beast}
  - {activate: Jar of Greed}
expect: {value: deck}
---
id: sample-a-62-fissure
title: Fissure picks its victim as it resolves
question: Is Petit Angel destroyed?
asks: {destroyed: Petit Angel}
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
A: {hand: [Fissure]}
B: {monsters: [Battle Ox], spells: [Call of the Haunted], graveyard: [Petit Angel]}
play:
  - {activate: Fissure}
  - {activate: Call of the Haunted, target: Petit Angel}
expect: {answer: yes}
---
id: sample-a-63-kycoo-the-ghost-destroyer
title: Kycoo targets two monsters in the opponent's graveyard
question: Is Battle Ox targeted?
asks: {targeted: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {graveyard: [Celtic Guardian, Battle Ox]}
play:
  - {attack: Kycoo the Ghost Destroyer}
  - {activate: Kycoo the Ghost Destroyer, target: [Celtic Guardian, Battle Ox]}
expect: {answer: yes}
---
id: sample-a-64-black-pendant
title: Black Pendant's damage can be chained to
question: Is Jar of Greed chained to Black Pendant?
asks: {chained: Jar of Greed, to: Black Pendant}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {monsters: [Celtic Guardian], spells: [{card: Black Pendant, attached_to: Celtic Guardian, position: face-up}], hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
  - {activate: Black Pendant}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: sample-a-65-soul-release
title: Soul Release takes from both graveyards at once
question: How many cards end up in B's banished?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-release.html
A: {hand: [Soul Release], graveyard: [Celtic Guardian, Battle Ox]}
B: {graveyard: [Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
play:
  - {activate: Soul Release, target: [Celtic Guardian, Battle Ox, Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
expect: {value: 3}
---
id: sample-a-66-gladiator-beast-bestiari
title: Bestiari destroys a card when a tag summons it
question: Is Gravity Bind destroyed?
asks: {destroyed: Gravity Bind}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 5]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Bestiari}
  - {activate: Gladiator Beast Bestiari, at: end-step, effect: 1, target: Gravity Bind}
expect: {answer: yes}
---
id: sample-a-67-gorz-the-emissary-of-darkness
title: Shrink takes the Emissary token to 0 ATK
question: What is the ATK of Emissary of Darkness Token?
asks: {atk: Emissary of Darkness Token}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Battle Ox], spells: [Shrink]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Battle Ox}
  - {activate: Gorz the Emissary of Darkness}
  - {phase: main2}
  - {activate: Shrink, target: Emissary of Darkness Token}
expect: {value: 0}
---
id: sample-a-68-possessed-dark-soul
title: Possessed Dark Soul keeps what it took past the turn
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul]}
B: {monsters: [Petit Angel]}
play:
  - {activate: Possessed Dark Soul}
  - resolve
  - {phase: draw}
expect: {value: 1}
---
id: sample-a-69-blade-knight
title: Two Blade Knights do not negate a flip effect
question: Is the second Blade Knight destroyed?
asks: {destroyed: two}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [{card: Blade Knight, id: one}, {card: Blade Knight, id: two}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: one, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: two}
expect: {answer: yes}
---
id: sample-a-70-dark-end-dragon
title: Dark End Dragon needs 500 DEF to lose
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
A: {monsters: [Dark End Dragon]}
B: {monsters: [Celtic Guardian], spells: [Micro Ray]}
play:
  - {activate: Micro Ray, target: Dark End Dragon}
  - resolve
  - {activate: Dark End Dragon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-71-blackwing-shura-the-blue-flame
title: Shura fetches nothing when it dies in the same battle
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 5]}
B: {monsters: [La Jinn the Mystical Genie of the Lamp]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: La Jinn the Mystical Genie of the Lamp}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-72-destiny-hero-doom-lord
title: Doom Lord banishes nothing once it is turned to defense
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
  - {activate: Enemy Controller, effect: 1, target: Destiny HERO - Doom Lord}
expect: {value: field}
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
id: sample-a-74-machina-fortress
title: Machina Fortress cannot discard itself for its summon under Macro Cosmos
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {hand: [Machina Fortress, Mechanicalchaser]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {special_summon: Machina Fortress, cost: [Machina Fortress, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-75-banisher-of-the-radiance
title: Monsters destroyed with Banisher of the Radiance reach the graveyard
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {hand: [Dark Hole], monsters: [Celtic Guardian]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Dark Hole}
expect: {value: graveyard}
---
id: sample-a-77-gladiator-beast-heraklinos
title: Heraklinos negates in the opponent's turn
question: Is Pot of Greed negated?
asks: {negated: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
A: {hand: [Pot of Greed]}
B: {monsters: [Gladiator Beast Heraklinos], hand: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
expect: {answer: yes}
---
id: sample-a-78-infernity-archfiend
title: Infernity Archfiend drawn by Dark Bribe can be summoned
question: Is Infernity Archfiend summoned?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Pot of Greed], deck: [Infernity Archfiend, 5]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Pot of Greed}
  - {activate: Dark Bribe}
  - {activate: Infernity Archfiend}
expect: {answer: yes}
---
id: sample-a-79-mobius-the-frost-monarch
title: Mobius targets a face-up and a set card
question: How many cards end up in B's graveyard?
asks: {count: graveyard, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [{card: Gravity Bind, position: face-up}, Sakuretsu Armor]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Gravity Bind, Sakuretsu Armor]}
expect: {value: 2}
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
id: sample-a-81-divine-wrath
title: Divine Wrath cannot stop Goblin Attack Force turning
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {attack: Goblin Attack Force}
  - {phase: main2}
  - {activate: Divine Wrath, cost: Celtic Guardian, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-82-iron-core-of-koaki-meiru
title: Iron Core's return is paid for on activation
question: Where does Koa'ki Meiru Guardian end up?
asks: {where: Koa'ki Meiru Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-core-of-koaki-meiru.html
phase: draw
A: {graveyard: [Iron Core of Koa'ki Meiru], hand: [Koa'ki Meiru Guardian]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Iron Core of Koa'ki Meiru, effect: 2, cost: Koa'ki Meiru Guardian}
  - {activate: D.D. Crow, target: Iron Core of Koa'ki Meiru}
expect: {value: graveyard}
---
id: sample-a-83-breaker-the-magical-warrior
title: Ring of Destruction chained to Breaker's counter deals 1600
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Ring of Destruction]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Ring of Destruction, target: Breaker the Magical Warrior}
expect: {value: 1600}
---
id: sample-a-84-giant-kozaky
title: Giant Kozaky destroyed by Drillroid deals no damage
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
phase: battle
A: {monsters: [Drillroid]}
B: {monsters: [{card: Giant Kozaky, position: set}]}
play:
  - {attack: Drillroid, target: Giant Kozaky}
expect: {value: 0}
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
id: sample-a-89-dark-necrofear
title: Dark Necrofear takes nothing with the back row full
question: Does Dark Necrofear activate?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {monsters: [Dark Necrofear], spells: [Sakuretsu Armor, Mirror Wall, Divine Wrath, Solemn Judgment, Torrential Tribute]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Battle Ox]}
play:
  - {activate: Raigeki Break, target: Dark Necrofear, cost: Battle Ox}
  - resolve
  - {phase: draw}
expect: {answer: no}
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
id: sample-a-91-horn-of-heaven
title: Horn of Heaven cannot negate Monster Reborn's summon
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/h/horn-of-heaven.html
A: {hand: [Monster Reborn], graveyard: [Celtic Guardian]}
B: {monsters: [Battle Ox], spells: [Horn of Heaven]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian}
  - {activate: Horn of Heaven, cost: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 2}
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
id: sample-a-94-saber-hole
title: Saber Hole cannot negate a fusion by Polymerization
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {hand: [Polymerization, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Flame Wingman, Elemental HERO Avian, Elemental HERO Burstinatrix]}
  - {activate: Saber Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-95-eradicator-epidemic-virus
title: Eradicator Epidemic Virus spares a spell that is searched later
question: Where does Pot of Greed end up?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
B: {monsters: [Dark Magician], spells: [Eradicator Epidemic Virus]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Dark Magician, choose: spell}
  - resolve
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Pot of Greed}
expect: {value: hand}
---
id: sample-a-96-chimeratech-fortress-dragon
title: Fortress Dragon cannot be summoned under Dimensional Fissure
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-98-helpoemer
title: Helpoemer cannot be revived however it reached the graveyard
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
A: {hand: [Monster Reborn], graveyard: [Helpoemer]}
play:
  - {activate: Monster Reborn, target: Helpoemer}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-99-solar-recharge
title: Solar Recharge works under Macro Cosmos and all that it sends is banished
question: How many cards end up in A's banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
A: {hand: [Solar Recharge, 'Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Solar Recharge, cost: 'Lyla, Lightsworn Sorceress'}
expect: {value: 4}
---
id: sample-a-101-ehren-lightsworn-monk
title: Nightmare Penguin still acts when Ehren attacks it
question: Does Nightmare Penguin activate?
asks: {activates: Nightmare Penguin}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Nightmare Penguin, position: set}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Nightmare Penguin}
expect: {answer: yes}
---
id: sample-a-103-future-fusion
title: A negated Future Fusion has sent nothing
question: Where does Elemental HERO Avian end up?
asks: {where: Elemental HERO Avian}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Avian, Elemental HERO Burstinatrix, 5], extra: [Elemental HERO Flame Wingman]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Future Fusion}
  - {activate: Solemn Judgment}
expect: {value: deck}
---
id: sample-a-104-light-of-intervention
title: Light of Intervention leaves set monsters face-down
question: In what position does Mystical Elf end up?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {spells: [Light of Intervention]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Light of Intervention}
expect: {value: set}
---
id: sample-a-105-scapegoat
title: Scapegoat cannot follow a summon
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Celtic Guardian, Scapegoat]}
play:
  - {summon: Celtic Guardian}
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-106-solemn-judgment
title: Solemn Judgment does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {answer: no}
---
id: sample-a-107-mirror-wall
title: Mirror Wall can be activated before damage calculation
question: Is Blue-Eyes White Dragon destroyed?
asks: {destroyed: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Battle Ox], spells: [Mirror Wall]}
play:
  - {attack: Blue-Eyes White Dragon, target: Battle Ox}
  - {activate: Mirror Wall, at: before-damage-calculation}
expect: {answer: yes}
---
id: sample-a-108-great-shogun-shien
title: Ring of Destruction deals nothing when Shien gives up another samurai
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {spells: [Ring of Destruction]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
play:
  - {activate: Ring of Destruction, target: Great Shogun Shien}
  - {choose: The Six Samurai - Zanji, by: B}
expect: {value: 0}
---
id: sample-a-109-nettles
title: A set Nettles cannot save itself from Drillroid
question: Where does Nettles end up?
asks: {where: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Drillroid]}
B: {monsters: [{card: Nettles, position: set}, Lonefire Blossom]}
play:
  - {attack: Drillroid, target: Nettles}
  - {choose: Lonefire Blossom, by: B}
expect: {value: graveyard}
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
id: sample-a-111-junk-synchron
title: Junk Synchron's monster has its effect again after being set
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron, Book of Moon], graveyard: [Man-Eater Bug], spells: [Desert Sunlight]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Junk Synchron}
  - {activate: Junk Synchron, target: Man-Eater Bug}
  - resolve
  - {activate: Book of Moon, target: Man-Eater Bug}
  - resolve
  - {activate: Desert Sunlight}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
expect: {answer: yes}
---
id: sample-a-113-embodiment-of-apophis
title: Jinzo sends a swapped Apophis to its controller's back row
question: How many cards end up in B's spells?
asks: {count: spells, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis], hand: [Creature Swap, Jinzo]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Creature Swap}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
expect: {value: 1}
---
id: sample-a-114-blackwing-kalut-the-moon-shadow
title: Kalut can be used during damage calculation
question: Is Dark Magician destroyed?
asks: {destroyed: Dark Magician}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Dark Magician]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Dark Magician}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect: {answer: yes}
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
id: sample-a-116-junk-synchron
title: Necrovalley negates Junk Synchron's revival
question: Where does Skull Servant end up?
asks: {where: Skull Servant}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Skull Servant]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {summon: Junk Synchron}
  - {activate: Junk Synchron, target: Skull Servant}
expect: {value: graveyard}
---
id: sample-a-117-spirit-reaper
title: Spirit Reaper activates after damage calculation
question: Does Spirit Reaper activate after damage calculation?
asks: {activates: Spirit Reaper, at: after-damage-calculation}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Celtic Guardian]}
play:
  - {attack: Spirit Reaper}
expect: {answer: yes}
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
id: sample-a-119-zoma-the-spirit
title: Zoma keeps its spell and trap zone occupied
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
A: {spells: [Zoma the Spirit, Sakuretsu Armor, Divine Wrath, Solemn Judgment, Mirror Wall], hand: [Mystical Space Typhoon]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {set: Mystical Space Typhoon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-120-barrel-behind-the-door
title: Barrel Behind the Door works in the damage step
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {monsters: [{card: Princess of Tsurugi, position: set}]}
play:
  - {attack: Battle Ox, target: Princess of Tsurugi}
  - {activate: Barrel Behind the Door}
expect: {value: 500}
---
id: sample-a-122-lava-golem
title: Skill Drain does not lift Lava Golem's ban on normal summons
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem, Celtic Guardian], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Battle Ox, Mystical Elf]}
play:
  - {special_summon: Lava Golem, cost: [Battle Ox, Mystical Elf]}
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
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
id: sample-a-124-mirror-of-oaths
title: Mirror of Oaths does not target
question: Is Gigaplant targeted?
asks: {targeted: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {monsters: [Lonefire Blossom], deck: [Gigaplant, 5]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, choose: Gigaplant}
  - {activate: Mirror of Oaths}
expect: {answer: no}
---
id: sample-a-125-destiny-hero-diamond-dude
title: Diamond Dude's spell cannot be used once it left the graveyard
question: Is the last play legal?
asks: {legal: 8}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Pot of Greed, 9]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {activate: D.D. Crow, target: Pot of Greed}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Pot of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 8}
---
id: sample-a-126-cyber-valley
title: Cyber Valley draws nothing if it is gone
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Karma Cut], hand: [Battle Ox]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Celtic Guardian]}
  - {activate: Karma Cut, target: Cyber Valley, cost: Battle Ox}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
---
id: sample-a-127-lyla-lightsworn-sorceress
title: Lyla destroys nothing if she is already in defense
question: Is Sakuretsu Armor destroyed?
asks: {destroyed: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Enemy Controller, Sakuretsu Armor]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Sakuretsu Armor}
  - {activate: Enemy Controller, effect: 1, target: 'Lyla, Lightsworn Sorceress'}
expect: {answer: no}
---
id: sample-a-130-charge-of-the-light-brigade
title: Charge of the Light Brigade needs more than three cards in the deck
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [Celtic Guardian, Battle Ox, 'Lyla, Lightsworn Sorceress']}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-133-gladiator-beast-gyzarus
title: Starlight Road answers Gyzarus aimed at two cards
question: Is Gladiator Beast Gyzarus negated?
asks: {negated: Gladiator Beast Gyzarus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Starlight Road]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
  - {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Battle Ox]}
  - {activate: Starlight Road}
expect: {answer: yes}
---
id: sample-a-134-icarus-attack
title: A set Winged Beast can pay for Icarus Attack
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [{card: Blackwing - Shura the Blue Flame, position: set}], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Battle Ox]}
expect: {value: 0}
---
id: sample-a-135-summon-limit
title: Summon Limit counts the summons made before it
question: Is the last play legal?
asks: {legal: 6}
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian, Monster Reborn, Gilasaurus], graveyard: [Battle Ox], monsters: [{card: Mystical Elf, position: set}]}
B: {spells: [Summon Limit]}
play:
  - {summon: Celtic Guardian}
  - {activate: Monster Reborn, target: Battle Ox}
  - resolve
  - {activate: Summon Limit}
  - resolve
  - {flip_summon: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: sample-a-136-barrel-behind-the-door
title: Barrel Behind the Door answers life gain under Simochi
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Upstart Goblin}
  - {activate: Barrel Behind the Door}
expect: {value: 1000}
---
id: sample-a-137-prohibition
title: Prohibition stops an effect in the graveyard
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Celtic Guardian], graveyard: [Plaguespreader Zombie]}
play:
  - {activate: Prohibition, choose: Plaguespreader Zombie}
  - resolve
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-138-geartown
title: Geartown replaced by its controller's new field spell summons nothing
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}], hand: [Umi], deck: [Ancient Gear Beast, 5]}
play:
  - {activate: Umi}
  - {activate: Geartown, choose: Ancient Gear Beast}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-139-saber-slash
title: Saber Slash counts the Sabers as it resolves
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {monsters: [X-Saber Airbellum, X-Saber Galahad], hand: [Saber Slash]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Book of Moon]}
play:
  - {activate: Saber Slash, choose: [Celtic Guardian, Battle Ox]}
  - {activate: Book of Moon, target: X-Saber Galahad}
expect: {value: 1}
---
id: sample-a-140-deck-devastation-virus
title: Deck Devastation Virus treats ? ATK in the hand as 0
question: Is Tragoedia destroyed?
asks: {destroyed: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Dark Magician], spells: [Deck Devastation Virus]}
B: {hand: [Tragoedia]}
play:
  - {activate: Deck Devastation Virus, cost: Dark Magician}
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
id: sample-a-145-mage-power
title: Limiter Removal doubles Mage Power's bonus, its own card counted
question: What is the ATK of Cannon Soldier?
asks: {atk: Cannon Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/m/mage-power.html
A: {monsters: [Cannon Soldier], spells: [{card: Mage Power, attached_to: Cannon Soldier, position: face-up}], hand: [Limiter Removal]}
play:
  - {activate: Limiter Removal}
expect: {value: 4800}
---
id: sample-a-147-elemental-hero-gaia
title: Elemental HERO Gaia cannot be revived
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Monster Reborn], graveyard: [Elemental HERO Gaia]}
play:
  - {activate: Monster Reborn, target: Elemental HERO Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-148-karma-cut
title: Karma Cut banishes the other Harpie Ladies in the graveyard
question: Where does Cyber Harpie Lady end up?
asks: {where: Cyber Harpie Lady}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
A: {spells: [Karma Cut], hand: [Celtic Guardian]}
B: {monsters: [Harpie Lady 1], graveyard: [Cyber Harpie Lady]}
play:
  - {activate: Karma Cut, target: Harpie Lady 1, cost: Celtic Guardian}
expect: {value: banished}
---
id: sample-a-149-doomcaliber-knight
title: Two Doomcaliber Knights both chain to one effect
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Exiled Force]}
B: {monsters: [{card: Doomcaliber Knight, id: one}, {card: Doomcaliber Knight, id: two}]}
play:
  - {activate: Exiled Force, target: one}
  - {activate: one}
  - {activate: two}
expect: {value: 0}
---
id: sample-a-150-gladiator-beast-laquari
title: Under Rivalry of Warlords Laquari may tag for any beast if one of its type is in the deck
question: Is Gladiator Beast Hoplomus summoned?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Andal, Gladiator Beast Hoplomus, 5]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: sample-a-152-pandemonium
title: Pandemonium fetches one Archfiend for two destroyed together
question: How many cards end up in B's hand?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Raigeki]}
B: {monsters: [Terrorking Archfiend, Archfiend Soldier], spells: [{card: Pandemonium, position: face-up}], deck: [{card: Vilepawn Archfiend, id: one}, {card: Vilepawn Archfiend, id: two}, 5]}
play:
  - {activate: Raigeki}
  - {activate: Pandemonium, choose: one}
expect: {value: 1}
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
