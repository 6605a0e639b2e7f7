# Yu-Gi-Oh!: monsters that are ruled otherwise in another era, by card.
# The cases are model-labelled, from the cards' texts and rulings.
id: pool2-ambulanceroid
title: Ambulanceroid worked in the damage step in 2010
question: Can it summon what Rescueroid returned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Ambulanceroid, Rescueroid, Patroid]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Patroid}
  - {activate: Rescueroid}
  - {activate: Ambulanceroid}
expect: {A: {monsters: [Ambulanceroid, Rescueroid, Patroid]}, under: {modern: {verdict: illegal}}}
---
id: anteatereatingant-on-the-first-turn
title: Anteatereatingant may use its effect on the first turn today, but not in Edison
question: Can Anteatereatingant destroy a spell or trap on the first turn of the duel?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/anteatereatingant.html, and today's text
turn_number: 1
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: anteatereatingant-destroys-once-in-a-turn-in-2010
title: Anteatereatingant destroys once in a turn in 2010, and more often today
question: Can it destroy a second card?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force, Magic Cylinder]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Anteatereatingant, target: Magic Cylinder}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: armor-breaker-against-effects
title: Armor Breaker stands in against effects only in Edison
question: Is the Warrior destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian, Armor Breaker], hand: [Dark Hole]}
play:
  - {activate: Armor Breaker, target: Celtic Guardian}
  - resolve
  - {activate: Dark Hole}
expect: {answer: no, under: {modern: {answer: yes}}}
---
id: armored-cybern-unequips-in-defense-position-only-today
title: Armored Cybern unequips in defense position only today
question: What is its position?
asks: {position: Armored Cybern}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cyber Dragon, Armored Cybern]}
play:
  - {activate: Armored Cybern, target: Cyber Dragon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Armored Cybern, effect: unequip, position: defense}
expect: {value: attack, under: {modern: {value: defense}}}
---
id: aurkus-must-be-face-up-to-mill-in
title: Aurkus must be face-up to mill in 2010
question: How many cards are left in the deck?
asks: {count: deck, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Aurkus, Lightsworn Druid"]}
B: {spells: [Torrential Tribute, Needle Ceiling], monsters: [Mystical Elf, Kozaky, Celtic Guardian]}
play:
  - {phase: end}
  - {activate: Aurkus}
  - {activate: Needle Ceiling}
expect: {value: 20, under: {modern: {value: 18}}}
---
id: a-beaten-aurkus-still-shields-the-graveyard-from
title: A beaten Aurkus still shields the graveyard from Kycoo in Edison
question: Can Kycoo target Wulf?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: ["Aurkus, Lightsworn Druid"], graveyard: ["Wulf, Lightsworn Beast"]}
play:
  - {attack: Kycoo, target: Aurkus}
  - {activate: Kycoo, target: Wulf}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: pool2-statue
title: The beaten Statue of the Torrent still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [Barrier Statue of the Torrent], hand: [Tragoedia]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Barrier Statue of the Torrent}
  - {activate: Tragoedia}
expect: {verdict: illegal, under: {modern: {A: {monsters: [Tragoedia]}}}}
---
id: two-batteryman-c-give-a-machine-1000-atk
title: Two Batteryman C give a Machine 1000 ATK in Edison, and 2000 today
question: What is Cyber Dragon's ATK?
asks: {atk: Cyber Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Batteryman C, Cyber Dragon], hand: [Batteryman C]}
play:
  - {summon: Batteryman C}
expect: {value: 3100, under: {modern: {value: 4100}}}
---
id: pool2-catapult
title: Catapult Turtle is once per turn today
question: Can it fire twice?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Catapult Turtle, Celtic Guardian, {card: Summoned Skull, position: set}]}
play:
  - {activate: Catapult Turtle, cost: Celtic Guardian}
  - resolve
  - {activate: Catapult Turtle, cost: Summoned Skull}
expect: {B: {life: 6050}, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: chaos-emperor-dragon-counts-both-players-cards-only
title: Chaos Emperor Dragon counts both players' cards only in 2010
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chaos Emperor Dragon - Envoy of the End], hand: [Kozaky]}
B: {hand: [Mystical Elf]}
play:
  - {activate: Chaos Emperor Dragon - Envoy of the End}
expect: {value: 7100, under: {modern: {value: 7700}}}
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
id: cyber-blader-negates-sangan-only-today
title: Cyber Blader negates Sangan only today
question: Does Sangan search?
asks: {to-hand: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Cyber Blader], hand: [Soul Taker]}
B: {monsters: [Sangan, Mystical Elf, Celtic Guardian, Luster Dragon], deck: [Kozaky, 5]}
play:
  - {activate: Soul Taker, target: Sangan}
expect: {answer: yes, under: {modern: {answer: no}}}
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
id: strike-fighter-twice
title: Dark Strike Fighter was not once per turn
question: May it be used twice?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Dark Strike Fighter, Jinzo]}
play:
  - {activate: Dark Strike Fighter, cost: Jinzo}
  - resolve
  - {activate: Dark Strike Fighter}
expect: {B: {life: 5400}, under: {modern: {verdict: illegal, stopped_at: 3}}}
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
id: dragoon-tries-again
title: Destiny End Dragoon may try twice in one standby phase in Edison only
question: May it try again?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Destiny End Dragoon, Destiny HERO - Malicious, Destiny HERO - Malicious], hand: [Kozaky]}
B: {monsters: [Gladiator Beast Laquari], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Malicious}
  - {activate: Royal Oppression, by: B}
  - resolve
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Malicious}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 4}}}
---
id: dasher-must-stay-in-the-graveyard-only-today
title: Dasher must stay in the graveyard only today
question: Is the drawn monster summoned?
asks: {summoned: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: end
A: {graveyard: [Destiny HERO - Dasher], deck: [Summoned Skull, 5]}
B: {spells: [Disappear]}
play:
  - {phase: draw}
  - {activate: Dasher}
  - {activate: Disappear, target: Dasher}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: divine-neos-may-banish-neo-space-pathfinder-only
title: Divine Neos may banish Neo Space Pathfinder only today
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Divine Neos], graveyard: [{card: Neo Space Pathfinder, effects: ignored}]}
play:
  - {activate: Elemental HERO Divine Neos}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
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
id: a-charmer-loses-a-monster-whose-attribute-no
title: In 2010 a Charmer loses a monster whose attribute no longer fits
question: How many monsters does A keep, counting Eria?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [{card: Eria the Water Charmer, position: set}], spells: [DNA Transplant]}
B: {monsters: [Beelze Frog]}
play:
  - {flip_summon: Eria the Water Charmer}
  - {activate: Eria the Water Charmer}
  - resolve
  - {activate: DNA Transplant, choose: FIRE}
expect: {value: 1, B: {monsters: [Beelze Frog]}, under: {modern: {value: 2}}}
---
id: fire-sorcerer-negated
title: Fire Sorcerer banishes on resolution in Edison, and as a cost today
question: How many cards are banished if it is negated?
asks: {count: banished, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky, Kozaky], monsters: [{card: Fire Sorcerer, position: set}]}
B: {spells: [Skill Drain]}
play:
  - {flip_summon: Fire Sorcerer}
  - {activate: Fire Sorcerer}
  - {activate: Skill Drain}
expect: {value: 0, under: {modern: {value: 2}}}
---
id: a-set-fortune-lady-light-triggers-only-in
title: A set Fortune Lady Light triggers only in 2010
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Compulsory Evacuation Device], monsters: [{card: Fortune Lady Light, position: set}], deck: [Fortune Lady Wind, 5]}
play:
  - {activate: Compulsory Evacuation Device}
  - {activate: Fortune Lady Light}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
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
id: gladiator-beast-octavius-tires-in-the-opponents-turn
title: Gladiator Beast Octavius tires in the opponent's turn only in 2010
question: Does its effect activate?
asks: {activates: Gladiator Beast Octavius}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Gladiator Beast Octavius]}
play:
  - {attack: Celtic Guardian, target: Gladiator Beast Octavius}
  - {phase: main2}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: goe-goe-hand-shrinks
title: Goe Goe needs five cards on resolution only today
question: How many cards does B keep?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Goe Goe the Gallant Ninja]}
B:
  hand: [Mystical Elf, Mystical Elf, Mystical Elf, Mystical Elf, Mystical Elf]
  spells: [{card: Small Toll, define: {kind: trap, subtype: counter, effects: [{answers: {kind: monster}, cost: {discard: {count: 1}}, do: {gain-life: 100}}]}}]
play:
  - {attack: Goe Goe the Gallant Ninja}
  - {activate: Goe Goe the Gallant Ninja}
  - {activate: Small Toll, cost: Mystical Elf}
expect: {value: 2, under: {modern: {value: 4}}}
---
id: pool2-lightsworn-mill
title: Gragonith and Shire had to stay face-up to mill in 2010
question: How many cards are milled?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Gragonith, Lightsworn Dragon", "Shire, Lightsworn Spirit"]}
B: {spells: [Book of Moon, Compulsory Evacuation Device]}
play:
  - {phase: end}
  - {activate: Gragonith}
  - {activate: Book of Moon, target: Gragonith}
  - resolve
  - {activate: Shire}
  - {activate: Compulsory Evacuation Device, target: Shire}
expect: {A: {deck: 20}, under: {modern: {A: {deck: 15}}}}
---
id: guardian-eatos-may-send-the-opponents-equip-only
title: Guardian Eatos may send the opponent's equip only in 2010
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Guardian Eatos]}
B: {spells: [{card: Black Pendant, position: face-up, attached_to: Guardian Eatos}], graveyard: [Kozaky]}
play:
  - {activate: Guardian Eatos, target: Kozaky}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: heavy-mech-second-union
title: Heavy Mech Support Platform may join another union only today
question: May both be equipped?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head, Heavy Mech Support Platform]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - resolve
  - {activate: Heavy Mech Support Platform, target: X-Head Cannon}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {verdict: legal}}}
---
id: hino-own-turn
title: Hino-Kagu-Tsuchi, attacked, empties the hand a turn sooner today
question: How many cards does B hold in A's turn?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [{card: Hino-Kagu-Tsuchi, position: defense}]}
B: {hand: [Kozaky], monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Hino-Kagu-Tsuchi}
  - {phase: main}
expect: {value: 1, under: {modern: {value: 0}}}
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
id: a-beaten-jowgen-still-stops-tragoedia-in-edison
title: A beaten Jowgen still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Jowgen the Spiritualist], hand: [Tragoedia]}
play:
  - {attack: Summoned Skull, target: Jowgen}
  - {activate: Tragoedia, at: after-damage-calculation}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: king-tiger-wanghu-destroys-what-arrives-with-it
title: King Tiger Wanghu destroys what arrives with it only in 2010
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Return from the Different Dimension], banished: [King Tiger Wanghu, Kozaky]}
play:
  - {activate: Return from the Different Dimension}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: a-beaten-koaki-meiru-drago-still-stops-tragoedia
title: A beaten Koa'ki Meiru Drago still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Koa'ki Meiru Drago], hand: [Tragoedia]}
play:
  - {attack: Summoned Skull, target: Koa'ki Meiru Drago}
  - {activate: Tragoedia, at: after-damage-calculation}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: pool2-lady-panther
title: Lady Panther could be used before the battle in 2010
question: Does the beaten monster go on the deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Lady Panther, Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Lady Panther}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summoned Skull}
expect: {A: {deck: 21, graveyard: [Lady Panther]}, under: {modern: {verdict: illegal}}}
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
id: pool2-peacekeeper
title: Machina Peacekeeper may join another union today
question: Can it equip a monster that has a union?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cyber Dragon, Machina Gearframe, Machina Peacekeeper]}
play:
  - {activate: Machina Gearframe, effect: equip, target: Cyber Dragon}
  - resolve
  - {activate: Machina Peacekeeper, effect: equip, target: Cyber Dragon}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {A: {monsters: [Cyber Dragon]}}}}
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
id: pool2-ryu-ran-level
title: Manga Ryu-Ran's tributes went by its level in 2010
question: Is one tribute enough after Cost Down?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Manga Ryu-Ran, Cost Down, Fissure], monsters: [Celtic Guardian], spells: [{card: Toon World, position: face-up}]}
play:
  - {activate: Cost Down, cost: Fissure}
  - {special_summon: Manga Ryu-Ran}
expect: {A: {monsters: [Manga Ryu-Ran]}, under: {modern: {verdict: illegal}}}
---
id: manticore-of-darkness-may-send-a-set-monster
title: Manticore of Darkness may send a set monster only in 2010
question: Can it return?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Foolish Burial], deck: [Manticore of Darkness, 5], monsters: [{card: Nimble Momonga, position: set}]}
play:
  - {activate: Foolish Burial}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Nimble Momonga}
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
id: night-assailant-takes-back-another-copy-only-in
title: Night Assailant takes back another copy only in 2010
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Lightning Vortex, Night Assailant], graveyard: [Night Assailant]}
B: {monsters: [Kozaky]}
play:
  - {activate: Lightning Vortex}
expect: {value: 1, under: {modern: {value: 0}}}
---
id: pool2-nitro
title: Nitro Warrior gains 1000 once, and attacks again
question: Does it activate at the end of the damage step, between its two attacks?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Nitro Warrior, at: damage-step-end}
A: {monsters: [Nitro Warrior], hand: [Blue Medicine]}
B: {monsters: [Celtic Guardian, {card: Mystical Elf, position: defense}]}
play:
  - {activate: Blue Medicine}
  - {phase: battle}
  - {attack: Nitro Warrior, target: Celtic Guardian}
  - {activate: Nitro Warrior, target: Mystical Elf}
  - {attack: Nitro Warrior, target: Mystical Elf}
expect: {answer: yes, B: {life: 3600}, under: {modern: {answer: no, B: {life: 3600}}}}
---
id: nobleman-eater-alone
title: Alone on the field, Nobleman-Eater Bug destroys itself in Edison only
question: Is it destroyed?
asks: {destroyed: Nobleman-Eater Bug}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Nobleman-Eater Bug, position: set}]}
play:
  - {flip_summon: Nobleman-Eater Bug}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: paladin-other-dragon
title: Today Paladin of White Dragon also stops a Blue-Eyes that it did not summon
question: May the other one attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Paladin of White Dragon, {card: Blue-Eyes White Dragon, id: old}], deck: [Blue-Eyes White Dragon, 5]}
play:
  - {activate: Paladin of White Dragon}
  - {phase: battle}
  - {attack: old}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 3}}}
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
id: spell-canceller-lets-a-face-up-spells-effect
title: Spell Canceller lets a face-up spell's effect be activated only in 2010
question: Can Mass Driver be used?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Kozaky], spells: [{card: Mass Driver, position: face-up}]}
B: {monsters: [Spell Canceller]}
play:
  - {activate: Mass Driver}
expect: {answer: yes, B: {life: 8000}, under: {modern: {answer: no, verdict: illegal}}}
---
id: two-strike-ninjas-may-both-dodge-only-in
title: Two Strike Ninjas may both dodge only in 2010
question: Can the second one dodge?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Strike Ninja, id: one}, {card: Strike Ninja, id: two}], graveyard: [Kozaky, Kozaky, Summoned Skull, Summoned Skull]}
play:
  - {activate: one, cost: [Kozaky, Kozaky]}
  - resolve
  - {activate: two}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: stygian-sergeants-attacks-a-third-time-only-in
title: Stygian Sergeants attacks a third time only in 2010
question: Is the third attack legal?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Kozaky, Mystical Elf, Celtic Guardian]}
play:
  - {attack: Stygian Sergeants, target: Kozaky}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Mystical Elf}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Celtic Guardian}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: summoner-of-illusions-tributes-as-a-cost-only
title: Summoner of Illusions tributes as a cost only in 2010
question: Is Kozaky tributed although the effect is negated?
asks: {tributed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Summoner of Illusions, position: set}, Kozaky], extra: [Ryu Senshi]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Divine Wrath}
expect: {answer: yes, under: {modern: {answer: no}}}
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
id: pool2-stealth-union
title: Stealth Union takes an opposing monster only today
question: Can it equip Celtic Guardian?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Super Vehicroid - Stealth Union]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Super Vehicroid - Stealth Union, target: Celtic Guardian}
expect: {verdict: illegal, under: {modern: {B: {monsters: []}}}}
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
id: saturn-opposing-sanctuary
title: In 2010 the opponent's Sanctuary serves Saturn
question: Can Saturn use its effect?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [The Agent of Judgment - Saturn]}
B: {life: 6000, spells: [{card: The Sanctuary in the Sky, position: face-up}]}
play:
  - {activate: The Agent of Judgment - Saturn}
expect: {answer: yes, B: {life: 4000}, under: {modern: {answer: no, verdict: illegal}}}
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
id: pool2-turbo
title: Turbo Synchron summons after a lost battle only today
question: Can it summon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Turbo Synchron], hand: [Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Turbo Synchron, target: Summoned Skull}
  - {activate: Turbo Synchron, effect: summon}
expect: {verdict: illegal, under: {modern: {A: {monsters: [Celtic Guardian]}}}}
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
id: pool2-scattershot
title: A Scattershot fired by Blaze Accelerator dealt no damage in 2010
question: How much damage is dealt?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Volcanic Scattershot], spells: [{card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blaze Accelerator, target: Summoned Skull}
expect: {B: {life: 8000, monsters: []}, under: {modern: {B: {life: 7500, monsters: []}}}}
---
id: vw-revival
title: VW-Tiger Catapult can be revived only since its erratum
question: May it be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [VW-Tiger Catapult]}
play:
  - {activate: Call of the Haunted, target: VW-Tiger Catapult}
expect: {verdict: illegal, under: {modern: {verdict: legal}}}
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
id: w-wing-against-effects
title: W-Wing Catapult stands in against effects only today
question: Is V-Tiger Jet destroyed?
asks: {destroyed: V-Tiger Jet}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [V-Tiger Jet, W-Wing Catapult], hand: [Dark Hole]}
play:
  - {activate: W-Wing Catapult, target: V-Tiger Jet}
  - resolve
  - {activate: Dark Hole}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: a-banished-xyz-dragon-cannon-can-return-only
title: A banished XYZ-Dragon Cannon can return only today
question: Can it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [D.D.R. - Different Dimension Reincarnation, Kozaky], banished: [XYZ-Dragon Cannon]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, target: XYZ-Dragon Cannon}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
