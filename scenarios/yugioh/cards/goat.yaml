# Cases for single cards. They are model-labelled, from the cards' texts and rulings.
id: goat-big-bang-theirs
title: Big Bang Shot on the opponent's monster pierces that opponent
question: Who takes the piercing damage?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [{card: Big Bang Shot, position: face-up, attached_to: Dark Magician}]}
B: {monsters: [Dark Magician]}
play:
  - {attack: Dark Magician, target: Giant Soldier of Stone}
expect: {A: {life: 8000}, B: {life: 7100}}
---
id: goat-big-bang-leaves
title: Big Bang Shot banishes its monster as it leaves
question: Where does the monster go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Giant Trunade], spells: [{card: Big Bang Shot, position: face-up, attached_to: Dark Magician}]}
B: {monsters: [Dark Magician]}
play:
  - {activate: Giant Trunade}
expect: {B: {banished: [Dark Magician]}}
---
id: goat-envoy-one-effect
title: The Envoy cannot banish after it has attacked
question: Can it banish in main phase 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [Celtic Guardian, Mystical Elf, Luster Dragon]}
play:
  - {attack: Envoy, target: Celtic Guardian}
  - {activate: Envoy, effect: again}
  - {attack: Envoy, target: Mystical Elf}
  - {phase: main2}
  - {activate: Envoy, effect: banish, target: Luster Dragon}
expect: {verdict: illegal, stopped_at: 5}
---
id: goat-blowback
title: Blowback Dragon destroys on two heads
question: Is the target destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blowback Dragon]}
B: {spells: [Mirror Force]}
play:
  - {activate: Blowback Dragon, target: Mirror Force, toss: [heads, tails, heads]}
expect: {B: {graveyard: [Mirror Force]}}
---
id: goat-cursed-seal
title: Cursed Seal bars further copies
question: Can the second Pot of Greed be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed, Pot of Greed]}
B: {hand: [Fissure], spells: [Cursed Seal of the Forbidden Spell]}
play:
  - {activate: Pot of Greed}
  - {activate: Cursed Seal of the Forbidden Spell}
  - resolve
  - {activate: Pot of Greed}
expect: {verdict: illegal, stopped_at: 4}
---
id: goat-cursed-seal-graveyard
title: Cursed Seal also barred effects in the graveyard in 2010
question: Can the second Axe of Despair return?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Axe of Despair, Mystical Space Typhoon], monsters: [Celtic Guardian], spells: [{card: Axe of Despair, id: old, position: face-up, attached_to: Celtic Guardian}]}
B: {hand: [Fissure], spells: [Cursed Seal of the Forbidden Spell]}
play:
  - {activate: Axe of Despair, target: Celtic Guardian}
  - {activate: Cursed Seal of the Forbidden Spell}
  - resolve
  - {activate: Mystical Space Typhoon, target: old}
  - {activate: old, effect: return}
expect: {verdict: illegal, stopped_at: 5, under: {modern: {verdict: legal}}}
---
id: goat-survivor-overdue
title: D.D. Survivor, banished again after its return, came back a turn later in 2010
question: Where is it two turns on?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [D.D. Survivor], hand: [Fissure], spells: [Karma Cut]}
B: {spells: [Dimensional Prison, Bottomless Trap Hole]}
phase: battle
play:
  - {attack: D.D. Survivor}
  - {activate: Dimensional Prison}
  - {phase: end}
  - {activate: D.D. Survivor}
  - {activate: Bottomless Trap Hole}
  - {phase: main}
  - {phase: draw}
expect: {A: {monsters: [D.D. Survivor]}, under: {modern: {A: {banished: [D.D. Survivor]}}}}
---
id: goat-dmoc-summon
title: Dark Magician of Chaos took its spell on its summon in 2010
question: Does it return Fissure at once?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [Dark Magician of Chaos, Fissure]}
play:
  - {activate: Call of the Haunted, target: Dark Magician of Chaos}
  - {activate: Dark Magician of Chaos, target: Fissure}
expect: {A: {hand: [Fissure]}, under: {modern: {verdict: illegal}}}
---
id: goat-dmoc-tie
title: Dark Magician of Chaos and a monster of equal ATK are both banished
question: Where do they go?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Dark Magician of Chaos]}
B: {monsters: [{card: Big Dummy, atk: 2800, def: 0, level: 4}]}
play:
  - {attack: Dark Magician of Chaos, target: Big Dummy}
expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Big Dummy]}}
---
id: goat-zorc
title: Dark Master - Zorc is once per turn today
question: Can it roll twice?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Dark Master - Zorc]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Zorc, die: 3, choose: Mystical Elf}
  - resolve
  - {activate: Zorc, die: 1}
expect: {B: {monsters: []}, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: goat-mimic
title: Dark Mimic LV3 draws two if LV1 brought it
question: How many cards are drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {monsters: [Dark Mimic LV1], hand: [Dark Mimic LV3]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Dark Mimic LV1, effect: level-up}
  - {phase: battle}
  - {attack: Dark Mimic LV3, target: Luster Dragon}
expect: {A: {deck: 18}}
---
id: goat-paladin
title: Dark Paladin must stay face-up today
question: Is Pot of Greed negated after Book of Moon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Dark Paladin], hand: [Mystical Elf]}
B: {hand: [Pot of Greed, Book of Moon]}
play:
  - {activate: Pot of Greed}
  - {activate: Dark Paladin}
  - {activate: Book of Moon, target: Dark Paladin}
expect: {B: {deck: 20}, under: {modern: {B: {deck: 18}}}}
---
id: goat-dimension-dragon
title: Different Dimension Dragon survives Torrential Tribute but not Raigeki Break
question: What destroys it?
ruleset: [edison, modern]
source: The card's text
asks: {destroyed: Different Dimension Dragon, by: Raigeki Break}
A: {monsters: [Different Dimension Dragon], hand: [Celtic Guardian]}
B: {hand: [Mystical Elf], spells: [Torrential Tribute, Raigeki Break]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Raigeki Break, target: Different Dimension Dragon}
expect: {answer: yes}
---
id: goat-dragged-down
title: Dragged Down into the Grave needs decks today
question: Can it be activated when the opponent has no deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Dragged Down into the Grave, Mystical Elf]}
B: {hand: [Celtic Guardian], deck: []}
play:
  - {activate: Dragged Down into the Grave}
expect: {winner: A, under: {modern: {verdict: illegal}}}
---
id: goat-ekibyo
title: Ekibyo Drakmord destroys in the controller's second turn
question: What happens after two of the opponent's turns?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ekibyo Drakmord]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Ekibyo Drakmord, target: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
expect: {A: {spells: [], graveyard: []}, B: {graveyard: [Celtic Guardian]}}
---
id: goat-ekibyo-early
title: Ekibyo Drakmord does nothing in the controller's first turn
question: Is the monster there in its second turn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ekibyo Drakmord]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Ekibyo Drakmord, target: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
expect: {B: {monsters: [Celtic Guardian]}}
---
id: goat-wingman
title: Flame Wingman needs its victim in the graveyard today
question: Is there damage if the beaten monster banishes itself first?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Elemental HERO Flame Wingman]}
B: {monsters: [{card: Peten the Dark Clown, position: defense}], deck: [Peten the Dark Clown, 10]}
play:
  - {attack: Flame Wingman, target: Peten the Dark Clown}
  - {activate: Peten the Dark Clown}
expect: {B: {life: 7500}, under: {modern: {B: {life: 8000}}}}
---
id: goat-freed
title: Freed the Brave Wanderer destroyed even from face-down in 2010
question: Is the target destroyed after Book of Moon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Freed the Brave Wanderer], graveyard: [Mystical Elf, Shining Angel]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
  - {activate: Freed the Brave Wanderer, target: Summoned Skull}
  - {activate: Book of Moon, target: Freed the Brave Wanderer}
expect: {B: {monsters: []}, under: {modern: {B: {monsters: [Summoned Skull]}}}}
---
id: goat-gatling
title: Gatling Dragon must destroy itself if there is nothing else
question: What do three heads destroy?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Gatling Dragon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Gatling Dragon, toss: [heads, heads, heads]}
expect: {A: {monsters: []}, B: {monsters: []}}
---
id: goat-gilasaurus
title: Gilasaurus had the opponent target in 2010
question: Is the revived monster targeted?
ruleset: [edison, modern]
source: The card's text
asks: {targeted: Summoned Skull}
A: {hand: [Gilasaurus]}
B: {graveyard: [Summoned Skull]}
play:
  - {special_summon: Gilasaurus}
  - {activate: Gilasaurus, target: Summoned Skull}
expect: {answer: yes, B: {monsters: [Summoned Skull]}, under: {modern: {answer: no, B: {monsters: [Summoned Skull]}}}}
---
id: goat-life-barrier
title: Hallowed Life Barrier also saves monsters today
question: Does Celtic Guardian survive?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Celtic Guardian], hand: [Fissure], spells: [Hallowed Life Barrier]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Hallowed Life Barrier}
expect: {A: {life: 8000, monsters: []}, under: {modern: {A: {life: 8000, monsters: [Celtic Guardian]}}}}
---
id: goat-homunculus
title: Homunculus takes the declared attribute
question: Does Milus Radiant strengthen it?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Homunculus the Alchemic Being, Milus Radiant]}
play:
  - {activate: Homunculus the Alchemic Being, choose: EARTH}
expect: {A: {monsters: [{card: Homunculus the Alchemic Being, atk: 2300}, Milus Radiant]}}
---
id: goat-mokey-king
title: Mokey Mokey King triggered in the extra deck in 2010
question: Does it summon after Compulsory Evacuation Device?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Mokey Mokey King], graveyard: [Mokey Mokey, Mokey Mokey], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Mokey Mokey King}
  - {activate: Mokey Mokey King}
expect: {A: {monsters: [Mokey Mokey, Mokey Mokey]}, under: {modern: {verdict: illegal}}}
---
id: goat-swordsman-deck
title: Mystic Swordsman LV6 may put its victim on the deck
question: Where does the set monster go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Mystic Swordsman LV6]}
B: {monsters: [{card: Sangan, position: set}]}
play:
  - {attack: Mystic Swordsman LV6, target: Sangan}
  - {activate: Mystic Swordsman LV6, choose: yes}
expect: {B: {graveyard: [], monsters: [], deck: 21}}
---
id: goat-wok-set
title: Mystik Wok counts the DEF of a set monster
question: How much life is gained?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Mystik Wok], monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Mystik Wok, effect: def}
expect: {A: {life: 10000}}
---
id: goat-quiz
title: Reversal Quiz exchanges life on a right call
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 500, hand: [Reversal Quiz, Mystical Elf], deck: [Fissure, 5]}
play:
  - {activate: Reversal Quiz, choose: spell}
expect: {A: {life: 8000}, B: {life: 500}}
---
id: goat-ring-draw
title: Ring of Destruction could draw the duel in 2010
question: Who wins?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {life: 2500, spells: [Ring of Destruction]}
B: {life: 2500, monsters: [Summoned Skull]}
play:
  - {activate: Ring of Destruction, target: Summoned Skull}
expect: {winner: draw, under: {modern: {winner: B}}}
---
id: goat-roulette
title: Roulette Barrel destroys by the chosen roll
question: Is the level 6 monster destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Roulette Barrel]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Roulette Barrel, die: [4, 6], choose: second}
expect: {A: {monsters: [Roulette Barrel]}, B: {monsters: []}}
---
id: goat-roulette-miss
title: Roulette Barrel may choose a roll that fits nothing
question: Can it spare itself?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Roulette Barrel]}
play:
  - {activate: Roulette Barrel, die: [4, 6], choose: second}
expect: {A: {monsters: [Roulette Barrel]}}
---
id: goat-phoenix
title: Sacred Phoenix returns in its owner's next standby phase
question: What happens two turns on?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sacred Phoenix of Nephthys]}
B: {hand: [Mystical Elf], spells: [Raigeki Break, Mirror Force]}
play:
  - {activate: Raigeki Break, target: Sacred Phoenix of Nephthys}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
expect: {A: {monsters: [Sacred Phoenix of Nephthys]}, B: {spells: []}}
---
id: goat-phoenix-equip
title: Sacred Phoenix destroyed as an equip returns only today
question: Does it come back?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Sacred Phoenix of Nephthys], spells: [Mystical Space Typhoon]}
B: {monsters: [Relinquished]}
play:
  - {activate: Relinquished, target: Sacred Phoenix of Nephthys}
  - resolve
  - {activate: Mystical Space Typhoon, target: Sacred Phoenix of Nephthys}
  - {phase: draw}
  - {phase: main}
expect: {A: {monsters: []}, under: {modern: {A: {monsters: [Sacred Phoenix of Nephthys]}}}}
---
id: goat-serpent
title: Sinister Serpent banishes a copy today
question: What becomes of the second copy?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Sinister Serpent, Sinister Serpent]}
play:
  - {activate: Sinister Serpent}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
expect: {A: {graveyard: [Sinister Serpent]}, under: {modern: {A: {banished: [Sinister Serpent]}}}}
---
id: goat-smoke-chained
title: Smoke Grenade does nothing if it is destroyed before it equips
question: Does the opponent discard?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Smoke Grenade of the Thief], monsters: [Celtic Guardian]}
B: {hand: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Smoke Grenade of the Thief, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Smoke Grenade of the Thief}
expect: {B: {hand: [Mystical Elf]}}
---
id: goat-snatch-set
title: A monster that is set under Snatch Steal stays where it is
question: Who controls it after Book of Moon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Snatch Steal, Book of Moon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Snatch Steal, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
expect: {A: {monsters: [Summoned Skull]}}
---
id: goat-concealing
title: Swords of Concealing Light turned tokens to defense in 2010
question: What position has the token?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Swords of Concealing Light]}
B: {monsters: [Sheep Token, Celtic Guardian]}
play:
  - {activate: Swords of Concealing Light}
expect: {B: {monsters: [{card: Sheep Token, position: defense}, {card: Celtic Guardian, position: set}]}, under: {modern: {B: {monsters: [{card: Sheep Token, position: attack}, {card: Celtic Guardian, position: set}]}}}}
---
id: goat-last-warrior
title: The Last Warrior could be tributed for a summon in 2010
question: Can Summoned Skull be tribute summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Summoned Skull], monsters: [The Last Warrior from Another Planet]}
play:
  - {summon: Summoned Skull, tribute: The Last Warrior from Another Planet}
expect: {A: {monsters: [Summoned Skull]}, under: {modern: {verdict: illegal}}}
---
id: goat-last-warrior-bars
title: The Last Warrior forbids a normal summon
question: Can Celtic Guardian be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Celtic Guardian], monsters: [The Last Warrior from Another Planet]}
play:
  - {summon: Celtic Guardian}
expect: {verdict: illegal}
---
id: goat-time-wizard
title: A wrong call for Time Wizard counts only face-up ATK
question: How much damage is taken?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Time Wizard, Summoned Skull, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Time Wizard, toss: lost}
expect: {A: {life: 6500, monsters: []}}
---
id: goat-xing
title: Xing Zhen Hu locks its targets
question: Can a target be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Xing Zhen Hu]}
B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {activate: Xing Zhen Hu, target: [Jar of Greed, Mirror Force]}
  - resolve
  - {activate: Jar of Greed}
expect: {verdict: illegal, stopped_at: 3}
---
id: goat-xy
title: The two-part Cannons come back from banishment today
question: Which are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Return from the Different Dimension], banished: [XY-Dragon Cannon, XZ-Tank Cannon, YZ-Tank Dragon, Celtic Guardian]}
play:
  - {activate: Return from the Different Dimension}
expect: {A: {monsters: [Celtic Guardian]}, under: {modern: {A: {monsters: [XY-Dragon Cannon, XZ-Tank Cannon, YZ-Tank Dragon, Celtic Guardian]}}}}
---
id: goat-susa
title: Susa Soldier deals half damage
question: How much does a direct attack deal?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Susa Soldier]}
play:
  - {attack: Susa Soldier}
expect: {B: {life: 7000}}
---
id: goat-royal-command
title: Under Royal Command a flip effect starts no chain today
question: Does Man-Eater Bug activate?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Man-Eater Bug}
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {spells: [{card: Royal Command, position: face-up}]}
play:
  - {flip_summon: Man-Eater Bug}
expect: {answer: yes, A: {monsters: [Man-Eater Bug]}, under: {modern: {answer: no, A: {monsters: [Man-Eater Bug]}}}}
---
id: goat-creator
title: The Creator sent nothing in 2010 if its target had gone
question: Is the card in the hand kept?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [The Creator], hand: [Fissure], graveyard: [Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
  - {activate: The Creator, target: Celtic Guardian}
  - {activate: D.D. Crow, target: Celtic Guardian}
expect: {A: {hand: [Fissure]}, under: {modern: {A: {hand: []}}}}
---
id: goat-contract
title: Contract with the Dark Master summons Zorc
question: Is Zorc summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Contract with the Dark Master, Dark Master - Zorc, Blue-Eyes White Dragon]}
play:
  - {activate: Contract with the Dark Master, choose: [Dark Master - Zorc, Blue-Eyes White Dragon]}
expect: {A: {monsters: [Dark Master - Zorc]}}
---
id: goat-disturbance
title: Disturbance Strategy replaces the hand card for card
question: How many cards are left in the deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Disturbance Strategy]}
B: {hand: [Mystical Elf, Mystical Elf], deck: [Mystical Elf]}
play:
  - {activate: Disturbance Strategy}
expect: {B: {hand: [Mystical Elf, Mystical Elf], deck: 1}}
---
id: goat-slump
title: Heavy Slump leaves two cards of eight
question: What is the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Heavy Slump]}
B: {hand: [Fissure, Fissure, Fissure, Fissure, Fissure, Fissure, Fissure, Fissure], deck: []}
play:
  - {activate: Heavy Slump}
expect: {B: {hand: [Fissure, Fissure], deck: 6}}
---
id: goat-doriado
title: Doriado is both EARTH and WIND for Milus Radiant
question: What is her ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental Mistress Doriado, Milus Radiant]}
play:
  - {phase: end}
expect: {A: {monsters: [{card: Elemental Mistress Doriado, atk: 1300}, Milus Radiant]}}
---
id: goat-malice-doll
title: Malice Doll returns after a continuous spell destroys it
question: Is it back in the standby phase?
ruleset: [edison, modern]
source: The card's text
turn: B
phase: draw
A: {monsters: [Malice Doll of Demise]}
B: {spells: [{card: Dangerous Machine Type-6, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Dangerous Machine Type-6, die: 5}
  - {phase: draw}
  - {phase: main}
asks: {summoned: Malice Doll of Demise}
expect: {answer: yes}
---
id: goat-rare-metal
title: Rare Metal Dragon cannot be normal summoned
question: Can it be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rare Metal Dragon]}
play:
  - {summon: Rare Metal Dragon}
expect: {verdict: illegal}
---
id: goat-messages
title: A Spirit Message cannot be activated
question: Can it be played from the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ['Spirit Message "A"']}
play:
  - {activate: 'Spirit Message "A"'}
expect: {verdict: illegal}
---
id: goat-protector
title: Protector of the Sanctuary forbids Pot of Greed
question: Can it be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Pot of Greed]}
B: {monsters: [Protector of the Sanctuary]}
play:
  - {activate: Pot of Greed}
expect: {verdict: illegal}
---
id: goat-protector-own
title: Protector of the Sanctuary forbids its own player's Card Destruction
question: Can it be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card Destruction, Fissure], monsters: [Protector of the Sanctuary]}
B: {hand: [Mystical Elf]}
play:
  - {activate: Card Destruction}
expect: {verdict: illegal}
---
id: goat-protector-jar
title: Morphing Jar gives no new hand against Protector of the Sanctuary
question: Who draws?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Fissure], monsters: [{card: Morphing Jar, position: set}]}
B: {monsters: [Protector of the Sanctuary]}
play:
  - {flip_summon: Morphing Jar}
expect: {A: {hand: [], deck: 20}, B: {deck: 15}}
---
id: goat-messages-l
title: Spirit Message "L" cannot be activated
question: Can it be played from the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ['Spirit Message "L"']}
play:
  - {activate: 'Spirit Message "L"'}
expect: {verdict: illegal}
---
id: goat-messages-n
title: Spirit Message "N" cannot be activated from the field
question: Can a set one be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: ['Spirit Message "N"']}
play:
  - {activate: 'Spirit Message "N"'}
expect: {verdict: illegal}
---
id: goat-reflector
title: Magic Reflector saves a spell once
question: Is Wasteland still there for Heavy Storm?
ruleset: [edison, modern]
source: The card's text
asks: {destroyed: Wasteland, by: Heavy Storm}
A: {hand: [Magic Reflector, Mystical Space Typhoon, Heavy Storm], spells: [{card: Wasteland, position: face-up}]}
play:
  - {activate: Magic Reflector, target: Wasteland}
  - resolve
  - {activate: Mystical Space Typhoon, target: Wasteland}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: yes}
---
id: goat-absorption
title: Spell Absorption paid for the spell that destroyed it in 2010
question: Is life gained from Mystical Space Typhoon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Mystical Space Typhoon]}
B: {spells: [{card: Spell Absorption, position: face-up}]}
play:
  - {activate: Mystical Space Typhoon, target: Spell Absorption}
expect: {B: {life: 8500}, under: {modern: {B: {life: 8000}}}}
---
id: goat-envoy-tryce
title: The Envoy attacks twice at most, even with Tryce
question: Can it attack a third time?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning], spells: [{card: Twin Swords of Flashing Light - Tryce, position: face-up, attached_to: Black Luster Soldier - Envoy of the Beginning}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Envoy, target: Celtic Guardian}
  - {activate: Envoy, effect: again}
  - {attack: Envoy}
  - {attack: Envoy}
expect: {verdict: illegal, stopped_at: 4}
---
id: goat-premature-set
title: Premature Burial spares a monster that is set
question: Does the monster stay?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Premature Burial, Book of Moon], graveyard: [Summoned Skull]}
play:
  - {activate: Premature Burial, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
expect: {A: {monsters: [{card: Summoned Skull, position: set}], spells: []}}
---
id: goat-restrict-set
title: Thousand-Eyes Restrict gains nothing from a set monster
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Thousand-Eyes Restrict]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {activate: Thousand-Eyes Restrict, target: Summoned Skull}
expect: {A: {monsters: [{card: Thousand-Eyes Restrict, atk: 0}]}}
---
id: goat-dmoc-set
title: A set Dark Magician of Chaos is not banished
question: Where does it go?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Heavy Storm, Mystical Elf], spells: [Raigeki Break]}
B: {monsters: [{card: Dark Magician of Chaos, position: set}]}
play:
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician of Chaos}
expect: {B: {graveyard: [Dark Magician of Chaos]}}
---
id: goat-survivor-set
title: D.D. Survivor, attacked while set, stayed banished in 2010
question: Does it return?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [{card: D.D. Survivor, position: set}]}
play:
  - {attack: Summoned Skull, target: D.D. Survivor}
  - {phase: draw}
expect: {B: {banished: [D.D. Survivor]}, under: {modern: {B: {monsters: [D.D. Survivor]}}}}
---
id: goat-serpent-ha-des
title: Sinister Serpent, beaten by Ha Des, stays in the graveyard
question: Can it return?
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Sinister Serpent]}
play:
  - {attack: Dark Ruler Ha Des, target: Sinister Serpent}
  - {phase: standby}
  - {activate: Sinister Serpent}
asks: {to-hand: Sinister Serpent}
expect: {answer: no}
---
id: goat-falling-down
title: Falling Down without an Archfiend takes nothing
question: Who has the monster?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Falling Down]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Falling Down, target: Celtic Guardian}
expect: {A: {graveyard: [Falling Down]}, B: {monsters: [Celtic Guardian]}}
---
id: goat-phoenix-wrath
title: Sacred Phoenix does not try again after Divine Wrath
question: Does it return?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Sacred Phoenix of Nephthys]}
B: {hand: [Fissure, Mystical Elf], spells: [Divine Wrath]}
play:
  - {activate: Fissure}
  - {phase: standby}
  - {activate: Sacred Phoenix of Nephthys}
  - {activate: Divine Wrath}
  - {phase: main}
expect: {A: {monsters: []}}
