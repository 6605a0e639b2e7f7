# Edison: disputes as players bring them, on cards from S to Z.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-test-tiger-is-tributed-as-a-cost-so-it-is-gone-though-divine-wrath-negates-it
title: Test Tiger is tributed as a cost, so it is gone though Divine Wrath negates it
question: I tribute Test Tiger for its effect, and my opponent negates it with Divine Wrath. Does Test Tiger stay on the field?
asks: {where: Test Tiger, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Laquari}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {answer: no}
---
id: edison-system-down-does-not-banish-a-face-down-machine-even-a-known-one
title: System Down does not banish a face-down Machine, even a known one
question: I pay for System Down while my opponent has a face-up Cyber Dragon and a set Machina Gearframe. Is the set Gearframe banished too?
asks: {banished: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
A: {hand: [System Down]}
B: {monsters: [Cyber Dragon, {card: Machina Gearframe, position: set}]}
play:
  - {activate: System Down}
expect: {answer: no}
---
id: edison-asura-priest-may-attack-every-monster-under-the-dark-door
title: Asura Priest may attack every monster under The Dark Door
question: The Dark Door is face-up. Can Asura Priest attack each of the opponent's monsters?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-dark-door.html
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: The Dark Door, position: face-up}]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Asura Priest, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-a-fusion-substitute-cannot-replace-cyber-dragon-for-chimeratech-fortress-dragon
title: A fusion substitute cannot replace Cyber Dragon for Chimeratech Fortress Dragon
question: I control The Dark - Hex-Sealed Fusion and a Machine. Can I send them for Chimeratech Fortress Dragon, with the Hex-Sealed in place of Cyber Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-dark-hex-sealed-fusion.html
A: {monsters: [The Dark - Hex-Sealed Fusion, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [The Dark - Hex-Sealed Fusion, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-the-dragons-bead-cannot-negate-mirror-force-which-does-not-target
title: The Dragon's Bead cannot negate Mirror Force, which does not target
question: My Dragon attacks into Mirror Force. Can I negate it with The Dragon's Bead?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-dragons-bead.html
phase: battle
A: {monsters: [Luster Dragon], spells: [{card: The Dragon's Bead, position: face-up}], hand: [Mystical Elf]}
B: {spells: [Mirror Force]}
play:
  - {attack: Luster Dragon}
  - {activate: Mirror Force}
  - {activate: The Dragon's Bead, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-a-monster-from-the-light-hex-sealed-fusion-was-not-fusion-summoned-and-cannot-be-revived
title: A monster from The Light - Hex-Sealed Fusion was not fusion summoned and cannot be revived
question: I tribute The Light - Hex-Sealed Fusion for its effect to summon a fusion monster, which is then destroyed. Can Call of the Haunted revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-light-hex-sealed-fusion.html
A: {monsters: [The Light - Hex-Sealed Fusion, Thunder Dragon], extra: [Twin-Headed Thunder Dragon], spells: [Call of the Haunted], hand: [Dark Hole]}
play:
  - {activate: The Light - Hex-Sealed Fusion, cost: [Twin-Headed Thunder Dragon, Thunder Dragon]}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Call of the Haunted, target: Twin-Headed Thunder Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-thestalos-deals-no-damage-for-a-monster-that-banisher-of-the-light-keeps-from-the-graveyard
title: Thestalos deals no damage for a monster that Banisher of the Light keeps from the graveyard
question: Banisher of the Light is face-up. I tribute summon Thestalos, and it discards Caius from my opponent's hand. How much damage do they take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Thestalos the Firestorm Monarch]}
B: {monsters: [Banisher of the Light], hand: [Caius the Shadow Monarch]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect: {value: 0}
---
id: edison-thought-ruler-archfiend-can-negate-a-book-of-moon-that-targets-it
title: Thought Ruler Archfiend can negate a Book of Moon that targets it
question: My opponent targets my Thought Ruler Archfiend with Book of Moon. Can I pay 1000 life to negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
turn: B
A: {monsters: [Thought Ruler Archfiend]}
B: {hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Thought Ruler Archfiend}
  - {activate: Thought Ruler Archfiend}
expect: {answer: yes, A: {life: 7000, monsters: [{card: Thought Ruler Archfiend, position: attack}]}}
---
id: edison-thought-ruler-archfiend-can-negate-a-trap-that-targets-a-psychic-in-the-graveyard
title: Thought Ruler Archfiend can negate a trap that targets a Psychic in the graveyard
question: My opponent's Call of the Haunted targets Krebons in the graveyard. Can Thought Ruler Archfiend pay 1000 life to negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
A: {monsters: [Thought Ruler Archfiend]}
B: {spells: [Call of the Haunted], graveyard: [Krebons]}
play:
  - {activate: Call of the Haunted, target: Krebons}
  - {activate: Thought Ruler Archfiend}
expect: {answer: yes, A: {life: 7000}, B: {monsters: []}}
---
id: edison-thought-ruler-archfiend-gains-the-printed-atk-of-a-monster-that-shrink-halved
title: Thought Ruler Archfiend gains the printed ATK of a monster that Shrink halved
question: Thought Ruler Archfiend destroys in battle a Cyber Dragon that Shrink has brought to 1050 ATK. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend], hand: [Shrink]}
B: {monsters: [Cyber Dragon]}
play:
  - {attack: Thought Ruler Archfiend, target: Cyber Dragon}
  - {activate: Shrink, target: Cyber Dragon}
expect: {value: 2100}
---
id: edison-threatening-roar-may-be-activated-as-the-battle-phase-starts-before-any-attack
title: Threatening Roar may be activated as the battle phase starts, before any attack
question: My opponent enters the battle phase. Can I activate Threatening Roar then, before an attack is declared?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
turn: B
A: {spells: [Threatening Roar]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {activate: Threatening Roar, at: battle-phase}
expect: {answer: yes}
---
id: edison-thunder-king-rai-oh-cannot-negate-a-cyber-dragon-that-call-of-the-haunted-revives
title: Thunder King Rai-Oh cannot negate a Cyber Dragon that Call of the Haunted revives
question: My opponent revives Cyber Dragon with Call of the Haunted. Can I send Thunder King Rai-Oh to negate that summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
turn: B
A: {monsters: [Thunder King Rai-Oh]}
B: {spells: [Call of the Haunted], graveyard: [Cyber Dragon]}
play:
  - {activate: Call of the Haunted, target: Cyber Dragon}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-thunder-king-rai-oh-can-negate-the-synchro-summon-of-goyo-guardian
title: Thunder King Rai-Oh can negate the synchro summon of Goyo Guardian
question: My opponent synchro summons Goyo Guardian. Can I send Thunder King Rai-Oh to the graveyard to negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
turn: B
A: {monsters: [Thunder King Rai-Oh]}
B: {monsters: [Krebons, Celtic Guardian], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Krebons, Celtic Guardian]}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-thunder-king-rai-oh-cannot-negate-the-summon-that-miracle-fusion-makes
title: Thunder King Rai-Oh cannot negate the summon that Miracle Fusion makes
question: My opponent activates Miracle Fusion for Elemental Hero Absolute Zero. Can I send Thunder King Rai-Oh to negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
turn: B
A: {monsters: [Thunder King Rai-Oh]}
B: {hand: [Miracle Fusion], graveyard: [Elemental Hero Sparkman, Mother Grizzly], extra: [Elemental Hero Absolute Zero]}
play:
  - {activate: Miracle Fusion, choose: [Elemental Hero Absolute Zero, Elemental Hero Sparkman, Mother Grizzly]}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-time-machine-can-bring-back-a-jinzo-that-was-destroyed-by-battle
title: Time Machine can bring back a Jinzo that was destroyed by battle
question: My Jinzo is destroyed by battle. Can I activate Time Machine to summon it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/time-machine.html
turn: B
phase: battle
A: {monsters: [Jinzo], spells: [Time Machine]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Jinzo}
  - {activate: Time Machine}
expect: {answer: yes, A: {monsters: [Jinzo]}}
---
id: edison-torrential-tribute-misses-a-summon-when-jar-of-greed-resolves-after-it
title: Torrential Tribute misses a summon when Jar of Greed resolves after it
question: My opponent activates Jar of Greed and chains Call of the Haunted to revive Sangan. Can I activate Torrential Tribute once the chain has resolved?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
turn: B
A: {spells: [Torrential Tribute]}
B: {spells: [Jar of Greed, Call of the Haunted], graveyard: [Sangan]}
play:
  - {activate: Jar of Greed}
  - {activate: Call of the Haunted, target: Sangan}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-torrential-tribute-can-answer-the-face-down-summons-of-the-shallow-grave
title: Torrential Tribute can answer the face-down summons of The Shallow Grave
question: The Shallow Grave special summons a monster face-down for each player. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {spells: [Torrential Tribute], graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}, B: {monsters: []}}
---
id: edison-tragedy-can-answer-a-change-to-defense-position-that-enemy-controller-makes
title: Tragedy can answer a change to defense position that Enemy Controller makes
question: I turn my opponent's monster to defense position with Enemy Controller. Can I then activate Tragedy?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragedy.html
A: {hand: [Enemy Controller], spells: [Tragedy]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Enemy Controller, effect: position, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Tragedy}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-tragoedia-takes-no-control-of-a-target-that-book-of-moon-turns-face-down
title: Tragoedia takes no control of a target that Book of Moon turns face-down
question: I send a level 4 monster for Tragoedia to take Stratos, and my opponent chains Book of Moon on Stratos. Do I get control of it?
asks: {changes-sides: Elemental Hero Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], hand: [Celtic Guardian]}
B: {monsters: [Elemental Hero Stratos], spells: [Book of Moon]}
play:
  - {activate: Tragoedia, effect: control, cost: Celtic Guardian, target: Elemental Hero Stratos}
  - {activate: Book of Moon, target: Elemental Hero Stratos}
expect: {answer: no}
---
id: edison-trap-hole-does-not-destroy-a-monster-that-shrink-brings-under-1000-atk
title: Trap Hole does not destroy a monster that Shrink brings under 1000 ATK
question: I normal summon Stratos, my opponent activates Trap Hole, and I chain Shrink to make Stratos 900. Is Stratos destroyed?
asks: {destroyed: Elemental Hero Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-hole.html
A: {hand: [Elemental Hero Stratos, Shrink]}
B: {spells: [Trap Hole]}
play:
  - {summon: Elemental Hero Stratos}
  - {activate: Trap Hole}
  - {activate: Shrink, target: Elemental Hero Stratos}
expect: {answer: no}
---
id: edison-trap-stun-negates-jar-of-greed-but-does-not-forbid-its-activation
title: Trap Stun negates Jar of Greed but does not forbid its activation
question: Trap Stun has resolved. Can my opponent still activate Jar of Greed in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Trap Stun}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes, B: {hand: []}}
---
id: edison-threatening-roar-may-be-activated-to-no-effect-after-trap-stun
title: Threatening Roar may be activated to no effect after Trap Stun
question: Trap Stun has resolved. Can my opponent still activate Threatening Roar in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Trap Stun}
  - resolve
  - {activate: Threatening Roar}
expect: {answer: yes, B: {graveyard: [Threatening Roar]}}
---
id: edison-turbo-synchron-summons-from-the-hand-after-damage-calculation
title: Turbo Synchron summons from the hand after damage calculation
question: Turbo Synchron attacks a defender with higher DEF, and I take battle damage. When does its effect summon a monster from my hand?
asks: {when: {summoned: Celtic Guardian}}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-synchron.html
phase: battle
A: {monsters: [Turbo Synchron], hand: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Turbo Synchron, target: Mystical Elf}
  - {activate: Turbo Synchron, effect: summon, choose: Celtic Guardian}
expect: {value: [after-damage-calculation]}
---
id: edison-turbo-warrior-halves-a-synchro-monster-as-the-attack-is-declared
title: Turbo Warrior halves a synchro monster as the attack is declared
question: Turbo Warrior attacks a face-up level 8 synchro monster. When does its effect that halves the ATK activate?
asks: {when: {activates: Turbo Warrior}}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-warrior.html
phase: battle
A: {monsters: [Turbo Warrior]}
B: {monsters: [Stardust Dragon]}
play:
  - {attack: Turbo Warrior, target: Stardust Dragon}
expect: {value: [attack-declaration]}
---
id: edison-turbo-warrior-does-not-trigger-against-a-synchro-monster-that-book-of-moon-has-set
title: Turbo Warrior does not trigger against a synchro monster that Book of Moon has set
question: Book of Moon turns Stardust Dragon face-down, and Turbo Warrior then attacks it. Does the halving effect activate?
asks: {activates: Turbo Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-warrior.html
A: {monsters: [Turbo Warrior], hand: [Book of Moon]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Book of Moon, target: Stardust Dragon}
  - {phase: battle}
  - {attack: Turbo Warrior, target: Stardust Dragon}
expect: {answer: no}
---
id: edison-tyrant-dragon-attacks-twice-at-most-however-many-monsters-are-left
title: Tyrant Dragon attacks twice at most, however many monsters are left
question: My opponent has four monsters, and Tyrant Dragon has attacked two of them. Can it attack a third time?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf, Summoned Skull, Mystical Elf]}
play:
  - {attack: Tyrant Dragon, target: Celtic Guardian}
  - {attack: Tyrant Dragon, target: Gene-Warped Warwolf}
  - {attack: Tyrant Dragon, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-tytannial-may-tribute-itself-to-negate-dimensional-prison
title: Tytannial may tribute itself to negate Dimensional Prison
question: Tytannial is my only Plant and attacks into Dimensional Prison. Can it tribute itself to negate the trap?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias']}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Tytannial}
  - {activate: Dimensional Prison}
  - {activate: Tytannial, cost: Tytannial}
expect: {answer: yes, A: {graveyard: [Tytannial]}}
---
id: edison-bottomless-trap-hole-cannot-answer-the-summon-that-ufo-turtle-makes-in-the-damage-step
title: Bottomless Trap Hole cannot answer the summon that UFO Turtle makes in the damage step
question: I destroy UFO Turtle by battle, and it summons a monster with 1500 ATK. Can I activate Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
B: {monsters: [UFO Turtle], deck: [Solar Flare Dragon, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: UFO Turtle}
  - {activate: UFO Turtle, choose: Solar Flare Dragon}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-a-ufo-turtle-taken-with-brain-control-summons-for-its-owner
title: A UFO Turtle taken with Brain Control summons for its owner
question: I take UFO Turtle with Brain Control and attack a stronger monster with it. Does its owner get the summon?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
A: {hand: [Brain Control]}
B: {monsters: [UFO Turtle, Gene-Warped Warwolf], deck: [Solar Flare Dragon, 10]}
play:
  - {activate: Brain Control, target: UFO Turtle}
  - {phase: battle}
  - {attack: UFO Turtle, target: Gene-Warped Warwolf}
  - {activate: UFO Turtle, by: B, choose: Solar Flare Dragon}
expect: {answer: yes}
---
id: edison-the-reductions-of-two-ultimate-insect-lv7-add-up
title: The reductions of two Ultimate Insect LV7 add up
question: Each of my two Ultimate Insect LV7 was summoned by the effect of Ultimate Insect LV5. What is the ATK of my opponent's Blue-Eyes White Dragon?
asks: {atk: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-insect-lv7.html
phase: draw
A: {monsters: [Ultimate Insect LV5, Ultimate Insect LV5], deck: [Ultimate Insect LV7, Ultimate Insect LV7, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: standby}
  - {activate: Ultimate Insect LV5, choose: Ultimate Insect LV7}
  - resolve
  - {activate: Ultimate Insect LV5, choose: Ultimate Insect LV7}
expect: {value: 1600}
---
id: edison-solemn-judgment-cannot-negate-a-gadget-that-ultimate-offering-summons-as-it-resolves
title: Solemn Judgment cannot negate a Gadget that Ultimate Offering summons as it resolves
question: My opponent pays 500 for Ultimate Offering and normal summons Red Gadget. Can I negate that summon with Solemn Judgment?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
turn: B
A: {spells: [Solemn Judgment]}
B: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Red Gadget]}
play:
  - {activate: Ultimate Offering, choose: Red Gadget}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-unifrog-destroys-nothing-when-waboku-stops-its-battle-damage
title: Unifrog destroys nothing when Waboku stops its battle damage
question: Unifrog attacks directly while I control Dupe Frog, and my opponent activates Waboku. Can I activate Unifrog to destroy a set card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog, Dupe Frog]}
B: {spells: [Waboku, Jar of Greed]}
play:
  - {attack: Unifrog}
  - {activate: Waboku}
  - {activate: Unifrog, target: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-vampire-lord-does-not-return-after-its-own-players-torrential-tribute
title: Vampire Lord does not return after its own player's Torrential Tribute
question: My own Torrential Tribute destroys my Vampire Lord. Does it come back in my next standby phase?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
turn: B
A: {monsters: [Vampire Lord], spells: [Torrential Tribute]}
B: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-vampires-curse-cannot-pay-to-return-when-dimensional-fissure-banishes-it
title: Vampire's Curse cannot pay to return when Dimensional Fissure banishes it
question: Vampire's Curse is destroyed by battle under Dimensional Fissure. Can I pay 500 life to have it come back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vampires-curse.html
turn: B
phase: battle
A: {monsters: [Vampire's Curse]}
B: {monsters: [Summoned Skull], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Vampire's Curse}
  - {activate: Vampire's Curse}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-vandalgyon-comes-down-in-a-new-chain-after-the-counter-traps-chain-has-resolved
title: Van'Dalgyon comes down in a new chain, after the counter trap's chain has resolved
question: My counter trap negates a spell, and I summon Van'Dalgyon from my hand. Is Van'Dalgyon chained to the counter trap?
asks: {chained: Van'Dalgyon, to: Magic Jammer}
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
turn: B
A: {spells: [Magic Jammer], hand: [Van'Dalgyon the Dark Dragon Lord, Mystical Elf]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
  - {activate: Magic Jammer, cost: Mystical Elf}
  - {activate: Van'Dalgyon}
expect: {answer: no, A: {monsters: [Van'Dalgyon]}}
---
id: edison-volcanic-doomfire-deals-500-for-each-token-that-its-effect-destroys
title: Volcanic Doomfire deals 500 for each token that its effect destroys
question: Volcanic Doomfire destroys a monster by battle, and its effect destroys three Sheep Tokens. How much damage does the effect deal?
asks: {damage: B, by: Volcanic Doomfire}
ruleset: edison
source: https://edisonrul.ing/cards/v/volcanic-doomfire.html
phase: battle
A: {monsters: [Volcanic Doomfire]}
B: {monsters: [{card: Mystical Elf, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
play:
  - {attack: Volcanic Doomfire, target: Mystical Elf}
expect: {value: 1500}
---
id: edison-volcanic-recharge-returns-the-targets-that-dd-crow-leaves
title: Volcanic Recharge returns the targets that D.D. Crow leaves
question: Volcanic Recharge targets three Volcanic Scattershot, and D.D. Crow banishes one in response. How many return to the deck?
asks: {count: deck, of: A, card: Volcanic Scattershot}
ruleset: edison
source: https://edisonrul.ing/cards/v/volcanic-recharge.html
A: {spells: [Volcanic Recharge], graveyard: [Volcanic Scattershot, Volcanic Scattershot, Volcanic Scattershot]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Volcanic Recharge, target: [Volcanic Scattershot, Volcanic Scattershot (2), Volcanic Scattershot (3)]}
  - {activate: D.D. Crow, target: Volcanic Scattershot}
expect: {value: 2}
---
id: edison-in-a-tie-of-two-cyber-dragons-the-defenders-waboku-leaves-only-the-attacker-destroyed
title: In a tie of two Cyber Dragons, the defender's Waboku leaves only the attacker destroyed
question: My Cyber Dragon attacks my opponent's Cyber Dragon, and they activate Waboku. Which monster is destroyed?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
phase: battle
A: {monsters: [{card: Cyber Dragon, id: mine}]}
B: {monsters: [{card: Cyber Dragon, id: theirs}], spells: [Waboku]}
play:
  - {attack: mine, target: theirs}
  - {activate: Waboku}
expect: {A: {monsters: []}, B: {monsters: [Cyber Dragon]}}
---
id: edison-an-attacker-under-its-own-players-waboku-wins-a-tie
title: An attacker under its own player's Waboku wins a tie
question: I activate Waboku and then attack my opponent's Cyber Dragon with my own Cyber Dragon. Which monster is destroyed?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
A: {monsters: [{card: Cyber Dragon, id: mine}], spells: [Waboku]}
B: {monsters: [{card: Cyber Dragon, id: theirs}]}
play:
  - {activate: Waboku}
  - {phase: battle}
  - {attack: mine, target: theirs}
expect: {A: {monsters: [Cyber Dragon]}, B: {monsters: []}}
---
id: edison-waboku-saves-only-its-own-players-stratos-in-a-tie
title: Waboku saves only its own player's Stratos in a tie
question: My opponent's Stratos attacks my Stratos, and I activate Waboku. Which monster is destroyed?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
turn: B
phase: battle
A: {monsters: [{card: Elemental Hero Stratos, id: mine}], spells: [Waboku]}
B: {monsters: [{card: Elemental Hero Stratos, id: theirs}]}
play:
  - {attack: theirs, target: mine}
  - {activate: Waboku}
expect: {A: {monsters: [Elemental Hero Stratos]}, B: {monsters: []}}
---
id: edison-weapon-change-swaps-the-current-atk-and-def-not-the-printed-ones
title: Weapon Change swaps the current ATK and DEF, not the printed ones
question: Sogen makes my Celtic Guardian 1600 ATK and 1400 DEF, and I use Weapon Change on it. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/w/weapon-change.html
phase: draw
A: {monsters: [Celtic Guardian], spells: [{card: Weapon Change, position: face-up}, {card: Sogen, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Weapon Change, target: Celtic Guardian}
expect: {value: 1400}
---
id: edison-white-magician-pikeru-counts-tokens-and-face-down-monsters
title: White Magician Pikeru counts tokens and face-down monsters
question: I control White Magician Pikeru, two Sheep Tokens and a set monster. How much life do I gain in my standby phase?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/w/white-magician-pikeru.html
phase: draw
A: {monsters: [White Magician Pikeru, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Mystical Elf, position: set}]}
play:
  - {phase: main}
expect: {value: 1600}
---
id: edison-winged-kuriboh-does-not-stop-the-damage-of-the-battle-that-destroys-it
title: Winged Kuriboh does not stop the damage of the battle that destroys it
question: My attack position Winged Kuriboh is destroyed by battle. Do I take the damage of that battle?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/w/winged-kuriboh.html
turn: B
phase: battle
A: {monsters: [Winged Kuriboh]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Gene-Warped Warwolf, target: Winged Kuriboh}
expect: {answer: yes, A: {life: 6300}}
---
id: edison-the-gains-from-two-winged-minions-add-up
title: The gains from two Winged Minions add up
question: I tribute two Winged Minion, each for Summoned Skull. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/w/winged-minion.html
A: {monsters: [Winged Minion, Winged Minion, Summoned Skull]}
play:
  - {activate: Winged Minion, target: Summoned Skull}
  - resolve
  - {activate: Winged Minion, target: Summoned Skull}
expect: {value: 3900}
---
id: edison-the-mandatory-x-saber-urbellum-is-link-1-and-gorz-link-2
title: The mandatory X-Saber Urbellum is link 1 and Gorz link 2
question: X-Saber Urbellum attacks directly against a hand of four, and Gorz is activated from that hand. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-urbellum.html
phase: battle
A: {monsters: [X-Saber Urbellum]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}
play:
  - {attack: X-Saber Urbellum}
  - {activate: X-Saber Urbellum, choose: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness, effect: summon}
expect: {value: [X-Saber Urbellum, Gorz the Emissary of Darkness]}
---
id: edison-a-target-of-xing-zhen-hu-may-be-chained-to-it
title: A target of Xing Zhen Hu may be chained to it
question: In my opponent's turn, their Xing Zhen Hu targets my set Threatening Roar and another set card. Can I chain Threatening Roar?
asks: {chained: Threatening Roar, to: Xing Zhen Hu}
ruleset: edison
source: https://edisonrul.ing/cards/x/xing-zhen-hu.html
turn: B
A: {spells: [Threatening Roar, Mirror Force]}
B: {spells: [Xing Zhen Hu]}
play:
  - {activate: Xing Zhen Hu, target: [Threatening Roar, Mirror Force]}
  - {activate: Threatening Roar}
expect: {answer: yes, chains: [[Xing Zhen Hu, Threatening Roar]]}
---
id: edison-even-a-properly-summoned-faultroll-cannot-be-revived
title: Even a properly summoned Faultroll cannot be revived
question: XX-Saber Faultroll was summoned by its own procedure and is now in my graveyard. Can Call of the Haunted revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-faultroll.html
A: {spells: [Call of the Haunted], graveyard: [XX-Saber Faultroll]}
play:
  - {activate: Call of the Haunted, target: XX-Saber Faultroll}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-fulhelmknight-negates-an-attack-as-it-is-declared
title: Fulhelmknight negates an attack as it is declared
question: My opponent attacks while I control XX-Saber Fulhelmknight. When do I activate its effect that negates the attack?
asks: {when: {activates: XX-Saber Fulhelmknight}}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
turn: B
phase: battle
A: {monsters: [XX-Saber Fulhelmknight]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Gene-Warped Warwolf, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: negate}
expect: {value: [attack-declaration]}
---
id: edison-an-xx-saber-is-an-x-saber-so-gottoms-may-tribute-faultroll
title: An XX-Saber is an X-Saber, so Gottoms may tribute Faultroll
question: Can I tribute XX-Saber Faultroll as the X-Saber for the discard effect of XX-Saber Gottoms?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
A: {monsters: [XX-Saber Gottoms, XX-Saber Faultroll]}
B: {hand: [Mystical Elf]}
play:
  - {activate: XX-Saber Gottoms, cost: XX-Saber Faultroll}
expect: {answer: yes, B: {hand: []}}
---
id: edison-ragigura-targets-so-it-adds-nothing-when-dd-crow-banishes-its-target
title: Ragigura targets, so it adds nothing when D.D. Crow banishes its target
question: XX-Saber Ragigura targets X-Saber Airbellum in my graveyard, and D.D. Crow banishes Airbellum in response. Do I add another X-Saber to my hand instead?
asks: {to-hand: any}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-ragigura.html
A: {hand: [XX-Saber Ragigura], graveyard: [X-Saber Airbellum, X-Saber Anu Piranha]}
B: {hand: [D.D. Crow]}
play:
  - {summon: XX-Saber Ragigura}
  - {activate: XX-Saber Ragigura, target: X-Saber Airbellum}
  - {activate: D.D. Crow, target: X-Saber Airbellum}
expect: {answer: no}
---
id: edison-yomi-ship-does-not-target-so-lord-of-d-does-not-protect-a-dragon-from-it
title: Yomi Ship does not target, so Lord of D. does not protect a Dragon from it
question: My Dragon destroys Yomi Ship by battle while I control Lord of D. Does Yomi Ship destroy the Dragon?
asks: {destroyed: Luster Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/y/yomi-ship.html
phase: battle
A: {monsters: [Luster Dragon, Lord of D.]}
B: {monsters: [Yomi Ship]}
play:
  - {attack: Luster Dragon, target: Yomi Ship}
expect: {answer: yes}
---
id: edison-limiter-removal-does-not-destroy-a-union-that-has-become-an-equip-card
title: Limiter Removal does not destroy a union that has become an equip card
question: Limiter Removal doubles Z-Metal Tank, and in main phase 2 I equip the Tank to an X-Head Cannon summoned since. Is the Tank destroyed at the end of the turn?
asks: {destroyed: Z-Metal Tank}
ruleset: edison
source: https://edisonrul.ing/cards/z/z-metal-tank.html
A: {monsters: [Z-Metal Tank], hand: [Limiter Removal, X-Head Cannon]}
play:
  - {activate: Limiter Removal}
  - {phase: main2}
  - {summon: X-Head Cannon}
  - {activate: Z-Metal Tank, target: X-Head Cannon}
  - {phase: draw}
expect: {answer: no}
---
id: edison-zombie-master-revives-nothing-once-it-has-been-turned-face-down
title: Zombie Master revives nothing once it has been turned face-down
question: Zombie Master sends a monster and targets Goblin Zombie, and my opponent chains Book of Moon on Zombie Master. Is Goblin Zombie summoned?
asks: {summoned: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Mystical Elf], graveyard: [Goblin Zombie]}
B: {spells: [Book of Moon]}
play:
  - {activate: Zombie Master, cost: Mystical Elf, target: Goblin Zombie}
  - {activate: Book of Moon, target: Zombie Master}
expect: {answer: no}
---
id: edison-zombie-world-does-not-stop-raiza-from-being-tribute-set
title: Zombie World does not stop Raiza from being tribute set
question: Zombie World is face-up. Can I tribute a monster to set Raiza the Storm Monarch?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {spells: [{card: Zombie World, position: face-up}]}
play:
  - {set: Raiza the Storm Monarch, tribute: Celtic Guardian}
expect: {answer: yes}
