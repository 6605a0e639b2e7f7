# Public rulings by card: H to K. The cases are model-labelled: no human judge has checked them.
id: edison-public-hand-destruction-1
title: Hand Destruction sets off no Dark World monster
question: I send Goldd for Hand Destruction. Is it summoned?
asks: {summoned: 'Goldd, Wu-Lord of Dark World'}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, 'Goldd, Wu-Lord of Dark World', Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf]}
play:
  - {activate: Hand Destruction}
expect: {answer: no}
---
id: edison-public-hand-destruction-2
title: Hand Destruction works under Macro Cosmos
question: Can I activate Hand Destruction under Macro Cosmos, and do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Summoned Skull, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Hand Destruction}
expect: {answer: yes, B: {banished: [Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-public-hand-destruction-3
title: Hand Destruction does nothing if a hand has shrunk
question: My opponent chains a card and is left with one in hand. Does anyone draw for Hand Destruction?
asks: {draws: any}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Summoned Skull, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], spells: [Raigeki Break], monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Hand Destruction}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Blue-Eyes White Dragon}
expect: {answer: no, A: {hand: [Summoned Skull, Celtic Guardian]}}
---
id: edison-public-hand-destruction-4
title: Hand Destruction does not count itself among the two cards
question: I hold Hand Destruction and one other card. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf]}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-hand-destruction-5
title: Hand Destruction cannot deck the opponent out
question: My opponent has one card in the deck. Can I activate Hand Destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian, Summoned Skull]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], deck: 1}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-hand-destruction-6
title: Hand Destruction cannot be activated under Protector of the Sanctuary
question: Can I activate Hand Destruction against Protector of the Sanctuary?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian, Summoned Skull]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], monsters: [Protector of the Sanctuary]}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-drawn-hate-buster-1
title: Hate Buster deals no damage if my fiend is not destroyed
question: Does Hate Buster deal damage if my Fiend returns to the hand in response?
source: https://edisonrul.ing/cards/h/hate-buster.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Feral Imp], spells: [Hate Buster, Compulsory Evacuation Device]}
play:
  - {attack: Gemini Elf, target: Feral Imp}
  - {activate: Hate Buster}
  - {activate: Compulsory Evacuation Device, target: Feral Imp}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-public-hayabusa-knight-1
title: Hayabusa Knight attacks again after Magic Cylinder
question: Magic Cylinder negates Hayabusa Knight's first attack. Can it attack again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hayabusa-knight.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Hayabusa Knight}
  - {activate: Magic Cylinder}
  - {attack: Hayabusa Knight}
expect: {answer: yes, A: {life: 7000}, B: {life: 7000}}
---
id: edison-public-hayabusa-knight-2
title: Kuriboh stops only one of Hayabusa Knight's attacks
question: I use Kuriboh on Hayabusa Knight's first direct attack. How much do I take from the two?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/h/hayabusa-knight.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {hand: [Kuriboh]}
play:
  - {attack: Hayabusa Knight}
  - {activate: Kuriboh}
  - {attack: Hayabusa Knight}
expect: {value: 1000}
---
id: edison-public-heart-of-clear-water-1
title: Heart of Clear Water can be put on a strong monster, and is destroyed at once
question: I equip Heart of Clear Water to Celtic Guardian. Is the equip destroyed?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Heart of Clear Water], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Heart of Clear Water, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-heart-of-clear-water-2
title: Rush Recklessly breaks Heart of Clear Water
question: Rush Recklessly lifts Mystical Elf to 1500 ATK. Is her Heart of Clear Water destroyed?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {monsters: [Mystical Elf], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Mystical Elf}], hand: [Rush Recklessly]}
B: {}
play:
  - {activate: Rush Recklessly, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-public-heart-of-clear-water-3
title: Heart of Clear Water keeps a monster when its Call of the Haunted goes
question: A revived Mystical Elf has Heart of Clear Water, and Call of the Haunted is destroyed. Is she?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Heart of Clear Water], spells: [Call of the Haunted], graveyard: [Mystical Elf]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Mystical Elf}
  - resolve
  - {activate: Heart of Clear Water, target: Mystical Elf}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no}
---
id: edison-public-heart-of-clear-water-4
title: Heart of Clear Water does not stop Smashing Ground
question: Does Smashing Ground destroy a monster with Heart of Clear Water?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Mystical Elf}]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-drawn-helpoemer-300
title: Two Helpoemers discard two
question: I hold two cards and destroy two Helpoemers in battle. How many cards are left in my hand after I discard?
source: https://edisonrul.ing/cards/h/helpoemer.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Summoned Skull], hand: [Celtic Guardian, Battle Ox]}
B: {monsters: [{card: Helpoemer, id: one}, {card: Helpoemer, id: two}]}
play:
  - {attack: Blue-Eyes White Dragon, target: one}
  - {attack: Summoned Skull, target: two}
  - {phase: main2}
  - {activate: one, at: end-step, choose: [Celtic Guardian, Battle Ox]}
  - {activate: two, at: end-step, choose: [Celtic Guardian, Battle Ox]}
asks: {count: hand, of: A}
expect: {value: 0}
---
id: edison-public-helpoemer-1
title: Two copies of Helpoemer take two cards
question: I destroyed two copies of Helpoemer by battle. How many cards are left of my two at the end of the battle phase?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Summoned Skull], hand: [Celtic Guardian, Celtic Guardian]}
B: {monsters: [{card: Helpoemer, id: first}, {card: Helpoemer, id: second}]}
play:
  - {attack: Blue-Eyes White Dragon, target: first}
  - {attack: Summoned Skull, target: second}
  - {phase: main2}
  - {activate: first, choose: Celtic Guardian}
  - {activate: second}
expect: {value: 0}
---
id: edison-public-helpoemer-2
title: Helpoemer cannot be revived however it got to the graveyard
question: Can Call of the Haunted revive a Helpoemer that was discarded?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
A: {spells: [Call of the Haunted], graveyard: [Helpoemer]}
B: {}
play:
  - {activate: Call of the Haunted, target: Helpoemer}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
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
id: edison-drawn-herald-of-creation-313
title: Herald of Creation cannot fetch what it discards with an empty graveyard
question: My graveyard is empty. Can I discard a level 8 for Herald of Creation and take it back?
source: https://edisonrul.ing/cards/h/herald-of-creation.html
ruleset: edison
A: {monsters: [Herald of Creation], hand: [Blue-Eyes White Dragon]}
play:
  - {activate: Herald of Creation, cost: Blue-Eyes White Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-hero-barrier-219
title: Hero Barrier does not save a face-down HERO
question: I use Hero Barrier to negate an attack on my only Elemental HERO, which is set. Is the HERO still destroyed?
source: https://edisonrul.ing/cards/h/hero-barrier.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Elemental HERO Sparkman, position: set}], spells: [Hero Barrier]}
play:
  - {attack: Gemini Elf, target: Elemental HERO Sparkman}
  - {activate: Hero Barrier}
asks: {destroyed: Elemental HERO Sparkman}
expect: {answer: yes}
---
id: edison-drawn-hero-blast-32
title: Stardust Dragon can negate a Hero Blast that would destroy
question: My opponent has Stardust Dragon and a weak monster. Can Stardust negate my Hero Blast?
source: https://edisonrul.ing/cards/h/hero-blast.html
ruleset: edison
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
asks: {negated: Hero Blast}
expect: {answer: yes}
---
id: edison-public-hero-blast-1
title: Hero Blast can be activated against an empty field
question: Can I use Hero Blast only to take back Sparkman when the opponent has no monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
expect: {answer: yes, A: {hand: [Elemental HERO Sparkman]}}
---
id: edison-public-hero-blast-2
title: Hero Blast destroys nothing when D.D. Crow takes its target
question: D.D. Crow banishes the target of Hero Blast. Is a monster still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Celtic Guardian], hand: [D.D. Crow]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: D.D. Crow, target: Elemental HERO Sparkman}
expect: {answer: no}
---
id: edison-public-hero-blast-3
title: Stardust Dragon cannot answer a Hero Blast that would destroy nothing
question: Hero Blast targets Sparkman and my only monster is Stardust Dragon. Can Stardust negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-hero-blast-4
title: Stardust Dragon answers a Hero Blast that would destroy a monster
question: Hero Blast targets Sparkman and I have Stardust Dragon and Celtic Guardian. Can Stardust negate it?
asks: {negated: Hero Blast}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-hero-blast-5
title: Hero Blast can take back a gemini Hero
question: Can Hero Blast target Elemental HERO Neos Alius in the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Neos Alius]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Neos Alius}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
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
id: edison-drawn-hieroglyph-lithograph-291
title: Infinite Cards beats Hieroglyph Lithograph
question: I end my turn holding eight cards, with Infinite Cards and Hieroglyph Lithograph. How many do I keep under the hand limit?
source: https://edisonrul.ing/cards/h/hieroglyph-lithograph.html
ruleset: edison
A: {hand: [Hieroglyph Lithograph, Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf], spells: [{card: Infinite Cards, position: face-up}]}
play:
  - {activate: Hieroglyph Lithograph}
  - {phase: draw}
asks: {count: hand, of: A}
expect: {value: 8}
---
id: edison-drawn-honest-115
title: Honest's gain is fixed at the first battle
question: Asura Priest gets Honest against a 1400 monster, then attacks a 1900 one. With what ATK?
source: https://edisonrul.ing/cards/h/honest.html
ruleset: edison
phase: battle
A: {monsters: [Asura Priest], hand: [Honest]}
B: {monsters: [Celtic Guardian, Gemini Elf]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {activate: Honest, at: damage-calculation}
  - {attack: Asura Priest, target: Gemini Elf}
asks: {battles-with: Asura Priest}
expect: {value: 3100}
---
id: edison-drawn-honest-26
title: Honest's gain survives Shrink
question: My 800 ATK Mystical Elf gained 1700 from Honest, then is hit by Shrink. What is its ATK?
source: https://edisonrul.ing/cards/h/honest.html
ruleset: edison
phase: battle
A: {monsters: [Mystical Elf], hand: [Honest]}
B: {monsters: [Battle Ox], spells: [Shrink]}
play:
  - {attack: Mystical Elf, target: Battle Ox}
  - {activate: Honest, at: damage-calculation}
  - {phase: main2}
  - {activate: Shrink, target: Mystical Elf}
asks: {atk: Mystical Elf}
expect: {value: 2100}
---
id: edison-public-horn-of-heaven-1
title: Horn of Heaven cannot negate a summon by Call of the Haunted
question: Can Horn of Heaven stop a monster revived by Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horn-of-heaven.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Horn of Heaven]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Horn of Heaven, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-horn-of-heaven-2
title: Horn of Heaven negates Cyber Dragon's own summon
question: Can Horn of Heaven stop Cyber Dragon?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/h/horn-of-heaven.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Horn of Heaven]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Horn of Heaven, cost: Celtic Guardian}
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
id: edison-public-horus-the-black-flame-dragon-lv6-1
title: Horus LV6 cannot be tributed for Ectoplasmer
question: Horus LV6 is my only monster under Ectoplasmer. Is it tributed in my end phase?
asks: {tributed: Horus the Black Flame Dragon LV6}
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Ectoplasmer, position: face-up}]}
B: {}
play:
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-horus-the-black-flame-dragon-lv6-2
title: A spell can target Horus LV6 and does nothing
question: Can I activate Book of Moon on Horus LV6?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {hand: [Book of Moon]}
B: {monsters: [Horus the Black Flame Dragon LV6]}
play:
  - {activate: Book of Moon, target: Horus the Black Flame Dragon LV6}
expect: {answer: yes, B: {monsters: [{card: Horus the Black Flame Dragon LV6, position: attack}]}}
---
id: edison-public-horus-the-black-flame-dragon-lv6-3
title: Horus LV6 can be the cost of Level Up!
question: Can I send Horus LV6 for Level Up! although spells do not affect it?
asks: {summoned: Horus the Black Flame Dragon LV8}
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {monsters: [Horus the Black Flame Dragon LV6], hand: [Level Up!], deck: [Horus the Black Flame Dragon LV8, 10]}
B: {}
play:
  - {activate: Level Up!, cost: Horus the Black Flame Dragon LV6}
expect: {answer: yes}
---
id: edison-public-horus-the-black-flame-dragon-lv6-4
title: Horus LV6 cannot leave with no LV8 to summon
question: Horus LV6 won a battle, but I have no LV8 in my hand or deck. Can I send it to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
phase: battle
A: {monsters: [Horus the Black Flame Dragon LV6]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Horus the Black Flame Dragon LV6, target: Celtic Guardian}
  - {phase: end}
  - {activate: Horus the Black Flame Dragon LV6}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-icarus-attack-143
title: Icarus Attack can tribute a set Winged Beast
question: Can I tribute a face-down Winged Beast for Icarus Attack?
source: https://edisonrul.ing/cards/i/icarus-attack.html
ruleset: edison
A: {monsters: [{card: Blackwing - Shura the Blue Flame, position: set}], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, B: {monsters: []}}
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
id: edison-drawn-ice-queen-337
title: Ice Queen counts itself among the three
question: Ice Queen is destroyed with two other Spellcasters in my graveyard. Can it return a spell?
source: https://edisonrul.ing/cards/i/ice-queen.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Ice Queen], graveyard: [Dark Magician, Mystical Elf, Pot of Greed]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Ice Queen, target: Pot of Greed}
asks: {to-hand: Pot of Greed}
expect: {answer: yes}
---
id: edison-drawn-ido-the-supreme-magical-force-236
title: A banished Ido does not come back
question: Ido is destroyed by an effect, then banished. Are my monsters destroyed next Standby Phase?
source: https://edisonrul.ing/cards/i/ido-the-supreme-magical-force.html
ruleset: edison
A: {spells: [Raigeki Break], hand: [Battle Ox, D.D. Crow]}
B: {monsters: [Ido the Supreme Magical Force, Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Battle Ox, target: Ido the Supreme Magical Force}
  - resolve
  - {activate: D.D. Crow, target: Ido the Supreme Magical Force}
  - {phase: draw}
  - {phase: main}
asks: {destroyed: Celtic Guardian}
expect: {answer: no, B: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-imperial-custom-314
title: Imperial Custom does not save a negated continuous trap
question: Dark Bribe negates my Gravity Bind while I have Imperial Custom. Where does it go?
source: https://edisonrul.ing/cards/i/imperial-custom.html
ruleset: edison
A: {spells: [{card: Imperial Custom, position: face-up}, Gravity Bind]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Gravity Bind}
  - {activate: Dark Bribe}
asks: {where: Gravity Bind}
expect: {value: graveyard}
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
id: edison-drawn-infernity-archfiend-90
title: Infernity Archfiend misses the timing at link 2
question: I revive Infernity Archfiend at chain link 2 with an empty hand. Can it search?
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
ruleset: edison
A: {spells: [Waboku, Call of the Haunted], graveyard: [Infernity Archfiend], deck: [Infernity Beast, 5]}
play:
  - {activate: Waboku}
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - resolve
  - {activate: Infernity Archfiend}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-infernity-archfiend-1
title: Infernity Archfiend misses the timing after Upstart Goblin
question: With no hand I draw Infernity Archfiend for Upstart Goblin. Can I summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Upstart Goblin], deck: [Infernity Archfiend, 10]}
play:
  - {activate: Upstart Goblin}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-infernity-archfiend-2
title: Infernity Archfiend is summoned when drawn with another card
question: With no hand I draw Infernity Archfiend and another card at once. Can I summon it?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Celtic Guardian, 10]}
play:
  - {activate: Pot of Greed}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: yes}
---
id: edison-public-infernity-archfiend-3
title: Two copies of Infernity Archfiend drawn together are both summoned
question: With no hand I draw two copies of Infernity Archfiend at once. How many can be summoned?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Infernity Archfiend, 10]}
play:
  - {activate: Pot of Greed}
  - {activate: Infernity Archfiend, effect: summon}
  - {activate: Infernity Archfiend (2), effect: summon}
expect: {value: 2}
---
id: edison-public-infernity-archfiend-4
title: Infernity Archfiend is summoned when drawn for Dark Bribe
question: Dark Bribe negates my last card and I draw Infernity Archfiend. Can I summon it?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Ookazi], deck: [Infernity Archfiend, 10]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Ookazi}
  - {activate: Dark Bribe}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: yes}
---
id: edison-public-infernity-archfiend-5
title: Infernity Archfiend misses its search when summoned at chain link 2
question: Call of the Haunted revives Infernity Archfiend as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Infernity Archfiend], deck: [Infernity Necromancer, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, effect: search}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-infernity-archfiend-6
title: Infernity Archfiend searches nothing if a card has come to the hand
question: I draw a card in response to Infernity Archfiend's search. Do I still search?
asks: {to-hand: Infernity Necromancer}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {spells: [Call of the Haunted, Jar of Greed], graveyard: [Infernity Archfiend], deck: [Celtic Guardian, Infernity Necromancer, 10]}
play:
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, effect: search}
  - {activate: Jar of Greed}
expect: {answer: no}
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
id: edison-public-infernity-necromancer-1
title: Infernity Necromancer cannot even activate under Skill Drain
question: Can I activate Infernity Necromancer's revival under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-necromancer.html
A: {monsters: [Infernity Necromancer], graveyard: [Infernity Archfiend]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Infernity Necromancer, effect: revive, target: Infernity Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-infernity-necromancer-2
title: Infernity Necromancer revives although a card has come to the hand
question: I draw in response to Infernity Necromancer's effect. Is the target still revived?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-necromancer.html
A: {monsters: [Infernity Necromancer], graveyard: [Infernity Archfiend], spells: [Jar of Greed]}
play:
  - {activate: Infernity Necromancer, effect: revive, target: Infernity Archfiend}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-drawn-instant-fusion-149
title: A negated Instant Fusion leaves room for another
question: Dark Bribe negates my Instant Fusion. Can I activate a second one?
source: https://edisonrul.ing/cards/i/instant-fusion.html
ruleset: edison
A: {hand: [{card: Instant Fusion, id: one}, {card: Instant Fusion, id: two}], extra: [Flame Swordsman]}
B: {spells: [Dark Bribe]}
play:
  - {activate: one}
  - {activate: Dark Bribe}
  - resolve
  - {activate: two, choose: Flame Swordsman}
asks: {summoned: Flame Swordsman}
expect: {answer: yes}
---
id: edison-drawn-instant-fusion-52
title: A monster from Instant Fusion can be revived
question: Can I revive a monster that Instant Fusion summoned?
source: https://edisonrul.ing/cards/i/instant-fusion.html
ruleset: edison
A: {hand: [Instant Fusion, Dark Hole, Monster Reborn], extra: [Flame Swordsman]}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Monster Reborn, target: Flame Swordsman}
asks: legal
expect: {answer: yes, A: {monsters: [Flame Swordsman]}}
---
id: edison-public-instant-fusion-1
title: Book of Moon keeps the monster of Instant Fusion
question: I turn the monster from Instant Fusion face-down. Is it destroyed in the end phase?
asks: {destroyed: Flame Swordsman}
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, Book of Moon], extra: [Flame Swordsman]}
B: {}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - resolve
  - {activate: Book of Moon, target: Flame Swordsman}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-instant-fusion-2
title: The monster of Instant Fusion can be revived later
question: Can Call of the Haunted revive the monster that Instant Fusion summoned and destroyed?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion], spells: [Call of the Haunted], extra: [Flame Swordsman]}
B: {}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - {phase: draw}
  - {activate: Call of the Haunted, target: Flame Swordsman}
expect: {answer: yes}
---
id: edison-public-instant-fusion-3
title: A second Instant Fusion can follow one that Dark Bribe negated
question: Dark Bribe negates Instant Fusion. Can I activate another this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, {card: Instant Fusion, id: second}], extra: [Flame Swordsman]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - resolve
  - {activate: second, choose: Flame Swordsman}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-instant-fusion-4
title: No second Instant Fusion can follow one that Royal Oppression negated
question: Royal Oppression negates Instant Fusion. Can I activate another this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, {card: Instant Fusion, id: second}], extra: [Flame Swordsman]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Instant Fusion}
  - {activate: Royal Oppression, by: B}
  - resolve
  - {activate: second, choose: Flame Swordsman}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-interdimensional-matter-transporter-1
title: The Transporter misses a target that is turned face-down
question: Book of Moon is chained to Interdimensional Matter Transporter. Is the monster banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Gene-Warped Warwolf], spells: [Interdimensional Matter Transporter]}
B: {spells: [Book of Moon]}
play:
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-interdimensional-matter-transporter-3
title: The Transporter saves a Machine from Limiter Removal
question: I banish my Machine with Interdimensional Matter Transporter after Limiter Removal. Is it destroyed when it returns?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Mechanicalchaser}
  - {phase: draw}
expect: {answer: no, A: {monsters: [{card: Mechanicalchaser, atk: 1850}]}}
---
id: edison-public-interdimensional-matter-transporter-4
title: The Transporter does not keep a monster taken by Brain Control
question: I use Interdimensional Matter Transporter on my only monster, which I took with Brain Control. How many monsters do I have after the end phase?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {hand: [Brain Control], spells: [Interdimensional Matter Transporter]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - {phase: draw}
expect: {value: 0, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-interdimensional-matter-transporter-6
title: A monster with no zone to return to from the Transporter goes to the graveyard
question: My zones are full when the monster should return from Interdimensional Matter Transporter. Where does it go?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Interdimensional Matter Transporter], hand: [Scapegoat]}
play:
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Scapegoat}
  - {phase: draw}
expect: {value: graveyard}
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
id: edison-drawn-introduction-to-gallantry-1
title: Introduction to Gallantry checks the hand only on activation
question: Does the opponent discard after going down to four cards in response?
source: https://edisonrul.ing/cards/i/introduction-to-gallantry.html
ruleset: edison
A: {hand: [Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox], spells: [Raigeki Break]}
B: {spells: [Introduction to Gallantry], monsters: [Gemini Elf]}
play:
  - {activate: Introduction to Gallantry, choose: Celtic Guardian}
  - {activate: Raigeki Break, cost: Battle Ox, target: Gemini Elf}
asks: {count: hand, of: A, is: 3}
expect: {answer: yes}
---
id: edison-public-iron-core-of-koaki-meiru-1
title: Iron Core of Koa'ki Meiru starts a chain to return to the hand
question: Does sending a Koa'ki Meiru monster to take back Iron Core of Koa'ki Meiru start a chain?
asks: {activates: Iron Core of Koa'ki Meiru}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-core-of-koaki-meiru.html
phase: draw
A: {graveyard: [Iron Core of Koa'ki Meiru], hand: [Koa'ki Meiru Drago]}
B: {}
play:
  - {activate: Iron Core of Koa'ki Meiru, cost: Koa'ki Meiru Drago}
expect: {answer: yes, A: {hand: [Iron Core of Koa'ki Meiru]}}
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
id: edison-drawn-jain-lightsworn-paladin-119
title: Jain activates in the End Phase even when negated
question: Does Jain still activate in my End Phase under Skill Drain?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: draw}
asks: {activates: 'Jain, Lightsworn Paladin'}
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-drawn-jain-lightsworn-paladin-18
title: Jain mills again after Book of Eclipse turns it back up
question: Jain mills in my End Phase, then my opponent uses Book of Eclipse and Jain is turned up again. How many cards does it mill in all?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin', at: end-phase}
  - resolve
  - {activate: Book of Eclipse, at: end-phase}
  - {phase: draw}
asks: {count: graveyard, of: A}
expect: {value: 4}
---
id: edison-drawn-jain-lightsworn-paladin-318
title: Lightsworn mills do not chain to each other
question: Do Jain and Lyla form one chain in my End Phase?
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
ruleset: edison
A: {monsters: ['Jain, Lightsworn Paladin', 'Lyla, Lightsworn Sorceress']}
play:
  - {phase: end}
  - {activate: 'Jain, Lightsworn Paladin', at: end-phase}
  - {activate: Lyla, at: end-phase}
asks: {chained: Lyla}
expect: {answer: no, chains: [['Jain, Lightsworn Paladin'], [Lyla]]}
---
id: edison-drawn-jirai-gumo-297
title: Toll is paid before Jirai Gumo tosses
question: Jirai Gumo attacks under Toll and I call wrong. What is my life?
source: https://edisonrul.ing/cards/j/jirai-gumo.html
ruleset: edison
phase: battle
A: {monsters: [Jirai Gumo]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: Jirai Gumo, toss: lost}
asks: {life: A}
expect: {value: 3750}
---
id: edison-public-jowgen-the-spiritualist-1
title: Jowgen destroys a special summoned monster that is face-down
question: Does Jowgen destroy a Cyber Dragon that was special summoned and then turned face-down?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
A: {monsters: [Jowgen the Spiritualist], hand: [Celtic Guardian]}
B: {monsters: [{card: Cyber Dragon, position: set, summoned: special}]}
play:
  - {activate: Jowgen the Spiritualist, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-jowgen-the-spiritualist-2
title: Scapegoat cannot be activated under Jowgen
question: Can I activate Scapegoat while Jowgen is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
A: {hand: [Scapegoat]}
B: {monsters: [Jowgen the Spiritualist]}
play:
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-jowgen-the-spiritualist-3
title: Tragoedia cannot come down in the battle that destroys Jowgen
question: My Jowgen is destroyed by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Jowgen the Spiritualist], hand: [Tragoedia]}
play:
  - {attack: Gene-Warped Warwolf, target: Jowgen the Spiritualist}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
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
id: edison-drawn-karma-cut-279
title: Karma Cut misses a target that I now control
question: I take control of the target of Karma Cut in the same chain. Is it banished?
source: https://edisonrul.ing/cards/k/karma-cut.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [Karma Cut, Enemy Controller], hand: [Mystical Elf]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Karma Cut, cost: Mystical Elf, target: Battle Ox}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Battle Ox}
asks: {banished: Battle Ox}
expect: {answer: no}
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
id: edison-public-king-of-the-swamp-1
title: King of the Swamp is no substitute in the deck
question: Can Future Fusion send King of the Swamp from the deck in place of Cyber Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Future Fusion], deck: [King of the Swamp, Cyber Dragon, 10], extra: [Cyber Twin Dragon]}
play:
  - {activate: Future Fusion, choose: [Cyber Twin Dragon, King of the Swamp, Cyber Dragon]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-king-of-the-swamp-2
title: King of the Swamp is no substitute in a contact fusion
question: Can King of the Swamp stand in for Bestiari to make Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {monsters: [King of the Swamp, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [King of the Swamp, Gladiator Beast Laquari]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-king-of-the-swamp-3
title: King of the Swamp is no substitute for a material that is not named
question: Can King of the Swamp be the HERO for Absolute Zero?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Polymerization, King of the Swamp, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Absolute Zero, King of the Swamp, Yomi Ship]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-drawn-king-tiger-wanghu-84
title: Treeborn Frog can return again after Wanghu destroys it
question: Wanghu destroys my revived Treeborn Frog. Can it revive again in that Standby Phase?
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
ruleset: edison
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog, at: standby-phase}
  - resolve
  - {activate: King Tiger Wanghu}
  - resolve
  - {activate: Treeborn Frog, at: standby-phase}
asks: {summoned: Treeborn Frog, times: 2}
expect: {answer: yes}
---
id: edison-public-king-tiger-wanghu-1
title: Wanghu destroys Exiled Force before it can be used
question: I summon Exiled Force against King Tiger Wanghu. Can I use priority to tribute it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Exiled Force]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: King Tiger Wanghu}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-king-tiger-wanghu-2
title: Wanghu checks ATK as it resolves
question: I chain Rush Recklessly to King Tiger Wanghu's effect. Is my Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-king-tiger-wanghu-3
title: Pulling the Rug negates Wanghu after a normal summon
question: Can Pulling the Rug negate King Tiger Wanghu when I normal summon?
asks: {negated: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Celtic Guardian], spells: [Pulling the Rug]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Pulling the Rug}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}, B: {graveyard: [King Tiger Wanghu]}}
---
id: edison-public-king-tiger-wanghu-5
title: Wanghu destroys a small monster that is summoned together with it
question: Return from the Different Dimension brings back King Tiger Wanghu and Celtic Guardian. Is the Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {spells: [Return from the Different Dimension], banished: [King Tiger Wanghu, Celtic Guardian]}
play:
  - {activate: Return from the Different Dimension, choose: [King Tiger Wanghu, Celtic Guardian]}
expect: {answer: yes}
---
id: edison-public-king-tiger-wanghu-6
title: Wanghu triggers once for all the Sheep Tokens
question: I play Scapegoat against King Tiger Wanghu. How many tokens are left?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Scapegoat]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Scapegoat}
expect: {value: 0, chains: [[Scapegoat], [King Tiger Wanghu]]}
---
id: edison-public-king-tiger-wanghu-7
title: Wanghu triggers on a monster that Hamster summons face-down
question: Super-Nimble Mega Hamster summons Ryko face-down against King Tiger Wanghu. Is Ryko destroyed?
asks: {destroyed: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
  - {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, chains: [[Super-Nimble Mega Hamster], [King Tiger Wanghu]]}
---
id: edison-drawn-kinka-byo-1
title: Kinka-byo's monster is banished without a chain
question: Is the revived monster banished at once when Kinka-byo leaves?
source: https://edisonrul.ing/cards/k/kinka-byo.html
ruleset: edison
A: {hand: [Kinka-byo], graveyard: [Skull Servant], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Kinka-byo}
  - {activate: Kinka-byo, target: Skull Servant}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Kinka-byo}
asks: {banished: Skull Servant}
expect: {answer: yes, chains: [[Kinka-byo], [Compulsory Evacuation Device]]}
---
id: edison-public-koaki-meiru-drago-2
title: Skill Drain does not lift the upkeep of Drago
question: I have nothing to show for Koa'ki Meiru Drago, but Skill Drain is face-up. Is it destroyed?
asks: {destroyed: Koa'ki Meiru Drago}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {monsters: [Koa'ki Meiru Drago], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {phase: draw}
expect: {answer: yes, chains: []}
---
id: edison-public-koaki-meiru-drago-3
title: Iron Core cannot keep Drago under Macro Cosmos
question: My only way to keep Koa'ki Meiru Drago is Iron Core, and Macro Cosmos is face-up. Is Drago destroyed?
asks: {destroyed: Koa'ki Meiru Drago}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {monsters: [Koa'ki Meiru Drago], hand: [Iron Core of Koa'ki Meiru]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {phase: draw, choose: Iron Core of Koa'ki Meiru}
expect: {answer: yes}
---
id: edison-public-koaki-meiru-drago-4
title: Return from the Different Dimension leaves LIGHT and DARK monsters behind under Drago
question: I use Return from the Different Dimension under Koa'ki Meiru Drago. Does my DARK monster come back?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {spells: [Return from the Different Dimension], banished: [Summoned Skull, Celtic Guardian]}
B: {monsters: [Koa'ki Meiru Drago]}
play:
  - {activate: Return from the Different Dimension}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-koaki-meiru-drago-5
title: Tragoedia cannot come down in the battle that destroys Drago
question: My Koa'ki Meiru Drago is destroyed by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Koa'ki Meiru Drago], hand: [Tragoedia]}
play:
  - {attack: Gene-Warped Warwolf, target: Koa'ki Meiru Drago}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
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
id: edison-public-krebons-1
title: Krebons negates the attack although it is turned face-down
question: Book of Moon is chained to Krebons's effect to negate an attack. Does the attack go through?
asks: {battles: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
B: {monsters: [Krebons]}
play:
  - {attack: Gene-Warped Warwolf, target: Krebons}
  - {activate: Krebons}
  - {activate: Book of Moon, target: Krebons}
expect: {answer: no, B: {life: 7200, monsters: [{card: Krebons, position: set}]}}
---
id: edison-public-krebons-2
title: The life for Krebons is paid though Skill Drain negates it
question: I use Krebons under Skill Drain. Do I still pay?
asks: {pays-life: B}
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Krebons, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Krebons}
  - {activate: Krebons}
expect: {answer: yes, B: {life: 7200, graveyard: [Krebons]}}
---
id: edison-drawn-kuriboh-106
title: Kuriboh can be chained to Lily
question: Injection Fairy Lily boosts itself in a direct attack, and I chain Kuriboh. How much damage do I take?
source: https://edisonrul.ing/cards/k/kuriboh.html
ruleset: edison
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Kuriboh]}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Kuriboh, at: damage-calculation}
asks: {damage: B}
expect: {value: 0, chains: [[Injection Fairy Lily, Kuriboh]]}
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
