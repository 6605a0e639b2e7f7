# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-airknight-parshath-1
title: Airknight Parshath draws nothing through Waboku
question: Airknight Parshath attacks directly and the opponent uses Waboku. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [Airknight Parshath]}
B: {spells: [Waboku]}
play:
  - {attack: Airknight Parshath}
  - {activate: Waboku}
expect: {answer: no, B: {life: 8000}}
---
id: edison-public-airknight-parshath-2
title: Airknight Parshath draws when a weaker monster attacks into it
question: Celtic Guardian attacks my Airknight Parshath and its controller takes damage. Do I draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Airknight Parshath]}
play:
  - {attack: Celtic Guardian, target: Airknight Parshath}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-public-airknight-parshath-3
title: Airknight Parshath draws before Ryko destroys it
question: Airknight Parshath pierces a set Ryko, whose effect destroys it. Do I still draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [Airknight Parshath]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Airknight Parshath, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Airknight Parshath}
expect: {answer: yes, chains: [[Airknight Parshath], ['Ryko, Lightsworn Hunter']], B: {life: 6200}}
---
id: edison-public-allure-of-darkness-1
title: Allure of Darkness cannot be activated under Imperial Iron Wall
question: Can I activate Allure of Darkness while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
A: {hand: [Allure of Darkness, Sangan]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
  - {activate: Allure of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-allure-of-darkness-2
title: Allure of Darkness must banish the only DARK monster in the hand
question: Dark Armed Dragon is my only DARK monster after I draw for Allure of Darkness. Do I have to banish it?
asks: {banished: Dark Armed Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
A: {hand: [Allure of Darkness, Dark Armed Dragon], deck: [Celtic Guardian, Mystical Elf, 10]}
B: {}
play:
  - {activate: Allure of Darkness}
expect: {answer: yes, A: {hand: [Celtic Guardian, Mystical Elf]}}
---
id: edison-public-ally-of-justice-catastor-1
title: Catastor battles a DARK monster as usual
question: Caius attacks Ally of Justice Catastor. Does Catastor's effect destroy Caius?
asks: {destroyed: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Caius the Shadow Monarch]}
B: {monsters: [Ally of Justice Catastor]}
play:
  - {attack: Caius the Shadow Monarch, target: Ally of Justice Catastor}
expect: {answer: no, B: {graveyard: [Ally of Justice Catastor]}}
---
id: edison-public-ally-of-justice-catastor-2
title: Catastor triggers against Light and Darkness Dragon, which is also LIGHT
question: Does Ally of Justice Catastor activate when it battles Light and Darkness Dragon?
asks: {activates: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {attack: Ally of Justice Catastor, target: Light and Darkness Dragon}
expect: {answer: yes}
---
id: edison-public-ally-of-justice-catastor-3
title: Stardust Dragon can negate Catastor in the damage step
question: Ally of Justice Catastor attacks Stardust Dragon. Can Stardust negate the effect and destroy Catastor?
asks: {destroyed: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Stardust Dragon]}
play:
  - {attack: Ally of Justice Catastor, target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect: {answer: yes, chains: [[Ally of Justice Catastor, Stardust Dragon]]}
---
id: edison-public-ally-of-justice-catastor-4
title: Catastor's effect deals no battle damage
question: Ally of Justice Catastor attacks an attack position Celtic Guardian. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Ally of Justice Catastor, target: Celtic Guardian}
expect: {value: 0, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-ally-of-justice-catastor-5
title: A set Ryko attacked by Catastor gets its flip effect
question: Ally of Justice Catastor attacks a set Ryko. Can Ryko destroy Catastor?
asks: {destroyed: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Ally of Justice Catastor, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Ally of Justice Catastor}
expect: {answer: yes, chains: [['Ryko, Lightsworn Hunter']]}
---
id: edison-public-ancient-fairy-dragon-1
title: Ancient Fairy Dragon's summon costs the battle phase even under Skill Drain
question: Skill Drain is chained to Ancient Fairy Dragon's summoning effect. Can I still enter the battle phase and attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon], hand: [Celtic Guardian]}
B: {spells: [Skill Drain]}
play:
  - {activate: Ancient Fairy Dragon, effect: summon}
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Ancient Fairy Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-ancient-fairy-dragon-2
title: The battle phase stays when Divine Wrath negates Ancient Fairy Dragon
question: Divine Wrath negates Ancient Fairy Dragon's summoning effect. Can my other monster attack this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon, Gene-Warped Warwolf], hand: [Celtic Guardian]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Ancient Fairy Dragon, effect: summon}
  - {activate: Divine Wrath, cost: Mystical Elf}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-ancient-fairy-dragon-3
title: Ancient Fairy Dragon destroys a set field spell and gains 1000 life
question: Can Ancient Fairy Dragon destroy the opponent's face-down Necrovalley?
asks: {destroyed: Necrovalley}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon]}
B: {spells: [Necrovalley]}
play:
  - {activate: Ancient Fairy Dragon, effect: destroy}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-public-ancient-fairy-dragon-4
title: Ancient Fairy Dragon gains no life when the field spell is already gone
question: Mystical Space Typhoon destroys the only field spell in response to Ancient Fairy Dragon. Do I still gain 1000 life?
asks: {gains-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
A: {monsters: [Ancient Fairy Dragon], deck: [Ancient Forest, 10]}
B: {spells: [{card: Necrovalley, position: face-up}, Mystical Space Typhoon]}
play:
  - {activate: Ancient Fairy Dragon, effect: destroy}
  - {activate: Mystical Space Typhoon, target: Necrovalley}
expect: {answer: no, A: {hand: []}}
---
id: edison-public-ancient-forest-1
title: Ancient Forest destroyed in the chain changes no position
question: Dust Tornado is chained to Ancient Forest and destroys it. Do defense position monsters still change to attack position?
asks: {turned: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
A: {hand: [Ancient Forest]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Dust Tornado]}
play:
  - {activate: Ancient Forest}
  - {activate: Dust Tornado, target: Ancient Forest}
expect: {answer: no, A: {graveyard: [Ancient Forest]}}
---
id: edison-public-ancient-forest-2
title: Stardust Dragon can negate Ancient Forest at the end of the battle phase
question: Can Stardust Dragon be chained when Ancient Forest would destroy the monsters that attacked?
asks: {negated: Ancient Forest}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Stardust Dragon, Celtic Guardian]}
B: {spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {phase: main2}
  - {activate: Stardust Dragon, at: end-step}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-ancient-forest-3
title: Starlight Road answers Ancient Forest when two monsters attacked
question: Two of my monsters attacked under Ancient Forest. Can I chain Starlight Road to its destruction effect?
asks: {negated: Ancient Forest}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Starlight Road]}
B: {spells: [{card: Ancient Forest, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {attack: Gene-Warped Warwolf}
  - {phase: main2}
  - {activate: Starlight Road, at: end-step}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}}
---
id: edison-public-ancient-forest-4
title: Ancient Forest destroys an attacker that Battle Fader stopped
question: Battle Fader stops a direct attack under Ancient Forest. Is the attacker destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [{card: Ancient Forest, position: face-up}], hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
expect: {answer: yes}
---
id: edison-public-ancient-forest-5
title: Ancient Forest destroys an attacker that Enemy Controller turned
question: Enemy Controller turns the attacker to defense position. Does Ancient Forest still destroy it?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [{card: Ancient Forest, position: face-up}, Enemy Controller]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Enemy Controller, effect: 1, target: Gene-Warped Warwolf}
  - {phase: main2}
expect: {answer: yes}
---
id: edison-public-ancient-forest-6
title: A Gladiator Beast may tag out before its controller's Ancient Forest destroys it
question: I control Ancient Forest and attacked with Gladiator Beast Laquari. Can Laquari tag out first?
asks: {to-deck: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-forest.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [{card: Ancient Forest, position: face-up}], deck: [Gladiator Beast Hoplomus, 10]}
B: {}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes, A: {monsters: [Gladiator Beast Hoplomus]}}
---
id: edison-public-armageddon-knight-1
title: Armageddon Knight banishes the DARK monster under Macro Cosmos
question: I summon Armageddon Knight while Macro Cosmos is face-up. Where does the monster from my deck go?
asks: {where: Necro Gardna}
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Armageddon Knight], deck: [Necro Gardna, 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Necro Gardna}
expect: {value: banished}
---
id: edison-public-armageddon-knight-2
title: Armageddon Knight negated by Pulling the Rug sends nothing
question: Pulling the Rug negates Armageddon Knight. Is a DARK monster still sent to the graveyard?
asks: {to-graveyard: Necro Gardna}
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Armageddon Knight], deck: [Necro Gardna, 10]}
B: {spells: [Pulling the Rug]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight}
  - {activate: Pulling the Rug}
expect: {answer: no, A: {graveyard: [Armageddon Knight]}}
---
id: edison-public-armageddon-knight-3
title: Armageddon Knight still sends when Torrential Tribute is chained
question: Torrential Tribute is chained to Armageddon Knight's effect. Do I still send a DARK monster?
asks: {to-graveyard: Necro Gardna}
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
A: {hand: [Armageddon Knight], deck: [Necro Gardna, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Necro Gardna}
  - {activate: Torrential Tribute}
expect: {answer: yes, chains: [[Armageddon Knight, Torrential Tribute]]}
---
id: edison-public-armory-arm-1
title: Armory Arm goes to the graveyard when its target leaves in the chain
question: Compulsory Evacuation Device returns the monster that Armory Arm is about to equip to. Where does Armory Arm end up?
asks: {where: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Armory Arm, Celtic Guardian]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Armory Arm, effect: equip, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-public-armory-arm-2
title: Armory Arm may equip itself under Cold Wave and gives its 1000 ATK
question: After Cold Wave, Armory Arm equips itself to Celtic Guardian. What is Celtic Guardian's ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Armory Arm, Celtic Guardian], hand: [Cold Wave]}
B: {}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Armory Arm, effect: equip, target: Celtic Guardian}
expect: {value: 2400}
---
id: edison-public-armory-arm-3
title: Cold Wave stops the damage from an equipped Armory Arm
question: Under Cold Wave, a monster equipped with Armory Arm destroys a monster by battle. Does Armory Arm inflict its damage?
asks: {damaged: B, by: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Armory Arm, Gene-Warped Warwolf], hand: [Cold Wave]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Cold Wave}
  - resolve
  - {activate: Armory Arm, effect: equip, target: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, B: {life: 6400}}
---
id: edison-public-armory-arm-4
title: Armory Arm stays with its controller when the equipped monster changes sides
question: Enemy Controller takes the monster that my Armory Arm is equipped to. Does Armory Arm change control too?
asks: {changes-sides: Armory Arm}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Armory Arm, Celtic Guardian]}
B: {monsters: [Mystical Elf], spells: [Enemy Controller]}
play:
  - {activate: Armory Arm, effect: equip, target: Celtic Guardian}
  - resolve
  - {activate: Enemy Controller, effect: 2, cost: Mystical Elf, target: Celtic Guardian}
expect: {answer: no, A: {spells: [Armory Arm]}, B: {monsters: [{card: Celtic Guardian, atk: 2400}]}}
---
id: edison-public-axe-of-despair-1
title: Axe of Despair returns to the deck under Necrovalley
question: Axe of Despair is destroyed while Necrovalley is face-up. Can I tribute a monster to put it on top of my deck?
asks: {to-deck: Axe of Despair}
ruleset: edison
source: https://edisonrul.ing/cards/a/axe-of-despair.html
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [{card: Necrovalley, position: face-up}, Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Axe of Despair}
  - resolve
  - {activate: Axe of Despair, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-axe-of-despair-2
title: Axe of Despair cannot tribute a monster that was destroyed with it
question: Mirror Force destroys all my monsters, one of them with Axe of Despair. Can I tribute one of them to return the Axe?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/axe-of-despair.html
phase: battle
A: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Mirror Force]}
play:
  - {attack: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Axe of Despair, cost: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
