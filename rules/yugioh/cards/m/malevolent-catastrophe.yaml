name: Malevolent Catastrophe
nicknames: mal cat
effects:
  - {when: {attack-declared: opponent}, do: {destroy: {kind: [spell, trap], except: self, count: all}}}
