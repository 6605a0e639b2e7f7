name: Black Rose Dragon
nicknames: [brd, black rose]
synchro: true
effects:
  - {name: destroy, when: {summoned: self, how: synchro}, optional: true, do: {destroy: {count: all}}}
  - name: wither
    limit: turn
    cost: {banish: {from: graveyard, race: Plant}}
    target: {side: opponent, position: defense}
    do: {change-position: target, to: attack, and: {apply: {to: target, fix: {atk: 0}, until: turn}}}
