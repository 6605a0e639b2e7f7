# Goat: the rules outside the damage step that differ from Edison, and each dispute.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-priority-after-any-chain
title: After any chain, the turn player may use an ignition effect before the opponent answers
question: Can I use Cannon Soldier before Michizure answers what my Smashing Ground did?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 4)
A: {monsters: [Cannon Soldier, Celtic Guardian], hand: [Smashing Ground]}
B: {monsters: [Gemini Elf], spells: [Michizure]}
play:
  - {activate: Smashing Ground}
  - resolve
  - {activate: Cannon Soldier, cost: Celtic Guardian}
  - {activate: Michizure, target: Cannon Soldier}
expect:
  answer: yes
  chains: [[Smashing Ground], [Cannon Soldier, Michizure]]
  B: {life: 7500}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 4}
---
id: goat-breaker-goes-first
title: Breaker the Magical Warrior, once it has its counter, uses it before Ring of Destruction can start a chain
question: Can Breaker the Magical Warrior use its counter before the opponent's Ring of Destruction?
asks: {destroyed: Mirror Force}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 4)
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Mirror Force, Ring of Destruction]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - resolve
  - {activate: Breaker the Magical Warrior, target: Mirror Force}
  - {activate: Ring of Destruction, target: Breaker the Magical Warrior}
expect:
  answer: yes
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior, Ring of Destruction]]
  A: {life: 6400}
---
id: goat-priority-for-another-monster
title: Priority is for any monster's ignition effect, not only the summoned one's
question: Can Cannon Soldier tribute a just summoned Sangan before Torrential Tribute?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 4)
A: {monsters: [Cannon Soldier], hand: [Sangan]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Sangan}
  - {activate: Cannon Soldier, cost: Sangan, at: summon-response}
  - {activate: Torrential Tribute}
expect:
  answer: yes
  B: {life: 7500}
---
id: goat-replay-new-declaration
title: Sakuretsu Armor can answer the attack that follows a replay
question: Can I use Sakuretsu Armor when the monster attacks again after a replay?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 5)
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {spells: [Call of the Haunted, Sakuretsu Armor], graveyard: [Sangan]}
play:
  - {attack: D.D. Warrior Lady}
  - {activate: Call of the Haunted, target: Sangan}
  - {attack: D.D. Warrior Lady, target: Sangan}
  - {activate: Sakuretsu Armor}
expect:
  answer: yes
  A: {graveyard: [D.D. Warrior Lady]}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 4}
---
id: goat-replay-attack-later
title: A monster that holds back after a replay may attack later
question: Can Airknight Parshath still attack after I let another monster go first on the replay?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 5)
phase: battle
A: {monsters: [Airknight Parshath, D.D. Warrior Lady]}
B: {spells: [Call of the Haunted], graveyard: [Dark Magician]}
play:
  - {attack: Airknight Parshath}
  - {activate: Call of the Haunted, target: Dark Magician}
  - {attack: D.D. Warrior Lady, target: Dark Magician}
  - {activate: D.D. Warrior Lady}
  - {attack: Airknight Parshath}
expect:
  answer: yes
  B: {life: 6100}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 5}
---
id: goat-replay-cost-again
title: Dark Elf pays again to attack after a replay
question: How much life does Dark Elf cost me if its attack is replayed?
asks: {life: A}
ruleset: [goat, edison]
source: https://github.com/Prehistoic/TurnZero (FormatRulesData.kt, Goat rule 5); https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Elf)
phase: battle
A: {monsters: [Dark Elf]}
B: {spells: [Scapegoat]}
play:
  - {attack: Dark Elf}
  - {activate: Scapegoat}
  - {attack: Dark Elf, target: Sheep Token}
expect:
  value: 6000
  under:
    edison: {value: 7000}
---
id: goat-replay-roar
title: Threatening Roar stops the new declaration after a replay
question: Can I attack again after a replay if Threatening Roar was chained?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 5)
phase: battle
A: {monsters: [Gemini Elf]}
B: {spells: [Scapegoat, Threatening Roar]}
play:
  - {attack: Gemini Elf}
  - {activate: Scapegoat}
  - {activate: Threatening Roar}
  - {attack: Gemini Elf, target: Sheep Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-replay-sorcerer
title: Chaos Sorcerer that holds back after a replay still loses its effect
question: Can Chaos Sorcerer banish in main phase 2 if I called its attack off on a replay?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Chaos Sorcerer)
phase: battle
A: {monsters: [Chaos Sorcerer]}
B: {spells: [Scapegoat]}
play:
  - {attack: Chaos Sorcerer}
  - {activate: Scapegoat}
  - {phase: main2}
  - {activate: Chaos Sorcerer, target: Sheep Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-replay-bls-second-attack
title: Black Luster Soldier - Envoy of the Beginning earns its second attack with an attack that follows a replay
question: How many Sheep Tokens does Black Luster Soldier - Envoy of the Beginning destroy if it attacks twice after a replay?
asks: {how-many: {destroyed: Sheep Token}}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 5); https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {spells: [Scapegoat]}
play:
  - {attack: Black Luster Soldier - Envoy of the Beginning}
  - {activate: Scapegoat}
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  - {activate: Black Luster Soldier - Envoy of the Beginning}
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
expect:
  value: 2
---
id: goat-replay-combination-attack
title: A monster whose attack was undone has not attacked, for Combination Attack
question: Can Combination Attack target a monster that held back after a replay?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Combination Attack)
A: {monsters: [X-Head Cannon, Y-Dragon Head], hand: [Combination Attack]}
B: {spells: [Scapegoat]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {phase: battle}
  - {attack: X-Head Cannon}
  - {activate: Scapegoat}
  - resolve
  - {activate: Combination Attack, target: X-Head Cannon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 6
---
id: goat-earlier-trigger-first
title: The opponent's Sangan, tributed for Thestalos, is link 1
question: Which is link 1 when I tribute the opponent's Sangan for Thestalos?
asks: order
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thestalos the Firestorm Monarch)
A: {monsters: [{card: Sangan, owner: B}], hand: [Thestalos the Firestorm Monarch]}
B: {deck: [Magician of Faith, 10]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Sangan}
expect:
  value: [Sangan, Thestalos the Firestorm Monarch]
  under:
    edison: {value: [Thestalos the Firestorm Monarch, Sangan]}
---
id: goat-earlier-trigger-within-groups
title: On ocgcore's reading, the turn player's Thestalos is link 1
question: Which is link 1 if earlier triggers go first only within their group?
asks: order
ruleset: goat
source: https://github.com/edo9300/ygopro-core (Goat mode)
readings: {trigger-order: within-groups}
A: {monsters: [{card: Sangan, owner: B}], hand: [Thestalos the Firestorm Monarch]}
B: {deck: [Magician of Faith, 10]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Sangan}
expect:
  value: [Thestalos the Firestorm Monarch, Sangan]
---
id: goat-earlier-trigger-never
title: On the rules page of 2022, it does not matter which trigger was met first
question: Which is link 1 if triggers are ordered as they are today?
asks: order
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 11)
readings: {trigger-order: never}
A: {monsters: [{card: Sangan, owner: B}], hand: [Thestalos the Firestorm Monarch]}
B: {deck: [Magician of Faith, 10]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Sangan}
expect:
  value: [Thestalos the Firestorm Monarch, Sangan]
---
id: goat-search-for-nothing
title: Reinforcement of the Army may be activated with nothing to find
question: Can I activate Reinforcement of the Army with no Warriors left in my deck?
asks: legal
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Reinforcement of the Army); https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 8)
A: {hand: [Reinforcement of the Army]}
play:
  - {activate: Reinforcement of the Army}
expect:
  answer: yes
  A: {graveyard: [Reinforcement of the Army], deck: 20}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-failed-search-shuffles
title: A search that finds nothing still shuffles the deck
question: After a search that failed, can I draw something other than the top card that I knew?
asks: {draws: A}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 8)
A: {hand: [Reinforcement of the Army, Upstart Goblin], deck: [Sangan, Magician of Faith]}
play:
  - {activate: Reinforcement of the Army}
  - resolve
  - {activate: Upstart Goblin, choose: Magician of Faith}
expect:
  answer: yes
  A: {hand: [Magician of Faith]}
---
id: goat-recruiter-for-nothing
title: Mystic Tomato may activate with nothing to summon
question: Can Mystic Tomato activate with no target in the deck?
asks: {activates: Mystic Tomato}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 8)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Mystic Tomato]}
play:
  - {attack: Battle Ox, target: Mystic Tomato}
  - {activate: Mystic Tomato}
expect:
  answer: yes
  B: {monsters: []}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-search-with-too-few
title: A search for two cards may be made with only one in the deck, and finds none
question: Can Rescue Cat be used with only one Beast left in the deck?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Rescue Cat)
A: {monsters: [Rescue Cat], deck: [Des Koala, 5]}
play:
  - {activate: Rescue Cat}
expect: {answer: yes, A: {monsters: [], graveyard: [Rescue Cat]}}
---
id: goat-empty-search-under-a-ban
title: A ban on special summons still bars a search that would summon
question: Can Rescue Cat be used under Jowgen, to find nothing?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 8); https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Jowgen the Spiritualist)
A: {monsters: [Rescue Cat]}
B: {monsters: [Jowgen the Spiritualist]}
play:
  - {activate: Rescue Cat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-venus-needs-a-ball
title: The Agent of Creation - Venus needs a Mystical Shine Ball
question: Can Venus pay 500 with no Shine Balls left?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 8); https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Agent of Creation - Venus)
A: {monsters: [The Agent of Creation - Venus]}
play:
  - {activate: The Agent of Creation - Venus}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-draw-too-many
title: Graceful Charity may be activated with two cards in the deck, and loses the duel
question: Can I activate Graceful Charity with two cards left in my deck?
asks: {wins: B}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 15)
A: {hand: [Graceful Charity], deck: [2]}
play:
  - {activate: Graceful Charity}
expect:
  answer: yes
  winner: B
  under:
    edison: {verdict: illegal, stopped_at: 1}
---
id: goat-draw-too-many-refused
title: On Project Ignis's reading, Pot of Greed needs two cards in the deck
question: Can Pot of Greed be activated on a short deck in EDOPro?
asks: legal
ruleset: goat
source: https://github.com/ProjectIgnis/CardScripts (official/c55144522.lua)
readings: {short-draw: loses}
A: {hand: [Pot of Greed], deck: [1]}
play:
  - {activate: Pot of Greed}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-card-destruction-own-deck
title: Card Destruction may deck out its own player
question: Can I activate Card Destruction with more cards in hand than in my deck?
asks: {wins: B}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 15)
A: {hand: [Card Destruction, Celtic Guardian, Battle Ox], deck: [1]}
B: {hand: [Sangan]}
play:
  - {activate: Card Destruction}
expect:
  answer: yes
  winner: B
---
id: goat-verifying-changes-nothing
title: Showing the decks for Nobleman of Crossout changes no board
question: How many cards does Nobleman of Crossout banish if the decks are not shown, as online?
asks: {count: banished, of: B}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 7)
readings: {verifying: not-shown}
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Magician of Faith, id: hidden, position: set}], deck: [Magician of Faith, 10]}
play:
  - {activate: Nobleman of Crossout, target: hidden}
expect:
  value: 2
  depends_on: []
---
id: goat-mind-crush-misses
title: Mind Crush that misses has the hand shown, and costs its player a card
question: Do I discard if my Mind Crush names a card that is not in the hand?
asks: {discards: A}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 7)
A: {hand: [Celtic Guardian], spells: [Mind Crush]}
B: {hand: [Sangan], graveyard: [D.D. Warrior Lady]}
play:
  - {activate: Mind Crush, choose: D.D. Warrior Lady}
expect:
  answer: yes
  B: {hand: [Sangan]}
---
id: goat-relinquished-gone
title: The target of a Relinquished that Raigeki Break destroys stays on the field
question: Where does my monster end up if I destroy Relinquished in answer to its effect?
asks: {where: Celtic Guardian}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 12)
A: {monsters: [Relinquished]}
B: {monsters: [{card: Celtic Guardian, position: set}], hand: [Battle Ox], spells: [Raigeki Break]}
play:
  - {activate: Relinquished, target: Celtic Guardian}
  - {activate: Raigeki Break, cost: Battle Ox, target: Relinquished}
expect:
  value: monsters
  under:
    edison: {value: graveyard}
---
id: goat-oppression-set
title: A set Royal Oppression cannot negate as it is turned face-up
question: Can I flip Royal Oppression and negate Scapegoat with it at once?
asks: legal
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 6)
A: {hand: [Scapegoat]}
B: {spells: [Royal Oppression]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression, effect: effect}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    edison: {answer: yes, A: {monsters: []}}
---
id: goat-oppression-only-turned
title: Royal Oppression may be chained to Scapegoat, but only to be turned face-up
question: Do the tokens arrive if a set Royal Oppression is chained to Scapegoat?
asks: {summoned: Sheep Token}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 6)
A: {hand: [Scapegoat]}
B: {spells: [Royal Oppression]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression}
expect:
  answer: yes
  chains: [[Scapegoat, Royal Oppression]]
  B: {life: 8000}
  under:
    edison: {answer: no, B: {life: 7200}}
---
id: goat-oppression-face-up
title: A Royal Oppression that was already face-up negates Scapegoat
question: Can a face-up Royal Oppression negate Scapegoat?
asks: {negated: Scapegoat}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 6)
A: {hand: [Scapegoat]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression, by: B}
expect:
  answer: yes
  B: {life: 7200}
---
id: goat-skull-lair-same-chain
title: Skull Lair cannot use its effect later in the chain that turned it face-up
question: Can I flip Skull Lair in answer to Mobius the Frost Monarch, and then use it in that chain?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 6); https://github.com/Prehistoic/TurnZero (FormatRulesData.kt, Goat rule 6)
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Skull Lair], graveyard: [Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf, Gemini Elf]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: Skull Lair}
  - {activate: Skull Lair}
  - {activate: Skull Lair, cost: [Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf, Gemini Elf]}
expect:
  verdict: illegal
  stopped_at: 4
  depends_on: [unturned-effects]
---
id: goat-skull-lair-later-link
title: On the letter of the rules page, Skull Lair may be used a link later
question: Could Skull Lair be used later in the same chain, if only doing both at once is barred?
asks: {destroyed: Mobius the Frost Monarch}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 6)
readings: {unturned-effects: later-link}
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Skull Lair], graveyard: [Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf, Gemini Elf]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: Skull Lair}
  - {activate: Skull Lair}
  - {activate: Skull Lair, cost: [Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf, Gemini Elf]}
expect:
  answer: yes
  chains: [[Mobius the Frost Monarch, Skull Lair, Skull Lair]]
---
id: goat-stolen-flip-summon
title: A monster that the opponent set with The Shallow Grave may be flip summoned under Mind Control
question: Can I flip summon the Magician of Faith that the opponent got from my The Shallow Grave?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 13)
A: {hand: [The Shallow Grave, Mind Control], graveyard: [Celtic Guardian]}
B: {graveyard: [Magician of Faith]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Magician of Faith]}
  - resolve
  - {activate: Mind Control, target: Magician of Faith}
  - {flip_summon: Magician of Faith, by: A}
  - {activate: Magician of Faith, target: Mind Control, by: A}
expect:
  answer: yes
  A: {hand: [Mind Control]}
---
id: goat-own-summon-fixed
title: A monster that the turn player revived cannot change position
question: Can I change the position of a monster that I revived this turn?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 13)
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {change_position: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-hand-limit-answered
title: Ring of Destruction may answer the discard for the hand limit
question: Can I use a trap after my opponent discards for the hand limit?
asks: legal
ruleset: [goat, edison]
source: https://github.com/Prehistoic/TurnZero (FormatRulesData.kt, Goat rule 19)
phase: main2
A: {hand: [Thunder Dragon, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf], monsters: [Magician of Faith]}
B: {spells: [Ring of Destruction]}
play:
  - {phase: draw, discard: [Thunder Dragon]}
  - {activate: Ring of Destruction, target: Magician of Faith, at: hand-limit}
expect:
  answer: yes
  depends_on: [hand-limit-chain]
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-hand-limit-as-today
title: On the other reading, nothing starts a chain after that discard by choice
question: Can a trap answer the discard if the rule is as today's?
asks: legal
ruleset: goat
source: https://github.com/edo9300/ygopro-core (Goat mode)
readings: {hand-limit-chain: after-a-trigger}
phase: main2
A: {hand: [Thunder Dragon, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf], monsters: [Magician of Faith]}
B: {spells: [Ring of Destruction]}
play:
  - {phase: draw, discard: [Thunder Dragon]}
  - {activate: Ring of Destruction, target: Magician of Faith, at: hand-limit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-hand-limit-again
title: The hand limit is checked again after Night Assailant has returned a card
question: How many cards do I keep if Night Assailant brings my hand back to seven and I must discard again?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
phase: main2
A: {hand: [Night Assailant, Celtic Guardian, Celtic Guardian, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf], graveyard: [Magician of Faith]}
play:
  - {phase: draw, discard: [Night Assailant]}
  - {activate: Night Assailant, target: Magician of Faith, at: hand-limit}
  - {discard: [Celtic Guardian]}
expect:
  value: 6
  A: {graveyard: [Night Assailant, Celtic Guardian]}
---
id: goat-exarion-allowed
title: Exarion Universe is played only on the reading that allows it
question: Can Exarion Universe be played where it is allowed?
asks: legal
ruleset: goat
source: https://www.cardmarket.com/it/YuGiOh/Series/Formats/GoatControl
readings: {exarion-universe: allowed}
A: {hand: [Exarion Universe]}
play:
  - {summon: Exarion Universe}
expect:
  answer: yes
---
id: goat-first-turn-draw
title: The first player draws
question: Do I draw on the first turn?
asks: {draws: A}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 1)
turn: B
turn_number: 0
phase: end
play:
  - {phase: main}
expect:
  answer: yes
---
id: goat-one-field-spell
title: A new field spell destroys the opponent's
question: Both players want a field spell. Is the opponent's destroyed when I play mine?
asks: {destroyed: Necrovalley}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 3)
A: {hand: [A Legendary Ocean]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: A Legendary Ocean}
expect:
  answer: yes
---
id: goat-trigger-from-the-hand
title: Magician of Faith activates though it went to the hand in the chain that flipped it
question: Does Magician of Faith activate if it is bounced after Desert Sunlight flips it?
asks: {activates: Magician of Faith}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 11)
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [{card: Magician of Faith, position: set}], spells: [Desert Sunlight], graveyard: [Pot of Greed]}
play:
  - {activate: Compulsory Evacuation Device, target: Magician of Faith}
  - {activate: Desert Sunlight}
expect:
  answer: yes
  B: {hand: [Magician of Faith, Pot of Greed]}
---
id: goat-trigger-from-the-deck
title: Night Assailant activates though it has been put on the deck
question: Does Night Assailant trigger if A Feather of the Phoenix discards it and puts it back?
asks: {activates: Night Assailant}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 11)
A: {hand: [A Feather of the Phoenix, Night Assailant], graveyard: [Magician of Faith]}
play:
  - {activate: A Feather of the Phoenix, cost: Night Assailant, target: Night Assailant}
expect:
  answer: yes
  A: {hand: [Magician of Faith]}
---
id: goat-upkeep-of-last-life
title: An upkeep that would take the last life points destroys its card
question: Is Terrorking Archfiend destroyed if its upkeep is all my life?
asks: {destroyed: Terrorking Archfiend}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 15)
phase: draw
A: {life: 800, monsters: [Terrorking Archfiend]}
play:
  - {phase: main}
expect:
  answer: yes
  A: {life: 800}
---
id: goat-one-union
title: A monster holds only one union
question: Can X-Head Cannon have both Y-Dragon Head and Z-Metal Tank equipped?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 17)
A: {monsters: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - resolve
  - {activate: Z-Metal Tank, target: X-Head Cannon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-trap-monster-two-zones
title: Embodiment of Apophis still fills its spell and trap zone
question: Can I set a fifth card beside a trap monster?
asks: legal
ruleset: goat
source: https://github.com/Prehistoic/TurnZero (FormatRulesData.kt, Goat rule 20)
A: {hand: [Mirror Force], spells: [Embodiment of Apophis, Sakuretsu Armor, Sakuretsu Armor, Sakuretsu Armor, Dust Tornado]}
play:
  - {activate: Embodiment of Apophis}
  - {set: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-mind-crush-verifies
title: Only in Goat is the hand shown after Mind Crush has hit
question: Do I have to show my hand for Mind Crush?
asks: {verifies: B}
ruleset: [goat, edison]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 7)
A: {spells: [Mind Crush], hand: [Celtic Guardian]}
B: {hand: [Sangan, Battle Ox]}
play:
  - {activate: Mind Crush, choose: Sangan}
expect:
  answer: yes
  B: {graveyard: [Sangan]}
  under:
    edison: {answer: no}
---
id: goat-stolen-token-turns
title: A token that the opponent summoned in this turn may change position once it is taken, but not today
question: Can I change the position of a Sheep Token that I take in the turn of Scapegoat?
asks: legal
ruleset: [goat, edison, modern]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 13); https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control]}
B: {spells: [Scapegoat]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Mind Control, target: Sheep Token}
  - {change_position: Sheep Token, by: A}
expect:
  answer: yes
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 4}
