name: Reptilianne Scylla
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    if: {compare: that-much, max: 0}
    optional: true
    do: {special-summon: victim, position: defense, with: {negated: true}}
