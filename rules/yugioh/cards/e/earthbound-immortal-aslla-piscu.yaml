name: Earthbound Immortal Aslla piscu
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - when: {leaves-field: self, was: face-up}
    from: [graveyard, banished, hand]
    if:
      any:
        - not: {is: {past: {destroyed: any, by-card: {not: {other: true}}}}}
        - exists: {kind: monster, archetype: Earthbound Immortal}  # it gave way to that one
    do: {destroy: {side: opponent, kind: monster, face: up, count: all}, as: lost, and: {damage: {count: lost, times: 800}}}
