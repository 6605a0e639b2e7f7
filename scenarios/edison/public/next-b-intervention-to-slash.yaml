# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-light-of-intervention-1
title: Light of Intervention leaves a monster that is already set face-down
question: Does Light of Intervention flip the monsters that were set before it?
asks: {turned: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {spells: [Light of Intervention]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {activate: Light of Intervention}
expect: {answer: no, B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}}
---
id: edison-public-light-of-intervention-2
title: Book of Moon cannot be used under Light of Intervention
question: Can I use Book of Moon on a monster while Light of Intervention is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {hand: [Book of Moon], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-light-of-intervention-3
title: Nimble Momonga's copies arrive face-up under Light of Intervention
question: Nimble Momonga is destroyed by battle under Light of Intervention. In what position does the next one arrive?
asks: {position: next}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Light of Intervention, position: face-up}]}
B: {monsters: [{card: Nimble Momonga, position: defense}], deck: [{card: Nimble Momonga, id: next}, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Nimble Momonga}
  - {activate: Nimble Momonga, choose: next}
expect: {value: defense}
---
id: edison-public-light-of-intervention-4
title: A monster put out in defense under Light of Intervention can fall into Trap Hole
question: Under Light of Intervention I normal summon Celtic Guardian in face-up defense. Can Trap Hole destroy it?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
A: {hand: [Celtic Guardian]}
B: {spells: [{card: Light of Intervention, position: face-up}, Trap Hole]}
play:
  - {summon: Celtic Guardian, position: defense}
  - {activate: Trap Hole}
expect: {answer: yes}
---
id: edison-public-nobleman-of-extermination-1
title: A trap that is chained escapes Nobleman of Extermination
question: I chain the Jar of Greed that Nobleman of Extermination targets. Are my copies banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [Jar of Greed], deck: [Celtic Guardian, Jar of Greed, 10]}
play:
  - {activate: Nobleman of Extermination, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {answer: no, B: {graveyard: [Jar of Greed], hand: [Celtic Guardian]}}
---
id: edison-public-nobleman-of-extermination-2
title: Nobleman of Extermination takes the trap's copies from its user's deck too
question: Nobleman of Extermination hits a set Mirror Force. Do I lose the Mirror Force in my own deck?
asks: {banished: mine}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination], deck: [{card: Mirror Force, id: mine}, 10]}
B: {spells: [Mirror Force]}
play:
  - {activate: Nobleman of Extermination, target: Mirror Force}
expect: {answer: yes, B: {banished: [Mirror Force]}}
---
id: edison-public-nobleman-of-extermination-3
title: Nobleman of Extermination cannot be activated under Imperial Iron Wall
question: Can I activate Nobleman of Extermination while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}, Mirror Force]}
play:
  - {activate: Nobleman of Extermination, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-nobleman-of-extermination-4
title: A chained Imperial Iron Wall does not save the target of Nobleman of Extermination
question: Imperial Iron Wall is chained to Nobleman of Extermination. Is the set card still destroyed?
asks: {destroyed: Dimensional Prison}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [Imperial Iron Wall, Dimensional Prison]}
play:
  - {activate: Nobleman of Extermination, target: Dimensional Prison}
  - {activate: Imperial Iron Wall}
expect: {answer: yes, B: {graveyard: [Dimensional Prison], banished: []}}
---
id: edison-public-chimeratech-overdragon-1
title: King of the Swamp can stand in for Overdragon's Cyber Dragon
question: Can I fuse King of the Swamp and a Machine into Chimeratech Overdragon?
asks: {summoned: Chimeratech Overdragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, King of the Swamp, Mechanicalchaser], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, King of the Swamp, Mechanicalchaser]}
expect: {answer: yes}
---
id: edison-public-chimeratech-overdragon-2
title: King of the Swamp cannot stand in for Overdragon's other Machine
question: Can I fuse two copies of King of the Swamp into Chimeratech Overdragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, King of the Swamp, King of the Swamp], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Polymerization}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-chimeratech-overdragon-3
title: Overdragon can attack the same Spirit Reaper twice
question: Chimeratech Overdragon has two materials. Can it attack an attack position Spirit Reaper twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, Mechanicalchaser, Cyber Dragon], extra: [Chimeratech Overdragon]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: battle}
  - {attack: Chimeratech Overdragon, target: Spirit Reaper}
  - {attack: Chimeratech Overdragon, target: Spirit Reaper}
expect: {answer: yes, B: {life: 5400}}
---
id: edison-public-chimeratech-overdragon-4
title: Overdragon cannot attack a monster after it attacked directly
question: Chimeratech Overdragon attacks directly and Gorz comes down. Can it attack Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, Mechanicalchaser, Cyber Dragon], extra: [Chimeratech Overdragon]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: battle}
  - {attack: Chimeratech Overdragon}
  - {activate: Gorz the Emissary of Darkness}
  - resolve
  - {attack: Chimeratech Overdragon, target: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-chimeratech-overdragon-5
title: Cyber Phoenix lets Overdragon outlive Future Fusion
question: Future Fusion summons Chimeratech Overdragon beside my Cyber Phoenix, and Overdragon sends both away. Is it destroyed?
asks: {destroyed: Chimeratech Overdragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Future Fusion], monsters: [Cyber Phoenix], deck: [Cyber Dragon, Mechanicalchaser, 10], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Future Fusion, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no, A: {monsters: [Chimeratech Overdragon]}}
---
id: edison-public-fiendish-chain-1
title: Lonefire Blossom gets out of Fiendish Chain by tributing itself
question: Lonefire Blossom is under Fiendish Chain and tributes itself. Does it still summon a Plant?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {monsters: [Lonefire Blossom], deck: [Gigaplant, 10]}
B: {spells: [Fiendish Chain]}
play:
  - {activate: Fiendish Chain, target: Lonefire Blossom}
  - resolve
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, choose: Gigaplant}
expect: {answer: yes}
---
id: edison-public-fiendish-chain-2
title: Stardust Dragon still negates from under Fiendish Chain
question: Stardust Dragon is under Fiendish Chain. Can it negate Smashing Ground?
asks: {negated: Smashing Ground}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {hand: [Smashing Ground], spells: [Fiendish Chain]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Fiendish Chain, target: Stardust Dragon}
  - resolve
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-fiendish-chain-3
title: Fiendish Chain cannot target a gemini that has not had its second summon
question: Can Fiendish Chain target a Gigaplant that is still a normal monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {spells: [Fiendish Chain]}
B: {monsters: [Gigaplant]}
play:
  - {activate: Fiendish Chain, target: Gigaplant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-public-hero-blast-1
title: Hero Blast can be activated against an empty field
question: Can I use Hero Blast only to take back Sparkman when the opponent has no monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
expect: {answer: yes, A: {hand: [Elemental HERO Sparkman]}}
---
id: edison-public-hero-blast-2
title: Hero Blast destroys nothing when D.D. Crow takes its target
question: D.D. Crow banishes the target of Hero Blast. Is a monster still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Celtic Guardian], hand: [D.D. Crow]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: D.D. Crow, target: Elemental HERO Sparkman}
expect: {answer: no}
---
id: edison-public-hero-blast-3
title: Stardust Dragon cannot answer a Hero Blast that would destroy nothing
question: Hero Blast targets Sparkman and my only monster is Stardust Dragon. Can Stardust negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-hero-blast-4
title: Stardust Dragon answers a Hero Blast that would destroy a monster
question: Hero Blast targets Sparkman and I have Stardust Dragon and Celtic Guardian. Can Stardust negate it?
asks: {negated: Hero Blast}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Sparkman]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Sparkman}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-hero-blast-5
title: Hero Blast can take back a gemini Hero
question: Can Hero Blast target Elemental HERO Neos Alius in the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Neos Alius]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Hero Blast, target: Elemental HERO Neos Alius}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-magical-merchant-1
title: Magical Merchant sends nothing from a deck of monsters only
question: My deck has no spell or trap left when Magical Merchant is flipped. Does the whole deck go to the graveyard?
asks: {to-graveyard: any}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-merchant.html
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Celtic Guardian, Mystical Elf, Sangan]}
B: {}
play:
  - {flip_summon: Magical Merchant}
expect: {answer: no, A: {deck: 3}}
---
id: edison-public-magical-merchant-2
title: Under Thunder King Rai-Oh the spell that Magical Merchant finds goes to the graveyard
question: Magical Merchant is flipped while Thunder King Rai-Oh is face-up. Where does the spell go?
asks: {where: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-merchant.html
A: {monsters: [{card: Magical Merchant, position: set}], deck: [Celtic Guardian, Book of Moon, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {flip_summon: Magical Merchant}
expect: {value: graveyard, A: {graveyard: [Celtic Guardian, Book of Moon]}}
---
id: edison-public-red-eyes-wyvern-1
title: Setting a trap does not stop Red-Eyes Wyvern
question: I set only a trap this turn. Can I use Red-Eyes Wyvern in the end phase?
asks: {summoned: Red-Eyes Black Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Mirror Force], graveyard: [Red-Eyes Wyvern, Red-Eyes Black Dragon]}
B: {}
play:
  - {set: Mirror Force}
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon}
expect: {answer: yes}
---
id: edison-public-red-eyes-wyvern-2
title: A negated normal summon still stops Red-Eyes Wyvern
question: Solemn Judgment negated my normal summon. Can I use Red-Eyes Wyvern in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Celtic Guardian], graveyard: [Red-Eyes Wyvern, Red-Eyes Black Dragon]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-red-eyes-wyvern-3
title: Red-Eyes Wyvern discarded for the hand limit is too late for that end phase
question: I discard Red-Eyes Wyvern for the hand limit. Can I use it at once?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Red-Eyes Wyvern, Celtic Guardian, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Mystical Elf], graveyard: [Red-Eyes Black Dragon]}
B: {}
play:
  - {phase: end, discard: Red-Eyes Wyvern}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Black Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-cyber-twin-dragon-1
title: Cyber-Stein can summon Cyber Twin Dragon
question: Can Cyber-Stein summon Cyber Twin Dragon?
asks: {summoned: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-twin-dragon.html
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
B: {}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-public-night-assailant-1
title: Night Assailant triggers when it is discarded as a cost
question: I discard Night Assailant for Raigeki Break. Do I get Ryko back?
asks: {to-hand: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter']}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-night-assailant-2
title: Night Assailant cannot return itself
question: I discard Night Assailant with no other flip monster in my graveyard. Does it come back?
asks: {to-hand: Night Assailant}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-night-assailant-3
title: Night Assailant can return another Night Assailant
question: I discard Night Assailant with another in my graveyard. Can I take that one?
asks: {to-hand: other}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: [{card: Night Assailant, id: other}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-night-assailant-4
title: Necrovalley stops Night Assailant from returning a flip monster
question: I discard Night Assailant under Necrovalley. Do I get Ryko back?
asks: {to-hand: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter']}
B: {monsters: [Celtic Guardian], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-solidarity-1
title: Solidarity helps only the type that is in the graveyard
question: My graveyard holds only a Machine. What is my Celtic Guardian's ATK under Solidarity?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian, Mechanicalchaser], graveyard: [Cyber Dragon]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400, A: {monsters: [Celtic Guardian, {card: Mechanicalchaser, atk: 2650}]}}
---
id: edison-public-solidarity-2
title: Solidarity gives nothing with no monster in the graveyard
question: What is Celtic Guardian's ATK under Solidarity when my graveyard is empty?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400}
---
id: edison-public-solidarity-3
title: Solidarity reads the printed types in the graveyard under Zombie World
question: Zombie World makes everything a Zombie, and my graveyard holds a Machine. What is Celtic Guardian's ATK under Solidarity?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian], graveyard: [Cyber Dragon], spells: [{card: Zombie World, position: face-up}]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400}
---
id: edison-public-solidarity-4
title: Solidarity reads the current types on the field under DNA Surgery
question: My graveyard holds a Warrior and DNA Surgery makes Mystical Elf one. What is her ATK under Solidarity?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {monsters: [Mystical Elf], graveyard: [Celtic Guardian], spells: [{card: Solidarity, position: face-up}, DNA Surgery]}
B: {}
play:
  - {activate: DNA Surgery, choose: Warrior}
expect: {value: 1600}
---
id: edison-public-anti-spell-fragrance-1
title: A spell set under Anti-Spell Fragrance cannot be used in the same turn
question: Under Anti-Spell Fragrance, can I set Smashing Ground and activate it at once?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anti-spell-fragrance.html
A: {hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian], spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {set: Smashing Ground}
  - {activate: Smashing Ground}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-anti-spell-fragrance-2
title: A spell can still be discarded as a cost under Anti-Spell Fragrance
question: Can I discard a spell for Raigeki Break under Anti-Spell Fragrance?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anti-spell-fragrance.html
A: {hand: [Smashing Ground], spells: [Raigeki Break]}
B: {spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {activate: Raigeki Break, cost: Smashing Ground, target: Anti-Spell Fragrance}
expect: {answer: yes}
---
id: edison-public-emergency-provisions-1
title: A spell sent for Emergency Provisions still resolves
question: I chain Emergency Provisions to my Smashing Ground and send it. Is the monster still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Smashing Ground, Emergency Provisions]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Emergency Provisions, cost: Smashing Ground}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-public-emergency-provisions-2
title: Emergency Provisions is one gain of life for Fire Princess
question: I send two cards for Emergency Provisions. How much damage does Fire Princess deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], monsters: [Fire Princess], spells: [Mirror Force, Dimensional Prison]}
B: {}
play:
  - {activate: Emergency Provisions, cost: [Mirror Force, Dimensional Prison]}
expect: {value: 500, A: {life: 10000}}
---
id: edison-public-emergency-provisions-3
title: Sending Premature Burial for Emergency Provisions leaves the monster alive
question: I send Premature Burial for Emergency Provisions. Is its monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Premature Burial, Emergency Provisions], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Premature Burial, target: Celtic Guardian}
  - resolve
  - {activate: Emergency Provisions, cost: Premature Burial}
expect: {answer: no}
---
id: edison-public-emergency-provisions-4
title: Black Pendant burns when it is sent for Emergency Provisions
question: I send Black Pendant for Emergency Provisions. Does the opponent take 500?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], monsters: [Celtic Guardian], spells: [{card: Black Pendant, position: face-up, attached_to: Celtic Guardian}]}
B: {}
play:
  - {activate: Emergency Provisions, cost: Black Pendant}
expect: {answer: yes, B: {life: 7500}}
---
id: edison-public-emergency-provisions-5
title: Emergency Provisions cannot be paid for under Banisher of the Light
question: Can I activate Emergency Provisions while Banisher of the Light is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], spells: [Mirror Force]}
B: {monsters: [Banisher of the Light]}
play:
  - {activate: Emergency Provisions, cost: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: edison-public-hayabusa-knight-1
title: Hayabusa Knight attacks again after Magic Cylinder
question: Magic Cylinder negates Hayabusa Knight's first attack. Can it attack again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hayabusa-knight.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Hayabusa Knight}
  - {activate: Magic Cylinder}
  - {attack: Hayabusa Knight}
expect: {answer: yes, A: {life: 7000}, B: {life: 7000}}
---
id: edison-public-hayabusa-knight-2
title: Kuriboh stops only one of Hayabusa Knight's attacks
question: I use Kuriboh on Hayabusa Knight's first direct attack. How much do I take from the two?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/h/hayabusa-knight.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {hand: [Kuriboh]}
play:
  - {attack: Hayabusa Knight}
  - {activate: Kuriboh}
  - {attack: Hayabusa Knight}
expect: {value: 1000}
---
id: edison-public-iron-core-of-koaki-meiru-1
title: Iron Core of Koa'ki Meiru starts a chain to return to the hand
question: Does sending a Koa'ki Meiru monster to take back Iron Core of Koa'ki Meiru start a chain?
asks: {activates: Iron Core of Koa'ki Meiru}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-core-of-koaki-meiru.html
phase: draw
A: {graveyard: [Iron Core of Koa'ki Meiru], hand: [Koa'ki Meiru Drago]}
B: {}
play:
  - {activate: Iron Core of Koa'ki Meiru, cost: Koa'ki Meiru Drago}
expect: {answer: yes, A: {hand: [Iron Core of Koa'ki Meiru]}}
---
id: edison-public-lightforce-sword-1
title: Lightforce Sword spoils a ritual spell by taking its only ritual monster
question: I chain Lightforce Sword to Black Illusion Ritual and banish Relinquished. Is anything tributed?
asks: {tributed: any}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightforce-sword.html
A: {hand: [Black Illusion Ritual, Relinquished], monsters: [Celtic Guardian]}
B: {spells: [Lightforce Sword]}
play:
  - {activate: Black Illusion Ritual}
  - {activate: Lightforce Sword}
expect: {answer: no, A: {monsters: [Celtic Guardian], banished: [Relinquished]}}
---
id: edison-public-mirror-wall-1
title: Mirror Wall can be activated in the damage step and halves the attacker
question: Can I flip Mirror Wall before damage calculation so that Celtic Guardian beats Summoned Skull?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [Mirror Wall]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Mirror Wall, at: before-damage-calculation}
expect: {answer: yes, A: {life: 7850}}
---
id: edison-public-mirror-wall-2
title: The ATK comes back when Mirror Wall leaves
question: Summoned Skull attacked into Mirror Wall, which I then destroy. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Summoned Skull], hand: [Mystical Space Typhoon]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Summoned Skull}
  - {phase: main2}
  - {activate: Mystical Space Typhoon, target: Mirror Wall}
expect: {value: 2500, B: {life: 6750}}
---
id: edison-public-mirror-wall-3
title: Mirror Wall halves a monster once, however often it attacks
question: Cyber Twin Dragon attacks directly twice into Mirror Wall. How much damage is that?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Cyber Twin Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {attack: Cyber Twin Dragon}
  - {attack: Cyber Twin Dragon}
expect: {value: 2800}
---
id: edison-public-mirror-wall-4
title: Two copies of Mirror Wall leave a quarter of the ATK
question: Blue-Eyes White Dragon attacks into two copies of Mirror Wall. What is its ATK?
asks: {atk: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-wall.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {spells: [{card: Mirror Wall, position: face-up}, {card: Mirror Wall, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
expect: {value: 750}
---
id: edison-public-non-fusion-area-1
title: Miracle Fusion cannot be activated under Non-Fusion Area
question: Can I activate Miracle Fusion under Non-Fusion Area?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/non-fusion-area.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Sparkman, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Miracle Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-non-fusion-area-2
title: Cyber-Stein works under Non-Fusion Area
question: Can Cyber-Stein summon a fusion monster under Non-Fusion Area?
asks: {summoned: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/n/non-fusion-area.html
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-public-pandemonium-1
title: Pandemonium searches once for Archfiends that are destroyed together
question: Lightning Vortex destroys two of my Archfiends under Pandemonium. How many cards do I add?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Lightning Vortex, Celtic Guardian]}
B: {monsters: [Archfiend Soldier, Summoned Skull], spells: [{card: Pandemonium, position: face-up}], deck: [Vilepawn Archfiend, Desrook Archfiend, 10]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian}
  - {activate: Pandemonium, choose: Vilepawn Archfiend}
expect: {value: 1}
---
id: edison-public-pandemonium-2
title: Pandemonium serves the owner of an Archfiend that was stolen
question: The opponent took my Archfiend Soldier and it is destroyed by an effect. Do I search with Pandemonium?
asks: {to-hand: Vilepawn Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Smashing Ground], spells: [{card: Pandemonium, position: face-up}], deck: [Vilepawn Archfiend, 10]}
B: {monsters: [{card: Archfiend Soldier, owner: A}]}
play:
  - {activate: Smashing Ground}
  - {activate: Pandemonium, choose: Vilepawn Archfiend}
expect: {answer: yes}
---
id: edison-public-raregold-armor-1
title: Two monsters with Raregold Armor leave nothing to attack
question: Both of the opponent's monsters have Raregold Armor. Can I attack one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: Raregold Armor, position: face-up, attached_to: Celtic Guardian}, {card: Raregold Armor, position: face-up, attached_to: Mystical Elf}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-raregold-armor-2
title: Raregold Armor on a Warrior beside Marauding Captain stops every attack
question: Celtic Guardian has Raregold Armor and stands beside Marauding Captain. Can I attack the Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Marauding Captain], spells: [{card: Raregold Armor, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Marauding Captain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-raregold-armor-3
title: Raregold Armor does nothing on the opponent's monster
question: I equip Raregold Armor to the opponent's Mystical Elf. Can I still attack Celtic Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Raregold Armor, position: face-up, attached_to: Mystical Elf}]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-raregold-armor-4
title: Ring of Magnetism overrides Raregold Armor
question: One monster has Ring of Magnetism and another has Raregold Armor. Can I attack the one with the Ring?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [{card: Raregold Armor, position: face-up, attached_to: Mystical Elf}, {card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-saber-slash-1
title: Stardust Dragon can negate Saber Slash
question: Can Stardust Dragon negate Saber Slash, which does not target?
asks: {negated: Saber Slash}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Saber Slash}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-saber-slash-2
title: The opponent cannot answer Saber Slash with Starlight Road
question: The opponent has two X-Sabers and activates Saber Slash. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road]}
play:
  - {activate: Saber Slash, choose: [Celtic Guardian, Mystical Elf]}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-saber-slash-3
title: Starlight Road can answer your own Saber Slash when it must hit your monsters
question: My two X-Sabers are the only face-up cards. Can I chain Starlight Road to my Saber Slash?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad], spells: [Starlight Road]}
B: {}
play:
  - {activate: Saber Slash}
  - {activate: Starlight Road}
expect: {answer: yes}
---
id: edison-public-saber-slash-4
title: Saber Slash destroys your own X-Saber when nothing else is left
question: The opponent's only card, Strike Ninja, banishes itself in answer to Saber Slash. Must I destroy my X-Saber?
asks: {destroyed: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum]}
B: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
play:
  - {activate: Saber Slash}
  - {activate: Strike Ninja}
expect: {answer: yes}
---
id: edison-public-saber-slash-5
title: My Body as a Shield cannot answer a Saber Slash that could spare every monster
question: Saber Slash will destroy one card, and a face-up trap is there to pick. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
  - {activate: Saber Slash, choose: Celtic Guardian}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-saber-slash-6
title: My Body as a Shield answers a Saber Slash that must hit a monster
question: Saber Slash will destroy two cards, and only one face-up card is no monster. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield, {card: Skill Drain, position: face-up}]}
play:
  - {activate: Saber Slash}
  - {activate: My Body as a Shield}
expect: {answer: yes}
