# Replacements and protection. The expectations were written by hand from the cards' texts and rulings (model-labelled).
id: yugioh-instead-counter
title: Metal Shooter gives up a counter in the place of being destroyed
question: Does Raigeki Break destroy a Metal Shooter that has its counters?
asks: {destroyed: Metal Shooter}
ruleset: [ygo-2009, edison, modern]
source: The text of Metal Shooter
A: {hand: [Metal Shooter], monsters: [Mystical Elf]}
B: {hand: [Kozaky], spells: [Raigeki Break]}
play:
  - {summon: Metal Shooter, tribute: Mystical Elf}
  - {activate: Metal Shooter}
  - resolve
  - {activate: Raigeki Break, cost: Kozaky, target: Metal Shooter}
expect:
  answer: no
  A: {monsters: [{card: Metal Shooter, atk: 1600}]}
---
id: yugioh-instead-destroyed-too
title: Desert Protector saves nothing when it is being destroyed too
question: Does Lightning Vortex destroy Man-Eater Bug while Desert Protector is beside it?
asks: {destroyed: Man-Eater Bug}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on substitutes
A: {hand: [Lightning Vortex, Kozaky]}
B: {monsters: [Desert Protector, Man-Eater Bug]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
expect:
  answer: yes
  B: {monsters: []}
---
id: yugioh-instead-once-per-turn
title: Gyroid survives one battle in a turn
question: Does the second attack of a turn destroy Gyroid?
asks: {destroyed: Gyroid}
ruleset: [ygo-2009, edison, modern]
source: The text of Gyroid
phase: battle
A: {monsters: [Dark Magician, Summoned Skull]}
B: {monsters: [{card: Gyroid, position: defense}]}
play:
  - {attack: Dark Magician, target: Gyroid}
  - {attack: Summoned Skull, target: Gyroid}
expect:
  answer: yes
  B: {monsters: [], life: 8000}
---
id: yugioh-instead-damage-doubled
title: Canyon doubles the damage of attacking a Rock in defense
question: How much life has A after Kozaky attacks Giant Soldier of Stone under Canyon?
asks: {life: A}
ruleset: [ygo-2009, edison, modern]
source: The text of Canyon
phase: battle
A: {monsters: [Kozaky]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [{card: Canyon, position: face-up}]}
play:
  - {attack: Kozaky, target: Giant Soldier of Stone}
expect:
  value: 4800
---
id: yugioh-instead-both-ways
title: Prime Material Dragon undoes what Nurse Reficule does
question: How much life has B after Upstart Goblin under both Nurse Reficule and Prime Material Dragon?
asks: {life: B}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Upstart Goblin], monsters: [Darklord Nurse Reficule]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Upstart Goblin}
expect:
  value: 9000
  B: {life: 9000}
---
id: yugioh-instead-reflected-only-own
title: Crimson Fire doubles only the damage that it sends back
question: How much life has B after Crimson Fire answers Tremendous Fire?
asks: {life: B}
ruleset: [ygo-2009, edison, modern]
source: The text of Crimson Fire
turn: B
A: {monsters: [Red Dragon Archfiend], spells: [Crimson Fire]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Crimson Fire}
expect:
  value: 5500
  A: {life: 8000}
  B: {life: 5500}
---
id: yugioh-instead-own-move-first
title: Archlord Kristya goes to the deck even under Macro Cosmos
question: Is Kristya destroyed by Smashing Ground under Macro Cosmos?
asks: {destroyed: Archlord Kristya}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect:
  answer: yes
  B: {monsters: [], banished: [], graveyard: [], deck: 21}
---
id: yugioh-instead-move-by-choice
title: Storm Caller may put another Psychic's victim on the deck
question: Is a monster that Storm Caller puts on the deck still destroyed?
asks: {destroyed: Kozaky}
ruleset: [ygo-2009, edison, modern]
source: The text of Storm Caller
phase: battle
A: {monsters: [Storm Caller, Telekinetic Shocker]}
B: {monsters: [Kozaky]}
play:
  - {attack: Telekinetic Shocker, target: Kozaky}
  - {choose: yes, for: Storm Caller}
expect:
  answer: yes
  B: {monsters: [], graveyard: [], deck: 21}
---
id: yugioh-instead-of-the-draw
title: Magical Blast comes back in the place of the draw
question: May Magical Blast be taken back in the draw phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/m/magical-blast.html
turn: B
A: {graveyard: [Magical Blast]}
B: {}
play:
  - {phase: draw}
  - {activate: Magical Blast}
expect:
  answer: yes
  A: {hand: [Magical Blast], deck: 20}
---
id: yugioh-instead-of-a-cost
title: Spell Economics lets a spell be played without the life for it
question: May Brain Control be activated with 500 life under Spell Economics?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/s/spell-economics.html
A: {life: 500, hand: [Brain Control], spells: [{card: Spell Economics, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Brain Control, target: Kozaky}
expect:
  answer: yes
  A: {life: 500, monsters: [Kozaky]}
---
id: yugioh-immune-to-traps
title: Mirror Force does nothing to Wildheart
question: Does Mirror Force destroy Elemental HERO Wildheart?
asks: {destroyed: Elemental HERO Wildheart}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
phase: battle
A: {monsters: [Elemental HERO Wildheart, Kozaky]}
B: {spells: [Mirror Force]}
play:
  - {attack: Elemental HERO Wildheart}
  - {activate: Mirror Force}
expect:
  answer: no
  A: {monsters: [Elemental HERO Wildheart]}
  B: {life: 6500}
---
id: yugioh-immune-negated-first
title: Wildheart that is summoned under Skill Drain is open to traps
question: Does Bottomless Trap Hole destroy a Wildheart that is summoned under Skill Drain?
asks: {destroyed: Elemental HERO Wildheart}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
A: {hand: [Elemental HERO Wildheart]}
B: {spells: [{card: Skill Drain, position: face-up}, Bottomless Trap Hole]}
play:
  - {summon: Elemental HERO Wildheart}
  - {activate: Bottomless Trap Hole}
expect:
  answer: yes
  A: {monsters: []}
---
id: yugioh-immune-before-negation
title: Skill Drain does not reach a Wildheart that was there first
question: Does Mirror Force destroy Wildheart once Skill Drain has been activated?
asks: {destroyed: Elemental HERO Wildheart}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
A: {monsters: [Elemental HERO Wildheart]}
B: {spells: [Skill Drain, Mirror Force]}
play:
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Elemental HERO Wildheart}
  - {activate: Mirror Force}
expect:
  answer: no
  B: {life: 5500}
---
id: yugioh-immune-to-targeting
title: Lord of D. keeps a Dragon from being targeted
question: May Book of Moon target a Dragon beside Lord of D.?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Lord of D.
A: {hand: [Book of Moon]}
B: {monsters: [Lord of D., Luster Dragon]}
play:
  - {activate: Book of Moon, target: Luster Dragon}
expect:
  answer: no
  verdict: illegal
---
id: yugioh-immune-to-destruction
title: Tuner's Barrier outlasts Smashing Ground
question: Does Smashing Ground destroy a tuner that Tuner's Barrier protects?
asks: {destroyed: Plaguespreader Zombie}
ruleset: [ygo-2009, edison, modern]
source: The text of Tuner's Barrier
A: {hand: [Smashing Ground]}
B: {monsters: [Plaguespreader Zombie], spells: [Tuner's Barrier]}
play:
  - {activate: Smashing Ground}
  - {activate: Tuner's Barrier, target: Plaguespreader Zombie}
expect:
  answer: no
  B: {monsters: [Plaguespreader Zombie]}
---
id: yugioh-immune-to-negation
title: Solemn Judgment cannot negate a spell of Splendid Venus's controller
question: How much life has B after Solemn Judgment answers Final Flame under Splendid Venus?
asks: {life: B}
ruleset: [ygo-2009, edison, modern]
source: The text of Splendid Venus
A: {hand: [Final Flame], monsters: [Splendid Venus]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Final Flame}
  - {activate: Solemn Judgment}
expect:
  value: 3400
  B: {life: 3400}
---
id: yugioh-immune-to-control
title: Blindly Loyal Goblin cannot be taken
question: May Brain Control be used on Blindly Loyal Goblin?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Blindly Loyal Goblin
A: {hand: [Brain Control]}
B: {monsters: [Blindly Loyal Goblin]}
play:
  - {activate: Brain Control, target: Blindly Loyal Goblin}
expect:
  answer: no
  verdict: illegal
---
id: yugioh-immune-to-the-deck
title: G.B. Hunter keeps cards on the field out of the deck
question: May Phoenix Wing Wind Blast be used while G.B. Hunter is face-up?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of G.B. Hunter
A: {hand: [Kozaky], spells: [Phoenix Wing Wind Blast]}
B: {monsters: [G.B. Hunter]}
play:
  - {activate: Phoenix Wing Wind Blast, cost: Kozaky, target: G.B. Hunter}
expect:
  answer: no
  verdict: illegal
---
id: yugioh-no-traps-on-summon
title: No trap answers the normal summon of Creeping Doom Manta
question: May Trap Hole be used on Creeping Doom Manta?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Creeping Doom Manta
A: {hand: [Creeping Doom Manta]}
B: {spells: [Trap Hole]}
play:
  - {summon: Creeping Doom Manta}
  - {activate: Trap Hole}
expect:
  answer: no
  verdict: illegal
---
id: yugioh-silence-and-destroy
title: Freed negates and destroys an equip spell that targets him
question: Is Axe of Despair destroyed when it is played on Freed?
asks: {destroyed: Axe of Despair}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [Axe of Despair], monsters: [Freed the Matchless General]}
B: {}
play:
  - {activate: Axe of Despair, target: Freed the Matchless General}
expect:
  answer: yes
  A: {monsters: [{card: Freed the Matchless General, atk: 2300}], spells: []}
---
id: yugioh-kangaroo-champ-after-calculation
title: Kangaroo Champ turns its opponent after damage calculation
question: Does Kangaroo Champ activate when it loses the battle?
asks: {activates: Kangaroo Champ}
ruleset: modern
source: https://edisonrul.ing/cards/k/kangaroo-champ.html
phase: battle
A: {monsters: [Dark Magician]}
B: {monsters: [Kangaroo Champ]}
play:
  - {attack: Dark Magician, target: Kangaroo Champ}
expect:
  answer: yes
  A: {monsters: [{card: Dark Magician, position: defense}]}
---
id: yugioh-crazy-beast-diverts
title: D.D. Crazy Beast keeps Mystic Tomato from the graveyard
question: Does Mystic Tomato activate when D.D. Crazy Beast destroys it?
asks: {activates: Mystic Tomato}
ruleset: [ygo-2009, edison]
source: https://edisonrul.ing/cards/d/dd-crazy-beast.html
phase: battle
A: {monsters: [D.D. Crazy Beast]}
B: {monsters: [{card: Mystic Tomato, position: defense}], deck: [Kozaky]}
play:
  - {attack: D.D. Crazy Beast, target: Mystic Tomato}
expect:
  answer: no
  B: {banished: [Mystic Tomato]}
---
id: yugioh-iris-long-chain
title: Iris draws after a chain of three different cards
question: Does Iris activate after a chain of three links?
asks: {activates: "Iris, the Earth Mother"}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/i/iris-the-earth-mother.html
A: {hand: [Final Flame], monsters: ["Iris, the Earth Mother"], spells: [Jar of Greed, Chain Strike]}
B: {}
play:
  - {activate: Final Flame}
  - {activate: Jar of Greed}
  - {activate: Chain Strike}
expect:
  answer: yes
  A: {deck: 18}
  B: {life: 6200}
---
id: yugioh-fake-explosion
title: Fake Explosion spares the monster and then summons
question: Is a monster destroyed by the battle that Fake Explosion answers?
asks: {destroyed: Kozaky}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/f/fake-explosion.html
phase: battle
A: {monsters: [Dark Magician]}
B: {hand: [{card: Summon Reactor ・SK, effects: ignored}], monsters: [Kozaky], spells: [Fake Explosion]}
play:
  - {attack: Dark Magician, target: Kozaky}
  - {activate: Fake Explosion}
expect:
  answer: no
  chains: [[Fake Explosion], [Fake Explosion]]
  B: {life: 5900, monsters: [Kozaky, Summon Reactor ・SK]}
---
id: yugioh-raging-cloudian-own-effect
title: Raging Cloudian does not answer another card's destroying
question: May Raging Cloudian bring back a Cloudian that Smashing Ground destroyed?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Raging Cloudian
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Cloudian - Altus, effects: ignored}], spells: [Raging Cloudian]}
play:
  - {activate: Smashing Ground}
  - resolve
  - {activate: Raging Cloudian, target: Cloudian - Altus}
expect:
  answer: no
  verdict: illegal
---
id: yugioh-immune-after-fusion
title: What Vehicroid Connection Zone summons cannot be destroyed by an effect
question: Does Torrential Tribute destroy the monster that Vehicroid Connection Zone summoned?
asks: {destroyed: Super Vehicroid Jumbo Drill}
ruleset: [ygo-2009, edison, modern]
source: The text of Vehicroid Connection Zone
A:
  hand: [Vehicroid Connection Zone, {card: Steamroid, effects: ignored}, {card: Drillroid, effects: ignored}, {card: Submarineroid, effects: ignored}]
  extra: [Super Vehicroid Jumbo Drill]
B: {monsters: [Kozaky], spells: [Torrential Tribute]}
play:
  - {activate: Vehicroid Connection Zone}
  - {activate: Torrential Tribute}
expect:
  answer: no
  A: {monsters: [Super Vehicroid Jumbo Drill]}
  B: {monsters: []}
---
id: muko-reckless-greed
title: Under Muko the cards of Reckless Greed were never drawn, until its text changed
question: Muko is chained to Reckless Greed. Do I draw in my next draw phase?
asks: {count: hand, of: A, is: 1}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/m/muko.html
turn: B
A: {spells: [Reckless Greed], deck: [Celtic Guardian, Mystical Elf, 5]}
B: {spells: [Muko]}
play: [{activate: Reckless Greed}, {activate: Muko}, {phase: main}]
expect:
  answer: yes
  A: {graveyard: [Reckless Greed, Celtic Guardian, Mystical Elf]}
  under: {modern: {answer: no, A: {graveyard: [Reckless Greed, Celtic Guardian, Mystical Elf]}}}
---
id: muko-not-card-destruction
title: Muko cannot answer an effect that does more than draw
question: Can Muko be chained to Card Destruction?
asks: legal
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/m/muko.html
A: {hand: [Card Destruction, Sangan]}
B: {hand: [Mystical Elf], spells: [Muko]}
play: [{activate: Card Destruction}, {activate: Muko}]
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: muko-damage-step
title: Muko answers Airknight Parshath in the damage step
question: Muko is chained to the effect of Airknight Parshath. Does its player draw?
asks: {draws: A}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/m/muko.html
phase: battle
A: {monsters: [Airknight Parshath], deck: [Sangan, 5]}
B: {spells: [Muko]}
play: [{attack: Airknight Parshath}, {activate: Muko}]
expect: {answer: no, A: {graveyard: [Sangan]}}
---
id: spirit-elimination-necrofear
title: Under Spirit Elimination, Dark Necrofear banishes three Fiends from the field, even with Necrovalley there
question: After Spirit Elimination, can I summon Dark Necrofear with three Fiends that I control?
asks: legal
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/s/spirit-elimination.html
A: {hand: [Spirit Elimination, Dark Necrofear], monsters: [Summoned Skull, Feral Imp, Kuriboh, Celtic Guardian], graveyard: [Sangan]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play: [{activate: Spirit Elimination}, {special_summon: Dark Necrofear}]
expect: {answer: yes, A: {monsters: [Celtic Guardian, Dark Necrofear], banished: [Summoned Skull, Feral Imp, Kuriboh]}}
---
id: spirit-elimination-no-mixing
title: Under Spirit Elimination, Soul Release takes no monster from its player's graveyard
question: After Spirit Elimination, can Soul Release take one monster from my field and one from my graveyard?
asks: legal
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/s/spirit-elimination.html
A: {hand: [Spirit Elimination, Soul Release], monsters: [Celtic Guardian], graveyard: [Sangan]}
play: [{activate: Spirit Elimination}, {activate: Soul Release, target: [Celtic Guardian, Sangan]}]
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: spirit-elimination-soul-release
title: Under Spirit Elimination, Soul Release banishes a monster from the field
question: After Spirit Elimination, can Soul Release banish a monster that I control?
asks: {banished: Celtic Guardian}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/s/spirit-elimination.html
A: {hand: [Spirit Elimination, Soul Release], monsters: [Celtic Guardian], graveyard: [Sangan]}
play: [{activate: Spirit Elimination}, {activate: Soul Release, target: Celtic Guardian}]
expect: {answer: yes}
---
id: outright-dimension-dragon
title: Fissure cannot be activated against Different Dimension Dragon alone
question: My opponent controls only Different Dimension Dragon. Can I activate Fissure?
asks: legal
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/d/different-dimension-dragon.html
A: {hand: [Fissure]}
B: {monsters: [Different Dimension Dragon]}
play: [{activate: Fissure}]
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under: {modern: {answer: yes}}
---
id: outright-dimension-dragon-targeted
title: A trap that targets Different Dimension Dragon destroys it
question: Does Raigeki Break destroy Different Dimension Dragon?
asks: {destroyed: Different Dimension Dragon}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/d/different-dimension-dragon.html
A: {hand: [Sangan], spells: [Raigeki Break]}
B: {monsters: [Different Dimension Dragon]}
play: [{activate: Raigeki Break, target: Different Dimension Dragon}]
expect: {answer: yes}
---
id: outright-field-barrier
title: Mystical Space Typhoon cannot target a field spell under Field Barrier
question: Field Barrier is face-up. Can Mystical Space Typhoon target the field spell?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/field-barrier.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [{card: Field Barrier, position: face-up}, {card: Umi, position: face-up}]}
play: [{activate: Mystical Space Typhoon, target: Umi}]
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under: {modern: {answer: yes}}
---
id: outright-lone-wolf
title: Exiled Force cannot be used on the monster of Lone Wolf
question: Lone Wolf holds Monk Fighter. Can I use Exiled Force on it?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/l/lone-wolf.html
A: {monsters: [Exiled Force]}
B: {monsters: [Monk Fighter], spells: [{card: Lone Wolf, attached_to: Monk Fighter}]}
play: [{activate: Exiled Force, target: Monk Fighter}]
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under: {modern: {answer: yes}}
---
id: lone-wolf-fiber-jar
title: Fiber Jar shuffles away the monster of Lone Wolf
question: Lone Wolf holds Monk Fighter. Does Fiber Jar return it to the deck?
asks: {to-deck: Monk Fighter}
ruleset: edison
source: https://edisonrul.ing/cards/l/lone-wolf.html
A: {monsters: [{card: Fiber Jar, position: set}]}
B: {monsters: [Monk Fighter], spells: [{card: Lone Wolf, attached_to: Monk Fighter}]}
play: [{flip_summon: Fiber Jar}, {choose: &five [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], by: A}, {choose: *five, by: B}]
expect: {answer: yes}
---
id: substitute-spared-by-counter
title: A counter of Magic Reflector saves a union that would be destroyed for its monster
question: My union has a counter of Magic Reflector, and its monster loses a battle. Is the union destroyed?
asks: {destroyed: Y-Dragon Head}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/m/magic-reflector.html
A: {hand: [Magic Reflector], monsters: [X-Head Cannon, Y-Dragon Head]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {activate: Magic Reflector, target: Y-Dragon Head}
  - {phase: battle}
  - {attack: X-Head Cannon, target: Blue-Eyes White Dragon}
expect: {answer: no, A: {monsters: [X-Head Cannon], spells: [{card: Y-Dragon Head, counters: 0}]}}
---
id: substitute-spared-by-steed
title: Legendary Ebon Steed saves a Six Samurai that would be destroyed for another
question: I destroy the Six Samurai with Legendary Ebon Steed in the place of another. Is it destroyed?
asks: {destroyed: Zanji}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-ebon-steed.html
turn: B
A: {monsters: [The Six Samurai - Yaichi, The Six Samurai - Zanji], spells: [{card: Legendary Ebon Steed, attached_to: Zanji}]}
B: {hand: [Fissure]}
play: [{activate: Fissure}, {choose: [yes, Zanji], by: A}]
expect: {answer: no, A: {graveyard: [Legendary Ebon Steed]}}
