# Yu-Gi-Oh!: cards that put a price or a ban on a deed, or move cards in unusual ways.
# The cases are model-labelled, from the cards' texts and the sources named.
id: gardna-set-negates
title: A set Big Shield Gardna negates a spell that targets it
question: Does it change sides?
asks: {changes-sides: Big Shield Gardna}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mind Control]}
B: {monsters: [{card: Big Shield Gardna, position: set}]}
play: [{activate: Mind Control, target: Big Shield Gardna}]
expect: {answer: no, B: {monsters: [{card: Big Shield Gardna, position: defense}]}}
---
id: cyber-jar-positions
title: Cyber Jar summons in attack position or set
question: How many cards does A hold?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Cyber Jar, position: set}], deck: [Sangan, Celtic Guardian, Jinzo, Raimei, Gift Card, 5]}
B: {deck: [Raimei]}
play: [{flip_summon: Cyber Jar}, {activate: Cyber Jar, position: [attack, set]}]
expect: {value: 3, A: {monsters: [{card: Sangan, position: attack}, {card: Celtic Guardian, position: set}]}, B: {hand: [Raimei]}}
---
id: simorgh-book
title: Dark Simorgh stops the opponent's Book of Moon
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Book of Moon]}
B: {monsters: [Dark Simorgh]}
play: [{activate: Book of Moon, target: Dark Simorgh}]
expect: {answer: no, verdict: illegal}
---
id: intervention-set
title: Under Light of Intervention a set is a face-up summon
question: In which position is Sangan?
asks: {position: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Sangan]}
B: {spells: [{card: Light of Intervention, position: face-up}]}
play: [{set: Sangan}]
expect: {value: defense}
---
id: mausoleum-own-summon
title: Mausoleum of the Emperor uses up the turn's normal summon
question: May Sangan be summoned too?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon, Sangan], spells: [{card: Mausoleum of the Emperor, position: face-up}]}
play: [{activate: Mausoleum of the Emperor, effect: two}, {summon: Sangan}]
expect: {answer: no, verdict: illegal, stopped_at: 2, A: {life: 6000, monsters: [Blue-Eyes White Dragon]}}
---
id: non-fusion-area
title: Non-Fusion Area stops Polymerization
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play: [{activate: Polymerization}]
expect: {answer: no, verdict: illegal}
---
id: rite-under-necrovalley
title: Rite of Spirit works under Necrovalley
question: Is the target summoned?
asks: {summoned: Gravekeeper's Assailant}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Rite of Spirit, {card: Necrovalley, position: face-up}], graveyard: [Gravekeeper's Assailant]}
play: [{activate: Rite of Spirit, target: Gravekeeper's Assailant}]
expect: {answer: yes}
---
id: solidarity-one-race
title: Solidarity raises monsters of the graveyard's one type
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Solidarity], monsters: [Celtic Guardian, Sangan], graveyard: [Karate Man]}
play: [{activate: Solidarity}]
expect: {value: 2200, A: {monsters: [Celtic Guardian, {card: Sangan, atk: 1000}]}}
---
id: mirror-wall-twice
title: Two Mirror Walls leave a quarter of the ATK
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}, Mirror Wall]}
play: [{attack: Blue-Eyes White Dragon}, {activate: Mirror Wall (2), at: damage-step-start}]
expect: {value: 750}
---
id: wheel-after-book
title: Nightmare Wheel keeps a monster that is turned face-down
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {hand: [Book of Moon], spells: [Nightmare Wheel]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Nightmare Wheel, target: Celtic Guardian}, resolve, {activate: Book of Moon, target: Celtic Guardian}, {phase: main}]
expect: {value: 500}
---
id: morphing-jar-2-counts
title: The second Morphing Jar digs for as many monsters as were returned
question: How many monsters has B?
asks: {count: monsters, of: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: "Morphing Jar #2", position: set}], deck: []}
B: {monsters: [Celtic Guardian, Celtic Guardian], deck: []}
play: [{flip_summon: "Morphing Jar #2"}]
expect: {value: 2, A: {monsters: [{card: "Morphing Jar #2", position: set}]}}
---
id: vandalgyon-spell
title: Van'Dalgyon deals 1500 after a counter trap negates a spell
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei]}
B: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Solemn Judgment]}
play: [{activate: Raimei}, {activate: Solemn Judgment}, {activate: Van'Dalgyon the Dark Dragon Lord}]
expect: {value: 1500}
---
id: exchange-owner
title: A card taken by Exchange goes to its owner's graveyard
question: How many cards are in B's graveyard after A uses B's Raimei?
asks: {count: graveyard, of: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Exchange, Sangan]}
B: {hand: [Raimei]}
play: [{activate: Exchange}, resolve, {activate: Raimei, by: A}]
expect: {value: 1, B: {hand: [Sangan], life: 7700}}
---
id: paracide-drawn
title: Parasite Paracide is summoned by the player who draws it
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Parasite Paracide, position: set}]}
B: {deck: []}
play: [{flip_summon: Parasite Paracide}, {phase: draw}]
expect: {value: 1000, B: {monsters: [{card: Parasite Paracide, position: defense}]}}
---
id: reverse-trap-field
title: Reverse Trap turns a gain into a loss
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian], spells: [Reverse Trap, {card: Gaia Power, position: face-up}]}
play: [{activate: Reverse Trap}]
expect: {value: 900}
---
id: bait-doll-forces
title: Bait Doll makes a trap resolve whose timing is right
question: Does B draw?
asks: {draws: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Bait Doll]}
B: {spells: [Jar of Greed]}
play: [{activate: Bait Doll, target: Jar of Greed}]
expect: {answer: yes, A: {deck: 21}, B: {graveyard: [Jar of Greed]}}
---
id: bait-doll-destroys
title: Bait Doll destroys a trap whose timing is wrong
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Bait Doll]}
B: {spells: [Mirror Force]}
play: [{activate: Bait Doll, target: Mirror Force}]
expect: {answer: yes}
---
id: prohibition-hand
title: Prohibition stops the named card in the hand
question: May Raimei be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Prohibition, Raimei]}
play: [{activate: Prohibition, choose: Raimei}, resolve, {activate: Raimei}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: prohibition-already-set
title: Prohibition spares a card that was already set
question: Does B draw?
asks: {draws: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Prohibition]}
B: {spells: [Jar of Greed]}
play: [{activate: Prohibition, choose: Jar of Greed}, resolve, {activate: Jar of Greed}]
expect: {answer: yes}
---
id: chain-energy-each
title: Chain Energy takes 500 for each card played from the hand
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei, Sangan, Gift Card], spells: [Jar of Greed]}
B: {spells: [{card: Chain Energy, position: face-up}]}
play: [{activate: Raimei}, {activate: Jar of Greed}, {summon: Sangan}, {set: Gift Card}]
expect: {value: 6500}
---
id: chain-energy-unpaid
title: A player who cannot pay for Chain Energy cannot summon
question: May Sangan be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {life: 400, hand: [Sangan]}
B: {spells: [{card: Chain Energy, position: face-up}]}
play: [{summon: Sangan}]
expect: {answer: no, verdict: illegal}
---
id: convulsion-draw
title: Under Convulsion of Nature the bottom card is drawn
question: Where is Sangan after the draw?
asks: {where: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Convulsion of Nature], spells: [Jar of Greed], deck: [5, Sangan]}
play: [{activate: Convulsion of Nature}, resolve, {activate: Jar of Greed}]
expect: {value: hand}
---
id: curse-of-darkness-typhoon
title: In 2010 Curse of Darkness deals its damage before Typhoon destroys it
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/curse-of-darkness.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [{card: Curse of Darkness, position: face-up}]}
play: [{activate: Mystical Space Typhoon, target: Curse of Darkness}]
expect: {value: 1000, under: {modern: {value: 0}}}
---
id: colosseum-tribute
title: Kaiser Colosseum allows a tribute summon that keeps the numbers level
question: May Summoned Skull be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [{card: Kaiser Colosseum, position: face-up}]}
play: [{summon: Summoned Skull}]
expect: {answer: yes}
---
id: colosseum-second
title: Kaiser Colosseum stops a second monster
question: May Sangan be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Sangan], monsters: [Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [{card: Kaiser Colosseum, position: face-up}]}
play: [{summon: Sangan}]
expect: {answer: no, verdict: illegal}
---
id: last-will-later
title: Last Will summons later in the turn, without a chain
question: Is Mystical Elf summoned?
asks: {summoned: Mystical Elf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Last Will, Summoned Skull], monsters: [Celtic Guardian], deck: [Mystical Elf, 5]}
play: [{activate: Last Will}, {summon: Summoned Skull}, {activate: Last Will}]
expect: {answer: yes, chains: [[Last Will]]}
---
id: last-will-effect-by-name
title: A play may name the effect that Last Will has given itself
question: Is Mystical Elf summoned?
asks: {summoned: Mystical Elf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Last Will, Summoned Skull], monsters: [Celtic Guardian], deck: [Mystical Elf, 5]}
play: [{activate: Last Will, effect: 1}, {summon: Summoned Skull}, {activate: Last Will, effect: summon}]
expect: {answer: yes, chains: [[Last Will]]}
---
id: phantom-of-chaos-copied-effect-by-number
title: The effect that Phantom of Chaos has copied is its second
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Phantom of Chaos], graveyard: [Exiled Force]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Phantom of Chaos, effect: 1}, resolve, {activate: Phantom of Chaos, effect: 2, target: Celtic Guardian}]
expect: {answer: yes}
---
id: phantom-of-chaos-nothing-copied
title: Phantom of Chaos has no second effect before it has copied one
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Phantom of Chaos], graveyard: [Exiled Force]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Phantom of Chaos, effect: 2, target: Celtic Guardian}]
expect: {answer: no, verdict: illegal}
---
id: quickdraw-other-synchro
title: Quickdraw Synchron is no material for a monster that names no Synchron
question: May Goyo Guardian be summoned?
asks: legal
ruleset: edison
source: The card's text
A: {monsters: [Quickdraw Synchron, Level Eater], extra: [Goyo Guardian]}
play: [{special_summon: Goyo Guardian}]
expect: {answer: no, verdict: illegal}
---
id: counter-cleaner-kinds
title: Counter Cleaner removes counters of every kind
question: How many are left on Sangan?
asks: {counters: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Counter Cleaner], monsters: [{card: Sangan, counters: {A: 2, fog: 1}}]}
play: [{activate: Counter Cleaner}]
expect: {value: 0}
---
id: cannon-pays-with-itself
title: Wave-Motion Cannon resolves although it has sent itself
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Wave-Motion Cannon]}
play: [{activate: Wave-Motion Cannon}, {phase: main}, {phase: main}, {activate: Wave-Motion Cannon}]
expect: {value: 1000}
---
id: watcher-morphing-jar
title: Gravekeeper's Watcher negates a flip summoned Morphing Jar
question: Is it negated?
asks: {negated: Morphing Jar}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Morphing Jar, position: set}]}
B: {hand: [Gravekeeper's Watcher]}
play: [{flip_summon: Morphing Jar}, {activate: Gravekeeper's Watcher}]
expect: {answer: yes}
---
id: second-toss-stands
title: With Second Coin Toss the second result stands
question: Is the target destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Barrel Dragon], spells: [{card: Second Coin Toss, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Barrel Dragon, target: Celtic Guardian, toss: [tails, tails, tails, heads, heads, tails], choose: yes}]
expect: {answer: yes}
---
id: citadel-pays
title: Magical Citadel of Endymion pays for Breaker
question: Is the set card destroyed?
asks: {destroyed: Jar of Greed}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Breaker the Magical Warrior], spells: [{card: Magical Citadel of Endymion, position: face-up, counters: 2}]}
B: {spells: [Jar of Greed]}
play: [{activate: Breaker the Magical Warrior, effect: destroy, target: Jar of Greed}]
expect: {answer: yes, A: {spells: [{card: Magical Citadel of Endymion, counters: 1}]}}
---
id: goblin-of-greed-cost
title: Goblin of Greed stops a discard as a cost
question: May Raigeki Break be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Sangan], spells: [Raigeki Break]}
B: {monsters: [Goblin of Greed]}
play: [{activate: Raigeki Break, target: Goblin of Greed}]
expect: {answer: no, verdict: illegal}
---
id: earth-grows
title: Fortune Lady Earth deals 400 when its level rises
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Fortune Lady Earth]}
play: [{phase: main}]
expect: {value: 400, A: {monsters: [{card: Fortune Lady Earth, atk: 2800}]}}
---
id: question-wrong
title: Question summons the bottom monster after a wrong guess
question: Is Sangan summoned?
asks: {summoned: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Question], graveyard: [Raimei, Sangan, Celtic Guardian]}
play: [{activate: Question, choose: Celtic Guardian}]
expect: {answer: yes}
---
id: last-turn-battle
title: Last Turn is won by the monster that survives its battle
question: Does B win?
asks: {wins: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/l/last-turn.html
A: {hand: [Raimei], monsters: [Sangan], deck: [Celtic Guardian, 5]}
B: {life: 500, monsters: [Summoned Skull], spells: [Last Turn]}
play: [{activate: Last Turn}, {phase: draw}]
expect: {answer: yes, winner: B, A: {life: 8000}}
---
id: lamp-own-side
title: Ancient Lamp sends the attack to the attacker's own monster
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {monsters: [{card: Ancient Lamp, position: set}]}
play: [{attack: Summoned Skull, target: Ancient Lamp}, {activate: Ancient Lamp, effect: deflect, target: Celtic Guardian}]
expect: {value: 1100, A: {monsters: [Summoned Skull]}, B: {monsters: [Ancient Lamp]}}
---
id: obelisk-solemn
title: The normal summon of Obelisk cannot be negated
question: May Solemn Judgment answer it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Obelisk the Tormentor], monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play: [{summon: Obelisk the Tormentor}, {activate: Solemn Judgment}]
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: grimoire-hand-limit
title: Dark World Grimoire summons a monster that is discarded for the hand limit
question: Is Sangan summoned?
asks: {summoned: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Sangan, Raimei, Raimei, Raimei, Gift Card, Gift Card, Gift Card], spells: [{card: Dark World Grimoire, position: face-up}]}
play: [{phase: draw, discard: Sangan}, {activate: Dark World Grimoire, at: hand-limit}]
expect: {answer: yes}
---
id: royal-solemn
title: In 2010 Curse of Royal may answer Solemn Judgment on a spell
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/curse-of-royal.html
A: {hand: [Raimei], spells: [Curse of Royal]}
B: {spells: [Solemn Judgment]}
play: [{activate: Raimei}, {activate: Solemn Judgment}, {activate: Curse of Royal}]
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: inti-next-standby
title: Sun Dragon Inti brings back Quilla in the next turn's standby phase
question: Is Quilla summoned?
asks: {summoned: Moon Dragon Quilla}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hammer Shot], monsters: [Sun Dragon Inti], graveyard: [{card: Moon Dragon Quilla, effects: ignored}]}
play: [{activate: Hammer Shot}, {phase: main}, {activate: Sun Dragon Inti, at: standby-phase}]
expect: {answer: yes}
---
id: viper-option
title: An Option Token follows Victory Viper's ATK
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Victory Viper XX03]}
B: {monsters: [Sheep Token], spells: [Skull Dice]}
play: [{attack: Victory Viper XX03, target: Sheep Token}, {activate: Victory Viper XX03, effect: token}, resolve, {activate: Skull Dice, die: 2}]
expect: {value: 1000}
---
id: swords-destroyed-in-chain
title: Swords of Revealing Light flips the monsters although it is destroyed in the chain
question: Is Mystical Elf turned face-up?
asks: {turned: Mystical Elf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Swords of Revealing Light]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Mystical Space Typhoon]}
play: [{activate: Swords of Revealing Light}, {activate: Mystical Space Typhoon, target: Swords of Revealing Light}]
expect: {answer: yes}
---
id: vanitys-call-all
title: Vanity's Call negates every earlier link
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raimei], spells: [Jar of Greed, Gift Card]}
B: {spells: [Vanity's Call]}
play: [{activate: Raimei}, {activate: Jar of Greed}, {activate: Gift Card}, {activate: Vanity's Call}]
expect: {value: 0, A: {hand: []}, B: {life: 4000}}
---
id: eccentric-from-hand
title: Eccentric Boy takes its other material from the hand
question: Is Black Rose Dragon summoned?
asks: {summoned: Black Rose Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Celtic Guardian], monsters: [Eccentric Boy, Mystical Elf], extra: [Black Rose Dragon]}
play: [{special_summon: Black Rose Dragon}]
expect: {answer: yes, A: {hand: [], monsters: [Black Rose Dragon, Mystical Elf]}}
---
id: ojama-token-at-start
title: An Ojama Token that is there at the start cannot be tributed for a summon
question: May Summoned Skull be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Ojama Token]}
play: [{summon: Summoned Skull}]
expect: {answer: no, verdict: illegal}
---
id: ojama-token-damage
title: An Ojama Token that is there at the start costs 300 when it is destroyed
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hammer Shot], monsters: [Ojama Token]}
play: [{activate: Hammer Shot}]
expect: {value: 300}
---
id: hex-sealed-light
title: The Light - Hex-Sealed Fusion stands in for a Cyber Dragon
question: Is Cyber Twin Dragon summoned?
asks: {summoned: Cyber Twin Dragon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [The Light - Hex-Sealed Fusion, Cyber Dragon], extra: [Cyber Twin Dragon]}
play: [{activate: The Light - Hex-Sealed Fusion}]
expect: {answer: yes, A: {monsters: [Cyber Twin Dragon]}}
---
id: valkyrion-from-hand
title: Valkyrion takes its tributes from the hand and the field
question: Is it summoned?
asks: {summoned: Valkyrion the Magna Warrior}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Valkyrion the Magna Warrior, Alpha The Magnet Warrior, Beta The Magnet Warrior], monsters: [Gamma The Magnet Warrior]}
play: [{special_summon: Valkyrion the Magna Warrior}]
expect: {answer: yes, A: {hand: []}}
---
id: majestic-red-needs-archfiend
title: Majestic Red Dragon needs Red Dragon Archfiend itself
question: May Stardust Dragon take its place?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Majestic Dragon, effects: ignored}, Stardust Dragon, Kuriboh], extra: [Majestic Red Dragon]}
play: [{special_summon: Majestic Red Dragon}]
expect: {answer: no, verdict: illegal}
---
id: majestic-red-summoned
title: Majestic Red Dragon is made with Red Dragon Archfiend and one more
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Majestic Dragon, effects: ignored}, Red Dragon Archfiend, Kuriboh], extra: [Majestic Red Dragon]}
play: [{special_summon: Majestic Red Dragon}]
expect: {answer: yes}
---
id: necrovalley-divine-wrath
title: Necrovalley does not negate Divine Wrath against an effect in the graveyard
question: Is Sangan negated?
asks: {negated: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hammer Shot], monsters: [Sangan], deck: [Kuriboh, 5]}
B: {hand: [Mystical Elf], spells: [Divine Wrath, {card: Necrovalley, position: face-up}]}
play: [{activate: Hammer Shot}, resolve, {activate: Sangan}, {activate: Divine Wrath}]
expect: {answer: yes, A: {hand: []}}
---
id: lab-extra-summon
title: Brain Research Lab's extra summon costs 1000 when it leaves
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/brain-research-lab.html
A: {hand: [Krebons, Psychic Snail, Mystical Space Typhoon], spells: [{card: Brain Research Lab, position: face-up}]}
play: [{summon: Krebons}, {summon: Psychic Snail}, {activate: Mystical Space Typhoon, target: Brain Research Lab}]
expect: {value: 1000, A: {monsters: [Krebons, Psychic Snail]}}
---
id: lab-own-summon
title: The turn's own summon puts no counter on Brain Research Lab
question: How much damage does A take?
asks: {damage: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/brain-research-lab.html
A: {hand: [Krebons, Mystical Space Typhoon], spells: [{card: Brain Research Lab, position: face-up}]}
play: [{summon: Krebons}, {activate: Mystical Space Typhoon, target: Brain Research Lab}]
expect: {value: 0}
---
id: lab-extra-first
title: Brain Research Lab's extra summon may come before the turn's own
question: May Celtic Guardian be summoned?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/brain-research-lab.html
A: {hand: [Krebons, Celtic Guardian], spells: [{card: Brain Research Lab, position: face-up}]}
play: [{summon: Krebons, choose: yes}, {summon: Celtic Guardian}]
expect: {answer: yes}
---
id: lab-pays
title: A counter on Brain Research Lab pays for Krebons
question: What life has B left?
asks: {life: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/brain-research-lab.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Krebons], spells: [{card: Brain Research Lab, position: face-up}]}
play: [{attack: Celtic Guardian, target: Krebons}, {activate: Krebons, choose: yes}]
expect: {value: 8000, B: {monsters: [Krebons]}}
---
id: lab-needs-life
title: Brain Research Lab does not pay what its player could not
question: May Krebons be used?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/brain-research-lab.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {life: 500, monsters: [Krebons], spells: [{card: Brain Research Lab, position: face-up}]}
play: [{attack: Celtic Guardian, target: Krebons}, {activate: Krebons}]
expect: {answer: no, verdict: illegal}
---
id: collapse-scapegoat
title: Under Spatial Collapse, Scapegoat and its tokens need all five places
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {hand: [Scapegoat], monsters: [Sangan]}
B: {spells: [{card: Spatial Collapse, position: face-up}]}
play: [{activate: Scapegoat}]
expect: {answer: no, verdict: illegal}
---
id: collapse-scapegoat-alone
title: Under Spatial Collapse, Scapegoat may be used on an empty field
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {hand: [Scapegoat]}
B: {spells: [{card: Spatial Collapse, position: face-up}]}
play: [{activate: Scapegoat}]
expect: {answer: yes}
---
id: collapse-control
title: Under Spatial Collapse, a player with four cards cannot use Change of Heart
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {hand: [Change of Heart], monsters: [Sangan, Kuriboh], spells: [Raimei, Waboku]}
B: {monsters: [Celtic Guardian], spells: [{card: Spatial Collapse, position: face-up}]}
play: [{activate: Change of Heart, target: Celtic Guardian}]
expect: {answer: no, verdict: illegal}
---
id: collapse-tribute
title: Under Spatial Collapse, a player with five cards may still tribute summon
question: May Jinzo be summoned?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {hand: [Jinzo], monsters: [Mystical Elf, Kuriboh], spells: [Raimei, Waboku, Scapegoat]}
B: {spells: [{card: Spatial Collapse, position: face-up}]}
play: [{summon: Jinzo, tribute: Kuriboh}]
expect: {answer: yes}
---
id: collapse-excess
title: Cards that came in answer to Spatial Collapse are cut down to five
question: How many monsters has B?
asks: {count: monsters, of: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {spells: [Spatial Collapse]}
B: {monsters: [Kuriboh], spells: [Scapegoat, Waboku]}
play: [{activate: Spatial Collapse}, {activate: Scapegoat, choose: Kuriboh}]
expect: {value: 4}
---
id: collapse-full
title: Under Spatial Collapse, a player with five cards cannot play a spell from the hand
question: May it be used?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/spatial-collapse.html
A: {hand: [Raimei], monsters: [Mystical Elf, Kuriboh, Celtic Guardian], spells: [Jar of Greed, Waboku]}
B: {spells: [{card: Spatial Collapse, position: face-up}]}
play: [{activate: Raimei}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
