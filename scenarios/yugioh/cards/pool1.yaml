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
question: Is Compulsory Evacuation Device negated?
asks: {negated: Compulsory Evacuation Device}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force 0 - The Fool]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {summon: Arcana Force 0 - The Fool}
  - {activate: Arcana Force 0 - The Fool, toss: tails}
  - resolve
  - {activate: Compulsory Evacuation Device}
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
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, {card: Dark Lucius LV8, effects: ignored}]}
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
---
id: alien-mars-negates-a-monster-with-an-a
title: Alien Mars negates a monster with an A-Counter
question: Can a trap be used under Jinzo?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Mars], spells: [Jar of Greed]}
B: {monsters: [{card: Jinzo, counters: {A: 1}}]}
play:
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: alien-telepath-trades-an-a-counter-for-a
title: Alien Telepath trades an A-Counter for a spell or trap
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Telepath]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}], spells: [Mirror Force]}
play:
  - {activate: Alien Telepath, target: Mirror Force}
expect: {answer: yes}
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
id: cyber-shark-needs-no-tribute-beside-a-water
title: Cyber Shark needs no tribute beside a WATER monster
question: Are both on the field?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Beelze Frog], hand: [Cyber Shark]}
play:
  - {summon: Cyber Shark, tribute: []}
expect: {value: 2}
---
id: chick-the-yellow-returns-a-card-after-battle
title: Chick the Yellow returns a card after battle damage
question: Is Mirror Force returned?
asks: {to-hand: Mirror Force}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Scorpion - Chick the Yellow]}
B: {spells: [Mirror Force]}
play:
  - {attack: Dark Scorpion - Chick the Yellow}
  - {activate: Dark Scorpion - Chick the Yellow, effect: return, target: Mirror Force}
expect: {answer: yes}
---
id: djinn-cursenchanter-negates-synchro-monsters
title: Djinn Cursenchanter negates synchro monsters
question: What is Colossal Fighter's ATK?
asks: {atk: Colossal Fighter}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Cursenchanter of Rituals]}
B: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian]}
play:
  - {activate: War-Lion Ritual}
expect: {value: 2800}
---
id: djinn-disserere-shields-the-ritual-monster-from-traps
title: Djinn Disserere shields the ritual monster from traps
question: Is it destroyed?
asks: {destroyed: Super War-Lion}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Summoned Skull], graveyard: [Djinn Disserere of Rituals], monsters: []}
B: {spells: [Torrential Tribute], monsters: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: no}
---
id: djinn-prognosticator-makes-the-opponent-discard
title: Djinn Prognosticator makes the opponent discard
question: Is Kozaky discarded?
asks: {discarded: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Prognosticator of Rituals]}
B: {hand: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - {phase: battle}
  - {attack: Super War-Lion}
expect: {answer: yes}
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
id: a-revived-allure-queen-lv7-cannot-take-a
title: A revived Allure Queen LV7 cannot take a monster
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [Allure Queen LV7]}
B: {monsters: [Kozaky]}
play:
  - {activate: Call of the Haunted}
  - resolve
  - {activate: Allure Queen LV7}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: chrysalis-chicky-gives-way-to-its-neo-spacian
title: Chrysalis Chicky gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Air Hummingbird}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Chicky], hand: [{card: Neo-Spacian Air Hummingbird, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Chicky}
expect: {answer: yes}
---
id: chrysalis-larva-gives-way-to-its-neo-spacian
title: Chrysalis Larva gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Flare Scarab}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Larva], hand: [{card: Neo-Spacian Flare Scarab, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Larva}
expect: {answer: yes}
---
id: chrysalis-mole-gives-way-to-its-neo-spacian
title: Chrysalis Mole gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Grand Mole}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Mole], hand: [{card: Neo-Spacian Grand Mole, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Mole}
expect: {answer: yes}
---
id: chrysalis-pinny-gives-way-to-its-neo-spacian
title: Chrysalis Pinny gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Glow Moss}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Pinny], hand: [{card: Neo-Spacian Glow Moss, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Pinny}
expect: {answer: yes}
---
id: a-charmer-loses-a-monster-whose-attribute-no
title: In 2010 a Charmer loses a monster whose attribute no longer fits
question: Does A keep only Eria?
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
