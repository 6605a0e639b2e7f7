format: 2
rules:
  turn.order:
    statement: >-
      A turn runs through the draw, standby, main, battle, second main and end phases; the battle phase may be left
      out, and the second main phase with it. Then the other player's turn begins.
    source: Official Rulebook 10, turn structure
    explains: [start, phase, turn-begins, no-such-phase, point-never-came, not-your-turn]
  turn.draw:
    statement: In the draw phase the turn player draws one card.
    source: Official Rulebook 10, draw phase
    explains: [no-draw]
  turn.standby:
    statement: Effects that name the standby phase are used in it, each starting a chain of its own.
    source: Official Rulebook 10, standby phase
    explains: [standby-phase]
  turn.main:
    statement: >-
      In a main phase, with nothing pending, the turn player may summon, set, change positions, and activate spells
      and ignition effects.
    source: Official Rulebook 10, main phase
    explains: [not-open, play-not-admitted]
  turn.battle:
    statement: >-
      In the battle phase the turn player attacks with one monster after another. Between attacks either player may
      use fast effects.
    source: Official Rulebook 10, battle phase
  turn.end-step:
    statement: >-
      The battle phase closes with its end step, where the effects that name it are used. When an effect ends the
      battle phase, play goes there at once.
    source: Official Rulebook 10, battle phase
    explains: [battle-ended, battle-phase-ends]
  turn.second-battle-phase:
    statement: >-
      A second battle phase follows the end step of the first, with no main phase between them. Each monster may attack
      in it anew.
    basis: interpretation
    source: https://edisonrul.ing/cards/a/an-unfortunate-report.html
    explains: [will-battle-twice, second-battle-phase]
  turn.end:
    statement: >-
      Effects that name the end phase are used in it, each starting a chain of its own. What lasts until the end phase
      ends when nobody has more to do there.
    source: Official Rulebook 10, end phase
    explains: [end-phase]
  turn.hand-limit:
    statement: The discard for the hand limit comes after everything else in the end phase.
    source: Official Rulebook 10, end phase
    explains: [mandatory-only]
  turn.skipping:
    statement: >-
      Nothing happens in a skipped phase or turn, and nothing can be activated in it. Two effects that skip the next
      such phase skip the same one. A battle phase is skipped only when its player tries to enter it.
    basis: interpretation
    source: https://edisonrul.ing/cards/f/frozen-soul.html
    explains: [will-skip, skipped, phase-skipped, turn-ended]

  duel.life:
    statement: >-
      A player whose life points reach 0 loses. If both do at once, the duel is a draw. Nothing is played after the
      duel is over.
    source: Official Rulebook 10, winning a duel
    explains: [no-life, draw-game, duel-over]
  duel.deck-out:
    statement: A player who must draw from an empty deck loses.
    source: Official Rulebook 10, winning a duel
    explains: [deck-out]
  duel.card-text:
    statement: >-
      What a card says goes before the general rules: it may set conditions and limits on its own effects, forbid a play, allow one, or win the duel.
    source: Official Rulebook 10, other rules
    explains: [forbidden, condition-unmet, limit-reached, card-text, card-wins, not-battle-forbidden, unanswerable, lingers, promised]
  duel.choices:
    statement: >-
      Where an effect or a rule leaves a choice or a chance, the game cannot go on until it is settled, and only what
      fits the effect may be picked.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Effect Resolution)
    explains: [choice-needed, pick-unfit, pick-count, toss, rolled, chose, picked, declared]
  duel.loops:
    statement: >-
      A line of play that never comes to rest cannot be ruled step by step, and is for the head judge to settle.
    basis: interpretation
    source: This project's own bound; the Official Rulebook 10 has no rule on loops
    explains: [endless]

  cards.control:
    statement: >-
      Players use only the cards that they control. A card that leaves the field goes to its owner's graveyard, hand
      or deck.
    source: Official Rulebook 10, glossary
    explains: [not-yours, to-owner, control]
  cards.places:
    statement: >-
      An effect is used from the place that it names: a monster's from face-up on the field unless it says otherwise.
      A card with no such effect cannot be activated.
    source: Official Rulebook 10, effect monsters
    explains: [wrong-zone, not-face-up, no-effect, effect-not-given, no-longer-there]
  cards.new-object:
    statement: >-
      A card that changes zone, or is turned face-down, loses what had been done to it. After a change of zone it is a
      new card to the effects that pointed at it.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Retaining information)
    explains: [returned]
  cards.destruction:
    statement: A destroyed, tributed or discarded card goes to the graveyard. Only the first counts as destroyed.
    source: Official Rulebook 10, glossary
    explains: [destroyed, tributed, discarded]
  cards.sending:
    statement: A card that is sent to the graveyard, from the top of a deck or from anywhere else, is not destroyed, tributed or discarded.
    source: Official Rulebook 10, glossary
    explains: [sent, milled, returned-to-graveyard]
  cards.banishing:
    statement: A banished card is set aside, out of the duel until an effect brings it back.
    source: Official Rulebook 10, glossary
    explains: [banished, banished-zone]
  cards.diverted:
    statement: >-
      A card that is banished, or goes elsewhere, instead of going to the graveyard never gets there: it sets off nothing that waits for
      that, and cannot pay a cost that must go there. Of two effects that would divert it, one that banishes prevails, unless a ruling
      of the other card says otherwise.
    source: https://edisonrul.ing/cards/m/macro-cosmos.html
    explains: [diverted, not-in-graveyard]
  cards.tokens:
    statement: A token is a normal monster that exists only face-up on the field. When it leaves, it is nowhere.
    source: Official Rulebook 10, monster tokens
    explains: [vanished]
  cards.shuffling:
    statement: A deck that has been searched, or has had a card shuffled in, is in random order.
    source: Official Rulebook 10, glossary
    explains: [shuffled-deck]
  cards.drawing:
    statement: A draw takes the top card of the deck to the hand.
    source: Official Rulebook 10, glossary
    explains: [drew]
  cards.counters:
    statement: >-
      Counters stay on a card while it is face-up on the field. Those that only its own effect lets it hold are lost
      when that is negated.
    source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
    explains: [counters]
  cards.equips:
    statement: >-
      An equip card is attached to one face-up monster, and is destroyed when that leaves the field or is turned face-down.
    source: Official Rulebook 10, equip spell cards
    explains: [equipped, equip-lost]
  cards.field-spells:
    statement: A field spell takes none of the spell and trap zones. A player's new one replaces their old one.
    source: Official Rulebook 10, field spell cards
    explains: [replaced]
  cards.substitutes:
    statement: Where an effect lets one card go in the place of another, that other is not destroyed. A card that is being destroyed along with it cannot take its place.
    source: https://edisonrul.ing/cards/m/machina-gearframe.html
    explains: [substituted]
  cards.kept-in-position:
    statement: A continuous effect that puts monsters in a position does so at once, without a chain, whenever one is in another.
    source: https://edisonrul.ing/cards/g/gaap-the-divine-soldier.html
    explains: [kept-in]
  cards.columns:
    statement: >-
      A column is a monster zone and a spell and trap zone of each player, in one line across the field. A monster that an
      effect moves needs a zone that is still free as the effect resolves.
    source: https://edisonrul.ing/cards/s/senet-switch.html
    explains: [shifted, rearranged, hemmed-in]
  cards.face-down-attack:
    statement: >-
      A monster that is face-down in attack position cannot attack. It may be flip summoned, and when it is attacked it is
      turned face-up in attack position.
    source: https://edisonrul.ing/cards/d/darkness-approaches.html
    explains: [set-in-attack]
  cards.upkeep:
    statement: >-
      An upkeep cost is no effect and starts no chain. If it is not paid the card is destroyed, and not by an effect.
    source: https://edisonrul.ing/cards/k/koaki-meiru-doom.html
    note: It is settled when nobody has more to do in its phase. A player who would pay it earlier cannot say so.
    explains: [upkeep]
  cards.forgone-deeds:
    statement: An effect that forbids a deed for the whole turn cannot be activated once that deed has been done in it.
    source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
    explains: [cost-forgo]
  cards.other-kinds:
    statement: >-
      A card that is placed or summoned as another kind is of that kind until it leaves its zone. A trap that has
      become a monster goes back to a spell and trap zone when it is turned face-down, or negated as a trap.
    source: https://edisonrul.ing/cards/e/embodiment-of-apophis.html
    explains: [placed, reverted]
  cards.copied-effects:
    statement: A card that copies the effect of a spell or trap does what that would do on resolving, and does not pay its cost.
    source: https://edisonrul.ing/cards/s/serial-spell.html
    explains: [performs]
  cards.away-for-a-while:
    statement: >-
      A card that was banished for a while is put back where it was by the effect that banished it. That is a return,
      and no summon.
    source: https://yugipedia.com/wiki/Return
    explains: [brought-back]

  life.damage:
    statement: Damage is taken from life points. Paying them is not damage, and gaining them has no limit.
    source: Official Rulebook 10, glossary
    explains: [damage, paid-life, gained-life]
  life.set-or-lost:
    statement: Life that an effect makes a player lose, or sets to a value, is neither damage nor a payment.
    source: https://yugipedia.com/wiki/Life_Points
    explains: [life-set]

  spells.from-hand:
    statement: >-
      A spell may be activated from the hand in its holder's own turn. In the opponent's turn a quick-play spell must
      already be set.
    source: Official Rulebook 10, spell cards
    explains: [not-from-hand]
  spells.traps-are-set:
    statement: A trap must be set before it can be activated.
    source: Official Rulebook 10, trap cards
    explains: [must-be-set]
  spells.setting:
    statement: In a main phase the turn player may set cards from the hand.
    source: Official Rulebook 10, main phase
    explains: [set-card, cannot-be-set]
  spells.set-wait:
    statement: A trap or a quick-play spell cannot be activated in the turn in which it was set.
    source: Official Rulebook 10, trap cards
    explains: [set-this-turn]
  spells.must-remain:
    statement: >-
      A continuous, equip or field card does nothing if it has left the field by the time that its link resolves.
    source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
    explains: [must-remain]

  summon.normal:
    statement: >-
      A normal summon puts a monster from the hand in attack position; a set puts it face-down in defense position,
      and is no summon.
    source: Official Rulebook 10, summoning monster cards
    explains: [normal-summon, set-fighter, not-a-fighter]
  summon.flip:
    statement: >-
      A flip summon turns a face-down monster to attack position. It uses that monster's change of position.
    source: Official Rulebook 10, flip summon
    explains: [flip-summon, not-face-down, needs-flip-summon]
  summon.special:
    statement: >-
      A special summon is made by an effect, or in the monster's own way without a chain, in attack or defense
      position, any number of times in a turn.
    source: Official Rulebook 10, special summon
    explains: [special-summon, no-own-way]
  summon.limits:
    statement: >-
      A monster that cannot be normal summoned must first be summoned in its own way before an effect may bring it
      back. Some can be summoned in no other way at all.
    source: Official Rulebook 10, special summon with a card's effect
    explains: [summon-limit]
  summon.synchro:
    statement: >-
      A synchro summon sends one face-up tuner and one or more other face-up monsters to the graveyard. Their levels
      must add up to the synchro monster's.
    source: Official Rulebook 10, synchro summon
    explains: [synchro-summon, cost-synchro-materials]
  summon.fusion:
    statement: >-
      A fusion summon is made by an effect, which takes the monster's materials from where it says and then summons it
      from the extra deck.
    source: Official Rulebook 10, fusion summon
    explains: [fusion-summon]
  summon.contact:
    statement: Some fusion monsters summon themselves without a chain, by taking their materials from the field. That is no fusion summon.
    source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
    explains: [contact-summon, cost-contact-materials]
  summon.ritual:
    statement: A ritual spell tributes monsters from the hand or field whose levels reach the ritual monster's, with none to spare, and summons it from the hand.
    source: Official Rulebook 10, ritual summon
    explains: [ritual-summon]
  summon.gemini:
    statement: A gemini monster is a normal monster on the field and in the graveyard. A second normal summon, made while it is face-up, gives it its effects.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Gemini)
    explains: [gemini-summon]
  summon.position:
    statement: >-
      A monster may change position once in a turn, in a main phase, unless it has attacked in that turn or is new to the field.
    source: Official Rulebook 10, main phase
    explains: [position-change, position-fixed]
  summon.negation:
    statement: >-
      A summon that starts no chain can be negated before it succeeds. The monster was then never on the field. A
      summon by an effect has no such moment.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Negate Summons)
    explains: [negates-summon, summon-outside-chain]
  summon.response:
    statement: >-
      Once a summon has succeeded the monster's continuous effects apply, and one chain may answer it. Cards that
      answer a summon need it to be the last thing that happened.
    source: https://edisonrul.ing/cards/t/torrential-tribute.html
    explains: [summoned]
  summon.onto-the-other-field:
    statement: >-
      A monster that is summoned to the opponent's field needs a free slot there. It is still the summon of the player
      who made it.
    source: https://edisonrul.ing/cards/l/lava-golem.html
    explains: [summoned-onto]
  summon.other-tributes:
    statement: >-
      A card may give another way to normal summon a monster, or make it the only way. The tributes must be those of one
      such way, or the usual ones.
    source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
    explains: [tributes-unfit]
  summon.materials-used:
    statement: The effect of a card that was used for a summon activates only if that summon succeeds.
    source: https://edisonrul.ing/cards/t/tuningware.html
    explains: [used-as-material]

  chain.activation:
    statement: >-
      An effect is activated by declaring it, when its conditions are met. It becomes the next link of the chain.
    source: Official Rulebook 10, chains and spell speed
    explains: [activated, wrong-turn, wrong-stage, moment-not-now]
  chain.priority:
    statement: >-
      The turn player may act first. After each link the other player may answer, and the chain resolves when both
      have passed.
    source: Official Rulebook 10, turn player's priority
    explains: [chained]
  chain.speed:
    statement: >-
      Only an effect of spell speed 2 or more can be added to a chain, and its speed must be at least that of the link
      before it.
    source: Official Rulebook 10, chains and spell speed
    explains: [too-slow]
  chain.direct-answer:
    statement: An effect that answers an activation must be chained directly to a link that fits it.
    source: https://edisonrul.ing/cards/d/divine-wrath.html
    explains: [nothing-to-answer, wrong-link]
  chain.cost:
    statement: A cost is paid in full on activation, and stays paid whatever becomes of the effect.
    source: Official Rulebook 10, glossary
    explains: [cannot-pay, no-cost]
  chain.targets:
    statement: >-
      Targets are picked on activation, and must be there to pick. An effect does nothing to a target that has left by
      the time that it resolves.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Target)
    explains: [targeted, no-target, target-gone, target]
  chain.must-do-something:
    statement: >-
      An effect that is used by choice cannot be activated if it could do nothing. A mandatory one activates all the
      same.
    source: https://edisonrul.ing/cards/s/sangan.html
    explains: [would-do-nothing]
  chain.resolution:
    statement: >-
      A link resolves by doing as much as it can, in the order in which it is written. Nothing is activated while a
      chain resolves.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Effect Resolution)
    explains: [resolves, no-result]
  chain.between-links:
    statement: Continuous effects apply, and act, between the links of a chain without starting one.
    source: https://edisonrul.ing/cards/s/spirit-reaper.html
    explains: [applies]
  chain.cleanup:
    statement: >-
      A spell or trap that does not stay on the field goes to the graveyard when its whole chain has resolved.
    source: Official Rulebook 10, spell cards
    explains: [spent]
  chain.retarget:
    statement: An effect whose target is changed resolves on the new one, which must be a card that it could have targeted.
    source: The text of Shift
    basis: interpretation
    explains: [retargeted]

  negation.activation:
    statement: >-
      A link whose activation is negated does not resolve at all. A spell or trap so negated does not count as having
      been on the field.
    source: https://edisonrul.ing/cards/s/solemn-judgment.html
    explains: [negates-activation, link-negated]
  negation.effect:
    statement: >-
      A link whose effect is negated resolves and does nothing. A card whose effects are negated on the field can
      still activate them, and escapes if it is no longer face-up there when they resolve. A negation that an effect
      has left on that one card, as when it summoned it, follows what the card activates on the field.
    source: https://edisonrul.ing/cards/s/skill-drain.html
    explains: [negates-effect, effect-negated, effects-negated]

  triggers.waiting:
    statement: >-
      A trigger that is met while a chain resolves, or at a point where none can be activated, waits and starts a new
      chain at the next point where it can. A waiting trigger goes on the chain before any response.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Trigger Effects)
    explains: [trigger-effect, trigger-waits, not-triggered, triggers-first, moved-on]
  triggers.simultaneous:
    statement: >-
      Triggers that are waiting together form one chain: the mandatory ones first, then the optional ones, and of each
      the turn player's first.
    source: https://edisonformat.net/rules/compendium/SEGOC-And-Early-Trigger
    explains: [simultaneous]
  triggers.optional:
    statement: An optional trigger that is not used at its first chance is lost.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Trigger Effects)
    explains: [declined]
  triggers.missing-the-timing:
    statement: >-
      An optional trigger that says "when" can be activated only if its event was the last thing to happen. Being paid
      as a cost, tributed, or followed by a later link or a "then" makes it miss.
    source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
    explains: [missed-timing]
  triggers.from-hand:
    statement: >-
      Triggers in the hand count among the optional ones. A player may have only one card summon itself from the hand
      in a chain.
    source: https://edisonrul.ing/cards/t/tragoedia.html
    explains: [one-from-hand]

  stats.layers:
    statement: >-
      ATK and DEF are worked out from the original value, then gains and losses. An effect that sets the current value
      fixes it whatever becomes of earlier gains; later gains add to it. Halves round up, and nothing goes below 0.
    source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
    explains: [stats-changed]
  stats.duration:
    statement: >-
      A lingering effect ends when its time is up, or when the card leaves the field or is turned face-down.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Retaining information)
    explains: [expired]

  attack.cost:
    statement: >-
      The attacker is chosen, and any cost to attack is paid, before the attack is declared. The cost stays paid.
    source: 2009 battle text, battle step item 1
    explains: [attack-cost]
  attack.declaration:
    statement: >-
      An attack position monster may attack once in a turn. It must attack a monster if the opponent controls any.
      Cards that answer the declaration can be used only in the one chain that answers it.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Attack Declaration)
    explains: [attack-declared, not-attack-position, already-attacked, no-direct-attack, attack-target]
  attack.battle-step:
    statement: >-
      After the declaration has been answered, fast effects may be used in any number of chains. When both players
      pass, the damage step begins.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Battle Step)
  attack.stopping:
    statement: >-
      An attack stops, and is spent, if it is negated or if the attacker leaves the field, leaves attack position or
      changes sides.
    source: https://github.com/laaners/yugioh_comprehensive_rulebook (Battle Step)
    explains: [attack-stops]
  attack.replay:
    statement: >-
      If the defender's monsters change before the damage step, even to the same number, the attacker picks a target
      again or calls the attack off, which spends it. There is no new declaration and no second cost.
    source: https://edisonformat.net/rules/compendium/Battle-Phase
    explains: [replay, called-off]
  attack.further:
    statement: >-
      An effect may give a monster more attacks, and each is declared and paid for like the first. One that may attack
      every monster attacks each once, in any order and with other attacks between, but not both monsters and directly.
    source: https://edisonrul.ing/cards/a/asura-priest.html
    explains: [further-attack, no-further-direct-attack]
  attack.in-a-row:
    statement: An attack "in a row" can be earned again and again, but is lost if another monster attacks first.
    basis: interpretation
    source: https://edisonrul.ing/cards/r/ruin-queen-of-oblivion.html
    explains: [may-attack-again]
  attack.forced:
    statement: >-
      While a monster that must attack is able to, its controller can neither leave out the battle phase nor end it.
      Other monsters may attack first. After a replay it cannot call its attack off.
    source: https://edisonrul.ing/cards/b/berserk-gorilla.html
    note: The source also has the battle phase entered when the monster cannot attack. That is not enforced.
    explains: [must-attack, must-battle, attack-owed, stays-in-phase]
  attack.limited-targets:
    statement: Effects may limit what a monster can attack. A player who picks the target for the other must pick a legal one.
    source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
    explains: [attack-targets, picks-attack-target]
  attack.redirected:
    statement: When an effect changes the target of an attack, the attack goes on against it without a replay.
    source: https://edisonrul.ing/cards/w/white-night-dragon.html
    explains: [redirected, attacked]
  attack.from-defense:
    statement: >-
      A monster that may attack from defense position uses its ATK, and its attack goes on if it is changed to defense.
      It is still no attack position monster.
    source: https://edisonrul.ing/cards/t/total-defense-shogun.html
    explains: [attack-in-defense]

  battle.battler-gone:
    statement: >-
      If either monster leaves in the damage step before damage calculation, there is none, nobody has battled, and
      there is no replay.
    source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
    explains: [battler-gone]
  battle.direct:
    statement: A direct attack deals the attacker's ATK as damage.
    source: Official Rulebook 10, determining damage
    explains: [direct-attack]
  battle.atk-against-atk:
    statement: >-
      Against an attack position monster, the lower ATK is destroyed and its controller takes the difference. At equal
      ATK both are destroyed.
    source: Official Rulebook 10, determining damage
    explains: [atk-against-atk]
  battle.atk-against-def:
    statement: >-
      Against a defense position monster, higher ATK destroys it without damage. If its DEF is higher, the attacking
      player takes the difference. At equal values nothing happens.
    source: Official Rulebook 10, determining damage
    explains: [atk-against-def]
  battle.piercing:
    statement: A piercing attacker deals the amount by which its ATK exceeds the target's DEF.
    source: Official Rulebook 10, glossary
    explains: [piercing]
  battle.protection:
    statement: >-
      Effects that prevent battle damage, or destruction by battle, apply as damage is determined. Each prevents only
      what it names.
    source: https://edisonrul.ing/cards/w/waboku.html
    explains: [no-battle-damage, survives-battle]
  battle.flip-waits:
    statement: The flip effect of a monster that an attack turns face-up waits until after damage calculation.
    source: Official Rulebook 10, damage step rules
    explains: [trigger-held, flipped]
  battle.self-destruction:
    statement: A monster that would destroy itself in the damage step does so only after damage calculation.
    source: https://edisonrul.ing/cards/s/spirit-reaper.html
    explains: [held-self-destruction]
  battle.destroyed-by-battle:
    statement: >-
      The loser of a battle is destroyed by battle at the end of the damage step. One that an effect removes before
      then was not destroyed by battle.
    source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
    explains: [battle-loser, not-by-battle]

  hidden.showing:
    statement: >-
      A card that is revealed is seen by both players, and one that is looked at by one of them. Either way it stays
      where and as it was, and is not flipped. A card in the hand that is already open cannot be revealed as a cost.
    source: https://yugipedia.com/wiki/Reveal
    explains: [revealed, looked, cost-reveal]
  hidden.top-of-deck:
    statement: >-
      Cards that are turned up from the top of a deck are still in that deck until the effect puts them somewhere else.
      Putting them back does not move them to a new zone.
    source: https://yugioh.fandom.com/wiki/Excavate
    explains: [stacked, shuffled]

  protection.unaffected:
    statement: >-
      A card that is unaffected by some effects may still be targeted by them and pay their costs, but they do nothing
      to it. What they do to a player, or to damage, still happens. A negation that was there first prevails.
    source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
    explains: [unaffected]
  protection.destruction:
    statement: An effect that would destroy a card that is protected from it resolves, and leaves that card where it is.
    source: Official Rulebook 10, card text takes precedence
    basis: interpretation
    explains: [not-destroyed]
  protection.targeting:
    statement: >-
      A card that cannot be targeted is no legal target, so an effect that has no other cannot be activated. Effects that
      do not target still reach it.
    source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
    explains: [untargetable]

  replacement.damage:
    statement: An effect that changes damage, or puts something in its place, starts no chain and applies once to each amount.
    source: https://edisonrul.ing/cards/p/prime-material-dragon.html
    basis: interpretation
    explains: [no-damage, damage-changed]
  replacement.given-up:
    statement: Where an effect takes the place of a draw, a payment or a gain of life, that does not happen, and only one effect can take its place.
    source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
    basis: interpretation
    explains: [given-up]

  zones.blocked:
    statement: A slot that an effect blocks must be free when it is picked, and counts as taken while that effect applies.
    basis: interpretation
    source: The texts of Ground Collapse and Ojama King
    note: Slots are counted and not numbered, and are picked when the effect begins to apply.
    explains: [slots-blocked]
