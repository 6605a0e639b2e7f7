name: Feather Shot
known-wrong:
  with: Absolute End
  says: It and Absolute End may be activated in the same turn here, though its ruling allows that only in one chain.
effects:
  - if: {not-done: attack}
    target: {side: you, kind: monster, name: Elemental HERO Avian}
    do:
      - apply: {to: {of: target, face: up}, attacks: {count: {side: you, kind: monster}}, attack-targets: {direct: never}, note: chosen-to-attack, until: turn}
      - apply: {to: {side: you, not: {noted-here: chosen-to-attack}}, cannot: attack, until: turn}
