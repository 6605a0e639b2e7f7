# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-trade-in-1
title: Trade-In works under Dimensional Fissure
question: Can I activate Trade-In while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trade-in.html
A: {hand: [Trade-In, Blue-Eyes White Dragon]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Trade-In, cost: Blue-Eyes White Dragon}
expect: {answer: yes, A: {banished: [Blue-Eyes White Dragon]}}
---
id: edison-public-trade-in-2
title: Trade-In's discard is lost to Solemn Judgment
question: Solemn Judgment negates Trade-In. Is the level 8 monster still discarded?
asks: {discarded: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/trade-in.html
A: {hand: [Trade-In, Blue-Eyes White Dragon]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Trade-In, cost: Blue-Eyes White Dragon}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {hand: []}}
---
id: edison-public-tragoedia-1
title: Tragoedia is chained to Airbellum and arrives before the discard
question: X-Saber Airbellum attacks directly. Can I summon Tragoedia before the discard?
asks: {summoned: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
A: {monsters: [X-Saber Airbellum]}
B: {hand: [Tragoedia, Celtic Guardian]}
play:
  - {attack: X-Saber Airbellum}
  - {activate: Tragoedia, effect: summon}
expect: {answer: yes, B: {monsters: [Tragoedia], graveyard: [Celtic Guardian]}}
---
id: edison-public-tragoedia-2
title: Sangan cannot search Tragoedia
question: Does Sangan find Tragoedia when it is the only monster in my deck?
asks: {to-hand: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {hand: [Smashing Ground]}
B: {monsters: [Sangan], deck: [Tragoedia, 10]}
play:
  - {activate: Smashing Ground}
expect: {answer: no, B: {hand: []}}
---
id: edison-public-tragoedia-3
title: Tragoedia cannot take control under Macro Cosmos
question: Can Tragoedia send a monster to take control under Macro Cosmos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Tragoedia, effect: control, cost: Celtic Guardian, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-tragoedia-4
title: Tragoedia keeps its level when D.D. Crow banishes the target
question: D.D. Crow banishes the monster whose level Tragoedia would copy. What level is Tragoedia?
asks: {level: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], graveyard: [Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Tragoedia, effect: level, target: Celtic Guardian}
  - {activate: D.D. Crow, target: Celtic Guardian}
expect: {value: 10}
---
id: edison-public-tragoedia-5
title: Necrovalley negates Tragoedia's level change
question: Tragoedia targets a level 4 monster in the graveyard under Necrovalley. What level is Tragoedia?
asks: {level: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], graveyard: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Tragoedia, effect: level, target: Celtic Guardian}
expect: {value: 10}
---
id: edison-public-tragoedia-6
title: Tragoedia's copied level ends with the turn
question: What level is Tragoedia in the turn after it copied a level?
asks: {level: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], graveyard: [Celtic Guardian]}
play:
  - {activate: Tragoedia, effect: level, target: Celtic Guardian}
  - {phase: draw}
expect: {value: 10}
---
id: edison-public-tragoedia-7
title: Tragoedia cannot answer the battle that destroys Vanity's Fiend
question: My Vanity's Fiend loses a battle and I take damage. Can I summon Tragoedia?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
note: The authorities disagree. This follows Edisonformat.net (revised), on the page of Vanity's Fiend.
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Vanity's Fiend], hand: [Tragoedia]}
play:
  - {attack: Blue-Eyes White Dragon, target: Vanity's Fiend}
  - {activate: Tragoedia, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-trap-dustshoot-1
title: Trap Dustshoot returns nothing from a hand without monsters
question: Trap Dustshoot sees four cards and no monster. Does a card go back to the deck?
asks: {to-deck: any}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-dustshoot.html
A: {spells: [Trap Dustshoot]}
B: {hand: [Jar of Greed, Book of Moon, Mystical Space Typhoon, Waboku]}
play:
  - {activate: Trap Dustshoot}
expect: {answer: no, B: {hand: [Jar of Greed, Book of Moon, Mystical Space Typhoon, Waboku]}}
---
id: edison-public-trap-dustshoot-2
title: Trap Dustshoot may be used in the draw phase once the draw makes four cards
question: My opponent draws a fourth card for the turn. Can I use Trap Dustshoot in the draw phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-dustshoot.html
A: {spells: [Trap Dustshoot]}
B: {hand: [Jar of Greed, Book of Moon, Mystical Space Typhoon], deck: [Celtic Guardian, 10]}
play:
  - {phase: draw}
  - {activate: Trap Dustshoot, at: draw-phase, choose: Celtic Guardian}
expect: {answer: yes, B: {hand: [Jar of Greed, Book of Moon, Mystical Space Typhoon]}}
---
id: edison-public-trap-hole-1
title: Trap Hole cannot answer a special summon
question: Can Trap Hole destroy a special summoned Cyber Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-hole.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Trap Hole]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Trap Hole, target: Cyber Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-trap-hole-2
title: Book of Moon saves a monster from Trap Hole
question: Book of Moon is chained to Trap Hole. Is the monster destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-hole.html
A: {hand: [Gene-Warped Warwolf, Book of Moon]}
B: {spells: [Trap Hole]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Trap Hole, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: no, A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}}
---
id: edison-public-trap-stun-1
title: Trap Stun chained to Mirror Force negates it
question: Trap Stun is chained to Mirror Force. Is my attacker destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Trap Stun]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
  - {activate: Trap Stun}
expect: {answer: no, B: {life: 6000}}
---
id: edison-public-trap-stun-2
title: Trap Stun switches off a face-up Skill Drain
question: Does Caius work after Trap Stun while Skill Drain is face-up?
asks: {banished: Skill Drain}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun], hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Trap Stun}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Skill Drain}
expect: {answer: yes}
---
id: edison-public-trap-stun-3
title: Solemn Judgment after Trap Stun costs half the life and negates nothing
question: Trap Stun has resolved. Does Solemn Judgment still negate a summon?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun], hand: [Gene-Warped Warwolf]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Trap Stun}
  - resolve
  - {summon: Gene-Warped Warwolf}
  - {activate: Solemn Judgment}
expect: {answer: no, B: {life: 4000}}
---
id: edison-public-trap-stun-4
title: A trap chained to Trap Stun resolves first and works
question: Waboku is chained to Trap Stun. Do I still take battle damage that turn?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun], monsters: [Gene-Warped Warwolf]}
B: {spells: [Waboku]}
play:
  - {activate: Trap Stun}
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-trap-stun-5
title: Trap Stun negates a trap that leaves the field before it resolves
question: After Trap Stun, Jar of Greed is activated and Mystical Space Typhoon destroys it in the chain. Does it draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {spells: [Trap Stun], hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Trap Stun}
  - resolve
  - {activate: Jar of Greed}
  - {activate: Mystical Space Typhoon, target: Jar of Greed}
expect: {answer: no}
---
id: edison-public-treacherous-trap-hole-1
title: Treacherous Trap Hole needs two monsters
question: Can I activate Treacherous Trap Hole with only one monster on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treacherous-trap-hole.html
note: The page lists no rulings, so this follows from the card's effect.
A: {spells: [Treacherous Trap Hole]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Treacherous Trap Hole, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-treacherous-trap-hole-2
title: Starlight Road answers Treacherous Trap Hole
question: Treacherous Trap Hole targets two of my monsters. Can Starlight Road negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treacherous-trap-hole.html
note: The page lists no rulings, so this follows from the two cards' effects.
A: {spells: [Treacherous Trap Hole]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Celtic Guardian]}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf, Celtic Guardian, Stardust Dragon]}}
---
id: edison-public-treeborn-frog-1
title: Treeborn Frog tries again after Royal Oppression
question: Royal Oppression negates Treeborn Frog. Can it activate again in the same standby phase?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Treeborn Frog}
expect: {answer: yes, B: {life: 7200}}
---
id: edison-public-treeborn-frog-2
title: A second Treeborn Frog cannot return beside the first
question: I control Treeborn Frog. Can a second one return from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {monsters: [{card: Treeborn Frog, id: first}], graveyard: [{card: Treeborn Frog, id: second}]}
play:
  - {phase: standby}
  - {activate: second}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-treeborn-frog-3
title: Two Treeborn Frogs cannot activate in one chain
question: Can two Treeborn Frogs in my graveyard both return by activating in one chain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {graveyard: [{card: Treeborn Frog, id: first}, {card: Treeborn Frog, id: second}]}
play:
  - {phase: standby}
  - {activate: first}
  - {activate: second}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-treeborn-frog-4
title: Treeborn Frog tributed for Enemy Controller returns again
question: I tribute Treeborn Frog for Enemy Controller in the standby phase. Can it return again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {graveyard: [Treeborn Frog], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Enemy Controller, effect: control, cost: Treeborn Frog, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Treeborn Frog}
expect: {answer: yes, A: {monsters: [Treeborn Frog, Gene-Warped Warwolf]}}
---
id: edison-public-treeborn-frog-5
title: Treeborn Frog wears down Light and Darkness Dragon and returns
question: Light and Darkness Dragon negates Treeborn Frog each time. What ATK has it when Treeborn Frog finally returns?
asks: {atk: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Treeborn Frog}
  - resolve
  - {activate: Treeborn Frog}
expect: {value: 800, A: {monsters: [Treeborn Frog]}}
---
id: edison-public-tytannial-princess-of-camellias-1
title: Tytannial negates and destroys Caius
question: Can Tytannial tribute a Fluff Token to negate Caius?
asks: {destroyed: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: ['Tytannial, Princess of Camellias', Fluff Token]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: 'Tytannial, Princess of Camellias'}
  - {activate: 'Tytannial, Princess of Camellias', cost: Fluff Token}
expect: {answer: yes, B: {monsters: ['Tytannial, Princess of Camellias']}}
---
id: edison-public-tytannial-princess-of-camellias-2
title: Tytannial cannot negate Black Rose Dragon
question: Can Tytannial negate Black Rose Dragon destroying the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon}
  - {activate: 'Tytannial, Princess of Camellias', cost: 'Tytannial, Princess of Camellias'}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-tytannial-princess-of-camellias-3
title: Tytannial cannot tribute a set Plant
question: Can Tytannial tribute a face-down Dandylion to negate Book of Moon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
A: {hand: [Book of Moon]}
B: {monsters: ['Tytannial, Princess of Camellias', {card: Dandylion, position: set}]}
play:
  - {activate: Book of Moon, target: 'Tytannial, Princess of Camellias'}
  - {activate: 'Tytannial, Princess of Camellias', cost: Dandylion}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-tytannial-princess-of-camellias-4
title: Tytannial negates Ryko in the damage step
question: Tytannial attacks a set Ryko, which targets it. Can Tytannial negate Ryko?
asks: {negated: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Fluff Token]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: 'Tytannial, Princess of Camellias', target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: 'Tytannial, Princess of Camellias'}
  - {activate: 'Tytannial, Princess of Camellias', cost: Fluff Token}
expect: {answer: yes, A: {monsters: ['Tytannial, Princess of Camellias']}}
