name: Earthbound Immortal Ccarayhua
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - when: {destroyed: self, cause: effect, by-card: {other: true}}
    from: [graveyard, banished]
    do: {destroy: {from: field, count: all}}
