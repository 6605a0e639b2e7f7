# Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, one with the same kind of effect stands in for it.
id: edison-public-my-body-as-a-shield-1
title: My Body as a Shield answers Deck Devastation Virus when a small monster is face-up
question: I control a face-up Celtic Guardian. Can My Body as a Shield negate Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: My Body as a Shield}
expect: {answer: yes, B: {life: 6500, monsters: [Celtic Guardian]}}
---
id: edison-public-my-body-as-a-shield-3
title: My Body as a Shield cannot protect a monster equipped to Relinquished from Heavy Storm
question: Heavy Storm would destroy the monster equipped to Relinquished. Can My Body as a Shield negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {monsters: [Relinquished], hand: [Heavy Storm]}
B: {monsters: [Gene-Warped Warwolf], spells: [My Body as a Shield]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
- resolve
- {activate: Heavy Storm}
- {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-my-body-as-a-shield-4
title: My Body as a Shield negates and destroys Judgment Dragon
question: My Body as a Shield is chained to the effect of Judgment Dragon. Is Judgment Dragon destroyed?
asks: {destroyed: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {monsters: [Judgment Dragon]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
- {activate: Judgment Dragon}
- {activate: My Body as a Shield}
expect: {answer: yes, A: {life: 7000}, B: {life: 6500, monsters: [Celtic Guardian]}}
---
id: edison-public-my-body-as-a-shield-5
title: My Body as a Shield cannot answer a Ryko flipped by an attack
question: I attack a set Ryko, which targets my attacker. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [My Body as a Shield]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
- {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-my-body-as-a-shield-6
title: My Body as a Shield negates Bottomless Trap Hole
question: Can My Body as a Shield negate Bottomless Trap Hole?
asks: {negated: Bottomless Trap Hole}
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {hand: [Gene-Warped Warwolf, My Body as a Shield]}
B: {spells: [Bottomless Trap Hole]}
play:
- {summon: Gene-Warped Warwolf}
- {activate: Bottomless Trap Hole}
- {activate: My Body as a Shield}
expect: {answer: yes, A: {life: 6500, monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-my-body-as-a-shield-7
title: My Body as a Shield cannot answer Dimensional Prison
question: Can My Body as a Shield negate Dimensional Prison?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [My Body as a Shield]}
B: {spells: [Dimensional Prison]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Dimensional Prison}
- {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mystic-swordsman-lv2-1
title: Mystic Swordsman LV2 destroys a set Ryko without its flip effect
question: Mystic Swordsman LV2 attacks a set Ryko. Does Ryko activate?
asks: {activates: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Mystic Swordsman LV2, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, B: {graveyard: ['Ryko, Lightsworn Hunter']}}
---
id: edison-public-mystic-swordsman-lv2-2
title: A set Mystic Tomato destroyed by Mystic Swordsman LV2 summons nothing
question: Mystic Swordsman LV2 destroys my set Mystic Tomato with its effect. Can Mystic Tomato summon a monster?
asks: {activates: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: Mystic Tomato, position: set}], deck: [Sangan, 10]}
play:
- {attack: Mystic Swordsman LV2, target: Mystic Tomato}
- {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mystic-tomato-1
title: Torrential Tribute cannot answer the monster that Mystic Tomato summons
question: Can I activate Torrential Tribute when Mystic Tomato summons a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Mystic Tomato}
- {activate: Mystic Tomato, choose: Sangan}
- {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mystic-tomato-2
title: Mystic Tomato taken by Brain Control summons for its owner
question: My opponent takes my Mystic Tomato with Brain Control and loses it in battle. Do I get its effect?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
A: {hand: [Brain Control]}
B: {monsters: [Mystic Tomato, Gene-Warped Warwolf], deck: [Sangan, 10]}
play:
- {activate: Brain Control, target: Mystic Tomato}
- {phase: battle}
- {attack: Mystic Tomato, target: Gene-Warped Warwolf}
- {activate: Mystic Tomato, by: B, choose: Sangan}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf, Sangan]}}
---
id: edison-public-mystic-tomato-3
title: Mystic Tomato banished by Dimensional Fissure summons nothing
question: Mystic Tomato is destroyed by battle under Dimensional Fissure. Can it use its effect?
asks: {activates: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Mystic Tomato}
- {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mystical-space-typhoon-1
title: Mystical Space Typhoon destroys Mirror Force without negating it
question: I chain Mystical Space Typhoon to Mirror Force and destroy it. Is my attacker still destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystical-space-typhoon.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Mystical Space Typhoon]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
- {activate: Mystical Space Typhoon, target: Mirror Force}
expect: {answer: yes}
---
id: edison-public-mystical-space-typhoon-2
title: Mystical Space Typhoon chained to Call of the Haunted stops the summon
question: I chain Mystical Space Typhoon to Call of the Haunted and destroy it. Is the monster summoned?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystical-space-typhoon.html
note: A continuous trap has to stay on the field to resolve.
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Call of the Haunted, target: Summoned Skull}
- {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no}
---
id: edison-public-mystical-space-typhoon-3
title: Skill Drain destroyed by a chained Mystical Space Typhoon has still cost 1000 life
question: Mystical Space Typhoon is chained to Skill Drain and destroys it. How much life does the player of Skill Drain have?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystical-space-typhoon.html
note: Follows from the card's wording on the cited page.
A: {spells: [Skill Drain]}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Skill Drain}
- {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 7000, A: {graveyard: [Skill Drain]}}
---
id: edison-public-necro-gardna-1
title: Necro Gardna cannot be used in its owner's turn
question: Can I banish Necro Gardna in my own turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {graveyard: [Necro Gardna]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Necro Gardna}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-necro-gardna-2
title: Necro Gardna used in the main phase negates the first attack only
question: I banish Necro Gardna in my opponent's main phase. Gene-Warped Warwolf and then Celtic Guardian attack directly. How much damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
B: {graveyard: [Necro Gardna]}
play:
- {activate: Necro Gardna}
- {phase: battle}
- {attack: Gene-Warped Warwolf}
- {attack: Celtic Guardian}
expect: {value: 1400}
---
id: edison-public-necro-gardna-3
title: Necro Gardna does not target, so Tytannial cannot negate it
question: Tytannial attacks and Necro Gardna is banished. Can Tytannial negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Lonefire Blossom]}
B: {graveyard: [Necro Gardna]}
play:
- {attack: 'Tytannial, Princess of Camellias'}
- {activate: Necro Gardna}
- {activate: 'Tytannial, Princess of Camellias', cost: Lonefire Blossom}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-necro-gardna-4
title: An unused Necro Gardna does not carry over to a later turn
question: I banish Necro Gardna and my opponent skips attacking in that turn. Does the attack in their next turn deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {monsters: [Gene-Warped Warwolf]}
B: {graveyard: [Necro Gardna]}
play:
- {activate: Necro Gardna}
- {phase: draw}
- {phase: end}
- {phase: battle}
- {attack: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-necrovalley-1
title: Necrovalley negates Debris Dragon
question: Necrovalley is face-up and I summon Debris Dragon. Is its target revived?
asks: {summoned: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {hand: [Debris Dragon], graveyard: [Dandylion]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {summon: Debris Dragon}
- {activate: Debris Dragon, target: Dandylion}
expect: {answer: no}
---
id: edison-public-necrovalley-2
title: Necrovalley negates Salvage
question: Does Salvage return its targets while Necrovalley is face-up?
asks: {to-hand: any}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {hand: [Salvage], graveyard: [Yomi Ship, Swap Frog]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Salvage, target: [Yomi Ship, Swap Frog]}
expect: {answer: no}
---
id: edison-public-necrovalley-3
title: Goyo Guardian takes a monster under Necrovalley
question: Goyo Guardian destroys a monster by battle while Necrovalley is face-up. Does it summon that monster?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Necrovalley, position: face-up}]}
play:
- {attack: Goyo Guardian, target: Gene-Warped Warwolf}
- {activate: Goyo Guardian}
expect: {answer: yes, A: {monsters: [Goyo Guardian, Gene-Warped Warwolf]}}
---
id: edison-public-necrovalley-4
title: Necro Gardna cannot pay its cost under Necrovalley
question: Can I banish Necro Gardna while Necrovalley is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Necrovalley, position: face-up}]}
B: {graveyard: [Necro Gardna]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Necro Gardna}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-necrovalley-5
title: Chaos Sorcerer cannot be summoned under Necrovalley
question: Can I special summon Chaos Sorcerer while Necrovalley is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Summoned Skull]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Summoned Skull]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-necrovalley-6
title: Miracle Fusion cannot use the graveyard under Necrovalley
question: Can Miracle Fusion banish its materials from the graveyard while Necrovalley is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Ocean, Yomi Ship]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-necrovalley-7
title: Necrovalley negates Call of the Haunted
question: Does Call of the Haunted revive its target while Necrovalley is face-up?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no}
---
id: edison-public-necrovalley-8
title: Dark Armed Dragon cannot pay for its effect under Necrovalley
question: Can Dark Armed Dragon destroy a card while Necrovalley is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {monsters: [Dark Armed Dragon], graveyard: [Summoned Skull]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Dark Armed Dragon, cost: Summoned Skull, target: Necrovalley}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-necrovalley-9
title: D.D. Crow cannot be activated under Necrovalley
question: Can I use D.D. Crow while Necrovalley is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
A: {hand: [D.D. Crow]}
B: {graveyard: [Summoned Skull], spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: D.D. Crow, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-necrovalley-10
title: Mystic Tomato works under Necrovalley
question: Mystic Tomato is destroyed by battle while Necrovalley is face-up. Does it summon a monster?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Mystic Tomato}
- {activate: Mystic Tomato, choose: Sangan}
expect: {answer: yes}
---
id: edison-public-needle-ceiling-1
title: Tokens count for Needle Ceiling
question: The only monsters are four Sheep Tokens from Scapegoat. Can I activate Needle Ceiling?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/needle-ceiling.html
A: {hand: [Scapegoat]}
B: {spells: [Needle Ceiling]}
play:
- {activate: Scapegoat}
- resolve
- {activate: Needle Ceiling}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-needle-ceiling-2
title: Needle Ceiling cannot be activated with three monsters on the field
question: Can I activate Needle Ceiling with three monsters on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/needle-ceiling.html
A: {monsters: [Celtic Guardian], spells: [Needle Ceiling]}
B: {monsters: [Gene-Warped Warwolf, Mystical Elf]}
play:
- {activate: Needle Ceiling}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-neo-spacian-grand-mole-1
title: Grand Mole returns Spirit Reaper without targeting it
question: Neo-Spacian Grand Mole uses its effect on Spirit Reaper. Where does Spirit Reaper end up?
asks: {where: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
- {attack: Neo-Spacian Grand Mole, target: Spirit Reaper}
- {activate: Neo-Spacian Grand Mole}
expect: {value: hand}
---
id: edison-public-neo-spacian-grand-mole-2
title: Grand Mole sends Stardust Dragon to the extra deck and returns to the hand
question: Neo-Spacian Grand Mole attacks Stardust Dragon and uses its effect. Does Grand Mole return to the hand?
asks: {to-hand: Neo-Spacian Grand Mole}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [Stardust Dragon]}
play:
- {attack: Neo-Spacian Grand Mole, target: Stardust Dragon}
- {activate: Neo-Spacian Grand Mole}
expect: {answer: yes, A: {life: 8000}, B: {extra: [Stardust Dragon]}}
---
id: edison-public-ninja-grandmaster-sasuke-1
title: Ninja Grandmaster Sasuke destroys Spirit Reaper by its own effect
question: Ninja Grandmaster Sasuke attacks a face-up defense position Spirit Reaper. Does Sasuke's effect destroy it?
asks: {destroyed: Spirit Reaper, by: Ninja Grandmaster Sasuke}
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
- {attack: Ninja Grandmaster Sasuke, target: Spirit Reaper}
expect: {answer: yes}
---
id: edison-public-nobleman-of-crossout-1
title: Nobleman of Crossout leaves the copies of a monster without a flip effect in the deck
question: Nobleman of Crossout hits a set Mystic Tomato, with another in the deck. How many cards are banished?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
note: Follows from the card's wording on the cited page.
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Mystic Tomato, position: set}], deck: [Mystic Tomato, 10]}
play:
- {activate: Nobleman of Crossout, target: Mystic Tomato}
expect: {value: 1, B: {deck: 11}}
---
id: edison-public-nobleman-of-crossout-2
title: Nobleman of Crossout may target its player's own set monster
question: Can I use Nobleman of Crossout on my own set monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout], monsters: [{card: Mystical Elf, position: set}]}
B: {}
play:
- {activate: Nobleman of Crossout, target: Mystical Elf}
expect: {answer: yes, A: {banished: [Mystical Elf]}}
---
id: edison-public-nobleman-of-crossout-3
title: Nobleman of Crossout cannot be activated under Imperial Iron Wall
question: Can I activate Nobleman of Crossout while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
- {activate: Nobleman of Crossout, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-nobleman-of-crossout-4
title: Nobleman of Crossout banishes no copies when its target has left
question: Compulsory Evacuation Device returns the set Ryko that Nobleman of Crossout targets. Is the Ryko in the deck banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], spells: [Compulsory Evacuation Device], deck: ['Ryko, Lightsworn Hunter', 10]}
play:
- {activate: Nobleman of Crossout, target: 'Ryko, Lightsworn Hunter'}
- {activate: Compulsory Evacuation Device, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, B: {hand: ['Ryko, Lightsworn Hunter'], deck: 11}}
---
id: edison-public-nobleman-of-crossout-5
title: A set Sangan hit by Nobleman of Crossout does not search
question: Nobleman of Crossout hits a set Sangan. Does Sangan activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
note: Follows from the card's wording on the cited page.
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Sangan, position: set}], deck: [Celtic Guardian, 10]}
play:
- {activate: Nobleman of Crossout, target: Sangan}
expect: {answer: no, B: {banished: [Sangan]}}
