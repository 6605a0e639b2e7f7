# Disputes at the table, by card: Edison (TCG, April 2010) first, then Goat and Starlight.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-dispute-archlord-kristya-1
title: Kristya's trigger is link 1, and a trap that answers the summon is link 2
question: Archlord Kristya summons itself and the opponent answers with Bottomless Trap Hole. In what order do its effect to return a Fairy and the trap go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
note: The page makes the effect a mandatory trigger. The order follows from that.
A: {hand: [Archlord Kristya], graveyard: [Shining Angel, Petit Angel, Petit Angel, Petit Angel]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Archlord Kristya, target: Shining Angel}
  - {activate: Bottomless Trap Hole}
expect: {value: [Archlord Kristya, Bottomless Trap Hole], A: {hand: [Shining Angel], banished: [Archlord Kristya]}}
---
id: edison-dispute-armory-arm-1
title: Armory Arm's damage is link 1 and Colossal Fighter's revival link 2
question: Colossal Fighter loses a battle to an opposing monster that wears my Armory Arm. In what order do Armory Arm and Colossal Fighter go on the chain?
asks: {order: 2}
ruleset: edison
source: https://edisonrul.ing/cards/a/armory-arm.html
A: {monsters: [Armory Arm, Colossal Fighter]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Armory Arm, effect: 1, target: Archfiend Soldier}
  - {phase: battle}
  - {attack: Colossal Fighter, target: Archfiend Soldier}
  - {activate: Colossal Fighter, target: Colossal Fighter, at: damage-step-end}
expect: {value: [Armory Arm, Colossal Fighter], A: {life: 7900, monsters: [Colossal Fighter]}, B: {life: 5200}}
---
id: edison-dispute-black-garden-1
title: Black Garden ignores a flip summon
question: I flip summon a monster while Black Garden is face-up. Does Black Garden activate to halve it and make a Rose Token?
asks: {activates: Black Garden}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {monsters: [{card: Celtic Guardian, position: set}], spells: [{card: Black Garden, position: face-up}]}
B: {}
play:
  - {flip_summon: Celtic Guardian}
expect: {answer: no, A: {monsters: [{card: Celtic Guardian, atk: 1400}]}, B: {monsters: []}}
---
id: edison-dispute-black-rose-dragon-1
title: A revived Black Rose Dragon does not destroy the field
question: Call of the Haunted revives Black Rose Dragon. Can it use its effect to destroy all cards on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {spells: [Call of the Haunted], graveyard: [Black Rose Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Black Rose Dragon}
  - {activate: Black Rose Dragon, effect: 1}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-black-rose-dragon-2
title: Stardust Dragon is chained to Black Rose Dragon's trigger and negates it
question: Black Rose Dragon is synchro summoned to destroy the field, and Stardust Dragon answers. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
note: The page has the trigger activate in answer to the summon. The order follows from that.
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
B: {monsters: [Stardust Dragon, Mystical Elf]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon, effect: 1}
  - {activate: Stardust Dragon}
expect: {value: [Black Rose Dragon, Stardust Dragon], A: {monsters: []}, B: {monsters: [Mystical Elf]}}
---
id: edison-dispute-black-whirlwind-1
title: Black Whirlwind needs less ATK, so it cannot add a copy of the summoned monster
question: I normal summon Shura under Black Whirlwind. Can I search for another Shura, whose ATK is equal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A:
  hand: [Blackwing - Shura the Blue Flame]
  spells: [{card: Black Whirlwind, position: face-up}]
  deck: [{card: Blackwing - Shura the Blue Flame, id: another Shura}, Blackwing - Gale the Whirlwind, 10]
B: {}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: another Shura}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dispute-blackwing-vayu-1
title: Book of Moon gives back the effects of a synchro that Vayu summoned
question: The Armed Wing that Vayu summoned is turned face-down by Book of Moon and later flip summoned. Does it have its effects again, and pierce?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {hand: [Book of Moon], graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
  - resolve
  - {activate: Book of Moon, target: Blackwing Armed Wing}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Blackwing Armed Wing}
  - {phase: battle}
  - {attack: Blackwing Armed Wing, target: Mystical Elf}
expect: {answer: yes, B: {life: 7200}}
---
id: edison-dispute-book-of-life-1
title: Book of Life needs a monster in the opponent's graveyard too
question: The opponent's graveyard holds no monster. Can I activate Book of Life only to revive my Zombie?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Skull Servant]}
B: {}
play:
  - {activate: Book of Life, target: Skull Servant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-dispute-call-of-the-haunted-1
title: Call of the Haunted destroys its monster when it returns to the hand
question: Giant Trunade returns Call of the Haunted to my hand. Is the monster that it revived destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {hand: [Giant Trunade], spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - resolve
  - {activate: Giant Trunade}
expect: {answer: yes, A: {hand: [Call of the Haunted], monsters: []}}
---
id: edison-dispute-card-trooper-1
title: Card Trooper's cards are a cost, and stay milled when it is negated
question: Card Trooper sends three cards from the deck and Divine Wrath negates it. How many cards are milled?
asks: {how-many: {milled: any}}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {monsters: [Card Trooper]}
B: {hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {activate: Card Trooper, choose: 3}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {value: 3, A: {monsters: []}}
---
id: edison-dispute-chain-strike-1
title: A second Chain Strike may join the same chain
question: Chain Strike is link 2. Can I activate a second Chain Strike in that chain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-strike.html
A: {spells: [Jar of Greed, Chain Strike, Chain Strike]}
B: {}
play:
  - {activate: Jar of Greed}
  - {activate: Chain Strike}
  - {activate: Chain Strike (2)}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-dispute-chain-strike-2
title: A third Chain Strike cannot join the same chain
question: Two copies of Chain Strike are on the chain. Can I activate a third?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-strike.html
A: {spells: [Jar of Greed, Chain Strike, Chain Strike, Chain Strike]}
B: {}
play:
  - {activate: Jar of Greed}
  - {activate: Chain Strike}
  - {activate: Chain Strike (2)}
  - {activate: Chain Strike (3)}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-dispute-cyber-phoenix-1
title: Cyber Phoenix does not negate a card with two targets
question: Icarus Attack targets Cyber Phoenix and another Machine. Does Cyber Phoenix negate it?
asks: {negated: Icarus Attack}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-phoenix.html
A: {monsters: [Harpie Lady], spells: [Icarus Attack]}
B: {monsters: [Cyber Phoenix, Mechanicalchaser]}
play:
  - {activate: Icarus Attack, cost: Harpie Lady, target: [Cyber Phoenix, Mechanicalchaser]}
expect: {answer: no, B: {monsters: []}}
---
id: edison-dispute-debris-dragon-1
title: D.D. Crow is chained to Debris Dragon and takes away its target
question: Debris Dragon targets a monster in the graveyard, and D.D. Crow is chained to banish it. Is the monster revived?
asks: {summoned: Skull Servant}
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
note: The page says that the effect targets. The expectation follows from that.
A: {hand: [Debris Dragon], graveyard: [Skull Servant]}
B: {hand: [D.D. Crow]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: Skull Servant}
  - {activate: D.D. Crow, target: Skull Servant}
expect: {answer: no, chains: [[Debris Dragon, D.D. Crow]], A: {banished: [Skull Servant]}}
---
id: edison-dispute-dimension-wall-1
title: Dimension Wall leaves neither player with Don Zaloog's effect
question: Dimension Wall turns the battle damage of Don Zaloog's attack on its own player. Can Don Zaloog make anybody discard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimension-wall.html
phase: battle
A: {monsters: [Don Zaloog], hand: [Celtic Guardian]}
B: {spells: [Dimension Wall], hand: [Mystical Elf]}
play:
  - {attack: Don Zaloog}
  - {activate: Dimension Wall}
  - {activate: Don Zaloog, effect: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-dispute-divine-wrath-1
title: A set Divine Wrath may be chained to the effect that targets it
question: Caius is tribute summoned and targets a set Divine Wrath, which is activated in answer. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {hand: [Mystical Elf], spells: [Divine Wrath]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Divine Wrath}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {value: [Caius the Shadow Monarch, Divine Wrath], A: {monsters: []}, B: {banished: []}}
---
id: edison-dispute-doomcaliber-knight-1
title: Doomcaliber Knight is link 2 to an optional summon trigger
question: Stratos is summoned and uses its search while the opponent controls Doomcaliber Knight. In what order do they go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Sparkman, 10]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 2}
expect: {value: [Elemental HERO Stratos, Doomcaliber Knight], A: {hand: [], monsters: []}, B: {monsters: []}}
---
id: edison-dispute-dupe-frog-1
title: Two Dupe Frogs do not stop a direct attack that an effect allows
question: The opponent controls two Dupe Frogs. Can Drill Warrior use its effect and attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
A: {monsters: [Drill Warrior]}
B: {monsters: [Dupe Frog, Dupe Frog]}
play:
  - {activate: Drill Warrior, effect: 1}
  - {phase: battle}
  - {attack: Drill Warrior}
expect: {answer: yes, B: {life: 6800}}
---
id: goat-dispute-black-luster-soldier-1
title: The second attack of Black Luster Soldier - Envoy of the Beginning may be direct
question: Black Luster Soldier - Envoy of the Beginning destroys the opponent's last monster. Can it attack directly with its second attack?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Mystical Elf}
  - {activate: Black Luster Soldier - Envoy of the Beginning}
  - {attack: Black Luster Soldier - Envoy of the Beginning}
expect: {answer: yes, B: {life: 5000}}
---
id: goat-dispute-cyber-jar-1
title: A monster from an attacked Cyber Jar may attack in that battle phase
question: My attack flips Cyber Jar, and I summon a monster in attack position by its effect. Can that monster attack before the battle phase ends?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cyber Jar)
phase: battle
A: {monsters: [Celtic Guardian], deck: [Battle Ox, 10]}
B: {monsters: [{card: Cyber Jar, position: set}]}
play:
  - {attack: Celtic Guardian, target: Cyber Jar}
  - {activate: Cyber Jar, position: attack}
  - {attack: Battle Ox}
expect: {answer: yes, B: {life: 6300}}
---
id: starlight-dispute-ambush-1
title: Recall saves the attacker from Ambush
question: Recall is chained to Ambush and returns the attacker to the follower deck. Does Ambush destroy it?
asks: {destroyed: Iron Sentinel}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example cards Ambush and Recall
phase: battle
A: {followers: [Iron Sentinel], hand: [Recall]}
B: {spells: [Ambush]}
play:
  - {attack: Iron Sentinel}
  - {activate: Ambush}
  - {activate: Recall, target: Iron Sentinel}
expect: {answer: no, chains: [[Ambush, Recall]], A: {followers: [], graveyard: [Recall]}, B: {life: 4000}}
---
id: disputes-ancient-fairy-dragon-after-a-summon
title: Ancient Fairy Dragon cannot summon in main phase 2, even right after a summon
question: I summon a monster in main phase 2. Can Ancient Fairy Dragon use its summoning effect with priority?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
phase: main2
A: {monsters: [Ancient Fairy Dragon], hand: [Celtic Guardian, Kozaky]}
play:
  - {summon: Celtic Guardian}
  - {activate: Ancient Fairy Dragon, effect: summon}
expect: {answer: no, verdict: illegal}
