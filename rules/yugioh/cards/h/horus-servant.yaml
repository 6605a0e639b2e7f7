name: Horus' Servant
effects:
  - continuous: {to: {kind: monster, archetype: Horus the Black Flame Dragon}, immune: {against: targeting, by: opponent}}
