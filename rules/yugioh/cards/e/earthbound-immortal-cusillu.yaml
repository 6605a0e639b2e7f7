name: Earthbound Immortal Cusillu
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - continuous:
      instead:
        of: destruction
        cause: battle
        optional: true
        do: {tribute: {except: self}, and: {set-life: {life: opponent, half: true}, player: opponent}}
