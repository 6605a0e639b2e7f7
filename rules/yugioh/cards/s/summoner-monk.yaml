name: Summoner Monk
effects:
  - continuous: {cannot: tribute}
  - {name: turn, when: {summoned: self, how: [normal, flip]}, do: {change-position: {of: self, face: up}, to: defense}}
  - name: summon
    limit: turn
    cost: {discard: {kind: spell}}
    do: {special-summon: {from: deck, level: 4}, with: {cannot: attack, until: turn}}
