# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-mind-crush-1
title: Mind Crush needs a card in its player's hand
question: Can I activate Mind Crush with an empty hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
A: {spells: [Mind Crush]}
B: {hand: [Honest]}
play:
  - {activate: Mind Crush, choose: Honest}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-mind-crush-2
title: Mind Crush resolves although its player's hand has emptied
question: I chain my last card to my Mind Crush. Does the opponent still discard both copies?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
A: {spells: [Mind Crush], hand: [Book of Moon], monsters: [Celtic Guardian]}
B: {hand: [Honest, Honest, Gene-Warped Warwolf]}
play:
  - {activate: Mind Crush, choose: Honest}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: yes, B: {hand: [Gene-Warped Warwolf]}}
---
id: edison-public-xx-saber-hyunlei-1
title: Hyunlei destroys the targets that are left
question: One of XX-Saber Hyunlei's targets leaves the field in response. Is the other still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-hyunlei.html
A: {monsters: [Plaguespreader Zombie, X-Saber Anu Piranha], extra: [XX-Saber Hyunlei], spells: [Mystical Space Typhoon]}
B: {spells: [Mirror Force, Dimensional Prison]}
play:
  - {special_summon: XX-Saber Hyunlei, cost: [Plaguespreader Zombie, X-Saber Anu Piranha]}
  - {activate: XX-Saber Hyunlei, target: [Mirror Force, Dimensional Prison]}
  - {activate: Mystical Space Typhoon, target: Dimensional Prison}
expect: {answer: yes}
---
id: edison-public-x-saber-urbellum-1
title: Urbellum still takes a card after Gorz leaves the hand
question: X-Saber Urbellum attacks directly against four cards in hand, and Gorz is chained. Does a card still go on the deck?
asks: {to-deck: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-urbellum.html
phase: battle
A: {monsters: [X-Saber Urbellum]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}
play:
  - {attack: X-Saber Urbellum}
  - {activate: X-Saber Urbellum, choose: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness, effect: summon}
expect: {answer: yes, B: {hand: [Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-public-x-saber-urbellum-2
title: Urbellum does not trigger against three cards in hand
question: X-Saber Urbellum deals damage while the opponent holds three cards. Does it activate?
asks: {activates: X-Saber Urbellum}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-urbellum.html
phase: battle
A: {monsters: [X-Saber Urbellum]}
B: {hand: [Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}
play:
  - {attack: X-Saber Urbellum}
expect: {answer: no}
---
id: edison-public-aurkus-lightsworn-druid-1
title: Aurkus keeps its own player from targeting Lightsworns in the graveyard
question: I control Aurkus. Can my Monster Reincarnation target Jain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid'], hand: [Monster Reincarnation, Celtic Guardian], graveyard: ['Jain, Lightsworn Paladin']}
play:
  - {activate: Monster Reincarnation, cost: Celtic Guardian, target: 'Jain, Lightsworn Paladin'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-aurkus-lightsworn-druid-2
title: Aurkus does not undo a target that is already chosen
question: Raigeki Break targets Jain, and I chain Call of the Haunted for Aurkus. Is Jain destroyed?
asks: {destroyed: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
note: The ruling names Glorious Illusion; Call of the Haunted stands in for it.
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: ['Jain, Lightsworn Paladin'], spells: [Call of the Haunted], graveyard: ['Aurkus, Lightsworn Druid']}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: 'Jain, Lightsworn Paladin'}
  - {activate: Call of the Haunted, target: 'Aurkus, Lightsworn Druid'}
expect: {answer: yes}
---
id: edison-public-aurkus-lightsworn-druid-3
title: A beaten Aurkus still shields the graveyard from Kycoo
question: Kycoo destroys Aurkus by battle. Can it banish Jain from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: ['Aurkus, Lightsworn Druid'], graveyard: ['Jain, Lightsworn Paladin', Celtic Guardian]}
play:
  - {attack: Kycoo the Ghost Destroyer, target: 'Aurkus, Lightsworn Druid'}
  - {activate: Kycoo the Ghost Destroyer, target: 'Jain, Lightsworn Paladin'}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-aurkus-lightsworn-druid-4
title: Aurkus mills nothing while it is face-down
question: Book of Eclipse is chained to the mill of Aurkus, and later turns it back up. How many cards do I mill in all?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {activate: Book of Eclipse}
  - {phase: draw}
expect: {value: 2, chains: [['Aurkus, Lightsworn Druid', Book of Eclipse], ['Aurkus, Lightsworn Druid']]}
---
id: edison-public-aurkus-lightsworn-druid-5
title: Lightsworn mills each have their own chain
question: I control Aurkus and Jain in the end phase. Do their effects form one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid', 'Jain, Lightsworn Paladin']}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {activate: 'Jain, Lightsworn Paladin'}
expect: {answer: no, chains: [['Aurkus, Lightsworn Druid'], ['Jain, Lightsworn Paladin']]}
---
id: edison-public-aurkus-lightsworn-druid-6
title: Aurkus mills the last card of the deck
question: I have one card in my deck when Aurkus mills. Is it sent?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid'], deck: [Celtic Guardian]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
expect: {answer: yes, A: {graveyard: [Celtic Guardian]}}
---
id: edison-public-aurkus-lightsworn-druid-7
title: Aurkus mills again after Book of Eclipse turns it back up
question: Aurkus has milled, and my opponent's Book of Eclipse then sets and flips it. Does it mill again?
asks: {activates: 'Aurkus, Lightsworn Druid', times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/a/aurkus-lightsworn-druid.html
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - resolve
  - {activate: Book of Eclipse}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-public-monster-reincarnation-1
title: Dandylion makes tokens although Monster Reincarnation takes it straight back
question: I discard Dandylion for Monster Reincarnation and take it back. Do I get the tokens?
asks: {activates: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-reincarnation.html
A: {hand: [Monster Reincarnation, Dandylion], graveyard: [Celtic Guardian]}
play:
  - {activate: Monster Reincarnation, cost: Dandylion, target: Dandylion}
expect: {answer: yes, A: {hand: [Dandylion], monsters: [Fluff Token, Fluff Token]}}
---
id: edison-public-monster-reincarnation-2
title: Necrovalley stops Monster Reincarnation
question: Does Monster Reincarnation return a monster under Necrovalley?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-reincarnation.html
A: {hand: [Monster Reincarnation, Gene-Warped Warwolf], graveyard: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Monster Reincarnation, cost: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-emergency-teleport-1
title: A monster turned face-down escapes Emergency Teleport's banishing
question: I set the Krebons from Emergency Teleport with Book of Moon. Is it banished in the end phase?
asks: {banished: Krebons}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-teleport.html
A: {hand: [Emergency Teleport, Book of Moon], deck: [Krebons, 10]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - resolve
  - {activate: Book of Moon, target: Krebons}
  - {phase: draw}
expect: {answer: no, A: {monsters: [{card: Krebons, position: set}]}}
---
id: edison-public-emergency-teleport-2
title: Emergency Teleport banishes without a chain
question: Does the end phase banishing of Emergency Teleport start a chain?
asks: {activates: any, at: end-phase}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-teleport.html
A: {hand: [Emergency Teleport], deck: [Krebons, 10]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - {phase: draw}
expect: {answer: no, A: {banished: [Krebons]}}
---
id: edison-public-megamorph-1
title: Two copies of Megamorph do no more than one
question: Celtic Guardian has two copies of Megamorph and I have less life. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {life: 4000, monsters: [Celtic Guardian], hand: [Megamorph, Megamorph]}
play:
  - {activate: Megamorph, target: Celtic Guardian}
  - resolve
  - {activate: Megamorph, target: Celtic Guardian}
expect: {value: 2800}
---
id: edison-public-megamorph-2
title: Megamorph follows life that changes during the attack
question: I lead 8000 to 7000 and lose Jirai Gumo's toss while it has Megamorph. How much does its direct attack deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
phase: battle
A: {monsters: [Jirai Gumo], spells: [{card: Megamorph, position: face-up, attached_to: Jirai Gumo}]}
B: {life: 7000}
play:
  - {attack: Jirai Gumo, toss: lost}
expect: {value: 4400}
---
id: edison-public-megamorph-3
title: Megamorph on the opponent's monster goes by its own controller's life
question: I have more life and equip Megamorph to the opposing Warwolf. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {hand: [Megamorph]}
B: {life: 4000, monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Megamorph, target: Gene-Warped Warwolf}
expect: {value: 1000}
---
id: edison-public-megamorph-4
title: Megamorph does nothing at equal life
question: Both players have 8000. What is the ATK of a Warwolf with Megamorph?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {hand: [Megamorph], monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Megamorph, target: Gene-Warped Warwolf}
expect: {value: 2000}
---
id: edison-public-summoner-monk-1
title: Summoner Monk has no ignition priority
question: I summon Summoner Monk. Can I use its summoning effect before Torrential Tribute destroys it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {hand: [Summoner Monk, Mystical Space Typhoon], deck: [Celtic Guardian, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Summoner Monk}
  - {activate: Summoner Monk, effect: summon, cost: Mystical Space Typhoon, choose: Celtic Guardian, at: summon-response}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-summoner-monk-2
title: Summoner Monk can be tributed under Skill Drain
question: Skill Drain is face-up. Can I tribute Summoner Monk for a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {monsters: [Summoner Monk], hand: [Summoned Skull]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Summoner Monk}
expect: {answer: yes}
---
id: edison-public-neo-spacian-dark-panther-1
title: Dark Panther gets no search from copying Sangan
question: Neo-Spacian Dark Panther copies Sangan and is destroyed. Do I search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther], deck: [Kuriboh, 10]}
B: {monsters: [Sangan], hand: [Celtic Guardian], spells: [Raigeki Break]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Sangan}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Neo-Spacian Dark Panther}
expect: {answer: no, A: {graveyard: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-2
title: Dark Panther can tribute itself as Exiled Force
question: Neo-Spacian Dark Panther copies Exiled Force. Can it tribute itself to destroy a monster?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [Exiled Force, Gene-Warped Warwolf]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Exiled Force}
  - resolve
  - {activate: Neo-Spacian Dark Panther, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {graveyard: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-3
title: Spirit Reaper is destroyed after Dark Panther copies it
question: Neo-Spacian Dark Panther targets Spirit Reaper. Is the Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Spirit Reaper}
expect: {answer: yes, A: {monsters: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-4
title: Dark Panther banishes as D.D. Warrior Lady
question: Neo-Spacian Dark Panther copies D.D. Warrior Lady and battles. Can it banish both monsters?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [D.D. Warrior Lady, Gene-Warped Warwolf]}
play:
  - {activate: Neo-Spacian Dark Panther, target: D.D. Warrior Lady}
  - {phase: battle}
  - {attack: Neo-Spacian Dark Panther, target: Gene-Warped Warwolf}
  - {activate: Neo-Spacian Dark Panther}
expect: {answer: yes, A: {banished: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-5
title: Dark Panther does not become a tuner
question: Neo-Spacian Dark Panther copies Junk Synchron. Can it be the tuner for Junk Warrior?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther, Petit Dragon], extra: [Junk Warrior]}
B: {monsters: [Junk Synchron]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Junk Synchron}
  - {special_summon: Junk Warrior, cost: [Neo-Spacian Dark Panther, Petit Dragon]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-neo-spacian-dark-panther-7
title: Copying another Dark Panther gives no second copy
question: My Neo-Spacian Dark Panther copies the opponent's. Can it then copy something else in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [{card: Neo-Spacian Dark Panther, id: mine}]}
B: {monsters: [{card: Neo-Spacian Dark Panther, id: theirs}, Gene-Warped Warwolf]}
play:
  - {activate: mine, target: theirs}
  - resolve
  - {activate: mine, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
