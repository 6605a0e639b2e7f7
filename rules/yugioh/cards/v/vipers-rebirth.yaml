name: Viper's Rebirth
effects:
  - if: {none: {from: graveyard, kind: monster, not: {race: Reptile}}}
    target: {from: graveyard, kind: monster, not: {subtype: tuner}}
    do: {special-summon: target, as: revived, and: {later: {when: end-phase, do: {destroy: {of: revived, face: up}}}}}
