name: Earthbound Immortal Ccapac Apu
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: {none: {subtype: field, face: up}}, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - {when: {destroys-by-battle: self}, do: {damage: {atk: victim, value: printed}}}
