# Cards that no generated case reaches, and errata.
# The cases are model-labelled, from the cards' texts and rulings.
id: agido-roll
title: Agido brings back a Fairy of the level rolled
question: Can Agido summon itself on a 4?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Agido]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Agido, target: Summoned Skull}
  - {activate: Agido, die: 4, choose: Agido}
expect: {A: {monsters: [Agido], life: 7000}}
---
id: artemis-draws
title: Bountiful Artemis, Meltiel and Layard each act after a counter trap
question: What do they do after Magic Jammer?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Bountiful Artemis, "Meltiel, Sage of the Sky", Layard the Liberator], spells: [Magic Jammer], hand: [Mystical Elf], banished: [Mudora, Keldo]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Magic Jammer}
expect: {A: {life: 9000, hand: [Unknown card, Mudora, Keldo], banished: []}}
---
id: dark-voltanis-arrives
title: Dark Voltanis comes after your counter trap and destroys a card
question: What does it destroy?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Summoned Skull], spells: [Seven Tools of the Bandit], hand: [Dark Voltanis]}
B: {spells: [Needlebug Nest], monsters: [Celtic Guardian]}
play:
  - {activate: Needlebug Nest}
  - {activate: Seven Tools of the Bandit}
  - {activate: Dark Voltanis}
  - {activate: Dark Voltanis, target: Celtic Guardian}
expect: {A: {monsters: [Dark Voltanis]}, B: {monsters: []}}
---
id: voltanis-counts-fairies
title: Voltanis destroys a card for each Fairy tributed
question: How many cards can two Fairies and a Warrior pay for?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Mudora, Keldo, Celtic Guardian], spells: [Seven Tools of the Bandit], hand: [Voltanis the Adjudicator]}
B: {spells: [Needlebug Nest], monsters: [Mystical Elf, Summoned Skull, Giant Soldier of Stone]}
play:
  - {activate: Needlebug Nest}
  - {activate: Seven Tools of the Bandit}
  - {activate: Voltanis the Adjudicator}
  - {activate: Voltanis the Adjudicator, choose: [Mystical Elf, Summoned Skull]}
expect: {A: {monsters: [Voltanis the Adjudicator]}, B: {monsters: [Giant Soldier of Stone]}}
---
id: goddess-of-whim-right
title: A right call doubles Goddess of Whim
question: What is its ATK?
asks: {atk: Goddess of Whim}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Goddess of Whim]}
play:
  - {activate: Goddess of Whim, toss: won}
expect: {value: 1900}
---
id: light-effigy-double
title: Light Effigy is two tributes for a LIGHT normal monster
question: Is it enough for Blue-Eyes?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Light Effigy], hand: [Blue-Eyes White Dragon]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: Light Effigy}
expect: {answer: yes}
---
id: dark-effigy-double
title: Dark Effigy is two tributes for a DARK normal monster
question: Is it enough for Dark Magician?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Dark Effigy], hand: [Dark Magician]}
play:
  - {summon: Dark Magician, tribute: Dark Effigy}
expect: {answer: yes}
---
id: moisture-three
title: Moisture Creature with three tributes clears spells and traps
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora, Keldo, Celtic Guardian], hand: [Moisture Creature]}
B: {spells: [Mirror Force]}
play:
  - {summon: Moisture Creature, tribute: [Mudora, Keldo, Celtic Guardian]}
expect: {B: {graveyard: [Mirror Force]}}
---
id: moisture-nothing-to-destroy
title: In 2010 Moisture Creature takes no third tribute with nothing to destroy
question: May it take three?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora, Keldo, Celtic Guardian], hand: [Moisture Creature]}
play:
  - {summon: Moisture Creature, tribute: [Mudora, Keldo, Celtic Guardian]}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: spirit-of-the-pot
title: Spirit of the Pot of Greed gives a third card
question: How many cards are drawn?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Spirit of the Pot of Greed], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Spirit of the Pot of Greed, choose: yes}
expect: {value: 3}
---
id: emperor-sem-both
title: Emperor Sem lets both players stack a card
question: What goes back?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Emperor Sem, Mudora], hand: [Summoned Skull]}
B: {graveyard: [Mystical Elf]}
play:
  - {summon: Summoned Skull, tribute: Mudora}
  - {activate: Emperor Sem, target: [Mudora, Mystical Elf]}
expect: {A: {graveyard: [], deck: 21}, B: {graveyard: [], deck: 21}}
---
id: kryuel-right
title: Kryuel destroys a monster on a right call
question: Is the attacker destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Kryuel]}
play:
  - {attack: Summoned Skull, target: Kryuel}
  - {activate: Kryuel, target: Summoned Skull, toss: won}
expect: {answer: yes}
---
id: twin-headed-wolf-negates
title: Beside a Fiend, Twin-Headed Wolf negates a beaten flip monster
question: Does Man-Eater Bug destroy it?
asks: {destroyed: Twin-Headed Wolf}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Twin-Headed Wolf, Summoned Skull]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Twin-Headed Wolf, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Twin-Headed Wolf}
expect: {answer: no}
---
id: versago-substitute
title: Versago stands in for a named material
question: Can it replace Berfomet?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Versago the Destroyer, Gazelle the King of Mythical Beasts], extra: [Chimera the Flying Mythical Beast]}
play:
  - {activate: Polymerization, choose: [Chimera the Flying Mythical Beast, Versago the Destroyer, Gazelle the King of Mythical Beasts]}
expect: {A: {monsters: [Chimera the Flying Mythical Beast]}}
---
id: totem-dragon-again
title: In 2010 Totem Dragon tries again after Royal Oppression
question: May it be activated twice?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Totem Dragon]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Totem Dragon}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Totem Dragon}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: tethys-damage-step
title: In 2010 Tethys works in the damage step
question: May Tethys follow Airknight's draw?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Airknight Parshath, "Tethys, Goddess of Light"], deck: [Mudora, 10]}
play:
  - {attack: Airknight Parshath}
  - {activate: Airknight Parshath}
  - {activate: "Tethys, Goddess of Light"}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: ido-set
title: In 2010 Ido lets its controller set a monster
question: May a monster be set?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ido the Supreme Magical Force], hand: [Mystical Elf]}
play:
  - {set: Mystical Elf}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: des-gardius-revival
title: Only today can Des Gardius be revived
question: May Call of the Haunted take it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [Masked Beast Des Gardius]}
play:
  - {activate: Call of the Haunted, target: Masked Beast Des Gardius}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: metalzoa-revival
title: Only today can Metalzoa be revived
question: May Call of the Haunted take it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [Metalzoa]}
play:
  - {activate: Call of the Haunted, target: Metalzoa}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: norleras-timing
title: Today Norleras draws afterwards, so Peten misses the timing
question: May Peten be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sky Scourge Norleras, Peten the Dark Clown], deck: [5, Peten the Dark Clown]}
play:
  - {activate: Sky Scourge Norleras}
  - {activate: Peten the Dark Clown}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: coelacanth-negates
title: In 2010 Coelacanth negates the activation, so no spell counter is gained
question: How many counters has Magical Marionette?
asks: {counters: Magical Marionette}
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Superancient Deepsea King Coelacanth, 7 Colored Fish]}
B: {hand: [Book of Moon], monsters: [Magical Marionette]}
play:
  - {activate: Book of Moon, target: Coelacanth}
  - {activate: Coelacanth, effect: negate}
expect: {value: 0, under: {modern: {value: 1}}}
---
id: jade-knight-set
title: In 2010 a set Jade Knight does not search
question: May it search?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Jade Knight, position: set}], deck: [Gradius, 5]}
play:
  - {attack: Summoned Skull, target: Jade Knight}
  - {activate: Jade Knight}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: lord-british-third
title: In 2010 Lord British can earn a third attack
question: May it attack three times?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Lord British Space Fighter]}
B: {monsters: [Mystic Lamp, Leghul]}
play:
  - {attack: Lord British, target: Leghul}
  - {activate: Lord British, effect: attack}
  - {attack: Lord British, target: Mystic Lamp}
  - {activate: Lord British, effect: attack}
  - {attack: Lord British}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: viper-token-follows
title: An Option Token has Victory Viper's ATK
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Victory Viper XX03], spells: [{card: Mage Power, position: face-up, attached_to: Victory Viper XX03}]}
B: {monsters: [Leghul]}
play:
  - {attack: Victory Viper XX03, target: Leghul}
  - {activate: Victory Viper XX03, effect: token}
expect: {value: 1700}
---
id: viper-token-goes
title: An Option Token goes with Victory Viper, and today is destroyed
question: Is the token destroyed?
asks: {destroyed: Option Token}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Victory Viper XX03]}
B: {monsters: [Leghul], spells: [Compulsory Evacuation Device]}
play:
  - {attack: Victory Viper XX03, target: Leghul}
  - {activate: Victory Viper XX03, effect: token}
  - {phase: main2}
  - {activate: Compulsory Evacuation Device, target: Victory Viper XX03}
expect: {answer: no, A: {monsters: []}, under: {modern: {answer: yes, A: {monsters: []}}}}
---
id: larvae-moth-second-turn
title: Larvae Moth hatches on the second turn after the Cocoon
question: May it be summoned then?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Petit Moth], hand: [Cocoon of Evolution, Larvae Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {special_summon: Larvae Moth}
expect: {answer: yes}
---
id: great-moth-too-soon
title: Great Moth cannot hatch on the second turn
question: May it be summoned then?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Petit Moth], hand: [Cocoon of Evolution, Great Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {special_summon: Great Moth}
expect: {answer: no, verdict: illegal, stopped_at: 9}
---
id: ultimate-moth-sixth-turn
title: Perfectly Ultimate Great Moth hatches on the sixth turn
question: May it be summoned then?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Petit Moth], hand: [Cocoon of Evolution, Perfectly Ultimate Great Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: standby}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: main}
  - {special_summon: Perfectly Ultimate Great Moth}
expect: {answer: yes}
---
id: scary-moth-once
title: Scary Moth allows one special summon in a turn
question: May a second follow?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Scary Moth], hand: [Jester Confit, The Tricky, Mystical Elf]}
play:
  - {special_summon: Jester Confit}
  - {special_summon: The Tricky, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: satellite-cannon-spent
title: Satellite Cannon loses its gain after it attacks
question: What damage does it deal, and what ATK is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Satellite Cannon]}
play:
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
  - {attack: Satellite Cannon}
expect: {A: {monsters: [{card: Satellite Cannon, atk: 0}]}, B: {life: 7000}}
---
id: gradius-option-follows
title: Gradius' Option goes with its Gradius
question: Is it destroyed?
asks: {destroyed: Gradius' Option}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gradius], hand: [Gradius' Option, Book of Moon]}
play:
  - {special_summon: Gradius' Option}
  - resolve
  - {activate: Book of Moon, target: Gradius}
expect: {answer: yes}
---
id: ogre-second-attack
title: Ogre of the Scarlet Sorrow copies the first direct attacker
question: What is its ATK?
asks: {atk: Ogre of the Scarlet Sorrow}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {hand: [Ogre of the Scarlet Sorrow]}
play:
  - {attack: Summoned Skull}
  - {attack: Celtic Guardian}
  - {activate: Ogre of the Scarlet Sorrow}
expect: {value: 2500}
---
id: card-guard-saves
title: A Guard Counter saves the card that it was moved to
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian], hand: [Card Guard, Mystical Elf], spells: [Raigeki Break]}
play:
  - {summon: Card Guard}
  - resolve
  - {activate: Card Guard, effect: move, target: Celtic Guardian}
  - resolve
  - {activate: Raigeki Break, target: Celtic Guardian}
expect: {answer: no}
---
id: element-soldier-rat
title: Element Soldier does not negate the only EARTH monster once it is gone
question: Does Giant Rat summon?
asks: {summoned: Mudora}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Element Soldier]}
B: {monsters: [Giant Rat], deck: [Mudora, 5]}
play:
  - {attack: Element Soldier, target: Giant Rat}
  - {activate: Giant Rat}
expect: {answer: yes}
---
id: element-soldier-negates
title: Beside an EARTH monster Element Soldier negates Giant Rat
question: Does Giant Rat summon?
asks: {summoned: Mudora}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Element Soldier, Celtic Guardian]}
B: {monsters: [Giant Rat], deck: [Mudora, 5]}
play:
  - {attack: Element Soldier, target: Giant Rat}
  - {activate: Giant Rat}
expect: {answer: no}
---
id: hardened-armed-protects
title: A monster that tributed Hardened Armed Dragon survives Torrential Tribute
question: Is Blue-Eyes destroyed?
asks: {destroyed: Blue-Eyes White Dragon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Hardened Armed Dragon, Mudora], hand: [Blue-Eyes White Dragon]}
B: {spells: [Torrential Tribute], monsters: [Keldo]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Hardened Armed Dragon, Mudora]}
  - {activate: Torrential Tribute}
expect: {answer: no}
---
id: dragonic-knight-sends
title: Dragonic Knight comes by sending the targeted card
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Exiled Force]}
B: {monsters: [Mudora, Keldo], hand: [Dragonic Knight]}
play:
  - {activate: Exiled Force, target: Mudora}
  - {activate: Dragonic Knight}
expect: {B: {monsters: [Keldo, Dragonic Knight], graveyard: [Mudora]}}
---
id: twin-barrel-heads
title: Twin-Barrel Dragon destroys on two heads
question: Is the target destroyed?
asks: {destroyed: Mudora}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Twin-Barrel Dragon]}
B: {monsters: [Mudora]}
play:
  - {summon: Twin-Barrel Dragon}
  - {activate: Twin-Barrel Dragon, target: Mudora, toss: [heads, heads]}
expect: {answer: yes}
---
id: angler-double
title: Unshaven Angler is two tributes for a WATER monster
question: Is it enough for Coelacanth?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Unshaven Angler], hand: [Superancient Deepsea King Coelacanth]}
play:
  - {summon: Coelacanth, tribute: Unshaven Angler}
expect: {answer: yes}
---
id: mother-spider-sends
title: Mother Spider comes by sending two defending monsters
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mother Spider], graveyard: [Leghul]}
B: {monsters: [{card: Mudora, position: defense}, {card: Keldo, position: defense}]}
play:
  - {special_summon: Mother Spider}
expect: {A: {monsters: [Mother Spider]}, B: {graveyard: [Mudora, Keldo]}}
---
id: drillago-direct
title: Drillago passes monsters with 1600 or more ATK
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Drillago]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Drillago}
expect: {value: 1600}
---
id: harmonizer-negates
title: Lifeforce Harmonizer negates a burn spell
question: Is B damaged?
asks: {damaged: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Final Flame]}
B: {hand: [Lifeforce Harmonizer]}
play:
  - {activate: Final Flame}
  - {activate: Lifeforce Harmonizer}
expect: {answer: no}
---
id: fortress-weapon-no-mill
title: Dimension Fortress Weapon forbids Foolish Burial
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Foolish Burial], deck: [Mudora, 5]}
B: {monsters: [Dimension Fortress Weapon]}
play:
  - {activate: Foolish Burial}
expect: {answer: no, verdict: illegal}
---
id: kotodama-newcomer
title: Under Kotodama only the newcomer of a name is destroyed
question: Which is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Kotodama], hand: [Mudora]}
B: {monsters: [Mudora]}
play:
  - {summon: Mudora}
expect: {A: {graveyard: [Mudora]}, B: {monsters: [Mudora]}}
---
id: kotodama-arrives
title: Kotodama destroys all the twins that it finds
question: Which are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora], hand: [Kotodama]}
B: {monsters: [Mudora]}
play:
  - {summon: Kotodama}
expect: {A: {monsters: [Kotodama]}, B: {monsters: []}}
---
id: tualatin-avenges
title: Tualatin comes once both monsters have fallen
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
B: {monsters: [Mudora, Keldo], hand: [Tualatin]}
play:
  - {attack: Summoned Skull, target: Keldo}
  - {attack: Blue-Eyes White Dragon, target: Mudora}
  - {activate: Tualatin}
  - {activate: Tualatin, choose: DARK}
expect: {A: {monsters: [Blue-Eyes White Dragon]}, B: {monsters: [Tualatin]}}
---
id: tualatin-one-left
title: Tualatin does not come while one of the monsters is left
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
B: {monsters: [Mudora, Keldo, Mystical Elf], hand: [Tualatin]}
play:
  - {attack: Summoned Skull, target: Keldo}
  - {attack: Blue-Eyes White Dragon, target: Mudora}
  - {activate: Tualatin}
expect: {answer: no, verdict: illegal}
---
id: flint-lock-takes
title: Flint Lock takes Flint and ignores it
question: What is its ATK?
asks: {atk: Flint Lock}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Flint Lock, Mudora], spells: [{card: Flint, position: face-up, attached_to: Mudora}]}
play:
  - {activate: Flint Lock, effect: take, target: Flint}
expect: {value: 1500, A: {monsters: [Flint Lock, {card: Mudora, atk: 1500}]}}
---
id: kingshark-once
title: Abyssal Kingshark survives one effect that does not target
question: Is it destroyed by Fissure?
asks: {destroyed: Abyssal Kingshark}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure]}
B: {monsters: [Abyssal Kingshark]}
play:
  - {activate: Fissure}
expect: {answer: no}
---
id: izanagi-stays
title: Beside Izanagi a spirit need not go back
question: Where is Asura Priest after the turn?
asks: {where: Asura Priest}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Izanagi], hand: [Asura Priest]}
play:
  - {summon: Asura Priest}
  - {phase: draw}
expect: {value: monsters}
---
id: izanagi-may-return
title: Beside Izanagi a spirit may still go back
question: Where is Asura Priest after the turn?
asks: {where: Asura Priest}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Izanagi], hand: [Asura Priest]}
play:
  - {summon: Asura Priest}
  - {phase: end}
  - {activate: Asura Priest}
expect: {value: hand}
---
id: linewalker-keeps
title: Earthbound Linewalker keeps an Immortal without a field spell
question: Is the Immortal destroyed?
asks: {destroyed: Earthbound Immortal Cusillu}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Earthbound Linewalker, Mudora, Keldo], hand: [Earthbound Immortal Cusillu]}
play:
  - {summon: Earthbound Immortal Cusillu, tribute: [Mudora, Keldo]}
expect: {answer: no}
---
id: horseytail-token-costs
title: A Plant that beats a Horseytail Token costs its controller a card
question: What does B lose?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Botanical Lion]}
B: {monsters: [{card: Horseytail Token, position: defense}], hand: [Mudora]}
play:
  - {attack: Botanical Lion, target: Horseytail Token}
expect: {B: {hand: [], graveyard: [Mudora]}}
---
id: horseytail-token-no-plant
title: A Warrior that beats a Horseytail Token costs no card
question: What does B lose?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Horseytail Token, position: defense}], hand: [Mudora]}
play:
  - {attack: Celtic Guardian, target: Horseytail Token}
expect: {B: {hand: [Mudora], monsters: []}}
