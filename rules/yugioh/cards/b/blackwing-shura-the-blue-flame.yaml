name: Blackwing - Shura the Blue Flame
nicknames: shura
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do: {special-summon: {from: deck, archetype: Blackwing, atk: {max: 1500}}, with: {negated: true}}
