name: Trade-In
nicknames: trade in
effects:
  - {cost: {discard: {level: 8}}, do: {draw: 2}}
