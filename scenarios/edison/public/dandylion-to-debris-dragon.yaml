# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-dandylion-1
title: Dandylion activates under Fossil Dyna and makes no tokens
question: Dandylion goes to the graveyard while Fossil Dyna is face-up. Does its effect activate?
asks: {activates: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Foolish Burial], deck: [Dandylion, 10]}
B: {monsters: [Fossil Dyna Pachycephalo]}
play:
- {activate: Foolish Burial}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-dandylion-2
title: Dandylion makes its tokens after The Transmigration Prophecy shuffles it away
question: I discard Dandylion for Raigeki Break and The Transmigration Prophecy is chained to shuffle it into my deck. Do I get Fluff Tokens?
asks: {summoned: Fluff Token}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Dandylion], spells: [Raigeki Break], graveyard: [Mystical Elf]}
B: {monsters: [Celtic Guardian], spells: [The Transmigration Prophecy]}
play:
- {activate: Raigeki Break, cost: Dandylion, target: Celtic Guardian}
- {activate: The Transmigration Prophecy, target: [Dandylion, Mystical Elf]}
expect: {answer: yes, A: {monsters: [Fluff Token, Fluff Token]}}
---
id: edison-public-dandylion-3
title: Dandylion revived by Call of the Haunted in the same chain still makes its tokens
question: I discard Dandylion for Raigeki Break, D.D. Crow targets it and I chain Call of the Haunted on it. Do I get Fluff Tokens too?
asks: {summoned: Fluff Token}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Dandylion], spells: [Raigeki Break, Call of the Haunted]}
B: {monsters: [Celtic Guardian], hand: [D.D. Crow]}
play:
- {activate: Raigeki Break, cost: Dandylion, target: Celtic Guardian}
- {activate: D.D. Crow, target: Dandylion}
- {activate: Call of the Haunted, target: Dandylion}
expect: {answer: yes, A: {monsters: [Dandylion, Fluff Token, Fluff Token]}}
---
id: edison-public-dandylion-4
title: Dandylion's new Fluff Tokens cannot be tributed for Caius
question: Dandylion made Fluff Tokens this turn. Can I tribute one to summon Caius?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Foolish Burial, Caius the Shadow Monarch], deck: [Dandylion, 10]}
B: {}
play:
- {activate: Foolish Burial}
- resolve
- {summon: Caius the Shadow Monarch, tribute: Fluff Token}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dandylion-5
title: Dandylion's new Fluff Tokens may be tributed for Enemy Controller
question: Dandylion made Fluff Tokens this turn. Can I tribute one for Enemy Controller?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Foolish Burial, Enemy Controller], deck: [Dandylion, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Foolish Burial}
- resolve
- {activate: Enemy Controller, effect: control, cost: Fluff Token, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Fluff Token, Celtic Guardian]}}
---
id: edison-public-dark-armed-dragon-1
title: Dark Armed Dragon cannot be summoned with four DARK monsters in the graveyard
question: I have four DARK monsters in my graveyard. Can I summon Dark Armed Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Archfiend Soldier, Sangan, Mystic Tomato]}
B: {}
play:
- {special_summon: Dark Armed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dark-armed-dragon-2
title: Return from the Different Dimension cannot bring back Dark Armed Dragon
question: My properly summoned Dark Armed Dragon is banished by Bottomless Trap Hole. Can Return from the Different Dimension summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Archfiend Soldier, Sangan], spells: [Return from the Different Dimension]}
B: {spells: [Bottomless Trap Hole]}
play:
- {special_summon: Dark Armed Dragon}
- {activate: Bottomless Trap Hole}
- resolve
- {activate: Return from the Different Dimension}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-dark-armed-dragon-3
title: Dark Armed Dragon's banished monster stays banished when Divine Wrath negates it
question: Divine Wrath negates Dark Armed Dragon's effect. Is the DARK monster still banished?
asks: {banished: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {monsters: [Dark Armed Dragon], graveyard: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Mystical Elf]}
play:
- {activate: Dark Armed Dragon, cost: Summoned Skull, target: Celtic Guardian}
- {activate: Divine Wrath, cost: Mystical Elf}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-dark-bribe-1
title: Dark Bribe cannot negate the effect of a face-up Royal Oppression
question: Royal Oppression is already face-up and is used on my Cyber Dragon. Can I chain Dark Bribe?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Cyber Dragon], spells: [Dark Bribe]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {special_summon: Cyber Dragon}
- {activate: Royal Oppression, by: B}
- {activate: Dark Bribe}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dark-bribe-2
title: Dark Bribe negates Royal Oppression as it is flipped up
question: My opponent flips Royal Oppression to negate Cyber Dragon's summon. Can I chain Dark Bribe?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Cyber Dragon], spells: [Dark Bribe]}
B: {monsters: [Celtic Guardian], spells: [Royal Oppression]}
play:
- {special_summon: Cyber Dragon}
- {activate: Royal Oppression, effect: summon}
- {activate: Dark Bribe}
expect: {answer: yes, A: {monsters: [Cyber Dragon]}, B: {graveyard: [Royal Oppression]}}
---
id: edison-public-dark-bribe-3
title: Dark Bribe gives no draw when Solemn Judgment negates it
question: Dark Bribe answers my Fissure and I negate it with Solemn Judgment. Do I still draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Fissure], spells: [Solemn Judgment]}
B: {monsters: [Celtic Guardian], spells: [Dark Bribe]}
play:
- {activate: Fissure}
- {activate: Dark Bribe}
- {activate: Solemn Judgment}
expect: {answer: no, B: {monsters: []}}
---
id: edison-public-dark-bribe-4
title: Dark Bribe cannot negate Supervise's effect in the graveyard
question: Supervise goes to the graveyard and activates to revive a monster. Can Dark Bribe negate that?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}], graveyard: [Celtic Guardian], hand: [Mystical Space Typhoon]}
B: {spells: [Dark Bribe]}
play:
- {activate: Mystical Space Typhoon, target: Supervise}
- {activate: Supervise, target: Celtic Guardian}
- {activate: Dark Bribe}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dark-end-dragon-1
title: Dark End Dragon may send a face-down monster
question: Can Dark End Dragon send a set Ryko to the graveyard?
asks: {to-graveyard: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
A: {monsters: [Dark End Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {activate: Dark End Dragon, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: yes, chains: [[Dark End Dragon]]}
---
id: edison-public-dark-end-dragon-2
title: Dark End Dragon sends nothing once Compulsory has removed it
question: Compulsory Evacuation Device is chained to Dark End Dragon's effect and returns it. Is the target still sent to the graveyard?
asks: {to-graveyard: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
A: {monsters: [Dark End Dragon]}
B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
- {activate: Dark End Dragon, target: Celtic Guardian}
- {activate: Compulsory Evacuation Device, target: Dark End Dragon}
expect: {answer: no}
---
id: edison-public-dark-end-dragon-3
title: Stardust Dragon cannot negate Dark End Dragon, which sends without destroying
question: Dark End Dragon targets Stardust Dragon. Can Stardust negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
A: {monsters: [Dark End Dragon]}
B: {monsters: [Stardust Dragon]}
play:
- {activate: Dark End Dragon, target: Stardust Dragon}
- {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dark-grepher-1
title: Malicious discarded for Dark Grepher's summon is used before D.D. Crow can banish it
question: I summon Dark Grepher by discarding Malicious. Can I use Malicious with priority, before D.D. Crow?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-grepher.html
A: {hand: [Dark Grepher, Destiny HERO - Malicious], deck: [Destiny HERO - Malicious, 10]}
B: {hand: [D.D. Crow]}
play:
- {special_summon: Dark Grepher, cost: Destiny HERO - Malicious}
- {activate: Destiny HERO - Malicious, at: summon-response}
expect: {answer: yes, A: {monsters: [Dark Grepher, Destiny HERO - Malicious]}}
---
id: edison-public-dark-grepher-2
title: Dark Grepher's effect under Macro Cosmos banishes both monsters
question: Can Dark Grepher discard and send a DARK monster while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-grepher.html
A: {monsters: [Dark Grepher], hand: [Summoned Skull], deck: [Plaguespreader Zombie, 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Dark Grepher, cost: Summoned Skull}
expect: {answer: yes, A: {banished: [Summoned Skull, Plaguespreader Zombie]}}
---
id: edison-public-dark-grepher-3
title: Divine Wrath cannot answer Dark Grepher's special summon
question: Dark Grepher summons itself by discarding a monster. Can Divine Wrath negate that?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-grepher.html
A: {hand: [Dark Grepher, Summoned Skull]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
- {special_summon: Dark Grepher, cost: Summoned Skull}
- {activate: Divine Wrath, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dark-ruler-ha-des-1
title: Ha Des negates the Ryko that it destroys
question: Dark Ruler Ha Des attacks a set Ryko. Can Ryko destroy Ha Des?
asks: {destroyed: Dark Ruler Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Dark Ruler Ha Des, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Dark Ruler Ha Des}
expect: {answer: no, B: {deck: 20}}
---
id: edison-public-dark-ruler-ha-des-2
title: Ha Des negates Mystic Tomato destroyed by another Fiend
question: With Dark Ruler Ha Des on my field, Archfiend Soldier destroys Mystic Tomato. Does Tomato summon a monster?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des, Archfiend Soldier]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
- {attack: Archfiend Soldier, target: Mystic Tomato}
- {activate: Mystic Tomato}
expect: {answer: no}
---
id: edison-public-dark-ruler-ha-des-3
title: Ha Des negates D.D. Warrior Lady
question: Dark Ruler Ha Des destroys D.D. Warrior Lady in battle. Is Ha Des banished?
asks: {banished: Dark Ruler Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [D.D. Warrior Lady]}
play:
- {attack: Dark Ruler Ha Des, target: D.D. Warrior Lady}
- {activate: D.D. Warrior Lady}
expect: {answer: no, B: {graveyard: [D.D. Warrior Lady]}}
---
id: edison-public-dark-ruler-ha-des-4
title: Treeborn Frog destroyed by Ha Des stays negated in the graveyard
question: Dark Ruler Ha Des destroyed Treeborn Frog in battle. Does the Frog come back in the next standby phase?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Treeborn Frog]}
play:
- {attack: Dark Ruler Ha Des, target: Treeborn Frog}
- {phase: standby}
- {activate: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-dark-ruler-ha-des-5
title: Skill Drain lets Sangan search after losing to Ha Des
question: Dark Ruler Ha Des destroys Sangan in battle under Skill Drain. Does Sangan search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Sangan], spells: [{card: Skill Drain, position: face-up}], deck: [Celtic Guardian, 10]}
play:
- {attack: Dark Ruler Ha Des, target: Sangan}
expect: {answer: yes}
---
id: edison-public-dark-ruler-ha-des-6
title: Return from the Different Dimension may summon Ha Des
question: Can Return from the Different Dimension summon a banished Dark Ruler Ha Des?
asks: {summoned: Dark Ruler Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
A: {spells: [Return from the Different Dimension], banished: [Dark Ruler Ha Des]}
B: {}
play:
- {activate: Return from the Different Dimension}
expect: {answer: yes}
---
id: edison-public-debris-dragon-1
title: Necrovalley negates Debris Dragon's revival
question: Debris Dragon targets Dandylion in my graveyard under Necrovalley. Is Dandylion summoned?
asks: {summoned: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
A: {hand: [Debris Dragon], graveyard: [Dandylion]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {summon: Debris Dragon}
- {activate: Debris Dragon, target: Dandylion}
expect: {answer: no}
---
id: edison-public-debris-dragon-2
title: Debris Dragon revives nothing after a special summon
question: Call of the Haunted summons Debris Dragon. Can it revive Dandylion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
A: {spells: [Call of the Haunted], graveyard: [Debris Dragon, Dandylion]}
B: {}
play:
- {activate: Call of the Haunted, target: Debris Dragon}
- {activate: Debris Dragon, target: Dandylion}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-debris-dragon-3
title: Skill Drain does not let Debris Dragon make Stardust with a level 4 monster
question: Under Skill Drain, can Debris Dragon and a level 4 monster make Stardust Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
A: {monsters: [Debris Dragon, Celtic Guardian], extra: [Stardust Dragon]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {special_summon: Stardust Dragon, cost: [Debris Dragon, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
