# Yu-Gi-Oh! in every era: spirits, toons, level monsters, blocked slots, and other ways to pay for a summon.
# The cases are model-labelled from the cards' texts and rulings.
id: yugioh-spirit-returns
title: A spirit returns in the turn that it is summoned
question: Where is Inaba White Rabbit after the turn in which it was summoned?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Inaba White Rabbit
A: {hand: [Inaba White Rabbit]}
play: [{summon: Inaba White Rabbit}, {phase: draw}]
expect: {A: {hand: [Inaba White Rabbit], monsters: []}}
---
id: yugioh-spirit-not-revived
title: A spirit cannot be special summoned
question: Can Call of the Haunted bring back Otohime?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Otohime
A: {spells: [Call of the Haunted], graveyard: [Otohime]}
play: [{activate: Call of the Haunted, target: Otohime}]
expect: {verdict: illegal}
---
id: yugioh-toon-falls-with-world
title: Toons are destroyed with Toon World
question: What happens to Toon Mermaid when Toon World is destroyed?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Toon Mermaid
A: {hand: [Toon Mermaid, Mystical Space Typhoon], spells: [{card: Toon World, position: face-up}]}
play: [{special_summon: Toon Mermaid}, {activate: Mystical Space Typhoon, target: Toon World}]
expect: {A: {monsters: [], graveyard: [Toon Mermaid, Toon World, Mystical Space Typhoon]}}
---
id: yugioh-toon-pays-to-attack
title: Toon Mermaid pays to attack directly
question: Can Toon Mermaid attack directly past a monster that is no toon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Toon Mermaid
phase: battle
A: {monsters: [Toon Mermaid]}
B: {monsters: [Gene-Warped Warwolf]}
play: [{attack: Toon Mermaid}]
expect: {verdict: legal, A: {life: 7500}, B: {life: 6600}}
---
id: yugioh-toon-waits
title: A toon cannot attack in the turn that it is summoned
question: Can Toon Gemini Elf attack at once?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Toon Gemini Elf
A: {hand: [Toon Gemini Elf]}
play: [{summon: Toon Gemini Elf}, {phase: battle}, {attack: Toon Gemini Elf}]
expect: {verdict: illegal}
---
id: yugioh-level-up-by-battle
title: Armed Dragon LV5 levels up after it wins a battle
question: Can Armed Dragon LV5 bring out LV7 in the end phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The texts of the Armed Dragons
phase: battle
A: {monsters: [Armed Dragon LV5], hand: [Armed Dragon LV7]}
B: {monsters: [Gene-Warped Warwolf]}
play: [{attack: Armed Dragon LV5, target: Gene-Warped Warwolf}, {phase: end}, {activate: Armed Dragon LV5, effect: level-up}]
expect: {verdict: legal, A: {monsters: [Armed Dragon LV7]}}
---
id: yugioh-level-seven-not-revived
title: Armed Dragon LV7 comes only by LV5
question: Can Call of the Haunted bring back Armed Dragon LV7?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Armed Dragon LV7
A: {spells: [Call of the Haunted], graveyard: [Armed Dragon LV7]}
play: [{activate: Call of the Haunted, target: Armed Dragon LV7}]
expect: {verdict: illegal}
---
id: yugioh-level-up-spell
title: Level Up! ignores summoning conditions
question: Can Level Up! turn Armed Dragon LV5 into LV7?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Level Up!
A: {monsters: [Armed Dragon LV5], hand: [Level Up!, Armed Dragon LV7]}
play: [{activate: Level Up!}]
expect: {verdict: legal, A: {monsters: [Armed Dragon LV7]}}
---
id: yugioh-blocked-by-ojama-king
title: Ojama King leaves two slots
question: Can a player with two monsters summon a third once Ojama King blocks three slots?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Ojama King
A: {monsters: [Sangan, Celtic Guardian], hand: [Gene-Warped Warwolf]}
B: {monsters: [Ojama King]}
play: [{choose: 3, for: Ojama King}, {summon: Gene-Warped Warwolf}]
expect: {verdict: illegal}
---
id: yugioh-blocked-until-destroyed
title: The slots of Ground Collapse are free once it is gone
question: Can a monster be summoned after Ground Collapse is destroyed?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Ground Collapse
A: {monsters: [Sangan, Sangan, Sangan], hand: [Ground Collapse, Mystical Space Typhoon, Gene-Warped Warwolf]}
play:
  - {activate: Ground Collapse, choose: [A, A]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Ground Collapse}
  - {summon: Gene-Warped Warwolf}
expect: {verdict: legal}
---
id: yugioh-blocked-by-ground-collapse
title: Ground Collapse takes the last two slots
question: Can a fourth monster be summoned under Ground Collapse?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Ground Collapse
A: {monsters: [Sangan, Sangan, Sangan], hand: [Ground Collapse, Gene-Warped Warwolf]}
play: [{activate: Ground Collapse, choose: [A, A]}, {summon: Gene-Warped Warwolf}]
expect: {verdict: illegal}
---
id: yugioh-double-tribute
title: Kaiser Sea Horse as the only tribute for Blue-Eyes White Dragon
question: Can Kaiser Sea Horse alone be tributed for Blue-Eyes White Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Kaiser Sea Horse
A: {monsters: [Kaiser Sea Horse], hand: [Blue-Eyes White Dragon]}
play: [{summon: Blue-Eyes White Dragon, tribute: Kaiser Sea Horse}]
expect: {verdict: legal}
---
id: yugioh-double-tribute-unfit
title: Kaiser Sea Horse as the only tribute for Dark Magician
question: Can Kaiser Sea Horse alone be tributed for Dark Magician?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Kaiser Sea Horse
A: {monsters: [Kaiser Sea Horse], hand: [Dark Magician]}
play: [{summon: Dark Magician, tribute: Kaiser Sea Horse}]
expect: {verdict: illegal}
---
id: yugioh-barbaros-alone
title: Barbaros without tributes is weaker
question: What is the ATK of Barbaros summoned without tributes?
asks: {atk: Beast King Barbaros}
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {hand: [Beast King Barbaros]}
play: [{summon: Beast King Barbaros}]
expect: {value: 1900}
---
id: yugioh-barbaros-three
title: Barbaros with three tributes clears the field
question: What happens when three monsters are tributed for Barbaros?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {monsters: [Celtic Guardian, Kaiser Sea Horse, Whirlwind Prodigy], hand: [Beast King Barbaros]}
B: {monsters: [Gene-Warped Warwolf]}
play: [{summon: Beast King Barbaros, tribute: [Celtic Guardian, Kaiser Sea Horse, Whirlwind Prodigy]}]
expect: {A: {monsters: [{card: Beast King Barbaros, atk: 3000}]}, B: {monsters: []}}
---
id: yugioh-incinerator
title: Infernal Incinerator costs the hand
question: What does summoning Infernal Incinerator cost?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Infernal Incinerator
A: {monsters: [Gene-Warped Warwolf], hand: [Infernal Incinerator, Celtic Guardian]}
play: [{summon: Infernal Incinerator, tribute: Gene-Warped Warwolf}]
expect: {A: {hand: [], monsters: [Infernal Incinerator], graveyard: [Gene-Warped Warwolf, Celtic Guardian]}}
---
id: yugioh-lava-golem-bans-summon
title: No normal summon after Lava Golem
question: Can a player normal summon after giving the opponent Lava Golem?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem, Sangan]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play: [{special_summon: Lava Golem}, {summon: Sangan}]
expect: {verdict: illegal, B: {monsters: [Lava Golem]}}
---
id: yugioh-grinder-golem
title: Grinder Golem leaves two tokens
question: Who gets what when Grinder Golem is summoned?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Grinder Golem
A: {hand: [Grinder Golem]}
play: [{special_summon: Grinder Golem}]
expect: {A: {monsters: [Grinder Token, Grinder Token]}, B: {monsters: [Grinder Golem]}}
---
id: grinder-token-named-in-a-play
title: A token that was made as a cost can be targeted by name
question: May Rush Recklessly target a Grinder Token?
asks: legal
ruleset: [edison, modern]
source: The text of Grinder Golem
A: {hand: [Grinder Golem, Rush Recklessly]}
play: [{special_summon: Grinder Golem}, {activate: Rush Recklessly, target: Grinder Token}]
expect: {answer: yes, verdict: legal}
---
id: yugioh-ojama-tokens
title: Each destroyed Ojama Token hurts its controller
question: How much damage does Lightning Vortex do through three Ojama Tokens?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/o/ojama-trio.html
A: {spells: [Ojama Trio], hand: [Lightning Vortex, Celtic Guardian]}
play: [{activate: Ojama Trio}, resolve, {activate: Lightning Vortex}]
expect: {A: {life: 8000}, B: {life: 7100}}
---
id: yugioh-summon-limit-tokens
title: Summon Limit counts three tokens as one summon
question: Can a player normal summon after Ojama Trio under Summon Limit?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {monsters: [{card: Sangan, position: set}], spells: [Ojama Trio, {card: Summon Limit, position: face-up}], hand: [Celtic Guardian]}
play: [{activate: Ojama Trio}, {summon: Celtic Guardian}]
expect: {verdict: legal}
---
id: yugioh-summon-limit-third
title: Summon Limit forbids a third summon
question: Can a player flip summon after two summons under Summon Limit?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {monsters: [{card: Sangan, position: set}], spells: [Ojama Trio, {card: Summon Limit, position: face-up}], hand: [Celtic Guardian]}
play: [{activate: Ojama Trio}, {summon: Celtic Guardian}, {flip_summon: Sangan}]
expect: {verdict: illegal}
---
id: yugioh-fusion-substitute
title: King of the Swamp stands in for a named material
question: Can King of the Swamp be fused with Sparkman for Darkbright?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Polymerization, King of the Swamp, Elemental HERO Sparkman], extra: [Elemental HERO Darkbright]}
play: [{activate: Polymerization}]
expect: {verdict: legal, A: {monsters: [Elemental HERO Darkbright]}}
---
id: yugioh-fusion-no-substitute
title: Cyber Twin Dragon takes no substitute
question: Can King of the Swamp be fused with Cyber Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Cyber Twin Dragon
A: {hand: [Polymerization, King of the Swamp, Cyber Dragon], extra: [Cyber Twin Dragon]}
play: [{activate: Polymerization}]
expect: {verdict: illegal}
---
id: yugioh-dark-fusion
title: Wild Cyclone by Dark Fusion
question: Can Dark Fusion summon Evil HERO Wild Cyclone?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Evil HERO Wild Cyclone
A: {hand: [Dark Fusion, Elemental HERO Avian, King of the Swamp], extra: [Evil HERO Wild Cyclone]}
play: [{activate: Dark Fusion}]
expect: {verdict: legal}
---
id: yugioh-dark-fusion-only
title: Wild Cyclone by Polymerization
question: Can Polymerization summon Evil HERO Wild Cyclone?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Evil HERO Wild Cyclone
A: {hand: [Polymerization, Elemental HERO Avian, King of the Swamp], extra: [Evil HERO Wild Cyclone]}
play: [{activate: Polymerization}]
expect: {verdict: illegal}
---
id: yugioh-ritual-djinn
title: A Djinn in the graveyard pays for a ritual
question: Can the opponent special summon after Djinn Releaser of Rituals is banished for a ritual?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Black Illusion Ritual, Relinquished], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Call of the Haunted], graveyard: [Sangan]}
play: [{activate: Black Illusion Ritual}, resolve, {activate: Call of the Haunted, target: Sangan}]
expect: {verdict: illegal, A: {monsters: [Relinquished], banished: [Djinn Releaser of Rituals]}}
---
id: yugioh-ritual-exact
title: Advanced Ritual Art needs the exact level
question: Can Advanced Ritual Art send a level 4 monster for Relinquished?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/a/advanced-ritual-art.html
A: {hand: [Advanced Ritual Art, Relinquished], deck: [Celtic Guardian]}
play: [{activate: Advanced Ritual Art}]
expect: {verdict: illegal}
---
id: yugioh-de-synchro
title: De-Synchro brings the materials back
question: What comes back when De-Synchro undoes a summon made with Tuningware as level 2?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The texts of De-Synchro and Tuningware
A: {monsters: [Tuningware, Hyper Synchron], hand: [De-Synchro], extra: ["Brionac, Dragon of the Ice Barrier"]}
play: [{special_summon: "Brionac, Dragon of the Ice Barrier"}, resolve, {activate: De-Synchro, target: "Brionac, Dragon of the Ice Barrier", choose: yes}]
expect: {A: {monsters: [Tuningware, Hyper Synchron], deck: 19}}
---
id: yugioh-hyper-synchron
title: Hyper Synchron strengthens a dragon
question: What is the ATK of Stardust Dragon made with Hyper Synchron?
asks: {atk: Stardust Dragon}
ruleset: [ygo-2009, edison, modern]
source: The text of Hyper Synchron
A: {monsters: [Celtic Guardian, Hyper Synchron], extra: [Stardust Dragon]}
play: [{special_summon: Stardust Dragon}]
expect: {value: 3300}
---
id: yugioh-contact
title: Contact summons the monster that a Chrysalis names
question: Can Contact turn Chrysalis Dolphin into Dark Panther?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Contact
A: {monsters: [Chrysalis Dolphin], hand: [Contact, {card: Neo-Spacian Dark Panther, effects: ignored}]}
play: [{activate: Contact}]
expect: {verdict: illegal}
---
id: yugioh-cocoon-rebirth
title: Cocoon Rebirth revives the monster that a Chrysalis names
question: Can Cocoon Rebirth trade Chrysalis Dolphin for Aqua Dolphin?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Cocoon Rebirth
A: {monsters: [Chrysalis Dolphin], spells: [{card: Cocoon Rebirth, position: face-up}], graveyard: [{card: Neo-Spacian Aqua Dolphin, effects: ignored}]}
play: [{activate: Cocoon Rebirth}]
expect: {verdict: legal, A: {monsters: [Neo-Spacian Aqua Dolphin]}}
---
id: yugioh-unique-not-summoned
title: Only one Guardian of Order
question: Can a second Guardian of Order be summoned?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Guardian of Order
A: {monsters: [Guardian of Order, Kaiser Sea Horse], hand: [Guardian of Order]}
play: [{special_summon: Guardian of Order}]
expect: {verdict: illegal}
---
id: yugioh-unique-flipped
title: A second Grandmaster that is flipped is destroyed
question: What happens when a set Grandmaster is attacked beside a face-up one?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: https://edisonrul.ing/cards/g/grandmaster-of-the-six-samurai.html
phase: battle
A: {monsters: [Ritual Raven]}
B: {monsters: [Grandmaster of the Six Samurai, {card: Grandmaster of the Six Samurai, position: set, id: second}]}
play: [{attack: Ritual Raven, target: second}]
expect: {A: {life: 7500}, B: {monsters: [{card: Grandmaster of the Six Samurai, position: attack}]}}
---
id: yugioh-two-man-cell-battle
title: The turn player uses the other side's Two-Man Cell Battle
question: Can the turn player summon with the opponent's Two-Man Cell Battle?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Two-Man Cell Battle
A: {hand: [Celtic Guardian]}
B: {spells: [{card: Two-Man Cell Battle, position: face-up}]}
play: [{phase: end}, {activate: Two-Man Cell Battle, by: A}]
expect: {verdict: legal, A: {monsters: [Celtic Guardian]}}
---
id: yugioh-felgrand
title: Felgrand Dragon comes back after it left the field
question: What is the ATK of Felgrand Dragon when it is revived after it was sent from the field?
asks: {atk: Felgrand Dragon}
ruleset: [ygo-2009, edison, modern]
source: The text of Felgrand Dragon
A: {monsters: [Felgrand Dragon], hand: [Blackwing - Sirocco the Dawn], spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {summon: Blackwing - Sirocco the Dawn, tribute: Felgrand Dragon}
  - {activate: Call of the Haunted, target: Felgrand Dragon}
expect: {value: 3600}
---
id: yugioh-prodigy-face-down
title: A set Whirlwind Prodigy counts as two tributes
question: Can a face-down Whirlwind Prodigy alone be tributed for a level 7 WIND monster?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Whirlwind Prodigy
A: {monsters: [{card: Whirlwind Prodigy, position: set}], hand: [{card: Storm Shooter, effects: ignored}]}
play: [{summon: Storm Shooter, tribute: Whirlwind Prodigy}]
expect: {verdict: legal}
---
id: yugioh-straight-flush
title: Straight Flush clears five full slots
question: What does Straight Flush destroy?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Straight Flush
A: {spells: [Straight Flush]}
B: {spells: [Mirror Force, Mirror Force, Mirror Force, Ojama Trio, Ojama Trio]}
play: [{activate: Straight Flush}]
expect: {B: {spells: []}}
---
id: yugioh-forgiving-maiden
title: The Forgiving Maiden takes back a fallen monster
question: Can The Forgiving Maiden return a monster that lost a battle this turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of The Forgiving Maiden
phase: battle
A: {monsters: [Celtic Guardian, The Forgiving Maiden]}
B: {monsters: [Gene-Warped Warwolf]}
play: [{attack: Celtic Guardian, target: Gene-Warped Warwolf}, {phase: main2}, {activate: The Forgiving Maiden, target: Celtic Guardian}]
expect: {verdict: legal, A: {hand: [Celtic Guardian]}}
---
id: yugioh-supply
title: Supply takes back fusion materials
question: What does Supply return after a fusion summon?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The text of Supply
A: {monsters: [{card: Supply, position: set}], hand: [Polymerization, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon], graveyard: [Celtic Guardian]}
play: [{activate: Polymerization}, resolve, {flip_summon: Supply}]
expect: {A: {hand: [Cyber Dragon, Cyber Dragon]}}
---
id: yugioh-captain-tenacious
title: Captain Tenacious revives a fallen Destiny HERO
question: Can Captain Tenacious bring back a Destiny HERO that fell in the opponent's turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Destiny HERO - Captain Tenacious
turn: B
phase: battle
A: {monsters: [Destiny HERO - Captain Tenacious, Destiny HERO - Malicious]}
B: {monsters: [Gene-Warped Warwolf]}
play: [{attack: Gene-Warped Warwolf, target: Destiny HERO - Malicious}, {phase: standby}, {activate: Destiny HERO - Captain Tenacious}]
expect: {verdict: legal, A: {graveyard: []}}
---
id: yugioh-dark-eyes
title: Dark-Eyes Illusionist holds a monster back
question: Can the target of Dark-Eyes Illusionist attack?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Dark-Eyes Illusionist
A: {monsters: [{card: Dark-Eyes Illusionist, position: set}, Gene-Warped Warwolf]}
play: [{flip_summon: Dark-Eyes Illusionist}, {activate: Dark-Eyes Illusionist, target: Gene-Warped Warwolf}, {phase: battle}, {attack: Gene-Warped Warwolf}]
expect: {verdict: illegal}
---
id: yugioh-double-summon
title: Double Summon gives a second normal summon
question: Can two monsters be normal summoned after Double Summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Double Summon
A: {hand: [Double Summon, Celtic Guardian, Gene-Warped Warwolf]}
play: [{activate: Double Summon}, {summon: Celtic Guardian}, {summon: Gene-Warped Warwolf}]
expect: {verdict: legal}
---
id: yugioh-lighten-the-load
title: Lighten the Load trades a large monster for a draw
question: Can Lighten the Load return Dark Magician?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Lighten the Load
A: {hand: [Dark Magician], spells: [{card: Lighten the Load, position: face-up}], deck: [Dark Magician]}
play: [{activate: Lighten the Load}]
expect: {verdict: legal, A: {hand: [Dark Magician], deck: 1}}
---
id: yugioh-seismic-shockwave
title: Seismic Shockwave blocks three spell slots
question: Can a player with two set cards set a third under Seismic Shockwave?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Seismic Shockwave
A: {hand: [Smashing Ground, Mirror Force], spells: [Ojama Trio, Ojama Trio]}
B: {monsters: [Sabersaurus], spells: [Seismic Shockwave]}
play: [{activate: Smashing Ground}, resolve, {activate: Seismic Shockwave}, resolve, {set: Mirror Force}]
expect: {verdict: illegal, chains: [[Smashing Ground], [Seismic Shockwave]]}
