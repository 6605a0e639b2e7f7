name: Black Salvo
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {from: graveyard, level: 4, attribute: DARK, race: Machine}
    do: {special-summon: target, position: defense, with: {negated: true}}
