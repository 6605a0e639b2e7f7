name: Flint Missile
effects:
  - target: {kind: monster, equipped-with: {name: Flint}}
    do: [{destroy: target}, {to-deck: self, optional: true}]
