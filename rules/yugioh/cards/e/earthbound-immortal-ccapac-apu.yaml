name: Earthbound Immortal Ccapac Apu
effects:
  - {use: unique, cards: {kind: monster, archetype: Earthbound Immortal}, side: both}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
  - continuous: {cannot: be-attacked, direct-attack: true}
  - {name: damage, when: {destroys-by-battle: self}, do: {damage: {atk: victim, value: printed}}}
errata:
  - from: unknown
    erratum: It deals its damage even if it is destroyed in the same battle.
    revise: {damage: {from: [field, graveyard, banished]}}
