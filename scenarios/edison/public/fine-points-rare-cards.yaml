# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-ultimate-offering-cannot-be-used-twice-in-the-chain-that-turns-i
title: Ultimate Offering cannot be used twice in the chain that turns it up
question: I turn Ultimate Offering face-up and use it. Can I chain its effect again?
asks: {chained: Ultimate Offering, to: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
A: {spells: [Ultimate Offering], hand: [Celtic Guardian, Battle Ox]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Ultimate Offering, effect: summon, choose: Celtic Guardian}
  - {activate: Jar of Greed}
  - {activate: Ultimate Offering, choose: Battle Ox}
expect: {answer: no}
---
id: edison-vandalgyon-gets-both-effects-after-vanitys-call
title: Van'Dalgyon gets both effects after Vanity's Call
question: Vanity's Call negates a spell and two traps. Does Van'Dalgyon deal damage and destroy a card?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
A: {hand: [Pot of Greed], monsters: [Celtic Guardian], spells: [Jar of Greed, Jar of Greed]}
B: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Vanity's Call]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Jar of Greed}
  - {activate: Vanity's Call}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - {activate: Van'Dalgyon the Dark Dragon Lord, effect: damage}
  - {activate: Van'Dalgyon the Dark Dragon Lord, effect: destroy, target: Celtic Guardian}
expect: {answer: yes, A: {life: 6500}}
---
id: edison-imperial-order-chained-to-different-dimension-capsule-destroys-i
title: Imperial Order chained to Different Dimension Capsule destroys it
question: Imperial Order is chained to Different Dimension Capsule. Where does the Capsule end up?
asks: {where: Different Dimension Capsule}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule], deck: [Celtic Guardian, 5]}
B: {spells: [Imperial Order]}
play:
  - {activate: Different Dimension Capsule}
  - {activate: Imperial Order}
expect: {value: graveyard}
---
id: edison-hand-destruction-loses-the-duel-for-a-deck-that-has-shrunk
title: Hand Destruction loses the duel for a deck that has shrunk
question: The opponent chains Jar of Greed to Hand Destruction with two cards in the deck. Do they lose?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian, Battle Ox]}
B: {hand: [Celtic Guardian, Celtic Guardian], spells: [Jar of Greed], deck: [Celtic Guardian, Celtic Guardian]}
play:
  - {activate: Hand Destruction}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-the-player-who-held-them-picks-which-monsters-come-home
title: The player who held them picks which monsters come home
question: Two stolen monsters come home to one free zone, and their holder picks Gene-Warped Warwolf as the survivor. Where does it end up?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {monsters: [{card: Battle Ox, owner: B}, {card: Gene-Warped Warwolf, owner: B}]}
B: {monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian, Celtic Guardian], spells: [Remove Brainwashing]}
play:
  - {activate: Remove Brainwashing}
  - {choose: Gene-Warped Warwolf, by: A}
expect: {value: monsters, B: {graveyard: [Battle Ox]}}
---
id: edison-shiny-black-c-answers-a-synchro-that-remove-brainwashing-sends-s
title: Shiny Black C answers a synchro that Remove Brainwashing sends straight home
question: The opponent revives my synchro with Autonomous Action Unit, and it comes home. Can Shiny Black C destroy it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/remove-brainwashing.html
A: {hand: [Autonomous Action Unit]}
B: {graveyard: [Stardust Dragon, Shiny Black "C"], spells: [{card: Remove Brainwashing, position: face-up}]}
play:
  - {activate: Autonomous Action Unit, target: Stardust Dragon}
  - {activate: Shiny Black "C"}
expect: {answer: yes}
---
id: edison-diffusion-wave-motion-stops-at-a-ring-of-magnetism-that-survives
title: Diffusion Wave-Motion stops at a Ring of Magnetism that survives
question: The monster with Ring of Magnetism survives the attack. Can Dark Magician go on to another?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [{card: Marshmallon, position: defense}, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Marshmallon}]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Marshmallon}
  - {attack: Dark Magician, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-monster-revived-after-diffusion-wave-motion-cannot-attack
title: A monster revived after Diffusion Wave-Motion cannot attack
question: I revive a monster in the battle phase after Diffusion Wave-Motion. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician], spells: [Call of the Haunted], graveyard: [Battle Ox]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Battle Ox, at: battle-phase}
  - {attack: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-amazoness-swords-woman-still-reflects-under-diffusion-wave-motio
title: Amazoness Swords Woman still reflects under Diffusion Wave-Motion
question: My Dark Magician destroys Amazoness Swords Woman under Diffusion Wave-Motion. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Amazoness Swords Woman]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Amazoness Swords Woman}
expect: {value: 1000}
---
id: edison-morphing-jar-2-summons-once-it-has-shuffled-dark-simorgh-away
title: 'Morphing Jar #2 summons once it has shuffled Dark Simorgh away'
question: 'Morphing Jar #2 shuffles the opponent''s Dark Simorgh away. How many monsters do I get to set?'
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [0]}
B: {monsters: [Dark Simorgh], deck: [0]}
play:
  - {flip_summon: 'Morphing Jar #2'}
expect: {value: 1}
---
id: edison-blade-knight-negates-slate-warrior
title: Blade Knight negates Slate Warrior
question: Blade Knight destroys a set Slate Warrior. What is Blade Knight's ATK afterwards?
asks: {atk: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight]}
B: {monsters: [{card: Slate Warrior, position: set}]}
play:
  - {attack: Blade Knight, target: Slate Warrior}
expect: {value: 2000}
---
id: edison-blade-knight-spares-the-opponent-the-immortal-of-thunders-loss
title: Blade Knight spares the opponent The Immortal of Thunder's loss
question: Blade Knight destroys a set The Immortal of Thunder. How much life has its controller?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight]}
B: {monsters: [{card: The Immortal of Thunder, position: set}]}
play:
  - {attack: Blade Knight, target: The Immortal of Thunder}
expect: {value: 8000}
---
id: edison-de-fusion-needs-room-for-all-of-overdragons-materials
title: De-Fusion needs room for all of Overdragon's materials
question: Overdragon was made of six monsters. How many does De-Fusion bring back?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, De-Fusion, Cyber Dragon, Cannon Soldier, Cannon Soldier, Green Gadget, Red Gadget, Yellow Gadget], extra: [Chimeratech Overdragon]}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Cyber Dragon, Cannon Soldier, Cannon Soldier, Green Gadget, Red Gadget, Yellow Gadget]}
  - resolve
  - {activate: Chimeratech Overdragon}
  - resolve
  - {activate: De-Fusion, target: Chimeratech Overdragon, choose: true}
expect: {value: 0}
---
id: edison-fiends-hand-mirror-can-send-gemini-spark-at-a-monster
title: Fiend's Hand Mirror can send Gemini Spark at a monster
question: Gemini Spark targets a trap. Can Fiend's Hand Mirror make it destroy a monster?
asks: {destroyed: Battle Ox}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {hand: [Gemini Spark], monsters: [Elemental HERO Neos Alius, Battle Ox]}
B: {spells: [Mirror Force, Fiend's Hand Mirror]}
play:
  - {activate: Gemini Spark, target: Mirror Force}
  - {activate: Fiend's Hand Mirror, target: Battle Ox}
expect: {answer: yes}
---
id: edison-generation-shift-can-target-zoma
title: Generation Shift can target Zoma
question: Can Generation Shift target Zoma while it is a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
A: {monsters: [{card: Zoma the Spirit, position: defense}], spells: [Generation Shift], deck: [Zoma the Spirit, 5]}
play:
  - {activate: Generation Shift, target: Zoma the Spirit}
expect: {answer: yes}
---
id: edison-sorcerer-of-dark-magic-cannot-answer-zomas-damage
title: Sorcerer of Dark Magic cannot answer Zoma's damage
question: Can Sorcerer of Dark Magic negate the damage of Zoma?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Sorcerer of Dark Magic]}
B: {monsters: [{card: Zoma the Spirit, position: defense}]}
play:
  - {attack: Sorcerer of Dark Magic, target: Zoma the Spirit}
  - {activate: Zoma the Spirit}
  - {activate: Sorcerer of Dark Magic}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-apophis-sets-off-no-last-will
title: Apophis sets off no Last Will
question: I play Last Will and tribute Apophis. Can I summon from my deck?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Embodiment of Apophis, Cannon Soldier], hand: [Last Will], deck: [Celtic Guardian, 5]}
play:
  - {activate: Last Will}
  - resolve
  - {activate: Cannon Soldier, cost: Embodiment of Apophis}
  - {choose: Celtic Guardian}
expect: {answer: no}
---
id: edison-fatal-abacus-deals-no-damage-for-apophis
title: Fatal Abacus deals no damage for Apophis
question: Apophis is destroyed as a monster under Fatal Abacus. How much damage is there?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Smashing Ground], spells: [{card: Fatal Abacus, position: face-up}]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Smashing Ground}
expect: {value: 0}
---
id: edison-emes-the-infinity-gains-nothing-from-apophis
title: Emes the Infinity gains nothing from Apophis
question: Emes the Infinity destroys Apophis in battle. What is its ATK?
asks: {atk: Emes the Infinity}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
phase: battle
A: {monsters: [Emes the Infinity]}
B: {monsters: [{card: Embodiment of Apophis, position: defense}]}
play:
  - {attack: Emes the Infinity, target: Embodiment of Apophis}
expect: {value: 2500}
---
id: edison-absorbing-kid-gains-no-life-from-apophis
title: Absorbing Kid gains no life from Apophis
question: Absorbing Kid from the Sky destroys Apophis in battle. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
phase: battle
A: {monsters: [Absorbing Kid from the Sky], spells: [{card: Axe of Despair, position: face-up, attached_to: Absorbing Kid from the Sky}]}
B: {monsters: [{card: Embodiment of Apophis, position: defense}]}
play:
  - {attack: Absorbing Kid from the Sky, target: Embodiment of Apophis}
expect: {value: 0}
---
id: edison-altar-for-tribute-gives-no-life-for-apophis
title: Altar for Tribute gives no life for Apophis
question: I send Apophis with Altar for Tribute. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Embodiment of Apophis], spells: [Altar for Tribute]}
play:
  - {activate: Altar for Tribute}
expect: {value: 0}
---
id: edison-three-copies-of-apophis-allow-delta-attacker
title: Three copies of Apophis allow Delta Attacker
question: I have three copies of Apophis as monsters. Can I activate Delta Attacker?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Embodiment of Apophis, Embodiment of Apophis, Embodiment of Apophis], hand: [Delta Attacker]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Delta Attacker}
expect: {answer: yes}
---
id: edison-apophis-adds-nothing-to-ceasefire
title: Apophis adds nothing to Ceasefire
question: Apophis and one effect monster are face-up. How much does Ceasefire deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {monsters: [Embodiment of Apophis, Sangan], spells: [Ceasefire]}
play:
  - {activate: Ceasefire}
expect: {value: 500}
---
id: edison-giant-trunade-returns-apophis-while-it-is-a-monster
title: Giant Trunade returns Apophis while it is a monster
question: Where is Apophis after Giant Trunade, if it was in the monster zone?
asks: {where: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Giant Trunade]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Giant Trunade}
expect: {value: hand}
---
id: edison-megamorph-doubles-the-1600-of-apophis
title: Megamorph doubles the 1600 of Apophis
question: I equip Megamorph to Apophis with less life. What is its ATK?
asks: {atk: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {life: 1000, monsters: [Embodiment of Apophis], hand: [Megamorph]}
play:
  - {activate: Megamorph, target: Embodiment of Apophis}
expect: {value: 3200}
---
id: edison-book-of-moon-sets-a-swapped-apophis-in-its-controllers-back-row
title: Book of Moon sets a swapped Apophis in its controller's back row
question: I got Apophis by Creature Swap, and it is turned face-down. How many cards are in my back row, which was empty?
asks: {count: spells, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Creature Swap, Book of Moon], monsters: [Celtic Guardian]}
B: {monsters: [Embodiment of Apophis]}
play:
  - {activate: Creature Swap}
  - resolve
  - {activate: Book of Moon, target: Embodiment of Apophis}
expect: {value: 1}
---
id: edison-a-samurai-that-goes-in-shiens-place-is-not-destroyed-by-battle
title: A Samurai that goes in Shien's place is not destroyed by battle
question: Shien loses a battle and gives up another Samurai. Can Goyo Guardian take that one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/great-shogun-shien.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Great Shogun Shien, The Six Samurai - Yaichi]}
play:
  - {attack: Goyo Guardian, target: Great Shogun Shien, choose: Yaichi}
  - {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-patrician-of-darkness-can-pick-only-the-monster-with-raregold-ar
title: Patrician of Darkness can pick only the monster with Raregold Armor
question: Another of my monsters wears Raregold Armor. Can I send the attack at Patrician of Darkness?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Patrician of Darkness, Celtic Guardian], spells: [{card: Raregold Armor, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Battle Ox, target: Patrician of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-raregold-armor-on-an-amazoness-beside-amazoness-tiger-stops-ever
title: Raregold Armor on an Amazoness beside Amazoness Tiger stops every attack
question: An Amazoness wears Raregold Armor beside Amazoness Tiger. Can I attack the Tiger?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raregold-armor.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Amazoness Tiger, Amazoness Fighter], spells: [{card: Raregold Armor, position: face-up, attached_to: Amazoness Fighter}]}
play:
  - {attack: Blue-Eyes White Dragon, target: Amazoness Tiger}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-pineapple-blast-counts-the-monsters-as-it-resolves
title: Pineapple Blast counts the monsters as it resolves
question: The opponent chains Call of the Haunted to Pineapple Blast. How many monsters do they keep?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/pineapple-blast.html
A: {hand: [Celtic Guardian], spells: [Pineapple Blast]}
B: {monsters: [Battle Ox, Mystical Elf], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast, choose: Battle Ox}
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
expect: {value: 1}
---
id: edison-the-fisherman-pays-nothing-to-gravekeepers-servant-under-umi
title: The Fisherman pays nothing to Gravekeeper's Servant under Umi
question: The Fisherman attacks into Gravekeeper's Servant under Umi. Do I mill?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: The Legendary Fisherman}
expect: {answer: no}
---
id: edison-cursed-seal-on-umi-also-seals-a-legendary-ocean
title: Cursed Seal on Umi also seals A Legendary Ocean
question: Cursed Seal of the Forbidden Spell negated Umi. Can I activate A Legendary Ocean?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/a-legendary-ocean.html
A: {hand: [Umi, A Legendary Ocean]}
B: {hand: [Pot of Greed], spells: [Cursed Seal of the Forbidden Spell]}
play:
  - {activate: Umi}
  - {activate: Cursed Seal of the Forbidden Spell}
  - resolve
  - {activate: A Legendary Ocean}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-monster-summoned-in-defense-under-light-of-intervention-stands
title: A monster summoned in defense under Light of Intervention stands up at once
question: I summon in defense position under Light of Intervention and Final Attack Orders. What is its position?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
A: {hand: [Mystical Elf], spells: [{card: Final Attack Orders, position: face-up}, {card: Light of Intervention, position: face-up}]}
play:
  - {set: Mystical Elf}
expect: {value: attack}
---
id: edison-dark-necrofear-destroyed-as-an-equip-does-not-return-again
title: Dark Necrofear destroyed as an equip does not return again
question: Dark Necrofear is destroyed while it is an equip card. Where is it after that end phase, when it would return?
asks: {where: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {monsters: [{card: Battle Ox, owner: B}], spells: [{card: Dark Necrofear, position: face-up, attached_to: Battle Ox}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Dark Necrofear}
  - {phase: draw}
expect: {value: graveyard}
---
id: edison-shift-cannot-answer-dark-necrofear
title: Shift cannot answer Dark Necrofear
question: Dark Necrofear targets one of my monsters. Can I chain Shift?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Celtic Guardian], spells: [Shift]}
B: {monsters: [Dark Necrofear]}
play:
  - {attack: Blue-Eyes White Dragon, target: Dark Necrofear}
  - {phase: end}
  - {activate: Dark Necrofear, target: Blue-Eyes White Dragon}
  - {activate: Shift, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-psychic-sent-under-zombie-world-does-not-count-for-supernatura
title: A Psychic sent under Zombie World does not count for Supernatural Regeneration
question: My Psychic is destroyed under Zombie World. Does Supernatural Regeneration count it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Krebons], hand: [Dark Hole], spells: [{card: Zombie World, position: face-up}, Supernatural Regeneration]}
play:
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Supernatural Regeneration}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-vampire-lord-tributed-through-soul-exchange-does-not-return
title: Vampire Lord tributed through Soul Exchange does not return
question: The opponent tributes my Vampire Lord with Soul Exchange. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Soul Exchange, Summoned Skull]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Soul Exchange, target: Vampire Lord}
  - resolve
  - {summon: Summoned Skull, tribute: Vampire Lord}
  - {phase: standby}
  - {phase: main}
expect: {answer: no}
---
id: edison-vampire-lord-destroyed-face-down-by-sasuke-samurai-returns
title: Vampire Lord destroyed face-down by Sasuke Samurai returns
question: Sasuke Samurai destroys a set Vampire Lord. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
phase: battle
A: {monsters: [Sasuke Samurai]}
B: {monsters: [{card: Vampire Lord, position: set}]}
play:
  - {attack: Sasuke Samurai, target: Vampire Lord}
  - {phase: standby}
  - {phase: main}
expect: {answer: yes}
---
id: edison-night-assailant-works-once-tribe-infecting-virus-has-destroyed-t
title: Night Assailant works once Tribe-Infecting Virus has destroyed The End of Anubis
question: I discard Night Assailant for Tribe-Infecting Virus and name Fiend. Does it return a flip monster?
asks: {to-hand: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {monsters: [Tribe-Infecting Virus], hand: [Night Assailant], graveyard: [Man-Eater Bug]}
B: {monsters: [The End of Anubis]}
play:
  - {activate: Tribe-Infecting Virus, choose: Fiend}
expect: {answer: yes}
---
id: edison-the-end-of-anubis-negates-magician-of-faith
title: The End of Anubis negates Magician of Faith
question: Magician of Faith is flipped while The End of Anubis is face-up. Do I get the spell?
asks: {to-hand: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
B: {monsters: [The End of Anubis]}
play:
  - {flip_summon: Magician of Faith}
expect: {answer: no}
---
id: edison-sending-toon-world-for-emergency-provisions-leaves-the-toons-ali
title: Sending Toon World for Emergency Provisions leaves the toons alive
question: I send Toon World for Emergency Provisions. Is Toon Gemini Elf destroyed?
asks: {destroyed: Toon Gemini Elf}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {monsters: [Toon Gemini Elf], spells: [{card: Toon World, position: face-up}], hand: [Emergency Provisions]}
play:
  - {activate: Emergency Provisions, cost: Toon World}
expect: {answer: no}
---
id: edison-cyber-jar-sends-its-monsters-to-the-graveyard-in-the-turn-of-sca
title: Cyber Jar sends its monsters to the graveyard in the turn of Scapegoat
question: I used Scapegoat, and the opponent flips Cyber Jar. Where does my small monster go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {monsters: [{card: Cyber Jar, position: set}]}
B: {spells: [Scapegoat], deck: [Celtic Guardian, 9]}
play:
  - {activate: Scapegoat}
  - resolve
  - {flip_summon: Cyber Jar}
expect: {value: graveyard}
---
id: edison-chain-healing-cannot-be-link-2-under-g-b-hunter
title: Chain Healing cannot be link 2 under G.B. Hunter
question: G.B. Hunter is face-up. Can I chain Chain Healing to a spell?
asks: {chained: Chain Healing}
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {hand: [Pot of Greed], monsters: [G.B. Hunter]}
B: {spells: [Chain Healing]}
play:
  - {activate: Pot of Greed}
  - {activate: Chain Healing}
expect: {answer: no}
---
id: edison-mystic-swordsman-lv6-destroys-under-g-b-hunter-but-returns-nothi
title: Mystic Swordsman LV6 destroys under G.B. Hunter but returns nothing
question: Mystic Swordsman LV6 attacks a set monster under G.B. Hunter. Where does that end up?
asks: {where: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
phase: battle
A: {monsters: [Mystic Swordsman LV6, G.B. Hunter]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Mystic Swordsman LV6, target: Mystical Elf, choose: true}
expect: {value: graveyard}
---
id: edison-anteatereatingant-cannot-use-its-effect-after-a-negated-attack
title: Anteatereatingant cannot use its effect after a negated attack
question: Its attack was negated. Can Anteatereatingant use its effect in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
phase: battle
A: {monsters: [Anteatereatingant]}
B: {spells: [Negate Attack, Mirror Force]}
play:
  - {attack: Anteatereatingant}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Anteatereatingant, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-spirit-back-from-different-dimension-gate-in-a-later-turn-stay
title: A spirit back from Different Dimension Gate in a later turn stays
question: A spirit is banished by the Gate and returns in the next turn. Where is it once that turn is over?
asks: {where: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Asura Priest, Different Dimension Gate], spells: [Mystical Space Typhoon]}
B: {monsters: [Battle Ox]}
play:
  - {summon: Asura Priest}
  - {activate: Different Dimension Gate, target: [Asura Priest, Battle Ox]}
  - {phase: standby}
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
  - {phase: draw}
expect: {value: monsters}
---
id: edison-relinquished-breaks-heart-of-clear-water-by-taking-a-strong-mons
title: Relinquished breaks Heart of Clear Water by taking a strong monster
question: Relinquished wears Heart of Clear Water and takes Battle Ox. Is the equip destroyed?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {monsters: [Relinquished], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Relinquished}]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Relinquished, target: Battle Ox}
expect: {answer: yes}
---
id: edison-metamorphosis-can-summon-fiend-skull-dragon
title: Metamorphosis can summon Fiend Skull Dragon
question: Can Metamorphosis summon Fiend Skull Dragon?
asks: {summoned: Fiend Skull Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {hand: [Metamorphosis], monsters: [Cyber Dragon], extra: [Fiend Skull Dragon]}
play:
  - {activate: Metamorphosis}
expect: {answer: yes}
---
id: edison-neko-mane-king-named-by-prohibition-does-not-end-the-turn
title: Neko Mane King named by Prohibition does not end the turn
question: Prohibition names Neko Mane King, and my effect discards it. Does it activate?
asks: {activates: Neko Mane King}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Card Destruction]}
B: {hand: [Neko Mane King]}
play:
  - {activate: Prohibition, choose: Neko Mane King}
  - resolve
  - {activate: Card Destruction}
expect: {answer: no}
---
id: edison-the-mask-of-remnants-is-equipped-although-prohibition-names-it
title: The Mask of Remnants is equipped although Prohibition names it
question: Prohibition names The Mask of Remnants. Does Masked Beast Des Gardius still equip it from the deck?
asks: {equipped: The Mask of Remnants}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Smashing Ground], monsters: [Battle Ox]}
B: {monsters: [Masked Beast Des Gardius], deck: [The Mask of Remnants, 5]}
play:
  - {activate: Prohibition, choose: The Mask of Remnants}
  - resolve
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-fake-trap-alone-cannot-answer-eradicator-epidemic-virus
title: Fake Trap alone cannot answer Eradicator Epidemic Virus
question: I declare traps, and the opponent's only card is a set Fake Trap. Can it be chained?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {spells: [Fake Trap]}
play:
  - {activate: Eradicator Epidemic Virus, choose: trap}
  - {activate: Fake Trap}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-treeborn-frog-survives-a-tie-with-substitoad
title: Treeborn Frog survives a tie with Substitoad
question: Treeborn Frog attacks Substitoad. Is Treeborn Frog destroyed?
asks: {destroyed: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: battle
A: {monsters: [Treeborn Frog]}
B: {monsters: [Substitoad]}
play:
  - {attack: Treeborn Frog, target: Substitoad}
expect: {answer: no, B: {monsters: []}}
---
id: edison-waboku-protects-an-attacker-that-sanga-takes-to-0
title: Waboku protects an attacker that Sanga takes to 0
question: I attack Sanga of the Thunder after Waboku, and it uses its effect. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
A: {monsters: [Blue-Eyes White Dragon], spells: [Waboku]}
B: {monsters: [Sanga of the Thunder]}
play:
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Sanga of the Thunder}
  - {activate: Sanga of the Thunder}
expect: {value: 0, A: {monsters: [Blue-Eyes White Dragon]}}
---
id: edison-morphtronic-forcefield-cannot-negate-smashing-ground
title: Morphtronic Forcefield cannot negate Smashing Ground
question: I have only a Morphtronic. Can Morphtronic Forcefield negate Smashing Ground?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/smashing-ground.html
A: {hand: [Smashing Ground]}
B: {monsters: [Morphtronic Celfon], spells: [Morphtronic Forcefield]}
play:
  - {activate: Smashing Ground}
  - {activate: Morphtronic Forcefield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-call-of-the-earthbound-lets-the-defender-pick-the-target
title: Call of the Earthbound lets the defender pick the target
question: The opponent attacks Celtic Guardian. Can I send the attack at Blue-Eyes?
asks: {destroyed: Battle Ox}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/call-of-the-earthbound.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian, Blue-Eyes White Dragon], spells: [Call of the Earthbound]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Call of the Earthbound, choose: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-call-of-the-earthbound-cannot-pick-a-monster-that-cannot-be-atta
title: Call of the Earthbound cannot pick a monster that cannot be attacked
question: Can I send the attack at a Warrior that Marauding Captain shields?
asks: {battles: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-earthbound.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Marauding Captain, Celtic Guardian], spells: [Call of the Earthbound]}
play:
  - {attack: Battle Ox, target: Marauding Captain}
  - {activate: Call of the Earthbound}
expect: {answer: no}
---
id: edison-call-of-the-earthbound-cannot-make-a-direct-attack-of-one-that-c
title: Call of the Earthbound cannot make a direct attack of one that could not be
question: Battle Ox attacks my only monster, and I use Call of the Earthbound to make that a direct attack. Does my monster still have to battle?
asks: {battles: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-earthbound.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Call of the Earthbound]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Call of the Earthbound}
expect: {answer: yes}
---
id: edison-call-of-the-earthbound-chained-to-astral-barrier-is-overridden
title: Call of the Earthbound chained to Astral Barrier is overridden
question: I chain Call of the Earthbound to Astral Barrier, which makes the attack direct. How much damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/astral-barrier.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian, Blue-Eyes White Dragon], spells: [{card: Astral Barrier, position: face-up}, Call of the Earthbound]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Astral Barrier}
  - {activate: Call of the Earthbound, choose: Blue-Eyes White Dragon}
expect: {value: 1700}
---
id: edison-confusion-chaff-makes-two-direct-attackers-battle-each-other
title: Confusion Chaff makes two direct attackers battle each other
question: Battle Ox has attacked directly, and now Blue-Eyes does. Is Battle Ox destroyed if I use Confusion Chaff?
asks: {destroyed: Battle Ox}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/confusion-chaff.html
phase: battle
A: {monsters: [Battle Ox, Blue-Eyes White Dragon]}
B: {spells: [Confusion Chaff]}
play:
  - {attack: Battle Ox}
  - {attack: Blue-Eyes White Dragon}
  - {activate: Confusion Chaff}
expect: {answer: yes, A: {life: 6700}, B: {life: 6300}}
---
id: edison-confusion-chaff-cannot-answer-one-monsters-second-attack
title: Confusion Chaff cannot answer one monster's second attack
question: Hayabusa Knight attacks directly twice. Can I activate Confusion Chaff?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/confusion-chaff.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Confusion Chaff]}
play:
  - {attack: Hayabusa Knight}
  - {attack: Hayabusa Knight}
  - {activate: Confusion Chaff}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-a-negated-direct-attack-does-not-count-for-confusion-chaff
title: A negated direct attack does not count for Confusion Chaff
question: The first direct attack was negated. Can Confusion Chaff answer the next?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/confusion-chaff.html
phase: battle
A: {monsters: [Battle Ox, Blue-Eyes White Dragon]}
B: {spells: [Confusion Chaff, Magic Cylinder]}
play:
  - {attack: Battle Ox}
  - {activate: Magic Cylinder}
  - resolve
  - {attack: Blue-Eyes White Dragon}
  - {activate: Confusion Chaff}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-the-dark-hex-sealed-fusion-summons-a-dark-fusion-monster-without
title: The Dark - Hex-Sealed Fusion summons a DARK fusion monster without Polymerization
question: Can I tribute it and Summoned Skull for Black Skull Dragon?
asks: {summoned: Black Skull Dragon}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/the-dark-hex-sealed-fusion.html
A: {monsters: [The Dark - Hex-Sealed Fusion, Summoned Skull], extra: [Black Skull Dragon]}
play:
  - {activate: The Dark - Hex-Sealed Fusion}
expect: {answer: yes}
---
id: edison-battle-teleportation-works-under-swords-of-revealing-light
title: Battle Teleportation works under Swords of Revealing Light
question: The opponent has Swords of Revealing Light. Can I activate Battle Teleportation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-teleportation.html
A: {spells: [Battle Teleportation], monsters: [Krebons]}
B: {spells: [{card: Swords of Revealing Light, position: face-up}]}
play:
  - {activate: Battle Teleportation, target: Krebons}
expect: {answer: yes}
---
id: edison-bubble-crash-does-not-count-itself
title: Bubble Crash does not count itself
question: I have six other cards. Can I activate Bubble Crash and keep five of them?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bubble-crash.html
A: {spells: [Bubble Crash], monsters: [Battle Ox, Celtic Guardian, Mystical Elf], hand: [Blue-Eyes White Dragon, Gene-Warped Warwolf, Summoned Skull]}
play:
  - {activate: Bubble Crash, choose: Blue-Eyes White Dragon}
expect: {answer: yes, A: {monsters: [Battle Ox, Celtic Guardian, Mystical Elf], hand: [Gene-Warped Warwolf, Summoned Skull]}}
---
id: edison-core-reinforcement-deals-damage-when-its-monster-is-destroyed-in
title: Core Reinforcement deals damage when its monster is destroyed in the end phase
question: I cannot pay for the revived Koa'ki Meiru Crusader. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/core-reinforcement.html
A: {spells: [Core Reinforcement], graveyard: [Koa'ki Meiru Crusader]}
play:
  - {activate: Core Reinforcement, target: Koa'ki Meiru Crusader}
  - resolve
  - {phase: end}
expect: {value: 1900}
---
id: edison-hero-barrier-can-be-activated-with-no-elemental-hero-and-does-no
title: Hero Barrier can be activated with no Elemental HERO, and does nothing
question: I have no Elemental HERO and use Hero Barrier to stop Battle Ox's direct attack. How much damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-barrier.html
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Hero Barrier]}
play:
  - {attack: Battle Ox}
  - {activate: Hero Barrier}
expect: {value: 1700}
---
id: edison-koaki-meiru-crusader-triggers-after-a-tie
title: Koa'ki Meiru Crusader triggers after a tie
question: Crusader and Gemini Elf destroy each other. Does its effect activate?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-crusader.html
phase: battle
A: {monsters: [Koa'ki Meiru Crusader], graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Koa'ki Meiru Crusader, target: Gemini Elf}
  - {activate: Koa'ki Meiru Crusader, target: Iron Core of Koa'ki Meiru}
expect: {answer: yes, A: {hand: [Iron Core of Koa'ki Meiru]}}
---
id: edison-psychic-trigger-does-nothing-if-one-target-is-gone
title: Psychic Trigger does nothing if one target is gone
question: D.D. Crow banishes one target of Psychic Trigger. Is the other banished?
asks: {banished: Psychic Commander}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-trigger.html
A: {spells: [Psychic Trigger], graveyard: [Krebons, Psychic Commander], life: 4000}
B: {hand: [D.D. Crow]}
play:
  - {activate: Psychic Trigger, target: [Krebons, Psychic Commander]}
  - {activate: D.D. Crow, target: Krebons}
expect: {answer: no, A: {hand: []}}
---
id: edison-widespread-dud-lets-go-of-a-target-that-is-turned-face-down-in-t
title: Widespread Dud lets go of a target that is turned face-down in the chain
question: Book of Moon is chained on one target, and the other is then destroyed. Does the set monster go too?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/w/widespread-dud.html
A: {spells: [Widespread Dud], hand: [Book of Moon, Smashing Ground]}
B: {monsters: [Battle Ox, Celtic Guardian]}
play:
  - {activate: Widespread Dud, target: [Battle Ox, Celtic Guardian]}
  - {activate: Book of Moon, target: Celtic Guardian}
  - resolve
  - {activate: Smashing Ground}
expect: {answer: no, A: {spells: []}}
