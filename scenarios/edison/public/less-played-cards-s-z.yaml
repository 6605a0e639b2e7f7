# Public rulings on the less played cards, S to Z. The cases are model-labelled: no human judge has checked them.
id: edison-pool-the-six-samurai-kamon-1
title: A samurai that stands in for Kamon leaves at the end of the damage step
question: Zanji is destroyed in Kamon's place in battle. Does it go to the graveyard at the end of the damage step?
source: https://edisonrul.ing/cards/t/the-six-samurai-kamon.html
ruleset: edison
turn: B
phase: battle
A: {monsters: [Kamon, Zanji]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Blue-Eyes White Dragon, target: Kamon}
  - {choose: Zanji, by: A}
asks: {to-graveyard: Zanji, at: damage-step-end}
expect: {answer: yes}
---
id: edison-pool-time-machine-1
title: Time Machine cannot be used when both monsters fall
question: Two monsters destroy each other in battle. Can I activate Time Machine?
source: https://edisonrul.ing/cards/t/time-machine.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Time Machine]}
B: {monsters: [{card: a 1700 attacker}]}
play:
  - {attack: Battle Ox, target: a 1700 attacker}
  - {activate: Time Machine, choose: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-serial-spell-1
title: Serial Spell can revive the monster that paid for it
question: Serial Spell copies Monster Reborn. Can it summon the monster that I discarded for it?
source: https://edisonrul.ing/cards/s/serial-spell.html
ruleset: edison
A: {hand: [Monster Reborn, Serial Spell, Battle Ox], graveyard: [Celtic Guardian]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian}
  - {activate: Serial Spell, target: Battle Ox}
asks: {summoned: Battle Ox}
expect: {answer: yes, A: {monsters: [Battle Ox, Celtic Guardian]}}
---
id: edison-pool-savage-colosseum-1
title: Savage Colosseum does not activate once the attacker is gone
question: Man-Eater Bug destroys my attacker. Does Savage Colosseum activate?
source: https://edisonrul.ing/cards/s/savage-colosseum.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Savage Colosseum, position: face-up}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Battle Ox, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Battle Ox}
asks: {activates: Savage Colosseum}
expect: {answer: no}
---
id: edison-pool-soul-absorbing-bone-tower-1
title: Bone Tower ignores Zombies that arrive with it
question: Soul-Absorbing Bone Tower is summoned together with another Zombie. Does my opponent mill?
source: https://edisonrul.ing/cards/s/soul-absorbing-bone-tower.html
ruleset: edison
A: {banished: [Soul-Absorbing Bone Tower, Skull Servant], spells: [Return from the Different Dimension]}
play:
  - {activate: Return from the Different Dimension}
asks: {mills: B}
expect: {answer: no}
---
id: edison-pool-sacred-phoenix-of-nephthys-1
title: The Phoenix comes back after its summon was negated
question: Solemn Judgment negates the summon of Sacred Phoenix of Nephthys. Is it on the field after my next standby phase?
source: https://edisonrul.ing/cards/s/sacred-phoenix-of-nephthys.html
ruleset: edison
A: {monsters: [Battle Ox, Celtic Guardian], hand: [Sacred Phoenix of Nephthys]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Sacred Phoenix, tribute: [Battle Ox, Celtic Guardian]}
  - {activate: Solemn Judgment}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Sacred Phoenix of Nephthys, is: field}
expect: {answer: yes, A: {monsters: [Sacred Phoenix of Nephthys]}}
---
id: edison-pool-staunch-defender-1
title: Staunch Defender on another monster brings a replay
question: Staunch Defender picks a monster other than the one attacked. Is there a replay?
source: https://edisonrul.ing/cards/s/staunch-defender.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian, Blue-Eyes White Dragon], spells: [Staunch Defender]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Staunch Defender, target: Blue-Eyes White Dragon}
  - {attack: Battle Ox, target: Blue-Eyes White Dragon}
asks: {replays: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-total-defense-shogun-1
title: Total Defense Shogun turns without a chain
question: Does Total Defense Shogun start a chain when it is tribute summoned?
source: https://edisonrul.ing/cards/t/total-defense-shogun.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Total Defense Shogun]}
play:
  - {summon: Total Defense Shogun, tribute: Battle Ox}
asks: {activates: Total Defense Shogun}
expect: {answer: no}
---
id: edison-pool-verdant-sanctuary-1
title: Verdant Sanctuary ignores an Insect that was attacked face-down
question: My set Insect is destroyed by battle. Does Verdant Sanctuary activate?
source: https://edisonrul.ing/cards/v/verdant-sanctuary.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Basic Insect, position: set}], spells: [{card: Verdant Sanctuary, position: face-up}], deck: [Basic Insect, 5]}
play:
  - {attack: Battle Ox, target: Basic Insect}
asks: {activates: Verdant Sanctuary}
expect: {answer: no}
---
id: edison-pool-vicious-claw-1
title: A returned Vicious Claw pays no cost in that turn
question: Vicious Claw came back to my hand in this turn. Can I discard it for Raigeki Break?
source: https://edisonrul.ing/cards/v/vicious-claw.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Vicious Claw, attached_to: Celtic Guardian}, Raigeki Break]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
  - {phase: main2}
  - {activate: Raigeki Break, cost: Vicious Claw, target: Blue-Eyes White Dragon}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-vicious-claw-2
title: Vicious Claw returns at the end of the damage step
question: Does Vicious Claw go back to the hand at the end of the damage step?
source: https://edisonrul.ing/cards/v/vicious-claw.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Vicious Claw, attached_to: Celtic Guardian}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
asks: {to-hand: Vicious Claw, at: damage-step-end}
expect: {answer: yes}
---
id: edison-pool-wave-motion-cannon-1
title: Wave-Motion Cannon counts a skipped standby phase
question: Solomon's Lawbook skips my only standby phase. How much damage does Wave-Motion Cannon deal?
source: https://edisonrul.ing/cards/w/wave-motion-cannon.html
ruleset: edison
A: {hand: [Wave-Motion Cannon], spells: [Solomon's Lawbook]}
play:
  - {activate: Wave-Motion Cannon}
  - resolve
  - {activate: Solomon's Lawbook}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-pool-wave-motion-cannon-2
title: Wave-Motion Cannon can be sent at once
question: Can I send Wave-Motion Cannon to the graveyard in the turn in which I play it?
source: https://edisonrul.ing/cards/w/wave-motion-cannon.html
ruleset: edison
A: {hand: [Wave-Motion Cannon]}
play:
  - {activate: Wave-Motion Cannon}
  - resolve
  - {activate: Wave-Motion Cannon}
asks: legal
expect: {answer: yes}
---
id: edison-pool-unstable-evolution-1
title: Shrink halves the ATK that Unstable Evolution gives
question: Unstable Evolution makes Battle Ox 2400. What is its ATK after Shrink?
source: https://edisonrul.ing/cards/u/unstable-evolution.html
ruleset: edison
A: {life: 100, monsters: [Battle Ox], hand: [Unstable Evolution, Shrink]}
play:
  - {activate: Unstable Evolution, target: Battle Ox}
  - resolve
  - {activate: Shrink, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 1200}
---
id: edison-pool-unstable-evolution-2
title: Megamorph doubles the ATK that Unstable Evolution gives
question: I am behind on life. What is the ATK of Battle Ox with Megamorph and Unstable Evolution?
source: https://edisonrul.ing/cards/u/unstable-evolution.html
ruleset: edison
A: {life: 100, monsters: [Battle Ox], hand: [Unstable Evolution, Megamorph]}
play:
  - {activate: Megamorph, target: Battle Ox}
  - resolve
  - {activate: Unstable Evolution, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 4800}
---
id: edison-pool-unstable-evolution-3
title: Overworked spares a monster with Unstable Evolution
question: Does Overworked destroy a monster that Unstable Evolution has raised to 2400?
source: https://edisonrul.ing/cards/u/unstable-evolution.html
ruleset: edison
A: {life: 100, monsters: [Battle Ox], hand: [Unstable Evolution], spells: [Overworked]}
B: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, attached_to: Celtic Guardian}]}
play:
  - {activate: Unstable Evolution, target: Battle Ox}
  - resolve
  - {activate: Overworked}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-pool-storm-caller-1
title: Storm Caller does not put my own card on the deck
question: My Psychic beats a monster of mine that my opponent controls. Can Storm Caller put it on the deck?
source: https://edisonrul.ing/cards/s/storm-caller.html
ruleset: edison
phase: battle
A: {monsters: [Storm Caller, Psychic Snail]}
B: {monsters: [{card: Celtic Guardian, owner: A}]}
play:
  - {attack: Psychic Snail, target: Celtic Guardian, choose: yes}
asks: {to-deck: Celtic Guardian}
expect: {answer: no}
---
id: edison-pool-storm-caller-2
title: Storm Caller deals no damage from the hand
question: Crush Card Virus destroys Storm Caller in my hand. Does it activate?
source: https://edisonrul.ing/cards/s/storm-caller.html
ruleset: edison
A: {hand: [Storm Caller]}
B: {monsters: [Kuriboh], spells: [Crush Card Virus]}
play:
  - {activate: Crush Card Virus, cost: Kuriboh}
asks: {activates: Storm Caller}
expect: {answer: no}
---
id: edison-pool-water-dragon-1
title: Water Dragon summons the targets that are left
question: D.D. Crow banishes one of Water Dragon's three targets. Are the others summoned?
source: https://edisonrul.ing/cards/w/water-dragon.html
ruleset: edison
A: {monsters: [Water Dragon], hand: [Dark Hole], graveyard: [Hydrogeddon, Hydrogeddon, Oxygeddon]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Water Dragon}
  - {activate: D.D. Crow, target: Oxygeddon}
asks: {summoned: Hydrogeddon}
expect: {answer: yes}
---
id: edison-pool-smoke-grenade-of-the-thief-1
title: Smoke Grenade of the Thief does nothing under Imperial Order
question: Smoke Grenade of the Thief is destroyed under Imperial Order. Does my opponent discard?
source: https://edisonrul.ing/cards/s/smoke-grenade-of-the-thief.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [{card: Smoke Grenade of the Thief, attached_to: Battle Ox}, {card: Imperial Order, position: face-up}, Dust Tornado]}
B: {hand: [Celtic Guardian], spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, by: B, target: Smoke Grenade}
asks: {discarded: Celtic Guardian}
expect: {answer: no}
---
id: edison-pool-spell-reactor-re-1
title: Spell Reactor works in the damage step
question: Can Spell Reactor answer Shrink in the damage step?
source: https://edisonrul.ing/cards/s/spell-reactor-re.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], hand: [Shrink]}
B: {monsters: [Spell Reactor ・RE]}
play:
  - {attack: Battle Ox, target: Spell Reactor}
  - {activate: Shrink, target: Spell Reactor, at: damage-step-start}
  - {activate: Spell Reactor}
asks: legal
expect: {answer: yes}
---
id: edison-pool-trap-reactor-y-fi-1
title: Trap Reactor works in the damage step
question: Can Trap Reactor answer Reinforcements in the damage step?
source: https://edisonrul.ing/cards/t/trap-reactor-y-fi.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Reinforcements]}
B: {monsters: [Trap Reactor ・Y FI]}
play:
  - {attack: Battle Ox, target: Trap Reactor}
  - {activate: Reinforcements, target: Battle Ox, at: damage-step-start}
  - {activate: Trap Reactor}
asks: legal
expect: {answer: yes}
---
id: edison-pool-spiritualism-1
title: Imperial Order does not negate Spiritualism
question: Can Spiritualism return Imperial Order to the hand?
source: https://edisonrul.ing/cards/s/spiritualism.html
ruleset: edison
A: {hand: [Spiritualism]}
B: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {activate: Spiritualism, target: Imperial Order}
asks: {to-hand: Imperial Order}
expect: {answer: yes}
---
id: edison-pool-union-rider-1
title: Formation Union frees the union that Union Rider took
question: Union Rider holds my opponent's union. Does Formation Union summon it?
source: https://edisonrul.ing/cards/u/union-rider.html
ruleset: edison
A: {monsters: [Union Rider], spells: [Formation Union]}
B: {monsters: [Y-Dragon Head]}
play:
  - {activate: Union Rider, target: Y-Dragon Head}
  - resolve
  - {activate: Formation Union, target: Y-Dragon Head}
asks: {summoned: Y-Dragon Head}
expect: {answer: yes, A: {monsters: [Union Rider, Y-Dragon Head]}}
---
id: edison-pool-union-rider-2
title: Combination Attack frees the union that Union Rider took
question: Union Rider has attacked with my opponent's union equipped. Does Combination Attack summon it?
source: https://edisonrul.ing/cards/u/union-rider.html
ruleset: edison
A: {monsters: [Union Rider], hand: [Combination Attack]}
B: {monsters: [Y-Dragon Head]}
play:
  - {activate: Union Rider, target: Y-Dragon Head}
  - {phase: battle}
  - {attack: Union Rider}
  - resolve
  - {activate: Combination Attack, target: Union Rider}
asks: {summoned: Y-Dragon Head}
expect: {answer: yes, A: {monsters: [Union Rider, Y-Dragon Head]}}
---
id: edison-pool-triggered-summon-1
title: Triggered Summon needs no monster in the hand
question: Can I activate Triggered Summon with an empty hand?
source: https://edisonrul.ing/cards/t/triggered-summon.html
ruleset: edison
A: {hand: [Cyber Dragon]}
B: {monsters: [Battle Ox], spells: [Triggered Summon]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Triggered Summon}
asks: legal
expect: {answer: yes}
---
id: edison-pool-secret-pass-to-the-treasures-1
title: Secret Pass to the Treasures is too late in main phase 2
question: Can I activate Secret Pass to the Treasures in main phase 2?
source: https://edisonrul.ing/cards/s/secret-pass-to-the-treasures.html
ruleset: edison
phase: main2
A: {monsters: [Sangan], hand: [Secret Pass to the Treasures]}
play:
  - {activate: Secret Pass to the Treasures, target: Sangan}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-secret-pass-to-the-treasures-2
title: Secret Pass to the Treasures ends above 1000 ATK
question: I equip Axe of Despair after Secret Pass to the Treasures. Can the monster still attack directly?
source: https://edisonrul.ing/cards/s/secret-pass-to-the-treasures.html
ruleset: edison
A: {monsters: [Sangan], hand: [Secret Pass to the Treasures, Axe of Despair]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Secret Pass to the Treasures, target: Sangan}
  - resolve
  - {activate: Axe of Despair, target: Sangan}
  - {phase: battle}
  - {attack: Sangan}
asks: legal
expect: {answer: no, verdict: illegal}
---
id: edison-pool-shiens-spy-1
title: Shien's Spy hands over a target that was set
question: Book of Moon is chained to Shien's Spy. Does the target still change sides?
source: https://edisonrul.ing/cards/s/shiens-spy.html
ruleset: edison
A: {monsters: [Battle Ox], hand: [Shien's Spy], spells: [Book of Moon]}
play:
  - {activate: Shien's Spy, target: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
asks: {changes-sides: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-stone-statue-of-the-aztecs-1
title: The Statue's doubled damage is turned back by Amazoness Swords Woman
question: Amazoness Swords Woman attacks Stone Statue of the Aztecs. How much damage does its controller take?
source: https://edisonrul.ing/cards/s/stone-statue-of-the-aztecs.html
ruleset: edison
phase: battle
A: {monsters: [Amazoness Swords Woman]}
B: {monsters: [{card: Stone Statue of the Aztecs, position: defense}]}
play:
  - {attack: Amazoness Swords Woman, target: Stone Statue}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-pool-transmigration-break-1
title: Transmigration Break banishes a fusion monster that is bound for the hand
question: Where does The Warrior Returning Alive put Flame Swordsman under Transmigration Break?
source: https://edisonrul.ing/cards/t/transmigration-break.html
ruleset: edison
A: {graveyard: [Flame Swordsman], hand: [The Warrior Returning Alive]}
B: {spells: [{card: Transmigration Break, position: face-up}]}
play:
  - {activate: The Warrior Returning Alive}
asks: {where: Flame Swordsman}
expect: {value: banished}
---
id: edison-pool-volcanic-doomfire-1
title: Ring of Magnetism draws attacks away from Volcanic Doomfire
question: Can I attack the monster with Ring of Magnetism while my opponent has Volcanic Doomfire?
source: https://edisonrul.ing/cards/v/volcanic-doomfire.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Volcanic Doomfire, Celtic Guardian], spells: [{card: Ring of Magnetism, attached_to: Celtic Guardian}]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-pool-wild-natures-release-1
title: Wild Nature's Release keeps the ATK of a lost equip
question: Axe of Despair is destroyed after Wild Nature's Release. What is Ojama Yellow's ATK?
source: https://edisonrul.ing/cards/w/wild-natures-release.html
ruleset: edison
A: {monsters: [Ojama Yellow], spells: [{card: Axe of Despair, attached_to: Ojama Yellow}], hand: [Wild Nature's Release, Mystical Space Typhoon]}
play:
  - {activate: Wild Nature's Release, target: Ojama Yellow}
  - resolve
  - {activate: Mystical Space Typhoon, target: Axe of Despair}
asks: {atk: Ojama Yellow}
expect: {value: 2000}
---
id: edison-pool-slip-of-fortune-1
title: Slip of Fortune targets the attacker too
question: Does Slip of Fortune target the attacking monster?
source: https://edisonrul.ing/cards/s/slip-of-fortune.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Slip of Fortune]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Slip of Fortune, target: [Battle Ox, Celtic Guardian]}
asks: {targeted: Battle Ox}
expect: {answer: yes}
---
id: edison-pool-super-double-summon-1
title: Super Double Summon can be used under Skill Drain
question: Can Super Double Summon target a gemini under Skill Drain?
source: https://edisonrul.ing/cards/s/super-double-summon.html
ruleset: edison
A: {monsters: [Tuned Magician], hand: [Super Double Summon], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Super Double Summon, target: Tuned Magician}
asks: legal
expect: {answer: yes}
---
id: edison-pool-super-double-summon-2
title: A gemini that was set is not returned by Super Double Summon
question: My gemini is set and flipped again after Super Double Summon. Does it go back to the hand?
source: https://edisonrul.ing/cards/s/super-double-summon.html
ruleset: edison
A: {monsters: [Tuned Magician], hand: [Super Double Summon, Book of Moon, Book of Taiyou]}
play:
  - {activate: Super Double Summon, target: Tuned Magician}
  - resolve
  - {activate: Book of Moon, target: Tuned Magician}
  - resolve
  - {activate: Book of Taiyou, target: Tuned Magician}
  - {phase: draw}
asks: {to-hand: Tuned Magician}
expect: {answer: no}
---
id: edison-pool-the-immortal-of-thunder-1
title: A set Immortal of Thunder costs no life
question: The Immortal of Thunder is destroyed face-down. How much life do I have?
source: https://edisonrul.ing/cards/t/the-immortal-of-thunder.html
ruleset: edison
A: {monsters: [{card: The Immortal of Thunder, position: set}], hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
asks: {life: A}
expect: {value: 8000}
---
id: edison-pool-the-league-of-uniform-nomenclature-1
title: The League of Uniform Nomenclature needs no copy in the deck
question: Can I activate The League of Uniform Nomenclature with no copy of the target in my deck?
source: https://edisonrul.ing/cards/t/the-league-of-uniform-nomenclature.html
ruleset: edison
A: {monsters: [Right Arm of the Forbidden One], spells: [The League of Uniform Nomenclature]}
play:
  - {activate: The League of Uniform Nomenclature}
asks: legal
expect: {answer: yes}
---
id: edison-pool-transcendent-wings-1
title: Transcendent Wings needs no Winged Kuriboh LV10
question: Can I activate Transcendent Wings with no Winged Kuriboh LV10 in my hand or deck?
source: https://edisonrul.ing/cards/t/transcendent-wings.html
ruleset: edison
A: {monsters: [Winged Kuriboh], hand: [Transcendent Wings, Battle Ox, Celtic Guardian]}
play:
  - {activate: Transcendent Wings}
asks: legal
expect: {answer: yes}
---
id: edison-pool-sky-scourge-invicil-1
title: Invicil does not negate a spell in the graveyard
question: Sky Scourge Invicil negates spells. How much damage does Black Pendant deal from the graveyard?
source: https://edisonrul.ing/cards/s/sky-scourge-invicil.html
ruleset: edison
A: {monsters: [Shining Angel, Battle Ox], hand: [Sky Scourge Invicil, Dark Hole], spells: [{card: Black Pendant, attached_to: Battle Ox}, Raigeki Break]}
play:
  - {summon: Sky Scourge Invicil, tribute: Shining Angel}
  - {activate: Raigeki Break, cost: Dark Hole, target: Battle Ox}
asks: {damage: B}
expect: {value: 500}
---
id: edison-pool-space-gift-1
title: Marine Dolphin counts twice for Space Gift
question: I control only Neo-Spacian Marine Dolphin. How many cards do I hold after Space Gift?
source: https://edisonrul.ing/cards/s/space-gift.html
ruleset: edison
A: {monsters: [Neo-Spacian Marine Dolphin], hand: [Space Gift]}
play:
  - {activate: Space Gift}
asks: {count: hand, of: A}
expect: {value: 2}
---
id: edison-pool-synthetic-seraphim-1
title: The Seraphim's token pays for Voltanis
question: My only monster is the token that my counter trap has just brought. Can Voltanis be summoned with it?
source: https://edisonrul.ing/cards/s/synthetic-seraphim.html
ruleset: edison
turn: B
A: {spells: [{card: Synthetic Seraphim, position: face-up}, Solemn Judgment], hand: [Voltanis the Adjudicator]}
B: {hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Voltanis}
asks: {summoned: Voltanis}
expect: {answer: yes}
---
id: edison-pool-zombie-tiger-1
title: Zombie Tiger does not wait for the end of the damage step
question: Does the discard for Zombie Tiger wait until the end of the damage step?
source: https://edisonrul.ing/cards/z/zombie-tiger.html
ruleset: edison
phase: battle
A: {monsters: [Decayed Commander], spells: [{card: Zombie Tiger, attached_to: Decayed Commander}]}
B: {monsters: [Kuriboh], hand: [Battle Ox]}
play:
  - {attack: Decayed Commander, target: Kuriboh}
asks: {discarded: Battle Ox, at: damage-step-end}
expect: {answer: no}
---
id: edison-pool-the-forgiving-maiden-1
title: The Forgiving Maiden can be used before the battle
question: I tribute The Forgiving Maiden and then lose a monster in battle. Does it come back to my hand?
source: https://edisonrul.ing/cards/t/the-forgiving-maiden.html
ruleset: edison
A: {monsters: [The Forgiving Maiden, Celtic Guardian]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: The Forgiving Maiden}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
asks: {to-hand: Celtic Guardian}
expect: {answer: yes}
---
id: edison-pool-thousand-knives-1
title: An equipped Dark Magician is enough for Thousand Knives
question: My Relinquished holds Dark Magician. Can I activate Thousand Knives?
source: https://edisonrul.ing/cards/t/thousand-knives.html
ruleset: edison
A: {monsters: [Relinquished], hand: [Thousand Knives]}
B: {monsters: [Dark Magician, Battle Ox]}
play:
  - {activate: Relinquished, target: Dark Magician}
  - resolve
  - {activate: Thousand Knives, target: Battle Ox}
asks: legal
expect: {answer: yes}
---
id: edison-pool-vanitys-call-1
title: Vanity's Call passes over the effect of Stumbling
question: The effect of Stumbling is link 1. Does Vanity's Call destroy that card?
source: https://edisonrul.ing/cards/v/vanitys-call.html
ruleset: edison
A: {hand: [Battle Ox], spells: [{card: Stumbling, position: face-up}, Jar of Greed, Waboku, Vanity's Call]}
play:
  - {summon: Battle Ox}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Vanity's Call}
asks: {destroyed: Stumbling}
expect: {answer: no}
---
id: edison-pool-scanner-1
title: Scanner is still banished after Skill Drain
question: Scanner has copied a monster before Skill Drain. Where does it go when it is destroyed?
source: https://edisonrul.ing/cards/s/scanner.html
ruleset: edison
A: {monsters: [Scanner], spells: [Skill Drain], hand: [Dark Hole]}
B: {banished: [Battle Ox]}
play:
  - {activate: Scanner}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Dark Hole}
asks: {where: Scanner}
expect: {value: banished}
---
id: edison-pool-searchlightman-1
title: Cyber Jar sets nothing after Searchlightman
question: Searchlightman was flipped in this turn. In which position does Cyber Jar summon my Sangan?
source: https://edisonrul.ing/cards/s/searchlightman.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox, Celtic Guardian], deck: [Sangan, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, 5]}
B: {monsters: [{card: Searchlightman, position: set}, {card: Cyber Jar, position: set}]}
play:
  - {attack: Battle Ox, target: Searchlightman}
  - {attack: Celtic Guardian, target: Cyber Jar}
  - {activate: Cyber Jar, position: set}
asks: {position: Sangan}
expect: {value: attack}
---
id: edison-pool-spirit-of-the-pharaoh-1
title: Banished Sarcophagi bring no Spirit of the Pharaoh
question: Is Spirit of the Pharaoh summoned while Banisher of the Light is on the field?
source: https://edisonrul.ing/cards/s/spirit-of-the-pharaoh.html
ruleset: edison
turn: B
A: {spells: [The First Sarcophagus], hand: [The Second Sarcophagus, The Third Sarcophagus, Spirit of the Pharaoh]}
B: {monsters: [Banisher of the Light]}
play:
  - {activate: The First Sarcophagus}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {summoned: Spirit of the Pharaoh}
expect: {answer: no}
---
id: edison-pool-samsara-banishing
title: Samsara prevails over what would banish the tributes
question: Dark Magician of Chaos is tributed for a ritual under Samsara and Banisher of the Light. Where does it go?
source: https://edisonrul.ing/cards/s/samsara.html
ruleset: edison
A: {monsters: [Banisher of the Light, Dark Magician of Chaos], hand: [Black Luster Ritual, Black Luster Soldier], spells: [{card: Samsara, position: face-up}]}
play: [{activate: Black Luster Ritual, choose: [Black Luster Soldier, Dark Magician of Chaos]}]
asks: {where: Dark Magician of Chaos}
expect: {value: deck}
---
id: edison-pool-sphinx-teleia-chain
title: Sphinx Teleia's summon starts a chain
question: Divine Wrath is chained to negate the effect that summons Sphinx Teleia. Where does Teleia end up?
source: https://edisonrul.ing/cards/s/sphinx-teleia.html
ruleset: edison
A: {hand: [Sphinx Teleia], spells: [{card: Pyramid of Light, position: face-up}]}
B: {hand: [Kozaky], spells: [Divine Wrath]}
play: [{activate: Sphinx Teleia}, {activate: Divine Wrath}]
asks: {where: Sphinx Teleia}
expect: {value: graveyard, A: {life: 7500}}
