name: Freed the Matchless General
effects:
  - continuous:
      - silence: {kind: spell, targets: self}
      - {to: &spells {kind: spell, attached-to: self}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - when: {about-to-draw: you}
    optional: true
    if: {not: {granted: instead-of-drawing}}
    cost: {apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}}
    do: {to-hand: {from: deck, race: Warrior, level: {max: 4}}, if: {is: {face: up}}, required: true}
  - {automatic: true, if: {exists: *spells}, do: {destroy: {<<: *spells, count: all}}}
