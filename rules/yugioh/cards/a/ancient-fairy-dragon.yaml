name: Ancient Fairy Dragon
nicknames: [afd, ancient fairy]
synchro: true
effects:
  - name: summon
    during: main
    limit: turn
    pledge: {apply: {player: you, cannot: battle, until: turn}}
    do: {special-summon: {from: hand, level: {max: 4}}}
  - name: destroy
    limit: turn
    do:
      destroy: {subtype: field, hidden: true, count: all}
      and: {gain-life: 1000, then: {to-hand: {from: deck, subtype: field}, optional: true}}
errata:
  - from: 2023-03-09
    erratum: Each effect is once per turn by name, and the field spell that it adds must differ from those destroyed.
    revise:
      summon: {limit: &by-name {per: turn, by-name: true}}
      destroy:
        limit: *by-name
        do:
          destroy: {subtype: field, hidden: true, count: all}
          as: razed
          and:
            gain-life: 1000
            then: {to-hand: {from: deck, subtype: field, not: {same: {name: razed}}}, optional: true}
