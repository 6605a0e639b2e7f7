name: Cloudian - Eye of the Typhoon
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - when: {attack-declared: self}
    do: {change-position: {kind: monster, face: up, not: {archetype: Cloudian}, count: all}}
