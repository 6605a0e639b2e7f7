name: Gravekeeper's Assailant
effects:
  - when: [{attack-declared: self}, {attacked: any, other: self, cause: rule}]
    if: {exists: {any: [{name: Necrovalley}, {noted: necrovalley}]}}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}}
errata:
  - from: unknown
    erratum: A replayed attack does not set it off again.
    revise: {1: {when: {attack-declared: self}}}
