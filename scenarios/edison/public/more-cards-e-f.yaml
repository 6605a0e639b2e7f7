# Public rulings by card: E to F. The cases are model-labelled: no human judge has checked them.
id: sample-b-54-earthbound-immortal-aslla-piscu
title: Aslla piscu destroys nothing when it falls for want of a field spell
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/earthbound-immortal-aslla-piscu.html
A: {monsters: [Earthbound Immortal Aslla piscu], spells: [{card: Umi, position: face-up}], hand: [Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mystical Space Typhoon, target: Umi}
expect: {value: field, A: {monsters: []}}
---
id: edison-drawn-earthbound-immortal-ccapac-apu-207
title: An equipped Earthbound Immortal does not bar another
question: Relinquished has absorbed an Earthbound Immortal. Can I summon another?
source: https://edisonrul.ing/cards/e/earthbound-immortal-ccapac-apu.html
ruleset: edison
A: {monsters: [Relinquished, Celtic Guardian, Battle Ox], hand: [Earthbound Immortal Cusillu], spells: [{card: Mountain, position: face-up}]}
B: {monsters: [Earthbound Immortal Ccapac Apu]}
play:
  - {activate: Relinquished, target: Earthbound Immortal Ccapac Apu}
  - resolve
  - {summon: Earthbound Immortal Cusillu, tribute: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes}
---
id: sample-b-34-earthbound-immortal-uru
title: A negated Uru has still tributed
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/earthbound-immortal-uru.html
A: {monsters: [Earthbound Immortal Uru, Celtic Guardian], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Earthbound Immortal Uru, cost: Celtic Guardian, target: Battle Ox}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {value: graveyard}
---
id: sample-b-81-ebon-magician-curran
title: Curran's damage can be chained to
question: Is Jar of Greed chained to Ebon Magician Curran?
asks: {chained: Jar of Greed, to: Ebon Magician Curran}
ruleset: edison
source: https://edisonrul.ing/cards/e/ebon-magician-curran.html
phase: draw
A: {monsters: [Ebon Magician Curran]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed]}
play:
  - {phase: standby}
  - {activate: Ebon Magician Curran}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-drawn-ectoplasmer-202
title: Ectoplasmer cannot tribute a monster immune to spells
question: My only monster is Horus LV6. Is it tributed for Ectoplasmer?
source: https://edisonrul.ing/cards/e/ectoplasmer.html
ruleset: edison
A: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: draw}
asks: {tributed: any}
expect: {answer: no}
---
id: edison-drawn-ectoplasmer-31
title: Ectoplasmer is not optional
question: I have one face-up monster in my End Phase with Ectoplasmer up. Must I tribute it?
source: https://edisonrul.ing/cards/e/ectoplasmer.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Ectoplasmer, position: face-up}]}
play:
  - {phase: draw}
asks: {tributed: Celtic Guardian}
expect: {answer: yes, B: {life: 7300}}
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
---
id: edison-drawn-ehren-lightsworn-monk-1
title: Ehren mills again after Book of Eclipse
question: How many cards does Ehren mill if Book of Eclipse sets and flips her in the end phase after her effect?
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
ruleset: edison
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {spells: [Book of Eclipse]}
play:
  - {phase: end}
  - {activate: Ehren}
  - resolve
  - {activate: Book of Eclipse, at: end-phase}
  - {phase: draw}
asks: {count: graveyard, of: A}
expect: {value: 6, A: {deck: 13}}
---
id: sample-a-27-ehren-lightsworn-monk
title: Ehren mills once she is handed back in the end phase
question: Does A send cards from the deck?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {activate: Enemy Controller, effect: 2, target: 'Ehren, Lightsworn Monk', cost: Celtic Guardian}
  - resolve
  - {phase: draw}
expect: {answer: yes}
---
id: sample-a-101-ehren-lightsworn-monk
title: Nightmare Penguin still acts when Ehren attacks it
question: Does Nightmare Penguin activate?
asks: {activates: Nightmare Penguin}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Nightmare Penguin, position: set}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Nightmare Penguin}
expect: {answer: yes}
---
id: edison-drawn-element-dragon-301
title: Element Dragon sees changed attributes
question: DNA Transplant makes everything FIRE. What is the ATK of Element Dragon?
source: https://edisonrul.ing/cards/e/element-dragon.html
ruleset: edison
A: {monsters: [Element Dragon], spells: [DNA Transplant]}
play:
  - {activate: DNA Transplant, choose: FIRE}
asks: {atk: Element Dragon}
expect: {value: 2000}
---
id: edison-drawn-elemental-hero-chaos-neos-1
title: Chaos Neos sets nothing if it stays
question: Are monsters set in the end phase when Neo Space keeps Chaos Neos on the field?
source: https://edisonrul.ing/cards/e/elemental-hero-chaos-neos.html
ruleset: edison
A: {monsters: [Elemental HERO Chaos Neos], spells: [{card: Neo Space, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: draw}
asks: {turned: Celtic Guardian}
expect: {answer: no, A: {monsters: [Elemental HERO Chaos Neos]}}
---
id: edison-public-elemental-hero-dark-neos-1
title: Dark Neos can be revived after a proper contact fusion
question: Can Call of the Haunted revive a Dark Neos that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-dark-neos.html
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Dark Neos]}
B: {}
play:
  - {activate: Call of the Haunted, target: Elemental HERO Dark Neos}
expect: {answer: yes}
---
id: edison-public-elemental-hero-dark-neos-2
title: Dark Neos can use the opponent's monster, which goes to its owner's deck
question: Can I use a Neos that I took from the opponent for Dark Neos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-dark-neos.html
A: {monsters: [{card: Elemental HERO Neos, owner: B}, Neo-Spacian Dark Panther], extra: [Elemental HERO Dark Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Dark Neos, cost: [Elemental HERO Neos, Neo-Spacian Dark Panther]}
expect: {answer: yes, B: {deck: 21}}
---
id: sample-a-147-elemental-hero-gaia
title: Elemental HERO Gaia cannot be revived
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Monster Reborn], graveyard: [Elemental HERO Gaia]}
play:
  - {activate: Monster Reborn, target: Elemental HERO Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-elemental-hero-neo-bubbleman-1
title: Neo Bubbleman loses its second name under Skill Drain
question: Can Bubble Shuffle use Neo Bubbleman under Skill Drain?
source: https://edisonrul.ing/cards/e/elemental-hero-neo-bubbleman.html
ruleset: edison
A: {monsters: [Elemental HERO Neo Bubbleman], hand: [Bubble Shuffle, Elemental HERO Sparkman], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Bubble Shuffle, target: [Neo Bubbleman, Celtic Guardian], choose: Sparkman}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-10-elemental-hero-prisma
title: A negated Prisma has sent nothing from the deck
question: Where does Elemental HERO Avian end up?
asks: {where: Elemental HERO Avian}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma], extra: [Elemental HERO Flame Wingman], deck: [Elemental HERO Avian, 5]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Elemental HERO Prisma}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {value: deck}
---
id: edison-drawn-elemental-hero-stratos-140
title: Stratos cannot search against Rai-Oh
question: Can I choose the search of Stratos while Rai-Oh is out?
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
ruleset: edison
A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Sparkman, 5]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 2}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-elemental-hero-stratos-83
title: A lone Stratos cannot choose to destroy
question: Stratos is my only HERO. Can I pick its destruction effect?
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
ruleset: edison
A: {hand: [Elemental HERO Stratos]}
B: {spells: [Mirror Force]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 1}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-embodiment-of-apophis-3
title: Apophis that went back to being a trap escapes Limiter Removal
question: Apophis is a Machine and got Limiter Removal, then I summon Jinzo and it becomes a trap again. Is it destroyed in the End Phase?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [Embodiment of Apophis, DNA Surgery], hand: [Limiter Removal, Jinzo]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {activate: Limiter Removal}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {phase: draw}
asks: {destroyed: Embodiment of Apophis}
expect: {answer: no}
---
id: edison-drawn-embodiment-of-apophis-96
title: Apophis switches off Theban Nightmare
question: My only other card is Apophis as a monster. What is the ATK of Theban Nightmare?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {monsters: [Theban Nightmare], spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
asks: {atk: Theban Nightmare}
expect: {value: 1500}
---
id: edison-drawn-embodiment-of-apophis-1
title: Creature Swap cannot offer a trap monster to a full back row
question: Can I activate Creature Swap with only Embodiment of Apophis, when the opponent has five spells and traps?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis], hand: [Creature Swap]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku, Waboku]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Creature Swap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-embodiment-of-apophis-2
title: Riryoku Field does not guard a trap monster as a trap
question: Can Riryoku Field answer Mystical Space Typhoon on Embodiment of Apophis?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis, Riryoku Field]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Apophis}
  - {activate: Riryoku Field}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-embodiment-of-apophis-4
title: Non-Spellcasting Area does not guard a trap monster as a trap
question: Does Mystical Space Typhoon destroy Embodiment of Apophis under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
A: {spells: [Embodiment of Apophis, {card: Non-Spellcasting Area, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Apophis}
asks: {destroyed: Apophis}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-drawn-embodiment-of-apophis-5
title: Riryoku Field guards a trap monster as a monster
question: Can Riryoku Field answer Snatch Steal on Embodiment of Apophis?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
turn: B
A: {spells: [Embodiment of Apophis, Riryoku Field]}
B: {hand: [Snatch Steal]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Snatch Steal, target: Apophis}
  - {activate: Riryoku Field}
asks: legal
expect: {answer: yes, A: {monsters: [Apophis]}}
---
id: edison-drawn-embodiment-of-apophis-6
title: Non-Spellcasting Area guards a trap monster as a monster
question: Does Raigeki destroy Embodiment of Apophis under Non-Spellcasting Area?
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
ruleset: edison
turn: B
A: {spells: [Embodiment of Apophis, {card: Non-Spellcasting Area, position: face-up}], monsters: [Sangan]}
B: {hand: [Raigeki]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Raigeki}
asks: {destroyed: Apophis}
expect: {answer: no, A: {monsters: [Apophis]}}
---
id: edison-public-embodiment-of-apophis-1
title: Heavy Storm destroys Apophis while it is a monster
question: Does Heavy Storm destroy Embodiment of Apophis in the monster zone?
asks: {destroyed: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Heavy Storm]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: yes}
---
id: edison-public-embodiment-of-apophis-2
title: Book of Moon sends Apophis back to the spell and trap zone
question: Book of Moon sets my only monster, Embodiment of Apophis. How many monsters do I have?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {hand: [Book of Moon]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Book of Moon, target: Embodiment of Apophis}
expect: {value: 0, B: {spells: [Embodiment of Apophis]}}
---
id: edison-public-embodiment-of-apophis-3
title: Apophis does not become a monster again when Royal Decree leaves
question: Royal Decree sent Embodiment of Apophis back and is then destroyed. How many monsters do I have?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis], hand: [Mystical Space Typhoon]}
B: {spells: [Royal Decree]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
expect: {value: 0, A: {spells: [Embodiment of Apophis]}}
---
id: edison-public-embodiment-of-apophis-4
title: Apophis that attacks a set Jinzo calculates no damage
question: Embodiment of Apophis attacks a set Jinzo. Is damage calculated?
asks: {battles: Embodiment of Apophis}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Embodiment of Apophis}
  - {phase: draw}
  - {phase: draw}
  - {phase: battle}
  - {attack: Embodiment of Apophis, target: Jinzo}
expect: {answer: no, B: {monsters: [Jinzo]}}
---
id: sample-a-56-embodiment-of-apophis
title: Chain Destruction destroys the other copies of Apophis
question: Where does the second Embodiment of Apophis end up?
asks: {where: two}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [{card: Embodiment of Apophis, id: one}], deck: [{card: Embodiment of Apophis, id: two}, 5]}
B: {spells: [Chain Destruction]}
play:
  - {activate: one}
  - {activate: Chain Destruction, target: one}
expect: {value: graveyard}
---
id: sample-a-113-embodiment-of-apophis
title: Jinzo sends a swapped Apophis to its controller's back row
question: How many cards end up in B's spells?
asks: {count: spells, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis], hand: [Creature Swap, Jinzo]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Creature Swap}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
expect: {value: 1}
---
id: edison-drawn-emergency-provisions-118
title: Premature Burial sent for Emergency Provisions spares its monster
question: I send Premature Burial for Emergency Provisions. Does the monster die?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Premature Burial, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
play:
  - {activate: Emergency Provisions, cost: Premature Burial}
asks: {destroyed: Celtic Guardian}
expect: {answer: no}
---
id: edison-drawn-emergency-provisions-262
title: Blast with Chain sent for Emergency Provisions does not trigger
question: I send an equipped Blast with Chain for Emergency Provisions. Does it destroy a card?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Celtic Guardian], spells: [{card: Blast with Chain, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Emergency Provisions, cost: Blast with Chain}
asks: {activates: Blast with Chain}
expect: {answer: no}
---
id: edison-drawn-emergency-provisions-35
title: Emergency Provisions is one gain for Fire Princess
question: I send two cards for Emergency Provisions. How much does Fire Princess burn?
source: https://edisonrul.ing/cards/e/emergency-provisions.html
ruleset: edison
A: {monsters: [Fire Princess], hand: [Emergency Provisions], spells: [Mirror Force, Jar of Greed]}
play:
  - {activate: Emergency Provisions, cost: [Mirror Force, Jar of Greed]}
asks: {damage: B}
expect: {value: 500, A: {life: 10000}}
---
id: edison-public-emergency-provisions-1
title: A spell sent for Emergency Provisions still resolves
question: I chain Emergency Provisions to my Smashing Ground and send it. Is the monster still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Smashing Ground, Emergency Provisions]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Emergency Provisions, cost: Smashing Ground}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-public-emergency-provisions-2
title: Emergency Provisions is one gain of life for Fire Princess
question: I send two cards for Emergency Provisions. How much damage does Fire Princess deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], monsters: [Fire Princess], spells: [Mirror Force, Dimensional Prison]}
B: {}
play:
  - {activate: Emergency Provisions, cost: [Mirror Force, Dimensional Prison]}
expect: {value: 500, A: {life: 10000}}
---
id: edison-public-emergency-provisions-3
title: Sending Premature Burial for Emergency Provisions leaves the monster alive
question: I send Premature Burial for Emergency Provisions. Is its monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Premature Burial, Emergency Provisions], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Premature Burial, target: Celtic Guardian}
  - resolve
  - {activate: Emergency Provisions, cost: Premature Burial}
expect: {answer: no}
---
id: edison-public-emergency-provisions-4
title: Black Pendant burns when it is sent for Emergency Provisions
question: I send Black Pendant for Emergency Provisions. Does the opponent take 500?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], monsters: [Celtic Guardian], spells: [{card: Black Pendant, position: face-up, attached_to: Celtic Guardian}]}
B: {}
play:
  - {activate: Emergency Provisions, cost: Black Pendant}
expect: {answer: yes, B: {life: 7500}}
---
id: edison-public-emergency-provisions-5
title: Emergency Provisions cannot be paid for under Banisher of the Light
question: Can I activate Emergency Provisions while Banisher of the Light is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Emergency Provisions], spells: [Mirror Force]}
B: {monsters: [Banisher of the Light]}
play:
  - {activate: Emergency Provisions, cost: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-emergency-teleport-1
title: A monster turned face-down escapes Emergency Teleport's banishing
question: I set the Krebons from Emergency Teleport with Book of Moon. Is it banished in the end phase?
asks: {banished: Krebons}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-teleport.html
A: {hand: [Emergency Teleport, Book of Moon], deck: [Krebons, 10]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - resolve
  - {activate: Book of Moon, target: Krebons}
  - {phase: draw}
expect: {answer: no, A: {monsters: [{card: Krebons, position: set}]}}
---
id: edison-public-emergency-teleport-2
title: Emergency Teleport banishes without a chain
question: Does the end phase banishing of Emergency Teleport start a chain?
asks: {activates: any, at: end-phase}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-teleport.html
A: {hand: [Emergency Teleport], deck: [Krebons, 10]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - {phase: draw}
expect: {answer: no, A: {banished: [Krebons]}}
---
id: edison-drawn-enemy-controller-27
title: A borrowed Judgment Dragon goes back in time to mill
question: I take Judgment Dragon with Enemy Controller on its owner's turn, chained to Pot of Greed. How many cards are in the owner's graveyard after the End Phase mill?
source: https://edisonrul.ing/cards/e/enemy-controller.html
ruleset: edison
turn: B
A: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
B: {monsters: [Judgment Dragon], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Judgment Dragon}
  - {phase: draw}
asks: {count: graveyard, of: B}
expect: {value: 5}
---
id: edison-drawn-enemy-controller-72
title: A monster taken by Enemy Controller goes back even if set
question: I take my opponent's only monster with Enemy Controller and set it. How many monsters do they have after the End Phase?
source: https://edisonrul.ing/cards/e/enemy-controller.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Enemy Controller, Book of Moon]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Battle Ox}
  - resolve
  - {activate: Book of Moon, target: Battle Ox}
  - {phase: draw}
asks: {count: monsters, of: B}
expect: {value: 1}
---
id: sample-b-102-enraged-battle-ox
title: Enraged Battle Ox does not pierce under Final Attack Orders
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/e/enraged-battle-ox.html
phase: battle
A: {monsters: [Enraged Battle Ox], spells: [{card: Final Attack Orders, position: face-up}]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {attack: Enraged Battle Ox, target: Celtic Guardian}
expect: {value: 300}
---
id: edison-drawn-eradicator-epidemic-virus-1
title: Soul Exchange gives Eradicator Epidemic Virus no set monster
question: Can I tribute the opponent's set Summoned Skull for Eradicator Epidemic Virus after Soul Exchange?
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
ruleset: edison
A: {hand: [Soul Exchange], spells: [Eradicator Epidemic Virus]}
B: {monsters: [{card: Summoned Skull, position: set}], spells: [Jar of Greed]}
play:
  - {activate: Soul Exchange, target: Summoned Skull}
  - resolve
  - {activate: Virus, cost: Summoned Skull, choose: trap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-95-eradicator-epidemic-virus
title: Eradicator Epidemic Virus spares a spell that is searched later
question: Where does Pot of Greed end up?
asks: {where: Pot of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
B: {monsters: [Dark Magician], spells: [Eradicator Epidemic Virus]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Dark Magician, choose: spell}
  - resolve
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Pot of Greed}
expect: {value: hand}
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
id: sample-a-32-evil-hero-infernal-prodigy
title: Infernal Prodigy draws nothing if the tribute summon is negated
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Elemental HERO Necroshade]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Elemental HERO Necroshade, tribute: Evil HERO Infernal Prodigy}
  - {activate: Solemn Judgment}
  - resolve
  - {phase: draw}
expect: {answer: no}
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
id: edison-drawn-evil-hero-malicious-fiend-350
title: Malicious Fiend cannot be revived even under Skill Drain
question: Can I revive Malicious Fiend under Skill Drain?
source: https://edisonrul.ing/cards/e/evil-hero-malicious-fiend.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Evil HERO Malicious Fiend], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Evil HERO Malicious Fiend}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-exchange-1
title: Exchange needs another card in its player's hand
question: Exchange is my only card. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/exchange.html
A: {hand: [Exchange]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Exchange}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-80-exchange
title: A Kuriboh taken by Exchange is discarded to its owner's graveyard
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/exchange.html
A: {hand: [Exchange, Pot of Greed]}
B: {monsters: [Battle Ox], hand: [Kuriboh]}
play:
  - {activate: Exchange}
  - resolve
  - {phase: draw}
  - {phase: battle}
  - {attack: Battle Ox}
  - {activate: Kuriboh, by: A}
expect: {value: 0, B: {graveyard: [Kuriboh]}}
---
id: edison-drawn-exchange-of-the-spirit-1
title: Exchange of the Spirit returns synchros to the extra deck
question: Where does a synchro monster in the graveyard go with Exchange of the Spirit?
source: https://edisonrul.ing/cards/e/exchange-of-the-spirit.html
ruleset: edison
A: {spells: [Exchange of the Spirit], graveyard: [Goyo Guardian, 15]}
B: {graveyard: [15]}
play:
  - {activate: Exchange of the Spirit}
asks: {where: Goyo Guardian}
expect: {value: extra, A: {deck: 15}}
---
id: sample-b-122-exodia-necross
title: Dark Hole can be used on Exodia Necross, which survives
question: Where does Exodia Necross end up?
asks: {where: Exodia Necross}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodia-necross.html
A: {hand: [Dark Hole]}
B: {monsters: [Exodia Necross], graveyard: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}
play:
  - {activate: Dark Hole}
expect: {value: field}
---
id: edison-drawn-exodius-the-ultimate-forbidden-lord-80
title: Exodius is banished even under Skill Drain
question: Exodius is destroyed under Skill Drain. Where does it go?
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
ruleset: edison
A: {monsters: [Exodius the Ultimate Forbidden Lord], hand: [Dark Hole]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Dark Hole}
asks: {where: Exodius the Ultimate Forbidden Lord}
expect: {value: banished}
---
id: edison-drawn-exploder-dragonwing-308
title: Exploder Dragonwing fails if the other monster outgrows it
question: The monster that Exploder Dragonwing would destroy gets Rush Recklessly in response. Is it destroyed by the effect?
source: https://edisonrul.ing/cards/e/exploder-dragonwing.html
ruleset: edison
phase: battle
A: {monsters: [Exploder Dragonwing]}
B: {monsters: [Gemini Elf], spells: [Rush Recklessly]}
play:
  - {attack: Exploder Dragonwing, target: Gemini Elf}
  - {activate: Exploder Dragonwing}
  - {activate: Rush Recklessly, target: Gemini Elf, at: damage-step-start}
asks: {destroyed: Gemini Elf}
expect: {answer: no}
---
id: edison-drawn-fairy-box-40
title: Fairy Box may be left unpaid
question: I decline to pay for Fairy Box. Is it destroyed?
source: https://edisonrul.ing/cards/f/fairy-box.html
ruleset: edison
phase: draw
A: {spells: [{card: Fairy Box, position: face-up}]}
play:
  - {phase: main}
asks: {destroyed: Fairy Box}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-public-fairy-box-1
title: One right call of two is enough with two copies of Fairy Box
question: I have two copies of Fairy Box and call one toss right. How much do I take from Summoned Skull?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [{card: Fairy Box, id: first, position: face-up}, {card: Fairy Box, id: second, position: face-up}]}
play:
  - {attack: Summoned Skull}
  - {activate: first, toss: lost}
  - {activate: second, toss: won}
expect: {value: 0}
---
id: edison-public-fairy-box-2
title: Fairy Box takes an equip's ATK away too
question: Fairy Box works on a monster with Axe of Despair. What ATK does it battle with?
asks: {battles-with: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
expect: {value: 0}
---
id: edison-public-fairy-box-3
title: Rush Recklessly cannot raise the ATK after Fairy Box
question: Fairy Box works and I use Rush Recklessly in the damage step. What ATK does my monster battle with?
asks: {battles-with: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - resolve
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
expect: {value: 0}
---
id: edison-public-fairy-box-4
title: Injection Fairy Lily can still raise her ATK after Fairy Box
question: Fairy Box works on Injection Fairy Lily, who then pays. What ATK does she battle with?
asks: {battles-with: Injection Fairy Lily}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Injection Fairy Lily, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - resolve
  - {activate: Injection Fairy Lily}
expect: {value: 3000}
---
id: edison-drawn-fairy-meteor-crush-131
title: Fairy Meteor Crush on an enemy monster hurts that monster's controller
question: My Fairy Meteor Crush is on my opponent's Gemini Elf, which runs over my defending Celtic Guardian. How much piercing damage does my opponent take?
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
ruleset: edison
turn: B
phase: battle
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Gemini Elf}]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: {damage: B}
expect: {value: 700, A: {life: 8000}}
---
id: edison-public-fairy-meteor-crush-1
title: Two copies of Fairy Meteor Crush pierce once
question: Summoned Skull has two copies of Fairy Meteor Crush and attacks Mystical Elf in defense. How much damage is that?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}, {card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {value: 500}
---
id: edison-public-fairy-meteor-crush-2
title: Fairy Meteor Crush on the opponent's monster hurts the opponent
question: The opponent's Summoned Skull has my Fairy Meteor Crush and attacks my Mystical Elf in defense. Do they take the damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {answer: yes, A: {life: 7500}, B: {life: 8000}}
---
id: edison-public-fairy-meteor-crush-3
title: Kuriboh stops the damage of Fairy Meteor Crush
question: Can Kuriboh stop the piercing damage of Fairy Meteor Crush?
asks: {damage: B, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [{card: Mystical Elf, position: defense}], hand: [Kuriboh]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Kuriboh}
expect: {answer: yes}
---
id: edison-public-fake-trap-1
title: Fake Trap saves traps from Heavy Storm, but no spells
question: I chain Fake Trap to Heavy Storm. Is my set Book of Moon destroyed?
asks: {destroyed: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fake-trap.html
A: {hand: [Heavy Storm]}
B: {spells: [Fake Trap, Mirror Force, Book of Moon]}
play:
  - {activate: Heavy Storm}
  - {activate: Fake Trap}
expect: {answer: yes, B: {spells: [Mirror Force]}}
---
id: edison-drawn-fatal-abacus-1
title: Fatal Abacus hurts the owner
question: I tribute a monster taken with Change of Heart. Does its owner take Fatal Abacus's damage?
source: https://edisonrul.ing/cards/f/fatal-abacus.html
ruleset: edison
A: {hand: [Change of Heart, Summoned Skull], spells: [{card: Fatal Abacus, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Change of Heart, target: Celtic Guardian}
  - {summon: Summoned Skull, tribute: Celtic Guardian}
asks: {damaged: B}
expect: {answer: yes, A: {life: 8000}, B: {life: 7500}}
---
id: edison-drawn-faustian-bargain-275
title: Faustian Bargain needs a normal monster in hand
question: Can I activate Faustian Bargain with no normal monster in my hand?
source: https://edisonrul.ing/cards/f/faustian-bargain.html
ruleset: edison
A: {hand: [Faustian Bargain]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Faustian Bargain, target: Stardust Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-77-fear-from-the-dark
title: Fear from the Dark activates after Card Destruction is done
question: Is Fear from the Dark summoned?
asks: {summoned: Fear from the Dark}
ruleset: edison
source: https://edisonrul.ing/cards/f/fear-from-the-dark.html
A: {hand: [Card Destruction, Celtic Guardian]}
B: {hand: [Fear from the Dark]}
play:
  - {activate: Card Destruction}
expect: {answer: yes, chains: [[Card Destruction], [Fear from the Dark]]}
---
id: edison-drawn-fiber-jar-1
title: Fiber Jar leaves banished cards and returns synchros to the extra deck
question: Where does a synchro monster in the graveyard go with Fiber Jar?
source: https://edisonrul.ing/cards/f/fiber-jar.html
ruleset: edison
A: {monsters: [{card: Fiber Jar, position: set}], banished: [Celtic Guardian], graveyard: [Goyo Guardian]}
play:
  - {flip_summon: Fiber Jar}
  - {activate: Fiber Jar, choose: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card]}
asks: {where: Goyo Guardian}
expect: {value: extra, A: {banished: [Celtic Guardian], deck: 16}}
---
id: edison-drawn-fiend-comedian-77
title: Fiend Comedian needs enough cards in the deck
question: I have one card in my deck and my opponent two in the graveyard. Can I activate Fiend Comedian?
source: https://edisonrul.ing/cards/f/fiend-comedian.html
ruleset: edison
A: {spells: [Fiend Comedian], deck: [1]}
B: {graveyard: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Fiend Comedian, toss: won}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-fiend-comedian-1
title: Fiend Comedian needs a deck as large as the opponent's graveyard
question: I have one card in my deck and the opponent has two in the graveyard. Can I activate Fiend Comedian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-comedian.html
A: {spells: [Fiend Comedian], deck: [Celtic Guardian]}
B: {graveyard: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Fiend Comedian, toss: won}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-fiend-comedian-2
title: Fiend Comedian sends what is left of a deck that has become too small
question: A chained card grows the opponent's graveyard past my deck, and I lose the toss for Fiend Comedian. What is left of my deck?
asks: {count: deck, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-comedian.html
A: {spells: [Fiend Comedian], deck: [Celtic Guardian, Mystical Elf], monsters: [Gene-Warped Warwolf]}
B: {graveyard: [Celtic Guardian, Mystical Elf], spells: [Raigeki Break], hand: [Battle Ox]}
play:
  - {activate: Fiend Comedian, toss: lost}
  - {activate: Raigeki Break, cost: Battle Ox, target: Gene-Warped Warwolf}
expect: {value: 0}
---
id: edison-public-fiend-skull-dragon-1
title: A flip effect works if Fiend Skull Dragon is gone when it resolves
question: I flip Man-Eater Bug and chain Book of Moon on Fiend Skull Dragon. Does the Bug work?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {monsters: [{card: Man-Eater Bug, position: set}], hand: [Book of Moon]}
B: {monsters: [Fiend Skull Dragon, Celtic Guardian]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
  - {activate: Book of Moon, target: Fiend Skull Dragon}
expect: {answer: yes}
---
id: edison-public-fiend-skull-dragon-2
title: Fiend Skull Dragon revived in a chain negates the flip effect
question: I chain Call of the Haunted on Fiend Skull Dragon to Man-Eater Bug. Is the Bug's target destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: no}
---
id: edison-public-fiend-skull-dragon-3
title: Fiend Skull Dragon destroys the Call of the Haunted that revived it, and stays
question: Call of the Haunted revives Fiend Skull Dragon. Is the trap destroyed?
asks: {destroyed: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: yes, A: {monsters: [Fiend Skull Dragon]}}
---
id: edison-public-fiend-skull-dragon-4
title: Mirror Force destroys Fiend Skull Dragon
question: Does Fiend Skull Dragon negate Mirror Force?
asks: {negated: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Mirror Force}
expect: {answer: no, A: {graveyard: [Fiend Skull Dragon]}}
---
id: sample-a-19-fiend-skull-dragon
title: A trap aimed at Fiend Skull Dragon is activated and negated
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Sakuretsu Armor}
expect: {value: 2000}
---
id: edison-public-fiendish-chain-1
title: Lonefire Blossom gets out of Fiendish Chain by tributing itself
question: Lonefire Blossom is under Fiendish Chain and tributes itself. Does it still summon a Plant?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {monsters: [Lonefire Blossom], deck: [Gigaplant, 10]}
B: {spells: [Fiendish Chain]}
play:
  - {activate: Fiendish Chain, target: Lonefire Blossom}
  - resolve
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, choose: Gigaplant}
expect: {answer: yes}
---
id: edison-public-fiendish-chain-2
title: Stardust Dragon still negates from under Fiendish Chain
question: Stardust Dragon is under Fiendish Chain. Can it negate Smashing Ground?
asks: {negated: Smashing Ground}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {hand: [Smashing Ground], spells: [Fiendish Chain]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Fiendish Chain, target: Stardust Dragon}
  - resolve
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
expect: {answer: yes}
---
id: edison-public-fiendish-chain-3
title: Fiendish Chain cannot target a gemini that has not had its second summon
question: Can Fiendish Chain target a Gigaplant that is still a normal monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {spells: [Fiendish Chain]}
B: {monsters: [Gigaplant]}
play:
  - {activate: Fiendish Chain, target: Gigaplant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-final-attack-orders-4
title: Final Attack Orders turns a monster summoned in defense to attack
question: With Final Attack Orders and Light of Intervention up, I revive a monster in defense. In what position does it end up?
source: https://edisonrul.ing/cards/f/final-attack-orders.html
ruleset: edison
A: {spells: [{card: Final Attack Orders, position: face-up}, {card: Light of Intervention, position: face-up}], hand: [Monster Reborn], graveyard: [Celtic Guardian]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian, position: defense}
asks: {position: Celtic Guardian}
expect: {value: attack}
---
id: edison-public-final-attack-orders-1
title: A set monster battles in attack position under Final Attack Orders
question: I attack a set Mystical Elf with a Warwolf under Final Attack Orders. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Final Attack Orders, position: face-up}]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
expect: {value: 1200}
---
id: edison-public-final-attack-orders-2
title: Goblin Attack Force stands up again under Final Attack Orders
question: What is the position of Goblin Attack Force after it attacks under Final Attack Orders?
asks: {position: Goblin Attack Force}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
phase: battle
A: {monsters: [Goblin Attack Force], spells: [{card: Final Attack Orders, position: face-up}]}
play:
  - {attack: Goblin Attack Force}
  - {phase: main2}
expect: {value: attack}
---
id: edison-public-final-attack-orders-3
title: Guardian Sphinx can still set itself under Final Attack Orders
question: Guardian Sphinx uses its effect to turn itself face-down under Final Attack Orders. In what position does it end up?
asks: {position: Guardian Sphinx}
ruleset: edison
source: https://edisonrul.ing/cards/f/final-attack-orders.html
A: {monsters: [Guardian Sphinx], spells: [{card: Final Attack Orders, position: face-up}]}
play:
  - {activate: Guardian Sphinx}
expect: {value: set}
---
id: edison-public-fire-princess-1
title: Fire Princess burns once for each Solemn Wishes
question: I draw with Fire Princess and two Solemn Wishes. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {monsters: [Fire Princess], spells: [{card: Solemn Wishes, position: face-up}, {card: Solemn Wishes, position: face-up}, Jar of Greed]}
B: {}
play:
  - {activate: Jar of Greed}
expect: {value: 1000}
---
id: edison-public-fire-princess-2
title: Fire Princess burns in mid-chain, before she is destroyed
question: I chain Poison of the Old Man to Smashing Ground. Does Fire Princess deal her damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {hand: [Smashing Ground]}
B: {monsters: [Fire Princess], spells: [Poison of the Old Man]}
play:
  - {activate: Smashing Ground}
  - {activate: Poison of the Old Man, effect: 1}
expect: {answer: yes, A: {life: 7500}, B: {graveyard: [Fire Princess, Poison of the Old Man]}}
---
id: edison-public-fire-princess-3
title: Fire Princess sees her own summon through Mysterious Puppeteer
question: I summon Fire Princess beside Mysterious Puppeteer. Does she deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
A: {hand: [Fire Princess], monsters: [Mysterious Puppeteer]}
B: {}
play:
  - {summon: Fire Princess}
expect: {answer: yes, B: {life: 7500}}
---
id: sample-a-62-fissure
title: Fissure picks its victim as it resolves
question: Is Petit Angel destroyed?
asks: {destroyed: Petit Angel}
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
A: {hand: [Fissure]}
B: {monsters: [Battle Ox], spells: [Call of the Haunted], graveyard: [Petit Angel]}
play:
  - {activate: Fissure}
  - {activate: Call of the Haunted, target: Petit Angel}
expect: {answer: yes}
---
id: edison-public-five-headed-dragon-1
title: Red-Eyes Darkness Metal Dragon cannot revive Five-Headed Dragon
question: Can Red-Eyes Darkness Metal Dragon summon Five-Headed Dragon from my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/five-headed-dragon.html
A: {monsters: [Red-Eyes Darkness Metal Dragon], graveyard: [Five-Headed Dragon]}
B: {}
play:
  - {activate: Red-Eyes Darkness Metal Dragon, choose: Five-Headed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-flamvell-firedog-138
title: Flamvell Firedog cannot trigger after a tie
question: Flamvell Firedog and its foe destroy each other. Can it activate?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: Flamvell Firedog, target: Gemini Elf}
  - {activate: Flamvell Firedog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-flamvell-firedog-306
title: Flamvell Firedog banished by D.D. Warrior Lady does not trigger
question: D.D. Warrior Lady banishes Flamvell Firedog after their battle. Can it activate?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Flamvell Firedog, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
  - resolve
  - {activate: Flamvell Firedog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-flamvell-firedog-95
title: Flamvell Firedog resolves after leaving the field
question: Flamvell Firedog activates and Michizure, at link 2, destroys it. Does it still summon?
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
ruleset: edison
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 5]}
B: {monsters: [Celtic Guardian], spells: [Michizure]}
play:
  - {attack: Flamvell Firedog, target: Celtic Guardian}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
  - {activate: Michizure, target: Flamvell Firedog}
asks: {summoned: Flamvell Magician}
expect: {answer: yes, A: {monsters: [Flamvell Magician]}}
---
id: sample-b-157-flashbang
title: Flashbang makes Don Zaloog miss its moment
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/f/flashbang.html
phase: battle
A: {monsters: [Don Zaloog]}
B: {spells: [Flashbang], hand: [Celtic Guardian]}
play:
  - {attack: Don Zaloog}
  - {activate: Flashbang}
  - {activate: Don Zaloog, effect: 1}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-40-fog-king
title: A tributed ? counts as 0 for Fog King
question: What is the ATK of Fog King?
asks: {atk: Fog King}
ruleset: edison
source: https://edisonrul.ing/cards/f/fog-king.html
A: {monsters: [Tragoedia], hand: [Fog King, Celtic Guardian, Battle Ox]}
play:
  - {summon: Fog King, tribute: Tragoedia}
expect: {value: 0}
---
id: edison-drawn-forbidden-chalice-327
title: Lonefire under Forbidden Chalice pays and gets nothing
question: Lonefire Blossom has been hit by Forbidden Chalice and tributes itself. Does it summon?
source: https://edisonrul.ing/cards/f/forbidden-chalice.html
ruleset: edison
A: {monsters: [Lonefire Blossom], hand: [Forbidden Chalice], deck: [Dandylion, 5]}
play:
  - {activate: Forbidden Chalice, target: Lonefire Blossom}
  - resolve
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, choose: Dandylion}
asks: {summoned: Dandylion}
expect: {answer: no, A: {monsters: []}}
---
id: edison-drawn-forgotten-temple-of-the-deep-1
title: Codarus can send Forgotten Temple of the Deep
question: Can Codarus pay with Forgotten Temple of the Deep while I also have A Legendary Ocean?
source: https://edisonrul.ing/cards/f/forgotten-temple-of-the-deep.html
ruleset: edison
A: {monsters: [Codarus], spells: [{card: Forgotten Temple of the Deep, position: face-up}, {card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Codarus, cost: Forgotten Temple, target: Celtic Guardian}
asks: legal
expect: {answer: yes, B: {monsters: []}}
---
id: sample-b-154-formation-union
title: A union freed by Formation Union can attack
question: Does Y-Dragon Head attack?
asks: {attacks: Y-Dragon Head}
ruleset: edison
source: https://edisonrul.ing/cards/f/formation-union.html
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Formation Union]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {phase: battle}
  - {attack: X-Head Cannon}
  - resolve
  - {activate: Formation Union, effect: 2, target: Y-Dragon Head, at: battle-step}
  - resolve
  - {attack: Y-Dragon Head}
expect: {answer: yes}
---
id: sample-b-158-fortune-lady-fire
title: Fortune Lady Fire targets a face-up monster
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fortune-lady-fire.html
A: {monsters: [Fortune Lady Light], deck: [Fortune Lady Fire, 5], spells: [Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Compulsory Evacuation Device, target: Fortune Lady Light}
  - {activate: Fortune Lady Light, choose: Fortune Lady Fire}
  - {activate: Fortune Lady Fire, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-drawn-freed-the-matchless-general-144
title: Freed destroys Murasame Blade
question: I equip Fusion Sword Murasame Blade to Freed. Is it destroyed?
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
ruleset: edison
A: {monsters: [Freed the Matchless General], hand: [Fusion Sword Murasame Blade]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Freed the Matchless General}
asks: {destroyed: Fusion Sword Murasame Blade}
expect: {answer: yes}
---
id: edison-public-freed-the-matchless-general-1
title: A spell may target Freed, and is negated
question: Does Book of Moon turn Freed the Matchless General face-down?
asks: {turned: Freed the Matchless General}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [Book of Moon]}
B: {monsters: [Freed the Matchless General]}
play:
  - {activate: Book of Moon, target: Freed the Matchless General}
expect: {answer: no, A: {graveyard: [Book of Moon]}}
---
id: edison-public-freed-the-matchless-general-2
title: Freed does not stop a spell that does not target
question: Does Fissure destroy Freed the Matchless General?
asks: {destroyed: Freed the Matchless General}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [Fissure]}
B: {monsters: [Freed the Matchless General]}
play:
  - {activate: Fissure}
expect: {answer: yes}
---
id: edison-public-freed-the-matchless-general-3
title: Freed outlives the D.D.R. that summoned it
question: D.D.R. summons Freed the Matchless General and is negated. Does Freed stay?
asks: {where: Freed the Matchless General, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [D.D.R. - Different Dimension Reincarnation, Celtic Guardian], banished: [Freed the Matchless General]}
B: {}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Celtic Guardian, target: Freed the Matchless General}
expect: {answer: yes, A: {spells: []}}
---
id: edison-drawn-fulfillment-of-the-contract-320
title: Fulfillment of the Contract banishes without a chain
question: Fulfillment of the Contract is destroyed. Is its monster removed from play without starting a chain?
source: https://edisonrul.ing/cards/f/fulfillment-of-the-contract.html
ruleset: edison
A: {hand: [Fulfillment of the Contract, Mystical Space Typhoon], graveyard: [Hungry Burger]}
play:
  - {activate: Fulfillment of the Contract, target: Hungry Burger}
  - resolve
  - {activate: Mystical Space Typhoon, target: Fulfillment of the Contract}
asks: {banished: Hungry Burger}
expect: {answer: yes, chains: [[Fulfillment of the Contract], [Mystical Space Typhoon]]}
---
id: edison-drawn-fusilier-dragon-the-dual-mode-beast-249
title: Megamorph doubles a halved Fusilier to 2800
question: I summon Fusilier without tributes and equip Megamorph while behind. What is its ATK?
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
ruleset: edison
A: {life: 4000, hand: ['Fusilier Dragon, the Dual-Mode Beast', Megamorph]}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - resolve
  - {activate: Megamorph, target: 'Fusilier Dragon, the Dual-Mode Beast'}
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-1
title: Fusilier Dragon set without a tribute pays for Deck Devastation Virus
question: Can I tribute a Fusilier Dragon that I set without tribute for Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast'], spells: [Deck Devastation Virus]}
B: {}
play:
  - {set: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Deck Devastation Virus, cost: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {answer: yes}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-2
title: Fusilier Dragon set without a tribute is halved when it is flipped
question: I set Fusilier Dragon without tribute and flip it. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Book of Taiyou]}
B: {}
play:
  - {set: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Book of Taiyou, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 1400}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-3
title: Fusilier Dragon has its full ATK after being turned down and up
question: A halved Fusilier Dragon is turned face-down and then face-up. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Book of Moon, Book of Taiyou]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Book of Moon, target: 'Fusilier Dragon, the Dual-Mode Beast'}
  - resolve
  - {activate: Book of Taiyou, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-4
title: Fusilier Dragon keeps its full ATK after Skill Drain has gone
question: Skill Drain restored Fusilier Dragon and is then destroyed. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast', Mystical Space Typhoon], spells: [Skill Drain]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 2800}
---
id: edison-public-fusilier-dragon-the-dual-mode-beast-5
title: Megamorph doubles the halved ATK of Fusilier Dragon
question: I have less life and equip Megamorph to a halved Fusilier Dragon. What is its ATK?
asks: {atk: 'Fusilier Dragon, the Dual-Mode Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fusilier-dragon-the-dual-mode-beast.html
A: {life: 4000, hand: ['Fusilier Dragon, the Dual-Mode Beast', Megamorph]}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
  - {activate: Megamorph, target: 'Fusilier Dragon, the Dual-Mode Beast'}
expect: {value: 2800}
---
id: sample-a-103-future-fusion
title: A negated Future Fusion has sent nothing
question: Where does Elemental HERO Avian end up?
asks: {where: Elemental HERO Avian}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Avian, Elemental HERO Burstinatrix, 5], extra: [Elemental HERO Flame Wingman]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Future Fusion}
  - {activate: Solemn Judgment}
expect: {value: deck}
