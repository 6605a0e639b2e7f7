name: Flint Missile
effects:
  - target: {kind: monster, equipped-with: {name: Flint}}
    do: [{destroy: target}, {to-deck: self, optional: true}]
errata:
  - from: unknown
    erratum: The target must still be face-up.
    revise: {1: {do: [{destroy: {of: target, face: up}}, {to-deck: self, optional: true}]}}
