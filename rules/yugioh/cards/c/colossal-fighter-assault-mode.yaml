name: Colossal Fighter/Assault Mode
limits: no-normal-summon
summoned-only: {by: {name: Assault Mode Activate}}
effects:
  - {name: send, when: {summoned: self, how: special}, optional: true, do: {send: {from: deck, race: Warrior, count: {max: 2}}}}
  - continuous: {to: {side: opponent, kind: monster}, gain: {atk: {count: {from: graveyard, race: Warrior}, times: -100}}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Colossal Fighter}
    do: {special-summon: target}
