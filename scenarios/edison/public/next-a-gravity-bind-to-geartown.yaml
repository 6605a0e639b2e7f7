# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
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
id: edison-public-mezuki-1
title: Mezuki fails if its target stops being a Zombie
question: Mezuki targets a monster that is a Zombie only through Zombie World, which is destroyed in response. Is it revived?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/mezuki.html
A: {graveyard: [Mezuki, Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mezuki, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {answer: no}
---
id: edison-public-mezuki-2
title: A Mezuki beaten by Ancient Gear Beast activates and is negated
question: Ancient Gear Beast destroyed my Mezuki. Does it revive a Zombie in my turn?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/m/mezuki.html
phase: battle
A: {monsters: [Ancient Gear Beast]}
B: {monsters: [Mezuki], graveyard: [Pyramid Turtle]}
play:
  - {attack: Ancient Gear Beast, target: Mezuki}
  - {phase: draw}
  - {phase: main}
  - {activate: Mezuki, target: Pyramid Turtle}
expect: {answer: no, B: {banished: [Mezuki]}}
---
id: edison-public-the-shallow-grave-1
title: The Shallow Grave needs a monster in each graveyard
question: My opponent's graveyard is empty. Can I activate The Shallow Grave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
play:
  - {activate: The Shallow Grave, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-the-shallow-grave-2
title: The Shallow Grave needs room on the opponent's field too
question: My opponent has five monsters. Can I activate The Shallow Grave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf, Gene-Warped Warwolf, Gene-Warped Warwolf, Summoned Skull, Summoned Skull], graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-the-shallow-grave-3
title: The Shallow Grave summons face-up under Light of Intervention
question: In what position does The Shallow Grave summon under Light of Intervention?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-shallow-grave.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian], spells: [{card: Light of Intervention, position: face-up}]}
B: {graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {value: defense}
---
id: edison-public-doomkaiser-dragon-1
title: The revived Zombie dies with Doomkaiser Dragon and no chain starts
question: Doomkaiser Dragon is returned to the extra deck. What becomes of the Zombie that it revived?
asks: {destroyed: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {monsters: [Plaguespreader Zombie, Zombie Master], extra: [Doomkaiser Dragon]}
B: {graveyard: [Pyramid Turtle], spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Zombie Master]}
  - {activate: Doomkaiser Dragon, target: Pyramid Turtle}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
expect: {answer: yes, chains: [[Doomkaiser Dragon], [Compulsory Evacuation Device]]}
---
id: edison-public-doomkaiser-dragon-2
title: A Doomkaiser Dragon that is set in response still revives, with no tie
question: Book of Moon is chained to Doomkaiser Dragon's effect, and the Dragon is later destroyed. Does the Zombie stay?
asks: {where: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {monsters: [Plaguespreader Zombie, Zombie Master], extra: [Doomkaiser Dragon]}
B: {graveyard: [Pyramid Turtle], spells: [Book of Moon, Raigeki Break], hand: [Celtic Guardian]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Zombie Master]}
  - {activate: Doomkaiser Dragon, target: Pyramid Turtle}
  - {activate: Book of Moon, target: Doomkaiser Dragon}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Doomkaiser Dragon}
expect: {value: monsters, A: {monsters: [Pyramid Turtle]}}
---
id: edison-public-swords-of-revealing-light-1
title: Attacks are possible once Swords of Revealing Light is gone
question: I destroy Swords of Revealing Light in my main phase. Can I attack in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light]}
B: {monsters: [Gene-Warped Warwolf], hand: [Mystical Space Typhoon]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Swords of Revealing Light}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-swords-of-revealing-light-2
title: Flip effects set off by Swords of Revealing Light form one chain
question: Swords of Revealing Light flips Dekoichi and Des Koala. Do their effects go on one chain?
asks: {chained: Des Koala}
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light, Celtic Guardian]}
B: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, {card: Des Koala, position: set}]}
play:
  - {activate: Swords of Revealing Light}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Des Koala}
expect: {answer: yes}
---
id: edison-public-interdimensional-matter-transporter-1
title: The Transporter misses a target that is turned face-down
question: Book of Moon is chained to Interdimensional Matter Transporter. Is the monster banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Gene-Warped Warwolf], spells: [Interdimensional Matter Transporter]}
B: {spells: [Book of Moon]}
play:
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-interdimensional-matter-transporter-3
title: The Transporter saves a Machine from Limiter Removal
question: I banish my Machine with Interdimensional Matter Transporter after Limiter Removal. Is it destroyed when it returns?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Mechanicalchaser}
  - {phase: draw}
expect: {answer: no, A: {monsters: [{card: Mechanicalchaser, atk: 1850}]}}
---
id: edison-public-interdimensional-matter-transporter-4
title: The Transporter does not keep a monster taken by Brain Control
question: I use Interdimensional Matter Transporter on a monster that I took with Brain Control. Do I have it after the end phase?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {hand: [Brain Control], spells: [Interdimensional Matter Transporter]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - {phase: draw}
expect: {value: 0, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-interdimensional-matter-transporter-6
title: A monster with no zone to return to from the Transporter goes to the graveyard
question: My zones are full when the monster should return from Interdimensional Matter Transporter. Where does it go?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Interdimensional Matter Transporter], hand: [Scapegoat]}
play:
  - {activate: Interdimensional Matter Transporter, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Scapegoat}
  - {phase: draw}
expect: {value: graveyard}
---
id: edison-public-ring-of-magnetism-1
title: A direct attacker must attack the monster with Ring of Magnetism
question: 'Can Jinzo #7 attack directly past a monster with Ring of Magnetism?'
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ring-of-magnetism.html
phase: battle
A: {monsters: ['Jinzo #7']}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Gene-Warped Warwolf}]}
play:
  - {attack: 'Jinzo #7'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
