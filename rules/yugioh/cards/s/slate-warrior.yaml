name: Slate Warrior
effects:
  - {name: flip, when: {flipped: self}, do: {apply: {gain: {atk: 500, def: 500}}}}
  - name: curse
    when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {apply: {to: opposing-battler, gain: {atk: -500, def: -500}}}
