format: 2
phases:
  draw: {title: Draw phase, begins: draw-during}
  main: {title: Main phase, begins: main-during}
  battle: {title: Battle phase, begins: battle-during}
  main2: {title: Second main phase, begins: main2-during, if: second-main=after-battle}
  discard: {title: Discard phase, begins: discard-during}

tracks:
  turn: {title: The phases, starts: draw-start}
  combat: {title: Combat, starts: attack-declaration, called-by: attack}
  effect: {title: A card's effect, starts: card-use, called-by: activate}
  summon:
    title: A summon
    starts: [{to: summon-payment, if: normal-summon}, summoning]
    called-by: [peek, summon]
  transformation: {title: Form transformation, starts: transforming, called-by: transform}

# Every timing point announces a moment of its own name, so that a card can trigger at any of them.
moments:
  draw-start: {text: the draw phase starts, about: turn-player}
  draw-during: {text: the draw phase is under way, about: turn-player}
  draw-end: {text: the draw phase ends, about: turn-player}
  main-start: {text: the main phase starts, about: turn-player}
  main-during: {text: the main phase is under way, about: turn-player}
  main-end: {text: the main phase ends, about: turn-player}
  battle-start: {text: the battle phase starts, about: turn-player}
  battle-during: {text: the battle phase is under way, about: turn-player}
  battle-end: {text: the battle phase ends, about: turn-player}
  discard-start: {text: the discard phase starts, about: turn-player}
  discard-during: {text: the discard phase is under way, about: turn-player}
  discard-end: {text: the discard phase ends, about: turn-player}
  attack-declaration: {text: declares an attack, about: attacker}
  attack-target: {text: is picked as the target of an attack, about: attack-target, if: not-attack-stopped}
  during-combat: {text: is in combat, about: battlers}
  damage-calculation: {text: is having damage calculated, about: battlers}
  battle-destruction: {text: is destroyed by battle, about: losers}
  entering-graveyard: {text: is entering the graveyard after losing a battle, about: fallen}
  destroys-by-battle: {text: destroys a follower by battle, about: victors}
  after-graveyard: {text: has gone to the graveyard after losing a battle, about: fallen}
  card-use: {text: is used, about: link, if: not-by-trigger}
  cost: {text: has its cost paid, about: link}
  activation: {text: has its effect activated, about: link}
  targeting: {text: is targeted by an effect, about: link-targets}
  resolution: {text: has its effect resolve, about: resolved-link}
  after-resolution: {text: has had its effect resolve, about: resolved-link}
  affected: {text: has been affected by an effect, about: affected-cards}
  spell-to-graveyard: {text: goes to the graveyard after use, about: cleared-cards}
  summon-payment: {text: pays for a peek, about: summoner}
  summoning: {text: is being summoned, about: summoned-cards}
  summon-success: {text: is summoned, about: summoned-cards}
  after-summon: {text: has been summoned, about: summoned-cards}
  transforming: {text: is transforming, about: transforming-card}
  after-transformation: {text: has transformed, about: transforming-card}
  takes-damage: {text: takes damage}
  destroyed: {text: is destroyed}
  released: {text: is released}
  sent-to-graveyard: {text: is sent to the graveyard}

timing:
  draw-start:
    title: Start of the draw phase
    track: turn
    phase: draw
    do: [begin-turn, draw-opening-hands, gain-soul]
    announces: draw-start
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: &ours {basis: interpretation, source: "Starlight rulebook, section 6"}
    next: draw-during
  draw-during:
    title: Draw phase
    track: turn
    phase: draw
    do: draw-for-turn
    announces: draw-during
    chains: any
    admits: [fast, transform]
    rests: true
    rules: turn.rest
    window: *ours
    next: draw-end
  draw-end:
    title: End of the draw phase
    track: turn
    phase: draw
    announces: draw-end
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: main-start
  main-start:
    title: Start of the main phase
    track: turn
    phase: main
    announces: main-start
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: main-during
  main-during:
    title: Main phase
    track: turn
    phase: main
    announces: main-during
    chains: any
    admits: [slow, fast, peek, release, set, transform]
    rests: true
    rules: turn.rest
    window: *ours
    next: main-end
  main-end:
    title: End of the main phase
    track: turn
    phase: main
    announces: main-end
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: battle-start
  battle-start:
    title: Start of the battle phase
    track: turn
    phase: battle
    announces: battle-start
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: battle-during
  battle-during:
    title: Battle phase
    track: turn
    phase: battle
    announces: battle-during
    chains: any
    admits: [fast, attack, transform]
    rests: true
    until: battle-ended
    rules: turn.rest
    window: *ours
    next: battle-end
  battle-end:
    title: End of the battle phase
    track: turn
    phase: battle
    announces: battle-end
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: [{to: main2-start, if: second-main=after-battle}, discard-start]
  main2-start:
    title: Start of the second main phase
    track: turn
    phase: main2
    announces: main-start
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: main2-during
  main2-during:
    title: Second main phase
    track: turn
    phase: main2
    announces: main-during
    chains: any
    admits: [slow, fast, peek, release, set, transform]
    rests: true
    rules: turn.rest
    window: *ours
    next: main2-end
  main2-end:
    title: End of the second main phase
    track: turn
    phase: main2
    announces: main-end
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: discard-start
  discard-start:
    title: Start of the discard phase
    track: turn
    phase: discard
    announces: discard-start
    chains: any
    admits: [fast, transform]
    rules: turn.phases
    window: *ours
    next: discard-during
  discard-during:
    title: Discard phase
    track: turn
    phase: discard
    do: discard-to-limit
    announces: discard-during
    chains: any
    admits: [fast, transform]
    rests: true
    rules: turn.rest
    window: *ours
    next: discard-end
  discard-end:
    title: End of the discard phase
    track: turn
    phase: discard
    announces: discard-end
    chains: any
    admits: [fast, transform]
    expires: turn
    rules: turn.phases
    window: *ours
    next: draw-start

  attack-declaration:
    title: Attack declaration
    track: combat
    do: [pay-attack-cost, declare-attack]
    announces: attack-declaration
    chains: any
    admits: [fast, transform]
    until: attack-stopped
    rules: combat.points
    window: *ours
    next: [{to: end, if: attack-stopped}, attack-target]
  attack-target:
    title: Choosing the target
    track: combat
    do: select-target
    announces: attack-target
    chains: any
    admits: [fast, transform]
    until: [attack-stopped, target-gone]
    rules: combat.points
    window: *ours
    next: [{to: end, if: attack-stopped}, {to: attack-target, if: target-gone}, during-combat]
  during-combat:
    title: During combat
    track: combat
    announces: during-combat
    chains: any
    admits: [fast, transform]
    until: [attack-stopped, target-gone]
    rules: combat.points
    window: *ours
    next: [{to: end, if: attack-stopped}, {to: attack-target, if: target-gone}, damage-calculation]
  damage-calculation:
    title: Damage calculation
    track: combat
    announces: damage-calculation
    chains: any
    admits: [fast, transform]
    until: [attack-stopped, target-gone]
    finally: compare-spirit
    rules: combat.points
    window: *ours
    next: [{to: end, if: attack-stopped}, {to: attack-target, if: target-gone}, {to: end, if: not-battle-lost}, battle-destruction]
  battle-destruction:
    title: Destruction by battle
    track: combat
    announces: battle-destruction
    chains: any
    admits: [fast, transform]
    rules: combat.points
    window: *ours
    next: entering-graveyard
  entering-graveyard:
    title: Entering the graveyard
    track: combat
    do: remove-losers
    announces: [entering-graveyard, destroys-by-battle]
    chains: any
    admits: [fast, transform]
    rules: combat.points
    window: *ours
    next: after-graveyard
  after-graveyard:
    title: After entering the graveyard
    track: combat
    announces: after-graveyard
    chains: any
    admits: [fast, transform]
    rules: combat.points
    window: *ours

  card-use:
    title: Using the card
    track: effect
    do: place-card
    announces: card-use
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next: cost
  cost:
    title: Paying the cost
    track: effect
    do: pay-costs
    announces: cost
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next: activation
  activation:
    title: Activating the effect
    track: effect
    announces: activation
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next: targeting
  targeting:
    title: Choosing the effect's targets
    track: effect
    do: take-targets
    announces: targeting
    pauses: true
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next: resolution
  resolution:
    title: The effect resolves
    track: effect
    do: resolve-link
    announces: resolution
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next: after-resolution
  after-resolution:
    title: After the effect
    track: effect
    announces: [after-resolution, affected]
    finally: settle
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours
    next:
      - {to: spell-to-graveyard, if: [cards-spent, last-link]}
      - {to: spell-to-graveyard, if: [cards-spent, spell-cleanup=after-own-link]}
  spell-to-graveyard:
    title: The spell goes to the graveyard
    track: effect
    do: clear-spent-cards
    announces: spell-to-graveyard
    triggers: wait
    answerable-if: effect-points=answerable
    rules: effects.order
    window: *ours

  summon-payment:
    title: Paying for the summon
    track: summon
    do: pay-for-summon
    announces: summon-payment
    triggers: wait
    answerable-if: effect-points=answerable
    admits: fast
    rules: summon.points
    window: *ours
    next: [{to: end, if: summon-failed}, summoning]
  summoning:
    title: Summoning
    track: summon
    do: place-summoned
    announces: [card-use, summoning]
    chains: any
    admits: [fast, transform]
    until: summon-failed
    rules: summon.points
    window: *ours
    next: [{to: end, if: summon-failed}, summon-success]
  summon-success:
    title: The summon succeeds
    track: summon
    do: complete-summon
    announces: summon-success
    chains: any
    admits: [fast, transform]
    rules: summon.points
    window: *ours
    next: after-summon
  after-summon:
    title: After the summon
    track: summon
    announces: after-summon
    chains: any
    admits: [fast, transform]
    rules: summon.points
    window: *ours

  transforming:
    title: Transforming
    track: transformation
    announces: transforming
    triggers: wait
    answerable-if: effect-points=answerable
    admits: fast
    finally: take-form
    rules: form.points
    window: *ours
    next: after-transformation
  after-transformation:
    title: After transforming
    track: transformation
    announces: after-transformation
    triggers: wait
    answerable-if: effect-points=answerable
    admits: fast
    rules: form.points
    window: *ours
