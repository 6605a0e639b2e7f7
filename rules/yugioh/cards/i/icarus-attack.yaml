name: Icarus Attack
nicknames: icarus
effects:
  - {cost: {tribute: {race: Winged Beast}}, target: {count: 2}, do: {destroy: target}}
