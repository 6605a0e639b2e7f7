# Yu-Gi-Oh!: what single monsters do, by card: A to D.
# The cases are model-labelled, from the cards' texts and rulings.
id: lacooda-draws
title: Three 3-Hump Lacoodas give up two to draw three
question: How many cards does A hold?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [3-Hump Lacooda, 3-Hump Lacooda, 3-Hump Lacooda]}
play:
  - {activate: 3-Hump Lacooda, cost: [3-Hump Lacooda, 3-Hump Lacooda]}
expect: {value: 3, A: {monsters: [3-Hump Lacooda]}}
---
id: pool2-ushioni
title: Abare Ushioni hurts its player on a wrong call
question: Who takes the damage?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Abare Ushioni]}
play:
  - {activate: Abare Ushioni, toss: lost}
expect: {A: {life: 7000}, B: {life: 8000}}
---
id: kingshark-once
title: Abyssal Kingshark survives one effect that does not target
question: Is it destroyed by Fissure?
asks: {destroyed: Abyssal Kingshark}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure]}
B: {monsters: [Abyssal Kingshark]}
play:
  - {activate: Fissure}
expect: {answer: no}
---
id: cat-stacks
title: A Cat of Ill Omen puts a trap on top of the deck
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: A Cat of Ill Omen, position: set}], spells: [Jar of Greed], deck: [5, Mirror Force]}
play:
  - {flip_summon: A Cat of Ill Omen}
  - {activate: A Cat of Ill Omen}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Mirror Force]}}
---
id: agido-roll
title: Agido brings back a Fairy of the level rolled
question: Can Agido summon itself on a 4?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Agido]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Agido, target: Summoned Skull}
  - {activate: Agido, die: 4, choose: Agido}
expect: {A: {monsters: [Agido], life: 7000}}
---
id: alien-hypnos-captive-is-destroyed-with-its-last
title: Alien Hypno's captive is destroyed with its last counter
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Hypno]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}]}
play:
  - {summon: Alien Hypno}
  - {activate: Alien Hypno, target: Kozaky}
  - {phase: draw}
expect: {answer: yes}
---
id: alien-mars-negates-a-monster-with-an-a
title: Alien Mars negates a monster with an A-Counter
question: Can a trap be used under Jinzo?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Mars], spells: [Jar of Greed]}
B: {monsters: [{card: Jinzo, counters: {A: 1}}]}
play:
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: alien-mother-raises-a-monster-that-had-an
title: Alien Mother raises a monster that had an A-Counter
question: Is Kozaky summoned?
asks: {summoned: Kozaky}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Alien Mother]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}]}
play:
  - {attack: Alien Mother, target: Kozaky}
  - {phase: main2}
expect: {answer: yes}
---
id: alien-telepath-trades-an-a-counter-for-a
title: Alien Telepath trades an A-Counter for a spell or trap
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Alien Telepath]}
B: {monsters: [{card: Kozaky, counters: {A: 1}}], spells: [Mirror Force]}
play:
  - {activate: Alien Telepath, target: Mirror Force}
expect: {answer: yes}
---
id: two-aliens-each-weaken-a-monster-with-an
title: Two Aliens each weaken a monster with an A-Counter
question: What ATK does Luster Dragon battle with?
asks: {battles-with: Luster Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Alien Warrior, Alien Kid]}
B: {monsters: [{card: Luster Dragon, counters: {A: 1}}]}
play:
  - {attack: Alien Warrior, target: Luster Dragon}
expect: {value: 1300}
---
id: allure-queen-grows-up
title: Each Allure Queen takes a bigger monster than the last
question: What does Allure Queen LV7 hold in the end?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Allure Queen LV3], hand: [Allure Queen LV5, Allure Queen LV7]}
B: {monsters: [Petit Moth, Battle Ox, Blue-Eyes White Dragon]}
play:
  - {activate: Allure Queen LV3, target: Petit Moth}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Allure Queen LV3, effect: level-up}
  - {phase: main}
  - {activate: Allure Queen LV5, effect: equip, target: Battle Ox}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Allure Queen LV5, effect: level-up}
  - {phase: main}
  - {activate: Allure Queen LV7, target: Blue-Eyes White Dragon}
expect: {A: {monsters: [Allure Queen LV7], spells: [Blue-Eyes White Dragon]}, B: {monsters: []}}
---
id: allure-queen-5-revived
title: Allure Queen LV5 equips nothing unless LV3 summoned it
question: May it take a monster?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Allure Queen LV5]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Allure Queen LV5, effect: 1, target: Celtic Guardian}
expect: {answer: no, verdict: illegal}
---
id: a-revived-allure-queen-lv7-cannot-take-a
title: A revived Allure Queen LV7 cannot take a monster
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [Allure Queen LV7]}
B: {monsters: [Kozaky]}
play:
  - {activate: Call of the Haunted}
  - resolve
  - {activate: Allure Queen LV7}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: ambulanceroid-summons
title: Ambulanceroid summons a roid that comes back to the hand
question: Is Drillroid summoned?
asks: {summoned: Drillroid}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ambulanceroid], hand: [Monster Reincarnation, Battle Ox], graveyard: [Drillroid]}
play:
  - {activate: Monster Reincarnation, cost: Battle Ox, target: Drillroid}
  - {activate: Ambulanceroid}
expect: {answer: yes}
---
id: amphibious-bugroth-is-fused
title: Amphibious Bugroth is made of Ground Attacker Bugroth and Sentinel of the Seas
question: Can Polymerization summon it from those two?
asks: legal
ruleset: [edison, modern]
source: The text of Amphibious Bugroth
A: {hand: [Polymerization, Ground Attacker Bugroth, Sentinel of the Seas], extra: [Amphibious Bugroth]}
play: [{activate: Polymerization, choose: [Amphibious Bugroth, Ground Attacker Bugroth, Sentinel of the Seas]}]
expect: {answer: yes, A: {monsters: [Amphibious Bugroth]}}
---
id: ancient-gear-cannon-bars-traps-in-the-battle
title: Ancient Gear Cannon bars traps in the battle phase
question: Can Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ancient Gear Cannon, Kozaky]}
B: {spells: [Mirror Force]}
play:
  - {activate: Ancient Gear Cannon}
  - {phase: battle}
  - {attack: Kozaky}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: gadjiltron-dragon-locks-traps
title: No trap answers Ancient Gear Gadjiltron Dragon's attack
question: Can Mirror Force be activated when it attacks?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Ancient Gear Gadjiltron Dragon
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon]}
B: {spells: [Mirror Force]}
play: [{attack: Ancient Gear Gadjiltron Dragon}, {activate: Mirror Force}]
expect: {verdict: illegal, stopped_at: 2}
---
id: gear-soldier-bars-traps
title: No trap answers the attack of Ancient Gear Soldier
question: Can Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Ancient Gear Soldier]}
B: {spells: [Mirror Force]}
play:
  - {attack: Ancient Gear Soldier}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: owl-stacks
title: An Owl of Luck puts a field spell on top of the deck
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: An Owl of Luck, position: set}], spells: [Jar of Greed], deck: [5, Wasteland]}
play:
  - {flip_summon: An Owl of Luck}
  - {activate: An Owl of Luck}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Wasteland]}}
---
id: the-fool-on-tails-negates-the-opponents-targeting
title: The Fool on tails negates the opponent's targeting card
question: Is Compulsory Evacuation Device negated?
asks: {negated: Compulsory Evacuation Device}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force 0 - The Fool]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {summon: Arcana Force 0 - The Fool}
  - {activate: Arcana Force 0 - The Fool, toss: tails}
  - resolve
  - {activate: Compulsory Evacuation Device}
expect: {answer: yes}
---
id: the-dark-ruler-on-tails-takes-the-field
title: The Dark Ruler on tails takes the field with it
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force EX - The Dark Ruler, Tribute to The Doomed, Luster Dragon], monsters: [Mystical Elf, Celtic Guardian, Summoned Skull]}
B: {monsters: [Kozaky]}
play:
  - {special_summon: Arcana Force EX - The Dark Ruler}
  - {activate: Arcana Force EX - The Dark Ruler, toss: tails}
  - {activate: Tribute to The Doomed, target: Arcana Force EX - The Dark Ruler}
expect: {answer: yes}
---
id: the-magician-on-heads-doubles-after-a-spell
title: The Magician on heads doubles after a spell
question: What is its ATK?
asks: {atk: Arcana Force I - The Magician}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force I - The Magician, Final Flame]}
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - {activate: Final Flame}
expect: {value: 2200}
---
id: the-chariot-on-tails-changes-sides
title: The Chariot on tails changes sides
question: Does it change sides on tails?
asks: {changes-sides: Arcana Force VII - The Chariot}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force VII - The Chariot]}
play:
  - {summon: Arcana Force VII - The Chariot}
  - {activate: Arcana Force VII - The Chariot, toss: tails}
expect: {answer: yes, B: {monsters: [Arcana Force VII - The Chariot]}}
---
id: the-lovers-on-tails-forbid-an-arcana-force
title: The Lovers on tails forbid an Arcana Force tribute summon
question: Can Temperance be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force XIV - Temperance], monsters: [{card: Arcana Force VI - The Lovers, position: set}]}
play:
  - {flip_summon: Arcana Force VI - The Lovers}
  - {activate: Arcana Force VI - The Lovers, toss: tails}
  - {summon: Arcana Force XIV - Temperance}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: temperance-on-tails-halves-the-opponents-battle-damage
title: Temperance on tails halves the opponent's battle damage
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force XIV - Temperance], monsters: [Kozaky]}
play:
  - {summon: Arcana Force XIV - Temperance}
  - {activate: Arcana Force XIV - Temperance, toss: tails}
  - {phase: battle}
  - {attack: Arcana Force XIV - Temperance}
expect: {value: 6800}
---
id: the-moon-on-tails-gives-a-monster-away
title: The Moon on tails gives a monster away
question: Does Kozaky change sides?
asks: {changes-sides: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Arcana Force XVIII - The Moon, position: set}, Kozaky]}
play:
  - {flip_summon: Arcana Force XVIII - The Moon}
  - {activate: Arcana Force XVIII - The Moon, toss: tails}
  - {phase: end}
  - {activate: Arcana Force XVIII - The Moon, target: Kozaky}
expect: {answer: yes}
---
id: the-world-on-tails-returns-the-top-of
title: The World on tails returns the top of the opponent's graveyard
question: Is Book of Moon returned?
asks: {to-hand: Book of Moon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Arcana Force XXI - The World, position: set}, Celtic Guardian]}
B: {graveyard: [Kozaky], spells: [Book of Moon]}
play:
  - {flip_summon: Arcana Force XXI - The World}
  - {activate: Arcana Force XXI - The World, toss: tails}
  - {activate: Book of Moon, target: Celtic Guardian}
  - {phase: main2}
  - {phase: standby}
expect: {answer: yes}
---
id: arcane-apprentice-searches
title: Arcane Apprentice searches after a synchro summon
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Arcane Apprentice, Battle Ox], extra: ["Gaia Knight, the Force of Earth"], deck: [Assault Mode Activate, 5]}
play:
  - {special_summon: Gaia Knight, cost: [Arcane Apprentice, Battle Ox]}
  - {activate: Arcane Apprentice}
expect: {A: {hand: [Assault Mode Activate]}}
---
id: army-ant-token-no-tribute
title: An Army Ant Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Army Ant Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Army Ant Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: assault-beast-searches
title: Assault Beast is discarded to search
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Assault Beast], deck: [Assault Mode Activate, 5]}
play:
  - {activate: Assault Beast}
expect: {A: {hand: [Assault Mode Activate], graveyard: [Assault Beast]}}
---
id: mercenary-destroys
title: Assault Mercenary returns Assault Mode Activate to destroy a trap
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Assault Mercenary], graveyard: [{card: Assault Mode Activate, effects: ignored}]}
B: {spells: [Mirror Force]}
play:
  - {activate: Assault Mercenary, target: Mirror Force}
expect: {answer: yes}
---
id: aurkus-shields-a-lightsworn
title: Aurkus keeps a Lightsworn from being targeted
question: Can Book of Moon target Wulf beside Aurkus?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Aurkus, Lightsworn Druid
A: {hand: [Book of Moon], monsters: [Celtic Guardian]}
B: {monsters: ["Aurkus, Lightsworn Druid", "Wulf, Lightsworn Beast"]}
play: [{activate: Book of Moon, target: Wulf}]
expect: {verdict: illegal, stopped_at: 1}
---
id: balloon-lizard-bursts
title: Balloon Lizard hurts the player who destroyed it
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fissure]}
B: {monsters: [{card: Balloon Lizard, counters: 2}]}
play:
  - {activate: Fissure}
expect: {value: 7200}
---
id: statue-of-the-drought
title: Barrier Statue of the Drought lets only EARTH monsters be special summoned
question: Can Summoned Skull be revived after Battle Ox?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Battle Ox, Summoned Skull]}
B: {monsters: [Barrier Statue of the Drought]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: statue-of-the-heavens
title: Barrier Statue of the Heavens lets only LIGHT monsters be special summoned
question: Can Summoned Skull be revived after Mystical Elf?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Mystical Elf, Summoned Skull]}
B: {monsters: [Barrier Statue of the Heavens]}
play:
  - {activate: Monster Reborn, target: Mystical Elf}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: statue-of-the-stormwinds
title: Barrier Statue of the Stormwinds lets only WIND monsters be special summoned
question: Can Summoned Skull be revived after Harpie Lady?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Harpie Lady, Summoned Skull]}
B: {monsters: [Barrier Statue of the Stormwinds]}
play:
  - {activate: Monster Reborn, target: Harpie Lady}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: pool2-beastking
title: Beastking of the Swamps stands in for a material
question: Is Gatling Dragon summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Beastking of the Swamps, Barrel Dragon], extra: [Gatling Dragon]}
play:
  - {activate: Polymerization}
expect: {A: {monsters: [Gatling Dragon]}}
---
id: beelze-frog-counts-each-tadpole-in-the-graveyard
title: Beelze Frog counts each T.A.D.P.O.L.E. in the graveyard
question: What is its ATK?
asks: {atk: Beelze Frog}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Beelze Frog], graveyard: [{card: T.A.D.P.O.L.E., effects: ignored}]}
play:
  - {summon: Beelze Frog}
expect: {value: 1500}
---
id: pool2-mammoth
title: Big-Tusked Mammoth holds back a new monster
question: Can it attack?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Luster Dragon]}
B: {monsters: [Big-Tusked Mammoth]}
play:
  - {summon: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Big-Tusked Mammoth}
expect: {verdict: illegal, stopped_at: 3}
---
id: goat-envoy-one-effect
title: The Envoy cannot banish after it has attacked
question: Can it banish in main phase 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [Celtic Guardian, Mystical Elf, Luster Dragon]}
play:
  - {attack: Envoy, target: Celtic Guardian}
  - {activate: Envoy, effect: again}
  - {attack: Envoy, target: Mystical Elf}
  - {phase: main2}
  - {activate: Envoy, effect: banish, target: Luster Dragon}
expect: {verdict: illegal, stopped_at: 5}
---
id: goat-envoy-tryce
title: The Envoy attacks twice at most, even with Tryce
question: Can it attack a third time?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning], spells: [{card: Twin Swords of Flashing Light - Tryce, position: face-up, attached_to: Black Luster Soldier - Envoy of the Beginning}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Envoy, target: Celtic Guardian}
  - {activate: Envoy, effect: again}
  - {attack: Envoy}
  - {attack: Envoy}
expect: {verdict: illegal, stopped_at: 4}
---
id: hiita-takes-along
title: What Blazing Hiita summoned is destroyed when she leaves
question: Is it destroyed?
asks: {destroyed: Abaki}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blazing Hiita, Flame Ruler], hand: [Abaki], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blazing Hiita}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Blazing Hiita}
expect: {answer: yes}
---
id: hiita-set-frees
title: Turning Blazing Hiita face-down frees what she summoned
question: Is it destroyed?
asks: {destroyed: Abaki}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blazing Hiita, Flame Ruler], hand: [Abaki, Book of Moon], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blazing Hiita}
  - resolve
  - {activate: Book of Moon, target: Blazing Hiita}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Blazing Hiita}
expect: {answer: no}
---
id: blizzard-warrior-bottom
title: Blizzard Warrior may put the opponent's top card on the bottom
question: What does B draw?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blizzard Warrior]}
B: {monsters: [Leghul], deck: [Mudora, Keldo, 5]}
play:
  - {attack: Blizzard Warrior, target: Leghul}
  - {activate: Blizzard Warrior, choose: bottom}
  - {phase: standby}
expect: {B: {hand: [Keldo]}}
---
id: blockman-two-turns
title: Blockman gives two tokens on its second turn
question: How many tokens?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blockman]}
play:
  - {summon: Blockman}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Blockman}
expect: {value: 2}
---
id: block-token-no-attack
title: A Block Token cannot attack
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Block Token]}
play:
  - {attack: Block Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-blowback
title: Blowback Dragon destroys on two heads
question: Is the target destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Blowback Dragon]}
B: {spells: [Mirror Force]}
play:
  - {activate: Blowback Dragon, target: Mirror Force, toss: [heads, tails, heads]}
expect: {B: {graveyard: [Mirror Force]}}
---
id: artemis-draws
title: Bountiful Artemis, Meltiel and Layard each act after a counter trap
question: What do they do after Magic Jammer?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Bountiful Artemis, "Meltiel, Sage of the Sky", Layard the Liberator], spells: [Magic Jammer], hand: [Mystical Elf], banished: [Mudora, Keldo]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Magic Jammer}
expect: {A: {life: 9000, hand: [Unknown card, Mudora, Keldo], banished: []}}
---
id: card-guard-saves
title: A Guard Counter saves the card that it was moved to
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian], hand: [Card Guard, Mystical Elf], spells: [Raigeki Break]}
play:
  - {summon: Card Guard}
  - resolve
  - {activate: Card Guard, effect: move, target: Celtic Guardian}
  - resolve
  - {activate: Raigeki Break, target: Celtic Guardian}
expect: {answer: no}
---
id: castle-of-dark-illusions-grows
title: Castle of Dark Illusions adds 200 more in the next standby phase
question: What is the ATK of Skull Servant?
asks: {atk: Skull Servant}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [{card: Castle of Dark Illusions, position: set}, Skull Servant]}
play:
  - {flip_summon: Castle of Dark Illusions}
  - {phase: end}
  - {phase: main}
  - {phase: end}
  - {phase: main}
expect: {value: 700}
---
id: ceremonial-token-no-cost
title: A Ceremonial Token cannot be tributed as a cost
question: Can Cannon Soldier tribute it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ceremonial Token, Cannon Soldier]}
play:
  - {activate: Cannon Soldier, cost: Ceremonial Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: chrysalis-chicky-gives-way-to-its-neo-spacian
title: Chrysalis Chicky gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Air Hummingbird}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Chicky], hand: [{card: Neo-Spacian Air Hummingbird, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Chicky}
expect: {answer: yes}
---
id: chrysalis-hatch
title: Dolphin and Pantail become their Neo-Spacians in Neo Space
question: Which monsters are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Dolphin, Chrysalis Pantail], spells: [{card: Neo Space, position: face-up}], hand: [Neo-Spacian Aqua Dolphin], deck: [Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Chrysalis Dolphin}
  - {activate: Chrysalis Pantail}
expect: {A: {monsters: [Neo-Spacian Aqua Dolphin, Neo-Spacian Dark Panther]}}
---
id: contact-hatches
title: Contact summons the monster that a Chrysalis names
question: Which monster is summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Dolphin], hand: [Contact], deck: [Neo-Spacian Aqua Dolphin, Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Contact}
expect: {A: {monsters: [Neo-Spacian Aqua Dolphin], graveyard: [Contact, Chrysalis Dolphin]}}
---
id: chrysalis-larva-gives-way-to-its-neo-spacian
title: Chrysalis Larva gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Flare Scarab}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Larva], hand: [{card: Neo-Spacian Flare Scarab, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Larva}
expect: {answer: yes}
---
id: chrysalis-mole-gives-way-to-its-neo-spacian
title: Chrysalis Mole gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Grand Mole}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Mole], hand: [{card: Neo-Spacian Grand Mole, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Mole}
expect: {answer: yes}
---
id: chrysalis-pinny-gives-way-to-its-neo-spacian
title: Chrysalis Pinny gives way to its Neo-Spacian
question: Is it summoned?
asks: {summoned: Neo-Spacian Glow Moss}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Pinny], hand: [{card: Neo-Spacian Glow Moss, effects: ignored}], spells: [{card: Neo Space, effects: ignored, position: face-up}]}
play:
  - {activate: Chrysalis Pinny}
expect: {answer: yes}
---
id: cloudian-token-no-tribute
title: A Cloudian Token cannot be tributed for a monster that is no Cloudian
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cloudian Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Cloudian Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: combo-fighter-twice
title: Combo Fighter attacks twice after a chain
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Combo Fighter], hand: [Blue Medicine], spells: [Jar of Greed]}
play:
  - {activate: Blue Medicine}
  - {activate: Jar of Greed}
  - {phase: battle}
  - {attack: Combo Fighter}
  - {attack: Combo Fighter}
expect: {value: 3200}
---
id: gangiel-counter
title: An A-Counter weakens a monster that battles an Alien
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cosmic Horror Gangi'el, Alien Shocktrooper]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Cosmic Horror Gangi'el, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Alien Shocktrooper, target: Celtic Guardian}
expect: {value: 800}
---
id: cyber-shark-needs-no-tribute-beside-a-water
title: Cyber Shark needs no tribute beside a WATER monster
question: How many monsters are on A's field?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Beelze Frog], hand: [Cyber Shark]}
play:
  - {summon: Cyber Shark, tribute: []}
expect: {value: 2}
---
id: dark-effigy-double
title: Dark Effigy is two tributes for a DARK normal monster
question: Is it enough for Dark Magician?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Dark Effigy], hand: [Dark Magician]}
play:
  - {summon: Dark Magician, tribute: Dark Effigy}
expect: {answer: yes}
---
id: flare-knight-falls
title: Dark Flare Knight takes no damage and leaves Mirage Knight
question: What happens when it loses a battle?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Flare Knight], deck: [Mirage Knight, 5]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Dark Flare Knight, target: Blue-Eyes White Dragon}
expect: {A: {life: 8000, monsters: [Mirage Knight]}}
---
id: pool2-dark-horus
title: Dark Horus misses a spell that was not link 1
question: Can it summon?
asks: outcome
ruleset: edison
source: The card's text and rulings
turn: B
A: {monsters: [Dark Horus], graveyard: [Mystic Tomato]}
B: {hand: [Rush Recklessly], spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Rush Recklessly, target: Dark Horus}
  - {activate: Dark Horus, target: Mystic Tomato}
expect: {verdict: illegal, stopped_at: 3}
---
id: dark-lucius-lv6-levels-up-after-it-has
title: Dark Lucius LV6 levels up after it has negated an effect
question: Can it level up?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: standby
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, {card: Dark Lucius LV8, effects: ignored}]}
B: {monsters: [Kozaky, Sangan]}
play:
  - {phase: battle}
  - {attack: Dark Lucius LV4, target: Kozaky}
  - {phase: draw}
  - {phase: standby}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV4}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV6}
expect: {answer: yes}
---
id: pool2-lucius
title: Dark Lucius LV8 banishes nothing unless LV6 brought it
question: Where does Sangan go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Lucius LV8]}
B: {monsters: [Sangan]}
play:
  - {attack: Dark Lucius LV8, target: Sangan}
expect: {B: {graveyard: [Sangan]}}
---
id: lucius-lv8-banishes
title: Dark Lucius LV8 that grew from LV6 banishes what it beats
question: Where does Battle Ox go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8]}
B: {monsters: [Petit Moth, Sangan, Battle Ox]}
play:
  - {attack: Dark Lucius LV4, target: Petit Moth}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Dark Lucius LV4}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Dark Lucius LV6}
  - {phase: battle}
  - {attack: Dark Lucius LV8, target: Battle Ox}
expect: {B: {banished: [Battle Ox]}}
---
id: sages-stone-summons
title: With Dark Magician Girl, Sage's Stone summons Dark Magician
question: How many monsters are there?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Sage's Stone"], monsters: [{card: Dark Magician Girl, effects: ignored}], deck: [Dark Magician, 5]}
play:
  - {activate: "Sage's Stone"}
expect: {value: 2}
---
id: goat-dmoc-tie
title: Dark Magician of Chaos and a monster of equal ATK are both banished
question: Where do they go?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Dark Magician of Chaos]}
B: {monsters: [{card: Big Dummy, atk: 2800, def: 0, level: 4}]}
play:
  - {attack: Dark Magician of Chaos, target: Big Dummy}
expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Big Dummy]}}
---
id: goat-dmoc-set
title: A set Dark Magician of Chaos is not banished
question: Where does it go?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Heavy Storm, Mystical Elf], spells: [Raigeki Break]}
B: {monsters: [{card: Dark Magician of Chaos, position: set}]}
play:
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician of Chaos}
expect: {B: {graveyard: [Dark Magician of Chaos]}}
---
id: goat-mimic
title: Dark Mimic LV3 draws two if LV1 brought it
question: How many cards are drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {monsters: [Dark Mimic LV1], hand: [Dark Mimic LV3]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Dark Mimic LV1, effect: level-up}
  - {phase: battle}
  - {attack: Dark Mimic LV3, target: Luster Dragon}
expect: {A: {deck: 18}}
---
id: dark-sage-coin
title: Dark Sage follows a right call for Time Wizard
question: Is it summoned, and does it search?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Time Wizard, Dark Magician], hand: [Dark Sage], deck: [Fissure, 5]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Time Wizard, toss: won}
  - {activate: Dark Sage}
expect: {A: {monsters: [Time Wizard, Dark Sage], hand: [Fissure]}}
---
id: chick-the-yellow-returns-a-card-after-battle
title: Chick the Yellow returns a card after battle damage
question: Is Mirror Force returned?
asks: {to-hand: Mirror Force}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Scorpion - Chick the Yellow]}
B: {spells: [Mirror Force]}
play:
  - {attack: Dark Scorpion - Chick the Yellow}
  - {activate: Dark Scorpion - Chick the Yellow, effect: return, target: Mirror Force}
expect: {answer: yes}
---
id: dark-verger-returns
title: Dark Verger returns when a Plant tuner is normal summoned
question: Is it summoned?
asks: {summoned: Dark Verger}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Nettles], graveyard: [Dark Verger]}
play:
  - {summon: Nettles}
  - {activate: Dark Verger}
expect: {answer: yes}
---
id: dark-voltanis-arrives
title: Dark Voltanis comes after your counter trap and destroys a card
question: What does it destroy?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Summoned Skull], spells: [Seven Tools of the Bandit], hand: [Dark Voltanis]}
B: {spells: [Needlebug Nest], monsters: [Celtic Guardian]}
play:
  - {activate: Needlebug Nest}
  - {activate: Seven Tools of the Bandit}
  - {activate: Dark Voltanis}
  - {activate: Dark Voltanis, target: Celtic Guardian}
expect: {A: {monsters: [Dark Voltanis]}, B: {monsters: []}}
---
id: pool2-deep-diver
title: Deep Diver stacks a monster after the battle phase
question: What is drawn next?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Deep Diver], deck: [5, Sangan]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Deep Diver}
  - {phase: draw}
expect: {A: {hand: [Sangan]}}
---
id: pool2-defender
title: Defender pays a counter for each Spellcaster
question: Do both survive Lightning Vortex?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [{card: "Defender, the Magical Knight", counters: 1}, {card: Breaker the Magical Warrior, counters: 1}]}
B: {hand: [Lightning Vortex, Fissure]}
play:
  - {activate: Lightning Vortex, choose: yes}
expect: {A: {monsters: [{card: "Defender, the Magical Knight", counters: 0}, {card: Breaker the Magical Warrior, counters: 0}]}}
---
id: dendle-seeds
title: Des Dendle makes a token when its monster wins a battle
question: Is a token summoned?
asks: {summoned: Wicked Plant Token}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Des Dendle, {card: Vampiric Orchis, effects: ignored}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Des Dendle}
  - {phase: battle}
  - {attack: Vampiric Orchis, target: Kozaky}
expect: {answer: yes}
---
id: despair-discarded
title: Despair from the Dark returns when the opponent's effect discards it
question: Is it summoned?
asks: {summoned: Despair from the Dark}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Card Destruction, Mystical Elf]}
B: {hand: [Despair from the Dark]}
play:
  - {activate: Card Destruction}
expect: {answer: yes}
---
id: desrook-archfiend-revives-terrorking-in-the-damage-step
title: Desrook Archfiend revives Terrorking in the damage step
question: Is Terrorking summoned?
asks: {summoned: Terrorking Archfiend}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Terrorking Archfiend], hand: [Desrook Archfiend]}
play:
  - {attack: Summoned Skull, target: Terrorking Archfiend}
  - {activate: Desrook Archfiend}
expect: {answer: yes}
---
id: departed-is-banished-when-it-loses-a-battle
title: Departed is banished when it loses a battle
question: Where is it?
asks: {where: Destiny HERO - Departed}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Destiny HERO - Departed]}
play:
  - {attack: Summoned Skull, target: Destiny HERO - Departed}
expect: {value: banished}
---
id: disk-commander-draws
title: Disk Commander draws two when revived
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Destiny HERO - Disk Commander]}
play:
  - {activate: Monster Reborn, target: Disk Commander}
  - {activate: Disk Commander}
expect: {value: 2}
---
id: destroyersaurus-searches
title: Destroyersaurus is discarded to search
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Destroyersaurus], deck: [Jurassic World, 5]}
play:
  - {activate: Destroyersaurus}
expect: {A: {hand: [Jurassic World], graveyard: [Destroyersaurus]}}
---
id: goat-dimension-dragon
title: Different Dimension Dragon survives Torrential Tribute but not Raigeki Break
question: Does Raigeki Break destroy it?
ruleset: [edison, modern]
source: The card's text
asks: {destroyed: Different Dimension Dragon, by: Raigeki Break}
A: {monsters: [Different Dimension Dragon], hand: [Celtic Guardian]}
B: {hand: [Mystical Elf], spells: [Torrential Tribute, Raigeki Break]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Raigeki Break, target: Different Dimension Dragon}
expect: {answer: yes}
---
id: fortress-weapon-no-mill
title: Dimension Fortress Weapon forbids Foolish Burial
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Foolish Burial], deck: [Mudora, 5]}
B: {monsters: [Dimension Fortress Weapon]}
play:
  - {activate: Foolish Burial}
expect: {answer: no, verdict: illegal}
---
id: disciple-declares
title: Disciple of the Forbidden Spell destroys a declared attribute
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: Disciple of the Forbidden Spell, id: third}], graveyard: [Disciple of the Forbidden Spell, Disciple of the Forbidden Spell]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: third}
  - {activate: third, choose: [FIRE, DARK]}
  - {phase: battle}
  - {attack: third, target: Summoned Skull}
expect: {answer: yes}
---
id: pool2-excelion
title: Excelion picks a different effect for each copy
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Divine Dragon - Excelion], monsters: [Celtic Guardian], graveyard: [Divine Dragon - Excelion, Divine Dragon - Excelion]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: Divine Dragon - Excelion, choose: [strength, damage]}
  - {phase: battle}
  - {attack: Divine Dragon - Excelion, target: Mystical Elf}
expect: {A: {monsters: [{card: Divine Dragon - Excelion, atk: 2500}]}, B: {life: 7200}}
---
id: northwemko-shielded
title: Northwemko survives while the card that it selected is face-up
question: Is it destroyed?
asks: {destroyed: Northwemko}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Advanced Ritual Art, Divine Grace - Northwemko], deck: [Dark Magician, 5], monsters: [Kozaky], spells: [Raigeki Break], graveyard: []}
B: {hand: [Mystical Elf], spells: [{card: Raigeki Break, id: break}]}
play:
  - {activate: Advanced Ritual Art, choose: [Northwemko, Dark Magician]}
  - {activate: Northwemko, target: Kozaky}
  - resolve
  - {activate: break, target: Northwemko}
expect: {answer: no}
---
id: djinn-cursenchanter-negates-synchro-monsters
title: Djinn Cursenchanter negates synchro monsters
question: What is Colossal Fighter's ATK?
asks: {atk: Colossal Fighter}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Cursenchanter of Rituals]}
B: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian]}
play:
  - {activate: War-Lion Ritual}
expect: {value: 2800}
---
id: djinn-disserere-shields-the-ritual-monster-from-traps
title: Djinn Disserere shields the ritual monster from traps
question: Is it destroyed?
asks: {destroyed: Super War-Lion}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Summoned Skull], graveyard: [Djinn Disserere of Rituals], monsters: []}
B: {spells: [Torrential Tribute], monsters: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: no}
---
id: djinn-presider-makes-the-ritual-monster-draw
title: Djinn Presider makes the ritual monster draw
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Presider of Rituals]}
B: {monsters: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - {phase: battle}
  - {attack: Super War-Lion, target: Kozaky}
expect: {answer: yes}
---
id: djinn-prognosticator-makes-the-opponent-discard
title: Djinn Prognosticator makes the opponent discard
question: Is Kozaky discarded?
asks: {discarded: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [War-Lion Ritual, Super War-Lion, Mystical Elf], graveyard: [Djinn Prognosticator of Rituals]}
B: {hand: [Kozaky]}
play:
  - {activate: War-Lion Ritual}
  - {phase: battle}
  - {attack: Super War-Lion}
expect: {answer: yes}
---
id: doomsday-token-no-tribute
title: A Doomsday Token cannot be tributed for a monster that is not DARK
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Doomsday Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Doomsday Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: coston-double
title: Double Coston is two tributes for a DARK monster
question: Is it enough for Dark Magician?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Double Coston], hand: [Dark Magician]}
play:
  - {summon: Dark Magician, tribute: Double Coston}
expect: {answer: yes}
---
id: pool2-dragon-ice
title: Dragon Ice may discard itself
question: Is it summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {hand: [Dragon Ice], monsters: [Mystical Elf]}
B: {hand: [Cyber Dragon]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Dragon Ice}
expect: {A: {monsters: [Dragon Ice, Mystical Elf]}}
---
id: dragonic-knight-sends
title: Dragonic Knight comes by sending the targeted card
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Exiled Force]}
B: {monsters: [Mudora, Keldo], hand: [Dragonic Knight]}
play:
  - {activate: Exiled Force, target: Mudora}
  - {activate: Dragonic Knight}
expect: {B: {monsters: [Keldo, Dragonic Knight], graveyard: [Mudora]}}
---
id: drillago-direct
title: Drillago passes monsters with 1600 or more ATK
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Drillago]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Drillago}
expect: {value: 1600}
---
id: drill-bug-stacks
title: Drill Bug puts Parasite Paracide on top of the deck
question: What is drawn next?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Drill Bug], spells: [Jar of Greed], deck: [5, Parasite Paracide]}
play:
  - {attack: Drill Bug}
  - {activate: Drill Bug}
  - {phase: main2}
  - {activate: Jar of Greed}
expect: {A: {hand: [Parasite Paracide]}}
---
id: drill-warrior-comes-back-in-the-next-standby
title: Drill Warrior comes back in the next standby phase with a monster
question: Is Kozaky in the hand?
asks: {where: Kozaky, is: hand}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Drill Warrior], hand: [Kozaky]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes, A: {monsters: [Drill Warrior]}}
