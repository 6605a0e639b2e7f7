# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-summoner-of-illusions-1
title: Summoner of Illusions takes no tribute when the extra deck is empty
question: I flip Summoner of Illusions with no fusion monster to summon. Must I still tribute?
asks: {tributed: any}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian]}
B: {}
play:
  - {flip_summon: Summoner of Illusions}
expect: {answer: no}
---
id: edison-public-summoner-of-illusions-2
title: Book of Moon keeps the fusion monster of Summoner of Illusions
question: I turn the monster from Summoner of Illusions face-down. Is it destroyed in the end phase?
asks: {destroyed: Flame Swordsman}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], hand: [Book of Moon], extra: [Flame Swordsman]}
B: {}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Summoner of Illusions, cost: Celtic Guardian, choose: Flame Swordsman}
  - resolve
  - {activate: Book of Moon, target: Flame Swordsman}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-blade-knight-1
title: A set monster beside Blade Knight lets flip effects through
question: Blade Knight destroys a set Man-Eater Bug while I also have a set monster. Does the Bug work?
asks: {destroyed: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight, {card: Mystical Elf, position: set}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Blade Knight, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Blade Knight}
expect: {answer: yes}
---
id: edison-public-blade-knight-2
title: A lone Blade Knight negates every effect of the flip monster that it destroys
question: Blade Knight alone destroys a set Slate Warrior. What is its ATK afterwards, with no hand?
asks: {atk: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight]}
B: {monsters: [{card: Slate Warrior, position: set}]}
play:
  - {attack: Blade Knight, target: Slate Warrior}
expect: {value: 2000}
---
id: edison-public-blade-knight-3
title: Blade Knight stops Spear Cretin
question: Blade Knight alone destroys a set Spear Cretin. Is anything revived?
asks: {summoned: any}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Mystical Elf]}
play:
  - {attack: Blade Knight, target: Spear Cretin}
expect: {answer: no}
---
id: edison-public-great-shogun-shien-1
title: Shien allows one spell or trap in all, not one of each
question: I used a spell against Shien. Can I use a trap in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [Jar of Greed]}
B: {monsters: [Great Shogun Shien]}
play:
  - {activate: Upstart Goblin}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-great-shogun-shien-2
title: A negated activation does not count for Shien
question: Dark Bribe negated my spell under Shien. Can I activate another card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [Jar of Greed]}
B: {monsters: [Great Shogun Shien], spells: [Dark Bribe]}
play:
  - {activate: Upstart Goblin}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-3
title: Shien does not count a card from before it arrived
question: The opponent used a trap, and then I summoned Shien. Can they use one more?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {monsters: [The Six Samurai - Yaichi, The Six Samurai - Zanji], hand: [Great Shogun Shien]}
B: {spells: [Jar of Greed, Compulsory Evacuation Device]}
play:
  - {activate: Jar of Greed}
  - resolve
  - {special_summon: Great Shogun Shien}
  - {activate: Compulsory Evacuation Device, target: Great Shogun Shien}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-4
title: Shien does not limit the effects of face-up traps
question: I have used my one card under Shien. Can I still use my face-up Skull Lair?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Upstart Goblin], spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [Great Shogun Shien, Kuriboh]}
play:
  - {activate: Upstart Goblin}
  - resolve
  - {activate: Skull Lair, cost: Celtic Guardian, target: Kuriboh}
expect: {answer: yes}
---
id: edison-public-great-shogun-shien-5
title: Shien cannot pass its destruction to a Samurai that is destroyed with it
question: Lightning Vortex hits Shien and Yaichi. Can Yaichi be destroyed in Shien's place?
asks: {destroyed: Great Shogun Shien}
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Lightning Vortex, Celtic Guardian]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Yaichi]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian, choose: The Six Samurai - Yaichi}
expect: {answer: yes}
---
id: edison-public-appropriate-1
title: Two copies of Appropriate draw four cards
question: I have two copies of Appropriate face-up and the opponent uses Jar of Greed. How many cards do I draw?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/appropriate.html
A: {spells: [Jar of Greed]}
B: {spells: [{card: Appropriate, position: face-up}, {card: Appropriate, position: face-up}]}
play:
  - {activate: Jar of Greed}
expect: {value: 4}
---
id: edison-public-appropriate-2
title: Appropriate misses a draw that was not the last thing to happen
question: The opponent draws at chain link 2, and link 1 destroys a monster. Can I flip Appropriate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/appropriate.html
A: {hand: [Smashing Ground], spells: [Jar of Greed]}
B: {monsters: [Celtic Guardian], spells: [Appropriate]}
play:
  - {activate: Smashing Ground}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Appropriate}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-armed-dragon-lv5-1
title: Armed Dragon LV5 cannot pay its cost under Macro Cosmos
question: Can Armed Dragon LV5 destroy a monster while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Armed Dragon LV5, cost: Summoned Skull, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv5-2
title: Book of Moon saves the target of Armed Dragon LV5
question: I chain Book of Moon on the monster that Armed Dragon LV5 targets. Is it destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Armed Dragon LV5, cost: Summoned Skull, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-armed-dragon-lv5-3
title: Armed Dragon LV5 goes by the target's current ATK
question: Can Armed Dragon LV5 send Battle Ox to destroy a Celtic Guardian that has Axe of Despair?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
A: {monsters: [Armed Dragon LV5], hand: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Armed Dragon LV5, cost: Battle Ox, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv5-4
title: Armed Dragon LV5 forgets its battle when it leaves and comes back
question: Armed Dragon LV5 wins a battle, is destroyed and is revived. Can it level up in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv5.html
phase: battle
A: {monsters: [Armed Dragon LV5], spells: [Call of the Haunted], deck: [Armed Dragon LV7, 10]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {attack: Armed Dragon LV5, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Armed Dragon LV5}
  - resolve
  - {activate: Call of the Haunted, target: Armed Dragon LV5}
  - {phase: end}
  - {activate: Armed Dragon LV5, choose: Armed Dragon LV7}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-blast-with-chain-1
title: Blast with Chain on Gearfried destroys the attacker before damage
question: I equip Blast with Chain to Gearfried in the damage step. Can it destroy the attacker before damage calculation?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Gearfried the Iron Knight], spells: [Blast with Chain]}
play:
  - {attack: Summoned Skull, target: Gearfried the Iron Knight}
  - {activate: Blast with Chain, target: Gearfried the Iron Knight, at: before-damage-calculation}
  - {activate: Blast with Chain, target: Summoned Skull}
expect: {answer: yes, B: {life: 8000, monsters: [Gearfried the Iron Knight]}}
---
id: edison-public-blast-with-chain-2
title: Blast with Chain chained to Mystical Space Typhoon still destroys a card
question: Mystical Space Typhoon targets my set Blast with Chain and I chain it. Do I destroy a card?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {hand: [Mystical Space Typhoon], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Blast with Chain]}
play:
  - {activate: Mystical Space Typhoon, target: Blast with Chain}
  - {activate: Blast with Chain, target: Celtic Guardian}
  - {activate: Blast with Chain, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-blast-with-chain-3
title: Blast with Chain negated by Solemn Judgment destroys nothing
question: Solemn Judgment negates and destroys Blast with Chain. Does it destroy a card?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {monsters: [Celtic Guardian], spells: [Blast with Chain]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {activate: Blast with Chain, target: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {answer: no, chains: [[Blast with Chain, Solemn Judgment]]}
---
id: edison-public-blast-with-chain-4
title: Blast with Chain sent for Emergency Provisions destroys nothing
question: I send an equipped Blast with Chain for Emergency Provisions. Does it trigger?
asks: {activates: Blast with Chain}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {monsters: [Celtic Guardian], spells: [{card: Blast with Chain, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Emergency Provisions, cost: Blast with Chain}
expect: {answer: no}
---
id: edison-public-destiny-hero-defender-1
title: Book of Moon chained to Defender stops the draw
question: I chain Book of Moon to my Destiny HERO - Defender in the opponent's standby phase. Do they draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-defender.html
phase: draw
A: {}
B: {monsters: [{card: Destiny HERO - Defender, position: defense}], spells: [Book of Moon]}
play:
  - {phase: standby}
  - {activate: Destiny HERO - Defender}
  - {activate: Book of Moon, target: Destiny HERO - Defender}
expect: {answer: no, chains: [[Destiny HERO - Defender, Book of Moon]]}
---
id: edison-public-destiny-hero-doom-lord-1
title: Doom Lord banishes nothing once it is out of attack position
question: Enemy Controller turns Doom Lord to defense in answer to its effect. Is the target banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [Gene-Warped Warwolf], spells: [Enemy Controller]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Gene-Warped Warwolf}
  - {activate: Enemy Controller, effect: 1, target: Destiny HERO - Doom Lord}
expect: {answer: no}
---
id: edison-public-destiny-hero-doom-lord-2
title: Doom Lord cannot be used after an attack, even a negated one
question: My attack was negated by Magic Cylinder. Can I use Doom Lord in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
phase: battle
A: {monsters: [Destiny HERO - Doom Lord, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {phase: main2}
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-destiny-hero-doom-lord-3
title: The monster comes back although Doom Lord has gone
question: Doom Lord banishes a monster and is then tributed. Does the monster still return?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord], hand: [Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Gene-Warped Warwolf}
  - resolve
  - {summon: Summoned Skull, tribute: Destiny HERO - Doom Lord}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 1}
---
id: edison-public-embodiment-of-apophis-1
title: Heavy Storm destroys Apophis while it is a monster
question: Does Heavy Storm destroy Embodiment of Apophis in the monster zone?
asks: {destroyed: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Heavy Storm]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: yes}
---
id: edison-public-embodiment-of-apophis-2
title: Book of Moon sends Apophis back to the spell and trap zone
question: 'What does Book of Moon do to Embodiment of Apophis: is it still a monster?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Book of Moon]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Book of Moon, target: Embodiment of Apophis}
expect: {value: 0, B: {spells: [Embodiment of Apophis]}}
---
id: edison-public-embodiment-of-apophis-3
title: Apophis does not become a monster again when Royal Decree leaves
question: Royal Decree sent Embodiment of Apophis back and is then destroyed. How many monsters do I have?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis], hand: [Mystical Space Typhoon]}
B: {spells: [Royal Decree]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
expect: {value: 0, A: {spells: [Embodiment of Apophis]}}
---
id: edison-public-embodiment-of-apophis-4
title: Apophis that attacks a set Jinzo calculates no damage
question: Embodiment of Apophis attacks a set Jinzo. Is damage calculated?
asks: {battles: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Embodiment of Apophis}
  - {phase: draw}
  - {phase: draw}
  - {phase: battle}
  - {attack: Embodiment of Apophis, target: Jinzo}
expect: {answer: no, B: {monsters: [Jinzo]}}
---
id: edison-public-fire-princess-1
title: Fire Princess burns once for each Solemn Wishes
question: I draw with Fire Princess and two Solemn Wishes. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {monsters: [Fire Princess], spells: [{card: Solemn Wishes, position: face-up}, {card: Solemn Wishes, position: face-up}, Jar of Greed]}
B: {}
play:
  - {activate: Jar of Greed}
expect: {value: 1000}
---
id: edison-public-fire-princess-2
title: Fire Princess burns in mid-chain, before she is destroyed
question: I chain Poison of the Old Man to Smashing Ground. Does Fire Princess deal her damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {hand: [Smashing Ground]}
B: {monsters: [Fire Princess], spells: [Poison of the Old Man]}
play:
  - {activate: Smashing Ground}
  - {activate: Poison of the Old Man, effect: 1}
expect: {answer: yes, A: {life: 7500}, B: {graveyard: [Fire Princess, Poison of the Old Man]}}
---
id: edison-public-fire-princess-3
title: Fire Princess sees her own summon through Mysterious Puppeteer
question: I summon Fire Princess beside Mysterious Puppeteer. Does she deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {hand: [Fire Princess], monsters: [Mysterious Puppeteer]}
B: {}
play:
  - {summon: Fire Princess}
expect: {answer: yes, B: {life: 7500}}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-1
title: Fusilier Dragon set without a tribute pays for Deck Devastation Virus
question: Can I tribute a Fusilier Dragon that I set without tribute for Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast'], spells: [Deck Devastation Virus]}
B: {}
play:
  - {set: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Deck Devastation Virus, cost: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {answer: yes}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-2
title: Fusilier Dragon set without a tribute is halved when it is flipped
question: I set Fusilier Dragon without tribute and flip it. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Book of Taiyou]}
B: {}
play:
  - {set: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Book of Taiyou, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 1400}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-3
title: Fusilier Dragon has its full ATK after being turned down and up
question: A halved Fusilier Dragon is turned face-down and then face-up. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Book of Moon, Book of Taiyou]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Book of Moon, target: 'Fusilier Dragon, the Dual-Mode Beast'}
  - resolve
  - {activate: Book of Taiyou, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-4
title: Fusilier Dragon keeps its full ATK after Skill Drain has gone
question: Skill Drain restored Fusilier Dragon and is then destroyed. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Mystical Space Typhoon], spells: [Skill Drain]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 2800}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-5
title: Megamorph doubles the halved ATK of Fusilier Dragon
question: I have less life and equip Megamorph to a halved Fusilier Dragon. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {life: 4000, hand: ['Fusilier Dragon, the Dual-Mode Beast', Megamorph]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Megamorph, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: edison-public-goddess-with-the-third-eye-1
title: Goddess with the Third Eye is no substitute while in the deck
question: Can Future Fusion send Goddess with the Third Eye from the deck in place of a named material?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goddess-with-the-third-eye.html
A: {hand: [Future Fusion], deck: [Goddess with the Third Eye, Elemental HERO Avian, 10], extra: [Elemental HERO Flame Wingman]}
B: {}
play:
  - {activate: Future Fusion, choose: [Elemental HERO Flame Wingman, Goddess with the Third Eye, Elemental HERO Avian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-goddess-with-the-third-eye-2
title: Goddess with the Third Eye is no substitute in a contact fusion
question: Can Goddess with the Third Eye stand in for Cyber Dragon for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goddess-with-the-third-eye.html
A: {monsters: [Goddess with the Third Eye, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
B: {}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Goddess with the Third Eye, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-level-up-1
title: The monster is gone even if Level Up! is negated
question: Magic Jammer negates Level Up!. Do I lose my LV monster?
asks: {to-graveyard: Armed Dragon LV5}
ruleset: edison
source: https://edisonrul.ing/cards/l/level-up.html
A: {hand: [Level Up!], monsters: [Armed Dragon LV5], deck: [Armed Dragon LV7, 10]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Level Up!, cost: Armed Dragon LV5}
  - {activate: Magic Jammer, cost: Celtic Guardian}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-manticore-of-darkness-1
title: Manticore can return after it was sent from the deck
question: I send Manticore of Darkness from my deck with Foolish Burial. Can it return in the end phase?
asks: {summoned: Manticore of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial, Battle Ox], deck: [Manticore of Darkness, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Manticore of Darkness}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Battle Ox}
expect: {answer: yes}
---
id: edison-public-manticore-of-darkness-2
title: Two copies of Manticore revive each other in one end phase
question: One Manticore of Darkness pays for the other. Can the second then return by sending the first?
asks: {summoned: second}
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial, {card: Manticore of Darkness, id: second}], deck: [{card: Manticore of Darkness, id: first}, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: first}
  - {phase: end}
  - {activate: first, cost: second}
  - resolve
  - {activate: second, cost: first}
expect: {answer: yes}
---
id: edison-public-manticore-of-darkness-3
title: A token cannot pay for Manticore
question: Can I send a Sheep Token for Manticore of Darkness?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Foolish Burial], monsters: [{card: Sheep Token, position: defense}], deck: [Manticore of Darkness, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Manticore of Darkness}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-spell-canceller-1
title: Spell Canceller negates the Premature Burial that revived it
question: Premature Burial revives Spell Canceller and is then destroyed. Is Spell Canceller destroyed?
asks: {destroyed: Spell Canceller}
ruleset: edison
source: https://edisonrul.ing/cards/s/spell-canceller.html
A: {hand: [Premature Burial], graveyard: [Spell Canceller]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Premature Burial, target: Spell Canceller}
  - resolve
  - {activate: Dust Tornado, target: Premature Burial}
expect: {answer: no}
---
id: edison-public-spell-canceller-2
title: Spell Canceller does not negate Geartown in the graveyard
question: Geartown is destroyed while Spell Canceller is face-up. Does it summon?
asks: {summoned: Ancient Gear Soldier}
ruleset: edison
source: https://edisonrul.ing/cards/s/spell-canceller.html
A: {spells: [{card: Geartown, position: face-up}, Raigeki Break], hand: [Celtic Guardian], deck: [Ancient Gear Soldier, 10]}
B: {monsters: [Spell Canceller]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Geartown}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect: {answer: yes}
---
id: edison-public-spell-canceller-3
title: Spell Canceller does not undo a Limiter Removal that has resolved
question: I use Limiter Removal and then summon Spell Canceller. What is my Mechanicalchaser's ATK?
asks: {atk: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/s/spell-canceller.html
A: {hand: [Limiter Removal, Spell Canceller], monsters: [Mechanicalchaser, Celtic Guardian]}
B: {}
play:
  - {activate: Limiter Removal}
  - resolve
  - {summon: Spell Canceller, tribute: Celtic Guardian}
expect: {value: 3700}
---
id: edison-public-sword-hunter-1
title: Sword Hunter cannot equip a monster that was revived first
question: The monster that Sword Hunter destroyed is revived in the battle phase. Is it still equipped?
asks: {equipped: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/sword-hunter.html
phase: battle
A: {monsters: [Sword Hunter]}
B: {monsters: [Celtic Guardian], spells: [Call of the Haunted]}
play:
  - {attack: Sword Hunter, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {phase: main2}
expect: {answer: no, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-vampire-lord-1
title: Vampire Lord returns after Solemn Judgment negates its summon
question: The opponent's Solemn Judgment negates Vampire Lord's tribute summon. Does it return in my next standby phase?
asks: {where: Vampire Lord, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Vampire Lord], monsters: [Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Vampire Lord, tribute: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-public-vampire-lord-2
title: Vampire Lord does not return when its own Call of the Haunted destroys it
question: The opponent destroys the Call of the Haunted that holds Vampire Lord. Does it return?
asks: {where: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {graveyard: [Vampire Lord], spells: [Call of the Haunted]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Vampire Lord}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: graveyard}
---
id: edison-public-vampire-lord-3
title: Vampire Lord returns under Necrovalley
question: The opponent's Smashing Ground destroys Vampire Lord under Necrovalley. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Smashing Ground], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-public-vampire-lord-4
title: Vampire Lord does not return if it was destroyed on the opponent's side
question: The opponent takes my Vampire Lord and destroys it with their own card. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Brain Control, Celtic Guardian], spells: [Raigeki Break]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Brain Control, target: Vampire Lord}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-public-vampire-lord-5
title: Royal Oppression keeps Vampire Lord down for good
question: Royal Oppression negates Vampire Lord's return. Does it try again in a later turn?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Smashing Ground], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
  - {phase: standby}
  - {activate: Vampire Lord}
  - {activate: Royal Oppression}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-public-yellow-gadget-1
title: Yellow Gadget misses the timing when it is revived at chain link 2
question: I chain Call of the Haunted on Yellow Gadget to Smashing Ground. Can it search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/y/yellow-gadget.html
A: {hand: [Smashing Ground], spells: [Call of the Haunted], graveyard: [Yellow Gadget], deck: [Green Gadget, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Call of the Haunted, target: Yellow Gadget}
  - {activate: Yellow Gadget, choose: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-destiny-hero-fear-monger-1
title: Fear Monger picks its target in the standby phase, so D.D. Crow can answer
question: I chain D.D. Crow on the target of Fear Monger. Is another Destiny HERO revived?
asks: {summoned: any}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-fear-monger.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [D.D. Crow]}
B: {monsters: [Destiny HERO - Fear Monger], graveyard: [Destiny HERO - Defender, Destiny HERO - Doom Lord]}
play:
  - {attack: Gene-Warped Warwolf, target: Destiny HERO - Fear Monger}
  - {phase: draw}
  - {phase: standby}
  - {activate: Destiny HERO - Fear Monger, target: Destiny HERO - Defender}
  - {activate: D.D. Crow, target: Destiny HERO - Defender}
expect: {answer: no}
---
id: edison-public-instant-fusion-1
title: Book of Moon keeps the monster of Instant Fusion
question: I turn the monster from Instant Fusion face-down. Is it destroyed in the end phase?
asks: {destroyed: Flame Swordsman}
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, Book of Moon], extra: [Flame Swordsman]}
B: {}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - resolve
  - {activate: Book of Moon, target: Flame Swordsman}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-instant-fusion-2
title: The monster of Instant Fusion can be revived later
question: Can Call of the Haunted revive the monster that Instant Fusion summoned and destroyed?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion], spells: [Call of the Haunted], extra: [Flame Swordsman]}
B: {}
play:
  - {activate: Instant Fusion, choose: Flame Swordsman}
  - {phase: draw}
  - {activate: Call of the Haunted, target: Flame Swordsman}
expect: {answer: yes}
---
id: edison-public-instant-fusion-3
title: A second Instant Fusion can follow one that Dark Bribe negated
question: Dark Bribe negates Instant Fusion. Can I activate another this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, {card: Instant Fusion, id: second}], extra: [Flame Swordsman]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - resolve
  - {activate: second, choose: Flame Swordsman}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-instant-fusion-4
title: No second Instant Fusion can follow one that Royal Oppression negated
question: Royal Oppression negates Instant Fusion. Can I activate another this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, {card: Instant Fusion, id: second}], extra: [Flame Swordsman]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Instant Fusion}
  - {activate: Royal Oppression, by: B}
  - resolve
  - {activate: second, choose: Flame Swordsman}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-elemental-hero-dark-neos-1
title: Dark Neos can be revived after a proper contact fusion
question: Can Call of the Haunted revive a Dark Neos that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-dark-neos.html
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Dark Neos]}
B: {}
play:
  - {activate: Call of the Haunted, target: Elemental HERO Dark Neos}
expect: {answer: yes}
---
id: edison-public-elemental-hero-dark-neos-2
title: Dark Neos can use the opponent's monster, which goes to its owner's deck
question: Can I use a Neos that I took from the opponent for Dark Neos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-dark-neos.html
A: {monsters: [{card: Elemental HERO Neos, owner: B}, Neo-Spacian Dark Panther], extra: [Elemental HERO Dark Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Dark Neos, cost: [Elemental HERO Neos, Neo-Spacian Dark Panther]}
expect: {answer: yes, B: {deck: 21}}
