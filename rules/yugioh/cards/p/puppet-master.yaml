name: Puppet Master
effects:
  - when: {summoned: self, how: tribute}
    optional: true
    cost: {pay-life: 2000}
    target: {from: graveyard, race: Fiend, count: 2}
    do: {special-summon: target, with: {cannot: attack, until: turn}}
