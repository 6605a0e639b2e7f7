name: Spacegate
counter: gate
effects:
  - {automatic: true, from: field, when: {battle-ends: any}, if: {any: [{turn: opponent}, {attack: on-a-card}]}, do: {add-counter: gate}}
  - from: field
    quick: true
    turn: you
    during: [main, main2]
    cost: {send: self}
    do: {special-summon: {from: hand, level: {max: {counters: gate, value: last}}}}
