name: Freed the Matchless General
effects:
  - continuous: {silence: {kind: spell, targets: self}}
  - {automatic: true, when: {silences: self}, do: {destroy: victim}}
  - if: {exists: &recruit {from: deck, race: Warrior, level: {max: 4}, searchable: true}}
    continuous: {player: you, instead: {of: drawing, cause: rule, optional: true}}
  - {when: {replaces: self}, do: {to-hand: *recruit, if: {is: {face: up}}}}
