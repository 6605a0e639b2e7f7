name: Infernity Necromancer
effects:
  - {name: turn, when: {summoned: self, how: normal}, do: {change-position: {of: self, face: up}, to: defense}}
  - name: revive
    limit: turn
    if: [{none: {from: hand}}, {is: {negated: false}}]
    target: {from: graveyard, kind: monster, archetype: Infernity, not: {name: Infernity Necromancer}}
    do: {special-summon: target}
