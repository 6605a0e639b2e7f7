name: Junk Synchron
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {from: graveyard, level: {max: 2}}
    do: {special-summon: target, position: defense, with: {negated: true}}
