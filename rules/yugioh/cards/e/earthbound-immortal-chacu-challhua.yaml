name: Earthbound Immortal Chacu Challhua
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - {limit: turn, cost: {forgo: attack, with: self}, do: {damage: {def: self, half: true}, if: {is: {face: up}}}}
  - {if: [{is: {position: defense}}, {not: {during: battle}}], continuous: {player: opponent, cannot: battle}}
