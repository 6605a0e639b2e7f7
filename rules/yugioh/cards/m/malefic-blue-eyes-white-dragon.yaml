name: Malefic Blue-Eyes White Dragon
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: deck, name: Blue-Eyes White Dragon}}}
  - {use: unique, cards: {kind: monster, archetype: Malefic}, side: both}
  - continuous: {to: {side: you, kind: monster, except: self}, cannot: declare-attack}
  - {automatic: true, if: &homeless {none: {subtype: field, face: up}}, do: {destroy: self}}
  - {automatic: true, when: {leaves-field: {subtype: field}, was: face-up}, if: *homeless, do: {destroy: self}}
