# Cards that no generated case reaches, and errata.
# The cases are model-labelled, from the cards' texts and rulings.
id: flame-sprite-chain
title: Today Raging Flame Sprite's gain starts a chain
question: Does it activate?
asks: {activates: Raging Flame Sprite}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Raging Flame Sprite]}
play:
  - {attack: Raging Flame Sprite}
expect: {answer: no, A: {monsters: [{card: Raging Flame Sprite, atk: 1100}]}, under: {modern: {answer: yes}}}
---
id: invader-a-takes
title: "Interplanetary Invader \"A\" takes its attacker, in 2010 after two chains"
question: Who has the attacker?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: ['Interplanetary Invader "A"']}
play:
  - {attack: Summoned Skull, target: Interplanetary Invader}
  - {phase: main2}
expect:
  B: {monsters: [Summoned Skull]}
  chains: [[Interplanetary Invader], [Interplanetary Invader]]
  under: {modern: {B: {monsters: [Summoned Skull]}, chains: [[Interplanetary Invader]]}}
---
id: witch-twice
title: Today only one Witch of the Black Forest searches in a turn
question: How many cards are added?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure, Smashing Ground]}
B: {monsters: [{card: Witch of the Black Forest, id: one}, {card: Witch of the Black Forest, id: two}], deck: [Mystic Lamp, Mystic Lamp, 5]}
play:
  - {activate: Fissure, choose: one}
  - {activate: one, choose: Mystic Lamp}
  - resolve
  - {activate: Smashing Ground}
expect: {value: 2, under: {modern: {value: 1}}}
---
id: crimson-sentry-before
title: In 2010 Crimson Sentry may be used before the battle
question: Where does the loser end up?
asks: {where: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Crimson Sentry, Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Crimson Sentry}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summoned Skull}
expect: {value: deck, under: {modern: {verdict: illegal, stopped_at: 1}}}
---
id: cross-porter-itself
title: In 2010 Cross Porter misses the timing when it sends itself
question: May it search?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cross Porter], hand: [Neo-Spacian Grand Mole], deck: [Neo-Spacian Flare Scarab, 5]}
play:
  - {activate: Cross Porter, effect: swap, target: Cross Porter}
  - {activate: Cross Porter, effect: search}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: puppeteer-own-summon
title: In 2010 Mysterious Puppeteer gains life for its own summon
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mysterious Puppeteer]}
play:
  - {summon: Mysterious Puppeteer}
expect: {value: 8500, under: {modern: {value: 8000}}}
---
id: penumbral-chain
title: In 2010 Penumbral Soldier Lady's gain starts a chain
question: Does it activate?
asks: {activates: Penumbral Soldier Lady}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Penumbral Soldier Lady]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Penumbral Soldier Lady, target: Blue-Eyes White Dragon}
expect: {answer: yes, B: {life: 7900}, under: {modern: {answer: no, B: {life: 7900}}}}
---
id: sasuke-two-effects
title: "In 2010 Sasuke Samurai #2 also stops the effects of face-up spells"
question: May Frontline Base be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Sasuke Samurai #2"], spells: [{card: Frontline Base, position: face-up}], hand: [Machina Gearframe]}
play:
  - {activate: "Sasuke Samurai #2"}
  - resolve
  - {activate: Frontline Base}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: makyura-two-traps
title: Today Makyura frees only one trap
question: May a second trap come from the hand?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Makyura the Destructor], hand: [Summoned Skull, Needlebug Nest, Jar of Greed]}
play:
  - {summon: Summoned Skull, tribute: Makyura}
  - resolve
  - {activate: Needlebug Nest}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal, stopped_at: 5}}}
---
id: sand-gambler-tails
title: Three tails destroy Sand Gambler's own side
question: What is destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sand Gambler, Mystical Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Sand Gambler, toss: [tails, tails, tails]}
expect: {A: {monsters: []}, B: {monsters: [Celtic Guardian]}}
---
id: maximum-six-roll
title: Maximum Six gains 200 for each pip
question: What is its ATK after a 4?
asks: {atk: Maximum Six}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mystical Elf], hand: [Maximum Six]}
play:
  - {summon: Maximum Six, tribute: Mystical Elf}
  - {activate: Maximum Six, die: 4}
expect: {value: 2700}
---
id: dark-sage-coin
title: Dark Sage follows a right call for Time Wizard
question: Is it summoned, and does it search?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Time Wizard, Dark Magician], hand: [Dark Sage], deck: [Fissure, 5]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Time Wizard, toss: won}
  - {activate: Dark Sage}
expect: {A: {monsters: [Time Wizard, Dark Sage], hand: [Fissure]}}
---
id: uria-no-answer
title: No trap can answer Uria's effect
question: May the target be chained?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Uria]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Uria, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {answer: no, verdict: illegal}
---
id: shabti-damage-step
title: In 2010 Charm of Shabti can be used in the damage step
question: Is the Gravekeeper destroyed?
asks: {destroyed: Gravekeeper's Spy}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Gravekeeper's Spy], hand: [Charm of Shabti]}
play:
  - {attack: Summoned Skull, target: Gravekeeper's Spy}
  - {activate: Charm of Shabti, at: damage-calculation}
expect: {answer: no, under: {modern: {verdict: illegal, stopped_at: 2}}}
---
id: hiita-takes-along
title: What Blazing Hiita summoned is destroyed when she leaves
question: Is it destroyed?
asks: {destroyed: Abaki}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blazing Hiita, Flame Ruler], hand: [Abaki], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blazing Hiita}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Blazing Hiita}
expect: {answer: yes}
---
id: hiita-set-frees
title: Turning Blazing Hiita face-down frees what she summoned
question: Is it destroyed?
asks: {destroyed: Abaki}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blazing Hiita, Flame Ruler], hand: [Abaki, Book of Moon], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blazing Hiita}
  - resolve
  - {activate: Book of Moon, target: Blazing Hiita}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Blazing Hiita}
expect: {answer: no}
---
id: exemplar-no-such-level
title: Magical Exemplar cannot remove a number that fits no Spellcaster
question: May it remove three for a level 4?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Magical Exemplar, counters: 4}], hand: [Mystical Elf]}
play:
  - {activate: Magical Exemplar, choose: 3}
expect: {answer: no, verdict: illegal}
---
id: gauntlet-one-battle
title: Gauntlet Warrior's gain lasts through one battle
question: What damage is dealt, and what ATK is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gauntlet Warrior, Celtic Guardian]}
play:
  - {activate: Gauntlet Warrior}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1400}]}, B: {life: 6100}}
---
id: blockman-two-turns
title: Blockman gives two tokens on its second turn
question: How many tokens?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blockman]}
play:
  - {summon: Blockman}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Blockman}
expect: {value: 2}
---
id: balloon-lizard-bursts
title: Balloon Lizard hurts the player who destroyed it
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure]}
B: {monsters: [{card: Balloon Lizard, counters: 2}]}
play:
  - {activate: Fissure}
expect: {value: 7200}
---
id: gangiel-counter
title: An A-Counter weakens a monster that battles an Alien
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cosmic Horror Gangi'el, Alien Shocktrooper]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Cosmic Horror Gangi'el, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Alien Shocktrooper, target: Celtic Guardian}
expect: {value: 800}
---
id: dezard-two-wins
title: Great Dezard summons Fushioh Richie after two wins
question: Is Richie summoned?
asks: {summoned: Fushioh Richie}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Great Dezard], hand: [Fushioh Richie]}
B: {monsters: [Leghul, Mystic Lamp]}
play:
  - {attack: Great Dezard, target: Leghul}
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
  - {attack: Great Dezard, target: Mystic Lamp}
  - {phase: main2}
  - {activate: Great Dezard}
expect: {answer: yes}
---
id: disciple-declares
title: Disciple of the Forbidden Spell destroys a declared attribute
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: Disciple of the Forbidden Spell, id: third}], graveyard: [Disciple of the Forbidden Spell, Disciple of the Forbidden Spell]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: third}
  - {activate: third, choose: [FIRE, DARK]}
  - {phase: battle}
  - {attack: third, target: Summoned Skull}
expect: {answer: yes}
---
id: puppet-king-not-draw
title: Puppet King does not answer a draw
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed], deck: [Mystical Elf, Mudora, 5]}
B: {hand: [Puppet King]}
play:
  - {activate: Pot of Greed}
  - {activate: Puppet King}
expect: {answer: no, verdict: illegal}
---
id: pumpking-grows
title: Pumpking grows in your standby phase beside the Castle
question: What is its ATK?
asks: {atk: Pumpking the King of Ghosts}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Pumpking the King of Ghosts, {card: Castle of Dark Illusions, effects: ignored}]}
play:
  - {phase: main}
expect: {value: 2000}
---
id: combo-fighter-twice
title: Combo Fighter attacks twice after a chain
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Combo Fighter], hand: [Blue Medicine], spells: [Jar of Greed]}
play:
  - {activate: Blue Medicine}
  - {activate: Jar of Greed}
  - {phase: battle}
  - {attack: Combo Fighter}
  - {attack: Combo Fighter}
expect: {value: 3200}
---
id: level-warrior-two
title: Level Warrior may be level 2 on an empty field
question: What is its level?
asks: {level: Level Warrior}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Level Warrior]}
play:
  - {summon: Level Warrior, choose: yes}
expect: {value: 2}
---
id: gaia-plate-halves
title: Gaia Plate halves what it battles
question: How much damage does Blue-Eyes' side take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Gaia Plate the Earth Giant]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gaia Plate the Earth Giant}
expect: {value: 1300}
---
id: rallis-returns
title: Rallis comes back in your next battle phase
question: Where is it?
asks: {where: Rallis the Star Bird}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Rallis the Star Bird]}
play:
  - {attack: Rallis the Star Bird}
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
expect: {value: monsters}
---
id: flame-ruler-double
title: Flame Ruler is two tributes for a FIRE monster
question: Is it enough for Flame Ogre?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Flame Ruler], hand: [Flame Ogre]}
play:
  - {summon: Flame Ogre, tribute: Flame Ruler}
expect: {answer: yes}
---
id: gigastone-clears
title: Gigastone Omega, destroyed by an effect, clears the opponent's spells and traps
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure], spells: [Mirror Force]}
B: {monsters: [Gigastone Omega]}
play:
  - {activate: Fissure}
expect: {answer: yes}
---
id: sand-moth-returns
title: A set Sand Moth that an effect destroys comes back with its values switched
question: What comes back?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Exiled Force]}
B: {monsters: [{card: Sand Moth, position: set}]}
play:
  - {activate: Exiled Force, target: Sand Moth}
expect: {B: {monsters: [{card: Sand Moth, atk: 2000, def: 1000}]}}
---
id: sand-moth-battle
title: Sand Moth that an attack has turned face-up stays destroyed
question: Where is it?
asks: {where: Sand Moth}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Sand Moth, position: set}]}
play:
  - {attack: Summoned Skull, target: Sand Moth}
expect: {value: graveyard}
---
id: sparta-deck-summon
title: Witch Doctor of Sparta burns for a summon from a deck
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Witch Doctor of Sparta], hand: [One for One, Mudora], deck: [Leghul, 5]}
play:
  - {activate: One for One, cost: Mudora, choose: Leghul}
expect: {value: 500}
---
id: mercenary-destroys
title: Assault Mercenary returns Assault Mode Activate to destroy a trap
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Assault Mercenary], graveyard: [{card: Assault Mode Activate, effects: ignored}]}
B: {spells: [Mirror Force]}
play:
  - {activate: Assault Mercenary, target: Mirror Force}
expect: {answer: yes}
---
id: blizzard-warrior-bottom
title: Blizzard Warrior may put the opponent's top card on the bottom
question: What does B draw?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blizzard Warrior]}
B: {monsters: [Leghul], deck: [Mudora, Keldo, 5]}
play:
  - {attack: Blizzard Warrior, target: Leghul}
  - {activate: Blizzard Warrior, choose: bottom}
  - {phase: standby}
expect: {B: {hand: [Keldo]}}
---
id: richie-negates
title: Fushioh Richie negates Book of Moon, today as a chain link
question: Does Richie activate?
asks: {activates: Fushioh Richie}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Book of Moon]}
B: {monsters: [Fushioh Richie]}
play:
  - {activate: Book of Moon, target: Fushioh Richie}
expect: {answer: no, B: &upright {monsters: [{card: Fushioh Richie, position: attack}]}, under: {modern: {answer: yes, B: *upright}}}
---
id: shield-warrior-needless
title: In 2010 Shield Warrior needs a monster that would be destroyed
question: May it be used when yours wins?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull], graveyard: [Shield Warrior]}
B: {monsters: [Mudora]}
play:
  - {attack: Summoned Skull, target: Mudora}
  - {activate: Shield Warrior}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes, verdict: legal}}}
---
id: marauder-twice
title: Twin-Sword Marauder attacks again, in 2010 after a chain
question: Does it activate?
asks: {activates: Twin-Sword Marauder}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Twin-Sword Marauder]}
B: {monsters: [{card: Leghul, position: defense}]}
play:
  - {attack: Twin-Sword Marauder, target: Leghul}
  - {attack: Twin-Sword Marauder}
expect: {answer: yes, B: {life: 5150}, under: {modern: {answer: no, B: {life: 5150}}}}
---
id: bravery-protects
title: Energy Bravery protects a gemini that has its effects
question: Is Neos Alius destroyed?
asks: {destroyed: Elemental HERO Neos Alius}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Energy Bravery, Elemental HERO Neos Alius]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Elemental HERO Neos Alius}
  - {activate: Torrential Tribute}
expect: {answer: no, A: {graveyard: [Energy Bravery]}}
---
id: rahz-stacks
title: Field-Commander Rahz puts a Warrior on top of the deck
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Field-Commander Rahz], spells: [Jar of Greed], deck: [5, Celtic Guardian]}
play:
  - {summon: Field-Commander Rahz}
  - {activate: Field-Commander Rahz}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Celtic Guardian]}}
---
id: gilford-three
title: Gilford the Lightning with three tributes clears the opponent's monsters
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora, Keldo, Leghul], hand: [Gilford the Lightning]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Gilford the Lightning, tribute: [Mudora, Keldo, Leghul]}
expect: {B: {monsters: []}}
---
id: puppet-king-search
title: Puppet King answers a search, and goes in its controller's next turn
question: Where does it end up?
asks: {where: Puppet King}
ruleset: [edison, modern]
source: The card's text
A: {hand: [E - Emergency Call], deck: [Elemental HERO Ocean, 5]}
B: {hand: [Puppet King]}
play:
  - {activate: E - Emergency Call}
  - {activate: Puppet King}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
expect: {value: graveyard}
---
id: bodyguard-guards
title: Queen's Bodyguard keeps attacks off an Allure Queen
question: May she be attacked?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Queen's Bodyguard, {card: Allure Queen LV3, effects: ignored}]}
play:
  - {attack: Summoned Skull, target: Allure Queen LV3}
expect: {answer: no, verdict: illegal}
---
id: espionage-no-trap
title: No trap answers Tactical Espionage Expert's normal summon
question: May Torrential Tribute be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Tactical Espionage Expert]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Tactical Espionage Expert}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal}
---
id: eagle-eye-no-trap
title: No trap answers Eagle Eye's normal summon
question: May Torrential Tribute be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Eagle Eye]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Eagle Eye}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal}
---
id: wall-shadow-no-summon
title: Wall Shadow cannot be normal summoned
question: May it be tribute summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora, Keldo], hand: [Wall Shadow]}
play:
  - {summon: Wall Shadow, tribute: [Mudora, Keldo]}
expect: {answer: no, verdict: illegal}
---
id: wind-effigy-effect-monster
title: Wind Effigy is one tribute for an effect monster
question: Is it enough for Kazejin?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Wind Effigy], hand: [Kazejin]}
play:
  - {summon: Kazejin, tribute: Wind Effigy}
expect: {answer: no, verdict: illegal}
---
id: coston-double
title: Double Coston is two tributes for a DARK monster
question: Is it enough for Dark Magician?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Double Coston], hand: [Dark Magician]}
play:
  - {summon: Dark Magician, tribute: Double Coston}
expect: {answer: yes}
---
id: cat-stacks
title: A Cat of Ill Omen puts a trap on top of the deck
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: A Cat of Ill Omen, position: set}], spells: [Jar of Greed], deck: [5, Mirror Force]}
play:
  - {flip_summon: A Cat of Ill Omen}
  - {activate: A Cat of Ill Omen}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Mirror Force]}}
---
id: cat-necrovalley
title: Under Necrovalley A Cat of Ill Omen may take the trap
question: Where is the trap?
asks: {where: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: A Cat of Ill Omen, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [5, Mirror Force]}
play:
  - {flip_summon: A Cat of Ill Omen}
  - {activate: A Cat of Ill Omen, choose: yes}
expect: {value: hand}
---
id: puppet-king-needs-the-deck
title: Puppet King does not answer a monster that is returned from the field
ruleset: [edison, modern]
A: {monsters: [Battle Ox], spells: [Compulsory Evacuation Device]}
B: {hand: [Puppet King]}
play:
  - {activate: Compulsory Evacuation Device, target: Battle Ox}
  - resolve
  - {activate: Puppet King}
expect: {verdict: illegal, stopped_at: 3}
