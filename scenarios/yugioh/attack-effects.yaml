# Effects that add, force, limit or redirect attacks. Model-labelled.
id: attacks-each-once
title: A monster that attacks every monster cannot attack the same one twice
question: Wildedge has attacked Marshmallon. Can it attack Marshmallon again?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Elemental HERO Wildedge]}
B: {monsters: [{card: Marshmallon, position: defense}, Celtic Guardian, Mystical Elf]}
play:
  - {attack: Wildedge, target: Marshmallon}
  - {attack: Wildedge, target: Celtic Guardian}
  - {attack: Wildedge, target: Marshmallon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: attacks-each-not-direct
title: After attacking every monster it cannot attack directly
question: Wildedge has destroyed the only monster. Can it attack directly?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/asura-priest.html
phase: battle
A: {monsters: [Elemental HERO Wildedge]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Wildedge, target: Celtic Guardian}
  - {attack: Wildedge}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: attacks-in-a-row
title: Ruin goes on attacking for as long as it destroys monsters
question: Ruin has destroyed two monsters in a row. Can it attack a third time?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ruin-queen-of-oblivion.html
phase: battle
A: {monsters: ["Ruin, Queen of Oblivion"]}
B: {monsters: [{card: Celtic Guardian, position: defense}, {card: Mystical Elf, position: defense}]}
play:
  - {attack: Ruin, target: Celtic Guardian}
  - {activate: Ruin}
  - {attack: Ruin, target: Mystical Elf}
  - {activate: Ruin}
  - {attack: Ruin}
expect: {answer: yes, B: {life: 5700}}
---
id: attacks-forced-battle-phase
title: Berserk Gorilla's controller cannot leave out the battle phase
question: I control Berserk Gorilla. Can I go from main phase 1 to the end phase?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/berserk-gorilla.html
A: {monsters: [Berserk Gorilla]}
play: [{phase: end}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: attacks-forced-any-order
title: Another monster may attack before Berserk Gorilla
question: Can Celtic Guardian attack first, if Berserk Gorilla attacks afterwards?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/berserk-gorilla.html
A: {monsters: [Berserk Gorilla, Celtic Guardian]}
play: [{phase: battle}, {attack: Celtic Guardian}, {attack: Berserk Gorilla}, {phase: main2}]
expect: {answer: yes, B: {life: 4600}}
---
id: attacks-redirected
title: White Night Dragon takes the attack, with no replay
question: Jinzo attacks my other monster and I use White Night Dragon. Is there a replay?
asks: {replays: any}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/w/white-night-dragon.html
phase: battle
A: {monsters: [Jinzo]}
B: {monsters: [White Night Dragon, Celtic Guardian], spells: [Smashing Ground]}
play:
  - {attack: Jinzo, target: Celtic Guardian}
  - {activate: White Night Dragon, cost: Smashing Ground}
expect: {answer: no, A: {life: 7400, monsters: []}}
---
id: attacks-from-defense
title: Total Defense Shogun attacks from defense position with its ATK
question: My defense position Shogun attacks a monster with 1900 ATK. Is Shogun destroyed?
asks: {destroyed: Total Defense Shogun}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/total-defense-shogun.html
phase: battle
A: {monsters: [{card: Total Defense Shogun, position: defense}]}
B: {monsters: [a 1900 attacker]}
play: [{attack: Total Defense Shogun, target: a 1900 attacker}]
expect: {answer: yes, A: {life: 7650}}
---
id: attacks-spider-web-next-turn
title: Spider Web keeps an attacker in defense position through its controller's next turn
question: My monster attacked under Spider Web. Can I change it to attack position in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spider-web.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Spider Web, position: face-up}]}
play: [{attack: Celtic Guardian}, {phase: main}, {phase: main}, {change_position: Celtic Guardian}]
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: attacks-spider-web-gone
title: It can change position once Spider Web has left the field
question: My monster attacked under Spider Web, which I then destroy. Can it change position in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spider-web.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Spider Web, position: face-up}], hand: [Heavy Storm]}
play: [{attack: Celtic Guardian}, {phase: main}, {phase: main}, {activate: Heavy Storm}, {change_position: Celtic Guardian}]
expect: {answer: yes}
---
id: attacks-drawn-to-the-ring
title: Even Inaba White Rabbit must attack the monster that wears Ring of Magnetism
question: Can Inaba White Rabbit attack directly while the opponent's monster has Ring of Magnetism?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ring-of-magnetism.html
phase: battle
A: {monsters: [Inaba White Rabbit]}
B: {monsters: [Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play: [{attack: Inaba White Rabbit}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: attacks-half-from-defense
title: Rampart Blaster attacks directly from defense position with half its ATK
question: How much damage does my defense position Rampart Blaster deal?
asks: {damage: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/elemental-hero-rampart-blaster.html
phase: battle
A: {monsters: [{card: Elemental HERO Rampart Blaster, position: defense}]}
play: [{attack: Rampart Blaster}]
expect: {value: 1000, A: {monsters: [{card: Elemental HERO Rampart Blaster, atk: 2000}]}}
---
id: attacks-past-the-fisherman
title: The Legendary Fisherman does not stop a direct attack under Umi
question: My opponent's only monster is The Legendary Fisherman, with Umi. Can I attack directly?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up, effects: ignored}]}
play: [{attack: Celtic Guardian}]
expect: {answer: yes, B: {life: 6600}}
---
id: attacks-made-direct
title: Twinkle Moss draws a spell and turns its attack into a direct one
question: Twinkle Moss attacks a monster and I draw a spell. How much damage does the opponent take?
asks: {damage: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/n/neo-spacian-twinkle-moss.html
phase: battle
A: {monsters: [Neo-Spacian Twinkle Moss], deck: [Heavy Storm, 5]}
B: {monsters: [Celtic Guardian]}
play: [{attack: Twinkle Moss, target: Celtic Guardian}, {activate: Twinkle Moss, choose: yes}]
expect: {value: 500, B: {monsters: [Celtic Guardian]}}
---
id: attacks-flipper-defects
title: Miracle Flipper goes over to the opponent at the end of the battle phase
question: My Miracle Flipper is destroyed by battle. How many Miracle Flippers does my opponent control in main phase 2?
asks: {count: monsters, of: A, card: Miracle Flipper}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/miracle-flipper.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Miracle Flipper]}
play: [{attack: Celtic Guardian, target: Miracle Flipper}, {phase: main2}]
expect: {value: 1}
---
id: attacks-picked-by-the-defender
title: With Patrician of Darkness the defender picks the target, and it must be a legal one
question: I control Patrician of Darkness and a monster with Ring of Magnetism. Can I have the attack go to Patrician?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
phase: battle
A: {monsters: [Mystical Elf]}
B: {monsters: [Patrician of Darkness, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play: [{attack: Mystical Elf, target: Patrician of Darkness}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: patrician-names-the-target
title: Against Patrician of Darkness an attack needs no target of the attacker's
question: I attack, and my opponent's Patrician of Darkness sends the attack to Mystical Elf. Is that destroyed?
asks: {destroyed: Mystical Elf}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
phase: battle
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
B: {monsters: [Patrician of Darkness, {card: Mystical Elf, position: defense}]}
play: [{attack: Summoned Skull, choose: Mystical Elf}, {attack: Blue-Eyes White Dragon}]
expect: {answer: yes, B: {life: 7000, monsters: []}}
---
id: attacks-gorilla-needs-the-phase
title: Berserk Gorilla makes its player enter the battle phase even under Gravity Bind
question: Gravity Bind holds my Berserk Gorilla. Can I go from main phase 1 straight to the end phase?
asks: legal
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/b/berserk-gorilla.html
A: {monsters: [Berserk Gorilla]}
B: {spells: [{card: Gravity Bind, position: face-up}]}
play: [{phase: end}]
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  under: {modern: {answer: yes}}
---
id: attacks-gorilla-has-had-the-phase
title: Under Gravity Bind, Berserk Gorilla lets the turn end by way of the battle phase
question: Gravity Bind holds my Berserk Gorilla. Can I go through the battle phase without attacking, and end my turn?
asks: legal
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/b/berserk-gorilla.html
A: {monsters: [Berserk Gorilla]}
B: {spells: [{card: Gravity Bind, position: face-up}]}
play: [{phase: main2}, {phase: end}]
expect: {answer: yes}
