# Public rulings by card: G. The cases are model-labelled: no human judge has checked them.
id: edison-drawn-gandora-the-dragon-of-destruction-237
title: Gandora can fire twice in a turn
question: I use Gandora's effect twice in one turn. How much life do I have left?
source: https://edisonrul.ing/cards/g/gandora-the-dragon-of-destruction.html
ruleset: edison
A: {monsters: [Gandora the Dragon of Destruction], hand: [Mirror Force]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Gandora the Dragon of Destruction}
  - resolve
  - {set: Mirror Force}
  - {activate: Gandora the Dragon of Destruction}
asks: {life: A}
expect: {value: 2000}
---
id: edison-drawn-gb-hunter-25
title: G.B. Hunter overrides Grave Protector
question: With G.B. Hunter and Grave Protector both up, where does a monster destroyed in battle go?
source: https://edisonrul.ing/cards/g/gb-hunter.html
ruleset: edison
phase: battle
A: {monsters: [G.B. Hunter, Grave Protector, Gemini Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: {where: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-drawn-gb-hunter-91
title: G.B. Hunter bars Chain Healing at link 2
question: Can I use Chain Healing as link 2 while G.B. Hunter is out?
source: https://edisonrul.ing/cards/g/gb-hunter.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [Chain Healing]}
B: {monsters: [{card: G.B. Hunter, position: defense}], spells: [Sakuretsu Armor]}
play:
  - {attack: Gemini Elf, target: G.B. Hunter}
  - {activate: Sakuretsu Armor}
  - {activate: Chain Healing, at: attack-declaration}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gb-hunter-3
title: 'G.B. Hunter makes Morphing Jar #2 do nothing'
question: 'Morphing Jar #2 is flipped while G.B. Hunter is face-up. Does any monster go to the deck?'
asks: {to-deck: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}]}
B: {monsters: [G.B. Hunter]}
play:
  - {flip_summon: Morphing Jar}
expect: {answer: no}
---
id: edison-public-gearfried-the-iron-knight-1
title: Premature Burial cannot keep Gearfried
question: I revive Gearfried with Premature Burial. Where does it end up?
asks: {where: Gearfried the Iron Knight}
ruleset: edison
source: https://edisonrul.ing/cards/g/gearfried-the-iron-knight.html
A: {hand: [Premature Burial], graveyard: [Gearfried the Iron Knight]}
B: {}
play:
  - {activate: Premature Burial, target: Gearfried the Iron Knight}
expect: {value: graveyard}
---
id: edison-public-gearfried-the-iron-knight-2
title: Snatch Steal does not take Gearfried
question: Does Snatch Steal take control of Gearfried?
asks: {count: monsters, of: A, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/g/gearfried-the-iron-knight.html
A: {hand: [Snatch Steal]}
B: {monsters: [Gearfried the Iron Knight]}
play:
  - {activate: Snatch Steal, target: Gearfried the Iron Knight}
expect: {answer: no, A: {graveyard: [Snatch Steal]}}
---
id: edison-drawn-geartown-123
title: Geartown leaves the full tribute possible
question: With Geartown up, can I still tribute two for Ancient Gear Golem?
source: https://edisonrul.ing/cards/g/geartown.html
ruleset: edison
A: {monsters: [Celtic Guardian, Battle Ox], spells: [{card: Geartown, position: face-up}], hand: [Ancient Gear Golem]}
play:
  - {summon: Ancient Gear Golem, tribute: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, A: {monsters: [Ancient Gear Golem]}}
---
id: edison-public-geartown-1
title: Geartown misses the timing when its player activates another field spell
question: I activate Necrovalley over my own Geartown. Do I summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}], hand: [Necrovalley], deck: [Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Necrovalley}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-geartown-3
title: Geartown triggers when the opponent's field spell replaces it, even Necrovalley
question: My opponent's Necrovalley replaces my Geartown. Can I summon Gadjiltron Dragon from the graveyard?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {hand: [Necrovalley]}
B: {spells: [{card: Geartown, position: face-up}], graveyard: [Ancient Gear Gadjiltron Dragon]}
play:
  - {activate: Necrovalley}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-geartown-4
title: Geartown triggers when Solemn Judgment negates it
question: Solemn Judgment negates and destroys Geartown. Do I summon?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {hand: [Geartown], deck: [Ancient Gear Gadjiltron Dragon, 10]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Geartown}
  - {activate: Solemn Judgment}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-geartown-5
title: Geartown misses the timing when destroyed at chain link 2
question: Mystical Space Typhoon destroys Geartown as chain link 2. Do I summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}, Jar of Greed], hand: [Mystical Space Typhoon], deck: [Celtic Guardian, Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Jar of Greed}
  - {activate: Mystical Space Typhoon, target: Geartown}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-geartown-6
title: Geartown saves no tribute for a set
question: Can I set Ancient Gear Beast without a tribute under Geartown?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}], hand: [Ancient Gear Beast]}
play:
  - {set: Ancient Gear Beast}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-geartown-7
title: Geartown triggers after Ancient Fairy Dragon if no field spell is searched
question: Ancient Fairy Dragon destroys my Geartown and I take no field spell. Do I summon?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {monsters: [Ancient Fairy Dragon], spells: [{card: Geartown, position: face-up}], deck: [Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Ancient Fairy Dragon, effect: destroy}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-geartown-8
title: Geartown misses the timing if Ancient Fairy Dragon searches
question: Ancient Fairy Dragon destroys my Geartown and I take a field spell. Do I summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {monsters: [Ancient Fairy Dragon], spells: [{card: Geartown, position: face-up}], deck: [Ancient Gear Gadjiltron Dragon, Necrovalley, 10]}
play:
  - {activate: Ancient Fairy Dragon, effect: destroy, choose: Necrovalley}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-138-geartown
title: Geartown replaced by its controller's new field spell summons nothing
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}], hand: [Umi], deck: [Ancient Gear Beast, 5]}
play:
  - {activate: Umi}
  - {activate: Geartown, choose: Ancient Gear Beast}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-50-geartown
title: Geartown destroyed in the hand summons an Ancient Gear
question: Is Ancient Gear Soldier summoned?
asks: {summoned: Ancient Gear Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {monsters: [Dark Magician], spells: [Eradicator Epidemic Virus]}
B: {hand: [Geartown], deck: [Ancient Gear Soldier, 5]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Dark Magician, choose: spell}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect: {answer: yes}
---
id: sample-b-131-geartown
title: Geartown negated by Solemn Judgment summons an Ancient Gear
question: Is Ancient Gear Soldier summoned?
asks: {summoned: Ancient Gear Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {hand: [Geartown], deck: [Ancient Gear Soldier, 5]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Geartown}
  - {activate: Solemn Judgment}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect: {answer: yes}
---
id: sample-b-39-gemini-counter
title: Gemini Counter works in the damage step
question: Is Rush Recklessly negated?
asks: {negated: Rush Recklessly}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-counter.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [{card: Alien Hypno, position: set}], spells: [Gemini Counter]}
play:
  - {attack: Celtic Guardian, target: Alien Hypno}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: before-damage-calculation}
  - {activate: Gemini Counter}
expect: {answer: yes}
---
id: edison-drawn-generation-shift-225
title: Generation Shift can target a limited monster
question: Can I use Generation Shift on Sangan, of which I can only run one?
source: https://edisonrul.ing/cards/g/generation-shift.html
ruleset: edison
A: {monsters: [Sangan], spells: [Generation Shift], deck: [5]}
play:
  - {activate: Generation Shift, target: Sangan}
asks: {destroyed: Sangan}
expect: {answer: yes}
---
id: sample-b-90-getsu-fuhma
title: Vampire Lord beaten by Getsu Fuhma in battle stays dead
question: Where does Vampire Lord end up?
asks: {where: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/g/getsu-fuhma.html
phase: battle
A: {monsters: [Getsu Fuhma], spells: [{card: Axe of Despair, attached_to: Getsu Fuhma, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {attack: Getsu Fuhma, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
expect: {value: graveyard}
---
id: sample-b-153-ghost-knight-of-jackal
title: Ghost Knight of Jackal taken by Jowls summons nothing
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/g/ghost-knight-of-jackal.html
phase: battle
A: {monsters: [Ghost Knight of Jackal]}
B: {monsters: [{card: Jowls of Dark Demise, position: set}]}
play:
  - {attack: Ghost Knight of Jackal, target: Jowls of Dark Demise}
  - {activate: Jowls of Dark Demise, target: Ghost Knight of Jackal}
  - {activate: Ghost Knight of Jackal}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-84-giant-kozaky
title: Giant Kozaky destroyed by Drillroid deals no damage
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
phase: battle
A: {monsters: [Drillroid]}
B: {monsters: [{card: Giant Kozaky, position: set}]}
play:
  - {attack: Drillroid, target: Giant Kozaky}
expect: {value: 0}
---
id: sample-b-98-giant-kozaky
title: Giant Kozaky destroyed as an equip card hurts its controller
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
  - {activate: Relinquished, target: Giant Kozaky}
  - resolve
  - {activate: Mystical Space Typhoon, target: Giant Kozaky}
expect: {value: 2500}
---
id: edison-drawn-giant-rat-120
title: Royal Oppression cannot stop Giant Rat
question: Can Royal Oppression negate Giant Rat?
source: https://edisonrul.ing/cards/g/giant-rat.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Giant Rat], deck: [Celtic Guardian, 5]}
play:
  - {attack: Gemini Elf, target: Giant Rat}
  - {activate: Giant Rat, choose: Celtic Guardian}
  - {activate: Royal Oppression}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-giant-rat-212
title: Giant Rat works for its owner
question: My opponent controls my Giant Rat and it dies in battle. Do I get the summon?
source: https://edisonrul.ing/cards/g/giant-rat.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf], deck: [Celtic Guardian, 5]}
B: {monsters: [{card: Giant Rat, owner: A}]}
play:
  - {attack: Gemini Elf, target: Giant Rat}
  - {activate: Giant Rat, by: A, choose: Celtic Guardian}
asks: {summons: A}
expect: {answer: yes}
---
id: sample-a-44-giant-rat
title: The monster that an attacking Giant Rat fetches may attack
question: Are these plays legal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Giant Rat], deck: [Celtic Guardian, 5]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Giant Rat, target: Battle Ox}
  - {activate: Giant Rat, choose: Celtic Guardian}
  - {attack: Celtic Guardian, target: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-giant-trap-hole-232
title: Giant Trap Hole cannot answer Grinder Golem
question: Can I use Giant Trap Hole when Grinder Golem and its tokens arrive?
source: https://edisonrul.ing/cards/g/giant-trap-hole.html
ruleset: edison
A: {hand: [Grinder Golem]}
B: {spells: [Giant Trap Hole]}
play:
  - {special_summon: Grinder Golem}
  - {activate: Giant Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-66-gladiator-beast-bestiari
title: Bestiari destroys a card when a tag summons it
question: Is Gravity Bind destroyed?
asks: {destroyed: Gravity Bind}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 5]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Bestiari}
  - {activate: Gladiator Beast Bestiari, at: end-step, effect: 1, target: Gravity Bind}
expect: {answer: yes}
---
id: edison-drawn-gladiator-beast-darius-293
title: Darius still revives when hit by Bottomless Trap Hole
question: Bottomless Trap Hole is chained to the effect of Darius. Is its target still summoned?
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 5], graveyard: [Gladiator Beast Bestiari]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {attack: Laquari}
  - {phase: main2}
  - {activate: Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, at: end-step, target: Bestiari}
  - {activate: Bottomless Trap Hole, at: end-step}
asks: {summoned: Bestiari}
expect: {answer: yes, A: {banished: [Gladiator Beast Darius]}}
---
id: edison-public-gladiator-beast-gaiodiaz-1
title: Gaiodiaz cannot tag out after a negated attack
question: Negate Attack stops Gladiator Beast Gaiodiaz. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
phase: battle
A: {monsters: [Gladiator Beast Gaiodiaz], deck: [Gladiator Beast Laquari, Gladiator Beast Bestiari, 10]}
B: {spells: [Negate Attack]}
play:
  - {attack: Gladiator Beast Gaiodiaz}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Gladiator Beast Gaiodiaz, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Bestiari]}
expect: {answer: no, verdict: illegal}
---
id: edison-public-gladiator-beast-gaiodiaz-2
title: Gaiodiaz needs two monsters other than Spartacus to tag out
question: My deck holds only Laquari and Spartacus. Can Gladiator Beast Gaiodiaz tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
phase: battle
A: {monsters: [Gladiator Beast Gaiodiaz], deck: [Gladiator Beast Laquari, Gladiator Beast Spartacus, 10]}
play:
  - {attack: Gladiator Beast Gaiodiaz}
  - {phase: main2}
  - {activate: Gladiator Beast Gaiodiaz, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-gaiodiaz-3
title: Gaiodiaz is made from set monsters, even under Non-Fusion Area
question: Can I summon Gladiator Beast Gaiodiaz from a set Spartacus under Non-Fusion Area?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
A: {monsters: [{card: Gladiator Beast Spartacus, position: set}, Gladiator Beast Laquari], extra: [Gladiator Beast Gaiodiaz]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {special_summon: Gladiator Beast Gaiodiaz, cost: [Gladiator Beast Spartacus, Gladiator Beast Laquari]}
expect: {answer: yes}
---
id: sample-a-133-gladiator-beast-gyzarus
title: Starlight Road answers Gyzarus aimed at two cards
question: Is Gladiator Beast Gyzarus negated?
asks: {negated: Gladiator Beast Gyzarus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Starlight Road]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
  - {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Battle Ox]}
  - {activate: Starlight Road}
expect: {answer: yes}
---
id: sample-a-77-gladiator-beast-heraklinos
title: Heraklinos negates in the opponent's turn
question: Is Pot of Greed negated?
asks: {negated: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
A: {hand: [Pot of Greed]}
B: {monsters: [Gladiator Beast Heraklinos], hand: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-gladiator-beast-hoplomus-1
title: Under Gozen Match, Hoplomus may tag into another attribute
question: With an EARTH Gladiator Beast in the deck, can Hoplomus fetch a FIRE one under Gozen Match?
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Darius, Gladiator Beast Laquari, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {attack: Hoplomus}
  - {phase: main2}
  - {activate: Hoplomus, at: end-step, choose: Laquari}
asks: {summoned: Laquari}
expect: {answer: yes}
---
id: sample-a-2-gladiator-beast-laquari
title: Laquari cannot tag out after an attack that was negated
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 5]}
B: {monsters: [Celtic Guardian], spells: [Negate Attack]}
play:
  - {attack: Gladiator Beast Laquari, target: Celtic Guardian}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Murmillo}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-a-150-gladiator-beast-laquari
title: Under Rivalry of Warlords Laquari may tag for any beast if one of its type is in the deck
question: Is Gladiator Beast Hoplomus summoned?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Andal, Gladiator Beast Hoplomus, 5]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: sample-a-3-gladiator-beast-secutor
title: Two Gladiator Beasts tag out on separate chains
question: Is Gladiator Beast Darius chained to Gladiator Beast Laquari?
asks: {chained: Gladiator Beast Darius, to: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
phase: battle
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Darius], deck: [Gladiator Beast Andal, Gladiator Beast Hoplomus, 5]}
play:
  - {attack: Gladiator Beast Laquari}
  - {attack: Gladiator Beast Darius}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Andal}
  - {activate: Gladiator Beast Darius, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: no}
---
id: edison-drawn-gladiator-beast-war-chariot-288
title: War Chariot works in damage calculation
question: Can War Chariot negate Honest during damage calculation?
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
ruleset: edison
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot]}
B: {monsters: [Mystical Elf], hand: [Honest]}
play:
  - {attack: Laquari, target: Mystical Elf}
  - {activate: Honest, at: damage-calculation}
  - {activate: Gladiator Beast War Chariot}
asks: {negated: Honest}
expect: {answer: yes}
---
id: edison-drawn-gladiator-beasts-respite-1
title: Gladiator Beast's Respite returns cards on resolution
question: Do I keep my Gladiator Beasts when Gladiator Beast's Respite is negated?
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
ruleset: edison
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Laquari, Gladiator Beast Darius]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Respite}
  - {activate: Solemn Judgment}
asks: {count: hand, of: A, is: 2}
expect: {answer: yes}
---
id: edison-public-gladiator-beasts-respite-1
title: Respite can return Gladiator Beast spells and traps
question: Can I return Gladiator Beast War Chariot for Respite?
asks: {to-deck: Gladiator Beast War Chariot}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
A: {hand: [Gladiator Beast's Respite, Gladiator Beast War Chariot, Gladiator Beast Laquari], deck: [Celtic Guardian, Mystical Elf, Battle Ox]}
B: {}
play:
  - {activate: Gladiator Beast's Respite, choose: [[Celtic Guardian, Mystical Elf, Battle Ox]]}
expect: {answer: yes, A: {deck: 2}}
---
id: edison-public-gladiator-beasts-respite-2
title: Respite does nothing once only one Gladiator Beast card is left
question: Mind Crush takes one of my two Gladiator Beasts in answer to Respite. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Bestiari, Gladiator Beast Laquari]}
B: {spells: [Mind Crush], hand: [Celtic Guardian]}
play:
  - {activate: Gladiator Beast's Respite}
  - {activate: Mind Crush, choose: Gladiator Beast Laquari}
expect: {answer: no, A: {hand: [Gladiator Beast Bestiari]}}
---
id: edison-public-goblin-attack-force-1
title: Goblin Attack Force stays in attack position after a negated attack
question: Magic Cylinder negates the attack of Goblin Attack Force. What is its position after the battle phase?
asks: {position: Goblin Attack Force}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Goblin Attack Force}
  - {activate: Magic Cylinder}
  - {phase: main2}
expect: {value: attack}
---
id: edison-public-goblin-attack-force-2
title: An opponent who takes Goblin Attack Force cannot turn it to attack
question: Goblin Attack Force attacked and went to defense. The opponent takes it with Brain Control. Can they change its position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {hand: [Brain Control]}
play:
  - {attack: Goblin Attack Force}
  - {phase: draw}
  - {phase: main}
  - {activate: Brain Control, target: Goblin Attack Force}
  - {change_position: Goblin Attack Force}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-goblin-attack-force-3
title: Goblin Attack Force can turn to attack in its controller's second turn after
question: Goblin Attack Force attacked two of my turns ago. Can I change its position now?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {}
play:
  - {attack: Goblin Attack Force}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Goblin Attack Force}
expect: {answer: yes}
---
id: edison-public-goddess-with-the-third-eye-1
title: Goddess with the Third Eye is no substitute while in the deck
question: Can Future Fusion send Goddess with the Third Eye from the deck in place of a named material?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goddess-with-the-third-eye.html
A: {hand: [Future Fusion], deck: [Goddess with the Third Eye, Elemental HERO Avian, 10], extra: [Elemental HERO Flame Wingman]}
B: {}
play:
  - {activate: Future Fusion, choose: [Elemental HERO Flame Wingman, Goddess with the Third Eye, Elemental HERO Avian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-goddess-with-the-third-eye-2
title: Goddess with the Third Eye is no substitute in a contact fusion
question: Can Goddess with the Third Eye stand in for Cyber Dragon for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goddess-with-the-third-eye.html
A: {monsters: [Goddess with the Third Eye, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
B: {}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Goddess with the Third Eye, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-goldd-wu-lord-of-dark-world-79
title: Bottomless Trap Hole misses a Goldd discarded by the opponent
question: My Card Destruction discards Goldd, which is summoned and destroys a card. Can I use Bottomless Trap Hole?
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
ruleset: edison
A: {hand: [Card Destruction, Celtic Guardian], monsters: [Battle Ox], spells: [Bottomless Trap Hole]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - resolve
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Battle Ox}
  - resolve
  - {activate: Bottomless Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-goldd-wu-lord-of-dark-world-1
title: Goldd destroys the one target that is left
question: The opponent discards my Goldd and then removes one of its targets. Is the other destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-goldd-wu-lord-of-dark-world-2
title: Goldd destroys nothing when Royal Oppression negates it
question: Royal Oppression negates a Goldd that the opponent discarded. Is its target destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: Royal Oppression}
expect: {answer: no}
---
id: edison-public-goldd-wu-lord-of-dark-world-3
title: Bottomless Trap Hole misses a Goldd that went on to destroy
question: Goldd is summoned and destroys a card. Can I use Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-goldd-wu-lord-of-dark-world-4
title: My Body as a Shield can answer a Goldd that targets a monster
question: Goldd targets my monster. Can I chain My Body as a Shield?
asks: {negated: 'Goldd, Wu-Lord of Dark World'}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [My Body as a Shield]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: My Body as a Shield}
expect: {answer: yes}
---
id: sample-a-38-gorz-the-emissary-of-darkness
title: Gorz answers the damage from Caius banishing the last card
question: Is Gorz the Emissary of Darkness summoned?
asks: {summoned: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Dark Magician], hand: [Gorz the Emissary of Darkness]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Dark Magician}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: yes}
---
id: sample-a-67-gorz-the-emissary-of-darkness
title: Shrink takes the Emissary token to 0 ATK
question: What is the ATK of Emissary of Darkness Token?
asks: {atk: Emissary of Darkness Token}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Battle Ox], spells: [Shrink]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Battle Ox}
  - {activate: Gorz the Emissary of Darkness}
  - {phase: main2}
  - {activate: Shrink, target: Emissary of Darkness Token}
expect: {value: 0}
---
id: edison-public-gottoms-emergency-call-1
title: Gottoms' Emergency Call summons nothing if one target is gone
question: D.D. Crow banishes one target of Gottoms' Emergency Call. Do I get the other?
asks: {summoned: X-Saber Galahad}
ruleset: edison
source: https://edisonrul.ing/cards/g/gottoms-emergency-call.html
A: {monsters: [X-Saber Anu Piranha], spells: [Gottoms' Emergency Call], graveyard: [X-Saber Airbellum, X-Saber Galahad]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, X-Saber Galahad]}
  - {activate: D.D. Crow, target: X-Saber Airbellum}
expect: {answer: no, A: {monsters: [X-Saber Anu Piranha]}}
---
id: edison-public-gottoms-emergency-call-2
title: The opponent's X-Saber is enough for Gottoms' Emergency Call
question: Only my opponent controls an X-Saber. Can I use Gottoms' Emergency Call, and take one monster from each graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gottoms-emergency-call.html
A: {spells: [Gottoms' Emergency Call], graveyard: [X-Saber Airbellum]}
B: {monsters: [X-Saber Anu Piranha], graveyard: [X-Saber Galahad]}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, X-Saber Galahad]}
expect: {answer: yes, A: {monsters: [X-Saber Airbellum, X-Saber Galahad]}}
---
id: sample-b-134-gradius-option
title: Axe of Despair does nothing for Gradius' Option
question: What is the ATK of Gradius' Option?
asks: {atk: Gradius' Option}
ruleset: edison
source: https://edisonrul.ing/cards/g/gradius-option.html
A: {monsters: [Gradius], hand: [Gradius' Option, Axe of Despair]}
play:
  - {special_summon: Gradius' Option, choose: Gradius}
  - {activate: Axe of Despair, target: Gradius' Option}
expect: {value: 1200}
---
id: edison-drawn-grandmaster-of-the-six-samurai-53
title: Grandmaster triggers when destroyed in the hand
question: Crush Card Virus destroys Grandmaster in my hand. Do I get a Six Samurai back?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
turn: B
A: {hand: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Zanji]}
B: {monsters: [Kuriboh], spells: [Crush Card Virus]}
play:
  - {activate: Crush Card Virus, cost: Kuriboh}
  - resolve
  - {activate: Grandmaster of the Six Samurai, target: The Six Samurai - Zanji}
asks: {to-hand: The Six Samurai - Zanji}
expect: {answer: yes}
---
id: edison-drawn-grandmaster-of-the-six-samurai-97
title: Grandmaster can return itself
question: My opponent's effect destroys Grandmaster. Can it take itself back?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Zanji]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Grandmaster of the Six Samurai, target: Grandmaster of the Six Samurai}
asks: {to-hand: Grandmaster of the Six Samurai}
expect: {answer: yes}
---
id: edison-drawn-grandmaster-of-the-six-samurai-1
title: A second Grandmaster can be flip summoned under Skill Drain
question: Under Skill Drain, can I flip summon Grandmaster of the Six Samurai beside another?
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
ruleset: edison
A: {monsters: [Grandmaster of the Six Samurai, {card: Grandmaster of the Six Samurai, id: second, position: set}], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {flip_summon: second}
asks: legal
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-public-grandmaster-of-the-six-samurai-1
title: Grandmaster can return itself to the hand
question: The opponent's Smashing Ground destroys Grandmaster. Can it take itself back?
asks: {to-hand: Grandmaster of the Six Samurai}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {hand: [Smashing Ground]}
B: {monsters: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Yaichi]}
play:
  - {activate: Smashing Ground}
  - {activate: Grandmaster of the Six Samurai, target: Grandmaster of the Six Samurai}
expect: {answer: yes}
---
id: edison-public-grandmaster-of-the-six-samurai-2
title: Grandmaster triggers when the opponent's Solemn Judgment negates its summon
question: Solemn Judgment negates Grandmaster's own special summon. Does it return to my hand?
asks: {to-hand: Grandmaster of the Six Samurai}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {monsters: [The Six Samurai - Yaichi], hand: [Grandmaster of the Six Samurai]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Grandmaster of the Six Samurai}
  - {activate: Solemn Judgment}
expect: {answer: yes}
---
id: edison-public-grandmaster-of-the-six-samurai-3
title: Grandmaster does not trigger when its owner's Royal Oppression negates it
question: The opponent pays for my Royal Oppression to negate my Grandmaster. Does Grandmaster trigger?
asks: {activates: Grandmaster of the Six Samurai}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {monsters: [The Six Samurai - Yaichi], hand: [Grandmaster of the Six Samurai], spells: [{card: Royal Oppression, position: face-up}]}
B: {}
play:
  - {special_summon: Grandmaster of the Six Samurai}
  - {activate: Royal Oppression, by: B}
expect: {answer: no, A: {graveyard: [Grandmaster of the Six Samurai]}}
---
id: edison-public-grandmaster-of-the-six-samurai-4
title: Skill Drain does not let a second Grandmaster out of the hand
question: Skill Drain is face-up and I control Grandmaster. Can I special summon another?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {monsters: [Grandmaster of the Six Samurai], hand: [{card: Grandmaster of the Six Samurai, id: second}], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {special_summon: second}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-grandmaster-of-the-six-samurai-5
title: Grandmaster does not trigger when it is destroyed in another Samurai's place
question: Smashing Ground would destroy Yaichi, and I destroy Grandmaster instead. Does Grandmaster trigger?
asks: {activates: Grandmaster of the Six Samurai}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {hand: [Smashing Ground]}
B: {monsters: [The Six Samurai - Yaichi, Grandmaster of the Six Samurai]}
play:
  - {activate: Smashing Ground, choose: [[The Six Samurai - Yaichi], Grandmaster of the Six Samurai]}
expect: {answer: no, B: {monsters: [The Six Samurai - Yaichi], graveyard: [Grandmaster of the Six Samurai]}}
---
id: sample-a-33-grandmaster-of-the-six-samurai
title: Grandmaster returns nothing when the opponent negates its summon with its own side's Royal Oppression
question: Does anything go to the hand?
asks: {to-hand: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
A: {monsters: [The Six Samurai - Zanji], hand: [Grandmaster of the Six Samurai], graveyard: [The Six Samurai - Irou], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Grandmaster of the Six Samurai}
  - {activate: Royal Oppression, by: B}
expect: {answer: no, B: {life: 7200}}
---
id: edison-public-gravekeepers-assailant-1
title: Assailant needs Necrovalley only on activation
question: Necrovalley is destroyed in response to Gravekeeper's Assailant. Is the monster still turned?
asks: {turned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {attack: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Necrovalley}
expect: {answer: yes, B: {graveyard: [Mystical Space Typhoon, Gene-Warped Warwolf]}}
---
id: edison-public-gravekeepers-assailant-3
title: Assailant does not turn a target that has been set
question: Book of Moon sets the target of Gravekeeper's Assailant. In what position does the target end up?
asks: {position: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Gravekeeper's Assailant, target: Celtic Guardian}
  - {activate: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: set}
---
id: edison-drawn-gravekeepers-descendant-13
title: Gravekeeper's Descendant destroys a target that was turned face-down
question: My opponent chains Book of Moon to the target of Gravekeeper's Descendant. Is it still destroyed?
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
ruleset: edison
A: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy]}
B: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-public-gravekeepers-servant-1
title: Two copies of Gravekeeper's Servant take two cards
question: I attack into two copies of Gravekeeper's Servant. How many cards go to my graveyard?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-servant.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [{card: Gravekeeper's Servant, position: face-up}, {card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {value: 2}
---
id: edison-public-gravekeepers-servant-2
title: Gravekeeper's Servant forbids attacks to a player with no deck
question: My deck is empty. Can I attack under Gravekeeper's Servant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-servant.html
phase: battle
A: {monsters: [Celtic Guardian], deck: []}
B: {spells: [{card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-gravekeepers-spy-132
title: Gravekeeper's Spy reads the ATK in the deck
question: Under Necrovalley, can Gravekeeper's Spy fetch a 1500 ATK Gravekeeper?
source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
ruleset: edison
A: {monsters: [{card: Gravekeeper's Spy, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [Gravekeeper's Assailant, Gravekeeper's Chief, 5]}
play:
  - {flip_summon: Gravekeeper's Spy}
asks: {summoned: Gravekeeper's Assailant}
expect: {answer: yes}
---
id: edison-public-graverobber-1
title: A spell taken by Graverobber and only set goes back, with no damage
question: I set the spell that I took with Graverobber and do not use it. Where is it after the turn?
asks: {where: Smashing Ground}
ruleset: edison
source: https://edisonrul.ing/cards/g/graverobber.html
A: {spells: [Graverobber]}
B: {graveyard: [Smashing Ground]}
play:
  - {activate: Graverobber, target: Smashing Ground}
  - resolve
  - {set: Smashing Ground}
  - {phase: draw}
expect: {value: graveyard, A: {life: 8000}, B: {graveyard: [Smashing Ground]}}
---
id: edison-public-graverobber-2
title: An equip spell taken by Graverobber and activated stays on the field
question: I activate the Axe of Despair that I took with Graverobber. Does it leave in the end phase?
asks: {to-graveyard: Axe of Despair}
ruleset: edison
source: https://edisonrul.ing/cards/g/graverobber.html
A: {spells: [Graverobber], monsters: [Celtic Guardian]}
B: {graveyard: [Axe of Despair]}
play:
  - {activate: Graverobber, target: Axe of Despair}
  - resolve
  - {activate: Axe of Despair, target: Celtic Guardian}
  - {phase: draw}
expect: {answer: no, A: {life: 6000}}
---
id: edison-public-gravity-bind-1
title: Gravity Bind stops an attack that is already declared
question: I activate Gravity Bind after a Warwolf has declared its attack. Does the attack go on?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gravity Bind}
expect: {answer: no}
---
id: edison-public-gravity-bind-3
title: Mirror Force still destroys when Gravity Bind is chained
question: I chain Gravity Bind to Mirror Force. Is my attacker still destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Gravity Bind]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
  - {activate: Gravity Bind}
expect: {answer: yes}
---
id: sample-a-41-gravity-bind
title: Gravity Bind stops an attack already declared
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Gravity Bind]}
play:
  - {attack: Battle Ox}
  - {activate: Gravity Bind}
expect: {value: 0}
---
id: edison-drawn-great-shogun-shien-107
title: Shien cannot be saved by a Samurai that dies too
question: Dark Hole hits Shien and a Six Samurai. Is Shien destroyed even if I want the Samurai to go in its place?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
play:
  - {activate: Dark Hole}
  - {choose: The Six Samurai - Zanji, by: B}
asks: {destroyed: Great Shogun Shien}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-drawn-great-shogun-shien-128
title: Legendary Ebon Steed goes before another Samurai
question: A Six Samurai with Legendary Ebon Steed would be destroyed. Can I lose another Samurai instead of the Steed?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [The Six Samurai - Zanji, The Six Samurai - Yaichi], spells: [{card: Legendary Ebon Steed, position: face-up, attached_to: The Six Samurai - Zanji}]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: The Six Samurai - Zanji}
  - {choose: The Six Samurai - Yaichi, by: B}
asks: {destroyed: The Six Samurai - Yaichi}
expect: {answer: no, B: {graveyard: [Legendary Ebon Steed]}}
---
id: edison-drawn-great-shogun-shien-15
title: Ring of Destruction burns nobody when Shien is saved
question: Ring of Destruction targets Shien and I destroy a Six Samurai instead. Is there damage?
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
ruleset: edison
turn: B
A: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Great Shogun Shien}
  - {choose: The Six Samurai - Zanji, by: A}
asks: {damaged: any}
expect: {answer: no, A: {monsters: [Great Shogun Shien]}}
---
id: edison-public-great-shogun-shien-1
title: Shien allows one spell or trap in all, not one of each
question: I used a spell against Shien. Can I use a trap in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [Jar of Greed]}
B: {monsters: [Great Shogun Shien]}
play:
  - {activate: Upstart Goblin}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-great-shogun-shien-2
title: A negated activation does not count for Shien
question: Dark Bribe negated my spell under Shien. Can I activate another card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [Jar of Greed]}
B: {monsters: [Great Shogun Shien], spells: [Dark Bribe]}
play:
  - {activate: Upstart Goblin}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-3
title: Shien does not count a card from before it arrived
question: The opponent used a trap, and then I summoned Shien. Can they use one more?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {monsters: [The Six Samurai - Yaichi, The Six Samurai - Zanji], hand: [Great Shogun Shien]}
B: {spells: [Jar of Greed, Compulsory Evacuation Device]}
play:
  - {activate: Jar of Greed}
  - resolve
  - {special_summon: Great Shogun Shien}
  - {activate: Compulsory Evacuation Device, target: Great Shogun Shien}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-4
title: Shien does not limit the effects of face-up traps
question: I have used my one card under Shien. Can I still use my face-up Skull Lair?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [Great Shogun Shien, Kuriboh]}
play:
  - {activate: Upstart Goblin}
  - resolve
  - {activate: Skull Lair, cost: Celtic Guardian, target: Kuriboh}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-5
title: Shien cannot pass its destruction to a Samurai that is destroyed with it
question: Lightning Vortex hits Shien and Yaichi. Is Shien destroyed even if I pick Yaichi to be destroyed in its place?
asks: {destroyed: Great Shogun Shien}
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Lightning Vortex, Celtic Guardian]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Yaichi]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian, choose: The Six Samurai - Yaichi}
expect: {answer: yes}
---
id: sample-a-108-great-shogun-shien
title: Ring of Destruction deals nothing when Shien gives up another samurai
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {spells: [Ring of Destruction]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Zanji]}
play:
  - {activate: Ring of Destruction, target: Great Shogun Shien}
  - {choose: The Six Samurai - Zanji, by: B}
expect: {value: 0}
---
id: edison-public-green-gadget-1
title: Green Gadget misses the timing at chain link 2
question: Call of the Haunted revives Green Gadget as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Green Gadget], deck: [Red Gadget, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-green-gadget-2
title: Green Gadget searches in the damage step
question: Giant Rat summons Green Gadget. Do I search?
asks: {to-hand: Red Gadget}
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Giant Rat], deck: [Green Gadget, Red Gadget, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Giant Rat}
  - {activate: Giant Rat, choose: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: yes}
---
id: edison-drawn-grinder-golem-1
title: King Tiger Wanghu destroys the Grinder Tokens once the Golem has arrived
question: I summon Grinder Golem against King Tiger Wanghu. How many of my tokens are left?
source: https://edisonrul.ing/cards/g/grinder-golem.html
ruleset: edison
A: {hand: [Grinder Golem]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {special_summon: Grinder Golem}
asks: {count: monsters, of: A}
expect: {value: 0, B: {monsters: [King Tiger Wanghu, Grinder Golem]}}
---
id: sample-b-29-guardian-elma
title: Guardian Elma equips Baou without its cost
question: What is the ATK of Guardian Elma?
asks: {atk: Guardian Elma}
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-elma.html
A: {monsters: [Celtic Guardian], spells: [{card: Butterfly Dagger - Elma, attached_to: Celtic Guardian, position: face-up}], hand: [Guardian Elma], graveyard: [Wicked-Breaking Flamberge - Baou]}
play:
  - {summon: Guardian Elma}
  - {activate: Guardian Elma, target: Wicked-Breaking Flamberge - Baou}
expect: {value: 1800}
---
id: edison-public-guardian-kayest-1
title: A lone Guardian Kay'est does not block a direct attack
question: The opponent's only monster is Guardian Kay'est. Can I attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-kayest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Guardian Kay'est]}
play:
  - {attack: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-guardian-kayest-2
title: Creature Swap swaps nothing when Guardian Kay'est is picked
question: I give Guardian Kay'est for Creature Swap. Do I get the opponent's monster?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-kayest.html
A: {monsters: [Guardian Kay'est], hand: [Creature Swap]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
expect: {answer: no}
