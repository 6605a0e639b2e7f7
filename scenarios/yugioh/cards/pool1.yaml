# Yu-Gi-Oh!: errata, and what the cases from ocgcore do not reach.
# The cases are model-labelled, from the cards' texts and rulings.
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
id: two-aliens-each-weaken-a-monster-with-an
title: Two Aliens each weaken a monster with an A-Counter
question: What ATK does Luster Dragon battle with?
asks: {battles-with: Luster Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Alien Warrior, Alien Kid]}
B: {monsters: [{card: Luster Dragon, counters: {A: 1}}]}
play:
  - {attack: Alien Warrior, target: Luster Dragon}
expect: {value: 1300}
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
id: departed-is-banished-when-it-loses-a-battle
title: Departed is banished when it loses a battle
question: Where is it?
asks: {where: Destiny HERO - Departed}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Destiny HERO - Departed]}
play:
  - {attack: Summoned Skull, target: Destiny HERO - Departed}
expect: {value: banished}
---
id: the-dark-ruler-on-tails-takes-the-field
title: The Dark Ruler on tails takes the field with it
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force EX - The Dark Ruler, Tribute to The Doomed, Luster Dragon], monsters: [Mystical Elf, Celtic Guardian, Summoned Skull]}
B: {monsters: [Kozaky]}
play:
  - {special_summon: Arcana Force EX - The Dark Ruler}
  - {activate: Arcana Force EX - The Dark Ruler, toss: tails}
  - {activate: Tribute to The Doomed, target: Arcana Force EX - The Dark Ruler}
expect: {answer: yes}
---
id: the-fool-on-tails-negates-the-opponents-targeting
title: The Fool on tails negates the opponent's targeting card
question: Is Book of Moon negated?
asks: {negated: Book of Moon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force 0 - The Fool]}
B: {spells: [Book of Moon]}
play:
  - {summon: Arcana Force 0 - The Fool}
  - {activate: Arcana Force 0 - The Fool, toss: tails}
  - resolve
  - {activate: Book of Moon}
expect: {answer: yes}
---
id: the-magician-on-heads-doubles-after-a-spell
title: The Magician on heads doubles after a spell
question: What is its ATK?
asks: {atk: Arcana Force I - The Magician}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force I - The Magician, Final Flame]}
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - {activate: Final Flame}
expect: {value: 2200}
---
id: the-lovers-on-tails-forbid-an-arcana-force
title: The Lovers on tails forbid an Arcana Force tribute summon
question: Can Temperance be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force XIV - Temperance], monsters: [{card: Arcana Force VI - The Lovers, position: set}]}
play:
  - {flip_summon: Arcana Force VI - The Lovers}
  - {activate: Arcana Force VI - The Lovers, toss: tails}
  - {summon: Arcana Force XIV - Temperance}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: the-chariot-on-tails-changes-sides
title: The Chariot on tails changes sides
question: Who controls it?
asks: {changes-sides: Arcana Force VII - The Chariot}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force VII - The Chariot]}
play:
  - {summon: Arcana Force VII - The Chariot}
  - {activate: Arcana Force VII - The Chariot, toss: tails}
expect: {answer: yes, B: {monsters: [Arcana Force VII - The Chariot]}}
---
id: temperance-on-tails-halves-the-opponents-battle-damage
title: Temperance on tails halves the opponent's battle damage
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force XIV - Temperance], monsters: [Kozaky]}
play:
  - {summon: Arcana Force XIV - Temperance}
  - {activate: Arcana Force XIV - Temperance, toss: tails}
  - {phase: battle}
  - {attack: Arcana Force XIV - Temperance}
expect: {value: 6800}
---
id: the-moon-on-tails-gives-a-monster-away
title: The Moon on tails gives a monster away
question: Does Kozaky change sides?
asks: {changes-sides: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Arcana Force XVIII - The Moon, position: set}, Kozaky]}
play:
  - {flip_summon: Arcana Force XVIII - The Moon}
  - {activate: Arcana Force XVIII - The Moon, toss: tails}
  - {phase: end}
  - {activate: Arcana Force XVIII - The Moon, target: Kozaky}
expect: {answer: yes}
---
id: the-world-on-tails-returns-the-top-of
title: The World on tails returns the top of the opponent's graveyard
question: Is Book of Moon returned?
asks: {to-hand: Book of Moon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Arcana Force XXI - The World, position: set}, Celtic Guardian]}
B: {graveyard: [Kozaky], spells: [Book of Moon]}
play:
  - {flip_summon: Arcana Force XXI - The World}
  - {activate: Arcana Force XXI - The World, toss: tails}
  - {activate: Book of Moon, target: Celtic Guardian}
  - {phase: main2}
  - {phase: standby}
expect: {answer: yes}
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
id: dark-lucius-lv6-levels-up-after-it-has
title: Dark Lucius LV6 levels up after it has negated an effect
question: Can it level up?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: standby
A: {monsters: [Dark Lucius LV4], deck: [5, Dark Lucius LV6, {card: Dark Lucius LV8, effects: ignored}]}
B: {monsters: [Kozaky, Sangan]}
play:
  - {phase: battle}
  - {attack: Dark Lucius LV4, target: Kozaky}
  - {phase: draw}
  - {phase: standby}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV4}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV6}
expect: {answer: yes}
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
id: desrook-archfiend-revives-terrorking-in-the-damage-step
title: Desrook Archfiend revives Terrorking in the damage step
question: Is Terrorking summoned?
asks: {summoned: Terrorking Archfiend}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Terrorking Archfiend], hand: [Desrook Archfiend]}
play:
  - {attack: Summoned Skull, target: Terrorking Archfiend}
  - {activate: Desrook Archfiend}
expect: {answer: yes}
---
id: ancient-gear-cannon-bars-traps-in-the-battle
title: Ancient Gear Cannon bars traps in the battle phase
question: Can Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ancient Gear Cannon, Kozaky]}
B: {spells: [Mirror Force]}
play:
  - {activate: Ancient Gear Cannon}
  - {phase: battle}
  - {attack: Kozaky}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: djinn-presider-makes-the-ritual-monster-draw
title: Djinn Presider makes the ritual monster draw
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Presider of Rituals]}
B: {monsters: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - {phase: battle}
  - {attack: Super War-Lion, target: Kozaky}
expect: {answer: yes}
---
id: alien-hypnos-captive-is-destroyed-with-its-last
title: Alien Hypno's captive is destroyed with its last counter
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Hypno]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}]}
play:
  - {summon: Alien Hypno}
  - {activate: Alien Hypno, target: Kozaky}
  - {phase: draw}
expect: {answer: yes}
---
id: alien-mother-raises-a-monster-that-had-an
title: Alien Mother raises a monster that had an A-Counter
question: Is Kozaky summoned?
asks: {summoned: Kozaky}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Alien Mother]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}]}
play:
  - {attack: Alien Mother, target: Kozaky}
  - {phase: main2}
expect: {answer: yes}
