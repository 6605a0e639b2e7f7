name: Earthbound Immortal Wiraqocha Rasca
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - when: {summoned: self, how: normal}
    target: {side: you, count: {min: 1, max: {count: {from: hand, side: opponent}, at-most: 3}}}
    do:
      to-deck: target
      as: returned
      then:
        discard: {side: opponent, random: true, count: {count: returned, at-most: {count: {from: hand, side: opponent}}}}
        as: lost
        and: {apply: {gain: {atk: {count: lost, times: 1000}}}}
