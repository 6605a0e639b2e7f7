# Public rulings by card: M. The cases are model-labelled: no human judge has checked them.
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
question: Mad Reloader dies in battle while I hold one card. Where does that card end up?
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
id: edison-drawn-magical-dimension-345
title: Magical Dimension need not destroy
question: I resolve Magical Dimension. Does anything have to be destroyed?
source: https://edisonrul.ing/cards/m/magical-dimension.html
ruleset: edison
A: {monsters: [Mystical Elf], hand: [Magical Dimension, Dark Magician]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Magical Dimension, target: Mystical Elf, choose: Dark Magician}
asks: {destroyed: any}
expect: {answer: no, A: {monsters: [Dark Magician]}}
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
id: edison-drawn-magical-hats-148
title: Magical Hats sends a trap monster back to its zone
question: I choose Zoma, my only monster, for Magical Hats. How many monsters do I have afterwards?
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
id: edison-public-magical-hats-1
title: Geartown triggers when it is destroyed as one of the Magical Hats
question: Geartown is destroyed by Magical Hats as the battle phase ends. Do I summon?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Geartown, Mirror Force, Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Magical Hats, choose: [Geartown, Mirror Force]}
  - {phase: main2}
  - {activate: Geartown, at: end-step, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-magical-hats-2
title: Black Pendant burns when it is beaten as one of the Magical Hats
question: I attack a Black Pendant that Magical Hats summoned. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Black Pendant, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Black Pendant, Mirror Force]}
  - {attack: Gene-Warped Warwolf, target: Black Pendant}
expect: {value: 500}
---
id: edison-public-magical-hats-3
title: Magical Hats works under Rivalry of Warlords
question: I activate Magical Hats with one monster under Rivalry of Warlords. How many monsters do I have afterwards?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Rivalry of Warlords, position: face-up}]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force]}
expect: {value: 3}
---
id: edison-public-magical-hats-4
title: Magical Hats cannot be activated under a Barrier Statue
question: Can I activate Magical Hats against Barrier Statue of the Inferno?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Barrier Statue of the Inferno]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-public-magical-merchant-1
title: Magical Merchant sends nothing from a deck of monsters only
question: My deck has no spell or trap left when Magical Merchant is flipped. Does the whole deck go to the graveyard?
asks: {to-graveyard: any}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-merchant.html
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Celtic Guardian, Mystical Elf, Sangan]}
B: {}
play:
  - {flip_summon: Magical Merchant}
expect: {answer: no, A: {deck: 3}}
---
id: edison-public-magical-merchant-2
title: Under Thunder King Rai-Oh the spell that Magical Merchant finds goes to the graveyard
question: Magical Merchant is flipped while Thunder King Rai-Oh is face-up. Where does the spell go?
asks: {where: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-merchant.html
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Celtic Guardian, Book of Moon, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {flip_summon: Magical Merchant}
expect: {value: graveyard, A: {graveyard: [Celtic Guardian, Book of Moon]}}
---
id: edison-drawn-majestic-mech-goryu-298
title: Goryu summoned with Kaiser Sea Horse still leaves
question: I tribute only Kaiser Sea Horse for Goryu. Where is Goryu after the End Phase?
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
question: With Card of Safe Return and two Manticores, how many cards do I draw for three revivals in one End Phase?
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
id: edison-public-manticore-of-darkness-1
title: Manticore can return after it was sent from the deck
question: I send Manticore of Darkness from my deck with Foolish Burial. Can it return in the end phase?
asks: {summoned: Manticore of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial, Battle Ox], deck: [Manticore of Darkness, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Manticore of Darkness}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Battle Ox}
expect: {answer: yes}
---
id: edison-public-manticore-of-darkness-2
title: Two copies of Manticore revive each other in one end phase
question: One Manticore of Darkness pays for the other. Can the second then return by sending the first?
asks: {summoned: second}
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial, {card: Manticore of Darkness, id: second}], deck: [{card: Manticore of Darkness, id: first}, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: first}
  - {phase: end}
  - {activate: first, cost: second}
  - resolve
  - {activate: second, cost: first}
expect: {answer: yes}
---
id: edison-public-manticore-of-darkness-3
title: A token cannot pay for Manticore
question: Can I send a Sheep Token for Manticore of Darkness?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial], monsters: [{card: Sheep Token, position: defense}], deck: [Manticore of Darkness, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Manticore of Darkness}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 3}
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
id: edison-public-marauding-captain-1
title: Two copies of Marauding Captain shield each other
question: The opponent has two copies of Marauding Captain. Can I attack one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, Marauding Captain]}
play:
  - {attack: Gene-Warped Warwolf, target: Marauding Captain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-marauding-captain-2
title: Marauding Captain does not shield a set Warrior
question: Can I attack a face-down Celtic Guardian beside Marauding Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, {card: Celtic Guardian, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-marauding-captain-3
title: Torrential Tribute chained to Marauding Captain misses the second monster
question: Torrential Tribute is chained to the effect of Marauding Captain. Do I still summon from my hand?
asks: {summoned: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
A: {hand: [Marauding Captain, Mystical Elf]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Mystical Elf}
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: [Mystical Elf]}}
---
id: edison-public-marauding-captain-4
title: Torrential Tribute held for the second summon takes both
question: The opponent waits until Marauding Captain has summoned Mystical Elf. Can Torrential Tribute destroy both?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
A: {hand: [Marauding Captain, Mystical Elf]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Mystical Elf}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-marauding-captain-5
title: Ring of Magnetism does not break the lock of two Captains
question: One of two copies of Marauding Captain has Ring of Magnetism. Can I attack it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Marauding Captain, id: ringed}, Marauding Captain], spells: [{card: Ring of Magnetism, position: face-up, attached_to: ringed}]}
play:
  - {attack: Gene-Warped Warwolf, target: ringed}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-marauding-captain-6
title: Ring of Magnetism draws the attack past one Captain
question: Celtic Guardian has Ring of Magnetism beside Marauding Captain. Can I attack it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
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
id: edison-public-mass-driver-1
title: Mass Driver can be used again and again
question: I use Mass Driver twice in one turn. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mass-driver.html
A: {spells: [{card: Mass Driver, position: face-up}], monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {activate: Mass Driver, cost: Celtic Guardian}
  - resolve
  - {activate: Mass Driver, cost: Gene-Warped Warwolf}
expect: {value: 800}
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
id: edison-public-mausoleum-of-the-emperor-1
title: A Monarch from Mausoleum gets no effect
question: I summon Caius with Mausoleum of the Emperor. Does it banish a card?
asks: {activates: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Caius the Shadow Monarch]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mausoleum of the Emperor, effect: one, choose: Caius the Shadow Monarch}
expect: {answer: no, A: {life: 7000, monsters: [Caius the Shadow Monarch]}}
---
id: edison-public-mausoleum-of-the-emperor-2
title: Solemn Judgment cannot negate a summon by Mausoleum
question: Can Solemn Judgment negate the monster that Mausoleum of the Emperor summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Mausoleum of the Emperor, effect: one, choose: Summoned Skull}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mausoleum-of-the-emperor-3
title: Torrential Tribute can answer a summon by Mausoleum
question: Can I use Torrential Tribute on the monster that Mausoleum of the Emperor summons?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Mausoleum of the Emperor, effect: one, choose: Summoned Skull}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-public-mausoleum-of-the-emperor-4
title: Mausoleum uses up the turn's normal summon
question: Can I normal summon again after using Mausoleum of the Emperor?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull, Celtic Guardian]}
B: {}
play:
  - {activate: Mausoleum of the Emperor, effect: one, choose: Summoned Skull}
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-megamorph-1
title: Two copies of Megamorph do no more than one
question: Celtic Guardian has two copies of Megamorph and I have less life. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {life: 4000, monsters: [Celtic Guardian], hand: [Megamorph, Megamorph]}
play:
  - {activate: Megamorph, target: Celtic Guardian}
  - resolve
  - {activate: Megamorph, target: Celtic Guardian}
expect: {value: 2800}
---
id: edison-public-megamorph-2
title: Megamorph follows life that changes during the attack
question: I lead 8000 to 7000 and lose Jirai Gumo's toss while it has Megamorph. How much does its direct attack deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
phase: battle
A: {monsters: [Jirai Gumo], spells: [{card: Megamorph, position: face-up, attached_to: Jirai Gumo}]}
B: {life: 7000}
play:
  - {attack: Jirai Gumo, toss: lost}
expect: {value: 4400}
---
id: edison-public-megamorph-3
title: Megamorph on the opponent's monster goes by its own controller's life
question: I have more life and equip Megamorph to the opposing Warwolf. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {hand: [Megamorph]}
B: {life: 4000, monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Megamorph, target: Gene-Warped Warwolf}
expect: {value: 1000}
---
id: edison-public-megamorph-4
title: Megamorph does nothing at equal life
question: Both players have 8000. What is the ATK of a Warwolf with Megamorph?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {hand: [Megamorph], monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Megamorph, target: Gene-Warped Warwolf}
expect: {value: 2000}
---
id: edison-public-messenger-of-peace-1
title: An attacker may grow past Messenger of Peace once it has declared
question: My 1400 attacker gets Rush Recklessly under Messenger of Peace. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {value: 2100}
---
id: edison-public-messenger-of-peace-2
title: The upkeep of Messenger of Peace may be declined
question: Can I let Messenger of Peace go instead of paying?
asks: {to-graveyard: Messenger of Peace}
ruleset: edison
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: draw
A: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {phase: main}
  - {choose: no, for: Messenger of Peace}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-drawn-meteor-flare-310
title: Meteor Flare sends its cards as a cost
question: I send my only two cards for Meteor Flare, and it is negated. How many cards are left in my hand?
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
id: edison-public-mezuki-1
title: Mezuki fails if its target stops being a Zombie
question: Mezuki targets a monster that is a Zombie only through Zombie World, which is destroyed in response. Is it revived?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/mezuki.html
A: {graveyard: [Mezuki, Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mezuki, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {answer: no}
---
id: edison-public-mezuki-2
title: A Mezuki beaten by Ancient Gear Beast activates and is negated
question: Ancient Gear Beast destroyed my Mezuki. Does it revive a Zombie in my turn?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/m/mezuki.html
phase: battle
A: {monsters: [Ancient Gear Beast]}
B: {monsters: [Mezuki], graveyard: [Pyramid Turtle]}
play:
  - {attack: Ancient Gear Beast, target: Mezuki}
  - {phase: draw}
  - {phase: main}
  - {activate: Mezuki, target: Pyramid Turtle}
expect: {answer: no, B: {banished: [Mezuki]}}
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
id: edison-public-mind-crush-1
title: Mind Crush needs a card in its player's hand
question: Can I activate Mind Crush with an empty hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
A: {spells: [Mind Crush]}
B: {hand: [Honest]}
play:
  - {activate: Mind Crush, choose: Honest}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-mind-crush-2
title: Mind Crush resolves although its player's hand has emptied
question: I chain my last card to my Mind Crush. Does the opponent still discard both copies?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
A: {spells: [Mind Crush], hand: [Book of Moon], monsters: [Celtic Guardian]}
B: {hand: [Honest, Honest, Gene-Warped Warwolf]}
play:
  - {activate: Mind Crush, choose: Honest}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: yes, B: {hand: [Gene-Warped Warwolf]}}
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
id: edison-public-mirror-of-oaths-1
title: Mirror of Oaths cannot be used in the damage step
question: Mystic Tomato summons from the deck. Can I activate Mirror of Oaths?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Mirror of Oaths]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
  - {activate: Mirror of Oaths}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mirror-of-oaths-2
title: Mirror of Oaths does not answer a synchro summon
question: Can Mirror of Oaths destroy a monster summoned from the extra deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {monsters: [Plaguespreader Zombie, Summoned Skull], extra: [Stardust Dragon]}
B: {spells: [Mirror of Oaths]}
play:
  - {special_summon: Stardust Dragon, cost: [Plaguespreader Zombie, Summoned Skull]}
  - {activate: Mirror of Oaths}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mirror-of-oaths-3
title: Mirror of Oaths draws one card for two monsters
question: Mirror of Oaths destroys both of Rescue Cat's monsters. How many cards do I draw?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, X-Saber Airbellum, 10]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Rescue Cat, choose: [X-Saber Airbellum, X-Saber Airbellum]}
  - {activate: Mirror of Oaths}
expect: {value: 1, A: {monsters: []}}
---
id: edison-public-mirror-of-oaths-4
title: Mirror of Oaths draws nothing if the monster is already gone
question: The summoned monster is returned to the hand in response to Mirror of Oaths. Do I draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {hand: [Emergency Teleport], spells: [Compulsory Evacuation Device], deck: [Krebons, 10]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - {activate: Mirror of Oaths}
  - {activate: Compulsory Evacuation Device, target: Krebons}
expect: {answer: no}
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
id: edison-public-mirror-wall-1
title: Mirror Wall can be activated in the damage step and halves the attacker
question: Can I flip Mirror Wall before damage calculation so that Celtic Guardian beats Summoned Skull?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [Mirror Wall]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Mirror Wall, at: before-damage-calculation}
expect: {answer: yes, A: {life: 7850}}
---
id: edison-public-mirror-wall-2
title: The ATK comes back when Mirror Wall leaves
question: Summoned Skull attacked into Mirror Wall, which I then destroy. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Summoned Skull], hand: [Mystical Space Typhoon]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Summoned Skull}
  - {phase: main2}
  - {activate: Mystical Space Typhoon, target: Mirror Wall}
expect: {value: 2500, B: {life: 6750}}
---
id: edison-public-mirror-wall-3
title: Mirror Wall halves a monster once, however often it attacks
question: Cyber Twin Dragon attacks directly twice into Mirror Wall. How much damage is that?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Cyber Twin Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Cyber Twin Dragon}
  - {attack: Cyber Twin Dragon}
expect: {value: 2800}
---
id: edison-public-mirror-wall-4
title: Two copies of Mirror Wall leave a quarter of the ATK
question: Blue-Eyes White Dragon attacks into two copies of Mirror Wall. What is its ATK?
asks: {atk: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}, {card: Mirror Wall, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
expect: {value: 750}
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
id: edison-public-monster-reincarnation-1
title: Dandylion makes tokens although Monster Reincarnation takes it straight back
question: I discard Dandylion for Monster Reincarnation and take it back. Do I get the tokens?
asks: {activates: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-reincarnation.html
A: {hand: [Monster Reincarnation, Dandylion], graveyard: [Celtic Guardian]}
play:
  - {activate: Monster Reincarnation, cost: Dandylion, target: Dandylion}
expect: {answer: yes, A: {hand: [Dandylion], monsters: [Fluff Token, Fluff Token]}}
---
id: edison-public-monster-reincarnation-2
title: Necrovalley stops Monster Reincarnation
question: Does Monster Reincarnation return a monster under Necrovalley?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-reincarnation.html
A: {hand: [Monster Reincarnation, Gene-Warped Warwolf], graveyard: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Monster Reincarnation, cost: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no}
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
id: edison-public-morphing-jar-2-1
title: 'A beaten Morphing Jar #2 is neither shuffled in nor counted'
question: 'Morphing Jar #2 is destroyed by battle as my only monster. How many monsters do I get?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A: {monsters: [Goyo Guardian], deck: [Celtic Guardian]}
B: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [Mystical Elf]}
play:
  - {attack: Goyo Guardian, target: 'Morphing Jar #2'}
expect: {value: 0, A: {monsters: [], extra: [Goyo Guardian]}, B: {graveyard: ['Morphing Jar #2']}}
---
id: edison-public-morphing-jar-2-2
title: 'Tokens do not count for Morphing Jar #2'
question: 'I control only a token when Morphing Jar #2 is flipped. How many monsters do I get?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: []}
B: {monsters: [{card: Sheep Token, position: defense}], deck: [Mystical Elf]}
play:
  - {flip_summon: 'Morphing Jar #2'}
expect: {value: 0}
---
id: edison-public-morphing-jar-2-3
title: 'A high-level monster counts for Morphing Jar #2 and goes to the graveyard'
question: 'Morphing Jar #2 turns up a level 6 monster. Where does it go?'
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A: {monsters: [Summoned Skull], deck: []}
B: {monsters: [{card: 'Morphing Jar #2', position: set}]}
play:
  - {attack: Summoned Skull, target: 'Morphing Jar #2'}
expect: {value: graveyard}
---
id: edison-public-morphing-jar-2-4
title: 'Morphing Jar #2 digs for nothing under G.B. Hunter'
question: 'Morphing Jar #2 is flipped while G.B. Hunter is face-up. Is anything summoned?'
asks: {summoned: any, from-play: 1, by: 'Morphing Jar #2'}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [Celtic Guardian]}
B: {monsters: [G.B. Hunter], deck: [Mystical Elf]}
play:
  - {flip_summon: 'Morphing Jar #2'}
expect: {answer: no, chains: [['Morphing Jar #2']], B: {monsters: [G.B. Hunter]}}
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
question: I tribute The Legendary Fisherman under Umi for Mystik Wok and pick its ATK. How much life do I gain?
source: https://edisonrul.ing/cards/m/mystik-wok.html
ruleset: edison
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}], hand: [Mystik Wok]}
play:
  - {activate: Mystik Wok, cost: The Legendary Fisherman, effect: atk}
asks: {gained: A}
expect: {value: 1850}
