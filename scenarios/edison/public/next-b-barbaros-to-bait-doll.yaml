# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-beast-king-barbaros-1
title: Skill Drain gives Barbaros its 3000 ATK
question: I summon Barbaros without tribute and activate Skill Drain. What is its ATK?
asks: {atk: Beast King Barbaros}
ruleset: edison
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {hand: [Beast King Barbaros], spells: [Skill Drain]}
B: {}
play:
  - {summon: Beast King Barbaros}
  - {activate: Skill Drain}
expect: {value: 3000}
---
id: edison-public-beast-king-barbaros-2
title: Barbaros has 3000 ATK after being turned down and up
question: Barbaros was summoned without tribute, turned face-down and flipped. What is its ATK?
asks: {atk: Beast King Barbaros}
ruleset: edison
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {hand: [Beast King Barbaros, Book of Moon, Book of Taiyou]}
B: {}
play:
  - {summon: Beast King Barbaros}
  - {activate: Book of Moon, target: Beast King Barbaros}
  - resolve
  - {activate: Book of Taiyou, target: Beast King Barbaros}
expect: {value: 3000}
---
id: edison-public-black-salvo-1
title: Cannon Soldier from Black Salvo stays negated when it tributes itself
question: Black Salvo revives Cannon Soldier, which tributes itself. Does it deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-salvo.html
A: {hand: [Black Salvo], graveyard: [Cannon Soldier]}
B: {}
play:
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Cannon Soldier}
  - resolve
  - {activate: Cannon Soldier, cost: Cannon Soldier}
expect: {answer: no}
---
id: edison-public-black-salvo-2
title: Black Salvo can revive a normal monster
question: Can Black Salvo revive Mechanicalchaser, which has no effect to negate?
asks: {summoned: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-salvo.html
A: {hand: [Black Salvo], graveyard: [Mechanicalchaser]}
B: {}
play:
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Mechanicalchaser}
expect: {answer: yes}
---
id: edison-public-goldd-wu-lord-of-dark-world-1
title: Goldd destroys the one target that is left
question: The opponent discards my Goldd and then removes one of its targets. Is the other destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-goldd-wu-lord-of-dark-world-2
title: Goldd destroys nothing when Royal Oppression negates it
question: Royal Oppression negates a Goldd that the opponent discarded. Is its target destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: Royal Oppression}
expect: {answer: no}
---
id: edison-public-goldd-wu-lord-of-dark-world-3
title: Bottomless Trap Hole misses a Goldd that went on to destroy
question: Goldd is summoned and destroys a card. Can I use Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-goldd-wu-lord-of-dark-world-4
title: My Body as a Shield can answer a Goldd that targets a monster
question: Goldd targets my monster. Can I chain My Body as a Shield?
asks: {negated: 'Goldd, Wu-Lord of Dark World'}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction, Mystical Elf], monsters: [Celtic Guardian], spells: [My Body as a Shield]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Celtic Guardian}
  - {activate: My Body as a Shield}
expect: {answer: yes}
---
id: edison-public-jowgen-the-spiritualist-1
title: Jowgen destroys a special summoned monster that is face-down
question: Does Jowgen destroy a Cyber Dragon that was special summoned and then turned face-down?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
A: {monsters: [Jowgen the Spiritualist], hand: [Celtic Guardian]}
B: {monsters: [{card: Cyber Dragon, position: set, summoned: special}]}
play:
  - {activate: Jowgen the Spiritualist, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-jowgen-the-spiritualist-2
title: Scapegoat cannot be activated under Jowgen
question: Can I activate Scapegoat while Jowgen is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
A: {hand: [Scapegoat]}
B: {monsters: [Jowgen the Spiritualist]}
play:
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-jowgen-the-spiritualist-3
title: Tragoedia cannot come down in the battle that destroys Jowgen
question: My Jowgen is destroyed by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Jowgen the Spiritualist], hand: [Tragoedia]}
play:
  - {attack: Gene-Warped Warwolf, target: Jowgen the Spiritualist}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-koaki-meiru-drago-2
title: Skill Drain does not lift the upkeep of Drago
question: I have nothing to show for Koa'ki Meiru Drago, but Skill Drain is face-up. Is it destroyed?
asks: {destroyed: Koa'ki Meiru Drago}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {monsters: [Koa'ki Meiru Drago], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {phase: draw}
expect: {answer: yes, chains: []}
---
id: edison-public-koaki-meiru-drago-3
title: Iron Core cannot keep Drago under Macro Cosmos
question: My only way to keep Koa'ki Meiru Drago is Iron Core, and Macro Cosmos is face-up. Is Drago destroyed?
asks: {destroyed: Koa'ki Meiru Drago}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {monsters: [Koa'ki Meiru Drago], hand: [Iron Core of Koa'ki Meiru]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {phase: draw, choose: Iron Core of Koa'ki Meiru}
expect: {answer: yes}
---
id: edison-public-koaki-meiru-drago-4
title: Return from the Different Dimension leaves LIGHT and DARK monsters behind under Drago
question: I use Return from the Different Dimension under Koa'ki Meiru Drago. Does my DARK monster come back?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {spells: [Return from the Different Dimension], banished: [Summoned Skull, Celtic Guardian]}
B: {monsters: [Koa'ki Meiru Drago]}
play:
  - {activate: Return from the Different Dimension}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-koaki-meiru-drago-5
title: Tragoedia cannot come down in the battle that destroys Drago
question: My Koa'ki Meiru Drago is destroyed by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Koa'ki Meiru Drago], hand: [Tragoedia]}
play:
  - {attack: Gene-Warped Warwolf, target: Koa'ki Meiru Drago}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-limit-reverse-1
title: Book of Moon frees the monster of Limit Reverse
question: Book of Moon turns the monster of Limit Reverse face-down. Is it destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/limit-reverse.html
A: {spells: [Limit Reverse], graveyard: [Mystical Elf], hand: [Book of Moon]}
B: {}
play:
  - {activate: Limit Reverse, target: Mystical Elf}
  - resolve
  - {activate: Book of Moon, target: Mystical Elf}
expect: {answer: no}
---
id: edison-public-limit-reverse-2
title: Limit Reverse destroys its monster without a chain
question: Enemy Controller turns the monster of Limit Reverse to defense. Can Stardust Dragon negate the destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/limit-reverse.html
A: {spells: [Limit Reverse], graveyard: [Mystical Elf], monsters: [Stardust Dragon]}
B: {spells: [Enemy Controller]}
play:
  - {activate: Limit Reverse, target: Mystical Elf}
  - resolve
  - {activate: Enemy Controller, effect: 1, target: Mystical Elf}
  - resolve
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-copy-plant-1
title: Copy Plant can target a Plant of its own level
question: Can Copy Plant target another Copy Plant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [{card: Copy Plant, id: first}, {card: Copy Plant, id: second}]}
B: {}
play:
  - {activate: first, target: second}
expect: {answer: yes}
---
id: edison-public-copy-plant-2
title: Demotion lowers the level that Copy Plant copies
question: Copy Plant has Demotion and copies Gigaplant. What is its level?
asks: {level: Copy Plant}
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [Copy Plant, Gigaplant], spells: [{card: Demotion, position: face-up, attached_to: Copy Plant}]}
B: {}
play:
  - {activate: Copy Plant, target: Gigaplant}
expect: {value: 4}
---
id: edison-public-copy-plant-3
title: Copy Plant keeps the level that it copied
question: Copy Plant copies Gigaplant, which then gets Demotion. What is the level of Copy Plant?
asks: {level: Copy Plant}
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [Copy Plant, Gigaplant], hand: [Demotion]}
B: {}
play:
  - {activate: Copy Plant, target: Gigaplant}
  - resolve
  - {activate: Demotion, target: Gigaplant}
expect: {value: 6}
---
id: edison-public-dimensional-alchemist-1
title: Dimensional Alchemist banishes the top card even if it is turned face-down
question: Book of Moon is chained to Dimensional Alchemist. Is my top card still banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
A: {monsters: [Dimensional Alchemist], deck: [Celtic Guardian, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Dimensional Alchemist}
  - {activate: Book of Moon, target: Dimensional Alchemist}
expect: {answer: yes}
---
id: edison-public-dimensional-alchemist-2
title: Dimensional Alchemist misses the timing when it is destroyed at chain link 2
question: Raigeki Break is chained to the effect of Dimensional Alchemist and destroys it. Can I take a banished monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
A: {monsters: [Dimensional Alchemist], banished: [Mystical Elf]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Dimensional Alchemist}
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Dimensional Alchemist}
  - {activate: Dimensional Alchemist, target: Mystical Elf, effect: 2}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dimensional-alchemist-3
title: Dimensional Alchemist returns a monster after losing a battle
question: Dimensional Alchemist is destroyed by battle. Can I take a banished monster?
asks: {to-hand: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Dimensional Alchemist], banished: [Mystical Elf]}
play:
  - {attack: Gene-Warped Warwolf, target: Dimensional Alchemist}
  - {activate: Dimensional Alchemist, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-public-nettles-1
title: A Nettles that is attacked face-down cannot save itself
question: My set Nettles is attacked. Can I destroy another Plant instead?
asks: {destroyed: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Nettles, position: set}, Gigaplant]}
play:
  - {attack: Gene-Warped Warwolf, target: Nettles, choose: Gigaplant}
expect: {answer: yes, B: {monsters: [Gigaplant]}}
---
id: edison-public-phantom-dragon-1
title: Phantom Dragon cannot be summoned without two zones to block
question: I have three monsters and the opponent special summons. Can I summon Phantom Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
A: {hand: [Cyber Dragon]}
B: {hand: [Phantom Dragon], monsters: [Celtic Guardian, Mystical Elf, Battle Ox]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Phantom Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-phantom-dragon-2
title: Phantom Dragon cannot come down in the damage step
question: Mystic Tomato summons in the damage step. Can I summon Phantom Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Phantom Dragon]}
B: {monsters: [Mystic Tomato], deck: [Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Kuriboh}
  - resolve
  - {activate: Phantom Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-phantom-dragon-3
title: Skill Drain opens the zones that Phantom Dragon blocks
question: I have Phantom Dragon and two other monsters under Skill Drain. Can I normal summon another?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
A: {monsters: [Phantom Dragon, Celtic Guardian, Mystical Elf], hand: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {summon: Battle Ox}
expect: {answer: yes}
---
id: edison-public-possessed-dark-soul-1
title: Book of Moon keeps a monster from Possessed Dark Soul
question: I chain Book of Moon on my Sangan to Possessed Dark Soul. Is Sangan taken?
asks: {changes-sides: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul]}
B: {monsters: [Sangan], spells: [Book of Moon]}
play:
  - {activate: Possessed Dark Soul}
  - {activate: Book of Moon, target: Sangan}
expect: {answer: no}
---
id: edison-public-possessed-dark-soul-2
title: Possessed Dark Soul destroys the monsters that it has no room for
question: I have one free zone after tributing Possessed Dark Soul, and the opponent has two small monsters. Is the one that I leave destroyed?
asks: {destroyed: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul, Celtic Guardian, Mystical Elf, Battle Ox, Gene-Warped Warwolf]}
B: {monsters: [Sangan, Kuriboh]}
play:
  - {activate: Possessed Dark Soul, choose: Sangan}
expect: {answer: yes, A: {monsters: [Sangan, Celtic Guardian, Mystical Elf, Battle Ox, Gene-Warped Warwolf]}}
---
id: edison-public-ryu-senshi-1
title: A spell may target Ryu Senshi, and is negated
question: Does Brain Control take Ryu Senshi?
asks: {changes-sides: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Brain Control]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Brain Control, target: Ryu Senshi}
expect: {answer: no, A: {life: 7200}}
---
id: edison-public-ryu-senshi-2
title: Ryu Senshi does not stop a spell that does not target
question: Does Smashing Ground destroy Ryu Senshi?
asks: {destroyed: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Smashing Ground]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-ryu-senshi-3
title: A spell can revive Ryu Senshi
question: Can Monster Reborn revive a Ryu Senshi that was properly summoned?
asks: {summoned: Ryu Senshi}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {hand: [Monster Reborn], graveyard: [Ryu Senshi]}
B: {}
play:
  - {activate: Monster Reborn, target: Ryu Senshi}
expect: {answer: yes}
---
id: edison-public-acid-trap-hole-1
title: Acid Trap Hole destroys a set Jinzo
question: Acid Trap Hole flips a set Jinzo. Is it destroyed?
asks: {destroyed: Jinzo}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Jinzo}
expect: {answer: yes}
---
id: edison-public-acid-trap-hole-2
title: Acid Trap Hole goes by the DEF that the monster has face-up
question: Acid Trap Hole flips Enraged Muka Muka, whose controller holds four cards. Is it destroyed?
asks: {destroyed: Enraged Muka Muka}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Enraged Muka Muka, position: set}], hand: [Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf]}
play:
  - {activate: Acid Trap Hole, target: Enraged Muka Muka}
expect: {answer: no}
---
id: edison-public-acid-trap-hole-3
title: A monster that Acid Trap Hole destroys still gets its flip effect
question: Acid Trap Hole flips and destroys Man-Eater Bug. Does the Bug work?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/acid-trap-hole.html
A: {spells: [Acid Trap Hole], monsters: [Celtic Guardian]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Man-Eater Bug}
expect: {answer: yes}
---
id: edison-public-armed-dragon-lv7-1
title: Level Up! can summon Armed Dragon LV7
question: Can Level Up! on Armed Dragon LV5 summon Armed Dragon LV7?
asks: {summoned: Armed Dragon LV7}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {hand: [Level Up!], monsters: [Armed Dragon LV5], deck: [Armed Dragon LV7, 10]}
B: {}
play:
  - {activate: Level Up!, cost: Armed Dragon LV5}
expect: {answer: yes}
---
id: edison-public-armed-dragon-lv7-2
title: Armed Dragon LV7 cannot be revived
question: Can Call of the Haunted revive a Armed Dragon LV7 that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {spells: [Call of the Haunted], graveyard: [Armed Dragon LV7]}
B: {}
play:
  - {activate: Call of the Haunted, target: Armed Dragon LV7}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-armed-dragon-lv7-3
title: Armed Dragon LV7 goes by current ATK and spares set monsters
question: Armed Dragon LV7 sends Battle Ox. Is a Celtic Guardian with Axe of Despair destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {monsters: [Armed Dragon LV7], hand: [Battle Ox]}
B: {monsters: [Celtic Guardian, Mystical Elf, {card: Kuriboh, position: set}], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Armed Dragon LV7, cost: Battle Ox}
expect: {answer: no, B: {monsters: [Celtic Guardian, Kuriboh]}}
---
id: edison-public-assault-mode-activate-1
title: Assault Mode Activate can tribute a face-down synchro monster
question: Can I tribute a face-down Stardust Dragon for Assault Mode Activate?
asks: {summoned: Stardust Dragon/Assault Mode}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [{card: Stardust Dragon, position: set}], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 10]}
B: {}
play:
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-assault-mode-activate-2
title: Assault Mode Activate can tribute the opponent's synchro monster after Soul Exchange
question: After Soul Exchange, can I tribute their Stardust Dragon for Assault Mode Activate?
asks: {summoned: Stardust Dragon/Assault Mode}
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {hand: [Soul Exchange], spells: [Assault Mode Activate], deck: [Stardust Dragon/Assault Mode, 10]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Soul Exchange, target: Stardust Dragon}
  - resolve
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-assault-mode-activate-3
title: Assault Mode Activate needs the monster in the deck
question: My Stardust Dragon/Assault Mode is in my hand. Can I activate Assault Mode Activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/assault-mode-activate.html
A: {monsters: [Stardust Dragon], spells: [Assault Mode Activate], hand: [Stardust Dragon/Assault Mode]}
B: {}
play:
  - {activate: Assault Mode Activate, cost: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-astral-barrier-2
title: Astral Barrier is too late in the damage step
question: Can I use a face-up Astral Barrier once the damage step has begun?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/astral-barrier.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [{card: Astral Barrier, position: face-up}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Astral Barrier, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-bait-doll-1
title: Bait Doll goes back to the deck even when its target is chained
question: The opponent chains the Jar of Greed that Bait Doll targets. Where does Bait Doll go?
asks: {where: Bait Doll}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Bait Doll, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {value: deck}
---
id: edison-public-bait-doll-2
title: A negated Bait Doll goes to the graveyard
question: Dark Bribe negates Bait Doll. Where does it go?
asks: {where: Bait Doll}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Mirror Force, Dark Bribe]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Dark Bribe}
expect: {value: graveyard}
---
id: edison-public-bait-doll-3
title: Bait Doll destroys a trap whose cost cannot be paid
question: Bait Doll forces Raigeki Break, whose controller has no hand. Is the trap destroyed?
asks: {destroyed: Raigeki Break}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll], monsters: [Celtic Guardian]}
B: {spells: [Raigeki Break]}
play:
  - {activate: Bait Doll, target: Raigeki Break}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-bait-doll-4
title: A continuous trap that Bait Doll forces stays face-up
question: Bait Doll forces a set Royal Oppression. Is it destroyed?
asks: {destroyed: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Royal Oppression]}
play:
  - {activate: Bait Doll, target: Royal Oppression}
expect: {answer: no, B: {spells: [{card: Royal Oppression, position: face-up}]}}
---
id: edison-public-bait-doll-5
title: Fake Trap cannot answer Bait Doll
question: Can I chain Fake Trap to a Bait Doll that targets my Mirror Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Mirror Force, Fake Trap]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Fake Trap}
expect: {answer: no, verdict: illegal, stopped_at: 2}
