# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-reasoning-1
title: Reasoning cannot be activated under Vanity's Fiend
question: Can I activate Reasoning while Vanity's Fiend is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Celtic Guardian, 10]}
B: {monsters: [Vanity's Fiend]}
play:
  - {activate: Reasoning, choose: 1}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-reasoning-2
title: Reasoning digs past a monster that cannot be normal summoned
question: Reasoning reveals Dark Armed Dragon and then Blue-Eyes. Is Blue-Eyes summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Dark Armed Dragon, Blue-Eyes White Dragon, 10]}
play:
  - {activate: Reasoning, choose: 4}
expect: {answer: yes, A: {graveyard: [Reasoning, Dark Armed Dragon]}}
---
id: edison-public-reasoning-3
title: Reasoning stops at a spirit and summons nothing
question: Reasoning reveals Asura Priest, and the level was guessed wrongly. Is anything summoned?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Asura Priest, Blue-Eyes White Dragon, 10]}
play:
  - {activate: Reasoning, choose: 1}
expect: {answer: no, A: {graveyard: [Reasoning, Asura Priest]}}
---
id: edison-public-reasoning-4
title: The other cards of Reasoning reach the graveyard though it summons Banisher of the Light
question: Reasoning reveals a trap and then Banisher of the Light. Where does the trap go?
asks: {where: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Mirror Force, Banisher of the Light, 10]}
play:
  - {activate: Reasoning, choose: 1}
expect: {value: graveyard}
---
id: edison-public-reasoning-5
title: Reasoning cannot follow Scapegoat
question: Can I activate Reasoning in the turn of my Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning, Scapegoat], deck: [Celtic Guardian, 10]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Reasoning, choose: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-psychic-lifetrancer-1
title: Lifetrancer banishes as a cost
question: Divine Wrath negates Psychic Lifetrancer. Is the Psychic monster still banished?
asks: {banished: Krebons}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-lifetrancer.html
A: {monsters: [Psychic Lifetrancer], graveyard: [Krebons]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Psychic Lifetrancer, cost: Krebons}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-public-revived-king-ha-des-1
title: Revived King Ha Des negates Ryko beaten by another Zombie
question: My Zombie Master destroys a set Ryko while I control Revived King Ha Des. Does Ryko destroy anything?
asks: {destroyed: Revived King Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des, Zombie Master]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Zombie Master, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Revived King Ha Des}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-2
title: Revived King Ha Des negates Mystic Tomato in the graveyard
question: Revived King Ha Des destroys Mystic Tomato. Does the Tomato summon?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Revived King Ha Des, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-3
title: Treeborn Frog stays negated in later turns after Revived King Ha Des beats it
question: Revived King Ha Des destroyed my Treeborn Frog. Does it come back in my standby phase?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [{card: Treeborn Frog, position: defense}]}
play:
  - {attack: Revived King Ha Des, target: Treeborn Frog}
  - {phase: standby}
  - {activate: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-revived-king-ha-des-4
title: Revived King Ha Des negates nothing once DNA Surgery changes its type
question: DNA Surgery makes Revived King Ha Des a Warrior. Does the Tomato that it destroys summon?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
phase: battle
A: {monsters: [Revived King Ha Des]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10], spells: [DNA Surgery]}
play:
  - {activate: DNA Surgery, choose: Warrior}
  - {attack: Revived King Ha Des, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: yes}
---
id: edison-public-ceasefire-1
title: Ceasefire deals its damage though it flips Jinzo
question: Ceasefire turns Jinzo face-up. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {spells: [Ceasefire]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Ceasefire}
expect: {value: 500}
---
id: edison-public-ceasefire-2
title: Ceasefire does not count tokens
question: My opponent has Sangan and a Sheep Token. How much does Ceasefire deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {spells: [Ceasefire]}
B: {monsters: [Sangan, {card: Sheep Token, position: defense}]}
play:
  - {activate: Ceasefire}
expect: {value: 500}
---
id: edison-public-ceasefire-3
title: Ceasefire does not negate a flip effect that it is chained to
question: I chain Ceasefire to Dekoichi's flip effect. Does the opponent still draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}]}
B: {spells: [Ceasefire]}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Ceasefire}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-public-limiter-removal-1
title: Limiter Removal covers a Machine that is summoned in its chain
question: I chain Call of the Haunted to my Limiter Removal. What ATK has the revived Cyber Dragon?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [Call of the Haunted], graveyard: [Cyber Dragon]}
play:
  - {activate: Limiter Removal}
  - {activate: Call of the Haunted, target: Cyber Dragon}
expect: {value: 4200}
---
id: edison-public-limiter-removal-2
title: Limiter Removal neither doubles nor destroys a later Machine
question: I summon a Machine after Limiter Removal. Is it destroyed in the end phase?
asks: {destroyed: Green Gadget}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Green Gadget]}
play:
  - {activate: Limiter Removal}
  - {summon: Green Gadget}
  - {phase: draw}
expect: {answer: no, A: {monsters: [Green Gadget]}}
---
id: edison-public-limiter-removal-3
title: A Machine turned face-down survives Limiter Removal
question: I set my doubled Machine with Book of Moon. Is it destroyed in the end phase?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Book of Moon]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Book of Moon, target: Mechanicalchaser}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-limiter-removal-4
title: A monster that is no longer a Machine survives Limiter Removal
question: DNA Surgery makes my doubled Machine a Warrior. Is it destroyed in the end phase?
asks: {destroyed: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [DNA Surgery]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: DNA Surgery, choose: Warrior}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-limiter-removal-5
title: Limiter Removal doubles the ATK with its bonuses
question: Mechanicalchaser has Black Pendant. What is its ATK after Limiter Removal?
asks: {atk: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [{card: Black Pendant, position: face-up, attached_to: Mechanicalchaser}]}
play:
  - {activate: Limiter Removal}
expect: {value: 4700}
---
id: edison-public-blaze-accelerator-1
title: Blaze Accelerator sends its Pyro although the target is gone
question: The target of Blaze Accelerator is returned to the hand in response. Must I still send the Pyro?
asks: {to-graveyard: Volcanic Shell}
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf, choose: Volcanic Shell}
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-blaze-accelerator-2
title: Blaze Accelerator can be used under Dimensional Fissure
question: Can I use Blaze Accelerator under Dimensional Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf, choose: Volcanic Shell}
expect: {answer: yes, A: {banished: [Volcanic Shell]}}
---
id: edison-public-blaze-accelerator-3
title: Blaze Accelerator forbids attacks although it is destroyed in response
question: Mystical Space Typhoon is chained to Blaze Accelerator's effect. Can I attack in this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {monsters: [Summoned Skull], spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Blaze Accelerator}
  - {phase: battle}
  - {attack: Summoned Skull, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, A: {hand: [Volcanic Shell]}}
---
id: edison-public-horn-of-heaven-1
title: Horn of Heaven cannot negate a summon by Call of the Haunted
question: Can Horn of Heaven stop a monster revived by Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horn-of-heaven.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Horn of Heaven]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Horn of Heaven, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-horn-of-heaven-2
title: Horn of Heaven negates Cyber Dragon's own summon
question: Can Horn of Heaven stop Cyber Dragon?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/h/horn-of-heaven.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Horn of Heaven]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Horn of Heaven, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-infernity-archfiend-1
title: Infernity Archfiend misses the timing after Upstart Goblin
question: With no hand I draw Infernity Archfiend for Upstart Goblin. Can I summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Upstart Goblin], deck: [Infernity Archfiend, 10]}
play:
  - {activate: Upstart Goblin}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-infernity-archfiend-2
title: Infernity Archfiend is summoned when drawn with another card
question: With no hand I draw Infernity Archfiend and another card at once. Can I summon it?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Celtic Guardian, 10]}
play:
  - {activate: Pot of Greed}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: yes}
---
id: edison-public-infernity-archfiend-3
title: Two copies of Infernity Archfiend drawn together are both summoned
question: With no hand I draw two copies of Infernity Archfiend at once. Can both be summoned?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Infernity Archfiend, 10]}
play:
  - {activate: Pot of Greed}
  - {activate: Infernity Archfiend, effect: summon}
  - {activate: Infernity Archfiend (2), effect: summon}
expect: {value: 2}
---
id: edison-public-infernity-archfiend-4
title: Infernity Archfiend is summoned when drawn for Dark Bribe
question: Dark Bribe negates my last card and I draw Infernity Archfiend. Can I summon it?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Ookazi], deck: [Infernity Archfiend, 10]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Ookazi}
  - {activate: Dark Bribe}
  - {activate: Infernity Archfiend, effect: summon}
expect: {answer: yes}
---
id: edison-public-infernity-archfiend-5
title: Infernity Archfiend misses its search when summoned at chain link 2
question: Call of the Haunted revives Infernity Archfiend as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Infernity Archfiend], deck: [Infernity Necromancer, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, effect: search}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-infernity-archfiend-6
title: Infernity Archfiend searches nothing if a card has come to the hand
question: I draw a card in response to Infernity Archfiend's search. Do I still search?
asks: {to-hand: Infernity Necromancer}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {spells: [Call of the Haunted, Jar of Greed], graveyard: [Infernity Archfiend], deck: [Celtic Guardian, Infernity Necromancer, 10]}
play:
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, effect: search}
  - {activate: Jar of Greed}
expect: {answer: no}
---
id: edison-public-prime-material-dragon-1
title: Two copies of Prime Material Dragon gain no more than one
question: I control two copies of Prime Material Dragon and am hit by Ookazi. What is my life?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Ookazi]}
B: {monsters: [Prime Material Dragon, Prime Material Dragon]}
play:
  - {activate: Ookazi}
expect: {value: 8800}
---
id: edison-public-prime-material-dragon-2
title: Prime Material Dragon and Bad Reaction to Simochi leave a life gain a gain
question: Both Prime Material Dragon and Bad Reaction to Simochi apply. What is my life after the opponent's Upstart Goblin?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Upstart Goblin}
expect: {value: 9000}
---
id: edison-public-prime-material-dragon-3
title: Prime Material Dragon and Bad Reaction to Simochi leave damage as damage
question: Both Prime Material Dragon and Bad Reaction to Simochi apply. What is my life after the opponent's Ookazi?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Ookazi], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Ookazi}
expect: {value: 7200}
---
id: edison-public-prime-material-dragon-4
title: Prime Material Dragon negates Ryko in the damage step
question: Can Prime Material Dragon negate a Ryko that targets it in the damage step?
asks: {negated: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
phase: battle
A: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Prime Material Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Prime Material Dragon}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Prime Material Dragon]}}
---
id: edison-public-prime-material-dragon-5
title: Prime Material Dragon cannot answer Limiter Removal
question: Can Prime Material Dragon negate Limiter Removal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal]}
B: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
play:
  - {activate: Limiter Removal}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-prime-material-dragon-6
title: Prime Material Dragon cannot answer Royal Oppression against a synchro summon
question: Royal Oppression is used on my synchro summon. Can Prime Material Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [Prime Material Dragon, Plaguespreader Zombie, Summoned Skull], extra: [Stardust Dragon], hand: [Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Stardust Dragon, cost: [Plaguespreader Zombie, Summoned Skull]}
  - {activate: Royal Oppression}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-prime-material-dragon-7
title: Prime Material Dragon answers the effect of a face-up Blaze Accelerator
question: Can Prime Material Dragon negate the effect of Blaze Accelerator?
asks: {negated: Blaze Accelerator}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
play:
  - {activate: Blaze Accelerator, target: Prime Material Dragon}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: yes, B: {monsters: [Prime Material Dragon]}}
---
id: edison-public-shadow-imprisoning-mirror-1
title: A DARK monster still activates and pays under Shadow-Imprisoning Mirror
question: I use Plaguespreader Zombie under Shadow-Imprisoning Mirror. Does it come back?
asks: {summoned: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian]}
B: {spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: no, A: {hand: []}}
---
id: edison-public-shadow-imprisoning-mirror-2
title: Book of Moon does not save an effect from Shadow-Imprisoning Mirror
question: I set my Dark Armed Dragon in response to its own effect under Shadow-Imprisoning Mirror. Is the target destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {monsters: [Dark Armed Dragon], graveyard: [Sangan], hand: [Book of Moon]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Dark Armed Dragon, cost: Sangan, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Dark Armed Dragon}
expect: {answer: no}
---
id: edison-public-shadow-imprisoning-mirror-3
title: Shadow-Imprisoning Mirror checks the attribute on resolution
question: DNA Transplant makes Lyla DARK in response to her effect, under Shadow-Imprisoning Mirror. Is the set card destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Shadow-Imprisoning Mirror, position: face-up}, DNA Transplant, Mirror Force]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Mirror Force}
  - {activate: DNA Transplant, choose: DARK}
expect: {answer: no}
---
id: edison-public-shadow-imprisoning-mirror-4
title: Shadow-Imprisoning Mirror leaves continuous effects alone
question: Is Spirit Reaper destroyed by battle under Shadow-Imprisoning Mirror?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Spirit Reaper}
expect: {answer: no}
---
id: edison-public-shiny-black-c-1
title: Shiny Black "C" can be chained to the card that discards it
question: I discard Shiny Black "C" for Raigeki Break when a synchro monster is summoned. Can I chain its effect?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian, Gene-Warped Warwolf], extra: [Goyo Guardian]}
B: {spells: [Raigeki Break], hand: [Shiny Black "C"]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
  - {activate: Raigeki Break, cost: Shiny Black "C", target: Gene-Warped Warwolf}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: yes, chains: [[Raigeki Break, Shiny Black "C"]]}
---
id: edison-public-shiny-black-c-2
title: Book of Moon saves a synchro monster from Shiny Black "C"
question: I chain Book of Moon to Shiny Black "C". Is my synchro monster destroyed?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian], extra: [Goyo Guardian], hand: [Book of Moon]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
  - {activate: Shiny Black "C", target: Goyo Guardian}
  - {activate: Book of Moon, target: Goyo Guardian}
expect: {answer: no}
---
id: edison-public-shiny-black-c-3
title: Shiny Black "C" also answers a revived synchro monster
question: Can Shiny Black "C" destroy a synchro monster revived by Call of the Haunted?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {spells: [Call of the Haunted], graveyard: [Goyo Guardian]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {activate: Call of the Haunted, target: Goyo Guardian}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: yes}
---
id: edison-public-shiny-black-c-4
title: Shiny Black "C" cannot answer two synchro monsters at once
question: Return from the Different Dimension summons two synchro monsters. Can I use Shiny Black "C"?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {spells: [Return from the Different Dimension], banished: [Goyo Guardian, Stardust Dragon]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {activate: Return from the Different Dimension, choose: [Goyo Guardian, Stardust Dragon]}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-shiny-black-c-5
title: Shiny Black "C" cannot answer Colossal Fighter in the damage step
question: Colossal Fighter revives itself after a battle. Can I use Shiny Black "C"?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Shiny Black "C"]}
B: {monsters: [Colossal Fighter]}
play:
  - {attack: Blue-Eyes White Dragon, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Colossal Fighter}
  - {activate: Shiny Black "C", target: Colossal Fighter}
expect: {answer: no, verdict: illegal, stopped_at: 3}
