# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-caius-the-shadow-monarch-1
title: Caius deals no damage for Light and Darkness Dragon
question: Caius banishes a Light and Darkness Dragon that has run out of negations. Does the opponent take 1000 damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch], spells: [{card: Jar of Greed, id: one}, {card: Jar of Greed, id: two}, {card: Jar of Greed, id: three}, {card: Jar of Greed, id: four}]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {activate: one}
  - resolve
  - {activate: two}
  - resolve
  - {activate: three}
  - resolve
  - {activate: four}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Light and Darkness Dragon}
expect: {answer: no, B: {banished: [Light and Darkness Dragon]}}
---
id: edison-public-caius-the-shadow-monarch-2
title: Caius activates under Imperial Iron Wall and banishes nothing
question: I tribute summon Caius while Imperial Iron Wall is face-up. Is its target banished?
asks: {banished: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Summoned Skull], spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Summoned Skull}
expect: {answer: no, chains: [[Caius the Shadow Monarch]], B: {life: 8000}}
---
id: edison-public-caius-the-shadow-monarch-3
title: Caius alone on the field must banish itself, and deals 1000 damage
question: I tribute summon Caius and it is the only card on the field. Does it banish itself?
asks: {banished: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
expect: {answer: yes, B: {life: 7000}}
---
id: edison-public-caius-the-shadow-monarch-4
title: Caius deals 1000 damage for a set DARK monster
question: Caius banishes a face-down Sangan. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [{card: Sangan, position: set}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Sangan}
expect: {value: 1000}
---
id: edison-public-caius-the-shadow-monarch-5
title: Caius deals 1000 damage for a DARK monster equipped to Relinquished
question: Caius banishes a Summoned Skull that is equipped to Relinquished. Does the opponent take 1000 damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Relinquished, Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Relinquished, target: Summoned Skull}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Summoned Skull}
expect: {answer: yes, B: {life: 7000}}
---
id: edison-public-caius-the-shadow-monarch-6
title: Caius revived by Call of the Haunted banishes nothing
question: Does Caius activate when Call of the Haunted summons it?
asks: {activates: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {spells: [Call of the Haunted], graveyard: [Caius the Shadow Monarch]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Call of the Haunted, target: Caius the Shadow Monarch}
expect: {answer: no, A: {monsters: [Caius the Shadow Monarch]}}
---
id: edison-public-call-of-the-haunted-1
title: Call of the Haunted still destroys its monster after Royal Decree has come and gone
question: Royal Decree was activated after Call of the Haunted and then destroyed. Is the revived monster destroyed when Call of the Haunted is?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull], hand: [Mystical Space Typhoon, Heavy Storm]}
B: {spells: [Royal Decree]}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: yes}
---
id: edison-public-call-of-the-haunted-2
title: Call of the Haunted stays on the field when its monster is tributed
question: I tribute the monster that Call of the Haunted revived. Is Call of the Haunted destroyed?
asks: {destroyed: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian], hand: [Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - resolve
  - {summon: Summoned Skull, tribute: Celtic Guardian}
expect: {answer: no, A: {spells: [Call of the Haunted]}}
---
id: edison-public-call-of-the-haunted-3
title: Call of the Haunted lets go of a monster that Book of Moon turned face-down
question: Book of Moon turns the monster from Call of the Haunted face-down. Is it destroyed when Call of the Haunted is?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [Book of Moon, Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no, A: {graveyard: [Call of the Haunted]}}
---
id: edison-public-call-of-the-haunted-4
title: Call of the Haunted summons nothing when D.D. Crow banishes its target
question: D.D. Crow banishes the target of Call of the Haunted. Can another monster be summoned instead?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull, Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - {activate: D.D. Crow, target: Summoned Skull}
expect: {answer: no, A: {banished: [Summoned Skull]}}
---
id: edison-public-card-trooper-1
title: Card Trooper cannot pay its cost under Macro Cosmos
question: Can Card Trooper use its effect while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Card Trooper, effect: mill, choose: 3}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-card-trooper-2
title: Card Trooper mills under Skill Drain and gains nothing
question: Card Trooper sends three cards while Skill Drain is face-up. What is its ATK?
asks: {atk: Card Trooper}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Card Trooper, effect: mill, choose: 3}
expect: {value: 400, A: {deck: 17}}
---
id: edison-public-card-trooper-3
title: Card Trooper loses its gain to Book of Moon and may mill again
question: Card Trooper mills three, is turned face-down by Book of Moon, is flip summoned and mills three again. What is its ATK?
asks: {atk: Card Trooper}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper]}
B: {spells: [Book of Moon]}
play:
  - {activate: Card Trooper, effect: mill, choose: 3}
  - resolve
  - {activate: Book of Moon, target: Card Trooper}
  - resolve
  - {flip_summon: Card Trooper}
  - {activate: Card Trooper, effect: mill, choose: 3}
expect: {value: 1900, A: {deck: 14}}
---
id: edison-public-card-trooper-4
title: Card Trooper tributed for a summon draws nothing
question: I tribute Card Trooper for a summon. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {monsters: [Card Trooper], hand: [Summoned Skull]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Card Trooper}
expect: {answer: no}
---
id: edison-public-cards-of-consonance-1
title: The White Stone of Legend discarded for Cards of Consonance searches after the draw
question: I discard The White Stone of Legend for Cards of Consonance. Do I still add Blue-Eyes White Dragon?
asks: {to-hand: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/cards-of-consonance.html
note: 'The cited page has no ruling on the point: this follows from the printed card and the general rules.'
A: {hand: [Cards of Consonance, The White Stone of Legend], deck: [Celtic Guardian, Mystical Elf, Blue-Eyes White Dragon, 10]}
B: {}
play:
  - {activate: Cards of Consonance, cost: The White Stone of Legend}
expect: {answer: yes, chains: [[Cards of Consonance], [The White Stone of Legend]]}
---
id: edison-public-celestia-lightsworn-angel-1
title: Celestia cannot pay her cost under Macro Cosmos
question: Can Celestia use her effect while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: ['Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
  - {activate: 'Celestia, Lightsworn Angel', target: Macro Cosmos}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-celestia-lightsworn-angel-2
title: Starlight Road cannot answer a Celestia with one target
question: Celestia targets only one card. Can Starlight Road be chained?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: ['Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Summoned Skull], spells: [Starlight Road]}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
  - {activate: 'Celestia, Lightsworn Angel', target: Summoned Skull}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-celestia-lightsworn-angel-3
title: Celestia needs a Lightsworn as her tribute
question: I tribute Celtic Guardian for Celestia. Can she use her effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: [Celtic Guardian], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Summoned Skull]}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: Celtic Guardian}
  - {activate: 'Celestia, Lightsworn Angel', target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-celestia-lightsworn-angel-4
title: Celestia cannot mill without a target
question: The opponent controls no cards. Can Celestia activate just to send four cards to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
A: {monsters: ['Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
  - {activate: 'Celestia, Lightsworn Angel'}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-chaos-sorcerer-1
title: Book of Moon saves the target of Chaos Sorcerer
question: Book of Moon turns the target of Chaos Sorcerer face-down. Is it still banished?
asks: {banished: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
  - {activate: Chaos Sorcerer, target: Summoned Skull}
  - {activate: Book of Moon, target: Summoned Skull}
expect: {answer: no}
---
id: edison-public-chaos-sorcerer-2
title: Chaos Sorcerer cannot use its effect after attacking
question: Chaos Sorcerer attacked this turn. Can it banish a monster in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
phase: battle
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian, Summoned Skull]}
play:
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Chaos Sorcerer, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-chaos-sorcerer-4
title: A properly summoned Chaos Sorcerer can be revived by Call of the Haunted
question: Chaos Sorcerer was summoned by its own procedure and destroyed. Can Call of the Haunted revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Summoned Skull], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Summoned Skull]}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Chaos Sorcerer}
expect: {answer: yes, A: {monsters: [Chaos Sorcerer]}}
---
id: edison-public-chaos-sorcerer-5
title: Chaos Sorcerer cannot attack after Skill Drain negates its effect
question: Skill Drain is chained to Chaos Sorcerer's effect. Can Chaos Sorcerer attack this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian], spells: [Skill Drain]}
play:
  - {activate: Chaos Sorcerer, target: Celtic Guardian}
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-charge-of-the-light-brigade-1
title: Charge of the Light Brigade needs four cards in the deck
question: Can I activate Charge of the Light Brigade with three cards in my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [Celtic Guardian, Mystical Elf, 'Jain, Lightsworn Paladin']}
B: {}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-charge-of-the-light-brigade-2
title: Charge of the Light Brigade needs a Lightsworn in the deck
question: My deck has no level 4 or lower Lightsworn left. Can I activate Charge of the Light Brigade just to mill?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: ['Celestia, Lightsworn Angel', 10]}
B: {}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-charge-of-the-light-brigade-3
title: Charge of the Light Brigade cannot be paid for under Dimensional Fissure
question: Can I activate Charge of the Light Brigade while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [10, 'Jain, Lightsworn Paladin']}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-charge-of-the-light-brigade-4
title: Charge of the Light Brigade's three cards stay milled after Solemn Judgment
question: Solemn Judgment negates Charge of the Light Brigade. Are the three cards still sent to the graveyard?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, 'Jain, Lightsworn Paladin', 10]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Charge of the Light Brigade}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {hand: [], graveyard: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Charge of the Light Brigade]}}
---
id: edison-public-chimeratech-fortress-dragon-1
title: Chimeratech Fortress Dragon cannot be summoned under Dimensional Fissure
question: Can I summon Chimeratech Fortress Dragon while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Machina Fortress], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Machina Fortress]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-chimeratech-fortress-dragon-2
title: Chimeratech Fortress Dragon cannot be material for another
question: Can I send Cyber Dragon and the opponent's Chimeratech Fortress Dragon to summon my own?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [{card: Chimeratech Fortress Dragon, id: mine}]}
B: {monsters: [{card: Chimeratech Fortress Dragon, id: theirs}]}
play:
  - {special_summon: mine, cost: [Cyber Dragon, theirs]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-chimeratech-fortress-dragon-3
title: Chimeratech Fortress Dragon has 1000 ATK for each material, Cyber Dragon included
question: Chimeratech Fortress Dragon is made from Cyber Dragon, Machina Fortress and Machina Gearframe. What is its ATK?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Machina Fortress, Machina Gearframe]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Machina Fortress, Machina Gearframe]}
expect: {value: 3000}
---
id: edison-public-chimeratech-fortress-dragon-4
title: Chimeratech Fortress Dragon revived by Call of the Haunted has 0 ATK
question: Call of the Haunted revives a properly summoned Chimeratech Fortress Dragon. What is its ATK?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon], spells: [Call of the Haunted]}
B: {monsters: [Machina Fortress], spells: [Torrential Tribute]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Machina Fortress]}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Chimeratech Fortress Dragon}
expect: {value: 0}
---
id: edison-public-chimeratech-fortress-dragon-5
title: Chimeratech Fortress Dragon has 0 ATK after Book of Moon
question: Chimeratech Fortress Dragon is turned face-down by Book of Moon and flip summoned in my next turn. What is its ATK?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Machina Fortress], spells: [Book of Moon]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Machina Fortress]}
  - {activate: Book of Moon, target: Chimeratech Fortress Dragon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Chimeratech Fortress Dragon}
expect: {value: 0}
---
id: edison-public-chaos-sorcerer-3
title: Chaos Sorcerer cannot use its effect after a negated attack
question: Necro Gardna negated Chaos Sorcerer's attack. Can it banish a monster in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
phase: battle
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian], graveyard: [Necro Gardna]}
play:
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
  - {activate: Necro Gardna}
  - {phase: main2}
  - {activate: Chaos Sorcerer, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
