name: Mega Ton Magical Cannon
effects:
  - {cost: {remove-counter: spell, count: 10, among: {side: you}}, do: {destroy: {side: opponent, count: all}}}
