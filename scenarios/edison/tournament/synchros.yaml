# Synchro monsters and their tuners, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-blackwing-vayu-the-emblem-of-honor-1
title: Vayu negated by Royal Oppression stays in the graveyard and may try again
question: Royal Oppression negates Vayu. May I try again with the same two monsters?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: main
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn}
- {activate: Royal Oppression}
- resolve
- {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Vayu the Emblem of Honor, Royal Oppression], [Blackwing - Vayu the Emblem of Honor]]
  A: {monsters: [Blackwing Armed Wing], graveyard: [], banished: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}
  B: {life: 7200}
---
id: edison-blackwing-vayu-the-emblem-of-honor-2
title: Vayu is not banished when D.D. Crow takes its target
question: D.D. Crow banishes the target of Vayu. Is Vayu banished too?
asks: {banished: Vayu}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: main
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {hand: [D.D. Crow]}
play:
- {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn}
- {activate: D.D. Crow, target: Blackwing - Sirocco the Dawn}
expect:
  answer: no
  verdict: legal
  chains: [[Blackwing - Vayu the Emblem of Honor, D.D. Crow]]
  A: {monsters: [], graveyard: [Blackwing - Vayu the Emblem of Honor], banished: [Blackwing - Sirocco the Dawn]}
---
id: edison-blackwing-vayu-the-emblem-of-honor-3
title: Vayu on the field cannot be synchro material
question: May I tune with a Vayu that I control?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: main
A: {monsters: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {}
play:
- {special_summon: Blackwing Armed Wing, cost: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-blackwing-armed-wing-1
title: Armed Wing gains 500 and pierces against a defender
question: How much damage does Armed Wing deal when it attacks a defending Mystical Elf?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armed-wing.html
phase: battle
A: {monsters: [Blackwing Armed Wing]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
- {attack: Blackwing Armed Wing, target: Mystical Elf}
expect:
  value: 800
  verdict: legal
  chains: []
  A: {monsters: [{card: Blackwing Armed Wing, atk: 2300}]}
  B: {life: 7200, graveyard: [Mystical Elf]}
---
id: edison-blackwing-armed-wing-2
title: An Armed Wing summoned by Vayu neither gains ATK nor pierces
question: Does the Armed Wing from Vayu keep its effects?
asks: {not: {negated: Blackwing Armed Wing}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: main
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
- {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
- {phase: battle}
- {attack: Blackwing Armed Wing, target: Mystical Elf}
expect:
  answer: no
  verdict: legal
  chains: [[Blackwing - Vayu the Emblem of Honor]]
  B: {life: 8000, graveyard: [Mystical Elf]}
---
id: edison-blackwing-armed-wing-3
title: A Vayu summoned by Shura may be material for Armed Wing
question: Shura summoned Vayu with its effects negated. May I tune with it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Sirocco the Dawn], deck: [Blackwing - Vayu the Emblem of Honor, 10], extra: [Blackwing Armed Wing]}
B: {monsters: [Celtic Guardian]}
play:
- {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
- {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Vayu the Emblem of Honor}
- {phase: main2}
- {special_summon: Blackwing Armed Wing, cost: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Shura the Blue Flame]]
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing Armed Wing], graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}
---
id: edison-blackwing-silverwind-the-ascendant-1
title: Silverwind destroys only the target that is still face-up
question: One of Silverwind's two targets is turned face-down. Is only the other destroyed?
asks: {all: [{destroyed: Celtic Guardian}, {not: {destroyed: Luster Dragon}}]}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
phase: main
A: {monsters: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Kozaky], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Luster Dragon, Celtic Guardian], spells: [Book of Moon]}
play:
- {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Kozaky]}
- {activate: Blackwing - Silverwind the Ascendant, target: [Luster Dragon, Celtic Guardian]}
- {activate: Book of Moon, target: Luster Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Silverwind the Ascendant, Book of Moon]]
  B: {monsters: [{card: Luster Dragon, position: set}], graveyard: [Celtic Guardian, Book of Moon]}
---
id: edison-blackwing-silverwind-the-ascendant-2
title: Silverwind saves only the first Blackwing that would lose a battle
question: Silverwind has saved Bora from one battle in my opponent's turn. Does it save Shura from the next?
asks: {not: {destroyed: Shura}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
turn: B
phase: battle
A: {monsters: [Blackwing - Silverwind the Ascendant, Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
play:
- {attack: Gene-Warped Warwolf, target: Blackwing - Bora the Spear}
- {attack: Luster Dragon, target: Blackwing - Shura the Blue Flame}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {life: 7600, monsters: [Blackwing - Silverwind the Ascendant, Blackwing - Bora the Spear], graveyard: [Blackwing - Shura the Blue Flame]}
---
id: edison-armory-arm-1
title: Armory Arm on the opponent's monster burns the opponent, even if Colossal Fighter has returned
question: I equip Armory Arm to my opponent's monster and crash Colossal Fighter into it. Does my opponent take Armory Arm's damage?
asks: {damaged: B, by: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
phase: main
A: {monsters: [Armory Arm, Colossal Fighter]}
B: {monsters: [Archfiend Soldier]}
play:
- {activate: Armory Arm, effect: 1, target: Archfiend Soldier}
- {phase: battle}
- {attack: Colossal Fighter, target: Archfiend Soldier}
- {activate: Colossal Fighter, target: Colossal Fighter, at: damage-step-end}
expect:
  answer: yes
  verdict: legal
  chains: [[Armory Arm], [Armory Arm, Colossal Fighter]]
  A: {life: 7900, monsters: [Colossal Fighter], spells: [Armory Arm]}
  B: {life: 5200, monsters: [{card: Archfiend Soldier, atk: 2900}]}
---
id: edison-armory-arm-2
title: Armory Arm deals the ATK that the destroyed monster had on the field
question: How much does Armory Arm deal for a destroyed Tragoedia?
asks: {damage: B, by: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
phase: main
A: {monsters: [Armory Arm, Gene-Warped Warwolf]}
B: {monsters: [Tragoedia], hand: [Celtic Guardian, Luster Dragon]}
play:
- {activate: Armory Arm, effect: 1, target: Gene-Warped Warwolf}
- {phase: battle}
- {attack: Gene-Warped Warwolf, target: Tragoedia}
expect:
  value: 1200
  verdict: legal
  chains: [[Armory Arm], [Armory Arm]]
  B: {life: 5000, graveyard: [Tragoedia]}
---
id: edison-armory-arm-3
title: Armory Arm unequips in a later turn and returns in attack position
question: May an equipped Armory Arm become a monster again in a later turn?
asks: {summoned: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
phase: main
A: {monsters: [Armory Arm, Gene-Warped Warwolf]}
B: {}
play:
- {activate: Armory Arm, effect: 1, target: Gene-Warped Warwolf}
- {phase: main}
- {phase: main}
- {activate: Armory Arm, effect: 2}
expect:
  answer: yes
  verdict: legal
  chains: [[Armory Arm], [Armory Arm]]
  A: {monsters: [{card: Armory Arm, position: attack}, {card: Gene-Warped Warwolf, atk: 2000}], spells: []}
---
id: edison-thought-ruler-archfiend-1
title: Thought Ruler Archfiend gains the original ATK of what it destroys
question: Thought Ruler Archfiend destroys a Celtic Guardian that had an Axe of Despair. What do my 8000 life points become?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
- {attack: Thought Ruler Archfiend, target: Celtic Guardian}
expect:
  value: 9400
  verdict: legal
  A: {life: 9400}
  B: {life: 7700, monsters: []}
---
id: edison-thought-ruler-archfiend-2
title: Thought Ruler Archfiend negates a spell that targets it in the damage step
question: May Thought Ruler Archfiend stop Shrink in the damage step?
asks: {negated: Shrink, by: Thought Ruler Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {monsters: [Gene-Warped Warwolf], spells: [Shrink]}
play:
- {attack: Thought Ruler Archfiend, target: Gene-Warped Warwolf}
- {activate: Shrink, target: Thought Ruler Archfiend, at: damage-step-start}
- {activate: Thought Ruler Archfiend, effect: 2}
expect:
  answer: yes
  verdict: legal
  chains: [[Shrink, Thought Ruler Archfiend], [Thought Ruler Archfiend]]
  A: {life: 9000, monsters: [{card: Thought Ruler Archfiend, atk: 2700}]}
  B: {life: 7300, graveyard: [Shrink, Gene-Warped Warwolf]}
---
id: edison-thought-ruler-archfiend-3
title: Thought Ruler Archfiend cannot negate a trap that does not target
question: May Thought Ruler Archfiend stop Mirror Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {spells: [Mirror Force]}
play:
- {attack: Thought Ruler Archfiend}
- {activate: Mirror Force}
- {activate: Thought Ruler Archfiend, effect: 2}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-dark-end-dragon-1
title: Dark End Dragon loses 500 to send a monster to the graveyard
question: May Dark End Dragon remove a face-down monster?
asks: {to-graveyard: Ryko, by: Dark End Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
phase: main
A: {monsters: [Dark End Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {activate: Dark End Dragon, target: 'Ryko, Lightsworn Hunter'}
expect:
  answer: yes
  verdict: legal
  chains: [[Dark End Dragon]]
  A: {monsters: [{card: Dark End Dragon, atk: 2100, def: 1600}]}
  B: {monsters: [], graveyard: ['Ryko, Lightsworn Hunter']}
---
id: edison-dark-end-dragon-2
title: Dark End Dragon loses 500 even when its target has left
question: The target of Dark End Dragon leaves the field. Does the Dragon still shrink?
asks: {atk: Dark End Dragon, is: 2100}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
phase: main
A: {monsters: [Dark End Dragon]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
- {activate: Dark End Dragon, target: Gene-Warped Warwolf}
- {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Dark End Dragon, Compulsory Evacuation Device]]
  A: {monsters: [{card: Dark End Dragon, atk: 2100, def: 1600}]}
  B: {hand: [Gene-Warped Warwolf]}
---
id: edison-dark-end-dragon-3
title: Dark End Dragon turned face-down sends nothing
question: Book of Moon is chained to Dark End Dragon. Is the target still sent?
asks: {to-graveyard: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
phase: main
A: {monsters: [Dark End Dragon]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Dark End Dragon, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Dark End Dragon}
expect:
  answer: no
  verdict: legal
  chains: [[Dark End Dragon, Book of Moon]]
  A: {monsters: [{card: Dark End Dragon, position: set}]}
  B: {monsters: [Gene-Warped Warwolf]}
---
id: edison-magical-android-1
title: Magical Android counts Psychics on resolution
question: One of my two Psychics leaves in answer to Magical Android. What do my 8000 life points become?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-android.html
phase: main
A: {monsters: [Magical Android, Thought Ruler Archfiend]}
B: {spells: [Compulsory Evacuation Device]}
play:
- {phase: end}
- {activate: Magical Android}
- {activate: Compulsory Evacuation Device, target: Thought Ruler Archfiend}
expect:
  value: 8600
  verdict: legal
  chains: [[Magical Android, Compulsory Evacuation Device]]
  A: {life: 8600, monsters: [Magical Android]}
---
id: edison-mist-wurm-1
title: Mist Wurm must return at least one card
question: May I decline Mist Wurm's effect?
asks: {not: {activates: Mist Wurm}}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
phase: main
A: {monsters: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Man-Eater Bug], extra: [Mist Wurm]}
B: {monsters: [Luster Dragon]}
play:
- {special_summon: Mist Wurm, cost: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Man-Eater Bug]}
expect:
  answer: no
  verdict: legal
  chains: [[Mist Wurm]]
  A: {monsters: [Mist Wurm]}
  B: {monsters: [], hand: [Luster Dragon]}
---
id: edison-mist-wurm-2
title: Mist Wurm returns a target that has been turned face-down
question: Does Book of Moon save a monster from Mist Wurm?
asks: {not: {to-hand: Luster Dragon}}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
phase: main
A: {monsters: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Man-Eater Bug], extra: [Mist Wurm]}
B: {monsters: [Luster Dragon, Celtic Guardian], spells: [Sakuretsu Armor, Book of Moon]}
play:
- {special_summon: Mist Wurm, cost: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf, Man-Eater Bug]}
- {activate: Mist Wurm, target: [Luster Dragon, Celtic Guardian, Sakuretsu Armor]}
- {activate: Book of Moon, target: Luster Dragon}
expect:
  answer: no
  verdict: legal
  chains: [[Mist Wurm, Book of Moon]]
  B: {monsters: [], spells: [], hand: [Luster Dragon, Celtic Guardian, Sakuretsu Armor]}
---
id: edison-flamvell-uruquizas-1
title: Flamvell Uruquizas pierces and grows from that damage
question: Does piercing damage raise the ATK of Uruquizas?
asks: {atk: Flamvell Uruquizas, is: 2400}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-uruquizas.html
phase: battle
A: {monsters: [Flamvell Uruquizas]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
- {attack: Flamvell Uruquizas, target: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Flamvell Uruquizas]]
  A: {monsters: [{card: Flamvell Uruquizas, atk: 2400}]}
  B: {life: 7100, graveyard: [Celtic Guardian]}
---
id: edison-xx-saber-gottoms-1
title: XX-Saber Gottoms may be made from tuners alone
question: May three Airbellums make Gottoms?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
phase: main
A: {monsters: [{card: X-Saber Airbellum, id: first}, {card: X-Saber Airbellum, id: second}, {card: X-Saber Airbellum, id: third}], extra: [XX-Saber Gottoms]}
B: {}
play:
- {special_summon: XX-Saber Gottoms, cost: [first, second, third]}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [XX-Saber Gottoms], graveyard: [X-Saber Airbellum, X-Saber Airbellum, X-Saber Airbellum]}
---
id: edison-xx-saber-gottoms-2
title: XX-Saber Gottoms may tribute itself to discard
question: Does Gottoms count as an X-Saber for its own cost?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
phase: main
A: {monsters: [XX-Saber Gottoms]}
B: {hand: [Celtic Guardian]}
play:
- {activate: XX-Saber Gottoms}
expect:
  answer: yes
  verdict: legal
  chains: [[XX-Saber Gottoms]]
  A: {monsters: [], graveyard: [XX-Saber Gottoms]}
  B: {hand: [], graveyard: [Celtic Guardian]}
---
id: edison-x-saber-airbellum-1
title: Gorz is chained to Airbellum and arrives before the discard
question: Can Airbellum discard the Gorz that answers its attack?
asks: {discarded: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-airbellum.html
phase: battle
A: {monsters: [X-Saber Airbellum]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian]}
play:
- {attack: X-Saber Airbellum}
- {activate: Gorz the Emissary of Darkness}
expect:
  answer: no
  verdict: legal
  chains: [[X-Saber Airbellum, Gorz the Emissary of Darkness], [Gorz the Emissary of Darkness]]
  B: {life: 6400, hand: [], graveyard: [Celtic Guardian], monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 1600}]}
---
id: edison-tempest-magician-1
title: Tempest Magician turns its first counter and two discards into 1500 damage
question: How much damage does a new Tempest Magician deal after two discards?
asks: {damage: B, by: Tempest Magician}
ruleset: edison
source: https://edisonrul.ing/cards/t/tempest-magician.html
phase: main
A: {monsters: [Blackwing - Blizzard the Far North, Mystical Elf], hand: [Celtic Guardian, Luster Dragon], extra: [Tempest Magician]}
B: {}
play:
- {special_summon: Tempest Magician, cost: [Blackwing - Blizzard the Far North, Mystical Elf]}
- {activate: Tempest Magician, effect: 2, cost: [Celtic Guardian, Luster Dragon], choose: [Tempest Magician, Tempest Magician]}
- resolve
- {activate: Tempest Magician, effect: 3}
expect:
  value: 1500
  verdict: legal
  chains: [[Tempest Magician], [Tempest Magician], [Tempest Magician]]
  A: {monsters: [{card: Tempest Magician, counters: 0}], hand: []}
  B: {life: 6500}
---
id: edison-tempest-magician-2
title: Tempest Magician also removes the opponent's spell counters
question: Does the counter on my opponent's Breaker count for Tempest Magician?
asks: {damage: B, by: Tempest Magician, is: 1000}
ruleset: edison
source: https://edisonrul.ing/cards/t/tempest-magician.html
phase: main
A: {monsters: [{card: Tempest Magician, counters: 1}]}
B: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
play:
- {activate: Tempest Magician, effect: 3}
expect:
  answer: yes
  verdict: legal
  chains: [[Tempest Magician]]
  A: {monsters: [{card: Tempest Magician, counters: 0}]}
  B: {life: 7000, monsters: [{card: Breaker the Magical Warrior, counters: 0}]}
---
id: edison-ancient-fairy-dragon-1
title: Ancient Fairy Dragon summons a small monster from the hand
question: Does the summon by Ancient Fairy Dragon use up my normal summon?
asks: {not: {legal: 2}}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
phase: main
A: {monsters: [Ancient Fairy Dragon], hand: [Gene-Warped Warwolf, Celtic Guardian]}
B: {}
play:
- {activate: Ancient Fairy Dragon, effect: 1, choose: Gene-Warped Warwolf}
- {summon: Celtic Guardian}
expect:
  answer: no
  verdict: legal
  chains: [[Ancient Fairy Dragon]]
  A: {monsters: [Ancient Fairy Dragon, Gene-Warped Warwolf, Celtic Guardian]}
---
id: edison-ancient-fairy-dragon-2
title: Ancient Fairy Dragon cannot summon after a battle phase
question: I attacked this turn. May Ancient Fairy Dragon summon in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
phase: battle
A: {monsters: [Ancient Fairy Dragon], hand: [Gene-Warped Warwolf]}
B: {}
play:
- {attack: Ancient Fairy Dragon}
- {phase: main2}
- {activate: Ancient Fairy Dragon, effect: 1, choose: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-ancient-fairy-dragon-3
title: Ancient Fairy Dragon may find a copy of the field spell that it destroyed
question: May Ancient Fairy Dragon destroy Necrovalley and add another Necrovalley?
asks: {to-hand: copy, by: Ancient Fairy Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
phase: main
A: {monsters: [Ancient Fairy Dragon], deck: [{card: Necrovalley, id: copy}, 10]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Ancient Fairy Dragon, effect: 2, choose: copy}
expect:
  answer: yes
  verdict: legal
  chains: [[Ancient Fairy Dragon]]
  A: {life: 9000, hand: [Necrovalley]}
  B: {spells: [], graveyard: [Necrovalley]}
---
id: edison-junk-synchron-1
title: The monster that Junk Synchron revives pays its cost, but its effect is negated
question: May a Substitoad revived by Junk Synchron summon a Frog?
asks: {summoned: any, by: Substitoad}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
phase: main
A: {hand: [Junk Synchron], graveyard: [Substitoad], deck: [Treeborn Frog, 10]}
B: {}
play:
- {summon: Junk Synchron}
- {activate: Junk Synchron, target: Substitoad}
- {activate: Substitoad, cost: Junk Synchron}
expect:
  answer: no
  verdict: legal
  chains: [[Junk Synchron], [Substitoad]]
  A: {monsters: [{card: Substitoad, position: defense}], graveyard: [Junk Synchron], deck: 11}
---
id: edison-junk-warrior-1
title: Junk Warrior gains the ATK of the small monsters left on its side
question: What is Junk Warrior's ATK when Man-Eater Bug is the only small monster left beside it?
asks: {atk: Junk Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-warrior.html
phase: main
A: {monsters: [Junk Synchron, Penguin Soldier, Man-Eater Bug], extra: [Junk Warrior]}
B: {}
play:
- {special_summon: Junk Warrior, cost: [Junk Synchron, Penguin Soldier]}
expect:
  value: 2750
  verdict: legal
  chains: [[Junk Warrior]]
  A: {monsters: [{card: Junk Warrior, atk: 2750}, Man-Eater Bug]}
---
id: edison-iron-chain-dragon-1
title: Iron Chain Dragon mills three when it deals battle damage
question: Is the mill of Iron Chain Dragon optional?
asks: {not: {activates: Iron Chain Dragon}}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-chain-dragon.html
phase: battle
A: {monsters: [Iron Chain Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {attack: Iron Chain Dragon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Iron Chain Dragon]]
  B: {life: 7500, deck: 17}
---
id: edison-iron-chain-dragon-2
title: Iron Chain Dragon banishes another copy to gain 200
question: Does an Iron Chain Dragon in the graveyard count for the ATK gain?
asks: {atk: dragon, is: 2700}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-chain-dragon.html
phase: main
A: {monsters: [{card: Iron Chain Dragon, id: dragon}], graveyard: [Iron Chain Dragon]}
B: {}
play:
- {activate: dragon, effect: 1}
expect:
  answer: yes
  verdict: legal
  chains: [[Iron Chain Dragon]]
  A: {monsters: [{card: Iron Chain Dragon, atk: 2700}], graveyard: [], banished: [Iron Chain Dragon]}
---
id: edison-gaia-knight-the-force-of-earth-1
title: Supervise cannot revive Gaia Knight, which is no normal monster
question: Gaia Knight has no effect. May Supervise revive it?
asks: {summoned: Gaia Knight}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
phase: main
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}], graveyard: ['Gaia Knight, the Force of Earth']}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Mystical Space Typhoon, target: Supervise}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Gigaplant], graveyard: ['Gaia Knight, the Force of Earth', Supervise]}
