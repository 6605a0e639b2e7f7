# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-spined-gillman-1
title: Two Spined Gillmen raise each other
question: What ATK has Spined Gillman beside a second Spined Gillman?
asks: {atk: first}
ruleset: edison
source: https://edisonrul.ing/cards/s/spined-gillman.html
note: The page lists no rulings, so this follows from the card's effect.
A: {monsters: [{card: Spined Gillman, id: first}], hand: [{card: Spined Gillman, id: second}]}
play:
  - {summon: second}
expect: {value: 2100}
---
id: edison-public-spirit-reaper-1
title: Spirit Reaper revived by Call of the Haunted is destroyed
question: Call of the Haunted revives Spirit Reaper. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {spells: [Call of the Haunted], graveyard: [Spirit Reaper]}
play:
  - {activate: Call of the Haunted, target: Spirit Reaper}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-spirit-reaper-2
title: Brain Control destroys Spirit Reaper
question: I take Spirit Reaper with Brain Control. Is it destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Brain Control]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Brain Control, target: Spirit Reaper}
expect: {answer: yes, A: {monsters: []}, B: {graveyard: [Spirit Reaper]}}
---
id: edison-public-spirit-reaper-3
title: Brain Control needs a free zone even against Spirit Reaper
question: With five monsters, can I target Spirit Reaper with Brain Control just to destroy it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Brain Control], monsters: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Brain Control, target: Spirit Reaper}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-spirit-reaper-4
title: Enemy Controller destroys Spirit Reaper by changing its position
question: Enemy Controller changes the position of Spirit Reaper. Is it destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Enemy Controller]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {activate: Enemy Controller, effect: position, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-public-spirit-reaper-5
title: Gale's effect destroys Spirit Reaper
question: Gale halves Spirit Reaper. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-public-spirit-reaper-6
title: Spirit Reaper taken by Relinquished stays equipped
question: Relinquished targets Spirit Reaper. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {monsters: [Relinquished]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Relinquished, target: Spirit Reaper}
expect: {answer: no, B: {monsters: []}}
---
id: edison-public-spirit-reaper-7
title: Spirit Reaper survives a Brain Control that Solemn Judgment negates
question: Solemn Judgment negates the Brain Control on Spirit Reaper. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Brain Control]}
B: {monsters: [Spirit Reaper], spells: [Solemn Judgment]}
play:
  - {activate: Brain Control, target: Spirit Reaper}
  - {activate: Solemn Judgment}
expect: {answer: no}
---
id: edison-public-spiritual-water-art-aoi-1
title: Aoi may send a trap from the opponent's hand
question: Can Spiritual Water Art - Aoi send a card other than a monster?
asks: {to-graveyard: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiritual-water-art-aoi.html
A: {spells: [Spiritual Water Art - Aoi], monsters: [Treeborn Frog]}
B: {hand: [Jar of Greed, Celtic Guardian]}
play:
  - {activate: Spiritual Water Art - Aoi, cost: Treeborn Frog, choose: Jar of Greed}
expect: {answer: yes, B: {hand: [Celtic Guardian]}}
---
id: edison-public-spiritual-water-art-aoi-2
title: Aoi's tribute is lost to Solemn Judgment
question: Solemn Judgment negates Spiritual Water Art - Aoi. Is my WATER monster still tributed?
asks: {tributed: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiritual-water-art-aoi.html
A: {spells: [Spiritual Water Art - Aoi], monsters: [Treeborn Frog]}
B: {hand: [Celtic Guardian], spells: [Solemn Judgment]}
play:
  - {activate: Spiritual Water Art - Aoi, cost: Treeborn Frog}
  - {activate: Solemn Judgment}
expect: {answer: yes, B: {hand: [Celtic Guardian]}}
---
id: edison-public-stardust-dragon-1
title: Stardust Dragon negates a Royal Oppression that would destroy Call of the Haunted
question: Royal Oppression answers my Call of the Haunted. Can Stardust Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Stardust Dragon], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Royal Oppression}
  - {activate: Stardust Dragon}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}, B: {graveyard: [Royal Oppression]}}
---
id: edison-public-stardust-dragon-2
title: Stardust Dragon negates a Royal Oppression that would destroy Deep Sea Diva
question: Royal Oppression answers the effect of Deep Sea Diva. Can Stardust Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Stardust Dragon], hand: [Deep Sea Diva], deck: [Spined Gillman, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {summon: Deep Sea Diva}
  - {activate: Deep Sea Diva, choose: Spined Gillman}
  - {activate: Royal Oppression}
  - {activate: Stardust Dragon}
expect: {answer: yes, A: {monsters: [Deep Sea Diva, Spined Gillman]}}
---
id: edison-public-stardust-dragon-3
title: Stardust Dragon negates Deck Devastation Virus when a face-up monster would be destroyed
question: I have a face-up Celtic Guardian. Can Stardust Dragon negate Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Stardust Dragon, Celtic Guardian]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-stardust-dragon-4
title: Stardust Dragon gets no second return after Divine Wrath
question: Divine Wrath negates the return of Stardust Dragon. Can it try again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Smashing Ground, Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon}
  - {activate: Divine Wrath, cost: Celtic Guardian}
  - resolve
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-stardust-dragon-5
title: Stardust Dragon does not return when Divine Wrath negated its negation
question: Divine Wrath negates Stardust Dragon's negation. Can Stardust Dragon return in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Smashing Ground, Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {activate: Divine Wrath, cost: Celtic Guardian}
  - {phase: end}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-stardust-dragon-6
title: Stardust Dragon cannot negate Caius
question: Can Stardust Dragon negate the effect of Caius?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-stardust-dragon-7
title: Stardust Dragon cannot negate Dimensional Prison
question: Can Stardust Dragon negate Dimensional Prison?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
phase: battle
A: {monsters: [Stardust Dragon]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Stardust Dragon}
  - {activate: Dimensional Prison, target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-stardust-dragon-8
title: Stardust Dragon negates and destroys Dark Armed Dragon
question: Stardust Dragon negates the effect of Dark Armed Dragon. Is Dark Armed Dragon destroyed?
asks: {destroyed: Dark Armed Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Dark Armed Dragon], graveyard: [Summoned Skull]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Dark Armed Dragon, cost: Summoned Skull, target: Stardust Dragon}
  - {activate: Stardust Dragon}
expect: {answer: yes, A: {banished: [Summoned Skull]}}
---
id: edison-public-stardust-dragon-9
title: Stardust Dragon negates under Macro Cosmos but stays banished
question: Stardust Dragon negates Smashing Ground under Macro Cosmos. Where is it after the turn?
asks: {where: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {phase: draw}
expect: {value: banished}
---
id: edison-public-starlight-road-1
title: Starlight Road may answer its player's own Heavy Storm
question: Can I chain Starlight Road to my own Heavy Storm?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Heavy Storm], spells: [Starlight Road, Jar of Greed, Waboku], extra: [Stardust Dragon]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, A: {spells: [Jar of Greed, Waboku]}}
---
id: edison-public-starlight-road-2
title: Torrential Tribute cannot answer the Stardust Dragon from Starlight Road
question: Starlight Road negates Black Rose Dragon and summons Stardust Dragon. Can Torrential Tribute answer that summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon], spells: [Torrential Tribute]}
B: {monsters: [Mystical Elf, Luster Dragon], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-starlight-road-3
title: Bottomless Trap Hole cannot answer the Stardust Dragon from Starlight Road
question: Can Bottomless Trap Hole take the Stardust Dragon that Starlight Road summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Lightning Vortex, Celtic Guardian], spells: [Bottomless Trap Hole]}
B: {monsters: [Mystical Elf, Luster Dragon], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - resolve
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-starlight-road-4
title: Starlight Road negates and destroys Black Rose Dragon
question: Starlight Road answers Black Rose Dragon. Is Stardust Dragon summoned?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
B: {monsters: [Mystical Elf, Luster Dragon], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Mystical Elf, Luster Dragon, Stardust Dragon]}}
---
id: edison-public-starlight-road-5
title: Starlight Road answers Icarus Attack on two of its player's cards
question: Icarus Attack targets two of my monsters. Can Starlight Road negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [Blackwing - Bora the Spear], spells: [Icarus Attack]}
B: {monsters: [Mystical Elf, Luster Dragon], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Mystical Elf, Luster Dragon]}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Mystical Elf, Luster Dragon, Stardust Dragon]}}
---
id: edison-public-starlight-road-6
title: Starlight Road answers Mirror Force for two attack position monsters
question: Mirror Force would destroy two of my monsters. Can Starlight Road negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf, Celtic Guardian, Stardust Dragon]}}
---
id: edison-public-starlight-road-7
title: Starlight Road cannot answer a Torrential Tribute that takes one monster from each side
question: Each player has one monster. Can Starlight Road negate Torrential Tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Celtic Guardian], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Mystical Elf], spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-starlight-road-8
title: Starlight Road cannot answer Absolute Zero in the damage step
question: Absolute Zero is destroyed in battle. Can Starlight Road negate its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Celtic Guardian], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Elemental HERO Absolute Zero]}
play:
  - {attack: Blue-Eyes White Dragon, target: Elemental HERO Absolute Zero}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-starlight-road-9
title: Call of the Haunted cannot revive the Stardust Dragon from Starlight Road
question: The Stardust Dragon from Starlight Road was destroyed. Can Call of the Haunted revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Heavy Storm, Smashing Ground]}
B: {spells: [Starlight Road, Call of the Haunted, Jar of Greed], extra: [Stardust Dragon]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - resolve
  - {activate: Smashing Ground}
  - resolve
  - {activate: Call of the Haunted, target: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 6}
