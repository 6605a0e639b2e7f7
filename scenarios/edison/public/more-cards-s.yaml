# Public rulings by card: S. The cases are model-labelled: no human judge has checked them.
id: edison-public-saber-hole-1
title: Saber Hole negates Cyber Dragon's own summon
question: Can Saber Hole negate Cyber Dragon's special summon?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {hand: [Cyber Dragon]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Saber Hole}
expect: {answer: yes}
---
id: edison-public-saber-hole-2
title: Saber Hole cannot negate a summon by an effect
question: Can Saber Hole negate the monster that Call of the Haunted revives?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Saber Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-94-saber-hole
title: Saber Hole cannot negate a fusion by Polymerization
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {hand: [Polymerization, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Flame Wingman, Elemental HERO Avian, Elemental HERO Burstinatrix]}
  - {activate: Saber Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-saber-slash-1
title: Stardust Dragon can negate Saber Slash
question: Can Stardust Dragon negate Saber Slash, which does not target?
asks: {negated: Saber Slash}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Saber Slash}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-saber-slash-2
title: The opponent cannot answer Saber Slash with Starlight Road
question: The opponent has two X-Sabers and activates Saber Slash. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road]}
play:
  - {activate: Saber Slash, choose: [Celtic Guardian, Mystical Elf]}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-saber-slash-3
title: Starlight Road can answer your own Saber Slash when it must hit your monsters
question: My two X-Sabers are the only face-up cards. Can I chain Starlight Road to my Saber Slash?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad], spells: [Starlight Road]}
B: {}
play:
  - {activate: Saber Slash}
  - {activate: Starlight Road}
expect: {answer: yes}
---
id: edison-public-saber-slash-4
title: Saber Slash destroys your own X-Saber when nothing else is left
question: The opponent's only card, Strike Ninja, banishes itself in answer to Saber Slash. Must I destroy my X-Saber?
asks: {destroyed: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum]}
B: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
play:
  - {activate: Saber Slash}
  - {activate: Strike Ninja}
expect: {answer: yes}
---
id: edison-public-saber-slash-5
title: My Body as a Shield cannot answer a Saber Slash that could spare every monster
question: Saber Slash will destroy one card, and a face-up trap is there to pick. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
  - {activate: Saber Slash, choose: Celtic Guardian}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-saber-slash-6
title: My Body as a Shield answers a Saber Slash that must hit a monster
question: Saber Slash will destroy two cards, and only one face-up card is no monster. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Galahad]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield, {card: Skill Drain, position: face-up}]}
play:
  - {activate: Saber Slash}
  - {activate: My Body as a Shield}
expect: {answer: yes}
---
id: sample-a-139-saber-slash
title: Saber Slash counts the Sabers as it resolves
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {monsters: [X-Saber Airbellum, X-Saber Galahad], hand: [Saber Slash]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Book of Moon]}
play:
  - {activate: Saber Slash, choose: [Celtic Guardian, Battle Ox]}
  - {activate: Book of Moon, target: X-Saber Galahad}
expect: {value: 1}
---
id: sample-b-160-saber-slash
title: Saber Slash does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-slash.html
A: {monsters: [X-Saber Airbellum], hand: [Saber Slash]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Saber Slash, choose: Celtic Guardian}
expect: {answer: no, B: {monsters: []}}
---
id: edison-drawn-scapegoat-333
title: Scapegoat allows a set
question: Can I set a monster in the turn I use Scapegoat?
source: https://edisonrul.ing/cards/s/scapegoat.html
ruleset: edison
A: {hand: [Scapegoat, Celtic Guardian]}
play:
  - {activate: Scapegoat}
  - resolve
  - {set: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: sample-a-105-scapegoat
title: Scapegoat cannot follow a summon
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Celtic Guardian, Scapegoat]}
play:
  - {summon: Celtic Guardian}
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-scroll-of-bewitchment-1
title: Scroll of Bewitchment keeps its attribute when Tailor of the Fickle moves it
question: Scroll of Bewitchment named DARK and is moved to Celtic Guardian. Does Catastor's effect activate when it attacks the Guardian?
asks: {activates: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/s/scroll-of-bewitchment.html
A: {hand: [Scroll of Bewitchment, Tailor of the Fickle], monsters: [Mystical Elf, Ally of Justice Catastor]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Scroll of Bewitchment, target: Mystical Elf, choose: DARK}
  - resolve
  - {activate: Tailor of the Fickle, target: [Scroll of Bewitchment, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ally of Justice Catastor, target: Celtic Guardian}
expect: {answer: no}
---
id: sample-b-83-scroll-of-bewitchment
title: A moved Scroll of Bewitchment keeps its attribute
question: What is the ATK of Battle Ox?
asks: {atk: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/s/scroll-of-bewitchment.html
A: {monsters: [Celtic Guardian, Battle Ox], hand: [Scroll of Bewitchment, Tailor of the Fickle], spells: [{card: Luminous Spark, position: face-up}]}
play:
  - {activate: Scroll of Bewitchment, target: Celtic Guardian, choose: LIGHT}
  - resolve
  - {activate: Tailor of the Fickle, target: Scroll of Bewitchment, choose: Battle Ox}
expect: {value: 2200}
---
id: edison-public-sea-dragon-lord-gishilnodon-1
title: Gishilnodon loses its 3000 ATK to Skill Drain for good
question: Gishilnodon is at 3000, and Skill Drain comes and goes. What is its ATK?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground, Mystical Space Typhoon]}
B: {monsters: [Kuriboh], spells: [Skill Drain]}
play:
  - {activate: Smashing Ground}
  - {activate: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 2300}
---
id: edison-public-sea-dragon-lord-gishilnodon-2
title: Gishilnodon goes to exactly 3000 whatever it had gained
question: Gishilnodon has Axe of Despair when its effect resolves. What is its ATK?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground], spells: [{card: Axe of Despair, position: face-up, attached_to: Sea Dragon Lord Gishilnodon}]}
B: {monsters: [Kuriboh]}
play:
  - {activate: Smashing Ground}
expect: {value: 3000}
---
id: edison-public-sea-dragon-lord-gishilnodon-4
title: Gishilnodon ignores a monster that was level 3 only on the field
question: A level 4 monster that A Legendary Ocean made level 3 is destroyed. Does Gishilnodon trigger?
asks: {activates: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [7 Colored Fish]}
play:
  - {activate: Smashing Ground}
expect: {answer: no}
---
id: sample-a-46-sea-dragon-lord-gishilnodon
title: Gishilnodon forgets Gale's halving after its own effect
question: What is the ATK of Sea Dragon Lord Gishilnodon?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Blackwing - Gale the Whirlwind, Petit Angel], hand: [Smashing Ground], spells: [Raigeki Break]}
B: {monsters: [Sea Dragon Lord Gishilnodon]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Raigeki Break, target: Petit Angel, cost: Smashing Ground}
  - resolve
  - {phase: draw}
expect: {value: 2300}
---
id: edison-drawn-seal-of-wickedness-1
title: Seal of Wickedness can be used as it is turned up
question: I turn up Seal of Wickedness in my opponent's Standby Phase and negate Command Knight with that activation. What is its ATK?
source: https://edisonrul.ing/cards/s/seal-of-wickedness.html
ruleset: edison
phase: draw
A: {monsters: [Command Knight]}
B: {spells: [Seal of Wickedness]}
play:
  - {phase: standby}
  - {activate: Seal of Wickedness, effect: negate, target: Command Knight, at: standby-phase}
asks: {atk: Command Knight}
expect: {value: 1200, chains: [[Seal of Wickedness]]}
---
id: edison-drawn-second-coin-toss-216
title: Second Coin Toss redoes all three of Barrel Dragon's coins
question: Barrel Dragon tosses three tails and I redo. Are all three tossed again?
source: https://edisonrul.ing/cards/s/second-coin-toss.html
ruleset: edison
A: {monsters: [Barrel Dragon], spells: [{card: Second Coin Toss, position: face-up}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Barrel Dragon, target: Battle Ox, toss: [tails, tails, tails, tails, heads, heads], choose: 'yes'}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-second-coin-toss-316
title: Second Coin Toss does not redo the opponent's toss
question: My opponent wins the toss for Time Wizard, and I want to redo it with my Second Coin Toss. Is my Battle Ox still destroyed?
source: https://edisonrul.ing/cards/s/second-coin-toss.html
ruleset: edison
A: {monsters: [Time Wizard]}
B: {monsters: [Battle Ox], spells: [{card: Second Coin Toss, position: face-up}]}
play:
  - {activate: Time Wizard, toss: [won, lost]}
  - {choose: 'yes', by: B}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-serial-spell-1
title: Serial Spell copying Bait Doll goes to the deck too
question: Where does Serial Spell go after copying Bait Doll?
source: https://edisonrul.ing/cards/s/serial-spell.html
ruleset: edison
A: {hand: [Bait Doll, Serial Spell, Celtic Guardian]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Serial Spell, target: Sakuretsu Armor}
asks: {where: Serial Spell}
expect: {value: deck}
---
id: edison-public-shadow-imprisoning-mirror-1
title: A DARK monster still activates and pays under Shadow-Imprisoning Mirror
question: I use Plaguespreader Zombie under Shadow-Imprisoning Mirror. Does it come back?
asks: {summoned: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian]}
B: {spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: no, A: {hand: []}}
---
id: edison-public-shadow-imprisoning-mirror-2
title: Book of Moon does not save an effect from Shadow-Imprisoning Mirror
question: I set my Dark Armed Dragon in response to its own effect under Shadow-Imprisoning Mirror. Is the target destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {monsters: [Dark Armed Dragon], graveyard: [Sangan], hand: [Book of Moon]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Dark Armed Dragon, cost: Sangan, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Dark Armed Dragon}
expect: {answer: no}
---
id: edison-public-shadow-imprisoning-mirror-3
title: Shadow-Imprisoning Mirror checks the attribute on resolution
question: DNA Transplant makes Lyla DARK in response to her effect, under Shadow-Imprisoning Mirror. Is the set card destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Shadow-Imprisoning Mirror, position: face-up}, DNA Transplant, Mirror Force]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Mirror Force}
  - {activate: DNA Transplant, choose: DARK}
expect: {answer: no}
---
id: edison-public-shadow-imprisoning-mirror-4
title: Shadow-Imprisoning Mirror leaves continuous effects alone
question: Is Spirit Reaper destroyed by battle under Shadow-Imprisoning Mirror?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Spirit Reaper}
expect: {answer: no}
---
id: edison-public-shield-sword-1
title: Shield & Sword swaps the original stats, and equips go on top
question: Mystical Elf has Axe of Despair. What is her ATK after Shield & Sword?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword], monsters: [Mystical Elf], spells: [{card: Axe of Despair, position: face-up, attached_to: Mystical Elf}]}
B: {}
play:
  - {activate: Shield & Sword}
expect: {value: 3000}
---
id: edison-public-shield-sword-3
title: Shield & Sword after Shrink wipes out the halving
question: Shrink hits Mystical Elf, and then Shield & Sword resolves. What is her ATK?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword, Shrink], monsters: [Mystical Elf]}
B: {}
play:
  - {activate: Shrink, target: Mystical Elf}
  - resolve
  - {activate: Shield & Sword}
expect: {value: 2000, A: {monsters: [{card: Mystical Elf, def: 800}]}}
---
id: edison-drawn-shinato-king-of-a-higher-plane-226
title: Barrel Behind the Door answers Shinato
question: Shinato destroys my defender and I send its burn back with Barrel Behind the Door. How much damage does my opponent take?
source: https://edisonrul.ing/cards/s/shinato-king-of-a-higher-plane.html
ruleset: edison
phase: battle
A: {monsters: ['Shinato, King of a Higher Plane']}
B: {monsters: [{card: Battle Ox, position: defense}], spells: [Barrel Behind the Door]}
play:
  - {attack: 'Shinato, King of a Higher Plane', target: Battle Ox}
  - {activate: Barrel Behind the Door}
asks: {damage: A}
expect: {value: 1700, B: {life: 8000}}
---
id: edison-public-shiny-black-c-1
title: Shiny Black "C" can be chained to the card that discards it
question: I discard Shiny Black "C" for Raigeki Break when a synchro monster is summoned. Can I chain its effect?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian, Gene-Warped Warwolf], extra: [Goyo Guardian]}
B: {spells: [Raigeki Break], hand: [Shiny Black "C"]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
  - {activate: Raigeki Break, cost: Shiny Black "C", target: Gene-Warped Warwolf}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: yes, chains: [[Raigeki Break, Shiny Black "C"]]}
---
id: edison-public-shiny-black-c-2
title: Book of Moon saves a synchro monster from Shiny Black "C"
question: I chain Book of Moon to Shiny Black "C". Is my synchro monster destroyed?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian], extra: [Goyo Guardian], hand: [Book of Moon]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
  - {activate: Shiny Black "C", target: Goyo Guardian}
  - {activate: Book of Moon, target: Goyo Guardian}
expect: {answer: no}
---
id: edison-public-shiny-black-c-3
title: Shiny Black "C" also answers a revived synchro monster
question: Can Shiny Black "C" destroy a synchro monster revived by Call of the Haunted?
asks: {destroyed: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {spells: [Call of the Haunted], graveyard: [Goyo Guardian]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {activate: Call of the Haunted, target: Goyo Guardian}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: yes}
---
id: edison-public-shiny-black-c-4
title: Shiny Black "C" cannot answer two synchro monsters at once
question: Return from the Different Dimension summons two synchro monsters. Can I use Shiny Black "C"?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
A: {spells: [Return from the Different Dimension], banished: [Goyo Guardian, Stardust Dragon]}
B: {graveyard: [Shiny Black "C"]}
play:
  - {activate: Return from the Different Dimension, choose: [Goyo Guardian, Stardust Dragon]}
  - {activate: Shiny Black "C", target: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-shiny-black-c-5
title: Shiny Black "C" cannot answer Colossal Fighter in the damage step
question: Colossal Fighter revives itself after a battle. Can I use Shiny Black "C"?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Shiny Black "C"]}
B: {monsters: [Colossal Fighter]}
play:
  - {attack: Blue-Eyes White Dragon, target: Colossal Fighter}
  - {activate: Colossal Fighter, target: Colossal Fighter}
  - {activate: Shiny Black "C", target: Colossal Fighter}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-11-shire-lightsworn-spirit
title: Shire's bonus starts no chain in battle
question: Does anything activate?
asks: {activates: any}
ruleset: edison
source: https://edisonrul.ing/cards/s/shire-lightsworn-spirit.html
phase: battle
A: {monsters: ['Shire, Lightsworn Spirit'], graveyard: ['Lyla, Lightsworn Sorceress']}
B: {monsters: [Petit Angel]}
play:
  - {attack: 'Shire, Lightsworn Spirit', target: Petit Angel}
expect: {answer: no, B: {life: 7900}}
---
id: edison-drawn-shooting-star-bow-ceal-1
title: Tyrant Dragon gets no second attack after a direct one
question: Can Tyrant Dragon attack again after attacking directly with Shooting Star Bow - Ceal?
source: https://edisonrul.ing/cards/s/shooting-star-bow-ceal.html
ruleset: edison
phase: battle
A: {monsters: [Tyrant Dragon], spells: [{card: Shooting Star Bow - Ceal, position: face-up, attached_to: Tyrant Dragon}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Tyrant Dragon}
  - {attack: Tyrant Dragon, target: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-shrink-126
title: Rush Recklessly is added again after Shrink
question: Battle Ox has Rush Recklessly and is then hit by Shrink. What is its ATK?
source: https://edisonrul.ing/cards/s/shrink.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Rush Recklessly, Shrink]}
play:
  - {activate: Rush Recklessly, target: Battle Ox}
  - resolve
  - {activate: Shrink, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 1550}
---
id: edison-drawn-simorgh-bird-of-ancestry-295
title: Two Simorghs save only one tribute
question: With two of Simorgh, Bird of Ancestry out, can I summon a level 8 WIND monster for free?
source: https://edisonrul.ing/cards/s/simorgh-bird-of-ancestry.html
ruleset: edison
A: {hand: [{card: 'Simorgh, Bird of Ancestry', id: third}]}
B: {monsters: ['Simorgh, Bird of Ancestry', 'Simorgh, Bird of Ancestry']}
play:
  - {summon: third}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-10-six-samurai-united
title: Six Samurai United goes to the graveyard as a cost
question: Does Six Samurai United go to the graveyard as a cost?
asks: {to-graveyard: Six Samurai United, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/s/six-samurai-united.html
A: {spells: [{card: Six Samurai United, position: face-up, counters: 2}]}
play:
  - {activate: Six Samurai United}
expect: {answer: yes}
---
id: edison-drawn-skill-drain-47
title: Skill Drain strips spell counters from monsters
question: Skilled Dark Magician has two counters when Skill Drain is activated. How many are left?
source: https://edisonrul.ing/cards/s/skill-drain.html
ruleset: edison
A: {monsters: [{card: Skilled Dark Magician, counters: 2}], spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
asks: {counters: Skilled Dark Magician}
expect: {value: 0}
---
id: edison-public-skill-successor-1
title: Skill Successor works from the graveyard in the damage step
question: Can I banish Skill Successor just before damage calculation?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
phase: battle
A: {monsters: [Celtic Guardian], graveyard: [Skill Successor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Skill Successor, target: Celtic Guardian, at: before-damage-calculation}
expect: {answer: yes, B: {life: 7800}}
---
id: edison-public-skill-successor-2
title: Skill Successor is too late during damage calculation
question: Can I activate Skill Successor during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Skill Successor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Skill Successor, target: Celtic Guardian, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-skilled-white-magician-334
title: Skilled White Magician gets no counter from its own revival
question: I revive Skilled White Magician with Monster Reborn. How many counters does it get?
source: https://edisonrul.ing/cards/s/skilled-white-magician.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Skilled White Magician]}
play:
  - {activate: Monster Reborn, target: Skilled White Magician}
asks: {counters: Skilled White Magician}
expect: {value: 0}
---
id: sample-b-51-skilled-white-magician
title: Skilled White Magician gets no counter for the spell that revives it
question: How many counters has Skilled White Magician?
asks: {counters: Skilled White Magician}
ruleset: edison
source: https://edisonrul.ing/cards/s/skilled-white-magician.html
A: {hand: [Monster Reborn], graveyard: [Skilled White Magician]}
play:
  - {activate: Monster Reborn, target: Skilled White Magician}
expect: {value: 0}
---
id: edison-drawn-skull-conductor-274
title: Skull Conductor cannot summon a Zombie with ? ATK
question: Can Skull Conductor summon King of the Skull Servants along with a 2000 ATK Zombie?
source: https://edisonrul.ing/cards/s/skull-conductor.html
ruleset: edison
A: {hand: [Skull Conductor, King of the Skull Servants, Vampire Lord]}
play:
  - {activate: Skull Conductor, choose: [Vampire Lord, King of the Skull Servants]}
asks: {summoned: King of the Skull Servants}
expect: {answer: no}
---
id: edison-drawn-skull-invitation-278
title: Skull Invitation counts tributes
question: I tribute a monster under Skull Invitation. How much damage do I take?
source: https://edisonrul.ing/cards/s/skull-invitation.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Summoned Skull]}
B: {spells: [{card: Skull Invitation, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
asks: {damage: A}
expect: {value: 300}
---
id: edison-drawn-skull-lair-322
title: Skull Lair banishes as a cost
question: The target of Skull Lair is bounced in response. Is my graveyard monster banished anyway?
source: https://edisonrul.ing/cards/s/skull-lair.html
ruleset: edison
A: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [Kuriboh], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Skull Lair, cost: Celtic Guardian, target: Kuriboh}
  - {activate: Compulsory Evacuation Device, target: Kuriboh}
asks: {banished: Celtic Guardian, by: cost}
expect: {answer: yes}
---
id: edison-public-skull-lair-1
title: Skull Lair cannot destroy a set monster
question: Can Skull Lair destroy a set level 1 monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skull-lair.html
A: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Kuriboh, position: set}]}
play:
  - {activate: Skull Lair, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-36-snake-rain
title: Snake Rain needs four Reptiles in the deck
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/s/snake-rain.html
A: {hand: [Snake Rain, Celtic Guardian], deck: [Gagagigo, Alien Grey, Alien Warrior, 5]}
play:
  - {activate: Snake Rain, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-snatch-steal-1
title: The later Snatch Steal wins
question: Does the opponent get their monster back with a Snatch Steal of their own?
source: https://edisonrul.ing/cards/s/snatch-steal.html
ruleset: edison
A: {hand: [{card: Snatch Steal, id: first}]}
B: {monsters: [Celtic Guardian], hand: [{card: Snatch Steal, id: second}]}
play:
  - {activate: first, target: Celtic Guardian}
  - {phase: main}
  - {activate: second, target: Celtic Guardian}
asks: {count: monsters, of: B, is: 1}
expect: {answer: yes}
---
id: edison-public-snipe-hunter-1
title: Stardust Dragon cannot answer Snipe Hunter
question: Can Stardust Dragon negate Snipe Hunter?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snipe-hunter.html
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Stardust Dragon, die: 3}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-snipe-hunter-2
title: My Body as a Shield cannot answer Snipe Hunter
question: Can My Body as a Shield negate Snipe Hunter?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snipe-hunter.html
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [My Body as a Shield]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Gene-Warped Warwolf, die: 3}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-snowman-eater-98
title: A lone Snowman Eater destroys itself
question: I flip summon Snowman Eater with no other face-up monster. Does it destroy itself?
source: https://edisonrul.ing/cards/s/snowman-eater.html
ruleset: edison
A: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {flip_summon: Snowman Eater}
asks: {destroyed: Snowman Eater}
expect: {answer: yes}
---
id: sample-a-99-solar-recharge
title: Solar Recharge works under Macro Cosmos and all that it sends is banished
question: How many cards end up in A's banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
A: {hand: [Solar Recharge, 'Lyla, Lightsworn Sorceress']}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Solar Recharge, cost: 'Lyla, Lightsworn Sorceress'}
expect: {value: 4}
---
id: sample-a-106-solemn-judgment
title: Solemn Judgment does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {answer: no}
---
id: edison-public-solidarity-1
title: Solidarity helps only the type that is in the graveyard
question: My graveyard holds only a Machine. What is my Celtic Guardian's ATK under Solidarity?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian, Mechanicalchaser], graveyard: [Cyber Dragon]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400, A: {monsters: [Celtic Guardian, {card: Mechanicalchaser, atk: 2650}]}}
---
id: edison-public-solidarity-2
title: Solidarity gives nothing with no monster in the graveyard
question: What is Celtic Guardian's ATK under Solidarity when my graveyard is empty?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400}
---
id: edison-public-solidarity-3
title: Solidarity reads the printed types in the graveyard under Zombie World
question: Zombie World makes everything a Zombie, and my graveyard holds a Machine. What is Celtic Guardian's ATK under Solidarity?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {hand: [Solidarity], monsters: [Celtic Guardian], graveyard: [Cyber Dragon], spells: [{card: Zombie World, position: face-up}]}
B: {}
play:
  - {activate: Solidarity}
expect: {value: 1400}
---
id: edison-public-solidarity-4
title: Solidarity reads the current types on the field under DNA Surgery
question: My graveyard holds a Warrior and DNA Surgery makes Mystical Elf one. What is her ATK under Solidarity?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/solidarity.html
A: {monsters: [Mystical Elf], graveyard: [Celtic Guardian], spells: [{card: Solidarity, position: face-up}, DNA Surgery]}
B: {}
play:
  - {activate: DNA Surgery, choose: Warrior}
expect: {value: 1600}
---
id: edison-drawn-soul-absorbing-bone-tower-1
title: Bone Tower counts a monster that DNA Surgery makes a zombie
question: Does Soul-Absorbing Bone Tower mill when a Warrior is revived under DNA Surgery on Zombie?
source: https://edisonrul.ing/cards/s/soul-absorbing-bone-tower.html
ruleset: edison
A: {monsters: [Soul-Absorbing Bone Tower], spells: [DNA Surgery], hand: [Monster Reborn], graveyard: [Celtic Guardian]}
play:
  - {activate: DNA Surgery, choose: Zombie}
  - resolve
  - {activate: Monster Reborn, target: Celtic Guardian}
asks: {mills: B}
expect: {answer: yes, B: {deck: 18}}
---
id: sample-b-74-soul-exchange
title: Two Soul Exchanges pay for a level 8 monster
question: Is Blue-Eyes White Dragon summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [{card: Soul Exchange, id: one}, {card: Soul Exchange, id: two}, Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: one, target: Celtic Guardian}
  - resolve
  - {activate: two, target: Battle Ox}
  - resolve
  - {summon: Blue-Eyes White Dragon, tribute: [Celtic Guardian, Battle Ox]}
expect: {answer: yes}
---
id: sample-a-65-soul-release
title: Soul Release takes from both graveyards at once
question: How many cards end up in B's banished?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-release.html
A: {hand: [Soul Release], graveyard: [Celtic Guardian, Battle Ox]}
B: {graveyard: [Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
play:
  - {activate: Soul Release, target: [Celtic Guardian, Battle Ox, Mystical Elf, Blue-Eyes White Dragon, Dark Magician]}
expect: {value: 3}
---
id: edison-drawn-spear-cretin-114
title: Spear Cretin can revive another copy
question: Can my dying Spear Cretin revive a second Spear Cretin?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set, id: one}], hand: [Dark Hole], graveyard: [{card: Spear Cretin, id: two}]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: one}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: one, target: [two, Battle Ox]}
asks: {summoned: two}
expect: {answer: yes}
---
id: edison-drawn-spear-cretin-45
title: Spear Cretin can revive a monster that died along with it
question: My flipped Spear Cretin and another monster die to Dark Hole. Can I revive the other one?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set}, Celtic Guardian], hand: [Dark Hole]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: Spear Cretin}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Spear Cretin, target: [Celtic Guardian, Battle Ox]}
asks: {summoned: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-spear-cretin-56
title: Spear Cretin revives for one player if the other has nothing
question: My opponent's graveyard is empty when my flipped Spear Cretin dies. Do I still revive?
source: https://edisonrul.ing/cards/s/spear-cretin.html
ruleset: edison
A: {monsters: [{card: Spear Cretin, position: set}], hand: [Dark Hole], graveyard: [Celtic Guardian]}
play:
  - {flip_summon: Spear Cretin}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Spear Cretin, target: Celtic Guardian}
asks: {summoned: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-spear-cretin-1
title: Spear Cretin revives for one player when the other has nothing
question: Spear Cretin is destroyed by battle and the opponent's graveyard is empty. Do I still revive?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf, target: Spear Cretin}
  - {activate: Spear Cretin, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-spear-cretin-2
title: Spear Cretin cannot revive itself
question: Spear Cretin is destroyed by battle with no other monster in my graveyard. Can it come back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], graveyard: [Mystical Elf]}
B: {monsters: [{card: Spear Cretin, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Spear Cretin}
  - {activate: Spear Cretin, target: [Mystical Elf, Spear Cretin]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-spear-cretin-3
title: Spear Cretin can revive a monster that was destroyed with it
question: Torrential Tribute destroys a flipped Spear Cretin and Celtic Guardian. Can I revive the Guardian?
asks: {where: Celtic Guardian, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
A: {monsters: [{card: Spear Cretin, position: set}, Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {flip_summon: Spear Cretin}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Spear Cretin, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-spear-dragon-1
title: Spear Dragon turns to defense even through Waboku
question: Spear Dragon attacks and the opponent uses Waboku. What is its position afterwards?
asks: {position: Spear Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-dragon.html
phase: battle
A: {monsters: [Spear Dragon]}
B: {monsters: [Celtic Guardian], spells: [Waboku]}
play:
  - {attack: Spear Dragon, target: Celtic Guardian}
  - {activate: Waboku}
expect: {value: defense}
---
id: edison-public-spear-dragon-2
title: Spear Dragon can turn back and attack in its next turn
question: Spear Dragon went to defense after its attack. Can it attack again in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-dragon.html
phase: battle
A: {monsters: [Spear Dragon]}
B: {}
play:
  - {attack: Spear Dragon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Spear Dragon}
  - {phase: battle}
  - {attack: Spear Dragon}
expect: {answer: yes}
---
id: edison-drawn-spell-canceller-17
title: Spell Canceller outlives the Premature Burial that revived it
question: I revived Spell Canceller with Premature Burial, which is then destroyed by Dust Tornado. Does it die?
source: https://edisonrul.ing/cards/s/spell-canceller.html
ruleset: edison
A: {hand: [Premature Burial], graveyard: [Spell Canceller]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Premature Burial, target: Spell Canceller}
  - resolve
  - {activate: Dust Tornado, target: Premature Burial}
asks: {destroyed: Spell Canceller}
expect: {answer: no}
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
id: edison-drawn-spell-economics-1
title: Spell Economics does not waive Chain Energy
question: How much life do I have after a spell under Chain Energy and Spell Economics?
source: https://edisonrul.ing/cards/s/spell-economics.html
ruleset: edison
A: {hand: [Pot of Greed], spells: [{card: Spell Economics, position: face-up}]}
B: {spells: [{card: Chain Energy, position: face-up}]}
play:
  - {activate: Pot of Greed}
asks: {life: A}
expect: {value: 7500}
---
id: edison-drawn-spell-reclamation-312
title: Spell Reclamation does not return a banished spell
question: Under Macro Cosmos, I use Spell Reclamation to get my spell back. Where does the spell end up?
source: https://edisonrul.ing/cards/s/spell-reclamation.html
ruleset: edison
A: {hand: [Ookazi, Celtic Guardian], spells: [Spell Reclamation]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Ookazi}
  - {activate: Spell Reclamation, cost: Celtic Guardian}
asks: {where: Ookazi}
expect: {value: banished}
---
id: edison-drawn-spell-vanishing-305
title: Spell Vanishing searches the deck for copies
question: Spell Vanishing negates Pot of Greed. Where do the copies in the deck end up?
source: https://edisonrul.ing/cards/s/spell-vanishing.html
ruleset: edison
A: {hand: [{card: Pot of Greed, id: one}], deck: [{card: Pot of Greed, id: two}, 5]}
B: {spells: [Spell Vanishing], hand: [Celtic Guardian, Battle Ox]}
play:
  - {activate: one}
  - {activate: Spell Vanishing, cost: [Celtic Guardian, Battle Ox]}
asks: {where: two}
expect: {value: graveyard}
---
id: edison-drawn-spiders-lair-211
title: Spiders' Lair changes a monster that battled the Insect
question: A monster battles the Insect chosen for Spiders' Lair and survives. What position is it in after the Battle Phase?
source: https://edisonrul.ing/cards/s/spiders-lair.html
ruleset: edison
A: {monsters: [Neo Bug], spells: [{card: Spiders' Lair, position: face-up}]}
B: {monsters: [Gemini Elf]}
play:
  - {activate: Spiders' Lair, target: Neo Bug}
  - {phase: battle}
  - {attack: Neo Bug, target: Gemini Elf}
  - {phase: main2}
asks: {position: Gemini Elf}
expect: {value: defense}
---
id: sample-b-148-spiral-spear-strike
title: Two Spiral Spear Strikes pierce once
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiral-spear-strike.html
phase: battle
A: {monsters: [Gaia The Fierce Knight], spells: [{card: Spiral Spear Strike, position: face-up, id: one}, {card: Spiral Spear Strike, position: face-up, id: two}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Gaia The Fierce Knight, target: Mystical Elf}
expect: {value: 300}
---
id: sample-a-9-spirit-reaper
title: Spirit Reaper takes no card under Waboku
question: Does Spirit Reaper activate?
asks: {activates: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {spells: [Waboku], hand: [Celtic Guardian]}
play:
  - {attack: Spirit Reaper}
  - {activate: Waboku}
expect: {answer: no}
---
id: sample-a-117-spirit-reaper
title: Spirit Reaper activates after damage calculation
question: Does Spirit Reaper activate after damage calculation?
asks: {activates: Spirit Reaper, at: after-damage-calculation}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Celtic Guardian]}
play:
  - {attack: Spirit Reaper}
expect: {answer: yes}
---
id: sample-b-132-spiritual-earth-art-kurogane
title: A negated Kurogane has still cost the monster
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiritual-earth-art-kurogane.html
A: {monsters: [Celtic Guardian], spells: [Spiritual Earth Art - Kurogane], graveyard: [Battle Ox]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Spiritual Earth Art - Kurogane, cost: Celtic Guardian, target: Battle Ox}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: edison-drawn-stardust-dragon-42
title: Stardust Dragon cannot negate a destruction that is uncertain
question: Can Stardust Dragon negate Snipe Hunter, whose roll may or may not destroy a card?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Stardust Dragon, die: 1}
  - {activate: Stardust Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-stardust-dragon-54
title: Stardust Dragon can negate a Virus that would hit a face-up monster
question: Can Stardust Dragon negate Deck Devastation Virus while I have a weak face-up monster?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Stardust Dragon}
asks: {negated: Deck Devastation Virus}
expect: {answer: yes}
---
id: edison-drawn-stardust-dragon-71
title: Stardust Dragon gets one try at returning
question: Divine Wrath negates the return of Stardust Dragon. Can it try again?
source: https://edisonrul.ing/cards/s/stardust-dragon.html
ruleset: edison
A: {spells: [Divine Wrath], hand: [Dark Hole, Battle Ox]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Dark Hole}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon, at: end-phase}
  - {activate: Divine Wrath, cost: Battle Ox, at: end-phase}
  - resolve
  - {activate: Stardust Dragon, at: end-phase}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: sample-b-2-staunch-defender
title: A monster summoned after Staunch Defender must attack too
question: Is the last play legal?
asks: {legal: 6}
ruleset: edison
source: https://edisonrul.ing/cards/s/staunch-defender.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Battle Ox]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Staunch Defender]}
play:
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
  - {activate: Staunch Defender, target: Blue-Eyes White Dragon}
  - resolve
  - {activate: Call of the Haunted, target: Battle Ox, at: battle-step}
  - resolve
  - {phase: main2}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-drawn-steel-scorpion-231
title: Steel Scorpion loses track of a monster that was set
question: My monster attacked Steel Scorpion and is then set. Is it still destroyed later?
source: https://edisonrul.ing/cards/s/steel-scorpion.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], hand: [Book of Moon]}
B: {monsters: [Steel Scorpion]}
play:
  - {attack: Battle Ox, target: Steel Scorpion}
  - {phase: main2}
  - {activate: Book of Moon, target: Battle Ox}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-public-strike-ninja-1
title: Each Strike Ninja has its own use in a turn
question: Can two copies of Strike Ninja both banish themselves in one turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
A: {monsters: [{card: Strike Ninja, id: first}, {card: Strike Ninja, id: second}], graveyard: [Sangan, Kuriboh, Summoned Skull, Red-Eyes Black Dragon]}
B: {}
play:
  - {activate: first, cost: [Sangan, Kuriboh]}
  - resolve
  - {activate: second, cost: [Summoned Skull, Red-Eyes Black Dragon]}
expect: {answer: yes}
---
id: edison-public-strike-ninja-2
title: Strike Ninja cannot escape in the damage step
question: Can Strike Ninja banish itself in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
play:
  - {attack: Gene-Warped Warwolf, target: Strike Ninja}
  - {activate: Strike Ninja, cost: [Sangan, Kuriboh], at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-strike-ninja-3
title: The return of Strike Ninja is no special summon
question: Does Strike Ninja come back in the end phase while Archlord Kristya is face-up?
asks: {where: Strike Ninja, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
A: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Strike Ninja, cost: [Sangan, Kuriboh]}
  - {phase: draw}
expect: {answer: yes, chains: [[Strike Ninja]]}
---
id: edison-public-stumbling-1
title: Stumbling takes away the priority for an ignition effect
question: I summon Exiled Force under Stumbling. Can I use its effect before Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Exiled Force]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Stumbling, position: face-up}, Trap Hole]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: Gene-Warped Warwolf, at: summon-response}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-stumbling-2
title: Stumbling triggers for a summon at chain link 2
question: Call of the Haunted revives a monster at chain link 2 under Stumbling. What is its position?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Upstart Goblin], spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {spells: [{card: Stumbling, position: face-up}]}
play:
  - {activate: Upstart Goblin}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {value: defense}
---
id: edison-public-stumbling-3
title: Stumbling does nothing once it is destroyed in the chain
question: I chain Mystical Space Typhoon to the effect of Stumbling. What is my monster's position?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Celtic Guardian, Mystical Space Typhoon]}
B: {spells: [{card: Stumbling, position: face-up}]}
play:
  - {summon: Celtic Guardian}
  - {activate: Stumbling}
  - {activate: Mystical Space Typhoon, target: Stumbling}
expect: {value: attack}
---
id: edison-drawn-stygian-sergeants-9
title: Stygian Sergeants can attack a third time
question: Stygian Sergeants keeps destroying monsters. Can it make a third attack?
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
ruleset: edison
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Celtic Guardian, Battle Ox, Gemini Elf]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Battle Ox}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Gemini Elf}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-stygian-sergeants-1
title: Stygian Sergeants keeps attacking as long as it destroys monsters
question: Stygian Sergeants destroys two monsters in a row. Can it attack a third time?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Mystical Elf}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants}
expect: {answer: yes, B: {life: 1200}}
---
id: edison-public-stygian-sergeants-2
title: Stygian Sergeants gets nothing from a monster that is banished
question: Stygian Sergeants destroys a monster under Dimensional Fissure. Can it use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
phase: battle
A: {monsters: [Stygian Sergeants], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-summon-limit-1
title: Tokens that arrive together are one summon for Summon Limit
question: Dandylion gave me two tokens under Summon Limit. Can I still normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Foolish Burial, Celtic Guardian], deck: [Dandylion, 10]}
B: {spells: [{card: Summon Limit, position: face-up}]}
play:
  - {activate: Foolish Burial, choose: Dandylion}
  - resolve
  - {summon: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Celtic Guardian, Fluff Token, Fluff Token]}}
---
id: edison-public-summon-limit-2
title: Summons from before Summon Limit count
question: I have summoned twice when Summon Limit is activated. Can I flip summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian], monsters: [{card: Mystical Elf, position: set}, {card: Battle Ox, position: set}]}
B: {spells: [Summon Limit]}
play:
  - {summon: Celtic Guardian}
  - {flip_summon: Mystical Elf}
  - {activate: Summon Limit}
  - resolve
  - {flip_summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-summon-limit-3
title: A negated summon counts for Summon Limit
question: Under Summon Limit my normal summon is negated and I flip summon once. Can I flip summon again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian], monsters: [{card: Mystical Elf, position: set}, {card: Battle Ox, position: set}]}
B: {spells: [{card: Summon Limit, position: face-up}, Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {flip_summon: Mystical Elf}
  - {flip_summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-summon-limit-5
title: A negated activation does not count for Summon Limit
question: Under Summon Limit Dark Bribe negates my Instant Fusion. Can I still summon twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Instant Fusion, Celtic Guardian], monsters: [{card: Mystical Elf, position: set}], extra: [Flame Swordsman]}
B: {spells: [{card: Summon Limit, position: face-up}, Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - {summon: Celtic Guardian}
  - {flip_summon: Mystical Elf}
expect: {answer: yes}
---
id: sample-a-135-summon-limit
title: Summon Limit counts the summons made before it
question: Is the last play legal?
asks: {legal: 6}
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian, Monster Reborn, Gilasaurus], graveyard: [Battle Ox], monsters: [{card: Mystical Elf, position: set}]}
B: {spells: [Summon Limit]}
play:
  - {summon: Celtic Guardian}
  - {activate: Monster Reborn, target: Battle Ox}
  - resolve
  - {activate: Summon Limit}
  - resolve
  - {flip_summon: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: sample-b-1-summon-reactor-sk
title: Summon Reactor targets the attacker that it stops
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-reactor-sk.html
A: {hand: [Celtic Guardian]}
B: {monsters: [Summon Reactor ・SK]}
play:
  - {summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summon Reactor ・SK}
  - {activate: Summon Reactor ・SK, effect: 2, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-summoner-monk-1
title: Summoner Monk has no ignition priority
question: I summon Summoner Monk. Can I use its summoning effect before Torrential Tribute destroys it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {hand: [Summoner Monk, Mystical Space Typhoon], deck: [Celtic Guardian, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Summoner Monk}
  - {activate: Summoner Monk, effect: summon, cost: Mystical Space Typhoon, choose: Celtic Guardian, at: summon-response}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-summoner-monk-2
title: Summoner Monk can be tributed under Skill Drain
question: Skill Drain is face-up. Can I tribute Summoner Monk for a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {monsters: [Summoner Monk], hand: [Summoned Skull]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Summoner Monk}
expect: {answer: yes}
---
id: edison-drawn-summoner-of-illusions-38
title: A fusion from Summoner of Illusions survives if set
question: I set the fusion that Summoner of Illusions brought out. Is it destroyed in the End Phase?
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
ruleset: edison
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], extra: [Flame Swordsman], hand: [Book of Moon]}
play:
  - {flip_summon: Summoner of Illusions, choose: [Celtic Guardian, Flame Swordsman]}
  - resolve
  - {activate: Book of Moon, target: Flame Swordsman}
  - {phase: draw}
asks: {destroyed: Flame Swordsman}
expect: {answer: no}
---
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
id: sample-a-31-summoner-of-illusions
title: Summoner of Illusions has tributed even if it is negated
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], extra: [Flame Swordsman]}
B: {spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Summoner of Illusions, cost: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox}
expect: {value: graveyard}
---
id: edison-drawn-super-junior-confrontation-1
title: Super Junior Confrontation turns no monster
question: Does Super Junior Confrontation change my defender's position?
source: https://edisonrul.ing/cards/s/super-junior-confrontation.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Super Junior Confrontation]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Super Junior Confrontation}
asks: {turned: any}
expect: {answer: no, A: {life: 7400}}
---
id: edison-drawn-superalloy-beast-raptinus-109
title: A gemini's second attack stops when Raptinus is set
question: Chthonian Emperor Dragon attacks directly, and attacks again thanks to Raptinus, which is then set. How much damage goes through in all?
source: https://edisonrul.ing/cards/s/superalloy-beast-raptinus.html
ruleset: edison
phase: battle
A: {monsters: [Superalloy Beast Raptinus, Chthonian Emperor Dragon]}
B: {spells: [Book of Moon]}
play:
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
  - {activate: Book of Moon, target: Superalloy Beast Raptinus, at: attack-declaration}
asks: {damage: B}
expect: {value: 2400}
---
id: edison-public-superalloy-beast-raptinus-1
title: A gemini's effect resolves although Raptinus has gone
question: Doom Shaman uses the effect that Raptinus gives it, and Raptinus is turned face-down in answer. Is the Fiend summoned?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/s/superalloy-beast-raptinus.html
A: {monsters: [Superalloy Beast Raptinus, Doom Shaman], graveyard: [Summoned Skull]}
B: {spells: [Book of Moon]}
play:
  - {activate: Doom Shaman, choose: Summoned Skull}
  - {activate: Book of Moon, target: Superalloy Beast Raptinus}
expect: {answer: yes}
---
id: edison-drawn-supernatural-regeneration-1
title: Supernatural Regeneration counts psychics by their type in the graveyard
question: Do I gain life for a Psychic that DNA Surgery had made a Dragon?
source: https://edisonrul.ing/cards/s/supernatural-regeneration.html
ruleset: edison
A: {monsters: [Krebons], hand: [Dark Hole], spells: [DNA Surgery, Supernatural Regeneration]}
play:
  - {activate: DNA Surgery, choose: Dragon}
  - resolve
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Supernatural Regeneration}
asks: {gains-life: A}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-public-swallow-flip-1
title: Swallow Flip negates Armageddon Knight after a special summon
question: Armageddon Knight is revived and activates. Can Swallow Flip negate it?
asks: {negated: Armageddon Knight}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Sangan, 10]}
B: {spells: [Swallow Flip]}
play:
  - {activate: Call of the Haunted, target: Armageddon Knight}
  - {activate: Armageddon Knight}
  - {activate: Swallow Flip}
expect: {answer: yes}
---
id: edison-public-swallow-flip-2
title: Swallow Flip cannot negate Armageddon Knight after a normal summon
question: Armageddon Knight is normal summoned and activates. Can Swallow Flip negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Armageddon Knight], deck: [Sangan, 10]}
B: {spells: [Swallow Flip]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Sangan}
  - {activate: Swallow Flip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-swallow-flip-3
title: Swallow Flip cannot negate an ignition effect used with priority
question: Dark Armed Dragon is summoned and uses its effect at once. Can Swallow Flip negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Dark Armed Dragon], graveyard: [Sangan, Kuriboh, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Swallow Flip]}
play:
  - {special_summon: Dark Armed Dragon}
  - {activate: Dark Armed Dragon, cost: Sangan, target: Gene-Warped Warwolf, at: summon-response}
  - {activate: Swallow Flip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-swallow-flip-4
title: Swallow Flip negates another monster's answer to a special summon
question: King Tiger Wanghu triggers on my revived monster. Can Swallow Flip negate it?
asks: {destroyed: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {spells: [Call of the Haunted, Swallow Flip], graveyard: [Celtic Guardian]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Swallow Flip}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: sample-b-114-swallow-flip
title: Swallow Flip negates King Tiger Wanghu answering a special summon
question: Is King Tiger Wanghu destroyed?
asks: {destroyed: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Monster Reborn], graveyard: [Petit Angel], spells: [Swallow Flip]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Monster Reborn, target: Petit Angel}
  - {activate: Swallow Flip}
expect: {answer: yes}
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
id: edison-public-swords-of-revealing-light-1
title: Attacks are possible once Swords of Revealing Light is gone
question: I destroy Swords of Revealing Light in my main phase. Can I attack in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light]}
B: {monsters: [Gene-Warped Warwolf], hand: [Mystical Space Typhoon]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Swords of Revealing Light}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-swords-of-revealing-light-2
title: Flip effects set off by Swords of Revealing Light form one chain
question: Swords of Revealing Light flips Dekoichi and Des Koala. Do their effects go on one chain?
asks: {chained: Des Koala}
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light, Celtic Guardian]}
B: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, {card: Des Koala, position: set}]}
play:
  - {activate: Swords of Revealing Light}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Des Koala}
expect: {answer: yes}
