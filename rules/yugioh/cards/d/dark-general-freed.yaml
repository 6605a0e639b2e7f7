name: Dark General Freed
limits: no-special-summon
effects:
  - continuous: {silence: {kind: spell, targets: {side: you, attribute: DARK, from: monsters}}}
  - {automatic: true, when: {silences: self}, do: {destroy: victim}}
  - if: {exists: &recruit {from: deck, attribute: DARK, level: 4, searchable: true}}
    continuous: {player: you, instead: {of: drawing, cause: rule, optional: true}}
  - {when: {replaces: self}, do: {to-hand: *recruit, if: {is: {face: up}}}}
