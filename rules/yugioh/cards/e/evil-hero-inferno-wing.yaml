name: Evil HERO Inferno Wing
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Burstinatrix}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
effects:
  - continuous: {piercing: true}
  - when: {destroys-by-battle: self, to: graveyard}
    do: {damage: {atk: victim, value: printed, at-least: {def: victim, value: printed}}}
