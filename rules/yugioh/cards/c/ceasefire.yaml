name: Ceasefire
effects:
  - if: {exists: {kind: monster, any: [{face: down}, &effect {subtype: effect, not: {subtype: normal}}]}}
    do:
      - {change-position: {kind: monster, face: down, count: all}, to: defense, quietly: flip, required: false}
      - damage: {count: {kind: monster, <<: *effect}, times: 500}
