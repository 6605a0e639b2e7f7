name: Magicians Unite
effects:
  - if: {compare: {count: &casters {side: you, kind: monster, race: Spellcaster, position: attack}}, min: 2}
    target: *casters
    do:
      - apply: {to: {of: target, face: up}, fix: {atk: 3000}, note: chosen-to-attack, until: turn}
      - apply: {to: {side: you, race: Spellcaster, not: {noted-here: chosen-to-attack}}, cannot: attack, until: turn}
