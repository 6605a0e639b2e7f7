name: Armed Sea Hunter
effects:
  - when: {damage-calculated: self}
    if: [&company {exists: {side: you, attribute: WATER, except: self}}, {exists: {of: opposing-battler, subtype: effect}}]
    do: {apply: {to: opposing-battler, negated: true, into-graveyard: true}, if: *company}
  - continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, attribute: WATER, level: {max: 3}, except: self}}}}
