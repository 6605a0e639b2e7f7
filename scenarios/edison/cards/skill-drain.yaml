# Edison: Skill Drain and Destiny HERO - Plasma.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-skill-drain-1
title: Exiled Force works under Skill Drain
question: Does Skill Drain negate an Exiled Force that tributed itself as the cost?
asks: {negated: Exiled Force}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Exiled Force]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Exiled Force, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {graveyard: [Exiled Force]}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf]}
---
id: edison-skill-drain-2
title: A cost is still paid under Skill Drain
question: What happens when Skill Drain is chained to the effect that Brionac has discarded for?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Kozaky]}
B: {monsters: [Gene-Warped Warwolf], spells: [Skill Drain]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: Kozaky, target: Gene-Warped Warwolf}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [['Brionac, Dragon of the Ice Barrier', Skill Drain]]
  A: {hand: [], graveyard: [Kozaky]}
  B: {life: 7000, monsters: [Gene-Warped Warwolf]}
---
id: edison-skill-drain-3
title: Book of Moon lets an effect escape Skill Drain
question: Does Caius banish under Skill Drain if it is face-down when its effect resolves?
asks: {banished: Gene-Warped Warwolf, by: Caius}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch, Book of Moon]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Caius the Shadow Monarch}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Caius the Shadow Monarch, position: set}]}
  B: {monsters: [], banished: [Gene-Warped Warwolf]}
---
id: edison-skill-drain-4
title: Skill Drain removes Breaker's counter
question: Does Breaker keep its Spell Counter under Skill Drain?
asks: {counters: Breaker, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
expect:
  answer: no
  verdict: legal
  A: {monsters: [{card: Breaker the Magical Warrior, atk: 1600, counters: 0}]}
  B: {life: 7000}
---
id: edison-skill-drain-5
title: Skill Drain that was face-up first negates Jinzo
question: May traps be used when Jinzo is summoned under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [{card: Skill Drain, position: face-up}, Bottomless Trap Hole]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [], banished: [Jinzo]}
---
id: edison-skill-drain-6
title: Skill Drain does not reach the graveyard
question: Does Mystic Tomato summon under Skill Drain?
asks: {summoned: any, by: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [Sangan]}
---
id: edison-skill-drain-7
title: Stardust Dragon negates under Skill Drain
question: Does Stardust Dragon's negation work under Skill Drain?
asks: {negated: Lightning Vortex, by: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Lightning Vortex, Kozaky], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Stardust Dragon, Gene-Warped Warwolf]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
  - {activate: Stardust Dragon}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [Gene-Warped Warwolf], graveyard: [Stardust Dragon]}
---
id: edison-card-trooper-2
title: Card Trooper's gain does not return after Skill Drain
question: Does Card Trooper get its ATK back when Skill Drain is destroyed?
asks: {atk: Card Trooper, is: 1900}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper], hand: [Mystical Space Typhoon]}
B: {spells: [Skill Drain]}
play:
  - {activate: Card Trooper, choose: 3}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect:
  answer: no
  verdict: legal
  A: {monsters: [{card: Card Trooper, atk: 400}], deck: 17}
  B: {spells: []}
---
id: edison-blackwing-sirocco-the-dawn-1
title: Sirocco's gain survives a later Skill Drain
question: Does Skill Drain take away ATK that Sirocco has already given?
asks: {not: {atk: Bora, is: 3700}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {spells: [Skill Drain]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Skill Drain}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Blackwing - Sirocco the Dawn, {card: Blackwing - Bora the Spear, atk: 3700}]}
---
id: edison-tragoedia-2
title: Tragoedia has 0 ATK under Skill Drain
question: What is Tragoedia's ATK when its effects are negated?
asks: {atk: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], hand: [Kozaky]}
B: {spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
expect:
  value: 0
  verdict: legal
  A: {monsters: [{card: Tragoedia, atk: 0, def: 0}]}
---
id: edison-blackwing-armor-master-3
title: Skill Drain lets Armor Master be destroyed by battle
question: Is Blackwing Armor Master still protected under Skill Drain?
asks: {not: {destroyed: Blackwing Armor Master}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Goyo Guardian], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Blackwing Armor Master]}
play:
  - {attack: Goyo Guardian, target: Blackwing Armor Master}
expect:
  answer: no
  verdict: legal
  B: {life: 7700, monsters: [], graveyard: [Blackwing Armor Master]}
---
id: edison-bes-crystal-core-3
title: Crystal Core loses its counters under Skill Drain
question: Does B.E.S. Crystal Core keep its counters when its effects are negated?
asks: {counters: B.E.S. Crystal Core, is: 3}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
A: {monsters: [{card: B.E.S. Crystal Core, counters: 3}]}
B: {spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
expect:
  answer: no
  verdict: legal
  A: {monsters: [{card: B.E.S. Crystal Core, counters: 0}]}
---
id: edison-giant-kozaky-2
title: Skill Drain does not stop Giant Kozaky's damage
question: Do I take 2500 when Giant Kozaky is destroyed under Skill Drain?
asks: {damage: B, is: 2500}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {hand: [Smashing Ground]}
B: {monsters: [Giant Kozaky], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Smashing Ground}
expect:
  answer: yes
  verdict: legal
  chains: [[Smashing Ground], [Giant Kozaky]]
  B: {life: 5500, graveyard: [Giant Kozaky]}
---
id: edison-exodius-the-ultimate-forbidden-lord-2
title: Exodius is banished even under Skill Drain
question: Where does Exodius go when it is destroyed with its effects negated?
asks: {where: Exodius the Ultimate Forbidden Lord}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Exodius the Ultimate Forbidden Lord]}
play:
  - {activate: Smashing Ground}
expect:
  value: banished
  verdict: legal
  B: {monsters: [], graveyard: [], banished: [Exodius the Ultimate Forbidden Lord]}
---
id: edison-jain-lightsworn-paladin-2
title: Jain's mill negated by Skill Drain does not activate again
question: Does Jain keep trying to mill under Skill Drain?
asks: {activates: Jain, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: main2
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {phase: end}
expect:
  answer: no
  verdict: legal
  chains: [['Jain, Lightsworn Paladin']]
  A: {deck: 20}
---
id: edison-destiny-hero-plasma-1
title: Plasma equips a monster and gains half its original ATK
question: What is Plasma's ATK after it takes a monster with 2000 ATK?
asks: {atk: Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Celtic Guardian, Mystical Elf, Kozaky], hand: [Destiny HERO - Plasma]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {special_summon: Destiny HERO - Plasma, cost: [Celtic Guardian, Mystical Elf, Kozaky]}
  - {activate: Destiny HERO - Plasma, target: Gene-Warped Warwolf}
expect:
  value: 2900
  verdict: legal
  A: {monsters: [{card: Destiny HERO - Plasma, atk: 2900}], spells: [{card: Gene-Warped Warwolf, position: face-up}], graveyard: [Celtic Guardian, Mystical Elf, Kozaky]}
  B: {monsters: []}
---
id: edison-destiny-hero-plasma-2
title: Plasma gains nothing from a set monster
question: What is Plasma's ATK after it takes a face-down monster?
asks: {atk: Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {activate: Destiny HERO - Plasma, target: Gene-Warped Warwolf}
expect:
  value: 1900
  verdict: legal
  A: {monsters: [{card: Destiny HERO - Plasma, atk: 1900}]}
  B: {monsters: [], graveyard: []}
---
id: edison-destiny-hero-plasma-3
title: Plasma's target goes to the graveyard if Plasma is turned face-down
question: Where does the target end up when Book of Moon is chained to Plasma's effect, on Plasma?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Destiny HERO - Plasma, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Destiny HERO - Plasma}
expect:
  value: graveyard
  verdict: legal
  A: {monsters: [{card: Destiny HERO - Plasma, position: set}], spells: []}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf, Book of Moon]}
---
id: edison-destiny-hero-plasma-4
title: Plasma negates an opposing flip effect
question: Does Man-Eater Bug destroy Plasma when it is flip summoned?
asks: {destroyed: Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [Destiny HERO - Plasma]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Destiny HERO - Plasma}
expect:
  answer: no
  verdict: legal
  chains: [[Man-Eater Bug]]
  A: {monsters: [Man-Eater Bug]}
  B: {monsters: [Destiny HERO - Plasma]}
