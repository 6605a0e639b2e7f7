# Disputes that players ask about in Edison (TCG, April 2010), on cards from P to S.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-plaguespreader-zombie-has-ignition-priority-from-the-graveyard
title: Plaguespreader Zombie has ignition priority from the graveyard
question: I normal summon a monster with no trigger. Can I activate Plaguespreader Zombie in my graveyard before my opponent uses Torrential Tribute?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {hand: [Celtic Guardian, Mystical Elf], graveyard: [Plaguespreader Zombie]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Plaguespreader Zombie, cost: Mystical Elf, at: summon-response}
  - {activate: Torrential Tribute}
expect: {answer: yes, chains: [[Plaguespreader Zombie, Torrential Tribute]]}
---
id: edison-a-revived-plaguespreader-zombie-that-was-set-goes-to-the-graveyard-when-it-loses-a-battle
title: A revived Plaguespreader Zombie that was set goes to the graveyard when it loses a battle
question: Plaguespreader Zombie revives itself, is turned face-down by Book of Moon and is then destroyed by battle. Where does it go?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {hand: [Mystical Elf], graveyard: [Plaguespreader Zombie]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Plaguespreader Zombie, cost: Mystical Elf}
  - resolve
  - {activate: Book of Moon, target: Plaguespreader Zombie}
  - {phase: draw}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Plaguespreader Zombie}
expect: {value: graveyard}
---
id: edison-prime-material-dragon-can-negate-an-effect-that-destroys-monsters-along-with-other-cards
title: Prime Material Dragon can negate an effect that destroys monsters along with other cards
question: Black Rose Dragon activates to destroy every card on the field, spells and traps too. Can my Prime Material Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
turn: B
A: {monsters: [Prime Material Dragon], hand: [Mystical Elf], spells: [Jar of Greed]}
B: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon}
  - {activate: Prime Material Dragon, cost: Mystical Elf}
expect: {answer: yes}
---
id: edison-prime-material-dragon-turns-the-damage-of-magic-cylinder-into-life
title: Prime Material Dragon turns the damage of Magic Cylinder into life
question: My Prime Material Dragon attacks, and my opponent activates Magic Cylinder. How much life do I gain in place of the damage?
asks: {gained: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
phase: battle
A: {monsters: [Prime Material Dragon]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Prime Material Dragon}
  - {activate: Magic Cylinder}
expect: {value: 2400, A: {life: 10400}}
---
id: edison-a-monster-named-by-prohibition-cannot-activate-in-the-hand
title: A monster named by Prohibition cannot activate in the hand
question: Prohibition names Gorz the Emissary of Darkness while it is in my hand. Can I summon Gorz when I take a direct attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
turn: B
A: {hand: [Gorz the Emissary of Darkness]}
B: {hand: [Prohibition], monsters: [Celtic Guardian]}
play:
  - {activate: Prohibition, choose: Gorz the Emissary of Darkness}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-prohibition-does-not-stop-a-mirror-force-that-was-set-before-it
title: Prohibition does not stop a Mirror Force that was set before it
question: I activate Prohibition and name Mirror Force, then attack. Can my opponent activate a Mirror Force that was already set?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition], monsters: [Celtic Guardian]}
B: {spells: [Mirror Force]}
play:
  - {activate: Prohibition, choose: Mirror Force}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {activate: Mirror Force}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-psychic-commander-is-used-in-the-damage-step-before-damage-calculation
title: Psychic Commander is used in the damage step, before damage calculation
question: Psychic Commander attacks a stronger monster. Can I pay 500 for its effect in the damage step, just before damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Psychic Commander, target: Battle Ox}
  - {activate: Psychic Commander, choose: 500, at: before-damage-calculation}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-psychic-snail-cannot-target-itself
title: Psychic Snail cannot target itself
question: Psychic Snail is my only monster. Can I pay 800 to let it attack twice itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-snail.html
A: {monsters: [Psychic Snail]}
play:
  - {activate: Psychic Snail, target: Psychic Snail}
expect: {answer: no, verdict: illegal}
---
id: edison-light-and-darkness-dragon-takes-link-2-after-caius-ahead-of-pulling-the-rug
title: Light and Darkness Dragon takes link 2 after Caius, ahead of Pulling the Rug
question: I tribute summon Caius the Shadow Monarch. My opponent has Light and Darkness Dragon and a set Pulling the Rug. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Light and Darkness Dragon], spells: [Pulling the Rug]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Light and Darkness Dragon}
expect: {value: [Caius the Shadow Monarch, Light and Darkness Dragon]}
---
id: edison-pulling-the-rug-cannot-negate-a-stratos-that-was-special-summoned
title: Pulling the Rug cannot negate a Stratos that was special summoned
question: My opponent revives Elemental Hero Stratos with Call of the Haunted and activates its search. Can I negate it with Pulling the Rug?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
turn: B
A: {spells: [Pulling the Rug]}
B: {spells: [Call of the Haunted], graveyard: [Elemental Hero Stratos], deck: [Elemental Hero Wildheart, 10]}
play:
  - {activate: Call of the Haunted, target: Elemental Hero Stratos}
  - resolve
  - {activate: Elemental Hero Stratos, effect: search}
  - {activate: Pulling the Rug}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-a-tributed-sangan-is-link-1-so-pulling-the-rug-can-follow-caius
title: A tributed Sangan is link 1, so Pulling the Rug can follow Caius
question: My opponent tributes Sangan for Caius the Shadow Monarch, and I answer with Pulling the Rug. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
turn: B
A: {monsters: [Celtic Guardian], spells: [Pulling the Rug]}
B: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Mystical Elf, 10]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Sangan, choose: Mystical Elf}
  - {activate: Caius the Shadow Monarch, target: Celtic Guardian}
  - {activate: Pulling the Rug}
expect: {value: [Sangan, Caius the Shadow Monarch, Pulling the Rug]}
---
id: edison-raging-mad-plants-can-be-activated-in-the-damage-step
title: Raging Mad Plants can be activated in the damage step
question: My Plant attacks, and I have a Plant in my graveyard. Can I activate Raging Mad Plants in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raging-mad-plants.html
phase: battle
A: {monsters: [Lonefire Blossom], graveyard: [Dandylion], hand: [Raging Mad Plants]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Lonefire Blossom, target: Celtic Guardian}
  - {activate: Raging Mad Plants, at: before-damage-calculation}
expect: {answer: yes}
---
id: edison-a-normal-trap-chained-to-the-raiza-that-targets-it-goes-to-the-graveyard
title: A normal trap chained to the Raiza that targets it goes to the graveyard
question: Raiza the Storm Monarch targets my set Threatening Roar, which I activate in response. Where does Threatening Roar end up?
asks: {where: Threatening Roar}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
turn: B
A: {spells: [Threatening Roar]}
B: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
  - {activate: Raiza the Storm Monarch, target: Threatening Roar}
  - {activate: Threatening Roar}
expect: {value: graveyard}
---
id: edison-rapid-fire-magician-deals-its-damage-after-the-spell-has-resolved
title: Rapid-Fire Magician deals its damage after the spell has resolved
question: My opponent has 300 life, and I activate Rain of Mercy while I control Rapid-Fire Magician. What is my opponent's life afterwards?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/rapid-fire-magician.html
A: {monsters: [Rapid-Fire Magician], hand: [Rain of Mercy]}
B: {life: 300}
play:
  - {activate: Rain of Mercy}
expect: {value: 900}
---
id: edison-rare-metalmorph-is-destroyed-when-its-monster-returns-to-the-hand
title: Rare Metalmorph is destroyed when its monster returns to the hand
question: Compulsory Evacuation Device returns my Cyber Dragon, which has Rare Metalmorph on it. Is Rare Metalmorph destroyed?
asks: {destroyed: Rare Metalmorph}
ruleset: edison
source: https://edisonrul.ing/cards/r/rare-metalmorph.html
A: {monsters: [Cyber Dragon], spells: [{card: Rare Metalmorph, position: face-up, attached_to: Cyber Dragon}]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Cyber Dragon}
expect: {answer: yes}
---
id: edison-re-fusion-cannot-revive-a-fusion-monster-that-was-never-fusion-summoned
title: Re-Fusion cannot revive a fusion monster that was never fusion summoned
question: Summoner of Illusions brought out Gaia the Dragon Champion, which was then destroyed. Can Re-Fusion revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/re-fusion.html
A: {monsters: [{card: Summoner of Illusions, position: set}, Celtic Guardian], hand: [Re-Fusion], extra: [Gaia the Dragon Champion]}
B: {spells: [Torrential Tribute]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Summoner of Illusions, cost: Celtic Guardian, choose: Gaia the Dragon Champion}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Re-Fusion, target: Gaia the Dragon Champion}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-a-reckless-greed-that-dark-bribe-negates-skips-no-draw-phase
title: A Reckless Greed that Dark Bribe negates skips no draw phase
question: Dark Bribe negates my Reckless Greed. Do I draw in my next draw phase?
asks: {draws: A, at: draw}
ruleset: edison
source: https://edisonrul.ing/cards/r/reckless-greed.html
A: {spells: [Reckless Greed]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Reckless Greed}
  - {activate: Dark Bribe}
  - {phase: main}
  - {phase: main}
expect: {answer: yes}
---
id: edison-the-skipped-draws-of-reckless-greed-and-offerings-to-the-doomed-overlap
title: The skipped draws of Reckless Greed and Offerings to the Doomed overlap
question: I use Reckless Greed and Offerings to the Doomed in one turn. Do I skip only two draw phases, and draw in the third?
asks: {draws: A, from-play: 8}
ruleset: edison
source: https://edisonrul.ing/cards/r/reckless-greed.html
A: {spells: [Reckless Greed], hand: [Offerings to the Doomed]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Reckless Greed}
  - {activate: Offerings to the Doomed, target: Celtic Guardian}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect: {answer: yes, A: {deck: 17}}
---
id: edison-ryko-still-uses-its-flip-effect-after-red-dragon-archfiend-destroys-the-defenders
title: Ryko still uses its flip effect after Red Dragon Archfiend destroys the defenders
question: Red Dragon Archfiend attacks my set Ryko, and its effect destroys all my defense position monsters. Does Ryko's flip effect still activate?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
turn: B
phase: battle
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, {card: Mystical Elf, position: defense}]}
B: {monsters: [Red Dragon Archfiend]}
play:
  - {attack: Red Dragon Archfiend, target: Ryko}
  - {activate: Ryko, target: Red Dragon Archfiend}
expect: {answer: yes, chains: [[Red Dragon Archfiend], [Ryko]], B: {monsters: []}}
---
id: edison-red-eyes-wyvern-discarded-for-the-hand-limit-cannot-revive-darkness-metal-dragon-in-that-turn
title: Red-Eyes Wyvern discarded for the hand limit cannot revive Darkness Metal Dragon in that turn
question: I have not normal summoned, and I discard Red-Eyes Wyvern for the hand limit. Can I banish it at once to revive Red-Eyes Darkness Metal Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-wyvern.html
A: {hand: [Red-Eyes Wyvern, Celtic Guardian, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Mystical Elf], graveyard: [Red-Eyes Darkness Metal Dragon]}
play:
  - {phase: draw, discard: Red-Eyes Wyvern}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Darkness Metal Dragon, at: hand-limit}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-reflect-bounder-deals-the-atk-of-an-attacking-caius-as-damage
title: Reflect Bounder deals the ATK of an attacking Caius as damage
question: Caius the Shadow Monarch attacks my attack position Reflect Bounder. How much damage does the attacking player take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
turn: B
phase: battle
A: {monsters: [Reflect Bounder]}
B: {monsters: [Caius the Shadow Monarch]}
play:
  - {attack: Caius the Shadow Monarch, target: Reflect Bounder}
expect: {value: 2400}
---
id: edison-regenerating-mummy-returns-to-the-hand-in-the-damage-step
title: Regenerating Mummy returns to the hand in the damage step
question: Spirit Reaper attacks me directly and makes me discard Regenerating Mummy. Does the Mummy return to my hand?
asks: {to-hand: Regenerating Mummy}
ruleset: edison
source: https://edisonrul.ing/cards/r/regenerating-mummy.html
turn: B
phase: battle
A: {hand: [Regenerating Mummy]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Spirit Reaper}
expect: {answer: yes}
---
id: edison-reload-shuffles-an-opponents-card-into-its-owners-deck
title: Reload shuffles an opponent's card into its owner's deck
question: Exchange gave me my opponent's Summoned Skull, and I activate Reload. Does Summoned Skull go to my opponent's deck?
asks: {to-deck: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/r/reload.html
A: {hand: [Exchange, Celtic Guardian], spells: [Reload]}
B: {hand: [Summoned Skull]}
play:
  - {activate: Exchange}
  - resolve
  - {activate: Reload}
expect: {answer: yes, B: {deck: 21}}
---
id: edison-of-two-monsters-from-rescue-cat-only-the-one-that-stayed-face-up-is-destroyed
title: Of two monsters from Rescue Cat only the one that stayed face-up is destroyed
question: Rescue Cat summons two copies of X-Saber Airbellum, and Book of Moon sets one. How many monsters do I have after the end phase?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, X-Saber Airbellum, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Rescue Cat}
  - resolve
  - {activate: Book of Moon, target: X-Saber Airbellum}
  - {phase: draw}
expect: {value: 1, A: {monsters: [{card: X-Saber Airbellum, position: set}]}}
---
id: edison-reverse-trap-makes-axe-of-despair-take-1000-atk-away
title: Reverse Trap makes Axe of Despair take 1000 ATK away
question: Summoned Skull is equipped with Axe of Despair when Reverse Trap resolves. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {monsters: [Summoned Skull], spells: [{card: Axe of Despair, position: face-up, attached_to: Summoned Skull}]}
B: {spells: [Reverse Trap]}
play:
  - {activate: Reverse Trap}
expect: {value: 1500}
---
id: edison-reverse-trap-turns-an-equip-spells-gain-on-stratos-into-a-loss
title: Reverse Trap turns an equip spell's gain on Stratos into a loss
question: Elemental Hero Stratos holds Axe of Despair, and I activate Reverse Trap. What is the ATK of Stratos?
asks: {atk: Elemental Hero Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {spells: [Reverse Trap]}
B: {monsters: [Elemental Hero Stratos], spells: [{card: Axe of Despair, position: face-up, attached_to: Elemental Hero Stratos}]}
play:
  - {activate: Reverse Trap}
expect: {value: 800}
---
id: edison-mezuki-stays-negated-in-the-graveyard-after-revived-king-ha-des-has-left
title: Mezuki stays negated in the graveyard after Revived King Ha Des has left
question: Revived King Ha Des destroyed my Mezuki by battle and has since left the field. Does Mezuki revive a Zombie in a later turn?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
turn: B
phase: battle
A: {monsters: [Mezuki], graveyard: [Pyramid Turtle], hand: [Smashing Ground]}
B: {monsters: [Revived King Ha Des]}
play:
  - {attack: Revived King Ha Des, target: Mezuki}
  - {phase: main}
  - {activate: Smashing Ground}
  - resolve
  - {activate: Mezuki, target: Pyramid Turtle}
expect: {answer: no}
---
id: edison-plaguespreader-zombie-stays-negated-in-later-turns-after-revived-king-ha-des-beats-it
title: Plaguespreader Zombie stays negated in later turns after Revived King Ha Des beats it
question: Revived King Ha Des destroyed my Plaguespreader Zombie by battle in an earlier turn. Does Plaguespreader Zombie's effect bring it back?
asks: {summoned: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/r/revived-king-ha-des.html
turn: B
phase: battle
A: {monsters: [Plaguespreader Zombie], hand: [Mystical Elf]}
B: {monsters: [Revived King Ha Des]}
play:
  - {attack: Revived King Ha Des, target: Plaguespreader Zombie}
  - {phase: main}
  - {activate: Plaguespreader Zombie, cost: Mystical Elf}
expect: {answer: no}
---
id: edison-riryoku-halves-the-current-atk-with-an-equip-spells-gain-in-it
title: Riryoku halves the current ATK, with an equip spell's gain in it
question: My Riryoku halves a Summoned Skull that is equipped with Axe of Despair. What is Summoned Skull's ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/r/riryoku.html
A: {monsters: [Celtic Guardian], hand: [Riryoku]}
B: {monsters: [Summoned Skull], spells: [{card: Axe of Despair, position: face-up, attached_to: Summoned Skull}]}
play:
  - {activate: Riryoku, target: [Celtic Guardian, Summoned Skull], choose: Summoned Skull}
expect: {value: 1750}
---
id: edison-two-sea-serpents-cannot-become-a-psychic-synchro-under-rivalry-of-warlords
title: Two Sea Serpents cannot become a Psychic synchro under Rivalry of Warlords
question: Under Rivalry of Warlords my only monsters are Deep Sea Diva and Spined Gillman. Can I synchro summon Magical Android with them?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {monsters: [Deep Sea Diva, Spined Gillman], extra: [Magical Android]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {special_summon: Magical Android, cost: [Deep Sea Diva, Spined Gillman]}
expect: {answer: no, verdict: illegal}
---
id: edison-shura-does-not-trigger-when-rivalry-of-warlords-sends-the-attacked-monster-away
title: Shura does not trigger when Rivalry of Warlords sends the attacked monster away
question: Under Rivalry of Warlords I control a Warrior and a set Ryko, which Blackwing - Shura the Blue Flame attacks. Can Shura summon a Blackwing?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
turn: B
phase: battle
A: {monsters: [Celtic Guardian, {card: "Ryko, Lightsworn Hunter", position: set}], spells: [{card: Rivalry of Warlords, position: face-up}]}
B: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
play:
  - {attack: Shura, target: Ryko}
  - {activate: Ryko, target: []}
  - {activate: Shura, choose: Gale}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-a-trap-sent-away-for-emergency-provisions-is-still-negated-by-royal-decree
title: A trap sent away for Emergency Provisions is still negated by Royal Decree
question: Under Royal Decree my opponent activates Jar of Greed and chains Emergency Provisions, sending the Jar to the graveyard. Does my opponent draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
turn: B
A: {spells: [{card: Royal Decree, position: face-up}]}
B: {spells: [Jar of Greed, Emergency Provisions]}
play:
  - {activate: Jar of Greed}
  - {activate: Emergency Provisions, cost: Jar of Greed}
expect: {answer: no}
---
id: edison-a-set-royal-oppression-can-be-flipped-and-used-at-once-against-a-synchro-summon
title: A set Royal Oppression can be flipped and used at once against a synchro summon
question: My Royal Oppression is still set when my opponent synchro summons. Can I activate it and pay 800 to negate the summon in one go?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
turn: B
A: {spells: [Royal Oppression]}
B: {monsters: [Krebons, Celtic Guardian], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [Krebons, Celtic Guardian]}
  - {activate: Royal Oppression, effect: 2, at: summon-negation}
expect: {answer: yes, A: {life: 7200}, B: {monsters: []}}
---
id: edison-royal-oppression-can-negate-a-starlight-road-that-answers-mirror-force
title: Royal Oppression can negate a Starlight Road that answers Mirror Force
question: My opponent chains Starlight Road to my Mirror Force. Can my face-up Royal Oppression negate it, although the summon of Stardust Dragon is optional?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
turn: B
phase: battle
A: {spells: [Mirror Force, {card: Royal Oppression, position: face-up}]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {attack: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Starlight Road}
  - {activate: Royal Oppression, by: A}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-rykos-mill-makes-dimensional-alchemist-miss-the-timing
title: Ryko's mill makes Dimensional Alchemist miss the timing
question: My Ryko destroys Dimensional Alchemist and then mills three cards. Can Dimensional Alchemist add a banished monster to its owner's hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
B: {monsters: [Dimensional Alchemist], banished: [Celtic Guardian]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Dimensional Alchemist}
  - resolve
  - {activate: Dimensional Alchemist, effect: 2, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-rykos-mill-makes-geartown-miss-the-timing
title: Ryko's mill makes Geartown miss the timing
question: My opponent's Ryko destroys my Geartown and then mills three cards. Can Geartown summon Ancient Gear Gadjiltron Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
turn: B
A: {spells: [{card: Geartown, position: face-up}], deck: [Ancient Gear Gadjiltron Dragon, 10]}
B: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Geartown}
  - resolve
  - {activate: Geartown, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-ryu-kokki-destroys-the-warrior-that-beat-it-at-the-end-of-the-damage-step
title: Ryu Kokki destroys the Warrior that beat it, at the end of the damage step
question: Gaia Knight, the Force of Earth destroys my Ryu Kokki by battle. Does Ryu Kokki still destroy Gaia Knight?
asks: {destroyed: Gaia Knight}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
turn: B
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: ["Gaia Knight, the Force of Earth"]}
play:
  - {attack: Gaia Knight, target: Ryu Kokki}
expect: {answer: yes}
---
id: edison-ryu-kokkis-effect-activates-at-the-end-of-the-damage-step
title: Ryu Kokki's effect activates at the end of the damage step
question: Ryu Kokki attacks a defending Spellcaster that survives the battle. When does Ryu Kokki's effect activate?
asks: {when: {activates: Ryu Kokki}}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [{card: Cosmo Queen, position: defense}]}
play:
  - {attack: Ryu Kokki, target: Cosmo Queen}
expect: {value: [damage-step-end]}
---
id: edison-sanga-of-the-thunder-can-use-its-effect-when-it-is-attacked-face-down
title: Sanga of the Thunder can use its effect when it is attacked face-down
question: My set Sanga of the Thunder is attacked. Can I use its effect to make the attacker's ATK 0?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/sanga-of-the-thunder.html
turn: B
phase: battle
A: {monsters: [{card: Sanga of the Thunder, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Sanga of the Thunder}
  - {activate: Sanga of the Thunder}
expect: {answer: yes, B: {life: 5800}}
---
id: edison-sangan-does-not-search-when-horn-of-heaven-negates-its-summon
title: Sangan does not search when Horn of Heaven negates its summon
question: Horn of Heaven negates the normal summon of my Sangan, which goes to the graveyard. Does Sangan search?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Sangan], deck: [Mystical Elf, 10]}
B: {monsters: [Celtic Guardian], spells: [Horn of Heaven]}
play:
  - {summon: Sangan}
  - {activate: Horn of Heaven, cost: Celtic Guardian}
expect: {answer: no}
---
id: edison-a-rescue-cat-that-sangan-found-can-use-its-effect-in-the-same-turn
title: A Rescue Cat that Sangan found can use its effect in the same turn
question: Sangan adds Rescue Cat to my hand, and I summon it. Can I use Rescue Cat's effect in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {monsters: [Sangan], hand: [Dark Hole], deck: [Rescue Cat, X-Saber Airbellum, X-Saber Airbellum, 10]}
play:
  - {activate: Dark Hole}
  - {activate: Sangan, choose: Rescue Cat}
  - {summon: Rescue Cat}
  - {activate: Rescue Cat}
expect: {answer: yes}
---
id: edison-a-set-gravekeepers-spy-destroyed-by-sasuke-samurai-4-summons-nothing
title: "A set Gravekeeper's Spy destroyed by Sasuke Samurai #4 summons nothing"
question: "Sasuke Samurai #4 attacks my set Gravekeeper's Spy, and its player calls the coin right. Does the Spy's flip effect activate?"
asks: {activates: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/s/sasuke-samurai-4.html
turn: B
phase: battle
A: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Guard, 10]}
B: {monsters: ["Sasuke Samurai #4"]}
play:
  - {attack: "Sasuke Samurai #4", target: Gravekeeper's Spy}
  - {activate: "Sasuke Samurai #4", toss: won}
expect: {answer: no}
---
id: edison-savage-colosseum-activates-in-the-end-phase-even-with-no-monster-on-the-field
title: Savage Colosseum activates in the end phase even with no monster on the field
question: Savage Colosseum is face-up and neither player has a monster. Does its effect activate in the end phase?
asks: {activates: Savage Colosseum}
ruleset: edison
source: https://edisonrul.ing/cards/s/savage-colosseum.html
A: {spells: [{card: Savage Colosseum, position: face-up}]}
play:
  - {phase: draw}
expect: {answer: yes}
---
id: edison-gishilnodons-effect-makes-it-3000-even-after-gale-has-halved-it
title: Gishilnodon's effect makes it 3000 even after Gale has halved it
question: Blackwing - Gale the Whirlwind halves Sea Dragon Lord Gishilnodon, and then a face-up level 3 monster goes to the graveyard. What is Gishilnodon's ATK in that turn?
asks: {atk: Sea Dragon Lord Gishilnodon}
ruleset: edison
source: https://edisonrul.ing/cards/s/sea-dragon-lord-gishilnodon.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Sea Dragon Lord Gishilnodon], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Gale, target: Sea Dragon Lord Gishilnodon}
  - resolve
  - {activate: Raigeki Break, target: Gale, cost: Mystical Elf}
expect: {value: 3000}
---
id: edison-serial-spell-needs-another-card-in-the-hand-to-discard
title: Serial Spell needs another card in the hand to discard
question: After I activate a normal spell, Serial Spell is the only card in my hand. Can I chain it and discard nothing?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/serial-spell.html
A: {hand: [Ookazi, Serial Spell]}
play:
  - {activate: Ookazi}
  - {activate: Serial Spell}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-shadow-imprisoning-mirror-does-not-stop-boras-piercing-damage
title: Shadow-Imprisoning Mirror does not stop Bora's piercing damage
question: Blackwing - Bora the Spear attacks a defense position Celtic Guardian under Shadow-Imprisoning Mirror. How much piercing damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
phase: battle
A: {monsters: [Blackwing - Bora the Spear]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {attack: Bora, target: Celtic Guardian}
expect: {value: 500}
---
id: edison-sangan-still-activates-under-shadow-imprisoning-mirror-and-is-negated
title: Sangan still activates under Shadow-Imprisoning Mirror, and is negated
question: Sangan goes from the field to the graveyard under Shadow-Imprisoning Mirror. Does its effect still activate and make a chain link?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/shadow-imprisoning-mirror.html
turn: B
A: {monsters: [Sangan], deck: [Mystical Elf, 10]}
B: {hand: [Smashing Ground], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes, A: {hand: []}}
---
id: edison-shark-cruiser-does-not-miss-the-timing
title: Shark Cruiser does not miss the timing
question: My opponent's Raigeki Break destroys my Shark Cruiser at chain link 2. Can Shark Cruiser summon two WATER monsters after the chain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shark-cruiser.html
A: {monsters: [Shark Cruiser], hand: [Ookazi], deck: [Spined Gillman, Mother Grizzly, 10]}
B: {spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Ookazi}
  - {activate: Raigeki Break, target: Shark Cruiser, cost: Mystical Elf}
  - resolve
  - {activate: Shark Cruiser, choose: [Spined Gillman, Mother Grizzly]}
expect: {answer: yes, A: {monsters: [Spined Gillman, Mother Grizzly]}}
---
id: edison-a-shining-angel-taken-with-brain-control-summons-for-its-owner
title: A Shining Angel taken with Brain Control summons for its owner
question: My opponent takes my Shining Angel with Brain Control and attacks my Cyber Dragon with it. Am I the one who summons from the deck?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
turn: B
A: {monsters: [Shining Angel, Cyber Dragon], deck: [Mystical Elf, 10]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Shining Angel}
  - {phase: battle}
  - {attack: Shining Angel, target: Cyber Dragon}
  - {activate: Shining Angel, by: A, choose: Mystical Elf}
expect: {answer: yes, A: {monsters: [Cyber Dragon, Mystical Elf]}}
---
id: edison-a-shining-angel-given-away-with-creature-swap-summons-for-its-owner
title: A Shining Angel given away with Creature Swap summons for its owner
question: I give my opponent Shining Angel with Creature Swap and destroy it by battle. Am I the one who summons from the deck?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/shining-angel.html
A: {monsters: [Shining Angel], hand: [Creature Swap], deck: [Mystical Elf, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Shining Angel}
  - {activate: Shining Angel, by: A, choose: Mystical Elf}
expect: {answer: yes}
---
id: edison-shiny-black-c-answers-a-synchro-monster-that-vayu-summons
title: Shiny Black "C" answers a synchro monster that Vayu summons
question: My opponent's Blackwing - Vayu the Emblem of Honor summons Blackwing Armor Master from the extra deck. Can my Shiny Black "C" destroy it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
turn: B
A: {graveyard: [Shiny Black "C"]}
B: {graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing Armed Wing], extra: [Blackwing Armor Master]}
play:
  - {activate: Vayu, target: Blackwing Armed Wing}
  - resolve
  - {activate: Shiny Black "C", target: Blackwing Armor Master}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-shiny-black-c-does-not-destroy-a-stardust-dragon-that-book-of-moon-has-set
title: Shiny Black "C" does not destroy a Stardust Dragon that Book of Moon has set
question: I use Shiny Black "C" on a newly synchro summoned Stardust Dragon, and my opponent chains Book of Moon on it. Is Stardust Dragon destroyed?
asks: {destroyed: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/shiny-black-c.html
turn: B
A: {graveyard: [Shiny Black "C"]}
B: {monsters: [Krebons, Summoned Skull], extra: [Stardust Dragon], spells: [Book of Moon]}
play:
  - {special_summon: Stardust Dragon, cost: [Krebons, Summoned Skull]}
  - {activate: Shiny Black "C", target: Stardust Dragon}
  - {activate: Book of Moon, target: Stardust Dragon}
expect: {answer: no}
---
id: edison-shrink-is-too-late-in-damage-calculation
title: Shrink is too late in damage calculation
question: My monster is attacked. Can I wait until damage calculation to activate Shrink?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
turn: B
phase: battle
A: {monsters: [Celtic Guardian], spells: [Shrink]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Shrink, target: Summoned Skull, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-a-second-shrink-does-not-halve-the-atk-again
title: A second Shrink does not halve the ATK again
question: I use two copies of Shrink on Goyo Guardian in one turn. What is its ATK?
asks: {atk: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {hand: [Shrink, Shrink]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Shrink, target: Goyo Guardian}
  - resolve
  - {activate: Shrink, target: Goyo Guardian}
expect: {value: 1400}
---
id: edison-shrink-halves-the-original-atk-and-the-gain-of-rush-recklessly-is-kept
title: Shrink halves the original ATK and the gain of Rush Recklessly is kept
question: Goyo Guardian gets Rush Recklessly and then Shrink in the same turn. What is its ATK?
asks: {atk: Goyo Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Goyo Guardian], hand: [Rush Recklessly]}
B: {spells: [Shrink]}
play:
  - {activate: Rush Recklessly, target: Goyo Guardian}
  - resolve
  - {activate: Shrink, target: Goyo Guardian}
expect: {value: 2100}
---
id: edison-sinister-seeds-is-activated-when-the-beaten-monster-goes-to-the-graveyard
title: Sinister Seeds is activated when the beaten monster goes to the graveyard
question: My attack position monster is destroyed by battle, and I take 1100 damage. When do I activate Sinister Seeds?
asks: {when: {activates: Sinister Seeds}}
ruleset: edison
source: https://edisonrul.ing/cards/s/sinister-seeds.html
turn: B
phase: battle
A: {monsters: [Celtic Guardian], spells: [Sinister Seeds]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Sinister Seeds}
expect: {value: [damage-step-end]}
---
id: edison-dark-armed-dragon-can-activate-and-pay-its-cost-under-skill-drain
title: Dark Armed Dragon can activate and pay its cost under Skill Drain
question: Skill Drain is face-up. Can I activate Dark Armed Dragon only to banish a DARK monster from my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-drain.html
A: {monsters: [Dark Armed Dragon], graveyard: [Summoned Skull]}
B: {monsters: [Celtic Guardian], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Dark Armed Dragon, cost: Summoned Skull, target: Celtic Guardian}
expect: {answer: yes, A: {banished: [Summoned Skull]}, B: {monsters: [Celtic Guardian]}}
---
id: edison-skill-successor-can-be-activated-from-the-field-in-the-damage-step
title: Skill Successor can be activated from the field in the damage step
question: My monster attacks. Can I activate my set Skill Successor in the damage step, before damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Skill Successor]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Celtic Guardian, target: Battle Ox}
  - {activate: Skill Successor, target: Celtic Guardian, at: before-damage-calculation}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-skill-successor-cannot-be-used-from-the-graveyard-in-the-turn-it-was-sent-there
title: Skill Successor cannot be used from the graveyard in the turn it was sent there
question: I activate Skill Successor in my turn. Can I banish it from the graveyard for its second effect in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
A: {monsters: [Celtic Guardian], spells: [Skill Successor]}
play:
  - {activate: Skill Successor, target: Celtic Guardian}
  - resolve
  - {activate: Skill Successor, effect: 2, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-skill-successor-cannot-target-an-opponents-monster
title: Skill Successor cannot target an opponent's monster
question: My opponent summons Celtic Guardian. Can I use Skill Successor on it, to bring it within reach of Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
turn: B
A: {monsters: [Mystical Elf], spells: [Skill Successor, Bottomless Trap Hole]}
B: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {activate: Skill Successor, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-wildheart-stays-on-the-field-after-slip-summon
title: Wildheart stays on the field after Slip Summon
question: Slip Summon brings out my Elemental Hero Wildheart. Does it return to my hand in the end phase?
asks: {to-hand: Elemental Hero Wildheart}
ruleset: edison
source: https://edisonrul.ing/cards/s/slip-summon.html
turn: B
A: {spells: [Slip Summon], hand: [Elemental Hero Wildheart]}
B: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {activate: Slip Summon, choose: Elemental Hero Wildheart}
  - {phase: draw}
expect: {answer: no, A: {monsters: [Elemental Hero Wildheart]}}
---
id: edison-an-attacked-snowman-eater-activates-after-damage-calculation
title: An attacked Snowman Eater activates after damage calculation
question: My set Snowman Eater is attacked and loses the battle. When does its effect activate?
asks: {when: {activates: Snowman Eater}}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
turn: B
phase: battle
A: {monsters: [{card: Snowman Eater, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Snowman Eater}
  - {activate: Snowman Eater, target: Summoned Skull}
expect: {value: [resolve-effects]}
---
id: edison-two-solar-flare-dragons-keep-each-other-from-being-attacked
title: Two Solar Flare Dragons keep each other from being attacked
question: My opponent's only monsters are two copies of Solar Flare Dragon. Can I attack one of them?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-flare-dragon.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Solar Flare Dragon, Solar Flare Dragon]}
play:
  - {attack: Summoned Skull, target: Solar Flare Dragon}
expect: {answer: no, verdict: illegal}
---
id: edison-solemn-judgment-cannot-negate-the-fusion-summon-once-polymerization-has-resolved
title: Solemn Judgment cannot negate the fusion summon once Polymerization has resolved
question: My opponent's Polymerization resolves and summons a fusion monster. Can I now negate that summon with Solemn Judgment?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
turn: B
A: {spells: [Solemn Judgment]}
B: {hand: [Polymerization, Elemental Hero Avian, Elemental Hero Burstinatrix], extra: [Elemental Hero Flame Wingman]}
play:
  - {activate: Polymerization, choose: [Elemental Hero Flame Wingman, Elemental Hero Avian, Elemental Hero Burstinatrix]}
  - resolve
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-book-of-moon-does-not-keep-the-target-of-soul-exchange-from-being-tributed-for-caius
title: Book of Moon does not keep the target of Soul Exchange from being tributed for Caius
question: My opponent chains Book of Moon on the target of my Soul Exchange. Can I still tribute that monster for Caius the Shadow Monarch?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Soul Exchange, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {summon: Caius the Shadow Monarch, tribute: Gene-Warped Warwolf}
  - {activate: Caius the Shadow Monarch, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-soul-of-purity-and-light-can-be-revived-once-it-was-properly-summoned
title: Soul of Purity and Light can be revived once it was properly summoned
question: I summoned Soul of Purity and Light by banishing two LIGHT monsters, and it was destroyed. Can Call of the Haunted revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-of-purity-and-light.html
A: {hand: [Soul of Purity and Light], graveyard: [Mystical Elf, Shining Angel], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {special_summon: Soul of Purity and Light, cost: [Mystical Elf, Shining Angel]}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Soul of Purity and Light}
expect: {answer: yes, A: {monsters: [Soul of Purity and Light]}}
---
id: edison-spell-economics-does-not-pay-for-the-effect-of-archfiends-oath
title: Spell Economics does not pay for the effect of Archfiend's Oath
question: I use my face-up Archfiend's Oath while I control Spell Economics. Do I still pay the 500 life?
asks: {pays-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/spell-economics.html
A: {spells: [{card: Spell Economics, position: face-up}, {card: Archfiend's Oath, position: face-up}], deck: [Celtic Guardian, 10]}
play:
  - {activate: Archfiend's Oath, choose: Celtic Guardian}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-a-stolen-stardust-dragon-that-negates-mirror-force-returns-to-its-owner
title: A stolen Stardust Dragon that negates Mirror Force returns to its owner
question: My opponent takes my Stardust Dragon with Brain Control and tributes it to negate my Mirror Force. Does it come back to my field in the end phase?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
turn: B
A: {monsters: [Stardust Dragon], spells: [Mirror Force]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Stardust Dragon}
  - {phase: battle}
  - {attack: Stardust Dragon}
  - {activate: Mirror Force}
  - {activate: Stardust Dragon, by: B}
  - {phase: end}
  - {activate: Stardust Dragon, by: A}
expect: {answer: yes, A: {monsters: [Stardust Dragon]}}
---
id: edison-starlight-road-summons-nothing-when-twister-has-destroyed-the-heavy-storm
title: Starlight Road summons nothing when Twister has destroyed the Heavy Storm
question: I chain Starlight Road to Heavy Storm, and my opponent chains Twister on that Heavy Storm. Is Stardust Dragon summoned?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
turn: B
A: {spells: [Starlight Road, Mirror Force, Waboku], extra: [Stardust Dragon]}
B: {hand: [Heavy Storm, Twister]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - {activate: Twister, target: Heavy Storm}
expect: {answer: no, A: {spells: [Mirror Force, Waboku]}}
---
id: edison-jar-of-greed-at-link-2-cuts-starlight-road-off-from-torrential-tribute
title: Jar of Greed at link 2 cuts Starlight Road off from Torrential Tribute
question: Torrential Tribute would destroy my two monsters, and I chain Jar of Greed first. Can I add Starlight Road as link 3?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [Celtic Guardian], hand: [Gene-Warped Warwolf], spells: [Jar of Greed, Starlight Road], extra: [Stardust Dragon]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Torrential Tribute}
  - {activate: Jar of Greed}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-torrential-tribute-cannot-answer-the-stardust-dragon-after-starlight-road-negates-mirror-force
title: Torrential Tribute cannot answer the Stardust Dragon after Starlight Road negates Mirror Force
question: Starlight Road negates my Mirror Force and summons Stardust Dragon. Can I activate Torrential Tribute on that summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
turn: B
phase: battle
A: {spells: [Mirror Force, Torrential Tribute]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {attack: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-jinzo-does-not-stop-statue-of-the-wicked-in-the-graveyard
title: Jinzo does not stop Statue of the Wicked in the graveyard
question: My Heavy Storm destroys my own set Statue of the Wicked while my opponent controls Jinzo. Do I get the token?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/statue-of-the-wicked.html
A: {hand: [Heavy Storm], spells: [Statue of the Wicked]}
B: {monsters: [Jinzo]}
play:
  - {activate: Heavy Storm}
expect: {answer: yes, A: {monsters: [Wicked Token]}}
---
id: edison-torrential-tribute-cannot-answer-the-return-of-strike-ninja
title: Torrential Tribute cannot answer the return of Strike Ninja
question: Strike Ninja banished itself and returns in the end phase. Can my opponent activate Torrential Tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
A: {monsters: [Strike Ninja], graveyard: [Summoned Skull, Sangan]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Strike Ninja, cost: [Summoned Skull, Sangan]}
  - {phase: draw}
  - {activate: Torrential Tribute, at: end-phase}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-stumbling-is-link-1-and-trap-hole-link-2-when-exiled-force-is-summoned
title: Stumbling is link 1 and Trap Hole link 2 when Exiled Force is summoned
question: My opponent summons Exiled Force under my Stumbling and wants priority, and I use Trap Hole. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
turn: B
A: {monsters: [Celtic Guardian], spells: [{card: Stumbling, position: face-up}, Trap Hole]}
B: {hand: [Exiled Force]}
play:
  - {summon: Exiled Force}
  - {activate: Trap Hole}
expect: {value: [Stumbling, Trap Hole]}
---
id: edison-stumbling-goes-on-the-chain-before-an-optional-trigger-and-trap-hole
title: Stumbling goes on the chain before an optional trigger and Trap Hole
question: I summon Red Gadget under Stumbling and use its search, and my opponent activates Trap Hole. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Red Gadget], deck: [Yellow Gadget, 10]}
B: {spells: [{card: Stumbling, position: face-up}, Trap Hole]}
play:
  - {summon: Red Gadget}
  - {activate: Red Gadget}
  - {activate: Trap Hole}
expect: {value: [Stumbling, Red Gadget, Trap Hole]}
---
id: edison-summon-limit-forbids-a-synchro-summon-after-two-earlier-summons
title: Summon Limit forbids a synchro summon after two earlier summons
question: My opponent special summons Cyber Dragon and normal summons a tuner, and then I activate Summon Limit. Can my opponent still synchro summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summon-limit.html
turn: B
A: {monsters: [Celtic Guardian], spells: [Summon Limit]}
B: {hand: [Cyber Dragon, X-Saber Airbellum], extra: [Stardust Dragon]}
play:
  - {special_summon: Cyber Dragon}
  - {summon: X-Saber Airbellum}
  - {activate: Summon Limit}
  - resolve
  - {special_summon: Stardust Dragon, cost: [Cyber Dragon, X-Saber Airbellum]}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-a-face-up-summoner-monk-cannot-be-tributed-for-caius
title: A face-up Summoner Monk cannot be tributed for Caius
question: Summoner Monk is face-up on my field. Can I tribute it for Caius the Shadow Monarch?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {monsters: [{card: Summoner Monk, position: defense}], hand: [Caius the Shadow Monarch]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Summoner Monk}
expect: {answer: no, verdict: illegal}
---
id: edison-skill-drain-lets-summoner-monk-be-tributed-for-caius
title: Skill Drain lets Summoner Monk be tributed for Caius
question: My opponent's Skill Drain is face-up. Can I tribute my face-up Summoner Monk for Caius the Shadow Monarch?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {monsters: [{card: Summoner Monk, position: defense}], hand: [Caius the Shadow Monarch]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Summoner Monk}
  - {activate: Caius the Shadow Monarch, target: Skill Drain}
expect: {answer: yes}
---
id: edison-summoner-monks-change-of-position-is-link-1-and-torrential-tribute-link-2
title: Summoner Monk's change of position is link 1 and Torrential Tribute link 2
question: I normal summon Summoner Monk, and my opponent activates Torrential Tribute. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/s/summoner-monk.html
A: {hand: [Summoner Monk]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Summoner Monk}
  - {activate: Torrential Tribute}
expect: {value: [Summoner Monk, Torrential Tribute]}
---
id: edison-a-dragon-tributed-from-the-field-under-zombie-world-does-not-count-for-super-rejuvenation
title: A Dragon tributed from the field under Zombie World does not count for Super Rejuvenation
question: Under Zombie World I tribute a Dragon from my field and activate Super Rejuvenation. Do I draw for it in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {monsters: [Luster Dragon], hand: [Ryu Kokki, Super Rejuvenation], spells: [{card: Zombie World, position: face-up}]}
play:
  - {summon: Ryu Kokki, tribute: Luster Dragon}
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {answer: no}
---
id: edison-supervise-revives-the-gigaplant-that-black-rose-dragon-destroyed-along-with-it
title: Supervise revives the Gigaplant that Black Rose Dragon destroyed along with it
question: Black Rose Dragon destroys my Gigaplant and its Supervise together. Does Supervise bring back that Gigaplant?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
turn: B
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}]}
B: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Black Rose Dragon}
expect: {answer: yes}
---
id: edison-supervise-revives-its-own-gemini-after-torrential-tribute
title: Supervise revives its own gemini after Torrential Tribute
question: Torrential Tribute destroys my Gigaplant, which is equipped with Supervise. Does Supervise bring back that Gigaplant?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
turn: B
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}]}
B: {hand: [Celtic Guardian], spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-kristyas-trigger-is-link-1-and-light-and-darkness-dragon-link-2
title: Kristya's trigger is link 1 and Light and Darkness Dragon link 2
question: Archlord Kristya summons itself and activates to return a Fairy while my opponent controls Light and Darkness Dragon. In what order is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Archlord Kristya], graveyard: [Shining Angel, Honest, Marshmallon, Petit Angel]}
B: {monsters: [Light and Darkness Dragon]}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Archlord Kristya, target: Honest}
expect: {value: [Archlord Kristya, Light and Darkness Dragon]}
---
id: edison-swallow-flip-cannot-reach-kristya-past-light-and-darkness-dragon
title: Swallow Flip cannot reach Kristya past Light and Darkness Dragon
question: Archlord Kristya summons itself, and Light and Darkness Dragon chains to its effect. Can Swallow Flip be activated against Kristya?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Archlord Kristya], graveyard: [Shining Angel, Honest, Marshmallon, Petit Angel]}
B: {monsters: [Light and Darkness Dragon], spells: [Swallow Flip]}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Archlord Kristya, target: Honest}
  - {activate: Swallow Flip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-swallow-flip-negates-a-special-summoned-swap-frog
title: Swallow Flip negates a special summoned Swap Frog
question: My opponent special summons Swap Frog and activates it to send Treeborn Frog to the graveyard. Can I chain Swallow Flip?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
turn: B
A: {spells: [Swallow Flip]}
B: {hand: [Swap Frog, Mother Grizzly], deck: [Treeborn Frog, 10]}
play:
  - {special_summon: Swap Frog, cost: Mother Grizzly}
  - {activate: Swap Frog, effect: send}
  - {activate: Swallow Flip}
expect: {answer: yes, chains: [[Swap Frog, Swallow Flip]], B: {monsters: []}}
---
id: edison-a-fluff-token-cannot-pay-for-swap-frogs-extra-summon
title: A Fluff Token cannot pay for Swap Frog's extra summon
question: Can I return a Fluff Token to the hand as the cost of Swap Frog's effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog, {card: Fluff Token, position: defense}], hand: [Dupe Frog]}
play:
  - {activate: Swap Frog, effect: return, cost: Fluff Token}
expect: {answer: no, verdict: illegal}
---
id: edison-a-swap-frog-that-left-the-field-and-came-back-can-return-a-monster-again
title: A Swap Frog that left the field and came back can return a monster again
question: Swap Frog returns itself to my hand, and I special summon it again. Can I use its returning effect a second time in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog], hand: [Mother Grizzly]}
play:
  - {activate: Swap Frog, effect: return, cost: Swap Frog}
  - resolve
  - {special_summon: Swap Frog, cost: Mother Grizzly}
  - {activate: Swap Frog, effect: return, cost: Swap Frog}
expect: {answer: yes}
---
id: edison-swap-frog-misses-the-timing-when-call-of-the-haunted-is-chained-to-mystical-space-typhoon
title: Swap Frog misses the timing when Call of the Haunted is chained to Mystical Space Typhoon
question: Mystical Space Typhoon targets another of my cards, and I chain Call of the Haunted on Swap Frog. Can Swap Frog send a Frog to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
turn: B
A: {spells: [Call of the Haunted, Mirror Force], graveyard: [Swap Frog], deck: [Treeborn Frog, 10]}
B: {hand: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Call of the Haunted, target: Swap Frog}
  - resolve
  - {activate: Swap Frog, effect: send, choose: Treeborn Frog}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-divine-wrath-cannot-negate-swap-frogs-own-special-summon
title: Divine Wrath cannot negate Swap Frog's own special summon
question: My opponent discards a WATER monster to special summon Swap Frog. Can I negate that summon with Divine Wrath?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
turn: B
A: {spells: [Divine Wrath], hand: [Mystical Elf]}
B: {hand: [Swap Frog, Mother Grizzly]}
play:
  - {special_summon: Swap Frog, cost: Mother Grizzly}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-attacks-are-possible-once-giant-trunade-has-returned-swords-of-revealing-light
title: Attacks are possible once Giant Trunade has returned Swords of Revealing Light
question: My opponent returns my Swords of Revealing Light to my hand with Giant Trunade. Can my opponent attack in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swords-of-revealing-light.html
A: {hand: [Swords of Revealing Light]}
B: {monsters: [Celtic Guardian], hand: [Giant Trunade]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: main}
  - {activate: Giant Trunade}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect: {answer: yes}
---
id: edison-a-cyber-dragon-whose-summon-is-being-negated-is-not-on-the-field-for-prime-material-dragon
title: A Cyber Dragon whose summon is being negated is not on the field for Prime Material Dragon
question: Royal Oppression is used to negate the special summon of Cyber Dragon and destroy it. Can Prime Material Dragon negate Royal Oppression?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Prime Material Dragon], hand: [Mystical Elf], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression}
  - {activate: Prime Material Dragon, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
