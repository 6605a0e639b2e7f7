# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-what-dark-panther-took-as-relinquished-is-destroyed-when-the-cop
title: What Dark Panther took as Relinquished is destroyed when the copy ends
question: Dark Panther copies Relinquished and takes a monster. Is that monster destroyed after the turn?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [Relinquished, Battle Ox]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Relinquished}
  - resolve
  - {activate: Neo-Spacian Dark Panther, effect: 2, target: Battle Ox}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-dark-panther-loses-its-spell-counters-when-the-copy-ends
title: Dark Panther loses its spell counters when the copy ends
question: Dark Panther copies Skilled Dark Magician and gets a counter. How many counters has it in the next turn?
asks: {counters: Neo-Spacian Dark Panther}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther], hand: [Pot of Greed]}
B: {monsters: [Skilled Dark Magician]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Skilled Dark Magician}
  - resolve
  - {activate: Pot of Greed}
  - {phase: draw}
expect: {value: 0}
---
id: edison-dark-panther-as-proto-cyber-dragon-is-material-for-chimeratech-f
title: Dark Panther as Proto-Cyber Dragon is material for Chimeratech Fortress Dragon
question: Dark Panther copies Proto-Cyber Dragon. Is it a Cyber Dragon for the contact fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther, Cannon Soldier], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Proto-Cyber Dragon]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Proto-Cyber Dragon}
  - resolve
  - {special_summon: Chimeratech Fortress Dragon, cost: [Neo-Spacian Dark Panther, Cannon Soldier]}
expect: {answer: yes}
---
id: edison-dark-panther-as-a-crystal-beast-cannot-become-a-spell
title: Dark Panther as a Crystal Beast cannot become a spell
question: Dark Panther copies a Crystal Beast and is destroyed. Where does it end up, in the graveyard or as a continuous spell?
asks: {where: Neo-Spacian Dark Panther}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther], hand: [Offerings to the Doomed]}
B: {monsters: [Crystal Beast Amber Mammoth]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Amber Mammoth}
  - resolve
  - {activate: Offerings to the Doomed, target: Neo-Spacian Dark Panther, choose: true}
expect: {value: graveyard}
---
id: edison-cyber-valley-cannot-stop-an-attack-under-imperial-iron-wall
title: Cyber Valley cannot stop an attack under Imperial Iron Wall
question: Cyber Valley is attacked under Imperial Iron Wall. Can it use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {monsters: [Cyber Valley]}
play:
  - {attack: Battle Ox, target: Cyber Valley}
  - {activate: Cyber Valley}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-barrel-behind-the-door-cannot-answer-graverobber
title: Barrel Behind the Door cannot answer Graverobber
question: Can Barrel Behind the Door answer my own Graverobber?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Graverobber, Barrel Behind the Door]}
B: {graveyard: [Pot of Greed]}
play:
  - {activate: Graverobber, target: Pot of Greed}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-barrel-behind-the-door-cannot-answer-judgment-of-anubis
title: Barrel Behind the Door cannot answer Judgment of Anubis
question: Can Barrel Behind the Door answer Judgment of Anubis?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Heavy Storm], monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {hand: [Celtic Guardian], spells: [Judgment of Anubis]}
play:
  - {activate: Heavy Storm}
  - {activate: Judgment of Anubis}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-barrel-behind-the-door-cannot-answer-ante
title: Barrel Behind the Door cannot answer Ante
question: Can Barrel Behind the Door answer Ante?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Ante, Celtic Guardian]}
B: {hand: [Battle Ox], spells: [Barrel Behind the Door]}
play:
  - {activate: Ante}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dark-room-of-nightmare-adds-to-the-damage-that-barrel-behind-the
title: Dark Room of Nightmare adds to the damage that Barrel Behind the Door turns
question: I turn Ookazi back while I have Dark Room of Nightmare. How much does the opponent take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Ookazi]}
B: {spells: [Barrel Behind the Door, {card: Dark Room of Nightmare, position: face-up}]}
play:
  - {activate: Ookazi}
  - {activate: Barrel Behind the Door}
expect: {value: 1100}
---
id: edison-barrel-behind-the-door-turns-lava-golems-damage
title: Barrel Behind the Door turns Lava Golem's damage
question: Lava Golem burns me. How much damage does Barrel Behind the Door send to the opponent?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [Lava Golem], spells: [Barrel Behind the Door]}
play:
  - {phase: standby}
  - {phase: end}
  - {phase: standby}
  - {activate: Lava Golem}
  - {activate: Barrel Behind the Door}
expect: {value: 1000}
---
id: edison-barrel-behind-the-door-turns-des-koalas-damage
title: Barrel Behind the Door turns Des Koala's damage
question: Des Koala is flip summoned. How much of its damage does Barrel Behind the Door send back?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [{card: Des Koala, position: set}]}
B: {hand: [Celtic Guardian, Battle Ox], spells: [Barrel Behind the Door]}
play:
  - {flip_summon: Des Koala}
  - {activate: Des Koala}
  - {activate: Barrel Behind the Door}
expect: {value: 800}
---
id: edison-barrel-behind-the-door-turns-catapult-turtles-damage
title: Barrel Behind the Door turns Catapult Turtle's damage
question: Barrel Behind the Door answers Catapult Turtle. How much damage does the Turtle's player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [Catapult Turtle, Gene-Warped Warwolf]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Catapult Turtle, cost: Gene-Warped Warwolf}
  - {activate: Barrel Behind the Door}
expect: {value: 1000}
---
id: edison-barrel-behind-the-door-cannot-answer-the-life-lost-to-the-immort
title: Barrel Behind the Door cannot answer the life lost to The Immortal of Thunder
question: The Immortal of Thunder goes to the graveyard. Can Barrel Behind the Door answer it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [{card: The Immortal of Thunder, position: set}], hand: [Dark Hole], spells: [Barrel Behind the Door]}
play:
  - {flip_summon: The Immortal of Thunder}
  - {activate: Dark Hole}
  - resolve
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-barrel-behind-the-door-cannot-answer-zoma
title: Barrel Behind the Door cannot answer Zoma
question: Zoma is destroyed in battle. Can Barrel Behind the Door turn its damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play:
  - {attack: Battle Ox, target: Zoma the Spirit}
  - {activate: Zoma the Spirit}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-zoma-under-the-magical-hats-deals-no-damage
title: Zoma under the Magical Hats deals no damage
question: Zoma is one of the Magical Hats and is destroyed in battle. How much damage does it deal?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Zoma the Spirit, Pot of Greed, 5]}
play:
  - {phase: battle}
  - {activate: Magical Hats, choose: [Zoma the Spirit, Pot of Greed, Celtic Guardian]}
  - resolve
  - {attack: Battle Ox, target: Zoma the Spirit}
expect: {value: 0}
---
id: edison-zoma-burns-after-a-tie
title: Zoma burns after a tie
question: Zoma ties with an attacker. How much damage does it deal?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Dunames Dark Witch]}
B: {monsters: [Zoma the Spirit]}
play:
  - {attack: Dunames Dark Witch, target: Zoma the Spirit}
expect: {value: 1800}
---
id: edison-des-volstgalph-deals-no-damage-for-zoma
title: Des Volstgalph deals no damage for Zoma
question: Des Volstgalph destroys Zoma in battle. How much burn damage does Des Volstgalph deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Des Volstgalph]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play:
  - {attack: Des Volstgalph, target: Zoma the Spirit}
expect: {value: 0}
---
id: edison-black-luster-soldier-attacks-again-after-zoma
title: Black Luster Soldier attacks again after Zoma
question: Black Luster Soldier destroys Zoma in battle. Can it attack again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play:
  - {attack: Envoy, target: Zoma the Spirit}
  - {activate: Envoy}
  - {attack: Envoy}
expect: {answer: yes}
---
id: edison-curse-of-fiend-cannot-be-used-through-diamond-dude
title: Curse of Fiend cannot be used through Diamond Dude
question: Diamond Dude sent Curse of Fiend. Can I use its effect in my next main phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Curse of Fiend, 9]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Curse of Fiend}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-cold-wave-through-diamond-dude-must-be-the-first-play
title: Cold Wave through Diamond Dude must be the first play
question: Diamond Dude sent Cold Wave. Can I use its effect after a summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], hand: [Celtic Guardian], deck: [Cold Wave, 9]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {summon: Celtic Guardian}
  - {activate: Cold Wave}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-instant-fusion-can-be-played-beside-the-one-that-diamond-dude-se
title: Instant Fusion can be played beside the one that Diamond Dude sent
question: I use an Instant Fusion through Diamond Dude. Can I play another in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], hand: [Instant Fusion], deck: [{card: Instant Fusion, id: sent}, 9], extra: [Flame Swordsman, Flame Swordsman]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: sent}
  - resolve
  - {activate: Instant Fusion}
expect: {answer: yes}
---
id: edison-wanghu-triggers-once-for-two-summons-in-a-chain-on-the-older-rea
title: Wanghu triggers once for two summons in a chain, on the older reading
question: Two small monsters are revived in one chain. Does Wanghu activate a second time?
asks: {activates: King Tiger Wanghu, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
readings: {summons-in-a-chain: once}
A: {monsters: [King Tiger Wanghu]}
B: {spells: [Call of the Haunted, Call of the Haunted], graveyard: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Mystical Elf}
expect: {answer: no, B: {monsters: []}}
---
id: edison-wanghu-triggers-for-each-summon-of-a-chain
title: Wanghu triggers for each summon of a chain
question: Two small monsters are revived in one chain. Does Wanghu activate twice?
asks: {activates: King Tiger Wanghu, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {monsters: [King Tiger Wanghu]}
B: {spells: [Call of the Haunted, Call of the Haunted], graveyard: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-doomkaiser-dragon-takes-its-zombie-with-it-in-mid-chain
title: Doomkaiser Dragon takes its Zombie with it in mid-chain
question: Doomkaiser Dragon is destroyed at link 2, with only its Zombie beside it. How much damage does Just Desserts deal at link 1?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {spells: [Call of the Haunted, Raigeki Break], hand: [Celtic Guardian], graveyard: [Doomkaiser Dragon]}
B: {graveyard: [Pyramid Turtle], spells: [Just Desserts]}
play:
  - {activate: Call of the Haunted, target: Doomkaiser Dragon}
  - resolve
  - {activate: Doomkaiser Dragon, target: Pyramid Turtle}
  - resolve
  - {activate: Just Desserts}
  - {activate: Raigeki Break, target: Doomkaiser Dragon}
expect: {value: 0}
---
id: edison-swords-of-revealing-light-counts-its-turns-under-imperial-order
title: Swords of Revealing Light counts its turns under Imperial Order
question: Swords is played under Imperial Order. Is it destroyed after three opposing turns?
asks: {destroyed: Swords of Revealing Light}
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light], spells: [{card: Imperial Order, position: face-up}]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: end}
  - {phase: end, choose: true}
  - {phase: end}
  - {phase: end, choose: true}
  - {phase: end}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-reasoning-under-power-filter-sends-every-card
title: Reasoning under Power Filter sends every card
question: Reasoning finds a monster that Power Filter forbids. Where does it go?
asks: {where: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/r/reasoning.html
A: {hand: [Reasoning], deck: [Pot of Greed, Kuriboh, 5], spells: [{card: Power Filter, position: face-up}]}
play:
  - {activate: Reasoning, choose: 8}
expect: {value: graveyard}
---
id: edison-prime-material-dragon-does-not-stop-the-life-lost-to-the-immorta
title: Prime Material Dragon does not stop the life lost to The Immortal of Thunder
question: The Immortal of Thunder goes to the graveyard beside Prime Material Dragon. How much life do I have?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [{card: The Immortal of Thunder, position: set}, Prime Material Dragon], hand: [Offerings to the Doomed]}
play:
  - {flip_summon: The Immortal of Thunder}
  - {activate: Offerings to the Doomed, target: The Immortal of Thunder}
expect: {value: 6000}
---
id: edison-prime-material-dragon-cannot-answer-acid-trap-hole
title: Prime Material Dragon cannot answer Acid Trap Hole
question: Can Prime Material Dragon negate Acid Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {spells: [Acid Trap Hole]}
B: {monsters: [Prime Material Dragon, {card: Celtic Guardian, position: set}], hand: [Battle Ox]}
play:
  - {activate: Acid Trap Hole, target: Celtic Guardian}
  - {activate: Prime Material Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-prime-material-dragon-negates-a-lightning-vortex-through-diamond
title: Prime Material Dragon negates a Lightning Vortex through Diamond Dude
question: Prime Material Dragon is chained to negate the Lightning Vortex that Diamond Dude sent. Is the Dragon destroyed?
asks: {destroyed: Prime Material Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Lightning Vortex, 9]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Lightning Vortex}
  - {activate: Prime Material Dragon}
expect: {answer: no}
---
id: edison-blaze-accelerators-ban-on-attacks-binds-horus-lv6
title: Blaze Accelerator's ban on attacks binds Horus LV6
question: I use Blaze Accelerator. Can Horus LV6 attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Blaze Accelerator, target: Battle Ox}
  - {phase: battle}
  - {attack: Horus the Black Flame Dragon LV6}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-infernity-archfiend-cannot-be-shown-under-ceremonial-bell
title: Infernity Archfiend cannot be shown under Ceremonial Bell
question: I draw Infernity Archfiend into an empty hand under Ceremonial Bell. Can I summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A: {spells: [Jar of Greed], deck: [Infernity Archfiend, 5]}
B: {monsters: [Ceremonial Bell]}
play:
  - {activate: Jar of Greed}
  - {activate: Infernity Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drill-warrior-returns-to-its-owner
title: Drill Warrior returns to its owner
question: I take Drill Warrior and banish it by its effect. How many monsters are on its owner's field when it returns?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {hand: [Brain Control, Celtic Guardian]}
B: {monsters: [Drill Warrior]}
play:
  - {activate: Brain Control, target: Drill Warrior}
  - resolve
  - {activate: Drill Warrior, effect: banish}
  - {phase: standby}
  - {phase: end}
  - {phase: main}
expect: {value: 1}
---
id: edison-drill-warrior-still-discards-when-imperial-iron-wall-is-chained
title: Drill Warrior still discards when Imperial Iron Wall is chained
question: Imperial Iron Wall is chained to Drill Warrior. Do I still discard?
asks: {discarded: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Imperial Iron Wall]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {activate: Imperial Iron Wall}
expect: {answer: yes}
---
id: edison-a-hat-that-interdimensional-matter-transporter-brings-back-is-de
title: A hat that Interdimensional Matter Transporter brings back is destroyed
question: A spell under the Magical Hats is turned up and banished until the end phase. Where does it end up?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats, Interdimensional Matter Transporter, Ceasefire], deck: [Pot of Greed, Dark Hole, 5]}
play:
  - {phase: battle}
  - {activate: Magical Hats, choose: [Pot of Greed, Dark Hole, Celtic Guardian]}
  - resolve
  - {activate: Ceasefire}
  - resolve
  - {activate: Interdimensional Matter Transporter, target: Pot of Greed}
  - {phase: draw}
expect: {value: graveyard}
---
id: edison-dark-coffin-flipped-by-an-attack-under-the-magical-hats-does-not
title: Dark Coffin flipped by an attack under the Magical Hats does nothing
question: Dark Coffin is one of the Magical Hats and is destroyed in battle. Does it activate?
asks: {activates: Dark Coffin}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
A: {monsters: [Battle Ox], hand: [Celtic Guardian]}
B: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Dark Coffin, Dark Hole, 5]}
play:
  - {phase: battle}
  - {activate: Magical Hats, choose: [Dark Coffin, Dark Hole, Celtic Guardian]}
  - resolve
  - {attack: Battle Ox, target: Dark Coffin}
expect: {answer: no}
---
id: edison-black-garden-cannot-revive-under-field-barrier
title: Black Garden cannot revive under Field Barrier
question: Field Barrier protects Black Garden. Can I use its second effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {spells: [{card: Black Garden, position: face-up}, {card: Field Barrier, position: face-up}], graveyard: [Mystical Elf]}
B: {monsters: [Rose Token]}
play:
  - {activate: Black Garden, effect: revive, target: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-black-garden-revives-nothing-if-the-plants-atk-has-changed-on-th
title: Black Garden revives nothing if the Plants' ATK has changed, on the older reading
question: Rush Recklessly raises the Rose Token in answer to Black Garden. Is the target summoned?
asks: {summoned: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
readings: {changed-total: fails}
A: {spells: [{card: Black Garden, position: face-up}], graveyard: [Mystical Elf]}
B: {monsters: [Rose Token], spells: [Rush Recklessly]}
play:
  - {activate: Black Garden, effect: revive, target: Mystical Elf}
  - {activate: Rush Recklessly, target: Rose Token}
expect: {answer: no, A: {spells: []}, B: {monsters: []}}
---
id: edison-the-rose-token-counts-as-a-summon-of-black-gardens-controller
title: The Rose Token counts as a summon of Black Garden's controller
question: I summon under the opponent's Black Garden and Summon Limit. Can I summon once more?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Cyber Dragon, Celtic Guardian]}
B: {monsters: [Battle Ox], spells: [{card: Black Garden, position: face-up}, {card: Summon Limit, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {summon: Celtic Guardian}
expect: {answer: yes}
---
id: edison-black-garden-gives-a-token-for-a-monster-that-spells-do-not-affe
title: Black Garden gives a token for a monster that spells do not affect
question: Horus LV6 is summoned under Black Garden. How many monsters does the opponent have, counting any Rose Token?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Horus the Black Flame Dragon LV6], monsters: [Celtic Guardian], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Horus the Black Flame Dragon LV6, tribute: Celtic Guardian}
expect: {value: 1, A: {monsters: [{card: Horus the Black Flame Dragon LV6, atk: 2300}]}}
---
id: edison-what-phantom-of-chaos-took-as-relinquished-is-destroyed-in-the-e
title: What Phantom of Chaos took as Relinquished is destroyed in the end phase
question: Phantom of Chaos copies Relinquished and takes a monster. Is that destroyed when the copy ends?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Relinquished]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Phantom of Chaos, target: Relinquished}
  - resolve
  - {activate: Phantom of Chaos, effect: 2, target: Battle Ox}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-dimensionholes-monster-stays-away-if-the-standby-phase-is-skippe
title: Dimensionhole's monster stays away if the standby phase is skipped
question: I skip my next standby phase after Dimensionhole. Where is the monster after the turn in which it should return?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensionhole.html
A: {monsters: [Battle Ox], hand: [Dimensionhole], spells: [Solomon's Lawbook]}
play:
  - {activate: Dimensionhole, target: Battle Ox}
  - resolve
  - {activate: Solomon's Lawbook}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: main}
expect: {value: banished}
---
id: edison-lightforce-swords-card-stays-away-if-the-fourth-standby-phase-is
title: Lightforce Sword's card stays away if the fourth standby phase is skipped
question: The opponent skips the standby phase of their fourth turn. Where is the card that Lightforce Sword should return?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightforce-sword.html
A: {spells: [Lightforce Sword]}
B: {hand: [Battle Ox], spells: [Solomon's Lawbook]}
play:
  - {activate: Lightforce Sword}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {activate: Solomon's Lawbook, at: end-phase}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: main}
expect: {value: banished}
---
id: edison-doom-lords-monster-never-returns-if-the-second-standby-phase-is
title: Doom Lord's monster never returns if the second standby phase is skipped
question: I skip my second standby phase after Doom Lord. Where is the monster that should return?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord], spells: [Solomon's Lawbook]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Battle Ox}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {activate: Solomon's Lawbook, at: end-phase}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: main}
expect: {value: banished}
---
id: edison-doom-lord-can-be-used-after-soul-exchange
title: Doom Lord can be used after Soul Exchange
question: Soul Exchange has cost me the battle phase. Can Doom Lord use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord], hand: [Soul Exchange]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Soul Exchange, target: Battle Ox}
  - resolve
  - {activate: Destiny HERO - Doom Lord, target: Battle Ox}
expect: {answer: yes}
---
id: edison-vampire-lord-stays-down-if-the-standby-phase-is-skipped
title: Vampire Lord stays down if the standby phase is skipped
question: Vampire Lord is destroyed, and I skip my next standby phase. Does it return in a later one?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Smashing Ground]}
B: {monsters: [Vampire Lord], spells: [Solomon's Lawbook]}
play:
  - {activate: Smashing Ground}
  - resolve
  - {activate: Solomon's Lawbook}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: main}
expect: {answer: no}
---
id: edison-vampire-lord-destroyed-as-an-equip-card-does-not-return
title: Vampire Lord destroyed as an equip card does not return
question: Vampire Lord is equipped to Relinquished and destroyed. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Relinquished, target: Vampire Lord}
  - resolve
  - {activate: Mystical Space Typhoon, target: Vampire Lord}
  - {phase: main}
expect: {answer: no}
---
id: edison-vampire-lord-destroyed-in-the-hand-returns
title: Vampire Lord destroyed in the hand returns
question: Crush Card Virus destroys Vampire Lord in the hand. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {monsters: [Sangan], spells: [Crush Card Virus]}
B: {hand: [Vampire Lord]}
play:
  - {activate: Crush Card Virus}
  - {phase: main}
expect: {answer: yes}
---
id: edison-a-king-of-the-swamp-already-in-the-graveyard-is-a-substitute-und
title: A King of the Swamp already in the graveyard is a substitute under Prohibition
question: Prohibition names King of the Swamp, which is in my graveyard. Can Miracle Fusion use it?
asks: {summoned: Flame Wingman}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Prohibition, Miracle Fusion], graveyard: [Elemental HERO Avian, King of the Swamp], extra: [Elemental HERO Flame Wingman]}
play:
  - {activate: Prohibition, choose: King of the Swamp}
  - resolve
  - {activate: Miracle Fusion}
expect: {answer: yes}
---
id: edison-the-fisherman-taken-face-down-goes-home-when-it-is-flipped
title: The Fisherman taken face-down goes home when it is flipped
question: I take a set Fisherman with Change of Heart under Umi and flip it. How many monsters does its owner control?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Change of Heart], spells: [{card: Umi, position: face-up}]}
B: {monsters: [{card: The Legendary Fisherman, position: set}]}
play:
  - {activate: Change of Heart, target: The Legendary Fisherman}
  - resolve
  - {flip_summon: The Legendary Fisherman}
expect: {value: 1}
---
id: edison-the-fisherman-attacks-second-under-the-dark-door
title: The Fisherman attacks second under The Dark Door
question: Another monster has attacked under The Dark Door. Can the Fisherman attack under Umi?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [Battle Ox, The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: The Dark Door, position: face-up}]}
play:
  - {attack: Battle Ox}
  - {attack: The Legendary Fisherman}
expect: {answer: yes}
---
id: edison-umi-gives-the-fisherman-back-from-snatch-steal
title: Umi gives the Fisherman back from Snatch Steal
question: I hold the Fisherman with Snatch Steal, and Umi is played. How many monsters does its owner control?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Snatch Steal, Umi]}
B: {monsters: [The Legendary Fisherman]}
play:
  - {activate: Snatch Steal, target: The Legendary Fisherman}
  - resolve
  - {activate: Umi}
expect: {value: 1}
---
id: edison-dark-necrofear-equips-under-imperial-order-but-takes-nothing
title: Dark Necrofear equips under Imperial Order but takes nothing
question: Dark Necrofear returns as an equip under Imperial Order. How many monsters does the player who destroyed it still control?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Imperial Order, position: face-up}]}
B: {monsters: [Dark Necrofear]}
play:
  - {attack: Blue-Eyes White Dragon, target: Dark Necrofear}
  - {phase: draw}
expect: {value: 1, B: {spells: [Dark Necrofear]}}
---
id: edison-a-monster-from-autonomous-action-unit-goes-home-under-remove-bra
title: A monster from Autonomous Action Unit goes home under Remove Brainwashing
question: I revive the opponent's monster under Remove Brainwashing. How many monsters does the opponent control?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Autonomous Action Unit]}
B: {graveyard: [Battle Ox], spells: [{card: Remove Brainwashing, position: face-up}]}
play:
  - {activate: Autonomous Action Unit, target: Battle Ox}
expect: {value: 1}
---
id: edison-vengeful-servant-burns-once-under-remove-brainwashing
title: Vengeful Servant burns once under Remove Brainwashing
question: The monster with Vengeful Servant is taken and comes straight home. How much damage does its owner take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Change of Heart]}
B: {monsters: [Battle Ox], spells: [{card: Remove Brainwashing, position: face-up}, {card: Vengeful Servant, position: face-up, attached_to: Battle Ox}]}
play:
  - {activate: Change of Heart, target: Battle Ox}
expect: {value: 1700, A: {life: 8000}}
---
id: edison-a-legendary-ocean-lets-tornado-wall-be-activated
title: A Legendary Ocean lets Tornado Wall be activated
question: Can I activate Tornado Wall with A Legendary Ocean face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {spells: [{card: A Legendary Ocean, position: face-up}, Tornado Wall]}
play:
  - {activate: Tornado Wall}
expect: {answer: yes}
---
id: edison-cyber-jar-does-not-summon-a-level-5-water-monster-under-a-legend
title: Cyber Jar does not summon a level 5 WATER monster under A Legendary Ocean
question: Cyber Jar picks up The Legendary Fisherman under A Legendary Ocean. Where does it go?
asks: {where: The Legendary Fisherman}
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {monsters: [{card: Cyber Jar, position: set}], spells: [{card: A Legendary Ocean, position: face-up}], deck: [The Legendary Fisherman, 9]}
play:
  - {flip_summon: Cyber Jar}
expect: {value: hand}
---
id: edison-infinite-dismissal-destroys-a-level-4-water-monster-under-a-lege
title: Infinite Dismissal destroys a level 4 WATER monster under A Legendary Ocean
question: I summon a level 4 WATER monster under both cards. Is it destroyed in the end phase?
asks: {destroyed: Great White}
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {hand: [Great White], spells: [{card: A Legendary Ocean, position: face-up}, {card: Infinite Dismissal, position: face-up}]}
play:
  - {summon: Great White}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-gadjiltron-dragon-forbids-a-counter-trap-after-it-has-lost-the-b
title: Gadjiltron Dragon forbids a counter trap after it has lost the battle
question: Gadjiltron Dragon loses its attack and Tragoedia activates. Can the defender use Divine Wrath in the fifth sub-step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon], hand: [Tragoedia]}
B: {monsters: [Five-Headed Dragon], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {attack: Ancient Gear Gadjiltron Dragon, target: Five-Headed Dragon}
  - {activate: Tragoedia}
  - {activate: Divine Wrath}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-gadjiltron-dragons-lock-ends-at-damage-calculation-on-the-older
title: Gadjiltron Dragon's lock ends at damage calculation, on the older reading
question: Gadjiltron Dragon loses its attack and Tragoedia activates. Can the defender use Divine Wrath?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
phase: battle
readings: {beaten-lock: ends}
A: {monsters: [Ancient Gear Gadjiltron Dragon], hand: [Tragoedia]}
B: {monsters: [Five-Headed Dragon], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {attack: Ancient Gear Gadjiltron Dragon, target: Five-Headed Dragon}
  - {activate: Tragoedia}
  - {activate: Divine Wrath}
expect: {answer: yes}
---
id: edison-cost-down-does-not-lower-what-a-ritual-needs
title: Cost Down does not lower what a ritual needs
question: After Cost Down, can a level 4 monster on the field pay for a level 6 ritual monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Battle Ox, Hamburger Recipe, Hungry Burger], monsters: [Celtic Guardian]}
play:
  - {activate: Cost Down, cost: Battle Ox}
  - resolve
  - {activate: Hamburger Recipe}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-tyrant-dragon-in-the-opponents-graveyard-needs-a-dragon-of-mine
title: Tyrant Dragon in the opponent's graveyard needs a Dragon of mine
question: I have no Dragon. Can Monster Reborn target the opponent's Tyrant Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {hand: [Monster Reborn]}
B: {monsters: [Blue-Eyes White Dragon], graveyard: [Tyrant Dragon]}
play:
  - {activate: Monster Reborn, target: Tyrant Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-morphing-jar-2-does-not-count-a-trap-monster
title: 'Morphing Jar #2 does not count a trap monster'
question: 'Morphing Jar #2 shuffles away my Embodiment of Apophis. How many monsters do I get from the dig?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A: {monsters: [Cyber Twin Dragon]}
B: {monsters: [{card: 'Morphing Jar #2', position: set}, Embodiment of Apophis], deck: [Celtic Guardian]}
play:
  - {attack: Cyber Twin Dragon, target: 'Morphing Jar #2'}
expect: {value: 0}
---
id: edison-nobleman-of-extermination-can-target-a-set-monster-that-relinqui
title: Nobleman of Extermination can target a set monster that Relinquished wears
question: Relinquished has taken a set monster. Can Nobleman of Extermination banish it?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {monsters: [Relinquished], hand: [Nobleman of Extermination]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {activate: Relinquished, target: Celtic Guardian}
  - resolve
  - {activate: Nobleman of Extermination, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-emergency-provisions-that-sends-imperial-order-is-not-negated
title: Emergency Provisions that sends Imperial Order is not negated
question: I send my Imperial Order for Emergency Provisions. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], spells: [{card: Imperial Order, position: face-up}]}
play:
  - {activate: Emergency Provisions, cost: Imperial Order}
expect: {value: 1000}
---
id: edison-dimensionhole-keeps-the-fusion-monster-of-summoner-of-illusions
title: Dimensionhole keeps the fusion monster of Summoner of Illusions
question: I banish the fusion monster with Dimensionhole. Where does it end up after it returns?
asks: {where: Flame Swordsman}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-of-illusions.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], hand: [Dimensionhole], extra: [Flame Swordsman]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Dimensionhole, target: Flame Swordsman}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: draw}
expect: {value: monsters}
---
id: edison-legendary-ebon-steed-is-used-before-shien-can-give-up-a-samurai
title: Legendary Ebon Steed is used before Shien can give up a Samurai
question: Shien wears Legendary Ebon Steed and would be destroyed. Can another Samurai go instead?
asks: {destroyed: Legendary Ebon Steed}
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
A: {hand: [Smashing Ground]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Yaichi], spells: [{card: Legendary Ebon Steed, position: face-up, attached_to: Great Shogun Shien}]}
play:
  - {activate: Smashing Ground}
  - {choose: Yaichi, by: B}
expect: {answer: yes}
---
id: edison-two-appropriates-draw-until-a-deck-runs-out
title: Two Appropriates draw until a deck runs out
question: Both players have Appropriate, and I draw with Pot of Greed. Does somebody lose?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/appropriate.html
A: {hand: [Pot of Greed], spells: [{card: Appropriate, position: face-up}], deck: [30]}
B: {spells: [{card: Appropriate, position: face-up}], deck: [5]}
play:
  - {activate: Pot of Greed}
expect: {answer: yes}
---
id: edison-blast-with-chain-on-tyrant-dragon-destroys-nothing
title: Blast with Chain on Tyrant Dragon destroys nothing
question: I target Tyrant Dragon with Blast with Chain. Does its second effect activate?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {monsters: [Tyrant Dragon], spells: [Blast with Chain]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Blast with Chain, target: Tyrant Dragon}
expect: {answer: no}
---
id: edison-apophis-cannot-be-taken-with-a-full-spell-and-trap-zone
title: Apophis cannot be taken with a full spell and trap zone
question: My spell and trap zone is full. Can Enemy Controller take Apophis?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Celtic Guardian], spells: [Enemy Controller, Mirror Force, Mirror Force, Sakuretsu Armor, Sakuretsu Armor]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Embodiment of Apophis}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-royal-oppression-can-negate-apophis
title: Royal Oppression can negate Apophis
question: Can Royal Oppression answer the activation of Embodiment of Apophis?
asks: {destroyed: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Embodiment of Apophis}
  - {activate: Royal Oppression}
expect: {answer: yes}
---
id: edison-fake-trap-cannot-save-apophis-from-raigeki
title: Fake Trap cannot save Apophis from Raigeki
question: Can Fake Trap answer Raigeki for Apophis?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Raigeki]}
B: {monsters: [Embodiment of Apophis], spells: [Fake Trap]}
play:
  - {activate: Raigeki}
  - {activate: Fake Trap}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-apophis-destroyed-sets-off-no-michizure
title: Apophis destroyed sets off no Michizure
question: Apophis is destroyed as a monster. Can I activate Michizure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Smashing Ground], monsters: [Battle Ox]}
B: {monsters: [Embodiment of Apophis], spells: [Michizure]}
play:
  - {activate: Smashing Ground}
  - resolve
  - {activate: Michizure, target: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-ka-2-des-scissors-deals-no-damage-for-apophis
title: KA-2 Des Scissors deals no damage for Apophis
question: KA-2 Des Scissors destroys Apophis in battle. How much burn damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
phase: battle
A: {monsters: [KA-2 Des Scissors], spells: [{card: Axe of Despair, position: face-up, attached_to: KA-2 Des Scissors}]}
B: {monsters: [{card: Embodiment of Apophis, position: defense}]}
play:
  - {attack: KA-2 Des Scissors, target: Embodiment of Apophis}
expect: {value: 0}
---
id: edison-apophis-held-by-snatch-steal-goes-home-when-jinzo-arrives
title: Apophis held by Snatch Steal goes home when Jinzo arrives
question: I hold Apophis with Snatch Steal and summon Jinzo. How many cards are in its owner's back row?
asks: {count: spells, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Snatch Steal, Jinzo], monsters: [Celtic Guardian]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Snatch Steal, target: Embodiment of Apophis}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
expect: {value: 1}
---
id: edison-relinquished-gets-the-stats-of-apophis
title: Relinquished gets the stats of Apophis
question: Relinquished takes Apophis. What is its ATK?
asks: {atk: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Relinquished]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Relinquished, target: Embodiment of Apophis}
expect: {value: 1600}
---
id: edison-apophis-back-from-interdimensional-matter-transporter-is-destroy
title: Apophis back from Interdimensional Matter Transporter is destroyed
question: I banish Apophis until the end phase. Where does it end up?
asks: {where: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Embodiment of Apophis], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Interdimensional Matter Transporter, target: Embodiment of Apophis}
  - {phase: draw}
expect: {value: graveyard}
---
id: edison-apophis-keeps-theban-nightmare-from-its-atk
title: Apophis keeps Theban Nightmare from its ATK
question: I have only Theban Nightmare and Apophis. What is the Nightmare's ATK?
asks: {atk: Theban Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Theban Nightmare, Embodiment of Apophis]}
play:
  - {phase: end}
expect: {value: 1500}
---
id: edison-apophis-returned-to-the-hand-sets-off-no-major-riot
title: Apophis returned to the hand sets off no Major Riot
question: Penguin Soldier returns Apophis. Can I activate Major Riot?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Embodiment of Apophis], spells: [Major Riot]}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: Embodiment of Apophis}
  - resolve
  - {activate: Major Riot}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-fire-princess-burns-once-for-three-cards-under-soul-absorption
title: Fire Princess burns once for three cards under Soul Absorption
question: The opponent banishes three Fiends for Dark Necrofear. How much does Fire Princess deal?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {hand: [Dark Necrofear], graveyard: [Summoned Skull, Sangan, Kuriboh]}
B: {monsters: [Fire Princess], spells: [{card: Soul Absorption, position: face-up}]}
play:
  - {special_summon: Dark Necrofear}
expect: {value: 500, B: {life: 9500}}
---
id: edison-manticore-can-return-after-it-was-discarded-for-the-hand-limit
title: Manticore can return after it was discarded for the hand limit
question: I discard Manticore of Darkness for the hand limit. Can it return in that end phase?
asks: {summoned: Manticore of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/m/manticore-of-darkness.html
A: {hand: [Manticore of Darkness, Battle Ox, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Mystical Elf]}
play:
  - {phase: draw, discard: Manticore of Darkness}
  - {activate: Manticore of Darkness, at: hand-limit, cost: Battle Ox}
expect: {answer: yes}
---
id: edison-spell-canceller-takes-the-counters-off-clock-tower-prison
title: Spell Canceller takes the counters off Clock Tower Prison
question: Spell Canceller is summoned. How many counters has Clock Tower Prison?
asks: {counters: Clock Tower Prison}
ruleset: edison
source: https://edisonrul.ing/cards/s/spell-canceller.html
A: {hand: [Spell Canceller], monsters: [Celtic Guardian]}
B: {spells: [{card: Clock Tower Prison, position: face-up, counters: 3}]}
play:
  - {summon: Spell Canceller, tribute: Celtic Guardian}
expect: {value: 0}
---
id: edison-sword-hunters-trophies-give-no-atk-under-imperial-order
title: Sword Hunter's trophies give no ATK under Imperial Order
question: Sword Hunter equips a beaten monster under Imperial Order. What is its ATK?
asks: {atk: Sword Hunter}
ruleset: edison
source: https://edisonrul.ing/cards/s/sword-hunter.html
phase: battle
A: {monsters: [Sword Hunter], spells: [{card: Imperial Order, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Sword Hunter, target: Celtic Guardian}
  - {phase: main2}
expect: {value: 2450}
---
id: edison-instant-fusion-cannot-summon-a-monster-that-needs-its-very-mater
title: Instant Fusion cannot summon a monster that needs its very materials
question: Can Instant Fusion summon Dark Balter the Terrible?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion], extra: [Dark Balter the Terrible]}
play:
  - {activate: Instant Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-different-dimension-gate-leaves-a-monster-that-was-sent-on
title: Different Dimension Gate leaves a monster that was sent on
question: One of the Gate's monsters is returned to the graveyard. Where is the other after the Gate is destroyed?
asks: {where: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate, Burial from a Different Dimension, Mystical Space Typhoon], monsters: [Celtic Guardian]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Battle Ox]}
  - resolve
  - {activate: Burial from a Different Dimension, target: Celtic Guardian}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
expect: {value: monsters, A: {monsters: []}}
---
id: edison-a-set-d-d-scout-plane-banished-by-different-dimension-gate-stays
title: A set D.D. Scout Plane banished by Different Dimension Gate stays away
question: Different Dimension Gate banishes a set D.D. Scout Plane. Where is it after the end phase?
asks: {where: D.D. Scout Plane}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate], monsters: [{card: D.D. Scout Plane, position: set}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Different Dimension Gate, target: [D.D. Scout Plane, Battle Ox]}
  - {phase: draw}
expect: {value: banished}
---
id: edison-de-fusion-cannot-be-activated-under-g-b-hunter
title: De-Fusion cannot be activated under G.B. Hunter
question: G.B. Hunter is face-up. Can I activate De-Fusion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {hand: [De-Fusion], monsters: [Flame Swordsman]}
B: {monsters: [G.B. Hunter]}
play:
  - {activate: De-Fusion, target: Flame Swordsman}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-grave-protector-sends-nothing-to-the-deck-under-g-b-hunter
title: Grave Protector sends nothing to the deck under G.B. Hunter
question: A monster is destroyed in battle under G.B. Hunter and Grave Protector. Where does it go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
phase: battle
A: {monsters: [Battle Ox, G.B. Hunter, Grave Protector]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-a-taken-goblin-attack-force-can-turn-to-attack-once-its-lock-is
title: A taken Goblin Attack Force can turn to attack once its lock is over
question: Goblin Attack Force attacked two of its turns ago. Can the opponent who takes it turn it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {hand: [Change of Heart]}
play:
  - {attack: Goblin Attack Force}
  - {phase: end}
  - {phase: end}
  - {phase: end}
  - {phase: main}
  - {activate: Change of Heart, target: Goblin Attack Force}
  - resolve
  - {change_position: Goblin Attack Force}
expect: {answer: yes}
---
id: edison-patrician-of-darkness-can-send-every-attack-of-asura-priest-at-s
title: Patrician of Darkness can send every attack of Asura Priest at Spirit Reaper
question: Can Patrician of Darkness send Asura Priest at Spirit Reaper twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Patrician of Darkness, {card: Spirit Reaper, position: defense}]}
play:
  - {attack: Asura Priest, target: Spirit Reaper}
  - {attack: Asura Priest, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-catapult-turtle-uses-the-atk-that-shield-sword-gave
title: Catapult Turtle uses the ATK that Shield & Sword gave
question: After Shield & Sword, Catapult Turtle tributes Mystical Elf. How much damage?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword], monsters: [Catapult Turtle, Mystical Elf]}
play:
  - {activate: Shield & Sword}
  - resolve
  - {activate: Catapult Turtle, cost: Mystical Elf}
expect: {value: 1000}
---
id: edison-a-player-may-decline-spear-cretins-summon
title: A player may decline Spear Cretin's summon
question: Spear Cretin goes to the graveyard after its flip. Must the opponent summon?
asks: {summoned: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
A: {monsters: [{card: Spear Cretin, position: set}], hand: [Dark Hole], graveyard: [Celtic Guardian]}
B: {graveyard: [Battle Ox]}
play:
  - {flip_summon: Spear Cretin}
  - {activate: Dark Hole}
  - resolve
  - {activate: Spear Cretin, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-an-equipped-archfiend-does-not-let-terrorking-archfiend-be-summo
title: An equipped Archfiend does not let Terrorking Archfiend be summoned
question: My only Archfiend is equipped to Relinquished. Can I summon Terrorking Archfiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {hand: [Terrorking Archfiend], monsters: [Relinquished], spells: [{card: Summoned Skull, position: face-up, attached_to: Relinquished}]}
play:
  - {summon: Terrorking Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-the-end-of-anubis-stops-the-opponents-summon-from-gilasaurus
title: The End of Anubis stops the opponent's summon from Gilasaurus
question: I summon Gilasaurus while The End of Anubis is face-up. Can the opponent revive a monster?
asks: {summoned: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [Gilasaurus], monsters: [The End of Anubis]}
B: {graveyard: [Battle Ox]}
play:
  - {special_summon: Gilasaurus}
  - {choose: Battle Ox, by: B}
expect: {answer: no}
---
id: edison-dark-gaia-turns-the-defenders-although-necro-gardna-was-used-bef
title: Dark Gaia turns the defenders although Necro Gardna was used beforehand
question: Necro Gardna was used earlier, and Dark Gaia attacks. In what position does the defender end up?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {monsters: [Evil HERO Dark Gaia]}
B: {monsters: [{card: Mystical Elf, position: defense}], graveyard: [Necro Gardna]}
play:
  - {activate: Necro Gardna}
  - {phase: battle}
  - {attack: Evil HERO Dark Gaia, target: Mystical Elf}
  - {activate: Evil HERO Dark Gaia}
expect: {value: attack}
---
id: edison-diffusion-wave-motion-cannot-be-activated-against-two-marauding
title: Diffusion Wave-Motion cannot be activated against two Marauding Captains
question: The opponent has two Marauding Captains. Can I activate Diffusion Wave-Motion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Marauding Captain, Marauding Captain]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-diffusion-wave-motion-cannot-be-activated-after-soul-exchange
title: Diffusion Wave-Motion cannot be activated after Soul Exchange
question: Soul Exchange has cost me the battle phase. Can I activate Diffusion Wave-Motion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion, Soul Exchange], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - resolve
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-diffusion-wave-motion-negates-d-d-warrior-lady
title: Diffusion Wave-Motion negates D.D. Warrior Lady
question: Dark Magician destroys D.D. Warrior Lady under Diffusion Wave-Motion. Can she banish it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-fusion-sword-murasame-blade-on-freed-is-destroyed
title: Fusion Sword Murasame Blade on Freed is destroyed
question: I equip Fusion Sword Murasame Blade to Freed. Where does it end up?
asks: {where: Fusion Sword Murasame Blade}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {monsters: [Freed the Matchless General], hand: [Fusion Sword Murasame Blade]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Freed the Matchless General}
expect: {value: graveyard}
---
id: edison-fusion-sword-murasame-blade-on-ryu-senshi-is-destroyed
title: Fusion Sword Murasame Blade on Ryu Senshi is destroyed
question: I equip Fusion Sword Murasame Blade to Ryu Senshi. Where does it end up?
asks: {where: Fusion Sword Murasame Blade}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-senshi.html
A: {monsters: [Ryu Senshi], hand: [Fusion Sword Murasame Blade]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Ryu Senshi}
expect: {value: graveyard}
---
id: edison-staunch-defender-cannot-pick-guardian-kayest
title: Staunch Defender cannot pick Guardian Kay'est
question: Can Staunch Defender target Guardian Kay'est?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-kayest.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Guardian Kay'est, Celtic Guardian], spells: [Staunch Defender]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Staunch Defender, target: Guardian Kay'est}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-lunatite-is-destroyed-in-the-place-of-horus-lv6
title: Lunatite is destroyed in the place of Horus LV6
question: Horus LV6 wears Metallizing Parasite and loses a battle. Is Horus destroyed?
asks: {destroyed: Horus the Black Flame Dragon LV6}
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Metallizing Parasite - Lunatite, position: face-up, attached_to: Horus the Black Flame Dragon LV6}]}
play:
  - {attack: Blue-Eyes White Dragon, target: Horus the Black Flame Dragon LV6}
expect: {answer: no}
---
id: edison-spell-economics-does-not-pay-for-mausoleum
title: Spell Economics does not pay for Mausoleum
question: I use Mausoleum of the Emperor under Spell Economics. How much life do I have after any payment?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {hand: [Summoned Skull], spells: [{card: Mausoleum of the Emperor, position: face-up}, {card: Spell Economics, position: face-up}]}
play:
  - {activate: Mausoleum of the Emperor}
expect: {value: 7000}
---
id: edison-mausoleum-cannot-summon-obelisk
title: Mausoleum cannot summon Obelisk
question: Can Mausoleum of the Emperor summon Obelisk the Tormentor?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {hand: [Obelisk the Tormentor], spells: [{card: Mausoleum of the Emperor, position: face-up}]}
play:
  - {activate: Mausoleum of the Emperor}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-turbo-warrior-halves-the-monster-that-the-attack-is-sent-to
title: Turbo Warrior halves the monster that the attack is sent to
question: Turbo Warrior attacks a synchro, and Shift changes the target. With what ATK does the new one battle?
asks: {battles-with: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-warrior.html
phase: battle
A: {monsters: [Turbo Warrior]}
B: {monsters: [Stardust Dragon, Blue-Eyes White Dragon], spells: [Shift]}
play:
  - {attack: Turbo Warrior, target: Stardust Dragon}
  - {activate: Turbo Warrior}
  - {activate: Shift, target: Blue-Eyes White Dragon}
expect: {value: 1500}
---
id: edison-vandalgyon-drawn-during-the-chain-can-be-summoned
title: Van'Dalgyon drawn during the chain can be summoned
question: My counter trap negates a card, and I draw Van'Dalgyon in that chain. Can I summon it?
asks: {summoned: Van'Dalgyon the Dark Dragon Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
A: {spells: [Waboku]}
B: {spells: [Jar of Greed, Solemn Judgment], deck: [Van'Dalgyon the Dark Dragon Lord, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Solemn Judgment}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
expect: {answer: yes}
---
id: edison-fake-trap-can-answer-a-goldd-that-targets-a-trap
title: Fake Trap can answer a Goldd that targets a trap
question: Goldd targets my set trap, and I chain Fake Trap. Is the trap destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/g/goldd-wu-lord-of-dark-world.html
A: {hand: [Card Destruction], spells: [Mirror Force, Fake Trap]}
B: {hand: ['Goldd, Wu-Lord of Dark World']}
play:
  - {activate: Card Destruction}
  - resolve
  - {activate: 'Goldd, Wu-Lord of Dark World', target: Mirror Force}
  - {activate: Fake Trap}
expect: {answer: no}
---
id: edison-jowgen-from-cyber-jar-stops-none-of-its-summons
title: Jowgen from Cyber Jar stops none of its summons
question: Cyber Jar picks up Jowgen and another monster. Are both summoned?
asks: {summoned: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/j/jowgen-the-spiritualist.html
A: {monsters: [{card: Cyber Jar, position: set}], deck: [Jowgen the Spiritualist, Celtic Guardian, 9]}
B: {deck: [Battle Ox, 9]}
play:
  - {flip_summon: Cyber Jar}
expect: {answer: yes, A: {monsters: [Jowgen the Spiritualist, Celtic Guardian]}}
---
id: edison-drago-cannot-reveal-a-dragon-under-mind-on-air
title: Drago cannot reveal a Dragon under Mind on Air
question: The opponent has Mind on Air, and I want to keep Drago by revealing a Dragon. Is Drago destroyed?
asks: {destroyed: Koa'ki Meiru Drago}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A: {monsters: [Koa'ki Meiru Drago], hand: [Blue-Eyes White Dragon]}
B: {monsters: [Mind on Air]}
play:
  - {phase: draw, choose: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-phantom-dragon-blocks-the-next-zones-to-come-free
title: Phantom Dragon blocks the next zones to come free
question: Phantom Dragon is flipped on a full field, and a monster then leaves. Can I summon into that zone?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
A: {monsters: [{card: Phantom Dragon, position: set}, Celtic Guardian, Celtic Guardian, Celtic Guardian, Battle Ox], hand: [Mystical Elf], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Phantom Dragon}
  - {activate: Compulsory Evacuation Device, target: Battle Ox}
  - {summon: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-level-down-can-summon-armed-dragon-lv7
title: Level Down!? can summon Armed Dragon LV7
question: Can Level Down!? on Armed Dragon LV10 revive Armed Dragon LV7?
asks: {summoned: Armed Dragon LV7}
ruleset: edison
source: https://edisonrul.ing/cards/a/armed-dragon-lv7.html
A: {monsters: [Armed Dragon LV10], hand: ['Level Down!?'], graveyard: [Armed Dragon LV7]}
play:
  - {activate: 'Level Down!?', target: Armed Dragon LV10}
expect: {answer: yes}
---
id: edison-bait-doll-sets-off-chain-burst
title: Bait Doll sets off Chain Burst
question: Bait Doll forces a Jar of Greed under Chain Burst. How much damage does its controller take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll], spells: [{card: Chain Burst, position: face-up}]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Bait Doll, target: Jar of Greed}
expect: {value: 1000}
---
id: edison-a-normal-trap-that-bait-doll-forces-under-jinzo-does-nothing
title: A normal trap that Bait Doll forces under Jinzo does nothing
question: Bait Doll forces Jar of Greed while Jinzo is face-up. Is a card drawn?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll], monsters: [Jinzo]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Bait Doll, target: Jar of Greed}
expect: {answer: no, B: {graveyard: [Jar of Greed]}}
---
id: edison-tualatin-comes-although-a-fallen-monster-was-revived
title: Tualatin comes although a fallen monster was revived
question: My two monsters fall in battle, but the first was revived in between. Can I summon Tualatin?
asks: {summoned: Tualatin}
ruleset: edison
source: https://edisonrul.ing/cards/t/tualatin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian, Mystical Elf], hand: [Tualatin], spells: [Call of the Haunted]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Celtic Guardian, at: battle-phase}
  - resolve
  - {attack: Blue-Eyes White Dragon, target: Mystical Elf}
  - {activate: Tualatin, choose: FIRE}
expect: {answer: yes}
---
id: edison-tualatin-does-not-come-for-one-monster-that-falls-twice
title: Tualatin does not come for one monster that falls twice
question: My only monster falls, is revived and falls again. Can I summon Tualatin?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tualatin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian], hand: [Tualatin], spells: [Call of the Haunted]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Celtic Guardian, at: battle-phase}
  - resolve
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
  - {activate: Tualatin}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-tualatin-does-not-come-if-one-monster-left-by-an-effect
title: Tualatin does not come if one monster left by an effect
question: One of my three monsters is returned to the hand, and two fall in battle. Can I summon Tualatin?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tualatin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Blue-Eyes White Dragon], spells: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian, Mystical Elf, Battle Ox], hand: [Tualatin]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Battle Ox, at: battle-phase}
  - resolve
  - {attack: Blue-Eyes White Dragon, target: Mystical Elf}
  - {activate: Tualatin}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drop-off-can-answer-the-two-cards-of-mystical-cards-of-light
title: Drop Off can answer the two cards of Mystical Cards of Light
question: I draw two cards for my normal draw. Can the opponent activate Drop Off?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystical-cards-of-light.html
A: {spells: [Drop Off]}
B: {spells: [{card: Mystical Cards of Light, position: face-up}, {card: Mystical Cards of Light, position: face-up}], deck: [Celtic Guardian, Celtic Guardian, 5]}
play:
  - {phase: draw, choose: true}
  - {activate: Drop Off}
expect: {answer: yes}
---
id: edison-the-opponent-may-search-with-iron-core-specimen-lab
title: The opponent may search with Iron Core Specimen Lab
question: The opponent's Koa'ki Meiru is destroyed in their end phase. Can they use my Lab?
asks: {to-hand: Koa'ki Meiru Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-core-specimen-lab.html
A: {monsters: [Koa'ki Meiru Drago], deck: [Koa'ki Meiru Guardian, 5]}
B: {spells: [{card: Iron Core Specimen Lab, position: face-up}]}
play:
  - {phase: end}
  - {activate: Iron Core Specimen Lab, by: A}
expect: {answer: yes}
---
id: edison-iron-core-specimen-lab-starts-no-chain-if-the-opponent-declines
title: Iron Core Specimen Lab starts no chain if the opponent declines
question: The opponent's Koa'ki Meiru is destroyed in their end phase, and they do not search. Does my Lab activate?
asks: {activates: Iron Core Specimen Lab}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-core-specimen-lab.html
A: {monsters: [Koa'ki Meiru Drago], deck: [Koa'ki Meiru Guardian, 5]}
B: {spells: [{card: Iron Core Specimen Lab, position: face-up}]}
play:
  - {phase: draw}
expect: {answer: no}
---
id: edison-chain-destruction-on-gravekeepers-priestess-leaves-necrovalley-a
title: Chain Destruction on Gravekeeper's Priestess leaves Necrovalley alone
question: Chain Destruction answers the Priestess. Is the Necrovalley in the deck destroyed?
asks: {destroyed: Necrovalley}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-priestess.html
A: {hand: [Gravekeeper's Priestess], deck: [Necrovalley, Gravekeeper's Priestess, 5]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Gravekeeper's Priestess}
  - {activate: Chain Destruction}
expect: {answer: no}
---
id: edison-gravekeepers-priestess-lets-the-assailant-use-its-effect
title: Gravekeeper's Priestess lets the Assailant use its effect
question: I have the Priestess and no field spell. Can Gravekeeper's Assailant turn a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-priestess.html
phase: battle
A: {monsters: [Gravekeeper's Priestess, Gravekeeper's Assailant]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Assailant, target: Mystical Elf}
  - {activate: Assailant, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-chain-material-lets-polymerization-banish-from-the-deck
title: Chain Material lets Polymerization banish from the deck
question: After Chain Material, can Polymerization use materials in my deck?
asks: {summoned: Cyber Twin Dragon}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/chain-material.html
A: {spells: [Chain Material], hand: [Polymerization], deck: [Cyber Dragon, Cyber Dragon, 5], extra: [Cyber Twin Dragon]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Polymerization}
expect: {answer: yes, A: {banished: [Cyber Dragon, Cyber Dragon]}}
---
id: edison-a-fusion-monster-made-with-chain-material-is-destroyed-in-the-en
title: A fusion monster made with Chain Material is destroyed in the end phase
question: I used Chain Material for a fusion. Is the monster destroyed at the end of the turn?
asks: {destroyed: Cyber Twin Dragon}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/chain-material.html
A: {spells: [Chain Material], hand: [Polymerization], deck: [Cyber Dragon, Cyber Dragon, 5], extra: [Cyber Twin Dragon]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Polymerization}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-chain-material-need-not-be-used
title: Chain Material need not be used
question: After Chain Material I fuse from my hand as usual. Is the monster destroyed in the end phase?
asks: {destroyed: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-material.html
A: {spells: [Chain Material], hand: [Polymerization, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Polymerization, choose: false}
  - {phase: draw}
expect: {answer: no}
---
id: edison-chain-material-does-not-help-future-fusion
title: Chain Material does not help Future Fusion
question: After Chain Material, can Future Fusion use materials in my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-material.html
A: {spells: [Chain Material], hand: [Future Fusion], graveyard: [Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Future Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dice-re-roll-gives-snipe-hunter-a-second-roll
title: Dice Re-Roll gives Snipe Hunter a second roll
question: Snipe Hunter rolls a 1 after Dice Re-Roll. Can I roll again?
asks: {destroyed: Battle Ox}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dice-re-roll.html
A: {spells: [Dice Re-Roll], monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Dice Re-Roll}
  - resolve
  - {activate: Snipe Hunter, target: Battle Ox, die: [1, 3], choose: true}
expect: {answer: yes}
---
id: edison-ectoplasmer-cannot-tribute-diabolos
title: Ectoplasmer cannot tribute Diabolos
question: Diabolos is my only monster under Ectoplasmer. Is it tributed?
asks: {tributed: 'Diabolos, King of the Abyss'}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/diabolos-king-of-the-abyss.html
A: {monsters: ['Diabolos, King of the Abyss'], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: end}
  - {activate: Ectoplasmer}
expect: {answer: no}
---
id: edison-diabolos-may-be-tributed-as-a-cost
title: Diabolos may be tributed as a cost
question: Can Cannon Soldier tribute Diabolos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diabolos-king-of-the-abyss.html
A: {monsters: ['Diabolos, King of the Abyss', Cannon Soldier]}
play:
  - {activate: Cannon Soldier, cost: 'Diabolos, King of the Abyss'}
expect: {answer: yes}
---
id: edison-diabolos-may-put-the-opponents-top-card-on-the-bottom
title: Diabolos may put the opponent's top card on the bottom
question: Diabolos looks at the opponent's top card before the draw, and I put it on the bottom. Do they still draw that card?
asks: {to-hand: Pot of Greed}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/diabolos-king-of-the-abyss.html
A: {monsters: ['Diabolos, King of the Abyss']}
B: {deck: [Pot of Greed, Celtic Guardian, 5]}
play:
  - {phase: draw, choose: bottom}
expect: {answer: no, B: {hand: [Celtic Guardian]}}
---
id: edison-no-other-monster-attacks-before-ultimate-tyranno
title: No other monster attacks before Ultimate Tyranno
question: Ultimate Tyranno can still attack a monster. Can another of my monsters attack?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/u/ultimate-tyranno.html
phase: battle
A: {monsters: [Ultimate Tyranno, Battle Ox]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Ultimate Tyranno, target: Celtic Guardian}
  - {attack: Battle Ox, target: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-other-monsters-attack-once-ultimate-tyranno-has-finished
title: Other monsters attack once Ultimate Tyranno has finished
question: Ultimate Tyranno has attacked every monster. Can another of my monsters attack?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/u/ultimate-tyranno.html
phase: battle
A: {monsters: [Ultimate Tyranno, Battle Ox]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Ultimate Tyranno, target: Celtic Guardian}
  - {attack: Ultimate Tyranno, target: Mystical Elf}
  - {attack: Battle Ox}
expect: {answer: yes}
---
id: edison-ultimate-tyranno-must-attack-the-monster-that-mystic-tomato-summ
title: Ultimate Tyranno must attack the monster that Mystic Tomato summons
question: Ultimate Tyranno destroys Mystic Tomato, which summons a monster. May I end the battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-tyranno.html
phase: battle
A: {monsters: [Ultimate Tyranno]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 5]}
play:
  - {attack: Ultimate Tyranno, target: Mystic Tomato}
  - {activate: Mystic Tomato}
  - {phase: main2}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-two-copies-of-thousand-energy-add-up
title: Two copies of Thousand Energy add up
question: I play Thousand Energy twice. What is the ATK of Basic Insect?
asks: {atk: Basic Insect}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/thousand-energy.html
A: {hand: [Thousand Energy, Thousand Energy], monsters: [Basic Insect]}
play:
  - {activate: Thousand Energy}
  - resolve
  - {activate: Thousand Energy}
expect: {value: 2500}
---
id: edison-a-monster-summoned-after-thousand-energy-is-destroyed-too
title: A monster summoned after Thousand Energy is destroyed too
question: I summon a level 2 normal monster after Thousand Energy. Is it destroyed in the end phase?
asks: {destroyed: Hinotama Soul}
ruleset: edison
source: https://edisonrul.ing/cards/t/thousand-energy.html
A: {hand: [Thousand Energy, Hinotama Soul], monsters: [Basic Insect]}
play:
  - {activate: Thousand Energy}
  - resolve
  - {summon: Hinotama Soul}
  - {phase: draw}
expect: {answer: yes}
