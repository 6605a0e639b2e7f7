# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-gladiator-beast-gyzarus-1
title: Starlight Road answers a Gyzarus that targets two of its player's cards
question: Gyzarus targets two of my cards. Can I activate Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
- {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
- {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Mystical Elf]}
- {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Celtic Guardian, Mystical Elf, Stardust Dragon]}}
---
id: edison-public-gladiator-beast-gyzarus-2
title: Starlight Road cannot answer a Gyzarus that targets one card
question: Gyzarus targets only one of my cards. Can I activate Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
- {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
- {activate: Gladiator Beast Gyzarus, target: Celtic Guardian}
- {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-gyzarus-3
title: My Body as a Shield stops a Gyzarus that targets a monster
question: Gyzarus targets my monster and my set trap. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield, Jar of Greed]}
play:
- {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
- {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Jar of Greed]}
- {activate: My Body as a Shield}
expect: {answer: yes, A: {graveyard: [Gladiator Beast Gyzarus]}, B: {monsters: [Celtic Guardian], life: 6500}}
---
id: edison-public-gladiator-beast-gyzarus-4
title: Gyzarus revived by Call of the Haunted at link 1 destroys cards
question: Gyzarus was properly summoned and later destroyed. Can it destroy cards when Call of the Haunted revives it as chain link 1?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
A: {monsters: [Gladiator Beast Gyzarus], spells: [Call of the Haunted]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Raigeki Break], hand: [Jar of Greed]}
play:
- {activate: Raigeki Break, cost: Jar of Greed, target: Gladiator Beast Gyzarus}
- resolve
- {activate: Call of the Haunted, target: Gladiator Beast Gyzarus}
- {activate: Gladiator Beast Gyzarus, effect: arrival, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-gladiator-beast-gyzarus-5
title: Gyzarus cannot tag out with only one Gladiator Beast besides Bestiari in the deck
question: My deck holds only Bestiari and Laquari. Can Gyzarus tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Gyzarus], deck: [Gladiator Beast Bestiari, Gladiator Beast Laquari, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {attack: Gladiator Beast Gyzarus, target: Celtic Guardian}
- {phase: main2}
- {activate: Gladiator Beast Gyzarus, effect: tag-out, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-gyzarus-6
title: Gyzarus cannot tag out after Book of Moon turns it face-down
question: Gyzarus battles, and Book of Moon then turns it face-down. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Gyzarus, Mystical Elf], deck: [Gladiator Beast Darius, Gladiator Beast Laquari, 10]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
- {attack: Gladiator Beast Gyzarus, target: Celtic Guardian}
- {attack: Mystical Elf}
- {activate: Book of Moon, target: Gladiator Beast Gyzarus}
- {phase: main2}
- {activate: Gladiator Beast Gyzarus, effect: tag-out, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-gladiator-beast-gyzarus-7
title: Gyzarus cannot tag out after Magic Cylinder negates its attack
question: Magic Cylinder negates the attack of Gyzarus. Can Gyzarus tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Gyzarus], deck: [Gladiator Beast Darius, Gladiator Beast Laquari, 10]}
B: {spells: [Magic Cylinder]}
play:
- {attack: Gladiator Beast Gyzarus}
- {activate: Magic Cylinder}
- {phase: main2}
- {activate: Gladiator Beast Gyzarus, effect: tag-out, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gladiator-beast-heraklinos-1
title: Heraklinos negates twice in one turn
question: Can Heraklinos negate a second spell in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {hand: [Smashing Ground, Fissure]}
B: {monsters: [Gladiator Beast Heraklinos], hand: [Celtic Guardian, Mystical Elf]}
play:
- {activate: Smashing Ground}
- {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
- resolve
- {activate: Fissure}
- {activate: Gladiator Beast Heraklinos, cost: Mystical Elf}
expect: {answer: yes, B: {monsters: [Gladiator Beast Heraklinos], hand: []}}
---
id: edison-public-gladiator-beast-heraklinos-2
title: Heraklinos cannot negate with an empty hand
question: My hand is empty. Can Heraklinos negate Smashing Ground?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
A: {hand: [Smashing Ground]}
B: {monsters: [Gladiator Beast Heraklinos]}
play:
- {activate: Smashing Ground}
- {activate: Gladiator Beast Heraklinos}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-gladiator-beast-heraklinos-3
title: The contact fusion of Heraklinos takes a set monster and starts no chain
question: Can a face-down Gladiator Beast be material for Heraklinos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Darius, {card: Gladiator Beast Hoplomus, position: set}], extra: [Gladiator Beast Heraklinos]}
B: {}
play:
- {special_summon: Gladiator Beast Heraklinos, cost: [Gladiator Beast Laquari, Gladiator Beast Darius, Gladiator Beast Hoplomus]}
expect: {answer: yes, chains: [], A: {monsters: [Gladiator Beast Heraklinos]}}
---
id: edison-public-gladiator-beast-heraklinos-4
title: Gyzarus may be material for Heraklinos
question: Can I return Gyzarus, Laquari and Darius to summon Heraklinos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Darius, Gladiator Beast Gyzarus], extra: [Gladiator Beast Heraklinos]}
B: {}
play:
- {special_summon: Gladiator Beast Heraklinos, cost: [Gladiator Beast Laquari, Gladiator Beast Darius, Gladiator Beast Gyzarus]}
expect: {answer: yes, A: {monsters: [Gladiator Beast Heraklinos], extra: [Gladiator Beast Gyzarus]}}
---
id: edison-public-gladiator-beast-hoplomus-1
title: Skill Drain takes a tagged-in Hoplomus back to 2100 DEF
question: What is the DEF of a Hoplomus summoned by Test Tiger once Skill Drain is activated?
asks: {def: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [Skill Drain]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Hoplomus}
- resolve
- {activate: Skill Drain}
expect: {value: 2100}
---
id: edison-public-gladiator-beast-hoplomus-2
title: Divine Wrath negates the tag-out of Hoplomus but leaves it in the deck
question: Divine Wrath is chained to the tag-out of Hoplomus. Is Hoplomus destroyed?
asks: {destroyed: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Divine Wrath], hand: [Jar of Greed]}
B: {monsters: [{card: Gladiator Beast Hoplomus, position: defense}], deck: [Gladiator Beast Laquari, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Gladiator Beast Hoplomus}
- {phase: main2}
- {activate: Gladiator Beast Hoplomus, at: end-step}
- {activate: Divine Wrath, cost: Jar of Greed, at: end-step}
expect: {answer: no, B: {monsters: [], graveyard: [], deck: 12}}
---
id: edison-public-gladiator-beast-hoplomus-3
title: Hoplomus cannot tag out into another Hoplomus
question: The only Gladiator Beast in my deck is a second Hoplomus. Can Hoplomus tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Gladiator Beast Hoplomus, position: defense}], deck: [Gladiator Beast Hoplomus, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Gladiator Beast Hoplomus}
- {phase: main2}
- {activate: Gladiator Beast Hoplomus, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-hoplomus-4
title: Hoplomus loses its 2400 DEF when Book of Moon turns it face-down
question: A tagged-in Hoplomus is turned face-down by Book of Moon and then attacked. What DEF does it battle with?
asks: {battles-with: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Hoplomus}
- resolve
- {activate: Book of Moon, target: Gladiator Beast Hoplomus}
- {phase: draw}
- {phase: battle}
- {attack: Gene-Warped Warwolf, target: Gladiator Beast Hoplomus}
expect: {value: 2100}
---
id: edison-public-gladiator-beast-laquari-1
title: Laquari stays at 1800 ATK after Skill Drain has come and gone
question: Skill Drain negates a tagged-in Laquari and is then destroyed. What is Laquari's ATK?
asks: {atk: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
A: {monsters: [Gladiator Beast Darius, Test Tiger], deck: [Gladiator Beast Laquari, 10], hand: [Mystical Space Typhoon]}
B: {spells: [Skill Drain]}
play:
- {activate: Test Tiger, target: Gladiator Beast Darius, choose: Gladiator Beast Laquari}
- resolve
- {activate: Skill Drain}
- resolve
- {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 1800}
---
id: edison-public-gladiator-beast-laquari-2
title: A Laquari taken with Brain Control tags out into its taker's Gladiator Beast
question: I take Laquari with Brain Control and attack. Can I tag it out for a Gladiator Beast from my own deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
A: {hand: [Brain Control], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [Gladiator Beast Laquari], deck: 10}
play:
- {activate: Brain Control, target: Gladiator Beast Laquari}
- {phase: battle}
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes, A: {monsters: [Gladiator Beast Hoplomus]}, B: {deck: 11}}
---
id: edison-public-gladiator-beast-laquari-3
title: Under Gozen Match Laquari cannot tag out with no FIRE Gladiator Beast in the deck
question: Under Gozen Match, can my only monster Laquari tag out when my deck holds just the EARTH Hoplomus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-laquari-4
title: Under Gozen Match a lone Darius may tag into any attribute if the deck holds an EARTH Gladiator Beast
question: Under Gozen Match my only monster is Darius, and my deck holds Hoplomus and Laquari. Can Darius tag out into the FIRE Laquari?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: battle
A: {monsters: [Gladiator Beast Darius], deck: [Gladiator Beast Hoplomus, Gladiator Beast Laquari, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {attack: Gladiator Beast Darius}
- {phase: main2}
- {activate: Gladiator Beast Darius, effect: tag-out, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: yes, A: {monsters: [Gladiator Beast Laquari]}}
---
id: edison-public-gladiator-beast-laquari-5
title: Laquari and Darius tag out in separate chains
question: Laquari and Darius both battled. Do their tag-outs go on one chain?
asks: {chained: Gladiator Beast Darius}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Darius], deck: [Gladiator Beast Hoplomus, Gladiator Beast Samnite, 10]}
B: {}
play:
- {attack: Gladiator Beast Laquari}
- {attack: Gladiator Beast Darius}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
- {activate: Gladiator Beast Darius, at: end-step, choose: Gladiator Beast Samnite}
expect: {answer: no, chains: [[Gladiator Beast Laquari], [Gladiator Beast Darius]]}
---
id: edison-public-gladiator-beast-laquari-6
title: Laquari tags out after a battle under Waboku
question: Laquari attacks a monster while Waboku applies. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
note: The page asks only that damage is calculated, which Waboku allows.
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [Celtic Guardian], spells: [Waboku]}
play:
- {attack: Gladiator Beast Laquari, target: Celtic Guardian}
- {activate: Waboku}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes, A: {monsters: [Gladiator Beast Hoplomus]}, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-gladiator-beast-murmillo-1
title: Murmillo must destroy a monster of its own side when the opponent's are all set
question: Murmillo is tagged in and my opponent has only a set monster. Does its effect still activate?
asks: {activates: Gladiator Beast Murmillo}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger, Celtic Guardian], deck: [Gladiator Beast Murmillo, 10]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Murmillo}
- {activate: Gladiator Beast Murmillo, effect: arrival, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Gladiator Beast Murmillo]}}
---
id: edison-public-gladiator-beast-murmillo-2
title: Royal Oppression negates the tag-out of Murmillo without destroying it
question: Royal Oppression negates Murmillo's tag-out. Where does Murmillo end up?
asks: {where: Gladiator Beast Murmillo}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
phase: battle
A: {monsters: [Gladiator Beast Murmillo], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {attack: Gladiator Beast Murmillo}
- {phase: main2}
- {activate: Gladiator Beast Murmillo, effect: tag-out, at: end-step}
- {activate: Royal Oppression, at: end-step}
expect: {value: deck, A: {monsters: []}}
---
id: edison-public-gladiator-beast-retiari-1
title: Retiari tags out under Skill Drain
question: Skill Drain is face-up. Does Retiari's tag-out still summon a monster?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
phase: battle
A: {monsters: [Gladiator Beast Retiari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {attack: Gladiator Beast Retiari}
- {phase: main2}
- {activate: Gladiator Beast Retiari, effect: tag-out, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: edison-public-gladiator-beast-retiari-2
title: Retiari cannot tag out after Necro Gardna negates its attack
question: Necro Gardna negates Retiari's attack. Can Retiari tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
phase: battle
A: {monsters: [Gladiator Beast Retiari], deck: [Gladiator Beast Hoplomus, 10]}
B: {graveyard: [Necro Gardna]}
play:
- {attack: Gladiator Beast Retiari}
- {activate: Necro Gardna}
- {phase: main2}
- {activate: Gladiator Beast Retiari, effect: tag-out, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gladiator-beast-retiari-3
title: Royal Oppression negates the tag-out of Retiari without destroying it
question: Royal Oppression negates Retiari's tag-out. Is Retiari destroyed?
asks: {destroyed: Gladiator Beast Retiari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
phase: battle
A: {monsters: [Gladiator Beast Retiari], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {attack: Gladiator Beast Retiari}
- {phase: main2}
- {activate: Gladiator Beast Retiari, effect: tag-out, at: end-step}
- {activate: Royal Oppression, at: end-step}
expect: {answer: no, A: {monsters: [], deck: 12}}
---
id: edison-public-gladiator-beast-samnite-1
title: Samnite cannot search when Dimensional Fissure banishes its victim
question: A tagged-in Samnite destroys a monster under Dimensional Fissure. Can it search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Samnite, Gladiator Beast Darius, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Samnite}
- {phase: battle}
- {attack: Gladiator Beast Samnite, target: Celtic Guardian}
- {activate: Gladiator Beast Samnite, effect: search}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gladiator-beast-samnite-2
title: Samnite searches again once Skill Drain has gone
question: Skill Drain negated my tagged-in Samnite and has been destroyed. Can Samnite search after winning a battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Samnite, Gladiator Beast Darius, 10], hand: [Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian], spells: [{card: Skill Drain, position: face-up}]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Samnite}
- resolve
- {activate: Mystical Space Typhoon, target: Skill Drain}
- {phase: battle}
- {attack: Gladiator Beast Samnite, target: Celtic Guardian}
- {activate: Gladiator Beast Samnite, effect: search, choose: Gladiator Beast Darius}
expect: {answer: yes, A: {hand: [Gladiator Beast Darius]}}
---
id: edison-public-gladiator-beast-secutor-1
title: Secutor negated by Light and Darkness Dragon does not activate again
question: Light and Darkness Dragon negates Secutor at the end of the battle phase. Does Secutor try again and summon?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger, Celtic Guardian, Mystical Elf], hand: [Light and Darkness Dragon], deck: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Secutor}
- resolve
- {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Mystical Elf]}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {phase: main2}
expect: {answer: no, A: {monsters: [Gladiator Beast Secutor, {card: Light and Darkness Dragon, atk: 2300}]}}
---
id: edison-public-gladiator-beast-secutor-2
title: Secutor with one free zone summons one Gladiator Beast and the other is destroyed
question: Secutor resolves with only one free monster zone. How many monsters do I control afterwards?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger, Celtic Guardian, Mystical Elf, Luster Dragon], deck: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Secutor}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {phase: main2}
- {activate: Gladiator Beast Secutor, at: end-step, choose: [Gladiator Beast Hoplomus, Gladiator Beast Laquari]}
expect: {value: 5, A: {monsters: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, Celtic Guardian, Mystical Elf, Luster Dragon], graveyard: [Test Tiger, Gladiator Beast Laquari]}}
---
id: edison-public-gladiator-beast-secutor-3
title: Secutor summons nothing after Magic Cylinder negates its attack
question: Magic Cylinder negates the attack of a tagged-in Secutor. Does Secutor's effect activate?
asks: {activates: Gladiator Beast Secutor}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
A: {monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, 10]}
B: {spells: [Magic Cylinder]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Secutor}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {activate: Magic Cylinder}
- {phase: main2}
expect: {answer: no, A: {monsters: [Gladiator Beast Secutor]}}
---
id: edison-public-gladiator-beast-secutor-4
title: Secutor summons nothing unless a Gladiator Beast summoned it
question: I normal summon Secutor and attack directly. Does its effect activate at the end of the battle phase?
asks: {activates: Gladiator Beast Secutor}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {hand: [Gladiator Beast Secutor], deck: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {summon: Gladiator Beast Secutor}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {phase: main2}
expect: {answer: no}
---
id: edison-public-gladiator-beast-war-chariot-1
title: War Chariot negates Honest during damage calculation
question: Can War Chariot negate an Honest used during damage calculation?
asks: {negated: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot]}
B: {monsters: [Mystical Elf], hand: [Honest]}
play:
- {attack: Gladiator Beast Laquari, target: Mystical Elf}
- {activate: Honest, at: damage-calculation}
- {activate: Gladiator Beast War Chariot}
expect: {answer: yes, B: {life: 7000, monsters: []}}
---
id: edison-public-gladiator-beast-war-chariot-2
title: A Gladiator Beast cannot tag out when War Chariot destroys its opponent before damage calculation
question: Laquari attacks Reflect Bounder, and War Chariot destroys Reflect Bounder before damage calculation. Can Laquari tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [Reflect Bounder]}
play:
- {attack: Gladiator Beast Laquari, target: Reflect Bounder}
- {activate: Gladiator Beast War Chariot}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gladiator-beast-war-chariot-3
title: War Chariot negates Gorz and destroys it in the hand
question: Laquari attacks directly and Gorz activates. Does War Chariot destroy Gorz?
asks: {destroyed: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
- {attack: Gladiator Beast Laquari}
- {activate: Gorz the Emissary of Darkness}
- {activate: Gladiator Beast War Chariot}
expect: {answer: yes, B: {monsters: [], graveyard: [Gorz the Emissary of Darkness]}}
