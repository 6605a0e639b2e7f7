name: Malevolent Catastrophe
effects:
  - {when: {attack-declared: opponent}, do: {destroy: {kind: [spell, trap], except: self, count: all}}}
