name: Theinen the Great Sphinx
limits: [no-normal-summon, no-special-summon]
effects:
  - name: summon
    when: {destroyed: {name: [Andro Sphinx, Sphinx Teleia]}, from: monsters, player: you}
    from: [hand, deck]
    if: {compare: {count: subject, distinct: true}, min: 2}
    optional: true
    limit: {per: chain, by-name: true}
    cost: {pay-life: 500}
    do: {special-summon: self, ignoring: conditions}
  - name: gain
    when: {summoned: self, how: special}
    optional: true
    cost: {pay-life: 500}
    do: {apply: {gain: {atk: 3000}, until: turn}}
