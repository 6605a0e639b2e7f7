name: Orichalcos Shunoros
limits: no-normal-summon
summoned-only: {by: {name: Orichalcos Shunoros}, first: true}
effects:
  - when: {destroyed-by-battle: {subtype: normal, yours: true}}
    from: hand
    optional: true
    do: {special-summon: self}
  - continuous:
      - gain: {atk: {count: {side: opponent, kind: monster}, times: 1000}}
      - {to: {kind: monster, subtype: normal, level: 4}, immune: {against: destruction, cause: effect}}
