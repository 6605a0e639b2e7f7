name: Glorious Illusion
effects:
  - target: {from: graveyard, kind: monster, archetype: Lightsworn}
    do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
  - {from: field, when: {end-phase: you}, do: {mill: 2}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
