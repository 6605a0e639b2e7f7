name: Legendary Flame Lord
counter: spell
effects:
  - use: spell-counters
  - {cost: {remove-counter: spell, count: 3}, do: {destroy: {kind: monster, except: self, count: all}}}
