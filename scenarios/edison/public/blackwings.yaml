# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-blackwing-blizzard-the-far-north-1
title: Black Whirlwind at link 2 shields Blizzard from Royal Oppression
question: Blizzard is chain link 1 and Black Whirlwind is link 2. Can Royal Oppression negate Blizzard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Vayu the Emblem of Honor, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Vayu the Emblem of Honor}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-blackwing-blizzard-the-far-north-2
title: Black Whirlwind at link 2 shields Blizzard from Pulling the Rug
question: Blizzard is chain link 1 and Black Whirlwind is link 2. Can Pulling the Rug negate Blizzard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Vayu the Emblem of Honor, 10]}
B: {spells: [Pulling the Rug]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Vayu the Emblem of Honor}
  - {activate: Pulling the Rug}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-blackwing-blizzard-the-far-north-3
title: Blizzard summons nothing when D.D. Crow banishes its target
question: D.D. Crow banishes the Blackwing that Blizzard targets. Is another Blackwing summoned instead?
asks: {summoned: Blackwing - Bora the Spear}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
A: {hand: [Blackwing - Blizzard the Far North], graveyard: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear]}
B: {hand: [D.D. Crow]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
  - {activate: D.D. Crow, target: Blackwing - Shura the Blue Flame}
expect: {answer: no, A: {monsters: [Blackwing - Blizzard the Far North]}}
---
id: edison-public-blackwing-blizzard-the-far-north-4
title: Shura cannot summon Blizzard from the deck
question: Shura destroys a monster by battle. Can it summon Blizzard from the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Blizzard the Far North, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Blizzard the Far North}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-blackwing-bora-the-spear-1
title: Thunder King Rai-Oh negates Bora's own special summon
question: Can Thunder King Rai-Oh negate Bora when it summons itself from the hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-bora-the-spear.html
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Bora the Spear]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Blackwing - Bora the Spear}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, A: {graveyard: [Blackwing - Bora the Spear]}}
---
id: edison-public-blackwing-bora-the-spear-2
title: Bora cannot summon itself beside only another Bora
question: My only monster is Bora. Can I special summon a second Bora from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-bora-the-spear.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {monsters: [Blackwing - Bora the Spear], hand: [{card: Blackwing - Bora the Spear, id: second}]}
B: {}
play:
  - {special_summon: second}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-blackwing-gale-the-whirlwind-1
title: Gale's halving stays after Gale has left the field
question: Gale halves Summoned Skull and is then used for a synchro summon. What is Summoned Skull's ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame], extra: [Blackwing Armor Master]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
  - resolve
  - {special_summon: Blackwing Armor Master, cost: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame]}
expect: {value: 1250}
---
id: edison-public-blackwing-gale-the-whirlwind-2
title: Gale's halving lasts beyond the turn
question: Gale halved Summoned Skull last turn. What is Summoned Skull's ATK now?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
  - {phase: draw}
expect: {value: 1250}
---
id: edison-public-blackwing-gale-the-whirlwind-3
title: Mage Power no longer changes the ATK that Gale halved
question: Gale halves a Celtic Guardian that has 1900 ATK with Mage Power. What is its ATK once Mage Power is destroyed?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian], spells: [{card: Mage Power, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Celtic Guardian}
  - resolve
  - {activate: Mystical Space Typhoon, target: Mage Power}
expect: {value: 950}
---
id: edison-public-blackwing-kalut-the-moon-shadow-1
title: Kalut's 1400 ATK lasts after the battle
question: Kalut boosted Shura in battle. What is Shura's ATK in main phase 2?
asks: {atk: Blackwing - Shura the Blue Flame}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow}
  - {phase: main2}
expect: {value: 3200}
---
id: edison-public-blackwing-kalut-the-moon-shadow-2
title: Kalut can boost a direct attack
question: Shura attacks directly and I use Kalut. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {}
play:
  - {attack: Blackwing - Shura the Blue Flame}
  - {activate: Blackwing - Kalut the Moon Shadow}
expect: {value: 3200}
---
id: edison-public-blackwing-kalut-the-moon-shadow-3
title: Kalut cannot be sent under Dimensional Fissure
question: Can I use Kalut while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-blackwing-shura-the-blue-flame-1
title: Royal Oppression cannot answer Shura's summon in the damage step
question: Can Royal Oppression negate Shura's effect to summon a Blackwing from the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-blackwing-shura-the-blue-flame-2
title: Torrential Tribute cannot answer the monster that Shura summons
question: Shura summons Gale from the deck. Can the opponent activate Torrential Tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-blackwing-shura-the-blue-flame-3
title: Shura banished by D.D. Warrior Lady summons nothing
question: Shura beats D.D. Warrior Lady, who banishes them both. Can Shura summon a Blackwing?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-blackwing-shura-the-blue-flame-4
title: Shura does not trigger on a token
question: Shura destroys a Sheep Token by battle. Can it summon a Blackwing?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Sheep Token}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-blackwing-silverwind-the-ascendant-1
title: Silverwind turned face-down destroys nothing
question: Book of Moon is chained to Silverwind's effect and turns Silverwind face-down. Is the target destroyed?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
A: {monsters: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame, Kuriboh], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
  - {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame, Kuriboh]}
  - {activate: Blackwing - Silverwind the Ascendant, target: Summoned Skull}
  - {activate: Book of Moon, target: Blackwing - Silverwind the Ascendant}
expect: {answer: no}
---
id: edison-public-blackwing-silverwind-the-ascendant-2
title: Silverwind's effect costs the battle phase even under Skill Drain
question: I activate Silverwind's destruction effect under Skill Drain. Can I still attack this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
A: {monsters: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame, Kuriboh], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Blackwing - Shura the Blue Flame, Kuriboh]}
  - {activate: Blackwing - Silverwind the Ascendant, target: Summoned Skull}
  - {phase: battle}
  - {attack: Blackwing - Silverwind the Ascendant, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-blackwing-silverwind-the-ascendant-3
title: Silverwind summoned by Vayu destroys nothing
question: Vayu banishes itself and Armor Master to summon Silverwind. Can Silverwind use its destruction effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing Armor Master], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing Armor Master, choose: Blackwing - Silverwind the Ascendant}
  - {activate: Blackwing - Silverwind the Ascendant, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-blackwing-sirocco-the-dawn-1
title: A monster summoned after Sirocco's effect cannot attack
question: I use Sirocco's effect on Shura and then special summon Bora. Can Bora attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Shura the Blue Flame], hand: [Blackwing - Bora the Spear]}
B: {}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Shura the Blue Flame}
  - resolve
  - {special_summon: Blackwing - Bora the Spear}
  - {phase: battle}
  - {attack: Blackwing - Bora the Spear}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-blackwing-sirocco-the-dawn-2
title: Sirocco's gain ends with the turn
question: Sirocco gave its ATK to Shura last turn. What is Shura's ATK now?
asks: {atk: Blackwing - Shura the Blue Flame}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Shura the Blue Flame]}
B: {}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Shura the Blue Flame}
  - {phase: draw}
expect: {value: 1800}
---
id: edison-public-blackwing-sirocco-the-dawn-3
title: Sirocco may target itself
question: Sirocco targets itself while I also control Bora and Gale. What is Sirocco's ATK?
asks: {atk: Blackwing - Sirocco the Dawn}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind]}
B: {}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Sirocco the Dawn}
expect: {value: 5000}
---
id: edison-public-blackwing-sirocco-the-dawn-4
title: Two Siroccos with different targets leave neither able to attack
question: Each of my two Siroccos targets itself. Can the one that was targeted last attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [{card: Blackwing - Sirocco the Dawn, id: first}, {card: Blackwing - Sirocco the Dawn, id: second}]}
B: {}
play:
  - {activate: first, target: first}
  - resolve
  - {activate: second, target: second}
  - {phase: battle}
  - {attack: second}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-blackwing-sirocco-the-dawn-5
title: Book of Moon on Sirocco's target leaves the other monsters unable to attack
question: Book of Moon is chained to Sirocco's effect and turns the target Bora face-down. Can Sirocco attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {spells: [Book of Moon]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - {activate: Book of Moon, target: Blackwing - Bora the Spear}
  - {phase: battle}
  - {attack: Blackwing - Sirocco the Dawn}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-1
title: Vayu can be synchro material under Skill Drain
question: Can I use Vayu on the field for a synchro summon while Skill Drain is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {monsters: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Blackwing Armed Wing, cost: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}
expect: {answer: yes, A: {monsters: [Blackwing Armed Wing]}}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-2
title: Call of the Haunted cannot revive a synchro that Vayu summoned
question: The Armed Wing that Vayu summoned is destroyed. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Blackwing Armed Wing}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-3
title: Goyo Guardian cannot take a synchro that Vayu summoned
question: Goyo Guardian destroys by battle an Armed Wing that Vayu summoned. Can Goyo summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
  - {phase: battle}
  - {attack: Blackwing Armed Wing, target: Goyo Guardian}
  - {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-4
title: Vayu and its target are banished even when Gozen Match stops the summon
question: Gozen Match is chained to Vayu while I control an EARTH monster. Are Vayu and its target still banished?
asks: {banished: Blackwing - Vayu the Emblem of Honor}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {monsters: [Celtic Guardian], graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {spells: [Gozen Match]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn}
  - {activate: Gozen Match}
expect: {answer: yes, A: {monsters: [Celtic Guardian], banished: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-5
title: Vayu and its target are banished even when Fossil Dyna arrives in the chain
question: Call of the Haunted summons Fossil Dyna in response to Vayu. Are Vayu and its target still banished?
asks: {banished: Blackwing - Vayu the Emblem of Honor}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {spells: [Call of the Haunted], graveyard: [Fossil Dyna Pachycephalo]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn}
  - {activate: Call of the Haunted, target: Fossil Dyna Pachycephalo}
expect: {answer: yes, A: {monsters: [], banished: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn]}}
---
id: edison-public-blackwing-vayu-the-emblem-of-honor-6
title: Vayu's target stays in the graveyard when D.D. Crow banishes Vayu
question: D.D. Crow is chained to Vayu's effect and banishes Vayu itself. Is the synchro monster summoned?
asks: {summoned: Blackwing Armed Wing}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
A: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn}
  - {activate: D.D. Crow, target: Blackwing - Vayu the Emblem of Honor}
expect: {answer: no, A: {graveyard: [Blackwing - Sirocco the Dawn]}}
---
id: edison-public-blackwing-armed-wing-1
title: Armed Wing gains nothing when its target is turned to attack position first
question: Armed Wing attacks a defending Mystical Elf, which Enemy Controller turns to attack position. With what ATK does Armed Wing battle?
asks: {battles-with: Blackwing Armed Wing}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armed-wing.html
phase: battle
A: {monsters: [Blackwing Armed Wing], spells: [Enemy Controller]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Blackwing Armed Wing, target: Mystical Elf}
  - {activate: Enemy Controller, effect: 1, target: Mystical Elf}
expect: {value: 2300}
---
id: edison-public-blackwing-armor-master-1
title: Book of Moon removes Armor Master's wedge counter
question: A monster with a wedge counter is turned face-down by Book of Moon. Can Armor Master still use its effect to make that monster's ATK 0?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
phase: battle
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [Goyo Guardian], spells: [Book of Moon]}
play:
  - {attack: Blackwing Armor Master, target: Goyo Guardian}
  - {activate: Blackwing Armor Master, effect: wedge}
  - {phase: main2}
  - {activate: Book of Moon, target: Goyo Guardian}
  - resolve
  - {activate: Blackwing Armor Master, effect: weaken}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-blackwing-armor-master-2
title: Armor Master's controller takes no damage when it is attacked
question: Goyo Guardian attacks Blackwing Armor Master. How much damage does Armor Master's controller take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Blackwing Armor Master]}
play:
  - {attack: Goyo Guardian, target: Blackwing Armor Master}
expect: {value: 0, B: {monsters: [Blackwing Armor Master]}}
---
id: edison-public-blackwing-armor-master-3
title: Armor Master places no counter on a monster that attacks it
question: Goyo Guardian attacks Blackwing Armor Master. Can Armor Master put a wedge counter on it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Blackwing Armor Master]}
play:
  - {attack: Goyo Guardian, target: Blackwing Armor Master}
  - {activate: Blackwing Armor Master, effect: wedge}
expect: {answer: no, verdict: illegal, stopped_at: 2}
