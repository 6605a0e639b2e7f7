name: Machine Assembly Line
counter: junk
effects:
  - continuous: {to: {kind: monster, race: Machine}, gain: {atk: 200}}
  - automatic: true
    when: {destroyed: any, race: Machine, from: monsters, was: face-up, cause: [battle, effect]}
    do: {add-counter: junk, count: 2}
  - from: spells
    cost: {send: self}
    target: {from: graveyard, race: Machine, level: {max: {counters: junk, value: last}}}
    do: {special-summon: target}
