name: Bottomless Shifting Sand
effects:
  - {from: field, when: {end-phase: opponent}, do: {destroy: {kind: monster, face: up, highest: atk, count: all}}}
  - {from: field, automatic: true, if: [{turn: you}, {during: standby}, {compare: {count: {from: hand}}, max: 4}], do: {destroy: self}}
