name: Final Destiny
effects:
  - {cost: {discard: {count: 5}}, do: {destroy: {except: self, count: all}}}
