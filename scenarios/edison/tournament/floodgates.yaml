# Cards that forbid or negate for as long as they apply, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-fossil-dyna-pachycephalo-1
title: Fossil Dyna flipped by an attack destroys the special summoned attacker
question: A synchro monster attacks my set Fossil Dyna. Is the attacker destroyed?
asks: {destroyed: Gaia Knight}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
phase: battle
A: {monsters: ['Gaia Knight, the Force of Earth', Gene-Warped Warwolf]}
B: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}]}
play:
- {attack: 'Gaia Knight, the Force of Earth', target: Fossil Dyna Pachycephalo}
expect:
  answer: yes
  verdict: legal
  chains: [[Fossil Dyna Pachycephalo]]
  A: {monsters: [Gene-Warped Warwolf], graveyard: ['Gaia Knight, the Force of Earth']}
  B: {graveyard: [Fossil Dyna Pachycephalo]}
---
id: edison-fossil-dyna-pachycephalo-2
title: Fossil Dyna forbids a special summon
question: May Cyber Dragon summon itself while Fossil Dyna is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
phase: main
A: {hand: [Cyber Dragon]}
B: {monsters: [Fossil Dyna Pachycephalo]}
play:
- {special_summon: Cyber Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-fossil-dyna-pachycephalo-3
title: Tragoedia cannot answer the battle that destroys Fossil Dyna
question: My Fossil Dyna loses a battle and I take damage. May I summon Tragoedia?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
note: The revised page keeps this effect applying one sub-step longer than the general rule for marked monsters.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Fossil Dyna Pachycephalo], hand: [Tragoedia]}
play:
- {attack: Gene-Warped Warwolf, target: Fossil Dyna Pachycephalo}
- {activate: Tragoedia, effect: 1}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-vanitys-fiend-1
title: Future Fusion cannot be activated under Vanity's Fiend
question: Future Fusion summons only later. May I activate it while Vanity's Fiend is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: main
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Vanity's Fiend]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-vanitys-fiend-2
title: Gravekeeper's Spy activates under Vanity's Fiend and summons nothing
question: Does a mandatory summoning effect activate under Vanity's Fiend?
asks: {activates: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: main
A: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Descendant, 10]}
B: {monsters: [Vanity's Fiend]}
play:
- {flip_summon: Gravekeeper's Spy}
expect:
  answer: yes
  verdict: legal
  chains: [[Gravekeeper's Spy]]
  A: {monsters: [Gravekeeper's Spy], deck: 11}
---
id: edison-vanitys-fiend-3
title: Vanity's Fiend cannot be revived
question: May Call of the Haunted summon Vanity's Fiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Vanity's Fiend]}
B: {}
play:
- {activate: Call of the Haunted, target: Vanity's Fiend}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-consecrated-light-1
title: Consecrated Light may be tributed for a DARK monster
question: May I tribute Consecrated Light to summon a DARK monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
phase: main
A: {monsters: [Consecrated Light], hand: [Summoned Skull]}
B: {}
play:
- {summon: Summoned Skull, tribute: Consecrated Light}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Summoned Skull], graveyard: [Consecrated Light]}
---
id: edison-consecrated-light-2
title: Consecrated Light cannot be material for a DARK synchro
question: May I use Consecrated Light as material for Catastor?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
phase: main
A: {monsters: [Consecrated Light, Flamvell Magician], extra: [Ally of Justice Catastor]}
B: {}
play:
- {special_summon: Ally of Justice Catastor, cost: [Consecrated Light, Flamvell Magician]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-consecrated-light-3
title: Consecrated Light comes to no harm against a DARK monster, which cannot attack back
question: Consecrated Light attacks Light and Darkness Dragon. May the Dragon attack it next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
phase: battle
A: {monsters: [Consecrated Light]}
B: {monsters: [Light and Darkness Dragon]}
play:
- {attack: Consecrated Light, target: Light and Darkness Dragon}
- {phase: battle}
- {attack: Light and Darkness Dragon, target: Consecrated Light}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  A: {life: 8000, monsters: [Consecrated Light]}
---
id: edison-mask-of-restrict-1
title: Mask of Restrict forbids a tribute summon
question: May I tribute summon while Mask of Restrict applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Summoned Skull]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {summon: Summoned Skull, tribute: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-mask-of-restrict-2
title: Mask of Restrict chained to a paid tribute stops nothing
question: I chain Mask of Restrict to Exiled Force. Does its effect still resolve?
asks: {resolves: Exiled Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
phase: main
A: {monsters: [Exiled Force]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mask of Restrict]}
play:
- {activate: Exiled Force, target: Gene-Warped Warwolf}
- {activate: Mask of Restrict}
expect:
  answer: yes
  verdict: legal
  chains: [[Exiled Force, Mask of Restrict]]
  B: {monsters: [], graveyard: [Gene-Warped Warwolf], spells: [Mask of Restrict]}
---
id: edison-mask-of-restrict-3
title: Mask of Restrict chained to a ritual spell stops the summon
question: I chain Mask of Restrict to a ritual spell. Is anything tributed?
asks: {tributed: any}
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
phase: main
A: {hand: [Black Illusion Ritual, Relinquished, Celtic Guardian]}
B: {spells: [Mask of Restrict]}
play:
- {activate: Black Illusion Ritual}
- {activate: Mask of Restrict}
expect:
  answer: no
  verdict: legal
  chains: [[Black Illusion Ritual, Mask of Restrict]]
  A: {monsters: [], hand: [Relinquished, Celtic Guardian]}
---
id: edison-light-imprisoning-mirror-1
title: Light-Imprisoning Mirror lets a LIGHT monster activate and negates the effect
question: May Judgment Dragon pay for its effect under Light-Imprisoning Mirror?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
phase: main
A: {monsters: [Judgment Dragon]}
B: {spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
play:
- {activate: Judgment Dragon, effect: 1}
expect:
  answer: yes
  verdict: legal
  chains: [[Judgment Dragon]]
  A: {life: 7000}
  B: {spells: [Light-Imprisoning Mirror]}
---
id: edison-light-imprisoning-mirror-2
title: Light-Imprisoning Mirror does not reach Honest in the hand
question: Does Light-Imprisoning Mirror negate Honest's ATK gain?
asks: {negated: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
- {attack: Gene-Warped Warwolf, target: Dunames Dark Witch}
- {activate: Honest, at: damage-calculation}
expect:
  answer: no
  verdict: legal
  chains: [[Honest]]
  A: {life: 6200, monsters: []}
  B: {monsters: [{card: Dunames Dark Witch, atk: 3800}]}
---
id: edison-imperial-iron-wall-1
title: Bottomless Trap Hole cannot be activated under Imperial Iron Wall
question: May Bottomless Trap Hole just destroy while Imperial Iron Wall applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
phase: main
A: {hand: [Gene-Warped Warwolf], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {spells: [Bottomless Trap Hole]}
play:
- {summon: Gene-Warped Warwolf}
- {activate: Bottomless Trap Hole}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-imperial-iron-wall-2
title: Imperial Iron Wall wins against Macro Cosmos
question: Both Macro Cosmos and Imperial Iron Wall apply. Where does a destroyed monster go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
- {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect:
  value: graveyard
  verdict: legal
  chains: []
  B: {graveyard: [Celtic Guardian], banished: []}
---
id: edison-necrovalley-1
title: Necrovalley negates an effect that targets in the graveyard
question: Does Debris Dragon revive its target under Necrovalley?
asks: {summoned: Kozaky}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: main
A: {hand: [Debris Dragon], graveyard: [Kozaky]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {summon: Debris Dragon}
- {activate: Debris Dragon, target: Kozaky}
expect:
  answer: no
  verdict: legal
  chains: [[Debris Dragon]]
  A: {monsters: [Debris Dragon], graveyard: [Kozaky]}
---
id: edison-necrovalley-2
title: Treeborn Frog returns under Necrovalley
question: Does Necrovalley stop Treeborn Frog?
asks: {not: {summoned: Treeborn Frog}}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {phase: standby}
- {activate: Treeborn Frog}
expect:
  answer: no
  verdict: legal
  chains: [[Treeborn Frog]]
  A: {monsters: [Treeborn Frog], graveyard: []}
---
id: edison-necrovalley-3
title: Necrovalley raises the Gravekeeper's monsters of both players
question: Does my Necrovalley strengthen my opponent's Gravekeeper's Spy?
asks: {all: [{atk: Gravekeeper's Spy, is: 1700}, {def: Gravekeeper's Spy, is: 2500}]}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: main
A: {hand: [Necrovalley], monsters: [Gravekeeper's Descendant]}
B: {monsters: [{card: Gravekeeper's Spy, position: defense}]}
play:
- {activate: Necrovalley}
expect:
  answer: yes
  verdict: legal
  chains: [[Necrovalley]]
  A: {monsters: [{card: Gravekeeper's Descendant, atk: 2000, def: 1700}]}
  B: {monsters: [{card: Gravekeeper's Spy, atk: 1700, def: 2500}]}
---
id: edison-gozen-match-1
title: Gozen Match sends away the face-up monsters of other attributes
question: What happens to my mixed field when Gozen Match resolves?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: main
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian, Luster Dragon, {card: Mystical Elf, position: set}]}
B: {spells: [Gozen Match]}
play:
- {activate: Gozen Match, choose: EARTH}
expect:
  verdict: legal
  chains: [[Gozen Match]]
  A: {monsters: [Gene-Warped Warwolf, Celtic Guardian, {card: Mystical Elf, position: set}], graveyard: [Luster Dragon]}
---
id: edison-gozen-match-2
title: Under Gozen Match a lone monster may be tributed for another attribute
question: Under Gozen Match, may I tribute my only monster, Treeborn Frog, for a DARK monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: main
A: {monsters: [Treeborn Frog], hand: [Summoned Skull]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {summon: Summoned Skull, tribute: Treeborn Frog}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Summoned Skull], graveyard: [Treeborn Frog]}
---
id: edison-gozen-match-3
title: Under Gozen Match WATER materials cannot make a LIGHT synchro
question: Under Gozen Match, may my only two monsters make a synchro of another attribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: main
A: {monsters: [Deep Sea Diva, Spined Gillman], extra: [Magical Android]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {special_summon: Magical Android, cost: [Deep Sea Diva, Spined Gillman]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-rivalry-of-warlords-1
title: A monster of another type taken under Rivalry of Warlords goes to the graveyard
question: Under Rivalry of Warlords, may Brain Control take a monster of another type?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Brain Control]}
B: {monsters: [Luster Dragon], spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {activate: Brain Control, target: Luster Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Brain Control]]
  A: {life: 7200, monsters: [Celtic Guardian]}
  B: {monsters: [], graveyard: [Luster Dragon]}
---
id: edison-rivalry-of-warlords-2
title: A set recruiter of another type is not destroyed by battle under Rivalry of Warlords
question: My set Mystic Tomato is attacked while I have a Warrior and Rivalry applies. May it search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Rivalry of Warlords, position: face-up}]}
B: {monsters: [Celtic Guardian, {card: Mystic Tomato, position: set}], deck: [Sangan, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Mystic Tomato}
- {activate: Mystic Tomato, choose: Sangan}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-rivalry-of-warlords-3
title: Under Rivalry of Warlords a lone Gladiator Beast may tag into any type
question: A Beast-Warrior is in my deck. Under Rivalry, may my lone Laquari tag into Hoplomus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Laquari]]
  A: {monsters: [Gladiator Beast Hoplomus]}
---
id: edison-dna-surgery-1
title: A monster that DNA Surgery made a Dragon counts for Super Rejuvenation
question: I tribute a Warrior while DNA Surgery names Dragon. Does Super Rejuvenation count it?
asks: {draws: A, by: Super Rejuvenation}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
phase: main
A: {monsters: [Celtic Guardian], spells: [DNA Surgery], hand: [Summoned Skull, Super Rejuvenation]}
B: {}
play:
- {activate: DNA Surgery, choose: Dragon}
- {summon: Summoned Skull, tribute: Celtic Guardian}
- {activate: Super Rejuvenation}
- {phase: draw}
expect:
  answer: yes
  verdict: legal
  chains: [[DNA Surgery], [Super Rejuvenation]]
  A: {hand: [Unknown card], deck: 19}
---
id: edison-cold-wave-1
title: Cold Wave stops the effect of a face-up Royal Oppression
question: May a Royal Oppression that is already face-up be used after Cold Wave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
phase: main
A: {hand: [Cold Wave, Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Cold Wave}
- {special_summon: Cyber Dragon}
- {activate: Royal Oppression}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-cold-wave-2
title: Cold Wave comes only at the very start of main phase 1
question: May I summon first and then play Cold Wave?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
phase: main
A: {hand: [Cold Wave, Celtic Guardian]}
B: {}
play:
- {summon: Celtic Guardian}
- {activate: Cold Wave}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-cold-wave-3
title: Cold Wave forbids setting a trap in the opponent's next turn
question: My opponent played Cold Wave last turn. May I set a trap?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
phase: main
A: {hand: [Cold Wave]}
B: {hand: [Mirror Force]}
play:
- {activate: Cold Wave}
- {phase: main}
- {set: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-ancient-forest-1
title: Ancient Forest sets off Snowman Eater but no flip effect
question: Ancient Forest turns up Man-Eater Bug and Snowman Eater. Does only Snowman Eater activate?
asks: {all: [{activates: Snowman Eater}, {not: {activates: Man-Eater Bug}}]}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: main
A: {monsters: [Gene-Warped Warwolf], hand: [Ancient Forest]}
B: {monsters: [{card: Man-Eater Bug, position: set}, {card: Snowman Eater, position: set}]}
play:
- {activate: Ancient Forest}
- {activate: Snowman Eater, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Ancient Forest], [Snowman Eater]]
  A: {monsters: [], graveyard: [Gene-Warped Warwolf]}
  B: {monsters: [{card: Man-Eater Bug, position: attack}, {card: Snowman Eater, position: attack}]}
---
id: edison-ancient-forest-2
title: Ancient Forest spares a monster whose attack was negated
question: Magic Cylinder negated Warwolf's attack and another attack went through. Does Ancient Forest destroy Warwolf?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [{card: Ancient Forest, position: face-up}, Magic Cylinder]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Magic Cylinder}
- {attack: Luster Dragon}
- {phase: main2}
expect:
  answer: no
  verdict: legal
  chains: [[Magic Cylinder], [Ancient Forest]]
  A: {life: 6000, monsters: [Gene-Warped Warwolf], graveyard: [Luster Dragon]}
  B: {life: 6100}
---
id: edison-ancient-forest-3
title: Ancient Forest destroys an attacker that Book of Moon stopped
question: My attacker was turned face-down. Does Ancient Forest still destroy it?
asks: {destroyed: Gene-Warped Warwolf, by: Ancient Forest}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [{card: Ancient Forest, position: face-up}, Book of Moon]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- {phase: main2}
expect:
  answer: yes
  verdict: legal
  chains: [[Book of Moon], [Ancient Forest]]
  A: {monsters: [], graveyard: [Gene-Warped Warwolf]}
