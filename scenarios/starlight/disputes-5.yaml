# Starlight: disputes as players bring them.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-a-level-3-duelist-is-not-matched-with-a-level-7-duelist
title: A level 3 duelist is not matched with a level 7 duelist
question: May a duelist of level 3 be matched against one of level 7?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 3}
B: {level: 7}
play: []
expect: {answer: no, verdict: illegal, stopped_at: 0}
---
id: starlight-levels-4-to-6-start-with-6000-life
title: Levels 4 to 6 start with 6000 life
question: How much life does a duelist of level 5 start with?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 5}
B: {level: 5}
play: []
expect: {value: 6000}
---
id: starlight-releasing-two-followers-regains-one-soul-point
title: Releasing two followers regains one soul point
question: I have no soul and release two followers. How much soul do I have then?
asks: {soul: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {soul: 0, followers: [Lantern Page, Iron Sentinel]}
play:
  - {release: [Lantern Page, Iron Sentinel]}
expect: {value: 1}
---
id: starlight-a-duelist-who-ends-a-turn-with-3-soul-starts-the-next-with-3
title: A duelist who ends a turn with 3 soul starts the next with 3
question: I end my turn with 3 soul. How much soul do I have when my next turn starts?
asks: {soul: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {soul: 3}
play:
  - {phase: draw}
  - {phase: draw}
expect: {value: 3}
---
id: starlight-a-follower-may-attack-in-the-turn-it-is-summoned
title: A follower may attack in the turn it is summoned
question: I summon a follower in my main phase. Can it attack in the same turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {follower_deck: [Iron Sentinel, 3]}
play:
  - {peek: summon}
  - {phase: battle}
  - {attack: Iron Sentinel}
expect: {answer: yes}
---
id: starlight-an-instant-spell-may-leave-the-hand-in-its-holders-battle-phase
title: An instant spell may leave the hand in its holder's battle phase
question: Can I use an instant spell from my hand in the battle phase of my own turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
A: {followers: [Iron Sentinel], hand: [an instant spell]}
play:
  - {activate: an instant spell}
expect: {answer: yes}
---
id: starlight-ambush-cannot-be-activated-in-the-turn-it-was-set
title: Ambush cannot be activated in the turn it was set
question: I set Ambush. Can I activate it in the same turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Ambush]}
play:
  - {set: Ambush}
  - {activate: Ambush}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: starlight-bar-the-gate-is-used-while-the-follower-is-being-summoned
title: Bar the Gate is used while the follower is being summoned
question: My opponent summons a follower. When do I use Bar the Gate on it?
asks: {when: {activates: Bar the Gate}}
ruleset: starlight
source: Starlight rulebook, section 6
turn: B
A: {hand: [Bar the Gate]}
B: {follower_deck: [Iron Sentinel, 3]}
play:
  - {peek: summon}
  - {activate: Bar the Gate}
expect: {value: [summoning]}
---
id: starlight-bar-the-gate-may-be-used-from-the-hand-in-the-opponents-turn
title: Bar the Gate may be used from the hand in the opponent's turn
question: My opponent summons Dusk Colossus in their turn. Can I use Bar the Gate from my hand?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6
turn: B
A: {hand: [Bar the Gate]}
B: {follower_deck: [Dusk Colossus, 3]}
play:
  - {peek: summon}
  - {activate: Bar the Gate}
expect: {answer: yes, B: {graveyard: [Dusk Colossus]}}
---
id: starlight-bar-the-gate-cannot-stop-a-transformation-which-is-no-summon
title: Bar the Gate cannot stop a transformation, which is no summon
question: My opponent's life falls to 2000 or less, and their Star Squire transforms. Can I use Bar the Gate on it?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 9
A: {hand: [Fire Bolt, Bar the Gate]}
B: {life: 2600, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
  - {activate: Bar the Gate}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: starlight-a-summon-trigger-is-link-1-and-an-answer-to-the-summon-link-2
title: A summon trigger is link 1 and an answer to the summon link 2
question: I summon Dawn Herald, and my opponent uses Exile on it as the summon succeeds. In what order do they go on the chain?
asks: order
ruleset: starlight
source: Starlight rulebook, section 6
A: {follower_deck: [Dawn Herald, 3]}
B: {hand: [Exile]}
play:
  - {peek: summon}
  - {activate: Exile, target: Dawn Herald, at: summon-success}
expect: {value: [Dawn Herald, Exile]}
---
id: starlight-dawn-herald-and-pain-scribe-tie-and-neither-is-destroyed
title: Dawn Herald and Pain Scribe tie, and neither is destroyed
question: Dawn Herald attacks Pain Scribe, and both have 1000 spirit. Is either destroyed?
asks: {destroyed: any}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Dawn Herald]}
B: {followers: [Pain Scribe]}
play:
  - {attack: Dawn Herald, target: Pain Scribe}
expect: {answer: no}
---
id: starlight-deck-warden-costs-2-soul-from-the-follower-deck
title: Deck Warden costs 2 soul from the follower deck
question: I have 3 soul and use Deck Warden from my follower deck against an attack. How much soul do I have left?
asks: {soul: A}
ruleset: starlight
source: Starlight rulebook, section 5
turn: B
phase: battle
A: {follower_deck: [Deck Warden, 3]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Iron Sentinel}
  - {activate: Deck Warden}
expect: {value: 1}
---
id: starlight-deck-warden-is-used-at-the-opponents-attack-declaration
title: Deck Warden is used at the opponent's attack declaration
question: My opponent attacks. When do I activate Deck Warden from my follower deck?
asks: {when: {activates: Deck Warden}}
ruleset: starlight
source: Starlight rulebook, sections 5 and 6
turn: B
phase: battle
A: {follower_deck: [Deck Warden, 3]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Iron Sentinel}
  - {activate: Deck Warden}
expect: {value: [attack-declaration]}
---
id: starlight-a-berserk-duelists-dusk-colossus-deals-the-difference-in-spirit
title: A berserk duelist's Dusk Colossus deals the difference in spirit
question: My follower deck is empty, and my Dusk Colossus attacks Lantern Page. How much damage does my opponent take?
asks: {damage: B}
ruleset: starlight
source: Starlight rulebook, sections 3 and 8
phase: battle
A: {followers: [Dusk Colossus], follower_deck: []}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
expect: {value: 1600}
---
id: starlight-ember-martyr-under-usurp-goes-to-its-owners-graveyard-and-damages-the-duelist-who-took-it
title: Ember Martyr under Usurp goes to its owner's graveyard and damages the duelist who took it
question: I take Ember Martyr with Usurp, and it is destroyed by battle. Do I take its 500 damage?
asks: {damaged: A, by: Ember Martyr}
ruleset: starlight
source: Starlight rulebook, section 7
A: {hand: [Usurp]}
B: {followers: [Ember Martyr, Dusk Colossus]}
play:
  - {activate: Usurp, target: Ember Martyr}
  - {phase: battle}
  - {attack: Ember Martyr, target: Dusk Colossus}
expect: {answer: yes, A: {life: 3500}, B: {graveyard: [Ember Martyr]}}
---
id: starlight-being-berserk-does-not-change-effect-damage
title: Being berserk does not change effect damage
question: My opponent is berserk. How much damage does my Fire Bolt deal?
asks: {damage: B}
ruleset: starlight
source: Starlight rulebook, sections 5 and 8
A: {hand: [Fire Bolt]}
B: {follower_deck: []}
play:
  - {activate: Fire Bolt}
expect: {value: 800}
---
id: starlight-the-gains-from-war-banner-and-surge-add-up
title: The gains from War Banner and Surge add up
question: I control War Banner and use Surge on my Iron Sentinel. What is its spirit?
asks: {spirit: Iron Sentinel}
ruleset: starlight
source: Starlight rulebook, section 4
A: {followers: [Iron Sentinel], spells: [{card: War Banner, position: face-up}], hand: [Surge]}
play:
  - {activate: Surge, target: Iron Sentinel}
expect: {value: 2800}
---
id: starlight-an-attack-whose-target-is-recalled-ends-with-no-new-target
title: An attack whose target is recalled ends, with no new target
question: I attack Lantern Page, and my opponent returns it to the deck with Recall. Is the attack replayed, so that I pick a new target?
asks: {replays: Dusk Colossus}
ruleset: starlight
source: Starlight rulebook, section 6
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page, Iron Sentinel], hand: [Recall]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Recall, target: Lantern Page, at: during-combat}
expect: {answer: no}
---
id: starlight-rekindle-cannot-bring-back-a-follower-that-exile-banished
title: Rekindle cannot bring back a follower that Exile banished
question: My opponent banishes my Dusk Colossus with Exile. Can I summon it with Rekindle?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2
A: {followers: [Dusk Colossus], hand: [Rekindle]}
B: {hand: [Exile]}
play:
  - {activate: Exile, target: Dusk Colossus}
  - resolve
  - {activate: Rekindle, target: Dusk Colossus}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: starlight-recall-chained-to-shatter-saves-dusk-colossus
title: Recall chained to Shatter saves Dusk Colossus
question: My opponent targets my Dusk Colossus with Shatter, and I chain Recall on it. Is it destroyed?
asks: {destroyed: Dusk Colossus}
ruleset: starlight
source: Starlight rulebook, section 6
turn: B
A: {followers: [Dusk Colossus], hand: [Recall]}
B: {hand: [Shatter]}
play:
  - {activate: Shatter, target: Dusk Colossus}
  - {activate: Recall, target: Dusk Colossus}
expect: {answer: no, A: {followers: [], graveyard: [Recall]}}
---
id: starlight-shatter-does-nothing-to-a-target-that-recall-has-returned
title: Shatter does nothing to a target that Recall has returned
question: I target Iron Sentinel with Shatter, and my opponent chains Recall on it. Does Shatter do anything?
asks: {works: Shatter}
ruleset: starlight
source: Starlight rulebook, section 6
A: {hand: [Shatter]}
B: {followers: [Iron Sentinel], hand: [Recall]}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Recall, target: Iron Sentinel}
expect: {answer: no}
---
id: starlight-links-are-numbered-in-the-order-of-activation
title: Links are numbered in the order of activation
question: I play Shatter, my opponent answers with Exile, and I use Dispel on the Exile. What is the chain, from link 1 up?
asks: order
ruleset: starlight
source: Starlight rulebook, section 6
A: {followers: [Lantern Page], hand: [Shatter, Dispel]}
B: {followers: [Iron Sentinel], hand: [Exile]}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Exile, target: Lantern Page}
  - {activate: Dispel}
expect: {value: [Shatter, Exile, Dispel]}
---
id: starlight-sky-lancer-may-attack-directly-past-iron-sentinel
title: Sky Lancer may attack directly past Iron Sentinel
question: My opponent controls Iron Sentinel. Can Sky Lancer attack directly?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10
phase: battle
A: {followers: [Sky Lancer]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Sky Lancer}
expect: {answer: yes, B: {life: 3000}}
---
id: starlight-star-squire-transforms-after-fire-bolt-and-then-gains-life
title: Star Squire transforms after Fire Bolt and then gains life
question: I have 2600 life and control Star Squire when Fire Bolt hits me. What is my life in the end?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 9
turn: B
A: {life: 2600, followers: [Star Squire]}
B: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt}
expect: {value: 2300}
---
id: starlight-surge-cannot-be-activated-in-the-battle-phase-of-the-turn-it-was-set
title: Surge cannot be activated in the battle phase of the turn it was set
question: I set Surge in my main phase. Can I activate it in the battle phase of that turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {followers: [Iron Sentinel], hand: [Surge]}
play:
  - {set: Surge}
  - {phase: battle}
  - {activate: Surge, target: Iron Sentinel}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: starlight-surge-may-be-used-from-the-hand-in-the-opponents-turn
title: Surge may be used from the hand in the opponent's turn
question: It is my opponent's turn. Can I use Surge from my hand?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
turn: B
A: {followers: [Iron Sentinel], hand: [Surge]}
play:
  - {activate: Surge, target: Iron Sentinel}
expect: {answer: yes}
---
id: starlight-a-dusk-colossus-under-usurp-goes-to-its-owners-graveyard-when-shatter-destroys-it
title: A Dusk Colossus under Usurp goes to its owner's graveyard when Shatter destroys it
question: I take my opponent's Dusk Colossus with Usurp, and Shatter destroys it. Does it go to its owner's graveyard?
asks: {count: graveyard, of: B, card: Dusk Colossus, is: 1}
ruleset: starlight
source: Starlight rulebook, section 7
A: {hand: [Usurp]}
B: {followers: [Dusk Colossus], spells: [Shatter]}
play:
  - {activate: Usurp, target: Dusk Colossus}
  - resolve
  - {activate: Shatter, target: Dusk Colossus}
expect: {answer: yes}
---
id: starlight-an-iron-sentinel-under-usurp-is-destroyed-to-its-owners-graveyard
title: An Iron Sentinel under Usurp is destroyed to its owner's graveyard
question: I take my opponent's Iron Sentinel with Usurp, and they destroy it with Shatter. Does it go to its owner's graveyard?
asks: {count: graveyard, of: B, card: Iron Sentinel, is: 1}
ruleset: starlight
source: Starlight rulebook, section 7
A: {hand: [Usurp]}
B: {followers: [Iron Sentinel], spells: [Shatter]}
play:
  - {activate: Usurp, target: Iron Sentinel}
  - resolve
  - {activate: Shatter, target: Iron Sentinel}
expect: {answer: yes, A: {graveyard: [Usurp]}, B: {graveyard: [Shatter, Iron Sentinel]}}
---
id: starlight-a-won-battle-deals-no-damage
title: A follower that wins a battle deals no damage unless its player is berserk
question: Iron Sentinel attacks Lantern Page and nobody is berserk. Does the opponent take damage?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page]}
play: [{attack: Iron Sentinel, target: Lantern Page}]
expect: {answer: no}
