name: D - Spirit
effects:
  - if: &none {none: {side: you, kind: monster, archetype: Destiny HERO}}
    do: {special-summon: {from: hand, archetype: Destiny HERO, level: {max: 4}}, if: *none, required: true}
