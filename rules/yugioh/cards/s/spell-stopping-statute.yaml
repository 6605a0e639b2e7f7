name: Spell-Stopping Statute
effects:
  - answers: {by: opponent, kind: spell, card-activation: true, card: {subtype: continuous}}
    do: {negate-activation: true, and: {destroy: answered}}
