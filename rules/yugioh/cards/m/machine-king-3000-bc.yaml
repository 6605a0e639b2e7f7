name: Machine King - 3000 B.C.
effects:
  - use: trap-monster
    as: {subtype: effect, race: Machine, attribute: EARTH, level: 4, atk: 1000, def: 1000}
    if: {not-done: [normal-summon, special-summon]}
    pledge: {apply: {player: you, cannot: [normal-summon, special-summon], until: turn}}
  - from: monsters
    limit: turn
    cost: {tribute: {race: Machine, except: self}}
    do: {apply: {gain: {atk: {atk: paid, value: last}}, until: turn, lost-if-negated: true}}
