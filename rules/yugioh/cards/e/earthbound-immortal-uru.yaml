name: Earthbound Immortal Uru
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - limit: turn
    cost: {tribute: {except: self}}
    target: {side: opponent, kind: monster, face: up}
    do: {take-control: {of: target, face: up}, until: end-phase}
