name: Arcana Force EX - The Light Ruler
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: monster, count: 3}}}
  - {use: arcana-force, when: {summoned: self, how: special}}
  - name: heads
    when: {destroys-by-battle: self, to: graveyard}
    if: {is: {noted: heads}}
    optional: true
    target: {from: graveyard}
    do: {to-hand: target}
  - name: tails
    answers: [{targets: self, card-activation: true}, {targets: self, kind: monster}]
    mandatory: true
    if: {is: {noted: tails}}
    do:
      negate-activation: true
      if: {is: {atk: {min: 1000}}}
      and: [{destroy: answered}, {apply: {gain: {atk: -1000}}}]
