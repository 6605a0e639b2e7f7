# Model-labelled from the cited rulings, which were drawn at random.
id: sample-b-1-summon-reactor-sk
title: Summon Reactor targets the attacker that it stops
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-reactor-sk.html
A: {hand: [Celtic Guardian]}
B: {monsters: [Summon Reactor ・SK]}
play:
  - {summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summon Reactor ・SK}
  - {activate: Summon Reactor ・SK, effect: 2, target: Celtic Guardian}
expect: {answer: yes}
---
id: sample-b-2-staunch-defender
title: A monster summoned after Staunch Defender must attack too
question: Is the last play legal?
asks: {legal: 6}
ruleset: edison
source: https://edisonrul.ing/cards/s/staunch-defender.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Battle Ox]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Staunch Defender]}
play:
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
  - {activate: Staunch Defender, target: Blue-Eyes White Dragon}
  - resolve
  - {activate: Call of the Haunted, target: Battle Ox, at: battle-step}
  - resolve
  - {phase: main2}
expect: {answer: no, verdict: illegal, stopped_at: 6}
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
id: sample-b-5-misfortune
title: Misfortune deals damage through Horus LV6
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/misfortune.html
A: {hand: [Misfortune]}
B: {monsters: [Horus the Black Flame Dragon LV6]}
play:
  - {activate: Misfortune, target: Horus the Black Flame Dragon LV6}
expect: {value: 1150}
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
id: sample-b-10-six-samurai-united
title: Six Samurai United goes to the graveyard as a cost
question: Does Six Samurai United go to the graveyard as a cost?
asks: {to-graveyard: Six Samurai United, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/s/six-samurai-united.html
A: {spells: [{card: Six Samurai United, position: face-up, counters: 2}]}
play:
  - {activate: Six Samurai United}
expect: {answer: yes}
---
id: sample-b-11-shire-lightsworn-spirit
title: Shire's bonus starts no chain in battle
question: Does anything activate?
asks: {activates: any}
ruleset: edison
source: https://edisonrul.ing/cards/s/shire-lightsworn-spirit.html
phase: battle
A: {monsters: ['Shire, Lightsworn Spirit'], graveyard: ['Lyla, Lightsworn Sorceress']}
B: {monsters: [Petit Angel]}
play:
  - {attack: 'Shire, Lightsworn Spirit', target: Petit Angel}
expect: {answer: no, B: {life: 7900}}
---
id: sample-b-13-mark-of-the-rose
title: Mark of the Rose takes control as it is equipped
question: Does Celtic Guardian change sides?
asks: {changes-sides: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
A: {hand: [Mark of the Rose], graveyard: [Dandylion]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mark of the Rose, target: Celtic Guardian, cost: Dandylion}
expect: {answer: yes, chains: [[Mark of the Rose]]}
---
id: sample-b-14-winged-rhynos
title: Winged Rhynos cannot be chained to a counter trap
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/w/winged-rhynos.html
A: {monsters: [Winged Rhynos], hand: [Pot of Greed]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Pot of Greed}
  - {activate: Solemn Judgment}
  - {activate: Winged Rhynos}
expect: {answer: no, verdict: illegal, stopped_at: 3}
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
id: sample-b-17-dark-magician-of-chaos
title: A tributed Sangan is link 1 and Dark Magician of Chaos link 2
question: How is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-magician-of-chaos.html
A: {monsters: [Sangan, Celtic Guardian], hand: [Dark Magician of Chaos], graveyard: [Pot of Greed], deck: [Petit Angel, 5]}
play:
  - {summon: Dark Magician of Chaos, tribute: [Sangan, Celtic Guardian]}
  - {activate: Sangan, choose: Petit Angel}
  - {activate: Dark Magician of Chaos, target: Pot of Greed}
expect: {value: [Sangan, Dark Magician of Chaos]}
---
id: sample-b-18-dimensionhole
title: A borrowed monster goes home when Dimensionhole returns it
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensionhole.html
A: {hand: [Brain Control, Dimensionhole]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - resolve
  - {activate: Dimensionhole, target: Celtic Guardian}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 1}
---
id: sample-b-19-cloudian-turbulence
title: A set Turbulence that is attacked is destroyed after damage calculation
question: Is Cloudian - Turbulence destroyed?
asks: {destroyed: Cloudian - Turbulence}
ruleset: edison
source: https://edisonrul.ing/cards/c/cloudian-turbulence.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Cloudian - Turbulence, position: set}]}
play:
  - {attack: Celtic Guardian, target: Cloudian - Turbulence}
expect: {answer: yes}
---
id: sample-b-20-imperial-iron-wall
title: Imperial Iron Wall leaves Nobleman of Crossout only the destruction
question: Where does Man-Eater Bug end up?
asks: {where: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Man-Eater Bug, position: set}], spells: [Imperial Iron Wall]}
play:
  - {activate: Nobleman of Crossout, target: Man-Eater Bug}
  - {activate: Imperial Iron Wall}
expect: {value: graveyard}
---
id: sample-b-21-lady-assailant-of-flames
title: Lady Assailant of Flames does not activate with two cards in the deck
question: Does Lady Assailant of Flames activate?
asks: {activates: Lady Assailant of Flames}
ruleset: edison
source: https://edisonrul.ing/cards/l/lady-assailant-of-flames.html
A: {monsters: [{card: Lady Assailant of Flames, position: set}], deck: [2]}
play:
  - {flip_summon: Lady Assailant of Flames}
expect: {answer: no}
---
id: sample-b-22-wonder-clover
title: Wonder Clover cannot target a monster that already attacks twice
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/w/wonder-clover.html
A: {monsters: [Celtic Guardian], spells: [{card: Twin Swords of Flashing Light - Tryce, attached_to: Celtic Guardian, position: face-up}], hand: [Wonder Clover, Botanical Lion]}
play:
  - {activate: Wonder Clover, target: Celtic Guardian, cost: Botanical Lion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: sample-b-25-double-tool-cd
title: Double Tool C&D is destroyed when its monster changes sides
question: Is Double Tool C&D destroyed?
asks: {destroyed: Double Tool C&D}
ruleset: edison
source: https://edisonrul.ing/cards/d/double-tool-cd.html
A: {hand: [Brain Control]}
B: {monsters: [Power Tool Dragon], spells: [{card: Double Tool C&D, attached_to: Power Tool Dragon, position: face-up}]}
play:
  - {activate: Brain Control, target: Power Tool Dragon}
expect: {answer: yes}
---
id: sample-b-26-cloudian-nimbusman
title: Unshaven Angler gives Nimbusman one counter
question: How many counters has Cloudian - Nimbusman?
asks: {counters: Cloudian - Nimbusman}
ruleset: edison
source: https://edisonrul.ing/cards/c/cloudian-nimbusman.html
A: {monsters: [Unshaven Angler], hand: [Cloudian - Nimbusman]}
play:
  - {summon: Cloudian - Nimbusman, tribute: Unshaven Angler}
expect: {value: 1}
---
id: sample-b-27-morphtronic-boomboxen
title: Boomboxen cannot activate under Skill Drain
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphtronic-boomboxen.html
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Morphtronic Boomboxen, position: defense}]}
play:
  - {attack: Battle Ox, target: Morphtronic Boomboxen}
  - {activate: Morphtronic Boomboxen}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-28-magical-blast
title: Magical Blast cannot replace a draw from an empty deck
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-blast.html
B: {graveyard: [Magical Blast], deck: []}
play:
  - {phase: draw}
  - {activate: Magical Blast, at: draw-phase}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-29-guardian-elma
title: Guardian Elma equips Baou without its cost
question: What is the ATK of Guardian Elma?
asks: {atk: Guardian Elma}
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-elma.html
A: {monsters: [Celtic Guardian], spells: [{card: Butterfly Dagger - Elma, attached_to: Celtic Guardian, position: face-up}], hand: [Guardian Elma], graveyard: [Wicked-Breaking Flamberge - Baou]}
play:
  - {summon: Guardian Elma}
  - {activate: Guardian Elma, target: Wicked-Breaking Flamberge - Baou}
expect: {value: 1800}
---
id: sample-b-30-magical-marionette
title: Magical Marionette gets a counter for a spell under Imperial Order
question: How many counters has Magical Marionette?
asks: {counters: Magical Marionette}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-marionette.html
A: {monsters: [Magical Marionette], hand: [Pot of Greed]}
B: {spells: [Imperial Order]}
play:
  - {activate: Pot of Greed}
  - {activate: Imperial Order}
expect: {value: 1}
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
id: sample-b-32-magical-dimension
title: A negated Magical Dimension tributes nothing
question: Where does Mystical Elf end up?
asks: {where: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-dimension.html
A: {monsters: [Mystical Elf], hand: [Magical Dimension, Dark Magician]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Magical Dimension, target: Mystical Elf}
  - {activate: Solemn Judgment}
expect: {value: field}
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
id: sample-b-34-earthbound-immortal-uru
title: A negated Uru has still tributed
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/earthbound-immortal-uru.html
A: {monsters: [Earthbound Immortal Uru, Celtic Guardian], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Earthbound Immortal Uru, cost: Celtic Guardian, target: Battle Ox}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {value: graveyard}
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
id: sample-b-36-snake-rain
title: Snake Rain needs four Reptiles in the deck
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/s/snake-rain.html
A: {hand: [Snake Rain, Celtic Guardian], deck: [Gagagigo, Alien Grey, Alien Warrior, 5]}
play:
  - {activate: Snake Rain, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-37-cyber-shadow-gardna
title: Cyber Shadow Gardna stays in the back row once Royal Decree is gone
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-shadow-gardna.html
A: {spells: [Royal Decree], hand: [Mystical Space Typhoon]}
B: {spells: [Cyber Shadow Gardna]}
play:
  - {activate: Cyber Shadow Gardna}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
expect: {value: 0, B: {spells: [Cyber Shadow Gardna]}}
---
id: sample-b-38-light-barrier
title: Light Barrier gains life though the Arcana Force monster dies too
question: How much life has A left?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-barrier.html
phase: battle
A: {monsters: [Arcana Force IV - The Emperor], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Arcana Force IV - The Emperor, target: Celtic Guardian}
expect: {value: 9400}
---
id: sample-b-39-gemini-counter
title: Gemini Counter works in the damage step
question: Is Rush Recklessly negated?
asks: {negated: Rush Recklessly}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-counter.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [{card: Alien Hypno, position: set}], spells: [Gemini Counter]}
play:
  - {attack: Celtic Guardian, target: Alien Hypno}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: before-damage-calculation}
  - {activate: Gemini Counter}
expect: {answer: yes}
---
id: sample-b-40-fog-king
title: A tributed ? counts as 0 for Fog King
question: What is the ATK of Fog King?
asks: {atk: Fog King}
ruleset: edison
source: https://edisonrul.ing/cards/f/fog-king.html
A: {monsters: [Tragoedia], hand: [Fog King, Celtic Guardian, Battle Ox]}
play:
  - {summon: Fog King, tribute: Tragoedia}
expect: {value: 0}
---
id: sample-b-41-magical-dimension
title: Magical Dimension resolves after its Spellcaster is destroyed
question: Is Dark Magician summoned?
asks: {summoned: Dark Magician}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-dimension.html
A: {monsters: [Mystical Elf, Celtic Guardian], hand: [Magical Dimension, Dark Magician]}
B: {spells: [Raigeki Break], hand: [Battle Ox]}
play:
  - {activate: Magical Dimension, target: Celtic Guardian, choose: Dark Magician}
  - {activate: Raigeki Break, target: Mystical Elf, cost: Battle Ox}
expect: {answer: yes}
---
id: sample-b-43-verdant-sanctuary
title: Verdant Sanctuary ignores an Insect destroyed as an equip card
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/v/verdant-sanctuary.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Basic Insect], spells: [{card: Verdant Sanctuary, position: face-up}], deck: [Man-Eater Bug, 5]}
play:
  - {activate: Relinquished, target: Basic Insect}
  - resolve
  - {activate: Mystical Space Typhoon, target: Basic Insect}
  - {activate: Verdant Sanctuary, choose: Man-Eater Bug}
expect: {answer: no, verdict: illegal, stopped_at: 4}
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
id: sample-b-49-morphtronic-mix-up
title: Morphtronic Mix-up destroys the one target that is left
question: Is Battle Ox destroyed?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphtronic-mix-up.html
A: {monsters: [Morphtronic Boomboxen, Morphtronic Magnen], spells: [Morphtronic Mix-up]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Morphtronic Mix-up, target: [Celtic Guardian, Battle Ox]}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: sample-b-50-geartown
title: Geartown destroyed in the hand summons an Ancient Gear
question: Is Ancient Gear Soldier summoned?
asks: {summoned: Ancient Gear Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {monsters: [Dark Magician], spells: [Eradicator Epidemic Virus]}
B: {hand: [Geartown], deck: [Ancient Gear Soldier, 5]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Dark Magician, choose: spell}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect: {answer: yes}
---
id: sample-b-51-skilled-white-magician
title: Skilled White Magician gets no counter for the spell that revives it
question: How many counters has Skilled White Magician?
asks: {counters: Skilled White Magician}
ruleset: edison
source: https://edisonrul.ing/cards/s/skilled-white-magician.html
A: {hand: [Monster Reborn], graveyard: [Skilled White Magician]}
play:
  - {activate: Monster Reborn, target: Skilled White Magician}
expect: {value: 0}
---
id: sample-b-54-earthbound-immortal-aslla-piscu
title: Aslla piscu destroys nothing when it falls for want of a field spell
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/earthbound-immortal-aslla-piscu.html
A: {monsters: [Earthbound Immortal Aslla piscu], spells: [{card: Umi, position: face-up}], hand: [Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mystical Space Typhoon, target: Umi}
expect: {value: field, A: {monsters: []}}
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
id: sample-b-57-legendary-jujitsu-master
title: Jujitsu Master does nothing to Ehren
question: Where does Ehren, Lightsworn Monk end up?
asks: {where: 'Ehren, Lightsworn Monk'}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Legendary Jujitsu Master, position: defense}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Legendary Jujitsu Master}
expect: {value: field}
---
id: sample-b-58-destiny-end-dragoon
title: Destiny End Dragoon tries again after Royal Oppression
question: Is Destiny End Dragoon summoned?
asks: {summoned: Destiny End Dragoon}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-end-dragoon.html
phase: standby
A: {graveyard: [Destiny End Dragoon, Destiny HERO - Diamond Dude, Destiny HERO - Doom Lord]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Diamond Dude}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Doom Lord}
expect: {answer: yes}
---
id: sample-b-59-nettles
title: A set Nettles cannot save itself from battle
question: Where does Nettles end up?
asks: {where: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Nettles, position: set}, Lonefire Blossom]}
play:
  - {attack: Battle Ox, target: Nettles}
  - {choose: Lonefire Blossom, by: B}
expect: {value: graveyard}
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
id: sample-b-62-demise-king-of-armageddon
title: Demise does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/demise-king-of-armageddon.html
A: {monsters: ['Demise, King of Armageddon']}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: 'Demise, King of Armageddon'}
expect: {answer: no, B: {monsters: []}}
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
id: sample-b-68-destiny-hero-diamond-dude
title: Different Dimension Capsule through Diamond Dude never delivers
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Different Dimension Capsule, 4, Celtic Guardian, 5]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Different Dimension Capsule, choose: Celtic Guardian}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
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
id: sample-b-71-cyber-barrier-dragon
title: Mataza attacks again after Cyber Barrier Dragon negates it
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-barrier-dragon.html
phase: battle
A: {monsters: [Mataza the Zapper]}
B: {monsters: [Cyber Barrier Dragon]}
play:
  - {attack: Mataza the Zapper, target: Cyber Barrier Dragon}
  - resolve
  - {attack: Mataza the Zapper, target: Cyber Barrier Dragon}
expect: {value: 500}
---
id: sample-b-72-inaba-white-rabbit
title: Patrician of Darkness cannot steer Inaba White Rabbit into a monster
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/i/inaba-white-rabbit.html
phase: battle
A: {monsters: [Inaba White Rabbit]}
B: {monsters: [Patrician of Darkness]}
play:
  - {attack: Inaba White Rabbit, target: Patrician of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-73-volcanic-shell
title: Volcanic Shell searches from the graveyard
question: Where does the second Volcanic Shell end up?
asks: {where: two}
ruleset: edison
source: https://edisonrul.ing/cards/v/volcanic-shell.html
A: {graveyard: [{card: Volcanic Shell, id: one}], deck: [{card: Volcanic Shell, id: two}, 5]}
play:
  - {activate: one}
expect: {value: hand}
---
id: sample-b-74-soul-exchange
title: Two Soul Exchanges pay for a level 8 monster
question: Is Blue-Eyes White Dragon summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [{card: Soul Exchange, id: one}, {card: Soul Exchange, id: two}, Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: one, target: Celtic Guardian}
  - resolve
  - {activate: two, target: Battle Ox}
  - resolve
  - {summon: Blue-Eyes White Dragon, tribute: [Celtic Guardian, Battle Ox]}
expect: {answer: yes}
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
id: sample-b-77-fear-from-the-dark
title: Fear from the Dark activates after Card Destruction is done
question: Is Fear from the Dark summoned?
asks: {summoned: Fear from the Dark}
ruleset: edison
source: https://edisonrul.ing/cards/f/fear-from-the-dark.html
A: {hand: [Card Destruction, Celtic Guardian]}
B: {hand: [Fear from the Dark]}
play:
  - {activate: Card Destruction}
expect: {answer: yes, chains: [[Card Destruction], [Fear from the Dark]]}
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
id: sample-b-80-exchange
title: A Kuriboh taken by Exchange is discarded to its owner's graveyard
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/exchange.html
A: {hand: [Exchange, Pot of Greed]}
B: {monsters: [Battle Ox], hand: [Kuriboh]}
play:
  - {activate: Exchange}
  - resolve
  - {phase: draw}
  - {phase: battle}
  - {attack: Battle Ox}
  - {activate: Kuriboh, by: A}
expect: {value: 0, B: {graveyard: [Kuriboh]}}
---
id: sample-b-81-ebon-magician-curran
title: Curran's damage can be chained to
question: Is Jar of Greed chained to Ebon Magician Curran?
asks: {chained: Jar of Greed, to: Ebon Magician Curran}
ruleset: edison
source: https://edisonrul.ing/cards/e/ebon-magician-curran.html
phase: draw
A: {monsters: [Ebon Magician Curran]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {phase: standby}
  - {activate: Ebon Magician Curran}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: sample-b-83-scroll-of-bewitchment
title: A moved Scroll of Bewitchment keeps its attribute
question: What is the ATK of Battle Ox?
asks: {atk: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/s/scroll-of-bewitchment.html
A: {monsters: [Celtic Guardian, Battle Ox], hand: [Scroll of Bewitchment, Tailor of the Fickle], spells: [{card: Luminous Spark, position: face-up}]}
play:
  - {activate: Scroll of Bewitchment, target: Celtic Guardian, choose: LIGHT}
  - resolve
  - {activate: Tailor of the Fickle, target: Scroll of Bewitchment, choose: Battle Ox}
expect: {value: 2200}
---
id: sample-b-85-outstanding-dog-marron
title: Marron activates after the chain that sent it
question: Where does Outstanding Dog Marron end up?
asks: {where: Outstanding Dog Marron}
ruleset: edison
source: https://edisonrul.ing/cards/o/outstanding-dog-marron.html
A: {monsters: [Outstanding Dog Marron], hand: [Pot of Greed]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Raigeki Break, target: Outstanding Dog Marron, cost: Celtic Guardian}
expect: {value: deck, chains: [[Pot of Greed, Raigeki Break], [Outstanding Dog Marron]]}
---
id: sample-b-87-lightwave-tuning
title: A union forgets Lightwave Tuning once it is equipped
question: Is the last play legal?
asks: {legal: 7}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightwave-tuning.html
A: {monsters: [Y-Dragon Head, X-Head Cannon], hand: [Lightwave Tuning], spells: [Formation Union], extra: [Stardust Dragon]}
play:
  - {activate: Lightwave Tuning, target: Y-Dragon Head}
  - resolve
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - resolve
  - {activate: Formation Union, effect: 2, target: Y-Dragon Head}
  - resolve
  - {special_summon: Stardust Dragon, cost: [Y-Dragon Head, X-Head Cannon]}
expect: {answer: no, verdict: illegal, stopped_at: 7}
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
id: sample-b-90-getsu-fuhma
title: Vampire Lord beaten by Getsu Fuhma in battle stays dead
question: Where does Vampire Lord end up?
asks: {where: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/g/getsu-fuhma.html
phase: battle
A: {monsters: [Getsu Fuhma], spells: [{card: Axe of Despair, attached_to: Getsu Fuhma, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {attack: Getsu Fuhma, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
expect: {value: graveyard}
---
id: sample-b-91-blackwing-armor-master
title: A negated Armor Master has still removed the counters
question: How many counters has Mystical Elf?
asks: {counters: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [{card: Mystical Elf, position: defense, counters: {Wedge: 1}}], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Blackwing Armor Master}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {value: 0}
---
id: sample-b-93-morphtronic-magnen
title: Two Magnens in defense stop every attack
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphtronic-magnen.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Morphtronic Magnen, position: defense, id: one}, {card: Morphtronic Magnen, position: defense, id: two}]}
play:
  - {attack: Battle Ox, target: one}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-94-weapon-change
title: Weapon Change still applies after DNA Surgery
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/w/weapon-change.html
phase: standby
A: {monsters: [Celtic Guardian], spells: [{card: Weapon Change, position: face-up}]}
B: {spells: [DNA Surgery]}
play:
  - {activate: Weapon Change, target: Celtic Guardian}
  - {activate: DNA Surgery, choose: Dragon}
expect: {value: 1200}
---
id: sample-b-95-big-wave-small-wave
title: Big Wave Small Wave needs a WATER monster on the field
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/b/big-wave-small-wave.html
A: {hand: [Big Wave Small Wave, 7 Colored Fish], monsters: [Celtic Guardian]}
play:
  - {activate: Big Wave Small Wave}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-96-djinn-presider-of-rituals
title: Dark Panther copying Djinn Presider gives no draw
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-presider-of-rituals.html
A: {monsters: [Neo-Spacian Dark Panther], hand: [Hamburger Recipe, Hungry Burger, Petit Angel]}
B: {monsters: [Djinn Presider of Rituals]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Djinn Presider of Rituals}
  - resolve
  - {activate: Hamburger Recipe, choose: [Hungry Burger, Neo-Spacian Dark Panther, Petit Angel]}
  - {phase: battle}
  - {attack: Hungry Burger, target: Djinn Presider of Rituals}
expect: {answer: no}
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
id: sample-b-98-giant-kozaky
title: Giant Kozaky destroyed as an equip card hurts its controller
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
  - {activate: Relinquished, target: Giant Kozaky}
  - resolve
  - {activate: Mystical Space Typhoon, target: Giant Kozaky}
expect: {value: 2500}
---
id: sample-b-99-hero-counterattack
title: Hero Counterattack cannot follow Scapegoat
question: Is the last play legal?
asks: {legal: 5}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-counterattack.html
A: {monsters: [Battle Ox]}
B: {monsters: [Elemental HERO Avian], spells: [Scapegoat, Hero Counterattack], hand: [Elemental HERO Sparkman]}
play:
  - {activate: Scapegoat}
  - resolve
  - {phase: battle}
  - {attack: Battle Ox, target: Elemental HERO Avian}
  - {activate: Hero Counterattack}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: sample-b-100-djinn-releaser-of-rituals
title: Two Djinn Releasers are banished for one ritual
question: How many cards end up in A's banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [{card: Djinn Releaser of Rituals, id: one}, {card: Djinn Releaser of Rituals, id: two}]}
play:
  - {activate: Hamburger Recipe, choose: [Hungry Burger, one, two]}
expect: {value: 2}
---
id: sample-b-101-zombie-master
title: Zombie Master fails on a target that is no longer a Zombie
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Battle Ox], graveyard: [Celtic Guardian], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Zombie Master, cost: Battle Ox, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {value: graveyard}
---
id: sample-b-102-enraged-battle-ox
title: Enraged Battle Ox does not pierce under Final Attack Orders
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/enraged-battle-ox.html
phase: battle
A: {monsters: [Enraged Battle Ox], spells: [{card: Final Attack Orders, position: face-up}]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {attack: Enraged Battle Ox, target: Celtic Guardian}
expect: {value: 300}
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
id: sample-b-105-junk-archer
title: Junk Archer's target returns without a chain or a summon
question: Is Celtic Guardian summoned?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-archer.html
A: {monsters: [Junk Archer]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Junk Archer, target: Celtic Guardian}
  - resolve
  - {phase: draw}
expect: {answer: no, chains: [[Junk Archer]], B: {monsters: [Celtic Guardian]}}
---
id: sample-b-106-big-bang-shot
title: Big Bang Shot paid for Emergency Provisions banishes its monster at once
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/big-bang-shot.html
A: {monsters: [Celtic Guardian], spells: [{card: Big Bang Shot, attached_to: Celtic Guardian, position: face-up}], hand: [Emergency Provisions]}
play:
  - {activate: Emergency Provisions, cost: Big Bang Shot}
expect: {value: banished, chains: [[Emergency Provisions]]}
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
id: sample-b-111-dark-snake-syndrome
title: Dark Snake Syndrome hurts both in its controller's standby phase only
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-snake-syndrome.html
A: {hand: [Dark Snake Syndrome]}
play:
  - {activate: Dark Snake Syndrome}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 200, A: {life: 7800}}
---
id: sample-b-112-monster-gate
title: Dark Magician of Chaos takes back a spell that Monster Gate sent
question: Where does Pot of Greed end up?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-gate.html
A: {monsters: [Celtic Guardian], hand: [Monster Gate], deck: [Pot of Greed, Dark Magician of Chaos, 5]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
  - {activate: Dark Magician of Chaos, target: Pot of Greed}
expect: {value: hand}
---
id: sample-b-113-charm-of-shabti
title: Charm of Shabti saves the monster but not the life points
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/charm-of-shabti.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Gravekeeper's Spy], hand: [Charm of Shabti]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gravekeeper's Spy}
  - {activate: Charm of Shabti}
expect: {value: 1800, B: {monsters: [Gravekeeper's Spy]}}
---
id: sample-b-114-swallow-flip
title: Swallow Flip negates King Tiger Wanghu answering a special summon
question: Is King Tiger Wanghu destroyed?
asks: {destroyed: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Monster Reborn], graveyard: [Petit Angel], spells: [Swallow Flip]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Monster Reborn, target: Petit Angel}
  - {activate: Swallow Flip}
expect: {answer: yes}
---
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
id: sample-b-116-doom-shaman
title: Doom Shaman summons from the opponent's graveyard
question: Is Summoned Skull summoned?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/doom-shaman.html
A: {monsters: [Doom Shaman]}
B: {graveyard: [Summoned Skull]}
play:
  - {summon: Doom Shaman}
  - {activate: Doom Shaman, choose: Summoned Skull}
expect: {answer: yes}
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
id: sample-b-118-mataza-the-zapper
title: Mataza can be taken under Skill Drain
question: Does Mataza the Zapper change sides?
asks: {changes-sides: Mataza the Zapper}
ruleset: edison
source: https://edisonrul.ing/cards/m/mataza-the-zapper.html
A: {hand: [Brain Control], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Mataza the Zapper]}
play:
  - {activate: Brain Control, target: Mataza the Zapper}
expect: {answer: yes}
---
id: sample-b-119-creature-swap
title: Creature Swap can hand over a token
question: Does Blue-Eyes White Dragon change sides?
asks: {changes-sides: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Scapegoat, Creature Swap]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Creature Swap, choose: Sheep Token}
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
id: sample-b-122-exodia-necross
title: Dark Hole can be used on Exodia Necross, which survives
question: Where does Exodia Necross end up?
asks: {where: Exodia Necross}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodia-necross.html
A: {hand: [Dark Hole]}
B: {monsters: [Exodia Necross], graveyard: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}
play:
  - {activate: Dark Hole}
expect: {value: field}
---
id: sample-b-123-call-of-the-mummy
title: Call of the Mummy cannot be used in the battle phase
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-mummy.html
phase: battle
A: {spells: [{card: Call of the Mummy, position: face-up}], hand: [Skull Servant]}
play:
  - {activate: Call of the Mummy, choose: Skull Servant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-124-mutant-mindmaster
title: Mutant Mindmaster targets an attack position monster
question: Is Battle Ox targeted?
asks: {targeted: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/m/mutant-mindmaster.html
phase: battle
A: {monsters: [Mutant Mindmaster]}
B: {monsters: [Battle Ox, Celtic Guardian]}
play:
  - {attack: Mutant Mindmaster, target: Celtic Guardian}
  - {activate: Mutant Mindmaster, target: Battle Ox}
expect: {answer: yes}
---
id: sample-b-126-nutrient-z
title: Nutrient Z does not add two attacks together
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/n/nutrient-z.html
phase: battle
A: {monsters: [Celtic Guardian, Battle Ox]}
B: {spells: [Nutrient Z]}
play:
  - {attack: Celtic Guardian}
  - resolve
  - {attack: Battle Ox}
  - {activate: Nutrient Z}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-b-130-judgment-of-the-desert
title: An effect still turns a monster under Judgment of the Desert
question: In what position does Celtic Guardian end up?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-of-the-desert.html
A: {monsters: [{card: Celtic Guardian, position: set}]}
B: {spells: [{card: Judgment of the Desert, position: face-up}, Enemy Controller]}
play:
  - {flip_summon: Celtic Guardian}
  - {activate: Enemy Controller, effect: 1, target: Celtic Guardian}
expect: {value: defense}
---
id: sample-b-131-geartown
title: Geartown negated by Solemn Judgment summons an Ancient Gear
question: Is Ancient Gear Soldier summoned?
asks: {summoned: Ancient Gear Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {hand: [Geartown], deck: [Ancient Gear Soldier, 5]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Geartown}
  - {activate: Solemn Judgment}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect: {answer: yes}
---
id: sample-b-132-spiritual-earth-art-kurogane
title: A negated Kurogane has still cost the monster
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiritual-earth-art-kurogane.html
A: {monsters: [Celtic Guardian], spells: [Spiritual Earth Art - Kurogane], graveyard: [Battle Ox]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Spiritual Earth Art - Kurogane, cost: Celtic Guardian, target: Battle Ox}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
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
id: sample-b-134-gradius-option
title: Axe of Despair does nothing for Gradius' Option
question: What is the ATK of Gradius' Option?
asks: {atk: Gradius' Option}
ruleset: edison
source: https://edisonrul.ing/cards/g/gradius-option.html
A: {monsters: [Gradius], hand: [Gradius' Option, Axe of Despair]}
play:
  - {special_summon: Gradius' Option, choose: Gradius}
  - {activate: Axe of Despair, target: Gradius' Option}
expect: {value: 1200}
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
id: sample-b-136-different-dimension-capsule
title: A destroyed Capsule leaves its card banished
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule, Mystical Space Typhoon], deck: [Celtic Guardian, 9]}
play:
  - {activate: Different Dimension Capsule, choose: Celtic Guardian}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Capsule}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: sample-b-137-lightning-punisher
title: Lightning Punisher starts a chain of its own
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightning-punisher.html
A: {monsters: [Lightning Punisher], hand: [Pot of Greed], spells: [Jar of Greed, Waboku]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Lightning Punisher, target: Celtic Guardian}
expect: {answer: yes, chains: [[Pot of Greed, Jar of Greed, Waboku], [Lightning Punisher]]}
---
id: sample-b-139-djinn-releaser-of-rituals
title: Djinn Releaser stops the summoner's opponent from special summoning
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Hamburger Recipe, Hungry Burger, Petit Angel], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Hamburger Recipe, choose: [Hungry Burger, Djinn Releaser of Rituals, Petit Angel]}
  - resolve
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-141-crystal-beast-amber-mammoth
title: Of two Amber Mammoths, link 1 takes the attack
question: Does the first Crystal Beast Amber Mammoth battle?
asks: {battles: one}
ruleset: edison
source: https://edisonrul.ing/cards/c/crystal-beast-amber-mammoth.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Crystal Beast Amber Mammoth, id: one}, {card: Crystal Beast Amber Mammoth, id: two}, Crystal Beast Topaz Tiger]}
play:
  - {attack: Blue-Eyes White Dragon, target: Crystal Beast Topaz Tiger}
  - {activate: one}
  - {activate: two}
expect: {answer: yes}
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
id: sample-b-143-kotodama
title: Kotodama destroys Sheep Tokens
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/k/kotodama.html
A: {hand: [Scapegoat]}
B: {monsters: [Kotodama]}
play:
  - {activate: Scapegoat}
expect: {value: 0}
---
id: sample-b-144-obnoxious-celtic-guard
title: Ryu Kokki's effect destroys Obnoxious Celtic Guard
question: Is Obnoxious Celtic Guard destroyed by Ryu Kokki?
asks: {destroyed: Obnoxious Celtic Guard, by: Ryu Kokki}
ruleset: edison
source: https://edisonrul.ing/cards/o/obnoxious-celtic-guard.html
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [Obnoxious Celtic Guard]}
play:
  - {attack: Ryu Kokki, target: Obnoxious Celtic Guard}
expect: {answer: yes}
---
id: sample-b-145-morphtronic-cord
title: Morphtronic Cord activates once when Level Limit turns its monster back
question: Does Morphtronic Cord activate twice?
asks: {activates: Morphtronic Cord, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphtronic-cord.html
A: {monsters: [{card: Morphtronic Boomboxen, position: defense}], spells: [{card: Morphtronic Cord, attached_to: Morphtronic Boomboxen, position: face-up}]}
B: {spells: [{card: Level Limit - Area B, position: face-up}, Sakuretsu Armor, Waboku]}
play:
  - {change_position: Morphtronic Boomboxen}
  - {activate: Morphtronic Cord, target: Sakuretsu Armor}
expect: {answer: no, B: {graveyard: [Sakuretsu Armor]}}
---
id: sample-b-146-dark-lucius-lv8
title: D.D. Scout Plane returns though Dark Lucius LV8 banished it
question: Where does D.D. Scout Plane end up?
asks: {where: D.D. Scout Plane}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-lucius-lv8.html
phase: battle
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8]}
B: {monsters: [Skull Servant, Sangan, D.D. Scout Plane]}
play:
  - {attack: Dark Lucius LV4, target: Skull Servant}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV4, at: standby-phase, choose: Dark Lucius LV6}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV6, at: standby-phase, choose: Dark Lucius LV8}
  - {phase: battle}
  - {attack: Dark Lucius LV8, target: D.D. Scout Plane}
  - {phase: draw}
expect: {value: field}
---
id: sample-b-147-light-end-dragon
title: Light End Dragon activates as it attacks
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-end-dragon.html
phase: battle
A: {monsters: [Light End Dragon]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {activate: Light End Dragon}
expect: {value: 600}
---
id: sample-b-148-spiral-spear-strike
title: Two Spiral Spear Strikes pierce once
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiral-spear-strike.html
phase: battle
A: {monsters: [Gaia The Fierce Knight], spells: [{card: Spiral Spear Strike, position: face-up, id: one}, {card: Spiral Spear Strike, position: face-up, id: two}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Gaia The Fierce Knight, target: Mystical Elf}
expect: {value: 300}
---
id: sample-b-149-cyber-shadow-gardna
title: Cyber Shadow Gardna adds a field spell to the ATK it copied
question: With what value does Cyber Shadow Gardna battle?
asks: {battles-with: Cyber Shadow Gardna}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-shadow-gardna.html
A: {monsters: [Dark Magician]}
B: {spells: [Cyber Shadow Gardna, {card: Gaia Power, position: face-up}]}
play:
  - {activate: Cyber Shadow Gardna}
  - resolve
  - {phase: battle}
  - {attack: Dark Magician, target: Cyber Shadow Gardna}
expect: {value: 3000}
---
id: sample-b-151-centrifugal-field
title: Centrifugal Field serves the opponent's fusion too
question: Is Elemental HERO Avian summoned on the side of B?
asks: {summoned: Elemental HERO Avian, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/centrifugal-field.html
A: {hand: [Smashing Ground], spells: [{card: Centrifugal Field, position: face-up}]}
B: {monsters: [Elemental HERO Flame Wingman], graveyard: [Elemental HERO Avian]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: sample-b-152-beckoning-light
title: A negated Beckoning Light discards nothing
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian], graveyard: [Mystical Elf]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Beckoning Light}
  - {activate: Solemn Judgment}
expect: {value: hand}
---
id: sample-b-153-ghost-knight-of-jackal
title: Ghost Knight of Jackal taken by Jowls summons nothing
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/g/ghost-knight-of-jackal.html
phase: battle
A: {monsters: [Ghost Knight of Jackal]}
B: {monsters: [{card: Jowls of Dark Demise, position: set}]}
play:
  - {attack: Ghost Knight of Jackal, target: Jowls of Dark Demise}
  - {activate: Jowls of Dark Demise, target: Ghost Knight of Jackal}
  - {activate: Ghost Knight of Jackal}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-154-formation-union
title: A union freed by Formation Union can attack
question: Does Y-Dragon Head attack?
asks: {attacks: Y-Dragon Head}
ruleset: edison
source: https://edisonrul.ing/cards/f/formation-union.html
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Formation Union]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {phase: battle}
  - {attack: X-Head Cannon}
  - resolve
  - {activate: Formation Union, effect: 2, target: Y-Dragon Head, at: battle-step}
  - resolve
  - {attack: Y-Dragon Head}
expect: {answer: yes}
---
id: sample-b-156-moon-dragon-quilla
title: Quilla gains nothing if the attacker is turned face-down
question: How much life has B left?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/moon-dragon-quilla.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Moon Dragon Quilla], spells: [Book of Moon]}
play:
  - {attack: Blue-Eyes White Dragon, target: Moon Dragon Quilla}
  - {activate: Moon Dragon Quilla}
  - {activate: Book of Moon, target: Blue-Eyes White Dragon}
expect: {value: 8000}
---
id: sample-b-157-flashbang
title: Flashbang makes Don Zaloog miss its moment
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/f/flashbang.html
phase: battle
A: {monsters: [Don Zaloog]}
B: {spells: [Flashbang], hand: [Celtic Guardian]}
play:
  - {attack: Don Zaloog}
  - {activate: Flashbang}
  - {activate: Don Zaloog, effect: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-158-fortune-lady-fire
title: Fortune Lady Fire targets a face-up monster
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fortune-lady-fire.html
A: {monsters: [Fortune Lady Light], deck: [Fortune Lady Fire, 5], spells: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Compulsory Evacuation Device, target: Fortune Lady Light}
  - {activate: Fortune Lady Light, choose: Fortune Lady Fire}
  - {activate: Fortune Lady Fire, target: Celtic Guardian}
expect: {answer: yes}
---
id: sample-b-159-morphtronic-remoten
title: Remoten returns nothing under Macro Cosmos
question: Where does Morphtronic Radion end up?
asks: {where: Morphtronic Radion}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphtronic-remoten.html
A: {monsters: [{card: Morphtronic Remoten, position: defense}], hand: [Morphtronic Boomboxen], graveyard: [Morphtronic Radion]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Morphtronic Remoten, choose: [Morphtronic Boomboxen, Morphtronic Radion]}
expect: {value: graveyard}
---
id: sample-b-160-saber-slash
title: Saber Slash does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {monsters: [X-Saber Airbellum], hand: [Saber Slash]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Saber Slash, choose: Celtic Guardian}
expect: {answer: no, B: {monsters: []}}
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
