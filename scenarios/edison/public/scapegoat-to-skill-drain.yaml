# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-scapegoat-1
title: Royal Oppression stops Scapegoat's tokens
question: Royal Oppression is chained to Scapegoat. Are the Sheep Tokens summoned?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression}
expect: {answer: no, A: {monsters: []}, B: {life: 7200}}
---
id: edison-public-scapegoat-2
title: No normal summon follows a Scapegoat that Royal Oppression negated
question: Royal Oppression negates my Scapegoat. Can I normal summon that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression}
  - resolve
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-scapegoat-3
title: A normal summon may follow a Scapegoat that Solemn Judgment negated
question: Solemn Judgment negates my Scapegoat. Can I normal summon that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Scapegoat}
  - {activate: Solemn Judgment}
  - resolve
  - {summon: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-scapegoat-4
title: Sheep Tokens cannot be tributed for Caius
question: Can I tribute a Sheep Token from Scapegoat to summon Caius on my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
phase: main
A: {spells: [Scapegoat], hand: [Caius the Shadow Monarch]}
play:
  - {activate: Scapegoat}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {summon: Caius the Shadow Monarch, tribute: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-scapegoat-5
title: A Sheep Token cannot be tributed to set a monster
question: Can I tribute a Sheep Token from Scapegoat to set Summoned Skull?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Summoned Skull]}
play:
  - {activate: Scapegoat}
  - resolve
  - {set: Summoned Skull, tribute: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-scapegoat-6
title: A Sheep Token may be tributed for Enemy Controller
question: Can I tribute a Sheep Token from Scapegoat for Enemy Controller?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Enemy Controller, effect: control, cost: Sheep Token, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-scapegoat-7
title: No flip summon follows Scapegoat
question: Can I flip summon Ryko in the turn that I activated Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {activate: Scapegoat}
  - resolve
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-scapegoat-8
title: Scapegoat cannot follow a special summon
question: I special summoned Cyber Dragon. Can I activate Scapegoat in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Cyber Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-seven-tools-of-the-bandit-1
title: Seven Tools negates Solemn Judgment, and the summon stands
question: Seven Tools of the Bandit answers the Solemn Judgment on my summon. Does my monster stay?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/seven-tools-of-the-bandit.html
A: {hand: [Gene-Warped Warwolf], spells: [Seven Tools of the Bandit]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Solemn Judgment}
  - {activate: Seven Tools of the Bandit}
expect: {answer: yes, A: {life: 7000}, B: {life: 4000}}
---
id: edison-public-seven-tools-of-the-bandit-2
title: Seven Tools negates a Royal Oppression that is being turned face-up
question: Royal Oppression is flipped against Cyber Dragon. Can Seven Tools of the Bandit negate it?
asks: {negated: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/s/seven-tools-of-the-bandit.html
A: {hand: [Cyber Dragon], spells: [Seven Tools of the Bandit]}
B: {monsters: [Celtic Guardian], spells: [Royal Oppression]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression, effect: 2}
  - {activate: Seven Tools of the Bandit}
expect: {answer: yes, A: {monsters: [Cyber Dragon]}, B: {graveyard: [Royal Oppression]}}
---
id: edison-public-shining-angel-1
title: Royal Oppression cannot negate Shining Angel
question: Can Royal Oppression negate the effect of a Shining Angel destroyed in battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Shining Angel], deck: [D.D. Warrior Lady, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Shining Angel}
  - {activate: Shining Angel, choose: D.D. Warrior Lady}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-shining-angel-2
title: Bottomless Trap Hole cannot answer Shining Angel's summon
question: Shining Angel summons D.D. Warrior Lady. Can Bottomless Trap Hole take her?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
B: {monsters: [Shining Angel], deck: [D.D. Warrior Lady, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Shining Angel}
  - {activate: Shining Angel, choose: D.D. Warrior Lady}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-shining-angel-3
title: The monster from an attacking Shining Angel may attack too
question: I crash Shining Angel and summon D.D. Warrior Lady. Can she attack in the same battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
phase: battle
A: {monsters: [Shining Angel], deck: [D.D. Warrior Lady, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Shining Angel, target: Gene-Warped Warwolf}
  - {activate: Shining Angel, choose: D.D. Warrior Lady}
  - {attack: D.D. Warrior Lady, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-shining-angel-4
title: A stolen Shining Angel summons for its owner
question: My opponent controls my Shining Angel and I destroy it in battle. Do I get the summon?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], deck: [D.D. Warrior Lady, 10]}
B: {monsters: [{card: Shining Angel, owner: A}]}
play:
  - {attack: Gene-Warped Warwolf, target: Shining Angel}
  - {activate: Shining Angel, by: A, choose: D.D. Warrior Lady}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf, D.D. Warrior Lady]}}
---
id: edison-public-shrink-1
title: Shrink halves only the original ATK of a monster under Rush Recklessly
question: What ATK has Gene-Warped Warwolf after Rush Recklessly and then Shrink?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly]}
B: {spells: [Shrink]}
play:
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Shrink, target: Gene-Warped Warwolf}
expect: {value: 1700}
---
id: edison-public-shrink-2
title: Shrink leaves the ATK that Sirocco gathered
question: Sirocco gives Bora its 2000 ATK, and then Shrink targets Bora. What ATK has Bora?
asks: {atk: Blackwing - Bora the Spear}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {spells: [Shrink]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Shrink, target: Blackwing - Bora the Spear}
expect: {value: 2850}
---
id: edison-public-shrink-4
title: Shrink may be activated in the damage step before damage calculation
question: Can Shrink halve an attacking Stardust Dragon in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
phase: battle
A: {monsters: [Stardust Dragon]}
B: {monsters: [Celtic Guardian], spells: [Shrink]}
play:
  - {attack: Stardust Dragon, target: Celtic Guardian}
  - {activate: Shrink, target: Stardust Dragon, at: before-damage-calculation}
expect: {answer: yes, A: {graveyard: [Stardust Dragon], life: 7850}}
---
id: edison-public-shrink-5
title: Shrink wears off when the turn ends
question: What ATK has Gene-Warped Warwolf in the turn after Shrink?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {hand: [Shrink]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Shrink, target: Gene-Warped Warwolf}
  - {phase: draw}
expect: {value: 2000}
---
id: edison-public-skill-drain-1
title: Skill Drain chained to Caius negates its banishing
question: Skill Drain is chained to the effect of Caius. Is the target banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Skill Drain]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
  - {activate: Skill Drain}
expect: {answer: no, B: {life: 7000}}
---
id: edison-public-skill-drain-2
title: Rescue Cat works under Skill Drain
question: Does Rescue Cat summon its Beasts while Skill Drain is face-up?
asks: {summoned: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
expect: {answer: yes, A: {monsters: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}}
---
id: edison-public-skill-drain-3
title: Judgment Dragon pays 1000 under Skill Drain and destroys nothing
question: Judgment Dragon uses its effect under Skill Drain. Is anything destroyed?
asks: {destroyed: any}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Judgment Dragon]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Judgment Dragon}
expect: {answer: no, A: {life: 7000}}
---
id: edison-public-skill-drain-4
title: Skill Drain cannot be activated while Jinzo is face-up
question: Can I activate Skill Drain to negate a Jinzo that is already face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {spells: [Skill Drain]}
B: {monsters: [Jinzo]}
play:
  - {activate: Skill Drain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-skill-drain-5
title: Thunder King Rai-Oh negates a summon under Skill Drain
question: Can Thunder King Rai-Oh negate the summon of Cyber Dragon under Skill Drain?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Cyber Dragon], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, B: {graveyard: [Thunder King Rai-Oh]}}
---
id: edison-public-skill-drain-6
title: Searching is allowed when Skill Drain negates Thunder King Rai-Oh
question: Can I use Reinforcement of the Army against Thunder King Rai-Oh while Skill Drain is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Reinforcement of the Army], spells: [{card: Skill Drain, position: face-up}], deck: [Celtic Guardian, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect: {answer: yes, A: {hand: [Celtic Guardian]}}
---
id: edison-public-skill-drain-7
title: Skill Drain lets Spirit Reaper be destroyed by battle
question: Is Spirit Reaper destroyed by battle under Skill Drain?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-public-skill-drain-8
title: Skill Drain negates a Ryko flipped by an attack
question: Ryko is flipped by an attack under Skill Drain. Does it destroy its target?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-skill-drain-9
title: Skill Drain lets a special summon past Vanity's Fiend
question: Can I special summon Cyber Dragon against Vanity's Fiend under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Cyber Dragon], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Vanity's Fiend]}
play:
  - {special_summon: Cyber Dragon}
expect: {answer: yes}
---
id: edison-public-skill-drain-10
title: Torrential Tribute lets Caius's effect escape Skill Drain
question: Under Skill Drain I chain Torrential Tribute to my own Caius. Does Caius banish its target?
asks: {banished: Skill Drain}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian], spells: [Torrential Tribute]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Skill Drain}
  - {activate: Torrential Tribute}
expect: {answer: yes}
