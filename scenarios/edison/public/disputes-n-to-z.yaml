# Disputes at the table, by card from N to Z: Edison, then Goat and Starlight.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-dispute-grand-mole-optional
title: Grand Mole's effect is optional, so it may battle as usual
question: Neo-Spacian Grand Mole attacks a weaker monster. Must its effect activate and return both monsters to the hand?
asks: {activates: Neo-Spacian Grand Mole}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [Skull Servant]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Skull Servant}
expect: {answer: no, A: {monsters: [Neo-Spacian Grand Mole]}, B: {graveyard: [Skull Servant]}}
---
id: edison-dispute-crossout-snowman-eater
title: Snowman Eater is no flip monster, so Nobleman of Crossout leaves its copies in the deck
question: Nobleman of Crossout hits a set Snowman Eater, with another in the deck. Are both banished?
asks: {count: banished, of: B, is: 2}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Snowman Eater, id: target, position: set}], deck: [Snowman Eater, 10]}
play:
  - {activate: Nobleman of Crossout, target: target}
expect: {answer: no, B: {banished: [Snowman Eater], deck: 11}}
---
id: edison-dispute-ojama-trio-zones
title: Ojama Trio needs three free zones on the opponent's field
question: My opponent has only two free monster zones. Can I activate Ojama Trio?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/o/ojama-trio.html
A: {spells: [Ojama Trio]}
B: {monsters: [Celtic Guardian, Mystical Elf, Battle Ox]}
play:
  - {activate: Ojama Trio}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-phantom-of-chaos-tuner
title: Phantom of Chaos does not become a tuner by copying one
question: Phantom of Chaos copies a tuner. Can it be the tuner for a synchro summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos, Celtic Guardian], graveyard: [Krebons], extra: [Stardust Dragon]}
play:
  - {activate: Phantom of Chaos, target: Krebons}
  - {special_summon: Stardust Dragon, cost: [Phantom of Chaos, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-phantom-of-chaos-damage
title: Phantom of Chaos deals no battle damage, whatever ATK it has copied
question: Phantom of Chaos copies a monster with 2400 ATK and attacks directly. How much battle damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Caius the Shadow Monarch]}
play:
  - {activate: Phantom of Chaos, target: Caius the Shadow Monarch}
  - {phase: battle}
  - {attack: Phantom of Chaos}
expect: {value: 0, B: {life: 8000}}
---
id: edison-dispute-wind-blast-swords
title: Wind Blast may target a face-up Swords of Revealing Light, which stays on the field
question: Can Phoenix Wing Wind Blast put a face-up Swords of Revealing Light on top of the deck?
asks: {to-deck: Swords of Revealing Light}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {hand: [Swords of Revealing Light]}
B: {spells: [Phoenix Wing Wind Blast], hand: [Celtic Guardian]}
play:
  - {activate: Swords of Revealing Light}
  - resolve
  - {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Swords of Revealing Light}
expect: {answer: yes, A: {spells: []}}
---
id: edison-dispute-prime-material-dragon-no-monster
title: Prime Material Dragon cannot negate an effect that destroys only spells and traps
question: Heavy Storm would destroy a set trap and no monster. Can Prime Material Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Heavy Storm]}
B: {monsters: [Prime Material Dragon], spells: [Mirror Force], hand: [Celtic Guardian]}
play:
  - {activate: Heavy Storm}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-raiza-before-bottomless
title: Raiza's effect is link 1 and Bottomless Trap Hole link 2
question: Bottomless Trap Hole answers the tribute summon of Raiza the Storm Monarch. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {hand: [Raiza the Storm Monarch], monsters: [Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [Bottomless Trap Hole]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
  - {activate: Raiza the Storm Monarch, target: Mystical Elf}
  - {activate: Bottomless Trap Hole}
expect: {value: [Raiza the Storm Monarch, Bottomless Trap Hole]}
---
id: edison-dispute-rekindling-necrovalley
title: Rekindling does not target, so it works under Necrovalley
question: Does Rekindling summon from the graveyard while Necrovalley is face-up?
asks: {summoned: Flamvell Firedog}
ruleset: edison
source: https://edisonrul.ing/cards/r/rekindling.html
A: {hand: [Rekindling], graveyard: [Flamvell Firedog]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Rekindling}
expect: {answer: yes}
---
id: edison-dispute-ryko-when-attacked
title: An attacked Ryko activates after damage calculation, before it goes to the graveyard
question: A set Ryko is attacked and loses the battle. When in the damage step does its flip effect activate?
asks: {when: {activates: 'Ryko, Lightsworn Hunter'}}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Celtic Guardian, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Celtic Guardian}
expect: {value: [resolve-effects]}
---
id: edison-dispute-sacred-phoenix-skill-drain
title: Sacred Phoenix returns under Skill Drain, but destroys no spells or traps
question: Sacred Phoenix of Nephthys is destroyed by an effect under Skill Drain. Does it return and leave the spells and traps on the field?
asks: {all: [{summoned: Sacred Phoenix of Nephthys}, {not: {destroyed: Skill Drain}}]}
ruleset: edison
source: https://edisonrul.ing/cards/s/sacred-phoenix-of-nephthys.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Sacred Phoenix of Nephthys]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes, A: {spells: [Skill Drain]}, B: {monsters: [Sacred Phoenix of Nephthys]}}
---
id: edison-dispute-sacred-phoenix-banished
title: Sacred Phoenix does not return after Bottomless Trap Hole banishes it
question: Bottomless Trap Hole destroys and banishes Sacred Phoenix of Nephthys. Is it back on the field after my next standby phase?
asks: {where: Sacred Phoenix of Nephthys, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/sacred-phoenix-of-nephthys.html
A: {monsters: [{card: Sacred Phoenix of Nephthys, position: set}]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {flip_summon: Sacred Phoenix of Nephthys}
  - {activate: Bottomless Trap Hole}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no, A: {banished: [Sacred Phoenix of Nephthys]}}
---
id: edison-dispute-secret-barrel-tokens
title: Secret Barrel counts tokens
question: My opponent has two Sheep Tokens and one card in hand. How much damage does Secret Barrel deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/secret-barrel.html
A: {spells: [Secret Barrel]}
B: {monsters: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}], hand: [Celtic Guardian]}
play:
  - {activate: Secret Barrel}
expect: {value: 600}
---
id: edison-dispute-shadow-imprisoning-mirror-hand
title: Shadow-Imprisoning Mirror does not reach Kalut, which activates in the hand
question: Does Shadow-Imprisoning Mirror negate Blackwing - Kalut the Moon Shadow?
asks: {negated: Blackwing - Kalut the Moon Shadow}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect: {answer: no, B: {life: 7400, graveyard: [Summoned Skull]}}
---
id: edison-dispute-skill-successor-graveyard
title: Skill Successor gives 800 ATK from the graveyard
question: I banish Skill Successor from my graveyard for a monster with 1400 ATK. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
A: {monsters: [Celtic Guardian], graveyard: [Skill Successor]}
play:
  - {activate: Skill Successor, target: Celtic Guardian}
expect: {value: 2200}
---
id: edison-dispute-stardust-return-oppression
title: Royal Oppression can negate the return of Stardust Dragon
question: Stardust Dragon activates in the end phase to return from the graveyard. Can Royal Oppression negate that?
asks: {negated: Stardust Dragon, by: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Smashing Ground], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon}
  - {activate: Royal Oppression}
expect: {answer: yes, B: {graveyard: [Stardust Dragon]}}
---
id: edison-dispute-summoner-monk-tribute
title: A face-up Summoner Monk cannot be tributed
question: Can I tribute a face-up Summoner Monk for a tribute summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {monsters: [Summoner Monk], hand: [Summoned Skull]}
play:
  - {summon: Summoned Skull, tribute: Summoner Monk}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-super-rejuvenation-hand-limit
title: Super Rejuvenation is too late after the discard for the hand limit
question: I discard a Dragon for the hand limit. Can I then activate Super Rejuvenation in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A:
  spells: [Super Rejuvenation]
  hand: [Luster Dragon, Celtic Guardian, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Mystical Elf]
play:
  - {phase: draw, discard: Luster Dragon}
  - {activate: Super Rejuvenation, at: hand-limit}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-thought-ruler-when
title: Thought Ruler Archfiend gains its life at the end of the damage step
question: Thought Ruler Archfiend destroys a monster by battle. When do I gain the life points?
asks: {when: {gains-life: A}}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Thought Ruler Archfiend, target: Celtic Guardian}
expect: {value: [damage-step-end], A: {life: 9400}}
---
id: edison-dispute-tragoedia-when
title: Tragoedia activates just after damage calculation, once battle damage is dealt
question: I take battle damage with Tragoedia in my hand. When in the damage step is it summoned?
asks: {when: {summoned: Tragoedia}}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Tragoedia]}
play:
  - {attack: Celtic Guardian}
  - {activate: Tragoedia, effect: summon}
expect: {value: [after-battle-damage]}
---
id: edison-dispute-tragoedia-atk
title: Tragoedia has 600 ATK for each card left in the hand
question: I summon Tragoedia from a hand of three cards, so two are left. What is its ATK?
asks: {atk: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Tragoedia, Mystical Elf, Battle Ox]}
play:
  - {attack: Celtic Guardian}
  - {activate: Tragoedia, effect: summon}
expect: {value: 1200}
---
id: edison-dispute-volcanic-shell-banished
title: Volcanic Shell searches nothing if it has left the graveyard, and its cost stays paid
question: D.D. Crow banishes Volcanic Shell in answer to its effect. Do I still add a Volcanic Shell from my deck?
asks: {to-hand: copy}
ruleset: edison
source: https://edisonrul.ing/cards/v/volcanic-shell.html
A: {graveyard: [{card: Volcanic Shell, id: used}], deck: [{card: Volcanic Shell, id: copy}, 10]}
B: {hand: [D.D. Crow]}
play:
  - {activate: used}
  - {activate: D.D. Crow, target: used}
expect: {answer: no, A: {life: 7500, hand: []}}
---
id: edison-dispute-wall-of-revealing-light-declared
title: Wall of Revealing Light stops an attack that is already declared
question: A monster with 1400 ATK has declared an attack, and I pay 2000 for Wall of Revealing Light. Does the attack still deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/w/wall-of-revealing-light.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Wall of Revealing Light]}
play:
  - {attack: Celtic Guardian}
  - {activate: Wall of Revealing Light, choose: 2000}
expect: {answer: no, B: {life: 6000}}
---
id: edison-dispute-wave-motion-cannon-own-phases
title: Wave-Motion Cannon counts only its controller's standby phases
question: Each player has had two standby phases since I played Wave-Motion Cannon. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/w/wave-motion-cannon.html
A: {hand: [Wave-Motion Cannon]}
play:
  - {activate: Wave-Motion Cannon}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
expect: {value: 2000}
---
id: edison-dispute-wulf-mandatory
title: Wulf's summon is mandatory
question: Wulf, Lightsworn Beast is sent from my deck to the graveyard. Must it be summoned, even if I do not want it?
asks: {summoned: 'Wulf, Lightsworn Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
A: {monsters: [Card Trooper], deck: ['Wulf, Lightsworn Beast', 10]}
play:
  - {activate: Card Trooper, choose: 1}
expect: {answer: yes}
---
id: edison-dispute-yubel-when
title: Yubel deals its damage before damage calculation
question: An attack position Yubel is attacked. When does its effect damage the attacking player?
asks: {when: {damaged: A, by: Yubel}}
ruleset: edison
source: https://edisonrul.ing/cards/y/yubel.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Yubel]}
play:
  - {attack: Celtic Guardian, target: Yubel}
expect: {value: [before-damage-calculation], A: {life: 6600}}
---
id: edison-dispute-zaborg-alone
title: Zaborg alone on the field must destroy itself
question: Zaborg the Thunder Monarch is tribute summoned and there is no other monster. Is it destroyed by its own effect?
asks: {destroyed: Zaborg the Thunder Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/z/zaborg-the-thunder-monarch.html
A: {hand: [Zaborg the Thunder Monarch], monsters: [Celtic Guardian]}
play:
  - {summon: Zaborg the Thunder Monarch, tribute: Celtic Guardian}
expect: {answer: yes}
---
id: edison-dispute-zombie-master-either-graveyard
title: Zombie Master may revive a Zombie from the opponent's graveyard
question: Can Zombie Master summon a Zombie from my opponent's graveyard?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Celtic Guardian]}
B: {graveyard: [Pyramid Turtle]}
play:
  - {activate: Zombie Master, cost: Celtic Guardian, target: Pyramid Turtle}
expect: {answer: yes, A: {monsters: [Zombie Master, Pyramid Turtle]}}
---
id: goat-dispute-snatch-steal-full-field
title: Snatch Steal cannot be activated without a free monster zone
question: All five of my monster zones are full. Can I activate Snatch Steal?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Snatch Steal)
A: {hand: [Snatch Steal], monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Snatch Steal, target: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-dispute-snatch-steal-no-way-home
title: A monster with no zone to return to is destroyed when Snatch Steal leaves
question: Snatch Steal is destroyed while the stolen monster's owner has five monsters. Is the stolen monster destroyed?
asks: {destroyed: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Snatch Steal)
A: {hand: [Snatch Steal]}
B: {monsters: [Battle Ox, Celtic Guardian], spells: [Scapegoat, Mystical Space Typhoon]}
play:
  - {activate: Snatch Steal, target: Battle Ox}
  - resolve
  - {activate: Scapegoat}
  - resolve
  - {activate: Mystical Space Typhoon, target: Snatch Steal}
expect: {answer: yes, A: {monsters: []}}
---
id: goat-dispute-thousand-eyes-restrict-first
title: Thousand-Eyes Restrict uses its effect as link 1, and the opponent's answer is link 2
question: Metamorphosis summons Thousand-Eyes Restrict, whose effect I use at once. My opponent has Book of Moon. In what order do they go on the chain?
asks: {order: 2}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {hand: [Metamorphosis], monsters: [Kuriboh], extra: [Thousand-Eyes Restrict]}
B: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {activate: Metamorphosis, cost: Kuriboh, choose: Thousand-Eyes Restrict}
  - resolve
  - {activate: Thousand-Eyes Restrict, target: Battle Ox}
  - {activate: Book of Moon, target: Thousand-Eyes Restrict}
expect: {value: [Thousand-Eyes Restrict, Book of Moon]}
---
id: goat-dispute-tribe-infecting-virus-declares-first
title: Tribe-Infecting Virus declares its type on activation, before the opponent chains
question: Tribe-Infecting Virus declares Warrior as it activates, and DNA Surgery is chained to make every monster a Dragon. Is the former Warrior destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Tribe-Infecting Virus)
A: {monsters: [Tribe-Infecting Virus], hand: [Mystical Elf]}
B: {monsters: [Celtic Guardian], spells: [DNA Surgery]}
play:
  - {activate: Tribe-Infecting Virus, cost: Mystical Elf, choose: Warrior}
  - {activate: DNA Surgery, choose: Dragon}
expect: {answer: no}
---
id: starlight-dispute-ember-martyr-when
title: Ember Martyr deals its damage after it has entered the graveyard
question: Ember Martyr is destroyed by battle. When does it deal its damage?
asks: {when: {damaged: A, by: Ember Martyr}}
ruleset: starlight
source: Starlight rulebook, section 6; the project's example card Ember Martyr
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Ember Martyr]}
play:
  - {attack: Iron Sentinel, target: Ember Martyr}
expect: {value: [after-graveyard], A: {life: 3500}}
