# Yu-Gi-Oh!: what single monsters do, by card: E to M.
# The cases are model-labelled, from the cards' texts and rulings.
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
id: aslla-piscu-does-nothing-when-it-destroys-itself
title: Aslla piscu does nothing when it destroys itself
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Earthbound Immortal Aslla piscu], spells: [{card: Umi, position: face-up}], hand: [Mystical Space Typhoon]}
B: {monsters: [Kozaky]}
play:
  - {activate: Mystical Space Typhoon, target: Umi}
expect: {answer: no, A: {monsters: []}}
---
id: cusillu-gives-another-monster-and-halves-the-opponents
title: Cusillu gives another monster and halves the opponent's life
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Earthbound Immortal Cusillu, Kozaky], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Earthbound Immortal Cusillu, target: Blue-Eyes White Dragon}
  - {choose: yes, by: A}
expect: {value: 4000, A: {monsters: [Earthbound Immortal Cusillu]}}
---
id: rasca-discards
title: Wiraqocha Rasca trades a card for a discard and 1000 ATK
question: What is its ATK?
asks: {atk: Wiraqocha Rasca}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Earthbound Immortal Wiraqocha Rasca], monsters: [Battle Ox, Uraby, Mystical Elf], spells: [{card: Umi, position: face-up}]}
B: {hand: [Celtic Guardian]}
play:
  - {summon: Wiraqocha Rasca, tribute: [Battle Ox, Uraby]}
  - {activate: Wiraqocha Rasca, target: Mystical Elf}
expect: {value: 1100, B: {hand: []}}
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
id: earth-effigy
title: Earth Effigy is both tributes for an EARTH normal monster
question: Is one tribute enough?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gaia The Fierce Knight], monsters: [Earth Effigy]}
play:
  - {summon: Gaia The Fierce Knight, tribute: Earth Effigy}
expect: {answer: yes}
---
id: divine-neos-gains
title: Divine Neos gains 500 ATK for a banished HERO
question: What is its ATK?
asks: {atk: Divine Neos}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Divine Neos], graveyard: [Elemental HERO Avian]}
play:
  - {activate: Divine Neos, cost: Avian}
expect: {value: 3000}
---
id: necroshade-spares-the-tributes-only-once
title: Necroshade spares the tributes only once
question: Can the second Bladedge be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Elemental HERO Bladedge, Elemental HERO Bladedge, Double Summon], graveyard: [Elemental HERO Necroshade]}
play:
  - {activate: Double Summon}
  - {summon: Elemental HERO Bladedge, tribute: []}
  - {summon: Elemental HERO Bladedge, tribute: []}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-doriado
title: Doriado is both EARTH and WIND for Milus Radiant
question: What is the ATK of Elemental Mistress Doriado beside Milus Radiant?
asks: {atk: Elemental Mistress Doriado}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental Mistress Doriado, Milus Radiant]}
play:
  - {phase: end}
expect: {value: 1300, A: {monsters: [{card: Elemental Mistress Doriado, atk: 1300}, Milus Radiant]}}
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
id: explosive-magician-destroys
title: Explosive Magician spends two spell counters
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Explosive Magician, {card: Royal Magical Library, counters: 2}]}
B: {spells: [Mirror Force]}
play:
  - {activate: Explosive Magician, target: Mirror Force}
expect: {answer: yes, A: {monsters: [Explosive Magician, {card: Royal Magical Library, counters: 0}]}}
---
id: fairy-guardian-returns-a-spell-that-the-opponent
title: Fairy Guardian returns a spell that the opponent destroyed
question: Does Umi go to the deck?
asks: {to-deck: Umi}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Fairy Guardian], spells: [{card: Umi, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Umi}
  - resolve
  - {activate: Fairy Guardian}
expect: {answer: yes}
---
id: fiber-jar-resets
title: Fiber Jar returns everything, and each player draws five
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Fiber Jar, position: set}], deck: 4}
B: {hand: [Kozaky], monsters: [Jinzo], graveyard: [Mystical Elf], deck: 2}
play:
  - {flip_summon: Fiber Jar, choose: [Fiber Jar, Kozaky, Jinzo, Mystical Elf]}
expect: {A: {monsters: [], deck: 0}, B: {monsters: [], graveyard: [], deck: 0}}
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
id: fiend-skull-dragon-outlives-the-call-of-the
title: Fiend Skull Dragon outlives the Call of the Haunted that revived it
question: Does it stay?
asks: {where: Fiend Skull Dragon, is: field}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
play:
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: yes, A: {spells: []}}
---
id: fire-sorcerer-burns
title: Fire Sorcerer deals 800 for two cards
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky, Kozaky], monsters: [{card: Fire Sorcerer, position: set}]}
play:
  - {flip_summon: Fire Sorcerer}
expect: {value: 7200, A: {hand: []}}
---
id: five-headed-survives
title: Five-Headed Dragon survives a stronger EARTH monster
question: Is it destroyed?
asks: {destroyed: Five-Headed Dragon}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Giant, atk: 6000, def: 0, level: 8, attribute: EARTH}]}
B: {monsters: [Five-Headed Dragon]}
play:
  - {attack: Giant, target: Five-Headed Dragon}
expect: {answer: no, B: {life: 7000}}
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
id: fusilier-dragon-is-whole-again-after-being-turned
title: Fusilier Dragon is whole again after being turned face-down
question: What is its ATK?
asks: {atk: Fusilier}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Book of Moon, Book of Taiyou]}
play:
  - {summon: Fusilier}
  - {activate: Book of Moon, target: Fusilier}
  - resolve
  - {activate: Book of Taiyou, target: Fusilier}
expect: {value: 2800}
---
id: a-fusilier-dragon-that-was-set-without-tributes
title: A Fusilier Dragon that was set without tributes is halved
question: What is its ATK?
asks: {atk: Fusilier}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Book of Taiyou]}
play:
  - {set: Fusilier}
  - {activate: Book of Taiyou, target: Fusilier}
expect: {value: 1400}
---
id: gadget-arms-takes-back-a-morphtronic-trap
title: Gadget Arms takes back a Morphtronic trap
question: Is it added to the hand?
asks: {to-hand: Morphtronic Forcefield}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Gadget Arms, position: set}], graveyard: [Morphtronic Forcefield]}
play:
  - {flip_summon: Gadget Arms}
expect: {answer: yes}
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
id: gambler-of-legend-three-heads
title: Three heads for Gambler of Legend destroy the opposing monsters
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Gambler of Legend]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Gambler of Legend, toss: [heads, heads, heads]}
expect: {answer: yes, B: {monsters: []}}
---
id: gambler-of-legend-three-tails
title: Three tails for Gambler of Legend cost the whole hand
question: How many cards are left in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Gambler of Legend], hand: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Gambler of Legend, toss: [tails, tails, tails]}
expect: {value: 0}
---
id: garlandolf-sweeps
title: Garlandolf destroys what has 2500 DEF or less, and gains 100 for each
question: What is its ATK?
asks: {atk: Garlandolf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Advanced Ritual Art, "Garlandolf, King of Destruction"], deck: [Dark Magician, 5]}
B: {monsters: [Mystical Elf, Blue-Eyes White Dragon, Labyrinth Wall]}
play:
  - {activate: Advanced Ritual Art, choose: [Garlandolf, Dark Magician]}
expect: {value: 2700, B: {monsters: [Labyrinth Wall]}}
---
id: gate-guardian-is-summoned-with-its-three-parts
title: Gate Guardian is summoned with its three parts
question: Is it summoned?
asks: {summoned: Gate Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gate Guardian], monsters: [{card: Sanga of the Thunder, effects: ignored}, {card: Kazejin, effects: ignored}, {card: Suijin, effects: ignored}]}
play:
  - {special_summon: Gate Guardian}
expect: {answer: yes}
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
id: a-tagged-in-torax-goes-back-for-a
title: A tagged-in Torax goes back for a draw
question: Is Torax returned to the deck?
asks: {to-deck: Gladiator Beast Torax}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Torax]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Torax}
  - {phase: battle}
  - {attack: Gladiator Beast Torax}
  - {phase: main2}
  - {activate: Gladiator Beast Torax, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: yes, A: {hand: [Gladiator Beast Laquari]}}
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
id: goddess-with-the-third-eye-stands-in-for
title: Goddess with the Third Eye stands in for a named material
question: Is the fusion summoned?
asks: {summoned: Reaper on the Nightmare}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Goddess with the Third Eye, Spirit Reaper], extra: [Reaper on the Nightmare]}
play:
  - {activate: Polymerization}
expect: {answer: yes}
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
id: gravekeepers-chief-revives-under-necrovalley
title: Gravekeeper's Chief revives under Necrovalley
question: Is the tribute revived?
asks: {summoned: Gravekeeper's Spy}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Gravekeeper's Chief], monsters: [Gravekeeper's Spy], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {summon: Gravekeeper's Chief, tribute: Gravekeeper's Spy}
  - {activate: Gravekeeper's Chief}
expect: {answer: yes}
---
id: gravekeepers-vassal-deals-its-damage-through-waboku
title: Gravekeeper's Vassal deals its damage through Waboku
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Gravekeeper's Vassal]}
B: {spells: [Waboku]}
play:
  - {attack: Gravekeeper's Vassal}
  - {activate: Waboku}
expect: {value: 7300}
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
id: great-moth-hatches
title: Great Moth comes on the fourth turn after the Cocoon
question: Can it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cocoon of Evolution, Great Moth], monsters: [Petit Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {special_summon: Great Moth, cost: Petit Moth}
expect: {answer: yes, A: {monsters: [Great Moth]}}
---
id: great-shogun-shien-allows-the-opponent-one-card
title: Great Shogun Shien allows the opponent one card in a turn
question: Can the second spell be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue Medicine, Final Flame]}
B: {monsters: [Great Shogun Shien]}
play:
  - {activate: Blue Medicine}
  - resolve
  - {activate: Final Flame}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: a-negated-card-does-not-count-for-great
title: A negated card does not count for Great Shogun Shien
question: Can the second spell be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Blue Medicine, Final Flame]}
B: {monsters: [Great Shogun Shien], spells: [Dark Bribe]}
play:
  - {activate: Blue Medicine}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Final Flame}
expect: {answer: yes}
---
id: pool2-baboon-late
title: Green Baboon does not answer what destroyed it too
question: Can it come back?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: ["Green Baboon, Defender of the Forest", Moja]}
B: {hand: [Lightning Vortex, Fissure]}
play:
  - {activate: Lightning Vortex}
  - {activate: Green Baboon}
expect: {verdict: illegal, stopped_at: 2}
---
id: guardian-grarl-cannot-tribute-the-bearer-of-the
title: Guardian Grarl cannot tribute the bearer of the only axe
question: Can it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Guardian Grarl], monsters: [Kozaky], spells: [{card: Gravity Axe - Grarl, effects: ignored, position: face-up, attached_to: Kozaky}]}
play:
  - {summon: Guardian Grarl, tribute: Kozaky}
expect: {answer: no, verdict: illegal}
---
id: guardian-tryce-brings-back-its-tribute
title: Guardian Tryce brings back its tribute
question: Is Kozaky summoned?
asks: {summoned: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Guardian Tryce], monsters: [Kozaky, Celtic Guardian], spells: [{card: Twin Swords of Flashing Light - Tryce, effects: ignored, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Trap Hole]}
play:
  - {summon: Guardian Tryce, tribute: Kozaky}
  - {activate: Trap Hole}
expect: {answer: yes}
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
id: egotist-harpie-lady-1
title: Harpie Lady 1 is a Harpie Lady for Elegant Egotist
question: How many monsters has A after the summon?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Elegant Egotist], monsters: [Harpie Lady 1], deck: [Harpie Lady 1, 5]}
play:
  - {activate: Elegant Egotist}
expect: {value: 2}
---
id: harpie-lady-2-negates-a-flip-monster-that
title: Harpie Lady 2 negates a flip monster that it destroys
question: Is Harpie Lady 2 destroyed?
asks: {destroyed: Harpie Lady 2}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Harpie Lady 2]}
B: {monsters: [{card: Gravekeeper's Guard, position: attack}, {card: Night Assailant, position: set}]}
play:
  - {attack: Harpie Lady 2, target: Night Assailant}
expect: {answer: no}
---
id: a-monster-that-has-battled-harpie-lady-3
title: A monster that has battled Harpie Lady 3 cannot attack in its next turn
question: Can it attack again?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Harpie Lady 3]}
play:
  - {attack: Summoned Skull, target: Harpie Lady 3}
  - {phase: draw}
  - {phase: draw}
  - {phase: battle}
  - {attack: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: harpie-lady-sisters-cannot-be-normal-summoned
title: Harpie Lady Sisters cannot be normal summoned
question: Is the summon legal?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Harpie Lady Sisters], monsters: [Kozaky]}
play:
  - {summon: Harpie Lady Sisters, tribute: Kozaky}
expect: {answer: no, verdict: illegal}
---
id: harpies-pet-dragon-counts-the-cards-that-are
title: Harpie's Pet Dragon counts the cards that are always Harpie Lady
question: What is its ATK?
asks: {atk: Harpie's Pet Dragon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Harpie's Pet Dragon, Harpie Lady 2, Harpie Lady 3], hand: [Cyber Harpie Lady]}
play:
  - {summon: Cyber Harpie Lady}
expect: {value: 2900}
---
id: heavy-mech-boosts
title: Heavy Mech Support Platform adds 500 to both stats
question: What are the Machine's stats?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Heavy Mech Support Platform, X-Head Cannon]}
play:
  - {activate: Heavy Mech Support Platform, target: X-Head Cannon}
expect: {A: {monsters: [{card: X-Head Cannon, atk: 2300, def: 2000}]}}
---
id: pool2-hieracosphinx
title: Hieracosphinx shields set monsters
question: Can the set monster be attacked?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Hieracosphinx, {card: Sangan, position: set}]}
play:
  - {attack: Summoned Skull, target: Sangan}
expect: {verdict: illegal}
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
---
id: ido-bars-summons
title: Ido bars its controller's normal summon
question: Can Battle Ox be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox], monsters: [Ido the Supreme Magical Force]}
play:
  - {summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: infernity-archfiend-summons-itself-when-it-is-drawn
title: Infernity Archfiend summons itself when it is drawn into an empty hand
question: Is it summoned?
asks: {summoned: Infernity Archfiend}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Jar of Greed], deck: [Infernity Archfiend, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Infernity Archfiend}
expect: {answer: yes}
---
id: infernity-archfiend-stays-in-a-hand-that-was
title: Infernity Archfiend stays in a hand that was not empty
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky], spells: [Jar of Greed], deck: [Infernity Archfiend, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Infernity Archfiend}
expect: {answer: no, verdict: illegal}
---
id: infernity-beast-bars-traps-while-the-hand-is
title: Infernity Beast bars traps while the hand is empty
question: Can Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Infernity Beast]}
B: {spells: [Mirror Force]}
play:
  - {attack: Infernity Beast}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal}
---
id: insect-queen-breeds
title: Insect Queen tributes to attack and lays a token
question: What is on the field in the end phase?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Insect Queen, Uraby]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Insect Queen, target: Battle Ox, cost: Uraby}
  - {phase: end}
expect: {A: {monsters: [{card: Insect Queen, atk: 2600}, Insect Monster Token]}, B: {life: 7300}}
---
id: no-trap-answers-the-summon-of-invasion-of
title: No trap answers the summon of Invasion of Flames
question: Can Trap Hole be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Invasion of Flames]}
B: {spells: [Trap Hole]}
play:
  - {summon: Invasion of Flames}
  - {activate: Trap Hole}
expect: {answer: no, verdict: illegal}
---
id: ivy-token-burns
title: An Ivy Token costs its controller 300 when destroyed
question: How much damage is taken?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Ivy Token]}
play:
  - {activate: Dark Hole}
expect: {value: 300}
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
id: jade-knight-shields
title: Jade Knight shields only small Machines from Mirror Force
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Jade Knight, X-Head Cannon]}
B: {spells: [Mirror Force]}
play:
  - {attack: X-Head Cannon}
  - {activate: Mirror Force}
expect: {A: {monsters: [Jade Knight]}}
---
id: pool2-jenis
title: Jenis follows a Lightsworn's mill
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, "Jenis, Lightsworn Mender"]}
B: {monsters: [Mystical Elf]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Mystical Elf}
  - {phase: draw}
expect: {A: {life: 8500}, B: {life: 7500}}
---
id: pool2-jetroid
title: Jetroid lets a trap be activated from the hand
question: Does Mirror Force work?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Jetroid], hand: [Mirror Force]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Jetroid}
  - {activate: Mirror Force}
expect: {B: {monsters: []}}
---
id: jirai-gumo-wrong-call
title: A wrong call for Jirai Gumo halves its controller's life
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Jirai Gumo]}
play:
  - {attack: Jirai Gumo, toss: lost}
expect: {A: {life: 4000}, B: {life: 5800}}
---
id: powerhand-negates-the-cyber-valley-that-it-attacks
title: Powerhand negates the Cyber Valley that it attacks
question: Does B draw?
asks: {draws: B}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Koa'ki Meiru Powerhand]}
B: {monsters: [Cyber Valley]}
play:
  - {attack: Koa'ki Meiru Powerhand, target: Cyber Valley}
  - {activate: Cyber Valley}
expect: {answer: no}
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
id: kuriboh-token-no-tribute
title: A Kuriboh Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Kuriboh Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Kuriboh Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: lesser-fiend-banishes-what-it-destroys
title: Lesser Fiend banishes what it destroys
question: Where is Sangan?
asks: {where: Sangan}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Lesser Fiend]}
B: {monsters: [Sangan]}
play:
  - {attack: Lesser Fiend, target: Sangan}
expect: {value: banished}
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
id: lightning-punisher
title: Lightning Punisher destroys a card after a chain of three
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei], monsters: [Lightning Punisher], spells: [Gift Card, Jar of Greed]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raimei}
  - {activate: Gift Card}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: pool2-machina-defender
title: Machina Defender activates when flipped
question: Does it activate with nothing to find?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Machina Defender}
A: {monsters: [{card: Machina Defender, position: set}]}
play:
  - {flip_summon: Machina Defender}
expect: {answer: yes}
---
id: peacekeeper-searches
title: Machina Peacekeeper searches a union when destroyed
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Machina Peacekeeper], deck: [Machina Gearframe, 5]}
play:
  - {activate: Dark Hole}
  - {activate: Machina Peacekeeper}
expect: {A: {hand: [Machina Gearframe]}}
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
id: maharaghi-buries
title: Maharaghi may put the next card on the bottom before the draw
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Maharaghi], deck: [Kozaky, Jinzo, 5]}
play:
  - {summon: Maharaghi}
  - {phase: main}
  - {phase: standby, choose: bottom}
expect: {A: {hand: [Maharaghi, Jinzo]}}
---
id: pool2-shellfish
title: Maiden of the Aqua keeps spells off Cannonball Spear Shellfish
question: What survives Lightning Vortex?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Lightning Vortex, Fissure]}
B: {monsters: [Cannonball Spear Shellfish, Maiden of the Aqua]}
play:
  - {activate: Lightning Vortex}
expect: {B: {monsters: [Cannonball Spear Shellfish]}}
---
id: pool2-maiden-daedalus
title: Maiden of the Aqua is no Umi to send
question: Can Daedalus activate?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Levia-Dragon - Daedalus, Maiden of the Aqua]}
B: {monsters: [Sangan]}
play:
  - {activate: Levia-Dragon - Daedalus}
expect: {verdict: illegal}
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
id: pool2-ares
title: Man Beast of Ares gains only for a chain of two
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Man Beast of Ares], hand: [Pot of Greed, Blue Medicine], spells: [Jar of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Blue Medicine}
expect: {A: {monsters: [{card: Man Beast of Ares, atk: 1000}]}}
---
id: pool2-ryu-ran
title: Manga Ryu-Ran needs two tributes at its own level
question: Is one tribute enough?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Manga Ryu-Ran], monsters: [Celtic Guardian], spells: [{card: Toon World, position: face-up}]}
play:
  - {special_summon: Manga Ryu-Ran}
expect: {verdict: illegal}
---
id: des-gardius-leaves-its-mask
title: Des Gardius leaves a mask that takes a monster
question: Who controls Battle Ox?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Masked Beast Des Gardius, Cannon Soldier], deck: [The Mask of Remnants, 5]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Cannon Soldier, cost: Des Gardius}
expect: {A: {monsters: [Cannon Soldier, Battle Ox], spells: [The Mask of Remnants]}}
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
id: mazera-discards
title: Mazera DeVille empties a hand of three in Pandemonium
question: What is left in the opponent's hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mazera DeVille], monsters: [Warrior of Zera], spells: [{card: Pandemonium, position: face-up}]}
B: {hand: [Battle Ox, Uraby, Mystical Elf]}
play:
  - {special_summon: Mazera DeVille, cost: Warrior of Zera}
expect: {A: {monsters: [Mazera DeVille]}, B: {hand: []}}
---
id: metabo-token-no-tribute
title: A Metabo Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Metabo Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Metabo Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: metal-fiend-token-reflects
title: A Metal Fiend Token's battle damage goes to the opponent
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Metal Fiend Token]}
play:
  - {attack: Battle Ox, target: Metal Fiend Token}
expect: {A: {life: 6300}, B: {life: 8000}}
---
id: metalzoa-from-deck
title: Metalzoa comes from the deck for Zoa with Metalmorph
question: Is it summoned?
asks: {summoned: Metalzoa}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Zoa], spells: [Metalmorph], deck: [Metalzoa, 5]}
play:
  - {activate: Metalmorph, target: Zoa}
  - {special_summon: Metalzoa, cost: Zoa}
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
id: quilla-gains-and-revives
title: Quilla gains half the attacker's ATK and revives Inti
question: What happens when it is beaten?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Moon Dragon Quilla], graveyard: [Sun Dragon Inti]}
play:
  - {attack: Blue-Eyes White Dragon, target: Moon Dragon Quilla}
  - {activate: Moon Dragon Quilla, effect: revive, target: Sun Dragon Inti}
expect: {B: {life: 9000, monsters: [Sun Dragon Inti]}}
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
id: pool2-cameran-drain
title: Morphtronic Cameran, beaten under Skill Drain, does not summon
question: Can it activate?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [Morphtronic Cameran], hand: [Morphtronic Radion]}
B: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Morphtronic Cameran}
  - {activate: Morphtronic Cameran}
expect: {verdict: illegal, stopped_at: 2}
---
id: pool2-celfon
title: Morphtronic Celfon summons from the cards rolled for
question: Is Radion summoned on a 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Morphtronic Celfon], deck: [Fissure, Morphtronic Radion, 5]}
play:
  - {activate: Morphtronic Celfon, die: 2}
expect: {A: {monsters: [Morphtronic Celfon, Morphtronic Radion], deck: 6}}
---
id: pool2-manticore
title: Mosaic Manticore brings its tributes back
question: What is there in the next own main phase?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mosaic Manticore], monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {summon: Mosaic Manticore}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
expect: {A: {monsters: [Mosaic Manticore, Celtic Guardian, Mystical Elf]}}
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
id: mucus-yolk-grows
title: Mucus Yolk gains 1000 ATK in the standby phase after it deals damage
question: What is its ATK?
asks: {atk: Mucus Yolk}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Mucus Yolk], spells: [{card: Black Pendant, position: face-up, attached_to: Mucus Yolk}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Mucus Yolk}
  - {phase: main}
  - {phase: end}
  - {phase: main}
expect: {value: 1500, B: {life: 7500}}
---
id: mysterious-guard-both
title: With a Warrior, Mysterious Guard also returns a second monster
question: Where do they go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Mysterious Guard, position: set}, Celtic Guardian]}
B: {monsters: [Jinzo, Kozaky]}
play:
  - {flip_summon: Mysterious Guard}
  - {activate: Mysterious Guard, target: [Jinzo, Kozaky]}
expect: {B: {monsters: [], hand: [Kozaky], deck: 21}}
---
id: pool2-sheep
title: "Mystical Sheep #1 stands in for a material"
question: Is Gatling Dragon summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, "Mystical Sheep #1", Barrel Dragon], extra: [Gatling Dragon]}
play:
  - {activate: Polymerization}
expect: {A: {monsters: [Gatling Dragon]}}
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
id: richie-negates
title: Fushioh Richie negates Book of Moon as a chain link
question: Does Richie activate?
asks: {activates: Fushioh Richie}
ruleset: [goat, edison, modern]
source: The card's text, which has not changed and negates an activation
A: {hand: [Book of Moon]}
B: {monsters: [Fushioh Richie]}
play:
  - {activate: Book of Moon, target: Fushioh Richie}
expect: {answer: yes, B: {monsters: [{card: Fushioh Richie, position: attack}]}}
