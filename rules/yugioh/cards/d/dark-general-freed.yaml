name: Dark General Freed
limits: no-special-summon
effects:
  - continuous:
      - silence: {kind: spell, targets: {side: you, attribute: DARK, from: monsters}}
      - {to: &spells {kind: spell, attached-to: {side: you, attribute: DARK}}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - when: {about-to-draw: you}
    optional: true
    if: {not: {granted: instead-of-drawing}}
    cost: {apply: {player: you, instead: {of: drawing, cause: rule}, until: turn}}
    do: {to-hand: {from: deck, attribute: DARK, level: 4}, if: {is: {face: up}}, required: true}
  - {automatic: true, if: {exists: *spells}, do: {destroy: {<<: *spells, count: all}}}
