name: Rigorous Reaver
effects:
  - {name: discard, when: {flipped: self}, do: {who: both, discard: {count: 1}}}
  - name: curse
    when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {apply: {to: opposing-battler, gain: {atk: -500, def: -500}}}
