# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-gladiator-beast-bestiari-1
title: Bestiari tags out under Skill Drain
question: Can Bestiari tag out while Skill Drain is face-up?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Skill Drain, position: face-up}]}
play:
- {attack: Gladiator Beast Bestiari, target: Celtic Guardian}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step}
expect: {answer: yes}
---
id: edison-public-gladiator-beast-bestiari-2
title: Bestiari stays in the deck when Royal Oppression negates its tag-out
question: Royal Oppression negates Bestiari's tag-out. Is Bestiari destroyed?
asks: {destroyed: Gladiator Beast Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {attack: Gladiator Beast Bestiari, target: Celtic Guardian}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step}
- {activate: Royal Oppression, by: B, at: end-step}
expect: {answer: no, A: {monsters: [], deck: 12}}
---
id: edison-public-gladiator-beast-bestiari-3
title: Bestiari cannot tag out after its attack is negated
question: Necro Gardna negates Bestiari's attack. Can Bestiari tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {graveyard: [Necro Gardna]}
play:
- {attack: Gladiator Beast Bestiari}
- {activate: Necro Gardna}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gladiator-beast-bestiari-4
title: Bestiari cannot tag out with only another Bestiari in the deck
question: The only Gladiator Beast in my deck is another Bestiari. Can Bestiari tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Bestiari, 10]}
B: {}
play:
- {attack: Gladiator Beast Bestiari}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-bestiari-5
title: Bestiari taken by Brain Control tags out into its owner's deck
question: I take Bestiari with Brain Control and attack. Can I tag it out for a Gladiator Beast from my own deck?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
A: {hand: [Brain Control], deck: [Gladiator Beast Laquari, 10]}
B: {monsters: [Gladiator Beast Bestiari]}
play:
- {activate: Brain Control, target: Gladiator Beast Bestiari}
- {phase: battle}
- {attack: Gladiator Beast Bestiari}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step}
expect: {answer: yes, B: {deck: 21}}
---
id: edison-public-gladiator-beast-bestiari-6
title: Bestiari turned face-down after battling cannot tag out
question: Bestiari has battled and Book of Moon then sets it. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [Book of Moon]}
play:
- {attack: Gladiator Beast Bestiari}
- resolve
- {activate: Book of Moon, target: Gladiator Beast Bestiari}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, effect: tag-out, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-gladiator-beast-bestiari-7
title: Under Gozen Match Bestiari may tag into another attribute if a WIND one is in the deck
question: Bestiari is my only monster under Gozen Match, with Equeste and Laquari in my deck. Can it tag into Laquari?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Equeste, Gladiator Beast Laquari, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {attack: Gladiator Beast Bestiari}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: yes}
---
id: edison-public-gladiator-beast-darius-1
title: Necrovalley negates Darius's revival
question: Darius is tagged in under Necrovalley and targets Laquari. Is Laquari summoned?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Gladiator Beast Bestiari, Test Tiger], deck: [Gladiator Beast Darius, 10], graveyard: [Gladiator Beast Laquari]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Test Tiger, target: Gladiator Beast Bestiari, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, target: Gladiator Beast Laquari}
expect: {answer: no}
---
id: edison-public-gladiator-beast-darius-3
title: The monster revived by Darius keeps its effects when Compulsory is chained
question: Compulsory Evacuation Device returns Darius in response to its effect on Laquari. What is the revived Laquari's ATK?
asks: {atk: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Gladiator Beast Bestiari, Test Tiger], deck: [Gladiator Beast Darius, 10], graveyard: [Gladiator Beast Laquari]}
B: {spells: [Compulsory Evacuation Device]}
play:
- {activate: Test Tiger, target: Gladiator Beast Bestiari, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, target: Gladiator Beast Laquari}
- {activate: Compulsory Evacuation Device, target: Gladiator Beast Darius}
expect: {value: 2100}
---
id: edison-public-gladiator-beast-darius-4
title: Under Skill Drain the revived monster stays when Darius leaves
question: Darius revived Laquari, and then leaves the field under Skill Drain. Is Laquari shuffled into the deck?
asks: {to-deck: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Gladiator Beast Bestiari, Test Tiger], deck: [Gladiator Beast Darius, 10], graveyard: [Gladiator Beast Laquari]}
B: {spells: [Skill Drain, Compulsory Evacuation Device]}
play:
- {activate: Test Tiger, target: Gladiator Beast Bestiari, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, target: Gladiator Beast Laquari}
- resolve
- {activate: Skill Drain}
- resolve
- {activate: Compulsory Evacuation Device, target: Gladiator Beast Darius}
expect: {answer: no, A: {monsters: [Gladiator Beast Laquari]}}
---
id: edison-public-gladiator-beast-equeste-1
title: Equeste stays in the deck when Divine Wrath negates its tag-out
question: Divine Wrath negates Equeste's tag-out. Is Equeste destroyed?
asks: {destroyed: Gladiator Beast Equeste}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-equeste.html
phase: battle
A: {monsters: [Gladiator Beast Equeste], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {attack: Gladiator Beast Equeste}
- {phase: main2}
- {activate: Gladiator Beast Equeste, at: end-step}
- {activate: Divine Wrath, cost: Jar of Greed, at: end-step}
expect: {answer: no, A: {monsters: [], deck: 12}}
---
id: edison-public-gladiator-beast-equeste-2
title: Equeste returns nothing when D.D. Crow banishes its target
question: D.D. Crow banishes the War Chariot that Equeste targets. Can I take Laquari instead?
asks: {to-hand: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-equeste.html
A: {monsters: [Gladiator Beast Bestiari, Test Tiger], deck: [Gladiator Beast Equeste, 10], graveyard: [Gladiator Beast Laquari, Gladiator Beast War Chariot]}
B: {hand: [D.D. Crow]}
play:
- {activate: Test Tiger, target: Gladiator Beast Bestiari, choose: Gladiator Beast Equeste}
- {activate: Gladiator Beast Equeste, target: War Chariot}
- {activate: D.D. Crow, target: War Chariot}
expect: {answer: no, A: {hand: []}}
