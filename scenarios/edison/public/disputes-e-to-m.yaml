# Disputes at the table in Edison (TCG, April 2010), and one in Goat, on cards from E to M.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: disputes-elemental-hero-wildheart-1
title: Threatening Roar keeps Wildheart from attacking, though traps do not affect it
question: Threatening Roar has resolved. Can Elemental HERO Wildheart still declare an attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
A: {monsters: [Elemental HERO Wildheart]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Threatening Roar}
  - {phase: battle}
  - {attack: Elemental HERO Wildheart}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: disputes-enemy-controller-1
title: Taking Cannon Soldier with Enemy Controller does not take over its effect
question: I chain Enemy Controller to the effect of Cannon Soldier and take control of it. Do I still take the damage?
asks: {damaged: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Enemy Controller)
A: {monsters: [Cannon Soldier, Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [Enemy Controller]}
play:
  - {activate: Cannon Soldier, cost: Celtic Guardian}
  - {activate: Enemy Controller, effect: 2, cost: Mystical Elf, target: Cannon Soldier}
expect: {answer: yes, A: {life: 8000}, B: {life: 7500, monsters: [Cannon Soldier]}}
---
id: disputes-exploder-dragon-1
title: An attacking Exploder Dragon costs its player no battle damage
question: My Exploder Dragon attacks the stronger Summoned Skull. How much battle damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/exploder-dragon.html
phase: battle
A: {monsters: [Exploder Dragon]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Exploder Dragon, target: Summoned Skull}
expect: {value: 0, B: {graveyard: [Summoned Skull]}}
---
id: disputes-exploder-dragon-2
title: Exploder Dragon prevents no battle damage when it is attacked
question: Summoned Skull attacks my attack position Exploder Dragon. How much battle damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/exploder-dragon.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Exploder Dragon]}
play:
  - {attack: Summoned Skull, target: Exploder Dragon}
expect: {value: 1500, A: {graveyard: [Summoned Skull]}}
---
id: disputes-flamvell-firedog-1
title: An attacking Firedog is link 1 and the recruiter that it destroys is link 2
question: Flamvell Firedog attacks and destroys Mystic Tomato, and both effects are used. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
note: The page puts Firedog's optional trigger at the end of the damage step. The order is the general one for two optional triggers.
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Flamvell Firedog, target: Mystic Tomato}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {value: [Flamvell Firedog, Mystic Tomato]}
---
id: disputes-forbidden-chalice-1
title: Forbidden Chalice does not negate an effect that activates in the graveyard
question: Sangan is hit by Forbidden Chalice and then destroyed by battle. Does Sangan still search?
asks: {works: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/f/forbidden-chalice.html
A: {monsters: [Summoned Skull], hand: [Forbidden Chalice]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {activate: Forbidden Chalice, target: Sangan}
  - {phase: battle}
  - {attack: Summoned Skull, target: Sangan}
expect: {answer: yes, B: {hand: [Kuriboh]}}
---
id: disputes-forbidden-chalice-2
title: Forbidden Chalice may be used in the damage step before damage calculation
question: Can I activate Forbidden Chalice in the damage step, just before damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/forbidden-chalice.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Forbidden Chalice]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Celtic Guardian, target: Battle Ox}
  - {activate: Forbidden Chalice, target: Celtic Guardian, at: before-damage-calculation}
expect: {answer: yes, B: {life: 7900, graveyard: [Battle Ox]}}
---
id: disputes-forbidden-chalice-3
title: Forbidden Chalice is too late during damage calculation
question: Can I activate Forbidden Chalice during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/forbidden-chalice.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Forbidden Chalice]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Celtic Guardian, target: Battle Ox}
  - {activate: Forbidden Chalice, target: Celtic Guardian, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: disputes-future-visions-1
title: Torrential Tribute cannot answer a monster that returns from Future Visions
question: Future Visions returns a monster to the field in the standby phase. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-visions.html
A: {hand: [Celtic Guardian], spells: [{card: Future Visions, position: face-up}]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {activate: Future Visions, at: standby-phase}
  - {activate: Torrential Tribute, at: standby-phase}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: disputes-future-visions-2
title: Future Visions is link 1 and the summoned monster's optional trigger link 2
question: I normal summon Red Gadget under my Future Visions and use its search. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/f/future-visions.html
A: {hand: [Red Gadget], spells: [{card: Future Visions, position: face-up}], deck: [Yellow Gadget, 10]}
play:
  - {summon: Red Gadget}
  - {activate: Red Gadget}
expect: {value: [Future Visions, Red Gadget], A: {hand: [Yellow Gadget], banished: [Red Gadget]}}
---
id: disputes-future-visions-3
title: The turn player's mandatory summon trigger is link 1 and the opponent's Future Visions link 2
question: I normal summon Necroface under my opponent's Future Visions. In what order do their effects go on the chain?
asks: {order: 1}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-visions.html
A: {hand: [Necroface]}
B: {spells: [{card: Future Visions, position: face-up}]}
play:
  - {summon: Necroface}
  - {choose: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], by: A, for: Necroface}
expect: {value: [Necroface, Future Visions]}
---
id: disputes-gladiator-beast-darius-1
title: The monster that Darius revived has its effects again once Darius is face-down
question: Darius has revived Laquari, and Book of Moon later turns Darius face-down. Laquari attacks and tags out. Does it summon a Gladiator Beast?
asks: {summoned: Gladiator Beast Hoplomus, by: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Test Tiger, Gladiator Beast Hoplomus], graveyard: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Hoplomus, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, effect: 1, target: Gladiator Beast Laquari}
  - resolve
  - {activate: Book of Moon, target: Gladiator Beast Darius}
  - {phase: battle}
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: disputes-gladiator-beast-darius-2
title: The monster that Darius revived stays when Darius leaves after being turned face-down
question: Darius has revived Laquari. Book of Moon turns Darius face-down, and it then leaves the field. Does Laquari stay on the field?
asks: {where: Gladiator Beast Laquari, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Test Tiger, Gladiator Beast Hoplomus], graveyard: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {spells: [Book of Moon, Compulsory Evacuation Device]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Hoplomus, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, effect: 1, target: Gladiator Beast Laquari}
  - resolve
  - {activate: Book of Moon, target: Gladiator Beast Darius}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Gladiator Beast Darius}
expect: {answer: yes, A: {monsters: [Gladiator Beast Laquari]}}
---
id: disputes-green-baboon-defender-of-the-forest-1
title: Green Baboon cannot answer a Beast destroyed by battle, since that is in the damage step
question: My Silver Fang, a Beast, is destroyed by battle. Can I summon Green Baboon from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/green-baboon-defender-of-the-forest.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Silver Fang], hand: ['Green Baboon, Defender of the Forest']}
play:
  - {attack: Battle Ox, target: Silver Fang}
  - {activate: Green Baboon, at: damage-step-end}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: disputes-honest-1
title: With Honest a LIGHT monster wins the battle by its own ATK
question: Summoned Skull attacks my Dunames Dark Witch, which has 1800 ATK, and I use Honest. How much damage does the attacking player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
  - {attack: Summoned Skull, target: Dunames Dark Witch}
  - {activate: Honest, at: damage-calculation}
expect: {value: 1800, A: {graveyard: [Summoned Skull]}}
---
id: disputes-king-tiger-wanghu-1
title: King Tiger Wanghu is link 1 and the summoned monster's optional trigger link 2
question: I normal summon Armageddon Knight against King Tiger Wanghu and use the Knight's effect. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
note: The page makes Wanghu a mandatory trigger that answers the summon. The order is the general one, mandatory before optional.
A: {hand: [Armageddon Knight], deck: [Summoned Skull, 10]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Summoned Skull}
expect: {value: [King Tiger Wanghu, Armageddon Knight], A: {graveyard: [Summoned Skull, Armageddon Knight]}}
---
id: disputes-krebons-1
title: Krebons pays and activates at the attack declaration
question: Krebons is attacked. When is its effect to negate the attack activated and paid for?
asks: {when: {activates: Krebons}}
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Krebons]}
play:
  - {attack: Battle Ox, target: Krebons}
  - {activate: Krebons}
expect: {value: [attack-declaration], B: {life: 7200, monsters: [Krebons]}}
---
id: disputes-kuraz-the-light-monarch-1
title: Kuraz destroys the target that is left, and only that one gives a draw
question: Kuraz the Light Monarch targets two of my monsters, and I return one to my hand in response. Is the other still destroyed?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/k/kuraz-the-light-monarch.html
A: {monsters: [Mystical Elf], hand: [Kuraz the Light Monarch]}
B: {monsters: [Battle Ox, Celtic Guardian], spells: [Compulsory Evacuation Device], deck: [Kuriboh, 10]}
play:
  - {summon: Kuraz the Light Monarch, tribute: Mystical Elf}
  - {activate: Kuraz the Light Monarch, target: [Battle Ox, Celtic Guardian], choose: yes}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes, B: {hand: [Celtic Guardian, Kuriboh]}}
---
id: disputes-level-eater-1
title: Level Eater still lowers the level when it has left the graveyard
question: Level Eater targets the level 6 Summoned Skull, and D.D. Crow banishes Level Eater in response. What level is Summoned Skull?
asks: {level: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/l/level-eater.html
A: {monsters: [Summoned Skull], graveyard: [Level Eater]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Level Eater, target: Summoned Skull}
  - {activate: D.D. Crow, target: Level Eater}
expect: {value: 5, A: {banished: [Level Eater]}}
---
id: disputes-machina-gearframe-1
title: Machina Gearframe's search is link 1 and a trap that answers its summon link 2
question: I normal summon Machina Gearframe and search, and my opponent answers the summon with Trap Hole. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {hand: [Machina Gearframe], deck: [Machina Fortress, 10]}
B: {spells: [Trap Hole]}
play:
  - {summon: Machina Gearframe}
  - {activate: Machina Gearframe, effect: search}
  - {activate: Trap Hole}
expect: {value: [Machina Gearframe, Trap Hole], A: {hand: [Machina Fortress], graveyard: [Machina Gearframe]}}
---
id: disputes-machina-peacekeeper-1
title: An equipped Machina Peacekeeper searches when its monster is turned face-down
question: Book of Moon turns face-down the monster that Machina Peacekeeper is equipped to. Can Peacekeeper search for a union?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-peacekeeper.html
A: {monsters: [Mechanicalchaser, Machina Peacekeeper], deck: [Machina Gearframe, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Machina Peacekeeper, effect: equip, target: Mechanicalchaser}
  - resolve
  - {activate: Book of Moon, target: Mechanicalchaser}
  - {activate: Machina Peacekeeper, effect: search}
expect: {answer: yes, A: {hand: [Machina Gearframe], graveyard: [Machina Peacekeeper]}}
---
id: disputes-magical-hats-1
title: Magical Hats needs no attack, only the opponent's battle phase
question: Can I activate Magical Hats in my opponent's battle phase before any attack is declared?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force]}
expect: {answer: yes}
---
id: disputes-magical-hats-2
title: Magical Hats cannot be activated in the damage step
question: My monster is attacked. Can I activate Magical Hats once the damage step has started?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {attack: Battle Ox, target: Mystical Elf}
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force], at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: disputes-my-body-as-a-shield-1
title: My Body as a Shield cannot answer Royal Oppression against a synchro summon
question: A face-up Royal Oppression is used to negate my synchro summon. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
note: The page asks for a monster on the field. That one being summoned is not yet there is ruled on the pages of Stardust Dragon and Prime Material Dragon.
A: {monsters: [Plaguespreader Zombie, Celtic Guardian], extra: [Goyo Guardian], hand: [My Body as a Shield]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
  - {activate: Royal Oppression}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 3}
