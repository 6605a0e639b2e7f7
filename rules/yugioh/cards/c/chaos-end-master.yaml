name: Chaos-End Master
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do: {special-summon: {from: deck, level: {min: 5}, atk: {max: 1600}}}
