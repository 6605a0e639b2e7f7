# Public rulings on the less played cards, up to D. The cases are model-labelled: no human judge has checked them.
id: edison-pool-ancient-gear-beast-1
title: A beaten Ancient Gear Beast still bars traps in the fifth sub-step
question: Ancient Gear Beast loses its attack and I activate Tragoedia. Can my opponent chain Divine Wrath?
source: https://edisonrul.ing/cards/a/ancient-gear-beast.html
ruleset: edison
phase: battle
A: {monsters: [Ancient Gear Beast], hand: [Tragoedia]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: Ancient Gear Beast, target: Blue-Eyes White Dragon}
  - {activate: Tragoedia}
  - {activate: Divine Wrath}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-pool-ancient-gear-engineer-1
title: A beaten Ancient Gear Engineer still bars traps in the fifth sub-step
question: Ancient Gear Engineer loses its attack and I activate Tragoedia. Can my opponent chain Divine Wrath?
source: https://edisonrul.ing/cards/a/ancient-gear-engineer.html
ruleset: edison
phase: battle
A: {monsters: [Ancient Gear Engineer], hand: [Tragoedia]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: Ancient Gear Engineer, target: Blue-Eyes White Dragon}
  - {activate: Tragoedia}
  - {activate: Divine Wrath}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-pool-dimension-fortress-weapon-1
title: Dimension Fortress Weapon bars Reasoning
question: Can I activate Reasoning while Dimension Fortress Weapon is face-up?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [Dimension Fortress Weapon], hand: [Reasoning], deck: [Battle Ox, 5]}
play:
  - {activate: Reasoning}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-pool-dimension-fortress-weapon-2
title: Dimension Fortress Weapon bars Monster Gate
question: Can I activate Monster Gate while Dimension Fortress Weapon is face-up?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [Dimension Fortress Weapon, Battle Ox], hand: [Monster Gate], deck: [Battle Ox, 5]}
play:
  - {activate: Monster Gate, cost: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-pool-dimension-fortress-weapon-3
title: Dimension Fortress Weapon bars Diamond Dude
question: Can Diamond Dude use its effect while Dimension Fortress Weapon is face-up?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [Dimension Fortress Weapon, Destiny HERO - Diamond Dude], deck: [Pot of Greed, 5]}
play:
  - {activate: Destiny HERO - Diamond Dude}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-pool-dimension-fortress-weapon-4
title: Magical Merchant does nothing under Dimension Fortress Weapon
question: Does Magical Merchant find a spell while Dimension Fortress Weapon is face-up?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [Dimension Fortress Weapon, {card: Magical Merchant, position: set}], deck: [Battle Ox, Pot of Greed, 5]}
play:
  - {flip_summon: Magical Merchant}
asks: {to-hand: Pot of Greed}
expect: {answer: no}
---
id: edison-pool-dimension-fortress-weapon-5
title: Dimension Fortress Weapon keeps Chain Destruction out of the deck
question: With Dimension Fortress Weapon out, how many copies does Chain Destruction take if one is in the hand and one in the deck?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [Dimension Fortress Weapon], hand: [{card: Battle Ox, id: one}, Battle Ox], deck: [Battle Ox, 5]}
B: {spells: [Chain Destruction]}
play:
  - {summon: one}
  - {activate: Chain Destruction}
asks: {count: graveyard, of: A}
expect: {value: 1}
---
id: edison-pool-dimension-fortress-weapon-6
title: Reasoning does nothing once Dimension Fortress Weapon has arrived
question: Dimension Fortress Weapon is revived in a chain to Reasoning. Does Reasoning still summon?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {hand: [Reasoning], deck: [Pot of Greed, Battle Ox, 5]}
B: {graveyard: [Dimension Fortress Weapon], spells: [Call of the Haunted]}
play:
  - {activate: Reasoning, choose: 1}
  - {activate: Call of the Haunted, target: Dimension Fortress Weapon}
asks: {summoned: Battle Ox}
expect: {answer: no}
---
id: edison-pool-crystal-beast-amber-mammoth-1
title: Dark Magician of Chaos banishes a Crystal Beast
question: Where does Amber Mammoth go when Dark Magician of Chaos beats it?
source: https://edisonrul.ing/cards/c/crystal-beast-amber-mammoth.html
ruleset: edison
phase: battle
A: {monsters: [Dark Magician of Chaos]}
B: {monsters: [Crystal Beast Amber Mammoth]}
play:
  - {attack: Dark Magician of Chaos, target: Crystal Beast Amber Mammoth}
  - {choose: yes, by: B}
asks: {where: Crystal Beast Amber Mammoth}
expect: {value: banished}
---
id: edison-pool-crystal-beast-amber-mammoth-2
title: A second Amber Mammoth cannot take over the attack
question: One Amber Mammoth has drawn the attack to itself. Can another do so afterwards?
source: https://edisonrul.ing/cards/c/crystal-beast-amber-mammoth.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Crystal Beast Amber Mammoth, id: one}, {card: Crystal Beast Amber Mammoth, id: two}, Crystal Beast Topaz Tiger]}
play:
  - {attack: Gemini Elf, target: Crystal Beast Topaz Tiger}
  - {activate: one}
  - resolve
  - {activate: two}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-allure-queen-lv7-1
title: Allure Queen LV7 needs a face-up target
question: Can Allure Queen LV7 target a set monster?
source: https://edisonrul.ing/cards/a/allure-queen-lv7.html
ruleset: edison
A: {monsters: [Allure Queen LV3], hand: [Allure Queen LV5, Allure Queen LV7]}
B: {monsters: [Kuriboh, Battle Ox, {card: Mystical Elf, position: set}]}
play:
  - {activate: Allure Queen LV3, target: Kuriboh}
  - {phase: draw}
  - {phase: main}
  - {phase: standby}
  - {activate: Allure Queen LV3, at: standby-phase}
  - {phase: main}
  - {activate: Allure Queen LV5, target: Battle Ox}
  - {phase: draw}
  - {phase: main}
  - {phase: standby}
  - {activate: Allure Queen LV5, at: standby-phase}
  - {phase: main}
  - {activate: Allure Queen LV7, target: Mystical Elf}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 13}
---
id: edison-pool-andro-sphinx-1
title: Andro Sphinx summons itself with a chain link
question: Is the summon of Andro Sphinx from the hand an activated effect?
source: https://edisonrul.ing/cards/a/andro-sphinx.html
ruleset: edison
A: {hand: [Andro Sphinx], spells: [{card: Pyramid of Light, position: face-up}]}
play:
  - {activate: Andro Sphinx}
asks: {activates: Andro Sphinx}
expect: {answer: yes}
---
id: edison-pool-andro-sphinx-2
title: Andro Sphinx activates after it has left the field
question: Andro Sphinx beats Man-Eater Bug, which destroys it. Does it still activate?
source: https://edisonrul.ing/cards/a/andro-sphinx.html
ruleset: edison
phase: battle
A: {monsters: [Andro Sphinx]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Andro Sphinx, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Andro Sphinx}
asks: {activates: Andro Sphinx}
expect: {answer: yes}
---
id: edison-pool-card-guard-1
title: A Guard Counter does not stop a card from destroying itself
question: Call of the Haunted has a Guard Counter and its monster is destroyed. Is it destroyed too?
source: https://edisonrul.ing/cards/c/card-guard.html
ruleset: edison
A: {monsters: [{card: Card Guard, counters: {Guard: 1}}], graveyard: [Battle Ox], spells: [Call of the Haunted]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Call of the Haunted, target: Battle Ox}
  - resolve
  - {activate: Card Guard, target: Call of the Haunted}
  - resolve
  - {activate: Ring of Destruction, target: Battle Ox}
asks: {destroyed: Call of the Haunted}
expect: {answer: yes}
---
id: edison-pool-command-knight-1
title: Raregold Armor opens Command Knight to attack
question: Can I attack a Command Knight that wears Raregold Armor and has company?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Command Knight, Battle Ox], spells: [{card: Raregold Armor, position: face-up, attached_to: Command Knight}]}
play:
  - {attack: Gemini Elf, target: Command Knight}
asks: legal
expect: {answer: yes}
---
id: edison-pool-aussa-the-earth-charmer-1
title: Aussa takes nothing once she has changed sides
question: Enemy Controller takes Aussa in a chain to her flip effect. Does her target change sides?
source: https://edisonrul.ing/cards/a/aussa-the-earth-charmer.html
ruleset: edison
A: {monsters: [{card: Aussa the Earth Charmer, position: set}]}
B: {monsters: [Battle Ox, Gemini Elf], spells: [Enemy Controller]}
play:
  - {flip_summon: Aussa the Earth Charmer}
  - {activate: Aussa the Earth Charmer, target: Battle Ox}
  - {activate: Enemy Controller, effect: 2, cost: Gemini Elf, target: Aussa the Earth Charmer}
asks: {changes-sides: Battle Ox}
expect: {answer: no}
---
id: edison-pool-amazoness-tiger-1
title: The Amazoness Tiger that changes sides is the one destroyed
question: Creature Swap gives my Amazoness Tiger to a player who has one. Is mine destroyed?
source: https://edisonrul.ing/cards/a/amazoness-tiger.html
ruleset: edison
A: {monsters: [{card: Amazoness Tiger, id: mine}], hand: [Creature Swap]}
B: {monsters: [{card: Amazoness Tiger, id: theirs}, Battle Ox]}
play:
  - {activate: Creature Swap, choose: [Battle Ox]}
asks: {destroyed: mine}
expect: {answer: yes}
---
id: edison-pool-dimensional-inversion-1
title: Dimensional Inversion answers the opponent's Macro Cosmos
question: My own Dark Hole destroys my monster under my opponent's Macro Cosmos. Can I activate Dimensional Inversion?
source: https://edisonrul.ing/cards/d/dimensional-inversion.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [Dimensional Inversion], hand: [Dark Hole]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Dimensional Inversion, target: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-armored-axon-kicker-1
title: Armored Axon Kicker summons nothing without the damage
question: Des Wombat prevents the damage of Armored Axon Kicker. Can I still summon?
source: https://edisonrul.ing/cards/a/armored-axon-kicker.html
ruleset: edison
phase: battle
A: {monsters: [Armored Axon Kicker, Des Wombat], graveyard: [Kuriboh]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Armored Axon Kicker, target: Battle Ox}
  - {activate: Armored Axon Kicker, choose: Kuriboh}
asks: {summoned: Kuriboh}
expect: {answer: no}
---
id: edison-pool-dark-magic-curtain-1
title: A negated summon rules out Dark Magic Curtain
question: Can I activate Dark Magic Curtain after Solemn Judgment has negated my normal summon?
source: https://edisonrul.ing/cards/d/dark-magic-curtain.html
ruleset: edison
A: {hand: [Dark Magic Curtain, Battle Ox], deck: [Dark Magician, 4]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Battle Ox}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Dark Magic Curtain}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-dimension-wall-1
title: Dimension Wall cannot follow Waboku
question: Can I activate Dimension Wall once Waboku has resolved in this turn?
source: https://edisonrul.ing/cards/d/dimension-wall.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Dimension Wall, Waboku]}
play:
  - {activate: Waboku}
  - resolve
  - {attack: Battle Ox}
  - {activate: Dimension Wall}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-butterfly-dagger-elma-1
title: Butterfly Dagger does not return in the damage step
question: Cliff the Trap Remover destroys Butterfly Dagger - Elma. Can it return to the hand?
source: https://edisonrul.ing/cards/b/butterfly-dagger-elma.html
ruleset: edison
phase: battle
A: {monsters: [Dark Scorpion - Cliff the Trap Remover], spells: [{card: Butterfly Dagger - Elma, position: face-up, attached_to: Dark Scorpion - Cliff the Trap Remover}]}
play:
  - {attack: Dark Scorpion - Cliff the Trap Remover}
  - {activate: Dark Scorpion - Cliff the Trap Remover, effect: 1, target: Butterfly Dagger - Elma}
  - resolve
  - {activate: Butterfly Dagger - Elma}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-drillroid-1
title: Dreamsprite leaves Drillroid nothing to destroy
question: Dreamsprite sends Drillroid's attack to another defender. Is anything destroyed?
source: https://edisonrul.ing/cards/d/drillroid.html
ruleset: edison
phase: battle
A: {monsters: [Drillroid]}
B: {monsters: [{card: Dreamsprite, position: defense}, {card: Mystical Elf, position: defense}]}
play:
  - {attack: Drillroid, target: Dreamsprite}
asks: {destroyed: any}
expect: {answer: no}
---
id: edison-pool-8-claws-scorpion-1
title: 8-Claws Scorpion keeps its 2400 ATK through Ceasefire
question: Ceasefire flips the set monster that 8-Claws Scorpion attacked. With what ATK does it battle?
source: https://edisonrul.ing/cards/0-9/8-claws-scorpion.html
ruleset: edison
phase: battle
A: {monsters: [8-Claws Scorpion]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Ceasefire]}
play:
  - {attack: 8-Claws Scorpion, target: Mystical Elf}
  - {activate: Ceasefire}
asks: {battles-with: 8-Claws Scorpion}
expect: {value: 2400}
---
id: edison-pool-adhesion-trap-hole-1
title: Megamorph overrides Adhesion Trap Hole
question: What ATK has a Battle Ox that Adhesion Trap Hole halved and Megamorph then doubles?
source: https://edisonrul.ing/cards/a/adhesion-trap-hole.html
ruleset: edison
A: {hand: [Battle Ox, Megamorph], life: 4000}
B: {spells: [Adhesion Trap Hole]}
play:
  - {summon: Battle Ox}
  - {activate: Adhesion Trap Hole}
  - resolve
  - {activate: Megamorph, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 3400}
---
id: edison-pool-balloon-lizard-1
title: Barrel Behind the Door answers Balloon Lizard
question: I destroy a Balloon Lizard with two counters and chain Barrel Behind the Door. How much does its owner take?
source: https://edisonrul.ing/cards/b/balloon-lizard.html
ruleset: edison
A: {monsters: [{card: Balloon Lizard, counters: 2}]}
turn: B
B: {hand: [Raigeki], spells: [Barrel Behind the Door]}
play:
  - {activate: Raigeki}
  - resolve
  - {activate: Balloon Lizard}
  - {activate: Barrel Behind the Door}
asks: {damage: A}
expect: {value: 800}
---
id: edison-pool-cross-porter-1
title: Cross Porter loses a target that is turned face-down
question: Book of Moon is chained on the target of Cross Porter. Is it still sent to the graveyard?
source: https://edisonrul.ing/cards/c/cross-porter.html
ruleset: edison
A: {monsters: [Cross Porter, Battle Ox], hand: [Neo-Spacian Grand Mole]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cross Porter, target: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
asks: {to-graveyard: Battle Ox}
expect: {answer: no}
---
id: edison-pool-against-the-wind-1
title: Against the Wind adds nothing without the damage
question: Does Against the Wind return my Blackwing while I control Des Wombat?
source: https://edisonrul.ing/cards/a/against-the-wind.html
ruleset: edison
A: {monsters: [Des Wombat], hand: [Against the Wind], graveyard: [Blackwing - Bora the Spear]}
play:
  - {activate: Against the Wind}
asks: {to-hand: Blackwing - Bora the Spear}
expect: {answer: no}
---
id: edison-pool-array-of-revealing-light-1
title: Setting a monster frees it from Array of Revealing Light
question: My new monster is set by Book of Moon and flipped by Book of Taiyou. Can it attack under Array of Revealing Light?
source: https://edisonrul.ing/cards/a/array-of-revealing-light.html
ruleset: edison
A: {hand: [Array of Revealing Light, Battle Ox, Book of Moon, Book of Taiyou]}
play:
  - {activate: Array of Revealing Light, choose: Beast-Warrior}
  - resolve
  - {summon: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
  - resolve
  - {activate: Book of Taiyou, target: Battle Ox}
  - {phase: battle}
  - {attack: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-arsenal-bug-1
title: A field spell adds to a lone Arsenal Bug
question: What ATK has a lone Arsenal Bug that is summoned under Forest?
source: https://edisonrul.ing/cards/a/arsenal-bug.html
ruleset: edison
A: {hand: [Arsenal Bug], spells: [{card: Forest, position: face-up}]}
play:
  - {summon: Arsenal Bug}
asks: {atk: Arsenal Bug}
expect: {value: 1200}
---
id: edison-pool-barrier-statue-of-the-abyss-1
title: A beaten Barrier Statue of the Abyss still forbids summons
question: Barrier Statue of the Abyss has just lost a battle. Can Damage Condenser summon a LIGHT monster?
source: https://edisonrul.ing/cards/b/barrier-statue-of-the-abyss.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Barrier Statue of the Abyss], hand: [Battle Ox], spells: [Damage Condenser], deck: [Kuriboh, Watapon, 4]}
play:
  - {attack: Gemini Elf, target: Barrier Statue of the Abyss}
  - {activate: Damage Condenser, choose: Watapon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-pool-battle-scarred-1
title: Heart of Clear Water protects from Battle-Scarred
question: Battle-Scarred leaves the field. Is its Archfiend destroyed if it wears Heart of Clear Water?
source: https://edisonrul.ing/cards/b/battle-scarred.html
ruleset: edison
A: {monsters: [Vilepawn Archfiend], spells: [Battle-Scarred], hand: [Heart of Clear Water, Mystical Space Typhoon]}
play:
  - {activate: Battle-Scarred, target: Vilepawn Archfiend}
  - resolve
  - {activate: Heart of Clear Water, target: Vilepawn Archfiend}
  - resolve
  - {activate: Mystical Space Typhoon, target: Battle-Scarred}
asks: {destroyed: Vilepawn Archfiend}
expect: {answer: no}
---
id: edison-pool-chainsaw-insect-1
title: Chainsaw Insect activates after going back to the hand
question: Penguin Soldier returns the Chainsaw Insect that attacked it. Does its player still draw?
source: https://edisonrul.ing/cards/c/chainsaw-insect.html
ruleset: edison
phase: battle
A: {monsters: [Chainsaw Insect]}
B: {monsters: [{card: Penguin Soldier, position: set}]}
play:
  - {attack: Chainsaw Insect, target: Penguin Soldier}
  - {activate: Penguin Soldier, target: Chainsaw Insect}
asks: {draws: B}
expect: {answer: yes}
---
id: edison-pool-cross-counter-1
title: Cross Counter doubles what Amazoness Swords Woman passes on
question: Amazoness Swords Woman attacks my Mystical Elf and I use Cross Counter. How much do I take?
source: https://edisonrul.ing/cards/c/cross-counter.html
ruleset: edison
phase: battle
A: {monsters: [Amazoness Swords Woman]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Cross Counter]}
play:
  - {attack: Amazoness Swords Woman, target: Mystical Elf}
  - {activate: Cross Counter}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-pool-dark-scorpion-combination-1
title: Rod of the Mind's Eye overrides Dark Scorpion Combination
question: How much does Don Zaloog deal with Rod of the Mind's Eye under Dark Scorpion Combination?
source: https://edisonrul.ing/cards/d/dark-scorpion-combination.html
ruleset: edison
A: {monsters: [Don Zaloog, Dark Scorpion - Cliff the Trap Remover, Dark Scorpion - Chick the Yellow, Dark Scorpion - Gorg the Strong, Dark Scorpion - Meanae the Thorn], spells: [Dark Scorpion Combination, {card: Rod of the Mind's Eye, position: face-up, attached_to: Don Zaloog}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Dark Scorpion Combination}
  - {phase: battle}
  - {attack: Don Zaloog}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-pool-dark-spirit-of-the-silent-1
title: Dark Spirit of the Silent makes a spent monster attack
question: Dark Spirit of the Silent picks a Gemini Elf that has already attacked. How much do I take?
source: https://edisonrul.ing/cards/d/dark-spirit-of-the-silent.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox, {card: Gemini Elf, attacked: true}]}
B: {spells: [Dark Spirit of the Silent]}
play:
  - {attack: Battle Ox}
  - {activate: Dark Spirit of the Silent, target: Gemini Elf}
asks: {damage: B}
expect: {value: 1900}
---
id: edison-pool-blast-magician-1
title: Blast Magician counts a continuous spell that was destroyed in the chain
question: Dust Tornado is chained to my continuous spell. How many counters does Blast Magician get?
source: https://edisonrul.ing/cards/b/blast-magician.html
ruleset: edison
A: {monsters: [Blast Magician], hand: [Toll]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Toll}
  - {activate: Dust Tornado, target: Toll}
asks: {counters: Blast Magician}
expect: {value: 1}
---
id: edison-pool-burst-stream-of-destruction-1
title: Non-Spellcasting Area lets Blue-Eyes attack after Burst Stream
question: Can Blue-Eyes White Dragon attack after Burst Stream of Destruction under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/b/burst-stream-of-destruction.html
ruleset: edison
A: {monsters: [Blue-Eyes White Dragon], hand: [Burst Stream of Destruction], spells: [{card: Non-Spellcasting Area, position: face-up}]}
B: {monsters: [Sangan]}
play:
  - {activate: Burst Stream of Destruction}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon}
asks: legal
expect: {answer: yes}
---
id: edison-pool-cocoon-veil-1
title: A negated Cocoon Veil tributes nothing
question: Solemn Judgment negates Cocoon Veil. Has my Chrysalis been tributed?
source: https://edisonrul.ing/cards/c/cocoon-veil.html
ruleset: edison
A: {monsters: [Chrysalis Dolphin], spells: [Cocoon Veil], deck: [Neo-Spacian Aqua Dolphin, 4]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Cocoon Veil}
  - {activate: Solemn Judgment}
asks: {tributed: Chrysalis Dolphin}
expect: {answer: no}
---
id: edison-pool-big-shield-gardna-1
title: Prickle Fairy puts Big Shield Gardna back in defense
question: In what position is Big Shield Gardna after Prickle Fairy attacks it?
source: https://edisonrul.ing/cards/b/big-shield-gardna.html
ruleset: edison
phase: battle
A: {monsters: [Prickle Fairy]}
B: {monsters: [{card: Big Shield Gardna, position: set}]}
play:
  - {attack: Prickle Fairy, target: Big Shield Gardna}
asks: {position: Big Shield Gardna}
expect: {value: defense}
---
id: edison-pool-cyberdark-keel-1
title: Cyberdark Keel deals its damage from the graveyard
question: Cyberdark Keel beats Man-Eater Bug, which destroys it. How much does my opponent take?
source: https://edisonrul.ing/cards/c/cyberdark-keel.html
ruleset: edison
phase: battle
A: {monsters: [Cyberdark Keel]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Cyberdark Keel, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Cyberdark Keel}
asks: {damage: B}
expect: {value: 300}
---
id: edison-pool-celestial-transformation-1
title: Celestial Transformation destroys even Mars
question: Is The Agent of Force - Mars destroyed in the end phase after Celestial Transformation?
source: https://edisonrul.ing/cards/c/celestial-transformation.html
ruleset: edison
A: {hand: [Celestial Transformation, The Agent of Force - Mars]}
play:
  - {activate: Celestial Transformation}
  - {phase: draw}
asks: {destroyed: The Agent of Force - Mars}
expect: {answer: yes}
---
id: edison-pool-celestial-transformation-2
title: Setting the Fairy frees it from Celestial Transformation
question: The Fairy of Celestial Transformation is set and flipped again. Is it destroyed in the end phase?
source: https://edisonrul.ing/cards/c/celestial-transformation.html
ruleset: edison
A: {hand: [Celestial Transformation, Shining Angel, Book of Moon, Book of Taiyou]}
play:
  - {activate: Celestial Transformation}
  - resolve
  - {activate: Book of Moon, target: Shining Angel}
  - resolve
  - {activate: Book of Taiyou, target: Shining Angel}
  - {phase: draw}
asks: {destroyed: Shining Angel}
expect: {answer: no}
---
id: edison-pool-crystal-blessing-1
title: Crystal Blessing needs a free zone for each target
question: Can Crystal Blessing target two Crystal Beasts with one zone left?
source: https://edisonrul.ing/cards/c/crystal-blessing.html
ruleset: edison
A: {hand: [Crystal Blessing], spells: [Waboku, Waboku, Waboku], graveyard: [Crystal Beast Amber Mammoth, Crystal Beast Topaz Tiger]}
play:
  - {activate: Crystal Blessing, target: [Crystal Beast Amber Mammoth, Crystal Beast Topaz Tiger]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-pool-descending-lost-star-1
title: Chorus of Sanctuary raises the DEF after Descending Lost Star
question: What DEF has a monster that Descending Lost Star revives under Chorus of Sanctuary?
source: https://edisonrul.ing/cards/d/descending-lost-star.html
ruleset: edison
A: {spells: [Descending Lost Star, {card: Chorus of Sanctuary, position: face-up}], graveyard: [Goyo Guardian]}
play:
  - {activate: Descending Lost Star}
asks: {def: Goyo Guardian}
expect: {value: 500}
---
id: edison-pool-bark-of-dark-ruler-1
title: Bark of Dark Ruler cannot be overpaid
question: Can I pay 2000 for Bark of Dark Ruler against Battle Ox?
source: https://edisonrul.ing/cards/b/bark-of-dark-ruler.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull], spells: [Bark of Dark Ruler]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Summoned Skull, target: Battle Ox}
  - {activate: Bark of Dark Ruler, choose: 2000}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-pool-blowback-dragon-1
title: Fake Trap answers Blowback Dragon
question: Blowback Dragon targets my trap and I chain Fake Trap. Is the trap destroyed?
source: https://edisonrul.ing/cards/b/blowback-dragon.html
ruleset: edison
A: {monsters: [Blowback Dragon]}
B: {spells: [Waboku, Fake Trap]}
play:
  - {activate: Blowback Dragon, target: Waboku, toss: [heads, heads, heads]}
  - {activate: Fake Trap}
asks: {destroyed: Waboku}
expect: {answer: no}
---
id: edison-pool-continuous-destruction-punch-1
title: Continuous Destruction Punch comes before a flip effect
question: Kuriboh attacks a set Hane-Hane under Continuous Destruction Punch. Is Kuriboh destroyed?
source: https://edisonrul.ing/cards/c/continuous-destruction-punch.html
ruleset: edison
phase: battle
A: {monsters: [Kuriboh]}
B: {monsters: [{card: Hane-Hane, position: set}], spells: [{card: Continuous Destruction Punch, position: face-up}]}
play:
  - {attack: Kuriboh, target: Hane-Hane}
  - {activate: Hane-Hane, target: Hane-Hane}
asks: {destroyed: Kuriboh}
expect: {answer: yes}
---
id: edison-pool-crystal-tree-1
title: Crystal Tree counts a Crystal Beast that Relinquished takes
question: How many counters does Crystal Tree get when Relinquished equips a Crystal Beast?
source: https://edisonrul.ing/cards/c/crystal-tree.html
ruleset: edison
A: {monsters: [Relinquished], spells: [{card: Crystal Tree, position: face-up}]}
B: {monsters: [Crystal Beast Topaz Tiger]}
play:
  - {activate: Relinquished}
asks: {counters: Crystal Tree}
expect: {value: 1}
---
id: edison-pool-dark-eyes-illusionist-1
title: A beaten Dark-Eyes Illusionist does not activate
question: Does a set Dark-Eyes Illusionist activate if the attack destroys it?
source: https://edisonrul.ing/cards/d/dark-eyes-illusionist.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Dark-Eyes Illusionist, position: set}]}
play:
  - {attack: Gemini Elf, target: Dark-Eyes Illusionist}
asks: {activates: Dark-Eyes Illusionist}
expect: {answer: no}
---
id: edison-pool-dark-eyes-illusionist-2
title: Royal Command frees the target of Dark-Eyes Illusionist
question: Royal Command is activated after Dark-Eyes Illusionist has resolved. Can its target attack?
source: https://edisonrul.ing/cards/d/dark-eyes-illusionist.html
ruleset: edison
A: {monsters: [{card: Dark-Eyes Illusionist, position: set}, Battle Ox], spells: [Royal Command]}
play:
  - {flip_summon: Dark-Eyes Illusionist}
  - {activate: Dark-Eyes Illusionist, target: Battle Ox}
  - resolve
  - {activate: Royal Command}
  - {phase: battle}
  - {attack: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-desert-protector-1
title: One Desert Protector saves several Insects
question: Nobleman-Eater Bug would destroy two Insects and I give up Desert Protector. How many monsters do I keep?
source: https://edisonrul.ing/cards/d/desert-protector.html
ruleset: edison
A: {monsters: [Desert Protector, Neo Bug, Insect Knight]}
turn: B
B: {monsters: [{card: Nobleman-Eater Bug, position: set}]}
play:
  - {flip_summon: Nobleman-Eater Bug}
  - {activate: Nobleman-Eater Bug, target: [Neo Bug, Insect Knight]}
  - {choose: yes, by: A}
asks: {count: monsters, of: A}
expect: {value: 2}
---
id: edison-pool-chrysalis-dolphin-1
title: Chrysalis Dolphin needs Neo Space as it resolves
question: Neo Space is destroyed in a chain to Chrysalis Dolphin. Is Aqua Dolphin summoned?
source: https://edisonrul.ing/cards/c/chrysalis-dolphin.html
ruleset: edison
A: {monsters: [Chrysalis Dolphin], spells: [{card: Neo Space, position: face-up}], hand: [Neo-Spacian Aqua Dolphin]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Chrysalis Dolphin}
  - {activate: Mystical Space Typhoon, target: Neo Space}
asks: {summoned: Neo-Spacian Aqua Dolphin}
expect: {answer: no}
---
id: edison-pool-double-summon-1
title: A second Double Summon may be activated
question: Can I activate two copies of Double Summon in a turn?
source: https://edisonrul.ing/cards/d/double-summon.html
ruleset: edison
A: {hand: [{card: Double Summon, id: one}, {card: Double Summon, id: two}]}
play:
  - {activate: one}
  - resolve
  - {activate: two}
asks: legal
expect: {answer: yes}
---
id: edison-pool-battle-tuned-1
title: Battle Tuned targets its tuner
question: Does Battle Tuned target the tuner in my graveyard?
source: https://edisonrul.ing/cards/b/battle-tuned.html
ruleset: edison
A: {hand: [Battle Tuned], monsters: [Battle Ox], graveyard: [Krebons]}
play:
  - {activate: Battle Tuned}
asks: {targeted: Krebons}
expect: {answer: yes}
---
id: edison-pool-card-blocker-1
title: Only one Card Blocker may take over an attack
question: Can two copies of Card Blocker both answer one attack?
source: https://edisonrul.ing/cards/c/card-blocker.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Card Blocker, id: one}, {card: Card Blocker, id: two}, Battle Ox]}
play:
  - {attack: Gemini Elf, target: Battle Ox}
  - {activate: one, effect: cover}
  - {activate: two, effect: cover}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-pool-crystal-seer-1
title: Crystal Seer's card goes to the graveyard under Deck Lockdown
question: Where does the card that Crystal Seer picks go under Deck Lockdown?
source: https://edisonrul.ing/cards/c/crystal-seer.html
ruleset: edison
A: {monsters: [{card: Crystal Seer, position: set}], spells: [{card: Deck Lockdown, position: face-up}], deck: [Battle Ox, Celtic Guardian, 4]}
play:
  - {flip_summon: Crystal Seer}
  - {activate: Crystal Seer, choose: Battle Ox}
asks: {where: Battle Ox}
expect: {value: graveyard}
---
id: edison-pool-brain-jacker-1
title: A beaten Brain Jacker does not activate
question: Does a set Brain Jacker activate if the attack destroys it?
source: https://edisonrul.ing/cards/b/brain-jacker.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [{card: Brain Jacker, position: set}]}
play:
  - {attack: Gemini Elf, target: Brain Jacker}
asks: {activates: Brain Jacker}
expect: {answer: no}
---
id: edison-pool-armityle-the-chaos-phantasm-1
title: Summoner of Illusions cannot summon Armityle
question: Can Summoner of Illusions bring out Armityle the Chaos Phantasm?
source: https://edisonrul.ing/cards/a/armityle-the-chaos-phantasm.html
ruleset: edison
A: {monsters: [{card: Summoner of Illusions, position: set}, Battle Ox], extra: [Armityle the Chaos Phantasm]}
play:
  - {flip_summon: Summoner of Illusions}
asks: {summoned: Armityle the Chaos Phantasm}
expect: {answer: no}
---
id: edison-pool-dimensional-inversion-2
title: Dimensional Inversion cannot reach a card banished face-down
question: Can I answer Lightforce Sword with Dimensional Inversion?
source: https://edisonrul.ing/cards/d/dimensional-inversion.html
ruleset: edison
turn: B
A: {spells: [Dimensional Inversion], hand: [Battle Ox]}
B: {spells: [Lightforce Sword]}
play:
  - {activate: Lightforce Sword}
  - resolve
  - {activate: Dimensional Inversion}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-pool-arcana-knight-joker-1
title: Arcana Knight Joker negates in the damage step
question: Can Arcana Knight Joker negate a Shrink in the damage step?
source: https://edisonrul.ing/cards/a/arcana-knight-joker.html
ruleset: edison
phase: battle
A: {monsters: [Arcana Knight Joker], hand: [Raigeki]}
B: {monsters: [Battle Ox], spells: [Shrink]}
play:
  - {attack: Arcana Knight Joker, target: Battle Ox}
  - {activate: Shrink, target: Arcana Knight Joker, at: damage-step-start}
  - {activate: Arcana Knight Joker}
asks: {negated: Shrink}
expect: {answer: yes}
---
id: edison-pool-alien-brain-1
title: Alien Brain answers the loss of a borrowed Reptile
question: My opponent's Reptile is destroyed by battle while I control it. Can I activate Alien Brain?
source: https://edisonrul.ing/cards/a/alien-brain.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Gagagigo, owner: A}], spells: [Alien Brain]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gagagigo}
  - {activate: Alien Brain}
asks: legal
expect: {answer: yes}
---
id: edison-pool-battle-scarred-2
title: Battle-Scarred takes nothing from a player who cannot pay
question: My opponent has 300 life when I pay for my Battle-Scarred Archfiend. How much is left?
source: https://edisonrul.ing/cards/b/battle-scarred.html
ruleset: edison
phase: draw
A: {monsters: [Vilepawn Archfiend], spells: [Battle-Scarred]}
B: {life: 300}
play:
  - {activate: Battle-Scarred}
  - {phase: main}
asks: {life: B}
expect: {value: 300}
---
id: edison-pool-big-tusked-mammoth-1
title: A revived Big-Tusked Mammoth stops a new monster's attack
question: Big-Tusked Mammoth is revived as my new monster attacks. Can that monster go on to attack it?
source: https://edisonrul.ing/cards/b/big-tusked-mammoth.html
ruleset: edison
A: {hand: [Gemini Elf]}
B: {spells: [Call of the Haunted], graveyard: [Big-Tusked Mammoth]}
play:
  - {summon: Gemini Elf}
  - {phase: battle}
  - {attack: Gemini Elf}
  - {activate: Call of the Haunted}
  - resolve
  - {attack: Gemini Elf, target: Big-Tusked Mammoth}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-pool-buster-rancher-1
title: Only one Buster Rancher gives its ATK
question: Kuriboh wears two Buster Ranchers and attacks Summoned Skull. Does it battle with 2800 ATK and lose one of them?
source: https://edisonrul.ing/cards/b/buster-rancher.html
ruleset: edison
phase: battle
A: {monsters: [Kuriboh], spells: [{card: Buster Rancher, position: face-up, attached_to: Kuriboh}, {card: Buster Rancher, position: face-up, attached_to: Kuriboh}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Kuriboh, target: Summoned Skull}
asks: {all: [{battles-with: Kuriboh, is: 2800}, {count: spells, of: A, is: 1}]}
expect: {answer: yes}
---
id: edison-pool-arcana-force-i-the-magician-gains
title: The Magician doubles its ATK, keeps an equip's gain and loses Rush Recklessly's
question: The Magician has heads and Axe of Despair, and Rush Recklessly resolves on it. What is its ATK?
source: https://edisonrul.ing/cards/a/arcana-force-i-the-magician.html
ruleset: edison
A: {hand: [Arcana Force I - The Magician, Axe of Despair, Rush Recklessly]}
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - resolve
  - {activate: Axe of Despair}
  - resolve
  - {activate: Rush Recklessly}
asks: {atk: Arcana Force I - The Magician}
expect: {value: 3200}
---
id: edison-pool-bubble-shuffle-soul-exchange
title: Bubble Shuffle can tribute the Bubbleman that Soul Exchange targeted
question: After Soul Exchange, I use the opposing Bubbleman for Bubble Shuffle. Where does it end up?
source: https://edisonrul.ing/cards/b/bubble-shuffle.html
ruleset: edison
A: {hand: [Soul Exchange, Bubble Shuffle, Elemental HERO Avian]}
B: {monsters: [Elemental HERO Bubbleman, Kozaky]}
play:
  - {activate: Soul Exchange, target: Bubbleman}
  - resolve
  - {activate: Bubble Shuffle, target: [Bubbleman, Kozaky]}
asks: {where: Bubbleman}
expect: {value: graveyard, A: {monsters: [Elemental HERO Avian]}}
---
id: edison-pool-destiny-board-destroyed
title: The other letters are destroyed with Destiny Board
question: Destiny Board is returned to the hand. Is the Spirit Message destroyed?
source: https://edisonrul.ing/cards/d/destiny-board.html
ruleset: edison
A: {spells: [{card: Destiny Board, position: face-up}, {card: Spirit Message "I", id: letter, position: face-up}]}
B: {monsters: ["Brionac, Dragon of the Ice Barrier"], hand: [Kozaky]}
turn: B
play: [{activate: Brionac, target: Destiny Board}]
asks: {destroyed: letter}
expect: {answer: yes}
---
id: edison-pool-allure-queen-lv3-face-down
title: A face-down Allure Queen destroys her target
question: Book of Moon is chained to her effect. Is the target destroyed?
source: https://edisonrul.ing/cards/a/allure-queen-lv3.html
ruleset: edison
A: {monsters: [Allure Queen LV3]}
B: {monsters: [Kozaky], spells: [Book of Moon]}
play: [{activate: Allure Queen LV3}, {activate: Book of Moon, target: Allure Queen LV3}]
asks: {destroyed: Kozaky}
expect: {answer: yes}
---
id: edison-pool-cyberdark-horn-stand-in
title: Cyberdark Horn's equip is destroyed in its place at the end of the damage step
question: Horn loses a battle. When is its equipped monster destroyed?
source: https://edisonrul.ing/cards/c/cyberdark-horn.html
ruleset: edison
phase: battle
A: {monsters: [Cyberdark Horn], spells: [{card: Hunter Dragon, attached_to: Cyberdark Horn}]}
B: {monsters: [Blue-Eyes White Dragon]}
play: [{attack: Cyberdark Horn, target: Blue-Eyes White Dragon}]
asks: {when: {destroyed: Hunter Dragon}}
expect: {value: [damage-step-end], A: {monsters: [Cyberdark Horn], graveyard: [Hunter Dragon]}}
---
id: edison-pool-cyber-shadow-gardna-intervention
title: Cyber Shadow Gardna is set again under Light of Intervention
question: Cyber Shadow Gardna should go back to being a set trap under Light of Intervention. How many monsters does its player have in the end phase?
source: https://edisonrul.ing/cards/c/cyber-shadow-gardna.html
ruleset: edison
A: {spells: [{card: Light of Intervention, position: face-up}]}
B: {spells: [Cyber Shadow Gardna]}
play: [{activate: Cyber Shadow Gardna}, resolve, {phase: end}]
asks: {count: monsters, of: B}
expect: {value: 0, B: {spells: [Cyber Shadow Gardna]}}
---
id: edison-pool-amazoness-archers-replay
title: Under Amazoness Archers an attack cannot be called off at a replay
question: The target leaves the field after Amazoness Archers has resolved. How much life has the defender once Summoned Skull's attack is over?
source: https://edisonrul.ing/cards/a/amazoness-archers.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Amazoness Paladin], spells: [Amazoness Archers, Compulsory Evacuation Device]}
play:
  - {attack: Summoned Skull, target: Amazoness Paladin}
  - {activate: Amazoness Archers}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Amazoness Paladin}
asks: {life: B}
expect: {value: 6000}
