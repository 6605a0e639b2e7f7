# Yu-Gi-Oh!: public rulings on how two rules meet.
# The cases are model-labelled from the cited pages.
id: interplay-virus-after-allure
title: Under the virus, Allure of Darkness finishes before the drawn monsters are checked
question: Is Sangan banished?
asks: {banished: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
turn: B
A:
  monsters: [Summoned Skull]
  spells: [Deck Devastation Virus]
B:
  hand: [Allure of Darkness]
  deck: [Sangan, Celtic Guardian, 5]
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- resolve
- {activate: Allure of Darkness, choose: Sangan}
expect:
  answer: yes
  B:
    hand: []
    banished: [Sangan]
    graveyard: [Allure of Darkness, Celtic Guardian]
---
id: interplay-catastor-against-two-attributes
title: Catastor triggers against Light and Darkness Dragon, which is also LIGHT
question: Does Catastor activate?
asks: {activates: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A:
  monsters: [Ally of Justice Catastor]
B:
  monsters: [Light and Darkness Dragon]
  spells: []
play:
- {attack: Ally of Justice Catastor, target: Light and Darkness Dragon}
expect:
  answer: yes
  chains:
  - [Ally of Justice Catastor, Light and Darkness Dragon]
  A:
    monsters: []
    graveyard: [Ally of Justice Catastor]
    life: 7900
  B:
    monsters:
    - {card: Light and Darkness Dragon, atk: 2300}
---
id: interplay-gemini-under-skill-drain
title: A gemini cannot have its second summon under Skill Drain
question: May it be summoned again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/misc/gemini-monsters-gigaplant-elemental-hero-neos-alius-etc.html
A:
  monsters: [Gigaplant]
B:
  spells:
  - {card: Skill Drain, position: face-up}
play:
- {summon: Gigaplant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: interplay-prodigy-negated-summon
title: Infernal Prodigy does not draw when the tribute summon is negated
question: Does Infernal Prodigy activate?
asks: {activates: Evil HERO Infernal Prodigy}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A:
  monsters: [Evil HERO Infernal Prodigy]
  hand: [Destiny HERO - Malicious]
B:
  spells: [Solemn Judgment]
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: Solemn Judgment}
- {phase: draw}
expect:
  answer: no
  chains:
  - [Solemn Judgment]
  A:
    hand: []
---
id: interplay-torrential-face-down-summon
title: Torrential Tribute may answer a face-down special summon
question: May Torrential Tribute be used?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A:
  monsters:
  - {card: Super-Nimble Mega Hamster, position: set}
  deck: ['Ryko, Lightsworn Hunter', 5]
B:
  spells: [Torrential Tribute]
play:
- {flip_summon: Super-Nimble Mega Hamster}
- {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
- resolve
- {activate: Torrential Tribute}
expect:
  answer: yes
  A:
    monsters: []
    graveyard: [Super-Nimble Mega Hamster, 'Ryko, Lightsworn Hunter']
---
id: interplay-soul-exchange-self-tribute
title: After Soul Exchange a monster cannot tribute itself as a cost
question: May Exiled Force tribute itself?
asks: legal
ruleset: modern
source: https://github.com/Fluorohydride/ygopro/issues/2251
A:
  monsters: [Exiled Force]
  hand: [Soul Exchange]
B:
  monsters: [Luster Dragon, Celtic Guardian]
play:
- {activate: Soul Exchange, target: Luster Dragon}
- resolve
- {activate: Exiled Force, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: interplay-soul-exchange-ritual
title: A face-up target of Soul Exchange may be the tribute for a ritual summon
source: https://github.com/ProjectIgnis/CardScripts/pull/1002
question: May Mystical Elf be the tribute?
asks: legal
ruleset: modern
A:
  hand: [Soul Exchange, Black Illusion Ritual, Relinquished]
B:
  monsters: [Mystical Elf]
play:
- {activate: Soul Exchange, target: Mystical Elf}
- resolve
- activate: Black Illusion Ritual
  choose: [Relinquished, Mystical Elf]
expect:
  answer: yes
  A:
    monsters: [Relinquished]
  B:
    monsters: []
    graveyard: [Mystical Elf]
---
id: interplay-soul-exchange-ritual-face-down
title: A face-down target of Soul Exchange cannot be the tribute for a ritual summon
source: https://github.com/Fluorohydride/ygopro-scripts/issues/2081
question: May the set monster be the tribute?
asks: legal
ruleset: modern
A:
  hand: [Soul Exchange, Black Illusion Ritual, Relinquished]
B:
  monsters:
  - {card: Mystical Elf, position: set}
play:
- {activate: Soul Exchange, target: Mystical Elf}
- resolve
- activate: Black Illusion Ritual
  choose: [Relinquished, Mystical Elf]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: interplay-mill-cost-iron-wall
title: A cost that mills may be paid under Macro Cosmos while Imperial Iron Wall applies
source: https://github.com/Fluorohydride/ygopro-core/pull/349
question: May Card Trooper pay?
asks: legal
ruleset: modern
A:
  monsters: [Card Trooper]
  deck: [Celtic Guardian, 10]
B:
  spells:
  - {card: Macro Cosmos, position: face-up}
  - {card: Imperial Iron Wall, position: face-up}
play:
- {activate: Card Trooper, effect: mill, choose: 1}
expect:
  answer: yes
  A:
    monsters:
    - {card: Card Trooper, atk: 900}
    graveyard: [Celtic Guardian]
---
id: edison-public-barrel-behind-the-door-4
title: Barrel Behind the Door cannot answer Ceasefire while every monster is face-down
question: Only set monsters are on the field. Can Barrel Behind the Door be chained to Ceasefire?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Ceasefire], monsters: [{card: Sangan, position: set}]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Ceasefire}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-barrel-behind-the-door-8
title: Barrel Behind the Door answers a life gain under Bad Reaction to Simochi
question: My opponent has Bad Reaction to Simochi and plays Upstart Goblin. Can I chain Barrel Behind the Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Upstart Goblin}
  - {activate: Barrel Behind the Door}
expect: {answer: yes, A: {life: 7000}, B: {life: 8000}}
---
id: edison-public-black-garden-6
title: Shrink wipes out the halving of Black Garden
question: Black Garden halved my Warwolf, and Shrink is used on it. What is its ATK in the next turn?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf, Shrink], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - resolve
  - {activate: Shrink, target: Gene-Warped Warwolf}
  - {phase: draw}
expect: {value: 2000}
---
id: edison-public-black-garden-7
title: Megamorph overrides the halving of Black Garden
question: Black Garden halved my Warwolf, and I equip Megamorph with less life. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {life: 4000, hand: [Gene-Warped Warwolf, Megamorph], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - {activate: Megamorph, target: Gene-Warped Warwolf}
expect: {value: 4000}
---
id: edison-public-destiny-hero-diamond-dude-5
title: Gold Sarcophagus through Diamond Dude never gives the card
question: I use a Gold Sarcophagus that Destiny HERO - Diamond Dude revealed. Where is the banished card two turns later?
asks: {where: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Gold Sarcophagus, Celtic Guardian, Sangan, Gene-Warped Warwolf, Gene-Warped Warwolf, Gene-Warped Warwolf]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Gold Sarcophagus, choose: Sangan}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-public-geartown-2
title: Geartown triggers when a field spell is set over it
question: I set a field spell over my Geartown. Do I summon?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, position: face-up}], hand: [Necrovalley], deck: [Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {set: Necrovalley}
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-gravity-bind-2
title: Dimensional Prison still banishes when Gravity Bind is chained
question: I chain Gravity Bind to the Dimensional Prison aimed at my attacker. Is it still banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Gravity Bind]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Dimensional Prison, target: Gene-Warped Warwolf}
  - {activate: Gravity Bind}
expect: {answer: yes}
---
id: edison-public-interdimensional-matter-transporter-2
title: A Plaguespreader that revived itself does not return from the Transporter
question: I use Interdimensional Matter Transporter on a Plaguespreader Zombie that revived itself. Where is it after the end phase?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Plaguespreader Zombie}
  - {phase: draw}
expect: {value: banished}
---
id: edison-public-interdimensional-matter-transporter-5
title: A spirit still goes to the hand after the Transporter
question: I summon Asura Priest and banish it with Interdimensional Matter Transporter. Where is it after the end phase?
asks: {where: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {hand: [Asura Priest], spells: [Interdimensional Matter Transporter]}
play:
  - {summon: Asura Priest}
  - {activate: Interdimensional Matter Transporter, target: Asura Priest}
  - {phase: draw}
expect: {value: hand}
---
id: edison-public-king-tiger-wanghu-4
title: Wanghu triggers on a face-down summon and destroys nothing
question: The Shallow Grave summons monsters face-down. Does King Tiger Wanghu destroy them?
asks: {destroyed: any}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {monsters: [King Tiger Wanghu], graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: no, chains: [[The Shallow Grave], [King Tiger Wanghu]]}
---
id: edison-public-lava-golem-1
title: Lava Golem's owner cannot answer it with Bottomless Trap Hole
question: I give my opponent Lava Golem. Can I use my Bottomless Trap Hole on it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem], spells: [Bottomless Trap Hole]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-lava-golem-4
title: Lava Golem cannot replace other types under Rivalry of Warlords
question: Can I tribute two Warriors for Lava Golem under Rivalry of Warlords?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem]}
B: {monsters: [Celtic Guardian, Axe Raider], spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Axe Raider]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-neo-spacian-dark-panther-6
title: Dark Panther never returns from Strike Ninja's effect
question: Neo-Spacian Dark Panther copies Strike Ninja and banishes itself. Where is it after the end phase?
asks: {where: Neo-Spacian Dark Panther}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther], graveyard: [Sangan, Kuriboh]}
B: {monsters: [Strike Ninja]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Strike Ninja}
  - resolve
  - {activate: Neo-Spacian Dark Panther, cost: [Sangan, Kuriboh]}
  - {phase: draw}
expect: {value: banished}
---
id: edison-public-phantom-of-chaos-5
title: Phantom of Chaos does not take on Debris Dragon's limits as a material
question: Phantom of Chaos copies Debris Dragon. Can it be a material for Goyo Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos, Plaguespreader Zombie], graveyard: [Debris Dragon], extra: [Goyo Guardian]}
play:
  - {activate: Phantom of Chaos, target: Debris Dragon}
  - {special_summon: Goyo Guardian, cost: [Phantom of Chaos, Plaguespreader Zombie]}
expect: {answer: yes}
---
id: edison-public-embodiment-of-apophis-5
title: My Body as a Shield cannot save Apophis from Heavy Storm
question: Can I chain My Body as a Shield to Heavy Storm to save Embodiment of Apophis?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Heavy Storm]}
B: {spells: [Embodiment of Apophis, My Body as a Shield]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Heavy Storm}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-summon-limit-4
title: A summoning effect that Skill Drain negates counts for Summon Limit
question: Under Summon Limit I summon Debris Dragon, whose effect Skill Drain negates. Can I flip summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Debris Dragon], monsters: [{card: Mystical Elf, position: set}], graveyard: [Kuriboh]}
B: {spells: [{card: Summon Limit, position: face-up}, {card: Skill Drain, position: face-up}]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: Kuriboh}
  - resolve
  - {flip_summon: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-superalloy-beast-raptinus-2
title: A second attack that Raptinus allowed stops when it goes
question: Raptinus is turned face-down during Chthonian Emperor Dragon's second attack. How much damage do the two attacks deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/superalloy-beast-raptinus.html
phase: battle
A: {monsters: [Superalloy Beast Raptinus, Chthonian Emperor Dragon]}
B: {spells: [Book of Moon]}
play:
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
  - {activate: Book of Moon, target: Superalloy Beast Raptinus}
expect: {value: 2400}
---
id: edison-public-diffusion-wave-motion-2
title: Diffusion Wave-Motion cannot be activated under Swords of Revealing Light
question: Can I activate Diffusion Wave-Motion while the opponent has Swords of Revealing Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian], spells: [{card: Swords of Revealing Light, position: face-up}]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-sea-dragon-lord-gishilnodon-3
title: Gishilnodon sheds Gale's halving of its ATK
question: Gale halved Gishilnodon, whose effect then made it 3000. What is its ATK in the next turn?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Sea Dragon Lord Gishilnodon], spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Blackwing - Gale the Whirlwind}
  - {phase: draw}
expect: {value: 2300, B: {monsters: [{card: Sea Dragon Lord Gishilnodon, def: 900}]}}
---
id: edison-public-vandalgyon-the-dark-dragon-lord-4
title: Van'Dalgyon goes by the last counter trap to resolve
question: I negate their spell with Dark Bribe, and their Seven Tools with Solemn Judgment. Does Van'Dalgyon deal 1500?
asks: {damage: A, is: 1500}
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
A: {hand: [Upstart Goblin], spells: [Seven Tools of the Bandit]}
B: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Dark Bribe, Solemn Judgment]}
play:
  - {activate: Upstart Goblin}
  - {activate: Dark Bribe}
  - {activate: Seven Tools of the Bandit}
  - {activate: Solemn Judgment}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
expect: {answer: yes, chains: [[Upstart Goblin, Dark Bribe, Seven Tools of the Bandit, Solemn Judgment], [Van'Dalgyon the Dark Dragon Lord], [Van'Dalgyon the Dark Dragon Lord]]}
---
id: edison-public-gb-hunter-1
title: Compulsory Evacuation Device cannot target a synchro monster under G.B. Hunter
question: Can I use Compulsory Evacuation Device on Stardust Dragon while G.B. Hunter is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {monsters: [G.B. Hunter], spells: [Compulsory Evacuation Device]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Compulsory Evacuation Device, target: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gb-hunter-2
title: Bait Doll cannot be activated under G.B. Hunter
question: Can I activate Bait Doll while G.B. Hunter is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {hand: [Bait Doll]}
B: {monsters: [G.B. Hunter], spells: [Mirror Force]}
play:
  - {activate: Bait Doll, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-koaki-meiru-drago-1
title: Future Fusion cannot show a DARK monster under Drago
question: Can I activate Future Fusion for Chimeratech Overdragon under Koa'ki Meiru Drago?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {hand: [Future Fusion], deck: [Cyber Dragon, Mechanicalchaser, 10], extra: [Chimeratech Overdragon]}
B: {monsters: [Koa'ki Meiru Drago]}
play:
  - {activate: Future Fusion, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-astral-barrier-1
title: Astral Barrier cannot make a direct attack of one that may not be direct
question: A fusion monster from Magical Scientist attacks my monster. Can Astral Barrier make me take the attack instead?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/astral-barrier.html
A: {monsters: [Magical Scientist], extra: [Flame Swordsman]}
B: {monsters: [Mystical Elf], spells: [{card: Astral Barrier, position: face-up}]}
play:
  - {activate: Magical Scientist, choose: Flame Swordsman}
  - {phase: battle}
  - {attack: Flame Swordsman, target: Mystical Elf}
  - {activate: Astral Barrier}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-autonomous-action-unit-2
title: The monster of Autonomous Action Unit comes back from Dimensionhole to its owner
question: I use Dimensionhole on the monster that I took with Autonomous Action Unit. How many monsters does its owner have when it returns?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/autonomous-action-unit.html
A: {hand: [Autonomous Action Unit, Dimensionhole]}
B: {graveyard: [Celtic Guardian]}
play:
  - {activate: Autonomous Action Unit, target: Celtic Guardian}
  - resolve
  - {activate: Dimensionhole, target: Celtic Guardian}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 1}
---
id: edison-public-nightmare-wheel-4
title: Nightmare Wheel is destroyed when Relinquished absorbs its monster
question: Relinquished absorbs the monster under Nightmare Wheel. Is Nightmare Wheel destroyed?
asks: {destroyed: Nightmare Wheel}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {monsters: [Relinquished], spells: [Nightmare Wheel]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Relinquished, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-archlord-kristya-5
title: Kristya goes to the graveyard under G.B. Hunter
question: Smashing Ground destroys Kristya while G.B. Hunter is face-up. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], monsters: [G.B. Hunter]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: graveyard}
---
id: thorn-after-the-link
title: Magical Thorn deals its damage once the whole effect has resolved
question: Card Destruction makes my opponent discard at 500 life under Magical Thorn. Do they draw first?
asks: {draws: B}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/m/magical-thorn.html
A: {hand: [Card Destruction, Sangan], spells: [{card: Magical Thorn, position: face-up}]}
B: {life: 500, hand: [Mystical Elf]}
play: [{activate: Card Destruction}]
expect: {answer: yes, winner: A}
---
id: big-burn-under-necrovalley
title: Big Burn may be activated under Necrovalley, and banishes nothing
question: Necrovalley is face-up. Can I chain Big Burn to Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/big-burn.html
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {spells: [Big Burn, {card: Necrovalley, position: face-up}]}
play: [{activate: Call of the Haunted, target: Celtic Guardian}, {activate: Big Burn}]
expect: {answer: yes, A: {banished: []}}
---
id: double-spell-under-necrovalley
title: Double Spell cannot be used under Necrovalley
question: Necrovalley is face-up. Can I activate Double Spell?
asks: legal
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/d/double-spell.html
A: {hand: [Double Spell, Fissure]}
B: {spells: [{card: Necrovalley, position: face-up}], graveyard: [Pot of Greed]}
play: [{activate: Double Spell, target: Pot of Greed}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: pharaohs-treasure-misses
title: Pharaoh's Treasure misses the timing when Graceful Charity draws it
question: I draw my face-up Pharaoh's Treasure with Graceful Charity. Does it activate?
asks: {misses-timing: Pharaoh's Treasure}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/p/pharaohs-treasure.html
A: {hand: [Graceful Charity], spells: [Pharaoh's Treasure], deck: [Celtic Guardian, Mystical Elf], graveyard: [Jinzo]}
play: [{activate: Pharaoh's Treasure}, resolve, {activate: Graceful Charity, choose: [Celtic Guardian, Mystical Elf]}]
expect: {answer: yes, A: {hand: [Pharaoh's Treasure]}}
---
id: curse-of-darkness-destroyed-in-chain
title: A spell deals the damage of Curse of Darkness though a later link destroys that card
question: I activate Pot of Greed, and chain Mystical Space Typhoon on Curse of Darkness. How much damage do I take?
asks: {damage: A}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/c/curse-of-darkness.html
A: {hand: [Pot of Greed, Mystical Space Typhoon]}
B: {spells: [{card: Curse of Darkness, position: face-up}]}
play: [{activate: Pot of Greed}, {activate: Mystical Space Typhoon, target: Curse of Darkness}]
expect: {value: 2000}
---
id: flip-flop-frog-reset
title: Flip Flop Frog may set itself again once another card has set it
question: Flip Flop Frog has set itself. Books turn it up, down and up. Can it set itself again?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/flip-flop-frog.html
A: {monsters: [Flip Flop Frog], hand: [Book of Taiyou, Book of Taiyou, Book of Moon]}
play:
  - {activate: Flip Flop Frog, effect: hide}
  - {activate: Book of Taiyou}
  - resolve
  - {activate: Book of Moon}
  - {activate: Book of Taiyou}
  - {activate: Flip Flop Frog, effect: hide}
expect:
  answer: yes
  under: {modern: {answer: no, verdict: illegal, stopped_at: 6}}
---
id: infernal-prodigy-tributed-twice
title: Infernal Prodigy draws only once when it was tributed for two HEROes in a turn
question: I tribute Infernal Prodigy for a HERO, revive it, and tribute it for a second HERO. How many cards do I draw in the end phase?
asks: {how-many: {draws: A}}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A:
  monsters: [Evil HERO Infernal Prodigy]
  hand: [Destiny HERO - Malicious, Destiny HERO - Dasher, Double Summon]
  spells: [Call of the Haunted]
play:
  - {activate: Double Summon}
  - {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
  - {activate: Call of the Haunted, target: Evil HERO Infernal Prodigy}
  - {summon: Destiny HERO - Dasher, tribute: Evil HERO Infernal Prodigy}
  - {phase: draw}
expect: {value: 1}
