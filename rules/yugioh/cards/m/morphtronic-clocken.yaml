name: Morphtronic Clocken
counter: Morph
effects:
  - {if: {is: {position: attack}}, continuous: {gain: {atk: {counters: Morph, times: 500}}}}
  - {name: counter, limit: turn, if: &defending {is: {position: defense, negated: false}}, do: {add-counter: Morph}}
  - name: damage
    if: [*defending, {is: {counters: Morph}}]
    cost: {tribute: self}
    do: {damage: {counters: Morph, value: last, times: 1000}}
