# Disputes that players ask about in Edison (TCG, April 2010), on cards from D to G.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-skill-drain-does-not-let-debris-dragon-make-a-synchro-that-is-no-dragon
title: Skill Drain does not let Debris Dragon make a synchro that is no Dragon
question: Skill Drain is face-up. Can Debris Dragon and a level 2 monster be used to synchro summon Goyo Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
A: {monsters: [Debris Dragon, Ojama Yellow], spells: [{card: Skill Drain, position: face-up}], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Debris Dragon, Ojama Yellow]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-deck-devastation-virus-checks-draws-until-the-end-of-the-opponents-third-turn
title: Deck Devastation Virus checks draws until the end of the opponent's third turn
question: I activate Deck Devastation Virus in my own turn, and my opponent draws a small monster in each of their next four turns. How many of them are destroyed before it wears off?
asks: {how-many: {destroyed: any}}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {deck: [Celtic Guardian, Mystical Elf, Ojama Yellow, Ojama Green, 10]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 3, B: {hand: [Ojama Green]}}
---
id: edison-deck-devastation-virus-does-not-check-a-d-d-warrior-lady-that-is-searched-for
title: Deck Devastation Virus does not check a D.D. Warrior Lady that is searched for
question: Deck Devastation Virus resolved against me last turn. I add D.D. Warrior Lady to my hand with Reinforcement of the Army. Is she destroyed?
asks: {destroyed: D.D. Warrior Lady, from-play: 4}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Reinforcement of the Army], deck: [Gene-Warped Warwolf, D.D. Warrior Lady, 10]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {phase: draw}
  - {phase: main}
  - {activate: Reinforcement of the Army, choose: D.D. Warrior Lady}
expect: {answer: no, B: {hand: [Gene-Warped Warwolf, D.D. Warrior Lady]}}
---
id: edison-an-exiled-force-that-is-added-to-the-hand-not-drawn-survives-deck-devastation-virus
title: An Exiled Force that is added to the hand, not drawn, survives Deck Devastation Virus
question: Deck Devastation Virus still applies to me from last turn, and Reinforcement of the Army finds Exiled Force. Is Exiled Force destroyed?
asks: {destroyed: Exiled Force, from-play: 4}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Reinforcement of the Army], deck: [Gene-Warped Warwolf, Exiled Force, 10]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {phase: draw}
  - {phase: main}
  - {activate: Reinforcement of the Army, choose: Exiled Force}
expect: {answer: no, B: {hand: [Gene-Warped Warwolf, Exiled Force]}}
---
id: edison-two-set-rykos-are-not-enough-for-starlight-road-against-deck-devastation-virus
title: Two set Rykos are not enough for Starlight Road against Deck Devastation Virus
question: My opponent activates Deck Devastation Virus while I control only two face-down copies of Ryko. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
turn: B
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, {card: "Ryko, Lightsworn Hunter", position: set}], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-dekoichi-counts-bokoichi-on-resolution
title: Dekoichi counts Bokoichi on resolution
question: I flip summon Dekoichi beside one face-up Bokoichi, and Raigeki Break is chained to destroy Bokoichi. How many cards do I draw?
asks: {how-many: {draws: A}}
ruleset: edison
source: https://edisonrul.ing/cards/d/dekoichi-the-battlechanted-locomotive.html
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Bokoichi the Freightening Car]}
B: {hand: [Celtic Guardian], spells: [Raigeki Break]}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Raigeki Break, target: Bokoichi the Freightening Car, cost: Celtic Guardian}
expect: {value: 1, A: {deck: 19}}
---
id: edison-delta-crow-needs-its-three-blackwings-only-on-activation
title: Delta Crow needs its three Blackwings only on activation
question: With exactly three Blackwings I activate Delta Crow - Anti Reverse from my hand, and Book of Moon is chained on one of them. Is my opponent's other set card still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind], hand: [Delta Crow - Anti Reverse]}
B: {spells: [Book of Moon, Mirror Force]}
play:
  - {activate: Delta Crow - Anti Reverse}
  - {activate: Book of Moon, target: Blackwing - Shura the Blue Flame}
expect: {answer: yes}
---
id: edison-a-call-of-the-haunted-that-is-chained-to-delta-crow-is-face-up-and-survives
title: A Call of the Haunted that is chained to Delta Crow is face-up and survives
question: My opponent chains a set Call of the Haunted to my Delta Crow - Anti Reverse. Is Call of the Haunted destroyed?
asks: {destroyed: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Delta Crow - Anti Reverse]}
B: {spells: [Call of the Haunted, Mirror Force], graveyard: [Celtic Guardian]}
play:
  - {activate: Delta Crow - Anti Reverse}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: no, B: {monsters: [Celtic Guardian], spells: [Call of the Haunted]}}
---
id: edison-delta-crow-destroys-only-the-cards-that-are-still-set-when-it-resolves
title: Delta Crow destroys only the cards that are still set when it resolves
question: My opponent has three set cards and chains one of them, Threatening Roar, to Delta Crow - Anti Reverse. How many cards are destroyed?
asks: {how-many: {destroyed: any}}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Delta Crow - Anti Reverse]}
B: {spells: [Threatening Roar, Mirror Force, Sakuretsu Armor]}
play:
  - {activate: Delta Crow - Anti Reverse}
  - {activate: Threatening Roar}
expect: {value: 2}
---
id: edison-advanced-ritual-art-can-summon-demise-though-demise-names-end-of-the-world
title: Advanced Ritual Art can summon Demise, though Demise names End of the World
question: Can I ritual summon Demise, King of Armageddon with Advanced Ritual Art in place of End of the World?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/demise-king-of-armageddon.html
A: {hand: [Advanced Ritual Art, "Demise, King of Armageddon"], deck: [Celtic Guardian, Gene-Warped Warwolf, 10]}
play:
  - {activate: Advanced Ritual Art, choose: ["Demise, King of Armageddon", Celtic Guardian, Gene-Warped Warwolf]}
expect: {answer: yes, A: {monsters: ["Demise, King of Armageddon"]}}
---
id: edison-des-frogs-trigger-is-link-1-and-torrential-tribute-link-2
title: Des Frog's trigger is link 1 and Torrential Tribute link 2
question: I tribute summon Des Frog with two T.A.D.P.O.L.E. in my graveyard and use its effect. My opponent activates Torrential Tribute. What is the order of the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/des-frog.html
A: {monsters: [Celtic Guardian], hand: [Des Frog], graveyard: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.], deck: [Des Frog, Des Frog, 10]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Des Frog, tribute: Celtic Guardian}
  - {activate: Des Frog, choose: [Des Frog, Des Frog]}
  - {activate: Torrential Tribute}
expect: {value: [Des Frog, Torrential Tribute]}
---
id: edison-dasher-cannot-tribute-itself-for-its-own-atk-gain
title: Dasher cannot tribute itself for its own ATK gain
question: Can Destiny HERO - Dasher tribute itself to pay for its gain of 1000 ATK?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-dasher.html
A: {monsters: [Destiny HERO - Dasher, Celtic Guardian]}
play:
  - {activate: Destiny HERO - Dasher, effect: gain, cost: Destiny HERO - Dasher}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-the-turn-players-dasher-is-link-1-and-drastic-drop-off-link-2
title: The turn player's Dasher is link 1 and Drastic Drop Off link 2
question: With Destiny HERO - Dasher in my graveyard I draw a monster for my turn and want to summon it. My opponent has Drastic Drop Off. What is the order of the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-dasher.html
turn: B
phase: end
A: {graveyard: [Destiny HERO - Dasher], deck: [Summoned Skull, 10]}
B: {spells: [Drastic Drop Off]}
play:
  - {phase: draw}
  - {activate: Destiny HERO - Dasher}
  - {activate: Drastic Drop Off}
expect: {value: [Destiny HERO - Dasher, Drastic Drop Off], A: {monsters: [], graveyard: [Destiny HERO - Dasher, Summoned Skull]}}
---
id: edison-destiny-draw-through-diamond-dude-needs-no-discard
title: Destiny Draw through Diamond Dude needs no discard
question: Destiny HERO - Diamond Dude sent Destiny Draw last turn. Do I have to discard a Destiny HERO when I use its effect?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], hand: [Destiny HERO - Malicious], deck: [Destiny Draw, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf, 10]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Destiny Draw}
expect: {answer: no, A: {hand: [Destiny HERO - Malicious, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-the-spell-that-diamond-dude-sent-can-be-used-after-diamond-dude-has-left-the-field
title: The spell that Diamond Dude sent can be used after Diamond Dude has left the field
question: Destiny HERO - Diamond Dude sends Destiny Draw and is destroyed by battle in my opponent's turn. Can I still use the effect and draw two cards in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Destiny Draw, Celtic Guardian, Summoned Skull, Mystical Elf, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: main}
  - {activate: Destiny Draw}
expect: {answer: yes, A: {hand: [Celtic Guardian, Summoned Skull, Mystical Elf]}}
---
id: edison-a-destiny-draw-that-is-banished-after-diamond-dude-sent-it-cannot-be-used
title: A Destiny Draw that is banished after Diamond Dude sent it cannot be used
question: Destiny HERO - Diamond Dude sends Destiny Draw, and D.D. Crow banishes it before my next turn. Can I still use it to draw two cards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Destiny Draw, 10]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {activate: D.D. Crow, target: Destiny Draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Destiny Draw}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-doom-lords-monster-goes-to-the-graveyard-if-it-has-no-zone-to-return-to
title: Doom Lord's monster goes to the graveyard if it has no zone to return to
question: The monster that Destiny HERO - Doom Lord banished is due to return, but all five of its player's monster zones are full. Does it go to the graveyard?
asks: {to-graveyard: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Scapegoat]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Scapegoat}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-no-monster-can-attack-in-the-turn-of-doom-lords-effect
title: No monster can attack in the turn of Doom Lord's effect
question: Destiny HERO - Doom Lord banishes a monster in my main phase 1. Can another of my monsters attack in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-an-attack-that-necro-gardna-negated-still-rules-out-doom-lords-effect
title: An attack that Necro Gardna negated still rules out Doom Lord's effect
question: Necro Gardna negates my attack. Can I use the effect of Destiny HERO - Doom Lord in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
phase: battle
A: {monsters: [Destiny HERO - Doom Lord, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], graveyard: [Necro Gardna]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Necro Gardna}
  - {phase: main2}
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-banished-stardust-dragon-returns-even-after-doom-lord-is-destroyed
title: A banished Stardust Dragon returns even after Doom Lord is destroyed
question: My opponent's Destiny HERO - Doom Lord banishes my Stardust Dragon, and I destroy Doom Lord by battle in the next turn. Does Stardust come back in their second standby phase?
asks: {where: Stardust Dragon, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
turn: B
A: {monsters: [Stardust Dragon, Gene-Warped Warwolf]}
B: {monsters: [Destiny HERO - Doom Lord]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Stardust Dragon}
  - {phase: draw}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Destiny HERO - Doom Lord}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-ignition-priority-after-a-summon-covers-malicious-in-the-graveyard
title: Ignition priority after a summon covers Malicious in the graveyard
question: I normal summon Elemental HERO Stratos and use neither of its effects. Can I banish Destiny HERO - Malicious from my graveyard with priority, before Bottomless Trap Hole is activated?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
A: {hand: [Elemental HERO Stratos], graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Malicious, 10]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Destiny HERO - Malicious, at: summon-response}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, chains: [[Destiny HERO - Malicious, Bottomless Trap Hole]]}
---
id: edison-plasmas-target-goes-to-the-graveyard-if-plasma-is-turned-face-down-in-response
title: Plasma's target goes to the graveyard if Plasma is turned face-down in response
question: Destiny HERO - Plasma targets my Stardust Dragon to equip it, and I chain Book of Moon on Plasma. Where does Stardust end up?
asks: {where: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
turn: B
A: {monsters: [Stardust Dragon], spells: [Book of Moon]}
B: {monsters: [Destiny HERO - Plasma]}
play:
  - {activate: Destiny HERO - Plasma, target: Stardust Dragon}
  - {activate: Book of Moon, target: Destiny HERO - Plasma}
expect: {value: graveyard}
---
id: edison-plasma-cannot-be-revived-even-after-a-proper-summon
title: Plasma cannot be revived even after a proper summon
question: Destiny HERO - Plasma is summoned with three tributes and destroyed by Mirror Force. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf], hand: [Destiny HERO - Plasma], spells: [Call of the Haunted]}
B: {spells: [Mirror Force]}
play:
  - {special_summon: Destiny HERO - Plasma, cost: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf]}
  - {phase: battle}
  - {attack: Destiny HERO - Plasma}
  - {activate: Mirror Force}
  - {phase: main2}
  - {activate: Call of the Haunted, target: Destiny HERO - Plasma}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-divine-wrath-cannot-answer-plasmas-continuous-negation
title: Divine Wrath cannot answer Plasma's continuous negation
question: "My opponent summons Destiny HERO - Plasma, which negates the effect of my Jinzo #7. Can I activate Divine Wrath against that negation?"
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
turn: B
A: {monsters: ["Jinzo #7"], hand: [Summoned Skull], spells: [Divine Wrath]}
B: {monsters: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf], hand: [Destiny HERO - Plasma]}
play:
  - {special_summon: Destiny HERO - Plasma, cost: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf]}
  - {activate: Divine Wrath, cost: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-wall-of-illusion-returns-the-attacker-before-destruction-punch-can-destroy-it
title: Wall of Illusion returns the attacker before Destruction Punch can destroy it
question: A weaker monster attacks my Wall of Illusion in defense position, and I want to use Destruction Punch. Is the attacker returned to the hand rather than destroyed?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/destruction-punch.html
turn: B
phase: battle
A: {monsters: [{card: Wall of Illusion, position: defense}], spells: [Destruction Punch]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Wall of Illusion}
  - {activate: Destruction Punch}
expect: {answer: yes, verdict: illegal, stopped_at: 2, B: {hand: [Celtic Guardian]}}
---
id: edison-heavy-storm-on-different-dimension-capsule-leaves-its-card-banished-for-good
title: Heavy Storm on Different Dimension Capsule leaves its card banished for good
question: Heavy Storm destroys my Different Dimension Capsule a turn after I activated it. Where is the chosen card after my second standby phase?
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule], deck: [Summoned Skull, 10]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Different Dimension Capsule, choose: Summoned Skull}
  - {phase: draw}
  - {phase: main}
  - {activate: Heavy Storm}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-amazoness-archers-does-not-let-other-monsters-attack-after-diffusion-wave-motion
title: Amazoness Archers does not let other monsters attack after Diffusion Wave-Motion
question: I use Diffusion Wave-Motion on Dark Magician, and Amazoness Archers answers its attack. Can my other monster attack, as Archers would have it do?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {monsters: [Dark Magician, Gene-Warped Warwolf], hand: [Diffusion Wave-Motion]}
B: {monsters: [Amazoness Paladin], spells: [Amazoness Archers]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Amazoness Paladin}
  - {activate: Amazoness Archers}
  - {attack: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-a-monster-that-the-opponents-macro-cosmos-banishes-in-place-of-destruction-allows-dimensional-inversion
title: A monster that the opponent's Macro Cosmos banishes in place of destruction allows Dimensional Inversion
question: Only my opponent controls Macro Cosmos. Their Smashing Ground destroys my monster, which is banished. Can I activate Dimensional Inversion?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-inversion.html
turn: B
A: {monsters: [Celtic Guardian], spells: [Dimensional Inversion]}
B: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Smashing Ground}
  - resolve
  - {activate: Dimensional Inversion, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-a-players-own-fiendish-chain-does-not-save-an-attacking-stratos-from-dimensional-prison
title: A player's own Fiendish Chain does not save an attacking Stratos from Dimensional Prison
question: Dimensional Prison answers the attack of my Elemental HERO Stratos, and I chain my own Fiendish Chain on Stratos. Is it still banished?
asks: {banished: Elemental HERO Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Elemental HERO Stratos], spells: [Fiendish Chain]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Elemental HERO Stratos}
  - {activate: Dimensional Prison}
  - {activate: Fiendish Chain, target: Elemental HERO Stratos}
expect: {answer: yes}
---
id: edison-disappear-cannot-take-a-monster-that-bazoo-has-already-banished-as-a-cost
title: Disappear cannot take a monster that Bazoo has already banished as a cost
question: Bazoo the Soul-Eater banishes a monster from the graveyard to gain ATK. Can I chain Disappear on that monster to stop the gain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/disappear.html
turn: B
A: {spells: [Disappear]}
B: {monsters: [Bazoo the Soul-Eater], graveyard: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Bazoo the Soul-Eater, cost: Celtic Guardian}
  - {activate: Disappear, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-disarm-needs-a-gladiator-beast-in-the-hand
title: Disarm needs a Gladiator Beast in the hand
question: I control a Gladiator Beast but have none in my hand. Can I activate Disarm against my opponent's spell?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/disarm.html
turn: B
A: {monsters: [Gladiator Beast Laquari], hand: [Celtic Guardian], spells: [Disarm]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Disarm}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-disc-fighter-does-not-destroy-a-set-monster-that-final-attack-orders-turns-to-attack-position
title: Disc Fighter does not destroy a set monster that Final Attack Orders turns to attack position
question: Disc Fighter attacks a set monster with 2000 DEF while Final Attack Orders is face-up. Does Disc Fighter's effect destroy it?
asks: {destroyed: Giant Soldier of Stone, by: effect}
ruleset: edison
source: https://edisonrul.ing/cards/d/disc-fighter.html
phase: battle
A: {monsters: [Disc Fighter], spells: [{card: Final Attack Orders, position: face-up}]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {attack: Disc Fighter, target: Giant Soldier of Stone}
expect: {answer: no, B: {monsters: [{card: Giant Soldier of Stone, position: attack}]}}
---
id: edison-discord-chained-to-urgent-tuning-leaves-the-materials-on-the-field
title: Discord chained to Urgent Tuning leaves the materials on the field
question: My opponent chains Discord to my Urgent Tuning. Are my synchro materials sent to the graveyard?
asks: {to-graveyard: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/discord.html
phase: battle
A: {monsters: [Krebons, Celtic Guardian], spells: [Urgent Tuning], extra: [Goyo Guardian]}
B: {spells: [Discord]}
play:
  - {activate: Urgent Tuning}
  - {activate: Discord}
expect: {answer: no, A: {monsters: [Krebons, Celtic Guardian]}}
---
id: edison-divine-wrath-can-negate-an-attacked-ryko-in-the-damage-step
title: Divine Wrath can negate an attacked Ryko in the damage step
question: I attack a set Ryko and its flip effect activates. Can I activate Divine Wrath in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: "Ryko, Lightsworn Hunter"}
  - {activate: "Ryko, Lightsworn Hunter", target: Gene-Warped Warwolf}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-djinn-releaser-cannot-be-banished-for-advanced-ritual-art
title: Djinn Releaser cannot be banished for Advanced Ritual Art
question: My deck has only five levels of normal monsters for Demise. Can I use Advanced Ritual Art and banish Djinn Releaser of Rituals from my graveyard for the other three?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Advanced Ritual Art, "Demise, King of Armageddon"], graveyard: [Djinn Releaser of Rituals], deck: [Curse of Dragon, 10]}
play:
  - {activate: Advanced Ritual Art}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-skill-drain-does-not-lift-djinn-releasers-ban-on-special-summons
title: Skill Drain does not lift Djinn Releaser's ban on special summons
question: My opponent ritual summons with Djinn Releaser of Rituals, and I then activate Skill Drain. Can I special summon again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
turn: B
A: {hand: [Cyber Dragon], spells: [Skill Drain]}
B: {hand: [Black Illusion Ritual, Relinquished], graveyard: [Djinn Releaser of Rituals]}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Djinn Releaser of Rituals]}
  - resolve
  - {activate: Skill Drain}
  - {phase: draw}
  - {phase: main}
  - {special_summon: Cyber Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-both-doomcaliber-knights-are-tributed-for-one-monster-effect
title: Both Doomcaliber Knights are tributed for one monster effect
question: Each player controls a Doomcaliber Knight, and I summon Elemental HERO Stratos and use its search. How many Knights are tributed?
asks: {how-many: {tributed: Doomcaliber Knight}}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Doomcaliber Knight], hand: [Elemental HERO Stratos], deck: [Destiny HERO - Malicious, 10]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: search}
expect: {value: 2, A: {monsters: [], hand: []}, B: {monsters: []}}
---
id: edison-doomcaliber-knight-joins-the-chain-before-book-of-moon-can
title: Doomcaliber Knight joins the chain before Book of Moon can
question: I summon Elemental HERO Stratos and search while my opponent controls Doomcaliber Knight. I also want Book of Moon on their other monster in that chain. What is the order?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Elemental HERO Stratos, Book of Moon], deck: [Destiny HERO - Malicious, 10]}
B: {monsters: [Doomcaliber Knight, Gene-Warped Warwolf]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: search}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: [Elemental HERO Stratos, Doomcaliber Knight, Book of Moon]}
---
id: edison-doomcaliber-knight-must-tribute-itself-even-for-sangans-search
title: Doomcaliber Knight must tribute itself even for Sangan's search
question: Sangan is sent to the graveyard and its search activates. I would rather keep my Doomcaliber Knight. Is it tributed anyway?
asks: {tributed: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
turn: B
A: {monsters: [Doomcaliber Knight]}
B: {monsters: [Sangan], hand: [Summoned Skull], deck: [Celtic Guardian, 10]}
play:
  - {summon: Summoned Skull, tribute: Sangan}
expect: {answer: yes}
---
id: edison-a-tributed-sangan-is-link-1-and-zaborg-link-2
title: A tributed Sangan is link 1 and Zaborg link 2
question: I tribute Sangan for Zaborg the Thunder Monarch. In what order do their effects go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Sangan], hand: [Zaborg the Thunder Monarch], deck: [Celtic Guardian, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Zaborg the Thunder Monarch, tribute: Sangan}
  - {activate: Zaborg the Thunder Monarch, target: Gene-Warped Warwolf}
expect: {value: [Sangan, Zaborg the Thunder Monarch]}
---
id: edison-an-attacking-sasuke-samurai-is-link-1-and-grand-mole-link-2
title: An attacking Sasuke Samurai is link 1 and Grand Mole link 2
question: "Sasuke Samurai #4 attacks a face-up Neo-Spacian Grand Mole, and both effects are used. What is the order of the chain?"
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
phase: battle
A: {monsters: ["Sasuke Samurai #4"]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: "Sasuke Samurai #4", target: Neo-Spacian Grand Mole}
  - {activate: Neo-Spacian Grand Mole}
expect: {value: ["Sasuke Samurai #4", Neo-Spacian Grand Mole]}
---
id: edison-the-zombie-is-destroyed-when-doomkaiser-dragon-is-returned-to-the-extra-deck
title: The Zombie is destroyed when Doomkaiser Dragon is returned to the extra deck
question: Doomkaiser Dragon has summoned Goblin Zombie from my opponent's graveyard. Compulsory Evacuation Device then returns the Dragon. Is Goblin Zombie destroyed?
asks: {destroyed: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {monsters: [Plaguespreader Zombie, Dragon Zombie, Skull Servant], extra: [Doomkaiser Dragon]}
B: {graveyard: [Goblin Zombie], spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Dragon Zombie, Skull Servant]}
  - {activate: Doomkaiser Dragon, target: Goblin Zombie}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
expect: {answer: yes}
---
id: edison-double-edged-sword-technique-still-summons-the-target-that-is-left
title: Double-Edged Sword Technique still summons the target that is left
question: Double-Edged Sword Technique targets two Six Samurai, and D.D. Crow banishes one of them. Is the other still summoned?
asks: {summoned: The Six Samurai - Irou}
ruleset: edison
source: https://edisonrul.ing/cards/d/double-edged-sword-technique.html
A: {spells: [Double-Edged Sword Technique], graveyard: [The Six Samurai - Zanji, The Six Samurai - Irou]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Double-Edged Sword Technique, target: [The Six Samurai - Zanji, The Six Samurai - Irou]}
  - {activate: D.D. Crow, target: The Six Samurai - Zanji}
  - {phase: draw}
expect: {answer: yes, A: {life: 6300}}
---
id: edison-double-tool-does-not-negate-sangan-in-the-graveyard
title: Double Tool does not negate Sangan in the graveyard
question: Power Tool Dragon with Double Tool C&D attacks and destroys Sangan. Does Sangan still search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/double-tool-cd.html
phase: battle
A: {monsters: [Power Tool Dragon], spells: [{card: Double Tool C&D, position: face-up, attached_to: Power Tool Dragon}]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
  - {attack: Power Tool Dragon, target: Sangan}
expect: {answer: yes, B: {hand: [Celtic Guardian]}}
---
id: edison-two-dreamsprites-redirect-an-attack-only-once
title: Two Dreamsprites redirect an attack only once
question: I control two copies of Dreamsprite and one is attacked. How many times is the attack redirected before damage is calculated?
asks: {how-many: {activates: Dreamsprite}}
ruleset: edison
source: https://edisonrul.ing/cards/d/dreamsprite.html
turn: B
phase: battle
A: {monsters: [Dreamsprite, Dreamsprite]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Dreamsprite}
expect: {value: 1, A: {life: 6900, monsters: [Dreamsprite]}}
---
id: edison-necrovalley-does-not-stop-drill-warrior-from-taking-back-a-monster
title: Necrovalley does not stop Drill Warrior from taking back a monster
question: Drill Warrior returns in my standby phase while Necrovalley is face-up. Do I add a monster from my graveyard to my hand?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Drill Warrior, effect: banish, choose: Celtic Guardian}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-a-dummy-golem-that-is-destroyed-by-battle-swaps-nothing
title: A Dummy Golem that is destroyed by battle swaps nothing
question: My set Dummy Golem is attacked and destroyed by battle. Do I still take one of my opponent's monsters?
asks: {changes-sides: any}
ruleset: edison
source: https://edisonrul.ing/cards/d/dummy-golem.html
turn: B
phase: battle
A: {monsters: [{card: Dummy Golem, position: set}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Gene-Warped Warwolf, target: Dummy Golem}
expect: {answer: no}
---
id: edison-dust-tornado-still-sets-a-card-when-its-target-is-chained
title: Dust Tornado still sets a card when its target is chained
question: My opponent chains the Jar of Greed that my Dust Tornado targets. Can I still set a card from my hand?
asks: {where: Mirror Force, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/dust-tornado.html
A: {spells: [Dust Tornado], hand: [Mirror Force]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Dust Tornado, target: Jar of Greed, choose: Mirror Force}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-dust-tornado-sets-nothing-when-the-opponents-mystical-space-typhoon-destroys-the-target-first
title: Dust Tornado sets nothing when the opponent's Mystical Space Typhoon destroys the target first
question: Dust Tornado targets a set card, and my opponent chains Mystical Space Typhoon to destroy that card themselves. Can I still set a trap from my hand?
asks: {where: Mirror Force, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/dust-tornado.html
A: {spells: [Dust Tornado], hand: [Mirror Force]}
B: {spells: [Sakuretsu Armor, Mystical Space Typhoon]}
play:
  - {activate: Dust Tornado, target: Sakuretsu Armor, choose: Mirror Force}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
expect: {answer: no}
---
id: edison-two-copies-of-absolute-zero-gain-nothing-from-each-other
title: Two copies of Absolute Zero gain nothing from each other
question: I control two copies of Elemental HERO Absolute Zero, and there is no other WATER monster on the field. What is the ATK of each?
asks: {atk: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [Elemental HERO Absolute Zero, Elemental HERO Absolute Zero]}
expect: {value: 2500}
---
id: edison-absolute-zero-does-not-trigger-when-it-leaves-the-field-face-down
title: Absolute Zero does not trigger when it leaves the field face-down
question: Book of Moon turns my Elemental HERO Absolute Zero face-down, and Nobleman of Crossout then banishes it. Does its effect activate?
asks: {activates: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
turn: B
A: {monsters: [Elemental HERO Absolute Zero]}
B: {monsters: [Celtic Guardian], hand: [Book of Moon, Nobleman of Crossout]}
play:
  - {activate: Book of Moon, target: Elemental HERO Absolute Zero}
  - resolve
  - {activate: Nobleman of Crossout, target: Elemental HERO Absolute Zero}
expect: {answer: no}
---
id: edison-starlight-road-negates-a-banished-absolute-zero-but-summons-no-stardust
title: Starlight Road negates a banished Absolute Zero but summons no Stardust
question: Bottomless Trap Hole banishes Elemental HERO Absolute Zero. I control two monsters and negate its effect with Starlight Road. Do I summon Stardust Dragon?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
turn: B
A: {monsters: [Celtic Guardian, Mystical Elf], spells: [Bottomless Trap Hole, Starlight Road], extra: [Stardust Dragon]}
B: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Treeborn Frog], extra: [Elemental HERO Absolute Zero]}
play:
  - {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
  - resolve
  - {activate: Bottomless Trap Hole}
  - resolve
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: no, A: {monsters: [Celtic Guardian, Mystical Elf]}}
---
id: edison-absolute-zero-gains-500-atk-for-each-of-the-opponents-frogs
title: Absolute Zero gains 500 ATK for each of the opponent's Frogs
question: I control Elemental HERO Absolute Zero, and my opponent has a face-up Treeborn Frog and Swap Frog. What is Absolute Zero's ATK?
asks: {atk: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
A: {monsters: [Elemental HERO Absolute Zero]}
B: {monsters: [Treeborn Frog, Swap Frog]}
expect: {value: 3500}
---
id: edison-gaia-cannot-be-revived-even-after-miracle-fusion-summoned-it
title: Gaia cannot be revived even after Miracle Fusion summoned it
question: Elemental HERO Gaia is summoned with Miracle Fusion and later destroyed. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Miracle Fusion], spells: [Call of the Haunted], graveyard: [Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Miracle Fusion, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Elemental HERO Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-gaia-gains-the-half-of-goyo-guardians-atk-that-it-takes-away
title: Gaia gains the half of Goyo Guardian's ATK that it takes away
question: Miracle Fusion summons Elemental HERO Gaia, which targets Goyo Guardian. What is Gaia's ATK in this turn?
asks: {atk: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Miracle Fusion, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
  - {activate: Elemental HERO Gaia, target: Goyo Guardian}
expect: {value: 3600}
---
id: edison-gaia-gains-the-half-of-stardust-dragons-atk-that-it-takes-away
title: Gaia gains the half of Stardust Dragon's ATK that it takes away
question: I fusion summon Elemental HERO Gaia and target Stardust Dragon. What is Gaia's ATK?
asks: {atk: Elemental HERO Gaia}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
A: {hand: [Polymerization, Elemental HERO Stratos, Celtic Guardian], extra: [Elemental HERO Gaia]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Gaia, Elemental HERO Stratos, Celtic Guardian]}
  - {activate: Elemental HERO Gaia, target: Stardust Dragon}
expect: {value: 3450}
---
id: edison-necroid-shamans-controller-picks-the-monster-that-comes-back-and-its-position
title: Necroid Shaman's controller picks the monster that comes back and its position
question: Elemental HERO Necroid Shaman destroys a monster. Can I, as its controller, choose to bring back that same monster in defense position?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-necroid-shaman.html
A: {hand: [Polymerization, Elemental HERO Wildheart, Elemental HERO Necroshade], extra: [Elemental HERO Necroid Shaman]}
B: {monsters: [Gene-Warped Warwolf], graveyard: [Summoned Skull]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Necroid Shaman, Elemental HERO Wildheart, Elemental HERO Necroshade]}
  - {activate: Elemental HERO Necroid Shaman, target: Gene-Warped Warwolf, choose: Gene-Warped Warwolf, position: defense}
expect: {answer: yes, B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}}
---
id: edison-stratos-misses-the-timing-when-call-of-the-haunted-revives-it-at-link-2
title: Stratos misses the timing when Call of the Haunted revives it at link 2
question: Mystical Space Typhoon targets another of my set cards, and I chain Call of the Haunted for Elemental HERO Stratos. Can Stratos search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
turn: B
A: {spells: [Call of the Haunted, Mirror Force], graveyard: [Elemental HERO Stratos], deck: [Destiny HERO - Malicious, 10]}
B: {hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Call of the Haunted, target: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, choose: Destiny HERO - Malicious}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-doriado-alone-supplies-the-four-attributes-for-fuh-rin-ka-zan
title: Doriado alone supplies the four attributes for Fuh-Rin-Ka-Zan
question: Elemental Mistress Doriado is the only monster on the field. Can I activate Fuh-Rin-Ka-Zan?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-mistress-doriado.html
A: {monsters: [Elemental Mistress Doriado], spells: [Fuh-Rin-Ka-Zan]}
play:
  - {activate: Fuh-Rin-Ka-Zan, effect: draw}
expect: {answer: yes}
---
id: edison-a-trap-monster-takes-a-monster-zone-and-still-blocks-its-spell-and-trap-zone
title: A trap monster takes a monster zone and still blocks its spell and trap zone
question: Embodiment of Apophis is in my monster zone, and I have four other set cards. Can I set a fifth in the zone that it came from?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
A: {spells: [Embodiment of Apophis, Mirror Force, Sakuretsu Armor, Jar of Greed, Waboku], hand: [Magic Cylinder]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {set: Magic Cylinder}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-emergency-provisions-cannot-pay-its-cost-under-banisher-of-the-light
title: Emergency Provisions cannot pay its cost under Banisher of the Light
question: My opponent controls Banisher of the Light and activates Heavy Storm. Can I chain Emergency Provisions?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
turn: B
A: {spells: [Emergency Provisions, Mirror Force]}
B: {monsters: [Banisher of the Light], hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
  - {activate: Emergency Provisions, cost: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-heavy-storm-still-resolves-after-it-is-sent-for-emergency-provisions
title: Heavy Storm still resolves after it is sent for Emergency Provisions
question: I activate Heavy Storm and chain Emergency Provisions, sending Heavy Storm for 1000 life. Does Heavy Storm still destroy my opponent's set card?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/e/emergency-provisions.html
A: {hand: [Heavy Storm, Emergency Provisions]}
B: {spells: [Mirror Force]}
play:
  - {activate: Heavy Storm}
  - {activate: Emergency Provisions, cost: Heavy Storm}
expect: {answer: yes, A: {life: 9000}}
---
id: edison-enemy-controller-does-not-take-a-goyo-guardian-that-is-turned-face-down-in-response
title: Enemy Controller does not take a Goyo Guardian that is turned face-down in response
question: I tribute a monster for Enemy Controller to take Goyo Guardian, and Book of Moon is chained on Goyo. Do I take it?
asks: {changes-sides: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Celtic Guardian], hand: [Enemy Controller]}
B: {monsters: [Goyo Guardian], spells: [Book of Moon]}
play:
  - {activate: Enemy Controller, target: Goyo Guardian, cost: Celtic Guardian}
  - {activate: Book of Moon, target: Goyo Guardian}
expect: {answer: no}
---
id: edison-the-tribute-for-enemy-controller-is-lost-when-book-of-moon-sets-its-target
title: The tribute for Enemy Controller is lost when Book of Moon sets its target
question: I tribute Treeborn Frog for Enemy Controller to take Caius the Shadow Monarch, and Book of Moon is chained on Caius. Do I take it?
asks: {changes-sides: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Treeborn Frog], hand: [Enemy Controller]}
B: {monsters: [Caius the Shadow Monarch], spells: [Book of Moon]}
play:
  - {activate: Enemy Controller, target: Caius the Shadow Monarch, cost: Treeborn Frog}
  - {activate: Book of Moon, target: Caius the Shadow Monarch}
expect: {answer: no, A: {monsters: []}}
---
id: edison-fusilier-dragon-set-without-a-tribute-pays-for-eradicator-epidemic-virus
title: Fusilier Dragon set without a tribute pays for Eradicator Epidemic Virus
question: I set Fusilier Dragon without tributes. Can I tribute it face-down for Eradicator Epidemic Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"], spells: [Eradicator Epidemic Virus]}
B: {spells: [Mirror Force]}
play:
  - {set: "Fusilier Dragon, the Dual-Mode Beast"}
  - {activate: Eradicator Epidemic Virus, cost: "Fusilier Dragon, the Dual-Mode Beast", choose: trap}
expect: {answer: yes}
---
id: edison-eradicator-epidemic-virus-does-not-check-a-spell-that-is-searched-for
title: Eradicator Epidemic Virus does not check a spell that is searched for
question: Eradicator Epidemic Virus has declared spells against me. I discard King of the Swamp to add Polymerization. Is Polymerization destroyed?
asks: {destroyed: Polymerization}
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
turn: B
A: {hand: [King of the Swamp], deck: [Celtic Guardian, Polymerization, 10]}
B: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
play:
  - {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: spell}
  - {phase: draw}
  - {phase: main}
  - {activate: King of the Swamp}
expect: {answer: no, A: {hand: [Celtic Guardian, Polymerization]}}
---
id: edison-dark-gaia-cannot-be-revived-even-after-dark-fusion-summoned-it
title: Dark Gaia cannot be revived even after Dark Fusion summoned it
question: Evil HERO Dark Gaia is summoned with Dark Fusion and later destroyed. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone], spells: [Call of the Haunted], extra: [Evil HERO Dark Gaia]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Evil HERO Dark Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-dark-gaias-attack-trigger-is-link-1-and-mirror-force-link-2
title: Dark Gaia's attack trigger is link 1 and Mirror Force link 2
question: Evil HERO Dark Gaia attacks and uses its effect to turn my defenders to attack position. I activate Mirror Force. What is the order of the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-dark-gaia.html
turn: B
A: {monsters: [{card: Mystical Elf, position: defense}], spells: [Mirror Force]}
B: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - {phase: battle}
  - {attack: Evil HERO Dark Gaia, target: Mystical Elf}
  - {activate: Evil HERO Dark Gaia}
  - {activate: Mirror Force}
expect: {value: [Evil HERO Dark Gaia, Mirror Force]}
---
id: edison-infernal-prodigy-draws-nothing-when-it-is-tributed-for-a-set
title: Infernal Prodigy draws nothing when it is tributed for a set
question: I tribute Evil HERO Infernal Prodigy to set Destiny HERO - Malicious. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious]}
play:
  - {set: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
  - {phase: draw}
expect: {answer: no}
---
id: edison-infernal-prodigy-draws-even-if-the-summoned-hero-has-left-the-field
title: Infernal Prodigy draws even if the summoned HERO has left the field
question: I tribute Evil HERO Infernal Prodigy for Evil HERO Malicious Edge, which Bottomless Trap Hole banishes. Do I still draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Evil HERO Malicious Edge]}
B: {monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
play:
  - {summon: Evil HERO Malicious Edge, tribute: Evil HERO Infernal Prodigy}
  - {activate: Bottomless Trap Hole}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-infernal-prodigy-draws-nothing-when-the-summon-of-malicious-edge-is-negated
title: Infernal Prodigy draws nothing when the summon of Malicious Edge is negated
question: I tribute Evil HERO Infernal Prodigy for Evil HERO Malicious Edge, and Solemn Judgment negates the summon. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Evil HERO Malicious Edge]}
B: {monsters: [Celtic Guardian], spells: [Solemn Judgment]}
play:
  - {summon: Evil HERO Malicious Edge, tribute: Evil HERO Infernal Prodigy}
  - {activate: Solemn Judgment}
  - {phase: draw}
expect: {answer: no}
---
id: edison-exodia-necross-does-not-get-back-the-atk-that-skill-drain-took
title: Exodia Necross does not get back the ATK that Skill Drain took
question: Exodia Necross has grown to 3300 ATK when Skill Drain is activated. I then destroy Skill Drain with Mystical Space Typhoon. What is its ATK?
asks: {atk: Exodia Necross}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodia-necross.html
turn: B
A: {monsters: [Exodia Necross], hand: [Mystical Space Typhoon], graveyard: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}
B: {spells: [Skill Drain]}
play:
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Skill Drain}
  - resolve
  - {activate: Mystical Space Typhoon, target: Skill Drain}
expect: {value: 1800}
---
id: edison-lord-of-d-does-not-protect-a-dragon-from-fairy-box-which-does-not-target
title: Lord of D. does not protect a Dragon from Fairy Box, which does not target
question: My Luster Dragon attacks beside Lord of D., and my opponent calls the coin of Fairy Box right. Does the Dragon's ATK become 0?
asks: {battles-with: Luster Dragon, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Lord of D., Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {activate: Fairy Box, toss: won}
expect: {answer: yes}
---
id: edison-two-copies-of-fairy-meteor-crush-pierce-only-once
title: Two copies of Fairy Meteor Crush pierce only once
question: Elemental HERO Stratos has two copies of Fairy Meteor Crush and attacks a Sheep Token in defense position. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Elemental HERO Stratos], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Elemental HERO Stratos}, {card: Fairy Meteor Crush, position: face-up, attached_to: Elemental HERO Stratos}]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {attack: Elemental HERO Stratos, target: Sheep Token}
expect: {value: 1800}
---
id: edison-each-fatal-abacus-deals-its-own-damage
title: Each Fatal Abacus deals its own damage
question: Two copies of Fatal Abacus are face-up, and I tribute one of my monsters. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fatal-abacus.html
A: {monsters: [Celtic Guardian], hand: [Summoned Skull]}
B: {spells: [{card: Fatal Abacus, position: face-up}, {card: Fatal Abacus, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
expect: {value: 1000}
---
id: edison-fatal-abacus-deals-no-damage-for-a-token
title: Fatal Abacus deals no damage for a token
question: A Sheep Token from my Scapegoat is destroyed while Fatal Abacus is face-up. Do I take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fatal-abacus.html
turn: B
A: {spells: [Scapegoat]}
B: {monsters: [Celtic Guardian], spells: [{card: Fatal Abacus, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Sheep Token}
expect: {answer: no}
---
id: edison-fiendish-chain-cannot-target-a-neos-alius-that-is-still-a-normal-monster
title: Fiendish Chain cannot target a Neos Alius that is still a normal monster
question: Elemental HERO Neos Alius has not had its gemini summon. Can Fiendish Chain target it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fiendish-chain.html
A: {spells: [Fiendish Chain]}
B: {monsters: [Elemental HERO Neos Alius]}
play:
  - {activate: Fiendish Chain, target: Elemental HERO Neos Alius}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-hyper-hammerhead-saved-by-fighting-spirit-still-returns-the-monster-that-it-battled
title: Hyper Hammerhead saved by Fighting Spirit still returns the monster that it battled
question: Hyper Hammerhead with Fighting Spirit loses a battle to Goyo Guardian, and Fighting Spirit is destroyed in its place. Where does Goyo end up?
asks: {where: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fighting-spirit.html
turn: B
phase: battle
A: {monsters: [Hyper Hammerhead], spells: [{card: Fighting Spirit, position: face-up, attached_to: Hyper Hammerhead}]}
B: {monsters: [Goyo Guardian]}
play:
  - {attack: Goyo Guardian, target: Hyper Hammerhead, choose: yes}
expect: {value: extra, A: {monsters: [Hyper Hammerhead], graveyard: [Fighting Spirit]}}
---
id: edison-fishborg-blaster-cannot-tune-with-caius-even-under-skill-drain
title: Fishborg Blaster cannot tune with Caius even under Skill Drain
question: Skill Drain is face-up. Can I synchro summon with Fishborg Blaster and Caius the Shadow Monarch, which is not WATER?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fishborg-blaster.html
A: {monsters: [Fishborg Blaster, Caius the Shadow Monarch], spells: [{card: Skill Drain, position: face-up}], extra: [Black Rose Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [Fishborg Blaster, Caius the Shadow Monarch]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-fissure-destroys-the-weakest-monster-that-is-still-face-up-when-it-resolves
title: Fissure destroys the weakest monster that is still face-up when it resolves
question: My opponent controls Sangan and Caius the Shadow Monarch, and chains Book of Moon on Sangan to my Fissure. Is Caius destroyed?
asks: {destroyed: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
A: {hand: [Fissure]}
B: {monsters: [Sangan, Caius the Shadow Monarch], spells: [Book of Moon]}
play:
  - {activate: Fissure}
  - {activate: Book of Moon, target: Sangan}
expect: {answer: yes, B: {monsters: [Sangan]}}
---
id: edison-five-headed-dragon-cannot-be-revived-even-after-future-fusion-summoned-it
title: Five-Headed Dragon cannot be revived even after Future Fusion summoned it
question: Future Fusion summoned my Five-Headed Dragon, which is then destroyed. Can Red-Eyes Darkness Metal Dragon bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/five-headed-dragon.html
A: {monsters: [Red-Eyes Darkness Metal Dragon], hand: [Future Fusion, Mystical Space Typhoon], deck: [Luster Dragon, Luster Dragon, Luster Dragon, Baby Dragon, Baby Dragon, 10], extra: [Five-Headed Dragon]}
play:
  - {activate: Future Fusion, choose: [Five-Headed Dragon, Luster Dragon, Luster Dragon, Luster Dragon, Baby Dragon, Baby Dragon]}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Future Fusion}
  - resolve
  - {activate: Red-Eyes Darkness Metal Dragon, choose: Five-Headed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 9}
---
id: edison-a-destroyed-sangan-is-link-1-and-the-optional-firedog-link-2
title: A destroyed Sangan is link 1 and the optional Firedog link 2
question: In my turn Flamvell Firedog destroys Sangan by battle, and I use its effect. What is the order of the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
  - {attack: Flamvell Firedog, target: Sangan}
  - {activate: Flamvell Firedog, choose: Flamvell Magician}
expect: {value: [Sangan, Flamvell Firedog]}
---
id: edison-a-flip-flop-frog-that-loses-its-battle-still-counts-itself
title: A Flip Flop Frog that loses its battle still counts itself
question: Blackwing - Shura the Blue Flame attacks my set Flip Flop Frog, my only Frog. Can its effect still return Shura to the hand?
asks: {to-hand: Blackwing - Shura the Blue Flame}
ruleset: edison
source: https://edisonrul.ing/cards/f/flip-flop-frog.html
turn: B
phase: battle
A: {monsters: [{card: Flip Flop Frog, position: set}]}
B: {monsters: [Blackwing - Shura the Blue Flame]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Flip Flop Frog}
  - {activate: Flip Flop Frog, choose: Blackwing - Shura the Blue Flame}
expect: {answer: yes}
---
id: edison-fossil-dyna-destroys-a-special-summoned-monster-that-was-turned-face-down
title: Fossil Dyna destroys a special summoned monster that was turned face-down
question: My opponent special summons Cyber Dragon, and Book of Moon turns it face-down. I then flip summon Fossil Dyna Pachycephalo. Is Cyber Dragon destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
turn: B
A: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}], spells: [Book of Moon]}
B: {hand: [Cyber Dragon]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Book of Moon, target: Cyber Dragon}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Fossil Dyna Pachycephalo}
expect: {answer: yes}
---
id: edison-fox-fire-comes-back-on-its-owners-side
title: Fox Fire comes back on its owner's side
question: I take Fox Fire with Creature Swap, and it is destroyed by battle face-up on my side. Does its owner get it back in the end phase?
asks: {summons: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fox-fire.html
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Fox Fire]}
play:
  - {activate: Creature Swap}
  - {phase: battle}
  - {attack: Fox Fire, target: Celtic Guardian}
  - {phase: draw}
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Celtic Guardian, Fox Fire]}}
---
id: edison-freeds-target-is-destroyed-even-if-freed-has-left-the-field
title: Freed's target is destroyed even if Freed has left the field
question: Freed the Brave Wanderer targets my Caius the Shadow Monarch, and I chain Compulsory Evacuation Device on Freed. Is Caius still destroyed?
asks: {destroyed: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-brave-wanderer.html
turn: B
A: {monsters: [Caius the Shadow Monarch], spells: [Compulsory Evacuation Device]}
B: {monsters: [Freed the Brave Wanderer], graveyard: [Mystical Elf, Mystical Elf]}
play:
  - {activate: Freed the Brave Wanderer, target: Caius the Shadow Monarch}
  - {activate: Compulsory Evacuation Device, target: Freed the Brave Wanderer}
expect: {answer: yes}
---
id: edison-freezing-beast-may-destroy-its-controllers-own-set-card
title: Freezing Beast may destroy its controller's own set card
question: Burning Beast deals battle damage with Freezing Beast equipped. Can the effect destroy one of my own set cards?
asks: {destroyed: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/f/freezing-beast.html
A: {monsters: [Burning Beast, Freezing Beast], spells: [Jar of Greed]}
B: {spells: [Waboku]}
play:
  - {activate: Freezing Beast, target: Burning Beast}
  - {phase: battle}
  - {attack: Burning Beast}
  - {activate: Freezing Beast, target: Jar of Greed}
expect: {answer: yes}
---
id: edison-future-fusion-stays-on-the-field-when-dark-core-banishes-its-monster
title: Future Fusion stays on the field when Dark Core banishes its monster
question: Dark Core banishes the monster that my Future Fusion summoned. Does Future Fusion stay on the field?
asks: {all: [{banished: Gaia the Dragon Champion}, {not: {destroyed: Future Fusion}}]}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Gaia The Fierce Knight, Curse of Dragon, 10], extra: [Gaia the Dragon Champion]}
B: {hand: [Dark Core, Celtic Guardian]}
play:
  - {activate: Future Fusion, choose: [Gaia the Dragon Champion, Gaia The Fierce Knight, Curse of Dragon]}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Dark Core, target: Gaia the Dragon Champion, cost: Celtic Guardian}
expect: {answer: yes, A: {spells: [Future Fusion], monsters: []}}
---
id: edison-future-fusion-cannot-be-activated-under-fossil-dyna-even-just-to-send-materials
title: Future Fusion cannot be activated under Fossil Dyna, even just to send materials
question: My opponent controls a face-up Fossil Dyna Pachycephalo. Can I activate Future Fusion only to send the materials to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Gaia The Fierce Knight, Curse of Dragon, 10], extra: [Gaia the Dragon Champion]}
B: {monsters: [Fossil Dyna Pachycephalo]}
play:
  - {activate: Future Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-rai-oh-cannot-negate-the-five-headed-dragon-that-future-fusion-summons
title: Rai-Oh cannot negate the Five-Headed Dragon that Future Fusion summons
question: Future Fusion summons Five-Headed Dragon in my second standby phase. Can Thunder King Rai-Oh negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Luster Dragon, Luster Dragon, Luster Dragon, Baby Dragon, Baby Dragon, 10], extra: [Five-Headed Dragon]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Future Fusion, choose: [Five-Headed Dragon, Luster Dragon, Luster Dragon, Luster Dragon, Baby Dragon, Baby Dragon]}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-the-mandatory-future-visions-is-link-1-and-an-optional-gadget-link-2
title: The mandatory Future Visions is link 1 and an optional Gadget link 2
question: I normal summon Green Gadget under my own Future Visions and use its search. What is the order of the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/f/future-visions.html
A: {hand: [Future Visions, Green Gadget], deck: [Red Gadget, 10]}
play:
  - {activate: Future Visions}
  - resolve
  - {summon: Green Gadget}
  - {activate: Green Gadget}
expect: {value: [Future Visions, Green Gadget]}
---
id: edison-future-visions-starts-a-chain-on-the-summon-so-there-is-no-ignition-priority
title: Future Visions starts a chain on the summon, so there is no ignition priority
question: I normal summon Lonefire Blossom while Future Visions is face-up. Can I use its effect with priority before it is banished?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-visions.html
A: {hand: [Future Visions, Lonefire Blossom], deck: [Dandylion, 10]}
play:
  - {activate: Future Visions}
  - resolve
  - {summon: Lonefire Blossom}
  - {activate: Lonefire Blossom, cost: Lonefire Blossom, at: summon-response}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-gadget-hauler-gains-nothing-for-morphtronics-that-are-banished-instead
title: Gadget Hauler gains nothing for Morphtronics that are banished instead
question: Gadget Hauler sends a Morphtronic from my hand while Banisher of the Radiance is face-up. What is its ATK?
asks: {atk: Gadget Hauler}
ruleset: edison
source: https://edisonrul.ing/cards/g/gadget-hauler.html
A: {monsters: [Gadget Hauler], hand: [Morphtronic Celfon]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Gadget Hauler, choose: Morphtronic Celfon}
expect: {value: 1300, A: {banished: [Morphtronic Celfon]}}
---
id: edison-a-second-geartown-activated-over-the-first-makes-it-miss-the-timing
title: A second Geartown activated over the first makes it miss the timing
question: I activate a second Geartown over my first. Can the first one summon Ancient Gear Gadjiltron Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/geartown.html
A: {spells: [{card: Geartown, id: old, position: face-up}], hand: [{card: Geartown, id: new}], deck: [Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: new}
  - {activate: old, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-gemini-imps-negates-and-destroys-thestalos
title: Gemini Imps negates and destroys Thestalos
question: My opponent tribute summons Thestalos the Firestorm Monarch. Can Gemini Imps negate its discard effect?
asks: {negated: Thestalos the Firestorm Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-imps.html
turn: B
A: {hand: [Gemini Imps, Mystical Elf]}
B: {monsters: [Celtic Guardian], hand: [Thestalos the Firestorm Monarch]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
  - {activate: Gemini Imps}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-gemini-spark-cannot-answer-kalut-in-the-damage-step
title: Gemini Spark cannot answer Kalut in the damage step
question: My Elemental HERO Neos Alius battles a Blackwing, and my opponent uses Kalut in the damage step. Can I chain Gemini Spark, tributing Alius?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
phase: battle
A: {monsters: [Elemental HERO Neos Alius], spells: [Gemini Spark]}
B: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
play:
  - {attack: Elemental HERO Neos Alius, target: Blackwing - Shura the Blue Flame}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - {activate: Gemini Spark, target: Blackwing - Shura the Blue Flame, cost: Elemental HERO Neos Alius, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-gemini-spark-still-destroys-a-chained-trap-and-draws
title: Gemini Spark still destroys a chained trap and draws
question: I tribute Elemental HERO Neos Alius for Gemini Spark on a set Compulsory Evacuation Device, which my opponent chains on another monster. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {monsters: [Elemental HERO Neos Alius, Celtic Guardian], hand: [Gemini Spark]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Gemini Spark, target: Compulsory Evacuation Device, cost: Elemental HERO Neos Alius}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-a-set-giant-kozaky-that-torrential-tribute-destroys-deals-no-damage
title: A set Giant Kozaky that Torrential Tribute destroys deals no damage
question: Torrential Tribute destroys my face-down Giant Kozaky. How much damage do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {monsters: [{card: Giant Kozaky, position: set}], hand: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {value: 0}
---
id: edison-a-giant-rat-given-away-with-creature-swap-triggers-for-its-owner
title: A Giant Rat given away with Creature Swap triggers for its owner
question: I give my opponent Giant Rat with Creature Swap and destroy it by battle. Am I the one who summons with its effect?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
A: {monsters: [Giant Rat], hand: [Creature Swap], deck: [Celtic Guardian, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Giant Rat}
  - {activate: Giant Rat, choose: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}}
---
id: edison-gigantes-can-be-revived-once-it-was-summoned-its-own-way
title: Gigantes can be revived once it was summoned its own way
question: I summon Gigantes by banishing an EARTH monster, and it is destroyed. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gigantes.html
A: {hand: [Gigantes], graveyard: [Celtic Guardian], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {special_summon: Gigantes, cost: Celtic Guardian}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Gigantes}
expect: {answer: yes, A: {monsters: [Gigantes]}}
---
id: edison-bestiari-and-laquari-tag-out-in-separate-chains
title: Bestiari and Laquari tag out in separate chains
question: My Gladiator Beast Bestiari and Gladiator Beast Laquari both battled, and both tag out. Do the two effects go on one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, Gladiator Beast Hoplomus, 10]}
play:
  - {attack: Gladiator Beast Bestiari}
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Bestiari, at: end-step, choose: Gladiator Beast Hoplomus}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: no, chains: [[Gladiator Beast Bestiari], [Gladiator Beast Laquari]]}
---
id: edison-bestiaris-effect-is-mandatory-even-when-the-only-target-is-its-controllers-war-chariot
title: Bestiari's effect is mandatory even when the only target is its controller's War Chariot
question: Gladiator Beast Laquari tags out into Gladiator Beast Bestiari, and the only spell or trap on the field is my own set Gladiator Beast War Chariot. Is it destroyed?
asks: {destroyed: Gladiator Beast War Chariot}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot], deck: [Gladiator Beast Bestiari, 10]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Bestiari}
expect: {answer: yes}
---
id: edison-bestiari-has-not-battled-if-negate-attack-stops-it
title: Bestiari has not battled if Negate Attack stops it
question: Negate Attack stops the attack of Gladiator Beast Bestiari. Can it still tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [Negate Attack]}
play:
  - {attack: Gladiator Beast Bestiari}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Gladiator Beast Bestiari, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-revived-monster-that-is-turned-face-down-is-no-longer-tied-to-darius
title: A revived monster that is turned face-down is no longer tied to Darius
question: Gladiator Beast Darius revives Gladiator Beast Bestiari, which Book of Moon then turns face-down. Darius is destroyed. Is Bestiari shuffled into the deck?
asks: {to-deck: Gladiator Beast Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10], graveyard: [Gladiator Beast Bestiari]}
B: {hand: [Book of Moon, Smashing Ground]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Gladiator Beast Bestiari, at: end-step}
  - {phase: draw}
  - {phase: main}
  - {activate: Book of Moon, target: Gladiator Beast Bestiari}
  - resolve
  - {activate: Smashing Ground}
expect: {answer: no, A: {monsters: [Gladiator Beast Bestiari], graveyard: [Gladiator Beast Darius]}}
---
id: edison-darius-can-revive-a-gaiodiaz-that-was-properly-summoned
title: Darius can revive a Gaiodiaz that was properly summoned
question: Gladiator Beast Gaiodiaz was contact fused earlier and is in my graveyard. Can Gladiator Beast Darius revive it?
asks: {summoned: Gladiator Beast Gaiodiaz}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10], graveyard: [{card: Gladiator Beast Gaiodiaz, summoned: contact}]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Gladiator Beast Gaiodiaz, at: end-step}
expect: {answer: yes}
---
id: edison-darius-can-revive-a-gyzarus-that-was-properly-summoned
title: Darius can revive a Gyzarus that was properly summoned
question: Gladiator Beast Gyzarus was contact fused earlier and then destroyed. Can Gladiator Beast Darius revive it?
asks: {summoned: Gladiator Beast Gyzarus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10], graveyard: [{card: Gladiator Beast Gyzarus, summoned: contact}]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Gladiator Beast Gyzarus, at: end-step}
expect: {answer: yes}
---
id: edison-darius-can-revive-a-heraklinos-that-was-properly-summoned
title: Darius can revive a Heraklinos that was properly summoned
question: Gladiator Beast Heraklinos was contact fused earlier and then destroyed. Can Gladiator Beast Darius revive it?
asks: {summoned: Gladiator Beast Heraklinos}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10], graveyard: [{card: Gladiator Beast Heraklinos, summoned: contact}]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Darius}
  - {activate: Gladiator Beast Darius, target: Gladiator Beast Heraklinos, at: end-step}
expect: {answer: yes}
---
id: edison-gyzarus-misses-the-timing-when-call-of-the-haunted-revives-it-at-link-2
title: Gyzarus misses the timing when Call of the Haunted revives it at link 2
question: Mystical Space Typhoon targets another of my set cards, and I chain Call of the Haunted for Gladiator Beast Gyzarus. Can Gyzarus destroy two cards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
turn: B
A: {spells: [Call of the Haunted, Mirror Force], graveyard: [{card: Gladiator Beast Gyzarus, summoned: contact}]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Call of the Haunted, target: Gladiator Beast Gyzarus}
  - {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Gene-Warped Warwolf]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-gyzarus-has-not-battled-if-necro-gardna-negates-its-attack
title: Gyzarus has not battled if Necro Gardna negates its attack
question: Necro Gardna negates the attack of Gladiator Beast Gyzarus. Can it tag out for two monsters at the end of the battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Gyzarus], deck: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, 10]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Gladiator Beast Gyzarus}
  - {activate: Necro Gardna}
  - {phase: main2}
  - {activate: Gladiator Beast Gyzarus, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Hoplomus]}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-starlight-road-cannot-answer-a-gyzarus-that-targets-one-card-on-each-side
title: Starlight Road cannot answer a Gyzarus that targets one card on each side
question: Gladiator Beast Gyzarus targets one of my cards and one of its controller's own. Can I activate Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
turn: B
A: {monsters: [Celtic Guardian], spells: [Starlight Road], extra: [Stardust Dragon]}
B: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari, Mystical Elf], extra: [Gladiator Beast Gyzarus]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
  - {activate: Gladiator Beast Gyzarus, target: [Celtic Guardian, Mystical Elf]}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-heraklinos-still-negates-mirror-force-after-book-of-moon-turns-it-face-down
title: Heraklinos still negates Mirror Force after Book of Moon turns it face-down
question: Gladiator Beast Heraklinos discards my last card to negate Mirror Force, and Book of Moon is chained on Heraklinos. Is Mirror Force still negated?
asks: {negated: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
note: The short rulings on the cited page say so. Its longer, older notes require Heraklinos to stay face-up.
phase: battle
A: {monsters: [Gladiator Beast Heraklinos, Gene-Warped Warwolf], hand: [Celtic Guardian]}
B: {spells: [Mirror Force, Book of Moon]}
play:
  - {attack: Gladiator Beast Heraklinos}
  - {activate: Mirror Force}
  - {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
  - {activate: Book of Moon, target: Gladiator Beast Heraklinos}
expect: {answer: yes}
---
id: edison-hoplomus-stays-in-the-deck-when-royal-oppression-negates-its-tag-out
title: Hoplomus stays in the deck when Royal Oppression negates its tag-out
question: Gladiator Beast Hoplomus tags out, and my opponent pays for Royal Oppression. Where does Hoplomus end up?
asks: {where: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
phase: battle
A: {monsters: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {attack: Gladiator Beast Hoplomus}
  - {phase: main2}
  - {activate: Gladiator Beast Hoplomus, at: end-step}
  - {activate: Royal Oppression, by: B, at: end-step}
expect: {value: deck, A: {monsters: []}}
---
id: edison-laquari-loses-its-2100-atk-once-it-is-turned-face-down
title: Laquari loses its 2100 ATK once it is turned face-down
question: A tagged-in Gladiator Beast Laquari is turned face-down by Book of Moon, and I flip summon it in my next turn. What is its ATK?
asks: {atk: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [Book of Moon]}
play:
  - {attack: Gladiator Beast Bestiari}
  - {phase: main2}
  - {activate: Gladiator Beast Bestiari, at: end-step, choose: Gladiator Beast Laquari}
  - resolve
  - {activate: Book of Moon, target: Gladiator Beast Laquari}
  - {phase: draw}
  - {phase: draw, choose: Gladiator Beast Bestiari}
  - {phase: main}
  - {flip_summon: Gladiator Beast Laquari}
expect: {value: 1800}
---
id: edison-murmillo-tags-out-under-skill-drain
title: Murmillo tags out under Skill Drain
question: Gladiator Beast Murmillo survives a battle while Skill Drain is face-up. Does its tag-out still summon another Gladiator Beast?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
phase: battle
A: {monsters: [Gladiator Beast Murmillo], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {attack: Gladiator Beast Murmillo}
  - {phase: main2}
  - {activate: Gladiator Beast Murmillo, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: yes}
---
id: edison-under-gozen-match-retiari-may-tag-into-another-attribute-if-a-water-one-is-in-the-deck
title: Under Gozen Match Retiari may tag into another attribute if a WATER one is in the deck
question: Gladiator Beast Retiari is my only monster under Gozen Match, and my deck has another WATER Gladiator Beast. Can it tag into Gladiator Beast Laquari?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
phase: battle
A: {monsters: [Gladiator Beast Retiari], deck: [Gladiator Beast Murmillo, Gladiator Beast Laquari, 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {attack: Gladiator Beast Retiari}
  - {phase: main2}
  - {activate: Gladiator Beast Retiari, at: end-step, choose: Gladiator Beast Laquari}
expect: {answer: yes}
---
id: edison-samnite-forgets-that-it-was-tagged-in-once-it-is-turned-face-down
title: Samnite forgets that it was tagged in once it is turned face-down
question: A tagged-in Gladiator Beast Samnite is turned face-down by Book of Moon. I flip summon it in my next turn, and it destroys a monster by battle. Can it search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Samnite, Gladiator Beast Hoplomus, 10]}
B: {monsters: [Ojama Yellow, Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Gladiator Beast Laquari, target: Ojama Yellow}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Samnite}
  - resolve
  - {activate: Book of Moon, target: Gladiator Beast Samnite}
  - {phase: draw}
  - {phase: draw, choose: Gladiator Beast Hoplomus}
  - {phase: main}
  - {flip_summon: Gladiator Beast Samnite}
  - {phase: battle}
  - {attack: Gladiator Beast Samnite, target: Celtic Guardian}
  - {activate: Gladiator Beast Samnite, effect: search, choose: Gladiator Beast Laquari}
expect: {answer: no, verdict: illegal, stopped_at: 12}
---
id: edison-secutor-summons-nothing-after-necro-gardna-negates-its-attack
title: Secutor summons nothing after Necro Gardna negates its attack
question: Gladiator Beast Secutor was tagged in last turn. Now Necro Gardna negates its attack. Does it still summon two Gladiator Beasts?
asks: {activates: Gladiator Beast Secutor}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, Gladiator Beast Bestiari, Gladiator Beast Murmillo, 10]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Gladiator Beast Laquari}
  - {phase: main2}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Secutor}
  - {phase: draw}
  - {phase: draw, choose: Gladiator Beast Murmillo}
  - {phase: battle}
  - {attack: Gladiator Beast Secutor}
  - {activate: Necro Gardna}
  - {phase: main2}
expect: {answer: no}
---
id: edison-goblin-of-greed-stops-kuriboh-whose-discard-is-a-cost
title: Goblin of Greed stops Kuriboh, whose discard is a cost
question: My opponent controls Goblin of Greed and attacks me. Can I discard Kuriboh?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-of-greed.html
turn: B
phase: battle
A: {hand: [Kuriboh]}
B: {monsters: [Goblin of Greed]}
play:
  - {attack: Goblin of Greed}
  - {activate: Kuriboh, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-gold-sarcophagus-gives-nothing-once-its-card-is-no-longer-banished
title: Gold Sarcophagus gives nothing once its card is no longer banished
question: I banish Dark Armed Dragon with Gold Sarcophagus, and Burial from a Different Dimension puts it in my graveyard. Is it still added to my hand two turns later?
asks: {where: Dark Armed Dragon, is: hand}
ruleset: edison
source: https://edisonrul.ing/cards/g/gold-sarcophagus.html
A: {hand: [Gold Sarcophagus], deck: [Dark Armed Dragon, 10]}
B: {spells: [Burial from a Different Dimension]}
play:
  - {activate: Gold Sarcophagus, choose: Dark Armed Dragon}
  - resolve
  - {activate: Burial from a Different Dimension, target: Dark Armed Dragon}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-good-goblin-housekeeping-counts-itself-when-emergency-provisions-has-sent-it-to-the-graveyard
title: Good Goblin Housekeeping counts itself when Emergency Provisions has sent it to the graveyard
question: With no copy in my graveyard I activate Good Goblin Housekeeping and chain Emergency Provisions, sending it. How many cards do I draw?
asks: {how-many: {draws: A}}
ruleset: edison
source: https://edisonrul.ing/cards/g/good-goblin-housekeeping.html
A: {spells: [Good Goblin Housekeeping, Emergency Provisions], deck: [Celtic Guardian, Mystical Elf, 10]}
play:
  - {activate: Good Goblin Housekeeping, choose: Mystical Elf}
  - {activate: Emergency Provisions, cost: Good Goblin Housekeeping}
expect: {value: 2}
---
id: edison-gorgons-eye-does-not-negate-sangan-in-the-graveyard
title: Gorgon's Eye does not negate Sangan in the graveyard
question: Gorgon's Eye has resolved, and a Sangan in defense position is destroyed by battle. Does Sangan still search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorgons-eye.html
A: {monsters: [Gene-Warped Warwolf], spells: [Gorgon's Eye]}
B: {monsters: [{card: Sangan, position: defense}], deck: [Celtic Guardian, 10]}
play:
  - {activate: Gorgon's Eye}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Sangan}
expect: {answer: yes}
---
id: edison-gorz-can-answer-the-damage-from-a-caius-that-banishes-its-holders-only-card
title: Gorz can answer the damage from a Caius that banishes its holder's only card
question: Caius the Shadow Monarch banishes Sangan, my only card, and deals 1000 damage. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
turn: B
A: {monsters: [Sangan], hand: [Gorz the Emissary of Darkness]}
B: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Sangan}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: yes, A: {monsters: [Gorz the Emissary of Darkness]}}
---
id: edison-gorz-deals-back-the-effect-damage-from-caius
title: Gorz deals back the effect damage from Caius
question: Caius the Shadow Monarch banishes Sangan, my only card, and I summon Gorz for the damage. How much damage does my opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
turn: B
A: {monsters: [Sangan], hand: [Gorz the Emissary of Darkness]}
B: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Sangan}
  - {activate: Gorz the Emissary of Darkness}
expect: {value: 1000}
---
id: edison-gorz-cannot-answer-battle-damage-taken-through-a-sangan-that-the-battle-destroys
title: Gorz cannot answer battle damage taken through a Sangan that the battle destroys
question: Goyo Guardian destroys Sangan, my only card, in attack position, and I take 1800. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
turn: B
phase: battle
A: {monsters: [Sangan], hand: [Gorz the Emissary of Darkness]}
B: {monsters: [Goyo Guardian]}
play:
  - {attack: Goyo Guardian, target: Sangan}
  - {activate: Gorz the Emissary of Darkness, at: after-damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-gottoms-emergency-call-needs-both-of-its-targets-on-resolution
title: Gottoms' Emergency Call needs both of its targets on resolution
question: Gottoms' Emergency Call targets X-Saber Airbellum and XX-Saber Fulhelmknight, and D.D. Crow banishes Airbellum. Is Fulhelmknight summoned?
asks: {summoned: XX-Saber Fulhelmknight}
ruleset: edison
source: https://edisonrul.ing/cards/g/gottoms-emergency-call.html
A: {monsters: [X-Saber Anu Piranha], spells: [Gottoms' Emergency Call], graveyard: [X-Saber Airbellum, XX-Saber Fulhelmknight]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, XX-Saber Fulhelmknight]}
  - {activate: D.D. Crow, target: X-Saber Airbellum}
expect: {answer: no}
---
id: edison-neither-goyo-guardian-takes-the-other-when-both-are-destroyed
title: Neither Goyo Guardian takes the other when both are destroyed
question: My Goyo Guardian attacks my opponent's Goyo Guardian, and both are destroyed. Can I use its effect to take theirs?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [{card: Goyo Guardian, id: mine}]}
B: {monsters: [{card: Goyo Guardian, id: theirs}]}
play:
  - {attack: mine, target: theirs}
  - {activate: mine}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-goyo-guardian-takes-any-tuner-in-edison-not-only-an-earth-one
title: Goyo Guardian takes any tuner in Edison, not only an EARTH one
question: Can I synchro summon Goyo Guardian with Plaguespreader Zombie, a DARK tuner, and a level 4 monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
expect: {answer: yes}
---
id: edison-a-monster-of-another-attribute-that-is-taken-under-gozen-match-goes-to-the-graveyard
title: A monster of another attribute that is taken under Gozen Match goes to the graveyard
question: I control a face-up Elemental HERO Stratos under Gozen Match and take Caius the Shadow Monarch with Brain Control. Is Caius sent to the graveyard?
asks: {to-graveyard: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Elemental HERO Stratos], hand: [Brain Control]}
B: {monsters: [Caius the Shadow Monarch], spells: [{card: Gozen Match, position: face-up}]}
play:
  - {activate: Brain Control, target: Caius the Shadow Monarch}
expect: {answer: yes, A: {monsters: [Elemental HERO Stratos]}}
---
id: edison-a-set-mystic-tomato-that-gozen-match-removes-is-not-destroyed-by-battle
title: A set Mystic Tomato that Gozen Match removes is not destroyed by battle
question: Under Gozen Match I control a face-up Elemental HERO Stratos and a set Mystic Tomato, which Goyo Guardian attacks. Can Mystic Tomato use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
turn: B
phase: battle
A: {monsters: [Elemental HERO Stratos, {card: Mystic Tomato, position: set}], deck: [Sangan, 10]}
B: {monsters: [Goyo Guardian], spells: [{card: Gozen Match, position: face-up}]}
play:
  - {attack: Goyo Guardian, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-granadora-deals-its-damage-even-when-it-is-destroyed-face-down
title: Granadora deals its damage even when it is destroyed face-down
question: My opponent's Torrential Tribute destroys my face-down Granadora. Do I take 2000 damage?
asks: {damage: A, is: 2000}
ruleset: edison
source: https://edisonrul.ing/cards/g/granadora.html
A: {monsters: [{card: Granadora, position: set}], hand: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-grand-convergence-needs-macro-cosmos-only-on-activation
title: Grand Convergence needs Macro Cosmos only on activation
question: I activate Grand Convergence, and Mystical Space Typhoon is chained on my Macro Cosmos. Are the monsters still destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/grand-convergence.html
A: {hand: [Grand Convergence], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Grand Convergence}
  - {activate: Mystical Space Typhoon, target: Macro Cosmos}
expect: {answer: yes}
---
id: edison-assailant-turns-a-monster-to-face-up-defense-position-not-face-down
title: Assailant turns a monster to face-up defense position, not face-down
question: Under Necrovalley, Gravekeeper's Assailant attacks and uses its effect on a monster in attack position. What position is that monster in afterwards?
asks: {position: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Mystical Elf, Ojama Yellow]}
play:
  - {attack: Gravekeeper's Assailant, target: Ojama Yellow}
  - {activate: Gravekeeper's Assailant, target: Mystical Elf}
expect: {value: defense}
---
id: edison-gravekeepers-spy-must-summon-if-it-can
title: Gravekeeper's Spy must summon if it can
question: My set Gravekeeper's Spy is attacked, and I would rather not summon the other Spy in my deck. Is it summoned anyway?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
turn: B
phase: battle
A: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Spy, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Gravekeeper's Spy}
expect: {answer: yes}
---
id: edison-a-players-own-gravity-bind-does-not-save-an-attacking-stratos-from-dimensional-prison
title: A player's own Gravity Bind does not save an attacking Stratos from Dimensional Prison
question: Dimensional Prison answers the attack of my Elemental HERO Stratos, and I chain my own Gravity Bind. Where does Stratos end up?
asks: {where: Elemental HERO Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravity-bind.html
phase: battle
A: {monsters: [Elemental HERO Stratos], spells: [Gravity Bind]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Elemental HERO Stratos}
  - {activate: Dimensional Prison}
  - {activate: Gravity Bind}
expect: {value: banished}
---
id: edison-each-fire-princess-burns-for-each-solemn-wishes
title: Each Fire Princess burns for each Solemn Wishes
question: I control two copies each of Fire Princess and Solemn Wishes, and draw for my turn. How much damage does my opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fire-princess.html
turn: B
phase: end
A: {monsters: [Fire Princess, Fire Princess], spells: [{card: Solemn Wishes, position: face-up}, {card: Solemn Wishes, position: face-up}]}
play:
  - {phase: draw}
expect: {value: 2000}
---
id: edison-two-lylas-and-garoth-mill-ten-cards-in-the-end-phase
title: Two Lylas and Garoth mill ten cards in the end phase
question: I end my turn with Garoth and two copies of Lyla. How many cards are milled in all?
asks: {how-many: {milled: any}}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
A: {monsters: ["Garoth, Lightsworn Warrior", "Lyla, Lightsworn Sorceress", "Lyla, Lightsworn Sorceress"]}
play:
  - {phase: draw}
expect: {value: 10}
