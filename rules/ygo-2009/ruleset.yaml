format: 2
ruleset: ygo-2009
extends: yugioh
title: Yu-Gi-Oh! OCG 2009
description: The OCG of 2009. Battles follow a description of that year's damage step, in nine points; the rest follows Edison where no source says otherwise.
version: "1"
date: "2009"
cards-as-of: 2009-12-31
unknowns:
  - The extra monster zone, and Xyz, Pendulum and Link monsters are not modelled.
  - 'Three names in the 2009 text are not identified: "Dead ball Lalinde", "March Order" (perhaps Marshmallon) and "the power of mind".'
  - Cards have their Edison behaviour. The errata came later, but this is not sourced card by card.

settings:
  zero-atk-tie:
    value: neither-destroyed
    basis: interpretation
    source: &mr1 https://github.com/edo9300/ygopro-core (Master Rule 1 mode)
  trigger-order: {basis: interpretation}
  first-turn-draw: {basis: interpretation, source: *mr1}
  moved-trigger: {basis: interpretation, source: *mr1}
  doomed-effects: {source: "2009 battle text, damage step items 5 and 8"}
  paying-last-life: &as-edison {basis: interpretation, note: No source for 2009 is known; this is the Edison rule.}
  negated-phase-trigger: *as-edison
  negated-attack: *as-edison

rules:
  attack.cost: {source: "2009 battle text, battle step item 1"}
  attack.declaration: {source: "2009 battle text, battle step item 2"}
  attack.battle-step:
    source: 2009 battle text, battle step items 3 and 4
    note: The text says a speed "greater than 2", but its own example has speed 2.
  attack.replay: *as-edison
  triggers.from-hand: *as-edison
  triggers.missing-the-timing: *as-edison
  triggers.simultaneous: {basis: interpretation, source: *mr1}
  battle.flip-waits: {source: "2009 battle text, damage step items 2 and 8"}
  battle.self-destruction: {source: "2009 battle text, damage step item 6"}
  battle.piercing: {source: "2009 battle text, damage step item 4"}
  battle.protection: {source: "2009 battle text, damage step item 4"}
  damage-step.start:
    statement: >-
      As the damage step starts, a set target is still face-down. The triggers of this moment activate, and cards that
      change ATK or DEF may be used. The point comes again after every chain.
    source: 2009 battle text, damage step item 1
  damage-step.flip:
    statement: A set target is turned face-up. Its flip effect is now due, but is not yet activated.
    source: 2009 battle text, damage step item 2
  damage-step.before-calculation:
    statement: Triggers that come just before damage calculation activate once the target is face-up, and ATK and DEF may still be changed.
    basis: interpretation
    source: 2009 battle text, damage step item 2, filled in from the Edison rules
  damage-step.calculation:
    statement: Damage calculation is a single timing point, where monster effects such as Kalut's are used. They cannot be spread over several chains.
    source: 2009 battle text, damage step item 3
  damage-step.determination:
    statement: The damage is determined. Piercing, and effects that make the damage 0, apply.
    source: 2009 battle text, damage step item 4
  damage-step.damage:
    statement: Life points are lost. The loser is marked as destroyed, and its continuous effects stop.
    source: 2009 battle text, damage step item 5
    explains: doomed
  damage-step.continuous:
    statement: Continuous effects that act on the battle's result do so without a chain, and monsters that were due to destroy themselves do so.
    source: 2009 battle text, damage step item 6
  damage-step.after-damage:
    statement: Triggers on dealing or taking battle damage activate, and those that follow damage calculation at once.
    source: 2009 battle text, damage step item 7
  damage-step.result:
    statement: >-
      Flip effects activate, with the triggers on having battled or having beaten a monster. They are activated on the
      field, where they can be negated, and a marked monster cannot be their target.
    source: 2009 battle text, damage step item 8
  damage-step.end:
    statement: >-
      Marked monsters leave the field, for the graveyard unless an effect banishes them. Then the triggers of that, and of
      the battle's end, activate. What negates effects on the field does not reach those activated elsewhere.
    source: 2009 battle text, damage step item 9
