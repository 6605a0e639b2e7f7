# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-zoma-the-spirit-1
title: Zoma burns even when Macro Cosmos banishes it
question: Zoma the Spirit is destroyed by battle under Macro Cosmos. Does the attacker's controller take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-zoma-the-spirit-2
title: Skill Drain does not stop the damage of Zoma
question: Zoma the Spirit is destroyed by battle under Skill Drain. Does it burn?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-zoma-the-spirit-3
title: Divine Wrath cannot answer the damage of Zoma
question: Can I chain Divine Wrath to Zoma the Spirit's damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Divine Wrath], hand: [Celtic Guardian]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-zoma-the-spirit-4
title: Zoma burns for the attacker's current ATK
question: Celtic Guardian with Axe of Despair destroys Zoma the Spirit. How much do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Celtic Guardian, target: Zoma the Spirit}
expect: {value: 2400}
---
id: edison-public-zoma-the-spirit-5
title: Dark Ruler Ha Des stops the damage of Zoma
question: Dark Ruler Ha Des destroys Zoma the Spirit by battle. Do I take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Dark Ruler Ha Des, target: Zoma the Spirit}
expect: {answer: no}
---
id: edison-public-archlord-kristya-1
title: Kristya goes to the deck even under Macro Cosmos
question: Smashing Ground destroys Kristya under Macro Cosmos. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: deck}
---
id: edison-public-archlord-kristya-2
title: Bottomless Trap Hole banishes Kristya
question: Bottomless Trap Hole destroys Kristya. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Archlord Kristya], monsters: [Celtic Guardian, Mystical Elf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Archlord Kristya, tribute: [Celtic Guardian, Mystical Elf]}
  - {activate: Bottomless Trap Hole}
expect: {value: banished}
---
id: edison-public-archlord-kristya-3
title: Kristya goes to the graveyard when its summon is negated
question: Solemn Judgment negates the summon of Kristya. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Archlord Kristya], monsters: [Celtic Guardian, Mystical Elf]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Archlord Kristya, tribute: [Celtic Guardian, Mystical Elf]}
  - {activate: Solemn Judgment}
expect: {value: graveyard}
---
id: edison-public-archlord-kristya-4
title: Kristya goes to the graveyard under Skill Drain
question: Smashing Ground destroys Kristya under Skill Drain. Where does it go?
asks: {where: Archlord Kristya}
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Smashing Ground}
expect: {value: graveyard}
---
id: edison-public-archlord-kristya-6
title: Future Fusion cannot be activated under Kristya
question: Can I activate Future Fusion while Kristya is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
A: {hand: [Future Fusion], deck: [Cyber Dragon, Mechanicalchaser, 10], extra: [Chimeratech Overdragon]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Future Fusion, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-archlord-kristya-7
title: Tragoedia cannot come down in the battle that destroys Kristya
question: Blue-Eyes White Dragon destroys my Kristya by battle. Can I summon Tragoedia for the damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/archlord-kristya.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Archlord Kristya], hand: [Tragoedia]}
play:
  - {attack: Blue-Eyes White Dragon, target: Archlord Kristya}
  - {activate: Tragoedia}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-chain-destruction-1
title: Chain Destruction works on your own summon
question: Can I use Chain Destruction on my own monster to send its copies from my deck?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian], spells: [Chain Destruction], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
expect: {answer: yes}
---
id: edison-public-chain-destruction-2
title: Chain Destruction still works when its target has left
question: Compulsory Evacuation Device returns the target of Chain Destruction. Are the copies in the deck destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian], spells: [Compulsory Evacuation Device], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-chain-destruction-3
title: Chain Destruction still works when its target has grown past 2000
question: Rush Recklessly lifts the target of Chain Destruction above 2000 ATK. Are the copies destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian, Rush Recklessly], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-chain-destruction-4
title: Chain Destruction reaches a fusion monster's copies in the extra deck
question: Chain Destruction hits a fusion monster. Is its copy in the extra deck destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Instant Fusion], extra: [{card: Flame Swordsman, id: first}, {card: Flame Swordsman, id: copy}]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: first}
  - resolve
  - {activate: Chain Destruction}
expect: {answer: yes}
---
id: edison-public-superalloy-beast-raptinus-1
title: A gemini's effect resolves although Raptinus has gone
question: Doom Shaman uses the effect that Raptinus gives it, and Raptinus is turned face-down in answer. Is the Fiend summoned?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/s/superalloy-beast-raptinus.html
A: {monsters: [Superalloy Beast Raptinus, Doom Shaman], graveyard: [Summoned Skull]}
B: {spells: [Book of Moon]}
play:
  - {activate: Doom Shaman, choose: Summoned Skull}
  - {activate: Book of Moon, target: Superalloy Beast Raptinus}
expect: {answer: yes}
---
id: edison-public-dark-illusion-1
title: Dark Illusion cannot negate the effect of a spell that is already face-up
question: Can Dark Illusion negate a face-up Blaze Accelerator that targets my Sangan?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-illusion.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Sangan], spells: [Dark Illusion]}
play:
  - {activate: Blaze Accelerator, target: Sangan}
  - {activate: Dark Illusion}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-evil-hero-dark-gaia-1
title: Dark Gaia has no ATK after being turned down and up
question: Dark Gaia is turned face-down and flipped again. What is its ATK?
asks: {atk: Evil HERO Dark Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone, Book of Moon, Book of Taiyou], extra: [Evil HERO Dark Gaia]}
B: {}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Book of Moon, target: Evil HERO Dark Gaia}
  - resolve
  - {activate: Book of Taiyou, target: Evil HERO Dark Gaia}
expect: {value: 0}
---
id: edison-public-evil-hero-dark-gaia-2
title: Dark Gaia stays at 0 ATK after Skill Drain has gone
question: Skill Drain negated Dark Gaia and is then destroyed. What is its ATK?
asks: {atk: Evil HERO Dark Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone, Mystical Space Typhoon], extra: [Evil HERO Dark Gaia]}
B: {spells: [Skill Drain]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 0}
---
id: edison-public-evil-hero-dark-gaia-3
title: Dark Gaia adds up its materials' printed ATK
question: Summoned Skull has Axe of Despair when it is fused with Giant Soldier of Stone. What is the ATK of Dark Gaia?
asks: {atk: Evil HERO Dark Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Giant Soldier of Stone], monsters: [Summoned Skull], spells: [{card: Axe of Despair, position: face-up, attached_to: Summoned Skull}], extra: [Evil HERO Dark Gaia]}
B: {}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
expect: {value: 3800}
---
id: edison-public-evil-hero-dark-gaia-4
title: King of the Swamp is no material for Dark Gaia
question: Can King of the Swamp stand in for the Rock of Dark Gaia?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Summoned Skull, King of the Swamp], extra: [Evil HERO Dark Gaia]}
B: {}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, King of the Swamp]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-evil-hero-dark-gaia-5
title: Dark Gaia turns the monsters even when Necro Gardna stops its attack
question: Necro Gardna is chained to the effect of Dark Gaia. What is the position of my set Ryko afterwards?
asks: {position: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], graveyard: [Necro Gardna]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - {phase: battle}
  - {attack: Evil HERO Dark Gaia, target: 'Ryko, Lightsworn Hunter'}
  - {activate: Evil HERO Dark Gaia}
  - {activate: Necro Gardna}
expect: {value: attack, B: {life: 8000}}
---
id: edison-public-evil-hero-malicious-edge-1
title: Soul Exchange alone pays for Malicious Edge
question: Can I tribute the opponent's only monster with Soul Exchange as the one tribute for Malicious Edge?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-malicious-edge.html
A: {hand: [Evil HERO Malicious Edge, Soul Exchange]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - {summon: Evil HERO Malicious Edge, tribute: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-sea-dragon-lord-gishilnodon-1
title: Gishilnodon loses its 3000 ATK to Skill Drain for good
question: Gishilnodon is at 3000, and Skill Drain comes and goes. What is its ATK?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground, Mystical Space Typhoon]}
B: {monsters: [Kuriboh], spells: [Skill Drain]}
play:
  - {activate: Smashing Ground}
  - {activate: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 2300}
---
id: edison-public-sea-dragon-lord-gishilnodon-2
title: Gishilnodon goes to exactly 3000 whatever it had gained
question: Gishilnodon has Axe of Despair when its effect resolves. What is its ATK?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground], spells: [{card: Axe of Despair, position: face-up, attached_to: Sea Dragon Lord Gishilnodon}]}
B: {monsters: [Kuriboh]}
play:
  - {activate: Smashing Ground}
expect: {value: 3000}
---
id: edison-public-sea-dragon-lord-gishilnodon-4
title: Gishilnodon ignores a monster that was level 3 only on the field
question: A level 4 monster that A Legendary Ocean made level 3 is destroyed. Does Gishilnodon trigger?
asks: {activates: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [7 Colored Fish]}
play:
  - {activate: Smashing Ground}
expect: {answer: no}
---
id: edison-public-stygian-sergeants-1
title: Stygian Sergeants keeps attacking as long as it destroys monsters
question: Stygian Sergeants destroys two monsters in a row. Can it attack a third time?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Mystical Elf}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants}
expect: {answer: yes, B: {life: 1200}}
---
id: edison-public-stygian-sergeants-2
title: Stygian Sergeants gets nothing from a monster that is banished
question: Stygian Sergeants destroys a monster under Dimensional Fissure. Can it use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stygian-sergeants.html
phase: battle
A: {monsters: [Stygian Sergeants], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Stygian Sergeants, target: Celtic Guardian}
  - {activate: Stygian Sergeants}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-summon-limit-1
title: Tokens that arrive together are one summon for Summon Limit
question: Dandylion gave me two tokens under Summon Limit. Can I still normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Foolish Burial, Celtic Guardian], deck: [Dandylion, 10]}
B: {spells: [{card: Summon Limit, position: face-up}]}
play:
  - {activate: Foolish Burial, choose: Dandylion}
  - resolve
  - {summon: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Celtic Guardian, Fluff Token, Fluff Token]}}
---
id: edison-public-summon-limit-2
title: Summons from before Summon Limit count
question: I have summoned twice when Summon Limit is activated. Can I flip summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian], monsters: [{card: Mystical Elf, position: set}, {card: Battle Ox, position: set}]}
B: {spells: [Summon Limit]}
play:
  - {summon: Celtic Guardian}
  - {flip_summon: Mystical Elf}
  - {activate: Summon Limit}
  - resolve
  - {flip_summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-summon-limit-3
title: A negated summon counts for Summon Limit
question: Under Summon Limit my normal summon is negated and I flip summon once. Can I flip summon again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Celtic Guardian], monsters: [{card: Mystical Elf, position: set}, {card: Battle Ox, position: set}]}
B: {spells: [{card: Summon Limit, position: face-up}, Solemn Judgment]}
play:
  - {summon: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {flip_summon: Mystical Elf}
  - {flip_summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-summon-limit-5
title: A negated activation does not count for Summon Limit
question: Under Summon Limit Dark Bribe negates my Instant Fusion. Can I still summon twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
A: {hand: [Instant Fusion, Celtic Guardian], monsters: [{card: Mystical Elf, position: set}], extra: [Flame Swordsman]}
B: {spells: [{card: Summon Limit, position: face-up}, Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - {summon: Celtic Guardian}
  - {flip_summon: Mystical Elf}
expect: {answer: yes}
---
id: edison-public-apprentice-magician-1
title: Apprentice Magician summons even when it is banished
question: Apprentice Magician is destroyed by battle under Banisher of the Light. Does it summon?
asks: {summoned: Old Vindictive Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Banisher of the Light]}
B: {monsters: [{card: Apprentice Magician, position: defense}], deck: [Old Vindictive Magician, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: Old Vindictive Magician}
expect: {answer: yes}
---
id: edison-public-apprentice-magician-2
title: A stolen Apprentice Magician summons for its owner
question: I control the opponent's Apprentice Magician and it is destroyed by battle. Do they get the monster?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [{card: Apprentice Magician, owner: B}]}
B: {monsters: [Gene-Warped Warwolf], deck: [Old Vindictive Magician, 10]}
play:
  - {attack: Apprentice Magician, target: Gene-Warped Warwolf}
  - {activate: Apprentice Magician, choose: Old Vindictive Magician, by: B}
expect: {answer: yes}
---
id: edison-public-apprentice-magician-3
title: Apprentice Magician places no counter when it arrives face-down
question: One Apprentice Magician summons another face-down. How many counters does my Breaker have?
asks: {counters: Breaker the Magical Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/a/apprentice-magician.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Apprentice Magician, position: defense}, Breaker the Magical Warrior], deck: [{card: Apprentice Magician, id: second}, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: second}
expect: {value: 0}
---
id: edison-public-bad-reaction-to-simochi-1
title: Two copies of Bad Reaction to Simochi deal the damage once
question: I use Upstart Goblin with two copies of Bad Reaction to Simochi. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}, {card: Bad Reaction to Simochi, position: face-up}]}
B: {}
play:
  - {activate: Upstart Goblin}
expect: {value: 1000}
---
id: edison-public-bad-reaction-to-simochi-2
title: Prime Material Dragon cancels Bad Reaction to Simochi
question: I use Upstart Goblin with Bad Reaction to Simochi and Prime Material Dragon on the field. What is the opponent's life?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Upstart Goblin}
expect: {value: 9000}
---
id: edison-public-bad-reaction-to-simochi-3
title: Bad Reaction to Simochi leaves its controller's own gain alone
question: I use Rain of Mercy with Bad Reaction to Simochi. What is my life?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Rain of Mercy], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {}
play:
  - {activate: Rain of Mercy}
expect: {value: 9000, B: {life: 7000}}
---
id: edison-public-contract-with-the-abyss-1
title: A monster from Contract with the Abyss was properly summoned
question: Can I revive a Relinquished that I summoned with Contract with the Abyss?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/contract-with-the-abyss.html
A: {hand: [Contract with the Abyss, Relinquished, Kuriboh], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Contract with the Abyss, choose: [Relinquished, Kuriboh]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Relinquished}
expect: {answer: yes}
---
id: edison-public-dark-fusion-1
title: The opponent cannot target the monster of Dark Fusion even after taking it
question: Creature Swap gives the opponent my monster from Dark Fusion. Can they target it in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-fusion.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone, Creature Swap], extra: [Evil HERO Dark Gaia]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Creature Swap}
  - resolve
  - {activate: Book of Moon, target: Evil HERO Dark Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-dark-fusion-2
title: The monster of Dark Fusion can be targeted in the graveyard
question: The monster from Dark Fusion is destroyed in the same turn. Can D.D. Crow target it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-fusion.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
B: {hand: [D.D. Crow], spells: [Torrential Tribute]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: D.D. Crow, target: Evil HERO Dark Gaia}
expect: {answer: yes}
---
id: edison-public-dark-simorgh-1
title: Solemn Judgment cannot negate the summon of Dark Simorgh by its effect
question: Can Solemn Judgment stop Dark Simorgh from summoning itself from the hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [Dark Simorgh], graveyard: [Sangan, Harpie Lady]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Dark Simorgh, cost: [Sangan, Harpie Lady]}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dark-simorgh-2
title: Dark Simorgh keeps the opponent from using Book of Moon
question: Can I use Book of Moon on the opponent's Dark Simorgh?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [Book of Moon]}
B: {monsters: [Dark Simorgh]}
play:
  - {activate: Book of Moon, target: Dark Simorgh}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dark-simorgh-3
title: Scrap-Iron Scarecrow works once under Dark Simorgh
question: I use Scrap-Iron Scarecrow on the attack of Dark Simorgh. Where does it go?
asks: {where: Scrap-Iron Scarecrow}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
phase: battle
A: {monsters: [Dark Simorgh]}
B: {spells: [Scrap-Iron Scarecrow]}
play:
  - {attack: Dark Simorgh}
  - {activate: Scrap-Iron Scarecrow}
expect: {value: graveyard, B: {life: 8000}}
---
id: edison-public-dark-simorgh-4
title: Dark Simorgh revived in answer to The Shallow Grave leaves the opponent out
question: I chain Call of the Haunted on Dark Simorgh to The Shallow Grave. Does the opponent get their monster?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {spells: [Call of the Haunted], graveyard: [Dark Simorgh, Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
  - {activate: Call of the Haunted, target: Dark Simorgh}
expect: {answer: no, B: {monsters: [Dark Simorgh, Mystical Elf]}}
---
id: edison-public-dark-simorgh-5
title: Catastor destroys Dark Simorgh, which is also WIND
question: Does Ally of Justice Catastor's effect destroy Dark Simorgh?
asks: {destroyed: Dark Simorgh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Dark Simorgh]}
play:
  - {attack: Ally of Justice Catastor, target: Dark Simorgh}
expect: {answer: yes}
---
id: edison-public-dark-simorgh-6
title: Gozen Match sends a lone Dark Simorgh to the graveyard
question: Dark Simorgh is my only monster when Gozen Match is activated. Where does it end up?
asks: {where: Dark Simorgh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {monsters: [Dark Simorgh]}
B: {spells: [Gozen Match]}
play:
  - {activate: Gozen Match}
  - {choose: DARK, by: A, for: Gozen Match}
expect: {value: graveyard}
---
id: edison-public-diffusion-wave-motion-1
title: Diffusion Wave-Motion cannot be activated in main phase 2
question: Can I activate Diffusion Wave-Motion after the battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
phase: main2
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-diffusion-wave-motion-3
title: The other monsters may attack if the target of Diffusion Wave-Motion is destroyed in the chain
question: The target of Diffusion Wave-Motion is destroyed before it resolves. Can my other monster attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-diffusion-wave-motion-4
title: The other monsters cannot attack if the target of Diffusion Wave-Motion is destroyed later
question: The target of Diffusion Wave-Motion is destroyed after it resolved. Can my other monster attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - resolve
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-diffusion-wave-motion-5
title: Diffusion Wave-Motion gives no direct attack after the field is cleared
question: With Diffusion Wave-Motion, Dark Magician destroys the only monster. Can it then attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {attack: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-diffusion-wave-motion-6
title: Diffusion Wave-Motion allows a direct attack if the field is empty beforehand
question: After Diffusion Wave-Motion I destroy the only monster with Smashing Ground. Can Dark Magician attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion, Smashing Ground], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - resolve
  - {activate: Smashing Ground}
  - {phase: battle}
  - {attack: Dark Magician}
expect: {answer: yes}
---
id: edison-public-diffusion-wave-motion-7
title: Diffusion Wave-Motion negates Sangan
question: With Diffusion Wave-Motion, Dark Magician destroys Sangan. Does Sangan search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Sangan}
expect: {answer: no}
---
id: edison-public-ectoplasmer-1
title: Ectoplasmer makes the opponent tribute in their own end phase
question: Must the opponent tribute for my Ectoplasmer in their end phase?
asks: {tributed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/ectoplasmer.html
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: draw}
expect: {answer: yes, B: {life: 7000, monsters: [Celtic Guardian]}}
---
id: edison-public-ectoplasmer-2
title: Mystical Space Typhoon chained to Ectoplasmer saves the monster
question: I chain Mystical Space Typhoon to the effect of Ectoplasmer. Must I still tribute?
asks: {tributed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/ectoplasmer.html
A: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
B: {spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: end}
  - {activate: Ectoplasmer}
  - {activate: Mystical Space Typhoon, target: Ectoplasmer}
expect: {answer: no}
---
id: edison-public-ectoplasmer-3
title: Soul Exchange lets Ectoplasmer take the opponent's monster
question: After Soul Exchange, can I tribute the opponent's monster for Ectoplasmer?
asks: {tributed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/ectoplasmer.html
A: {hand: [Soul Exchange], spells: [{card: Ectoplasmer, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Soul Exchange, target: Gene-Warped Warwolf}
  - {phase: end}
  - {activate: Ectoplasmer, choose: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 7000}}
