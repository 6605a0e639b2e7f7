name: Raviel, Lord of Phantasms
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {race: Fiend, count: 3}}}
  - {name: token, when: {summoned: opponent, how: normal}, do: {summon-token: Phantasm Token}}
  - name: absorb
    limit: turn
    cost: {tribute: {except: self}}
    do: {apply: {gain: {atk: {atk: paid, value: printed}}, until: turn}}
