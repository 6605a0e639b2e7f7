# Yu-Gi-Oh!: trap monsters, unions, and cards that are placed or equipped.
# The cases are model-labelled from the texts and rulings of the cards.
id: yugioh-trap-monster-set
title: A trap monster that is turned face-down is a set trap again
question: What does Book of Moon do to Embodiment of Apophis?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Embodiment of Apophis
A: {spells: [Embodiment of Apophis]}
B: {spells: [Book of Moon]}
play: [{activate: Embodiment of Apophis}, resolve, {activate: Book of Moon, target: Embodiment of Apophis}]
expect:
  A: {monsters: [], spells: [{card: Embodiment of Apophis, position: set}]}
---
id: yugioh-trap-monster-negated
title: Royal Decree sends a trap monster back, face-up
question: What becomes of Embodiment of Apophis when Royal Decree resolves?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Embodiment of Apophis
A: {monsters: [Embodiment of Apophis]}
B: {spells: [Royal Decree]}
play: [{activate: Royal Decree}]
expect:
  A: {monsters: [], spells: [{card: Embodiment of Apophis, position: face-up}]}
---
id: yugioh-trap-monster-drained
title: Skill Drain leaves a trap monster a monster
question: Does Metal Reflect Slime stay a monster under Skill Drain?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Metal Reflect Slime
A: {spells: [Metal Reflect Slime]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play: [{activate: Metal Reflect Slime}]
expect:
  A: {monsters: [{card: Metal Reflect Slime, position: defense, atk: 0, def: 3000}], spells: []}
---
id: yugioh-trap-monster-still-trap
title: A trap monster is still a trap
question: Does Heavy Storm destroy Embodiment of Apophis while it is a monster?
asks: {destroyed: Embodiment of Apophis}
ruleset: [edison, modern]
source: The text and rulings of Embodiment of Apophis
A: {hand: [Heavy Storm]}
B: {monsters: [Embodiment of Apophis, Celtic Guardian]}
play: [{activate: Heavy Storm}]
expect:
  answer: yes
  B: {monsters: [Celtic Guardian], graveyard: [Embodiment of Apophis]}
---
id: yugioh-trap-monster-slot-edison
title: A trap monster keeps its spell and trap zone
question: With a trap monster and four set cards, can I set a fifth?
asks: legal
ruleset: edison
source: The text and rulings of Embodiment of Apophis
A: {hand: [Heavy Storm], monsters: [Embodiment of Apophis], spells: [Trap Hole, Trap Hole, Book of Moon, Book of Moon]}
play: [{set: Heavy Storm}]
expect: {answer: no, verdict: illegal}
---
id: yugioh-trap-monster-slot-modern
title: A trap monster frees its spell and trap zone
question: With a trap monster and four set cards, can I set a fifth?
asks: legal
ruleset: modern
source: The text and rulings of Embodiment of Apophis
A: {hand: [Heavy Storm], monsters: [Embodiment of Apophis], spells: [Trap Hole, Trap Hole, Book of Moon, Book of Moon]}
play: [{set: Heavy Storm}]
expect: {answer: yes, verdict: legal}
---
id: yugioh-zoma-damage
title: Zoma deals the ATK of the monster that destroyed it
question: How much damage does Zoma the Spirit deal when Summoned Skull destroys it?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Zoma the Spirit
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play: [{attack: Summoned Skull, target: Zoma the Spirit}]
expect:
  A: {life: 5500}
---
id: yugioh-crystal-stays
title: A Crystal Beast that is destroyed by battle may stay as a spell
question: Where does Sapphire Pegasus go when it loses a battle?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Crystal Beast Sapphire Pegasus
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Crystal Beast Sapphire Pegasus]}
play: [{attack: Summoned Skull, target: Crystal Beast Sapphire Pegasus, choose: Crystal Beast Sapphire Pegasus}]
expect:
  B: {monsters: [], spells: [{card: Crystal Beast Sapphire Pegasus, position: face-up}], graveyard: []}
---
id: yugioh-crystal-is-spell
title: A Crystal Beast among the spells is destroyed as a spell
question: Does Heavy Storm send a placed Crystal Beast to the graveyard?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Crystal Blessing
A: {hand: [Crystal Blessing, Heavy Storm], graveyard: [Crystal Beast Sapphire Pegasus]}
play: [{activate: Crystal Blessing, target: Crystal Beast Sapphire Pegasus}, resolve, {activate: Heavy Storm}]
expect:
  A: {spells: [], graveyard: [Crystal Blessing, Heavy Storm, Crystal Beast Sapphire Pegasus]}
---
id: yugioh-union-battle
title: A union is destroyed in the place of its monster
question: What is destroyed when X-Head Cannon with Y-Dragon Head loses a battle?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Y-Dragon Head
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [X-Head Cannon], spells: [{card: Y-Dragon Head, attached_to: X-Head Cannon}]}
play: [{attack: Summoned Skull, target: X-Head Cannon}]
expect:
  B: {life: 7700, monsters: [{card: X-Head Cannon, atk: 1800}], graveyard: [Y-Dragon Head]}
---
id: yugioh-union-second-edison
title: A monster holds only one union
question: Can Z-Metal Tank join a monster that has a union already?
asks: legal
ruleset: edison
source: The text and rulings of Z-Metal Tank
A: {monsters: [X-Head Cannon, Z-Metal Tank], spells: [{card: Y-Dragon Head, attached_to: X-Head Cannon}]}
play: [{activate: Z-Metal Tank, target: X-Head Cannon}]
expect: {answer: no, verdict: illegal}
---
id: yugioh-union-second-modern
title: A monster may hold two unions
question: Can Z-Metal Tank join a monster that has a union already?
asks: legal
ruleset: modern
source: The text and rulings of Z-Metal Tank
A: {monsters: [X-Head Cannon, Z-Metal Tank], spells: [{card: Y-Dragon Head, attached_to: X-Head Cannon}]}
play: [{activate: Z-Metal Tank, target: X-Head Cannon}]
expect: {answer: yes, verdict: legal}
---
id: yugioh-monster-as-equip
title: Cyberdark Keel gains the ATK of the dragon that it equips
question: What is the ATK of Cyberdark Keel with Flamvell Guard equipped?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Cyberdark Keel
A: {hand: [Cyberdark Keel], graveyard: [Flamvell Guard]}
play: [{summon: Cyberdark Keel}, {activate: Cyberdark Keel, target: Flamvell Guard}]
expect:
  A: {monsters: [{card: Cyberdark Keel, atk: 900}], spells: [Flamvell Guard]}
---
id: yugioh-trap-as-equip
title: A trap that has equipped itself stays on the field
question: Does Brutal Potion raise ATK when a later spell deals damage?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Brutal Potion
A: {hand: [Final Flame], monsters: [Celtic Guardian], spells: [Brutal Potion]}
play: [{activate: Brutal Potion, target: Celtic Guardian}, resolve, {activate: Final Flame}]
expect:
  A: {monsters: [{card: Celtic Guardian, atk: 2400}], spells: [Brutal Potion]}
---
id: yugioh-equip-unfit
title: An equip spell is destroyed when its monster no longer fits
question: What happens to Nitro Unit when I take control of its monster?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Nitro Unit
A: {hand: [Brain Control], spells: [{card: Nitro Unit, attached_to: Celtic Guardian}]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Brain Control, target: Celtic Guardian}]
expect:
  A: {monsters: [Celtic Guardian], spells: [], graveyard: [Brain Control, Nitro Unit]}
---
id: yugioh-nitro-unit
title: Nitro Unit deals the ATK of its beaten monster
question: How much damage do I deal by beating a monster with Nitro Unit?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Nitro Unit
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Nitro Unit, attached_to: Celtic Guardian}]}
B: {monsters: [Celtic Guardian]}
play: [{attack: Summoned Skull, target: Celtic Guardian}]
expect:
  B: {life: 5500}
---
id: yugioh-sarcophagi
title: The third Sarcophagus brings Spirit of the Pharaoh
question: What happens in the second end phase of my opponent with The First Sarcophagus?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of The First Sarcophagus
turn: B
A: {hand: [The Second Sarcophagus, The Third Sarcophagus, Spirit of the Pharaoh], spells: [{card: The First Sarcophagus, position: face-up}]}
play: [{phase: draw}, {phase: end}, {phase: draw}, {phase: end}, {phase: draw}]
expect:
  A: {monsters: [Spirit of the Pharaoh], spells: [], graveyard: [The First Sarcophagus, The Second Sarcophagus, The Third Sarcophagus]}
---
id: yugioh-byroad
title: Byroad Sacrifice answers a lost battle
question: Can Byroad Sacrifice be used when my monster is destroyed by battle?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Byroad Sacrifice
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Celtic Guardian], hand: [{card: Cyber Ogre, effects: ignored}], spells: [Byroad Sacrifice]}
play: [{attack: Summoned Skull, target: Celtic Guardian}, {activate: Byroad Sacrifice}]
expect:
  answer: yes
  B: {monsters: [Cyber Ogre]}
---
id: yugioh-war-lion
title: War-Lion Ritual takes tributes of level 7 or more
question: Can Dark Magician alone pay for Super War-Lion?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of War-Lion Ritual
A: {hand: [War-Lion Ritual, Super War-Lion, Dark Magician]}
play: [{activate: War-Lion Ritual}]
expect:
  answer: yes
  A: {monsters: [Super War-Lion], graveyard: [War-Lion Ritual, Dark Magician]}
---
id: yugioh-lost-star
title: Descending Lost Star brings a synchro back with no DEF
question: What is Stardust Dragon like after Descending Lost Star?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Descending Lost Star
A: {spells: [Descending Lost Star], graveyard: [Stardust Dragon]}
play: [{activate: Descending Lost Star, target: Stardust Dragon}]
expect:
  A: {monsters: [{card: Stardust Dragon, position: defense, def: 0, level: 7}]}
---
id: union-must-remain
title: The effect of an equipped union does nothing once the union has left the field
question: Zombie Tiger has triggered, and a counter trap destroys it in answer without negating it. Does the opponent discard?
asks: {discards: B}
ruleset: [goat, edison, modern]
source: Official Rulebook 10, equip spell cards; ocgcore
A: {monsters: [Decayed Commander, Zombie Tiger]}
B:
  monsters: [Celtic Guardian]
  hand: [Sangan]
  spells:
    - card: Snare
      define: {kind: trap, subtype: counter, effects: [{answers: {by: opponent}, do: {destroy: answered}}]}
play:
  - {activate: Zombie Tiger, target: Decayed Commander}
  - {phase: battle}
  - {attack: Decayed Commander, target: Celtic Guardian}
  - {activate: Zombie Tiger}
  - {activate: Snare}
expect: {answer: no, B: {monsters: [], hand: [Sangan]}}
