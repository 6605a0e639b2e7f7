# Disputes that players ask about in Edison (TCG, April 2010), on cards from G to P.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-green-gadget-revived-in-a-chain-to-mystical-space-typhoon-misses-the-timing
title: Green Gadget revived in a chain to Mystical Space Typhoon misses the timing
question: My opponent's Mystical Space Typhoon targets another of my set cards, and I chain Call of the Haunted for Green Gadget. Can it search Red Gadget?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
turn: B
A: {spells: [Call of the Haunted, Mirror Force], graveyard: [Green Gadget], deck: [Red Gadget, 10]}
B: {hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Call of the Haunted, target: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-green-gadgets-search-is-link-1-and-torrential-tribute-link-2
title: Green Gadget's search is link 1 and Torrential Tribute link 2
question: I normal summon Green Gadget and use its search, and my opponent answers with Torrential Tribute. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
A: {hand: [Green Gadget], deck: [Red Gadget, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Green Gadget}
  - {activate: Green Gadget}
  - {activate: Torrential Tribute}
expect: {value: [Green Gadget, Torrential Tribute]}
---
id: edison-green-gadget-summoned-by-ultimate-offering-at-link-2-misses-the-timing
title: Green Gadget summoned by Ultimate Offering at link 2 misses the timing
question: I chain Ultimate Offering to my opponent's Jar of Greed and summon Green Gadget with it. Can Green Gadget search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
A: {hand: [Green Gadget], spells: [{card: Ultimate Offering, position: face-up}], deck: [Red Gadget, 10]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Ultimate Offering, choose: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-guardian-angel-joan-gains-no-life-when-she-is-destroyed-in-a-tie
title: Guardian Angel Joan gains no life when she is destroyed in a tie
question: Guardian Angel Joan attacks Goyo Guardian, and with 2800 ATK each they destroy each other. Does Joan's effect activate to give me life?
asks: {activates: Guardian Angel Joan}
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-angel-joan.html
phase: battle
A: {monsters: [Guardian Angel Joan]}
B: {monsters: [Goyo Guardian]}
play:
  - {attack: Guardian Angel Joan, target: Goyo Guardian}
expect: {answer: no}
---
id: edison-healing-wave-generator-gives-no-life-for-a-target-that-is-turned-face-down
title: Healing Wave Generator gives no life for a target that is turned face-down
question: Healing Wave Generator targets my other monster, and my opponent chains Book of Moon on that monster. Do I gain life?
asks: {gains-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/healing-wave-generator.html
A: {monsters: [Healing Wave Generator, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Healing Wave Generator, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-heart-of-clear-water-saves-a-revived-sangan-when-call-of-the-haunted-is-destroyed
title: Heart of Clear Water saves a revived Sangan when Call of the Haunted is destroyed
question: I revive Sangan with Call of the Haunted and equip it with Heart of Clear Water. My opponent's Mystical Space Typhoon destroys Call of the Haunted. Is Sangan destroyed?
asks: {destroyed: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Heart of Clear Water], spells: [Call of the Haunted], graveyard: [Sangan]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Sangan}
  - resolve
  - {activate: Heart of Clear Water, target: Sangan}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no}
---
id: edison-herald-of-orange-light-may-negate-honest-during-damage-calculation
title: Herald of Orange Light may negate Honest during damage calculation
question: My opponent uses Honest during damage calculation. I hold Herald of Orange Light and another Fairy. Can I negate Honest?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Herald of Orange Light, Dunames Dark Witch]}
B: {monsters: [Mystical Elf], hand: [Honest]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Honest, at: damage-calculation}
  - {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect: {answer: yes}
---
id: edison-herald-of-orange-light-may-negate-rykos-flip-effect-in-the-damage-step
title: Herald of Orange Light may negate Ryko's flip effect in the damage step
question: I attack a set Ryko, Lightsworn Hunter while I hold Herald of Orange Light and another Fairy. Can I negate Ryko in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Herald of Orange Light, Dunames Dark Witch]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {attack: Celtic Guardian, target: Ryko}
  - {activate: Ryko, target: Celtic Guardian}
  - {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect: {answer: yes}
---
id: edison-hero-blast-destroys-no-monster-once-neos-alius-is-banished-from-the-graveyard
title: Hero Blast destroys no monster once Neos Alius is banished from the graveyard
question: Hero Blast targets Elemental HERO Neos Alius in my graveyard, and my opponent chains D.D. Crow to banish it. Is my opponent's monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/h/hero-blast.html
A: {spells: [Hero Blast], graveyard: [Elemental HERO Neos Alius]}
B: {monsters: [Celtic Guardian], hand: [D.D. Crow]}
play:
  - {activate: Hero Blast, target: Neos Alius}
  - {activate: D.D. Crow, target: Neos Alius}
expect: {answer: no}
---
id: edison-bottomless-trap-hole-may-answer-ido-whose-return-and-destruction-happen-together
title: Bottomless Trap Hole may answer Ido, whose return and destruction happen together
question: My opponent's Ido the Supreme Magical Force revives itself in the standby phase and destroys their other monster. Can I activate Bottomless Trap Hole on it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/ido-the-supreme-magical-force.html
A: {hand: [Hammer Shot], spells: [Bottomless Trap Hole]}
B: {monsters: [Ido the Supreme Magical Force, Celtic Guardian]}
play:
  - {activate: Hammer Shot}
  - {phase: standby}
  - {activate: Ido the Supreme Magical Force}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes}
---
id: edison-infernity-archfiend-may-be-summoned-when-it-is-one-of-two-cards-drawn-into-an-empty-hand
title: Infernity Archfiend may be summoned when it is one of two cards drawn into an empty hand
question: Pot of Avarice is my last card, and draws Infernity Archfiend together with another card. Can I reveal the Archfiend and special summon it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-archfiend.html
A:
  hand: [Pot of Avarice]
  graveyard: [Celtic Guardian, Gene-Warped Warwolf, Mystical Elf, Summoned Skull, Gemini Elf]
  deck: [Infernity Archfiend, 10]
play:
  - {activate: Pot of Avarice, target: [Celtic Guardian, Gene-Warped Warwolf, Mystical Elf, Summoned Skull, Gemini Elf], choose: [Infernity Archfiend, Celtic Guardian]}
  - {activate: Infernity Archfiend}
expect: {answer: yes}
---
id: edison-infernity-necromancer-still-revives-when-a-monster-is-returned-to-the-hand-in-the-chain
title: Infernity Necromancer still revives when a monster is returned to the hand in the chain
question: With no hand I activate Infernity Necromancer, and my opponent chains Compulsory Evacuation Device on my other monster. Is the target still summoned?
asks: {summoned: Infernity Beast}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-necromancer.html
A: {monsters: [Infernity Necromancer, Celtic Guardian], graveyard: [Infernity Beast]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Infernity Necromancer, target: Infernity Beast}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-injection-fairy-lily-pays-during-damage-calculation
title: Injection Fairy Lily pays during damage calculation
question: Injection Fairy Lily attacks a monster. At which point of the battle do I pay for her effect?
asks: {when: {activates: Injection Fairy Lily}}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Injection Fairy Lily, target: Summoned Skull}
  - {activate: Injection Fairy Lily}
expect: {value: [damage-calculation]}
---
id: edison-reaper-on-the-nightmare-from-instant-fusion-survives-the-end-phase-face-down
title: Reaper on the Nightmare from Instant Fusion survives the end phase face-down
question: I summon Reaper on the Nightmare with Instant Fusion and then turn it face-down with Book of Moon. Is it destroyed by the end of the turn?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/i/instant-fusion.html
A: {hand: [Instant Fusion, Book of Moon], extra: [Reaper on the Nightmare]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Book of Moon, target: Reaper on the Nightmare}
  - {phase: draw}
expect: {answer: no}
---
id: edison-a-monster-returns-from-interdimensional-matter-transporter-in-the-position-in-which-it-left
title: A monster returns from Interdimensional Matter Transporter in the position in which it left
question: I banish my defense position Stardust Dragon with Interdimensional Matter Transporter. In which position does it return?
asks: {position: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/i/interdimensional-matter-transporter.html
A: {monsters: [{card: Stardust Dragon, position: defense}], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Interdimensional Matter Transporter, target: Stardust Dragon}
  - {phase: draw}
expect: {value: defense}
---
id: edison-inverse-universe-freezes-the-atk-of-tragoedia
title: Inverse Universe freezes the ATK of Tragoedia
question: Inverse Universe resolves while I control Tragoedia and hold two cards. I then draw a third with Jar of Greed. What is Tragoedia's ATK?
asks: {atk: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/i/inverse-universe.html
A: {monsters: [Tragoedia], hand: [Celtic Guardian, Mystical Elf], spells: [Jar of Greed]}
B: {spells: [Inverse Universe]}
play:
  - {activate: Inverse Universe}
  - resolve
  - {activate: Jar of Greed}
expect: {value: 1200}
---
id: edison-the-end-phase-mills-of-several-lightsworn-monsters-each-start-their-own-chain
title: The end phase mills of several Lightsworn monsters each start their own chain
question: I control three Lightsworn monsters in my end phase, Jain, Lyla and Lumina. Are their mills chained to each other?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ["Jain, Lightsworn Paladin", "Lyla, Lightsworn Sorceress", "Lumina, Lightsworn Summoner"]}
play:
  - {phase: end}
  - {activate: Jain}
  - {activate: Lyla, effect: 2}
  - {activate: Lumina, effect: 2}
expect: {answer: no}
---
id: edison-jain-gains-300-atk-when-it-attacks-a-set-monster
title: Jain gains 300 ATK when it attacks a set monster
question: Jain, Lightsworn Paladin attacks a face-down monster. With what ATK does it battle?
asks: {battles-with: Jain}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: battle
A: {monsters: ["Jain, Lightsworn Paladin"]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Jain, target: Mystical Elf}
expect: {value: 2100}
---
id: edison-jain-gains-no-atk-in-a-direct-attack
title: Jain gains no ATK in a direct attack
question: Jain, Lightsworn Paladin attacks directly. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: battle
A: {monsters: ["Jain, Lightsworn Paladin"]}
play:
  - {attack: Jain}
expect: {value: 1800}
---
id: edison-judgment-dragon-turned-face-down-in-the-chain-does-not-destroy-itself
title: Judgment Dragon turned face-down in the chain does not destroy itself
question: I pay 1000 life for Judgment Dragon, and my opponent chains Book of Moon on it. Is the face-down Dragon destroyed with the other cards?
asks: {destroyed: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
A: {monsters: [Judgment Dragon]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Judgment Dragon}
  - {activate: Book of Moon, target: Judgment Dragon}
expect: {answer: no}
---
id: edison-necrovalley-negates-junk-synchron-which-targets-but-not-plaguespreader-zombie
title: Necrovalley negates Junk Synchron, which targets, but not Plaguespreader Zombie
question: Under Necrovalley, Junk Synchron targets Plaguespreader Zombie in my graveyard, and then the Zombie uses its own effect. Is Junk Synchron negated while the Zombie's own revival works?
asks: {all: [{negated: Junk Synchron}, {summoned: Plaguespreader Zombie, by: Plaguespreader Zombie}]}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron, Celtic Guardian], graveyard: [Plaguespreader Zombie]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {summon: Junk Synchron}
  - {activate: Junk Synchron, target: Plaguespreader Zombie}
  - resolve
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-karma-cut-banishes-neither-lumina-nor-her-copy-once-she-is-face-down
title: Karma Cut banishes neither Lumina nor her copy once she is face-down
question: My opponent's Karma Cut targets my Lumina, Lightsworn Summoner, with another in my graveyard. I chain Book of Moon on her. Is anything banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
turn: B
A: {monsters: [{card: "Lumina, Lightsworn Summoner", id: target}], spells: [Book of Moon], graveyard: ["Lumina, Lightsworn Summoner"]}
B: {hand: [Celtic Guardian], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Celtic Guardian, target: target}
  - {activate: Book of Moon, target: target}
expect: {answer: no}
---
id: edison-the-skull-servant-banished-for-its-king-stays-banished-when-the-revival-is-negated
title: The Skull Servant banished for its King stays banished when the revival is negated
question: My King of the Skull Servants is destroyed by battle and banishes Skull Servant to revive itself. My opponent chains Divine Wrath. Is Skull Servant still banished?
asks: {banished: servant}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-skull-servants.html
turn: B
phase: battle
A: {monsters: [King of the Skull Servants], graveyard: [{card: Skull Servant, id: servant}]}
B: {monsters: [Gene-Warped Warwolf], hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {attack: Gene-Warped Warwolf, target: King of the Skull Servants}
  - {activate: King of the Skull Servants, cost: servant}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-king-of-the-swamp-may-be-sent-from-the-deck-as-the-water-monster-for-absolute-zero
title: King of the Swamp may be sent from the deck as the WATER monster for Absolute Zero
question: I activate Future Fusion for Elemental HERO Absolute Zero. Can I send King of the Swamp from my deck as the WATER material?
asks: {to-graveyard: King of the Swamp}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Future Fusion], deck: [Elemental HERO Sparkman, King of the Swamp, 10], extra: [Elemental HERO Absolute Zero]}
play:
  - {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Sparkman, King of the Swamp]}
expect: {answer: yes}
---
id: edison-king-of-the-swamp-cannot-replace-bestiari-for-gladiator-beast-gyzarus
title: King of the Swamp cannot replace Bestiari for Gladiator Beast Gyzarus
question: I control King of the Swamp and Gladiator Beast Laquari. Can the King stand in for Gladiator Beast Bestiari to summon Gladiator Beast Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {monsters: [King of the Swamp, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [King of the Swamp, Gladiator Beast Laquari]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-a-kinka-byo-that-was-turned-face-down-no-longer-banishes-the-monster-that-it-revived
title: A Kinka-byo that was turned face-down no longer banishes the monster that it revived
question: Kinka-byo revives a level 1 monster, is turned face-down by Book of Moon, and is then destroyed. Is the revived monster banished?
asks: {banished: Skull Servant}
ruleset: edison
source: https://edisonrul.ing/cards/k/kinka-byo.html
A: {hand: [Kinka-byo], graveyard: [Skull Servant]}
B: {hand: [Celtic Guardian], spells: [Book of Moon, Raigeki Break]}
play:
  - {summon: Kinka-byo}
  - {activate: Kinka-byo, target: Skull Servant}
  - resolve
  - {activate: Book of Moon, target: Kinka-byo}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Kinka-byo}
expect: {answer: no}
---
id: edison-koaki-meiru-crusader-takes-a-card-back-although-it-falls-in-the-same-battle
title: Koa'ki Meiru Crusader takes a card back although it falls in the same battle
question: Koa'ki Meiru Crusader and Luster Dragon destroy each other with 1900 ATK each. Can Crusader still return a Koa'ki Meiru card to my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-crusader.html
phase: battle
A: {monsters: [Koa'ki Meiru Crusader], graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [Luster Dragon]}
play:
  - {attack: Koa'ki Meiru Crusader, target: Luster Dragon}
  - {activate: Koa'ki Meiru Crusader, target: Iron Core of Koa'ki Meiru}
expect: {answer: yes}
---
id: edison-future-fusion-never-summons-a-dark-monster-that-koaki-meiru-drago-kept-out
title: Future Fusion never summons a DARK monster that Koa'ki Meiru Drago kept out
question: I activate Future Fusion for Five-Headed Dragon. My opponent has Koa'ki Meiru Drago by my second standby phase, and I destroy it afterwards. Is Five-Headed Dragon summoned, then or a turn later?
asks: {summoned: Five-Headed Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-drago.html
A:
  hand: [Future Fusion, Smashing Ground]
  deck: [Luster Dragon, Luster Dragon, Luster Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon, 10]
  extra: [Five-Headed Dragon]
B: {hand: [Koa'ki Meiru Drago, Baby Dragon]}
play:
  - {activate: Future Fusion, choose: [Five-Headed Dragon, Luster Dragon, Luster Dragon, Luster Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
  - {phase: standby}
  - {phase: standby}
  - {phase: standby}
  - {phase: main}
  - {summon: Koa'ki Meiru Drago}
  - {phase: standby}
  - {choose: yes, by: B, for: Koa'ki Meiru Drago}
  - {phase: main}
  - {activate: Smashing Ground}
  - {phase: standby}
  - {phase: standby}
expect: {answer: no}
---
id: edison-koaki-meiru-tornado-destroys-a-special-summoned-monster-that-is-turned-face-down
title: Koa'ki Meiru Tornado destroys a special summoned monster that is turned face-down
question: My opponent activates Koa'ki Meiru Tornado, and I chain Book of Moon on my special summoned Cyber Dragon. Is Cyber Dragon still destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/k/koaki-meiru-tornado.html
turn: B
A: {monsters: [{card: Cyber Dragon, summoned: own-way}], spells: [Book of Moon]}
B: {monsters: [Koa'ki Meiru Tornado], hand: [Iron Core of Koa'ki Meiru]}
play:
  - {activate: Koa'ki Meiru Tornado}
  - {activate: Book of Moon, target: Cyber Dragon}
expect: {answer: yes}
---
id: edison-bait-doll-destroys-kozakys-self-destruct-button-which-cannot-be-activated
title: Bait Doll destroys Kozaky's Self-Destruct Button, which cannot be activated
question: Bait Doll targets a set Kozaky's Self-Destruct Button. Is the Button destroyed by Bait Doll?
asks: {destroyed: Kozaky's Self-Destruct Button, by: Bait Doll}
ruleset: edison
source: https://edisonrul.ing/cards/k/kozakys-self-destruct-button.html
A: {hand: [Bait Doll]}
B: {spells: [Kozaky's Self-Destruct Button]}
play:
  - {activate: Bait Doll, target: Kozaky's Self-Destruct Button}
expect: {answer: yes}
---
id: edison-kunoichi-makes-its-owner-discard-one-card-when-remove-brainwashing-sends-it-straight-back
title: Kunoichi makes its owner discard one card when Remove Brainwashing sends it straight back
question: I give my opponent Kunoichi with Creature Swap while Remove Brainwashing is face-up. It comes straight back to me. How many cards do I discard?
asks: {how-many: {discards: A}}
ruleset: edison
source: https://edisonrul.ing/cards/k/kunoichi.html
A: {monsters: [Kunoichi], hand: [Creature Swap, Mystical Elf, Mystical Elf], spells: [{card: Remove Brainwashing, position: face-up}]}
B: {monsters: [Celtic Guardian], hand: [Summoned Skull]}
play:
  - {activate: Creature Swap}
expect: {value: 1}
---
id: edison-lava-golem-cannot-be-summoned-after-a-monster-was-set-in-that-turn
title: Lava Golem cannot be summoned after a monster was set in that turn
question: I have set a monster in this turn. Can I still tribute two of my opponent's monsters for Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Mystical Elf, Lava Golem]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {set: Mystical Elf}
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-the-player-who-would-receive-lava-golem-may-negate-it-with-solemn-judgment
title: The player who would receive Lava Golem may negate it with Solemn Judgment
question: I tribute two of my opponent's monsters for Lava Golem. Can my opponent negate the summon with Solemn Judgment?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Solemn Judgment}
expect: {answer: yes}
---
id: edison-legacy-of-yata-garasu-draws-two-although-tsukuyomi-is-turned-face-down-in-the-chain
title: Legacy of Yata-Garasu draws two although Tsukuyomi is turned face-down in the chain
question: My opponent controls Tsukuyomi. I activate Legacy of Yata-Garasu to draw two, and they chain Book of Moon on Tsukuyomi. How many cards do I draw?
asks: {how-many: {draws: A}}
ruleset: edison
source: https://edisonrul.ing/cards/l/legacy-of-yata-garasu.html
A: {spells: [Legacy of Yata-Garasu]}
B: {monsters: [Tsukuyomi], spells: [Book of Moon]}
play:
  - {activate: Legacy of Yata-Garasu, effect: two}
  - {activate: Book of Moon, target: Tsukuyomi}
expect: {value: 2}
---
id: edison-legendary-jujitsu-master-returns-an-attacker-whose-atk-equals-its-def
title: Legendary Jujitsu Master returns an attacker whose ATK equals its DEF
question: Elemental HERO Stratos attacks a set Legendary Jujitsu Master, 1800 against 1800. Where does Stratos end up?
asks: {where: Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
phase: battle
A: {monsters: [Elemental HERO Stratos]}
B: {monsters: [{card: Legendary Jujitsu Master, position: set}]}
play:
  - {attack: Stratos, target: Legendary Jujitsu Master}
expect: {value: deck}
---
id: edison-legendary-jujitsu-master-activates-at-the-end-of-the-damage-step
title: Legendary Jujitsu Master activates at the end of the damage step
question: A monster attacks my defense position Legendary Jujitsu Master. At which point is the attacker put on top of the deck?
asks: {when: {to-deck: Celtic Guardian}}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
turn: B
phase: battle
A: {monsters: [{card: Legendary Jujitsu Master, position: defense}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Legendary Jujitsu Master}
expect: {value: [damage-step-end]}
---
id: edison-the-monster-sent-for-level-up-is-lost-when-dark-bribe-negates-the-spell
title: The monster sent for Level Up! is lost when Dark Bribe negates the spell
question: I send Armed Dragon LV5 for Level Up!, and my opponent negates it with Dark Bribe. Does Armed Dragon LV5 still go to the graveyard?
asks: {to-graveyard: Armed Dragon LV5}
ruleset: edison
source: https://edisonrul.ing/cards/l/level-up.html
A: {monsters: [Armed Dragon LV5], hand: [Level Up!, Armed Dragon LV7]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Level Up!, cost: Armed Dragon LV5}
  - {activate: Dark Bribe}
expect: {answer: yes}
---
id: edison-a-legendary-ocean-is-an-umi-that-daedalus-may-send
title: A Legendary Ocean is an Umi that Daedalus may send
question: Can Levia-Dragon - Daedalus send my face-up A Legendary Ocean to destroy all other cards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/levia-dragon-daedalus.html
A: {monsters: [Levia-Dragon - Daedalus], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Levia-Dragon - Daedalus, cost: A Legendary Ocean}
expect: {answer: yes}
---
id: edison-daedalus-turned-face-down-in-the-chain-survives-its-own-effect
title: Daedalus turned face-down in the chain survives its own effect
question: I send Umi for Levia-Dragon - Daedalus, and my opponent chains Book of Moon on it. Is Daedalus destroyed with the other cards?
asks: {destroyed: Levia-Dragon - Daedalus}
ruleset: edison
source: https://edisonrul.ing/cards/l/levia-dragon-daedalus.html
A: {monsters: [Levia-Dragon - Daedalus], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Levia-Dragon - Daedalus, cost: Umi}
  - {activate: Book of Moon, target: Levia-Dragon - Daedalus}
expect: {answer: no}
---
id: edison-light-and-darkness-dragon-has-1800-atk-after-two-negations
title: Light and Darkness Dragon has 1800 ATK after two negations
question: Light and Darkness Dragon has negated two cards, one after the other. What is its ATK?
asks: {atk: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {spells: [Jar of Greed, Jar of Greed]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {activate: Jar of Greed}
  - resolve
  - {activate: Jar of Greed}
expect: {value: 1800}
---
id: edison-a-continuous-spell-that-light-and-darkness-dragon-negates-goes-to-the-graveyard
title: A continuous spell that Light and Darkness Dragon negates goes to the graveyard
question: I activate Black Whirlwind from my hand, and my opponent's Light and Darkness Dragon negates it. Where does Black Whirlwind end up?
asks: {where: Black Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Black Whirlwind]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {activate: Black Whirlwind}
expect: {value: graveyard}
---
id: edison-light-and-darkness-dragon-does-not-negate-the-effect-of-a-face-up-blaze-accelerator
title: Light and Darkness Dragon does not negate the effect of a face-up Blaze Accelerator
question: My Blaze Accelerator is already face-up, and I use its effect. Does my opponent's Light and Darkness Dragon negate it?
asks: {negated: Blaze Accelerator}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Volcanic Shell], spells: [{card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Light and Darkness Dragon, Celtic Guardian]}
play:
  - {activate: Blaze Accelerator, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-the-monster-that-light-and-darkness-dragon-revives-arrives-after-the-destruction
title: The monster that Light and Darkness Dragon revives arrives after the destruction
question: My Light and Darkness Dragon is destroyed and targets Caius the Shadow Monarch in my graveyard. Is Caius destroyed with the rest of my field?
asks: {destroyed: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
turn: B
phase: battle
A: {monsters: [Light and Darkness Dragon, Celtic Guardian], graveyard: [Caius the Shadow Monarch]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Blue-Eyes White Dragon, target: Light and Darkness Dragon}
  - {activate: Light and Darkness Dragon, target: Caius the Shadow Monarch}
expect: {answer: no}
---
id: edison-light-and-darkness-dragon-takes-link-2-before-any-other-card-can-be-chained
title: Light and Darkness Dragon takes link 2 before any other card can be chained
question: I activate Mystical Space Typhoon against Light and Darkness Dragon, and want Book of Moon on the Dragon in the same chain. In what order are the links?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Mystical Space Typhoon, Book of Moon]}
B: {monsters: [Light and Darkness Dragon], spells: [Mirror Force]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Book of Moon, target: Light and Darkness Dragon}
expect: {value: [Mystical Space Typhoon, Light and Darkness Dragon, Book of Moon]}
---
id: edison-light-and-darkness-dragon-does-not-negate-a-traps-effect-in-the-graveyard
title: Light and Darkness Dragon does not negate a trap's effect in the graveyard
question: I banish Skill Successor from my graveyard for its effect. Does my opponent's Light and Darkness Dragon negate it?
asks: {negated: Skill Successor}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Celtic Guardian], graveyard: [Skill Successor]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {activate: Skill Successor, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-light-and-darkness-dragon-at-400-def-cannot-negate-smashing-ground
title: Light and Darkness Dragon at 400 DEF cannot negate Smashing Ground
question: After four negations my opponent's Light and Darkness Dragon has 800 ATK and 400 DEF. Does my Smashing Ground get through and destroy it?
asks: {destroyed: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Smashing Ground, Upstart Goblin], spells: [Jar of Greed, Jar of Greed, Jar of Greed]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {activate: Jar of Greed}
  - resolve
  - {activate: Jar of Greed}
  - resolve
  - {activate: Jar of Greed}
  - resolve
  - {activate: Upstart Goblin}
  - resolve
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-trap-hole-may-answer-stratos-put-out-in-face-up-defense-under-light-of-intervention
title: Trap Hole may answer Stratos put out in face-up defense under Light of Intervention
question: Under Light of Intervention my opponent puts Elemental HERO Stratos out in face-up defense position. Can I activate Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-of-intervention.html
turn: B
A: {spells: [{card: Light of Intervention, position: face-up}, Trap Hole]}
B: {hand: [Elemental HERO Stratos]}
play:
  - {summon: Stratos, position: defense}
  - {activate: Trap Hole}
expect: {answer: yes}
---
id: edison-limit-reverse-does-not-destroy-a-sangan-that-book-of-moon-turns-face-down
title: Limit Reverse does not destroy a Sangan that Book of Moon turns face-down
question: I revive Sangan with Limit Reverse, and my opponent turns it to face-down defense position with Book of Moon. Is Sangan destroyed?
asks: {destroyed: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/l/limit-reverse.html
A: {spells: [Limit Reverse], graveyard: [Sangan]}
B: {spells: [Book of Moon]}
play:
  - {activate: Limit Reverse, target: Sangan}
  - resolve
  - {activate: Book of Moon, target: Sangan}
expect: {answer: no}
---
id: edison-limiter-removal-doubles-the-atk-that-axe-of-despair-has-raised
title: Limiter Removal doubles the ATK that Axe of Despair has raised
question: Cyber Dragon is equipped with Axe of Despair, and then I activate Limiter Removal. What is its ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Cyber Dragon], hand: [Axe of Despair, Limiter Removal]}
play:
  - {activate: Axe of Despair, target: Cyber Dragon}
  - resolve
  - {activate: Limiter Removal}
expect: {value: 6200}
---
id: edison-a-machine-revived-after-limiter-removal-has-resolved-is-not-doubled
title: A Machine revived after Limiter Removal has resolved is not doubled
question: Limiter Removal resolves, and in the battle phase I revive Cyber Dragon with Call of the Haunted. What is Cyber Dragon's ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal], spells: [Call of the Haunted], graveyard: [Cyber Dragon]}
play:
  - {activate: Limiter Removal}
  - {phase: battle}
  - {activate: Call of the Haunted, target: Cyber Dragon}
expect: {value: 2100}
---
id: edison-limiter-removal-spares-a-cyber-dragon-that-dna-surgery-has-made-a-plant
title: Limiter Removal spares a Cyber Dragon that DNA Surgery has made a Plant
question: Limiter Removal doubles my Cyber Dragon, and then my opponent declares Plant for DNA Surgery. Is Cyber Dragon destroyed in the end phase?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
A: {monsters: [Cyber Dragon], hand: [Limiter Removal]}
B: {spells: [DNA Surgery]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: DNA Surgery, choose: Plant}
  - {phase: draw}
expect: {answer: no}
---
id: edison-limiter-removal-does-not-destroy-a-machina-gearframe-summoned-after-it-resolved
title: Limiter Removal does not destroy a Machina Gearframe summoned after it resolved
question: Limiter Removal resolves, and in main phase 2 I normal summon Machina Gearframe. Is Gearframe destroyed in the end phase?
asks: {destroyed: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
phase: battle
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Machina Gearframe], deck: [10, Machina Fortress]}
play:
  - {activate: Limiter Removal}
  - {phase: main2}
  - {summon: Machina Gearframe}
  - {phase: draw}
expect: {answer: no}
---
id: edison-limiter-removal-does-not-destroy-a-red-gadget-summoned-after-it-resolved
title: Limiter Removal does not destroy a Red Gadget summoned after it resolved
question: Limiter Removal resolves, and in main phase 2 I normal summon Red Gadget. Is Red Gadget destroyed in the end phase?
asks: {destroyed: Red Gadget}
ruleset: edison
source: https://edisonrul.ing/cards/l/limiter-removal.html
phase: battle
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal, Red Gadget], deck: [10, Yellow Gadget]}
play:
  - {activate: Limiter Removal}
  - {phase: main2}
  - {summon: Red Gadget}
  - {phase: draw}
expect: {answer: no}
---
id: edison-lord-british-space-fighter-makes-its-token-although-it-falls-in-the-same-battle
title: Lord British Space Fighter makes its token although it falls in the same battle
question: Lord British Space Fighter and another monster with 1200 ATK destroy each other. Can I still summon the Multi Token?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lord-british-space-fighter.html
phase: battle
A: {monsters: [Lord British Space Fighter]}
B: {monsters: [Beaver Warrior]}
play:
  - {attack: Lord British Space Fighter, target: Beaver Warrior}
  - {activate: Lord British Space Fighter, effect: token}
expect: {answer: yes}
---
id: edison-lord-of-d-does-not-protect-a-dragon-from-smashing-ground-which-does-not-target
title: Lord of D. does not protect a Dragon from Smashing Ground, which does not target
question: I control Lord of D. and Blue-Eyes White Dragon. Does my opponent's Smashing Ground destroy the Dragon?
asks: {destroyed: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/lord-of-d.html
turn: B
A: {monsters: [Lord of D., Blue-Eyes White Dragon]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-lumina-taken-with-brain-control-may-go-back-before-she-mills
title: Lumina taken with Brain Control may go back before she mills
question: I take Lumina, Lightsworn Summoner with Brain Control, and give her back first in my end phase. Does anybody mill?
asks: {mills: any}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {hand: [Brain Control]}
B: {monsters: ["Lumina, Lightsworn Summoner"]}
play:
  - {activate: Brain Control, target: Lumina}
  - {phase: draw}
  - {choose: yes, for: Brain Control}
expect: {answer: no}
---
id: edison-lumina-cannot-discard-jain-to-revive-it-when-the-graveyard-has-no-lightsworn-yet
title: Lumina cannot discard Jain to revive it when the graveyard has no Lightsworn yet
question: My graveyard has no Lightsworn monster. Can Lumina, Lightsworn Summoner discard Jain, Lightsworn Paladin and revive that Jain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ["Lumina, Lightsworn Summoner"], hand: ["Jain, Lightsworn Paladin"]}
play:
  - {activate: Lumina, cost: Jain, target: Jain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-lumina-cannot-discard-wulf-to-revive-it-when-the-graveyard-has-no-lightsworn-yet
title: Lumina cannot discard Wulf to revive it when the graveyard has no Lightsworn yet
question: My graveyard has no Lightsworn monster. Can Lumina, Lightsworn Summoner discard Wulf, Lightsworn Beast and revive that Wulf?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ["Lumina, Lightsworn Summoner"], hand: ["Wulf, Lightsworn Beast"]}
play:
  - {activate: Lumina, cost: Wulf, target: Wulf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-luminas-mill-activates-again-after-light-and-darkness-dragon-negates-it
title: Lumina's mill activates again after Light and Darkness Dragon negates it
question: My opponent's Light and Darkness Dragon negates the mill of Lumina, Lightsworn Summoner. Does she activate again in that end phase?
asks: {activates: Lumina, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ["Lumina, Lightsworn Summoner"]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {phase: end}
expect: {answer: yes}
---
id: edison-lylas-position-stays-locked-when-brain-control-takes-her
title: Lyla's position stays locked when Brain Control takes her
question: My Lyla, Lightsworn Sorceress uses her effect, and in the next turn my opponent takes her with Brain Control. Can they change her to attack position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ["Lyla, Lightsworn Sorceress"]}
B: {hand: [Brain Control], spells: [Mirror Force]}
play:
  - {activate: Lyla, target: Mirror Force}
  - {phase: main}
  - {activate: Brain Control, target: Lyla}
  - {change_position: Lyla}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-machina-fortress-makes-caiuss-controller-discard-before-it-is-banished
title: Machina Fortress makes Caius's controller discard before it is banished
question: My opponent's Caius the Shadow Monarch targets my Machina Fortress. Do I discard a card from their hand before Fortress is banished?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
turn: B
A: {monsters: [Machina Fortress]}
B: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch, Mystical Elf]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Machina Fortress}
expect: {answer: yes}
---
id: edison-machina-fortresss-discard-is-not-activated-so-nothing-can-be-chained-to-it
title: Machina Fortress's discard is not activated, so nothing can be chained to it
question: My opponent's Caius the Shadow Monarch targets my Machina Fortress. Does Fortress activate for its discard, so that they could answer it with Divine Wrath?
asks: {activates: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
turn: B
A: {monsters: [Machina Fortress]}
B: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch, Mystical Elf], spells: [Divine Wrath]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Machina Fortress}
expect: {answer: no}
---
id: edison-machina-fortress-may-discard-itself-and-green-gadget-for-its-own-summon
title: Machina Fortress may discard itself and Green Gadget for its own summon
question: I hold Machina Fortress and Green Gadget. Can I discard both and summon that Fortress from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {hand: [Machina Fortress, Green Gadget]}
play:
  - {special_summon: Machina Fortress, cost: [Machina Fortress, Green Gadget]}
expect: {answer: yes}
---
id: edison-machine-king-3000-b-c-is-still-a-trap-that-mystical-space-typhoon-can-target
title: Machine King - 3000 B.C. is still a trap that Mystical Space Typhoon can target
question: My opponent's Machine King - 3000 B.C. is on the field as a monster. Can Mystical Space Typhoon target it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machine-king-3000-bc.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Machine King - 3000 B.C.]}
play:
  - {activate: Machine King - 3000 B.C.}
  - resolve
  - {activate: Mystical Space Typhoon, target: Machine King - 3000 B.C.}
expect: {answer: yes}
---
id: edison-mage-power-counts-itself-and-necrovalley
title: Mage Power counts itself and Necrovalley
question: Elemental HERO Stratos is equipped with Mage Power, and my only other card is Necrovalley. What is its ATK?
asks: {atk: Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/m/mage-power.html
A: {monsters: [Elemental HERO Stratos], hand: [Mage Power], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Mage Power, target: Stratos}
expect: {value: 2800}
---
id: edison-magic-cylinder-deals-the-current-atk-of-archfiend-soldier-with-axe-of-despair
title: Magic Cylinder deals the current ATK of Archfiend Soldier with Axe of Despair
question: Archfiend Soldier attacks with Axe of Despair equipped, and Magic Cylinder answers. How much damage does the attacking player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Archfiend Soldier], spells: [{card: Axe of Despair, position: face-up, attached_to: Archfiend Soldier}]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Archfiend Soldier}
  - {activate: Magic Cylinder}
expect: {value: 2900}
---
id: edison-magic-cylinder-deals-the-current-atk-of-stratos-with-axe-of-despair
title: Magic Cylinder deals the current ATK of Stratos with Axe of Despair
question: My opponent's Elemental HERO Stratos attacks with Axe of Despair equipped, and I activate Magic Cylinder. How much damage do they take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
turn: B
phase: battle
A: {spells: [Magic Cylinder]}
B: {monsters: [Elemental HERO Stratos], spells: [{card: Axe of Despair, position: face-up, attached_to: Elemental HERO Stratos}]}
play:
  - {attack: Stratos}
  - {activate: Magic Cylinder}
expect: {value: 2800}
---
id: edison-magic-cylinder-deals-the-current-atk-of-summoned-skull-with-axe-of-despair
title: Magic Cylinder deals the current ATK of Summoned Skull with Axe of Despair
question: My opponent's Summoned Skull attacks with Axe of Despair equipped, and I activate Magic Cylinder. How much damage do they take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
turn: B
phase: battle
A: {spells: [Magic Cylinder]}
B: {monsters: [Summoned Skull], spells: [{card: Axe of Despair, position: face-up, attached_to: Summoned Skull}]}
play:
  - {attack: Summoned Skull}
  - {activate: Magic Cylinder}
expect: {value: 3500}
---
id: edison-cyber-twin-dragon-keeps-its-second-attack-after-magic-cylinder
title: Cyber Twin Dragon keeps its second attack after Magic Cylinder
question: Magic Cylinder negates the first attack of Cyber Twin Dragon. Can it make its second attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Cyber Twin Dragon]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Cyber Twin Dragon}
  - {activate: Magic Cylinder}
  - {attack: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-magical-android-gives-600-life-each-for-itself-and-krebons
title: Magical Android gives 600 life each for itself and Krebons
question: I control Magical Android and Krebons in my end phase. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-android.html
A: {monsters: [Magical Android, Krebons]}
play:
  - {phase: end}
expect: {value: 1200}
---
id: edison-magical-android-counts-the-psychics-when-its-effect-resolves
title: Magical Android counts the Psychics when its effect resolves
question: Magical Android activates in my end phase beside Krebons, and my opponent chains Compulsory Evacuation Device on Krebons. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-android.html
A: {monsters: [Magical Android, Krebons]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {phase: end}
  - {activate: Magical Android}
  - {activate: Compulsory Evacuation Device, target: Krebons}
expect: {value: 600}
---
id: edison-torrential-tribute-cannot-follow-a-magical-dimension-that-destroyed-a-monster
title: Torrential Tribute cannot follow a Magical Dimension that destroyed a monster
question: My opponent's Magical Dimension summons Dark Magician and destroys my monster. Can I activate Torrential Tribute afterwards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-dimension.html
turn: B
A: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
B: {monsters: [Mystical Elf], hand: [Magical Dimension, Dark Magician]}
play:
  - {activate: Magical Dimension, target: Mystical Elf, choose: [Dark Magician, Celtic Guardian]}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-stardust-dragon-cannot-answer-the-destruction-of-the-magical-hats
title: Stardust Dragon cannot answer the destruction of the Magical Hats
question: The two cards from my Magical Hats are destroyed as the battle phase ends. Can my opponent negate that with Stardust Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
turn: B
phase: battle
A: {monsters: [Celtic Guardian], spells: [Magical Hats], deck: [Mirror Force, Jar of Greed, 10]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Magical Hats, choose: [Mirror Force, Jar of Greed]}
  - resolve
  - {phase: main2}
  - {activate: Stardust Dragon, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-each-magical-thorn-deals-500-for-a-discard-to-the-hand-limit
title: Each Magical Thorn deals 500 for a discard to the hand limit
question: I control two Magical Thorn, and my opponent discards one card for the hand limit. How much damage do they take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-thorn.html
turn: B
A: {spells: [{card: Magical Thorn, position: face-up}, {card: Magical Thorn, position: face-up}]}
B: {hand: [Celtic Guardian, Celtic Guardian, Gene-Warped Warwolf, Gene-Warped Warwolf, Mystical Elf, Mystical Elf, Summoned Skull]}
play:
  - {phase: draw, discard: Summoned Skull}
expect: {value: 1000}
---
id: edison-marauding-captain-may-summon-a-monster-that-is-no-warrior
title: Marauding Captain may summon a monster that is no Warrior
question: I normal summon Marauding Captain. Can its effect summon Krebons, a Psychic, from my hand?
asks: {summoned: Krebons}
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
A: {hand: [Marauding Captain, Krebons]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Krebons}
expect: {answer: yes}
---
id: edison-caius-taken-with-mark-of-the-rose-does-not-go-back-once-it-is-turned-face-down
title: Caius taken with Mark of the Rose does not go back once it is turned face-down
question: I take Caius the Shadow Monarch with Mark of the Rose, and in my turn my opponent uses Book of Moon on it. Does Caius go back to them?
asks: {changes-sides: Caius the Shadow Monarch, from-play: 3}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
A: {hand: [Mark of the Rose], graveyard: [Darkworld Thorns]}
B: {monsters: [Caius the Shadow Monarch], spells: [Book of Moon]}
play:
  - {activate: Mark of the Rose, target: Caius the Shadow Monarch}
  - resolve
  - {activate: Book of Moon, target: Caius the Shadow Monarch}
  - {phase: draw}
expect: {answer: no}
---
id: edison-marshmallon-deals-its-1000-after-damage-calculation
title: Marshmallon deals its 1000 after damage calculation
question: I attack a set Marshmallon. At which point of the battle does its 1000 damage happen?
asks: {when: {activates: Marshmallon}}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Marshmallon, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Marshmallon}
expect: {value: [after-damage-calculation]}
---
id: edison-marshmallon-does-not-stop-piercing-damage
title: Marshmallon does not stop piercing damage
question: Blackwing - Bora the Spear attacks the set Marshmallon of a player who has 2600 life. How much life does that player have afterwards?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
phase: battle
A: {monsters: [Blackwing - Bora the Spear]}
B: {life: 2600, monsters: [{card: Marshmallon, position: set}]}
play:
  - {attack: Bora, target: Marshmallon}
expect: {value: 1400}
---
id: edison-mask-of-restrict-chained-to-substitoad-does-not-stop-the-summon
title: Mask of Restrict chained to Substitoad does not stop the summon
question: My opponent tributes a Frog for Substitoad, and I chain Mask of Restrict. Is a Frog still summoned from the deck?
asks: {summoned: Des Frog}
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
turn: B
A: {spells: [Mask of Restrict]}
B: {monsters: [Substitoad, Treeborn Frog], deck: [Des Frog, 10]}
play:
  - {activate: Substitoad, cost: Treeborn Frog, choose: Des Frog}
  - {activate: Mask of Restrict}
expect: {answer: yes}
---
id: edison-the-turn-player-may-use-the-opponents-mausoleum-of-the-emperor
title: The turn player may use the opponent's Mausoleum of the Emperor
question: My opponent controls Mausoleum of the Emperor. Can I pay life in my own turn to summon with it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {hand: [Summoned Skull]}
B: {spells: [{card: Mausoleum of the Emperor, position: face-up}]}
play:
  - {activate: Mausoleum of the Emperor, by: A, effect: one, choose: Summoned Skull}
expect: {answer: yes}
---
id: edison-megamorph-leaves-cyber-dragon-unchanged-while-life-is-equal
title: Megamorph leaves Cyber Dragon unchanged while life is equal
question: Both players have 4000 life, and I equip Cyber Dragon with Megamorph. What is its ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {life: 4000, monsters: [Cyber Dragon], hand: [Megamorph]}
B: {life: 4000}
play:
  - {activate: Megamorph, target: Cyber Dragon}
expect: {value: 2100}
---
id: edison-two-megamorphs-double-cyber-dragon-only-once
title: Two Megamorphs double Cyber Dragon only once
question: I have less life than my opponent, and equip Cyber Dragon with two copies of Megamorph. What is its ATK?
asks: {atk: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {life: 4000, monsters: [Cyber Dragon], hand: [Megamorph, Megamorph]}
play:
  - {activate: Megamorph, target: Cyber Dragon}
  - resolve
  - {activate: Megamorph (2), target: Cyber Dragon}
expect: {value: 4200}
---
id: edison-megamorph-halves-the-opponents-stardust-dragon-while-its-own-controller-has-more-life
title: Megamorph halves the opponent's Stardust Dragon while its own controller has more life
question: I have 8000 life against 5000, and equip my Megamorph to my opponent's Stardust Dragon. What is its ATK?
asks: {atk: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/megamorph.html
A: {hand: [Megamorph]}
B: {life: 5000, monsters: [Stardust Dragon]}
play:
  - {activate: Megamorph, target: Stardust Dragon}
expect: {value: 1250}
---
id: edison-kalut-may-raise-an-attacker-past-messenger-of-peace
title: Kalut may raise an attacker past Messenger of Peace
question: Blackwing - Gale the Whirlwind attacks under Messenger of Peace, and I use Blackwing - Kalut the Moon Shadow in the damage step. Does the attack go through and destroy Gene-Warped Warwolf?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: battle
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {attack: Gale, target: Gene-Warped Warwolf}
  - {activate: Kalut}
expect: {answer: yes}
---
id: edison-metal-reflect-slime-is-still-a-trap-that-mystical-space-typhoon-can-target
title: Metal Reflect Slime is still a trap that Mystical Space Typhoon can target
question: My opponent's Metal Reflect Slime is on the field as a monster. Can Mystical Space Typhoon target it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/metal-reflect-slime.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Metal Reflect Slime]}
play:
  - {activate: Metal Reflect Slime}
  - resolve
  - {activate: Mystical Space Typhoon, target: Metal Reflect Slime}
expect: {answer: yes}
---
id: edison-royal-decree-sends-metal-reflect-slime-back-to-the-spell-and-trap-zone
title: Royal Decree sends Metal Reflect Slime back to the spell and trap zone
question: My Metal Reflect Slime is on the field as a monster when my opponent activates Royal Decree. Where does the Slime end up?
asks: {where: Metal Reflect Slime}
ruleset: edison
source: https://edisonrul.ing/cards/m/metal-reflect-slime.html
A: {spells: [Metal Reflect Slime]}
B: {spells: [Royal Decree]}
play:
  - {activate: Metal Reflect Slime}
  - resolve
  - {activate: Royal Decree}
expect: {value: spells}
---
id: edison-a-trap-monster-keeps-its-spell-and-trap-zone-in-use
title: A trap monster keeps its spell and trap zone in use
question: Metal Reflect Slime is in my monster zone, and I have four other cards in my spell and trap zones. Can I set another trap?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/metal-reflect-slime.html
A: {hand: [Mirror Force], spells: [Metal Reflect Slime, Jar of Greed, Jar of Greed, Trap Hole, Trap Hole]}
play:
  - {activate: Metal Reflect Slime}
  - resolve
  - {set: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-stratos-taken-with-mind-control-cannot-be-tributed-even-face-down
title: Stratos taken with Mind Control cannot be tributed even face-down
question: I take Elemental HERO Stratos with Mind Control and turn it face-down with Book of Moon. Can I tribute it for Caius the Shadow Monarch?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control, Book of Moon, Caius the Shadow Monarch]}
B: {monsters: [Elemental HERO Stratos]}
play:
  - {activate: Mind Control, target: Stratos}
  - resolve
  - {activate: Book of Moon, target: Stratos}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Stratos}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-mind-crush-cannot-name-a-searched-card-while-its-player-has-no-hand
title: Mind Crush cannot name a searched card while its player has no hand
question: My opponent searches with Elemental HERO Stratos, and I have no cards in my hand. Can I activate Mind Crush to name the searched card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
turn: B
A: {spells: [Mind Crush]}
B: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Sparkman, 10]}
play:
  - {summon: Stratos}
  - {activate: Stratos, effect: 2, choose: Elemental HERO Sparkman}
  - resolve
  - {activate: Mind Crush, choose: Elemental HERO Sparkman}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-the-hand-is-not-shown-after-mind-crush-has-hit-gorz
title: The hand is not shown after Mind Crush has hit Gorz
question: My Mind Crush names Gorz the Emissary of Darkness, and my opponent discards one. Must they show the rest of their hand?
asks: {verifies: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-crush.html
A: {hand: [Mystical Elf], spells: [Mind Crush]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian]}
play:
  - {activate: Mind Crush, choose: Gorz the Emissary of Darkness}
expect: {answer: no}
---
id: edison-mist-wurm-must-return-absolute-zero-if-it-is-the-opponents-only-card
title: Mist Wurm must return Absolute Zero if it is the opponent's only card
question: I synchro summon Mist Wurm, and my opponent's only card is Elemental HERO Absolute Zero. Must Mist Wurm target it although I would rather not?
asks: {targeted: Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
A: {monsters: [Krebons, Celtic Guardian, Giant Soldier of Stone], extra: [Mist Wurm]}
B: {monsters: [Elemental HERO Absolute Zero]}
play:
  - {special_summon: Mist Wurm, cost: [Krebons, Celtic Guardian, Giant Soldier of Stone]}
expect: {answer: yes}
---
id: edison-mist-wurm-must-return-stratos-if-it-is-the-opponents-only-card
title: Mist Wurm must return Stratos if it is the opponent's only card
question: I synchro summon Mist Wurm, and my opponent's only card is Elemental HERO Stratos. Is it returned to the hand although I would rather leave it?
asks: {to-hand: Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
A: {monsters: [Krebons, Celtic Guardian, Giant Soldier of Stone], extra: [Mist Wurm]}
B: {monsters: [Elemental HERO Stratos]}
play:
  - {special_summon: Mist Wurm, cost: [Krebons, Celtic Guardian, Giant Soldier of Stone]}
expect: {answer: yes}
---
id: edison-mist-wurm-must-return-sangan-if-it-is-the-opponents-only-card
title: Mist Wurm must return Sangan if it is the opponent's only card
question: I synchro summon Mist Wurm, and my opponent's only card is Sangan. Is it returned to the hand although I would rather leave it?
asks: {to-hand: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
A: {monsters: [Krebons, Celtic Guardian, Giant Soldier of Stone], extra: [Mist Wurm]}
B: {monsters: [Sangan]}
play:
  - {special_summon: Mist Wurm, cost: [Krebons, Celtic Guardian, Giant Soldier of Stone]}
expect: {answer: yes}
---
id: edison-mist-wurms-trigger-is-link-1-and-torrential-tribute-link-2
title: Mist Wurm's trigger is link 1 and Torrential Tribute link 2
question: I synchro summon Mist Wurm, and my opponent answers with Torrential Tribute. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
A: {monsters: [Krebons, Celtic Guardian, Giant Soldier of Stone], extra: [Mist Wurm]}
B: {spells: [Torrential Tribute, Mirror Force]}
play:
  - {special_summon: Mist Wurm, cost: [Krebons, Celtic Guardian, Giant Soldier of Stone]}
  - {activate: Mist Wurm, target: Mirror Force}
  - {activate: Torrential Tribute}
expect: {value: [Mist Wurm, Torrential Tribute]}
---
id: edison-mobius-destroys-its-other-target-when-a-targeted-jar-of-greed-is-chained
title: Mobius destroys its other target when a targeted Jar of Greed is chained
question: Mobius the Frost Monarch targets two set cards, and my opponent chains one of them, Jar of Greed. Is the other still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Jar of Greed, Mirror Force]}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-mobius-summoned-through-mausoleum-of-the-emperor-is-not-tribute-summoned
title: Mobius summoned through Mausoleum of the Emperor is not tribute summoned
question: I pay 1000 life for Mausoleum of the Emperor to summon Mobius the Frost Monarch. Can Mobius destroy two spells or traps?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {hand: [Mobius the Frost Monarch], spells: [{card: Mausoleum of the Emperor, position: face-up}]}
B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {activate: Mausoleum of the Emperor, effect: one, choose: Mobius the Frost Monarch}
  - {activate: Mobius the Frost Monarch, target: [Jar of Greed, Mirror Force]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-royal-oppression-may-negate-monster-gate
title: Royal Oppression may negate Monster Gate
question: I activate Monster Gate. Can my opponent negate it with a face-up Royal Oppression?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-gate.html
A: {monsters: [Celtic Guardian], hand: [Monster Gate], deck: [Summoned Skull, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
  - {activate: Royal Oppression}
expect: {answer: yes}
---
id: edison-a-spirit-monster-that-monster-gate-finds-goes-to-the-graveyard
title: A spirit monster that Monster Gate finds goes to the graveyard
question: The first monster that Monster Gate finds is Tsukuyomi. Where does it go?
asks: {where: Tsukuyomi}
ruleset: edison
source: https://edisonrul.ing/cards/m/monster-gate.html
A: {monsters: [Celtic Guardian], hand: [Monster Gate], deck: [Tsukuyomi, Summoned Skull, 10]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-montage-dragon-has-0-atk-after-it-was-turned-face-down
title: Montage Dragon has 0 ATK after it was turned face-down
question: Montage Dragon is summoned with 6000 ATK and turned face-down by Book of Moon. I flip summon it in my next turn. What is its ATK?
asks: {atk: Montage Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/montage-dragon.html
A: {hand: [Montage Dragon, Blue-Eyes White Dragon, Summoned Skull, Summoned Skull]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: Montage Dragon, cost: [Blue-Eyes White Dragon, Summoned Skull, Summoned Skull]}
  - {activate: Book of Moon, target: Montage Dragon}
  - {phase: main}
  - {phase: main}
  - {flip_summon: Montage Dragon}
expect: {value: 0}
---
id: edison-moon-dragon-quilla-gains-nothing-if-the-attacker-has-left-the-field
title: Moon Dragon Quilla gains nothing if the attacker has left the field
question: Goyo Guardian attacks my Moon Dragon Quilla, and my opponent chains Compulsory Evacuation Device on their own Goyo to Quilla's effect. How much life do I gain?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/moon-dragon-quilla.html
turn: B
phase: battle
A: {monsters: [Moon Dragon Quilla]}
B: {monsters: [Goyo Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {attack: Goyo Guardian, target: Moon Dragon Quilla}
  - {activate: Moon Dragon Quilla}
  - {activate: Compulsory Evacuation Device, target: Goyo Guardian}
expect: {value: 0}
---
id: edison-moray-of-greed-does-nothing-after-mind-crush-takes-one-of-two-water-monsters
title: Moray of Greed does nothing after Mind Crush takes one of two WATER monsters
question: I activate Moray of Greed with just two WATER monsters in my hand, and my opponent chains Mind Crush and hits one. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
A: {hand: [Moray of Greed, 7 Colored Fish, Great White]}
B: {hand: [Celtic Guardian], spells: [Mind Crush]}
play:
  - {activate: Moray of Greed}
  - {activate: Mind Crush, choose: Great White}
expect: {answer: no}
---
id: edison-moray-of-greed-does-nothing-after-trap-dustshoot-takes-one-of-two-water-monsters
title: Moray of Greed does nothing after Trap Dustshoot takes one of two WATER monsters
question: I activate Moray of Greed with just two WATER monsters among four cards in my hand, and my opponent chains Trap Dustshoot and takes one. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
A: {hand: [Moray of Greed, 7 Colored Fish, Great White, Celtic Guardian, Mystical Elf]}
B: {spells: [Trap Dustshoot]}
play:
  - {activate: Moray of Greed}
  - {activate: Trap Dustshoot, choose: Great White}
expect: {answer: no}
---
id: edison-a-synchro-monster-does-not-count-for-the-second-morphing-jar
title: A synchro monster does not count for the second Morphing Jar
question: "My opponent flips Morphing Jar #2 while Stardust Dragon is my only monster. Do I dig for a monster and summon it?"
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
turn: B
A: {monsters: [Stardust Dragon], deck: [Celtic Guardian, 10]}
B: {monsters: [{card: "Morphing Jar #2", position: set}], deck: [Mystical Elf]}
play:
  - {flip_summon: "Morphing Jar #2", choose: Mystical Elf}
expect: {answer: no}
---
id: edison-only-monsters-shuffled-into-the-main-deck-count-for-the-second-morphing-jar
title: Only monsters shuffled into the main deck count for the second Morphing Jar
question: "I attack Morphing Jar #2 while I control Stardust Dragon, two Sheep Tokens and Sangan. How many monsters do I get from my deck?"
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A:
  monsters: [Stardust Dragon, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, Sangan]
  deck: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf]
B: {monsters: [{card: "Morphing Jar #2", position: set}]}
play:
  - {attack: Stardust Dragon, target: "Morphing Jar #2", choose: Celtic Guardian}
expect: {value: 1}
---
id: edison-my-body-as-a-shield-may-answer-the-effect-of-a-face-up-blaze-accelerator
title: My Body as a Shield may answer the effect of a face-up Blaze Accelerator
question: My opponent uses the effect of a Blaze Accelerator that is already face-up on my monster. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
turn: B
A: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
B: {hand: [Volcanic Shell], spells: [{card: Blaze Accelerator, position: face-up}]}
play:
  - {activate: Blaze Accelerator, target: Celtic Guardian}
  - {activate: My Body as a Shield}
expect: {answer: yes}
---
id: edison-my-body-as-a-shield-cannot-answer-deck-devastation-virus-for-a-set-sangan
title: My Body as a Shield cannot answer Deck Devastation Virus for a set Sangan
question: Deck Devastation Virus is activated while the other player's only monster is a face-down Sangan. Can that player chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [{card: Sangan, position: set}], spells: [My Body as a Shield]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-mystic-swordsman-lv2-does-not-level-up-for-a-monster-that-its-effect-destroyed
title: Mystic Swordsman LV2 does not level up for a monster that its effect destroyed
question: Mystic Swordsman LV2 attacks a set monster and destroys it by its effect. Can I summon Mystic Swordsman LV4 in that end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
phase: battle
A: {monsters: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4, 10]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: Mystical Elf}
  - {phase: end}
  - {activate: Mystic Swordsman LV2, effect: 2, choose: Mystic Swordsman LV4}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-mystic-tomato-given-away-with-creature-swap-searches-for-its-owner
title: Mystic Tomato given away with Creature Swap searches for its owner
question: I give my opponent Mystic Tomato with Creature Swap and then destroy it by battle. Can I use its effect to summon from my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
A: {monsters: [Mystic Tomato], hand: [Creature Swap], deck: [Sangan, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, by: A, choose: Sangan}
expect: {answer: yes}
---
id: edison-necro-gardna-cannot-be-banished-in-its-owners-turn-to-make-room-for-dark-armed-dragon
title: Necro Gardna cannot be banished in its owner's turn to make room for Dark Armed Dragon
question: I hold Dark Armed Dragon and have four DARK monsters in my graveyard. Can I banish Necro Gardna by its effect in my own turn to get down to three?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
A: {hand: [Dark Armed Dragon], graveyard: [Necro Gardna, Summoned Skull, Dark Magician, Archfiend Soldier]}
play:
  - {activate: Necro Gardna}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-necroface-banishes-all-of-a-deck-that-has-fewer-than-five-cards
title: Necroface banishes all of a deck that has fewer than five cards
question: Necroface is banished while my deck has three cards. How many cards are left in my deck?
asks: {count: deck, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/n/necroface.html
A: {graveyard: [Necroface], deck: 3}
B: {hand: [D.D. Crow]}
play:
  - {activate: D.D. Crow, target: Necroface}
expect: {value: 0}
---
id: edison-goyo-guardian-takes-gravekeepers-spy-under-necrovalley
title: Goyo Guardian takes Gravekeeper's Spy under Necrovalley
question: My Goyo Guardian destroys Gravekeeper's Spy by battle while Necrovalley is face-up. Do I get to summon the Spy?
asks: {summoned: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/n/necrovalley.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [{card: Gravekeeper's Spy, position: defense}], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {attack: Goyo Guardian, target: Gravekeeper's Spy}
  - {activate: Goyo Guardian}
expect: {answer: yes}
---
id: edison-a-player-whose-deck-needle-worm-empties-does-not-lose-at-once
title: A player whose deck Needle Worm empties does not lose at once
question: My Needle Worm sends the last four cards of my opponent's deck to the graveyard. Do I win on the spot?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/n/needle-worm.html
A: {monsters: [{card: Needle Worm, position: set}]}
B: {deck: 4}
play:
  - {flip_summon: Needle Worm}
expect: {answer: no}
---
id: edison-grand-mole-returns-a-set-gravekeepers-spy-before-it-is-flipped
title: Grand Mole returns a set Gravekeeper's Spy before it is flipped
question: Neo-Spacian Grand Mole attacks my set Gravekeeper's Spy and uses its effect. Does the Spy's flip effect activate?
asks: {activates: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
turn: B
phase: battle
A: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Guard, 10]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Gravekeeper's Spy}
  - {activate: Neo-Spacian Grand Mole}
expect: {answer: no}
---
id: edison-nightmare-wheel-may-target-a-face-down-monster
title: Nightmare Wheel may target a face-down monster
question: My opponent's only monster is face-down. Can I activate Nightmare Wheel on it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {spells: [Nightmare Wheel]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Nightmare Wheel, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-nimble-momonga-given-away-with-creature-swap-works-for-its-owner
title: Nimble Momonga given away with Creature Swap works for its owner
question: I give my opponent Nimble Momonga with Creature Swap and then destroy it by battle. Am I the one who gains the life and summons the copies?
asks: {all: [{gains-life: A}, {summons: A}]}
ruleset: edison
source: https://edisonrul.ing/cards/n/nimble-momonga.html
A: {monsters: [{card: Nimble Momonga, id: given}], hand: [Creature Swap], deck: [{card: Nimble Momonga, id: copy}, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: given}
  - {activate: given, by: A, choose: copy}
expect: {answer: yes}
---
id: edison-nobleman-of-crossout-does-nothing-to-a-monster-that-ceasefire-turns-face-up
title: Nobleman of Crossout does nothing to a monster that Ceasefire turns face-up
question: Nobleman of Crossout targets my opponent's set monster, and they chain Ceasefire. Is the monster destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Ceasefire]}
play:
  - {activate: Nobleman of Crossout, target: Mystical Elf}
  - {activate: Ceasefire}
expect: {answer: no}
---
id: edison-nobleman-of-crossout-banishes-no-ryko-after-ceasefire-turns-its-target-face-up
title: Nobleman of Crossout banishes no Ryko after Ceasefire turns its target face-up
question: Nobleman of Crossout targets my set Ryko, Lightsworn Hunter, and I chain Ceasefire. Is Ryko or its copy in my deck banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
turn: B
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set, id: target}], spells: [Ceasefire], deck: ["Ryko, Lightsworn Hunter", 10]}
B: {hand: [Nobleman of Crossout]}
play:
  - {activate: Nobleman of Crossout, target: target}
  - {activate: Ceasefire}
expect: {answer: no}
---
id: edison-oilman-cannot-equip-itself-in-the-battle-phase
title: Oilman cannot equip itself in the battle phase
question: I control Oilman and Cyber Dragon in my battle phase. Can Oilman equip itself to Cyber Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/o/oilman.html
phase: battle
A: {monsters: [Oilman, Cyber Dragon]}
play:
  - {activate: Oilman, target: Cyber Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-peten-tributed-for-cannon-soldier-misses-the-timing
title: Peten tributed for Cannon Soldier misses the timing
question: I tribute Peten the Dark Clown for Cannon Soldier's effect. Can I summon another Peten from my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {monsters: [Cannon Soldier, {card: Peten the Dark Clown, id: first}], deck: [Peten the Dark Clown, 10]}
play:
  - {activate: Cannon Soldier, cost: first}
  - {activate: first}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-peten-discarded-by-card-destruction-misses-the-timing
title: Peten discarded by Card Destruction misses the timing
question: Card Destruction discards my Peten the Dark Clown, and then I draw. Can Peten summon another from my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {hand: [Card Destruction, {card: Peten the Dark Clown, id: first}], deck: [10, Peten the Dark Clown]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Card Destruction}
  - {activate: first}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-wind-blast-cannot-target-an-activated-normal-spell
title: Wind Blast cannot target an activated normal spell
question: My opponent activates Upstart Goblin. Can I chain Phoenix Wing Wind Blast to put Upstart Goblin on top of their deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
turn: B
A: {hand: [Celtic Guardian], spells: [Phoenix Wing Wind Blast]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
  - {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Upstart Goblin}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-pikerus-circle-of-enchantment-lasts-through-the-end-phase
title: Pikeru's Circle of Enchantment lasts through the end phase
question: I activate Pikeru's Circle of Enchantment in my opponent's main phase. How much damage do I take from their Solar Flare Dragon in that end phase?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/pikerus-circle-of-enchantment.html
turn: B
A: {spells: [Pikeru's Circle of Enchantment]}
B: {monsters: [Solar Flare Dragon]}
play:
  - {activate: Pikeru's Circle of Enchantment}
  - {phase: draw}
expect: {value: 0}
