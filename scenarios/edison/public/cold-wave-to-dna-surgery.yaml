# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-cold-wave-1
title: A continuous trap goes on applying under Cold Wave
question: Skill Drain is face-up and I activate Cold Wave. Does Gale's effect work now?
asks: {works: Blackwing - Gale the Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave], monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
expect: {answer: no, B: {monsters: [{card: Summoned Skull, atk: 2500}]}}
---
id: edison-public-cold-wave-2
title: Cold Wave stops Black Whirlwind
question: Black Whirlwind is face-up and Cold Wave has resolved. Can I search when I summon Shura?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave, Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {}
play:
  - {activate: Cold Wave}
  - resolve
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-cold-wave-3
title: A trap can be chained to Cold Wave
question: Can the opponent chain Threatening Roar to Cold Wave?
asks: {chained: Threatening Roar}
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [Cold Wave]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Cold Wave}
  - {activate: Threatening Roar}
expect: {answer: yes}
---
id: edison-public-cold-wave-4
title: Cold Wave has ended by its player's next turn
question: I activated Cold Wave last turn. Can I activate a spell in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [Cold Wave, Heavy Storm]}
B: {spells: [Mirror Force]}
play:
  - {activate: Cold Wave}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Heavy Storm}
expect: {answer: yes, B: {graveyard: [Mirror Force]}}
---
id: edison-public-colossal-fighter-1
title: Necrovalley negates Colossal Fighter's revival
question: Colossal Fighter is destroyed by battle while Necrovalley is face-up. Does it come back?
asks: {summoned: Colossal Fighter}
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Colossal Fighter]}
play:
  - {attack: Blue-Eyes White Dragon, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Colossal Fighter}
expect: {answer: no}
---
id: edison-public-colossal-fighter-2
title: Gale fixes Colossal Fighter's ATK
question: Gale halves a Colossal Fighter with 3000 ATK, and then another Warrior reaches the graveyard. What is its ATK?
asks: {atk: Colossal Fighter}
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Foolish Burial], deck: [Celtic Guardian, 10]}
B: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian, Celtic Guardian]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Colossal Fighter}
  - resolve
  - {activate: Foolish Burial}
expect: {value: 1500}
---
id: edison-public-colossal-fighter-3
title: Colossal Fighter banished by D.D. Warrior Lady does not return
question: D.D. Warrior Lady, boosted by Honest, beats Colossal Fighter and banishes it. Can Colossal Fighter use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
phase: battle
A: {monsters: [D.D. Warrior Lady], hand: [Honest]}
B: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian]}
play:
  - {attack: D.D. Warrior Lady, target: Colossal Fighter}
  - {activate: Honest}
  - {activate: D.D. Warrior Lady}
  - {activate: Colossal Fighter, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-colossal-fighter-4
title: Colossal Fighter destroyed by Mirror Force does not return
question: Mirror Force destroys Colossal Fighter. Can it bring itself back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Colossal Fighter]}
B: {spells: [Mirror Force]}
play:
  - {attack: Colossal Fighter}
  - {activate: Mirror Force}
  - {activate: Colossal Fighter, target: Colossal Fighter}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-compulsory-evacuation-device-1
title: Compulsory Evacuation Device sends a synchro monster to the extra deck
question: Compulsory Evacuation Device targets Stardust Dragon. Where does it go?
asks: {where: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/compulsory-evacuation-device.html
note: 'The cited page has no ruling on the point: this follows from the printed card and the general rules.'
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Compulsory Evacuation Device, target: Stardust Dragon}
expect: {value: extra}
---
id: edison-public-compulsory-evacuation-device-2
title: Book of Moon does not save a monster from Compulsory Evacuation Device
question: Book of Moon turns the target of Compulsory Evacuation Device face-down. Does it still return to the hand?
asks: {to-hand: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/compulsory-evacuation-device.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
  - {activate: Compulsory Evacuation Device, target: Summoned Skull}
  - {activate: Book of Moon, target: Summoned Skull}
expect: {answer: yes}
---
id: edison-public-consecrated-light-1
title: Light and Darkness Dragon can be summoned under Consecrated Light
question: Can I tribute summon Light and Darkness Dragon while Consecrated Light is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Light and Darkness Dragon]}
B: {monsters: [Consecrated Light]}
play:
  - {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Mystical Elf]}
expect: {answer: yes}
---
id: edison-public-consecrated-light-2
title: Light and Darkness Dragon cannot attack under Consecrated Light
question: Can Light and Darkness Dragon attack while Consecrated Light is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
phase: battle
A: {monsters: [Light and Darkness Dragon]}
B: {monsters: [Consecrated Light]}
play:
  - {attack: Light and Darkness Dragon, target: Consecrated Light}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-consecrated-light-3
title: Consecrated Light stops Dark Armed Dragon's summon
question: Can I special summon Dark Armed Dragon while the opponent controls Consecrated Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Sangan, Kuriboh]}
B: {monsters: [Consecrated Light]}
play:
  - {special_summon: Dark Armed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-creature-swap-1
title: Creature Swap can give away a token
question: Can I give the opponent a Sheep Token with Creature Swap?
asks: {changes-sides: Sheep Token}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap], monsters: [{card: Sheep Token, position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Creature Swap}
expect: {answer: yes, A: {monsters: [Summoned Skull]}}
---
id: edison-public-creature-swap-2
title: Creature Swap does not target, so Spirit Reaper survives it
question: Is Spirit Reaper destroyed when it is chosen for Creature Swap?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap], monsters: [Celtic Guardian]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Creature Swap}
expect: {answer: no, A: {monsters: [Spirit Reaper]}}
---
id: edison-public-creature-swap-3
title: Creature Swap needs a monster on each side
question: Can I activate Creature Swap while the opponent controls no monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Creature Swap}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-creature-swap-4
title: A monster given away by Creature Swap still falls with Call of the Haunted
question: I give away the monster from my Call of the Haunted with Creature Swap. Is it destroyed when Call of the Haunted is?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap, Mystical Space Typhoon], spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - resolve
  - {activate: Creature Swap}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: yes, A: {monsters: [Summoned Skull]}}
---
id: edison-public-creature-swap-5
title: A monster taken by Brain Control and given back by Creature Swap stays with its owner
question: I take Celtic Guardian with Brain Control and trade it for Summoned Skull with Creature Swap. Do I keep Summoned Skull after the turn?
asks: {count: monsters, of: A, card: Summoned Skull, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap, Brain Control]}
B: {monsters: [Summoned Skull, Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - resolve
  - {activate: Creature Swap}
  - {phase: draw}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-creature-swap-6
title: An effect can change the position of a monster from Creature Swap
question: Can Book of Moon turn a monster face-down in the turn that Creature Swap exchanged it?
asks: {turned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap, Book of Moon], monsters: [Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Creature Swap}
  - resolve
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-cyber-dragon-1
title: Royal Oppression negates the summon of Cyber Dragon
question: Can Royal Oppression negate Cyber Dragon's own special summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression}
expect: {answer: yes, A: {graveyard: [Cyber Dragon]}}
---
id: edison-public-cyber-dragon-2
title: Solemn Judgment negates the summon of Cyber Dragon
question: Can Solemn Judgment negate Cyber Dragon's own special summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Solemn Judgment]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Cyber Dragon]}, B: {life: 4000}}
---
id: edison-public-cyber-dragon-3
title: Divine Wrath cannot negate the summon of Cyber Dragon
question: Can Divine Wrath be used when Cyber Dragon summons itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-cyber-dragon-4
title: Cyber Dragon cannot summon itself in the battle phase
question: Can I special summon Cyber Dragon from my hand during my battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-dragon.html
phase: battle
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {special_summon: Cyber Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dd-assailant-1
title: D.D. Assailant banishes nothing when it wins the battle
question: D.D. Assailant destroys Celtic Guardian by battle. Is Celtic Guardian banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-assailant.html
note: 'The cited page has no ruling on the point: this follows from the printed card and the general rules.'
phase: battle
A: {monsters: [D.D. Assailant]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: D.D. Assailant, target: Celtic Guardian}
expect: {answer: no, A: {monsters: [D.D. Assailant]}}
---
id: edison-public-dd-assailant-2
title: D.D. Assailant destroyed by Catastor's effect banishes nothing
question: Ally of Justice Catastor destroys D.D. Assailant with its effect. Is Catastor banished?
asks: {banished: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [D.D. Assailant]}
play:
  - {attack: Ally of Justice Catastor, target: D.D. Assailant}
expect: {answer: no, B: {graveyard: [D.D. Assailant]}}
---
id: edison-public-dd-crow-1
title: D.D. Crow cannot be chained to the summon of Machina Fortress
question: Machina Fortress summons itself from the graveyard. Can D.D. Crow banish it in response?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-crow.html
A: {graveyard: [Machina Fortress], hand: [Machina Force]}
B: {hand: [D.D. Crow]}
play:
  - {special_summon: Machina Fortress, cost: Machina Force}
  - {activate: D.D. Crow, target: Machina Fortress}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dd-crow-2
title: D.D. Crow can banish a spell or trap
question: Can D.D. Crow banish a trap card from the opponent's graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-crow.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [D.D. Crow]}
B: {graveyard: [Mirror Force]}
play:
  - {activate: D.D. Crow, target: Mirror Force}
expect: {answer: yes, B: {banished: [Mirror Force]}}
---
id: edison-public-dd-warrior-lady-1
title: D.D. Warrior Lady destroyed by Catastor cannot use her effect
question: Ally of Justice Catastor attacks a face-up D.D. Warrior Lady. Can she banish it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Ally of Justice Catastor, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dd-warrior-lady-2
title: D.D. Warrior Lady shuffled away by Ehren cannot use her effect
question: Ehren attacks a defense position D.D. Warrior Lady and shuffles her into the deck. Can she banish Ehren?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dd-warrior-lady-3
title: D.D. Warrior Lady banishes Sangan before it reaches the graveyard
question: D.D. Warrior Lady beats Sangan and banishes it. Does Sangan search?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
  - {attack: D.D. Warrior Lady, target: Sangan}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, B: {banished: [Sangan]}}
---
id: edison-public-dd-warrior-lady-4
title: Battle damage is dealt before D.D. Warrior Lady banishes
question: Summoned Skull attacks D.D. Warrior Lady, who banishes it. How much damage does her controller take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Summoned Skull, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {value: 1000, A: {banished: [Summoned Skull]}}
---
id: edison-public-ddr-different-dimension-reincarnation-1
title: D.D.R. destroyed by Mystical Space Typhoon takes its monster with it
question: Mystical Space Typhoon destroys D.D.R. after it has resolved. Is the summoned monster destroyed?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/ddr-different-dimension-reincarnation.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [D.D.R. - Different Dimension Reincarnation, Mystical Elf], banished: [Summoned Skull]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Mystical Elf, target: Summoned Skull}
  - resolve
  - {activate: Mystical Space Typhoon, target: D.D.R. - Different Dimension Reincarnation}
expect: {answer: yes}
---
id: edison-public-ddr-different-dimension-reincarnation-2
title: D.D.R. cannot summon the opponent's banished monster
question: Can D.D.R. summon a banished monster that the opponent owns?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/ddr-different-dimension-reincarnation.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [D.D.R. - Different Dimension Reincarnation, Mystical Elf]}
B: {banished: [Summoned Skull]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Mystical Elf, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dna-surgery-1
title: DNA Surgery lets Chimeratech Fortress Dragon take any face-up monster
question: DNA Surgery makes every monster a Machine. Can I send the opponent's Stardust Dragon for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {monsters: [Cyber Dragon], spells: [DNA Surgery], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Stardust Dragon]}
expect: {answer: yes, B: {graveyard: [Stardust Dragon]}}
---
id: edison-public-dna-surgery-2
title: Vanity's Fiend made a Machine by DNA Surgery still forbids Chimeratech Fortress Dragon
question: DNA Surgery makes Vanity's Fiend a Machine. Can I send it for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], spells: [DNA Surgery], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Vanity's Fiend]}
play:
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Vanity's Fiend]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
