# Public rulings on the less played cards from E to L. The cases are model-labelled: no human judge has checked them.
id: edison-pool-earthbound-immortal-aslla-piscu-1
title: Aslla piscu triggers when it gives way to another Immortal
question: Aslla piscu is flipped beside another Earthbound Immortal. Does it destroy the opposing monster?
source: https://edisonrul.ing/cards/e/earthbound-immortal-aslla-piscu.html
ruleset: edison
A: {monsters: [Earthbound Immortal Ccapac Apu, {card: Earthbound Immortal Aslla piscu, position: set}], spells: [{card: Yami, position: face-up}], hand: [Book of Taiyou]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Book of Taiyou, target: Aslla piscu}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-ebon-arrow-2
title: Ebon Arrow does nothing for Wildheart
question: Wildheart is targeted by Ebon Arrow and destroys a defender. How much damage is dealt?
source: https://edisonrul.ing/cards/e/ebon-arrow.html
ruleset: edison
A: {monsters: [Elemental HERO Wildheart], spells: [Ebon Arrow]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {activate: Ebon Arrow}
  - {phase: battle}
  - {attack: Wildheart, target: Celtic Guardian}
asks: {damage: B}
expect: {value: 0}
---
id: edison-pool-eccentric-boy-3
title: De-Synchro revives nothing if Eccentric Boy has the monster banished
question: I use De-Synchro on a monster made with Eccentric Boy. Do the materials come back?
source: https://edisonrul.ing/cards/e/eccentric-boy.html
ruleset: edison
A: {monsters: [Eccentric Boy], hand: [Battle Ox, De-Synchro], extra: [Black Rose Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [Eccentric Boy, Battle Ox]}
  - {activate: De-Synchro, target: Black Rose Dragon, choose: yes}
asks: {summoned: Battle Ox}
expect: {answer: no}
---
id: edison-pool-elemental-mistress-doriado-1
title: DNA Transplant leaves Doriado one attribute
question: DNA Transplant makes Doriado DARK. Can I still activate Fuh-Rin-Ka-Zan?
source: https://edisonrul.ing/cards/e/elemental-mistress-doriado.html
ruleset: edison
A: {monsters: [Elemental Mistress Doriado], spells: [DNA Transplant, Fuh-Rin-Ka-Zan]}
B: {monsters: [Kuriboh]}
play:
  - {activate: DNA Transplant, choose: DARK}
  - resolve
  - {activate: Fuh-Rin-Ka-Zan}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-pool-eria-the-water-charmer-1
title: A Charmer that changes sides in the chain takes nothing
question: Enemy Controller takes Eria in answer to her flip effect. Does her target change sides?
source: https://edisonrul.ing/cards/e/eria-the-water-charmer.html
ruleset: edison
A: {monsters: [{card: Eria the Water Charmer, position: set}]}
B: {monsters: [Mother Grizzly, Kuriboh], spells: [Enemy Controller]}
play:
  - {flip_summon: Eria}
  - {activate: Eria, target: Mother Grizzly}
  - {activate: Enemy Controller, effect: 2, cost: Kuriboh, target: Eria}
asks: {changes-sides: Mother Grizzly}
expect: {answer: no, B: {monsters: [Mother Grizzly, Eria the Water Charmer]}}
---
id: edison-pool-evil-blast-1
title: Tailor of the Fickle moves Evil Blast
question: I move Evil Blast to Kuriboh with Tailor of the Fickle. What is Kuriboh's ATK?
source: https://edisonrul.ing/cards/e/evil-blast.html
ruleset: edison
A: {hand: [Monster Reborn, Tailor of the Fickle], graveyard: [Battle Ox], monsters: [Kuriboh]}
B: {spells: [Evil Blast]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - {activate: Evil Blast}
  - resolve
  - {activate: Tailor of the Fickle, target: [Evil Blast, Kuriboh]}
asks: {atk: Kuriboh}
expect: {value: 800}
---
id: edison-pool-evil-hero-infernal-gainer-1
title: Infernal Gainer goes to the graveyard if it has no room
question: My zones are full when Infernal Gainer is due back. Where does it end up?
source: https://edisonrul.ing/cards/e/evil-hero-infernal-gainer.html
ruleset: edison
A: {monsters: [Evil HERO Infernal Gainer, Kuriboh, Battle Ox, Battle Ox, Battle Ox], hand: [Celtic Guardian]}
play:
  - {activate: Gainer, target: Kuriboh}
  - resolve
  - {summon: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Gainer}
expect: {value: graveyard}
---
id: edison-pool-fiends-hand-mirror-1
title: Fiend's Hand Mirror can turn Mystical Space Typhoon on itself
question: I point Mystical Space Typhoon at Fiend's Hand Mirror. Is the first target destroyed?
source: https://edisonrul.ing/cards/f/fiends-hand-mirror.html
ruleset: edison
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Fiend's Hand Mirror, Waboku]}
play:
  - {activate: Mystical Space Typhoon, target: Waboku}
  - {activate: Hand Mirror, choose: Hand Mirror}
asks: {destroyed: Waboku}
expect: {answer: no}
---
id: edison-pool-fog-king-1
title: Shrink takes Fog King's ATK for good
question: What is Fog King's ATK in the turn after Shrink?
source: https://edisonrul.ing/cards/f/fog-king.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Fog King, Shrink]}
play:
  - {summon: Fog King, tribute: Battle Ox}
  - {activate: Shrink, target: Fog King}
  - {phase: draw}
asks: {atk: Fog King}
expect: {value: 0}
---
id: edison-pool-fog-king-3
title: Shrink puts Fog King at 0
question: What is Fog King's ATK under Shrink?
source: https://edisonrul.ing/cards/f/fog-king.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Fog King, Shrink]}
play:
  - {summon: Fog King, tribute: Battle Ox}
  - {activate: Shrink, target: Fog King}
asks: {atk: Fog King}
expect: {value: 0}
---
id: edison-pool-gemini-imps-1
title: Gemini Imps negates Dark Coffin but draws nothing
question: I chain Gemini Imps to Dark Coffin, which is in the graveyard. Do I draw?
source: https://edisonrul.ing/cards/g/gemini-imps.html
ruleset: edison
A: {hand: [Mystical Space Typhoon, Gemini Imps, Kuriboh]}
B: {spells: [Dark Coffin]}
play:
  - {activate: Mystical Space Typhoon, target: Dark Coffin}
  - {activate: Dark Coffin}
  - {activate: Gemini Imps}
asks: {draws: A}
expect: {answer: no}
---
id: edison-pool-gemini-imps-2
title: Gemini Imps cannot be used in the damage step
question: Can I chain Gemini Imps to Spirit Reaper's discard?
source: https://edisonrul.ing/cards/g/gemini-imps.html
ruleset: edison
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Gemini Imps]}
play:
  - {attack: Spirit Reaper}
  - {activate: Gemini Imps}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-pool-goggle-golem-1
title: Shrink halves Goggle Golem's new original ATK
question: Goggle Golem gets its second summon after Shrink. What is its ATK?
source: https://edisonrul.ing/cards/g/goggle-golem.html
ruleset: edison
A: {monsters: [Goggle Golem], hand: [Shrink]}
play:
  - {activate: Shrink, target: Goggle Golem}
  - resolve
  - {summon: Goggle Golem}
asks: {atk: Goggle Golem}
expect: {value: 1050}
---
id: edison-pool-grave-ohja-1
title: An attack on Grave Ohja goes on after another monster is set
question: Grave Ohja is attacked and I turn another monster face-down. Is Grave Ohja still destroyed?
source: https://edisonrul.ing/cards/g/grave-ohja.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Grave Ohja, Kuriboh], spells: [Book of Moon]}
play:
  - {attack: Gemini Elf, target: Grave Ohja}
  - {activate: Book of Moon, target: Kuriboh}
asks: {destroyed: Grave Ohja}
expect: {answer: yes}
---
id: edison-pool-grave-protector-4
title: Slate Warrior weakens its destroyer from the deck
question: Grave Protector shuffles the beaten Slate Warrior away. What is Summoned Skull's ATK?
source: https://edisonrul.ing/cards/g/grave-protector.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull, Grave Protector]}
B: {monsters: [Slate Warrior]}
play:
  - {attack: Summoned Skull, target: Slate Warrior}
asks: {atk: Summoned Skull}
expect: {value: 2000}
---
id: edison-pool-guardian-tryce-1
title: A set Guardian Tryce brings back its tribute
question: Guardian Tryce was set with a tribute and is destroyed face-down. Does the tribute come back?
source: https://edisonrul.ing/cards/g/guardian-tryce.html
ruleset: edison
A: {monsters: [Battle Ox, Celtic Guardian], spells: [{card: Twin Swords of Flashing Light - Tryce, position: face-up, attached_to: Celtic Guardian}], hand: [Guardian Tryce, Dark Hole]}
play:
  - {set: Guardian Tryce, tribute: Battle Ox}
  - {activate: Dark Hole}
asks: {summoned: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-helping-robo-for-combat-1
title: Helping Robo for Combat draws before its victim leaves
question: At which point does Helping Robo for Combat draw?
source: https://edisonrul.ing/cards/h/helping-robo-for-combat.html
ruleset: edison
phase: battle
A: {monsters: [Helping Robo for Combat], deck: [Kuriboh, 5]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Helping Robo, target: Celtic Guardian}
asks: {when: {draws: A}}
expect: {value: [resolve-effects]}
---
id: edison-pool-hero-flash-1
title: Hero Flash!! allows a direct attack with nothing to summon
question: My deck has no Elemental HERO for Hero Flash!!. How much damage can Avian deal past a monster?
source: https://edisonrul.ing/cards/h/hero-flash.html
ruleset: edison
A: {monsters: [Elemental HERO Avian], hand: [HERO Flash!!], graveyard: [H - Heated Heart, E - Emergency Call, R - Righteous Justice, O - Oversoul]}
B: {monsters: [Battle Ox]}
play:
  - {activate: HERO Flash!!}
  - {phase: battle}
  - {attack: Avian}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-pool-horus-the-black-flame-dragon-lv4-2
title: Horus LV4 forgets its battle when it is turned face-down
question: Horus LV4 wins a battle, is set and is flipped again. Can it level up?
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv4.html
ruleset: edison
phase: battle
A: {monsters: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV6, 5], hand: [Book of Moon, Book of Taiyou]}
B: {monsters: [Kuriboh]}
play:
  - {attack: LV4, target: Kuriboh}
  - {phase: main2}
  - {activate: Book of Moon, target: LV4}
  - resolve
  - {activate: Book of Taiyou, target: LV4}
  - {phase: end}
  - {activate: LV4}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-hyper-synchron-1
title: Hyper Synchron's dragon is banished once Imperial Iron Wall is gone
question: Imperial Iron Wall saved the dragon and is later destroyed. Is the dragon banished in that end phase?
source: https://edisonrul.ing/cards/h/hyper-synchron.html
ruleset: edison
A: {monsters: [Hyper Synchron, Battle Ox], extra: [Stardust Dragon], spells: [{card: Imperial Iron Wall, position: face-up}], hand: [Mystical Space Typhoon]}
play:
  - {special_summon: Stardust Dragon}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Imperial Iron Wall}
  - {phase: draw}
asks: {banished: Stardust Dragon}
expect: {answer: yes}
---
id: edison-pool-inferno-reckless-summon-1
title: Copies with no room go to the graveyard for Inferno Reckless Summon
question: I have one free zone and two Giant Rats in my deck. How many end up in the graveyard?
source: https://edisonrul.ing/cards/i/inferno-reckless-summon.html
ruleset: edison
A: {monsters: [Battle Ox, Battle Ox, Battle Ox], hand: [Monster Reborn, Inferno Reckless Summon], graveyard: [Giant Rat], deck: [Giant Rat, Giant Rat, 5]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Monster Reborn, target: Giant Rat}
  - {activate: Inferno Reckless Summon, choose: Giant Rat}
asks: {count: graveyard, of: A, card: Giant Rat}
expect: {value: 1}
---
id: edison-pool-inherited-fortune-1
title: Royal Oppression cannot answer the activation of Inherited Fortune
question: Can Royal Oppression be chained to Inherited Fortune itself?
source: https://edisonrul.ing/cards/i/inherited-fortune.html
ruleset: edison
A: {monsters: [Fortune Lady Dark], hand: [Dark Hole, Fortune Lady Light], spells: [Inherited Fortune]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Inherited Fortune}
  - {activate: Royal Oppression}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-pool-iron-core-armor-1
title: Iron Core Armor saves a monster whose upkeep is not paid
question: I give up Iron Core Armor and pay no upkeep. Is Koa'ki Meiru Ice destroyed?
source: https://edisonrul.ing/cards/i/iron-core-armor.html
ruleset: edison
A: {monsters: [Koa'ki Meiru Ice], spells: [{card: Iron Core Armor, position: face-up, attached_to: Koa'ki Meiru Ice}]}
play:
  - {phase: draw}
  - {choose: yes, for: Iron Core Armor}
asks: {destroyed: Koa'ki Meiru Ice}
expect: {answer: no}
---
id: edison-pool-jester-confit-1
title: Skill Drain allows a second Jester Confit
question: Can I summon a second Jester Confit under Skill Drain?
source: https://edisonrul.ing/cards/j/jester-confit.html
ruleset: edison
A: {monsters: [Jester Confit], hand: [{card: Jester Confit, id: second}], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: second}
asks: legal
expect: {answer: yes}
---
id: edison-pool-judgment-of-anubis-2
title: Judgment of Anubis answers My Body as a Shield
question: My Body as a Shield is chained to my Dark Hole. Can I chain Judgment of Anubis?
source: https://edisonrul.ing/cards/j/judgment-of-anubis.html
ruleset: edison
turn: B
A: {monsters: [Battle Ox], spells: [My Body as a Shield]}
B: {spells: [Judgment of Anubis], hand: [Kuriboh, Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: My Body as a Shield}
  - {activate: Judgment of Anubis}
asks: legal
expect: {answer: yes}
---
id: edison-pool-judgment-of-anubis-3
title: Judgment of Anubis answers Bait Doll
question: Can I chain Judgment of Anubis to Bait Doll?
source: https://edisonrul.ing/cards/j/judgment-of-anubis.html
ruleset: edison
A: {hand: [Bait Doll]}
B: {spells: [Judgment of Anubis, Mirror Force], hand: [Kuriboh]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Judgment of Anubis}
asks: legal
expect: {answer: yes}
---
id: edison-pool-karate-man-3
title: Karate Man's effect overrides an earlier Megamorph
question: Megamorph halves Karate Man, and then I use his effect. What is his ATK?
source: https://edisonrul.ing/cards/k/karate-man.html
ruleset: edison
A: {monsters: [Karate Man], hand: [Megamorph]}
B: {life: 4000}
play:
  - {activate: Megamorph, target: Karate Man}
  - resolve
  - {activate: Karate Man}
asks: {atk: Karate Man}
expect: {value: 2000}
---
id: edison-pool-karate-man-4
title: A later Megamorph overrides Karate Man's effect
question: I use Karate Man's effect, and then Megamorph halves him. What is his ATK?
source: https://edisonrul.ing/cards/k/karate-man.html
ruleset: edison
A: {monsters: [Karate Man], hand: [Megamorph]}
B: {life: 4000}
play:
  - {activate: Karate Man}
  - resolve
  - {activate: Megamorph, target: Karate Man}
asks: {atk: Karate Man}
expect: {value: 500}
---
id: edison-pool-last-turn-6
title: Last Turn decides the duel when it is activated in the end phase
question: I activate Last Turn in the end phase and only my monster is left. Do I win?
source: https://edisonrul.ing/cards/l/last-turn.html
ruleset: edison
turn: B
phase: end
A: {life: 1000, monsters: [Blue-Eyes White Dragon], spells: [Last Turn]}
B: {deck: [Battle Ox, 5]}
play:
  - {activate: Last Turn}
  - {phase: draw}
asks: {wins: A}
expect: {answer: yes}
---
id: edison-pool-legendary-ebon-steed-1
title: Every Legendary Ebon Steed on a monster is destroyed in its place
question: Zanji has two Steeds and would be destroyed. How many are left?
source: https://edisonrul.ing/cards/l/legendary-ebon-steed.html
ruleset: edison
A: {hand: [Smashing Ground]}
B: {monsters: [The Six Samurai - Zanji], spells: [{card: Legendary Ebon Steed, position: face-up, attached_to: Zanji}, {card: Legendary Ebon Steed, position: face-up, attached_to: Zanji}]}
play:
  - {activate: Smashing Ground}
asks: {count: spells, of: B}
expect: {value: 0}
---
id: edison-pool-level-warrior-1
title: Level Warrior needs no tribute at level 6 on an empty field
question: Level Conversion Lab makes Level Warrior level 6, and I summon it to an empty field. What is its level?
source: https://edisonrul.ing/cards/l/level-warrior.html
ruleset: edison
A: {hand: [Level Warrior], spells: [Level Conversion Lab]}
play:
  - {activate: Level Conversion Lab, die: 6}
  - resolve
  - {summon: Level Warrior, choose: yes}
asks: {level: Level Warrior}
expect: {value: 2}
---
id: edison-pool-lifeforce-harmonizer-1
title: Lifeforce Harmonizer answers Caius aimed at a DARK monster
question: Caius targets my face-up DARK monster. Can I chain Lifeforce Harmonizer?
source: https://edisonrul.ing/cards/l/lifeforce-harmonizer.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Caius the Shadow Monarch]}
B: {monsters: [Summoned Skull], hand: [Lifeforce Harmonizer]}
play:
  - {summon: Caius, tribute: Battle Ox}
  - {activate: Caius, target: Summoned Skull}
  - {activate: Lifeforce Harmonizer}
asks: legal
expect: {answer: yes}
---
id: edison-pool-lifeforce-harmonizer-2
title: Lifeforce Harmonizer cannot answer damage that Des Wombat prevents
question: I control Des Wombat. Can I chain Lifeforce Harmonizer to Ookazi?
source: https://edisonrul.ing/cards/l/lifeforce-harmonizer.html
ruleset: edison
A: {hand: [Ookazi]}
B: {monsters: [Des Wombat], hand: [Lifeforce Harmonizer]}
play:
  - {activate: Ookazi}
  - {activate: Lifeforce Harmonizer}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-light-end-dragon-1
title: Light End Dragon weakens the defender even if the attack is negated
question: Magic Cylinder is chained to Light End Dragon. What is Battle Ox's ATK?
source: https://edisonrul.ing/cards/l/light-end-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Light End Dragon]}
B: {monsters: [Battle Ox], spells: [Magic Cylinder]}
play:
  - {attack: Light End Dragon, target: Battle Ox}
  - {activate: Light End Dragon}
  - {activate: Magic Cylinder}
asks: {atk: Battle Ox}
expect: {value: 200}
---
id: edison-pool-lucky-cloud-1
title: Lucky Cloud cannot be activated against Protector of the Sanctuary
question: Can I activate Lucky Cloud while my opponent has Protector of the Sanctuary?
source: https://edisonrul.ing/cards/l/lucky-cloud.html
ruleset: edison
A: {hand: [Lucky Cloud]}
B: {monsters: [Protector of the Sanctuary]}
play:
  - {activate: Lucky Cloud}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-grave-protector-banisher-first
title: Banisher of the Light prevails over a Grave Protector that came after it
question: Both are on the field when Kozaky is destroyed by battle. Where does it go?
source: https://edisonrul.ing/cards/g/grave-protector.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf, Banisher of the Light, Grave Protector]}
B: {monsters: [Kozaky]}
play: [{attack: Gemini Elf, target: Kozaky}]
asks: {where: Kozaky}
expect: {value: banished}
---
id: edison-pool-grave-protector-banisher-last
title: Banisher of the Light prevails over a Grave Protector that came before it
question: Both are on the field when Kozaky is destroyed by battle. Where does it go?
source: https://edisonrul.ing/cards/g/grave-protector.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf, Grave Protector, Banisher of the Light]}
B: {monsters: [Kozaky]}
play: [{attack: Gemini Elf, target: Kozaky}]
asks: {where: Kozaky}
expect: {value: banished}
---
id: edison-pool-grave-protector-lesser-fiend
title: Grave Protector prevails over Lesser Fiend
question: Lesser Fiend destroys Kozaky by battle beside Grave Protector. Where does it go?
source: https://edisonrul.ing/cards/g/grave-protector.html
ruleset: edison
phase: battle
A: {monsters: [Lesser Fiend, Grave Protector]}
B: {monsters: [Kozaky]}
play: [{attack: Lesser Fiend, target: Kozaky}]
asks: {where: Kozaky}
expect: {value: deck}
---
id: edison-pool-grave-protector-dark-magician-of-chaos
title: Grave Protector prevails over Dark Magician of Chaos
question: Dark Magician of Chaos destroys Kozaky by battle beside Grave Protector. Where does it go?
source: https://edisonrul.ing/cards/g/grave-protector.html
ruleset: edison
phase: battle
A: {monsters: [Dark Magician of Chaos, Grave Protector]}
B: {monsters: [Kozaky]}
play: [{attack: Dark Magician of Chaos, target: Kozaky}]
asks: {where: Kozaky}
expect: {value: deck}
---
id: edison-pool-level-conversion-lab-ocean
title: A Legendary Ocean still lowers the level that Level Conversion Lab gives
question: Daedalus becomes level 5 under A Legendary Ocean. Can it be summoned without a tribute?
source: https://edisonrul.ing/cards/l/level-conversion-lab.html
ruleset: edison
A: {hand: [Levia-Dragon - Daedalus], spells: [Level Conversion Lab, {card: A Legendary Ocean, position: face-up}]}
play: [{activate: Level Conversion Lab, die: 5}, resolve, {summon: Levia-Dragon - Daedalus}]
asks: legal
expect: {answer: yes}
---
id: edison-pool-level-conversion-lab-cost-down
title: Level Conversion Lab overwrites an earlier Cost Down
question: After Cost Down, Summoned Skull becomes level 5. Can it be summoned without a tribute?
source: https://edisonrul.ing/cards/l/level-conversion-lab.html
ruleset: edison
A: {hand: [Cost Down, Fissure, Summoned Skull], spells: [Level Conversion Lab]}
play: [{activate: Cost Down, cost: Fissure}, resolve, {activate: Level Conversion Lab, die: 5}, resolve, {summon: Summoned Skull}]
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-pool-firewall-wildheart
title: Firewall cannot be used against Wildheart
question: Wildheart attacks directly. Can I use Firewall?
source: https://edisonrul.ing/cards/f/firewall.html
ruleset: edison
phase: battle
A: {monsters: [Elemental HERO Wildheart]}
B: {spells: [{card: Firewall, position: face-up}], graveyard: [Blazing Inpachi]}
play: [{attack: Wildheart}, {activate: Firewall}]
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-pool-inferno-fire-blast-unaffected
title: Inferno Fire Blast does nothing under Non-Spellcasting Area
question: Spells do not affect Red-Eyes, and I play Inferno Fire Blast for damage. How much life does my opponent have?
source: https://edisonrul.ing/cards/i/inferno-fire-blast.html
ruleset: edison
A: {monsters: [Red-Eyes Black Dragon], hand: [Inferno Fire Blast], spells: [{card: Non-Spellcasting Area, position: face-up}]}
play: [{activate: Inferno Fire Blast}]
asks: {life: B}
expect: {value: 8000, verdict: legal}
