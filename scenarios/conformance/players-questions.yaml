# Questions in players' words, each on the board that `judge ask` builds for it. The answers are model-labelled.
id: modern-asked-mystical-space-typhoon-mirror-force
question: Does MST negate mirror force if i chain it?
ruleset: modern
tags: [conformance]
asks: {not: {works: Mirror Force}}
phase: battle
A: {monsters: [{card: a monster, position: attack, atk: 1000, def: 1000, level: 4}, {card: a second monster, atk: 1000, def: 1000, level: 4}], spells: [Mystical Space Typhoon]}
B: {spells: [Mirror Force], monsters: [{card: a weak monster, atk: 100, def: 1000, level: 4}]}
play: [{attack: a second monster, target: a weak monster}, {activate: Mirror Force}, {activate: Mystical Space Typhoon, target: Mirror Force}]
expect: {answer: no}
---
id: edison-asked-imperial-iron-wall-dark-armed-dragon
question: Imperial iron wall is up, can DAD still pop a card even tho i cant banish from grave?
ruleset: edison
tags: [conformance]
asks: legal
A: {monsters: [Dark Armed Dragon], graveyard: [{card: a DARK monster, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, attribute: DARK}}]}
B: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [{card: Imperial Iron Wall, position: face-up}]}
play: [{activate: Dark Armed Dragon, target: a monster}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-ryko-stardust-dragon
question: I attack into a set ryko and it targets my stardust. can stardust negate it in the damage step?
ruleset: edison
tags: [conformance]
asks: {negated: 'Ryko, Lightsworn Hunter'}
phase: battle
A: {monsters: [{card: a strong monster, atk: 4000, def: 1000, level: 4}, Stardust Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play: [{attack: a strong monster, target: 'Ryko, Lightsworn Hunter'}, {activate: 'Ryko, Lightsworn Hunter', target: Stardust Dragon}, {activate: Stardust Dragon, effect: negate, at: resolve-effects}]
expect: {answer: yes}
---
id: edison-asked-ehren-ryko
question: Ehren attacks my set ryko and spins it. do i still get the flip effect?
ruleset: edison
tags: [conformance]
turn: B
asks: {works: 'Ryko, Lightsworn Hunter'}
phase: battle
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: ['Ehren, Lightsworn Monk']}
play: [{attack: 'Ehren, Lightsworn Monk', target: 'Ryko, Lightsworn Hunter'}, {activate: 'Ehren, Lightsworn Monk', effect: shuffle}, {activate: 'Ryko, Lightsworn Hunter', choose: [Unknown card, Unknown card, Unknown card], target: []}]
expect: {answer: yes}
---
id: edison-asked-dark-armed-dragon-bottomless-trap-hole
question: I summon DAD, can i call prio and pop something before he gets to BTH?
ruleset: edison
tags: [conformance]
asks: {destroyed: any, by: Dark Armed Dragon}
A: {hand: [Dark Armed Dragon], graveyard: [{card: a DARK monster, id: c2, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, attribute: DARK}}, {card: a DARK monster, id: c3, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, attribute: DARK}}, {card: a DARK monster, id: c4, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, attribute: DARK}}]}
B: {spells: [Bottomless Trap Hole]}
play: [{special_summon: Dark Armed Dragon}, {activate: Dark Armed Dragon, at: summon-response, target: Bottomless Trap Hole}]
expect: {answer: yes}
---
id: edison-asked-peten-the-dark-clown-caius-the
question: I tribute peten for caius, do i get another peten?
ruleset: edison
tags: [conformance]
asks: {activates: c3}
A: {hand: [Caius the Shadow Monarch, {card: Peten the Dark Clown, id: c5}], monsters: [{card: Peten the Dark Clown, id: c3}]}
play: [{summon: Caius the Shadow Monarch, tribute: c3}]
expect: {answer: no}
---
id: edison-asked-solemn-judgment-call-of-the-haunted
question: Can i solemn the monster they bring back with call of the haunted?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
A: {spells: [Solemn Judgment]}
B: {spells: [Call of the Haunted], graveyard: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{activate: Call of the Haunted, target: a monster}, {activate: Solemn Judgment, effect: summon}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-marshmallon
question: I attack a set marshmallon, do i take 1000?
ruleset: edison
tags: [conformance]
asks: {damage: A, is: 1000, by: Marshmallon}
phase: battle
A: {monsters: [{card: a strong monster, atk: 4000, def: 1000, level: 4}]}
B: {monsters: [{card: Marshmallon, position: set}]}
play: [{attack: a strong monster, target: Marshmallon}]
expect: {answer: yes}
---
id: edison-asked-jinzo-dimensional-prison
question: My opp attacks with jinzo, can i d-prison it?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
phase: battle
A: {spells: [Dimensional Prison]}
B: {monsters: [Jinzo]}
play: [{attack: Jinzo}, {activate: Dimensional Prison}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-kuriboh-gorz-the-emissary-of-darkness
question: I take a direct attack but use kuriboh, can i still summon gorz?
ruleset: edison
tags: [conformance]
turn: B
asks: {summoned: Gorz the Emissary of Darkness, by: Gorz the Emissary of Darkness}
phase: battle
A: {hand: [Kuriboh, Gorz the Emissary of Darkness]}
B: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{attack: a monster}, {activate: Kuriboh}]
expect: {answer: no}
---
id: edison-asked-mystic-tomato-smashing-ground
question: Does tomato float if it's destroyed by smashing ground?
ruleset: edison
tags: [conformance]
turn: B
asks: {activates: Mystic Tomato}
A: {monsters: [Mystic Tomato]}
B: {hand: [Smashing Ground]}
play: [{activate: Smashing Ground, choose: Mystic Tomato}]
expect: {answer: no}
---
id: edison-asked-my-body-as-a-shield-smashing
question: I'm at 1500 life, can i use my body as a shield on smashing ground?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
A: {life: 1500, monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [My Body as a Shield]}
B: {hand: [Smashing Ground]}
play: [{activate: Smashing Ground}, {activate: My Body as a Shield}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-wulf-ryko
question: Does wulf trigger if ryko mills it?
ruleset: edison
tags: [conformance]
asks: {activates: 'Wulf, Lightsworn Beast'}
A: {deck: ['Wulf, Lightsworn Beast', 10], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{flip_summon: 'Ryko, Lightsworn Hunter'}, {activate: 'Ryko, Lightsworn Hunter', target: a monster}, {activate: 'Wulf, Lightsworn Beast'}]
expect: {answer: yes}
---
id: edison-asked-caius-the-shadow-monarch-bottomless-trap
question: I summon caius, they bottomless, i chain book of moon on caius. does it get banished?
ruleset: edison
tags: [conformance]
asks: {banished: Caius the Shadow Monarch}
A: {hand: [Caius the Shadow Monarch], monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [Book of Moon]}
B: {spells: [Bottomless Trap Hole]}
play: [{summon: Caius the Shadow Monarch, tribute: a monster}, {activate: Caius the Shadow Monarch, target: Bottomless Trap Hole}, {activate: Bottomless Trap Hole}, {activate: Book of Moon, target: Caius the Shadow Monarch}]
expect: {answer: no}
---
id: edison-asked-exiled-force-skill-drain
question: I use exiled force and they chain skill drain. does it still destroy?
ruleset: edison
tags: [conformance]
asks: {destroyed: any, by: Exiled Force}
A: {monsters: [Exiled Force]}
B: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [Skill Drain]}
play: [{activate: Exiled Force, target: a monster}, {activate: Skill Drain}]
expect: {answer: yes}
---
id: edison-asked-breaker-the-magical-warrior-skill-drain
question: Does breaker still pop backrow under skill drain
ruleset: edison
tags: [conformance]
asks: legal
A: {monsters: [{card: Breaker the Magical Warrior, counters: {spell: 1}}]}
B: {spells: [{card: a spell, define: {kind: spell, subtype: [normal], effects: {do: {gain-life: 100}}}}, {card: Skill Drain, position: face-up}]}
play: [{activate: Breaker the Magical Warrior, effect: destroy, target: a spell}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-bottomless-trap-hole
question: Can i bottomless a 1400 atk monster?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
A: {spells: [Bottomless Trap Hole]}
B: {hand: [{card: a monster with 1400 ATK, atk: 1400, def: 1000, level: 4}]}
play: [{summon: a monster with 1400 ATK}, {activate: Bottomless Trap Hole}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-elemental-hero-stratos-bottomless-trap-hole
question: Opp normal summons stratos, can i chain bottomless to its effect?
ruleset: edison
tags: [conformance]
turn: B
asks: {chained: Bottomless Trap Hole, to: Elemental HERO Stratos}
A: {spells: [{card: a spell, define: {kind: spell, subtype: [normal], effects: {do: {gain-life: 100}}}}, Bottomless Trap Hole]}
B: {hand: [Elemental HERO Stratos], monsters: [{card: a HERO monster, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, archetypes: [HERO]}}]}
play: [{summon: Elemental HERO Stratos}, {activate: Elemental HERO Stratos, effect: destroy, choose: [yes, a spell]}, {activate: Bottomless Trap Hole}]
expect: {answer: yes}
---
id: edison-asked-card-trooper-mirror-force
question: Does card trooper draw if it's destroyed by mirror force?
ruleset: edison
tags: [conformance]
asks: {draws: any, by: Card Trooper}
phase: battle
A: {monsters: [Card Trooper]}
B: {spells: [Mirror Force]}
play: [{attack: Card Trooper}, {activate: Mirror Force}]
expect: {answer: yes}
---
id: edison-asked-ryko-torrential-tribute
question: Does ryko's effect go off if it's destroyed by torrential while face down?
ruleset: edison
tags: [conformance]
asks: {activates: 'Ryko, Lightsworn Hunter'}
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], hand: [{card: a second monster, atk: 1000, def: 1000, level: 4}]}
B: {spells: [Torrential Tribute], monsters: [{card: a monster, id: c4, atk: 1000, def: 1000, level: 4}, {card: a monster, id: c5, atk: 1000, def: 1000, level: 4}]}
play: [{summon: a second monster}, {activate: Torrential Tribute}]
expect: {answer: no}
---
id: edison-asked-shura-the-blue-flame-mystic-tomato
question: Shura kills tomato in battle, do i get shura's effect?
ruleset: edison
tags: [conformance]
asks: {works: Blackwing - Shura the Blue Flame}
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [10, {card: a Blackwing monster with 1000 ATK, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, archetypes: [Blackwing]}}]}
B: {monsters: [Mystic Tomato]}
play: [{attack: Blackwing - Shura the Blue Flame, target: Mystic Tomato}, {activate: Blackwing - Shura the Blue Flame}]
expect: {answer: yes}
---
id: modern-asked-goyo-guardian-sheep-token
question: Goyo attacks a sheep token and destroys it, can i take it?
ruleset: modern
tags: [conformance]
asks: {activates: Goyo Guardian}
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Sheep Token]}
play: [{attack: Goyo Guardian, target: Sheep Token}]
expect: {answer: no}
---
id: edison-asked-sangan-raiza-the-storm-monarch
question: I tribute sangan for raiza, do i still search?
ruleset: edison
tags: [conformance]
asks: {to-hand: any, by: Sangan}
A: {hand: [Raiza the Storm Monarch], monsters: [Sangan], deck: [10, {card: a monster with 1000 ATK, atk: 1000, def: 1000, level: 4}]}
play: [{summon: Raiza the Storm Monarch, tribute: Sangan}]
expect: {answer: yes}
---
id: edison-asked-mirror-force-book-of-moon
question: I attack, he mirror forces, i chain book on my attacker. does it survive?
ruleset: edison
tags: [conformance]
asks: {where: a monster, is: field}
phase: battle
A: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [Book of Moon]}
B: {spells: [Mirror Force]}
play: [{attack: a monster}, {activate: Mirror Force}, {activate: Book of Moon, target: a monster}]
expect: {answer: yes}
---
id: edison-asked-cyber-dragon
question: Can i special summon cyber dragon if i control a monster?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Cyber Dragon], monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{special_summon: Cyber Dragon}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-shura-the-blue-flame-cyber-dragon
question: My shura attacks their cyber dragon, do i win the battle?
ruleset: edison
tags: [conformance]
asks: {destroyed: Cyber Dragon, by: battle}
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame]}
B: {monsters: [Cyber Dragon]}
play: [{attack: Blackwing - Shura the Blue Flame, target: Cyber Dragon}]
expect: {answer: no}
---
id: edison-asked-mystical-space-typhoon-bottomless-trap-hole
question: He chains mst to my bottomless, does his monster still get banished?
ruleset: edison
tags: [conformance]
turn: B
asks: {banished: a monster with 1500 ATK}
A: {spells: [Bottomless Trap Hole]}
B: {hand: [{card: a monster with 1500 ATK, atk: 1500, def: 1000, level: 4}], spells: [Mystical Space Typhoon]}
play: [{summon: a monster with 1500 ATK}, {activate: Bottomless Trap Hole}, {activate: Mystical Space Typhoon}]
expect: {answer: yes}
---
id: edison-asked-mystic-tomato-caius-the-shadow-monarch
question: My tomato dies in battle, can i summon caius?
ruleset: edison
tags: [conformance]
turn: B
asks: {activates: Mystic Tomato}
phase: battle
A: {monsters: [Mystic Tomato], deck: [10, Caius the Shadow Monarch]}
B: {monsters: [{card: a strong monster, atk: 4000, def: 1000, level: 4}]}
play: [{attack: a strong monster, target: Mystic Tomato}]
expect: {answer: no}
---
id: edison-asked-shura-the-blue-flame-kalut-the
question: He attacks my shura, can i drop kalut on his attack?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [{card: a strong monster, atk: 4000, def: 1000, level: 4}]}
play: [{attack: a strong monster, target: Blackwing - Shura the Blue Flame}, {activate: Blackwing - Kalut the Moon Shadow}]
expect: {answer: yes}
---
id: edison-asked-luster-dragon-mind-control
question: Took his luster dragon with mind control. can i attack with it?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Mind Control]}
B: {monsters: [Luster Dragon]}
play: [{activate: Mind Control, target: Luster Dragon}, {phase: battle}, {attack: Luster Dragon}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-brain-control-luster-dragon
question: I brain control his luster dragon. can i attack with it?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Brain Control]}
B: {monsters: [Luster Dragon]}
play: [{activate: Brain Control, target: Luster Dragon}, {phase: battle}, {attack: Luster Dragon}]
expect: {answer: yes}
---
id: edison-asked-shura-the-blue-flame-sangan
question: My shura attacks his sangan, is there battle damage?
ruleset: edison
tags: [conformance]
asks: {damaged: any}
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame]}
B: {monsters: [Sangan], deck: [10, {card: a monster with 1000 ATK, atk: 1000, def: 1000, level: 4}]}
play: [{attack: Blackwing - Shura the Blue Flame, target: Sangan}]
expect: {answer: yes}
---
id: edison-asked-dark-bribe-mirror-force
question: My opponent bribes my mirror force, do i draw a card?
ruleset: edison
tags: [conformance]
turn: B
asks: {draws: A}
phase: battle
A: {spells: [Mirror Force], monsters: [{card: a weak monster, atk: 100, def: 1000, level: 4}]}
B: {monsters: [{card: a second monster, atk: 1000, def: 1000, level: 4}], spells: [Dark Bribe]}
play: [{attack: a second monster, target: a weak monster}, {activate: Mirror Force}, {activate: Dark Bribe}]
expect: {answer: yes}
---
id: edison-asked-brain-control-book-of-moon
question: I activate brain control and he chains book of moon on the target, do i still take it?
ruleset: edison
tags: [conformance]
asks: {changes-sides: a monster, by: Brain Control}
A: {hand: [Brain Control]}
B: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [Book of Moon]}
play: [{activate: Brain Control, target: a monster}, {activate: Book of Moon, target: a monster}]
expect: {answer: no}
---
id: edison-asked-compulsory-evacuation-device
question: We're already in dmg step, can he still flip compulse on my attacker
ruleset: edison
tags: [conformance]
asks: legal
phase: battle
A: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
B: {spells: [{card: Compulsory Evacuation Device, position: set}]}
play: [{attack: a monster}, {activate: Compulsory Evacuation Device, target: a monster, at: damage-step-start}]
expect: {answer: no, verdict: illegal}
---
id: modern-asked-heavy-storm-waboku
question: He activates heavy storm, can i chain waboku? it was set last turn
ruleset: modern
tags: [conformance]
turn: B
asks: {chained: Waboku}
A: {spells: [{card: a spell, define: {kind: spell, subtype: [normal], effects: {do: {gain-life: 100}}}}, Waboku]}
B: {spells: [{card: Heavy Storm, position: set}]}
play: [{activate: Heavy Storm}, {activate: Waboku}]
expect: {answer: yes}
---
id: edison-asked-dandylion-raiza-the-storm-monarch
question: I tribute dandylion for raiza. do i still get the fluff tokens?
ruleset: edison
tags: [conformance]
asks: {summoned: any, by: Dandylion}
A: {hand: [Raiza the Storm Monarch], monsters: [Dandylion]}
play: [{summon: Raiza the Storm Monarch, tribute: Dandylion}]
expect: {answer: yes}
---
id: edison-asked-mirror-force
question: My set monster just got flipped by the attack, can i mirror force now?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
phase: battle
A: {monsters: [{card: a monster, position: set, atk: 1000, def: 1000, level: 4}], spells: [Mirror Force]}
B: {monsters: [{card: a strong monster, atk: 4000, def: 1000, level: 4}]}
play: [{attack: a strong monster, target: a monster}, {activate: Mirror Force, at: flip}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-flamvell-firedog-mystic-tomato
question: Firedog runs over a tomato, can i get flamvell magician from the deck?
ruleset: edison
tags: [conformance]
asks: {summoned: Flamvell Magician, by: Flamvell Firedog}
phase: battle
A: {monsters: [Flamvell Firedog], deck: [10, Flamvell Magician]}
B: {monsters: [Mystic Tomato]}
play: [{attack: Flamvell Firedog, target: Mystic Tomato}, {activate: Flamvell Firedog}]
expect: {answer: yes}
---
id: modern-asked-d-d-crow-sangan
question: I searched d.d. crow with sangan, can i use it this turn?
ruleset: modern
tags: [conformance]
asks: legal
A: {monsters: [Sangan], deck: [10, D.D. Crow]}
B: {spells: [{card: a destruction spell, define: {kind: spell, subtype: [quick-play], effects: {target: {from: field, side: opponent}, do: {destroy: target}}}}], graveyard: [{card: a second monster, atk: 1000, def: 1000, level: 4}]}
play: [{activate: a destruction spell, target: Sangan}, {activate: Sangan, choose: D.D. Crow}, {activate: D.D. Crow, target: a second monster}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-sangan-exiled-force
question: I used sangan to search exiled force, can i use its effect this turn?
ruleset: edison
tags: [conformance]
asks: {activates: Sangan}
A: {monsters: [Sangan], deck: [10, Exiled Force]}
B: {spells: [{card: a destruction spell, define: {kind: spell, subtype: [quick-play], effects: {target: {from: field, side: opponent}, do: {destroy: target}}}}]}
play: [{activate: a destruction spell, target: Sangan}, {activate: Sangan, choose: Exiled Force}]
expect: {answer: yes}
---
id: modern-asked-sangan
question: Two sangans die in the same turn, do i get both searches?
ruleset: modern
tags: [conformance]
turn: B
asks: {activates: c5}
phase: battle
A: {monsters: [{card: Sangan, id: c1}, {card: Sangan, id: c5}]}
B: {monsters: [{card: a strong monster, id: c4, atk: 4000, def: 1000, level: 4}, {card: a strong monster, id: c8, atk: 4000, def: 1000, level: 4}]}
play: [{attack: c4, target: c1}, {attack: c8, target: c5}]
expect: {answer: no}
---
id: edison-asked-sheep-token-caius-the-shadow-monarch
question: I have two goat tokens from last turn. can i tribute one for caius?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Caius the Shadow Monarch], monsters: [{card: Sheep Token, id: c3}, {card: Sheep Token, id: c4}]}
play: [{summon: Caius the Shadow Monarch, tribute: c3}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-jinzo-book-of-moon
question: If jinzo gets booked can i use traps again?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Book of Moon], spells: [{card: a normal trap, id: c3}, {card: a normal trap, id: c4}]}
B: {monsters: [Jinzo]}
play: [{activate: Book of Moon, target: Jinzo}, {activate: c3}, resolve, {activate: c4}]
expect: {answer: yes}
---
id: modern-asked-spirit-reaper-airknight-parshath
question: He attacks my reaper with airknight while i have waboku active. does he draw?
ruleset: modern
tags: [conformance]
turn: B
asks: {draws: B}
A: {spells: [Waboku], monsters: [Spirit Reaper]}
B: {monsters: [Airknight Parshath]}
play: [{activate: Waboku}, {phase: battle}, {attack: Airknight Parshath, target: Spirit Reaper}]
expect: {answer: no}
---
id: modern-asked-dust-tornado-sakuretsu-armor
question: If i dust tornado his sakuretsu in response is my attacker saved?
ruleset: modern
tags: [conformance]
asks: {where: a monster, is: field}
phase: battle
A: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [Dust Tornado]}
B: {spells: [Sakuretsu Armor]}
play: [{attack: a monster}, {activate: Sakuretsu Armor}, {activate: Dust Tornado, choose: yes, target: Sakuretsu Armor}]
expect: {answer: no}
---
id: edison-asked-elemental-hero-stratos
question: I summon stratos and use his search. do i also have priority to use an ignition effect?
ruleset: edison
tags: [conformance]
asks: legal
A: {hand: [Elemental HERO Stratos], deck: [10, {card: a HERO monster, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, archetypes: [HERO]}}], monsters: [an effect monster]}
play: [{summon: Elemental HERO Stratos}, {activate: Elemental HERO Stratos, effect: search}, {activate: an effect monster, at: summon-response}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-don-zaloog
question: Don zaloog attacks over a smaller attack position monster, do i get the discard?
ruleset: edison
tags: [conformance]
asks: {discarded: any, by: Don Zaloog}
phase: battle
A: {monsters: [Don Zaloog]}
B: {hand: [{card: a monster, atk: 1000, def: 1000, level: 4}], monsters: [{card: a weak monster, position: attack, atk: 100, def: 1000, level: 4}]}
play: [{attack: Don Zaloog, target: a weak monster}, {activate: Don Zaloog, effect: discard}]
expect: {answer: yes}
---
id: modern-asked-skill-drain-ally-of-justice-catastor
question: Does skill drain stop catastor from destroying the monster it battles?
ruleset: modern
tags: [conformance]
turn: B
asks: {not: {destroyed: a weak LIGHT monster, by: Ally of Justice Catastor}}
phase: battle
A: {monsters: [{card: a weak LIGHT monster, define: {kind: monster, subtype: [normal], atk: 100, def: 1000, level: 4, attribute: LIGHT}}], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Ally of Justice Catastor]}
play: [{attack: Ally of Justice Catastor, target: a weak LIGHT monster}, {activate: Ally of Justice Catastor}]
expect: {answer: yes}
---
id: edison-asked-skill-drain-jinzo
question: Skill drain is already up and he summons jinzo. is jinzo negated?
ruleset: edison
tags: [conformance]
turn: B
asks: {negated: Jinzo}
B: {hand: [Jinzo], monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [{card: Skill Drain, position: face-up}]}
play: [{summon: Jinzo, tribute: a monster}]
expect: {answer: yes}
---
id: edison-asked-blizzard-the-far-north-shura-the
question: Can blizzard bring back shura when i normal summon it?
ruleset: edison
tags: [conformance]
asks: {summoned: Blackwing - Shura the Blue Flame, by: Blackwing - Blizzard the Far North}
A: {hand: [Blackwing - Blizzard the Far North], graveyard: [Blackwing - Shura the Blue Flame]}
play: [{summon: Blackwing - Blizzard the Far North}, {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}]
expect: {answer: yes}
---
id: edison-asked-mystic-tomato-sakuretsu-armor
question: Tomato gets hit by sakuretsu, do i get to summon?
ruleset: edison
tags: [conformance]
asks: {activates: Mystic Tomato}
phase: battle
A: {monsters: [Mystic Tomato]}
B: {spells: [Sakuretsu Armor]}
play: [{attack: Mystic Tomato}, {activate: Sakuretsu Armor}]
expect: {answer: no}
---
id: edison-asked-goyo-guardian-ally-of-justice-catastor
question: Goyo attacks my Catastor. Is Goyo destroyed before damage calculation?
ruleset: edison
tags: [conformance]
turn: B
asks: {all: [{destroyed: Goyo Guardian}, {not: {battles: Goyo Guardian}}]}
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Goyo Guardian]}
play: [{attack: Goyo Guardian, target: Ally of Justice Catastor}]
expect: {answer: yes}
---
id: modern-asked-axe-of-despair-book-of-moon
question: Does axe of despair go to the grave if the monster gets booked?
ruleset: modern
tags: [conformance]
turn: B
asks: {to-graveyard: Axe of Despair}
A: {monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}], spells: [{card: Axe of Despair, position: face-up, attached_to: a monster}]}
B: {hand: [Book of Moon]}
play: [{activate: Book of Moon, target: a monster}, {activate: Axe of Despair, effect: return, cost: a monster}]
expect: {answer: yes}
---
id: modern-asked-call-of-the-haunted
question: Can call of the haunted revive a monster from my opponents grave?
ruleset: modern
tags: [conformance]
asks: legal
A: {spells: [Call of the Haunted]}
B: {graveyard: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{activate: Call of the Haunted, target: a monster}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-mystical-space-typhoon-call-of-the
question: Does mst stop a continuous trap like call of the haunted if i chain it?
ruleset: edison
tags: [conformance]
turn: B
asks: {not: {works: Call of the Haunted}}
A: {spells: [Mystical Space Typhoon]}
B: {spells: [Call of the Haunted], graveyard: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{activate: Call of the Haunted, target: a monster}, {activate: Mystical Space Typhoon, target: Call of the Haunted}]
expect: {answer: yes}
---
id: edison-asked-call-of-the-haunted-d-d
question: He targets a monster with call of the haunted and i chain crow on it, does that stop the summon?
ruleset: edison
tags: [conformance]
turn: B
asks: {not: {summoned: a monster, by: Call of the Haunted}}
A: {hand: [D.D. Crow]}
B: {spells: [Call of the Haunted], graveyard: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
play: [{activate: Call of the Haunted, target: a monster}, {activate: D.D. Crow, target: a monster}]
expect: {answer: yes}
---
id: edison-asked-d-d-warrior-lady-mystic-tomato
question: Ddwl attacks mystic tomato and banishes it, does tomato trigger?
ruleset: edison
tags: [conformance]
turn: B
asks: {activates: Mystic Tomato}
phase: battle
A: {monsters: [Mystic Tomato]}
B: {monsters: [D.D. Warrior Lady]}
play: [{attack: D.D. Warrior Lady, target: Mystic Tomato}, {activate: D.D. Warrior Lady}]
expect: {answer: no}
---
id: edison-asked-caius-the-shadow-monarch-battle-fader
question: Is it so that B takes damage?
ruleset: edison
tags: [conformance]
asks: {damaged: B}
A: {hand: [Caius the Shadow Monarch], monsters: [{card: a monster, atk: 1000, def: 1000, level: 4}]}
B: {monsters: [Battle Fader]}
play: [{summon: Caius the Shadow Monarch, tribute: a monster}, {activate: Caius the Shadow Monarch, target: Battle Fader}]
expect: {answer: yes}
---
id: edison-asked-brionac-goblin-zombie
question: Synchro Brionac using Goblin Zombie and Plague. Opponent has Bottomless. Do I have priority to bounce his backrow before he can flip it?
ruleset: edison
tags: [conformance]
asks: legal
A: {extra: ['Brionac, Dragon of the Ice Barrier'], monsters: [Plaguespreader Zombie, Goblin Zombie], deck: [10, {card: a Zombie monster with 1000 DEF, define: {kind: monster, subtype: [normal], atk: 1000, def: 1000, level: 4, race: Zombie}}]}
B: {spells: [{card: Bottomless Trap Hole, position: set}]}
play: [{special_summon: 'Brionac, Dragon of the Ice Barrier', cost: [Goblin Zombie, Plaguespreader Zombie]}, {activate: 'Brionac, Dragon of the Ice Barrier', target: Bottomless Trap Hole, at: summon-response, cost: a Zombie monster with 1000 DEF}]
expect: {answer: no, verdict: illegal}
---
id: edison-asked-solemn-judgment-stardust-dragon
question: If i solemn their stardust synchro can they still bring it back with call of the haunted?
ruleset: edison
tags: [conformance]
turn: B
asks: legal
A: {spells: [Solemn Judgment]}
B: {extra: [Stardust Dragon], monsters: [{card: a level 3 tuner monster, define: {kind: monster, subtype: [tuner], atk: 1000, def: 1000, level: 3}}, {card: a level 5 monster, atk: 1000, def: 1000, level: 5}], spells: [Call of the Haunted]}
play: [{special_summon: Stardust Dragon}, {activate: Solemn Judgment, effect: summon}, {activate: Call of the Haunted, target: Stardust Dragon}]
expect: {answer: no, verdict: illegal}
